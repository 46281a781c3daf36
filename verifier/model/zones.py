"""The registry of zones. A zone id is a shared pile's name, or `pile:seat` for a player's pile.

The base game's piles are declared here. A mode declares its own, and the mode registry passes
them to `register_zones`. The module's collections grow in place, so do not copy one on import.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from sys import intern
from typing import Final, Literal

from verifier import limits
from verifier.catalog.name_index import build_unknown_name_error
from verifier.errors import InputError

UNSEEN_PILE: Final = "unseen"
"""In a table log's position: a player's face-down cards, whichever pile each is in."""
_MODE_REGISTRY: Final = "verifier.engine.modes.registry"


@dataclass(frozen=True)
class ZoneSpec:
    """One kind of pile: a shared zone, or one zone for each player."""

    id: str
    title: str
    """The name in messages. `{}` stands for the owner's name."""
    aliases: tuple[str, ...]
    """The names in the notation. The writer uses the first."""
    is_per_player: bool = False
    is_ordered: bool = False
    visibility: Literal["face-up", "top-card", "face-down"] = "face-up"
    """What an observer at the table sees."""
    discard_pile: str | None = None
    """The pile that is shuffled into this one when it is empty."""
    preposition: str | None = None
    """The notation's word for a move to this pile, if not the verb's default."""
    is_nemesis_stack: bool = False
    top_card_event: str | None = None
    """The tag of the event that announces a new top card, if not `reveal`."""
    is_restricted: bool = False
    """Whether only the rules reveal or move its cards: no player and no unknown text may."""
    is_reserve: bool = False
    """Whether its cards are all known and out of play, until an effect takes one by name."""
    allows_voluntary_shuffle: bool = False
    """Whether a log may shuffle it when no rule requires that."""
    receives_diverted_refills: bool = False
    """Whether a card from the main deck may go here instead of to the Line-Up."""
    has_implied_removals: bool = False
    """Whether a table log omits the moves from this pile, which its other events imply."""
    is_named_in_position: bool = False
    """Whether a generated position at table detail names its cards."""


_PLAYER_ZONES: Final = (
    ZoneSpec(
        "deck",
        "{}'s deck",
        ("deck",),
        is_per_player=True,
        is_ordered=True,
        visibility="face-down",
        discard_pile="discard",
        preposition="on",
    ),
    ZoneSpec("hand", "{}'s hand", ("hand",), is_per_player=True, visibility="face-down"),
    ZoneSpec(
        "play",
        "{}'s play area",
        ("play", "play area", "locations"),
        is_per_player=True,
        is_named_in_position=True,
    ),
    ZoneSpec(
        "discard", "{}'s discard pile", ("discard", "discard pile", "discards"), is_per_player=True
    ),
    ZoneSpec(
        "under",
        "the cards under {}'s Character",
        ("Character", "under", "under Character", "hero"),
        is_per_player=True,
        visibility="face-down",
        preposition="under",
    ),
    ZoneSpec("score", "{}'s score pile", ("score pile", "score"), is_per_player=True),
    ZoneSpec("held", "the cards that {} is looking at", ("held", "held cards"), is_per_player=True),
    ZoneSpec(UNSEEN_PILE, "{}'s unseen cards", ("unseen", "unseen cards"), is_per_player=True),
)
_SHARED_ZONES: Final = (
    ZoneSpec(
        "main",
        "the main deck",
        ("main deck", "main"),
        is_ordered=True,
        visibility="face-down",
        preposition="on",
    ),
    ZoneSpec("lineup", "the Line-Up", ("Line-Up",), is_named_in_position=True),
    ZoneSpec(
        "nemesis",
        "the Nemesis stack",
        ("Nemesis stack", "nemesis", "super-villain stack", "super-villains"),
        is_ordered=True,
        visibility="top-card",
        preposition="on",
        is_nemesis_stack=True,
        top_card_event="nemesis",
        is_named_in_position=True,
    ),
    ZoneSpec("kick", "the Kick stack", ("Kick stack", "kick")),
    ZoneSpec(
        "weakness",
        "the Weakness stack",
        ("Weakness stack", "weakness", "curse stack", "curses", "cursed weakness stack"),
        is_ordered=True,
        visibility="face-down",
        preposition="on",
    ),
    ZoneSpec("destroyed", "the destroyed pile", ("destroyed", "destroyed pile")),
)
_OUT_OF_GAME_ZONES: Final = (
    ZoneSpec("removed", "the pile removed from the game", ("removed", "removed pile")),
    ZoneSpec("box", "the box", ("box",)),
)

SHARED_PILES: Final[list[str]] = []
"""The shared piles in output order: the base game's, the modes', then those out of the game."""
PLAYER_PILES: Final[list[str]] = []
NEMESIS_STACKS: Final[list[str]] = []
RESERVE_PILES: Final[list[str]] = []
ORDERED_ZONES: Final[set[str]] = set()
RESTRICTED_ZONES: Final[set[str]] = set()
_SPECS_BY_PILE: Final[dict[str, ZoneSpec]] = {}
_PILES_BY_ZONE: Final[dict[str, str]] = {}
_SEATS_BY_ZONE: Final[dict[str, int]] = {}
_DISCARD_ZONES: Final[dict[str, str]] = {}


