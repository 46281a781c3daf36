"""The ongoing abilities of the card language."""

from typing import Literal, Self

from pydantic import Field, model_validator

from verifier.catalog.effect_schema.base import AbilitySpec, Effects, format_step_group
from verifier.catalog.effect_schema.nodes import (
    Amount,
    ConditionSpec,
    FilterField,
    HistoryKind,
    Natural,
    PlacementSpec,
    ReadingSpec,
    SelectionSpec,
    TurnTiming,
)
from verifier.catalog.effect_schema.phrases import (
    format_amount,
    format_card_filter,
    format_condition,
    format_pile,
    format_selection,
)

_TIMING_PHRASES = frozendict(
    {
        "turn-start": "at the start of your turn",
        "before-cleanup": "at the end of your turn, before your hand is discarded",
        "turn-end": "at the end of your turn",
        "after-cleanup": "once you have drawn your new hand",
    }
)
_CARDLESS_EVENT_PHRASES = frozendict(
    {
        "hit": "Attack of yours that a foe does not avoid",
        "avoid": "Attack that you avoid",
        "gain-vp": "gain of VP tokens",
    }
)
_PERIOD_PHRASES = frozendict(
    {"own-turn": "in your turn", "any-turn": "in any player's turn", "any-time": "at any time"}
)
_OFF_TURN_KINDS = ("discard", "destroy", "pass", "avoid", "gain-vp")
_DISTINCTNESS_PHRASES = frozendict({True: "differently named ", "type": "new type of ", False: ""})


class TriggerSpec(AbilitySpec):
    """Runs `do` on its player's turn. `enter` fires when a card enters the Line-Up."""

    when: Literal[HistoryKind, TurnTiming, "enter"]
    card: FilterField | None = None
    source: Literal["lineup"] | None = Field(default=None, alias="from")
    different: bool | Literal["type"] = False
    first: bool = False
    at_least: Natural | None = None
    total: Literal["cost"] | None = None
    consecutive_costs: Natural | None = Field(
        default=None, description="It fires for each run of this many consecutive costs."
    )
    later: bool = False
    during: Literal["own-turn", "any-turn", "any-time"] = "own-turn"
    or_when: Literal["discard", "destroy", "pass"] | None = None
    mandatory: bool = Field(default=False, description="No reading lets a Character waive it.")
    do: Effects

    @model_validator(mode="after")
    def _validate_period(self) -> Self:
        if self.consecutive_costs and (self.first or self.at_least or self.different):
            raise ValueError("`consecutive_costs` excludes `first`, `at_least` and `different`")
        if self.during == "own-turn":
            if self.or_when or self.when == "avoid":
                raise ValueError("`or_when` and `when: avoid` go with `during`")
        elif self.when not in _OFF_TURN_KINDS:
            raise ValueError(f"`during` goes with a `when` of {', '.join(_OFF_TURN_KINDS)}")
        elif self.at_least or self.consecutive_costs or self.different or self.later or self.source:
            raise ValueError("`during` goes only with `card`, `first` and `or_when`")
        return self

    def format_description(self) -> str:
        return f"{self._format_event()}: {format_step_group(self.do)}"

    def _format_event(self) -> str:
        if self.when in _TIMING_PHRASES:
            return _TIMING_PHRASES[self.when]
        cards = format_card_filter(self.card)
        if self.when == "enter":
            return f"on each {cards} that enters the Line-Up"
        cards = _DISTINCTNESS_PHRASES[self.different] + cards
        source = " from the Line-Up" if self.source else ""
        period = _PERIOD_PHRASES[self.during] + (", or later" if self.later else "")
        verbs = " or ".join(filter(None, (self.when, self.or_when)))
        event = _CARDLESS_EVENT_PHRASES.get(self.when, f"{cards} that you {verbs}{source}")
        return f"on {self._format_occurrence()} {event} {period}"

    def _format_occurrence(self) -> str:
        if self.consecutive_costs:
            return f"each run of {self.consecutive_costs} consecutive costs of"
        if self.total:
            return f"{self.at_least} {self.total} worth of"
        if self.first or self.at_least == 1:
            return "the first"
        return f"number {self.at_least}" if self.at_least else "each"


