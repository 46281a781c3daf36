"""Merges the violations that recur after one wrong move desynchronizes a pile."""

from msgspec.structs import replace

from verifier.audit.result import Diagnostic
from verifier.formatting import format_repeat_count


def merge_cascading_errors(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Keep only the first of the violations that one misplaced card would explain."""
    groups: dict[tuple[str, ...] | int, list[Diagnostic]] = {}
    for index, diagnostic in enumerate(diagnostics):
        key = diagnostic.violation.root_cause_key if diagnostic.severity == "violation" else ()
        groups.setdefault(key or index, []).append(diagnostic)
    return [
        _append_repeat_count(first, repeats) if repeats else first
        for first, *repeats in groups.values()
    ]


def _append_repeat_count(first: Diagnostic, repeats: list[Diagnostic]) -> Diagnostic:
    recurrence_text = (
        f"It recurs {format_repeat_count(len(repeats))}, last at line {repeats[-1].line}, "
        "as it would if one card were out of place."
    )
    violation = first.violation.add_note(recurrence_text)
    return replace(first, violation=violation)
