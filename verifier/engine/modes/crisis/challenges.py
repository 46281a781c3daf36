"""The options that make mode `crossover-crisis` harder. The mode adds up their numbers."""

from typing import ClassVar

from verifier.engine.component import GameOption


class Challenge(GameOption):
    """A change to the numbers of the crossover setup."""

    compatible_modes = ("crossover-crisis",)
    destroyed_count: ClassVar[int] = 0
    """The additional main deck cards that start destroyed."""
    swapped_count: ClassVar[int] = 0
    """The Super-Villains of the lower cost tier that are replaced from the higher tier."""
    extra_count: ClassVar[int] = 0
    """The additional cards in each of the Nemesis stack and the Crisis stack."""


class DestroyTenChallenge(Challenge):
    name = "challenge-destroy"
    destroyed_count = 10


class SwapNemesisChallenge(Challenge):
    name = "challenge-swap"
    swapped_count = 1


class ExtraNemesisChallenge(Challenge):
    name = "challenge-extra"
    extra_count = 1
