"""Expand paths to log files, and read those files as chunks."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from verifier.catalog.pack_registry import PackRegistry
from verifier.errors import InputError
from verifier.logs.chunking import LogChunk, split_stream
lazy from verifier.logs.detection import contains_log

LOG_SUFFIXES = {".jsonl", ".ndjson", ".dclog"}
_LOG_NAME_PATTERN = re.compile(
    rf".({'|'.join(map(re.escape, LOG_SUFFIXES))})(\.(gz|txt|xz|bz2|zst|zip|7z|rar|tar))*\Z",
    re.I | re.S,
)
_VERSION_CONTROL_DIRECTORIES = frozenset({".git", ".hg", ".svn"})


def read_chunks(path: str | Path, registry: PackRegistry) -> Iterator[LogChunk]:
    """Yield the chunks of the file `path`, or of standard input if `path` is `-`."""
    if path == "-" and sys.stdin is not None:
        yield from split_stream(sys.stdin.buffer, "-", registry)
        return
    source = format_path(path)
    try:
        stream = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        is_readable_directory = path and os.path.isdir(path) and os.access(path, os.R_OK)  # noqa: PTH112
        cause = "this directory contains no log" if is_readable_directory else None
        yield LogChunk(source, read_error=InputError(cause or f"cannot open it: {error.strerror}"))
        return
    with stream:
        yield from split_stream(stream, source, registry)


def format_path(path: str | Path) -> str:
    """Return `path` as text, escaping any undecodable bytes."""
    return str(path).encode(errors="surrogateescape").decode(errors="backslashreplace")


def find_log_files(paths: Iterable[str | Path]) -> tuple[list[str], list[str]]:
    """Return the log files that `paths` expand to, and the paths skipped in their directories."""
    log_paths: list[str] = []
    skipped: list[str] = []
    for path in paths:
        previous_count = len(log_paths)
        if path not in ("-", "") and os.path.isdir(path):  # noqa: PTH112
            _scan_directory(Path(path), False, [Path(path).resolve()], log_paths, skipped)
        if len(log_paths) == previous_count:
            log_paths.append(str(path))
    return log_paths, skipped


def _scan_directory(
    directory: Path, is_hidden: bool, roots: list[Path], log_paths: list[str], skipped: list[str]
) -> None:
    """Append to `log_paths` and `skipped`. `roots` are the resolved trees being searched.

    A directory that cannot be listed counts as a log, so that it is reported as unreadable.
    A hidden file counts only by its content, and is not listed as skipped.
    """
    try:
        paths = sorted(directory.iterdir(), key=lambda path: path.name)
    except OSError:
        if not is_hidden:
            log_paths.append(str(directory))
        return
    for path in paths:
        is_path_hidden = is_hidden or path.name.startswith(".")
        if path.info.is_dir():
            is_excluded = path.name in _VERSION_CONTROL_DIRECTORIES
            if not is_excluded and (not path.info.is_symlink() or _add_root(path, roots)):
                _scan_directory(path, is_path_hidden, roots, log_paths, skipped)
                continue
        elif (_LOG_NAME_PATTERN.search(path.name) and not is_path_hidden) or (
            path.info.is_file() and contains_log(path)
        ):
            log_paths.append("./-" if str(path) == "-" else str(path))
            continue
        if not is_path_hidden:
            skipped.append(format_path(path))


def _add_root(link: Path, roots: list[Path]) -> bool:
    """Add the target of `link` to `roots`, unless it overlaps one. Return whether it did."""
    target = link.resolve()
    if any(target.is_relative_to(root) or root.is_relative_to(target) for root in roots):
        return False
    roots.append(target)
    return True
