"""Parse a card list in shorthand: initials, abbreviations and omitted commas.

The result depends only on the game's names, never on which moves are legal.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from verifier import limits
from verifier.catalog.catalog import Catalog
from verifier.catalog.name_index import NameIndex, normalize_name
from verifier.errors import InputError
from verifier.logs.cache import ParserCache
from verifier.logs.notation import lexer
from verifier.logs.notation.abbreviations import AbbreviationIndex
from verifier.logs.notation.verbs import VERB_INDEX
from verifier.logs.notation.zone_names import find_pile
from verifier.model.events import UNSEEN

_NAMES_BY_INITIAL = {"p": "Punch", "v": "Vulnerability", "k": "Kick", "w": "Weakness"}
_BASIC_CARDS = frozenset(_NAMES_BY_INITIAL.values())
_KEYWORDS = {
    *lexer.EMPTY_LIST_WORDS, *lexer.NUMBER_WORDS, "by", "from", "for", "to", "onto", "on", "into",
    "in", "with", "and", "or", "of", "the", "top", "bottom", "turn", "all", "no", "my", "his",
    "her", "their", "own",
}  # fmt: skip
_TOKEN_PATTERN = re.compile(
    r"(?P<separator>[,;，、&+]|and(?!\S))"
    r"|(?P<suffix>[x×*] ?\d+|\([x×]?\d+\))"
    r"|(?P<count>\d+(?: ?[x×*](?= )|[x×*])?)"
    r"|(?P<unseen>(?:\?|cards?)(?![^\s,;]))"
    r"|(?P<word>[\"'“‘]?[^\W\d][^\s\d,;，、&+()×*/]*)"
    r"|(?P<other>\S)",
    re.I,
)
_MAX_TOKENS = 200
_MAX_TOKENS_PER_NAME = 10
_MAX_READINGS = 4
_MAX_LISTED_NAMES = 12

type _Span = tuple[int, int]
"""The index of a first token, and the index after the last."""


class _Item(NamedTuple):
    """A count and the names that the tokens in `span` may stand for."""

    copies: int
    names: frozenset[str]
    span: _Span


type _Reading = tuple[_Item, ...]


class ShorthandParser:
    """Parses card lists for one game's catalog and players."""

    def __init__(self, catalog: Catalog, player_names: Sequence[str], inferred: list[str]) -> None:
        """`inferred` collects each accepted text that could be an undeclared card's name."""
        self.catalog = catalog
        self.player_names = player_names
        self.inferred = inferred

    def parse_card_list(
        self, text: str, name_index: NameIndex, cache: ParserCache | None = None
    ) -> list[str]:
        """Return the cards in `text`. Raise `InputError` unless it has exactly one reading."""
        try:
            return lexer.parse_card_list(text, name_index, cache)
        except InputError:
            tokens = list(_TOKEN_PATTERN.finditer(text))
            if len(tokens) > _MAX_TOKENS:
                raise
            token_list = _TokenList(tokens, name_index, self)
            readings = token_list.find_readings()
            if not readings:
                raise
        if len(readings) > 1:
            options = " or ".join(f"'{token_list.format_reading(each)}'" for each in readings)
            raise self._build_error(text, f"it reads as {options}", "add commas or full names")
        cards: list[str] = []
        for copies, names, span in readings[0]:
            if len(names) > 1:
                cause = f"it matches {_format_names(names)}"
                raise self._build_error(token_list.get_text(span), cause, "write more of the name")
            cards += [*names] * copies
            if len(cards) > limits.CARDS_PER_ZONE:
                raise limits.build_limit_error("cards in a list", limits.CARDS_PER_ZONE)
        for part, expansion in token_list.iter_inferences(readings[0]):
            if self.catalog.placeholder_cards:
                cause = "this game's sets have cards with unknown names"
                raise self._build_error(part, cause, f"write '{expansion}'")
            self.inferred.append(part)
        return cards

    def parse_name(self, text: str, name_index: NameIndex) -> str:
        """Return the one name that `text` stands for. Raise `InputError` otherwise."""
        names = [] if name_index.find_name(text) else self.parse_card_list(text, name_index)
        return names[0] if len(names) == 1 and names != [UNSEEN] else name_index(text)

    def is_reserved(self, text: str) -> bool:
        """Return whether `text` is a keyword or the exact name of anything, in any loaded set."""
        key, hint_provider = normalize_name(text), self.catalog.name_index.hint_provider
        return bool(
            key in _KEYWORDS
            or VERB_INDEX.find_name(text)
            or find_pile(text)
            or any(
                normalize_name(name) in (key, key.removesuffix("s")) for name in self.player_names
            )
            or self.catalog.name_index.find_name(text)
            or (hint_provider and hint_provider(text))
        )

    def validate_name(self, text: str, name_index: NameIndex) -> None:
        """Raise `InputError` unless `text` is an exact name in `name_index`."""
        try:
            name_index(text)
        except InputError as error:
            hint = "" if self.is_reserved(text) else self._format_declaration_hint(text)
            raise InputError(f"{error}{hint}") from None

    def _build_error(self, text: str, cause: str, remedy: str) -> InputError:
        hint = self._format_declaration_hint(text)
        return InputError(f"'{text[:80]}' is ambiguous: {cause}; {remedy}{hint}")

    def _format_declaration_hint(self, text: str) -> str:
        if not self.catalog.placeholder_cards:
            return ""
        return f" (if it is a new card, declare it with 'Card: {text[:80]}')"


