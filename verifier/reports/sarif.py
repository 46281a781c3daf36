"""SARIF 2.1.0, for code-scanning viewers."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from verifier.audit.report import Finding, GameReport, LineEdit, Report, Suggestion
from verifier.catalog.rules import load_bundled_rules, load_bundled_rulings
from verifier.reports.json import encode_json
from verifier.reports.text import SKIP_REASON

_LEVELS_BY_SEVERITY = {
    "violation": "error",
    "error": "error",
    "unchecked": "warning",
    "note": "note",
}


def render_audit(games: Iterable[GameReport], build_report: Callable[[], Report]) -> Iterator[str]:
    """Yield one SARIF run. Its rules follow its results, which determine them."""
    report = build_report()
    rule_ids: set[str] = set()

    def generate_results() -> Iterator[dict[str, Any]]:
        for game in games:
            for finding in game.findings:
                rule_ids.add(finding.rule)
                yield _build_result(finding, game)

    notifications = [_build_skip_notification(path) for path in report.skipped]
    driver = {
        "name": "dcverify",
        "version": report.version,
        "rules": lambda: map(_build_rule_descriptor, sorted(rule_ids)),
    }
    run = {
        "results": generate_results(),
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "properties": {"ruleset": report.rules.ruleset, "digest": report.rules.digest},
    }
    return encode_json({"version": "2.1.0", "runs": [run]})


def _build_skip_notification(path: str) -> dict[str, Any]:
    message = _build_message(f"{path}: {SKIP_REASON}")
    return {"level": "note", "message": message, "locations": [_build_location(path, None)]}


def _build_message(text: str) -> dict[str, str]:
    """Return a message with `text`, escaping what a viewer parses as a link or a placeholder."""
    for special in "\\[]":
        text = text.replace(special, f"\\{special}")
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _build_rule_descriptor(rule_id: str) -> dict[str, Any]:
    rule = load_bundled_rules().get(rule_id)
    text = rule.statement if rule else load_bundled_rulings()[rule_id].question
    return {"id": rule_id, "shortDescription": {"text": text}}


def _build_result(finding: Finding, game: GameReport) -> dict[str, Any]:
    fixes = [_build_fix(suggestion, game.source) for suggestion in finding.suggestions]
    return {
        "ruleId": finding.rule,
        "level": _LEVELS_BY_SEVERITY[finding.severity],
        "message": _build_message(f"{finding.message} {finding.required}".strip()),
        "locations": [_build_location(game.source, finding.line)],
        "relatedLocations": [
            _build_location(game.source, citation.line) | {"id": index}
            for index, citation in enumerate(finding.because)
        ],
        "suppressions": [{"kind": "external"}] if finding.accepted else [],
        **({"fixes": fixes} if fixes else {}),
    }


def _build_fix(suggestion: Suggestion, source: str) -> dict[str, Any]:
    change = {
        "artifactLocation": _build_artifact_location(source),
        "replacements": [_build_replacement(edit) for edit in suggestion.edits],
    }
    return {"description": _build_message(suggestion.message), "artifactChanges": [change]}


def _build_replacement(edit: LineEdit) -> dict[str, Any]:
    end_line = edit.line + edit.delete_count
    region = {"startLine": edit.line, "startColumn": 1, "endLine": end_line, "endColumn": 1}
    text = "".join(f"{line}\n" for line in edit.insert)
    return {"deletedRegion": region, "insertedContent": {"text": text}}


def _build_location(source: str, line: int | None) -> dict[str, Any]:
    location = _build_artifact_location(source)
    return {"physicalLocation": {"artifactLocation": location, "region": {"startLine": line or 1}}}


def _build_artifact_location(source: str) -> dict[str, str]:
    path = Path(source)
    return {"uri": path.as_uri() if path.is_absolute() else quote(path.as_posix())}
