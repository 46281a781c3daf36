"""A catalog's compiled cards, and the facts about them that games look up."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from verifier.catalog.blank_plays import BlankPlayCounters
from verifier.catalog.catalog import CardSet, Catalog
from verifier.catalog.effect_schema import BeforeDrawSpec, RetainStep, ShieldSpec, walk_nodes
from verifier.engine.compiled_cards import CompiledCard, ContinuousEffect
from verifier.engine.setup.constraints import Constraint, ConstraintGroups, FrozenSetup
from verifier.engine.setup.stack_specs import StackSpec, list_printed_copies, list_uncounted_copies


class CompiledTexts(NamedTuple):
    cards: frozendict[str, CompiledCard]
    characters: frozendict[str, CompiledCard]
    continuous_effects: frozendict[str, ContinuousEffect]


class CompiledCatalog:
    """Shared by every game of one catalog, so each cached value is immutable.

    `compile_texts` is called at the first use of a card's text, which a setup never needs.
    """

    def __init__(self, catalog: Catalog, compile_texts: Callable[[Catalog], CompiledTexts]) -> None:
        self.catalog = catalog
        self._compile_texts = compile_texts
        self.stack_spec_cache: dict[tuple[type, int], frozendict[str, StackSpec]] = {}
        self.sampled_solution_cache: dict[Constraint, FrozenSetup | None] = {}
        self.layout_cache: dict[object, tuple[frozendict[str, StackSpec], ConstraintGroups]] = {}
        cards = catalog.cards.values()
        characters = catalog.characters.values()
        self.has_unknown_text = any("text" in card.unknown for card in (*cards, *characters))
        self.starter_deck = tuple(card.name for card in cards for _ in range(card.per_deck))
        self.roles = frozenset(card.role for card in cards)
        self.has_rewards = any(card.reward is not None for card in cards)
        self.has_before_draw_abilities = any(
            type(node) is BeforeDrawSpec for card in characters for node in card.ongoing
        )
        self.has_shields = any(
            type(node) is ShieldSpec for card in characters for node in card.ongoing
        )

    @cached_property
    def _texts(self) -> CompiledTexts:
        return self._compile_texts(self.catalog)

    @cached_property
    def compiled_cards(self) -> frozendict[str, CompiledCard]:
        return self._texts.cards

    @cached_property
    def characters(self) -> frozendict[str, CompiledCard]:
        return self._texts.characters

    @cached_property
    def continuous_effects(self) -> frozendict[str, ContinuousEffect]:
        """Each card's effect while it is face up on a stack or controlled outside the play area."""
        return self._texts.continuous_effects

    @cached_property
    def defenses(self) -> CardSet:
        return self.catalog.find_by_keyword("Defense")

    @cached_property
    def self_trigger_cards(self) -> frozendict[str, CardSet]:
        """For "gain" and "destroy", the cards with a trigger on that happening to them."""
        cards = self.catalog.cards.values()
        return frozendict(
            gain=CardSet([card.name for card in cards if card.when_gained]),
            destroy=CardSet([card.name for card in cards if card.when_destroyed]),
        )

    @cached_property
    def play_retainers(self) -> tuple[str, ...]:
        """The cards that retain another card in play."""
        return tuple(
            name
            for name, card in self.catalog.cards.items()
            if any(type(node) is RetainStep and node.to == "play" for node in walk_nodes(card))
        )

    @cached_property
    def blank_play_counters(self) -> BlankPlayCounters:
        return BlankPlayCounters(self.catalog)

    @cached_property
    def attack_cards(self) -> CardSet:
        return self.catalog.find_by_keyword("Attack")

    @cached_property
    def location_cards(self) -> CardSet:
        return self.catalog.find_by_keyword("Location")

    @cached_property
    def villains(self) -> CardSet:
        return self.catalog.find_by_keyword("Villain")

    @cached_property
    def non_expiring_crises(self) -> frozenset[str]:
        """The Crises that are never removed automatically."""
        crises = self.catalog.find_by_role("crisis")
        return frozenset(card.name for card in crises if not (card.to_beat and card.to_beat.when))

    @cached_property
    def max_copies(self) -> frozendict[str, int]:
        """The maximum number of copies of each card in a game."""
        printed_counts = {
            role: Counter(list_printed_copies(self.catalog, role)) for role in self.roles
        }
        max_copies = {}
        for name, card in self.catalog.cards.items():
            count = printed_counts[card.role][name] + len(list_uncounted_copies([card]))
            max_copies[name] = max(card.copies, count)
        return frozendict(max_copies)
