"""The base class of every kind of finding."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from verifier.model.events import MoveEvent

type DedupScope = Literal["", "turn", "game"]


class Cause(Struct, frozen=True):
    """A bug that would explain a violation. An empty `rule` or `summary` is the violation's own."""

    card: str
    rule: str = ""
    summary: str = ""


class Violation(Struct, frozen=True, kw_only=True):
    """One kind of finding. A subclass holds the facts as fields, and formats its own text.

    It overrides each property below with a class constant, a field or a property.
    """

    proof: str = ""
    """An auditor's reasoning, which replaces `explanation`."""
    notes: tuple[str, ...] = ()
    """Sentences that follow the explanation."""
    causes: tuple[Cause, ...] = ()
    """The possible bugs, likeliest first, if that is not just one in the first of `cards`."""
    move: MoveEvent | None = None
    """The move, if the violation is that nothing explains it."""
    move_count: int = 1
    """The number of such moves, of which `move` is the first."""
    active_seat: int | None = None
    """The seat in whose turn `move` was made."""

    @property
    def rule(self) -> str:
        """The id of the broken rule. A mode may refine it."""
        raise NotImplementedError

    @property
    def summary(self) -> str:
        """The kind in a few words. Saved baselines match on it, so it must not change."""
        raise NotImplementedError

    @property
    def message(self) -> str:
        """What happened."""
        raise NotImplementedError

    @property
    def explanation(self) -> str:
        """What the rules required, or what to do about it."""
        return ""

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards concerned, the one most to blame first."""
        return ()

    @property
    def evidence_cards(self) -> tuple[str, ...]:
        """The cards on whose printed values the finding may rest."""
        return self.cards

    @property
    def shortfall(self) -> int | None:
        """The least Power that cards with unknown text must have given, if that was assumed."""
        return None

    @property
    def exceeds_allowances(self) -> bool:
        """Whether it needs more Power than the cards with unknown text may have given."""
        return False

    @property
    def zone(self) -> str:
        """The zone or header key concerned."""
        return ""

    @property
    def dedup_scope(self) -> DedupScope:
        """The period within which a repetition counts as the same violation."""
        return ""

    @property
    def is_unconditional(self) -> bool:
        """Whether it is a violation for every arrangement of the unseen cards."""
        return False

    @property
    def root_cause_key(self) -> tuple[str, ...]:
        """The pile, and the cards if known, that repeat the violation each turn until they move."""
        return ()

    @property
    def required(self) -> str:
        """The `required` text of the finding."""
        return " ".join(text for text in (self.proof or self.explanation, *self.notes) if text)

    def add_note(self, note: str) -> Self:
        """Return a copy with `note` appended to `notes`."""
        return replace(self, notes=(*self.notes, note))
