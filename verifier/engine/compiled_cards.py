"""Compiled forms of card data: closures for effects, and sets of names for filters."""

from builtins import frozendict  # mypyc looks up a dataclass field's type in the module.
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from verifier.catalog.cards import Card
from verifier.catalog.catalog import CardSet
from verifier.engine.effect_context import EffectContext

type AnyGame = Any
"""A `Game`. A game holds compiled cards, so naming its class here would be an import cycle."""
type Effect = Callable[[AnyGame, EffectContext], object]
type Amount = Callable[[AnyGame, EffectContext], int]
type Predicate = Callable[[AnyGame, EffectContext], bool]
type RulingCondition = tuple[str, str] | bool
"""A constant, or a (ruling, reading) pair that is true only under that reading."""

UNLIMITED: Final = 1 << 30


@dataclass(frozen=True, slots=True, eq=False)
class CompiledTrigger:
    """A triggered ability."""

    when: str
    names: CardSet | None
    excluded_names: frozenset[str]
    """The cards that definitely do not trigger it."""
    effect: Effect
    distinct_trait: str | None = None
    """The trait of which each value counts once."""
    is_first_only: bool = False
    threshold: int = 0
    is_waiver_unobservable: bool = False
    """Whether it moves no card now, so that a waiver is observable only later."""
    source: str | None = None
    summed_trait: str | None = None
    """The trait whose sum is compared with `threshold`, or None to count cards."""
    deferred_ability: CompiledActivation | None = None
    """The activated ability that replaces it if its player defers it."""
    run_length: int = 0
    """The number of consecutive costs that fire it, or 0 if costs do not matter."""
    is_mandatory: bool = False
    needs_subject: bool = False
    """Whether `effect` refers to the card that triggers it."""


@dataclass(frozen=True, slots=True, eq=False)
class CompiledReaction:
    """A Character's `trigger` on events of `kinds`, which also works outside its own turn."""

    kinds: frozenset[str]
    trigger: CompiledTrigger
    works_between_turns: bool


@dataclass(frozen=True, slots=True, eq=False)
class CompiledActivation:
    """An ability that a player may activate `max_uses` times for `power_cost` Power."""

    effect: Effect
    max_uses: int
    power_cost: int = 0
    unused_power: int = 0
    """The Power that it gives if it is never used."""
    deferral_condition: RulingCondition = True
    """Whether it may be used after the action that enabled it."""
    source_piles: frozenset[str] = frozenset()
    """The piles from which it takes cards, which identify its use in a log."""
    verbs: frozenset[str] = frozenset()
    """The notation's verbs for its steps. A `put` includes the destination pile."""
    precondition: Predicate | None = None
    precondition_text: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class BorrowSpec:
    """The conditions for playing a card from outside the hand and returning it."""

    names: CardSet
    return_timing: str
    discard_condition: RulingCondition
    deferral_condition: RulingCondition
    returns_under_main_deck: bool = False
    is_new_play: bool = False
    """Whether a play with no move counts as a play under every reading."""


@dataclass(frozen=True, slots=True, eq=False)
class CompiledRedirect:
    """An ability that may send a gained card to `pile`."""

    pile: str
    names: CardSet
    max_uses: int
    retroactive_condition: RulingCondition
    allows_any_player: bool = False
    source: str | None = None
    is_to_bottom: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class CompiledPriceChange:
    """An ability that adds `amount` to the price of the cards in `names`."""

    names: CardSet
    amount: Amount
    source: str | None
    condition: RulingCondition


type Ability = CompiledTrigger | CompiledActivation | CompiledRedirect | CompiledPriceChange


@dataclass(frozen=True, slots=True, eq=False)
class ContinuousEffect:
    """Abilities that apply to the active player because of the position of `card`."""

    card: str
    rule: str
    abilities: tuple[Ability, ...]
    compiled_cards: frozendict[str, CompiledCard] | None = None
    """All compiled cards while this effect applies, or None if it rewrites no card text."""


@dataclass(frozen=True, slots=True, eq=False)
class ShieldCost:
    """The cost of a Character's shield: `effect` discards `card_count` cards."""

    effect: Effect
    card_count: int


@dataclass(frozen=True, slots=True, eq=False)
class CompiledCard:
    """An executable card. `fixed_power` is set if playing it only gives that much Power."""

    card: Card
    play_effect: Effect
    fixed_power: int | None
    has_variable_power: bool
    stays_in_play: bool | None
    """Whether it stays in play, or None if its type is unknown."""
    has_unknown_ongoing: bool
    ongoing: tuple[Ability, ...]
    reactions: tuple[CompiledReaction, ...]
    self_triggers: frozendict[str, CompiledTrigger]
    """The triggers on this card being gained or destroyed, by kind of event."""
    defense: Effect | None
    attacks: tuple[tuple[Effect, ...], ...]
    first_appearance: tuple[Effect, ...]
    defeat_condition: Predicate | None
    defeat_effect: Effect
    reward: Effect | None
    rewards: frozendict[int, Effect]
    avoidance_effect: Effect | None
    reveal_effect: Effect | None
    shield: ShieldCost | None
    controlled_names: CardSet | None

    @property
    def has_only_fixed_power(self) -> bool:
        return self.fixed_power is not None
