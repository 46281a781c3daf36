"""Rank the players of a tournament."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from pydantic import Field

from verifier.audit.report import GameReport, ReportModel, RulesInForce
from verifier.catalog.house_rules import ScoringRules
from verifier.logs.discovery import find_log_files
from verifier.services.auditor import Auditor
from verifier.shuffles.analysis import ShuffleAnalysis
from verifier.shuffles.evidence import ExcludedLog, GameEvidence
from verifier.shuffles.report import ShuffleReport
from verifier.tournament.entries import StandingsEntry, build_entry
from verifier.tournament.flags import JudgeFlag, sort_flags
from verifier.tournament.names import iter_similar_name_flags
from verifier.tournament.reconciliation import reconcile_entries
from verifier.version import VERSION


class StandingsRow(ReportModel):
    """One player's rank and totals."""

    rank: int = Field(default=1, description="Tied players have the same rank.")
    player: str
    points: int = 0
    games: int = 0
    wins: int = 0
    opponents: int = Field(default=0, description="The points of their opponents, game by game.")
    vp: int = 0


class Standings(ReportModel):
    """A tournament's ranking, its flags for the judge, and each game's report."""

    version: str = VERSION
    rules: RulesInForce
    rows: list[StandingsRow]
    flags: list[JudgeFlag]
    games: list[GameReport]
    skipped: list[str]

    @property
    def exit_code(self) -> int:
        reasons = {flag.reason for flag in self.flags}
        if "unreadable" in reasons or not self.games:
            return 2
        if "illegal" in reasons or "wrong-score" in reasons:
            return 1
        return 3 if reasons else 0


def standings(
    *paths: str | Path,
    auditor: Auditor | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
) -> Standings:
    """Audit the games in the files and directories `paths`, and rank their players."""
    auditor = auditor or Auditor()
    files, skipped = find_log_files(paths)
    return build_standings(auditor.map_games(build_entry, files, jobs, cluster), auditor, skipped)


def build_standings(
    audited_logs: Iterable[tuple[StandingsEntry, GameEvidence | ExcludedLog]],
    auditor: Auditor,
    skipped: list[str],
) -> Standings:
    """Return the standings of `audited_logs`, each of which is a result of `build_entry`."""
    entries = []
    shuffle_analysis = ShuffleAnalysis()
    for entry, evidence in audited_logs:
        entries.append(entry)
        shuffle_analysis.add_game(evidence)
    reconcile_entries(entries)
    for entry in entries:
        for flag in entry.flags:
            flag.counted = entry.outcome is not None
    games = [entry.game for entry in entries]
    flags = [
        *(flag for entry in entries for flag in entry.flags),
        *iter_similar_name_flags(games),
        *_iter_shuffle_flags(shuffle_analysis.build_report()),
    ]
    scoring_rules = auditor.registry.scoring_rules
    return Standings(
        rules=auditor.rules_in_force,
        rows=_rank_rows(_build_rows(entries, scoring_rules), scoring_rules),
        flags=sort_flags(flags),
        games=games,
        skipped=skipped,
    )


def _iter_shuffle_flags(report: ShuffleReport) -> Iterator[JudgeFlag]:
    messages = [
        f"A reason to watch {player.name}, not a verdict: {player.format_evidence()}"
        for player in report.players
        if player.is_flagged
    ]
    if report.uniformity and report.uniformity.is_flagged:
        messages.append(
            f"The full logs' shuffles look biased: {report.uniformity.format_evidence()}"
        )
    return (JudgeFlag(reason="shuffles", place="", message=message) for message in messages)


def _build_rows(entries: Sequence[StandingsEntry], rules: ScoringRules) -> list[StandingsRow]:
    """Return a row for each player of `entries`, with the totals of the games that count."""
    rows = {name: StandingsRow(player=name) for entry in entries for name in entry.game.players}
    opponents = defaultdict[str, list[str]](list)
    for entry in entries:
        if entry.outcome is None:
            continue
        names = entry.game.players
        _, placings, scores, teams = entry.outcome
        points = rules.compute_points(placings)
        for team in teams:
            for seat in team:
                row = rows[names[seat]]
                row.games += 1
                row.wins += placings[seat] == 1 and not rules.is_draw(placings)
                row.points += points[seat]
                row.vp += scores[seat]
                opponents[row.player] += [n for other, n in enumerate(names) if other not in team]
    for row in rows.values():
        row.opponents = sum(rows[name].points for name in opponents[row.player])
    return list(rows.values())


def _rank_rows(rows: list[StandingsRow], rules: ScoringRules) -> list[StandingsRow]:
    keys = "points", *rules.ranking
    sort_keys = {row.player: [-getattr(row, key) for key in keys] for row in rows}
    rows = sorted(rows, key=lambda row: (sort_keys[row.player], row.player))
    for rank, (previous_row, row) in enumerate(pairwise(rows), 2):
        is_tied = sort_keys[previous_row.player] == sort_keys[row.player]
        row.rank = previous_row.rank if is_tied else rank
    return rows
