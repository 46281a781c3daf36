"""Steps and choices that the rules required, and that a log omits or records differently.

A `cause` is the opening phrase from `messages.format_cause`. A `route` is from
`messages.format_generic_route`.
"""

from collections.abc import Sequence

from verifier.engine.violations import Violation


def format_allowed_cards(card: str, allowed_cards: Sequence[str]) -> str:
    return f"{card} allowed: {', '.join(allowed_cards) or 'no card'}."


class OmittedChoice(Violation, frozen=True):
    """A player did not make a compulsory choice that `source_card` required."""

    summary = "compulsory choice not made"
    rule: str
    cause: str
    player: str
    selection: str
    source_card: str
    allowed_cards: tuple[str, ...]

    @property
    def message(self) -> str:
        return f"{self.cause}, {self.player} did not {self.selection}."

    @property
    def explanation(self) -> str:
        return format_allowed_cards(self.source_card, self.allowed_cards)

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.source_card,)


class DisallowedChoice(Violation, frozen=True):
    """A player chose `card`, which `source_card` does not allow."""

    summary = "a card chosen that it does not allow"
    rule: str
    cause: str
    description: str
    source_card: str
    card: str
    allowed_cards: tuple[str, ...]

    @property
    def message(self) -> str:
        return f"{self.cause}, {self.description}, which is not what the card allows."

    @property
    def explanation(self) -> str:
        return format_allowed_cards(self.source_card, self.allowed_cards)

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.source_card, self.card)


class ExcessChoice(Violation, frozen=True):
    """A player chose `card` after as many cards as `source_card` allows."""

    summary = "too many cards chosen"
    rule: str
    cause: str
    description: str
    source_card: str
    card: str

    @property
    def message(self) -> str:
        return f"{self.cause}, {self.description}, which is more than the card allows."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.source_card, self.card)


class SkippedMove(Violation, frozen=True):
    """`card` did not make a move that `source_card` or a rule required."""

    explanation = "It is compulsory."
    rule: str
    cause: str
    source_card: str
    card: str
    path: str
    route: str

    @property
    def summary(self) -> str:
        return f"no move {self.route}"

    @property
    def message(self) -> str:
        return f"{self.cause}, {self.card} did not go {self.path}."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.source_card,)


class WrongDestination(Violation, frozen=True):
    """`card` moved to another zone than the required one."""

    rule: str
    card: str
    actual_destination: str
    expected_destination: str
    summary: str

    @property
    def message(self) -> str:
        return f"{self.card} went to {self.actual_destination}, not {self.expected_destination}."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class WrongNextCard(Violation, frozen=True):
    """`card` cannot be the next card of a stack. `expected_card` is None if it is unseen."""

    summary = "not the next card"
    rule: str
    card: str
    stack_title: str
    expected_card: str | None

    @property
    def message(self) -> str:
        return f"{self.card} cannot be the next card of {self.stack_title}."

    @property
    def explanation(self) -> str:
        return "" if self.expected_card is None else f"That card is {self.expected_card}."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class ExcessReveal(Violation, frozen=True):
    """More copies of `card` were revealed than `zone` held."""

    rule = "card-not-there"
    summary = "too many copies shown"
    card: str
    zone_title: str
    zone: str

    @property
    def message(self) -> str:
        return f"More copies of {self.card} were shown from {self.zone_title} than it held."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class UnevenDeal(Violation, frozen=True):
    """A player pooled or received the wrong number of cards in the deal of `source_card`."""

    summary = "uneven deal"
    rule: str
    source_card: str
    player: str
    given_count: int
    received_count: int
    expected_count: int

    @property
    def message(self) -> str:
        return (
            f"In {self.source_card}'s deal, {self.player} put in {self.given_count} "
            f"and got back {self.received_count}."
        )

    @property
    def explanation(self) -> str:
        return (
            f"Each player puts in {self.expected_count} hand cards, or all they have, "
            "and gets as many back."
        )

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.source_card,)
