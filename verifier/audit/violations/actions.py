"""Logged actions and events that no rule or card allowed.

A `description` is a clause that states what the log records.
"""

from enum import Enum

from verifier.audit.violations.steps import format_allowed_cards
from verifier.engine.violations import Violation


class ActionAfterGameEnd(Violation, frozen=True):
    rule = "game-end"
    summary = "play after the end"
    message = "Play went on after the game was over."
    dedup_scope = "game"


class ActionOutOfTurn(Violation, frozen=True):
    """`player` acted in the turn of `active_player`, or between turns if that is None."""

    rule = "turn-order"
    summary = "action outside the player's turn"
    player: str
    event_tag: str
    active_player: str | None

    @property
    def message(self) -> str:
        timing = (
            "between turns" if self.active_player is None else f"in {self.active_player}'s turn"
        )
        return f"{self.player} took an action ({self.event_tag}) {timing}."


class DefenseObstacle(Enum):
    """Why a Defense was illegal. Each value is a template for the message."""

    UNUSABLE_SHIELD = "had no Attack to avoid with it, or could not pay for it"
    TEXT_LOST = "{card} had lost its text"
    NOT_A_DEFENSE = "{card} is not a Defense"
    NOT_IN_HAND = "had no such card in hand"
    NO_ATTACK = "had no Attack that could be avoided with it"


class IllegalDefense(Violation, frozen=True):
    """The first of `cards` was used as a Defense, which `obstacle` prevents."""

    rule = "defense"
    summary = "illegal Defense"
    description: str
    obstacle: DefenseObstacle
    cards: tuple[str, ...]

    @property
    def message(self) -> str:
        return f"{self.description}, but {self.obstacle.value.format(card=self.cards[0])}."


class DisallowedPlay(Violation, frozen=True):
    """`card` was played by `source_card`. `allowed_cards` is None if that offered no play."""

    rule = "card-effect"
    summary = "a card played that it does not allow"
    description: str
    source_card: str
    card: str
    allowed_cards: tuple[str, ...] | None

    @property
    def message(self) -> str:
        return f"{self.description}, which {self.source_card} did not allow."

    @property
    def explanation(self) -> str:
        if self.allowed_cards is None:
            return ""
        return format_allowed_cards(self.source_card, self.allowed_cards)

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.source_card, self.card)


class UnexpectedReward(Violation, frozen=True):
    rule = "reward-reveal"
    summary = "Reward card not due"
    description: str
    cards: tuple[str, ...]

    @property
    def message(self) -> str:
        return (
            f"{self.description}, but no Reward card was due: that takes a Nemesis without its own."
        )


class UnexpectedAttack(Violation, frozen=True):
    rule = "card-effect"
    summary = "Attack not due"
    description: str
    cards: tuple[str, ...]

    @property
    def message(self) -> str:
        return f"{self.description}, but no such Attack was due."


class UnexpectedUse(Violation, frozen=True):
    rule = "card-effect"
    summary = "used when it could not be"
    description: str
    cards: tuple[str, ...]

    @property
    def message(self) -> str:
        return f"{self.description}, which had no ability open to use."


class UnexpectedEffect(Violation, frozen=True):
    """An event that moves no card, and has no more specific kind of violation."""

    rule = "card-effect"
    summary = "an effect that no card has"
    description: str
    cards: tuple[str, ...]

    @property
    def message(self) -> str:
        return f"{self.description}, and no card called for that."


class UnexpectedToken(UnexpectedEffect, frozen=True):
    kind: str

    @property
    def summary(self) -> str:  # type: ignore[override]
        return "VP tokens that no card gave or took" if self.kind == "vp" else "frozen by no card"
