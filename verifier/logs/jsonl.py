"""The JSON Lines log format: one event per line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Final, get_args

import msgspec

from verifier import limits
from verifier.catalog.name_index import build_unknown_name_error
from verifier.catalog.pack_registry import PackRegistry
from verifier.errors import InputError
from verifier.json_keys import check_unique_keys
from verifier.logs.cache import ParserCache
from verifier.logs.namesakes import resolve_event_namesakes
from verifier.logs.streams import BOM, iter_line_spans, validate_line
from verifier.logs.validation import (
    is_character_independent,
    validate_event,
    validate_format_version,
    validate_header,
)
from verifier.model.events import AnyEvent, Event, Header, ResultEvent, ShuffleEvent, get_event_tag
from verifier.model.game_log import GameLog, Unreadable

_decode_event = msgspec.json.Decoder(AnyEvent).decode
_encode_event = msgspec.json.Encoder().encode
_HEADER_PATTERN: Final = re.compile(r'"event"\s*:\s*"game"')
_FILE_BOUNDARY_PATTERN: Final = re.compile(rf'{BOM}|(?<=\S)(?=\{{\s*"event"\s*:\s*"game")')
_INVISIBLE_PATTERN: Final = re.compile(
    "[\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff\ufffd]"
)
_MAX_CACHED_LINES: Final = 20_000
_MAX_CACHED_LINE_LENGTH: Final = 200
_LIMITS_BY_ERROR_PATTERN: Final = {
    rf"length <= {limits.PLAYERS} - at `\$\.players`": ("players", limits.PLAYERS),
    rf"length <= {limits.DECLARATIONS} - ": ("declared cards", limits.DECLARATIONS),
    rf"length <= {limits.CARDS_PER_ZONE} - ": ("cards in a list", limits.CARDS_PER_ZONE),
    rf"`int` [<>]= -?{limits.NUMBER} - ": ("a number", limits.NUMBER),
}
"""The name and value of each limit, keyed by a pattern for the decoder's error message."""


def format_game(header: Header, events: Iterable[Event]) -> str:
    text = b"".join(_encode_event(event) + b"\n" for event in (header, *events)).decode()
    if text.isascii():
        return text
    return _INVISIBLE_PATTERN.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def iter_game_starts(text: str) -> Iterator[tuple[int, bool]]:
    """Yield the offset of each header line in `text`, and whether it certainly starts a game."""
    for start, end in iter_line_spans("[", text):  # Few non-header lines contain a list.
        line = text[start:end].removeprefix(BOM)
        if '"game"' in line and _HEADER_PATTERN.search(line):
            yield start, not may_contain_file_boundary(line)


def parse_games(
    text: str, first_line: int, source: str, registry: PackRegistry, cache: ParserCache
) -> Iterator[GameLog | Unreadable]:
    """Yield each game in `text`, whose lines are numbered from `first_line`."""
    game: _JsonlGameBuilder | Unreadable | None = None
    truncated: Unreadable | None = None  # Replaces `game`, unless the game has a further line.
    start, line_number = 0, first_line
    while start < len(text):
        end = text.index("\n", start)
        line = text[start:end]
        parts = _FILE_BOUNDARY_PATTERN.split(line) if may_contain_file_boundary(line) else [line]
        for part in parts:
            if not part.strip():
                continue
            is_new_game = game is None or _is_game_start(part, game)
            if is_new_game and game is not None:
                yield truncated or _finish_game(game, text)
            truncated = None
            try:
                if is_new_game:
                    log = _parse_header(part, registry)
                    game = _JsonlGameBuilder(log, source, line_number, start, end, cache)
                elif isinstance(game, _JsonlGameBuilder):
                    game.add_line(part, line_number, end)
            except InputError as error:
                if _is_truncated(part):
                    prefix = None
                    if isinstance(game, _JsonlGameBuilder) and not is_new_game:
                        prefix = game.build_log(text)
                    cause = InputError("this line is cut off: the JSON is truncated", line_number)
                    truncated = Unreadable(source, cause, line, prefix=prefix)
                game = Unreadable(source, InputError(str(error), line_number), line)
        start = end + 1
        line_number += 1
        if isinstance(game, _JsonlGameBuilder):
            start, line_number = game.consume_cached_lines(text, start, line_number)
    if game is not None:
        yield truncated or _finish_game(game, text)


def _finish_game(game: _JsonlGameBuilder | Unreadable, text: str) -> GameLog | Unreadable:
    return game.build_log(text) if isinstance(game, _JsonlGameBuilder) else game


def _is_truncated(line: str) -> bool:
    """Return whether `line` is an unclosed object, or the NUL bytes that a crash can leave."""
    is_unclosed = line.lstrip().startswith(("{", "\0")) and not line.rstrip().endswith("}")
    return is_unclosed and len(line) <= limits.LINE_LENGTH


