"""Random sampling of one stack's cards."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from verifier.catalog.catalog import Catalog
from verifier.engine.setup.stack_specs import StackSpec
from verifier.model.events import UNSEEN


def sample_stack(
    spec: StackSpec,
    catalog: Catalog,
    random: Random,
    fixed_cards: Sequence[str] = (),
    size: int = 0,
    use_default_counts: bool = True,
    prefers_known_text: bool = True,
) -> list[str]:
    """Return a random stack that includes `fixed_cards`, top first; shorter if cards are lacking.

    Its size is the smallest legal one of at least `size`. Unless `use_default_counts`, each quota
    gets its minimum count. Named cards are drawn before placeholders. With `prefers_known_text`,
    cards with unknown text are drawn only if there are too few others.
    """
    sampler = _StackSampler(spec, catalog, random, fixed_cards, prefers_known_text)
    sampler.fill_quotas(use_default_counts)
    if use_default_counts and size == 0:
        size = spec.default_size
    sampler.fill_to_size(size)
    random.shuffle(sampler.ranked_cards)
    return [card for _, card in sorted(sampler.ranked_cards, key=lambda item: item[0])]


def fill_unseen_cards(
    zones: dict[str, list[str]],
    spec: StackSpec,
    catalog: Catalog,
    random: Random,
    *,
    min_size: int,
    is_open: bool,
    use_default_counts: bool,
) -> int | None:
    """Name the unseen cards of the stack `spec` in `zones`, and extend the stack if `is_open`.

    Returns the size of the sampled stack, or None if it has too few cards.
    """
    slots = [card for zone in spec.zones for card in zones[zone]]
    seen_counts = Counter(card for card in slots if card != UNSEEN)
    foreign_counts = Counter(spec.foreign_cards)
    fixed_cards = list((seen_counts - foreign_counts).elements())
    cards = sample_stack(spec, catalog, random, fixed_cards, min_size, use_default_counts)
    unplaced_cards = cards[::-1]
    for card in fixed_cards:
        unplaced_cards.remove(card)
    unplaced_cards += (foreign_counts - seen_counts).elements()
    if len(unplaced_cards) < slots.count(UNSEEN):
        return None
    for zone in reversed(spec.zones):
        zones[zone] = [unplaced_cards.pop() if card == UNSEEN else card for card in zones[zone]]
    if is_open:
        zones[spec.zones[0]] += reversed(unplaced_cards)
    return len(cards)


class _StackSampler:
    """Selects the cards of a stack, starting with `fixed_cards` and those that `spec` requires."""

    def __init__(
        self,
        spec: StackSpec,
        catalog: Catalog,
        random: Random,
        fixed_cards: Sequence[str],
        prefers_known_text: bool,
    ) -> None:
        self.spec = spec
        self.quotas = (*spec.quotas, *spec.tiers)
        selected_counts = Counter(fixed_cards) | Counter(spec.required_cards)
        if not prefers_known_text:
            selected_counts |= Counter(spec.partly_known_cards)
        excluded_cards: frozenset[str] = frozenset()
        if spec.top_card:
            if fixed_cards and spec.top_card_triggers.isdisjoint(fixed_cards):
                excluded_cards = spec.top_card_triggers
            elif fixed_cards and fixed_cards[0] in spec.other_top_cards:
                excluded_cards = frozenset([spec.top_card])
            else:
                selected_counts |= Counter([spec.top_card])
        elif spec.dealt_top_cards and not fixed_cards:
            for choices in (spec.dealt_top_cards, sorted(spec.bottom_cards & set(spec.cards))):
                selected_counts.update(random.sample(choices, min(1, len(choices))))
            excluded_cards = frozenset(spec.dealt_top_cards)
        shuffled_cards = _shuffle_remaining_cards(
            spec, selected_counts, catalog, random, prefers_known_text
        )
        self.remaining_cards = [card for card in shuffled_cards if card not in excluded_cards]
        self.ranked_cards = [(spec.get_order_rank(c), c) for c in selected_counts.elements()]
        """The selected cards, each with its order rank."""
        self.quota_counts = [
            sum(card in quota.names for _, card in self.ranked_cards) for quota in self.quotas
        ]

    def fill_quotas(self, use_default_counts: bool) -> None:
        """Select cards until each quota has a legal count."""
        for index, quota in enumerate(self.quotas):
            count = self.quota_counts[index]
            min_count = max(count, quota.default_count) if use_default_counts else count
            missing_count = max(0, _find_smallest_count(quota.counts, min_count) - count)
            candidates = [card for card in self.remaining_cards if card in quota.names]
            candidates += [card for card in self.remaining_cards if card in quota.uncertain_names]
            for card in candidates[:missing_count]:
                # An uncertain name takes the rank of the quota that it is selected for.
                is_bottom_card = card in self.spec.bottom_cards
                rank_card = card if is_bottom_card else min(quota.names, default=card)
                rank = self.spec.get_order_rank(rank_card)
                self.remaining_cards.remove(card)
                self.ranked_cards.append((rank, card))
                self.quota_counts[index] += 1

    def fill_to_size(self, min_size: int) -> None:
        """Select cards that exceed no quota, up to a legal size of at least `min_size`."""
        spec = self.spec
        size = _find_smallest_count(spec.sizes, max(min_size, len(self.ranked_cards)))
        has_bottom_card = any(card in spec.bottom_cards for _, card in self.ranked_cards)
        for card in self.remaining_cards:
            if len(self.ranked_cards) >= size:
                break
            if has_bottom_card and card in spec.bottom_cards:
                continue
            indexes = [index for index, quota in enumerate(self.quotas) if card in quota.names]
            if all(self.quota_counts[i] + 1 in self.quotas[i].counts for i in indexes):
                self.ranked_cards.append((spec.get_order_rank(card), card))
                has_bottom_card |= card in spec.bottom_cards
                for index in indexes:
                    self.quota_counts[index] += 1


def _find_smallest_count(counts: Sequence[int], min_count: int) -> int:
    """Return the first of the ascending `counts` that is at least `min_count`, or 0 if none is."""
    return next((count for count in counts if count >= min_count), 0)


def _shuffle_remaining_cards(
    spec: StackSpec,
    selected_counts: Counter[str],
    catalog: Catalog,
    random: Random,
    prefers_known_text: bool,
) -> list[str]:
    """Return the unselected cards in random order, with partly known and fallback cards last."""
    counts = Counter(spec.cards)
    cards = list((counts - selected_counts).elements())
    fallback_cards = list((Counter(spec.fallback_cards) - (selected_counts - counts)).elements())

    def get_rank(name: str) -> tuple[bool, ...]:
        card = catalog.cards[name]
        is_avoided = prefers_known_text and "text" in card.unknown
        return "copies" in card.unknown, card.stands_in, is_avoided

    for pile in (cards, fallback_cards):
        random.shuffle(pile)
        pile.sort(key=get_rank)
    return cards + fallback_cards
