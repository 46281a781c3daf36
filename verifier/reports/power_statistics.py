"""The least Power that each card with unknown text must have given, across games."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from verifier.audit.report import GameReport


@dataclass
class PowerHistogram:
    """The turns of `card`, by the least Power that unknown text must have given in them."""

    card: str
    is_shared: bool
    """Whether other unknown text was active in these turns, so that the Power may be from that."""
    turn_counts: Counter[int] = field(default_factory=Counter)
    max_location: str = ""
    """The file and line of the first turn with the most Power."""

    @property
    def max_power(self) -> int:
        return max(self.turn_counts, default=-1)


class PowerStatistics:
    def __init__(self) -> None:
        self._histograms: dict[tuple[str, bool], PowerHistogram] = {}

    def record_games(self, games: Iterable[GameReport]) -> Iterator[GameReport]:
        """Yield each of `games` after counting its turns."""
        for game in games:
            for record in game.unknown_power:
                for card in dict.fromkeys(record.cards):
                    key = card, len(record.cards) > 1
                    histogram = self._histograms.setdefault(key, PowerHistogram(*key))
                    if record.min_power > histogram.max_power:
                        histogram.max_location = f"{game.source}:{record.line}"
                    histogram.turn_counts[record.min_power] += 1
            yield game

    def list_histograms(self) -> list[PowerHistogram]:
        """Return the histograms, the one with the most Power first."""
        return sorted(self._histograms.values(), key=lambda h: (-h.max_power, h.is_shared, h.card))
