"""The keys by which two logs are recognised as records of one game."""

from hashlib import blake2b
from typing import NamedTuple

from msgspec.json import encode

from verifier.model.events import PurchaseEvent
from verifier.model.game_log import GameLog

_PURCHASES_PER_KEY = 8


class GameKeys(NamedTuple):
    content: bytes
    """Equal for logs with the same players, setup and events."""
    purchases: tuple[bytes, ...]
    """One for the first purchases and one for the last, or none in a short game.

    Logs of one game share a key if they differ in one section, or only in detail.
    """


def compute_game_keys(log: GameLog) -> GameKeys:
    header, cards = log.header, log.catalog.cards
    content = _compute_digest((header.players, header.setup, log.events))
    purchases = [
        (header.players[event.player], event.card)
        for event in log.events
        if isinstance(event, PurchaseEvent)
        and event.card in cards
        and cards[event.card].role != "kick"
    ]
    if len(purchases) < _PURCHASES_PER_KEY:
        return GameKeys(content, ())
    sections = purchases[:_PURCHASES_PER_KEY], purchases[-_PURCHASES_PER_KEY:]
    return GameKeys(content, tuple(map(_compute_digest, sections)))


def _compute_digest(value: object) -> bytes:
    return blake2b(encode(value), digest_size=12).digest()
