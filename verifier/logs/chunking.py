"""Split a file into chunks that any process can parse independently. Most hold one game."""

import re
import zlib
from collections.abc import Iterator
from typing import IO, Protocol

from msgspec import Struct

from verifier import limits
from verifier.catalog.pack_registry import PackRegistry
from verifier.errors import InputError
from verifier.logs import jsonl
from verifier.logs.cache import ParserCache
from verifier.logs.streams import BOM, StreamDecoder, iter_text_blocks
from verifier.model.events import ResultEvent
from verifier.model.game_log import GameLog, Unreadable
from verifier.text_encoding import CODE_PAGES
lazy from verifier.logs.notation import reader

_FIRST_CHARACTER_PATTERN = re.compile(rf"[^\s{BOM}]")
_MAX_AMBIGUOUS_BOUNDARIES = 100
_PROCESS_CACHE = ParserCache()
"""The default for `parse_chunk`, so that a worker process reuses parsed lines between tasks."""


class LogChunk(Struct):
    """Whole lines of a file. `read_error` is why the file could not be read past them."""

    source: str
    line: int = 1
    text: str = ""
    is_json: bool = True
    read_error: InputError | None = None
    is_truncated: bool = False
    """Whether `read_error` is only an early end of the file, so that `text` can be trusted."""
    code_page: str | None = None


class LogParser(Protocol):
    """The interface of the module that parses one log format."""

    def iter_game_starts(self, text: str) -> Iterator[tuple[int, bool]]:
        """Yield each offset that may start a game, and whether it does in any context."""

    def parse_games(
        self, text: str, first_line: int, source: str, registry: PackRegistry, cache: ParserCache
    ) -> Iterator[GameLog | Unreadable]:
        """Yield the games in `text`, whose lines are numbered from `first_line`.

        An invalid line makes only its own game unreadable.
        """


def split_stream(stream: IO[bytes], source: str, registry: PackRegistry) -> Iterator[LogChunk]:
    """Yield the chunks of `stream`. A read failure is the last chunk's `read_error`."""
    splitter = _LogSplitter(source, registry)
    try:
        for block in iter_text_blocks(stream, splitter.decoder):
            yield from splitter.feed_block(block)
    except InputError as error:
        yield splitter.build_chunk(error)
    except EOFError:
        chunk = splitter.build_chunk()
        line = chunk.line + chunk.text.count("\n")
        chunk.read_error = InputError("the file is truncated", line)
        chunk.is_truncated = True
        yield chunk
    except (OSError, UnicodeError, zlib.error) as error:
        yield splitter.build_chunk(InputError(f"the file is corrupt or truncated: {error}"))
    else:
        yield splitter.build_chunk()


def parse_chunk(
    chunk: LogChunk, registry: PackRegistry, cache: ParserCache | None = None
) -> Iterator[GameLog | Unreadable]:
    """Yield the games in `chunk`. An internal error affects only the rest of the chunk."""
    source, cache = chunk.source, cache or _PROCESS_CACHE
    previous_game = prefix = None
    parser = _get_parser(chunk.is_json)
    try:
        for game in parser.parse_games(chunk.text, chunk.line, source, registry, cache):
            if previous_game is not None:
                yield previous_game
            previous_game = game
            if isinstance(game, GameLog):
                game.code_page = chunk.code_page
    except Exception as error:
        if previous_game is not None:
            yield previous_game
        yield Unreadable.from_internal_error(source, chunk.line, repr(error))
    else:
        if previous_game is not None and (chunk.read_error is None or _is_finished(previous_game)):
            yield previous_game
        elif chunk.read_error is None:
            yield Unreadable(source, InputError("not a log: it contains no game"))
        elif chunk.is_truncated and isinstance(previous_game, GameLog):
            prefix = previous_game
    if chunk.read_error is not None:
        yield Unreadable(source, chunk.read_error, prefix=prefix)


