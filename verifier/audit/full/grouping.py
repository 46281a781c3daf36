"""Groups the mismatches of an attempt by their cause."""

from collections.abc import Sequence

from verifier.audit.full.mismatches import MissingStep
from verifier.engine.decisions import CardSelection
from verifier.model.events import (
    ChooseEvent,
    DefendEvent,
    Event,
    FlipEvent,
    MoveEvent,
    PlayEvent,
    RewardEvent,
    ShuffleEvent,
    TokenEvent,
    UseEvent,
)
from verifier.model.zones import get_discard_zone, get_zone_owner


class MismatchGroup:
    """The missing steps with one cause, and the unmatched events that seem related."""

    def __init__(self) -> None:
        self.missing_steps: list[MissingStep] = []
        self.unmatched_events: list[Event] = []

    @property
    def representative_event(self) -> Event | None:
        """The logged event that best locates the violation."""
        replaced_steps = [step for step in self.missing_steps if step.actual_event is not None]
        for step in replaced_steps:
            if not step.is_only_desynchronized:
                return step.actual_event
        if self.unmatched_events:
            return self.unmatched_events[0]
        return replaced_steps[0].actual_event if replaced_steps else None

    @property
    def is_only_misplaced(self) -> bool:
        """Whether every step was taken in some form, so that Power should be as expected."""
        steps = self.missing_steps
        return not self.unmatched_events and all(step.actual_event is not None for step in steps)

    @property
    def is_only_desynchronized(self) -> bool:
        steps = self.missing_steps
        return not self.unmatched_events and all(step.is_only_desynchronized for step in steps)

    @property
    def seat(self) -> int | None:
        if self.missing_steps:
            return self.missing_steps[0].context.seat
        return _find_seat(self.unmatched_events[0])


def group_mismatches(
    missing_steps: Sequence[MissingStep], unmatched_events: Sequence[Event]
) -> list[MismatchGroup]:
    """Group mismatches by cause. Those on an already desynchronized pile share one group."""
    groups: list[MismatchGroup] = []
    for step in missing_steps:
        for group in groups:
            if any(_have_same_cause(step, other) for other in group.missing_steps):
                break
        else:
            group = MismatchGroup()
            groups.append(group)
        group.missing_steps.append(step)
    unrelated_group = MismatchGroup()
    for event in unmatched_events:
        for group in groups:
            if any(_is_related_event(step, event) for step in group.missing_steps):
                break
        else:
            group = unrelated_group
        group.unmatched_events.append(event)
    if any(isinstance(event, DefendEvent) for event in unrelated_group.unmatched_events):
        # The illegal Defense explains why no step of the Attack was taken.
        for group in groups:
            unrelated_group.unmatched_events += group.unmatched_events
        groups = [
            group for group in groups if group.missing_steps[0].context.victim_contexts is None
        ]
    return [*groups, unrelated_group] if unrelated_group.unmatched_events else groups


def _have_same_cause(first: MissingStep, second: MissingStep) -> bool:
    if first.context.card and first.context.card == second.context.card:
        return True
    if isinstance(first.step, MoveEvent) and isinstance(second.step, MoveEvent):
        if first.step.source == second.step.source:
            return True
        sources = (first.step.source, second.step.source)
        return first.context is second.context and "main" not in sources
    return _is_shuffle_for(first, second) or _is_shuffle_for(second, first)


def _is_shuffle_for(shuffle: MissingStep, other: MissingStep) -> bool:
    return isinstance(shuffle.step, ShuffleEvent) and shuffle.step.zone in get_zones(other.step)


def _is_related_event(missing_step: MissingStep, event: Event) -> bool:
    if isinstance(event, TokenEvent):
        return isinstance(missing_step.step, TokenEvent)
    if isinstance(event, PlayEvent):
        return event.by == missing_step.context.card
    return not get_zones(event).isdisjoint(get_zones(missing_step.step))


def get_zones(step: Event | CardSelection) -> set[str]:
    """Return the zones that `step` may change."""
    if isinstance(step, MoveEvent):
        return {step.source, step.to}
    if isinstance(step, ShuffleEvent):
        return {step.zone, get_discard_zone(step.zone) or step.zone}
    if isinstance(step, CardSelection):
        return {*step.zones, *step.destinations}
    return set()


def _find_seat(event: Event) -> int | None:
    """Return the player of `event`, or else an owner of its zones."""
    if isinstance(event, (PlayEvent, UseEvent, DefendEvent, FlipEvent, ChooseEvent, RewardEvent)):
        return event.player
    if isinstance(event, TokenEvent):
        return event.player
    owners = [get_zone_owner(zone) for zone in sorted(get_zones(event))]
    return next((seat for seat in owners if seat is not None), None)
