"""The window: the lines that an effect may claim. docs/notation.md states it as "Line order"."""

from collections.abc import Sequence

from verifier.audit.table.attempt.steps import StepCursor
from verifier.audit.table.turn_events import IndexedEvent
from verifier.engine.compiled_cards import UNLIMITED
from verifier.engine.effect_context import EffectContext
from verifier.model import events as ev


def is_cleanup_line(context: EffectContext, event: ev.Event) -> bool:
    """Return whether the effect of `context` would claim `event` as a move of the clean-up."""
    return context.rule == "end-of-turn" and type(event) is not ev.RefillEvent


def list_window_events(
    steps: StepCursor, unmatched_events: Sequence[IndexedEvent], context: EffectContext
) -> list[IndexedEvent]:
    """Return those of `unmatched_events` that may record the effect of `context`.

    The window starts at the current action, since the runner has resolved the earlier lines.
    """
    end_index = _find_window_end(steps)
    is_past_nemesis = False
    events: list[IndexedEvent] = []
    for indexed_event in unmatched_events:
        index, event = indexed_event
        if index > end_index:
            break
        is_outside_cleanup = not steps.end_line_index < index < steps.script.end_index
        is_excluded = is_past_nemesis or (is_outside_cleanup and is_cleanup_line(context, event))
        if type(event) is ev.RefillEvent or not is_excluded:
            events.append(indexed_event)
        if type(event) is ev.NemesisEvent and not _has_later_crisis(steps, index):
            is_past_nemesis = True
    return events


def _find_window_end(steps: StepCursor) -> int:
    """Return the index of the turn's `end` or the next `Turn`, unless the turn is ending."""
    if steps.is_ending_turn:
        return UNLIMITED
    for index, step in steps.pending_steps:
        if type(step) is ev.EndTurnEvent:
            return index
    return steps.script.end_index


def _has_later_crisis(steps: StepCursor, nemesis_index: int) -> bool:
    """Return whether a Crisis is logged after `nemesis_index`, though it is revealed first."""
    script = steps.script
    return any(
        type(event) is ev.CrisisEvent and index > nemesis_index
        for index, event in (*script.observations, *script.late_observations)
    )
