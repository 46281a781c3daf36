"""The catalog of one game's cards, with cached queries."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, Final, Self

from verifier.catalog.cards import Card, Pack, Role, qualify_name
from verifier.catalog.effect_schema import (
    ActivatedSpec,
    CardFilter,
    DrawSubstituteSpec,
    EachStep,
    PlaySpec,
    RedirectSpec,
    ReplayStep,
    RetainStep,
    TriggerSpec,
    walk_nodes,
)
from verifier.catalog.house_rules import HouseRules, ScoringRules
from verifier.catalog.name_index import NameIndex


class CardSet(frozenset[str]):
    """The card names that may pass a filter. For those in `uncertain`, an unknown field decides."""

    def __new__(cls, names: Iterable[str] = (), uncertain: Iterable[str] = ()) -> Self:
        return super().__new__(cls, names)

    def __init__(self, names: Iterable[str] = (), uncertain: Iterable[str] = ()) -> None:
        self.uncertain: Final = frozenset(uncertain)

    def intersect_names(self, names: Iterable[str]) -> CardSet:
        """Return the intersection with `names`, preserving `uncertain`."""
        common = self.intersection(names)
        return CardSet(common, self.uncertain & common)

    @property
    def definite(self) -> frozenset[str]:
        """The names that certainly pass the filter."""
        return self - self.uncertain


class Catalog:
    """The cards in a game's sets. Characters have a separate namespace."""

    def __init__(
        self,
        packs: Iterable[Pack],
        house_rules: HouseRules,
        scoring_rules: ScoringRules,
        pinned_readings: frozendict[str, str],
        find_set_id: Callable[[str], str | None],
        is_impossible: bool,
    ) -> None:
        """`find_set_id` finds a card's set among all loaded packs, for error messages."""
        self.packs = tuple(packs)
        self.house_rules = house_rules
        self.scoring_rules = scoring_rules
        self.pinned_readings = pinned_readings
        self._find_set_id = find_set_id
        self._is_impossible = is_impossible
        self._all_cards = tuple(card for pack in self.packs for card in pack.cards)
        cards = {card.name: card for card in self._all_cards if card.role != "character"}
        self.cards = frozendict(cards)
        self.names = frozenset(cards)
        characters = (card for card in self._all_cards if card.role == "character")
        self.characters = frozendict({card.name: card for card in characters})
        self.set_ids_by_card = frozendict(
            (card.name, pack.set)
            for pack in self.packs
            for card in pack.cards
            if card.role != "character"
        )
        self.banned_cards = frozenset(
            name for text in house_rules.banned_cards for name in self._find_card_names(text)
        )
        self.banned_characters = frozenset(
            name
            for text in house_rules.banned_characters
            if (name := self.character_index.find_name(text))
        )
        self.partly_known_cards = frozenset(name for name in cards if cards[name].unknown)
        self.placeholder_cards = frozenset(name for name in cards if cards[name].stands_in)
        self.unknown_text_cards = frozenset(name for name in cards if "text" in cards[name].unknown)
        self._filter_cache: dict[tuple[CardFilter | None, bool], CardSet] = {}
        self._keyword_cache: dict[tuple[str, ...], CardSet] = {}
        self._trait_cache: dict[str, frozendict[Any, CardSet]] = {}

    @cached_property
    def activated_cards(self) -> frozenset[str]:
        """The cards and Characters whose `use` event starts an action."""
        return self.find_by_node_type(ActivatedSpec) | {
            card.name
            for card in self._all_cards
            if "text" in card.unknown
            or any(type(ability) is TriggerSpec and ability.later for ability in card.ongoing)
        }

    @cached_property
    def usable_cards(self) -> frozenset[str]:
        """The cards and Characters with an ability that a log may record as a `use` event."""
        retainable_cards = self.names if self.find_by_node_type(RetainStep) else frozenset()
        node_types = ActivatedSpec, RedirectSpec, PlaySpec, DrawSubstituteSpec, ReplayStep
        return (
            retainable_cards
            | self.find_by_node_type(*node_types)
            | {
                card.name
                for card in self._all_cards
                if card.may_gain_to
                or any(type(node) is EachStep for node in walk_nodes(card.ongoing))
            }
        )

    @cached_property
    def trigger_kinds(self) -> frozenset[str]:
        """The kinds of event on which some card's or Character's ability triggers."""
        triggers = [node for node in walk_nodes(self._all_cards) if isinstance(node, TriggerSpec)]
        return frozenset(kind for node in triggers for kind in (node.when, node.or_when) if kind)

    @cached_property
    def variable_vp_matches(self) -> frozendict[str, CardSet]:
        """For each card with variable VP, the cards that it counts."""
        return frozendict(
            (name, self.find_by_filter(card.vp.card))
            for name, card in self.cards.items()
            if not isinstance(card.vp, int)
        )

    @cached_property
    def character_base_names(self) -> frozenset[str]:
        """The base names of versioned Characters, such as "Batman" for "Batman (Crisis)"."""
        suffixes = (
            (name, suffix) for name in self.characters for suffix in re.finditer(r" \(", name)
        )
        return frozenset(name[: suffix.start()] for name, suffix in suffixes)

    @cached_property
    def card_index(self) -> NameIndex:
        return self._build_index("card", self.cards.values())

    @cached_property
    def character_index(self) -> NameIndex:
        return self._build_index("Character", self.characters.values())

    @cached_property
    def name_index(self) -> NameIndex:
        """The index of both card and Character names."""
        return self._build_index("card or Character", self._all_cards)

    def _build_index(self, category: str, cards: Iterable[Card]) -> NameIndex:
        """Index `cards`, each also by its name followed by its set's id."""
        cards = list(cards)
        set_ids = {id(card): pack.set for pack in self.packs for card in pack.cards}
        qualified_names = [(qualify_name(c.name, set_ids[id(c)]), c.name) for c in cards]
        return NameIndex(category, _iter_aliases(cards), self._format_name_hint, qualified_names)

    @cached_property
    def _qualified_cards(self) -> frozendict[str, tuple[Card, ...]]:
        """The cards whose name ends with their set's id, by printed name."""
        groups: dict[str, tuple[Card, ...]] = {}
        for name, card in self.cards.items():
            if name.endswith(qualify_name("", self.set_ids_by_card[name])):
                groups[card.printed_name] = *groups.get(card.printed_name, ()), card
        return frozendict(groups)

    @cached_property
    def nemesis_namesakes(self) -> frozendict[str, str]:
        """For each card that is not a Nemesis, the one Nemesis of this game with its name."""
        namesakes = {}
        for name, cards in self._qualified_cards.items():
            nemeses = [
                card.name
                for card in cards
                if card.role == "nemesis" and card.impossible == self._is_impossible
            ]
            if len(nemeses) == 1 and name in self.cards and self.cards[name].role != "nemesis":
                namesakes[name] = nemeses[0]
        return frozendict(namesakes)

    def _find_card_names(self, text: str) -> list[str]:
        """Return the card called `text`, or each namesake if the plain name is ambiguous."""
        if name := self.card_index.find_name(text):
            return [name]
        printed_name = self._printed_name_index.find_name(text)
        return [card.name for card in self._qualified_cards.get(printed_name or "", ())]

    @cached_property
    def _printed_name_index(self) -> NameIndex:
        return NameIndex("card", ((name, name) for name in self._qualified_cards))

    def _format_name_hint(self, name: str) -> str | None:
        """Return a hint if `name` is ambiguous, or exists only in a set outside this game."""
        if len(names := self._find_card_names(name)) > 1:
            return f"several of this game's sets have one, so write {' or '.join(map(repr, names))}"
        set_id = None if self.name_index.find_name(name) else self._find_set_id(name)
        return set_id and f"it is in the set {set_id}, which this game's sets leave out"

    @cached_property
    def base_pack(self) -> Pack | None:
        return next((pack for pack in self.packs if pack.is_base_set), None)

    @cached_property
    def has_unknown_starter_deck(self) -> bool:
        """Whether there is a base set, but it does not say which Starters are in a deck."""
        return self.base_pack is not None and not any(card.per_deck for card in self._all_cards)

    @cached_property
    def end_of_turn_order(self) -> str:
        """The reading of `end-of-turn-order`: a ruleset's, else the base set's, else the latest."""
        base_reading = self.base_pack.end_of_turn if self.base_pack else None
        return self.pinned_readings.get("end-of-turn-order") or base_reading or "edition-2017"

    def is_pinned_to(self, ruling: str, reading: str) -> bool:
        """Return whether a ruleset pins the assumed `ruling` to `reading`."""
        return self.pinned_readings.get(ruling) == reading

    @cached_property
    def multi_type_cards(self) -> CardSet:
        """The cards that have `also_types`."""
        return CardSet(name for name, card in self.cards.items() if card.also_types)

    def find_by_node_type(self, *node_types: type) -> frozenset[str]:
        """Return the cards and Characters whose data contains one of `node_types`."""
        cards = [*self.cards.values(), *self.characters.values()]
        return frozenset(
            card.name
            for card in cards
            if any(isinstance(node, node_types) for node in walk_nodes(card))
        )

    def find_by_filter(self, card_filter: CardFilter | None, is_owned: bool = True) -> CardSet:
        """Return the cards that may pass `card_filter`, or all cards if it is None.

        Unless `is_owned`, the cards are in a shared pile, where they have only their printed type.
        """
        key = card_filter, is_owned
        if key not in self._filter_cache:
            results = {
                name: card_filter is None or card.matches_filter(card_filter, is_owned)
                for name, card in self.cards.items()
            }
            self._filter_cache[key] = CardSet(
                (name for name, result in results.items() if result is not False),
                (name for name, result in results.items() if result is None),
            )
        return self._filter_cache[key]

    def find_by_keyword(self, *terms: str) -> CardSet:
        """Return the cards whose type, keyword or name is one of `terms`."""
        if terms not in self._keyword_cache:
            self._keyword_cache[terms] = self.find_by_filter(
                CardFilter.model_construct(any_of=terms), is_owned=False
            )
        return self._keyword_cache[terms]

    def group_by_trait(self, trait: str) -> frozendict[Any, CardSet]:
        """Group the cards by `trait` (see `Card.get_trait`), in ascending order of value.

        A card whose value is unknown is an uncertain member of every group.
        """
        if trait not in self._trait_cache:
            values = {name: card.get_trait(trait) for name, card in self.cards.items()}
            uncertain = frozenset(name for name in values if values[name] is None)
            self._trait_cache[trait] = frozendict(
                (
                    value,
                    CardSet((name for name in values if values[name] in (value, None)), uncertain),
                )
                for value in sorted({*values.values()} - {None})
            )
        return self._trait_cache[trait]

    def find_by_role(self, role: Role) -> list[Card]:
        return [card for card in self.cards.values() if card.role == role]


def build_card_index(category: str, cards: Iterable[Card]) -> NameIndex:
    """Index `cards` by name and alias. Error messages call each a `category`."""
    return NameIndex(category, _iter_aliases(cards))


def _iter_aliases(cards: Iterable[Card]) -> Iterator[tuple[str, str]]:
    """Yield each alias with its card's name. The names come last, so they take precedence."""
    cards = list(cards)
    yield from ((alias, card.name) for card in cards for alias in card.aliases)
    yield from ((card.name, card.name) for card in cards)
