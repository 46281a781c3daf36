"""Parse a file of games in the notation. An invalid line makes only its own game unreadable."""

import dataclasses
import re
from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from verifier import limits
from verifier.catalog.name_index import build_unknown_name_error, normalize_name
from verifier.catalog.pack_registry import PackRegistry
from verifier.errors import InputError
from verifier.logs.cache import LinesBySeat, ParserCache
from verifier.logs.namesakes import resolve_event_namesakes
from verifier.logs.notation import card_declarations, header_parser, lexer
from verifier.logs.notation.active_seat import (
    TurnStatus,
    advance_status,
    find_next_seat,
    starts_next_turn,
)
from verifier.logs.notation.event_parser import MoveParser, ShorthandMoveParser, split_verb
from verifier.logs.notation.header_parser import HEADER_INDEX, HeaderLine, strip_comment
from verifier.logs.notation.lexer import SeatIndex
from verifier.logs.notation.result_parser import is_result_keyword, parse_placings, parse_result
from verifier.logs.notation.shorthand import validate_late_declaration
from verifier.logs.notation.statements import has_gap_statement, is_gap, split_statements
from verifier.logs.notation.verbs import VERB_INDEX
from verifier.logs.streams import BOM, iter_line_spans, validate_line
from verifier.logs.validation import get_header_catalog, is_character_independent, validate_event
from verifier.model.events import (
    ChooseEvent,
    ConcedeEvent,
    EndTurnEvent,
    Event,
    GapEvent,
    MoveEvent,
    PowerEvent,
    ResultEvent,
    ShuffleEvent,
    TurnEvent,
    UndoEvent,
)
from verifier.model.game_log import GameLog, Unreadable
from verifier.model.undo import UndoResolver, is_action_start

_TURN_PATTERN = re.compile(
    r"(?:turn\b|t(?:urn)?(?=\d))\s*#?(\d{1,7})?\s*(?:[:.,–—-]\s*)?(.*)", re.I
)
_GAME_START_KEYS = ("Game", "Format", "Sets", "Player", "Event", "Round", "Table")
"""After a game's first move, one of these headers starts the next game."""
_GAME_START_PATTERN = re.compile(
    rf"{BOM}?[ \t\xa0]*(?:{'|'.join(_GAME_START_KEYS)})s?[ \t]*:([^\n{BOM}]*)", re.I | re.A
)
_MAX_ERRORS = 20
_MAX_PLAYER_NAME_WORDS = 6
_MAX_CACHED_LINES = 20_000
_MAX_CACHED_LINE_LENGTH = 100
_UNCACHED_TYPES: Final = frozenset({UndoEvent, ShuffleEvent, ResultEvent})
_NON_ACTION_TYPES: Final = frozenset({MoveEvent, PowerEvent})


def iter_game_starts(text: str) -> Iterator[tuple[int, bool]]:
    """Yield each offset in `text` that may start a game, and whether it certainly does."""
    for start, _ in iter_line_spans(":", text):
        if start and (match := _GAME_START_PATTERN.match(text, start)):
            is_player_move = _starts_with_verb(lexer.normalize_whitespace(match[1]))
            yield start, not is_player_move and _ends_with_move(text, start - 1)


def _starts_with_verb(text: str) -> bool:
    return VERB_INDEX.find_name(split_verb(text)[0]) is not None


def _ends_with_move(text: str, end: int) -> bool:
    """Return whether the last non-blank, non-comment line before `end` is not a header."""
    while end > 0:
        start = text.rfind("\n", 0, end) + 1
        line = lexer.normalize_whitespace(text[start:end])
        try:
            validate_line(line)
        except InputError:
            return False
        if BOM in line:
            return False
        if strip_comment(line):
            return _parse_as_header(0, line) is None
        end = start - 1
    return False


