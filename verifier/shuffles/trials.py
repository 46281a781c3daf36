"""Counts of yes-or-no trials, and the e-value that tests them.

A trial's chance under a fair shuffle may depend on anything that happened before that shuffle. For
an odds ratio `r`, the product of `r ** hit / (1 + chance * (r - 1))` over the trials is then a
martingale with mean 1, so it reaches `1 / p` with probability at most `p` (Ville's inequality).
That holds for any number of trials, however often it is computed. Replacing each chance by their
mean only lowers the product (Jensen's inequality), so three numbers suffice.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, exp, log, log1p
from statistics import fmean

_MAX_LOG_E_VALUE = 600.0
"""Prevents an overflow."""


@dataclass(slots=True)
class TrialCounts:
    trial_count: int = 0
    hit_count: int = 0
    expected_hit_count: float = 0.0

    def add_trial(self, chance: float, is_hit: bool) -> None:
        self.trial_count += 1
        self.hit_count += is_hit
        self.expected_hit_count += chance

    def add_counts(self, other: TrialCounts) -> None:
        self.trial_count += other.trial_count
        self.hit_count += other.hit_count
        self.expected_hit_count += other.expected_hit_count

    def compute_e_value(self, odds_ratios: Sequence[float]) -> float:
        """Return the mean likelihood ratio of `odds_ratios` against a fair shuffle."""
        mean_chance = self.expected_hit_count / max(1, self.trial_count)
        log_ratios = (
            self.hit_count * log(ratio) - self.trial_count * log1p(mean_chance * (ratio - 1))
            for ratio in odds_ratios
        )
        return fmean(exp(min(value, _MAX_LOG_E_VALUE)) for value in log_ratios)


def compute_draw_chance(pile_size: int, copy_count: int, draw_count: int) -> float:
    """Return the chance that `draw_count` random cards of a pile include one of `copy_count`."""
    draw_count = min(draw_count, pile_size)
    return 1 - comb(pile_size - copy_count, draw_count) / comb(pile_size, draw_count)
