"""Terminal output for rulings and their results."""

from collections.abc import Iterator

from verifier.catalog.rules import Ruling
from verifier.reports.text import STYLES, StyledLine, format_count, format_rules_line
from verifier.rulings.diff import OutcomeChange, RulesetComparison
from verifier.rulings.runner import RulingsReport, build_case_log


def iter_check_lines(report: RulingsReport) -> Iterator[StyledLine]:
    for case in report.failed_cases:
        yield [("failed ", STYLES["illegal"]), (f"{case.ruling}: {case.case}", "bold")]
        for failure in case.failures:
            yield [(f"  {failure}", "")]
    cases = format_count(len(report.cases), "case")
    rulings = format_count(len({case.ruling for case in report.cases}), "ruling")
    if report.failed_cases:
        status = f"{len(report.failed_cases)} failed", STYLES["illegal"]
    else:
        status = "all passed", STYLES["legal"]
    yield [(f"{cases} of {rulings}: ", "bold"), status]
    yield format_rules_line(report.rules)


def format_ruling_summary(ruling: Ruling) -> StyledLine:
    return [(f"{ruling.id} ({ruling.standing}): ", "bold"), (ruling.question, "")]


def iter_ruling_lines(ruling: Ruling) -> Iterator[StyledLine]:
    yield [(ruling.id, "bold"), (f"  {ruling.standing} ruling", "")]
    for text in (ruling.question, ruling.answer):
        if text:
            yield [(text, "")]
    for name, text in ruling.readings.items():
        yield [(f"  {name}: ", "cyan"), (text, "")]
    if ruling.source:
        yield [(f"Source: {ruling.source}", "dim")]
    for case in ruling.cases:
        expected = case.model_dump(exclude_defaults=True, exclude={"name", "position", "lines"})
        expectations = ", ".join(f"{key} {value}" for key, value in expected.items())
        yield []
        yield [(f"# {case.name}: ", "cyan"), (expectations or "legal", "")]
        for line in build_case_log(ruling, case).splitlines():
            yield [(line, "")]


def iter_comparison_lines(comparison: RulesetComparison) -> Iterator[StyledLine]:
    for setting in comparison.settings:
        yield [("changed ", "cyan"), (setting, "")]
    for game in comparison.unreadable:
        yield [("unreadable ", STYLES["error"]), (game, "")]
    for change in (*comparison.games, *comparison.rulings):
        yield from _iter_change_lines(change)
    games = f"{len(comparison.games)} of {format_count(comparison.games_compared, 'game')}"
    cases = format_count(len(comparison.rulings), "ruling case")
    yield []
    yield [(f"Changed: {games}, and {cases}.", "bold")]
    yield format_rules_line(comparison.old)
    yield format_rules_line(comparison.new)


def _iter_change_lines(change: OutcomeChange) -> Iterator[StyledLine]:
    yield []
    yield [(change.subject, "bold")]
    for difference in change.differences:
        yield [(f"  {difference}", "")]
    for cause in change.causes:
        yield [("  because of ", "cyan"), (cause, "")]
