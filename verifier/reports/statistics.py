"""Findings grouped by rule and card, so that an implementer sees each bug once."""

from collections.abc import Iterable
from dataclasses import dataclass

from verifier.audit.baseline import FindingKind, get_finding_kind
from verifier.audit.report import GameReport, Severity

_SEVERITY_ORDER = ("error", "violation", "unchecked", "note")


@dataclass
class Statistic:
    """The counts for one kind of finding. `example` is the file and line of the first."""

    severity: Severity
    rule: str
    card: str
    summary: str
    example: str
    count: int = 0
    games: int = 0


def statistics(games: Iterable[GameReport]) -> list[Statistic]:
    """Return a `Statistic` per kind of finding in `games`, by severity and then by count."""
    statistics_by_kind: dict[FindingKind, Statistic] = {}
    for game in games:
        kinds = [get_finding_kind(finding) for finding in game.findings]
        for kind, finding in zip(kinds, game.findings, strict=True):
            if kind not in statistics_by_kind:
                statistics_by_kind[kind] = Statistic(*kind, f"{game.source}:{finding.line or 1}")
            statistics_by_kind[kind].count += 1
        for kind in set(kinds):
            statistics_by_kind[kind].games += 1
    return sorted(
        statistics_by_kind.values(),
        key=lambda statistic: (_SEVERITY_ORDER.index(statistic.severity), -statistic.count),
    )
