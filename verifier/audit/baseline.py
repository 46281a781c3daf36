"""Kinds of finding. Findings of one kind most likely come from one bug."""

import re
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from verifier.audit.messages import WRONG_END_SUMMARY, WRONG_PLAYER_SUMMARY
from verifier.audit.report import INTERNAL_ERROR, Finding, Report, Severity
from verifier.errors import InputError
from verifier.json_keys import check_unique_keys
from verifier.text_encoding import read_text_file

_CARD_INDEPENDENT_RULES = {
    "afford",
    "card-not-there",
    "end-of-turn",
    "not-for-sale",
    "one-nemesis",
    "play",
}
"""Rules whose findings are grouped regardless of the card, unless they list their causes."""
_REPEATED_ROUTE_PATTERN = re.compile(r"moved (.{1,100}), not \1")


class FindingKind(NamedTuple):
    """The key by which findings are grouped and matched against a baseline."""

    severity: Severity
    rule: str
    card: str
    summary: str


def get_finding_kind(finding: Finding) -> FindingKind:
    """Return the kind of the likeliest cause of `finding`."""
    return list_possible_kinds(finding)[0]


def list_possible_kinds(finding: Finding) -> list[FindingKind]:
    """Return each kind of bug that would explain `finding`, likeliest first."""
    card = "" if finding.rule in _CARD_INDEPENDENT_RULES else next(iter(finding.cards), "")
    keys = [(cause.rule, cause.card, cause.summary) for cause in finding.causes]
    keys.append((finding.rule, card, finding.summary))
    return [FindingKind(finding.severity, *key) for key in keys]


def load_baseline_kinds(path: str | Path) -> frozenset[FindingKind]:
    """Return the kinds in the JSON report at `path`, except unreadable logs and crashes.

    Raises `InputError` if the file is not a report.
    """
    text = read_text_file(path)
    try:
        check_unique_keys(text)
        report = Report.model_validate_json(text)
    except InputError as error:
        raise error.add_location(str(path)) from None
    except ValidationError as error:
        first_error = error.errors()[0]
        location = ".".join(map(str, first_error["loc"]))
        reason = f"{location}: {first_error['msg']}" if location else first_error["msg"]
        raise InputError(f"{path} is not a report from `audit --format json` ({reason})") from None
    return frozenset(
        kind
        for game in report.games
        for finding in game.findings
        if finding.severity != "error" and finding.summary != INTERNAL_ERROR
        for kind in _upgrade_kind(get_finding_kind(finding))
    )


def _upgrade_kind(kind: FindingKind) -> list[FindingKind]:
    """Return `kind`, or the kinds into which it was split after version 0.5.0."""
    match = _REPEATED_ROUTE_PATTERN.fullmatch(kind.summary)
    if match is None:
        return [kind]
    summaries = (
        template.format(match[1]) for template in (WRONG_PLAYER_SUMMARY, WRONG_END_SUMMARY)
    )
    return [kind._replace(summary=summary) for summary in summaries]
