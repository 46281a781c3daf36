"""A game's source text, to which edits are applied.

An edited text is parsed again, so what is audited is what the user would get: a moved `Turn`, for
example, also changes the player of the lines that name none.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, groupby
from typing import NamedTuple

from verifier.audit.gaps.completion import insert_omissions
from verifier.audit.gaps.turn_inference import Omissions, find_omissions
from verifier.audit.report import LineEdit
from verifier.audit.table.repair.edits import Edit, SlipKind, Statement
from verifier.audit.table.repair.options import RepairOptions
from verifier.audit.table.repair.text_changes import TextChanges
from verifier.errors import InputError
from verifier.logs import jsonl
from verifier.logs.chunking import LogChunk, parse_chunk
from verifier.logs.notation.writer import NotationWriter
from verifier.logs.streams import BOM
from verifier.model.events import Event, TurnEvent
from verifier.model.game_log import GameLog
from verifier.model.undo import apply_undos


class _Line(NamedTuple):
    number: int
    """Its number in the unedited file. An inserted line has that of the line after it."""
    text: str
    is_editable: bool = True


@dataclass(frozen=True)
class _Parser:
    """Converts the lines of a game to the events that are audited."""

    audited_log: GameLog
    options: RepairOptions
    is_json: bool
    game_index: int
    """Not 0 if the game's first line also ends another game, as in concatenated files."""

    def parse_lines(self, lines: Sequence[_Line]) -> GameLog | None:
        """Return the game in `lines`, with indexes as line numbers, or None if it is invalid."""
        chunk = LogChunk("", 0, "\n".join([line.text for line in lines]) + "\n", self.is_json)
        games = list(parse_chunk(chunk, self.options.registry))
        game = games[self.game_index] if self.game_index < len(games) else None
        return game if isinstance(game, GameLog) else None

    def select_audited_events(self, parsed_log: GameLog) -> GameLog:
        """Apply the undos, inferred turns and cut of `audited_log` to `parsed_log`.

        In the result, an event's line number is its index in `parsed_log`.
        """
        log = apply_undos(replace(parsed_log, lines=range(len(parsed_log.events))))
        turn_seats = find_omissions(log).turn_seats if self.has_inferred_turns else {}
        if self._cut_count:
            log = log.select_events(range(len(log.events) - self._cut_count))
        return insert_omissions(log, Omissions(turn_seats))

    @cached_property
    def has_inferred_turns(self) -> bool:
        return bool(self._turn_seats)

    @cached_property
    def _undone_log(self) -> GameLog:
        return apply_undos(self.options.source_log)

    @cached_property
    def _turn_seats(self) -> dict[int, int]:
        return find_omissions(self._undone_log).turn_seats

    @cached_property
    def _cut_count(self) -> int:
        """The number of final events that are not audited, because of a gap."""
        audited_count = len(self.audited_log.events)
        for index in sorted(self._turn_seats):
            audited_count -= index < audited_count
        return len(self._undone_log.events) - audited_count


def open_document(audited_log: GameLog, options: RepairOptions) -> LogDocument | None:
    """Return the document from which `audited_log` derives, or None if there is none.

    A generated log, whose events are not those of its text, is treated as JSON Lines.
    """
    for lines, is_json in _iter_source_lines(options.source_log):
        lines = [line._replace(is_editable=not _joins_games(line.text, is_json)) for line in lines]
        for game_index in range(2):
            parser = _Parser(audited_log, options, is_json, game_index)
            parsed_log = parser.parse_lines(lines)
            if parsed_log is not None and parsed_log.events == options.source_log.events:
                document = LogDocument(parser, lines, parsed_log)
                return document if document.log.events == audited_log.events else None
    return None


def _iter_source_lines(log: GameLog) -> Iterator[tuple[list[_Line], bool]]:
    """Yield the lines of `log`, read and then generated, and whether they are JSON Lines."""
    is_json = log.text.replace(BOM, "").lstrip().startswith("{")
    yield list(map(_Line, count(log.line), log.text.split("\n"))), is_json
    texts = jsonl.format_game(log.header, log.events).split("\n")
    yield list(map(_Line, [log.line, *log.lines], texts)), True


