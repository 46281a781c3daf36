"""Tracks the zones by applying a log's moves without the rules."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, get_args

from verifier.audit.claims import check_hand_play, move_to_top
from verifier.audit.event_queries import list_reveal_zones
from verifier.audit.full.violations import zones as zone_violations
from verifier.audit.full.violations.events import ContradictedSource, ObservationWithoutMove
from verifier.audit.violations.steps import ExcessReveal
from verifier.engine.state import Zones, remove_card
from verifier.engine.violations import Violation
from verifier.model.actions import LoggedAction
from verifier.model.events import (
    UNSEEN,
    AnyEvent,
    CorrectionEvent,
    CrisisEvent,
    Event,
    HandEvent,
    MoveEvent,
    NemesisEvent,
    ObservedMoveEvent,
    PlayEvent,
    PurchaseEvent,
    RevealEvent,
    ShuffleEvent,
    get_event_tag,
)
from verifier.model.game_log import GameLog
from verifier.model.top_card_events import list_announced_stacks
from verifier.model.zones import (
    ORDERED_ZONES,
    format_zone,
    get_discard_zone,
    get_zone_id,
    get_zone_kind,
    get_zone_owner,
)

type ZoneError = tuple[int, Violation]
"""The index and violation of a physically impossible event."""

_OBSERVATION_TYPES: Final = frozenset(
    kind for kind in get_args(AnyEvent) if issubclass(kind, ObservedMoveEvent)
)
_CHECKED_EVENT_TYPES: Final = _OBSERVATION_TYPES | {
    PlayEvent,
    ShuffleEvent,
    RevealEvent,
    NemesisEvent,
    CrisisEvent,
    HandEvent,
    CorrectionEvent,
}
_ORDER_ERROR_TYPES: Final = (
    zone_violations.CardOutOfOrder,
    zone_violations.EarlyShuffle,
    ExcessReveal,
)


class ZoneTracker:
    """The zones according to the log.

    A seat is in `desynchronized_seats` from a zone error until its next shuffle.
    """

    def __init__(self, log: GameLog, zones: Zones) -> None:
        self.log = log
        self.events = log.events
        self.zones = zones
        self.desynchronized_seats: frozenset[int | None] = frozenset()
        self.errors: list[ZoneError] = []
        self.error_count = 0
        """The number of impossible events so far, including those omitted from `errors`."""
        self.reordered_zones: list[str] = []

    def apply_action(self, action: LoggedAction, due_reveals: Sequence[RevealEvent] = ()) -> None:
        """Apply the moves of `action`, appending to `errors` and `reordered_zones`."""
        moves, applied_count = action.moves, 0
        if violation := self._check_initial_source(action):
            self.errors.append((action.start, violation))
        is_correction = type(action.initial_event) is CorrectionEvent
        has_other_events = is_correction or len(action.other_events) > 0
        for index in range(action.start, action.end):
            event = self.events[index]
            if applied_count < len(moves) and event is moves[applied_count]:
                self._apply_move(index, moves[applied_count])
                applied_count += 1
            elif has_other_events:
                violation = self._check_event(index, event, action, due_reveals)
                if violation is not None:
                    self.errors.append((index, violation))
                    self.error_count += 1

    def drop_order_errors(self) -> None:
        """Drop the errors that a search of a pile, an early shuffle or a repeated reveal causes."""
        if not self.errors:
            return
        self.errors = [
            error for error in self.errors if not isinstance(error[1], _ORDER_ERROR_TYPES)
        ]
        if not self.errors:
            self.desynchronized_seats = frozenset()

    def _apply_move(self, index: int, move: MoveEvent) -> None:
        card, zone, destination = move.card, move.source, move.to
        source_pile = self.zones[zone]
        if zone in ORDERED_ZONES and source_pile:
            self._remove_from_end(index, source_pile, card, zone, move.from_at)
        elif not remove_card(source_pile, card):
            self._report_missing_card(index, card, zone)
        if destination not in ORDERED_ZONES:
            self.zones[destination].append(card)
            return
        pile = self.zones[destination]
        pile.insert(0 if move.to_at == "top" else len(pile), card)
        self.reordered_zones.append(destination)

    def _remove_from_end(self, index: int, pile: list[str], card: str, zone: str, end: str) -> None:
        position = -1 if end == "bottom" else 0
        if (actual_card := pile[position]) in (card, UNSEEN):
            pile.pop(position)
        elif remove_card(pile, card):
            title = self._format_zone(zone)
            violation = zone_violations.CardOutOfOrder(card, zone, title, end, actual_card)
            self._record_error(index, violation)
        else:
            self._report_missing_card(index, card, zone)

    def _report_missing_card(self, index: int, card: str, zone: str) -> None:
        """Report that `card` is not in `zone`.

        If `zone` is a play area, the card was probably never played, so remove it from the hand.
        """
        title, contents = self._format_zone(zone), tuple(self.zones[zone])
        self._record_error(index, zone_violations.AbsentCardMoved(card, zone, title, contents))
        if get_zone_kind(zone) == "play":
            remove_card(self.zones[f"hand:{get_zone_owner(zone)}"], card)

    def _record_error(self, index: int, violation: Violation) -> None:
        """Desynchronize the owner of `violation.zone`. Only a player's first error is kept."""
        self.error_count += 1
        if not self._is_desynchronized(violation.zone):
            self.errors.append((index, violation))
        self.desynchronized_seats |= {get_zone_owner(violation.zone)}

    def _check_event(
        self, index: int, event: Event, action: LoggedAction, due_reveals: Sequence[RevealEvent]
    ) -> Violation | None:
        if type(event) not in _CHECKED_EVENT_TYPES:
            return None
        if type(event) is RevealEvent:
            violation = self._validate_reveal(index, event.card, list_reveal_zones(event))
            return violation or self._check_copy_count(index, event, due_reveals)
        if type(event) is ShuffleEvent:
            return self._apply_shuffle(event)
        match event:
            case NemesisEvent() | CrisisEvent():
                stacks = list_announced_stacks(type(event))
                return self._validate_reveal(index, event.card, list(stacks))
            case HandEvent(player, cards):
                return self._validate_hand(f"hand:{player}", cards)
            case CorrectionEvent(str(card), str(source), str(destination), to_at):
                move_to_top(self.zones[source], card)
                self._apply_move(index, MoveEvent(card, source, destination, to_at))
            case PlayEvent(by=str()):
                return self._check_enabled_play(event, action)
            case ObservedMoveEvent(card=str(card)):
                occurrence_count = self.events[action.start : index + 1].count(event)
                if occurrence_count > _count_matching_moves(event, action.moves):
                    return ObservationWithoutMove(get_event_tag(event), card)
        return None

    def _check_initial_source(self, action: LoggedAction) -> Violation | None:
        event = action.initial_event
        if type(event) is PlayEvent:
            return None if event.source is None and event.owner is None else check_hand_play(event)
        if isinstance(event, PurchaseEvent):
            return self._check_source(event.card, event.source, None, action.moves)
        return None

    def _check_enabled_play(self, play: PlayEvent, action: LoggedAction) -> Violation | None:
        """Check the source of a `play` that has `by`, unless it may be a replay, with no move."""
        play_zone = get_zone_id("play", play.player)
        moves = [move for move in action.moves if move.card == play.card and move.to == play_zone]
        events = (action.initial_event, *action.other_events)
        play_count = sum(type(event) is PlayEvent and event.card == play.card for event in events)
        if len(moves) < play_count:
            return None
        return self._check_source(play.card, play.source, play.owner, moves)

    def _check_source(
        self, card: str, source: str | None, owner: int | None, moves: Sequence[MoveEvent]
    ) -> Violation | None:
        """Check an event's `source` and `owner` against the `moves` of its card, if any."""
        if source is None and owner is None:
            return None
        zones = [move.source for move in moves if move.card == card]
        zones += [zone.replace("held", "deck") for zone in zones if get_zone_kind(zone) == "held"]
        for zone in zones:
            if source in (None, zone) and owner in (None, get_zone_owner(zone)):
                return None
        return ContradictedSource(card, self._format_zone(zones[0])) if zones else None

    def _check_copy_count(
        self, index: int, reveal: RevealEvent, due_reveals: Sequence[RevealEvent]
    ) -> Violation | None:
        """Consecutive reveals from a hand show distinct cards, unless the rules repeat one."""
        card, zone = reveal.card, reveal.zone
        if zone is None or get_zone_kind(zone) != "hand" or self._is_desynchronized(zone):
            return None
        start = index
        while start and _is_reveal_from(self.events[start - 1], zone):
            start -= 1
        allowed_count = max(
            self.zones[zone].count(card), due_reveals.count(RevealEvent(card, zone))
        )
        if self.events[start:index].count(reveal) != allowed_count:
            return None
        return ExcessReveal(card, self._format_zone(zone), zone)

    def _validate_hand(self, zone: str, cards: tuple[str, ...]) -> Violation | None:
        hand, named_counts = self.zones[zone], Counter(card for card in cards if card != UNSEEN)
        if len(cards) == len(hand) and not named_counts - Counter(hand):
            return None
        return zone_violations.WrongHandContents(self._format_zone(zone), cards, tuple(hand))

    def _validate_reveal(self, index: int, card: str, zones: list[str]) -> Violation | None:
        """Check that `card` is visible in one of `zones`. A violation names the first."""
        zone = zones[0]
        if self._is_visible(card, zone, 1) or self._is_desynchronized(zone):
            return None
        depth = 1  # Consecutive reveals show successive cards.
        while index >= depth and _is_reveal_from(self.events[index - depth], zones[-1]):
            depth += 1
        if any(self._is_visible(card, other, depth) for other in zones):
            return None
        title, contents = self._format_zone(zone), tuple(self.zones[zone])
        return zone_violations.AbsentCardRevealed(card, zone, title, contents)

    def _is_visible(self, card: str, zone: str, depth: int) -> bool:
        """Return whether `card` is in `zone`, and among its top `depth` cards if it is ordered."""
        pile = self.zones[zone]
        return card in (pile[:depth] if zone in ORDERED_ZONES else pile)

    def _apply_shuffle(self, shuffle: ShuffleEvent) -> Violation | None:
        zone, order = shuffle.zone, list(shuffle.order)
        deck, discard_zone = self.zones[zone], get_discard_zone(zone)
        is_deck_alone = bool(deck) and are_same_cards(order, deck)  # The engine judges the cause.
        discards = [] if discard_zone is None or is_deck_alone else self.zones[discard_zone]
        violation: Violation | None = None
        if self._is_desynchronized(zone):
            self.desynchronized_seats -= {get_zone_owner(zone)}
        elif not are_same_cards(order, deck + discards):
            title, old_cards = self._format_zone(zone), tuple(deck + discards)
            violation = zone_violations.ShuffleChangedCards(zone, title, old_cards, shuffle.order)
        elif deck and discards and order[: len(deck)] != deck:
            violation = zone_violations.EarlyShuffle(zone, self._format_zone(zone), len(deck))
        deck[:] = order
        discards.clear()
        self.reordered_zones.append(zone)
        return violation

    def _is_desynchronized(self, zone: str) -> bool:
        if not self.desynchronized_seats:
            return False
        seat = get_zone_owner(zone)
        return seat is not None and seat in self.desynchronized_seats

    def _format_zone(self, zone: str) -> str:
        return format_zone(zone, self.log.header.player_names)


def are_same_cards(first: list[str], second: list[str]) -> bool:
    return _sort_cards(tuple(first)) == _sort_cards(tuple(second))


@lru_cache(4)
def _sort_cards(cards: tuple[str, ...]) -> tuple[str, ...]:
    """Sort `cards`. Cached, since both the driver and the zone tracker check each shuffle."""
    return tuple(sorted(cards))


def _is_reveal_from(event: Event, zone: str) -> bool:
    return isinstance(event, RevealEvent) and event.zone == zone


def _count_matching_moves(observation: ObservedMoveEvent, moves: Sequence[MoveEvent]) -> int:
    return sum(
        observation.card in (UNSEEN, move.card)
        and observation.matches_move(move.source, move.to)
        and (observation.to_at in (None, move.to_at) or move.to not in ORDERED_ZONES)
        for move in moves
    )
