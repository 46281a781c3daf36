"""The models of a card and of a pack of cards."""

import re
from functools import cached_property
from typing import Annotated, Any, Final, Literal, Self, get_args

from pydantic import BeforeValidator, Discriminator, Field, PrivateAttr, Tag, model_validator

from verifier import limits
from verifier.catalog.crisis_schema import BeatSpec, ModeStacksSpec, TrackerSide
from verifier.catalog.effect_schema import (
    MAX_NATURAL,
    Ability,
    AttackStep,
    CardFilter,
    ConditionSpec,
    Effects,
    FilterField,
    Natural,
    SelectionSpec,
    SmallInt,
    SpecNode,
    Step,
    StringList,
    sum_max_power,
    walk_nodes,
)
from verifier.catalog.name_index import normalize_name
from verifier.catalog.partial_facts import UPPER_BOUND_PATTERN, mark_blanks_unknown, validate_amount

FORMAT: Final = 1
CardType = Literal["Starter", "Hero", "Villain", "Super Power", "Equipment", "Location", "none"]
Role = Literal[
    "main", "starter", "kick", "weakness", "curse", "nemesis", "transformed", "reward", "character",
    "crisis", "tracker",
]  # fmt: skip
CardField = Literal["type", "cost", "vp", "copies", "text"]
SourcedField = Literal["name", "type", "cost", "vp"]
_PartialAmount = Annotated[
    Natural | Annotated[str, Field(pattern=UPPER_BOUND_PATTERN)], BeforeValidator(validate_amount)
]
TYPES = frozenset({"Starter", "Hero", "Villain", "Super Power", "Equipment", "Location"})
KEYWORDS = frozenset({"Nemesis", "Weakness", "Curse", "Transformed", "Defense", "Attack"})


SUPPLY_ROLES = ("starter", "kick", "weakness")
"""The roles that only one base set supplies to a game."""
DEFAULT_SET_ID: Final = "base"


def qualify_name(name: str, set_id: str) -> str:
    """Return the name that tells the card `name` of `set_id` from its namesakes."""
    return f"{name} ({set_id})"


class VariableVP(SpecNode):
    """VP of `worth` per matching card owned, or once if `with_others` more are owned."""

    worth: SmallInt
    card: FilterField | None = None
    with_others: Natural | None = None
    different: Literal["name"] | None = None
    over: Natural = Field(default=0, description="This many matching cards do not count.")
    per: Annotated[int, Field(ge=1, le=MAX_NATURAL, strict=True)] = 1
    base: Natural | None = Field(default=None, description="Added VP. The total is at least 0.")

    @model_validator(mode="after")
    def _validate_fields(self) -> Self:
        if self.with_others is not None and self.model_fields_set - {
            "worth",
            "card",
            "with_others",
        }:
            raise ValueError("`with_others` goes only with `worth` and `card`")
        return self


class Defense(SpecNode):
    """How a card avoids an Attack, and the effects that follow."""

    by: Literal["discard", "reveal"] = "discard"
    source: Literal["hand", "play"] = Field(default="hand", alias="from")
    then: Effects = ()


