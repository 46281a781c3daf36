"""Decode bytes to text, detecting their encoding."""

import re
from itertools import zip_longest
from pathlib import Path

lazy import chardet

from verifier import limits
from verifier.errors import InputError

CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp932")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *CODE_PAGES)
_WORD_PATTERN = re.compile(rb'[^\s",:]+')


def is_ascii_text(content: bytes) -> bool:
    """Return whether `content` needs no detection. UTF-16 has NUL bytes."""
    return content.isascii() and b"\0" not in content


def detect_encoding(content: bytes) -> str:
    """Return the codec name for `content`. Binary data gets UTF-8, and is rejected later."""
    sample = _extract_sample(content)
    result = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)
    return result["encoding"] or "utf-8"


def _extract_sample(content: bytes) -> bytes:
    """Return each distinct non-ASCII word with the next word, so English does not dominate."""
    if b"\0" in content:  # UTF-16 cannot be split at single bytes.
        return content
    words = _WORD_PATTERN.findall(
        b" ".join(line for line in content.splitlines() if not line.isascii())
    )
    phrases: dict[bytes, bytes] = {}
    for word, next_word in zip_longest(words, words[1:], fillvalue=b""):
        if not word.isascii():
            phrases.setdefault(word, word + b" " + next_word if next_word.isascii() else word)
    return b" ".join(phrases.values()).rstrip()


def decode_text(content: bytes) -> str:
    encoding = "ascii" if is_ascii_text(content) else detect_encoding(content)
    return content.decode(encoding, "replace").removeprefix("\ufeff")


def read_text_file(path: str | Path) -> str:
    """Return the text at `path`. Raise `InputError` if it is unreadable or too large."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(limits.REPORT_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(content) > limits.REPORT_BYTES:
        limit_error = limits.build_limit_error("bytes in this file", limits.REPORT_BYTES)
        raise limit_error.add_location(str(path))
    return decode_text(content)
