"""Finds the shuffles of the players' decks in a full log."""

from collections.abc import Iterator
from typing import NamedTuple

from verifier.model.events import CorrectionEvent, MoveEvent, ShuffleEvent
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_id


class LoggedShuffle(NamedTuple):
    seat: int
    before: list[str]
    """The shuffled cards in their order of arrival, or none if the log does not give that."""
    after: tuple[str, ...]


def iter_logged_shuffles(log: GameLog) -> Iterator[LoggedShuffle]:
    """Yield each shuffle of a deck in `log`, which need not be legal and has no `undo`."""
    seats_by_deck = {get_zone_id("deck", seat): seat for seat in range(len(log.header.players))}
    zones = {
        zone: list(log.header.setup.get(zone, ()))
        for deck, seat in seats_by_deck.items()
        for zone in (deck, get_zone_id("discard", seat))
    }
    for event in log.events:
        if type(event) is MoveEvent or type(event) is CorrectionEvent:
            if event.source in zones and event.card in zones[event.source]:
                zones[event.source].remove(event.card)
            if event.to in zones and event.card is not None:
                zones[event.to].append(event.card)
        elif type(event) is ShuffleEvent and event.zone in seats_by_deck:
            seat = seats_by_deck[event.zone]
            discard_zone = get_zone_id("discard", seat)
            yield _build_shuffle(seat, zones[event.zone], zones[discard_zone], event.order)
            zones[event.zone], zones[discard_zone] = list(event.order), []


def _build_shuffle(
    seat: int, deck: list[str], discards: list[str], order: tuple[str, ...]
) -> LoggedShuffle:
    """Return the shuffled part of `order`.

    An engine may shuffle `discards` early and put them under `deck`, so as many top cards are
    omitted. If it shuffled both piles together, the rest is in a random order all the same.
    """
    before, after = (discards, order[len(deck) :]) if discards else (deck, order)
    return LoggedShuffle(seat, before if sorted(before) == sorted(after) else [], after)
