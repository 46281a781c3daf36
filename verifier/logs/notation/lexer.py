"""Parsers for the parts of a line: players, card lists, zones and numbers."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from verifier import limits
from verifier.catalog.name_index import NameIndex, build_unknown_name_error, normalize_name
from verifier.errors import InputError
from verifier.logs.cache import ListItem, ParserCache
from verifier.logs.notation.zone_names import find_pile, get_canonical_name, get_pile_names
from verifier.model.events import UNSEEN, PileEnd
from verifier.model.zones import (
    PLAYER_PILES,
    get_zone_id,
    get_zone_spec,
    list_zone_specs,
    validate_zone,
)

NUMBER_WORDS: dict[str, int] = {
    "a": 1,
    "an": 1,
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
}
_COUNT_PREFIX_PATTERN = re.compile(
    rf"(?:(\d+)\s*[x×*]\s|(\d+)[x×*]?|({'|'.join(NUMBER_WORDS)})\s)\s*(.*)", re.I
)
_COUNT_SUFFIX_PATTERN = re.compile(r"(.+?)\s*(?:(?<![a-z])[x×*]\s*(\d+)|\([x×]?(\d+)\))", re.I)
_SEPARATOR_PATTERN = re.compile(r"([,;，、] ?(?:and )?| [,;，、] ?(?:and )?| (?:and|&|\+) )", re.I)
_PILE_END_PATTERN = re.compile(r"(?:the\s+)?(top|bottom)(?:\s+of\b|$)\s*", re.I)
_ARTICLE_PATTERN = re.compile(r"(?:the|my|his|her|their|own)\s+", re.I)
_MAX_TOKENS_PER_NAME = 3
"""The maximum number of list tokens that one card name spans."""
_MAX_TOKEN_LENGTH = 100
_MAX_CACHED_ITEMS = 5_000
EMPTY_LIST_WORDS: set[str] = {"nothing", "none", "empty", "nocard", "nocards"}


def normalize_whitespace(text: str) -> str:
    """Return `text` with whitespace collapsed to single spaces and invisible marks removed."""
    if not text.isascii():
        text = re.sub("[\u200b\u200e\u200f\u2060]", "", unicodedata.normalize("NFC", text))
    return " ".join(text.split())


def parse_integer(text: str, description: str) -> int:
    """Parse `text` as an integer. Raise `InputError`, citing `description`, if it is not."""
    match = re.fullmatch(r"[=:]?\s*([-+−–]?)\s*(\d+)\.?", text)
    if match is None:
        raise InputError(f"expected {description}, a whole number, but found '{text[:40]}'")
    if len(match[2]) > _MAX_TOKEN_LENGTH or int(match[2]) > limits.NUMBER:
        raise limits.build_limit_error("a number", limits.NUMBER)
    return int(match[2]) if match[1] in ("", "+") else -int(match[2])


def parse_card_list(
    text: str, name_index: NameIndex, cache: ParserCache | None = None
) -> list[str]:
    """Return the cards listed in `text`, in order.

    The longest match in `name_index` wins, so a name may contain a comma.
    """
    if normalize_name(text) in EMPTY_LIST_WORDS:
        return []
    item_cache = {} if cache is None else cache.get_list_items(name_index)
    parts = _tokenize_list(text, item_cache)
    card_names: list[str] = []
    start = 0
    while start < len(parts):
        end = start + 1
        token = parts[start]
        cached_item = item_cache.get(token) or _parse_single_token(token, name_index, item_cache)
        count, name, continuations = cached_item
        if count and not (continuations and _peek_letter(parts, end) in continuations):
            for _ in range(count):
                card_names.append(name)
        else:
            end = _find_item_end(parts, start, name_index)
            if item := "".join(parts[start:end]):
                count, name = _split_count(item, name_index)
                card_names += [_parse_card_name(name, name_index)] * count
        if len(card_names) > limits.CARDS_PER_ZONE:
            raise limits.build_limit_error("cards in a list", limits.CARDS_PER_ZONE)
        start = end + 1
    return card_names


def _peek_letter(parts: list[str], start: int) -> str:
    """Return the first normalized character of the next two items, or "" if there is none."""
    return normalize_name("".join(parts[start : start + 4]))[:1]


def _tokenize_list(text: str, item_cache: dict[str, ListItem]) -> list[str]:
    """Split `text` into alternating tokens and separators. A cached token has no separator."""
    tokens = text.split(", ")
    if not all(token in item_cache for token in tokens):
        return _SEPARATOR_PATTERN.split(text)
    parts = [", "] * (2 * len(tokens) - 1)
    parts[::2] = tokens
    return parts


def _parse_single_token(
    token: str, name_index: NameIndex, item_cache: dict[str, ListItem]
) -> ListItem:
    """Parse and cache `token` as a complete item. The count is 0 if it is not one."""
    count, name = _split_count(token, name_index) if len(token) < _MAX_TOKEN_LENGTH else (0, "")
    if not (count and name_index.find_name(name)):
        return 0, "", frozenset()
    item = count, _parse_card_name(name, name_index), name_index.find_continuations(name)
    if len(item_cache) < _MAX_CACHED_ITEMS:
        item_cache[token] = item
    return item


def _find_item_end(parts: Sequence[str], start: int, name_index: NameIndex) -> int:
    """Return the end index in `parts` of the longest item that begins at `start`."""
    for end in range(min(len(parts), start + 2 * _MAX_TOKENS_PER_NAME - 1), start + 1, -2):
        tokens = parts[start:end]
        are_words = all(normalize_name(token).strip("0123456789") for token in tokens[::2])
        if are_words and name_index.find_name(_split_count("".join(tokens), name_index)[1]):
            return end
    return start + 1


def _split_count(text: str, name_index: NameIndex) -> tuple[int, str]:
    """Return the count in the item `text` (1 by default) and the remaining text."""
    if not name_index.find_name(text):
        if prefix_match := _COUNT_PREFIX_PATTERN.fullmatch(text):
            count_text = prefix_match[1] or prefix_match[2] or prefix_match[3]
            return parse_count(count_text), prefix_match[4] or UNSEEN
        if suffix_match := _COUNT_SUFFIX_PATTERN.fullmatch(text):
            return parse_count(suffix_match[2] or suffix_match[3]), suffix_match[1]
    return 1, text


def _parse_card_name(text: str, name_index: NameIndex) -> str:
    if text.casefold() in (UNSEEN, "card", "cards"):
        return UNSEEN
    if UNSEEN in text and name_index.find_name(text):
        raise InputError(f"'{text[:40]}' is ambiguous: write the card's name, or a bare '?'")
    return name_index(text)


def parse_count(text: str) -> int:
    count = NUMBER_WORDS.get(text.lower()) or int(text[:9])
    if count > limits.CARDS_PER_ZONE:
        raise limits.build_limit_error("cards in a list", limits.CARDS_PER_ZONE)
    if not count:
        raise InputError(f"a count runs from 1 to {limits.CARDS_PER_ZONE:,}, not {text[:20]}")
    return count


class ZoneReference(NamedTuple):
    """A zone, or only a player if `zone` is None. `end` is None unless it was stated."""

    zone: str | None
    seat: int
    end: PileEnd | None = None


_NAME_NORMALIZERS: tuple[Callable[[str], str], ...] = (
    normalize_whitespace,
    lambda name: normalize_whitespace(name).casefold(),
    normalize_name,
)


class SeatIndex:
    """Looks up a seat by player name, or by `@1` for the first seat."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._zone_cache: dict[tuple[str, int], ZoneReference] = {}
        self._seat_tables: list[dict[str, list[int]]] = [{} for _ in _NAME_NORMALIZERS]
        for normalize, seats in zip(_NAME_NORMALIZERS, self._seat_tables, strict=True):
            for seat, name in enumerate(names):
                seats.setdefault(normalize(name), []).append(seat)
            seats.pop("", None)

    def find_seat(self, text: str) -> int | None:
        """Return the seat that `text` names, or None. Raise `InputError` if it is ambiguous."""
        is_seat_number = text.startswith("@") and re.fullmatch(r"@\d\d?", text)
        if is_seat_number and 1 <= int(text[1:]) <= len(self.names):
            return int(text[1:]) - 1
        for normalize, seats_by_name in zip(_NAME_NORMALIZERS, self._seat_tables, strict=True):
            seats = seats_by_name.get(normalize(text), ())
            if len(seats) > 1:
                raise InputError(
                    f"'{text}' matches two players; write @{seats[0] + 1} for the first"
                )
            if seats:
                return seats[0]
        return None

    def __call__(self, text: str) -> int:
        seat = self.find_seat(text)
        if seat is None:
            raise build_unknown_name_error("player", text, self.names)
        return seat

    def parse_zone(self, text: str, seat: int) -> ZoneReference:
        """Parse `text` such as "hand", "bottom of Ben's deck", "Line-Up" or "Ben".

        `seat` owns a player's pile unless `text` names another player.
        """
        if (text, seat) not in self._zone_cache:
            self._zone_cache[text, seat] = self._parse_zone_uncached(text, seat)
        return self._zone_cache[text, seat]

    def _parse_zone_uncached(self, text: str, seat: int) -> ZoneReference:
        end: PileEnd | None = None
        if end_match := _PILE_END_PATTERN.match(text):
            end = "top" if end_match[1].lower() == "top" else "bottom"
            text = text[end_match.end() :]
        if re.fullmatch(r"[a-z-]+:\d+", text):
            return ZoneReference(validate_zone(text, len(self.names)), seat, end)
        article = _ARTICLE_PATTERN.match(text)
        text_without_article = text[article.end() :] if article else text
        if pile := find_pile(text_without_article or "deck"):
            return ZoneReference(get_zone_id(pile, seat), seat, end)
        if zone := self.find_player_zone(text):
            return ZoneReference(zone, seat, end)
        if (owner := self.find_seat(text)) is not None:
            return ZoneReference(None, owner, end)
        candidates = [spec.aliases[0] for spec in list_zone_specs()]
        candidates += self.names
        candidates += [
            f"{name}'s {get_canonical_name(pile)}" for name in self.names for pile in PLAYER_PILES
        ]
        raise build_unknown_name_error("zone", text, candidates)

    def find_player_zone(self, text: str) -> str | None:
        """Return the zone for `text` such as "Ben's hand" or "Ben hand", or None."""
        words = text.split(" ")
        first_index = max(1, len(words) - get_pile_names().max_player_pile_word_count)
        for split_index in range(first_index, len(words)):
            pile = find_pile(" ".join(words[split_index:]))
            owner = " ".join(words[:split_index])
            if pile is not None and get_zone_spec(pile).is_per_player:
                for name in (re.sub("['’`´]s?$", "", owner), owner):
                    if (seat := self.find_seat(name)) is not None:
                        return f"{pile}:{seat}"
        return None
