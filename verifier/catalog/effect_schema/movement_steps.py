"""The steps that select, move or play cards."""

from typing import Literal, Self

from pydantic import Field, model_validator

from verifier.catalog.effect_schema.base import (
    BranchingStep,
    Step,
    StepTraits,
)
from verifier.catalog.effect_schema.nodes import (
    FilterField,
    GainSpec,
    Natural,
    PassSpec,
    PlacementSpec,
    PlaySpec,
    SelectionSpec,
)
from verifier.catalog.effect_schema.phrases import (
    format_card_filter,
    format_pile,
    format_selection,
)

_OWNER_PHRASES = frozendict(
    {
        "you": "your",
        "owner": "its owner's",
        "attacker": "the attacker's",
        "any": "any player's",
        "each-foe": "each foe's",
    }
)
_RETURN_PHRASES = frozendict({"now": "at once", "cleanup": "at clean-up", "either": "by clean-up"})


class DiscardStep(BranchingStep):
    """Discard the selected cards."""

    discard: SelectionSpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires="discard", refills=False, has_options=False
    )

    def format_description(self) -> str:
        return format_selection("discard", self.discard)


class DestroyStep(BranchingStep):
    """Destroy the selected cards."""

    destroy: SelectionSpec
    by: Literal["you", "attacker"] = "you"

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        verb = "destroy" if self.by == "you" else "let the attacker destroy"
        return format_selection(verb, self.destroy)


class GainStep(BranchingStep):
    """Gain the selected cards."""

    gain: GainSpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires="gain", refills=False, has_options=False
    )

    def format_description(self) -> str:
        text = format_selection("gain", self.gain)
        if self.gain.to != "discard" or self.gain.any_player:
            text += f" to {format_pile(self.gain.to, self.gain.any_player)}"
        if self.gain.or_to:
            text += f", or to {format_pile(self.gain.or_to)}"
        return text


class PutStep(BranchingStep):
    """Move the selected cards to a pile."""

    put: PlacementSpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    @property
    def notation_verb(self) -> str:
        return f"put {self.put.to}"

    def format_description(self) -> str:
        destination = format_pile(self.put.to).replace("top", self.put.at)
        destination = destination.replace("your", _OWNER_PHRASES[self.put.of])
        verb = "pass" if self.put.is_pass else "move"
        return f"{format_selection(verb, self.put)} to {destination}"


class RevealStep(BranchingStep):
    """Reveal the selected cards."""

    reveal: SelectionSpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    @model_validator(mode="after")
    def _validate_count(self) -> Self:
        is_random_sample = self.reveal.random and isinstance(self.reveal.count, int)
        if not (is_random_sample or self.reveal.count in (1, "all")) or self.reveal.up_to:
            raise ValueError("`reveal` shows one card, some at random, or `count: all`")
        return self

    def format_description(self) -> str:
        return format_selection("reveal", self.reveal)


class LookStep(Step):
    """Look at the top card of a deck."""

    look: Literal["deck", "main", "nemesis"]

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return f"look at {format_pile(self.look)}"


class PlayStep(BranchingStep):
    """Play the selected cards, and return them afterwards."""

    play: PlaySpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires="play", refills=False, has_options=False
    )

    def format_description(self) -> str:
        timing = _RETURN_PHRASES[self.play.back]
        if self.play.back_to:
            timing += " to the bottom of the main deck"
        return f"{format_selection('play', self.play)}, to be returned {timing}"


class ReplayStep(Step):
    """Play again a matching card that was played this turn."""

    replay: FilterField
    later: bool = Field(default=False, description="It is optional, at any time this turn.")

    traits = StepTraits(
        commutes=False, varies_power=True, fires="play", refills=False, has_options=False
    )

    def format_description(self) -> str:
        text = f"play again 1 {format_card_filter(self.replay)} played this turn"
        return f"you may, now or later, {text}" if self.later else text


class CopyTextStep(Step):
    """Resolve another card's text as this card's own."""

    copy_text: FilterField
    of: Literal["discard-or-played", "retained"] = Field(
        description="One card of your choice, or each card retained under your Character."
    )

    traits = StepTraits(
        commutes=False, varies_power=True, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        cards = format_card_filter(self.copy_text)
        if self.of == "retained":
            return f"copy the text of each {cards} retained under your Character"
        return f"copy the text of 1 {cards} in your discard pile or played this turn"


class RetainStep(BranchingStep):
    """Keep the selected cards in a pile for the rest of the game. They are not scored."""

    retain: SelectionSpec
    to: Literal["under", "play"] = Field(
        description="A card retained in play may be played once in each of your turns."
    )

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        pile = format_pile("under") if self.to == "under" else "in play, to play once a turn"
        return f"{format_selection('retain', self.retain)} {pile}, unscored"


class KeepStep(Step):
    """Pick a card played earlier this turn. It goes to your hand when the turn ends."""

    keep: FilterField

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        cards = format_card_filter(self.keep)
        return f"pick 1 {cards} played before, to go to your hand at clean-up"


class NewDeckStep(Step):
    """Destroy your deck and discard pile. This pile becomes your deck."""

    new_deck: Literal["under-crisis"]

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        pile = format_pile(self.new_deck)
        return f"destroy your deck and discard pile, and take as a deck those {pile}"


class ShuffleStep(Step):
    """Shuffle your deck, without your discard pile."""

    shuffle: Literal["deck"]

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return "shuffle your deck"


class PassStep(Step):
    """Pass the selected cards to the next victim on the left."""

    pass_left: PassSpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        text = f"{format_selection('pass', self.pass_left)} to the next victim's discard pile"
        if self.pass_left.until:
            text += f", until it is a {format_card_filter(self.pass_left.until)}"
        return text


class PassAroundStep(Step):
    """All players, or all victims of the Attack, pass a hand card in each direction at once."""

    pass_around: tuple[Literal["left", "right"], ...] = Field(min_length=1, max_length=2)

    traits = StepTraits(
        commutes=False, varies_power=False, fires="pass", refills=False, has_options=False
    )

    def format_description(self) -> str:
        return f"everyone passes 1 hand card to the hand on their {' and '.join(self.pass_around)}"


class DealStep(Step):
    """Pool hand cards with the other victims, and deal them back at random."""

    pool_and_deal: Natural

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        count = self.pool_and_deal
        return f"pool {count} hand cards with the other victims', and get as many back at random"


class SealStep(BranchingStep):
    """Seal the selected cards."""

    seal: SelectionSpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return format_selection("Seal", self.seal)


class TransformStep(Step):
    """Seal this card, and gain the named one from those set aside into your hand."""

    transform: str

    traits = StepTraits(
        commutes=False, varies_power=False, fires="gain", refills=False, has_options=False
    )

    def format_description(self) -> str:
        return f"Transform into {self.transform}"


class RevertStep(Step):
    """Seal this card, and gain the named one from your score pile."""

    revert: str

    traits = StepTraits(
        commutes=False, varies_power=False, fires="gain", refills=False, has_options=False
    )

    def format_description(self) -> str:
        return f"Revert to {self.revert}"


class CedeStep(BranchingStep):
    """The active player controls these cards until the turn ends, even if they are Sealed."""

    cede: SelectionSpec

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return format_selection("hand the active player, for this turn,", self.cede)


class UnknownStep(Step):
    """Card text that has not been transcribed. With `no-loss`, it never reduces Power."""

    unknown: Literal["any", "no-loss", "lends-locations"]

    traits = StepTraits(
        commutes=False, varies_power=True, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return "do something unknown"
