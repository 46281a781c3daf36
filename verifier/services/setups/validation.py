"""The use case that checks a setup, and reports its conflicts and their fixes."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from verifier.audit.report import Finding, ReportModel
from verifier.audit.runner import create_finding, create_unreadable_report
from verifier.audit.setup_check import (
    create_budget_diagnostic,
    get_setup_line,
    iter_advisory_diagnostics,
)
from verifier.audit.unverified_values import format_unverified_note
from verifier.catalog.pack_registry import PackRegistry
from verifier.catalog.rules import load_bundled_rules
from verifier.engine.opening import iter_header_violations
from verifier.engine.violations import Violation
from verifier.model.game_log import GameLog, Unreadable
from verifier.services.auditor import Auditor
from verifier.setups.conflicts import SetupConflict, find_conflicts
from verifier.setups.log_observations import SetupObservations
from verifier.setups.repair import suggest_fixes
from verifier.setups.setting_repair import suggest_setting_changes
from verifier.solver.budget import BudgetExceeded

SetupVerdict = Literal["possible", "impossible", "undetermined", "unreadable"]
"""The exit code of each verdict, in order of precedence."""


class Clause(ReportModel):
    rule: str
    sentence: str


class Explanation(ReportModel):
    """A minimal set of rules and facts that cannot all be true."""

    rule: str = Field(description="The id of the most specific violated rule.")
    line: int | None
    rules: list[Clause]
    facts: list[str]
    changes: list[str] = Field(description="Minimal changes, each of which fixes the conflict.")


class SetupReport(ReportModel):
    source: str
    label: str = ""
    verdict: SetupVerdict
    conflicts: list[Explanation] = Field(default=[])
    findings: list[Finding] = Field(default=[], description="Notes, and what was not checked.")


def check_setup(auditor: Auditor, log: GameLog | Unreadable) -> SetupReport:
    """Report whether the setup of `log` is possible, with a fix for each conflict."""
    if isinstance(log, Unreadable):
        return _build_report(log, [], create_unreadable_report(log).findings)
    explanations: list[Explanation] = []
    try:
        evidence = SetupObservations(log)
        explanations += _iter_explanations(evidence, auditor.registry)
        if not explanations and evidence.log.events:
            explanations += _iter_replay_explanations(evidence, auditor)
        diagnostics = iter_advisory_diagnostics(evidence.rules, log, evidence.observations)
        findings = [create_finding(diagnostic, log) for diagnostic in diagnostics]
    except BudgetExceeded as error:
        findings = [create_finding(create_budget_diagnostic(log, error), log)]
    except Exception as error:
        findings = create_unreadable_report(Unreadable.from_exception(error, log)).findings
    if not log.text:
        findings = [finding.model_copy(update={"line": None}) for finding in findings]
    return _build_report(log, explanations, findings)


def _build_report(
    log: GameLog | Unreadable, explanations: list[Explanation], findings: list[Finding]
) -> SetupReport:
    return SetupReport(
        source=log.source,
        label=log.label,
        verdict=_compute_verdict(explanations, findings),
        conflicts=explanations,
        findings=findings,
    )


def _compute_verdict(explanations: list[Explanation], findings: list[Finding]) -> SetupVerdict:
    severities = {finding.severity for finding in findings}
    if "error" in severities:
        return "unreadable"
    if explanations:
        return "impossible"
    return "undetermined" if "unchecked" in severities else "possible"


def _iter_explanations(
    evidence: SetupObservations, registry: PackRegistry
) -> Iterator[Explanation]:
    for violation in iter_header_violations(evidence.rules):
        yield Explanation(
            rule=violation.rule,
            line=_get_header_line(evidence.log, violation),
            rules=[Clause(rule=violation.rule, sentence=violation.message)],
            facts=[],
            changes=suggest_setting_changes(evidence.rules, registry, violation),
        )
    for problem in evidence.problems:
        for conflict in find_conflicts(problem, evidence.observations):
            yield _explain_conflict(conflict, evidence.log, registry)


def _explain_conflict(conflict: SetupConflict, log: GameLog, registry: PackRegistry) -> Explanation:
    violation, observation = conflict.violation, conflict.observation
    rule = conflict.problem.rules.refine_rule_id(violation)
    note = format_unverified_note(log.catalog, rule, violation.cards)
    return Explanation(
        rule=rule,
        line=observation.line if observation else _get_header_line(log, violation),
        rules=[
            Clause(rule=constraint.rule, sentence=conflict.format_constraint(constraint))
            for constraint in conflict.constraints
        ],
        facts=[*conflict.fact_sentences, *filter(None, [note])],
        changes=suggest_fixes(conflict, registry),
    )


def _iter_replay_explanations(
    evidence: SetupObservations, auditor: Auditor
) -> Iterator[Explanation]:
    """Yield stack violations that only a replay detects, such as an unexpected next card."""
    stack_rule_ids = {spec.rule for spec in evidence.rules.stack_specs.values()}
    report, _ = auditor.run_audit(evidence.log, repairs_slips=False)
    for finding in report.findings:
        if finding.severity == "violation" and finding.rule in stack_rule_ids:
            statement = load_bundled_rules()[finding.rule].statement
            yield Explanation(
                rule=finding.rule,
                line=finding.line,
                rules=[Clause(rule=finding.rule, sentence=statement)],
                facts=[f"{finding.message} {finding.required}".strip()],
                changes=[],
            )


def _get_header_line(log: GameLog, violation: Violation) -> int | None:
    """Return the line of `violation`, or None if `log` was not read from text."""
    return get_setup_line(log, violation) if log.text else None
