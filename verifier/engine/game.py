"""A game in progress, and the primitive operations that the rules use."""

from typing import Any

from verifier.catalog.catalog import CardSet
from verifier.engine.compiled_cards import RulingCondition
from verifier.engine.compiled_catalog import CompiledCatalog
from verifier.engine.continuous_effect_cache import ContinuousEffectCache
from verifier.engine.decisions import Decision
from verifier.engine.effect_context import EffectContext
from verifier.engine.protocols import CardOracle, DecisionSource, EventSink, ZoneOracle
from verifier.engine.rules import Rules
from verifier.engine.state import GameState, Seat, remove_card
from verifier.engine.turn_records import PowerTerm, TriggerListener
from verifier.model import zones as zone_names
from verifier.model.events import Header, MoveEvent, PileEnd
from verifier.model.zones import ORDERED_ZONES


class Game:
    """The state, rules and driver of a game in progress."""

    def __init__(
        self,
        header: Header,
        compiled_catalog: CompiledCatalog,
        rules: Rules[Game],
        state: GameState,
    ) -> None:
        self.header = header
        self.compiled_catalog = compiled_catalog
        self.rules = rules
        self.seats = [Seat(player, seat) for seat, player in enumerate(header.players)]
        self._discard_zone_by_deck = {
            zone: pile for zone in state.zones if (pile := zone_names.get_discard_zone(zone))
        }
        self._rerouted_zones = rules.rerouted_zones
        self.has_play_restriction = rules.has_play_restriction
        self.has_after_action_hook = rules.has_after_action_hook
        self.controlled_names = [
            _list_controlled_names(seat, compiled_catalog) for seat in self.seats
        ]
        """For each seat, the cards that its Characters control outside its play area."""
        self.has_controllers = any(names for seat in self.controlled_names for names in seat)
        self.revealed_stacks = list(rules.revealed_stacks)
        self.has_continuous_effects = self.has_controllers or rules.has_stack_effects()
        self._watched_zones = rules.watched_zones
        self._has_lineup_exit_hook = rules.has_lineup_exit_hook
        self.has_reactions = any(
            compiled_catalog.characters[name].reactions
            for seat in self.seats
            for name in seat.characters
        )
        self._redirect_zone_cache: dict[str, tuple[str, ...]] = {}
        self.restore_state(state)

    def connect_driver(
        self,
        events: EventSink,
        decisions: DecisionSource,
        card_oracle: CardOracle,
        zone_oracle: ZoneOracle,
    ) -> None:
        """Connect the four parts of a driver, which are built from this game."""
        self.events = events
        self.decisions = decisions
        self.card_oracle = card_oracle
        self.zone_oracle = zone_oracle

    def decide[T](self, decision: Decision[T]) -> T:
        return self.decisions.decide(decision)

    def restore_state(self, state: GameState) -> None:
        """Continue from `state`, which must be between actions."""
        self.state = state
        self.zones = state.zones
        self.resolving_indexes: list[int] = []
        self.pending_triggers: list[TriggerListener] = []
        self.continuous_effect_cache: ContinuousEffectCache | None = None
        self.refresh_compiled_cards()

    def refresh_compiled_cards(self) -> None:
        """Update `compiled_cards` with the text rewrites of the active continuous effects."""
        self.compiled_cards = self.compiled_catalog.compiled_cards
        for continuous_effect in self.state.turn.continuous_effects:
            self.compiled_cards = continuous_effect.compiled_cards or self.compiled_cards

    def is_defense(self, card: str) -> bool:
        return (
            card in self.compiled_catalog.defenses and self.compiled_cards[card].defense is not None
        )

    def get_defense_zone(self, seat: int, card: str) -> str:
        """Return the zone from which `seat` uses the Defense `card`."""
        defense = self.compiled_cards[card].card.defense
        is_in_play = defense is not None and defense.source == "play"
        return self.seats[seat].play if is_in_play else self.seats[seat].hand

    def get_trait(self, card: str, trait: str, prefers_high: bool = False) -> Any:
        """Return the `Card.trait` of `card`. The driver decides an unknown or unseen value."""
        compiled_card = self.compiled_cards.get(card)
        if compiled_card and (value := compiled_card.card.get_trait(trait)) is not None:
            return value
        classes = list(self.compiled_catalog.catalog.group_by_trait(trait).items())
        if not prefers_high:
            classes.reverse()
        for value, names in classes[:-1]:
            if self.card_oracle.matches_filter(card, names):
                return value
        last_value, _ = classes[-1]
        return last_value

    @property
    def active_player(self) -> Seat:
        return self.seats[self.state.seat]

    def format_zone(self, zone: str) -> str:
        return zone_names.format_zone(zone, self.header.player_names)

    def list_seats_from(self, first_seat: int) -> list[int]:
        """Return the seats still in the game, in turn order from `first_seat`."""
        seat_count = len(self.seats)
        conceded_seats = self.state.conceded_seats
        seats = [(first_seat + offset) % seat_count for offset in range(seat_count)]
        return [seat for seat in seats if seat not in conceded_seats] if conceded_seats else seats

    def evaluate_ruling(self, ruling_condition: RulingCondition) -> bool:
        """Return whether `ruling_condition` is true, consulting its ruling if it has one."""
        if isinstance(ruling_condition, bool):
            return ruling_condition
        ruling, reading = ruling_condition
        return self.decisions.get_reading(ruling) == reading

    def move_card(
        self, card: str, source: str, destination: str, context: EffectContext, end: PileEnd = "top"
    ) -> MoveEvent | None:
        """Move `card` from `source` to `destination`. Return the actual move, or None.

        This is the only way that a card changes zones.
        """
        is_from_bottom = context.takes_bottom_card and source == "main"
        source_end: PileEnd = "bottom" if is_from_bottom else "top"
        move = requested_move = MoveEvent(card, source, destination, end, source_end)
        if self._rerouted_zones and destination in self._rerouted_zones:
            move, context = self.rules.reroute_move(self, move, context)
        actual_move = self.events.resolve_move(move, context)
        if actual_move is None:
            return None
        if actual_move is not requested_move:
            card = actual_move.card
            destination = actual_move.to
            end = actual_move.to_at
        if is_from_bottom:
            self.zones[source].pop()
        else:
            remove_card(self.zones[source], card)  # The driver reports a missing card.
        if end == "top" and destination in ORDERED_ZONES:
            self.zones[destination].insert(0, card)
        else:
            self.zones[destination].append(card)
        if self.has_continuous_effects and destination == "lineup":
            self.rules.handle_lineup_entry(self, actual_move)
        if self._has_lineup_exit_hook and source == "lineup":
            self.rules.handle_lineup_exit(self, actual_move, context)
        if self._watched_zones and destination in self._watched_zones:
            self.rules.handle_arrival(self, actual_move, context)
        return actual_move

    def get_redirect_zones(self, zone: str) -> tuple[str, ...]:
        """Return the zones to which a card moving to `zone` may be redirected."""
        if zone not in self._rerouted_zones:
            return ()
        if zone not in self._redirect_zone_cache:
            self._redirect_zone_cache[zone] = self.rules.get_redirect_zones(zone)
        return self._redirect_zone_cache[zone]

    def identify_cards_in_play(self) -> list[str]:
        """Return the names of the active player's cards in play."""
        zone = self.active_player.play
        compiled_cards = self.compiled_cards
        for card in self.zones[zone]:
            if card not in compiled_cards:
                self.card_oracle.identify_card((zone, card), EffectContext(self.state.seat, ""))
        return self.zones[zone][:]

    def get_top_card(self, zone: str, context: EffectContext) -> str | None:
        """Return the top card of the ordered `zone`, or None.

        An empty deck is first reshuffled from its discard pile.
        """
        cards = self.zones[zone]
        if cards:
            return cards[0]
        discard_zone = self._discard_zone_by_deck.get(zone)
        if discard_zone is not None and self.zones[discard_zone]:
            discards = self.zones[discard_zone]
            order = self.events.shuffle_cards(zone, discards[:], context)
            if order is not None:
                discards.clear()
                cards += order
        return cards[0] if cards else None

    def draw_cards(self, count: int, context: EffectContext) -> None:
        seat = self.seats[context.seat]
        deck = seat.deck
        hand = seat.hand
        cards = self.zones[deck]
        for _ in range(count):
            card = cards[0] if cards else self.get_top_card(deck, context)
            if card is None:
                return
            self.move_card(card, deck, hand, context)

    def add_power(self, amount: int, context: EffectContext) -> int:
        """Give the active player `amount` Power, and return the amount after doubling."""
        turn = self.state.turn
        total = amount * turn.power_multiplier
        turn.power += total
        term = PowerTerm(context.card, total, context.is_character, context.history_index, amount)
        turn.power_terms += (term,)
        return total

    def spend_power(self, price: int, card: str) -> None:
        """Spend `price` Power, down to 0. Spending an optional action's bonus forfeits it."""
        turn = self.state.turn
        paid_power = min(price, max(0, turn.power))
        turn.power -= paid_power
        turn.spent_power += paid_power
        turn.power_terms += (PowerTerm(card, -paid_power),)
        actions = turn.optional_actions
        while actions and max(0, turn.power) < sum(action.bonus for action in actions):
            forfeited_action = next(action for action in actions if action.bonus)
            actions = tuple(action for action in actions if action is not forfeited_action)
        turn.optional_actions = actions

    def double_power(
        self,
        later_condition: RulingCondition,
        spent_condition: RulingCondition,
        context: EffectContext,
    ) -> None:
        """Double the unspent Power, and later or spent Power if its condition holds."""
        turn = self.state.turn
        extra_power = turn.power
        if turn.spent_power and self.evaluate_ruling(spent_condition):
            extra_power += turn.spent_power
        turn.power += extra_power
        turn.ledger = turn.ledger.double_power()
        turn.power_terms += (PowerTerm(context.card, extra_power),)
        turn.optional_actions = tuple(
            action.copy_with_bonus(action.bonus * 2, action.is_bonus_claimed)
            for action in turn.optional_actions
        )
        if self.evaluate_ruling(later_condition):
            turn.power_multiplier *= 2

    def format_power_breakdown(self) -> str:
        """Format the turn's Power as an itemised sum."""
        terms = ", ".join(
            [format_term(entry.card, entry.amount) for entry in self.state.turn.power_terms]
        )
        return f"{terms or 'nothing played'} = {self.state.turn.power}"


def _list_controlled_names(seat: Seat, compiled_catalog: CompiledCatalog) -> list[CardSet]:
    filters = [compiled_catalog.characters[name].controlled_names for name in seat.characters]
    return [names for names in filters if names is not None]


def format_term(card: str, amount: int) -> str:
    """Format one term of a sum, such as "Punch +1"."""
    return f"{card} {amount}" if amount < 0 else f"{card} +{amount}"
