"""An edit of a full log's events."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from msgspec.structs import fields

from verifier.model.actions import LoggedAction
from verifier.model.events import Event, MoveEvent, get_event_card, get_event_tag
from verifier.model.game_log import GameLog
from verifier.model.undo import is_action_start
from verifier.model.zones import format_zone


@dataclass(frozen=True, slots=True)
class EventEdit:
    """Removes `delete_count` events at `index`, and puts `new_event` there unless it is None."""

    index: int
    delete_count: int
    new_event: Event | None = None


type Candidate = Iterable[EventEdit]
"""One change to a log, as an edit for each index at which it may apply."""


def iter_insertions(log: GameLog, action: LoggedAction, event: Event) -> Iterator[EventEdit]:
    """Yield the insertion of `event` at each index of `action`.

    An event that starts an action is tried last to first, so that it takes the fewest events.
    """
    if is_action_start(event, log.catalog):
        indexes = range(action.end, action.start - 1, -1)
    else:
        indexes = range(action.start + 1, action.end + 1)
    return (EventEdit(index, 0, event) for index in indexes)


def apply_edit(log: GameLog, edit: EventEdit) -> GameLog:
    """Return an edited copy of `log`. A new event has the line number of the event at its index."""
    new_events = [] if edit.new_event is None else [edit.new_event]
    events, lines = log.events.copy(), list(log.lines)
    span = slice(edit.index, edit.index + edit.delete_count)
    events[span] = new_events
    lines[span] = [_get_line(log, edit)] * len(new_events)
    return replace(log, events=events, lines=lines)


def format_edit(log: GameLog, edit: EventEdit) -> str:
    """Return a clause that states the error in `log` that `edit` corrects."""
    line, new_event = _get_line(log, edit), edit.new_event
    if new_event is not None and not edit.delete_count:
        timing = "after" if edit.index == len(log.events) else "before"
        return f"{_format_event(log, new_event)} is missing {timing} line {line}"
    old_event = log.events[edit.index]
    subject = f"the `{get_event_tag(old_event)}` event at line {line}"
    if new_event is None:
        return f"{subject} is an error"
    field_names = " and ".join(
        f"`{field.encode_name}`"
        for field in fields(new_event)
        if getattr(new_event, field.name) != getattr(old_event, field.name)
    )
    return f"{subject} has the wrong {field_names}"


def _get_line(log: GameLog, edit: EventEdit) -> int:
    return log.lines[min(edit.index, len(log.lines) - 1)]


def _format_event(log: GameLog, event: Event) -> str:
    if isinstance(event, MoveEvent):
        names = log.header.player_names
        source, destination = format_zone(event.source, names), format_zone(event.to, names)
        return f"a move of {event.card} from {source} to {destination}"
    card = get_event_card(event)
    return f"the event `{get_event_tag(event)}`" + (f" for {card}" if card else "")
