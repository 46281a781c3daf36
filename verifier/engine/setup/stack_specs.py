"""Specifications of the shared stacks, used to check, explain and deal a setup."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from verifier.catalog.cards import Card, Role
from verifier.catalog.catalog import Catalog
from verifier.catalog.declarations import DECLARED_SET_ID
from verifier.engine.setup.constraints import (
    Constraint,
    CountIn,
    Formula,
    Implies,
    OrderedBefore,
    SubsetOf,
    SupersetOf,
)
from verifier.formatting import format_card_list, format_counts

MAX_UNKNOWN_COPIES = 20
"""The assumed maximum copies of a card if both its count and its set's size are unknown."""
_MIN_MAIN_DECK_SIZE = 5
"""The size that a main deck of unknown size has at least, which is the opening Line-Up."""
MAX_LISTED_CARDS = 6
"""The maximum number of cards that one sentence names."""


@dataclass(frozen=True)
class CardQuota:
    """The legal `counts` of `names` in a stack, and the `default_count` that is dealt.

    `uncertain_names` may or may not belong to the quota.
    """

    rule: str
    noun: str
    names: frozenset[str]
    counts: Sequence[int]
    default_count: int
    uncertain_names: frozenset[str] = frozenset()


@dataclass(frozen=True)
class StackSpec:
    """A stack that may contain `cards`, must contain `required_cards` and has one of `sizes`.

    `fallback_cards` are legal too, but are dealt only when no others remain. From the top, the
    stack has `top_card`, then `tiers` in order, then one of `bottom_cards`.
    """

    rule: str
    title: str
    cards: tuple[str, ...]
    sizes: Sequence[int]
    required_cards: tuple[str, ...] = ()
    fallback_cards: tuple[str, ...] = ()
    quotas: Sequence[CardQuota] = ()
    top_card: str | None = None
    top_card_triggers: frozenset[str] = frozenset()
    """The cards whose presence in the stack requires `top_card`."""
    other_top_cards: tuple[str, ...] = ()
    """The first cards of other sets, each of which may replace `top_card` or lie above it."""
    dealt_top_cards: tuple[str, ...] = ()
    """Without a `top_card`, a new deal has one of these on top, and one of `bottom_cards`."""
    tiers: Sequence[CardQuota] = ()
    bottom_cards: frozenset[str] = frozenset()
    bottom_rule: str = ""
    size_rule: str = ""
    default_size: int = 0
    """The size at which it is dealt, or 0 for the smallest legal size."""
    zones: tuple[str, ...] = ()
    """The zones that hold its cards after the deal, if not only the stack itself."""
    foreign_cards: Sequence[str] = ()
    """Cards in `zones` that do not belong to this stack."""
    banned_cards: frozenset[str] = frozenset()
    partly_known_cards: tuple[str, ...] = ()
    """The cards of partly known sets that a deal for a real table includes. None is required."""

    @classmethod
    def from_cards(
        cls, rule: str, title: str, cards: Iterable[Card], size: int | None = None
    ) -> StackSpec:
        """Return a specification for all of `cards`, or for `size` of them."""
        cards = list(cards)
        total_count = size or count_set_cards(cards)
        copies = tuple(list_max_copies(cards, total_count))
        if size is None and not has_known_size(cards) and copies:
            sizes = range(total_count, len(copies) + 1)
            return cls(rule, title, copies, sizes, default_size=len(copies))
        stand_ins = [card for card in cards if card.stands_in]
        fallback_cards = tuple(
            card.name for card in stand_ins for _ in range(card.copies - copies.count(card.name))
        )
        required_cards = copies if len(copies) == total_count and not stand_ins else ()
        return cls(rule, title, copies, (total_count,), required_cards, fallback_cards)

    def bind_to_zone(self, stack: str, catalog: Catalog) -> StackSpec:
        """Return this specification for the zone `stack`, without the cards banned in `catalog`."""
        banned = catalog.banned_cards.intersection(self.cards + self.fallback_cards)
        cards = tuple(card for card in self.cards if card not in banned)
        fallback_cards = tuple(card for card in self.fallback_cards if card not in banned)
        return replace(
            self,
            zones=self.zones or (stack,),
            banned_cards=banned,
            cards=cards,
            fallback_cards=fallback_cards,
        )

    def get_order_rank(self, card: str) -> int:
        """Return the rank of `card`. Ranks are non-decreasing from the top of the stack."""
        if card == self.top_card or card in self.dealt_top_cards:
            return -1
        if card in self.bottom_cards:
            return len(self.tiers) + 1
        return next((rank for rank, tier in enumerate(self.tiers) if card in tier.names), 0)

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        """The constraints on this stack, the most specific first."""
        return (
            *self._iter_content_constraints(),
            *self._iter_end_constraints(),
            *self._iter_tier_order_constraints(),
            *self._iter_quota_constraints(),
            self._build_size_constraint(),
        )

    def _build_constraint(
        self, predicate: str, formula: Formula, summary: str, rule: str = ""
    ) -> Constraint:
        """Return a constraint whose sentence is the stack's title followed by `predicate`."""
        sentence = f"{self.title} {predicate}."
        return Constraint(rule or self.rule, self.title, sentence, formula, summary)

    def _iter_content_constraints(self) -> Iterator[Constraint]:
        if self.banned_cards:
            text = f"may not hold {' or '.join(sorted(self.banned_cards))}, by a house rule"
            ban = CountIn(self.zones, self.banned_cards, [0])
            yield self._build_constraint(text, ban, "banned card", "house-rule")
        summary = "wrong number of copies"
        max_counts = Counter([*self.cards, *self.fallback_cards, *self.foreign_cards])
        if not max_counts:
            text = "has no cards to hold"
        elif len(max_counts) <= MAX_LISTED_CARDS:
            text = f"holds no more than {format_card_list(max_counts.elements())}"
        else:
            text = "holds only cards that belong in it, in no more copies than these sets give it"
        # A banned card violates only the ban.
        max_counts.update(dict.fromkeys(self.banned_cards, MAX_UNKNOWN_COPIES))
        yield self._build_constraint(text, SubsetOf(self.zones, frozendict(max_counts)), summary)
        if min_counts := frozendict(Counter(self.required_cards)):
            if len(min_counts) <= MAX_LISTED_CARDS:
                text = f"holds {format_card_list(self.required_cards)}"
            else:
                text = (
                    f"holds all {len(self.required_cards)} cards that these sets always put in it"
                )
            yield self._build_constraint(text, SupersetOf(self.zones, min_counts), summary)

    def _iter_end_constraints(self) -> Iterator[Constraint]:
        """Yield the constraints on the top card and the bottom card."""
        zones = (self.zones[0],)
        names = frozenset([*self.cards, *self.fallback_cards, *self.banned_cards])
        if top_card := self.top_card:
            summary = "wrong top card"
            if top_card not in self.required_cards:
                text = f"holds {top_card} if it holds any Nemesis of that set"
                if self.other_top_cards:
                    text += f", unless it holds {' or '.join(self.other_top_cards)}"
                top_cards = top_card, *self.other_top_cards
                implication = Implies(zones, self.top_card_triggers, top_cards)
                yield self._build_constraint(text, implication, summary)
            lower_cards = names - {top_card, *self.other_top_cards}
            order = OrderedBefore(zones, frozenset([top_card]), lower_cards)
            yield self._build_constraint(f"has {top_card} on top", order, summary)
        if bottom_cards := self.bottom_cards & names:
            summary, rule = "not the last card", self.bottom_rule
            choices = " or ".join(sorted(bottom_cards))
            order = OrderedBefore(zones, names - bottom_cards, bottom_cards)
            yield self._build_constraint(f"has nothing under {choices}", order, summary, rule)
            if len(bottom_cards) > 1:
                limit = CountIn(zones, bottom_cards, [0, 1])
                yield self._build_constraint(f"holds only one of {choices}", limit, summary, rule)

    def _iter_tier_order_constraints(self) -> Iterator[Constraint]:
        top_cards = frozenset([self.top_card] if self.top_card else [])
        bottom_cards = self.bottom_cards & {*self.cards, *self.fallback_cards, *self.banned_cards}
        for index in range(1, len(self.tiers)):
            upper_tiers, lower_tiers = self.tiers[:index], self.tiers[index:]
            order = OrderedBefore(
                (self.zones[0],),
                upper=top_cards.union(*(tier.names for tier in upper_tiers)),
                lower=bottom_cards.union(*(tier.names for tier in lower_tiers)),
            )
            text = f"has its {upper_tiers[-1].noun} above its {lower_tiers[0].noun}"
            yield self._build_constraint(text, order, "out of order")

    def _iter_quota_constraints(self) -> Iterator[Constraint]:
        for quota in (*self.quotas, *self.tiers):
            text = f"holds {format_counts(quota.counts)} {quota.noun}"
            if quota.uncertain_names:  # They count towards the minimum, but not the maximum.
                possible_names = quota.names | quota.uncertain_names
                formulas = [
                    CountIn(self.zones, quota.names, range(quota.counts[-1] + 1)),
                    CountIn(self.zones, possible_names, range(quota.counts[0], self.sizes[-1] + 1)),
                ]
            else:
                formulas = [CountIn(self.zones, quota.names, quota.counts)]
                available_names = sorted(quota.names & {*self.cards, *self.fallback_cards})
                if len(available_names) <= MAX_LISTED_CARDS:
                    text += f"; these sets have {format_card_list(available_names) or 'none'}"
            for formula in formulas:
                yield self._build_constraint(text, formula, "wrong number of cards", quota.rule)

    def _build_size_constraint(self) -> Constraint:
        names = frozenset([*self.cards, *self.fallback_cards]) if self.foreign_cards else None
        text = f"has {format_counts(self.sizes)} cards"
        formula = CountIn(self.zones, names, self.sizes)
        return self._build_constraint(text, formula, "wrong size", self.size_rule)


