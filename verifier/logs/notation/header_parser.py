"""The `Key: value` lines above a game's first turn."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from verifier import limits
from verifier.catalog.catalog import Catalog
from verifier.catalog.declarations import CardDeclaration, apply_declarations
from verifier.catalog.name_index import NameIndex, build_unknown_name_error, normalize_name
from verifier.catalog.pack_registry import PackRegistry
from verifier.errors import InputError
from verifier.json_keys import check_unique_keys
from verifier.logs.cache import ParserCache
from verifier.logs.notation import card_declarations, lexer
from verifier.logs.notation.lexer import SeatIndex
from verifier.logs.notation.result_parser import parse_placings
from verifier.logs.notation.shorthand import ShorthandParser
from verifier.logs.notation.zone_names import find_pile, get_canonical_name, get_pile_names
from verifier.logs.validation import uses_impossible_names, validate_format_version, validate_header
from verifier.model.events import FORMAT, Header, Player, Position
from verifier.model.game_log import GameLog
from verifier.model.zones import SHARED_PILES

META_KEYS_BY_HEADER = {"Game": "label", "Event": "event", "Round": "round", "Table": "table"}
"""The headers that hold free text, and their keys in `meta`."""
_HEADER_KEYS = (
    *META_KEYS_BY_HEADER, "Format", "Detail", "Sets", "Mode", "Options", "Player", "Seating",
    "Ended", "Placings", "Position", "Face down", "Meta", "Card", "Defeated", "Crisis beaten",
    "VP tokens",
)  # fmt: skip
HEADER_INDEX = NameIndex(
    "header", [*((key, key) for key in _HEADER_KEYS), ("Set", "Sets"), ("Option", "Options")]
)
_DETAIL_INDEX = NameIndex("detail", [("full", "full"), ("table", "table")])
_ENDING_INDEX = NameIndex(
    "ending",
    [(word, word) for word in ("time", "concession", "forfeit")] + [("on time", "time")],
)
_YES_NO_INDEX = NameIndex("answer", [("yes", "yes"), ("no", "no")])
_QUOTED_PATTERN = re.compile(r'"(?:[^"\\]|\\.)*"')
_COMMENT_PATTERN = re.compile(r"(?:^|\s)#(?!\d).*|^#.*")


class HeaderLine(NamedTuple):
    """One `Key: value` line and its line number."""

    number: int
    key: str
    value: str


def strip_comment(text: str) -> str:
    """Remove the comment from `text`. A `#` in a word, or as in "table #2", starts none."""
    return _COMMENT_PATTERN.sub("", text).rstrip() if "#" in text else text


def parse_header_line(line_number: int, text: str) -> HeaderLine | None:
    """Parse `text` as `Key: value`, or return None. A zone's key is not normalized."""
    key, colon, value = text.partition(":")
    if not colon:
        return None
    return HeaderLine(line_number, HEADER_INDEX.find_name(key) or key.strip(), value.strip())


def is_zone_key(key: str) -> bool:
    """Return whether `key` ends with the name of a pile."""
    pile_names = get_pile_names()
    words = key.split(" ")[-pile_names.max_word_count :]
    return any(pile_names.find_pile(" ".join(words[index:])) for index in range(len(words)))


def parse_ending(value: str) -> Any:
    return _ENDING_INDEX(strip_comment(value))


def parse_free_text(value: str) -> str:
    """Return the free text in `value`, which may be a JSON string."""
    quoted = _QUOTED_PATTERN.match(value)
    if quoted and not strip_comment(value[quoted.end() :]):
        return _decode_json_string(quoted[0])
    return strip_comment(value)


def _decode_json_string(text: str) -> str:
    """Decode `text` as a JSON string, or return it unchanged if it is not one."""
    try:
        return msgspec.json.decode(text, type=str)
    except msgspec.DecodeError:
        return text


@contextmanager
def _locate_errors(line: HeaderLine) -> Iterator[None]:
    """Give an `InputError` raised in the block the number of `line`, if it has none."""
    try:
        yield
    except InputError as error:
        error.line = error.line or line.number
        raise


