"""The findings on a log with a gap."""

from verifier.engine.violations import Violation
from verifier.formatting import pluralize


class GapFinding(Violation, frozen=True):
    """Lines are missing, so that only some rules were checked from `first_line` on."""

    rule = "not-checked"
    summary = "a gap in the log"
    first_line: int = 0
    gap_count: int = 1
    has_power_bound: bool = False
    """Whether the Power of any turn can be bounded without knowing the table."""

    @property
    def cause(self) -> str:
        """The evidence of the gap, as a clause."""
        return "Lines are missing here"

    @property
    def remedy(self) -> str:
        return "To have the rest checked in full, log it as a new game with a `Position`."

    @property
    def message(self) -> str:
        text = f"{self.cause}, so the game was only partly checked from line {self.first_line} on."
        return text if self.gap_count == 1 else f"{text} The log has {self.gap_count} gaps in all."

    @property
    def explanation(self) -> str:
        checks = "Turn order and the number of copies of each card were"
        if self.has_power_bound:
            checks = "Turn order, the number of copies of each card and overspending were"
        return (
            f"{checks} checked as far as the missing lines cannot explain them. "
            f"Hands, piles, the Line-Up, card effects and scores were not. {self.remedy}"
        )


class MissingStart(GapFinding, frozen=True, kw_only=True):
    first_number: int

    @property
    def cause(self) -> str:
        return f"The start is missing: the first turn is numbered {self.first_number}"

    @property
    def remedy(self) -> str:
        return "To have it checked in full, add the earlier turns or a `Position`."


class MissingTurns(GapFinding, frozen=True, kw_only=True):
    previous_number: int
    logged_number: int

    @property
    def cause(self) -> str:
        return f"Turns are missing: turn {self.logged_number} follows turn {self.previous_number}"

    @property
    def remedy(self) -> str:
        return "To have it checked in full, add those turns or their `Turn` lines."


class MissingTurnLines(GapFinding, frozen=True):
    @property
    def cause(self) -> str:
        return "`Turn` lines are missing, and the other lines do not show where each turn starts"

    @property
    def remedy(self) -> str:
        return "To have it checked in full, add them."


class TurnsInferred(Violation, frozen=True):
    """`turn_count` turns have no `Turn` line. The first is that of `player`."""

    rule = "turn-order"
    summary = "turns inferred"
    player: str
    turn_count: int

    @property
    def message(self) -> str:
        return f"{self.player}'s turn starts here, and has no `Turn` line."

    @property
    def explanation(self) -> str:
        turns = pluralize(self.turn_count, "turn")
        return f"The start of {turns} was inferred from the players' names and the `end` lines."


class PowerBoundExceeded(Violation, frozen=True):
    """The purchases of a turn, up to `card`, cost more than its plays can give."""

    rule = "afford"
    summary = "paid for with too little Power"
    dedup_scope = "turn"
    card: str
    player: str
    total_cost: int
    max_power: int

    @property
    def message(self) -> str:
        return (
            f"{self.player} had at most {self.max_power} Power, "
            f"and with {self.card} the turn's purchases cost {self.total_cost}."
        )

    @property
    def explanation(self) -> str:
        return (
            "That counts every discount and bonus that the cards played, the Character and any "
            "unseen Location could give, so nothing that the log leaves out explains it."
        )

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class TooManyCopies(Violation, frozen=True):
    rule = "card-not-there"
    summary = "more copies than the game has"
    explanation = (
        "Nothing that the log leaves out explains it. A mistyped name would look the same."
    )
    card: str
    max_count: int

    @property
    def message(self) -> str:
        return (
            f"This would be copy number {self.max_count + 1} of {self.card}, "
            f"and the game has {self.max_count}."
        )

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)