class Card(SpecNode):
    """One card of any role."""

    name: str = Field(min_length=1, max_length=80, pattern=r"^[^?\x00-\x1f\x7f-\x9f#:]*$")
    aliases: StringList = ()
    role: Role = "main"
    type: CardType = "none"
    also_types: tuple[CardType, ...] = Field(
        default=(), description="Its further types, while a player owns or plays it."
    )
    keywords: StringList = Field(default=(), description="Further words by which filters match it.")
    cost: Natural = 0
    vp: Annotated[
        Annotated[SmallInt, Tag("<number>")] | Annotated[VariableVP, Tag("<variable>")],
        Discriminator(lambda v: "<variable>" if isinstance(v, dict | VariableVP) else "<number>"),
    ] = 0
    copies: Annotated[int, Field(ge=1, le=200, strict=True)] = 1
    unknown: tuple[CardField, ...] = Field(
        default=(), description="The fields that are not transcribed yet."
    )
    unverified: bool | tuple[SourcedField, ...] = Field(
        default=False, description="The fields that come from a fan source, or true for all."
    )
    power: _PartialAmount | None = Field(
        default=None, description="The Power that its unknown text gives: 2, or 'up to 2'."
    )
    draws: _PartialAmount | None = Field(
        default=None, description="The cards that its unknown text draws: 1, or 'up to 1'."
    )
    nothing_else: bool | None = Field(
        default=None, description="Its unknown text does nothing but `power` and `draws`."
    )
    promo: bool = Field(default=False, description="A Character that is not in its set's box.")
    stands_in: bool = Field(
        default=False, description="A placeholder for any unnamed card of its set and role."
    )
    per_deck: Natural = Field(default=0, description="A Starter's copies in a starting deck.")
    replaces: str | None = Field(
        default=None,
        description="With Cursed Weaknesses, a Starter replaces one of these in each deck. "
        "In Impossible Mode, a Nemesis replaces this one and takes its name.",
    )
    impossible: bool = Field(default=False, description="A Nemesis of Impossible Mode.")
    starts: bool = Field(default=False, description="It goes first, or starts on top of its stack.")
    last: bool = Field(default=False, description="A Nemesis that can only be its stack's last.")
    level: Natural | None = None
    side: Literal["hero", "villain"] | None = Field(
        default=None, description="By default a Character is a hero, and a Nemesis a villain."
    )
    play: Effects = ()
    ongoing: tuple[Ability, ...] = ()
    stays_in_play: bool = Field(default=False, description="It stays in play, like a Location.")
    defense: Defense | None = None
    when_gained: Effects = ()
    when_destroyed: Effects = Field(default=(), description="For the player who destroys it.")
    may_gain_to: Literal["deck", "hand"] | None = None
    first_appearance: Effects = ()
    if_avoided: Effects = Field(
        default=(), description="The effects on a player who avoids the First Appearance."
    )
    unavoidable: bool = Field(default=False, description="No First Appearance can be avoided.")
    to_defeat: ConditionSpec | None = Field(
        default=None, description="A condition for defeating it."
    )
    defeated: Effects = ()
    each_defeats: bool = Field(default=False, description="Every player must defeat it.")
    turned_up: Effects = Field(default=(), description="What a Crisis does when it is turned up.")
    collects: bool = Field(default=False, description="Cards from the Line-Up go under it.")
    to_beat: BeatSpec | None = None
    sides: tuple[TrackerSide, ...] = ()
    reward: Effects | None = Field(default=None, description="A Nemesis's own Reward.")
    rewards: dict[Annotated[int, Field(ge=0, le=99)], Effects] = Field(
        default={}, description="A Reward card's Rewards, by cost."
    )

    _mark_blanks_unknown = model_validator(mode="before")(mark_blanks_unknown)

    @model_validator(mode="after")
    def _validate_fields(self) -> Self:
        for unknown_field in self.unknown:
            if unknown_field in self.model_fields_set:
                raise ValueError(f"`{unknown_field}` is given, so remove it from `unknown`")
        for field, roles in _ROLES_BY_FIELD.items():
            if field in self.model_fields_set and self.role not in roles:
                raise ValueError(f"`{field}` is only for the role {' or '.join(roles)}")
        allows_ongoing = self.role in ("character", "nemesis", "crisis") or self.type == "Location"
        if self.ongoing and not (allows_ongoing or self.stays_in_play):
            raise ValueError(
                "`ongoing` is for a Location, a Character, a Nemesis or a Crisis; "
                "try `this_turn` in `play`, or `stays_in_play: true`"
            )
        if self.role == "crisis" and not self.to_beat and "text" not in self.unknown:
            raise ValueError("a Crisis needs `to_beat`")
        if self.role == "reward" and not self.rewards and "text" not in self.unknown:
            raise ValueError("a Reward card needs `rewards`")
        return self

    @property
    def identity(self) -> tuple[str, bool]:
        """The normalized name, and whether it is in the separate namespace of Characters."""
        return normalize_name(self.name), self.role == "character"

    @property
    def printed_name(self) -> str:
        """The name without a set's id."""
        return re.sub(r" \([a-z0-9-]+\)$", "", self.name)

    def get_given_fields(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in self.model_fields_set}

    def copy_as(self, name: str, aliases: tuple[str, ...] = ()) -> Card:
        """Return this card with another `name` and further `aliases`, and no cached values."""
        fields = self.get_given_fields()
        fields.update(name=name, aliases=(*self.aliases, *aliases))
        return Card.model_construct(**fields)

    @property
    def unverified_fields(self) -> tuple[SourcedField, ...]:
        """The fields whose values come from a fan source."""
        if self.unverified is True:
            return tuple(key for key in get_args(SourcedField) if key in self.model_fields_set)
        return self.unverified or ()

    @property
    def has_partial_facts(self) -> bool:
        return self.power is not None or self.draws is not None or bool(self.nothing_else)

    @property
    def is_unverified(self) -> bool:
        """Whether only a fan source says that its set has this card."""
        return "name" in self.unverified_fields

    @property
    def is_hero(self) -> bool:
        return self.side == "hero" or (self.side is None and self.role == "character")

    @cached_property
    def attack_steps(self) -> tuple[AttackStep, ...]:
        return tuple(step for step in walk_nodes(self.play) if isinstance(step, AttackStep))

    @cached_property
    def attack_source_piles(self) -> frozenset[str]:
        """The piles from which the card's Attacks may take cards."""
        nodes = list(walk_nodes((*self.first_appearance, *self.attack_steps)))
        piles = {pile for node in nodes if isinstance(node, SelectionSpec) for pile in node.sources}
        refills = any(isinstance(node, Step) and node.traits.refills for node in nodes)
        if refills or "text" in self.unknown:
            piles.add("main")
        return frozenset(piles)

    @cached_property
    def filter_terms(self) -> frozenset[str]:
        """The name, type and keywords by which a filter can select this card."""
        keywords = {
            "Nemesis": self.role == "nemesis",
            "Weakness": self.role in ("weakness", "curse"),
            "Curse": self.role == "curse",
            "Transformed": self.role == "transformed",
            "Defense": self.defense is not None,
            "Attack": bool(self.attack_steps),
        }
        terms = {keyword for keyword, applies in keywords.items() if applies}
        return frozenset({self.name, self.printed_name, self.type, *self.keywords, *terms})

    def get_trait(self, name: str) -> Any:
        """Return the card's `name`, `type`, `cost`, `vp` or printed `power`; None if unknown."""
        if ("text" if name == "power" else name) in self.unknown:
            return None
        value = sum_max_power(self.play) if name == "power" else getattr(self, name)
        return _VARIABLE_VP_VALUE if isinstance(value, VariableVP) else value

    def matches_filter(self, card_filter: CardFilter, is_owned: bool) -> bool | None:
        """Return whether the card passes `card_filter`, or None if an unknown field decides."""
        terms = self.filter_terms.union(self.also_types) if is_owned else self.filter_terms
        possible_terms: set[str] = set()
        if "type" in self.unknown:
            possible_terms |= TYPES - {"Starter"}
        if "text" in self.unknown and not self.nothing_else:
            possible_terms |= {"Defense", "Attack"}
        costs = range(MAX_NATURAL + 1) if "cost" in self.unknown else [self.cost]
        cost_matches = [card_filter.accepts_cost(cost) for cost in costs]
        if not any(cost_matches) or not terms.isdisjoint(card_filter.none_of):
            return False
        if card_filter.any_of and terms.isdisjoint(card_filter.any_of):
            return False if possible_terms.isdisjoint(card_filter.any_of) else None
        if missing_terms := set(card_filter.all_of) - terms:
            return None if missing_terms <= possible_terms else False
        if all(cost_matches) and possible_terms.isdisjoint(card_filter.none_of):
            return True
        return None


