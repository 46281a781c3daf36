"""The steps that select no cards: Power, draws, control flow and Attacks."""

from typing import Literal

from pydantic import Field

from verifier.catalog.effect_schema.base import (
    Ability,
    BranchingStep,
    Effects,
    Step,
    StepTraits,
    format_step_group,
    format_steps,
    sum_max_power,
)
from verifier.catalog.effect_schema.nodes import (
    Amount,
    ConditionSpec,
    CountSpec,
    FilterField,
    Natural,
    ReadingSpec,
    SpecNode,
)
from verifier.catalog.effect_schema.phrases import (
    format_amount,
    format_card_filter,
    format_condition,
    format_pile,
)

_PLAYER_PHRASES = frozendict(
    {
        "foe": "each foe",
        "player": "each player",
        "active": "the active player",
        "one": "a player of your choice",
        "one-foe": "a foe of your choice",
        "some": "any players of your choice",
    }
)
_UNLEASH_PHRASES = frozendict(
    {
        "it": "Attack of that",
        "lineup": "Attack of each Line-Up",
        "nemesis": "First Appearance of the face-up",
    }
)


class PowerStep(Step):
    """Add Power."""

    power: Amount

    traits = StepTraits(
        commutes=True, varies_power=False, fires=None, refills=False, has_options=False
    )

    @property
    def max_power(self) -> int:
        return self.power if isinstance(self.power, int) else 0

    def format_description(self) -> str:
        if isinstance(self.power, int):
            return f"{self.power:+} Power"
        return f"gain Power: {format_amount(self.power)}"


class DoublePowerSpec(SpecNode):
    """Whether doubling covers Power gained later and Power already spent."""

    later: ReadingSpec | bool = False
    spent: ReadingSpec | bool = False


class DoubleStep(Step):
    """Double the turn's Power."""

    double_power: DoublePowerSpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return "double your Power for the turn"


class DrawStep(Step):
    """Draw cards."""

    draw: Amount
    sets_it: bool = Field(default=False, description="The cards drawn become `it`.")

    traits = StepTraits(
        commutes=False, varies_power=False, fires="draw", refills=False, has_options=False
    )

    def format_description(self) -> str:
        return f"draw {format_amount(self.draw)}"


class ExtraCardsSpec(SpecNode):
    """Additional cards for the next hand."""

    count: Amount = 1
    early: ReadingSpec | bool = False


class ExtraCardsStep(Step):
    """Add cards to the next hand."""

    extra_cards: ExtraCardsSpec

    traits = StepTraits(
        commutes=True, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return f"add {format_amount(self.extra_cards.count)} to your next hand"


class RefillStep(Step):
    """Add main deck cards to the Line-Up."""

    refill: Amount

    traits = StepTraits(
        commutes=False, varies_power=False, fires="enter", refills=True, has_options=False
    )

    def format_description(self) -> str:
        return f"add main deck cards to the Line-Up: {format_amount(self.refill)}"


class SurgeStep(Step):
    """Resolve a Surge."""

    surge: Literal[1]

    traits = StepTraits(
        commutes=False, varies_power=False, fires="enter", refills=False, has_options=False
    )

    def format_description(self) -> str:
        return "Surge"


class FlipStep(Step):
    """Turn your Character face up or face down."""

    flip: Literal["up", "down"]
    until: Literal["own-turn-end"] | None = Field(
        default=None, description="With `down`: it turns up when its player's turn next ends."
    )

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        duration = " until your turn next ends" if self.until and self.flip == "down" else ""
        return f"turn your Character face {self.flip}{duration}"


class CopyCharactersStep(Step):
    """Have the abilities of other players' face-up Characters for this turn."""

    copy_characters: Literal["foes"]

    traits = StepTraits(
        commutes=False, varies_power=True, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return "for this turn, have the abilities of each foe's Character"


class IfStep(BranchingStep):
    """Run `then` if the condition holds, and `else` otherwise."""

    condition: ConditionSpec = Field(alias="if")

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )
    then_connector = ":"

    def format_description(self) -> str:
        return f"if {format_condition(self.condition)}"


class GuessStep(BranchingStep):
    """Name one option, then reveal your deck's top card; run `then` if it matches."""

    guess: dict[str, FilterField] = Field(min_length=2)

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=True
    )
    then_connector = ", if right:"

    def format_description(self) -> str:
        return f"guess {' or '.join(self.guess)} and reveal {format_pile('deck')}"