def parse_header(
    lines: list[HeaderLine], registry: PackRegistry, cache: ParserCache, inferred: list[str]
) -> GameLog:
    """Return a game with no events from the header `lines`. Raise `InputError` if invalid.

    `inferred` is as for `ShorthandParser`.
    """
    player_lines = [line for line in lines if line.key == "Player"]
    lines_by_key = _index_unique_lines(lines)
    format_line = lines_by_key.pop("Format", HeaderLine(0, "Format", str(FORMAT)))
    with _locate_errors(format_line):
        validate_format_version(lexer.parse_integer(strip_comment(format_line.value), "the format"))
    sets_line = lines_by_key.pop("Sets", HeaderLine(0, "Sets", ""))
    with _locate_errors(sets_line):
        sets = tuple(_split_list(sets_line.value) or ["base"])
        registry.get_catalog(sets)
    settings = (lines_by_key[key].value for key in ("Mode", "Options") if key in lines_by_key)
    is_impossible = uses_impossible_names(word for value in settings for word in _split_list(value))
    card_lines = [line for line in lines if line.key == "Card"]
    cards = parse_declarations(card_lines, registry.get_catalog(sets, (), is_impossible))
    catalog = registry.get_catalog(sets, cards, is_impossible)
    players = tuple(_parse_player(line, catalog, cache) for line in player_lines)
    if not players:
        raise InputError("a game needs a line such as 'Player: Ana as Batman' for each player")
    if len(players) > limits.PLAYERS:
        raise limits.build_limit_error("players", limits.PLAYERS, player_lines[-1].number)
    fields: dict[str, Any] = {"detail": "table", "setup": {}, "meta": {}}
    setup_lines = {"players": player_lines[-1].number}
    if sets_line.number:
        setup_lines["sets"] = sets_line.number
    seat_index = SeatIndex([player.name for player in players])
    shorthand = ShorthandParser(catalog, seat_index.names, inferred)
    for line in lines_by_key.values():
        with _locate_errors(line):
            _apply_header_line(line, fields, seat_index, shorthand, cache)
        setup_lines |= {zone: line.number for zone in fields["setup"] if zone not in setup_lines}
        setup_lines.setdefault(line.key.lower(), line.number)
    for key in ("Defeated", "Crisis beaten", "VP tokens"):
        if key in lines_by_key and "Position" not in lines_by_key:
            message = f"'{key}' goes with a line such as 'Position: turn 9'"
            raise InputError(message, lines_by_key[key].number)
    header = Header(format=FORMAT, sets=sets, players=players, cards=cards, **fields)
    return GameLog(*validate_header(header, registry), setup_lines=setup_lines)


def _index_unique_lines(lines: list[HeaderLine]) -> dict[str, HeaderLine]:
    """Return the `lines` whose key may not repeat, by key. Raise `InputError` if one does."""
    lines_by_key: dict[str, HeaderLine] = {}
    for line in lines:
        if line.key in lines_by_key:
            raise InputError(f"this game already has a '{line.key}' line", line.number)
        if line.key not in ("Player", "Card"):
            lines_by_key[line.key] = line
    return lines_by_key


def parse_declarations(lines: list[HeaderLine], catalog: Catalog) -> tuple[CardDeclaration, ...]:
    if len(lines) > limits.DECLARATIONS:
        raise limits.build_limit_error("declared cards", limits.DECLARATIONS, lines[-1].number)
    packs = list(catalog.packs)
    cards = []
    for line in lines:
        with _locate_errors(line):
            cards.append(card_declarations.parse_declaration(strip_comment(line.value)))
            packs = apply_declarations(packs, cards[-1:])
    return tuple(cards)


def _split_list(value: str) -> list[str]:
    words = [word.strip() for word in re.split("[,;+]", strip_comment(value))]
    return [word for word in words if word and normalize_name(word) not in lexer.EMPTY_LIST_WORDS]


