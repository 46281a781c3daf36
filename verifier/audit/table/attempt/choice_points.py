"""The choice points of an attempt at a turn: what each is about, and which branch comes first."""

from collections.abc import Hashable, Sequence

from verifier.audit.search import ChoicePoints, DecisionPath
from verifier.audit.table.attempt.steps import StepCursor

type _ChoiceKey = tuple[int, int, int | None, int]
"""Identifies a choice point in any run of its turn: its step, branch count, seat and ordinal."""
type PathHint = tuple[tuple[_ChoiceKey, int], ...]
"""The choice points of a run that took another branch than the first, with that branch's index."""
type Contest = tuple[int, str, int, Hashable]
"""The index of a line, and the card, seat and route of an effect that may leave it to another."""


class ChoiceScope:
    """What a choice point decides: about the cards of `seat`, or of any player if that is None.

    With `is_omission`, its other branches assume that one more line or name is omitted. It has a
    `contest` if its first branch claims a line of the current action. Then `is_compulsory` is that
    of the expectation, and `is_covered` is whether the probe of an earlier line passes over it too.
    """

    def __init__(
        self,
        seat: int | None,
        is_omission: bool = False,
        contest: Contest | None = None,
        is_compulsory: bool = False,
        is_covered: bool = False,
    ) -> None:
        self.seat = seat
        self.is_omission = is_omission
        self.contest = contest
        self.is_compulsory = is_compulsory
        self.is_covered = is_covered

    def is_independent_of(self, seat: int | None) -> bool:
        return self.seat is not None and self.seat != seat


class TurnChoicePoints:
    """Follows `path`, with the branch that `hint` gives for a choice point moved to the front."""

    def __init__(
        self, steps: StepCursor, path: DecisionPath, hint: PathHint, has_probes: bool
    ) -> None:
        self._steps = steps
        self._has_probes = has_probes
        self._hinted_indexes = dict(hint)
        self._ordinals: dict[tuple[int, int, int | None], int] = {}
        self.ranks = ChoicePoints(path)
        """The position of each chosen branch in that order."""
        self.scopes: dict[int, ChoiceScope] = {}
        """By depth, the scope of each choice point that has one."""
        self.choices: PathHint = ()
        self.has_guesses = False
        """Whether a choice did anything but give a line of its action to the likely effect."""

    @property
    def depth(self) -> int:
        return len(self.ranks.branch_counts)

    def choose_branch[T](
        self,
        branches: Sequence[T],
        scope: ChoiceScope | None = None,
        first_branch_dominates: bool = False,
        preferred_index: int = 0,
    ) -> T:
        """Return the selected one of `branches`. A `preferred_index` overrides the hint."""
        branch_count = len(branches)
        is_probe = scope is not None and scope.contest is not None
        if branch_count == 1 or (is_probe and not self._has_probes):
            return branches[0]
        key = self._create_key(branch_count, None if scope is None else scope.seat)
        hinted_index = preferred_index or self._hinted_indexes.get(key, 0)
        if scope is not None:
            is_first_claimed = scope.contest is None or hinted_index == 0
            self.scopes[self.depth] = scope if is_first_claimed else ChoiceScope(scope.seat, True)
        rank = self.ranks.choose_rank(branch_count, first_branch_dominates and hinted_index == 0)
        index = hinted_index if rank == 0 else rank - (rank <= hinted_index)
        if index or not is_probe:
            self.has_guesses = True
        if index:
            self.choices += ((key, index),)
        return branches[index]

    def _create_key(self, branch_count: int, seat: int | None) -> _ChoiceKey:
        step_count = len(self._steps.script.steps) - len(self._steps.pending_steps)
        kind = step_count, branch_count, seat
        ordinal = self._ordinals[kind] = self._ordinals.get(kind, -1) + 1
        return step_count, branch_count, seat, ordinal