def register_zones(specs: Iterable[ZoneSpec]) -> None:
    """Add `specs` to the registry. Raise `ValueError` if another spec has the same id."""
    for spec in specs:
        if spec.id not in _SPECS_BY_PILE:
            _index_zone(spec)
        elif _SPECS_BY_PILE[spec.id] != spec:
            raise ValueError(f"zone id '{spec.id}' is already registered with a different spec")
    SHARED_PILES.sort(key=lambda pile: _SPECS_BY_PILE[pile] in _OUT_OF_GAME_ZONES)
    get_zone_id.cache_clear()
    list_zones.cache_clear()
    list_stacks_announced_by.cache_clear()


def _index_zone(spec: ZoneSpec) -> None:
    _SPECS_BY_PILE[spec.id] = spec
    if spec.is_nemesis_stack:
        NEMESIS_STACKS.append(spec.id)
    if spec.is_reserve:
        RESERVE_PILES.append(spec.id)
    if spec.is_per_player:
        suffixes = [f":{seat}" for seat in range(limits.PLAYERS)]
        _SEATS_BY_ZONE.update({spec.id + suffix: seat for seat, suffix in enumerate(suffixes)})
        if spec.id != UNSEEN_PILE:
            PLAYER_PILES.append(spec.id)
    else:
        suffixes = [""]
        SHARED_PILES.append(spec.id)
    for suffix in suffixes:
        zone = intern(spec.id + suffix)
        _PILES_BY_ZONE[zone] = spec.id
        if spec.is_ordered:
            ORDERED_ZONES.add(zone)
        if spec.is_restricted:
            RESTRICTED_ZONES.add(zone)
        if spec.discard_pile is not None:
            _DISCARD_ZONES[zone] = intern(spec.discard_pile + suffix)


def _load_mode_zones() -> None:
    """Import the mode registry, a higher layer, which registers the zones of the modes."""
    import_module(_MODE_REGISTRY)


def list_zone_specs() -> list[ZoneSpec]:
    """Return the spec of every pile, those of the modes and `UNSEEN_PILE` included."""
    _load_mode_zones()
    return [_SPECS_BY_PILE[pile] for pile in [*PLAYER_PILES, UNSEEN_PILE, *SHARED_PILES]]


def get_zone_spec(zone: str) -> ZoneSpec:
    """Return the spec of `zone`, which is a zone id or a pile name."""
    pile = get_zone_kind(zone)
    if pile not in _SPECS_BY_PILE:
        _load_mode_zones()
    return _SPECS_BY_PILE[pile]


@cache
def list_zones(player_count: int) -> tuple[str, ...]:
    """Return the id of every zone of a game with `player_count` players, in output order."""
    _load_mode_zones()
    seats = range(player_count)
    return *SHARED_PILES, *(get_zone_id(pile, seat) for seat in seats for pile in PLAYER_PILES)


@cache
def list_stacks_announced_by(event_tag: str) -> tuple[str, ...]:
    """Return the piles whose `top_card_event` is `event_tag`, the base game's first."""
    return tuple(spec.id for spec in list_zone_specs() if spec.top_card_event == event_tag)


@cache
def get_zone_id(pile: str, seat: int) -> str:
    """Return the zone id of `pile` for `seat`, interned because audits compare ids often."""
    return intern(f"{pile}:{seat}" if pile in PLAYER_PILES else pile)


def get_discard_zone(zone: str) -> str | None:
    """Return the zone that is shuffled into `zone` when it is empty, or None."""
    return _DISCARD_ZONES.get(zone)


def get_zone_kind(zone: str) -> str:
    """Return the pile name in `zone`, such as "hand" for "hand:0"."""
    return _PILES_BY_ZONE.get(zone) or zone.partition(":")[0]


def get_zone_owner(zone: str) -> int | None:
    """Return the seat that owns `zone`, or None if it is shared."""
    return _SEATS_BY_ZONE.get(zone)


def validate_zone(zone: str, player_count: int) -> str:
    """Return `zone` if it exists with `player_count` players; else raise `InputError`."""
    if zone not in _PILES_BY_ZONE:
        _load_mode_zones()
    pile = _PILES_BY_ZONE.get(zone)
    if pile is not None and pile != UNSEEN_PILE and _SEATS_BY_ZONE.get(zone, 0) < player_count:
        return intern(zone)
    if get_zone_kind(zone) in PLAYER_PILES:
        raise InputError(f"zone '{zone[:80]}' needs a seat from 0 to {player_count - 1}")
    raise build_unknown_name_error("zone", zone, list_zones(player_count))


def format_zone(zone: str, player_names: Sequence[str]) -> str:
    """Return the display name of `zone`, such as "Ana's hand"."""
    title = get_zone_spec(zone).title
    seat = get_zone_owner(zone)
    return title if seat is None else title.replace("{}", player_names[seat])


register_zones([*_PLAYER_ZONES, *_SHARED_ZONES, *_OUT_OF_GAME_ZONES])
