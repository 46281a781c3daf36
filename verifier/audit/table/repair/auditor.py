"""Audits a table log one violation at a time, and continues from the repaired game."""

from collections.abc import Iterator

from msgspec.structs import replace

from verifier import limits
from verifier.audit.result import AllowedReadings, AuditResult, Diagnostic
from verifier.audit.snapshots import Snapshot
from verifier.audit.table.auditor import AuditStop, TableAudit
from verifier.audit.table.reading_search import complete_result, select_best_audit
from verifier.audit.table.repair.document import LogDocument, open_document
from verifier.audit.table.repair.edits import SlipKind
from verifier.audit.table.repair.options import RepairOptions
from verifier.audit.table.repair.search import Repair, RepairSearch
from verifier.audit.table.search_cache import SearchCache
from verifier.audit.table.snapshots import iter_table_snapshots
from verifier.audit.table.violations import SearchLimitReached
from verifier.engine.compiled_cards import UNLIMITED
from verifier.model.events import ResultEvent
from verifier.model.game_log import GameLog

_UNPROVED_STEP_DIVISOR = 3
"""Reduces the search in a log that may well be legal."""
_REPAIRED_NOTE = "A slip in the log would look the same."
_UNEXPLAINED_NOTE = "No small edit of the log was found that explains it. Several slips might."
_LIMIT_NOTE = (
    "The search for a slip in the log that would explain it stopped at its limit. "
    "The command's --effort allows more steps."
)


