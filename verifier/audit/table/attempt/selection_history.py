"""The card selections of an attempt, and how the log answered them."""

from verifier.audit.table.turn_events import IndexedEvent
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import EffectContext


class SelectionHistory:
    """The card selections so far, which decide what an omitted or a surplus line means."""

    def __init__(self) -> None:
        self.action_selections: list[CardSelection] = []
        """The selections of the current action."""
        self.last_answered: CardSelection | None = None
        """The last selection for which an observation gave a card."""
        self.last_empty_answer: tuple[EffectContext, IndexedEvent] | None = None
        """The last effect answered by a "nothing" observation, and that observation."""

    def record_request(self, selection: CardSelection) -> None:
        self.action_selections.append(selection)

    def record_answer(self, selection: CardSelection) -> None:
        self.last_answered = selection

    def record_empty_answer(self, selection: CardSelection, indexed_event: IndexedEvent) -> None:
        self.last_empty_answer = selection.context, indexed_event

    def finish_action(self) -> None:
        self.action_selections = []