_VARIABLE_VP_VALUE = 3
"""The value of a variable VP when an effect reads a card's VP."""
_ROLES_BY_FIELD = frozendict(
    {
        "per_deck": ("starter",),
        "replaces": ("starter", "nemesis"),
        "impossible": ("nemesis",),
        "promo": ("character",),
        "starts": ("nemesis", "character"),
        "side": ("nemesis", "character"),
        "last": ("nemesis",),
        "level": ("nemesis",),
        "first_appearance": ("nemesis",),
        "if_avoided": ("nemesis",),
        "unavoidable": ("nemesis", "crisis"),
        "to_defeat": ("nemesis",),
        "defeated": ("nemesis",),
        "each_defeats": ("nemesis",),
        "turned_up": ("crisis",),
        "collects": ("crisis",),
        "to_beat": ("crisis",),
        "sides": ("tracker",),
        "reward": ("nemesis",),
        "rewards": ("reward",),
        "play": ("main", "starter", "kick", "weakness", "curse", "nemesis", "transformed"),
    }
)


class Pack(SpecNode):
    """A set of cards. A pack whose `set` is already loaded completes or replaces its cards."""

    format: Literal[1]
    set: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=60)
    title: str = ""
    source: str = ""
    complete: bool = Field(default=False, description="Its set now has no unnamed cards.")
    invented: bool = Field(default=False, description="An example set that was never published.")
    cards: tuple[Card, ...] = Field(max_length=limits.CARDS_PER_PACK)
    stacks: dict[Literal["crisis", "crossover-crisis"], ModeStacksSpec] = Field(default={})
    end_of_turn: Literal["edition-2012", "edition-2013", "edition-2017"] | None = Field(
        default=None, description="A base set's reading of the ruling `end-of-turn-order`."
    )
    _user_pack: Pack | None = PrivateAttr(default=None)

    @property
    def is_base_set(self) -> bool:
        """Whether the set has its own Starters and Kick stack."""
        return {"starter", "kick"} <= {card.role for card in self.cards}

    def copy_with_user_pack(self, user_pack: Pack) -> Pack:
        """Return a copy that records `user_pack`, the cards that users merged into this set."""
        pack = self.model_copy()
        pack._user_pack = user_pack
        return pack

    @property
    def user_pack(self) -> Pack | None:
        return self._user_pack
