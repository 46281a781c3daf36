"""The audit of a log that grows line by line."""

import re
from collections.abc import Callable

from verifier.audit.cache import AuditCache
from verifier.audit.next_moves import Moves
from verifier.audit.report import GameReport
from verifier.catalog.pack_registry import PackRegistry
from verifier.errors import InputError
from verifier.logs.cache import ParserCache
from verifier.services.log_reading import ParsedGame, get_last_game, parse_content

_LINE_BREAK_PATTERN = re.compile(r"\r\n?|\n")


class IncrementalAudit:
    """A log in either format, and the audit of its last game. `Auditor.start_audit` creates one.

    Every result equals that of a batch audit of `text`, but reuses the work on unchanged turns.
    """

    def __init__(
        self,
        text: str,
        source: str,
        registry: PackRegistry,
        create_report: Callable[[ParsedGame, AuditCache], GameReport],
        find_moves: Callable[[ParsedGame, AuditCache], Moves],
    ) -> None:
        self._source = source
        self._registry = registry
        self._parser_cache = ParserCache(keeps_checkpoint=True)
        self._create_report = create_report
        self._find_moves = find_moves
        self._cache = AuditCache()
        self._lines = [] if text == "" else _split_lines(text)
        self._game: ParsedGame | None = None

    @property
    def text(self) -> str:
        """The log so far, including any invalid line."""
        return "\n".join([*self._lines, ""])

    def append_line(self, line: str) -> None:
        """Append `line`. An invalid one is kept, and makes the game unreadable until undone."""
        self._lines += _split_lines(line)
        self._game = None

    def undo_line(self) -> str:
        """Remove and return the last line. Raise `InputError` if there is none."""
        if not self._lines:
            raise InputError("there is no line to undo: the log is empty")
        self._game = None
        return self._lines.pop()

    def get_report(self) -> GameReport:
        """Return the report on the lines so far."""
        return self._create_report(self._get_game(), self._cache)

    def get_legal_moves(self) -> Moves:
        """Return the table and the legal next lines. Raise `InputError` as `Auditor.moves` does."""
        return self._find_moves(self._get_game(), self._cache)

    def _get_game(self) -> ParsedGame:
        if self._game is None:
            games = parse_content(self.text, self._source, self._registry, self._parser_cache)
            self._game = get_last_game(games)
        return self._game


def _split_lines(text: str) -> list[str]:
    """Return the lines of `text`, whose last line break is optional."""
    if not isinstance(text, str):
        raise TypeError(f"expected the log's text as str, got {type(text).__name__}")
    return _LINE_BREAK_PATTERN.split(text.removesuffix("\n").removesuffix("\r"))
