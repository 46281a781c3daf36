"""The fixed patterns by which a shuffle's output may depend on its input.

An engine may keep the top card at either end of its list, so each pattern has a mirror image.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise, product

from verifier.shuffles.trials import TrialCounts

type PatternCounts = defaultdict[str, TrialCounts]
"""The trials of each pattern, by its description."""

_END_PATTERNS = [
    (f"the {input_end} card discarded ended {output_end}", input_index, output_index)
    for (input_end, input_index), (output_end, output_index) in product(
        [("first", 0), ("last", -1)], [("on top", 0), ("at the bottom", -1)]
    )
]


def add_pattern_trials(counts: PatternCounts, before: list[str], after: Sequence[str]) -> None:
    """Add the trials of one shuffle of `before`, oldest discard first, to `after`, top first."""
    copy_counts = Counter(before)
    if len(copy_counts) < 2:
        return
    for description, input_index, output_index in _END_PATTERNS:
        card = before[input_index]
        counts[description].add_trial(copy_counts[card] / len(before), after[output_index] == card)

    top_down: dict[str, Sequence[str]] = {}
    bottom_up: dict[str, Sequence[str]] = {}
    for first_card, cards in (("oldest", before), ("newest", before[::-1])):
        suffix = f", counting from the {first_card} discard"
        successors = dict(pairwise(cards))
        neighbours = ["", *(successors.get(card, "") for card in after)]
        top_down[f"a card still followed the same card{suffix}"] = neighbours
        top_down[f"a card kept its position{suffix}"] = cards
        # A shift by one shows only to a scan that meets the new position before the old one.
        top_down[f"a card moved up by one{suffix}"] = [*cards[1:], ""]
        bottom_up[f"a card moved down by one{suffix}"] = [*reversed(cards[:-1]), ""]
    _add_position_trials(counts, top_down, after)
    _add_position_trials(counts, bottom_up, after[::-1])


def _add_position_trials(
    counts: PatternCounts, predictions: dict[str, Sequence[str]], order: Sequence[str]
) -> None:
    """Add a trial for each prediction at each index of `order`, given the earlier cards."""
    remaining_counts = dict(Counter(order))
    columns = [(counts[description], cards) for description, cards in predictions.items()]
    for index, card in enumerate(order):
        remaining_count = len(order) - index
        for pattern_counts, cards in columns:
            copy_count = remaining_counts.get(cards[index], 0)
            if 0 < copy_count < remaining_count:
                pattern_counts.add_trial(copy_count / remaining_count, cards[index] == card)
        remaining_counts[card] -= 1