def count_set_cards(cards: Sequence[Card]) -> int:
    """Return the size of `cards`, a set's cards of one role, by stand-ins or named cards."""
    stand_in_count = sum(card.copies for card in cards if card.stands_in and not is_uncounted(card))
    if stand_in_count:
        return max(stand_in_count, _count_verified_copies(cards))
    return len(list_known_copies(cards))


def _count_verified_copies(cards: Iterable[Card]) -> int:
    """Return the copies that take a stand-in's slots. An unverified card takes none."""
    return sum(card.copies for card in cards if not (card.stands_in or card.is_unverified))


def is_uncounted(card: Card) -> bool:
    """Return whether `card` is a stand-in for an unknown number of cards."""
    return card.stands_in and "copies" in card.unknown


def list_max_copies(cards: Sequence[Card], total_count: int) -> list[str]:
    """Return the maximum possible copies of each of `cards`, out of `total_count` in all."""
    cards = [card for card in cards if not is_uncounted(card)]
    named_cards = [card for card in cards if not card.stands_in]
    unnamed_count = max(0, total_count - _count_verified_copies(cards))
    max_extra_count = MAX_UNKNOWN_COPIES
    if any(card.stands_in for card in cards):
        max_extra_count = min(unnamed_count, max_extra_count)
    copies = {
        card.name: card.copies + (max_extra_count if "copies" in card.unknown else 0)
        for card in named_cards
    }
    copies |= {card.name: min(unnamed_count, card.copies) for card in cards if card.stands_in}
    return [name for name, count in copies.items() for _ in range(count)]


