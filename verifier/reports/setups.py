"""Terminal output for the `setup` commands."""

from collections.abc import Iterator

from verifier.reports.text import STYLES, StyledLine, escape_control_characters, iter_finding_lines
from verifier.services.setups.deals import Deal
from verifier.services.setups.next_cards import Upcoming
from verifier.services.setups.validation import SetupReport


def iter_check_lines(report: SetupReport) -> Iterator[StyledLine]:
    for conflict in report.conflicts:
        has_several_parts = len(conflict.rules) + len(conflict.facts) > 1
        heading = ": these cannot hold together" if has_several_parts else ""
        yield [(f"impossible[{conflict.rule}]", STYLES["impossible"]), (heading, "bold")]
        if conflict.line is not None:
            yield [(" --> ", "blue"), (f"{report.source}:{conflict.line}", "")]
        for citation in conflict.rules:
            yield [("  rule: ", "blue"), (f"{citation.sentence} [{citation.rule}]", "")]
        for fact in conflict.facts:
            yield [("  fact: ", "blue"), (fact, "")]
        for index, change in enumerate(conflict.changes):
            yield [("   fix: " if index == 0 else "    or: ", "green"), (change, "")]
        yield []
    for finding in report.findings:
        yield from iter_finding_lines(finding, report.source)
    label = f" ({report.label})" if report.label else ""
    yield [(f"{report.source}{label}: ", "bold"), (report.verdict, STYLES[report.verdict])]


def format_checklist(deal: Deal, line_prefix: str = "") -> str:
    steps = [f"[ ] {step}" for step in deal.checklist]
    notes = [f"Placeholder: {message}" for message in deal.unchecked]
    return "".join(f"{line_prefix}{escape_control_characters(line)}\n" for line in (*steps, *notes))


def iter_upcoming_lines(upcoming: Upcoming) -> Iterator[StyledLine]:
    for stack in upcoming.stacks:
        if stack.forced:
            description = f"{stack.forced} (forced)"
        elif stack.cards:
            description = f"one of {len(stack.cards)}: {', '.join(stack.cards)}"
            if stack.may_be_empty:
                description += "; or it has run out"
        else:
            description = "it has run out"
        yield [(f"Next in {stack.title}: ", "bold"), (description, "")]
