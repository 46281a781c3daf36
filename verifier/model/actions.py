"""Split a log's events into turns and actions. The log must contain no `undo` event."""

from collections.abc import Iterator
from typing import Final

from verifier import limits
from verifier.model.events import (
    BuyEvent,
    DefeatEvent,
    EndTurnEvent,
    Event,
    MoveEvent,
    PlayEvent,
    PowerEvent,
    TurnEvent,
    UseEvent,
)
from verifier.model.game_log import GameLog
from verifier.model.undo import is_action_start

_COUNTED_ACTION_TYPES: Final = frozenset({PlayEvent, BuyEvent, DefeatEvent, EndTurnEvent})


class LoggedAction:
    """The events from index `start` up to `end`.

    `initial_event` is None for the events that precede the first action.
    """

    def __init__(self, initial_event: Event | None, start: int) -> None:
        self.initial_event = initial_event
        self.start = start
        self.end = start
        self.moves: list[MoveEvent] = []
        self.power_claim_count = 0
        """The number of `PowerEvent`s in the action."""
        self.last_power_claim: PowerEvent | None = None
        self.other_events: tuple[Event, ...] = ()


def split_actions(log: GameLog) -> list[LoggedAction]:
    return [action for turn in iter_turns(log) for action in turn]


def iter_turns(log: GameLog, start: int = 0) -> Iterator[list[LoggedAction]]:
    """Yield the actions of each turn in `log`, from the turn that begins at event index `start`."""
    while start < len(log.events):
        turn = _read_turn(log, start)
        start = turn[-1].end
        yield turn


def _read_turn(log: GameLog, start: int) -> list[LoggedAction]:
    """Return the actions of the turn that begins at event index `start`."""
    events = log.events
    catalog = log.catalog
    move_type, power_type = MoveEvent, PowerEvent  # Compiled code looks up a global at each use.
    action = LoggedAction(None, start)
    actions = [action]
    index = start
    end = min(len(events), start + limits.EVENTS_PER_TURN + 1)
    while index < end:
        event = events[index]
        if type(event) is move_type:
            action.moves.append(event)
        elif type(event) is power_type:
            action.power_claim_count += 1
            action.last_power_claim = event
        elif is_action_start(event, catalog) and not _is_use_of_played_card(event, action, log):
            if type(event) is TurnEvent and index > start:
                break
            action.end = index
            action = LoggedAction(event, index)
            actions.append(action)
        else:
            action.other_events += (event,)
        index += 1
    if index - start > limits.EVENTS_PER_TURN:
        raise limits.build_limit_error(
            "events in a turn", limits.EVENTS_PER_TURN, log.lines[end - 1]
        )
    action.end = index
    return actions if actions[0].end > start else actions[1:]


def _is_use_of_played_card(event: Event, action: LoggedAction, log: GameLog) -> bool:
    """Return whether `event` is a `use` of a card played in `action`, and so part of it."""
    if type(event) is not UseEvent or event.card in log.header.players[event.player].characters:
        return False
    played_cards = [
        other.card
        for other in (action.initial_event, *action.other_events)
        if type(other) is PlayEvent
    ]
    return event.card in played_cards


def count_actions(actions: list[LoggedAction]) -> int:
    """Count the plays from hand, purchases and turn ends: the measure of a game's length."""
    return sum(type(action.initial_event) in _COUNTED_ACTION_TYPES for action in actions)
