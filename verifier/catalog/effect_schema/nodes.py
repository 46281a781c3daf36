"""The operands of the card language: filters, amounts, conditions and selections."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    model_validator,
)


class SpecNode(BaseModel):
    """An immutable model that rejects unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _wrap_in_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _build_list_validator(item_type: Any) -> BeforeValidator:
    """Return a validator that accepts a single `item_type` string or a list of them."""
    return BeforeValidator(_wrap_in_list, json_schema_input_type=item_type | list[item_type])


MAX_NATURAL = 99
SmallInt = Annotated[int, Field(ge=-99, le=99, strict=True)]
Natural = Annotated[int, Field(ge=0, le=MAX_NATURAL, strict=True)]
StringList = Annotated[tuple[str, ...], _build_list_validator(str)]
PileName = Literal[
    "hand", "deck", "discard", "play", "under", "score", "held",
    "lineup", "main", "nemesis", "kick", "weakness", "destroyed", "under-crisis", "box",
]  # fmt: skip
SourceName = Literal[PileName, "it", "this"]
HistoryKind = Literal[
    "play", "gain", "draw", "discard", "destroy", "pass", "hit", "avoid", "gain-vp"
]
HistorySource = Literal["played", "gained", "discarded"]
GameQuantity = Literal["vp-tokens", "in-play", "victims"]
TurnTiming = Literal["turn-start", "before-cleanup", "turn-end", "after-cleanup"]
Trait = Literal["name", "type", "cost"]


class CardFilter(SpecNode):
    """A predicate on cards. Each term is a card type, a keyword or a card name."""

    any_of: StringList = Field(default=(), alias="is")
    all_of: StringList = Field(default=(), alias="all")
    none_of: StringList = Field(default=(), alias="except")
    min_cost: Natural | None = None
    max_cost: Natural | None = None
    parity: Literal["even", "odd"] | None = None

    def accepts_cost(self, cost: int) -> bool:
        if self.min_cost is not None and cost < self.min_cost:
            return False
        if self.max_cost is not None and cost > self.max_cost:
            return False
        return self.parity in (None, "odd" if cost % 2 else "even")


def _expand_filter_shorthand(value: object) -> object:
    return {"is": value} if isinstance(value, str | list) else value


FilterField = Annotated[
    CardFilter,
    BeforeValidator(_expand_filter_shorthand, json_schema_input_type=str | list[str] | CardFilter),
]


class CountSpec(SpecNode):
    """A number of cards. `played` excludes the card whose effect this is."""

    count: Literal[PileName, "it", HistorySource, GameQuantity]
    card: FilterField | None = None
    different: Trait | None = None
    value: Literal["total-cost", "any-cost", "total-vp", "highest-vp", "any-power"] | None = None
    times: SmallInt = 1
    plus: SmallInt = 0

    @model_validator(mode="after")
    def _validate_value(self) -> Self:
        is_pile = self.count in (*get_args(PileName), "it")
        if self.value == "any-power":
            if self.count != "played" or self.card or self.different:
                raise ValueError("`value: any-power` goes with `count: played` alone")
        elif self.value and (self.card or self.different or not is_pile):
            raise ValueError("`value` measures a whole pile, or `it`")
        _validate_quantity(self)
        return self


def _validate_quantity(node: CountSpec | ConditionSpec) -> None:
    if node.count in ("vp-tokens", "victims") and (node.card or node.different):
        raise ValueError(f"`count: {node.count}` takes neither `card` nor `different`")


Amount = Annotated[
    Annotated[SmallInt, Tag("<number>")] | Annotated[CountSpec, Tag("<count>")],
    Discriminator(lambda value: "<count>" if isinstance(value, dict | CountSpec) else "<number>"),
]


class ConditionSpec(SpecNode):
    """A conjunction of all the fields that are set."""

    count: Literal[PileName, HistorySource, GameQuantity] | None = None
    card: FilterField | None = None
    source: Literal["lineup"] | None = Field(default=None, alias="from")
    different: Trait | None = None
    at_least: Natural | None = None
    at_most: Natural | None = None
    it: FilterField | None = None
    this: Literal["own", "borrowed", "returned"] | None = None
    nemesis: Literal["face-up"] | None = None
    turn: Literal["own"] | None = None
    ruling: str | None = None
    reading: str | None = None
    not_: ConditionSpec | None = Field(default=None, alias="not")
    all: tuple[ConditionSpec, ...] = ()
    any: tuple[ConditionSpec, ...] = ()

    @model_validator(mode="after")
    def _validate_fields(self) -> Self:
        is_bounded = self.at_least is not None or self.at_most is not None
        if not self.model_fields_set:
            raise ValueError("a condition cannot be empty")
        if is_bounded != (self.count is not None) or (self.card and not is_bounded):
            raise ValueError("`count` goes with `at_least` or `at_most`")
        if self.source and self.count != "gained":
            raise ValueError("`from` goes with `count: gained`")
        if (self.ruling is None) != (self.reading is None):
            raise ValueError("`ruling` goes with `reading`")
        _validate_quantity(self)
        return self


