"""Optional events that contradict an action's moves, and actions that are absent or unchecked."""

from verifier.engine.violations import Violation


class ContradictedCause(Violation, frozen=True):
    """An observed move of `card` names `logged_cause` in its `by` field, wrongly."""

    rule = "card-effect"
    summary = "wrong cause"
    event_tag: str
    card: str
    logged_cause: str

    @property
    def message(self) -> str:
        line = f"{self.event_tag} {self.card} by {self.logged_cause}"
        return f"The log says '{line}', but {self.logged_cause} did not cause it."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.logged_cause,)


class ContradictedSkip(Violation, frozen=True):
    rule = "card-effect"
    summary = "skipped but resolved"
    card: str

    @property
    def message(self) -> str:
        return f"The log says 'skip {self.card}', but has the moves of its effect."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class SkipOfInactiveCard(Violation, frozen=True):
    rule = "card-effect"
    summary = "no effect to skip"
    card: str

    @property
    def message(self) -> str:
        return f"The log says 'skip {self.card}', but that card has no effect to skip here."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class ContradictedSource(Violation, frozen=True):
    """The `from` or `owner` field of an event differs from the source of its card's move."""

    rule = "card-not-there"
    summary = "wrong source"
    card: str
    source_title: str

    @property
    def message(self) -> str:
        return (
            f"{self.card} was moved from {self.source_title}, but its event names another source."
        )

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class ObservationWithoutMove(Violation, frozen=True):
    rule = "card-effect"
    summary = "announced but not moved"
    event_tag: str
    card: str

    @property
    def message(self) -> str:
        return f"The log says '{self.event_tag} {self.card}', but has no such move."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class MissingTurnEnd(Violation, frozen=True):
    rule = "end-of-turn"
    summary = "turn not ended"
    player: str

    @property
    def message(self) -> str:
        return f"{self.player}'s turn has no end_turn."


class UncheckedAction(Violation, frozen=True):
    rule = "not-checked"
    summary = "not checked"


class ActionOverLimit(UncheckedAction, frozen=True):
    """The check of an action exceeded the limit that `limit_error` describes."""

    limit_error: str

    @property
    def message(self) -> str:
        return f"This action was not checked: it goes {self.limit_error}."


class UnnamedTopCard(UncheckedAction, frozen=True):
    """An action needs the text of a stack's top card, which the log omits."""

    zone_title: str

    @property
    def message(self) -> str:
        return (
            f"This action was not checked: the log never names the top card of {self.zone_title}."
        )
