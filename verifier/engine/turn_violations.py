"""The violations that the engine detects while it executes an action."""

from verifier.engine.violations import DedupScope, Violation
from verifier.formatting import format_series


class TurnOutOfOrder(Violation, frozen=True):
    player: str
    expected_player: str
    starting_characters: tuple[str, ...]
    """The Characters of `expected_player` if this is the game's first turn, else empty."""

    rule = "turn-order"
    summary = "turn taken out of order"
    is_unconditional = True

    @property
    def message(self) -> str:
        return f"{self.player} took a turn that was {self.expected_player}'s."

    @property
    def explanation(self) -> str:
        if not self.starting_characters:
            return ""
        return f"{' or '.join(self.starting_characters)} goes first."


class _CardViolation(Violation, frozen=True):
    card: str

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class FaceDownDefeat(_CardViolation, frozen=True):
    player: str

    rule = "one-nemesis"
    summary = "defeated while face down"
    is_unconditional = True

    @property
    def message(self) -> str:
        return f"{self.player} defeated {self.card} after defeating another Nemesis this turn."


class UnmetPrecondition(_CardViolation, frozen=True):
    player: str
    condition: str

    rule = "card-effect"
    summary = "ability used without its condition"

    @property
    def message(self) -> str:
        return f"{self.player} used {self.card}, which requires {self.condition}."


class UnmetDefeatCondition(_CardViolation, frozen=True):
    player: str
    condition: str

    rule = "card-effect"
    summary = "defeated without its condition"

    @property
    def message(self) -> str:
        return f"{self.player} defeated {self.card}, which requires {self.condition}."


class CardNotForSale(_CardViolation, frozen=True):
    player: str
    cards_for_sale: tuple[str | None, ...]
    """None stands for an unseen card."""

    rule = "not-for-sale"
    summary = "bought while not for sale"

    @property
    def message(self) -> str:
        return f"{self.player} bought {self.card}, which was not for sale."

    @property
    def explanation(self) -> str:
        return f"For sale: {', '.join(card or 'an unseen card' for card in self.cards_for_sale)}."


class InsufficientPower(_CardViolation, frozen=True):
    player: str
    power: int
    price: int
    power_breakdown: str
    withheld_power: int = 0
    """The Power that using `card` forfeits, which cannot pay for that use."""
    price_breakdown: str = ""
    """The itemised price of a purchase, or "" for an ability."""

    rule = "afford"
    summary = "paid for with too little Power"

    @property
    def message(self) -> str:
        return f"{self.player} had {self.power} Power, and {self.card} took {self.price}."

    @property
    def explanation(self) -> str:
        text = f"Power: {self.power_breakdown}"
        if self.withheld_power:
            text += f", less the {self.withheld_power} that it gives only if it is never used"
        return f"Price: {self.price_breakdown}. {text}." if self.price_breakdown else f"{text}."


class WrongPrice(_CardViolation, frozen=True):
    player: str
    paid_price: int
    expected_price: int
    price_breakdown: str

    rule = "price"

    @property
    def summary(self) -> str:
        excess = self.paid_price - self.expected_price
        return f"price {abs(excess)} too {'high' if excess > 0 else 'low'}"

    @property
    def message(self) -> str:
        return (
            f"{self.player} paid {self.paid_price} for {self.card}, "
            f"whose price was {self.expected_price}."
        )

    @property
    def explanation(self) -> str:
        return f"Price: {self.price_breakdown}."

    @property
    def exceeds_allowances(self) -> bool:
        return self.paid_price < self.expected_price


class PowerAssumed(Violation, frozen=True):
    """`avoided_violation` is none if the unknown text of `source_cards` gave `min_power` Power."""

    avoided_violation: Violation
    source_cards: tuple[str, ...]
    min_power: int
    declarations: tuple[str, ...]
    """The `Card:` lines that would bound the Power of `source_cards`."""

    @property
    def rule(self) -> str:
        return self.avoided_violation.rule

    @property
    def summary(self) -> str:
        return self.avoided_violation.summary

    @property
    def shortfall(self) -> int | None:
        return self.min_power if self.rule == "afford" else None

    @property
    def message(self) -> str:
        together = " together" if len(self.source_cards) > 1 else ""
        return (
            f"{self.avoided_violation.message} The unknown text of "
            f"{format_series(self.source_cards)} must{together} have given at least "
            f"{self.min_power} Power this turn."
        )

    @property
    def explanation(self) -> str:
        text = self.avoided_violation.explanation
        if not self.declarations:
            return f"{text} That is within what is declared."
        lines = format_series([f"`{line}`" for line in self.declarations])
        return f"{text} To have it checked, read N off the card and add {lines} to the log."

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.avoided_violation.cards, *self.source_cards)))


class TooFewCardsSelected(_CardViolation, frozen=True):
    """The effect of `card` required `expected_count` cards from the zone `zone_title`."""

    rule: str
    player: str
    expected_count: int
    zone_title: str

    summary = "too few cards"

    @property
    def message(self) -> str:
        return f"For {self.card}, {self.player} took too few cards."

    @property
    def explanation(self) -> str:
        return f"{self.expected_count} were due from {self.zone_title}."


class BottomCardNotLast(_CardViolation, frozen=True):
    """`card` must be the last of the stack `zone`, and was revealed above other cards."""

    rule: str
    zone: str
    zone_title: str

    summary = "not the last card"

    @property
    def message(self) -> str:
        return f"{self.zone_title} has cards under {self.card}, which can only be its last."

    @property
    def dedup_scope(self) -> DedupScope:
        return "game"
