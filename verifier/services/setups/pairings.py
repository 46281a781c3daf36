"""Reads the list of a round's tables, as typed or as pairing software exports it."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from verifier import limits
from verifier.errors import InputError

_TABLE_PREFIX_PATTERN = re.compile(r"(?:table ?)?#?(\d{1,6}) ?(?:$|[:.)] *)", re.I)
_PLAYER_TITLE_PATTERN = re.compile(r"(?:player|opponent|name|seat)s? ?[\dA-E]?(?: name)?", re.I)
_TABLE_TITLE_PATTERN = re.compile(r"table ?(?:#|no\.?|number)?|#", re.I)
_IGNORED_LINE_PATTERN = re.compile(r"\s*#(?![\d,;\t])|sep=.$|\W*round \d", re.I)
"""A comment, Excel's statement of the delimiter, or a heading."""
_VERSUS_PATTERN = re.compile(r" vs\.? ", re.I)
_BYE_PATTERN = re.compile(r"\W*bye\W*", re.I)

type _Row = tuple[int, list[str]]
"""A line number, and the line's cells."""


class Pairing(NamedTuple):
    """A table and its players. A single player has a bye."""

    table: int
    players: tuple[str, ...]


def parse_pairings(text: str) -> list[Pairing]:
    """Return the tables in `text`, one on each line. Raise `InputError` if it is invalid."""
    pairings: dict[int, Pairing] = {}
    seated_names: set[str] = set()
    for line, cells in _apply_column_titles(list(_iter_rows(text))):
        prefix = _TABLE_PREFIX_PATTERN.match(cells[0])
        table = int(prefix[1]) if prefix else max(pairings, default=0) + 1
        players = _parse_names([cells[0][prefix.end() if prefix else 0 :], *cells[1:]], line)
        if table in pairings:
            raise InputError(f"table {table} is listed twice", line)
        for name in players:
            if name.casefold() in seated_names:
                raise InputError(f"'{name}' has two seats in this round", line)
            seated_names.add(name.casefold())
        pairings[table] = Pairing(table, players)
    if not pairings:
        raise InputError("expected a line for each table, such as 'Ana, Ben', got none")
    return list(pairings.values())


def _iter_rows(text: str) -> Iterator[_Row]:
    if text.count("\n") > limits.PAIRING_LINES:
        raise limits.build_limit_error("lines in a list of tables", limits.PAIRING_LINES)
    lines = text.splitlines()
    delimiter = max("\t;,", key=lambda mark: sum(mark in content for content in lines))
    for line, content in enumerate(lines, 1):
        if "\0" in content or "\ufffd" in content:
            raise InputError("expected plain text or CSV, got undecodable bytes", line)
        if _IGNORED_LINE_PATTERN.match(content):
            continue
        try:
            cells = next(csv.reader([content], delimiter=delimiter, skipinitialspace=True), [])
        except csv.Error as error:
            raise InputError(f"not valid CSV: {error}", line) from None
        if any(map(str.strip, cells)):
            yield line, [" ".join(cell.split()) for cell in cells]


def _apply_column_titles(rows: list[_Row]) -> Iterator[_Row]:
    """Yield `rows` or, if they have column titles, the table and players of the rows below."""
    title_index = _find_title_row(rows)
    if title_index is None:
        yield from rows
        return
    title_line, titles = rows[title_index]
    table_indexes = _find_columns(titles, _TABLE_TITLE_PATTERN)[:1]
    player_indexes = _find_columns(titles, _PLAYER_TITLE_PATTERN)
    if not player_indexes:
        message = "expected a column titled 'Player', 'Player 2' or 'Opponent' for each seat"
        raise InputError(message, title_line)
    for line, cells in rows[title_index + 1 :]:
        cells += [""] * (len(titles) - len(cells))
        table = "".join(cells[index] for index in table_indexes)
        if (
            table
            and not _TABLE_PREFIX_PATTERN.fullmatch(table)
            and not _BYE_PATTERN.fullmatch(table)
        ):
            raise InputError(f"expected a table's number, got '{table:.80}'", line)
        yield line, [table, *(cells[index] for index in player_indexes), *cells[len(titles) :]]


def _find_title_row(rows: list[_Row]) -> int | None:
    """Return the index of the row of column titles. Players may be named `Player 1` and so on."""
    for index, (_, cells) in enumerate(rows):
        if _find_columns(cells, _TABLE_TITLE_PATTERN):
            return index
    indexes = [
        i for i, (_, cells) in enumerate(rows) if _find_columns(cells, _PLAYER_TITLE_PATTERN)
    ]
    return 0 if indexes == [0] else None


def _find_columns(titles: list[str], pattern: re.Pattern[str]) -> list[int]:
    return [index for index, title in enumerate(titles) if pattern.fullmatch(title)]


def _parse_names(cells: list[str], line: int) -> tuple[str, ...]:
    names = [name for cell in cells for name in _VERSUS_PATTERN.split(cell) if name]
    if number := next((name for name in names if not any(map(str.isalpha, name))), None):
        raise InputError(f"expected a player's name, got '{number:.80}'", line)
    players = tuple(name for name in names if not _BYE_PATTERN.fullmatch(name))
    if not players:
        raise InputError("this table has no player", line)
    return players
