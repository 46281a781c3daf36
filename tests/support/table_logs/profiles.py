"""A writer's profile: which kinds of variation they make, and how often."""

from dataclasses import dataclass
from random import Random

RATE_RANGES = {
    "blank-plays": (0.5, 1.0),
    "forced-effects": (0.3, 1.0),
    "reveals": (0.3, 1.0),
    "compulsory-choices": (0.05, 0.5),
    "hidden-outcomes": (0.05, 0.5),
    "nested-plays": (0.02, 0.2),
    "refills": (0.02, 0.3),
    "top-cards": (0.05, 0.5),
    "ends": (0.7, 1.0),
    "partial-lists": (0.05, 0.3),
    "unseen-cards": (0.02, 0.3),
    "sources": (0.3, 1.0),
    "headers": (0.3, 1.0),
    "extra-sources": (0.1, 0.8),
    "extra-causes": (0.1, 0.8),
    "extra-prices": (0.1, 0.8),
    "extra-draws": (0.05, 0.5),
    "extra-cleanup": (0.05, 0.5),
    "extra-claims": (0.02, 0.2),
    "late-responses": (0.05, 0.4),
    "late-plays": (0.02, 0.2),
    "reordered-responses": (0.1, 0.8),
    "early-responses": (0.1, 0.8),
    "late-turn-ends": (0.1, 1.0),
}
"""For each kind of variation, the range of its probability at each opportunity."""
KIND_PROBABILITY = 0.5
"""The probability that a profile has a given kind."""


@dataclass(frozen=True)
class Profile:
    """A variation is a (kind, id) pair. `seed` determines which occur, and their details."""

    seed: str
    rates: dict[str, float]
    allowed_variations: frozenset[tuple[str, int]] | None = None
    """If set, no other variation occurs."""

    def select_variation(self, kind, variation_id):
        """Return a generator for the details of the variation, or None if it does not occur."""
        allowed = self.allowed_variations
        if kind not in self.rates or (allowed is not None and (kind, variation_id) not in allowed):
            return None
        random = Random(f"{self.seed}/{kind}/{variation_id}")
        return random if random.random() < self.rates[kind] else None

    def format_rates(self):
        return ", ".join(f"{kind} {rate:.2f}" for kind, rate in self.rates.items()) or "none"


def sample_profile(seed, kinds=None):
    """Return a profile with exactly `kinds`, or with a random subset of all kinds."""
    random = Random(seed)
    rates = {kind: random.uniform(*bounds) for kind, bounds in RATE_RANGES.items()}
    if kinds is None:
        kinds = [kind for kind in rates if random.random() < KIND_PROBABILITY]
    return Profile(seed, {kind: rates[kind] for kind in kinds})
