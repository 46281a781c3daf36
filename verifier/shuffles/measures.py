"""The fixed measures of whether a player's expensive cards come early."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from verifier.catalog.catalog import Catalog
from verifier.engine.rules import HAND_SIZE
from verifier.shuffles.trials import TrialCounts, compute_draw_chance

type Measure = Literal["top-card", "early-draw", "top-half"]
type MeasureCounts = defaultdict[Measure, TrialCounts]

MEASURE_DESCRIPTIONS: frozendict[Measure, str] = frozendict(
    {
        "top-card": "the most expensive card was on top",
        "early-draw": "the most expensive card was among the first drawn",
        "top-half": "the top half cost more than the bottom half",
    }
)
MAX_CHANCE = 0.8
"""A trial that a fair shuffle wins more often than this says too little, and is omitted."""


def find_most_expensive(cards: Iterable[str], catalog: Catalog) -> Counter[str]:
    """Return the named `cards` with the highest cost, or none if that cost is 0."""
    named_cards = [catalog.cards[name] for name in cards if name in catalog.cards]
    top_cost = max((card.cost for card in named_cards), default=0)
    return Counter(card.name for card in named_cards if card.cost == top_cost > 0)


def add_order_trials(counts: MeasureCounts, order: Sequence[str], catalog: Catalog) -> bool:
    """Add the trials of one shuffle, whose whole `order` is known. Return whether it has any."""
    targets = find_most_expensive(order, catalog)
    if not targets or targets.total() > MAX_CHANCE * len(order):
        return False
    windows: dict[Measure, int] = {"top-card": 1, "early-draw": HAND_SIZE}
    for measure, window in windows.items():
        chance = compute_draw_chance(len(order), targets.total(), window)
        if chance <= MAX_CHANCE:
            counts[measure].add_trial(chance, not targets.keys().isdisjoint(order[:window]))
    costs = [catalog.cards[name].cost for name in order]
    half = len(costs) // 2
    if difference := sum(costs[:half]) - sum(costs[-half:]):  # Reversing the order negates it.
        counts["top-half"].add_trial(0.5, difference > 0)
    return True
