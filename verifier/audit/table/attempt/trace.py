"""The trace: the events of an attempt as a full log would have them, but with tokens."""

from verifier.audit.table.attempt.steps import StepCursor
from verifier.audit.table.turn_events import IndexedEvent
from verifier.engine.effect_context import EffectContext
from verifier.engine.violations import Violation
from verifier.model.events import Event


class Trace:
    """What has happened in the turn. The witness is built from `events`."""

    def __init__(self, steps: StepCursor) -> None:
        self._steps = steps
        self.events: list[IndexedEvent] = []
        self.notes: list[tuple[int, Violation]] = []
        """The informational findings, each with its log index."""
        self.attack_cards: list[str] = []
        """The card of each Attack that has started."""
        self.reveals: list[tuple[EffectContext, str | None]] = []
        """The effect and the zone of each card that an effect has revealed."""

    def record_event(self, event: Event) -> None:
        """Append `event` with the log index of the current step."""
        self.events.append((self._steps.index, event))

    def list_step_events(self) -> list[Event]:
        """Return the events of the current step."""
        return [event for index, event in self.events if index == self._steps.index]
