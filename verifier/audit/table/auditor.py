"""The audit of one table log."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from verifier import limits
from verifier.audit.full.runner import audit_full_log
from verifier.audit.report import Severity
from verifier.audit.result import (
    AllowedReadings,
    AuditResult,
    Diagnostic,
    count_violations,
    create_reading_note,
    refine_diagnostics,
)
from verifier.audit.table import violations
from verifier.audit.table.attempt.choice_points import PathHint
from verifier.audit.table.attempt.state import TableContext
from verifier.audit.table.backtracking import SearchResult
from verifier.audit.table.explanations import ConflictExplainer, ExplainedFailure
from verifier.audit.table.failures import AttemptFailure, RecoveryState
from verifier.audit.table.result_builder import build_result
from verifier.audit.table.search_cache import SearchCache
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.turn_events import TurnScript, find_script_index
from verifier.audit.table.witness import build_witness
from verifier.engine.compiled_cards import UNLIMITED
from verifier.engine.game import Game
from verifier.engine.violations import Violation
from verifier.errors import InputError
from verifier.model.game_log import GameLog
from verifier.setups.table_observations import collect_table_observations
from verifier.solver.budget import BudgetExceeded
from verifier.solver.shuffle_solver import ShuffleSolver

_MAX_MISSING_CARDS_PER_PLAYER = 2


class AuditStop(NamedTuple):
    """The violation at which an audit stopped because it was asked to."""

    diagnostic: Diagnostic
    event_index: int
    accepted_line: int
    """The line up to which the audit recovered from violations."""
    recovery: RecoveryState
    next_recovery: RecoveryState
    """The state with which the audit would continue past the violation."""
    is_proved: bool = True
    """False if the search gave up, so that `diagnostic` is only that of its furthest attempt."""


@dataclass
class TableAudit:
    """A finished audit: its result, and the search state that further queries start from."""

    log: GameLog
    context: TableContext
    scripts: list[TurnScript]
    solver: ShuffleSolver
    leaf: SearchNode
    assignment: dict[str, str] | None
    """The name of each token, or None if the search gave up."""
    result: AuditResult
    last_checked_line: int
    unpinned_ruling: str | None
    """A ruling for which some turn used a non-default reading."""
    is_consistent: bool
    """Whether a game with the default readings fits the whole log."""
    stop: AuditStop | None

    @property
    def game(self) -> Game:
        return self.context.game

    def find_turn(self, event_index: int) -> int:
        return find_script_index(self.scripts, event_index)

    def require_complete_audit(self) -> TableAudit:
        """Return `self`. Raise `InputError` if the audit did not reach the end of the log."""
        if self.assignment is None and self.leaf.turn_index < len(self.scripts) - 1:
            cause = next(d for d in reversed(self.result.diagnostics) if d.rule == "not-checked")
            message = f"the log was not followed to its end. {cause.violation.message}"
            raise InputError(message, cause.line)
        return self

    def add_reading_notes(self, ruling: str, default_result: AuditResult) -> None:
        """Add a note wherever the log needs this audit's reading of `ruling`."""
        (reading,) = self.context.reading_options.allowed_readings[ruling]
        positions = {diagnostic.position for diagnostic in self.result.diagnostics}
        notes = [
            create_reading_note(ruling, reading, replace(diagnostic, cited_lines=()))
            for diagnostic in default_result.diagnostics
            if diagnostic.rule != "unknown-card" and diagnostic.severity != "note"
            if diagnostic.position not in positions
            if self.assignment is not None or diagnostic.line < self.last_checked_line
        ]
        if notes or self.assignment is not None:
            self.result.readings[ruling] = reading
        self.result.diagnostics += notes


