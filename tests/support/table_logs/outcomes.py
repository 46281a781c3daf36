"""Classifies the report on a log that is known to be legal."""

from verifier.audit.table.violations import RestNotChecked, SearchLimitReached

OUTCOMES = ("accused", "given-up", "unreadable", "legal")
_GIVEN_UP_SUMMARIES = (SearchLimitReached.summary, RestNotChecked.summary)


def classify_report(report):
    """Return one of `OUTCOMES`. A game with only unknown text unchecked counts as "legal"."""
    if report.verdict == "unreadable":
        return "unreadable"
    if report.verdict == "illegal":
        return "accused"
    has_given_up = any(finding.summary in _GIVEN_UP_SUMMARIES for finding in report.findings)
    return "given-up" if has_given_up else "legal"