def list_uncounted_copies(cards: Iterable[Card]) -> list[str]:
    """Return `MAX_UNKNOWN_COPIES` copies of each stand-in whose count is unknown."""
    return [card.name for card in cards if is_uncounted(card) for _ in range(MAX_UNKNOWN_COPIES)]


def group_cards_by_set(catalog: Catalog, role: Role) -> dict[str, list[Card]]:
    """Return the unbanned cards with `role`, by set."""
    sets: dict[str, list[Card]] = {}
    for card in catalog.find_by_role(role):
        if card.name not in catalog.banned_cards:
            sets.setdefault(catalog.set_ids_by_card[card.name], []).append(card)
    return sets


def list_printed_copies(catalog: Catalog, role: Role) -> list[str]:
    """Return the maximum possible copies of each card with `role`, and one of each banned."""
    sets = group_cards_by_set(catalog, role).values()
    banned = [name for name in sorted(catalog.banned_cards) if catalog.cards[name].role == role]
    return [*list_max_copies(cards, count_set_cards(cards)) for cards in sets] + banned


def list_base_sets(catalog: Catalog) -> list[str]:
    """Return the ids of the sets that have a Kick stack."""
    set_ids = (catalog.set_ids_by_card[card.name] for card in catalog.find_by_role("kick"))
    return list(dict.fromkeys(set_ids))


def has_unknown_setup(catalog: Catalog) -> bool:
    """Return whether the base set's data lacks the numbers of its setup."""
    cards = catalog.base_pack.cards if catalog.base_pack else ()
    return catalog.has_unknown_starter_deck or any(
        "copies" in card.unknown for card in cards if card.role in ("main", "kick", "weakness")
    )


def list_known_copies(cards: Iterable[Card]) -> list[str]:
    """Return each named card of `cards` once for each copy known to be printed."""
    return [card.name for card in cards if not card.stands_in for _ in range(card.copies)]


