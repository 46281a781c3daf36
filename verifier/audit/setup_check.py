"""Reports a log's setup conflicts, notes and unchecked rules as diagnostics."""

from collections.abc import Iterator, Sequence

from verifier.audit.report import Severity
from verifier.audit.result import Diagnostic
from verifier.engine.opening import iter_header_violations
from verifier.engine.rules import Rules
from verifier.engine.violations import Violation
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_owner
from verifier.setups.conflicts import SetupConflict, find_conflicts
from verifier.setups.observations import StackObservation
from verifier.setups.problem import build_deal_problems
from verifier.setups.violations import ImpossibleStackCard, UncheckedSetup
from verifier.solver.budget import BudgetExceeded


class SetupCheckCache:
    """Keeps the last result of `check_setup`, which few lines of a log change."""

    def __init__(self) -> None:
        self._inputs: tuple[object, ...] = ()
        self._diagnostics: list[Diagnostic] = []

    def check_setup(
        self, rules: Rules, log: GameLog, observations: Sequence[StackObservation]
    ) -> list[Diagnostic]:
        inputs = log.catalog, log.header, log.line, log.setup_lines, observations
        if inputs != self._inputs:
            self._diagnostics = check_setup(rules, log, observations)
            self._inputs = inputs
        return self._diagnostics.copy()


def check_setup(
    rules: Rules, log: GameLog, observations: Sequence[StackObservation] = ()
) -> list[Diagnostic]:
    """Return the setup's diagnostics. `observations` lists each stack's cards from the top."""
    diagnostics = [
        _create_diagnostic(log, violation) for violation in iter_header_violations(rules)
    ]
    for problem in build_deal_problems(rules):
        try:
            diagnostics += _create_conflict_diagnostics(log, find_conflicts(problem, observations))
        except BudgetExceeded as error:
            diagnostics.append(create_budget_diagnostic(log, error))
    diagnostics += iter_advisory_diagnostics(rules, log, observations)
    return diagnostics


def _create_conflict_diagnostics(log: GameLog, conflicts: list[SetupConflict]) -> list[Diagnostic]:
    """Return one diagnostic per header conflict, or a single one for an impossible observation."""
    if conflicts and (observation := conflicts[0].observation):
        violation = ImpossibleStackCard(observation.card, conflicts[0].violation)
        return [Diagnostic(violation, observation.line)]
    return [_create_diagnostic(log, conflict.violation) for conflict in conflicts]


def create_budget_diagnostic(log: GameLog, error: BudgetExceeded) -> Diagnostic:
    return _create_diagnostic(log, UncheckedSetup(str(error)), "unchecked")


def iter_advisory_diagnostics(
    rules: Rules, log: GameLog, observations: Sequence[StackObservation]
) -> Iterator[Diagnostic]:
    """Yield the notes on the header and on `observations`, and the rules that were not checked."""
    setup = log.header.setup
    for note in rules.iter_setup_notes(setup):
        yield _create_diagnostic(log, note, "note")
    for stack, card, line, _ in observations:
        if stack in rules.blocking_stacks and card not in setup.get(stack, ()):
            for note in rules.iter_setup_notes({stack: [card]}):
                if card in note.cards:
                    yield Diagnostic(note, line, severity="note")
    if not log.header.position:
        for violation in rules.iter_unchecked_setup_rules():
            yield _create_diagnostic(log, violation, "unchecked")


def _create_diagnostic(
    log: GameLog, violation: Violation, severity: Severity = "violation"
) -> Diagnostic:
    seat = get_zone_owner(violation.zone)
    return Diagnostic(violation, get_setup_line(log, violation), None, seat, severity)


def get_setup_line(log: GameLog, violation: Violation) -> int:
    """Return the header line of `violation`; for an omitted player pile, the players' line."""
    if violation.zone in log.setup_lines:
        return log.setup_lines[violation.zone]
    if get_zone_owner(violation.zone) is None:
        return log.line
    return log.setup_lines.get("players", log.line)
