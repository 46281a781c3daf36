"""Turns changes of statements into changes of lines, which keep the rest of each line."""

from collections.abc import Sequence

from verifier.audit.table.repair.edits import Statement
from verifier.logs.notation.header_parser import strip_comment
from verifier.logs.notation.statements import split_statements


class TextChanges:
    """Collects the changes of one edit to `lines`."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._changes: dict[tuple[int, int], list[str]] = {}
        self._parts_by_line: dict[int, list[list[str]]] = {}
        """For each changed line with semicolons, the texts that replace each statement."""

    def insert_before(self, statement: Statement, texts: list[str]) -> None:
        if statement.number > 1:
            self._get_parts(statement)[:0] = texts
            return
        index = statement.line_index
        while not self._lines[index - 1].strip():  # Blank lines usually precede a turn.
            index -= 1
        indent = _get_indent(self._lines[statement.line_index])
        self._changes[index, 0] = [indent + text for text in texts]

    def replace_statement(self, statement: Statement, texts: list[str]) -> None:
        if statement.number:
            self._get_parts(statement)[:] = texts
        else:
            self._replace_line(statement.line_index, texts)

    def swap_statements(self, first: Statement, second: Statement) -> None:
        if first.number or second.number:
            first_text, second_text = self._get_text(first), self._get_text(second)
            self.replace_statement(first, [second_text])
            self.replace_statement(second, [first_text])
        else:
            self._changes[first.line_index, 1] = [self._lines[second.line_index]]
            self._changes[second.line_index, 1] = [self._lines[first.line_index]]

    def render_lines(self) -> dict[tuple[int, int], list[str]]:
        """Return the new texts, by the index and the count of the lines that they replace."""
        for index, parts in self._parts_by_line.items():
            text = "; ".join(text for texts in parts for text in texts)
            self._replace_line(index, [text] if text else [])
        return self._changes

    def _get_text(self, statement: Statement) -> str:
        line = self._lines[statement.line_index]
        if statement.number:
            return split_statements(line)[statement.number - 1]
        return strip_comment(line).strip()

    def _get_parts(self, statement: Statement) -> list[str]:
        index = statement.line_index
        parts = [[text] for text in split_statements(self._lines[index])]
        return self._parts_by_line.setdefault(index, parts)[statement.number - 1]

    def _replace_line(self, index: int, texts: list[str]) -> None:
        """Replace a line by `texts`, with its indent. The last of them gets its comment."""
        line = self._lines[index].rstrip()
        texts = [_get_indent(line) + text for text in texts]
        if texts:
            texts[-1] += line[len(strip_comment(line)) :]
        self._changes[index, 1] = texts


def _get_indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
