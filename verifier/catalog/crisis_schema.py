"""Card-language nodes for Crisis mode: beating a Crisis, and building a mode's stacks."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from verifier.catalog.effect_schema import (
    Ability,
    ConditionSpec,
    Effects,
    FilterField,
    Natural,
    SelectionSpec,
    SpecNode,
    StringList,
)

PlayerCount = Annotated[int, Field(ge=1, le=5)]


class DemandSpec(SelectionSpec):
    """Cards to give up. With `worth`, `count` is their minimum total cost or Power."""

    do: Literal["discard", "destroy", "reveal"]
    worth: Literal["cost", "power"] | None = None

    @model_validator(mode="after")
    def _validate_fixed_count(self) -> Self:
        is_variable = self.may or self.up_to or self.only or self.same_name_in
        if is_variable or not isinstance(self.count, int) or {"it", "this"} & {*self.sources}:
            raise ValueError("a Crisis demands a fixed `count` of cards from a pile")
        return self


class BeatSpec(SpecNode):
    """An attempt meets every demand, and succeeds if the cards given up pass the `if_` tests."""

    each: tuple[DemandSpec, ...] = ()
    team: tuple[DemandSpec, ...] = ()
    if_any: FilterField | None = None
    if_all: FilterField | None = None
    if_different: bool = False
    when: ConditionSpec | None = Field(default=None, description="It is beaten with no attempt.")
    then: Effects = ()


class TrackerSide(SpecNode):
    """One side of a tracker. Its stages accumulate as Nemeses are defeated."""

    players: tuple[Natural, ...] = Field(min_length=1)
    holds_back: FilterField | None = None
    stages: dict[Annotated[int, Field(ge=0, le=99)], tuple[Ability, ...]]


class FixedCards(SpecNode):
    """The cards fixed at the top and bottom of a stack."""

    top: str | None = None
    bottom: str | None = None


class StackSizes(SpecNode):
    """The number of cards between a stack's fixed top and bottom cards."""

    nemeses: Natural = Field(description="In mode crossover-crisis, those costing 9 to 12.")
    dear_nemeses: Natural = Field(default=0, description="There, those costing 13 or more.")


class ModeStacksSpec(SpecNode):
    """How a mode's stacks are built. The Crisis stack is as large as the Nemesis stack."""

    nemesis: FixedCards | None = None
    crisis: FixedCards | None = None
    advised_against: StringList = Field(
        default=(), description="Crises that are legal, but not dealt."
    )
    players: dict[PlayerCount, StackSizes] = Field(default={})
