"""Find the names that an abbreviation matches."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate

from verifier.catalog.name_index import normalize_name

_WORD_PATTERN = re.compile(r"[,&]|[^\s,&-]+")


def normalize_word(word: str) -> str:
    """Return the key of `word`. A comma or an ampersand is its own key."""
    return word if word in (",", "&") else normalize_name(word)


class AbbreviationIndex:
    """Matches words that are prefixes of a name's words, in order: "Nth", "Bow", "Sol Grundy"."""

    def __init__(self, aliases: Iterable[tuple[str, str]]) -> None:
        self._entries: list[tuple[str, tuple[int, ...], str]] = []
        """Each alias's concatenated word keys, their offsets, and the canonical name."""
        for alias, name in aliases:
            keys = [normalize_word(word) for word in _WORD_PATTERN.findall(alias)]
            self._entries.append(("".join(keys), (0, *accumulate(map(len, keys))), name))

    def find_names(self, words: Sequence[str]) -> frozenset[str]:
        """Return the canonical names that `words` abbreviate."""
        keys = [normalize_word(word) for word in words]
        return frozenset(
            name
            for text, offsets, name in self._entries
            if keys[0] in text and _match_prefixes(keys, text, offsets)
        )


def _match_prefixes(keys: Sequence[str], text: str, offsets: Sequence[int]) -> bool:
    """Return whether `keys` occur in `text` in order, each at one of `offsets`."""
    end = 0
    for key in keys:
        start = next((at for at in offsets if at >= end and text.startswith(key, at)), None)
        if start is None or not key:
            return False
        end = start + len(key)
    return True