class ChooseStep(Step):
    """Choose one labelled option, and run its effects."""

    choose: dict[str, Effects] = Field(min_length=2)

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=True
    )

    @property
    def max_power(self) -> int:
        return max(map(sum_max_power, self.choose.values()))

    def format_description(self) -> str:
        options = (f"'{label}' ({format_steps(steps)})" for label, steps in self.choose.items())
        return f"choose {' or '.join(options)}"


class EachStep(Step):
    """Run `do` for each of the given players."""

    each: Literal["foe", "player", "active", "one", "one-foe", "some"]
    do: Effects

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    @property
    def notation_verb(self) -> str:
        return "choose" if self.each in ("one", "one-foe", "some") else ""

    @property
    def runs_per_player(self) -> bool:
        return self.each != "active"

    def format_description(self) -> str:
        return f"{_PLAYER_PHRASES[self.each]}: {format_step_group(self.do)}"


class AttackStep(BranchingStep):
    """Run the effects on each foe who does not avoid the Attack, or on the chosen player."""

    attack: Effects
    then_needs: Literal["any", "all"] = Field(
        default="any", description="Whether `then` needs a card from any foe, or from all."
    )

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    @property
    def runs_per_player(self) -> bool:
        return True

    def format_description(self) -> str:
        text = f"Attack: {format_step_group(self.attack)}"
        return f"{text}, for every foe" if self.then_needs == "all" else text


class UnleashSpec(SpecNode):
    """The Attacks of unplayed cards. The face-up Nemesis's is its First Appearance."""

    source: Literal["it", "lineup", "nemesis"] = Field(alias="from")
    card: FilterField | None = None
    against: Literal["you", "everyone"] = "you"


class UnleashStep(BranchingStep):
    """Resolve the Attacks of cards without playing them."""

    unleash: UnleashSpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        cards = format_card_filter(self.unleash.card)
        attack = _UNLEASH_PHRASES[self.unleash.source]
        return f"resolve the {attack} {cards} on {self.unleash.against}"


class OncePlayedStep(Step):
    """Run `do` once if a matching card is played this turn, earlier or later."""

    once_played: FilterField
    do: Effects

    traits = StepTraits(
        commutes=True, varies_power=False, fires=None, refills=False, has_options=False
    )

    @property
    def max_power(self) -> int:
        return sum_max_power(self.do)

    def format_description(self) -> str:
        cards = format_card_filter(self.once_played)
        return f"with any {cards} played this turn, before or after: {format_step_group(self.do)}"


class PerPlayedSpec(SpecNode):
    """The cards that count. Those in the pile `also_in` count when the effect resolves."""

    card: FilterField | None = None
    different: Literal["name", "type"] | None = None
    also_in: Literal["discard"] | None = None
    itself: ReadingSpec | bool = False


class PerPlayedStep(Step):
    """Run `do` for each matching card played this turn, earlier or later."""

    per_played: PerPlayedSpec
    do: Effects

    traits = StepTraits(
        commutes=False, varies_power=True, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        node = self.per_played
        cards = format_card_filter(node.card)
        if node.different:
            cards = f"different {node.different} of {cards}"
        pile = f" in {format_pile(node.also_in)} or" if node.also_in else ""
        scope = "" if node.itself else "other "
        effects = format_step_group(self.do)
        return f"for each {scope}{cards}{pile} played this turn, before or after: {effects}"


class HighestStep(BranchingStep):
    """In an Attack, run `then` for the victims with the highest amount, and `else` for the rest."""

    highest: CountSpec
    alone: bool = Field(default=False, description="In a tie, nobody has the highest.")
    with_defenders: ReadingSpec | bool = False

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )
    then_connector = ":"

    def format_description(self) -> str:
        player = "you alone have" if self.alone else "you have"
        return f"if {player} the highest {format_amount(self.highest)}"


class DrawUntilStep(Step):
    """Reveal and draw cards until their total cost reaches this amount."""

    draw_until_cost: Natural

    traits = StepTraits(
        commutes=False, varies_power=False, fires="draw", refills=False, has_options=False
    )

    def format_description(self) -> str:
        return f"reveal and draw cards until they cost {self.draw_until_cost}+ in all"


class WinStep(Step):
    """Win the game, whatever the scores."""

    win: Literal[True]

    traits = StepTraits(
        commutes=True, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return "you win the game"


class ThisTurnStep(Step):
    """Grant an ability until the turn ends."""

    this_turn: Ability

    traits = StepTraits(
        commutes=True, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return f"this turn, {self.this_turn.format_description()}"