class ActivatedSpec(AbilitySpec):
    """An ability that its player may use on their own turn."""

    use: Effects
    pay: Natural = 0
    times: Natural | Literal["any"] = 1
    unused_power: Natural = 0
    later: ReadingSpec | bool = True
    only_if: ConditionSpec | None = None

    def format_description(self) -> str:
        payment = f"pay {self.pay} Power to " if self.pay else ""
        text = f"by choice, {_format_frequency(self.times)}: {payment}{format_step_group(self.use)}"
        if self.only_if:
            text = f"if {format_condition(self.only_if)}, {text}"
        if self.unused_power:
            text += f"; if you never do, {self.unused_power:+} Power"
        return text


class RedirectSpec(AbilitySpec):
    """Lets a bought or gained card go somewhere other than the discard pile."""

    redirect: Literal["deck", "hand", "discard"]
    any_player: bool = False
    card: FilterField | None = None
    times: Natural | Literal["any"] = "any"
    earlier: ReadingSpec | bool = False
    source: Literal["lineup"] | None = Field(default=None, alias="from")
    at: Literal["top", "bottom"] = "top"

    @model_validator(mode="after")
    def _validate_end(self) -> Self:
        if self.at == "bottom" and (self.redirect != "deck" or self.times != "any"):
            raise ValueError("`at: bottom` goes with `redirect: deck`, any number of times")
        return self

    def format_description(self) -> str:
        cards = format_card_filter(self.card)
        cards += " from the Line-Up" if self.source else ""
        destination = format_pile(self.redirect, self.any_player).replace("top", self.at)
        frequency = _format_frequency(self.times)
        return f"any {cards} that you acquire may go to {destination} ({frequency})"


class PriceChangeSpec(AbilitySpec):
    """Changes the price of matching cards."""

    price: Amount
    card: FilterField | None = None
    source: Literal["lineup", "kick", "nemesis"] | None = Field(default=None, alias="from")
    only: ReadingSpec | bool = True

    def format_description(self) -> str:
        cards = format_card_filter(self.card)
        if self.source:
            cards += f" from {format_pile(self.source)}"
        text = f"the price of any {cards} changes by {format_amount(self.price)}"
        if isinstance(self.only, ReadingSpec):
            text += f" if {self.only.ruling} is read as '{self.only.reading}'"
        return text


class DrawSubstituteSpec(AbilitySpec):
    """A move that may replace the turn's first draw from a card."""

    instead_of_draw: PlacementSpec

    def format_description(self) -> str:
        move = format_selection("move", self.instead_of_draw)
        destination = format_pile(self.instead_of_draw.to)
        return f"in place of your turn's first draw from a card, {move} to {destination}"


class BeforeDrawSpec(AbilitySpec):
    """Effects that precede each draw that a card tells you to make, in any turn."""

    before_draw: Effects

    def format_description(self) -> str:
        return f"before each draw from a card: {format_step_group(self.before_draw)}"


class ShieldSpec(AbilitySpec):
    """Discard these cards, at any time, for any player to avoid an Attack."""

    shield: SelectionSpec

    def format_description(self) -> str:
        cost = format_selection("discard", self.shield)
        return f"you may {cost} for any player to avoid an Attack"


class ControlSpec(AbilitySpec):
    """You control matching cards in the Line-Up and in other players' play areas."""

    control: FilterField

    def format_description(self) -> str:
        return f"you control every {format_card_filter(self.control)} in the Line-Up or in play"


class RewriteSpec(AbilitySpec):
    """Replaces the text of matching cards with `text`."""

    rewrite: FilterField
    text: Effects

    def format_description(self) -> str:
        cards = format_card_filter(self.rewrite)
        return f"every {cards} has no text but: {format_step_group(self.text)}"


def _format_frequency(times: int | str) -> str:
    return {"any": "as often as you like", 1: "once"}.get(times, f"{times} times")
