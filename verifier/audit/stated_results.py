"""Results that a log states and no replay produces: a slip, a bye and a judge's placings."""

from collections.abc import Sequence
from typing import Literal

from verifier.audit.result import AuditResult, Diagnostic
from verifier.audit.violations.notes import JudgePlacings, NoMovesToAudit
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.modes.registry import build_rules
from verifier.engine.rules import Rules
from verifier.engine.scoring import rank_teams
from verifier.errors import InputError
from verifier.model.events import ConcedeEvent, ResultEvent
from verifier.model.game_log import GameLog

RecordKind = Literal["slip", "bye", "ruling"]


def find_record_kind(log: GameLog) -> RecordKind | None:
    """Return the kind of `log` if it records a result without moves, and otherwise None."""
    header = log.header
    if header.position or not all(isinstance(e, ResultEvent | ConcedeEvent) for e in log.events):
        return None
    rules = _build_log_rules(log)
    if rules.is_cooperative:
        return None
    if len(header.players) == 1 and not (log.events or header.setup):
        return "bye"
    if len(header.players) not in rules.player_counts:
        return None
    if header.placings:
        return "ruling"
    return "slip" if find_claimed_scores(log) else None


def audit_record(log: GameLog, kind: RecordKind) -> AuditResult:
    """Return the result that `log`, a record of `kind`, states. It is reported as unchecked."""
    scores = find_claimed_scores(log)
    diagnostic = Diagnostic(NoMovesToAudit(kind), log.line, severity="unchecked")
    result = AuditResult([diagnostic], is_finished=True, scores=list(scores))
    if kind == "bye":
        result.placings = [1]
    elif kind == "slip":
        result.placings = rank_by_scores(log, scores)
    return result


def apply_judge_placings(log: GameLog, result: AuditResult) -> None:
    """Replace the placings of `result` with those in the header of `log`, if it has any.

    Raise `InputError` if the game is co-operative, or if teammates have different placings.
    """
    placings = log.header.placings
    if not placings:
        return
    line = log.setup_lines.get("placings", log.line)
    if _build_log_rules(log).is_cooperative:
        raise InputError("a co-operative game has no placings; its result is `win` or `loss`", line)
    teams = list_teams(log)
    if any(placings[seat] != placings[team[0]] for team in teams for seat in team):
        raise InputError("teammates must share a placing, as in 'Ana = Cy, Ben = Dee'", line)
    result.placings = rank_teams({team: (-placings[team[0]],) for team in teams})
    result.diagnostics.append(Diagnostic(JudgePlacings(), line, severity="note"))


def find_claimed_scores(log: GameLog) -> tuple[int, ...]:
    """Return the scores of the only result in `log`, or none. A forfeit's scores are ignored."""
    results = [event for event in log.events if type(event) is ResultEvent]
    return results[0].scores if len(results) == 1 and log.header.ended != "forfeit" else ()


def find_conceded_seats(log: GameLog) -> set[int]:
    return {event.player for event in log.events if type(event) is ConcedeEvent}


def list_teams(log: GameLog) -> list[tuple[int, ...]]:
    return [team for team in _build_log_rules(log).list_teams() if team]


def rank_by_scores(log: GameLog, scores: Sequence[int]) -> list[int]:
    """Return each seat's placing from `scores` and the concessions in `log`, with no tie-break."""
    conceded_seats = find_conceded_seats(log)
    return rank_teams(
        {
            team: (conceded_seats.isdisjoint(team), sum(scores[seat] for seat in team))
            for team in list_teams(log)
        }
    )


def _build_log_rules(log: GameLog) -> Rules:
    return build_rules(log.header, compile_catalog(log.catalog))