class TableLogAuditor:
    """Searches for a game that fits `log`, and reports each line that prevents one.

    If `stop_after_line` is given, the audit stops at the first violation after that line.
    """

    def __init__(
        self,
        log: GameLog,
        allowed_readings: AllowedReadings,
        cache: SearchCache,
        stop_after_line: int | None = None,
    ) -> None:
        self._accepted_line = UNLIMITED if stop_after_line is None else stop_after_line
        self._stop: AuditStop | None = None
        self._setup_stops: list[tuple[int, Diagnostic]] = []
        """Each impossible reveal after `_accepted_line`, after its event's index."""
        self._log = log
        self._allowed_readings = allowed_readings
        self._solver = cache.solver
        self._setup_checks = cache.setup_checks
        self._search = cache.prepare_search(log, allowed_readings, RecoveryState())
        self._context = self._search.context
        self._scripts = self._search.scripts
        self._leaf = self._search.root
        self._last_checked_line = log.line
        self._diagnostics: list[Diagnostic] = []

    def run_audit(self, verify_witness: bool) -> TableAudit:
        """Audit the log, once. Without `verify_witness`, the game found proves no verdict."""
        self._check_setup()
        try:
            assignment = self._find_assignment()
        except BudgetExceeded as error:
            assignment = None
            violation = violations.AuditLimitExceeded(str(error), is_budget_exceeded=True)
            self._report_unchecked(violation, self._last_checked_line)
        result = build_result(self._context, self._log, self._leaf, assignment, self._diagnostics)
        unpinned_ruling = None if assignment is None else self._find_unpinned_ruling()
        is_consistent = False
        if assignment is not None and not (unpinned_ruling or count_violations(result.diagnostics)):
            is_consistent = not verify_witness or self._verify_witness(result, assignment)
        return TableAudit(
            log=self._log,
            context=self._context,
            scripts=self._scripts,
            solver=self._solver,
            leaf=self._leaf,
            assignment=assignment,
            result=result,
            last_checked_line=self._last_checked_line,
            unpinned_ruling=unpinned_ruling,
            is_consistent=is_consistent,
            stop=self._stop,
        )

    def _check_setup(self) -> None:
        """Report the setup's diagnostics, and force each impossible reveal among them."""
        context = self._context
        observations = collect_table_observations(context.game.rules, self._log)
        self._diagnostics += self._setup_checks.check_setup(
            context.game.rules, self._log, observations
        )
        for diagnostic in self._diagnostics:
            cards = diagnostic.violation.cards
            if diagnostic.severity != "violation" or not cards:
                continue
            for observation in observations:
                if observation.line != diagnostic.line or observation.card != cards[0]:
                    continue
                if diagnostic.line > self._accepted_line:
                    self._setup_stops.append((observation.event_index, diagnostic))
                else:
                    context.recovery.force_reveal(observation.event_index, diagnostic.rule)
                    context.stacks.disable_order_checks()

    def _find_assignment(self) -> dict[str, str] | None:
        """Report and recover from each impossible line until the rest is satisfiable.

        Returns the name of each token, or None if the search gave up.
        """
        log = self._log
        path_hints: dict[int, PathHint] = {}
        setup_stop = min(self._setup_stops, key=lambda stop: stop[0], default=None)
        turn_count = None if setup_stop is None else find_script_index(self._scripts, setup_stop[0])
        for _ in range(limits.TABLE_VIOLATIONS):
            search = self._search.create_game_search(path_hints, turn_count)
            result = search.run_search(self._search.root)
            self._leaf = result.leaf
            if result.assignment is not None and setup_stop is not None:
                self._stop_at_reveal(*setup_stop)
                return None
            if result.assignment is not None:
                self._last_checked_line = log.lines[-1] if log.lines else log.line
                return result.assignment
            if result.failure_index < 0:  # The setup check reports the cause.
                self._report_unchecked(violations.NoDealFitsHeader(), log.line)
                return None
            self._last_checked_line = log.lines[result.failure_index]
            if search.incomplete_turn is not None:
                self._report_search_limit(search.incomplete_turn, search.is_budget_exceeded)
                if self._last_checked_line > self._accepted_line:
                    self._stop_at_limit(result)
                return None
            self._recover_from_failure(result)
            if self._stop is not None:
                return None
            path_hints |= {node.turn_index: node.decision_path for node in result.leaf.get_path()}
        error = limits.build_limit_error("violations in a table log", limits.TABLE_VIOLATIONS)
        violation = violations.AuditLimitExceeded(str(error), is_budget_exceeded=False)
        self._report_unchecked(violation, self._last_checked_line)
        return None

    def _recover_from_failure(self, result: SearchResult) -> None:
        """Report the failure of `result`, and let the next search continue past it."""
        failure, cited_lines = self._explain_failure(result)
        diagnostic = self._report_failure(failure, cited_lines)
        recovery = self._context.recovery.copy()
        step_indexes = (index for script in self._scripts for index, _ in script.steps)
        step_index = max((index for index in step_indexes if index <= failure.index), default=0)
        self._context.recovery.record_failure(failure, step_index, bool(result.conflict))
        if (
            diagnostic
            and diagnostic.severity == "violation"
            and diagnostic.line > self._accepted_line
        ):
            self._stop_audit(diagnostic, failure.index, recovery)

    def _explain_failure(self, result: SearchResult) -> ExplainedFailure:
        explainer = ConflictExplainer(self._log, self._context.game, self._solver, result.leaf)
        if result.failure is None:
            return explainer.explain_conflict(result.conflict)
        return explainer.explain_missing_card(result.failure)

    def _stop_at_limit(self, result: SearchResult) -> None:
        failure, _ = self._explain_failure(result)
        diagnostic = Diagnostic(failure.violation, self._last_checked_line, seat=failure.seat)
        recovery = self._context.recovery
        self._stop = AuditStop(
            diagnostic, failure.index, self._accepted_line, recovery, recovery, is_proved=False
        )

    def _stop_at_reveal(self, index: int, diagnostic: Diagnostic) -> None:
        recovery = self._context.recovery.copy()
        self._context.recovery.force_reveal(index, diagnostic.rule)
        self._stop_audit(diagnostic, index, recovery)

    def _stop_audit(self, diagnostic: Diagnostic, index: int, recovery: RecoveryState) -> None:
        (diagnostic,) = refine_diagnostics([diagnostic], self._context.game.rules)
        self._last_checked_line = diagnostic.line
        next_recovery = self._context.recovery
        self._stop = AuditStop(diagnostic, index, self._accepted_line, recovery, next_recovery)

    def _report_failure(
        self, failure: AttemptFailure, cited_lines: tuple[int, ...]
    ) -> Diagnostic | None:
        """Report `failure` and return its diagnostic, unless its statement already has one."""
        violation, line = failure.violation, self._log.lines[failure.index]
        earlier = [
            diagnostic for diagnostic in self._diagnostics if diagnostic.seat == failure.seat
        ]
        number = self._log.get_statement_number(failure.index)
        if any(diagnostic.position == (line, number) for diagnostic in earlier):
            return None
        severity: Severity = "violation"
        if earlier and violation.rule == "card-not-there":
            hint = f"It may also follow from what went wrong at line {earlier[-1].line}."
            violation = violation.add_note(hint)
            if [d.rule for d in earlier].count(violation.rule) >= _MAX_MISSING_CARDS_PER_PLAYER:
                severity = "unchecked"  # Even this player's pile sizes are now uncertain.
        turn = failure.turn or None
        diagnostic = Diagnostic(violation, line, turn, failure.seat, severity, cited_lines)
        self._diagnostics.append(replace(diagnostic, statement_number=number))
        return self._diagnostics[-1]

    def _report_search_limit(self, turn_index: int, is_budget_exceeded: bool) -> None:
        error: Exception = limits.build_limit_error("retries of a turn", limits.RETRIES_PER_TURN)
        if is_budget_exceeded:
            error = self._solver.budget.create_exceeded_error()
        violation = violations.SearchLimitReached(
            self._last_checked_line, str(error), is_budget_exceeded
        )
        self._report_unchecked(violation, self._log.lines[self._scripts[turn_index].first_index])

    def _report_unchecked(self, violation: Violation, line: int) -> None:
        self._diagnostics.append(Diagnostic(violation, line, severity="unchecked"))

    def _find_unpinned_ruling(self) -> str | None:
        for node in self._leaf.get_path():
            for ruling, reading in node.readings.items():
                if reading != self._allowed_readings[ruling][0]:
                    return ruling
        return None

    def _verify_witness(self, result: AuditResult, assignment: dict[str, str]) -> bool:
        """Audit the witness as a full log. If it passes, add it to `result` and return True."""
        witness = build_witness(self._log, self._context.game.rules, self._leaf, assignment)
        defaults = {ruling: readings[:1] for ruling, readings in self._allowed_readings.items()}
        for diagnostic in audit_full_log(witness, defaults).diagnostics:
            has_unchecked = any(other.severity == "unchecked" for other in result.diagnostics)
            if diagnostic.rule == "unknown-card" and not has_unchecked:
                result.diagnostics.append(diagnostic)
            elif diagnostic.severity == "violation" or diagnostic.rule == "not-checked":
                rejection = violations.WitnessRejected(diagnostic.violation)
                result.diagnostics.append(
                    Diagnostic(rejection, diagnostic.line, severity="unchecked")
                )
                return False
        result.witness = witness
        return True