def _is_finished(game: GameLog | Unreadable) -> bool:
    if isinstance(game, Unreadable) or not game.events:
        return False
    return type(game.events[-1]) is ResultEvent


def _get_parser(is_json: bool) -> LogParser:
    return jsonl if is_json else reader


class _LogSplitter:
    """Splits text into chunks. The file's first character, not its name, selects the format."""

    def __init__(self, source: str, registry: PackRegistry) -> None:
        self.source = source
        self.registry = registry
        self.line = 1
        self.decoder = StreamDecoder()
        self.is_json: bool | None = None
        self.parts: list[str] = []
        self.character_count = self.game_line_count = 0
        self.uncounted_parts: list[str] = []
        """The game's text whose lines are not counted yet. Few games are long enough to need it."""
        self.ambiguous_boundary_count = 0
        self.max_ambiguous_boundaries = _MAX_AMBIGUOUS_BOUNDARIES
        """The number of ambiguous game starts in a chunk above which it is split by parsing."""

    def feed_block(self, block: str) -> Iterator[LogChunk]:
        """Append `block`, and yield the chunks that it completes."""
        start = content_start = 0
        if self.is_json is None and (first_character := _FIRST_CHARACTER_PATTERN.search(block)):
            self.is_json = first_character[0] in "{["
            content_start = first_character.end()
        for offset, is_certain in _get_parser(self.is_json is not False).iter_game_starts(block):
            if offset >= content_start:
                self._append_text(block[start:offset])
                start = offset
                self.game_line_count = 0
                self.uncounted_parts = []
                self.ambiguous_boundary_count += 1
                if is_certain:
                    yield self._flush_chunk()
        self._append_text(block[start:])
        if self.ambiguous_boundary_count > self.max_ambiguous_boundaries and not self.is_json:
            yield from self._split_by_parsing()

    def _split_by_parsing(self) -> Iterator[LogChunk]:
        """Split before the last game by parsing, the only way to delimit a game with no moves."""
        text = "".join(self.parts)
        self.max_ambiguous_boundaries = 2 * self.ambiguous_boundary_count
        logs = parse_chunk(LogChunk(self.source, self.line, text, is_json=False), self.registry)
        starts = [log.line - self.line for log in logs if isinstance(log, GameLog)]
        lines = text.split("\n")
        start = starts[-1] if starts else 0
        if start and BOM not in lines[start][1:]:
            self.parts = ["\n".join(lines[:start]) + "\n"]
            yield self._flush_chunk()
            self.parts = ["\n".join(lines[start:])]
            self.character_count = len(self.parts[0])

    def _append_text(self, text: str) -> None:
        if text:  # Joining a single part copies nothing.
            self.parts.append(text)
        self.character_count += len(text)
        self.uncounted_parts.append(text)
        while self.uncounted_parts and self.character_count > limits.LINES_PER_GAME:
            self.game_line_count += self.uncounted_parts.pop().count("\n")
        for size, name, limit in (
            (self.game_line_count, "lines in a game", limits.LINES_PER_GAME),
            (self.character_count, "characters in a game", limits.CHARACTERS_PER_GAME),
        ):
            if size > limit:
                self.parts = []
                limit_error = limits.build_limit_error(name, limit)
                raise InputError(f"{limit_error}; the file was not read from here on", self.line)

    def build_chunk(self, read_error: InputError | None = None) -> LogChunk:
        code_page = self.decoder.encoding if self.decoder.encoding in CODE_PAGES else None
        text = "".join(self.parts)
        is_json = self.is_json is not False
        return LogChunk(self.source, self.line, text, is_json, read_error, code_page=code_page)

    def _flush_chunk(self) -> LogChunk:
        chunk = self.build_chunk()
        self.line += chunk.text.count("\n")
        self.parts = []
        self.character_count = 0
        self.ambiguous_boundary_count = 0
        self.max_ambiguous_boundaries = _MAX_AMBIGUOUS_BOUNDARIES
        return chunk
