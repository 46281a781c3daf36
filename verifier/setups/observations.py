"""Cards revealed from a stack during a game, as evidence about its opening order."""

from collections.abc import Sequence
from typing import NamedTuple

from verifier.setups.problem import SetupProblem


class StackObservation(NamedTuple):
    """The observation, at `line`, that `card` was the next card of `stack`."""

    stack: str
    card: str
    line: int = 0
    event_index: int = 0


def apply_observations(
    problem: SetupProblem, observations: Sequence[StackObservation]
) -> SetupProblem:
    """Return `problem` with the cards of `observations` on top of its stacks, in order."""
    for stack in sorted({observation.stack for observation in observations} & problem.zones.keys()):
        cards = [observation.card for observation in observations if observation.stack == stack]
        problem = problem.copy_with_top_cards(stack, cards)
    return problem