class _TokenList:
    """The tokens of one list, and the names that each span of them matches."""

    def __init__(
        self, tokens: list[re.Match[str]], name_index: NameIndex, parser: ShorthandParser
    ) -> None:
        self.tokens = tokens
        self.kinds = [token.lastgroup for token in tokens]
        self.name_index = name_index
        self.parser = parser
        self.names_by_span: dict[_Span, frozenset[str]] = {}
        self.exact_spans: set[_Span] = set()
        for start in range(len(tokens)):
            self._match_spans(start)
        self.inner_indexes = set(self._iter_inner_indexes())
        """The indexes of tokens that continue a name, and so cannot start an item."""

    def get_text(self, span: _Span) -> str:
        first, last = self.tokens[span[0]], self.tokens[span[1] - 1]
        return first.string[first.start() : last.end()]

    def _match_spans(self, start: int) -> None:
        """Record the names of each span that begins at `start`."""
        if self.kinds[start] == "unseen" and not self._is_long_word(start - 1):
            self.names_by_span[start, start + 1] = frozenset({UNSEEN})
        if self.kinds[start] not in ("word", "count"):
            return
        index = _build_abbreviation_index(self.name_index)
        first_word = start + (self.tokens[start][0].lower() == "the")
        may_abbreviate = self._is_long_word(first_word)
        for end in range(start + 1, min(start + _MAX_TOKENS_PER_NAME, len(self.tokens)) + 1):
            span, text = (start, end), self.get_text((start, end))
            if UNSEEN in text:
                return
            if self.kinds[end - 1] not in ("word", "count") and not text.endswith(")"):
                continue
            names: frozenset[str] = frozenset()
            if name := self.name_index.find_name(text):
                self.exact_spans.add(span)
                names = frozenset({name})
            elif self.parser.is_reserved(text):
                if "separator" not in self.kinds[start:end]:
                    self.exact_spans.add(span)
            elif name := self.name_index.find_name(_NAMES_BY_INITIAL.get(normalize_name(text), "")):
                names = frozenset({name})
            elif may_abbreviate and not self.parser.is_reserved(self.get_text((first_word, end))):
                names = index.find_names([token[0] for token in self.tokens[first_word:end]])
                may_abbreviate = bool(names)
            if names:
                self.names_by_span[span] = names

    def _is_long_word(self, index: int) -> bool:
        """Return whether there is a token at `index`, and it is a word of two or more letters."""
        is_word = 0 <= index < len(self.tokens) and self.kinds[index] == "word"
        return is_word and len(normalize_name(self.tokens[index][0])) > 1

    def _iter_inner_indexes(self) -> Iterator[int]:
        """Yield each index in an exact name, or between two parts of one name ("Sol Grundy")."""
        exact_indexes = {i for start, end in self.exact_spans for i in range(start + 1, end)}
        yield from exact_indexes
        for (start, end), names in self.names_by_span.items():
            if start in exact_indexes or end in exact_indexes:
                continue
            for index in range(start + 1, end):
                second_start = index + (self.kinds[index] == "separator")
                first_names = self.names_by_span.get((start, index), frozenset())
                if names & first_names & self.names_by_span.get((second_start, end), frozenset()):
                    yield index

    def find_readings(self) -> list[_Reading]:
        """Return up to `_MAX_READINGS` distinct readings. Raise `InputError` at an unknown word."""
        readings_by_end: dict[int, dict[object, _Reading]] = {0: {(): ()}}
        for start in range(len(self.tokens)):
            if start in self.inner_indexes or start not in readings_by_end:
                continue
            for items, end in self._iter_items(start):
                readings = readings_by_end.setdefault(end, {})
                for prefix in readings_by_end[start].values():
                    if len(readings) < _MAX_READINGS:
                        reading = prefix + items
                        readings.setdefault(tuple(item[:2] for item in reading), reading)
        last_index = max(readings_by_end.keys() - self.inner_indexes)
        if last_index < len(self.tokens):
            self._validate_words(last_index + (self.kinds[last_index] == "count"))
        return list(filter(None, readings_by_end.get(len(self.tokens), {}).values()))

    def _iter_items(self, start: int) -> Iterator[tuple[_Reading, int]]:
        """Yield each item that begins at `start`, or none for a separator, with its end index."""
        if self.kinds[start] == "separator":
            yield (), start + 1
        for end, names in self._iter_names(start):
            if self.kinds[end : end + 1] == ["suffix"]:
                yield (_Item(self._parse_count(end), names, (start, end)),), end + 1
            else:
                yield (_Item(1, names, (start, end)),), end
        neighbors = {*self.kinds[max(0, start - 1) : start], *self.kinds[start + 1 : start + 2]}
        if self.kinds[start] == "count" and neighbors <= {"separator"}:
            yield (
                (_Item(self._parse_count(start), frozenset({UNSEEN}), (start, start + 1)),),
                start + 1,
            )
        word = self.tokens[start][0].lower()
        is_count = self.kinds[start] == "count" or word in lexer.NUMBER_WORDS
        if is_count and start + 1 not in self.inner_indexes:
            copies = self._parse_count(start)
            for end, names in self._iter_names(start + 1):
                span = start + 1, end
                yield (_Item(copies, names, span),), end
                for number_word, number in lexer.NUMBER_WORDS.items():  # "2 Face" is Two-Face.
                    name = self.name_index.find_name(number_word + self.get_text(span))
                    if name and number == copies > 1:
                        yield (_Item(1, frozenset({name}), (start, end)),), end

    def _iter_names(self, start: int) -> Iterator[tuple[int, frozenset[str]]]:
        for end in range(start + 1, start + _MAX_TOKENS_PER_NAME + 1):
            if names := self.names_by_span.get((start, end)):
                yield end, names

    def _parse_count(self, index: int) -> int:
        text = self.tokens[index][0]
        return lexer.parse_count(re.sub(r"\D", "", text) or text)

    def _validate_words(self, index: int) -> None:
        """Raise `InputError` if the run of words around `index` is not a name."""
        if self.kinds[index : index + 1] == ["word"]:
            start, end = index, index + 1
            while self._is_long_word(start - 1):
                start -= 1
            while self._is_long_word(end):
                end += 1
            self.parser.validate_name(self.get_text((start, end)), self.name_index)

    def iter_inferences(self, reading: _Reading) -> Iterator[tuple[str, str]]:
        """Yield each text in `reading` that could be another card's name, and its expansion.

        These are abbreviations and adjacent names, except of Punch, Kick and the like.
        """
        for _, names, span in reading:
            if span not in self.exact_spans and not names <= _BASIC_CARDS | {UNSEEN}:
                yield self.get_text(span), min(names)
        for first, second in pairwise(reading):
            index = second.span[0]
            are_words = self._is_long_word(index - 1) and self._is_long_word(index)
            are_basic = first.names | second.names <= _BASIC_CARDS
            if first.span[1] == index and are_words and not are_basic:
                expansion = f"{min(first.names)}, {min(second.names)}"
                yield self.get_text((first.span[0], second.span[1])), expansion

    def format_reading(self, reading: _Reading) -> str:
        """Format `reading` as a list. An item that matches several names keeps its text."""
        return ", ".join(
            f"{copies} " * (copies > 1) + (min(names) if len(names) == 1 else self.get_text(span))
            for copies, names, span in reading
        )


def validate_late_declaration(name: str, inferred: Sequence[str]) -> None:
    """Raise `InputError` if the new card `name` matches a text in `inferred`, already parsed."""
    name_index = NameIndex("card", [(name, name)])
    abbreviation_index = AbbreviationIndex(name_index.aliases)
    for text in dict.fromkeys(inferred):
        words = re.sub("(?i)^the ", "", text).split()
        if name_index.find_name(text) or abbreviation_index.find_names(words):
            raise InputError(
                f"'{text[:80]}' was read as shorthand above, but also matches '{name}'; "
                "move this declaration to the headers"
            )


@lru_cache(32)
def _build_abbreviation_index(name_index: NameIndex) -> AbbreviationIndex:
    return AbbreviationIndex(name_index.aliases)


def _format_names(names: frozenset[str]) -> str:
    listed = ", ".join(f"'{name}'" for name in sorted(names)[:_MAX_LISTED_NAMES])
    extra_count = len(names) - _MAX_LISTED_NAMES
    return f"{listed} and {extra_count} more" if extra_count > 0 else listed
