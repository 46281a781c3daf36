"""The search over interpretations of a log, which both auditors use.

An attempt runs the engine once. Where the log is ambiguous, it calls `ChoicePoints.choose_branch`,
which follows a decision path: a branch index for each choice point. `BestFirstSearch` selects the
path of each attempt from the choice points of the earlier ones.
"""

import heapq
from collections.abc import Hashable, Iterable, Sequence
from typing import Final

from verifier.engine.compiled_cards import UNLIMITED

type DecisionPath = tuple[int, ...]
type _Entry = tuple[int, int, DecisionPath, int, int]
"""A queued path: its priority, its negated depth, itself, and the two terms of its priority."""


class ChoicePoints:
    """Follows the decision path of one attempt, and records each choice point."""

    def __init__(self, path: DecisionPath = ()) -> None:
        self.path = path
        self.branch_counts: list[int] = []
        """The number of branches at each choice point so far."""
        self.dominated_depths: tuple[int, ...] = ()
        """The indexes in `branch_counts` of the choice points whose first branch dominates."""

    def reset(self, path: DecisionPath = ()) -> None:
        """Start a new attempt along `path`."""
        self.path = path
        self.branch_counts = []  # Not cleared in place: a `SearchFrontier` may hold the old list.
        self.dominated_depths = ()

    def get_full_path(self) -> DecisionPath:
        """Return the branch index of every choice point so far."""
        depth = len(self.branch_counts)
        return (self.path + (0,) * depth)[:depth]

    def choose_branch[T](self, branches: Sequence[T]) -> T:
        """Return the branch that the path selects, or the first after the path's end."""
        return branches[self.choose_rank(len(branches))]

    def choose_rank(self, branch_count: int, first_branch_dominates: bool = False) -> int:
        """Return the index of the selected one of `branch_count` branches.

        With `first_branch_dominates`, the others are tried only if an attempt with the first fails.
        """
        if branch_count == 1:
            return 0
        depth = len(self.branch_counts)
        self.branch_counts.append(branch_count)
        if first_branch_dominates:
            self.dominated_depths += (depth,)
        return self.path[depth] % branch_count if depth < len(self.path) else 0


class DeviationPlan:
    """How to queue the paths that differ from an attempt's by one choice, by its depth."""

    def __init__(
        self, costs: dict[int, int], guards: dict[int, Hashable], sibling_cost: int
    ) -> None:
        self.costs = costs
        """The cost of a deviation, where it is not 1."""
        self.guards = guards
        """The key under which a deviation is suspended until that key is released."""
        self.sibling_cost = sibling_cost
        """What a choice point's later branches cost more, each time that their index doubles."""


_UNIFORM_PLAN: Final = DeviationPlan({}, {}, 0)


