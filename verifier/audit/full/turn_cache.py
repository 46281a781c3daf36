"""Lets the audit of a full log resume after the turns that it shares with the previous log."""

from collections.abc import Sequence

from verifier.audit.full.auditor import FullLogAuditor
from verifier.audit.full.reading_search import TurnResult
from verifier.audit.result import AllowedReadings
from verifier.audit.setup_check import SetupCheckCache
from verifier.model.actions import count_actions, iter_turns


class _TurnBoundary:
    """The state of `auditor` before the `Turn` at `event_index`, and the results so far."""

    def __init__(
        self,
        auditor: FullLogAuditor,
        event_index: int,
        turn_results: Sequence[TurnResult],
        action_count: int,
    ) -> None:
        self.event_index = event_index
        self.turn_results = list(turn_results)
        self.action_count = action_count
        self._inputs = _get_inputs(auditor, event_index)
        self._state = auditor.game.state.copy()
        self._audit_state = auditor.audit_state.copy()

    def is_valid_for(self, auditor: FullLogAuditor) -> bool:
        return self._inputs == _get_inputs(auditor, self.event_index)

    def restore_auditor(self, auditor: FullLogAuditor) -> None:
        auditor.game.restore_state(self._state.copy())
        auditor.audit_state.copy_from(self._audit_state)
        auditor.previous_state.restore_snapshot(self._state)


def _get_inputs(auditor: FullLogAuditor, event_index: int) -> list[object]:
    """Return all that the turns before the event at `event_index` depend on."""
    log, end = auditor.log, event_index + 1
    readings: AllowedReadings = auditor.decisions.allowed_readings
    rules_header = auditor.game.rules.header  # It has the inferred stacks.
    return [
        log.catalog,
        log.header,
        rules_header,
        readings,
        log.events[:end],
        list(log.lines[:end]),
    ]


class FullTurnCache:
    """Keeps the start of the last turn that no fault precedes."""

    def __init__(self) -> None:
        self.setup_checks = SetupCheckCache()
        self._boundary: _TurnBoundary | None = None

    def check_turns(self, auditor: FullLogAuditor) -> tuple[list[TurnResult], int]:
        """Check every turn with the new `auditor`.

        Returns the results that have a diagnostic or a reading, and the number of actions.
        """
        log, boundary = auditor.log, self._boundary
        turn_results: list[TurnResult] = []
        start_index = action_count = 0
        if boundary is not None and boundary.is_valid_for(auditor):
            boundary.restore_auditor(auditor)
            turn_results += boundary.turn_results
            start_index, action_count = boundary.event_index, boundary.action_count
        for turn in iter_turns(log, start_index):
            is_last_turn = turn[-1].end == len(log.events)
            if is_last_turn and turn[0].start > start_index and not auditor.fault_count:
                self._boundary = _TurnBoundary(auditor, turn[0].start, turn_results, action_count)
            turn_result = auditor.check_turn(turn, is_last_turn)
            action_count += count_actions(turn)
            if turn_result.diagnostics or turn_result.consulted_readings:
                turn_results.append(turn_result)
        return turn_results, action_count
