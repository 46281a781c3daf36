"""The mismatches between an attempt at an action and the rules."""

from collections.abc import Sequence

from msgspec import Struct

from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.violations import Violation
from verifier.model.events import Event, MoveEvent


class MissingStep(Struct):
    """A `step` that the rules required, and the event logged instead, if any."""

    step: Event | CardSelection
    context: EffectContext
    actual_event: Event | None = None
    allowed_locations: Sequence[CardLocation] = ()

    @property
    def is_only_desynchronized(self) -> bool:
        """Whether the step was taken, but on a pile that had already diverged."""
        if isinstance(self.step, MoveEvent) and isinstance(self.actual_event, MoveEvent):
            return self.step.card != self.actual_event.card
        return self.actual_event is not None


class IllegalStep(Struct):
    """An illegal step that was executed regardless."""

    violation: Violation
    event: Event | None = None