class SearchFrontier:
    """A queue that yields every decision path once.

    The least priority comes first. It is `unmatched_weight` for each line that the parent attempt
    left unmatched, plus the cost of the deviations since that count last fell.
    """

    def __init__(self, unmatched_weight: int) -> None:
        self._unmatched_weight = unmatched_weight
        self._entry: _Entry = (0, 0, (), UNLIMITED, 0)
        self._queue: list[_Entry] = [self._entry]
        self._queued_paths: set[DecisionPath] = set()
        self._pruned_prefixes: set[DecisionPath] = set()
        self._suspended_paths: dict[Hashable, list[tuple[DecisionPath, int, int]]] = {}
        self._pending_expansion: tuple[list[int], tuple[int, ...], int, DeviationPlan] | None = None
        """The arguments of `_expand_path`, which is deferred: most searches need one attempt."""

    def has_paths(self) -> bool:
        """Return whether `pop_path` may be called."""
        if self._pending_expansion is not None:
            self._expand_path(*self._pending_expansion)
            self._pending_expansion = None
        while self._queue and self._is_pruned(self._queue[0][2]):
            heapq.heappop(self._queue)
        return bool(self._queue)

    def pop_path(self) -> DecisionPath:
        self._entry = heapq.heappop(self._queue)
        return self._entry[2]

    def record_attempt(
        self, choice_points: ChoicePoints, unmatched_count: int, plan: DeviationPlan
    ) -> None:
        """Record the last path's `choice_points` and `unmatched_count`, which is 0 on success."""
        self._pending_expansion = (
            choice_points.branch_counts,
            choice_points.dominated_depths,
            unmatched_count,
            plan,
        )

    def release_guards(self, guards: Iterable[Hashable]) -> None:
        for guard in guards:
            for path, unmatched_count, cost in self._suspended_paths.pop(guard, []):
                self._push_path(path, unmatched_count, cost)

    def prune_prefix(self, prefix_length: int) -> None:
        """Exclude every path that extends the first `prefix_length` indexes of the last path."""
        self._pruned_prefixes.add((self._entry[2] + (0,) * prefix_length)[:prefix_length])

    def _is_pruned(self, path: DecisionPath) -> bool:
        prefixes = self._pruned_prefixes
        return bool(prefixes) and any(path[:length] in prefixes for length in range(len(path)))

    def _expand_path(
        self,
        branch_counts: list[int],
        dominated_depths: tuple[int, ...],
        unmatched_count: int,
        plan: DeviationPlan,
    ) -> None:
        """Queue the next sibling of the last path, and its one-choice deviations."""
        _, _, path, parent_count, cost = self._entry
        if 0 < len(path) <= len(branch_counts) and path[-1] + 1 < branch_counts[len(path) - 1]:
            index = path[-1] + 1
            sibling_cost = plan.sibling_cost if index.bit_count() == 1 else 0
            self._add_path((*path[:-1], index), parent_count, cost + sibling_cost, plan)
        if unmatched_count < parent_count:
            cost = 0
        padded_path = path + (0,) * len(branch_counts)
        for depth in range(len(branch_counts)):
            if depth in dominated_depths:
                should_deviate = unmatched_count > 0 and padded_path[depth] == 0
            else:
                should_deviate = depth >= len(path)
            if should_deviate:
                deviation = (*padded_path[:depth], 1)
                self._add_path(deviation, unmatched_count, cost + plan.costs.get(depth, 1), plan)

    def _add_path(
        self, path: DecisionPath, unmatched_count: int, cost: int, plan: DeviationPlan
    ) -> None:
        guard = plan.guards.get(len(path) - 1)
        if guard is None:
            self._push_path(path, unmatched_count, cost)
        else:
            self._suspended_paths.setdefault(guard, []).append((path, unmatched_count, cost))

    def _push_path(self, path: DecisionPath, unmatched_count: int, cost: int) -> None:
        if path not in self._queued_paths:
            self._queued_paths.add(path)
            priority = unmatched_count * self._unmatched_weight + cost
            heapq.heappush(self._queue, (priority, -len(path), path, unmatched_count, cost))


class BestFirstSearch:
    """Selects the path of each attempt, until none remains or `max_attempts` is reached.

    The caller may leave this loop at any attempt, and resume it later:

        while search.select_next_path():
            choice_points.reset(search.path)
            search.record_attempt(choice_points, run_attempt())
    """

    def __init__(self, max_attempts: int, unmatched_weight: int = 1_000) -> None:
        self.max_attempts = max_attempts
        self.path: DecisionPath = ()
        """The path of the current attempt."""
        self.attempt_count = 0
        self.attempts_since_restart = 0
        self.is_limit_reached = False
        """Whether `max_attempts` stopped the search while a path remained."""
        self._unmatched_weight = unmatched_weight
        self._frontier = SearchFrontier(unmatched_weight)

    def has_untried_paths(self) -> bool:
        return not self.is_limit_reached and self._frontier.has_paths()

    def select_next_path(self) -> bool:
        """Set `path` for the next attempt, and return whether there is one."""
        if not self.has_untried_paths():
            return False
        if self.attempt_count >= self.max_attempts:
            self.is_limit_reached = True
            return False
        self.attempt_count += 1
        self.attempts_since_restart += 1
        self.path = self._frontier.pop_path()
        return True

    def record_attempt(
        self, choice_points: ChoicePoints, unmatched_count: int, plan: DeviationPlan = _UNIFORM_PLAN
    ) -> None:
        """Record the current attempt. `unmatched_count` is 0 on success, else lower is better."""
        self._frontier.record_attempt(choice_points, unmatched_count, plan)

    def release_guards(self, guards: Iterable[Hashable]) -> None:
        """Queue the paths that earlier attempts suspended under one of `guards`."""
        self._frontier.release_guards(guards)

    def prune_attempt(self, choice_points: ChoicePoints) -> None:
        """Exclude the paths that extend the current attempt, which stopped at a bound."""
        self._frontier.prune_prefix(len(choice_points.branch_counts))

    def restart(self) -> None:
        """Make every path untried again. `attempt_count` is kept."""
        self._frontier = SearchFrontier(self._unmatched_weight)
        self.attempts_since_restart = 0
