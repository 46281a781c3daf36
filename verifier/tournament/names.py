"""Finds players' names that may be one person's."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import product

from verifier.audit.report import GameReport
from verifier.catalog.name_index import normalize_name
from verifier.tournament.flags import JudgeFlag

_NAME_SIMILARITY_CUTOFF = 0.85


def fold_text(text: str) -> str:
    """Return `text` without differences of case, spacing and Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def iter_similar_name_flags(games: Sequence[GameReport]) -> Iterator[JudgeFlag]:
    """Flag each pair of similar player names that may be one person.

    Names that share a game or differ in digits, like `Player 1` and `Player 2`, are distinct.
    """
    same_game_pairs = {pair for game in games for pair in product(game.players, repeat=2)}
    indexes_by_digits = defaultdict[str, dict[str, list[str]]](dict)
    for name in sorted({name for game in games for name in game.players}):
        key = normalize_name(name) or name
        names_by_key = indexes_by_digits[re.sub(r"\D", "", key)]
        for similar_key in get_close_matches(key, names_by_key, cutoff=_NAME_SIMILARITY_CUTOFF):
            for other in names_by_key[similar_key]:
                if (name, other) not in same_game_pairs:
                    message = f"'{other}' and '{name}' are ranked as two players. Are they one?"
                    yield JudgeFlag(reason="similar-names", place="", message=message)
        names_by_key.setdefault(key, []).append(name)
