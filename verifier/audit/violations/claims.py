"""Claims of a log that contradict the game: a play's source, Power, scores and the result."""

from verifier.engine.game import format_term
from verifier.engine.violations import Violation


class PlayFromWrongSource(Violation, frozen=True):
    """A `play` event without `by` names a source other than its player's hand."""

    rule = "card-not-there"
    summary = "wrong source"
    card: str

    @property
    def message(self) -> str:
        return f"{self.card} was played without `by`, so it must come from its player's own hand."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class PowerOutOfTurn(Violation, frozen=True):
    rule = "power"
    summary = "Power outside the turn"
    player: str
    claimed_total: int

    @property
    def message(self) -> str:
        return f"{self.player} claimed {self.claimed_total} Power outside their turn."


class WrongPower(Violation, frozen=True):
    """A wrong total, claimed after `subject_card` was played or bought, if that is known."""

    rule = "power"
    player: str
    claimed_total: int
    expected_total: int
    subject_card: str | None
    breakdown: str
    cards: tuple[str, ...]

    @property
    def summary(self) -> str:
        excess = self.claimed_total - self.expected_total
        return f"{abs(excess)} Power too {'many' if excess > 0 else 'few'}"

    @property
    def message(self) -> str:
        timing = "" if self.subject_card is None else f" after {self.subject_card}"
        return (
            f"{self.player} had {self.expected_total} Power{timing}, "
            f"but the log says {self.claimed_total}."
        )

    @property
    def explanation(self) -> str:
        return f"Power: {self.breakdown}."

    @property
    def exceeds_allowances(self) -> bool:
        return self.claimed_total > self.expected_total


class WrongScore(Violation, frozen=True):
    rule = "score"
    player: str
    claimed_score: int
    terms: tuple[tuple[str, int, int], ...]
    """The name, number of copies and total VP of each card that affects the score."""

    @property
    def evidence_cards(self) -> tuple[str, ...]:
        return tuple(card for card, _, _ in self.terms)

    @property
    def expected_score(self) -> int:
        return sum(points for _, _, points in self.terms)

    @property
    def summary(self) -> str:
        return f"score too {'high' if self.claimed_score > self.expected_score else 'low'}"

    @property
    def message(self) -> str:
        return (
            f"{self.player} scored {self.expected_score}, but the result says {self.claimed_score}."
        )

    @property
    def explanation(self) -> str:
        terms = ", ".join(
            format_term(f"{count} {card}" if count > 1 else card, points)
            for card, count, points in self.terms
        )
        return f"VP: {terms or 'nothing'} = {self.expected_score}."


class TeamResultInCompetitiveGame(Violation, frozen=True):
    rule = "score"
    summary = "a team's result in a competitive game"
    claimed_result: str

    @property
    def message(self) -> str:
        return f"The result is a team's {self.claimed_result}, but this game is decided by VP."


class WrongTeamResult(Violation, frozen=True):
    rule = "game-end"
    summary = "wrong result"
    is_unconditional = True
    claimed_result: str

    @property
    def message(self) -> str:
        outcome = "had not won" if self.claimed_result == "win" else "had won"
        return f"The result is a {self.claimed_result}, but the team {outcome}."


class UnequalTurns(Violation, frozen=True):
    rule = "house-rule"
    summary = "turns not level"
    message = "The game ended on time before every player had had as many turns."
    is_unconditional = True


class EarlyResult(Violation, frozen=True):
    rule = "game-end"
    summary = "ended early"
    message = "The result comes before the game is over."
    explanation = "If it ended on time or by forfeit, say so in the header (`Ended`)."
