"""Answers the engine's decisions from the unmatched events of a full log."""

from collections import Counter

from msgspec.structs import replace

from verifier.audit.claims import create_deal_violation
from verifier.audit.event_queries import get_protected_seat, is_same_event
from verifier.audit.full.activations import FullLogActivationSelector
from verifier.audit.full.card_selection import FullLogCardSelector
from verifier.audit.full.matcher import ActionMatcher, remove_duplicates
from verifier.audit.full.tokens import choose_frozen_card
from verifier.audit.result import AllowedReadings
from verifier.catalog.name_index import build_label_lookup
from verifier.engine import decisions
from verifier.engine.protocols import DecisionDispatcher
from verifier.model.events import (
    AttackEvent,
    ChooseEvent,
    DefendEvent,
    Event,
    MoveEvent,
    ResultEvent,
    RevealEvent,
    RewardEvent,
    ShuffleEvent,
    SkipEvent,
)
from verifier.model.zones import get_zone_owner


class FullLogDecisionSource(DecisionDispatcher):
    """Where the log leaves an answer open, it is a choice point with the likeliest branch first."""

    def __init__(self, matcher: ActionMatcher, allowed_readings: AllowedReadings) -> None:
        self.matcher = matcher
        self.game = matcher.game
        self.choice_points = matcher.choice_points
        self.allowed_readings = allowed_readings
        self.chosen_readings: dict[str, str] = {}
        """The readings that replace the default ones."""
        self.consulted_readings: dict[str, str] = {}
        super().__init__(
            {
                decisions.ActivationChoice: FullLogActivationSelector(matcher).choose_activation,
                decisions.CardSelection: FullLogCardSelector(matcher).select_card,
                decisions.DefenseChoice: self._choose_defense,
                decisions.DeferralChoice: self._should_defer,
                decisions.DestinationChoice: self._choose_destination,
                decisions.EffectOrderChoice: self._choose_next_effect,
                decisions.FreezeChoice: lambda _: choose_frozen_card(matcher),
                decisions.GuessChoice: self._resolve_guess,
                decisions.LastTurnChoice: self._is_last_turn,
                decisions.LaterActionChoice: self._has_later_action,
                decisions.LoggedChoice: self._read_logged_choice,
                decisions.OptionChoice: self._choose_option,
                decisions.PlayerChoice: self._choose_players,
                decisions.RedealChoice: self._redeal_cards,
                decisions.RewardChoice: self._choose_reward,
                decisions.ShieldChoice: self._should_use_shield,
                decisions.RetentionChoice: self._choose_retention,
                decisions.UnknownOutcomeChoice: self._choose_unknown_outcome,
                decisions.WaiverChoice: self._should_waive_ability,
            }
        )

    def get_reading(self, ruling: str) -> str:
        reading = self.chosen_readings.get(ruling) or self.allowed_readings[ruling][0]
        self.consulted_readings[ruling] = reading
        return reading

    # Choices that a `choose` or `reward` event may state

    def _read_logged_choice[T](self, choice: decisions.LoggedChoice[T]) -> T | None:
        for event in self.matcher.unmatched_events:
            if type(event) is not ChooseEvent or event.player != choice.context.seat:
                continue
            answer = choice.parse_choice(event.option)
            if answer is None:
                continue
            if choice.is_optional and self.choice_points.choose_branch((False, True)):
                return None
            self.matcher.unmatched_events.remove(event)
            return answer
        return None

    def _choose_option(self, choice: decisions.OptionChoice) -> int:
        if self.matcher.unmatched_events:
            parse_label = build_label_lookup(choice.labels)
            label = self._read_logged_choice(decisions.LoggedChoice(parse_label, choice.context))
            if label is not None:
                return choice.labels.index(label)
        return self.choice_points.choose_branch(range(len(choice.labels)))

    def _resolve_guess(self, choice: decisions.GuessChoice) -> bool:
        zone, card = choice.location
        parse_label = build_label_lookup(choice.options)
        label = self._read_logged_choice(decisions.LoggedChoice(parse_label, choice.context))
        if label is not None:
            return card in choice.options[label]
        hand = self.game.seats[choice.context.seat].hand
        moves = self.matcher.unmatched_moves
        was_drawn = next((move.to == hand for move in moves if move.source == zone), False)
        possible_results = {card in names for names in choice.options.values()}
        branches = [result for result in (was_drawn, not was_drawn) if result in possible_results]
        return self.choice_points.choose_branch(branches)

    def _choose_reward(self, choice: decisions.RewardChoice) -> int | None:
        for event in self.matcher.unmatched_events:
            if type(event) is RewardEvent and event.player == choice.context.seat:
                self.matcher.unmatched_events.remove(event)
                return event.cost
        return None

    # Attacks

    def _choose_next_effect(self, choice: decisions.EffectOrderChoice) -> int:
        logged_attackers = [card for card in self.matcher.pending_attacks if card in choice.cards]
        branches = remove_duplicates([*logged_attackers, *choice.cards])
        return choice.cards.index(self.choice_points.choose_branch(branches))

    def _should_use_shield(self, choice: decisions.ShieldChoice) -> bool:
        for event in self.matcher.unmatched_events:
            if is_same_event(choice.defend, event):
                is_current = self._precedes_pending_attacks(event)
                return self.choice_points.choose_branch((is_current, not is_current))
        return False

    def _choose_defense(self, choice: decisions.DefenseChoice) -> str | None:
        if not self.matcher.unmatched_events:
            return None
        game, seat = self.game, choice.context.seat
        logged_defenses = [
            event
            for event in self.matcher.unmatched_events
            if type(event) is DefendEvent
            and event.player == seat
            and get_protected_seat(event) == choice.victim
            and game.is_defense(event.card)
            and event.card in game.zones[game.get_defense_zone(seat, event.card)]
        ]
        current_defenses = [
            event for event in logged_defenses if self._precedes_pending_attacks(event)
        ]
        branches = remove_duplicates([*current_defenses, None, *logged_defenses])
        defense = self.choice_points.choose_branch(branches)
        return None if defense is None else defense.card

    def _precedes_pending_attacks(self, event: Event) -> bool:
        """Return whether the unmatched `event` precedes every pending `attack` event."""
        matcher, events = self.matcher, self.matcher.action.other_events
        if not matcher.pending_attacks:
            return True
        attack_indexes = [index for index, other in enumerate(events) if type(other) is AttackEvent]
        later_events = events[attack_indexes[-len(matcher.pending_attacks)] :]
        return matcher.unmatched_events.count(event) > later_events.count(event)

    # Choices that only the moves show

    def _choose_players(self, choice: decisions.PlayerChoice) -> list[int]:
        involved_seats: set[int | None] = set()
        for event in self.matcher.list_unmatched_events():
            if isinstance(event, MoveEvent):
                involved_seats.add(get_zone_owner(event.source))
            elif isinstance(event, (ShuffleEvent, RevealEvent)) and event.zone:
                involved_seats.add(get_zone_owner(event.zone))
        likely_seats = [seat for seat in choice.seats if seat in involved_seats]
        if choice.allows_multiple:
            return [
                seat for seat in likely_seats if self.choice_points.choose_branch((True, False))
            ]
        other_seats = [seat for seat in choice.seats if seat not in involved_seats]
        return [self.choice_points.choose_branch(likely_seats + other_seats)]

    def _choose_destination(self, choice: decisions.DestinationChoice) -> str:
        """Return the logged destination, which the card may reach via the discard pile."""
        move, moves = choice.move, self.matcher.unmatched_moves
        discard_pile = self.game.seats[choice.context.seat].discard
        routes: list[tuple[str, MoveEvent | None]] = []
        for logged in moves:
            if logged.card != move.card or logged.source != move.source:
                continue
            if logged in (move, replace(move, to=discard_pile)):
                for zone in (*choice.alternatives, move.to):
                    onward_move = MoveEvent(move.card, logged.to, zone, choice.get_end(zone))
                    if onward_move in moves:
                        routes.append((zone, onward_move))
            if logged.to == move.to or logged.to in choice.alternatives:
                routes.append((logged.to, None))
        if not routes:
            return move.to
        destination, second_move = self.choice_points.choose_branch(remove_duplicates(routes))
        if second_move is not None:
            moves.remove(second_move)
            first_index = moves.index(replace(move, to=second_move.source))
            moves[first_index] = replace(move, to=destination, to_at=second_move.to_at)
        return destination

    def _redeal_cards(self, choice: decisions.RedealChoice) -> list[MoveEvent]:
        game, matcher = self.game, self.matcher
        hands = [game.seats[seat].hand for seat in choice.seats]
        moves = [
            move for move in matcher.unmatched_moves if move.source in hands and move.to in hands
        ]
        for seat, hand in zip(choice.seats, hands, strict=True):
            given_cards = [move.card for move in moves if move.source == hand]
            given_count = len(given_cards)
            received_count = sum(move.to == hand for move in moves)
            is_uneven = given_count != received_count and not matcher.allows_missing_steps
            is_excessive = max(given_count, received_count) > choice.count
            absent_cards = Counter(given_cards) - Counter(game.zones[hand])
            if is_uneven or is_excessive or absent_cards:
                violation = create_deal_violation(
                    game, seat, given_count, received_count, choice.count, choice.context
                )
                matcher.record_violation(violation)
                break
        return moves

    def _should_waive_ability(self, choice: decisions.WaiverChoice) -> bool:
        skip = SkipEvent(choice.context.seat, choice.context.card)
        is_skip_logged = skip in self.matcher.action.other_events
        if not self.choice_points.choose_branch((is_skip_logged, not is_skip_logged)):
            return False
        return choice.is_unconditional or self.game.evaluate_ruling(
            ("character-optional", "optional")
        )

    def _choose_unknown_outcome(self, choice: decisions.UnknownOutcomeChoice) -> bool:
        outcome = self.choice_points.choose_branch((True, False))
        if outcome and not self.matcher.action.power_claim_count:
            self.game.state.turn.can_power_be_lower = True  # A later claim may contradict it.
        return outcome

    def _choose_retention(self, choice: decisions.RetentionChoice) -> bool:
        return self.choice_points.choose_branch((True, False))

    # Timing

    def _should_defer(self, choice: decisions.DeferralChoice) -> bool:
        move = choice.move
        if move is None:
            return self.choice_points.choose_branch((False, True))
        moves = self.matcher.unmatched_moves
        return not any(other.card == move.card and other.source == move.source for other in moves)

    def _has_later_action(self, choice: decisions.LaterActionChoice) -> bool:
        return self.matcher.has_later_action(choice.kind, choice.card)

    def _is_last_turn(self, choice: decisions.LastTurnChoice) -> bool:
        events, next_index = self.matcher.events, self.matcher.action.end
        return next_index == len(events) or type(events[next_index]) is ResultEvent
