"""The audit of one game, from its parsed log to its report."""

import gc
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from copy import replace
from functools import partial

from verifier.audit.cache import AuditCache
from verifier.audit.full.runner import audit_full_log
from verifier.audit.full_snapshots import iter_full_log_snapshots
from verifier.audit.gaps.auditor import audit_around_gaps
from verifier.audit.report import (
    INTERNAL_ERROR,
    Citation,
    Finding,
    GameReport,
    PossibleCause,
    compute_verdict,
)
from verifier.audit.result import AllowedReadings, AuditResult, Diagnostic
from verifier.audit.stated_results import apply_judge_placings, audit_record, find_record_kind
from verifier.audit.table.line_checks import check_responses, require_single_result
from verifier.audit.table.repair.options import RepairOptions
from verifier.audit.violations.notes import GameOverBudget, NamesFromCodePage
from verifier.catalog.pack_registry import PackRegistry
from verifier.catalog.rules import load_bundled_rules
from verifier.engine.modes.registry import is_cooperative_mode, list_components
from verifier.errors import InputError
from verifier.formatting import format_sentence
from verifier.model.events import ResultEvent
from verifier.model.game_log import GameLog, Unreadable
from verifier.model.undo import apply_undos
from verifier.solver.budget import BudgetExceeded
lazy from verifier.audit.table.reading_search import audit_table_log  # Loads Z3.
lazy from verifier.audit.table.repair.auditor import RepairingAuditor

_MAX_EXCERPT_LENGTH = 160


def audit_log(
    log: GameLog,
    allowed_readings: AllowedReadings,
    effort: int = 1,
    cache: AuditCache | None = None,
    repair_options: RepairOptions | None = None,
) -> AuditResult:
    """Audit `log` at its level of detail. Raise `InputError` if its header is invalid."""
    log = apply_undos(log)
    header = log.header
    for key, options in (("mode", ()), ("options", header.options)):
        try:
            list_components(header.mode, options)
        except InputError as error:
            raise InputError(str(error), log.setup_lines.get(key)) from None
    last_event = log.events[-1] if log.events else None
    if (
        isinstance(last_event, ResultEvent)
        and last_event.scores
        and is_cooperative_mode(header.mode)
    ):
        raise InputError("a team has no scores; its result is `win` or `loss`", log.lines[-1])
    if record_kind := find_record_kind(log):
        result = audit_record(log, record_kind)
    else:
        cache = cache or AuditCache()
        result = audit_around_gaps(
            log,
            lambda part: audit_complete_log(part, allowed_readings, effort, cache),
            lambda part: audit_complete_log(part, allowed_readings, effort, cache, repair_options),
        )
    apply_judge_placings(log, result)
    return result


def audit_complete_log(
    log: GameLog,
    allowed_readings: AllowedReadings,
    effort: int,
    cache: AuditCache,
    repair_options: RepairOptions | None = None,
) -> AuditResult:
    """Audit `log`, which has no `undo` and no gap. With `repair_options`, search for slips."""
    if log.header.detail == "full":
        result = audit_full_log(log, allowed_readings, cache.full_turns)
        used_readings = {ruling: (reading,) for ruling, reading in result.readings.items()}
        readings = {**allowed_readings, **used_readings}
        result.iter_snapshots = partial(iter_full_log_snapshots, log, readings)
        return result
    require_single_result(log)
    search_cache = cache.get_search_cache(log)
    if repair_options is None:
        result = audit_table_log(log, allowed_readings, effort, search_cache)
    else:
        auditor = RepairingAuditor(log, allowed_readings, effort, search_cache, repair_options)
        result, log = auditor.run_audit()
    if diagnostics := check_responses(log, result.diagnostics):
        return replace(result, diagnostics=result.diagnostics + diagnostics, witness=None)
    return result


def audit_game(
    log: GameLog | Unreadable,
    allowed_readings: AllowedReadings,
    ignored_rules: Collection[str] = (),
    effort: int = 1,
    cache: AuditCache | None = None,
    registry: PackRegistry | None = None,
) -> tuple[GameReport, AuditResult | None]:
    """Return the report on `log`, and its audit result unless it is unreadable.

    With the `registry` that parses it, the violations of a table log get suggestions.
    """
    if isinstance(log, Unreadable):
        report = create_unreadable_report(log)
        if log.prefix is not None:
            _add_prefix_findings(report, log.prefix, allowed_readings, ignored_rules, effort)
        return report, None
    repair_options = None if registry is None else RepairOptions(log, registry, ignored_rules)
    try:
        with pause_garbage_collector():
            result = audit_log(log, allowed_readings, effort, cache, repair_options)
    except BudgetExceeded as error:
        diagnostic = Diagnostic(GameOverBudget(str(error)), log.line, severity="unchecked")
        result = AuditResult([diagnostic])
    except Exception as error:
        return create_unreadable_report(Unreadable.from_exception(error, log)), None
    return _create_game_report(log, result, ignored_rules), result


