"""Parse results that games share. Nearly all of a log's lines repeat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any

from verifier import limits
from verifier.catalog.catalog import Catalog
from verifier.catalog.name_index import NameIndex
from verifier.model.events import Event, Header

type LinesBySeat = tuple[dict[str, tuple[Event, ...]], ...]
"""The events of notation lines, indexed by the active seat; the last is for no active seat."""
type ListItem = tuple[int, str, frozenset[str]]
"""An item's count and card, and the letters with which a longer name would continue."""


class _LruTables[T]:
    """Creates a table for each key, and keeps the `capacity` most recently used."""

    def __init__(self, capacity: int, create_table: Callable[[], T]) -> None:
        self._capacity = capacity
        self._create_table = create_table
        self._tables = OrderedDict[Hashable, T]()

    def get_table(self, key: Hashable) -> T:
        table = self._tables.pop(key, None)
        if table is None:
            table = self._create_table()
        self._tables[key] = table
        if len(self._tables) > self._capacity:
            self._tables.popitem(last=False)
        return table


def _create_lines_by_seat() -> LinesBySeat:
    return tuple({} for _ in range(limits.PLAYERS + 1))


class ParserCache:
    """Tables from input text to its parsed value.

    Values are immutable, and a table's key includes everything that its values depend on, so no
    game can change how another is parsed. With `keeps_checkpoint`, a text that extends the last one
    is parsed from where that ended.
    """

    def __init__(self, keeps_checkpoint: bool = False) -> None:
        self._keeps_checkpoint = keeps_checkpoint
        self._checkpoint: tuple[str, Hashable, Any] | None = None
        self._json_lines = _LruTables[dict[str, Event]](12, dict)
        self._checked_events = _LruTables[dict[Event, Event]](12, dict)
        self._notation_lines = _LruTables(24, _create_lines_by_seat)
        self._list_items = _LruTables[dict[str, ListItem]](32, dict)

    def save_checkpoint(self, text: str, origin: Hashable, parser_state: object) -> None:
        """Keep `parser_state`, which has consumed `text`. `origin` is its other input."""
        if self._keeps_checkpoint and text.endswith("\n"):
            self._checkpoint = text, origin, parser_state

    def take_checkpoint(self, text: str, origin: Hashable) -> tuple[Any, int]:
        """Return the parser state for a prefix of `text` and its line count, or else None and 0."""
        checkpoint, self._checkpoint = self._checkpoint, None
        if checkpoint is None or checkpoint[1] != origin or not text.startswith(checkpoint[0]):
            return None, 0
        return checkpoint[2], checkpoint[0].count("\n")

    def get_json_lines(self, catalog: Catalog, header: Header) -> dict[str, Event]:
        return self._json_lines.get_table((catalog, len(header.players), header.detail))

    def get_checked_events(self, catalog: Catalog, header: Header) -> dict[Event, Event]:
        return self._checked_events.get_table((catalog, len(header.players), header.detail))

    def get_named_lines(self, catalog: Catalog, header: Header) -> LinesBySeat:
        """Notation lines, for games whose players have the same names."""
        return self._notation_lines.get_table((catalog, tuple(header.player_names), header.detail))

    def get_anonymous_lines(self, catalog: Catalog, header: Header) -> LinesBySeat:
        """Notation lines that name no player, for games with the same player count."""
        return self._notation_lines.get_table((catalog, len(header.players), header.detail))

    def get_list_items(self, names: NameIndex) -> dict[str, ListItem]:
        return self._list_items.get_table(names)