def _parse_player(line: HeaderLine, catalog: Catalog, cache: ParserCache) -> Player:
    with _locate_errors(line):
        quoted = _QUOTED_PATTERN.match(line.value)
        start = quoted.end() if quoted else 0
        parts = re.fullmatch(r"(?i)(.*) as (.+)", strip_comment(line.value[start:]))
        if parts is None:
            raise InputError("write the player and their Character, as in 'Player: Ana as Batman'")
        if quoted and not parts[1]:
            name = _decode_json_string(quoted[0])
        else:
            name = line.value[:start] + parts[1]
        characters = tuple(lexer.parse_card_list(parts[2], catalog.character_index, cache))
        if not 1 <= len(characters) <= 4:
            raise InputError("a player has one Character, or two in mode two-heroes")
        return Player(name, tuple(map(catalog.character_index, characters)))


def _apply_header_line(
    line: HeaderLine,
    fields: dict[str, Any],
    players: SeatIndex,
    shorthand: ShorthandParser,
    cache: ParserCache,
) -> None:
    """Parse `line` and store its value in `fields`, the arguments for `Header`."""
    key, value = line.key, strip_comment(line.value)
    position = fields.get("position") or Position()
    if key in META_KEYS_BY_HEADER:
        if text := parse_free_text(line.value):
            fields["meta"][META_KEYS_BY_HEADER[key]] = text
    elif key == "Meta":
        check_unique_keys(line.value)
        try:
            fields["meta"] |= msgspec.json.decode(line.value, type=dict[str, Any])
        except RecursionError:
            raise limits.build_limit_error("nesting in a log", limits.LOG_DEPTH) from None
        except msgspec.DecodeError:
            raise InputError("'Meta' must be one JSON object, with no comment") from None
    elif key == "Detail":
        fields["detail"] = _DETAIL_INDEX(value)
    elif key == "Mode":
        fields["mode"] = value
    elif key == "Options":
        fields["options"] = tuple(_split_list(value))
    elif key == "Ended":
        fields["ended"] = parse_ending(value)
    elif key == "Placings":
        fields["placings"] = parse_placings(value, players)
    elif key == "Seating":
        fields["seating"] = tuple(map(players, _split_list(value)))
        if sorted(fields["seating"]) != list(range(len(players.names))):
            raise InputError("the seating must name each player once")
    elif key == "Position":
        turn = lexer.parse_integer(re.sub("(?i)^turn", "", value).strip() or "1", "the turn")
        if turn < 1:
            raise InputError("a position's turn counts from 1")
        fields["position"] = replace(position, turn=turn)
    elif key == "Face down":
        fields["position"] = replace(position, face_down=tuple(map(players, _split_list(value))))
    elif key == "Defeated":
        count = lexer.parse_integer(value, "how many Super-Villains are defeated")
        fields["position"] = replace(position, defeated=max(0, count))
    elif key == "VP tokens":
        fields["position"] = replace(position, vp_tokens=_parse_vp_tokens(value, players))
    elif key == "Crisis beaten":
        fields["position"] = replace(position, beaten=_YES_NO_INDEX(value) == "yes")
    else:
        zone = parse_zone_key(key, players)
        if zone in fields["setup"]:
            raise InputError(f"this game already lists '{key}'")
        card_index = shorthand.catalog.card_index
        fields["setup"][zone] = tuple(shorthand.parse_card_list(value, card_index, cache))


def _parse_vp_tokens(value: str, players: SeatIndex) -> tuple[int, ...]:
    """Return each seat's count in a list such as "Ana 3, Ben 1"."""
    counts: dict[int, int] = {}
    for item in _split_list(value):
        name, _, number = item.rpartition(" ")
        if not (name and number.isdecimal()) or players(name) in counts:
            raise InputError("list each player once, as in 'VP tokens: Ana 3, Ben 1'")
        counts[players(name)] = lexer.parse_integer(number, "the number of VP")
    return tuple(counts.get(seat, 0) for seat in range(len(players.names)))


def parse_zone_key(key: str, players: SeatIndex) -> str:
    """Return the zone that the header `key` names. Raise `InputError` if there is none."""
    pile = find_pile(key)
    zone = pile if pile in SHARED_PILES else players.find_player_zone(key)
    if zone is None:
        player_zone_keys = [
            f"{name}'s {pile}" for name in players.names for pile in ("hand", "deck", "discard")
        ]
        candidates = [*_HEADER_KEYS, *map(get_canonical_name, SHARED_PILES), *player_zone_keys]
        raise build_unknown_name_error("header", key, candidates)
    return zone
