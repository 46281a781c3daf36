"""A compressed copy of a log's moves, which is expanded only to compare two logs of one game."""

import pickle
import zlib
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby, islice
from typing import NamedTuple

from verifier import limits
from verifier.logs.notation.writer import NotationWriter
from verifier.model import events as ev
from verifier.model.game_log import GameLog
from verifier.tournament.flags import DifferingLine

_OMITTED_TYPES = frozenset({ev.MoveEvent, ev.ShuffleEvent, ev.PowerEvent, ev.EndTurnEvent})
"""These are most of a full log, and its actions imply nearly all of them."""


class Transcript(NamedTuple):
    source: str
    detail: ev.Detail
    data: bytes


class _Statement(NamedTuple):
    text: str
    line: int


def build_transcript(log: GameLog) -> Transcript:
    """Return the transcript of `log`, which has no `undo`."""
    header = log.header
    pairs = zip(log.events, log.lines, strict=True)
    events = [pair for pair in pairs if type(pair[0]) not in _OMITTED_TYPES]
    short_header = ev.Header(header.format, header.detail, header.sets, header.players)
    statements = [f"Player: {p.name} as {', '.join(p.characters)}" for p in header.players]
    statements += [f"Line-Up: {card}" for card in header.setup.get("lineup", ())]
    data = pickle.dumps((short_header, log.line, sorted(statements), events))
    return Transcript(log.source, header.detail, zlib.compress(data, 1))


def list_differences(first: Transcript, second: Transcript) -> list[DifferingLine]:
    """Return the first moves that only one transcript has, or none if their details differ."""
    if first.detail != second.detail:
        return []
    return list(islice(_iter_differences(first, second), limits.LISTED_DIFFERENCES))


def _iter_differences(first: Transcript, second: Transcript) -> Iterator[DifferingLine]:
    old, new = (
        list(islice(_iter_statements(transcript), limits.COMPARED_EVENTS))
        for transcript in (first, second)
    )
    matcher = SequenceMatcher(None, [s.text for s in old], [s.text for s in new], autojunk=False)
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if tag != "equal":
            for text, line in old[old_start:old_end]:
                yield DifferingLine(place=f"{first.source}:{line}", text=text)
            for text, line in new[new_start:new_end]:
                yield DifferingLine(place=f"{second.source}:{line}", text=text)


def _iter_statements(transcript: Transcript) -> Iterator[_Statement]:
    """Yield each move in canonical form. Judges list cards in any order, so each run is sorted."""
    header, first_line, header_texts, events = pickle.loads(zlib.decompress(transcript.data))
    yield from (_Statement(text, first_line) for text in header_texts)
    writer = NotationWriter(header)
    for _, run in groupby(events, key=lambda pair: type(pair[0])):
        yield from sorted(_Statement(_format_event(writer, event), line) for event, line in run)


def _format_event(writer: NotationWriter, event: ev.Event) -> str:
    if type(event) is ev.TurnEvent:  # Turns may be numbered one by one, or by rounds.
        return f"Turn: {writer.names[event.player]}"
    return next(writer.iter_event_lines([event]))
