"""A parsed game: its events and their source lines."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from verifier.catalog.catalog import Catalog
from verifier.errors import InputError
from verifier.model.events import Event, Header

_BLOCK_SIZE = 2048


@dataclass(slots=True)
class GameLog:
    """One parsed game.

    `lines[i]` is the line number of `events[i]`. `text` is the source from line `line` to the
    game's last line.
    """

    header: Header
    catalog: Catalog
    events: list[Event] = field(default_factory=list)
    lines: Sequence[int] = ()
    source: str = ""
    line: int = 1
    text: str = ""
    setup_lines: dict[str, int] = field(default_factory=dict)
    code_page: str | None = field(default=None, compare=False)
    """The detected encoding of a file that is not Unicode."""
    statement_numbers: Sequence[int] = field(default=(), compare=False)
    """See `get_statement_number`. Trailing zeros may be omitted."""
    _line_counts: list[int] = field(default_factory=list, init=False, repr=False, compare=False)
    """The number of newlines before each block of `text`."""

    @property
    def label(self) -> str:
        value = self.header.meta.get("label")
        return "" if value is None else str(value)

    def get_statement_number(self, index: int) -> int:
        """Return which statement of its line has event `index`, counted from 1.

        The result is 0 if no semicolon splits the line.
        """
        return self.statement_numbers[index] if index < len(self.statement_numbers) else 0

    def select_events(self, indexes: Sequence[int]) -> GameLog:
        """Return a copy with only the events at `indexes`, in that order."""
        numbers = [self.get_statement_number(i) for i in indexes] if self.statement_numbers else []
        return replace(
            self,
            events=[self.events[i] for i in indexes],
            lines=[self.lines[i] for i in indexes],
            statement_numbers=numbers,
        )

    def get_source_line(self, line: int) -> str:
        """Return the text of line number `line`, or "" if it is outside the game.

        Only a few of thousands of lines are requested, so `text` is indexed by block, not split.
        """
        text = self.text
        index = line - self.line
        if index <= 0:
            return _read_line_at(text, 0) if index == 0 else ""
        if not self._line_counts:
            counts = (
                text.count("\n", offset, offset + _BLOCK_SIZE)
                for offset in range(0, len(text), _BLOCK_SIZE)
            )
            self._line_counts = list(accumulate(counts, initial=0))
        if index > self._line_counts[-1]:
            return ""
        block_index = bisect_left(self._line_counts, index) - 1
        block = text[block_index * _BLOCK_SIZE : (block_index + 1) * _BLOCK_SIZE]
        remainder = block.split("\n", index - self._line_counts[block_index])[-1]
        return _read_line_at(text, block_index * _BLOCK_SIZE + len(block) - len(remainder))

    @classmethod
    def from_events(cls, header: Header, catalog: Catalog, events: list[Event]) -> GameLog:
        """Build a generated game, with the line numbers that it would have in JSON Lines."""
        return cls(header, catalog, events, range(2, len(events) + 2))


def _read_line_at(text: str, start: int) -> str:
    end = text.find("\n", start)
    return text[start:] if end < 0 else text[start:end]


@dataclass(slots=True)
class Unreadable:
    """A game, or a whole file, that could not be read."""

    source: str
    error: InputError
    excerpt: str = ""
    label: str = ""
    additional_errors: list[Unreadable] = field(default_factory=list)
    is_bug: bool = False
    """Whether an internal error is the cause, so that this is no verdict on the log."""
    prefix: GameLog | None = None
    """The complete lines of a truncated game. Only the audit uses them, to report their faults."""

    @classmethod
    def from_exception(cls, error: Exception, log: GameLog) -> Unreadable:
        """Wrap `error`, raised while processing `log`, so that other games are unaffected."""
        if not isinstance(error, InputError):
            return cls.from_internal_error(log.source, log.line, repr(error), log.label)
        line = error.line or log.line
        return cls(log.source, InputError(str(error), line), log.get_source_line(line), log.label)

    @classmethod
    def from_internal_error(
        cls, source: str, line: int, description: str, label: str = ""
    ) -> Unreadable:
        message = f"this game was not checked, because of a bug in dcverify: {description:.200}"
        return cls(source, InputError(message, line), label=label, is_bug=True)