def parse_games(
    text: str, first_line: int, source: str, registry: PackRegistry, cache: ParserCache
) -> Iterator[GameLog | Unreadable]:
    """Yield each game in `text`, whose lines are numbered from `first_line`."""
    game: _NotationGameBuilder | None
    origin = first_line, source, registry
    game, parsed_count = cache.take_checkpoint(text, origin)
    is_only_game = True
    lines = text.split("\n")
    for line_number, line in enumerate(lines[parsed_count:], first_line + parsed_count):
        if game is not None and game.consume_cached_line(line_number, line):
            continue
        for part in line.split(BOM):  # Where two files were joined, a BOM ends a line.
            normalized_line = lexer.normalize_whitespace(part)
            if not strip_comment(normalized_line):
                continue
            if game is None or game.is_next_game_start(normalized_line):
                if game is not None:
                    is_only_game = False
                    yield game.build_log(lines, first_line)
                game = _NotationGameBuilder(source, line_number, registry, cache)
            game.add_line(line_number, normalized_line, line)
    if game is not None:
        is_resumable = is_only_game and game.is_header_complete
        log = game.build_log(lines, first_line)
        if is_resumable and isinstance(log, GameLog):
            cache.save_checkpoint(text, origin, game)
        yield log


class _NotationGameBuilder:
    """Builds one game line by line."""

    def __init__(self, source: str, line: int, registry: PackRegistry, cache: ParserCache) -> None:
        self.source = source
        self.line = line
        self.last_line = line
        self.registry = registry
        self.cache = cache
        self.events: list[Event] = []
        self.line_numbers: list[int] = []
        self.statement_numbers: list[int] = []
        self.headers: list[HeaderLine] = []
        self.errors: list[InputError] = []
        self.is_header_complete = False
        self.log: GameLog | None = None
        self.statuses = [TurnStatus()]
        """The turn's status after each action that has not been undone."""
        self.undo_resolver = UndoResolver(self.events)
        self.missing_turn_error: InputError | None = None
        """Set if the first action names no player, until an `end` shows how turns are marked."""
        self.implied_turn: tuple[int, int] | None = None
        """The event index of a play after the `end` of the last `Turn`, and that turn's seat."""
        self.line_cache: LinesBySeat = ()
        self.shared_line_cache: LinesBySeat = ()
        """The lines that name no player, and so mean the same in other games."""
        self.event_cache: dict[Event, Event] = {}
        self.inferred: list[str] = []
        """The shorthand so far that could be an undeclared card's name."""

    def consume_cached_line(self, line_number: int, line: str) -> bool:
        """Append the events of `line` if it is cached, as most are; return whether it was."""
        if (log := self.log) is None:
            return False
        if (events := self._get_seat_cache(self.line_cache).get(line)) is None:
            events = self._get_seat_cache(self.shared_line_cache).get(line)
            if events is None or not self._has_no_player_name(line):
                return False
            self._cache_line(self.line_cache, line, events)
        if len(self.events) + len(events) >= limits.LINES_PER_GAME:
            return False
        if type(events[0]) not in _NON_ACTION_TYPES and self._may_start_turn(log, events[0]):
            return False
        self.last_line = line_number
        self._append_events(log, line_number, events)
        return True

    def is_next_game_start(self, text: str) -> bool:
        if ":" not in text:
            return False
        name, _, rest = text.partition(":")
        key = HEADER_INDEX.find_name(name)
        if key not in _GAME_START_KEYS or self._is_player_move(name, rest):
            return False
        if self.is_header_complete:
            return True
        # A game with no moves ends after `Ended` or `Placings`, or at a second `Game` header.
        keys = {line.key for line in self.headers}
        has_result = "Player" in keys and ("Ended" in keys or "Placings" in keys)
        has_ended = has_result and key in ("Game", "Player", "Format", "Sets")
        return (has_ended and self.headers[-1].key != "Player") or (key == "Game" and key in keys)

    def _is_player_move(self, name: str, rest: str) -> bool:
        """Return whether `name: rest` is a move. A player may be called "Game" or "Judge"."""
        if self.log is None or not _starts_with_verb(rest.strip()):
            return False
        try:
            self.move_parser.parse_events(strip_comment(rest.strip()), 0)
        except InputError:
            return False
        return normalize_name(name) in map(normalize_name, self.log.header.player_names)

    def add_line(self, line_number: int, text: str, raw_line: str) -> None:
        """Parse the normalized line `text` as a header or a move, collecting any error."""
        if len(self.errors) >= _MAX_ERRORS:
            self.is_header_complete = True
            return
        try:
            self.last_line = line_number
            validate_line(text)
            if text.startswith('{"'):
                self.is_header_complete = True
                raise InputError("this is JSON, but the file does not start with it")
            if not self.is_header_complete and (header := _parse_as_header(line_number, text)):
                self.headers.append(header)
                return
            self._finish_header()
            if self.log is not None:
                self._add_move_line(self.log, line_number, text, raw_line)
        except InputError as error:
            self.errors.append(InputError(str(error), error.line or line_number))

    def _finish_header(self) -> None:
        if self.is_header_complete:
            return
        self.is_header_complete = True
        if not any(HEADER_INDEX.find_name(line.key) for line in self.headers):
            raise InputError("not a log: it does not start with a header such as 'Game:'")
        try:
            self.log = header_parser.parse_header(
                self.headers, self.registry, self.cache, self.inferred
            )
        except InputError as error:
            raise InputError(str(error), error.line or self.line) from None
        self.players = SeatIndex(self.log.header.player_names)
        self._bind_catalog(self.log)

    def _bind_catalog(self, log: GameLog) -> None:
        """Select the move parser and the caches for the current catalog of `log`."""
        self.move_parser = MoveParser(self.players, log.catalog, self.cache)
        self.event_cache = self.cache.get_checked_events(log.catalog, log.header)
        self.line_cache = self.cache.get_named_lines(log.catalog, log.header)
        self.shared_line_cache = self.cache.get_anonymous_lines(log.catalog, log.header)
        self.normalized_names = [normalize_name(name) for name in log.header.player_names]

    def _add_move_line(self, log: GameLog, line_number: int, text: str, raw_line: str) -> None:
        if has_gap_statement(text) and self._add_statements(line_number, text):
            return
        parsed: list[Event] = []
        is_short = len(raw_line) < _MAX_CACHED_LINE_LENGTH
        is_cacheable = is_short and raw_line.count(",") < 2 and BOM not in raw_line
        try:
            parsed_events = self._parse_line(log, text, self.move_parser)
        except InputError:
            if self._add_statements(line_number, text):
                return
            inferred_count = len(self.inferred)
            parser = ShorthandMoveParser(self.move_parser, self.inferred)
            parsed_events = self._parse_line(log, text, parser)
            # A cache hit would not be added to `inferred`.
            is_cacheable = is_cacheable and len(self.inferred) == inferred_count
        if (
            ";" in text
            and self._is_overlong_choice(parsed_events)
            and self._add_statements(line_number, text)
        ):
            return
        for parsed_event in parsed_events:
            if (event := self.event_cache.get(parsed_event)) is None:
                event = validate_event(parsed_event, log.header, log.catalog)
                is_uncached = type(parsed_event) in _UNCACHED_TYPES
                if is_uncached or not is_character_independent(parsed_event, log.catalog):
                    is_cacheable = False
                elif is_short and len(self.event_cache) < _MAX_CACHED_LINES:
                    self.event_cache[parsed_event] = event
            parsed.append(event)
        events = tuple(parsed)
        if events and is_cacheable and not self._may_start_turn(log, events[0]):
            self._cache_line(self.line_cache, raw_line, events)
            if self._has_no_player_name(raw_line):
                self._cache_line(self.shared_line_cache, raw_line, events)
        self._append_events(log, line_number, events)
        if len(self.events) > limits.LINES_PER_GAME:
            self.log = None
            raise limits.build_limit_error("events in a game", limits.LINES_PER_GAME)

    def _add_statements(self, line_number: int, text: str) -> bool:
        """Add each statement in `text` as a line, if a semicolon ends one; return whether so."""
        statements = split_statements(text)
        if statements == [strip_comment(text)]:
            return False
        numbers = self.statement_numbers
        numbers += [0] * (len(self.events) - len(numbers))
        for number, statement in enumerate(statements, 1):
            if not self.consume_cached_line(line_number, statement):
                self.add_line(line_number, statement, statement)
            numbers += [number] * (len(self.events) - len(numbers))
        return True

    def _is_overlong_choice(self, events: list[Event]) -> bool:
        """Return whether `events` is a `choose` whose free text includes the next statement.

        A semicolon in an option can only separate players.
        """
        choice = events[0] if events else None
        if not isinstance(choice, ChooseEvent):
            return False
        names = re.split("[,;]| and ", choice.option)
        return any(self.players.find_seat(name.strip()) is None for name in names)

    def _cache_line(self, cache: LinesBySeat, line: str, events: tuple[Event, ...]) -> None:
        if len(self._get_seat_cache(cache)) * len(self.normalized_names) < _MAX_CACHED_LINES:
            self._get_seat_cache(cache)[line] = events

    def _get_seat_cache(self, cache: LinesBySeat) -> dict[str, tuple[Event, ...]]:
        active_seat = self.statuses[-1].seat
        return cache[-1 if active_seat is None else active_seat]

    def _has_no_player_name(self, line: str) -> bool:
        normalized_line = normalize_name(line)
        return not any(name in normalized_line for name in self.normalized_names)

    def _append_events(self, log: GameLog, line_number: int, events: tuple[Event, ...]) -> None:
        for event in events:
            self.events.append(event)
            self.line_numbers.append(line_number)
            if type(event) in _NON_ACTION_TYPES:
                pass
            elif type(event) is UndoEvent:
                self.undo_resolver.resolve_events(log.catalog, self.line_numbers)
                del self.statuses[len(self.undo_resolver.action_offsets) + 1 :]
                self.implied_turn = None
            elif is_action_start(event, log.catalog):
                self._start_action(log, event)

    def _start_action(self, log: GameLog, action: Event) -> None:
        status = self.statuses[-1]
        self.statuses.append(advance_status(status, action, log.catalog))
        if type(action) is EndTurnEvent:
            self.missing_turn_error = None
        if self.implied_turn is not None and type(action) in (TurnEvent, GapEvent):
            if type(action) is TurnEvent and action.player == status.seat:
                self._retract_implied_turn(action.player, *self.implied_turn)
            self.implied_turn = None

    def _retract_implied_turn(self, implied_seat: int, start: int, seat: int) -> None:
        """Give the events from index `start` back to `seat`: `implied_seat` only starts now."""
        for index in range(start, len(self.events) - 1):
            if getattr(self.events[index], "player", None) == implied_seat:
                self.events[index] = replace(self.events[index], player=seat)

    def _may_start_turn(self, log: GameLog, event: Event) -> bool:
        """Return whether `event` starts a turn if its line names no player."""
        return starts_next_turn(self.statuses[-1], event, log.catalog)

    def _parse_line(self, log: GameLog, line: str, parser: MoveParser) -> list[Event]:
        """Parse `line` for the active seat, or for the next one if the line starts its turn."""
        text, status = strip_comment(line), self.statuses[-1]
        events = self._parse_statement(log, text, parser, status.seat)
        if not events or not self._may_start_turn(log, events[0]) or self._find_player_prefix(text):
            return events
        if status.seat is None:
            error = InputError("no turn has started; write 'Turn 1: ...'", self.last_line)
            self.missing_turn_error = error
        else:
            self.implied_turn = (len(self.events), status.seat) if status.has_turn_line else None
        seat = find_next_seat(status, log.header, log.catalog)
        return self._parse_statement(log, text, parser, seat)

    def _parse_statement(
        self, log: GameLog, text: str, parser: MoveParser, active_seat: int | None
    ) -> list[Event]:
        if is_gap(text):
            return [GapEvent()]
        if (
            active_seat is not None
            and ":" not in text
            and VERB_INDEX.find_name(text.partition(" ")[0])
        ):
            return parser.parse_events(text, active_seat)
        key, colon, value = (part.strip() for part in text.partition(":"))
        is_judge = colon and normalize_name(key) == "judge"
        if is_judge and VERB_INDEX.find_name(split_verb(value)[0]) in ("move", "power"):
            return parser.parse_correction(value, active_seat or 0)
        if player_prefix := self._find_player_prefix(text):
            seat, rest = player_prefix
            events = parser.parse_events(rest, seat)
            return [UndoEvent(seat)] if events == [UndoEvent()] else events
        if turn := _TURN_PATTERN.fullmatch(text):
            return [self._parse_turn(turn[1], turn[2])]
        if is_result_keyword(key):
            return [parse_result(value, self.players)]
        first_word, remainder = split_verb(text)
        if is_result_keyword(first_word):
            return [parse_result(remainder, self.players)]
        if is_judge:
            return parser.parse_correction(value, active_seat or 0)
        if colon and HEADER_INDEX.find_name(key) == "Ended":
            log.header = replace(log.header, ended=header_parser.parse_ending(value))
            return []
        if colon and HEADER_INDEX.find_name(key) == "Placings":
            if log.header.placings:
                raise InputError("this game already has a 'Placings' line")
            log.header = replace(log.header, placings=parse_placings(value, self.players))
            log.setup_lines["placings"] = self.last_line
            return []
        if colon and HEADER_INDEX.find_name(key) == "Card":
            self._add_declaration(log, value)
            return []
        if colon and not VERB_INDEX.find_name(key) and not _starts_with_verb(text):
            if self.players.find_seat(key) is not None:
                return parser.parse_events(value, self.players(key))
            if HEADER_INDEX.find_name(key) or header_parser.is_zone_key(key):
                raise InputError(f"the header '{key}' belongs above the first turn")
            raise build_unknown_name_error(
                "player", key, [*log.header.player_names, "Turn 1", "Result", "Judge"]
            )
        events = parser.parse_events(text, active_seat or 0)
        is_first_action = bool(events) and self._may_start_turn(log, events[0])
        if active_seat is None and not is_first_action and events != [UndoEvent()]:
            is_concession = events == [ConcedeEvent(0)]
            example = f"{log.header.player_names[0]}: concede" if is_concession else "Turn 1: ..."
            raise InputError(f"no turn has started; write '{example}'")
        return events

    def _add_declaration(self, log: GameLog, text: str) -> None:
        """Add a `Card:` line that appears among the moves. It applies to the whole game."""
        cards = *log.header.cards, card_declarations.parse_declaration(text)
        if len(cards) > limits.DECLARATIONS:
            raise limits.build_limit_error("declared cards", limits.DECLARATIONS)
        if self.inferred and not log.catalog.name_index.find_name(cards[-1].name):
            validate_late_declaration(cards[-1].name, self.inferred)
        log.catalog = get_header_catalog(replace(log.header, cards=cards), self.registry)
        log.header = replace(log.header, cards=cards)
        self._bind_catalog(log)

    def _find_player_prefix(self, text: str) -> tuple[int, str] | None:
        """Return the seat and the remainder if `text` is a player's name and then a verb."""
        needs_colon = _starts_with_verb(text)
        for count, separator in enumerate(re.finditer(r"\s*:\s*| ", text)):
            if count > _MAX_PLAYER_NAME_WORDS:
                break
            rest = text[separator.end() :]
            if (":" in separator[0] or not needs_colon) and _starts_with_verb(rest):
                seat = self.players.find_seat(text[: separator.start()])
                if seat is not None:
                    return seat, rest
        return None

    def _parse_turn(self, turn_number: str | None, name: str) -> TurnEvent:
        active_seat = self.statuses[-1].seat
        if not name and self.statuses[-1].is_after_gap:
            raise InputError("the first turn after '...' needs a player, as in 'Turn: Ana'")
        if not name and active_seat is None:
            raise InputError("the first turn needs a player, as in 'Turn 1: Ana'")
        seat = self.players(name) if name else ((active_seat or 0) + 1) % len(self.players.names)
        return TurnEvent(seat, None if turn_number is None else int(turn_number))

    def build_log(self, lines: list[str], first_line: int) -> GameLog | Unreadable:
        """Return the finished game, or an `Unreadable` with all of its errors."""
        try:
            self._finish_header()
        except InputError as error:
            self.errors.append(InputError(str(error), error.line or self.line))
        if self.missing_turn_error is not None:
            self.errors.append(self.missing_turn_error)
            self.errors.sort(key=lambda error: error.line or 0)
        log = self.log
        if log is not None and not self.errors:
            text = "\n".join(lines[self.line - first_line : self.last_line - first_line + 1])
            return dataclasses.replace(  # With copies, since a checkpoint may parse more lines.
                log,
                source=self.source,
                line=self.line,
                events=resolve_event_namesakes(self.events.copy(), log.header, log.catalog),
                lines=self.line_numbers.copy(),
                statement_numbers=self.statement_numbers.copy(),
                text=text,
            )
        titles = (header.value for header in self.headers if header.key == "Game")
        label = header_parser.parse_free_text(next(titles, ""))
        first_error, *additional_errors = (
            Unreadable(self.source, error, lines[(error.line or self.line) - first_line], label)
            for error in self.errors
        )
        first_error.additional_errors = additional_errors
        return first_error


def _parse_as_header(line_number: int, text: str) -> HeaderLine | None:
    """Parse `text` as a header line; return None if it is a move, a turn or a result."""
    header = header_parser.parse_header_line(line_number, text)
    if header is None or HEADER_INDEX.find_name(header.key):
        return header
    is_move = (
        ";" in header.key or _starts_with_verb(header.value)
    ) and not header_parser.is_zone_key(header.key)
    if is_move or _TURN_PATTERN.fullmatch(header.key) or is_result_keyword(header.key):
        return None
    return header