def _joins_games(text: str, is_json: bool) -> bool:
    return jsonl.may_contain_file_boundary(text) if is_json else BOM in text


class LogDocument:
    """The lines of one game. `log` has their events, with the unedited file's line numbers."""

    def __init__(self, parser: _Parser, lines: list[_Line], parsed_log: GameLog) -> None:
        self._parser = parser
        self._lines = lines
        self._parsed_log = parsed_log
        log = parser.select_audited_events(parsed_log)
        self._parsed_indexes = log.lines
        self.log = replace(
            parser.audited_log,
            events=log.events,
            lines=[lines[parsed_log.lines[index]].number for index in log.lines],
            statement_numbers=log.statement_numbers,
        )

    @cached_property
    def statements(self) -> list[Statement]:
        """The statements that have an event in `log`."""
        parsed_log = self._parsed_log
        # An inferred turn has the parsed index of the event after it, which overwrites it here.
        log_indexes = {parsed: index for index, parsed in enumerate(self._parsed_indexes)}
        turns = [(i, e.player) for i, e in enumerate(self.log.events) if type(e) is TurnEvent]
        statements: list[Statement] = []
        for (line_index, number), group in groupby(
            range(len(parsed_log.events)),
            key=lambda index: (parsed_log.lines[index], parsed_log.get_statement_number(index)),
        ):
            indexes = list(group)
            if indexes[0] not in log_indexes:
                continue
            start = log_indexes[indexes[0]]
            events = tuple(parsed_log.events[i] for i in indexes if i in log_indexes)
            others = tuple(parsed_log.events[i] for i in indexes if i not in log_indexes)
            turn_count = bisect_left(turns, start, key=lambda turn: turn[0])
            seat = turns[turn_count - 1][1] if turn_count else None
            statements.append(Statement(line_index, number, start, events, others, seat))
        return statements

    def count_gaps(self) -> int:
        """Return the number of gaps that the lines state or imply."""
        omissions = find_omissions(apply_undos(self._parsed_log))
        return sum(gap.is_certain for gap in omissions.gaps)

    def apply_edit(self, edit: Edit) -> tuple[LogDocument, list[LineEdit]] | None:
        """Return the edited document and the edits of the file, or None if `edit` is invalid."""
        lines = self._lines.copy()
        line_edits: list[LineEdit] = []
        for (index, delete_count), texts in sorted(self._render_edit(edit).items(), reverse=True):
            if delete_count and not lines[index].is_editable:
                return None
            number = self._lines[index].number
            lines[index : index + delete_count] = [_Line(number, text, False) for text in texts]
            line_edits.insert(0, LineEdit(line=number, delete_count=delete_count, insert=texts))
        parsed_log = self._parser.parse_lines(lines)
        if parsed_log is None or parsed_log.header != self._parsed_log.header:
            return None
        try:
            return LogDocument(self._parser, lines, parsed_log), line_edits
        except InputError:  # An `undo` is left without an action.
            return None

    def _render_edit(self, edit: Edit) -> dict[tuple[int, int], list[str]]:
        """Return the new texts for `edit`, by the index and count of the lines they replace."""
        statement = self.statements[edit.position]
        changes = TextChanges([line.text for line in self._lines])
        if edit.kind is SlipKind.MISSING:
            changes.insert_before(statement, self._format_events(edit.events, statement))
        elif edit.kind is SlipKind.SWAPPED:
            changes.swap_statements(statement, self.statements[edit.position + 1])
        else:
            events = edit.events + statement.unaudited_events
            changes.replace_statement(statement, self._format_events(events, statement))
        return changes.render_lines()

    def _format_events(self, events: Sequence[Event], statement: Statement) -> list[str]:
        """Return the lines for `events`, at the position of `statement`."""
        if self._parser.is_json:
            return jsonl.format_game(self.log.header, events).split("\n")[1:-1]
        active_seat = None if self._parser.has_inferred_turns else statement.active_seat
        writer = NotationWriter(self.log.header, active_seat)
        writer.is_turn_count_known = False
        return [line for line in writer.iter_event_lines(events) if line]
