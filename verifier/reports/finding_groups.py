"""Orders a game's findings for a reader, so that routine ones do not hide the others."""

from collections.abc import Sequence
from typing import NamedTuple

from verifier.audit.report import Finding

_MAX_DETAILED_SHORTFALLS = 3


class FindingGroups(NamedTuple):
    detailed: list[Finding]
    """The findings to show in full: any violations, the largest shortfalls, and then the rest."""
    smaller_shortfalls: list[Finding]
    notices: list[Finding]
    """The routine findings about cards with unknown data, if there are several."""


def group_findings(findings: Sequence[Finding]) -> FindingGroups:
    """Group `findings`, which are in line order. Without a shortfall, that order is kept."""
    notices = [finding for finding in findings if finding.rule == "unknown-card"]
    has_notice_list = len(notices) > 1
    others = [
        finding
        for finding in findings
        if finding.shortfall is None and not (has_notice_list and finding.rule == "unknown-card")
    ]
    shortfalls = [finding for finding in findings if finding.shortfall is not None]
    shortfalls.sort(key=lambda finding: -(finding.shortfall or 0))
    if shortfalls:
        violations = [finding for finding in others if finding.severity == "violation"]
        rest = [finding for finding in others if finding.severity != "violation"]
        others = [*violations, *shortfalls[:_MAX_DETAILED_SHORTFALLS], *rest]
    smaller_shortfalls = shortfalls[_MAX_DETAILED_SHORTFALLS:]
    return FindingGroups(others, smaller_shortfalls, notices if has_notice_list else [])