def build_main_deck_spec(catalog: Catalog) -> StackSpec:
    """Return the main deck's specification: a base set, and all or none of each other set."""
    sets = group_cards_by_set(catalog, "main")
    base_set = next((set_id for set_id in list_base_sets(catalog) if set_id in sets), None)
    base_cards = sets.pop(base_set) if base_set else []
    fallback_cards = list_uncounted_copies(catalog.find_by_role("main"))
    sizes = {count_set_cards(base_cards)}
    max_optional_count = len(fallback_cards)
    quotas = []
    partly_known_cards = []
    required_cards = list_known_copies(base_cards)
    if not has_known_size(base_cards):
        required_cards = list_known_copies(card for card in base_cards if not card.is_unverified)
        sizes = {max(len(required_cards), _MIN_MAIN_DECK_SIZE)}
        max_optional_count += len(list_max_copies(base_cards, 0))
    for set_id, cards in sets.items():
        count = count_set_cards(cards)
        if set_id != DECLARED_SET_ID and not is_fully_known(cards):
            partly_known_cards += list_boxed_copies(cards)
        if set_id == DECLARED_SET_ID or not has_known_size(cards):
            max_optional_count += len(list_max_copies(cards, count))
            continue
        names = frozenset(card.name for card in cards)
        default_count = count if is_fully_known(cards) else 0
        noun = f"cards of the set {set_id}"
        quotas.append(CardQuota("main-deck", noun, names, (0, count), default_count))
        sizes |= {size + count for size in sizes}
    return StackSpec(
        "main-deck",
        "The main deck",
        cards=tuple(list_printed_copies(catalog, "main")),
        sizes=sorted({size + count for size in sizes for count in range(max_optional_count + 1)}),
        required_cards=tuple(required_cards),
        fallback_cards=tuple(fallback_cards),
        quotas=quotas,
        default_size=count_set_cards(base_cards) + sum(quota.default_count for quota in quotas),
        zones=("main", "lineup"),
        partly_known_cards=tuple(partly_known_cards),
    )


def is_fully_known(cards: Sequence[Card]) -> bool:
    """Return whether `cards`, a set's cards of one role, are all named and counted."""
    return has_known_size(cards) and _count_verified_copies(cards) == count_set_cards(cards)


def has_known_size(cards: Sequence[Card]) -> bool:
    """Return whether the number of `cards`, a set's cards of one role, is known."""
    counted_cards = [card for card in cards if card.stands_in] or cards
    return not any("copies" in card.unknown for card in counted_cards)


def list_boxed_copies(cards: Sequence[Card]) -> list[str]:
    """Return the known copies of a set's `cards`, and stand-ins up to the set's size."""
    stand_ins = [card.name for card in cards if card.stands_in for _ in range(card.copies)]
    return [*list_known_copies(cards), *stand_ins][: count_set_cards(cards)]


def list_nemeses(catalog: Catalog, is_impossible_mode: bool) -> list[str]:
    cards = list_printed_copies(catalog, "nemesis")
    return [card for card in cards if catalog.cards[card].impossible == is_impossible_mode]


def build_nemesis_stack_spec(
    catalog: Catalog, min_size: int, cards: list[str], fallback_cards: list[str]
) -> StackSpec:
    """Return a Nemesis stack of at least `min_size` cards, or the size set by a house rule."""
    house_size = catalog.house_rules.nemeses
    max_size = max(min_size, len(cards) + len(fallback_cards))
    default_size = 0
    if has_unknown_setup(catalog):
        min_size, default_size = 1, min_size
    allowed_cards = (card for card in cards if card not in catalog.banned_cards)
    set_ids = catalog.set_ids_by_card
    first_cards = list(dict.fromkeys(card for card in allowed_cards if catalog.cards[card].starts))
    top_card = next((card for card in first_cards if not catalog.cards[card].is_unverified), None)
    top_card_set = set_ids[top_card] if top_card else None
    return StackSpec(
        "nemesis-stack",
        "The Nemesis stack",
        cards=tuple(cards),
        sizes=[house_size] if house_size else range(min_size, max_size + 1),
        fallback_cards=tuple(fallback_cards),
        default_size=default_size,
        dealt_top_cards=() if top_card else tuple(first_cards),
        top_card=top_card,
        other_top_cards=tuple(card for card in first_cards if top_card and card != top_card),
        top_card_triggers=frozenset(card for card in cards if set_ids[card] == top_card_set),
        bottom_cards=frozenset(card for card in cards if catalog.cards[card].last),
        bottom_rule="blue-nemesis-last",
        size_rule="house-rule" if house_size else "",
    )
