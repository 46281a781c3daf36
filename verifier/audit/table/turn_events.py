"""Splits a table log into turns: steps that drive the engine, observations that answer it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import astuple, replace

from verifier import limits
from verifier.audit.table.card_hints import CardHints, build_card_hints
from verifier.engine.compiled_cards import UNLIMITED
from verifier.engine.compiled_catalog import CompiledCatalog
from verifier.model import events as ev
from verifier.model.events import Event
from verifier.model.game_log import GameLog
from verifier.model.top_card_events import convert_to_top_card_event
from verifier.model.undo import is_action_start
from verifier.model.zones import get_zone_id, get_zone_owner

type IndexedEvent = tuple[int, Event]
"""An event's index in the log, and the event."""


@dataclass
class TurnScript:
    """The steps and observations of one turn."""

    first_index: int = 0
    """The log index of the turn's first event."""
    steps: list[IndexedEvent] = field(default_factory=list)
    observations: list[IndexedEvent] = field(default_factory=list)
    late_observations: list[IndexedEvent] = field(default_factory=list)
    """The observations that directly follow the next `Turn`, which may close this turn."""
    shown_hands: list[tuple[int, ev.HandEvent]] = field(default_factory=list)
    """The `hand` lines that directly precede a move by their player, each with its log index."""
    end_index: int = UNLIMITED
    """The log index of the next `Turn`."""
    next_turn: Event | None = None
    """The next turn's event, or None in the log's last turn."""
    card_hints: dict[int, CardHints] = field(default_factory=dict)
    """By log index, for each play, purchase and Defense of `?`."""
    has_unnamed_history: bool = False
    """Whether this turn or an earlier one has such a card."""

    @property
    def event_count(self) -> int:
        return len(self.steps) + len(self.observations)


def build_turn_scripts(log: GameLog, known_scripts: Sequence[TurnScript] = ()) -> list[TurnScript]:
    """Return the scripts of `log`. `known_scripts` are from `select_unchanged_scripts`."""
    start_index = known_scripts[-1].end_index if known_scripts else 0
    scripts = [*known_scripts, TurnScript(start_index)]
    for index, event in enumerate(log.events[start_index:], start_index):
        script = scripts[-1]
        if type(event) is ev.TurnEvent and script.event_count > 0:
            script.next_turn = event
            script.end_index = index
            script = TurnScript(index, has_unnamed_history=script.has_unnamed_history)
            scripts.append(script)
        _add_event(script, log, index)
        if ev.is_unnamed_action(event):
            script.card_hints[index] = build_card_hints(log, index, event.player)
            script.has_unnamed_history = True
        if len(script.steps) == 1 and len(scripts) > 1:
            scripts[-2].late_observations = script.observations[:]
        if script.event_count > limits.EVENTS_PER_TABLE_TURN:
            raise limits.build_limit_error(
                "events in a table turn", limits.EVENTS_PER_TABLE_TURN, log.lines[index]
            )
    return scripts


def select_unchanged_scripts(
    scripts: Sequence[TurnScript], old_events: list[Event], new_events: list[Event]
) -> Sequence[TurnScript]:
    """Return the first `scripts` of `old_events` that `new_events` would give too.

    A script depends on the next turn's events, and on any later one if it has card hints.
    """

    def is_changed(script: TurnScript) -> bool:
        end = script.end_index + 1
        return script.has_unnamed_history or old_events[:end] != new_events[:end]

    return scripts[: max(0, bisect_left(scripts[:-1], True, key=is_changed) - 1)]


def find_script_index(scripts: Sequence[TurnScript], event_index: int) -> int:
    """Return the index of the script that has the event at `event_index`."""
    return bisect_right(scripts, event_index, key=lambda script: script.first_index) - 1


def _add_event(script: TurnScript, log: GameLog, index: int) -> None:
    """Add the event at `index` of `log` to `script`, as a step or as observations."""
    event = log.events[index]
    if type(event) is ev.HandEvent and _is_before_own_move(log, index, event.player):
        script.shown_hands.append((index, event))
        hand = get_zone_id("hand", event.player)
        script.observations += [(index, ev.RevealEvent(card, hand)) for card in event.cards]
    elif is_action_start(event, log.catalog) or isinstance(event, ev.PowerEvent | ev.HandEvent):
        previous_event = log.events[index - 1] if index > 0 else None
        if type(event) is ev.BeatEvent and type(previous_event) is ev.AttemptEvent:
            script.steps.pop()  # Both lines are one action, whose cards follow.
        script.steps.append((index, event))
    else:
        script.observations += [(index, form) for form in _normalize_event(event, log)]


def _is_before_own_move(log: GameLog, index: int, seat: int) -> bool:
    """Return whether the event after `index` is a move by `seat`, other than a refill."""
    if index + 1 == len(log.events):
        return False
    event = log.events[index + 1]
    return (
        isinstance(event, ev.ObservedMoveEvent)
        and type(event) is not ev.RefillEvent
        and event.player == seat
    )


def _normalize_event(event: Event, log: GameLog) -> Iterator[Event]:
    """Yield `event` in the canonical forms that the driver matches."""
    match event:
        case ev.MoveEvent(card, source, destination, to_at):
            seat = get_zone_owner(source) or get_zone_owner(destination) or 0
            yield ev.PutEvent(seat, card, source, destination, to_at)
        case ev.GainEvent(seat, card, _, str(destination), to_at) if card:
            yield replace(event, to=None, to_at=None)
            yield ev.PutEvent(seat, card, None, destination, to_at)
        case ev.RevealEvent():
            yield convert_to_top_card_event(event) or event
        case ev.TokenEvent("vp", change, seat):  # A log may split or merge the gains of an action.
            unit = ev.TokenEvent("vp", 1 if change > 0 else -1, seat)
            yield from [unit] * min(abs(change), limits.EVENTS_PER_TABLE_TURN)
        case ev.TokenEvent("frozen", -1):
            pass  # The rules alone remove it.
        case ev.SurgeEvent():
            yield ev.RefillEvent(*astuple(event))
        case ev.UseEvent(_, card) if card in log.catalog.usable_cards:
            pass  # The following lines show the card's effect.
        case _:
            yield event


def needs_no_observation(event: Event, compiled_catalog: CompiledCatalog) -> bool:
    """Return whether no observation can belong to `event`."""
    if isinstance(event, ev.PlayEvent) and event.card != ev.UNSEEN:
        return compiled_catalog.compiled_cards[event.card].has_only_fixed_power
    return isinstance(event, ev.PowerEvent | ev.HandEvent)