class ReadingSpec(SpecNode):
    """True under one reading of a ruling."""

    ruling: str
    reading: str


class SelectionSpec(SpecNode):
    """Cards to select. An ordered pile yields them from the top."""

    sources: Annotated[tuple[SourceName, ...], _build_list_validator(SourceName)] = Field(
        ("hand",), alias="from", min_length=1
    )
    card: FilterField | None = None
    count: Annotated[
        Annotated[Amount, Tag("<amount>")] | Annotated[Literal["all", "any"], Tag("<word>")],
        Discriminator(lambda value: "<word>" if isinstance(value, str) else "<amount>"),
    ] = 1
    up_to: Natural | None = None
    may: bool = False
    random: bool = False
    different: Trait | None = None
    same: Literal["type"] | None = None
    same_name_in: Literal["hand", "lineup", "played"] | None = None
    max_cost: CountSpec | None = None
    max_total_cost: Natural | None = None
    end: Literal["top", "bottom"] = "top"
    only: Literal["duplicates", "lowest-cost", "one-name"] | None = None

    @model_validator(mode="after")
    def _validate_selection(self) -> Self:
        ordered_sources = {"deck", "main", "nemesis", "weakness"}.intersection(self.sources)
        if len(self.sources) > 1 and (ordered_sources or {"it", "this"}.intersection(self.sources)):
            raise ValueError("`it`, `this` or an ordered pile must be the only source")
        if ordered_sources and self.count == "all":
            raise ValueError("`count: all` cannot come off the top of an ordered pile")
        if self.up_to is not None and "count" in self.model_fields_set:
            raise ValueError("give `count` or `up_to`, not both")
        is_single_pile = len(self.sources) == 1 and self.sources[0] not in ("it", "this")
        if self.only and not (
            is_single_pile and self.count == "all" and not self.card and not self.may
        ):
            raise ValueError("`only` goes with `count: all` of one whole pile")
        if self.end == "bottom" and self.sources != ("main",):
            raise ValueError("`end: bottom` goes with `from: main`")
        if self.count == "all" and (self.same or self.max_total_cost is not None):
            raise ValueError("`same` and `max_total_cost` do not go with `count: all`")
        return self


class PlacementSpec(SelectionSpec):
    """Cards to select, and their destination."""

    to: PileName
    at: Literal["top", "bottom"] = "top"
    of: Literal["you", "owner", "attacker", "any", "each-foe"] = "you"
    is_gain: ReadingSpec | None = None
    is_draw: bool = False
    is_pass: bool = False


class GainSpec(SelectionSpec):
    """Cards to acquire at no cost."""

    sources: Annotated[tuple[SourceName, ...], _build_list_validator(SourceName)] = Field(
        ("lineup",), alias="from", min_length=1
    )
    to: Literal["discard", "deck", "hand"] = "discard"
    or_to: Literal["deck", "hand"] | None = None
    any_player: bool = False


class PlaySpec(SelectionSpec):
    """Cards to play from somewhere other than your hand."""

    back: Literal["now", "cleanup", "either"] = "cleanup"
    back_to: Literal["main-bottom"] | None = None
    to_discard: ReadingSpec | None = None
    later: ReadingSpec | bool = False

    @model_validator(mode="after")
    def _validate_later(self) -> Self:
        if self.later and (self.sources != ("it",) or not self.may):
            raise ValueError("`later` goes with `from: it` and `may: true`")
        if self.back_to and self.back != "now":
            raise ValueError("`back_to` goes with `back: now`")
        return self


class PassSpec(SelectionSpec):
    """Cards for the discard pile of the next victim on the left."""

    to_self: ReadingSpec | bool = False
    to_defender: ReadingSpec | bool = False
    until: FilterField | None = None


def walk_nodes(value: object) -> Iterator[SpecNode]:
    """Yield every node in `value`, in pre-order."""
    stack = [value]
    while stack:
        value = stack.pop()
        if isinstance(value, tuple | dict):
            stack += reversed(value.values() if isinstance(value, dict) else value)
        elif not isinstance(value, str | int | None) and isinstance(value, SpecNode):
            yield value
            set_fields = value.model_fields_set  # Default values contain no relevant nodes.
            stack += [child for name, child in reversed(vars(value).items()) if name in set_fields]
