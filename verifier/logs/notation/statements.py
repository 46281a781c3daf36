"""Split a line at its semicolons into statements, each of which reads as a line."""

import re

from verifier.logs.notation.header_parser import HEADER_INDEX, strip_comment

_STATEMENT_PATTERN = re.compile(r'(?:"(?:[^"\\]|\\.)*+"?|[^;"])++')
_GAP_PATTERN = re.compile(r"(?:\. ?){3,}|…+")


def is_gap(statement: str) -> bool:
    """Return whether `statement` is `...`, as typed or as an editor replaces it."""
    return statement.startswith((".", "…")) and _GAP_PATTERN.fullmatch(statement) is not None


def has_gap_statement(line: str) -> bool:
    """Return whether `line` has `...` beside a semicolon. A name would absorb it as punctuation."""
    return ";" in line and any(map(is_gap, split_statements(line)))


def split_statements(line: str) -> list[str]:
    """Return the statements in `line`. A semicolon in a header, quotes or a comment ends none."""
    text = strip_comment(line)
    statements: list[str] = []
    for match in _STATEMENT_PATTERN.finditer(text):
        statement = match[0].strip()
        key, colon, _ = statement.partition(":")
        if colon and HEADER_INDEX.find_name(key):
            return [*statements, text[match.start() :].strip()]
        if statement.startswith("#"):
            break
        if statement:
            statements.append(statement)
    return statements
