"""The judge's list: its entries, their order, and those that one game's findings produce."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from pydantic import Field

from verifier.audit.report import Finding, GameReport, ReportModel, Suggestion
from verifier.formatting import format_series, pluralize

FlagReason = Literal[
    "illegal",
    "wrong-score",
    "shortfall",
    "conflict",
    "two-tables",
    "same-player",
    "unreadable",
    "no-result",
    "shuffles",
    "duplicate",
    "similar-names",
    "claimed-score",
    "unchecked",
    "ruling",
    "replaced",
    "not-audited",
]
"""In the order of the judge's list."""

_LARGE_SHORTFALL = 5


class DifferingLine(ReportModel):
    """A move that only one of two logs of a game has."""

    place: str = Field(description="A file and line.")
    text: str = Field(description="The move, in the notation.")


class JudgeFlag(ReportModel):
    """An issue for the judge to review."""

    reason: FlagReason
    place: str = Field(description="A file and line; empty for a flag on a player.")
    message: str
    counted: bool = Field(default=True, description="Whether the game counts despite the flag.")
    suggestions: list[Suggestion] = Field(default=[], description="Those of a violation.")
    shortfall: int | None = Field(default=None, description="The Power that is unaccounted for.")
    differences: list[DifferingLine] = Field(default=[], description="From another log.")


def sort_flags(flags: Iterable[JudgeFlag]) -> list[JudgeFlag]:
    """Return `flags` by reason, the largest shortfall first, and otherwise in their order."""
    reasons = get_args(FlagReason)
    return sorted(flags, key=lambda flag: (reasons.index(flag.reason), -(flag.shortfall or 0)))


def format_location(game: GameReport, line: int | None = None) -> str:
    return f"{game.source}:{line or game.line or 1}"


def build_game_flag(game: GameReport, reason: FlagReason, message: str) -> JudgeFlag:
    return JudgeFlag(reason=reason, place=format_location(game), message=message)


def build_finding_flag(game: GameReport, reason: FlagReason, finding: Finding) -> JudgeFlag:
    return JudgeFlag(
        reason=reason,
        place=format_location(game, finding.line),
        message=finding.message,
        suggestions=finding.suggestions,
    )


def iter_finding_flags(game: GameReport) -> Iterator[JudgeFlag]:
    """Yield the flags for the findings of `game`. A wrong score may follow from another fault."""
    violations = [finding for finding in game.findings if finding.severity == "violation"]
    if other_violations := [finding for finding in violations if finding.rule != "score"]:
        yield from (build_finding_flag(game, "illegal", finding) for finding in other_violations)
    else:
        yield from (build_finding_flag(game, "wrong-score", finding) for finding in violations)
    yield from _iter_shortfall_flags(game)
    unchecked = [finding for finding in game.findings if finding.severity == "unchecked"]
    unchecked += [f for f in game.findings if f.rule == "not-checked" and f.severity == "note"]
    if unchecked and not other_violations:
        finding = max(unchecked, key=_get_small_shortfall)
        flag = build_finding_flag(game, "unchecked", finding)
        if len(unchecked) > 1:
            flag.message += f" The log has {len(unchecked)} unchecked findings."
        yield flag


def _get_small_shortfall(finding: Finding) -> int:
    shortfall = finding.shortfall or 0
    return shortfall if shortfall < _LARGE_SHORTFALL else 0


def _iter_shortfall_flags(game: GameReport) -> Iterator[JudgeFlag]:
    """Yield a flag for each player with a large shortfall, at the largest."""
    findings_by_player = defaultdict[str | None, list[Finding]](list)
    for finding in game.findings:
        if (finding.shortfall or 0) >= _LARGE_SHORTFALL:
            findings_by_player[finding.player].append(finding)
    for player, findings in findings_by_player.items():
        finding = max(findings, key=lambda finding: finding.shortfall or 0)
        flag = build_finding_flag(game, "shortfall", finding)
        flag.shortfall = finding.shortfall
        flag.message = (
            f"{player} spent {finding.shortfall} Power more than the known cards gave, on turn "
            f"{finding.turn}. Check the text of {format_series(finding.cards[1:]) or 'the cards'}."
        )
        if other_turn_count := len({finding.turn for finding in findings}) - 1:
            flag.message += f" The log has {pluralize(other_turn_count, 'more such turn')}."
        yield flag
