"""The heuristic that orders the matcher's branches. It affects speed, and no verdict."""

from collections.abc import Sequence

from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.steps import StepCursor
from verifier.audit.table.turn_events import IndexedEvent, needs_no_observation
from verifier.engine.game import Game
from verifier.model import events as ev

_CLOSING_TYPES = (ev.RefillEvent, ev.CrisisEvent, ev.NemesisEvent)
MARKER_TYPES = (*_CLOSING_TYPES, ev.AttackEvent)
"""The event types that show how far a turn has progressed."""


def is_likely_match(
    game: Game,
    steps: StepCursor,
    unmatched_events: Sequence[IndexedEvent],
    expectation: Expectation,
    indexed_event: IndexedEvent,
) -> bool:
    """Return whether `indexed_event` more likely records `expectation` than a later effect."""
    index, observation = indexed_event
    if expectation.is_unlikely is not None and expectation.is_unlikely(index, observation):
        return False
    later_steps = [step for step_index, step in steps.pending_steps if step_index < index]
    if type(observation) in MARKER_TYPES:
        return not later_steps or (steps.is_ending_turn and type(observation) in _CLOSING_TYPES)
    if index > steps.script.end_index and not _has_late_closing(steps):
        return False
    if expectation.context.rule == "end-of-turn" and _is_reveal_unmarked(game, unmatched_events):
        return False
    earlier_markers = [
        event
        for other_index, event in unmatched_events
        if other_index < index and (type(event) in MARKER_TYPES or type(event) is ev.PlayEvent)
    ]
    catalog = game.compiled_catalog
    return all(needs_no_observation(event, catalog) for event in later_steps + earlier_markers)


def _has_late_closing(steps: StepCursor) -> bool:
    """Return whether the lines after the next `Turn` seem to continue the end of this turn."""
    script = steps.script
    return type(script.late_observations[0][1]) in _CLOSING_TYPES or any(
        type(event) is ev.NemesisEvent for _, event in script.observations[-1:]
    )


def _is_reveal_unmarked(game: Game, unmatched_events: Sequence[IndexedEvent]) -> bool:
    """Return whether a First Appearance follows, and no line shows where its responses begin."""
    return any(game.zones[stack] for stack in game.state.face_down_stacks) and not any(
        type(event) is ev.NemesisEvent for _, event in unmatched_events
    )
