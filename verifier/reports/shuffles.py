"""The shuffle tests as terminal text."""

from collections.abc import Iterator

from verifier.formatting import pluralize
from verifier.reports.text import StyledLine, iter_skipped_lines
from verifier.shuffles.report import ShuffleReport, ShuffleTest


def iter_shuffle_lines(report: ShuffleReport) -> Iterator[StyledLine]:
    for player in report.players:
        yield _format_test(player.name, player, "watch")
    if report.uniformity:
        yield _format_test("Shuffles in full logs", report.uniformity, "not uniform")
    yield []
    for exclusion in report.exclusions:
        details = f" {exclusion.place} (not used): {exclusion.message}"
        yield [(exclusion.reason, "bold red"), (details, "")]
    yield from iter_skipped_lines(report.skipped)
    yield [(_format_totals(report), "bold")]
    yield [(f"Fair shuffles give a flag in at most {report.level:.0%} of such runs.", "")]
    if any(player.is_flagged for player in report.players):
        yield [("A flag is a reason to watch a player. It is not a verdict.", "")]


def _format_test(subject: str, test: ShuffleTest, flag_title: str) -> StyledLine:
    if test.is_flagged:
        details = f": {subject}: {test.format_evidence()}"
        return [(flag_title, "bold yellow"), (details, "")]
    prefix = "no flag: " if test.has_enough_evidence else "untested: "
    return [(f"{prefix}{subject}: {test.message}.", "")]


def _format_totals(report: ShuffleReport) -> str:
    text = f"{pluralize(report.game_count, 'game')} used"
    if report.partial_game_count:
        text += f", {report.partial_game_count} only until the lines leave a player's cards open"
    if report.excluded_counts:
        counts = (f"{count} {reason}" for reason, count in report.excluded_counts.items())
        text += f"; not used: {', '.join(counts)}"
    return f"{text}."
