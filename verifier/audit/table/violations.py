"""The kinds of finding that only the audit of a table log reports."""

from verifier.engine.violations import Violation
from verifier.formatting import format_card_list
from verifier.model.events import UNSEEN
from verifier.model.zones import get_zone_kind

_EFFORT_HINT = "The command's --effort allows more steps."


class _CardViolation(Violation, frozen=True):
    """A violation that concerns one card."""

    card: str

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class CardAbsentFromZone(_CardViolation, frozen=True):
    """A line needs `card` in `zone`, where no card can have that name."""

    rule = "card-not-there"

    zone: str

    @property
    def summary(self) -> str:
        return f"not in {get_zone_kind(self.zone)}"


class HandCardAbsent(CardAbsentFromZone, frozen=True):
    player: str
    event_tag: str
    is_hand_empty: bool

    @property
    def message(self) -> str:
        verb = "defend with" if self.event_tag == "defend" else self.event_tag
        reason = "was empty" if self.is_hand_empty else "cannot hold one"
        return f"{self.player} could not {verb} {self.card}: their hand {reason}."


class NoCardToName(Violation, frozen=True):
    """A play or purchase of `?` has no card that it could mean."""

    summary = "no card fits"
    player: str
    is_purchase: bool

    @property
    def rule(self) -> str:
        return "not-for-sale" if self.is_purchase else "card-not-there"

    @property
    def message(self) -> str:
        if self.is_purchase:
            return f"{self.player} paid for a card, but no such card was for sale."
        return f"{self.player} could not play a card: their hand was empty."


class MovedCardAbsent(_CardViolation, frozen=True):
    """No zone can hold the card that a line attributes to a card with unknown text."""

    rule = "card-not-there"
    summary = "not there"

    description: str

    @property
    def message(self) -> str:
        return f"{self.description}, but it cannot have been there."


class RevealedCardAbsent(CardAbsentFromZone, frozen=True):
    zone_title: str

    @property
    def message(self) -> str:
        return f"{self.card} was shown from {self.zone_title}, but cannot have been there."


class CorrectedCardAbsent(_CardViolation, frozen=True):
    rule = "card-not-there"
    summary = "corrected wrongly"

    zone_title: str

    @property
    def message(self) -> str:
        return f"{self.card} was taken from {self.zone_title}, but was not there."


class ImpossibleHandClaim(Violation, frozen=True):
    rule = "card-not-there"
    summary = "wrong hand"

    player: str
    claimed_cards: tuple[str, ...]
    hand_size: int
    known_cards: tuple[str, ...]

    @property
    def message(self) -> str:
        return f"{self.player}'s hand cannot be {format_card_list(self.claimed_cards) or 'empty'}."

    @property
    def explanation(self) -> str:
        known = f", among them {format_card_list(self.known_cards)}" if self.known_cards else ""
        return f"It held {self.hand_size} cards{known}."


class DuplicatesKept(_CardViolation, frozen=True):
    """The effect of `card` leaves one card of each name, but the hand has too few names."""

    summary = "duplicates kept"

    rule: str
    cause: str
    player: str

    @property
    def message(self) -> str:
        return f"{self.cause}, {self.player} must have kept two cards of one name."


class CompulsoryAbilityWaived(_CardViolation, frozen=True):
    rule = "card-effect"
    summary = "ability passed up"

    player: str

    @property
    def message(self) -> str:
        return f"{self.player} passed up {self.card}'s ability, which is compulsory."


class EarlyStackReveal(_CardViolation, frozen=True):
    """A Nemesis or Crisis is logged as turned up, but is on top of no face-up stack."""

    summary = "turned up early"
    explanation = (
        "The next one is turned up only at the end of a turn in which a Nemesis was defeated."
    )

    is_crisis: bool

    @property
    def rule(self) -> str:
        return "crisis-stacks" if self.is_crisis else "first-appearance"

    @property
    def message(self) -> str:
        role = "Crisis" if self.is_crisis else "Nemesis"
        return f"{self.card} was turned up, but no {role} was due to be."


class UnexpectedRefill(_CardViolation, frozen=True):
    rule = "end-of-turn"
    summary = "Line-Up refilled when no card was due"

    description: str

    @property
    def message(self) -> str:
        return f"{self.description}, but no card was due in the Line-Up."


class UnexplainedObservedMove(Violation, frozen=True):
    """No rule or card requires a logged move of `card`."""

    card: str
    description: str
    event_tag: str
    cause_card: str | None
    """The last card played or turned up in the same step."""
    is_gain_redirect: bool
    """Whether the line sends the last gained card to another zone."""

    @property
    def rule(self) -> str:
        return "gain-destination" if self.is_gain_redirect else "unexplained-move"

    @property
    def summary(self) -> str:
        return f"extra {self.event_tag}"

    @property
    def message(self) -> str:
        return f"{self.description}, and no rule or card called for that."

    @property
    def cards(self) -> tuple[str, ...]:
        causes = () if self.cause_card is None else (self.cause_card,)
        return causes if self.card in (UNSEEN, self.cause_card) else (*causes, self.card)


