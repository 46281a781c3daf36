"""The kinds of finding in the two Crisis modes."""

from verifier.engine.violations import DedupScope, Violation
from verifier.formatting import format_card_list, format_counts

# Setup


class StackSizesUnknown(Violation, frozen=True):
    rule: str
    reason: str

    summary = "stack sizes unknown"
    explanation = "To have it checked, give it under `stacks` in a pack or ruleset."
    zone = "nemesis"

    @property
    def message(self) -> str:
        return f"The number of cards in the two stacks was not checked: {self.reason}."


class CrossoverCardsUnknown(Violation, frozen=True):
    set_id: str

    rule = "crossover-main-deck"
    summary = "cards unknown"
    explanation = "No verified source lists them. Type them into a pack, with `complete: true`."
    zone = "main"

    @property
    def message(self) -> str:
        return f"That the main deck has all of {self.set_id}'s cards was not checked."


class CrossoverSetMissing(Violation, frozen=True):
    set_kinds: tuple[str, ...]

    rule = "crossover-sets"
    summary = "a set is missing"
    zone = "sets"

    @property
    def message(self) -> str:
        missing = " and ".join(self.set_kinds)
        return f"This game's sets lack {missing}, which the pack is played with."


class CrisisViolation(Violation, frozen=True):
    """The base of the findings about one Crisis."""

    crisis: str

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.crisis,)


class DiscouragedCrisis(CrisisViolation, frozen=True):
    rule = "crossover-crisis-advice"
    summary = "advised against"
    zone = "crisis"

    @property
    def message(self) -> str:
        return f"The rulebook advises against {self.crisis} in this shortened mode."


# Attempts and defeats


class DefeatBeforeCrisis(Violation, frozen=True):
    player: str
    nemesis: str
    crisis: str

    rule = "crisis-gate"
    summary = "defeated too early"

    @property
    def message(self) -> str:
        return f"{self.player} defeated {self.nemesis} before {self.crisis} was beaten."

    @property
    def cards(self) -> tuple[str, ...]:
        return self.nemesis, self.crisis


class AttemptWithVillainInLineup(CrisisViolation, frozen=True):
    villains: tuple[str, ...]
    """The Villains whose names are known."""

    rule = "crisis-gate"
    summary = "a Villain was in the Line-Up"

    @property
    def message(self) -> str:
        villains = ", ".join(self.villains) or "a Villain"
        return f"The team tried to beat {self.crisis} with {villains} in the Line-Up."

    @property
    def cards(self) -> tuple[str, ...]:
        return self.crisis, *self.villains


class RepeatedAttempt(CrisisViolation, frozen=True):
    rule = "crisis-attempt"
    summary = "second attempt"
    is_unconditional = True

    @property
    def message(self) -> str:
        return f"The team tried to beat {self.crisis} a second time this turn."


class CrisisNotFaceUp(CrisisViolation, frozen=True):
    """`crisis` is empty if the attempt names none."""

    face_up_crisis: str | None

    rule = "crisis-attempt"
    summary = "not the face-up Crisis"

    @property
    def message(self) -> str:
        attempt = f"The team tried to beat {self.crisis or 'a Crisis'}"
        if self.face_up_crisis is None:
            return f"{attempt}, but no Crisis was face up."
        return f"{attempt}, but the face-up Crisis was {self.face_up_crisis}."


class CrisisNotBeaten(CrisisViolation, frozen=True):
    rule = "crisis-attempt"
    summary = "condition not met"

    @property
    def message(self) -> str:
        return f"{self.crisis} is said to be beaten, but the turn's one attempt did not beat it."


class DemandExceeded(CrisisViolation, frozen=True):
    trait: str

    rule = "crisis-attempt"
    summary = "demand exceeded"

    @property
    def message(self) -> str:
        return f"More {self.trait} was given up than {self.crisis} demands."


class DemandNotMet(CrisisViolation, frozen=True):
    player: str | None
    """None if the team pays jointly."""
    paid_cards: tuple[str | None, ...]
    """None stands for an unseen card."""
    demand: str
    """The description of the demand."""

    rule = "crisis-attempt"
    summary = "demand not met"

    @property
    def message(self) -> str:
        cards = format_card_list(card or "an unseen card" for card in self.paid_cards)
        payment = f"only {cards}" if cards else "nothing"
        return f"{self.player or 'The team'} gave {payment} towards what {self.crisis} demands."

    @property
    def explanation(self) -> str:
        return f"It takes, all at once: {self.demand}."

    @property
    def dedup_scope(self) -> DedupScope:
        return "turn"


# The Golden Age Crisis


class WrongTrackerSide(Violation, frozen=True):
    tracker: str
    side_player_counts: tuple[int, ...]
    player_count: int

    rule = "golden-age-side"
    summary = "wrong side"
    zone = "options"

    @property
    def message(self) -> str:
        counts = format_counts(self.side_player_counts)
        return f"{self.tracker} shows its side for {counts} players, not {self.player_count}."


class TrackerLeftOut(Violation, frozen=True):
    rule = "golden-age-side"
    summary = "left out"
    message = "The Golden Age Crisis is part of this setup, and was left out."
    zone = "options"


class HeldBackCardBought(Violation, frozen=True):
    player: str
    card: str

    rule = "golden-age-holdback"
    summary = "bought though held back"
    explanation = "Until then such a card is held back, and never enters the Line-Up."
    is_unconditional = True

    @property
    def message(self) -> str:
        return f"{self.player} bought {self.card} before the first Super-Villain was defeated."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class DefeatsMiscounted(Violation, frozen=True):
    """A wrong price that would be right with one defeat more or fewer."""

    price_violation: Violation
    tracker: str
    defeat_count: int

    rule = "golden-age-count"

    @property
    def summary(self) -> str:
        return self.price_violation.summary

    @property
    def message(self) -> str:
        return self.price_violation.message

    @property
    def explanation(self) -> str:
        count_sentence = f"{self.tracker} stood at {self.defeat_count} defeated."
        return f"{self.price_violation.required} {count_sentence}"

    @property
    def cards(self) -> tuple[str, ...]:
        return self.price_violation.cards
