"""An organiser's house rules."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from verifier.catalog.crisis_schema import PlayerCount, StackSizes
from verifier.catalog.effect_schema import FilterField, Natural, SpecNode, StringList

PositiveInt = Annotated[int, Field(ge=1, le=200, strict=True)]
Points = Annotated[int, Field(ge=-1000, le=1000)]


class LineUpLimit(SpecNode):
    """The maximum number of matching cards in the opening Line-Up."""

    card: FilterField
    at_most: Natural


class HouseRules(SpecNode):
    """An organiser's changes to the setup rules."""

    banned_cards: StringList = ()
    banned_characters: StringList = ()
    nemeses: PositiveInt | None = Field(default=None, description="The Nemesis stack's size.")
    opening_lineup: tuple[LineUpLimit, ...] = Field(default=(), max_length=20)
    copies: dict[str, PositiveInt] = Field(
        default={}, description="The copies of a Starter, when several boxes are combined."
    )
    stacks: dict[Literal["crisis", "crossover-crisis"], dict[PlayerCount, StackSizes]] = Field(
        default={}
    )


TieBreak = Literal["nemesis-cards", "defeats", "latest-defeat", "most-cards", "fewest-cards"]


class ScoringRules(SpecNode):
    """An organiser's rules for scoring games and ranking players."""

    level_turns: bool = Field(
        default=False, description="A game that ends on time must give each player equal turns."
    )
    points: tuple[Points, ...] = Field(default=(), max_length=12)
    draw: Points | None = Field(
        default=None, description="The points of each player when several sides place first."
    )
    bye: Points | None = Field(default=None, description="The points for a bye.")
    tie_breaks: tuple[TieBreak, ...] | None = Field(default=None, max_length=5)
    ranking: tuple[Literal["wins", "opponents", "vp"], ...] = Field(
        default=("wins", "opponents", "vp"),
        max_length=3,
        description="The tie-breakers of the standings.",
    )

    @property
    def has_points(self) -> bool:
        return bool(self.points) or self.draw is not None or self.bye is not None

    def is_draw(self, placings: Sequence[int]) -> bool:
        """Return whether several sides share the first of `placings`, and `draw` is set."""
        # A placing is skipped after a tie between sides, but not after the members of one team.
        return self.draw is not None and len(placings) > 1 and 2 not in placings

    def compute_points(self, placings: Sequence[int]) -> list[int]:
        """Return the points for each of one game's `placings`. A single placing is a bye."""
        points_by_placing = dict(enumerate(self.points or (1,), 1))
        if len(placings) == 1 and self.bye is not None:
            points_by_placing[1] = self.bye
        elif self.draw is not None and self.is_draw(placings):
            points_by_placing[1] = self.draw
        return [points_by_placing.get(placing, 0) for placing in placings]


NO_HOUSE_RULES = HouseRules.model_construct()
NO_SCORING_RULES = ScoringRules.model_construct()
