"""Moves and shuffles that an action records, and that no rule or card required.

A `description` is a clause that states what the log records.
"""

from verifier.engine.violations import Violation


class ExtraShuffle(Violation, frozen=True):
    rule = "reshuffle"
    summary = "needless shuffle"
    description: str
    cards: tuple[str, ...]
    zone: str

    @property
    def message(self) -> str:
        return f"{self.description}, though no card was needed from it."


class ExtraMove(Violation, frozen=True):
    """Unexplained moves, of which the first is `move` and has the generic `route`."""

    rule = "unexplained-move"
    description: str
    route: str
    subject_card: str
    is_at_turn_end: bool
    cards: tuple[str, ...]
    explanation: str = ""

    @property
    def summary(self) -> str:
        return f"extra move {self.route}"

    @property
    def message(self) -> str:
        message = f"{self.description}, and no rule or card called for that."
        if self.is_at_turn_end:
            return f"At the end of the turn, {message}"
        return f"With {self.subject_card}, {message}" if self.subject_card else message


class ExtraDraw(ExtraMove, frozen=True):
    summary = "too many cards drawn"


class ExtraRefill(ExtraMove, frozen=True):
    rule = "end-of-turn"
    summary = "Line-Up refilled when no card was due"

    @property
    def root_cause_key(self) -> tuple[str, ...]:
        return ("lineup",) if self.is_at_turn_end else ()


class DiscardedLocation(ExtraMove, frozen=True):
    """A card that stays in play was discarded."""

    rule = "location"
