"""Finds the edits that best explain one violation."""

from typing import NamedTuple

from verifier.audit.report import Suggestion
from verifier.audit.table.auditor import AuditStop, TableAudit
from verifier.audit.table.repair.candidates import iter_candidates
from verifier.audit.table.repair.document import LogDocument
from verifier.audit.table.repair.edits import Edit
from verifier.audit.table.repair.evidence import SlipEvidence
from verifier.audit.table.repair.probe import EditProber
from verifier.audit.table.search_cache import SearchCache
from verifier.engine.compiled_cards import UNLIMITED

_MAX_SUGGESTION_COUNT = 3
_MIN_CLEARED_TURN_COUNT = 3
"""The number of turns after the violation's that a repair must make possible, or else all."""
_STEPS_FOR_BETTER_REPAIRS = 5_000_000
"""The steps left once an edit clears that many turns, and fails later."""
_STEPS_FOR_EQUAL_REPAIRS = 1_000_000
"""The steps left once an edit makes the whole log possible."""
_MAX_ALTERNATIVE_COST = 3.0
"""How much more than such an edit a further suggestion may cost."""


class Repair(NamedTuple):
    edit: Edit
    suggestion: Suggestion
    document: LogDocument
    """The edited document."""
    failure_line: int
    """The line up to which it is known to be possible."""


class RepairSearch:
    """Searches for edits of `document`, whose `audit` ended at `stop`."""

    def __init__(
        self, document: LogDocument, audit: TableAudit, stop: AuditStop, cache: SearchCache
    ) -> None:
        self._document = document
        self._stop = stop
        self._evidence = SlipEvidence(audit, stop)
        self._prober = EditProber(audit, stop, cache)
        self._min_line = self._prober.find_turn_line(_MIN_CLEARED_TURN_COUNT + 1)
        self._seen_events = {tuple(document.log.events)}
        self.is_limit_reached = False

    @property
    def spent_steps(self) -> int:
        return self._prober.spent_steps

    def find_repairs(self, step_limit: int) -> list[Repair]:
        """Return the edits that get furthest past the violation's turn, the likeliest first."""
        statements, lines = self._document.statements, self._document.log.lines
        min_position = sum(lines[s.start] <= self._stop.accepted_line for s in statements)
        repairs: list[Repair] = []
        best_line, max_cost = self._prober.find_turn_line(1), float("inf")
        for cost, edit in iter_candidates(self._evidence, statements, min_position):
            self.is_limit_reached = self.spent_steps >= step_limit
            if self.is_limit_reached or cost > max_cost:
                break
            repair = self._probe_edit(edit)
            if repair is None or repair.failure_line < best_line:
                continue
            if repair.document.count_gaps() > self._document.count_gaps():
                continue
            if repair.failure_line > best_line:
                best_line, repairs = repair.failure_line, []
            repairs.append(repair)
            if best_line == UNLIMITED:
                if len(repairs) == _MAX_SUGGESTION_COUNT:
                    break
                max_cost = min(max_cost, cost + _MAX_ALTERNATIVE_COST)
                step_limit = min(step_limit, self.spent_steps + _STEPS_FOR_EQUAL_REPAIRS)
            elif best_line >= self._min_line:
                step_limit = min(step_limit, self.spent_steps + _STEPS_FOR_BETTER_REPAIRS)
        return repairs[:_MAX_SUGGESTION_COUNT]

    def is_clear_progress(self, failure_line: int, next_stop: AuditStop | None) -> bool:
        """Return whether an edit after which the log fails at `failure_line` explains the slip.

        It must not cause a violation that the unedited log does not have. It may clear fewer turns
        if both logs then fail at one line, for another rule.
        """
        if failure_line == UNLIMITED:
            return True
        stop, log = self._stop, self._document.log
        unedited_line = self._prober.find_failure_line(log, stop.event_index, stop.next_recovery)
        if failure_line >= self._min_line:
            return failure_line >= unedited_line
        is_unrelated = next_stop is not None and next_stop.diagnostic.rule != stop.diagnostic.rule
        return is_unrelated and failure_line == unedited_line >= self._prober.find_turn_line(1)

    def _probe_edit(self, edit: Edit) -> Repair | None:
        """Return the outcome of `edit`, or None if it is invalid or equals an earlier one."""
        if (edited := self._document.apply_edit(edit)) is None:
            return None
        document, line_edits = edited
        if (events := tuple(document.log.events)) in self._seen_events:
            return None
        self._seen_events.add(events)
        first_index = self._document.statements[edit.position].start
        line = self._prober.find_failure_line(document.log, first_index, self._stop.recovery)
        return Repair(edit, Suggestion(message=edit.message, edits=line_edits), document, line)
