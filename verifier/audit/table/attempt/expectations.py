"""What the driver asks of the matcher: a line for something that the engine does."""

from collections.abc import Callable, Hashable

from verifier.engine.effect_context import EffectContext
from verifier.model.events import Event

type ObservationPredicate = Callable[[int, Event], bool]
"""A test of an observation, given with its log index."""


class Expectation:
    """An outcome of the effect of `context`, which a line that passes `predicate` may record.

    The expectations of one effect that have the same `route` take their lines in the log's order.
    If two consecutive ones also have the same `symmetry_key`, it does not matter which of them has
    a line, so the second has none if the first had none.

    `is_compulsory` is whether it occurs even if no line records it. `is_unlikely` only orders
    the branches. `is_exclusive` states that nothing is gained by leaving a directly following line
    to another expectation.
    """

    def __init__(
        self,
        context: EffectContext,
        predicate: ObservationPredicate,
        route: Hashable = None,
        symmetry_key: Hashable = None,
        is_compulsory: bool = False,
        is_unlikely: ObservationPredicate | None = None,
        is_exclusive: bool = False,
    ) -> None:
        self.context = context
        self.predicate = predicate
        self.route = route
        self.symmetry_key = symmetry_key
        self.is_compulsory = is_compulsory
        self.is_unlikely = is_unlikely
        self.is_exclusive = is_exclusive
