"""What cards with unknown text may still give in a turn, and what they are assumed to have given.

Both classes are immutable, so game states can share them.
"""

from collections.abc import Callable, Hashable
from typing import Final

from verifier.engine.compiled_cards import UNLIMITED


class Allowance:
    """The Power and the draws that one play or one lasting ability of `card` may still give."""

    def __init__(
        self, card: str, power: int, draws: int, allows_other: bool, is_lasting: bool, is_open: bool
    ) -> None:
        self.card = card
        self.power = power
        self.draws = draws
        self.allows_other = allows_other
        """Whether the text may do anything besides giving Power and drawing."""
        self.is_lasting = is_lasting
        """Whether it may act at any time, without a line in the log."""
        self.is_open = is_open
        """Whether the text has resolved since Power was last claimed."""

    def copy_with(self, power: int, draws: int, is_open: bool) -> Allowance:
        return Allowance(self.card, power, draws, self.allows_other, self.is_lasting, is_open)


type AllowanceFilter = Callable[[Allowance], bool]


def is_open(allowance: Allowance) -> bool:
    return allowance.is_open


def can_give_power(allowance: Allowance) -> bool:
    """Return whether `allowance` may have given Power that no claim has covered."""
    return allowance.is_open or allowance.is_lasting


def can_give_discount(allowance: Allowance) -> bool:
    """Return True: a discount is not part of a Power claim, so no claim ends it."""
    return True


class AllowanceLedger:
    """A turn's allowances, and the Power that has been attributed to them."""

    def __init__(
        self,
        allowances: tuple[Allowance, ...] = (),
        power_sources: tuple[str, ...] = (),
        spent_power: int = 0,
        unspent_power: int = 0,
        multiplier: int = 1,
    ) -> None:
        self.allowances = allowances
        self.power_sources = power_sources
        """The card of each allowance that started with any Power."""
        self.spent_power = spent_power
        """The attributed Power that purchases have needed."""
        self.unspent_power = unspent_power
        """The attributed Power that has been claimed, and not spent yet."""
        self.multiplier = multiplier
        """The highest factor by which an allowance's Power may have been multiplied."""

    @property
    def shortfall(self) -> int:
        """The least Power, before doubling, that the turn's purchases needed."""
        return -(-self.spent_power // self.multiplier)

    @property
    def min_power(self) -> int:
        """The least Power, before doubling, that the turn's purchases and claims needed."""
        return -(-(self.spent_power + self.unspent_power) // self.multiplier)

    def get_key(self) -> Hashable:
        allowances = [(a.card, a.power, a.draws, a.is_open) for a in self.allowances]
        return tuple(allowances), self.spent_power, self.unspent_power

    def sum_power(self, accepts: AllowanceFilter) -> int:
        """Return the Power left in the allowances that pass `accepts`."""
        return sum([allowance.power for allowance in self.allowances if accepts(allowance)])

    def list_allowances(self, card: str) -> list[Allowance]:
        return [allowance for allowance in self.allowances if allowance.card == card]

    def add_allowance(self, allowance: Allowance) -> AllowanceLedger:
        ledger = self._copy_with((*self.allowances, allowance))
        if allowance.power:
            ledger.power_sources += (allowance.card,)
        return ledger

    def open_allowances(self, card: str) -> AllowanceLedger:
        return self._copy_with(
            tuple(
                [
                    a.copy_with(a.power, a.draws, a.is_open or a.card == card)
                    for a in self.allowances
                ]
            )
        )

    def close_allowances(self) -> AllowanceLedger:
        if not self.allowances:
            return self
        return self._copy_with(
            tuple([a.copy_with(a.power, a.draws, False) for a in self.allowances])
        )

    def claim_power(self, amount: int, accepts: AllowanceFilter) -> AllowanceLedger:
        """Move `amount` Power from the allowances that pass `accepts` to `unspent_power`.

        Lasting allowances are used last, because they stay available longest.
        """
        allowances = []
        missing_power = amount
        for allowance in sorted(self.allowances, key=lambda other: other.is_lasting):
            share = min(missing_power, allowance.power) if accepts(allowance) else 0
            missing_power -= share
            power = allowance.power - share
            allowances.append(allowance.copy_with(power, allowance.draws, allowance.is_open))
        ledger = self._copy_with(tuple(allowances))
        ledger.unspent_power += amount
        return ledger

    def spend_power(self, amount: int) -> AllowanceLedger:
        """Move `amount` Power from `unspent_power` to `spent_power`."""
        ledger = self.forfeit_power(amount)
        ledger.spent_power += amount
        return ledger

    def forfeit_power(self, amount: int) -> AllowanceLedger:
        """Remove up to `amount` Power from `unspent_power`."""
        ledger = self._copy_with(self.allowances)
        ledger.unspent_power = max(0, self.unspent_power - amount)
        return ledger

    def double_power(self) -> AllowanceLedger:
        allowances = [
            a.copy_with(min(UNLIMITED, 2 * a.power), a.draws, a.is_open) for a in self.allowances
        ]
        ledger = self._copy_with(tuple(allowances))
        ledger.unspent_power *= 2
        ledger.multiplier = min(UNLIMITED, 2 * self.multiplier)
        return ledger

    def count_draws(self, card: str) -> int:
        """Return the number of cards that `card` may still draw."""
        return sum([allowance.draws for allowance in self.list_allowances(card)])

    def spend_draws(self, card: str, count: int) -> AllowanceLedger:
        """Deduct up to `count` draws from the allowances of `card`."""
        allowances = []
        for allowance in self.allowances:
            share = min(count, allowance.draws) if allowance.card == card else 0
            count -= share
            draws = allowance.draws if allowance.draws == UNLIMITED else allowance.draws - share
            allowances.append(allowance.copy_with(allowance.power, draws, allowance.is_open))
        return self._copy_with(tuple(allowances))

    def _copy_with(self, allowances: tuple[Allowance, ...]) -> AllowanceLedger:
        return AllowanceLedger(
            allowances, self.power_sources, self.spent_power, self.unspent_power, self.multiplier
        )


EMPTY_LEDGER: Final = AllowanceLedger()
