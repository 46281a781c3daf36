"""The position of an attempt among the steps of its turn."""

from verifier.audit.table.turn_events import IndexedEvent, TurnScript
from verifier.model import events as ev
from verifier.model.events import Event

_PASSIVE_STEP_TYPES = (
    ev.HandEvent,
    ev.PowerEvent,
    ev.ResultEvent,
    ev.ConcedeEvent,
    ev.CorrectionEvent,
)
"""The steps that may be logged after a turn has ended."""


class StepCursor:
    """The current step and action of a turn, and the steps that are pending."""

    def __init__(self, script: TurnScript) -> None:
        self.script = script
        self.pending_steps: tuple[IndexedEvent, ...] = tuple(script.steps)
        self.index = 0
        """The log index of the current step."""
        self.is_ending_turn = False
        self.end_line_index = -1
        """The log index of the turn's `end`, once that is the current step or an earlier one."""
        self._is_at_result = False
        self._use: ev.UseEvent | None = None

    def pop_step(self) -> Event:
        """Make the next step the current one, and return it."""
        self.index, step = self.pending_steps[0]
        self.pending_steps = self.pending_steps[1:]
        return step

    def start_action(self, event: Event, is_logged: bool) -> None:
        """Note that the engine executes `event`, which is a step if `is_logged`."""
        self.is_ending_turn = type(event) is ev.EndTurnEvent
        if is_logged and self.is_ending_turn:
            self.end_line_index = self.index
        if is_logged:
            self._is_at_result = type(event) is ev.ResultEvent
            self._use = event if isinstance(event, ev.UseEvent) else None

    def take_use(self) -> ev.UseEvent | None:
        """Return the current action if it is a `use`, only the first time."""
        use = self._use
        self._use = None
        return use

    def peek_step(self) -> Event | None:
        return self.pending_steps[0][1] if self.pending_steps else None

    def get_next_index(self) -> int:
        """Return the log index of the next step, which may be the next turn's."""
        return self.pending_steps[0][0] if self.pending_steps else self.script.end_index

    def is_next_step(self, event_type: type[Event]) -> bool:
        return isinstance(self.peek_step(), event_type)

    def is_last_action(self) -> bool:
        """Return whether the turn may end after the current action, without an `end` line."""
        return all(isinstance(step, _PASSIVE_STEP_TYPES) for _, step in self.pending_steps)

    def is_last_turn(self) -> bool:
        """Return whether the current step or a pending one is the game's result."""
        return self._is_at_result or any(
            type(step) is ev.ResultEvent for _, step in self.pending_steps
        )

    def has_later_step(self) -> bool:
        """Return whether the log continues after the current step, in this turn or the next."""
        return bool(self.pending_steps) or self.script.next_turn is not None

    def has_later_action(self, kind: type[ev.UseEvent | ev.BeatEvent], card: str) -> bool:
        return any(
            isinstance(step, kind) and step.card in (card, None) for _, step in self.pending_steps
        )
