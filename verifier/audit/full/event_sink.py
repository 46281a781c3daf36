"""Matches each step that the rules require with an unmatched event of a full log."""

from msgspec.structs import replace

from verifier.audit.event_queries import is_same_event
from verifier.audit.full.matcher import ActionMatcher
from verifier.audit.full.mismatches import IllegalStep, MissingStep
from verifier.audit.full.tokens import match_token_change
from verifier.audit.full.unknown_text import apply_unknown_effect
from verifier.audit.full.zone_tracker import are_same_cards
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import EffectContext
from verifier.engine.pricing import build_price_violation
from verifier.engine.protocols import EventSink
from verifier.engine.violations import Violation
from verifier.model.events import (
    AttackEvent,
    Event,
    MoveEvent,
    RevealEvent,
    ShuffleEvent,
    TokenEvent,
    UseEvent,
)
from verifier.model.zones import ORDERED_ZONES, RESTRICTED_ZONES, get_zone_kind, get_zone_owner


class FullLogEventSink(EventSink):
    """Consumes the logged event for each step, and records a mismatch if there is none."""

    def __init__(self, matcher: ActionMatcher) -> None:
        self.matcher = matcher
        self.game = matcher.game
        self.choice_points = matcher.choice_points

    def resolve_move(self, move: MoveEvent, context: EffectContext) -> MoveEvent | None:
        matcher = self.matcher
        moves = matcher.unmatched_moves
        actual: MoveEvent | None = move
        for index in range(len(moves)):
            if moves[index] == move:
                moves.pop(index)
                break
        else:
            actual = self._match_inexact_move(move, context)
        if matcher.annotations is not None and actual is not None:
            matcher.annotations.record_move(actual, context)
        return actual

    def _match_inexact_move(self, move: MoveEvent, context: EffectContext) -> MoveEvent | None:
        """Match `move` with the same card going elsewhere, another from its pile, or nothing."""
        matcher, moves = self.matcher, self.matcher.unmatched_moves
        same_card_move = next(
            (other for other in moves if other.card == move.card and other.source == move.source),
            None,
        )
        if move.from_at == "bottom" and (bottom_move := self._take_bottom_move(move)):
            return bottom_move
        if get_zone_kind(move.to) == "held":
            self._match_implicit_hold(move, same_card_move)
            return move
        if same_card_move is not None and self._consume_equivalent_move(move, same_card_move):
            return move
        branches = [(other, False) for other in self._list_substitutes(move, same_card_move)]
        is_at_bound = len(matcher.mismatches) + 1 >= matcher.mismatch_bound
        if same_card_move is not None and self._is_possible_shortcut(move, same_card_move):
            branches.append((same_card_move, True))
        elif is_at_bound and not matcher.allows_missing_steps:
            matcher.record_mismatch(MissingStep(move, context))  # Every branch reaches the bound.
        actual, is_shortcut = self.choice_points.choose_branch(branches)
        if actual is not None:
            moves.remove(actual)
            if is_shortcut:  # The log may merge two steps into one move.
                moves.append(MoveEvent(actual.card, move.to, actual.to, actual.to_at))
                return move
        matcher.record_mismatch(MissingStep(move, context, actual))
        return actual

    def _take_bottom_move(self, move: MoveEvent) -> MoveEvent | None:
        """Consume the logged move that differs from `move`, off a pile's bottom, only in its card.

        That card depends on the order of an Attack's victims. The zone tracker checks it.
        """
        for other in self.matcher.unmatched_moves:
            if replace(other, card=move.card) == move:
                self.matcher.unmatched_moves.remove(other)
                return other
        return None

    def _list_substitutes(
        self, move: MoveEvent, same_card_move: MoveEvent | None
    ) -> list[MoveEvent | None]:
        """Return what may have been logged in place of `move`, likeliest first. None is no move."""
        substitutes: list[MoveEvent | None] = [] if same_card_move is None else [same_card_move]
        if move.source in ORDERED_ZONES:
            for other in self.matcher.unmatched_moves:
                if other.source == move.source and other.to == move.to:
                    substitutes.append(other)
                    break
        substitutes.append(None)
        return substitutes

    def _is_possible_shortcut(self, expected: MoveEvent, actual: MoveEvent) -> bool:
        """Return whether `actual` may merge `expected` with a further move from its destination.

        A borrowed card that returns directly to its origin has made only one move.
        """
        if get_zone_kind(expected.to) != "discard" or get_zone_kind(actual.to) == "discard":
            return False
        if get_zone_kind(expected.source) != "play":
            return True
        is_same_owner = get_zone_owner(expected.source) == get_zone_owner(actual.to)
        borrowing_move = MoveEvent(actual.card, actual.to, actual.source)
        return is_same_owner or borrowing_move not in self.matcher.action.moves

    def _match_implicit_hold(self, move: MoveEvent, same_card_move: MoveEvent | None) -> None:
        """Match a `move` to a holding zone that the log omits.

        A log may take cards directly from a deck's top few, and leave the rest in the deck.
        """
        matcher = self.matcher
        if same_card_move is not None and self.choice_points.choose_branch((True, False)):
            matcher.unmatched_moves.remove(same_card_move)
            matcher.unmatched_moves.append(replace(same_card_move, source=move.to))
        else:
            matcher.unmatched_moves.append(MoveEvent(move.card, move.to, move.source))
        matcher.pile_search_action = matcher.action

    def _consume_equivalent_move(self, expected: MoveEvent, actual: MoveEvent) -> bool:
        """Consume `actual` if it is equivalent to `expected`, and return whether it was.

        It may go via a discard pile, or to the other end of a pile of identical cards. A whole
        pile may move from either end.
        """
        moves = self.matcher.unmatched_moves
        if actual.from_at != expected.from_at:
            route = actual.source, actual.to
            moved_count = sum((move.source, move.to) == route for move in moves)
            is_whole_pile = moved_count >= len(self.game.zones[actual.source])
            if is_whole_pile and actual.to == expected.to and actual.to not in ORDERED_ZONES:
                moves.remove(actual)
                return True
            return False
        is_gain = (
            get_zone_owner(expected.source) is None or get_zone_kind(expected.source) == "held"
        )
        if get_zone_kind(actual.to) == "discard" and is_gain:
            onward_move = MoveEvent(expected.card, actual.to, expected.to, expected.to_at)
            if onward_move in moves:
                moves.remove(actual)
                moves.remove(onward_move)
                return True
        pile = self.game.zones[expected.to]
        if actual.to == expected.to and all(card == expected.card for card in pile):
            moves.remove(actual)
            return True
        return False

    def announce_event(self, event: Event, context: EffectContext) -> bool:
        if type(event) is AttackEvent:
            return True
        if type(event) is TokenEvent:
            return match_token_change(self.matcher, event, context)
        if type(event) is RevealEvent:
            self._match_reveal(event)
            return True
        matcher = self.matcher
        logged = next(
            (other for other in matcher.unmatched_events if is_same_event(event, other)), None
        )
        if logged is not None:
            matcher.unmatched_events.remove(logged)
            if type(logged) is UseEvent and type(event) is UseEvent:
                self._check_price(logged, event)
                matcher.current_use = logged
        elif type(event) is not UseEvent:
            matcher.record_mismatch(MissingStep(event, context))
            return False
        return True

    def _match_reveal(self, reveal: RevealEvent) -> None:
        """Consume `reveal` if it was logged. A log may omit it."""
        matcher = self.matcher
        if matcher.action.other_events:
            matcher.due_reveals.append(reveal)
        if reveal.zone in RESTRICTED_ZONES:
            matcher.unmatched_events = [
                event
                for event in matcher.unmatched_events
                if not (type(event) is RevealEvent and event.zone == reveal.zone)
            ]
        for index, (zone, card) in enumerate(matcher.pending_reveals):
            if card == reveal.card and zone == reveal.zone:
                matcher.pending_reveals.pop(index)
                break

    def _check_price(self, logged: UseEvent, expected: UseEvent) -> None:
        if logged.price is None or logged.price == expected.price:
            return
        price = expected.price or 0
        violation = build_price_violation(
            self.game, logged.card, logged.price, price, f"{price} to use it"
        )
        self.matcher.record_mismatch(IllegalStep(violation, logged))

    def shuffle_cards(
        self, zone: str, cards: list[str], context: EffectContext
    ) -> list[str] | None:
        matcher, events = self.matcher, self.matcher.unmatched_events
        logged = next(
            (event for event in events if type(event) is ShuffleEvent and event.zone == zone), None
        )
        if logged is None:
            matcher.record_mismatch(MissingStep(ShuffleEvent(zone, tuple(cards)), context))
            return None
        events.remove(logged)
        # An early shuffle keeps the old deck on top, which the engine has already drawn.
        new_order = list(logged.order[-len(cards) :])
        if are_same_cards(new_order, cards):
            return new_order
        matcher.record_mismatch(MissingStep(ShuffleEvent(zone, tuple(cards)), context, logged))
        return list(logged.order[self._count_draws_since(logged) :])

    def _count_draws_since(self, shuffle: ShuffleEvent) -> int:
        """Count the matched moves from the shuffled zone that the log records after `shuffle`."""
        events = self.matcher.list_action_events()
        logged_count = sum(
            type(event) is MoveEvent and event.source == shuffle.zone
            for event in events[events.index(shuffle) :]
        )
        unmatched_count = sum(move.source == shuffle.zone for move in self.matcher.unmatched_moves)
        return max(0, logged_count - unmatched_count)

    def report_violation(self, violation: Violation) -> None:
        self.matcher.record_violation(violation)

    def report_missing_selection(self, selection: CardSelection, violation: Violation) -> None:
        if not selection.list_options(self.game.zones):  # Otherwise already recorded as missing.
            self.matcher.record_violation(violation)

    def resolve_unknown_effect(self, context: EffectContext) -> None:
        apply_unknown_effect(self.matcher, context)

    def report_unknown_card(self, card: str) -> None:
        matcher, turn_number = self.matcher, self.game.state.turn_number
        matcher.audit_state.record_unknown_card(card, matcher.action.start, turn_number)

    def report_assumption(self, assumption: Violation) -> None:
        matcher = self.matcher
        matcher.audit_state.record_assumption(assumption, matcher.action.start, self.game.state)

    def report_ledger(self) -> None:
        self.matcher.audit_state.record_ledger(self.matcher.action.start, self.game.state)

    def record_attack(self, card: str) -> None:
        if card in self.matcher.pending_attacks:
            self.matcher.pending_attacks.remove(card)

    def allow_truncation(self) -> None:
        self.matcher.allows_missing_steps = True
