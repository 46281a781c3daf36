"""Audits a log in full up to its first gap, and partly from there on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from msgspec import structs

from verifier.audit.gaps.completion import (
    CompleteLogAuditor,
    complete_log,
    insert_omissions,
    select_complete_part,
)
from verifier.audit.gaps.guesses import hide_guesses
from verifier.audit.gaps.partial_checker import PartialChecker
from verifier.audit.gaps.turn_inference import Gap, Omissions
from verifier.audit.gaps.violations import TurnsInferred
from verifier.audit.result import AuditResult, Diagnostic, refine_diagnostics
from verifier.audit.snapshots import Snapshot
from verifier.model import events as ev
from verifier.model.game_log import GameLog
from verifier.model.undo import is_action_start

_MAX_CITED_GAPS = 20


def audit_around_gaps(
    log: GameLog, audit_trial_log: CompleteLogAuditor, audit_complete_log: CompleteLogAuditor
) -> AuditResult:
    """Audit `log`, which may have gaps or lack `Turn` lines.

    `audit_trial_log` only decides where the gaps are, and its findings are not reported.
    """
    completed_log, omissions = complete_log(log, audit_trial_log)
    if omissions.gaps:
        result = _audit_with_gaps(completed_log, omissions.gaps, audit_complete_log)
    else:
        result = hide_guesses(completed_log, audit_complete_log(completed_log))
    if (slip := omissions.slip) and _has_turn_order_violation(result, slip.line):
        log_with_gap = insert_omissions(log, Omissions(gaps=[slip]))
        result = _audit_with_gaps(log_with_gap, [slip], audit_complete_log)
    if turn_seats := omissions.turn_seats:
        index = min(turn_seats)
        note = TurnsInferred(log.header.player_names[turn_seats[index]], len(turn_seats))
        diagnostic = Diagnostic(note, log.lines[index], severity="note")
        result = replace(result, diagnostics=[diagnostic, *result.diagnostics])
    return result


def _has_turn_order_violation(result: AuditResult, line: int) -> bool:
    return any(
        (diagnostic.line, diagnostic.rule, diagnostic.severity) == (line, "turn-order", "violation")
        for diagnostic in result.diagnostics
    )


def _audit_with_gaps(
    log: GameLog, gaps: list[Gap], audit_complete_log: CompleteLogAuditor
) -> AuditResult:
    complete_part = select_complete_part(log)
    start = len(complete_part.events)
    result = hide_guesses(complete_part, audit_complete_log(complete_part))
    checker = PartialChecker(log)
    all_diagnostics = [checker.check_event(index) for index in range(len(log.events))]
    reported_turns = {(d.rule, d.turn) for d in result.diagnostics if d.severity == "violation"}
    diagnostics_by_position = {
        diagnostic.position: diagnostic
        for diagnostic in reversed(all_diagnostics[start:])
        if diagnostic is not None and (diagnostic.rule, diagnostic.turn) not in reported_turns
    }
    diagnostics = list(reversed(diagnostics_by_position.values()))
    finding = structs.replace(
        gaps[0].finding,
        first_line=log.lines[start],
        gap_count=len(gaps),
        has_power_bound=checker.power_check.has_bound,
    )
    later_lines = tuple(gap.line for gap in gaps[1 : _MAX_CITED_GAPS + 1])
    diagnostics.append(Diagnostic(finding, gaps[0].line, None, None, "unchecked", later_lines))
    event_types = [type(event) for event in log.events]
    is_cooperative = checker.game.rules.is_cooperative
    return replace(
        result,
        diagnostics=result.diagnostics + refine_diagnostics(diagnostics, checker.game.rules),
        is_finished=checker.game.state.phase == "over" or log.header.ended is not None,
        scores=[] if is_cooperative else [None] * len(log.header.players),
        placings=[],
        team_result=None,
        turn_count=max(checker.game.state.turn_number, event_types.count(ev.TurnEvent)),
        action_count=result.action_count + sum(map(_is_counted_action, log.events[start:])),
        witness=None,
        iter_snapshots=partial(_iter_snapshots, log, start, result),
    )


def _is_counted_action(event: ev.Event) -> bool:
    is_hand_play = type(event) is ev.PlayEvent and event.by is None
    return is_hand_play or isinstance(event, ev.TurnEvent | ev.PurchaseEvent)


def _iter_snapshots(log: GameLog, start: int, result: AuditResult) -> Iterator[Snapshot]:
    """Yield the snapshots of `result`, then a table with no known card for each later action."""
    checker = PartialChecker(log)
    if start == 0:
        yield log.line, checker.snapshot_table(), None
    elif result.iter_snapshots is not None:
        yield from result.iter_snapshots()
    for index, event in enumerate(log.events):
        checker.check_event(index)
        if index >= start and is_action_start(event, log.catalog):
            yield log.lines[index], checker.snapshot_table(), None
