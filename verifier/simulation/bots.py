"""Bots: decision sources that choose among the legal options and log their choices."""

from collections.abc import Sequence
from random import Random

from verifier.audit.result import AllowedReadings
from verifier.engine import decisions, legal_moves, scoring
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation
from verifier.engine.game import Game
from verifier.engine.player_selection import format_seats
from verifier.engine.protocols import DecisionDispatcher
from verifier.engine.turn_order import list_next_players
from verifier.engine.turn_records import Activation
from verifier.engine.visible_cards import VisibleCardOracle, VisibleZoneOracle
from verifier.model.events import (
    ChooseEvent,
    DefeatEvent,
    EndTurnEvent,
    Event,
    MoveEvent,
    PlayEvent,
    PurchaseEvent,
    RewardEvent,
    TurnEvent,
)
from verifier.model.zones import get_zone_kind
from verifier.simulation.recorder import EventRecorder

_LOSS_PILES = ("destroyed", "discard", "lineup", "main")
"""The destinations that deprive a player of the selected card."""


class RandomBot(DecisionDispatcher):
    """Chooses random legal actions to cover rare cases. Uses each ruling's first reading."""

    def __init__(self, random: Random, readings: AllowedReadings) -> None:
        super().__init__(
            {
                CardSelection: self.select_card,
                decisions.OptionChoice: self.choose_option,
                decisions.PlayerChoice: self.choose_players,
                decisions.ShieldChoice: self.should_use_shield,
                decisions.GuessChoice: self.resolve_guess,
                decisions.DefenseChoice: self.choose_defense,
                decisions.DestinationChoice: self.choose_destination,
                decisions.ActivationChoice: self.choose_activation,
                decisions.FreezeChoice: self.choose_frozen_card,
                decisions.RedealChoice: self.redeal_cards,
                decisions.RewardChoice: self.choose_reward,
            }
        )
        self.random = random
        self.readings = readings
        self.events: list[Event] = []

    def join_game(self, game: Game) -> None:
        """Become the decision source of `game`, whose events are then appended to `events`."""
        self.game = game
        self.recorder = self.build_recorder()
        game.connect_driver(self.recorder, self, VisibleCardOracle(game), VisibleZoneOracle(game))

    def build_recorder(self) -> EventRecorder:
        """Return the game's event sink. A subclass may return one that observes or alters it."""
        return EventRecorder(self.game, self.random, self.events)

    def get_reading(self, ruling: str) -> str:
        return self.readings[ruling][0]

    def sample_boolean(self, probability: float) -> bool:
        return self.random.random() < probability

    # Actions

    def choose_turn(self) -> TurnEvent:
        return TurnEvent(self.random.choice(list_next_players(self.game)))

    def choose_action(self) -> Event:
        plays = self.list_legal_plays()
        purchases = legal_moves.list_legal_purchases(self.game)
        attempts = self.game.rules.list_legal_attempts(self.game)
        if attempts and self.sample_boolean(0.6):
            return attempts[0]
        if plays and self.sample_boolean(0.9):
            return self.random.choice(plays)
        if purchases and self.sample_boolean(0.9):
            # Half of the probability goes to the most expensive purchase.
            most_expensive = max(purchases, key=_get_price)
            return self.random.choice(purchases + [most_expensive] * len(purchases))
        return self.choose_final_action(plays)

    def list_legal_plays(self) -> list[PlayEvent]:
        return legal_moves.list_legal_plays(self.game)

    def choose_final_action(self, plays: Sequence[PlayEvent]) -> Event:
        return EndTurnEvent(self.game.state.seat)

    # Decisions

    def select_card(self, selection: CardSelection) -> CardLocation | None:
        locations = self.game.zone_oracle.find_matches(selection)
        if not locations or (not selection.is_required and self.sample_boolean(0.35)):
            return None
        return self.random.choice(locations)

    def choose_option(self, choice: decisions.OptionChoice) -> int:
        index = self.random.choice(choice.list_options())
        self.events.append(ChooseEvent(choice.context.seat, choice.labels[index]))
        return index

    def choose_players(self, choice: decisions.PlayerChoice) -> list[int]:
        if choice.allows_multiple:
            seats = [seat for seat in choice.seats if self.sample_boolean(0.7)]
        else:
            seats = [self.random.choice(choice.seats)]
        self.events.append(ChooseEvent(choice.context.seat, format_seats(self.game, seats)))
        return seats

    def should_use_shield(self, choice: decisions.ShieldChoice) -> bool:
        return self.sample_boolean(0.15)

    def resolve_guess(self, choice: decisions.GuessChoice) -> bool:
        labels = list(choice.options)
        index = self.choose_option(decisions.OptionChoice(labels, choice.context))
        _, card = choice.location
        return card in choice.options[labels[index]]

    def choose_defense(self, choice: decisions.DefenseChoice) -> str | None:
        cards = [
            card
            for card in legal_moves.list_defenses(self.game, choice.context.seat)
            if self.game.compiled_cards[card].card.defense  # Not unknown or rewritten text.
        ]
        return self.random.choice(cards) if cards and self.sample_boolean(0.75) else None

    def choose_destination(self, choice: decisions.DestinationChoice) -> str:
        return self.random.choice(choice.list_options())

    def choose_frozen_card(self, choice: decisions.FreezeChoice) -> str | None:
        return self.random.choice([*self.game.zones["lineup"], None])

    def choose_activation(self, choice: decisions.ActivationChoice) -> Activation | None:
        if not self.sample_boolean(0.3 if choice.resolving_index is None else 0.6):
            return None
        unknown_cards = self.recorder.unknown_cards
        activations = [
            activation
            for activation in legal_moves.list_legal_activations(self.game, choice.resolving_index)
            if activation.optional_action.source.card not in unknown_cards
        ]
        return self.random.choice(activations) if activations else None

    def redeal_cards(self, choice: decisions.RedealChoice) -> list[MoveEvent]:
        pool: list[CardLocation] = []
        for seat in choice.seats:
            hand = self.game.seats[seat].hand
            cards = self.game.zones[hand]
            pooled_cards = self.random.sample(cards, min(choice.count, len(cards)))
            pool += [(hand, card) for card in pooled_cards]
        destinations = self.random.sample([hand for hand, _ in pool], len(pool))
        return [
            MoveEvent(card, source, destination)
            for (source, card), destination in zip(pool, destinations, strict=True)
        ]

    def choose_reward(self, choice: decisions.RewardChoice) -> int | None:
        if not choice.costs:
            return None
        cost = self.random.choice(choice.costs)
        self.events.append(RewardEvent(choice.context.seat, cost))
        return cost


