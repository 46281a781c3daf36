"""Validate an event against its game, and convert each name to its canonical form."""

from collections.abc import Iterable
from typing import Any, Final

from msgspec.structs import asdict, replace

from verifier import limits
from verifier.catalog.catalog import Catalog
from verifier.catalog.name_index import NameIndex
from verifier.catalog.pack_registry import PackRegistry
from verifier.errors import InputError
from verifier.logs.namesakes import resolve_setup_namesakes
from verifier.model import zones
from verifier.model.events import (
    FORMAT,
    UNSEEN,
    BeatEvent,
    CorrectionEvent,
    CrisisEvent,
    DefendEvent,
    Event,
    HandEvent,
    Header,
    MoveEvent,
    NemesisEvent,
    ObservedMoveEvent,
    PileEnd,
    Player,
    PurchaseEvent,
    PutEvent,
    ResultEvent,
    RevealEvent,
    ShuffleEvent,
    SkipEvent,
    TokenEvent,
    UseEvent,
    is_unnamed_action,
)

_IMPOSSIBLE_SETTINGS: Final = NameIndex(
    "mode", ((name, name) for name in ("crisis", "crossover-crisis", "impossible"))
)
"""The modes and options under which a Nemesis's name in a log means its Impossible version."""


def uses_impossible_names(settings: Iterable[str]) -> bool:
    """Return whether `settings`, a header's mode and options, select the Impossible Nemeses."""
    return any(_IMPOSSIBLE_SETTINGS.find_name(setting) for setting in settings)


def validate_format_version(version: int) -> None:
    if version != FORMAT:
        raise InputError(f"this log has format {version}; this release reads format {FORMAT}")


def get_header_catalog(header: Header, registry: PackRegistry) -> Catalog:
    is_impossible = uses_impossible_names((header.mode, *header.options))
    return registry.get_catalog(header.sets, header.cards, is_impossible)


def validate_header(header: Header, registry: PackRegistry) -> tuple[Header, Catalog]:
    """Return `header` with canonical names, and its catalog. Raise `InputError` if invalid."""
    validate_format_version(header.format)
    _validate_meta_depth(header.meta)
    catalog = get_header_catalog(header, registry)
    player_count = len(header.players)
    for seat in (*header.seating, *(header.position.face_down if header.position else ())):
        _validate_seat(seat, player_count)
    if header.seating and sorted(header.seating) != list(range(player_count)):
        raise InputError("the seating must name each player once")
    if len(header.placings) not in (0, player_count):
        raise InputError(f"`placings` has {len(header.placings)} items for {player_count} players")
    if header.position and len(header.position.vp_tokens) > player_count:
        raise InputError(f"the position has VP tokens for more than {player_count} players")
    players = []
    for player in header.players:
        characters = tuple(map(catalog.character_index, player.characters))
        players.append(Player(player.name, characters[0] if len(characters) == 1 else characters))
    setup: dict[str, tuple[str, ...]] = {}
    for key, cards in header.setup.items():
        if (zone := _validate_setup_zone(key, header)) in setup:
            raise InputError(f"duplicate key '{key}' in `setup`: the zone '{zone}' is listed twice")
        names = _resolve_card_names(cards, catalog, header.detail == "table")
        setup[zone] = resolve_setup_namesakes(zone, names, header, catalog)
    sets = tuple(dict.fromkeys(map(registry.set_index, header.sets)))
    return replace(header, sets=sets, players=tuple(players), setup=setup), catalog


def _validate_meta_depth(meta: dict[str, Any]) -> None:
    containers: list[Any] = [meta]
    for _ in range(limits.LOG_DEPTH):
        children = [
            child
            for container in containers
            for child in (container.values() if isinstance(container, dict) else container)
        ]
        containers = [child for child in children if isinstance(child, dict | list)]
        if not containers:
            return
    raise limits.build_limit_error("nesting in a log", limits.LOG_DEPTH)


def _validate_setup_zone(zone: str, header: Header) -> str:
    """Return `zone` if it is valid in the setup of `header`.

    A table log's position may also list `unseen:N`, the cards behind a player's `?` entries.
    """
    player_count = len(header.players)
    is_table_position = header.position is not None and header.detail == "table"
    if is_table_position and zones.get_zone_kind(zone) == zones.UNSEEN_PILE:
        zones.validate_zone(zone.replace(zones.UNSEEN_PILE, "hand"), player_count)
        return zone
    return zones.validate_zone(zone, player_count)


