"""Tracks the active seat, to which a line without a player's name belongs."""

from typing import NamedTuple

from verifier.catalog.catalog import Catalog
from verifier.model import events as ev
from verifier.model.events import Event
from verifier.model.undo import is_turn_action


class TurnStatus(NamedTuple):
    """What the actions so far say of the current turn."""

    seat: int | None = None
    has_turn_line: bool = False
    has_ended: bool = False
    is_after_gap: bool = False
    """Whether a gap has followed the last `Turn` line, so that `seat` may be out of date."""
    conceded_seats: frozenset[int] = frozenset()


def advance_status(status: TurnStatus, action: Event, catalog: Catalog) -> TurnStatus:
    """Return the status after `action`. Without a `Turn` line, whoever acts becomes active."""
    if type(action) is ev.TurnEvent:
        return TurnStatus(action.player, True, conceded_seats=status.conceded_seats)
    if type(action) is ev.GapEvent:
        return status._replace(has_turn_line=False, has_ended=False, is_after_gap=True)
    if type(action) is ev.ConcedeEvent:
        return status._replace(conceded_seats=status.conceded_seats | {action.player})
    is_end = type(action) is ev.EndTurnEvent
    is_unchanged = status.has_turn_line and not (status.has_ended or is_end)
    if is_unchanged or not is_turn_action(action, catalog):
        return status
    if action.player == status.seat:
        return status._replace(has_ended=is_end or (status.has_ended and status.has_turn_line))
    if status.has_turn_line and not status.has_ended:
        return status
    return status._replace(seat=action.player, has_turn_line=False, has_ended=is_end)


def starts_next_turn(status: TurnStatus, event: Event, catalog: Catalog) -> bool:
    """Return whether `event`, from a line that names no player, is the next player's.

    That takes an `end` before it, or no turn yet. After the `end` of a turn that had a `Turn` line,
    only a play starts the next.
    """
    if not (status.has_ended or status.seat is None) or status.is_after_gap:
        return False
    if not is_turn_action(event, catalog):
        return False
    return type(event) is ev.PlayEvent or not status.has_turn_line


def find_next_seat(status: TurnStatus, header: ev.Header, catalog: Catalog) -> int:
    """Return the seat after the active one, or else the seat that goes first."""
    players = header.players
    if status.seat is None:
        starting_seats = (
            seat
            for seat, player in enumerate(players)
            if header.position is None
            and any(catalog.characters[name].starts for name in player.characters)
        )
        return next(starting_seats, 0)
    seats = [(status.seat + offset) % len(players) for offset in range(1, len(players) + 1)]
    return next((seat for seat in seats if seat not in status.conceded_seats), status.seat)