class RepairingAuditor:
    """Audits `log`, which has no `undo` and no gap, once."""

    def __init__(
        self,
        log: GameLog,
        allowed_readings: AllowedReadings,
        effort: int,
        cache: SearchCache,
        options: RepairOptions,
    ) -> None:
        self._log = log
        self._allowed_readings = allowed_readings
        self._effort = effort
        self._cache = cache
        self._options = options
        self._remaining_steps = effort * limits.REPAIR_STEPS_PER_LOG
        self._repaired_diagnostics: list[Diagnostic] = []
        self._notes_by_line: dict[int, str] = {}
        """The outcome of each search that found no repair."""
        self._has_changed_game = False
        """Whether a repair changed more than the claimed result."""

    def run_audit(self) -> tuple[AuditResult, GameLog]:
        """Return the result, and the log with its repairs."""
        first_audit = audit = self._audit_log(self._log, 0)
        if audit.stop is not None:
            audit = self._repair_violations(audit)
        result = complete_result(audit)
        result.diagnostics = [*map(self._add_search_note, result.diagnostics)]
        if self._repaired_diagnostics:
            result.diagnostics = [
                d for d in result.diagnostics if not self._is_repaired_purchase(d)
            ]
            result.diagnostics += self._repaired_diagnostics
            result.witness = result.iter_turn_traces = None
            result.iter_snapshots = self._iter_unedited_snapshots
        if self._has_changed_game:
            _remove_guessed_outcome(result, first_audit)
        return result, audit.log

    def _is_repaired_purchase(self, diagnostic: Diagnostic) -> bool:
        """Return whether `diagnostic` is the shortfall of a purchase that only a repair allows."""
        return diagnostic.violation.shortfall is not None and any(
            (other.line, other.rule) == (diagnostic.line, diagnostic.rule)
            and other.violation.cards[:1] == diagnostic.violation.cards[:1]
            for other in self._repaired_diagnostics
        )

    def _audit_log(self, log: GameLog, stop_after_line: int | None) -> TableAudit:
        return select_best_audit(
            log,
            self._allowed_readings,
            effort=self._effort,
            cache=self._cache,
            stop_after_line=stop_after_line,
        )

    def _repair_violations(self, audit: TableAudit) -> TableAudit:
        """Repair or accept each violation from the stop of `audit` on. Return the last audit."""
        document = open_document(self._log, self._options)
        if document is None:
            return self._audit_log(self._log, None)
        for _ in range(limits.TABLE_VIOLATIONS):
            if (stop := audit.stop) is None:
                return audit
            if not stop.is_proved:
                self._add_unproved_suggestions(document, audit, stop)
                return audit
            if stop.diagnostic.rule not in self._options.ignored_rules:
                if self._remaining_steps <= 0:
                    self._notes_by_line[stop.diagnostic.line] = _LIMIT_NOTE
                    break
                if repaired := self._repair_violation(document, audit, stop):
                    document, audit = repaired
                    continue
            audit = self._audit_log(document.log, stop.diagnostic.line)
        return audit if audit.stop is None else self._audit_log(document.log, None)

    def _repair_violation(
        self, document: LogDocument, audit: TableAudit, stop: AuditStop
    ) -> tuple[LogDocument, TableAudit] | None:
        """Return the repaired document and its audit, or None if no repair is found."""
        search = RepairSearch(document, audit, stop, self._cache)
        repairs = search.find_repairs(self._get_step_limit())
        self._remaining_steps -= search.spent_steps
        if repairs:
            best_repair = repairs[0]
            next_audit = self._audit_log(best_repair.document.log, stop.accepted_line)
            is_possible = next_audit.assignment is not None
            failure_line = UNLIMITED if is_possible else next_audit.last_checked_line
            if search.is_clear_progress(failure_line, next_audit.stop):
                if failure_line > best_repair.failure_line:  # The others were not searched as far.
                    repairs = [best_repair]
                self._record_repair(document, stop.diagnostic, repairs)
                return best_repair.document, next_audit
        note = _LIMIT_NOTE if search.is_limit_reached else _UNEXPLAINED_NOTE
        self._notes_by_line[stop.diagnostic.line] = note
        return None

    def _add_unproved_suggestions(
        self, document: LogDocument, audit: TableAudit, stop: AuditStop
    ) -> None:
        """Add to the finding that `audit` gave up the edits that make the whole log possible."""
        search = RepairSearch(document, audit, stop, self._cache)
        repairs = search.find_repairs(self._get_step_limit() // _UNPROVED_STEP_DIVISOR)
        suggestions = tuple(r.suggestion for r in repairs if r.failure_line == UNLIMITED)
        audit.result.diagnostics = [
            replace(d, suggestions=suggestions) if type(d.violation) is SearchLimitReached else d
            for d in audit.result.diagnostics
        ]

    def _get_step_limit(self) -> int:
        return min(self._remaining_steps, self._effort * limits.REPAIR_STEPS)

    def _record_repair(
        self, document: LogDocument, diagnostic: Diagnostic, repairs: list[Repair]
    ) -> None:
        edit = repairs[0].edit
        statement = document.statements[edit.position]
        lines, earlier_lines = document.log.lines, []
        if lines[statement.start] < diagnostic.line:
            # A missing line is cited by the line that it follows.
            earlier_lines = [lines[statement.start - (edit.kind is SlipKind.MISSING)]]
        self._repaired_diagnostics.append(
            replace(
                self._add_notes(diagnostic, _REPAIRED_NOTE),
                cited_lines=tuple(sorted({*diagnostic.cited_lines, *earlier_lines})),
                suggestions=tuple(repair.suggestion for repair in repairs),
            )
        )
        is_new_claim = [*map(type, edit.events)] == [ResultEvent]
        self._has_changed_game |= not (is_new_claim and type(statement.events[0]) is ResultEvent)

    def _add_search_note(self, diagnostic: Diagnostic) -> Diagnostic:
        if diagnostic.severity == "violation":
            return self._add_notes(diagnostic, self._notes_by_line.get(diagnostic.line, ""))
        return self._add_notes(diagnostic, "") if diagnostic.rule == "not-checked" else diagnostic

    def _add_notes(self, diagnostic: Diagnostic, note: str) -> Diagnostic:
        """Return `diagnostic` with `note`, and with the last repair that it assumes."""
        violation = diagnostic.violation
        if lines := [d.line for d in self._repaired_diagnostics if d.line < diagnostic.line]:
            assumption = f"This assumes the first suggestion for line {lines[-1]}."
            violation = violation.add_note(assumption)
        return replace(diagnostic, violation=violation.add_note(note) if note else violation)

    def _iter_unedited_snapshots(self) -> Iterator[Snapshot]:
        """Yield the tables of the log as it is written, since a repair is only a guess."""
        return iter_table_snapshots(self._audit_log(self._log, None))


def _remove_guessed_outcome(result: AuditResult, unedited_audit: TableAudit) -> None:
    """Keep in `result`, which is that of a repaired game, only what the unedited log states."""
    unedited_result = unedited_audit.result
    claims = [event.team for event in unedited_audit.log.events if type(event) is ResultEvent]
    result.scores = [None] * len(result.scores)
    result.placings = []
    result.team_result = result.team_result if result.team_result in claims else None
    result.is_finished = unedited_result.is_finished
    result.turn_count = unedited_result.turn_count
    result.action_count = unedited_result.action_count