class _JsonlGameBuilder:
    """Builds one game line by line. Its source text spans the offsets `start` to `end`."""

    def __init__(
        self, log: GameLog, source: str, line_number: int, start: int, end: int, cache: ParserCache
    ) -> None:
        log.source = source
        log.line = line_number
        self.log = log
        self.events = log.events
        self.start = start
        self.end = end
        self.shared_line_cache = cache.get_json_lines(log.catalog, log.header)
        self.local_line_cache: dict[str, Event] = {}
        self.line_runs = [(0, line_number + 1)]
        """The first event index and line number of each run of events on consecutive lines."""

    def add_line(self, line: str, line_number: int, end: int) -> None:
        event = self.local_line_cache.get(line)
        if event is None:
            parsed_event = _parse_event(line)
            event = validate_event(parsed_event, self.log.header, self.log.catalog)
            if len(line) < _MAX_CACHED_LINE_LENGTH and type(event) is not ShuffleEvent:
                has_capacity = len(self.shared_line_cache) < _MAX_CACHED_LINES
                if has_capacity and is_character_independent(parsed_event, self.log.catalog):
                    self.shared_line_cache[line] = event
                else:
                    self.local_line_cache[line] = event
        self._record_line_number(line_number)
        self.events.append(event)
        self.end = end

    def consume_cached_lines(self, text: str, start: int, line_number: int) -> tuple[int, int]:
        """Consume cached lines from offset `start`; return the next offset and line number."""
        self._record_line_number(line_number)
        while (end := text.find("\n", start)) >= 0:
            if (event := self.shared_line_cache.get(text[start:end])) is None:
                break
            self.events.append(event)
            self.end = end
            start = end + 1
            line_number += 1
        return start, line_number

    def _record_line_number(self, line_number: int) -> None:
        """Start a new run if the next event's `line_number` does not continue the last run."""
        index, line = self.line_runs[-1]
        if line_number - line != len(self.events) - index:
            self.line_runs.append((len(self.events), line_number))

    def build_log(self, text: str) -> GameLog:
        runs = [run for run in self.line_runs if run[0] < len(self.events)] or self.line_runs[:1]
        ends = [index for index, _ in runs[1:]] + [len(self.events)]
        ranges = [range(line, line + end - i) for (i, line), end in zip(runs, ends, strict=True)]
        self.log.lines = ranges[0] if len(ranges) == 1 else list(chain.from_iterable(ranges))
        self.log.events = resolve_event_namesakes(self.events, self.log.header, self.log.catalog)
        self.log.text = text[self.start : self.end + 1]
        return self.log


def may_contain_file_boundary(line: str) -> bool:
    """Return whether `line` may be where two files were concatenated without a newline."""
    if BOM in line:
        return True
    if line.find("{", 1) < 0:
        return False
    return line.count('"event"') > 1 or line.rfind('{"event"') > 0


def _is_game_start(line: str, game: _JsonlGameBuilder | Unreadable) -> bool:
    """Return whether `line` is a header, even a malformed one, or invalid after a result."""
    if '"game"' in line and _HEADER_PATTERN.search(line):
        return True
    if (
        isinstance(game, _JsonlGameBuilder)
        and game.events
        and isinstance(game.events[-1], ResultEvent)
    ):
        try:
            _parse_event(line)
        except InputError:
            return True
    return False


def _parse_header(line: str, registry: PackRegistry) -> GameLog:
    if version := re.search(r'^[^\[]*"format"\s*:\s*(\d{1,9})', line):
        validate_format_version(int(version[1]))
    header = _parse_event(line)
    if not isinstance(header, Header):
        raise InputError("a log must start with a 'game' event")
    return GameLog(*validate_header(header, registry))


def _parse_event(line: str) -> Event:
    validate_line(line)
    line = line.strip()
    check_unique_keys(line)
    try:
        event: Event = _decode_event(line)
    except msgspec.ValidationError as error:
        if tag_match := re.fullmatch(r"Invalid value '(.*)' - at `\$\.event`", str(error)):
            raise build_unknown_name_error(
                "event", tag_match[1], map(get_event_tag, get_args(AnyEvent))
            ) from None
        for pattern, (name, limit) in _LIMITS_BY_ERROR_PATTERN.items():
            if re.search(pattern, str(error)):
                raise limits.build_limit_error(name, limit) from None
        raise InputError(f"not a valid event: {str(error)[:200]}") from None
    except RecursionError:
        raise limits.build_limit_error("nesting in a log", limits.LOG_DEPTH) from None
    except msgspec.DecodeError as error:
        raise InputError(f"not one JSON object on one line: {error}") from None
    return event