class DrawAssumed(Violation, frozen=True):
    """The log fits a game in which the unknown text of `card` drew a card that no line records."""

    rule = "unexplained-move"
    summary = "unlogged draw"

    player: str
    card: str

    @property
    def message(self) -> str:
        return f"{self.player} is assumed to have drawn a card that the log does not show."

    @property
    def explanation(self) -> str:
        return f"The unknown text of {self.card} might allow this. Later lines rely on such a draw."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class _CardOrderConflict(Violation, frozen=True):
    """The solver found that no order of the unseen cards fits a line."""

    summary = "no order of the cards allows it"

    rule: str
    card: str
    """The card that the line requires, or "" if it names none."""
    cause_card: str
    """The card of the line, or of the effect, that added the constraint."""

    @property
    def cards(self) -> tuple[str, ...]:
        card = self.card or self.cause_card
        return (card,) if card else ()


class DeckOrderConflict(_CardOrderConflict, frozen=True):
    player: str
    verb: str
    zone_title: str

    @property
    def message(self) -> str:
        subject = f"No order of {self.player}'s deck"
        if not self.card:
            return f"{subject} explains what {self.cause_card or 'this line'} did here."
        if self.verb in ("play", "defend", "discard", "destroy", "reveal", "draw", "pass"):
            verb = "defend with" if self.verb == "defend" else self.verb
            return f"{subject} lets {self.player} {verb} {self.card} here."
        return f"{subject} puts {self.card} in {self.zone_title} here."


class StackOrderConflict(_CardOrderConflict, frozen=True):
    stack_title: str

    @property
    def message(self) -> str:
        if self.card:
            return f"No order of {self.stack_title} lets {self.card} turn up here."
        return f"No order of {self.stack_title} explains this line."


class ImpossibleScore(Violation, frozen=True):
    """No assignment of the unseen cards gives `claimed_score`."""

    rule = "score"
    summary = "impossible score"

    player: str
    claimed_score: int
    example_breakdown: str

    @property
    def message(self) -> str:
        return f"Whichever the unseen cards were, {self.player} did not score {self.claimed_score}."

    @property
    def explanation(self) -> str:
        return f"One possibility: {self.example_breakdown}"


class SearchLimitReached(Violation, frozen=True):
    """The search stopped while a turn had untried outcomes."""

    rule = "not-checked"
    summary = "too many unlogged outcomes"

    last_checked_line: int
    limit_description: str
    is_budget_exceeded: bool

    @property
    def message(self) -> str:
        return (
            f"No game was found that fits the log past line {self.last_checked_line}, "
            f"but too much is unlogged to try every one: that goes {self.limit_description}."
        )

    @property
    def explanation(self) -> str:
        remedy = (
            "Add what the unseen cards did in the turn that starts here: "
            "what was revealed, discarded, put or chosen, or 'discard nothing'."
        )
        return f"{remedy} {_EFFORT_HINT}" if self.is_budget_exceeded else remedy


class RestNotChecked(Violation, frozen=True):
    """The audit stopped before the end of the log. A subclass gives the reason."""

    rule = "not-checked"
    summary = "not checked"

    @property
    def reason(self) -> str:
        raise NotImplementedError

    @property
    def message(self) -> str:
        return f"The rest was not checked: {self.reason}."


class NoDealFitsHeader(RestNotChecked, frozen=True):
    reason = "no deal fits the header"


class TurnWithoutOutcome(RestNotChecked, frozen=True):
    """Every attempt at a turn ended as the duplicate of another."""

    reason = "no attempt at this turn had an outcome"


class AuditLimitExceeded(RestNotChecked, frozen=True):
    limit_description: str
    is_budget_exceeded: bool

    @property
    def reason(self) -> str:
        return f"it goes {self.limit_description}"

    @property
    def explanation(self) -> str:
        return _EFFORT_HINT if self.is_budget_exceeded else ""


class WitnessRejected(RestNotChecked, frozen=True):
    """The game that the search found has the finding `cause` when audited as a full log."""

    cause: Violation

    @property
    def reason(self) -> str:
        if self.cause.rule == "house-rule":
            return "the search does not count unseen cards towards a house rule's limit"
        if self.cause.rule == "supply":
            return (
                "the cards that the position leaves out do not fit in the box "
                f"({self.cause.message})"
            )
        return (
            f"the game that was found to fit did not replay ({self.cause.message}), "
            "which is a bug in dcverify"
        )
