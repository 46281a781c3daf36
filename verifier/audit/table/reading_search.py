"""Finds the readings that best fit a table log."""

from dataclasses import replace
from functools import partial
from math import prod

from verifier.audit.result import AllowedReadings, AuditResult, count_violations
from verifier.audit.table.auditor import TableAudit, TableLogAuditor
from verifier.audit.table.search_cache import SearchCache
from verifier.audit.table.snapshots import iter_table_snapshots
from verifier.audit.table.turn_traces import iter_turn_traces
from verifier.model.game_log import GameLog


def audit_table_log(
    log: GameLog, allowed_readings: AllowedReadings, effort: int, cache: SearchCache
) -> AuditResult:
    return complete_result(select_best_audit(log, allowed_readings, effort=effort, cache=cache))


def complete_result(audit: TableAudit) -> AuditResult:
    """Return the result of `audit`, with the functions that replay its game."""
    return replace(
        audit.result,
        iter_snapshots=partial(iter_table_snapshots, audit),
        iter_turn_traces=partial(iter_turn_traces, audit),
    )


def select_best_audit(
    log: GameLog,
    allowed_readings: AllowedReadings,
    verify_witness: bool = True,
    effort: int = 1,
    cache: SearchCache | None = None,
    stop_after_line: int | None = None,
) -> TableAudit:
    """Return the audit of `log` under the readings that fit it best."""
    cache = cache or SearchCache(log)
    search = _TableReadingSearch(log, cache, verify_witness, effort, stop_after_line)
    return search.find_best_audit(allowed_readings)


class _TableReadingSearch:
    """Lets each turn choose its readings, and then pins each ruling that was used."""

    def __init__(
        self,
        log: GameLog,
        cache: SearchCache,
        verify_witness: bool,
        effort: int,
        stop_after_line: int | None,
    ) -> None:
        self._stop_after_line = stop_after_line
        self._log = log
        self._verify_witness = verify_witness
        self._cache = cache
        cache.solver.budget.set_limit(len(log.events), effort)

    def find_best_audit(self, allowed_readings: AllowedReadings) -> TableAudit:
        return self._pin_rulings(self._run_audit(allowed_readings, 0), allowed_readings, 0)

    def _run_audit(self, readings: AllowedReadings, remaining_search_count: int) -> TableAudit:
        self._cache.solver.budget.start_search(remaining_search_count)
        auditor = TableLogAuditor(self._log, readings, self._cache, self._stop_after_line)
        return auditor.run_audit(self._verify_witness)

    def _pin_rulings(
        self, audit: TableAudit, readings: AllowedReadings, remaining_search_count: int
    ) -> TableAudit:
        """Pin each undecided ruling of `audit` to each reading, and return the best audit."""
        deferred = [
            r for r in audit.context.reading_options.deferred_rulings if len(readings[r]) > 1
        ]
        if audit.is_consistent or not (audit.unpinned_ruling or deferred):
            return audit
        ruling = audit.unpinned_ruling or deferred[0]
        combination_count = prod(len(readings[other]) for other in deferred if other != ruling)
        audits: list[TableAudit] = []
        for index, reading in enumerate(readings[ruling]):
            pinned_readings = {**readings, ruling: (reading,)}
            later_reading_count = len(readings[ruling]) - index - 1
            later_search_count = remaining_search_count + combination_count * later_reading_count
            has_used_reading = index == 0 and audit.unpinned_ruling is None
            start = (
                audit if has_used_reading else self._run_audit(pinned_readings, later_search_count)
            )
            audits.append(self._pin_rulings(start, pinned_readings, later_search_count))
            if audits[-1].is_consistent:
                break
        best_audit = _choose_best_audit(audits)
        if best_audit is not audits[0]:
            best_audit.add_reading_notes(ruling, audits[0].result)
        return best_audit


def _choose_best_audit(audits: list[TableAudit]) -> TableAudit:
    """Return the audit with the fewest violations up to the line that all of them checked.

    Unchecked findings do not count as violations.
    """
    if audits[-1].is_consistent:
        return audits[-1]
    last_common_line = min(audit.last_checked_line for audit in audits)

    def compute_cost(audit: TableAudit) -> tuple[int, int, int]:
        diagnostics = audit.result.diagnostics
        common = [diagnostic for diagnostic in diagnostics if diagnostic.line <= last_common_line]
        return count_violations(common), count_violations(diagnostics), -audit.last_checked_line

    return min(audits, key=compute_cost)
