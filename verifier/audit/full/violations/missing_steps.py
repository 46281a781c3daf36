"""Steps that the rules required, and that an action omits or records differently."""

from collections import Counter

from msgspec import Struct

from verifier.engine.violations import Violation
from verifier.formatting import format_card_count, format_card_list, format_repeat_count


class StepDefect(Struct, frozen=True):
    """What is wrong with one step. Equal defects share one clause of a message."""

    @property
    def summary(self) -> str:
        raise NotImplementedError

    @property
    def clause(self) -> str:
        raise NotImplementedError

    def format_repeated(self, count: int) -> str:
        """Return the clause for `count` occurrences."""
        return self.clause if count == 1 else f"{self.clause} ({format_repeat_count(count)})"


class MisdirectedMove(StepDefect, frozen=True):
    card: str
    actual_destination: str
    expected_destination: str
    summary: str

    @property
    def clause(self) -> str:
        return f"{self.card} went to {self.actual_destination}, not {self.expected_destination}"


class MisorderedMove(StepDefect, frozen=True):
    summary = "steps out of order"
    actual_card: str
    expected_card: str
    zone_title: str

    @property
    def clause(self) -> str:
        return f"{self.actual_card} left {self.zone_title} when {self.expected_card} was due on top"


class MissingDraw(StepDefect, frozen=True):
    summary = "too few cards drawn"
    player: str

    def format_repeated(self, count: int) -> str:
        return f"{self.player} drew {format_card_count(count)} too few"


class MissingMove(StepDefect, frozen=True):
    """`card` is None if the cards are counted and not named."""

    card: str | None
    path: str
    route: str

    @property
    def summary(self) -> str:
        return f"no move {self.route}"

    @property
    def clause(self) -> str:
        return f"{self.card} did not go {self.path}"

    def format_repeated(self, count: int) -> str:
        if self.card is None:
            return f"{format_card_count(count)} did not go {self.path}"
        return super().format_repeated(count)


class MissingShuffle(StepDefect, frozen=True):
    summary = "no reshuffle"
    zone_title: str

    @property
    def clause(self) -> str:
        return f"{self.zone_title} was not reshuffled for a card"


class MistimedShuffle(StepDefect, frozen=True):
    summary = "shuffled at the wrong step"
    zone_title: str
    expected_cards: tuple[str, ...]

    @property
    def clause(self) -> str:
        cards = format_card_list(self.expected_cards)
        return f"{self.zone_title} was shuffled at the wrong step: {cards} were due"


class MissingPlay(StepDefect, frozen=True):
    summary = "card not played"
    player: str
    card: str

    @property
    def clause(self) -> str:
        return f"{self.player} did not play {self.card}"


class MissingFlip(StepDefect, frozen=True):
    player: str
    face: str

    @property
    def summary(self) -> str:
        return f"not turned face {self.face}"

    @property
    def clause(self) -> str:
        return f"{self.player}'s Character was not turned face {self.face}"


class MissingVPChange(StepDefect, frozen=True):
    player: str
    change: int

    @property
    def summary(self) -> str:
        return f"VP not {'gained' if self.change > 0 else 'lost'}"

    @property
    def clause(self) -> str:
        return (
            f"{self.player} did not {'gain' if self.change > 0 else 'lose'} {abs(self.change)} VP"
        )


class MissingSelection(StepDefect, frozen=True):
    summary = "compulsory choice not made"
    player: str
    selection: str

    @property
    def clause(self) -> str:
        return f"{self.player} did not {self.selection}"


class DefectiveSteps(Violation, frozen=True):
    """The `defects` that have one `cause`. The first determines the kind of finding."""

    rule: str
    cause: str
    defects: tuple[StepDefect, ...]
    substitutes: tuple[str, ...]
    """A clause for each unmatched event that the log has instead."""
    cards: tuple[str, ...]
    explanation: str
    zone: str
    root_cause_key: tuple[str, ...]

    @property
    def summary(self) -> str:
        return self.defects[0].summary

    @property
    def message(self) -> str:
        clauses = [defect.format_repeated(count) for defect, count in Counter(self.defects).items()]
        clauses += [f"instead, {clause}" for clause in self.substitutes]
        return f"{self.cause}, {'; '.join(clauses)}."
