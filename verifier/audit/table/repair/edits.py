"""The edits that repair a slip, in terms of a log's statements."""

from enum import Enum, auto
from typing import NamedTuple

from verifier.model import events as ev
from verifier.model.events import Event


class Statement(NamedTuple):
    """A line of a log, or a part of one that a semicolon ends."""

    line_index: int
    """The index of its line in the document."""
    number: int
    """As in `GameLog.get_statement_number`."""
    start: int
    """The log index of its first event."""
    events: tuple[Event, ...]
    unaudited_events: tuple[Event, ...]
    """Its trailing events that an `undo` cancels, or that a gap leaves unchecked."""
    active_seat: int | None

    @property
    def indexes(self) -> range:
        return range(self.start, self.start + len(self.events))


class SlipKind(Enum):
    MISSING = auto()
    EXTRA = auto()
    REPEATED = auto()
    SWAPPED = auto()
    WRONG_CARD = auto()
    WRONG_VERB = auto()
    WRONG_PLAYER = auto()
    WRONG_COUNT = auto()
    WRONG_NUMBER = auto()
    WRONG_OPTION = auto()
    WRONG_ZONE = auto()


_MESSAGES_BY_KIND = {
    SlipKind.EXTRA: "A line may not belong here.",
    SlipKind.REPEATED: "A line may have been written twice.",
    SlipKind.SWAPPED: "Two lines may be in the wrong order.",
    SlipKind.WRONG_CARD: "A card may be mistyped.",
    SlipKind.WRONG_VERB: "A line may have the wrong verb.",
    SlipKind.WRONG_PLAYER: "A line may name the wrong player.",
    SlipKind.WRONG_COUNT: "A card may be listed too many or too few times.",
    SlipKind.WRONG_NUMBER: "A number may be mistyped.",
    SlipKind.WRONG_OPTION: "A choice may be mistyped.",
    SlipKind.WRONG_ZONE: "A line may name the wrong pile.",
}
_NOUNS_BY_EVENT_TYPE: dict[type[Event], str] = {
    ev.BuyEvent: "A purchase",
    ev.DefeatEvent: "A defeat",
    ev.PlayEvent: "A play",
    ev.TurnEvent: "The start of a turn",
    ev.DefendEvent: "A Defense",
}


class Edit(NamedTuple):
    """Repairs a slip at the statement with index `position`.

    For `MISSING`, `events` are inserted before the statement. For `SWAPPED`, the next statement is
    moved before it. Otherwise `events` replace it.
    """

    kind: SlipKind
    position: int
    events: tuple[Event, ...] = ()

    @property
    def message(self) -> str:
        if self.kind is SlipKind.MISSING:
            return f"{_NOUNS_BY_EVENT_TYPE.get(type(self.events[0]), 'A line')} may be missing."
        return _MESSAGES_BY_KIND[self.kind]


type RatedEdit = tuple[float, Edit]
"""A cost and an edit. The lower the cost, the likelier the slip."""
type RatedEvents = tuple[float, tuple[Event, ...]]