class SensibleBot(RandomBot):
    """Plays its whole hand, buys the most expensive card, and destroys only low-value cards."""

    def choose_action(self) -> Event:
        game = self.game
        if attempts := game.rules.list_legal_attempts(game):
            return attempts[0]
        has_defeated = game.state.seat in game.state.partial_defeat_seats
        purchases = [
            purchase
            for purchase in legal_moves.list_legal_purchases(game)
            if not (has_defeated and isinstance(purchase, DefeatEvent))
        ]
        if blockers := [purchase for purchase in purchases if self._is_blocking(purchase.card)]:
            return max(blockers, key=_rank_purchase)
        if plays := self.list_legal_plays():
            return min(plays, key=lambda play: game.compiled_cards[play.card].has_only_fixed_power)
        if purchases:
            return max(purchases, key=_rank_purchase)
        return self.choose_final_action(plays)

    def _is_blocking(self, card: str) -> bool:
        """Return whether `card` is a Villain that must leave the Line-Up before an attempt."""
        game = self.game
        return (
            game.rules.is_cooperative
            and card in game.compiled_catalog.villains
            and game.rules.has_blocking_card(game.state)
        )

    def select_card(self, selection: CardSelection) -> CardLocation | None:
        locations = self.game.zone_oracle.find_matches(selection)
        if not locations:
            return None
        if selection.is_random:
            return self.random.choice(locations)
        if selection.verb != "move" or get_zone_kind(selection.destinations[0]) not in _LOSS_PILES:
            return max(locations, key=self._estimate_value)
        location = min(locations, key=self._estimate_value)
        return location if selection.is_required or self._estimate_value(location) <= 0 else None

    def _estimate_value(self, location: CardLocation) -> int:
        _, card = location
        catalog = self.game.compiled_catalog.catalog
        return catalog.cards[card].cost + scoring.compute_card_vp(card, {}, catalog)


def _get_price(purchase: PurchaseEvent) -> int:
    return purchase.price or 0


def _rank_purchase(purchase: PurchaseEvent) -> tuple[bool, int]:
    """Return a sort key that prefers a defeat, and then the higher price."""
    return isinstance(purchase, DefeatEvent), _get_price(purchase)


BOTS: frozendict[str, type[RandomBot]] = frozendict({"random": RandomBot, "sensible": SensibleBot})
