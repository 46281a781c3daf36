"""Proposes the edits within an action that may make it legal, from its mismatches."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import NODEFAULT
from msgspec.structs import fields, replace

from verifier.audit.full.mismatches import IllegalStep, MissingStep
from verifier.audit.full.repair.edits import Candidate, EventEdit, iter_insertions
from verifier.audit.full.repair.inference import infer_causes, infer_shuffle
from verifier.audit.full.repair.replay import ActionCheck
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation
from verifier.engine.rules import Rules
from verifier.model.events import (
    UNSEEN,
    EndTurnEvent,
    Event,
    MoveEvent,
    PlayEvent,
    PowerEvent,
    PurchaseEvent,
    RevealEvent,
    ShuffleEvent,
    UseEvent,
    get_event_card,
)
from verifier.model.game_log import GameLog
from verifier.model.zones import ORDERED_ZONES, get_discard_zone

_ACTIVE_PLAYER_EVENT_TYPES = (EndTurnEvent, PlayEvent, PowerEvent, PurchaseEvent, UseEvent)


def iter_action_candidates(
    log: GameLog, rules: Rules, check: ActionCheck, includes_moves: bool
) -> Iterator[Candidate]:
    """Yield the edits of one event in the action of `check`; of a move only if `includes_moves`."""
    suspects = _find_suspect_events(log, check)
    omitted_events = _deduplicate_events(
        [
            *_iter_required_events(check),
            *infer_causes(log, rules, check, list(suspects.values())),
            *_iter_optional_events(check),
        ]
    )
    if includes_moves:
        yield from _iter_shuffle_candidates(log, check, suspects)
    else:
        suspects = {
            index: event for index, event in suspects.items() if type(event) is not MoveEvent
        }
        omitted_events = [event for event in omitted_events if type(event) is not MoveEvent]
    for index, event in suspects.items():
        replacements = [
            *_iter_single_field_changes(event, omitted_events),
            *_iter_variants(log, check, event),
        ]
        yield from ([EventEdit(index, 1, new)] for new in _deduplicate_events(replacements))
    yield from (iter_insertions(log, check.action, event) for event in omitted_events)
    yield from ([EventEdit(index, 1)] for index in suspects)


def _deduplicate_events(events: Iterable[Event]) -> list[Event]:
    """Return the distinct `events`, without those whose card the log never names."""
    return [event for event in dict.fromkeys(events) if get_event_card(event) != UNSEEN]


def _find_suspect_events(log: GameLog, check: ActionCheck) -> dict[int, Event]:
    """Return the events of the action that are involved in a fault, by index."""
    action, attempt = check.action, check.attempt
    events: set[Event | None] = {action.initial_event}
    if attempt is not None:
        events.update(attempt.unmatched_events)
        for mismatch in attempt.mismatches:
            events.add(
                mismatch.event if isinstance(mismatch, IllegalStep) else mismatch.actual_event
            )
    cards = {card for diagnostic in check.violations for card in diagnostic.violation.cards[:1]}
    cards.update(move.card for move in _list_unmatched_moves(check))
    events.update(move for move in action.moves if move.card in cards)
    lines = {diagnostic.line for diagnostic in check.violations}
    return {
        index: log.events[index]
        for index in range(action.start, action.end)
        if log.events[index] in events or log.lines[index] in lines
    }


def _list_unmatched_moves(check: ActionCheck) -> list[MoveEvent]:
    events = check.attempt.unmatched_events if check.attempt else []
    return [event for event in events if isinstance(event, MoveEvent)]


def _iter_required_events(check: ActionCheck) -> Iterator[Event]:
    """Yield the events that would match a missing step other than a shuffle."""
    for mismatch in check.attempt.mismatches if check.attempt else ():
        match mismatch:
            case MissingStep(CardSelection() as selection):
                yield from _iter_selection_events(selection, mismatch.allowed_locations)
            case MissingStep(Event() as event) if not isinstance(event, ShuffleEvent):
                yield event


def _iter_optional_events(check: ActionCheck) -> Iterator[Event]:
    """Yield the events that would answer any selection of the action."""
    for selection, locations in check.attempt.requested_selections if check.attempt else ():
        yield from _iter_selection_events(selection, locations)


def _iter_selection_events(
    selection: CardSelection, locations: Iterable[CardLocation]
) -> Iterator[Event]:
    """Yield the events that would answer `selection` with a card at one of `locations`."""
    for zone, card in locations:
        if selection.verb == "play":
            yield PlayEvent(selection.context.seat, card, selection.context.card)
        for destination in selection.destinations:
            yield MoveEvent(card, zone, destination)
            if destination in ORDERED_ZONES:
                yield MoveEvent(card, zone, destination, "bottom")


def _iter_shuffle_candidates(
    log: GameLog, check: ActionCheck, suspects: dict[int, Event]
) -> Iterator[Candidate]:
    """Yield a corrected or new shuffle of each deck that the action exhausts."""
    action, zones = check.action, check.resume_point.state.zones
    sources = [move.source for move in action.moves]
    for zone, cards in zones.items():
        if get_discard_zone(zone) is None or len(cards) > sources.count(zone):
            continue
        for index, event in suspects.items():
            if isinstance(event, ShuffleEvent):
                yield [EventEdit(index, 1, replace(event, zone=zone))]
                if event.zone == zone:
                    yield [EventEdit(index, 1, infer_shuffle(log, check, zone, index, index + 1))]
        yield (
            EventEdit(index, 0, infer_shuffle(log, check, zone, index, index))
            for index in range(action.start + 1, action.end + 1)
        )


def _iter_single_field_changes(event: Event, models: Sequence[Event]) -> Iterator[Event]:
    """Yield each change of one field that makes `event` agree with one of `models`."""
    for model in models:
        if type(model) is type(event):
            changes = {
                field: value
                for field in event.__struct_fields__
                if (value := getattr(model, field)) not in (None, getattr(event, field))
            }
            if len(changes) == 1:
                yield replace(event, **changes)


def _iter_variants(log: GameLog, check: ActionCheck, event: Event) -> Iterator[Event]:
    """Yield `event` with another player, without an optional field, or with another zone."""
    if isinstance(event, RevealEvent):
        return  # It is optional, so its deletion suffices.
    for field in fields(event):
        value = getattr(event, field.name)
        if field.name in ("player", "protects"):
            seats: Sequence[int] = range(len(log.header.players))
            if isinstance(event, _ACTIVE_PLAYER_EVENT_TYPES):
                seats = [max(0, check.resume_point.state.seat)]
            yield from (replace(event, **{field.name: seat}) for seat in seats if seat != value)
        if field.default not in (NODEFAULT, value):
            yield replace(event, **{field.name: field.default})
    if not isinstance(event, MoveEvent):
        return
    zones = check.resume_point.state.zones
    if event.card not in zones[event.source]:
        for zone, cards in zones.items():
            if event.card in (cards[:1] if zone in ORDERED_ZONES else cards):
                yield replace(event, source=zone)
    for move in _list_unmatched_moves(check):  # The matcher may split a move in two.
        if (move.card, move.to) == (event.card, event.to) and move != event:
            yield MoveEvent(event.card, event.source, move.source)
