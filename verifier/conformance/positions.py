"""Convert a mid-game position to the header of a new log."""

from msgspec.structs import replace

from verifier.audit.snapshots import Table
from verifier.model.events import UNSEEN, Header, Position
from verifier.model.zones import NEMESIS_STACKS, get_zone_spec

_SUPPLY_STACKS = ("kick", "weakness")
"""The stacks that are full if a position omits them, so they are stated even when empty."""


def build_position_header(header: Header, table: Table) -> Header:
    """Return `header` with `table`, a state between two turns, as its position.

    At table detail, only public cards are named.
    """
    if header.detail == "full":
        zones = {
            zone: cards for zone, cards in table.zones.items() if cards or zone in _SUPPLY_STACKS
        }
    else:
        zones = {}
        for zone, cards in table.zones.items():
            spec = get_zone_spec(zone)
            if cards and spec.is_named_in_position:
                zones[zone] = cards
            elif cards and spec.is_per_player:
                zones[zone] = [UNSEEN] * len(cards)
    position = Position(
        turn=table.turn + 1,
        face_down=tuple(map(table.players.index, table.face_down)),
        defeated=table.defeated,
        beaten=any(stack not in NEMESIS_STACKS for stack in table.face_down_stacks),
    )
    setup = {zone: tuple(cards) for zone, cards in zones.items()}
    return replace(header, setup=setup, position=position, meta={})
