"""Undo handling. An `undo` event stays in the log and cancels an action, or a player's response."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Final, TypeGuard

from verifier import limits
from verifier.catalog.catalog import Catalog
from verifier.errors import InputError
from verifier.model.events import (
    AttemptEvent,
    BeatEvent,
    BuyEvent,
    ConcedeEvent,
    CorrectionEvent,
    DefeatEvent,
    DefendEvent,
    EndTurnEvent,
    Event,
    GapEvent,
    MoveEvent,
    PlayEvent,
    PurchaseEvent,
    ResultEvent,
    TurnEvent,
    UndoEvent,
    UseEvent,
)
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_owner

type TurnAction = PlayEvent | PurchaseEvent | UseEvent | EndTurnEvent

ACTION_START_TYPES: Final = frozenset(
    {
        TurnEvent,
        BuyEvent,
        DefeatEvent,
        EndTurnEvent,
        ResultEvent,
        ConcedeEvent,
        CorrectionEvent,
        AttemptEvent,
        BeatEvent,
        GapEvent,
    }
)
"""The event types that always start an action."""


def is_action_start(event: Event, catalog: Catalog) -> bool:
    if type(event) is PlayEvent:
        return event.by is None
    if type(event) is UseEvent:
        return event.card in catalog.activated_cards
    return type(event) in ACTION_START_TYPES


def is_turn_action(event: Event, catalog: Catalog) -> TypeGuard[TurnAction]:
    """Return whether `event` starts an action that only the active player may take."""
    is_player_action = isinstance(event, PlayEvent | PurchaseEvent | UseEvent | EndTurnEvent)
    return is_player_action and is_action_start(event, catalog)


class UndoResolver:
    """Tracks which of `events` are not cancelled. The list may grow between calls."""

    def __init__(self, events: list[Event]) -> None:
        self._events = events
        self._next_index = 0
        self.retained_indexes: list[int] = []
        self.action_offsets: list[int] = []
        """The offset in `retained_indexes` of each action's start."""

    def resolve_events(self, catalog: Catalog, lines: Sequence[int]) -> None:
        """Process the new events. Raise `InputError` if an `undo` has nothing to cancel."""
        while self._next_index < len(self._events):
            index = self._next_index
            event = self._events[index]
            self._next_index += 1
            if type(event) is not UndoEvent:
                if is_action_start(event, catalog):
                    self.action_offsets.append(len(self.retained_indexes))
                self.retained_indexes.append(index)
            elif not self.action_offsets:
                raise InputError("there is nothing to undo", lines[index])
            elif event.player is None or not self._cancel_response(event.player):
                del self.retained_indexes[self.action_offsets.pop() :]

    def _cancel_response(self, seat: int) -> bool:
        """Cancel the last response of `seat` in this turn, and return whether there was one.

        A Defense is cancelled with its consequences. No other response to the seat's own action
        is cancelled without that action.
        """
        retained = self.retained_indexes
        min_offset = len(retained) - limits.EVENTS_PER_TABLE_TURN
        end = len(retained)
        for start in reversed(self.action_offsets):
            if start < min_offset:
                break
            action = self._events[retained[start]]
            is_own_action = getattr(action, "player", seat) == seat
            offsets = [
                offset
                for offset in range(start + 1, end)
                if _concerns_seat(self._events[retained[offset]], seat)
            ]
            defenses = [i for i in offsets if type(self._events[retained[i]]) is DefendEvent]
            if defenses or (offsets and not is_own_action):
                self._delete_offsets(offsets[offsets.index((defenses or offsets)[-1]) :])
                return True
            if is_own_action or type(action) is TurnEvent:
                break
            end = start
        return False

    def _delete_offsets(self, offsets: list[int]) -> None:
        """Delete the ascending `offsets`, which are within one action."""
        for offset in reversed(offsets):
            del self.retained_indexes[offset]
        first_later_action = bisect_right(self.action_offsets, offsets[0])
        for action_number in range(first_later_action, len(self.action_offsets)):
            self.action_offsets[action_number] -= len(offsets)


def _concerns_seat(event: Event, seat: int) -> bool:
    if type(event) is MoveEvent:
        return seat in (get_zone_owner(event.source), get_zone_owner(event.to))
    zone: str | None = getattr(event, "zone", None)
    return seat == (getattr(event, "player", None) if zone is None else get_zone_owner(zone))


def apply_undos(log: GameLog) -> GameLog:
    """Return `log` without its `undo` events and the events that they cancel.

    Raise `InputError` if an `undo` has no action to cancel.
    """
    if not has_event_type(log.events, UndoEvent):
        return log
    resolver = UndoResolver(log.events)
    resolver.resolve_events(log.catalog, log.lines)
    return log.select_events(resolver.retained_indexes)


def has_event_type(events: list[Event], event_type: type[Event]) -> bool:
    return any(type(event) is event_type for event in events)