def _create_game_report(
    log: GameLog, result: AuditResult, ignored_rules: Collection[str]
) -> GameReport:
    findings = [
        create_finding(diagnostic, log)
        for diagnostic in sorted(result.diagnostics, key=lambda diagnostic: diagnostic.position)
        if diagnostic.rule not in ignored_rules
    ]
    if note := _create_code_page_note(log):
        findings.append(note)
    scoring_rules = log.catalog.scoring_rules
    return GameReport(
        source=log.source,
        line=log.line,
        label=log.label,
        verdict=compute_verdict(findings),
        finished=result.is_finished,
        detail=log.header.detail,
        players=log.header.player_names,
        scores=result.scores,
        placings=result.placings,
        points=scoring_rules.compute_points(result.placings) if scoring_rules.has_points else [],
        team_result=result.team_result,
        turns=result.turn_count,
        actions=result.action_count,
        readings=result.readings,
        findings=findings,
        unknown_power=result.unknown_power,
    )


def _add_prefix_findings(
    report: GameReport,
    prefix: GameLog,
    allowed_readings: AllowedReadings,
    ignored_rules: Collection[str],
    effort: int,
) -> None:
    """Add to a truncated log's `report` the findings on its `prefix`, as an unfinished game."""
    unfinished_log = replace(prefix, header=replace(prefix.header, ended=None))
    prefix_report, _ = audit_game(unfinished_log, allowed_readings, ignored_rules, effort)
    report.findings += prefix_report.findings
    report.line = prefix.line
    report.label = prefix.label
    report.readings = prefix_report.readings


def _create_code_page_note(log: GameLog) -> Finding | None:
    """Return a note if a player's name depends on the detected code page of `log`."""
    names = tuple(name for name in log.header.player_names if not name.isascii())
    if not (log.code_page and names):
        return None
    note = NamesFromCodePage(log.code_page, names)
    return Finding(
        rule=note.rule,
        severity="note",
        line=log.line,
        message=note.message,
        required=note.required,
        summary=note.summary,
    )


@contextmanager
def pause_garbage_collector() -> Iterator[None]:
    """Disable the cycle collector, which would take a third of an audit's time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def create_finding(diagnostic: Diagnostic, log: GameLog) -> Finding:
    violation = diagnostic.violation
    rule = load_bundled_rules().get(diagnostic.rule)
    return Finding(
        rule=diagnostic.rule,
        severity=diagnostic.severity,
        line=diagnostic.line,
        turn=diagnostic.turn,
        player=None if diagnostic.seat is None else log.header.players[diagnostic.seat].name,
        cards=list(violation.cards),
        message=violation.message,
        required=violation.required,
        summary=violation.summary,
        causes=[
            PossibleCause(
                rule=cause.rule or diagnostic.rule,
                card=cause.card,
                summary=cause.summary or violation.summary,
            )
            for cause in violation.causes
        ],
        shortfall=violation.shortfall,
        reference="" if rule is None else rule.source,
        excerpt=_truncate_excerpt(log.get_source_line(diagnostic.line)),
        because=[
            Citation(line=line, excerpt=_truncate_excerpt(log.get_source_line(line)))
            for line in diagnostic.cited_lines
        ],
        suggestions=list(diagnostic.suggestions),
    )


def create_unreadable_report(log: Unreadable) -> GameReport:
    findings = [
        Finding(
            rule="not-checked" if log.is_bug else "unreadable",
            severity="unchecked" if log.is_bug else "error",
            line=problem.error.line,
            message=format_sentence(str(problem.error)),
            summary=INTERNAL_ERROR if log.is_bug else "could not be read",
            excerpt=_truncate_excerpt(problem.excerpt),
        )
        for problem in (log, *log.additional_errors)
    ]
    return GameReport(
        source=log.source, label=log.label, verdict=compute_verdict(findings), findings=findings
    )


def _truncate_excerpt(text: str) -> str:
    text = text.strip().strip("\ufeff")
    return text if len(text) <= _MAX_EXCERPT_LENGTH else text[: _MAX_EXCERPT_LENGTH - 3] + "..."
