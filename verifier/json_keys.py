"""Reject JSON that has duplicate keys."""

import json
from collections import Counter
from contextlib import suppress

from verifier.errors import InputError


def _check_pairs(pairs: list[tuple[str, object]]) -> None:
    if len(dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"duplicate key {key[:80]!r} in a JSON object")


_KEY_CHECKER = json.JSONDecoder(object_pairs_hook=_check_pairs, parse_int=str)


def check_unique_keys(text: str) -> None:
    """Raise `InputError` for a duplicate key at any depth, which msgspec and pydantic accept.

    Invalid syntax and excessive nesting are left for the caller's decoder to report.
    """
    with suppress(json.JSONDecodeError, RecursionError):
        _KEY_CHECKER.decode(text)