def validate_event(event: Event, header: Header, catalog: Catalog) -> Event:
    """Return `event` with canonical names. Raise `InputError` if it is invalid."""
    player_count, is_table = len(header.players), header.detail == "table"
    if type(event) is ShuffleEvent and not is_table:  # Shuffles and moves are most cache misses.
        return ShuffleEvent(
            zones.validate_zone(event.zone, player_count),
            _resolve_card_names(event.order, catalog, False),
        )
    if type(event) is MoveEvent:
        (card,) = _resolve_card_names((event.card,), catalog, is_table)
        source = zones.validate_zone(event.source, player_count)
        to = zones.validate_zone(event.to, player_count)
        to_at = _normalize_pile_end(to, event.to_at)
        return MoveEvent(card, source, to, to_at, _normalize_pile_end(source, event.from_at))
    _validate_event_fields(event, player_count, is_table)
    fields: dict[str, Any] = asdict(event)
    is_table_reveal = is_table and isinstance(event, (RevealEvent, NemesisEvent, CrisisEvent))
    may_be_unseen = is_table_reveal or isinstance(event, (HandEvent, ObservedMoveEvent))
    is_unnamed = is_table and is_unnamed_action(event)
    for key, value in fields.items():
        if value is None or (is_unnamed and key == "card"):
            continue
        if key in ("player", "protects", "owner"):
            _validate_seat(value, player_count)
        elif key == "by" or (
            key == "card" and isinstance(event, UseEvent | SkipEvent | DefendEvent)
        ):
            fields[key] = _resolve_character_version(catalog.name_index(value), header, catalog)
        elif key == "card":
            (fields[key],) = _resolve_card_names((value,), catalog, may_be_unseen)
        elif key in ("cards", "order"):
            fields[key] = _resolve_card_names(value, catalog, may_be_unseen)
        elif key in ("source", "to", "zone"):
            fields[key] = zones.validate_zone(value, player_count)
    if (
        isinstance(event, PurchaseEvent)
        and not is_unnamed
        and catalog.cards[fields["card"]].role == "crisis"
    ):
        return BeatEvent(event.player, fields["card"])
    return type(event)(**fields)


def _normalize_pile_end(zone: str, end: PileEnd) -> PileEnd:
    """Return `end` if `zone` is ordered, and "top" otherwise."""
    return "bottom" if end == "bottom" and zone in zones.ORDERED_ZONES else "top"


def _resolve_character_version(name: str, header: Header, catalog: Catalog) -> str:
    """Resolve a base `name`, such as "Batman", to a seated version: "Batman (Crisis)"."""
    seated_characters = [character for player in header.players for character in player.characters]
    versions = (character for character in seated_characters if character.startswith(f"{name} ("))
    return name if name in seated_characters or name in catalog.cards else next(versions, name)


def is_character_independent(parsed_event: Event, catalog: Catalog) -> bool:
    """Return whether `parsed_event` has the same meaning whichever Characters are seated."""
    names = getattr(parsed_event, "card", None), getattr(parsed_event, "by", None)
    return not any(
        name and catalog.name_index.find_name(name) in catalog.character_base_names
        for name in names
    )


def _validate_event_fields(event: Event, player_count: int, is_table: bool) -> None:
    match event:
        case ResultEvent(scores, team) if len(scores) != player_count and (scores or not team):
            raise InputError(f"the result has {len(scores)} scores for {player_count} players")
        case ShuffleEvent() if is_table:
            raise InputError("a shuffle's order belongs in a log whose detail is full")
        case RevealEvent(zone=None, player=None):
            raise InputError("a reveal needs a zone")
        case PutEvent(to=None):
            raise InputError("'put' needs a destination, as in 'put Bane on deck'")
        case TokenEvent("vp", _, player, card) if player is None or card is not None:
            raise InputError("a token of kind 'vp' needs a 'player', and no 'card'")
        case TokenEvent("frozen", change, _, card) if card is None or abs(change) != 1:
            raise InputError("a token of kind 'frozen' needs a 'card', and a 'change' of 1 or -1")
        case TokenEvent(change=0):
            raise InputError("a token's 'change' cannot be 0; omit the line")
        case CorrectionEvent(card, source, to, power=power):
            move_fields = [value for value in (card, source, to) if value is not None]
            if len(move_fields) != (3 if power is None else 0):
                raise InputError("a correction has either a card, 'from' and 'to', or a Power")


def _validate_seat(seat: int, player_count: int) -> None:
    if not 0 <= seat < player_count:
        raise InputError(f"there is no player {seat}: seats run from 0 to {player_count - 1}")


def _resolve_card_names(
    names: tuple[str, ...], catalog: Catalog, may_be_unseen: bool
) -> tuple[str, ...]:
    if (canonical_names := catalog.card_index.match_canonical_names(names)) is not None:
        return canonical_names
    if UNSEEN in names and not may_be_unseen:
        raise InputError("this card must be named: '?' is not allowed here")
    return tuple(name if name == UNSEEN else catalog.card_index(name) for name in names)
