"""Derives the name of an output file from that of a log."""

from pathlib import Path

from verifier.logs.discovery import LOG_SUFFIXES

_REMOVED_SUFFIXES = frozenset({*LOG_SUFFIXES, ".gz", ".txt", ".log", ".json"})


def get_log_stem(source: str) -> str:
    """Return the file name of `source` without its log suffixes, or `stdin` for `-`."""
    path = Path("stdin" if source == "-" else source)
    while path.suffix.lower() in _REMOVED_SUFFIXES:
        path = path.with_suffix("")
    return path.name
