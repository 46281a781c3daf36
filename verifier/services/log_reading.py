"""Reads games from files and from memory, one at a time."""

import io
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from verifier.catalog.pack_registry import PackRegistry
from verifier.logs.cache import ParserCache
from verifier.logs.chunking import LogChunk, parse_chunk, split_stream
from verifier.logs.discovery import read_chunks
from verifier.model.game_log import GameLog, Unreadable

type ParsedGame = GameLog | Unreadable


def read_file_games(path: str | Path, registry: PackRegistry) -> Iterator[ParsedGame]:
    """Yield the games in the file at `path`; `-` is standard input."""
    return _parse_chunks(read_chunks(path, registry), registry)


def parse_content(
    content: bytes | str, source: str, registry: PackRegistry, cache: ParserCache | None = None
) -> Iterator[ParsedGame]:
    """Yield the games in `content`, which reports will call `source`."""
    if isinstance(content, str):
        content = content.encode(errors="replace")
    return _parse_chunks(split_stream(io.BytesIO(content), source, registry), registry, cache)


def get_last_game(games: Iterable[ParsedGame]) -> ParsedGame:
    """Return the last of `games`. Even an empty file has one, which is unreadable."""
    return deque(games, maxlen=1).pop()


def _parse_chunks(
    chunks: Iterable[LogChunk], registry: PackRegistry, cache: ParserCache | None = None
) -> Iterator[ParsedGame]:
    return (log for chunk in chunks for log in parse_chunk(chunk, registry, cache))
