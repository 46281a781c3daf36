"""Detect from its content whether a file contains a log, valid or not."""

import re
import tarfile
import zipfile
from collections.abc import Iterator
from compression import bz2, gzip, lzma, zstd
from itertools import chain, islice
from pathlib import Path
from textwrap import dedent
from typing import IO, Any, get_args

from verifier import limits
from verifier.errors import InputError
from verifier.logs.notation.event_parser import split_verb
from verifier.logs.notation.header_parser import HEADER_INDEX, is_zone_key, strip_comment
from verifier.logs.notation.lexer import normalize_whitespace
from verifier.logs.notation.verbs import VERB_INDEX
from verifier.logs.streams import BOM, iter_text_blocks
from verifier.model.events import AnyEvent, get_event_tag

_DECOMPRESSORS: dict[bytes, Any] = {
    b"\x1f\x8b": gzip,
    b"BZh": bz2,
    b"\xfd7zXZ": lzma,
    b"\x28\xb5\x2f\xfd": zstd,
}
_SAMPLE_LINES = 2_000
_SAMPLE_COLUMNS = 200
_LONGEST_EXCERPT_LINES = 20
_EVENT_TAGS = "|".join(map(get_event_tag, get_args(AnyEvent)))
_JSON_EVENT = re.compile(rf'"event"\s*:\s*"({_EVENT_TAGS})"')
_PLAYER_LINE = re.compile(r"players?\s*:.+\sas\s", re.I)
_TURN_LINE = re.compile(r"t(?:urn)?\s*#?\d+\b|turn\s*:", re.I)
_QUOTE_PREFIX = re.compile(r"[\s>]*")
_QUOTED_LINE = re.compile(r"[\s>|]|\d+ \| |[^#]*`")
"""Indented, in a Markdown block quote, table or code span, or cited by a text report."""
_FENCES = "```", "~~~"


def contains_log(path: Path) -> bool:
    """Return whether the regular file at `path` contains a log, or True if that is unknown."""
    if _is_readme(path.name):
        return False
    try:
        return any(map(_scan_stream, _open_contents(path)))
    except Exception:  # Each archive format has its own errors. The audit reports the cause.
        return True


def _is_readme(name: str) -> bool:
    return Path(name).name.partition(".")[0].casefold() == "readme"


def _open_contents(path: Path) -> Iterator[IO[bytes]]:
    """Yield a decompressed stream for the file at `path`, or for each member of an archive."""
    with path.open("rb") as file:
        signature = file.peek(4)
        if signature.startswith(b"PK\x03\x04"):
            with zipfile.ZipFile(file) as archive:
                _validate_size(sum(member.file_size for member in archive.infolist()))
                yield from (archive.open(n) for n in archive.namelist() if not _is_readme(n))
            return
        modules = [module for key, module in _DECOMPRESSORS.items() if signature.startswith(key)]
        stream = modules[0].open(file) if modules else file
        is_tar = stream.read(262).endswith(b"ustar")
        stream.seek(0)
        if not is_tar:
            yield stream
            return
        with tarfile.open(fileobj=stream, mode="r:") as tar:
            for entry in tar:
                _validate_size(entry.offset_data + entry.size)
                if entry.isfile() and not _is_readme(entry.name):
                    yield from filter(None, [tar.extractfile(entry)])


def _validate_size(size: int) -> None:
    if size > limits.REPORT_BYTES:
        raise OverflowError(f"size {size} exceeds REPORT_BYTES")


def _iter_lines(stream: IO[bytes]) -> Iterator[str]:
    """Yield the lines of `stream` other than comments. Binary data ends after its first block."""
    size = 0
    try:
        for block in iter_text_blocks(stream):
            lines = block.replace(BOM, "").split("\n")
            yield from (line for line in lines if strip_comment(line.strip()))
            if not size and "\0" in block:
                return
            _validate_size(size := size + len(block))
    except InputError, UnicodeError:  # A formatted document, or not text.
        return


def _scan_stream(stream: IO[bytes]) -> bool:
    lines = _iter_lines(stream)
    sample = list(islice(lines, _SAMPLE_LINES))
    if not sample:
        return False
    sample = dedent("\n".join(sample)).split("\n")
    return _is_json_log(sample) or _has_unquoted_log(sample) or _has_game(chain(sample, lines))


def _is_json_log(lines: list[str]) -> bool:
    """Return whether `lines` start JSON Lines, or one JSON document, with events."""
    tags = set(_JSON_EVENT.findall("\n".join(lines)))
    is_json = re.match(r'[\s\[]*\{\s*"', "".join(lines[:3]))
    return bool(is_json and (_JSON_EVENT.search(lines[0]) or tags > {"game"}))


def _has_game(lines: Iterator[str]) -> bool:
    """Return whether a game's header is followed by its setup or a turn, quoted or not."""
    has_player = has_json_header = False
    for line in lines:
        text = _normalize_line(_QUOTE_PREFIX.sub("", line, count=1))
        if has_player and _is_setup_or_turn(text):
            return True
        has_player = has_player or bool(_PLAYER_LINE.match(text))
        if text.startswith("{") and (event := _JSON_EVENT.search(line)):
            if has_json_header:
                return True
            has_json_header = event[1] == "game"
    return False


def _is_setup_or_turn(text: str) -> bool:
    key, colon, _ = text.partition(":")
    return bool(_TURN_LINE.match(text) or (colon and is_zone_key(key)))


def _has_unquoted_log(lines: list[str]) -> bool:
    """Return whether a log, not an excerpt, follows a title, a banner or a corrupt header."""
    unquoted = list(_remove_quotations(lines))
    if not unquoted and lines[0].startswith(_FENCES):  # Only a code block, as copied from a chat.
        unquoted = lines
    if not any(map(_is_distinctive, unquoted)):
        return False
    log_line_count = sum(map(_is_log_line, unquoted))
    is_mostly_log = log_line_count > max(1, len(unquoted) / 2)
    return is_mostly_log or log_line_count > _LONGEST_EXCERPT_LINES


def _remove_quotations(lines: list[str]) -> Iterator[str]:
    is_fenced = False
    for line in lines:
        if line.lstrip().startswith(_FENCES) or line.count('"""') % 2:
            is_fenced = not is_fenced
        elif not (is_fenced or _QUOTED_LINE.match(line)):
            yield line


def _normalize_line(line: str) -> str:
    return normalize_whitespace(line[:_SAMPLE_COLUMNS])


def _is_header(line: str) -> bool:
    key, colon, _ = line.partition(":")
    return bool(colon and (HEADER_INDEX.find_name(key) or is_zone_key(key)))


def _is_distinctive(line: str) -> bool:
    """Return whether `line` is of a kind that packs, rulesets and prose do not have."""
    text = _normalize_line(line)
    return bool(_TURN_LINE.match(text) or _JSON_EVENT.search(line))


def _is_log_line(line: str) -> bool:
    text = _normalize_line(line)
    actions = text, text.partition(":")[2].strip(), text.partition(" ")[2]  # After a player's name.
    has_verb = any(VERB_INDEX.find_name(split_verb(action)[0]) for action in actions)
    return has_verb or _is_header(text) or _is_distinctive(line)
