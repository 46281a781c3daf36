"""Adds the `Turn` lines and the gaps that a log implies and does not state.

It works on spans: the events between two logged turns or gaps. An action by a player who is not
active starts a turn only where other evidence says that a `Turn` line is missing, so that a play
out of turn stays a violation.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from verifier.audit.gaps import violations
from verifier.audit.gaps.turn_numbers import TurnNumbering
from verifier.audit.gaps.violations import GapFinding
from verifier.catalog.effect_schema import TriggerSpec, walk_nodes
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.modes.registry import build_rules
from verifier.model import events as ev
from verifier.model.events import Event, GapEvent, TurnEvent
from verifier.model.game_log import GameLog
from verifier.model.undo import has_event_type, is_action_start, is_turn_action

TURN_END_TYPES = (ev.RefillEvent, ev.NemesisEvent, ev.CrisisEvent)


class Gap(NamedTuple):
    """Lines are missing before the event at `event_index`. `line` has the evidence."""

    event_index: int
    line: int
    finding: GapFinding
    is_certain: bool = True
    """False if the log may also be right as written."""


@dataclass
class Omissions:
    """What a log lacks. Indexes are those of its events."""

    turn_seats: dict[int, int] = field(default_factory=dict)
    """The seat of each inferred turn, by the index of its first action."""
    gaps: list[Gap] = field(default_factory=list)
    uncounted_indexes: set[int] = field(default_factory=set)
    """The turns inferred from names alone, which leave no trace of a turn with no actions."""
    slip: Gap | None = None
    """A lone missing `Turn` line. It is a gap only if the audit cannot suggest that line."""


class _Handover(NamedTuple):
    """The action at `event_index` is that of `seat`, whose turn has not started."""

    event_index: int
    seat: int
    is_after_end: bool


def find_omissions(log: GameLog) -> Omissions:
    """Return what `log` lacks. A full log has every `Turn` line, except before its first."""
    if log.header.detail == "full" and not has_event_type(log.events, GapEvent):
        log = log.select_events(range(min(1, len(log.events))))
    return _OmissionFinder(log).find_omissions()


class _OmissionFinder:
    def __init__(self, log: GameLog) -> None:
        self._log = log
        self._events = events = log.events
        self._player_count = len(log.header.players)
        self._marker_indexes = [i for i, e in enumerate(events) if type(e) in (TurnEvent, GapEvent)]
        self._turns = [e for i in self._marker_indexes if type(e := events[i]) is TurnEvent]
        self._numbering = TurnNumbering(self._turns, self._player_count)
        self._omissions = Omissions()
        self._slips: list[Gap] = []
        """The gaps that are a single missing `Turn` line."""

    def find_omissions(self) -> Omissions:
        log, omissions, indexes = self._log, self._omissions, self._marker_indexes
        for start, end in zip([-1, *indexes], [*indexes, len(self._events)], strict=True):
            if start < 0:
                self._check_first_span(end)
            elif type(self._events[start]) is GapEvent:
                omissions.gaps.append(Gap(start, log.lines[start], GapFinding()))
            elif log.header.detail == "table":
                self._check_span(start, end)
        if omissions.gaps == self._slips and len(self._slips) == 1 and not omissions.turn_seats:
            omissions.slip = omissions.gaps.pop()
        return omissions

    def _check_first_span(self, end: int) -> None:
        """Check the events before the first logged turn or gap, which is at index `end`."""
        log, next_turn = self._log, self._get_turn(end)
        position, is_table = log.header.position, log.header.detail == "table"
        handovers = self._list_handovers(-1, end) if is_table else []
        earlier_events = self._events[: handovers[0].event_index] if handovers else []
        if any(isinstance(event, TURN_END_TYPES) for event in earlier_events):
            self._add_missing_lines(0, is_certain=True)  # They end a turn with no actions.
            return
        if next_turn is None or next_turn.number is None:
            self._infer_turns(handovers, None, end)
            self._mark_uncounted_turns(handovers, end)
            return
        missing_count = next_turn.number - (position.turn if position else 1)
        is_first_round = missing_count == 0 and self._numbering.is_by_rounds
        if len(handovers) == missing_count or (
            is_first_round and all(handover.seat != next_turn.player for handover in handovers)
        ):
            self._infer_turns(handovers, None, end)
        elif missing_count > 0:
            finding = violations.MissingStart(first_number=next_turn.number)
            is_certain = is_table and position is None
            self._omissions.gaps.append(Gap(0, log.lines[end], finding, is_certain))

    def _check_span(self, start: int, end: int) -> None:
        """Check the events after the turn at index `start`, up to index `end`."""
        turn, next_turn = self._get_turn(start), self._get_turn(end)
        assert turn is not None
        handovers = self._list_handovers(start, end)
        missing_count = self._numbering.count_missing_turns(turn, next_turn) if next_turn else 0
        is_in_order = next_turn is None or self._is_next_seat(turn.player, next_turn.player, end)
        if handovers and self._has_missing_turn_lines(handovers, missing_count, is_in_order, end):
            self._infer_turns(handovers, turn.player, end)
            if missing_count == 0:
                self._mark_uncounted_turns(handovers, end)
        elif next_turn is not None and self._numbering.is_jump(missing_count):
            self._add_jump(start, end, missing_count, is_in_order)
        elif not (turn.number and next_turn and next_turn.number):
            self._check_merged_turns(start, end, max_restart_count=1)

    def _has_missing_turn_lines(
        self, handovers: list[_Handover], missing_count: int, is_in_order: bool, end: int
    ) -> bool:
        """Return whether `handovers` are turns, rather than actions out of turn."""
        next_turn = self._get_turn(end)
        if next_turn and not self._is_next_seat(handovers[-1].seat, next_turn.player, end):
            return missing_count == 0 and len(handovers) > self._player_count
        if next_turn is None and self._has_missing_turns():
            return True
        if missing_count > 0:
            return missing_count == len(handovers)
        return (
            not is_in_order
            or len(handovers) > self._player_count
            or all(handover.is_after_end for handover in handovers)
        )

    def _has_missing_turns(self) -> bool:
        """Return whether the spans so far lack a `Turn` line."""
        gaps = self._omissions.gaps
        return bool(self._omissions.turn_seats) or any(
            type(gap.finding) in (violations.MissingTurns, violations.MissingTurnLines)
            for gap in gaps
        )

    def _mark_uncounted_turns(self, handovers: list[_Handover], end: int) -> None:
        """Record `handovers`, unless the events up to `end` mark each turn's end."""
        indexes = [handover.event_index for handover in handovers]
        has_ends = all(handover.is_after_end for handover in handovers)
        if not has_ends or (
            indexes == [0] and ev.EndTurnEvent not in map(type, self._events[:end])
        ):
            self._omissions.uncounted_indexes.update(indexes)

    def _add_jump(self, start: int, end: int, missing_count: int, is_in_order: bool) -> None:
        """Add a gap after the turn at `start`, whose lines may include the missing turns'."""
        turn, next_turn = self._get_turn(start), self._get_turn(end)
        assert turn and next_turn and turn.number is not None and next_turn.number is not None
        later_indexes = (index for index in self._marker_indexes if index > end)
        later_turn = self._get_turn(next(later_indexes, len(self._events)))
        is_typo = later_turn is not None and 0 < (later_turn.number or 0) < next_turn.number
        skips_whole_rounds = missing_count % self._player_count == 0
        if is_in_order and (is_typo or not skips_whole_rounds):
            return
        finding = violations.MissingTurns(
            previous_number=turn.number, logged_number=next_turn.number
        )
        gap = Gap(start + 1, self._log.lines[end], finding, is_certain=not is_in_order)
        self._omissions.gaps.append(gap)
        if missing_count == 1 == len(self._list_restarts(start, end)):
            self._slips.append(gap)

    def _infer_turns(self, handovers: list[_Handover], seat: int | None, end: int) -> None:
        """Start a turn at each of `handovers`, or a gap at the first that is ambiguous."""
        next_indexes = [*(handover.event_index for handover in handovers[1:]), end]
        for handover, next_index in zip(handovers, next_indexes, strict=False):
            index = handover.event_index
            if (attempt_index := self._find_loose_attempt(index, seat is None)) is not None:
                self._add_missing_lines(attempt_index, is_certain=True)
                return
            is_next = seat is None or self._is_next_seat(seat, handover.seat, index)
            if not (is_next and self._is_clear_turn_start(handover)):
                self._add_missing_lines(index, is_certain=True)
                return
            seat = self._omissions.turn_seats[index] = handover.seat
            self._check_merged_turns(index, next_index, max_restart_count=0)
        next_turn = self._get_turn(end)
        if next_turn and seat is not None and not self._is_next_seat(seat, next_turn.player, end):
            self._add_missing_lines(end, is_certain=True)

    def _check_merged_turns(self, start: int, end: int, max_restart_count: int) -> None:
        """Add a gap after index `start` if the events up to `end` look like several turns."""
        if len(self._list_restarts(start, end)) > max_restart_count:
            self._add_missing_lines(start + 1, is_certain=False)

    def _add_missing_lines(self, index: int, is_certain: bool) -> None:
        gap = Gap(index, self._log.lines[index], violations.MissingTurnLines(), is_certain)
        self._omissions.gaps.append(gap)

    def _list_handovers(self, start: int, end: int) -> list[_Handover]:
        turn = self._get_turn(start)
        seat, has_ended = (None, True) if turn is None else (turn.player, False)
        handovers: list[_Handover] = []
        for index in range(start + 1, end):
            event = self._events[index]
            if not is_turn_action(event, self._log.catalog):
                continue
            if event.player != seat or (has_ended and (handovers or self._player_count == 1)):
                handovers.append(_Handover(index, event.player, has_ended))
            seat, has_ended = event.player, type(event) is ev.EndTurnEvent
        return handovers

    def _list_restarts(self, start: int, end: int) -> list[int]:
        """Return the index of each play that follows a purchase and a refill, as a turn's does."""
        indexes = []
        has_bought = has_refilled = False
        for index in range(start + 1, end):
            event = self._events[index]
            if isinstance(event, ev.PurchaseEvent):
                has_bought = True
            elif type(event) is ev.RefillEvent:
                has_refilled = has_bought
            elif type(event) is ev.PlayEvent and event.by is None:
                if has_refilled:
                    indexes.append(index)
                has_bought = has_refilled = False
        return [] if indexes and self._has_mid_turn_refills else indexes

    def _find_loose_attempt(self, end: int, is_first_turn: bool) -> int | None:
        """Return the index of an attempt that may open the turn whose first action is at `end`.

        Any teammate may make one, so its player does not show whose turn it is.
        """
        attempt_index = None
        for index in reversed(range(end)):
            event = self._events[index]
            if isinstance(event, ev.AttemptEvent):
                attempt_index = index
            elif not is_first_turn and (
                type(event) in (TurnEvent, ev.RefillEvent)
                or is_turn_action(event, self._log.catalog)
            ):
                break
        return attempt_index

    def _is_clear_turn_start(self, handover: _Handover) -> bool:
        """Return whether no earlier line can belong to the turn that `handover` starts."""
        index = handover.event_index
        if isinstance(self._events[index], ev.PurchaseEvent) and not handover.is_after_end:
            return False
        if index == 0 or isinstance(self._events[index - 1], TURN_END_TYPES):
            return True
        is_after_action = is_action_start(self._events[index - 1], self._log.catalog)
        return is_after_action or not self._has_turn_start_effects

    def _is_next_seat(self, seat: int, next_seat: int, index: int) -> bool:
        """Return whether `next_seat` follows `seat`, given the concessions before `index`."""
        seat = (seat + 1) % self._player_count
        while seat != next_seat and self._concession_indexes.get(seat, index) < index:
            seat = (seat + 1) % self._player_count
        return seat == next_seat

    def _get_turn(self, index: int) -> TurnEvent | None:
        event: Event | None = self._events[index] if 0 <= index < len(self._events) else None
        return event if type(event) is TurnEvent else None

    @cached_property
    def _concession_indexes(self) -> dict[int, int]:
        return {e.player: i for i, e in enumerate(self._events) if type(e) is ev.ConcedeEvent}

    @cached_property
    def _has_mid_turn_refills(self) -> bool:
        rules = build_rules(self._log.header, compile_catalog(self._log.catalog))
        return rules.has_after_action_hook

    @cached_property
    def _has_turn_start_effects(self) -> bool:
        catalog = self._log.catalog
        nodes = walk_nodes((*catalog.cards.values(), *catalog.characters.values()))
        return compile_catalog(catalog).has_unknown_text or any(
            isinstance(node, TriggerSpec) and node.when == "turn-start" for node in nodes
        )
