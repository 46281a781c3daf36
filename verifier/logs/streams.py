"""Decode a byte stream to text, one block at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from typing import IO, cast
lazy import gzip

from verifier import limits
from verifier.errors import InputError
from verifier.text_encoding import detect_encoding, is_ascii_text

BOM = "\ufeff"
_DOCUMENT_SIGNATURES = b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0"
_ARCHIVE_SIGNATURE = re.compile(
    rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a|.{257}ustar *\0", re.S
)
_BLOCK_SIZE = 1 << 18


class StreamDecoder:
    """Decodes a stream whose encoding is detected at its first non-ASCII block, however late."""

    def __init__(self) -> None:
        self.encoding = "ascii"
        self._pending = bytearray()
        self._decoder: codecs.IncrementalDecoder | None = None

    def decode(self, block: bytes, final: bool = False) -> str:
        if self._decoder is None:
            if not self._pending and is_ascii_text(block):
                return block.decode("ascii")
            self._pending += block
            if len(self._pending) < 2 * _BLOCK_SIZE and not final:  # A block may end inside a name.
                return ""
            block = self._pending.take_bytes()
            self.encoding = detect_encoding(block)
            self._decoder = codecs.getincrementaldecoder(self.encoding)("replace")
        return self._decoder.decode(block, final)


def iter_text_blocks(stream: IO[bytes], decoder: StreamDecoder | None = None) -> Iterator[str]:
    """Yield the text of `stream`, gzipped or not, in whole lines. Truncate an overlong line.

    If reading fails, the complete lines are yielded first. Truncated gzip data raises `EOFError`.
    """
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    remainder, line_length = "", 0
    for block in _decode_blocks(stream, decoder or StreamDecoder()):
        text = remainder + newlines.decode(block)
        end = text.rfind("\n") + 1
        yield text[:end]
        line_length = len(block) + (0 if end else line_length)
        if line_length > limits.LINE_ABORT_BYTES:
            raise limits.build_limit_error("line length", limits.LINE_LENGTH)
        remainder = text[end : end + limits.LINE_LENGTH + 1]
    if remainder := remainder + newlines.decode("", final=True):
        yield remainder.removesuffix("\n") + "\n"


def _decode_blocks(stream: IO[bytes], decoder: StreamDecoder) -> Iterator[str]:
    try:
        for index, block in enumerate(_read_blocks(stream)):
            if index == 0 and block.startswith(_DOCUMENT_SIGNATURES):
                raise InputError(
                    "this is a formatted document or an archive; save the log as plain text"
                )
            if index == 0 and _ARCHIVE_SIGNATURE.match(block):
                raise InputError("this is an archive other than gzip; extract the log first")
            yield decoder.decode(block)
    except Exception:
        yield decoder.decode(b"", final=True)
        raise
    yield decoder.decode(b"", final=True)


def _read_blocks(stream: IO[bytes]) -> Iterator[bytes]:
    buffered = io.BufferedReader(cast(io.RawIOBase, stream))
    try:
        is_gzip = buffered.peek(1).startswith(b"\x1f")  # `peek` guarantees only one byte.
        # `GzipFile.read` would discard the data that precedes an error; `read1` does not.
        read = gzip.GzipFile(fileobj=buffered).read1 if is_gzip else buffered.read
        yield from iter(partial(read, _BLOCK_SIZE), b"")
    finally:
        if not stream.closed:
            buffered.detach()  # The caller owns `stream`.


def iter_line_spans(character: str, text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end offsets of each line of `text` that contains `character`.

    Searching for a single character is much faster than for a longer string.
    """
    end = 0
    while (offset := text.find(character, end)) >= 0:
        end = text.index("\n", offset)
        yield text.rfind("\n", 0, offset) + 1, end


def validate_line(line: str) -> None:
    """Raise `InputError` if `line` is too long or contains a decoding error."""
    if len(line) > limits.LINE_LENGTH:
        raise limits.build_limit_error("line length", limits.LINE_LENGTH)
    if "\ufffd" in line:
        raise InputError("this line is not in the file's encoding; save the file as UTF-8")
