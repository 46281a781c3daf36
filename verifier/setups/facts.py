"""Facts about the opening zones, which the solver can assume or drop individually."""

from typing import NamedTuple

from verifier.engine.setup.constraints import Constraint


class PositionFact(NamedTuple):
    """The fact that `card` is at the zero-based `position` in `zone`."""

    zone: str
    position: int
    card: str


class SizeFact(NamedTuple):
    """The fact that `zone` has `size` cards, or at least `size` unless `is_exact`."""

    zone: str
    size: int
    is_exact: bool = True


type SetupFact = PositionFact | SizeFact
type SetupClause = Constraint | SetupFact
