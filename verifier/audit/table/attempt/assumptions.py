"""The choices that hold for a whole turn: readings of rulings, and flexible timing."""

from collections.abc import Hashable, Iterable

from verifier.audit.result import AllowedReadings
from verifier.audit.table.attempt.choice_points import TurnChoicePoints
from verifier.catalog.rules import load_bundled_rulings


class ReadingOptions:
    """The readings that the turns of one audit may choose from."""

    def __init__(self, allowed_readings: AllowedReadings) -> None:
        self.allowed_readings = allowed_readings
        self.deferred_rulings: list[str] = []
        """The sweeping rulings that were consulted and given their default reading."""

    def list_readings(self, ruling: str) -> tuple[str, ...]:
        """Return the readings to branch over. A sweeping ruling needs a separate audit."""
        readings = self.allowed_readings[ruling]
        if len(readings) == 1 or not load_bundled_rulings()[ruling].sweeping:
            return readings
        self.add_deferred((ruling,))
        return readings[:1]

    def add_deferred(self, rulings: Iterable[str]) -> None:
        for ruling in rulings:
            if ruling not in self.deferred_rulings:
                self.deferred_rulings.append(ruling)


class TurnAssumptions:
    """Branches on the first use of a ruling or of a card's timing, and reuses the answer."""

    def __init__(self, options: ReadingOptions, choice_points: TurnChoicePoints) -> None:
        self._options = options
        self._choice_points = choice_points
        self._deferrals: dict[tuple[str, bool], bool] = {}
        self.readings: dict[str, str] = {}
        """The witness replay checks that one set of readings fits all turns."""

    def choose_reading(self, ruling: str) -> str:
        if ruling not in self.readings:
            readings = self._options.list_readings(ruling)
            self.readings[ruling] = self._choice_points.choose_branch(readings)
        return self.readings[ruling]

    def choose_deferral(self, card: str, is_trigger: bool) -> bool:
        """Return whether the flexible triggers, or else moves, of `card` are deferred."""
        if (card, is_trigger) not in self._deferrals:
            self._deferrals[card, is_trigger] = self._choice_points.choose_branch((False, True))
        return self._deferrals[card, is_trigger]

    def get_key(self) -> Hashable:
        return frozendict(self.readings), frozendict(self._deferrals)
