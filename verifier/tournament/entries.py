"""One log's contribution to the standings, or the reason that it has none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from verifier.audit import stated_results
from verifier.audit.report import GameReport
from verifier.audit.result import AuditResult
from verifier.engine.scoring import compute_ranks
from verifier.formatting import format_series, pluralize
from verifier.model.game_log import GameLog, Unreadable
from verifier.model.undo import apply_undos
from verifier.services.auditor import Auditor
from verifier.shuffles.evidence import ExcludedLog, GameEvidence, extract_evidence
from verifier.tournament.flags import (
    FlagReason,
    JudgeFlag,
    build_finding_flag,
    build_game_flag,
    iter_finding_flags,
)
from verifier.tournament.identity import GameIdentity, build_identity
from verifier.tournament.names import fold_text
from verifier.tournament.transcripts import Transcript, build_transcript


class Outcome(NamedTuple):
    """A result that can be counted. `placings` and `scores` are by seat."""

    basis: Literal["ruling", "moves", "slip"]
    placings: Sequence[int]
    scores: Sequence[int]
    teams: Sequence[tuple[int, ...]]


@dataclass(slots=True)
class StandingsEntry:
    """The data that the standings keep of one log. An unreadable one has no `identity`."""

    game: GameReport
    flags: list[JudgeFlag]
    outcome: Outcome | None = None
    identity: GameIdentity | None = None
    transcript: Transcript | None = None


def build_entry(
    auditor: Auditor, log: GameLog | Unreadable
) -> tuple[StandingsEntry, GameEvidence | ExcludedLog]:
    """Audit `log`, and return its standings entry and its evidence for the shuffle tests."""
    game, result = auditor.run_audit(log)
    evidence = extract_evidence(log, game, result)
    if isinstance(log, Unreadable) or result is None:
        reason: FlagReason = "unreadable" if game.verdict == "unreadable" else "unchecked"
        return StandingsEntry(game, [build_finding_flag(game, reason, game.findings[0])]), evidence
    log = apply_undos(log)
    outcome, flags = _judge_log(log, game, result)
    if (name := _find_repeated_name(game.players)) is not None:
        message = f"'{name}' has two seats in this game."
        outcome, flags = None, [*flags, build_game_flag(game, "same-player", message)]
    transcript = build_transcript(log) if game.turns else None
    return StandingsEntry(game, flags, outcome, build_identity(log, game), transcript), evidence


def _find_repeated_name(names: Sequence[str]) -> str | None:
    folded_names = list(map(fold_text, names))
    return next((name for name in names if folded_names.count(fold_text(name)) > 1), None)


def _judge_log(
    log: GameLog, game: GameReport, result: AuditResult
) -> tuple[Outcome | None, list[JudgeFlag]]:
    """Return the outcome of `log`, if it has one that can count, and its flags."""
    teams = stated_results.list_teams(log)
    stated_scores = stated_results.find_claimed_scores(log) or [0] * len(game.players)
    if log.header.placings and game.placings:
        flag = build_game_flag(game, "ruling", _describe_ruling(game))
        return Outcome("ruling", game.placings, stated_scores, teams), [flag]
    if stated_results.find_record_kind(log):
        flag = build_finding_flag(game, "not-audited", game.findings[0])
        other_flags = [build_finding_flag(game, "unchecked", f) for f in game.findings[1:]]
        return Outcome("slip", game.placings, stated_scores, teams), [flag, *other_flags]
    flags = list(iter_finding_flags(game))
    if any(flag.reason == "illegal" for flag in flags):
        return None, flags
    if message := _explain_missing_result(log, game, teams):
        return None, [*flags, build_game_flag(game, "no-result", message)]
    computed_scores = game.scores or [None] * len(game.players)
    scores = [
        stated if computed is None else computed
        for computed, stated in zip(computed_scores, stated_scores, strict=True)
    ]
    claimants = [name for name, s in zip(game.players, computed_scores, strict=True) if s is None]
    if claimants and stated_results.find_claimed_scores(log):
        message = f"The score of {format_series(claimants)} could not be recomputed."
        flags.append(build_game_flag(game, "claimed-score", message))
    placings = game.placings or _rank_by_claimed_scores(log, result, scores)
    return Outcome("moves", placings, scores, teams), flags


def _describe_ruling(game: GameReport) -> str:
    message = "A judge decided the placings, which are not audited."
    if violation_count := sum(finding.severity == "violation" for finding in game.findings):
        message += f" The log has {pluralize(violation_count, 'violation')}."
    return message


def _rank_by_claimed_scores(log: GameLog, result: AuditResult, scores: list[int]) -> list[int]:
    """Return the placings. A tie is broken only if the audit followed the game to its end."""
    is_incomplete = any(diagnostic.rule == "not-checked" for diagnostic in result.diagnostics)
    if result.game is None or is_incomplete:
        return stated_results.rank_by_scores(log, scores)
    return compute_ranks(result.game, scores)


def _explain_missing_result(
    log: GameLog, game: GameReport, teams: Sequence[tuple[int, ...]]
) -> str | None:
    """Return the reason that `game` has no usable result, or None if it has one."""
    ended = log.header.ended
    claimed_scores = stated_results.find_claimed_scores(log)
    if not (game.finished or claimed_scores):
        return "The game is unfinished. If time was called, add `Ended: time`."
    conceded_seats = stated_results.find_conceded_seats(log)
    if len(conceded_seats) == len(game.players):
        return "Every player conceded."
    if ended in ("forfeit", "concession") and not conceded_seats:
        return f"The log does not say whose {ended} it was. Add a line such as `Ben: concede`."
    if not (conceded_seats or game.turns or (claimed_scores and not game.scores)):
        return "No turn was played."
    if game.team_result:
        return "A co-operative game has no placings."
    is_decided_by_concession = sorted(map(conceded_seats.isdisjoint, teams)) == [False, True]
    if game.placings or is_decided_by_concession:
        return None
    if not claimed_scores:
        return "Not every score can be computed. Add the `Result` line, or the `Placings`."
    for finding in game.findings:
        is_wrong_score = finding.rule == "score" and finding.severity == "violation"
        if is_wrong_score and game.scores[game.players.index(finding.player or "")] is None:
            return f"The claimed score of {finding.player} is wrong, and cannot be computed."
    return None
