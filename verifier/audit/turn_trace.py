"""What a table log's lines imply about one turn."""

from collections.abc import Sequence
from typing import NamedTuple

from verifier.model.events import Event


class TurnTrace(NamedTuple):
    """One turn's events as a full log would have them, with a token for each unseen card."""

    events: Sequence[Event]
    shuffled_cards: Sequence[tuple[str, ...]]
    """The input of each `ShuffleEvent` in `events`."""
    ambiguous_seats: frozenset[int]
    """The seats whose piles the lines do not determine. For them, `events` is only a guess."""
    returning_seats: frozenset[int]
    """The seats that take a later turn, or that concede."""
