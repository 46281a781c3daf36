"""Searches the unlogged outcomes of a table log for a game that fits all of it.

The search plays the likeliest outcome of each turn and queries the solver. On failure it backtracks
only to outcomes that differ in the cards of a player involved in the failure. If none remains, the
latest failure is where the log becomes impossible.
"""

from collections.abc import Sequence
from itertools import takewhile
from math import prod

from verifier.audit.table import score_check
from verifier.audit.table.attempt.choice_points import PathHint
from verifier.audit.table.attempt.state import TableContext
from verifier.audit.table.backtracking import (
    BacktrackPoint,
    BacktrackQueue,
    SearchResult,
    iter_blamed_turns,
)
from verifier.audit.table.failures import AttemptFailure, DependencyKey
from verifier.audit.table.outcome_cache import CachedTurnSearch, OutcomeCache
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.turn_events import TurnScript, find_script_index
from verifier.audit.table.violations import TurnWithoutOutcome
from verifier.engine.compiled_cards import UNLIMITED
from verifier.solver.budget import BudgetExceeded
from verifier.solver.constraints import Permutation, SolverEntry
from verifier.solver.shuffle_solver import ShuffleSolver

_PROGRESS_COST = -8.0
_RETRY_COST = 3.0
_REGRESSION_COST = 4.0
_ADVANCE_EFFORT = 0.5
"""`BacktrackPoint` defines costs and effort."""


class GameSearch:
    """One backtracking search over the outcomes of every turn.

    `path_hints` has, by turn index, the decision paths of an earlier search.
    """

    def __init__(
        self,
        context: TableContext,
        scripts: Sequence[TurnScript],
        solver: ShuffleSolver,
        outcome_cache: OutcomeCache,
        path_hints: dict[int, PathHint],
    ) -> None:
        self._context = context
        self._scripts = scripts
        self._solver = solver
        self._outcome_cache = outcome_cache
        self._path_hints = dict(path_hints)
        self._queue = BacktrackQueue()
        self._furthest_result: SearchResult
        self._final_result: SearchResult | None = None
        """The furthest result whose failed turn has no untried path."""
        self._base_cost = 0.0
        self._retry_count = self._max_retry_count = 0
        self._turn_searches: dict[SearchNode | None, CachedTurnSearch] = {}
        """The search for the children of each node."""
        self._explored_nodes: set[SearchNode] = set()
        self.incomplete_turn: int | None = None
        """After `run_search`: the index of a turn with untried outcomes, if any."""
        self.is_budget_exceeded = False

    def run_search(self, root: SearchNode, max_retry_count: int = UNLIMITED) -> SearchResult:
        """Return the result that got furthest in the log, keeping the turns up to `root`.

        The search is incomplete if `max_retry_count` paths in a row get no further.
        """
        result = self._furthest_result = self._extend_path(root, len(self._scripts))
        options = self._context.reading_options
        self._solver.budget.split_allocation(
            prod(len(options.allowed_readings[ruling]) for ruling in options.deferred_rulings)
        )
        self._max_retry_count, cost = max_retry_count, 0.0
        while result.assignment is None:
            if result.failure and result.failure.is_unconditional:
                self.incomplete_turn = None
                break
            self._enqueue_alternatives(result, self._record_failure(result, cost))
            if (retry := self._find_next_result()) is None:
                is_exhausted = self.incomplete_turn is None
                return (is_exhausted and self._final_result) or self._furthest_result
            result, cost = retry
        return result

    def _record_failure(self, result: SearchResult, cost: float) -> float:
        """Record `result`, which a point of `cost` gave. Return the base cost of its own points."""
        furthest_index = self._furthest_result.failure_index
        if result.pending_search is None and (
            self._final_result is None or result.failure_index > self._final_result.failure_index
        ):
            self._final_result = result
        if result.failure_index < furthest_index:
            return cost + _REGRESSION_COST
        if result.failure_index == furthest_index and result is not self._furthest_result:
            return cost + _RETRY_COST
        self._furthest_result, self._retry_count = result, 0
        self._path_hints |= {node.turn_index: node.decision_path for node in result.leaf.get_path()}
        self._base_cost += _PROGRESS_COST
        return self._base_cost

    def _find_next_result(self) -> tuple[SearchResult, float] | None:
        """Return the next path's result and the cost of its point, or None to end the search."""
        failed_turn_index = find_script_index(self._scripts, self._furthest_result.failure_index)
        while point := self._queue.pop_point():
            self._retry_count += 1
            cost = point.cost
            try:
                if self._retry_count <= self._max_retry_count:
                    if result := self._try_point(point, failed_turn_index + 1):
                        return result, cost
                    continue
            except BudgetExceeded:
                self.is_budget_exceeded = True
            self.incomplete_turn = point.turn_search.turn_index
            break
        return None

    def _try_point(self, point: BacktrackPoint, check_turn_index: int) -> SearchResult | None:
        """Do one unit of work on `point`, and queue it again if more remains."""
        turn_search = point.turn_search
        node = self._take_alternative(point)
        if node is None and turn_search.has_untried_paths():
            turn_search.run_attempts()
            node = self._take_alternative(point)
        if turn_search.is_limit_reached:
            self.incomplete_turn = turn_search.turn_index
        point.effort += _ADVANCE_EFFORT if node is None else 1
        has_more = turn_search.has_untried_paths() or point.next_index < len(turn_search.outcomes)
        if has_more and not (point.node is None and node is not None):
            self._queue.push_point(point)
        if node is not None:
            return self._extend_path(node, check_turn_index)
        if not (has_more or turn_search.outcomes):
            return self._create_failed_result(turn_search)
        return None

    def _take_alternative(self, point: BacktrackPoint) -> SearchNode | None:
        """Return the next of the outcomes found so far that may avoid the failure of `point`."""
        node, dependencies = point.node, point.dependencies
        for sibling in point.turn_search.outcomes[point.next_index :]:
            point.next_index += 1
            if sibling in self._explored_nodes:
                continue
            if (
                node is None
                or dependencies is None
                or node.has_different_state(sibling, dependencies)
            ):
                return sibling
        return None

    def _extend_path(self, node: SearchNode, check_turn_index: int) -> SearchResult:
        """Play on from `node`, querying the solver before `check_turn_index` and at the end."""
        self._explored_nodes.add(node)
        for turn_index in range(node.turn_index + 1, len(self._scripts)):
            if turn_index == check_turn_index and (result := self._find_path_conflict(node)):
                return result
            script, hint = self._scripts[turn_index], self._path_hints.get(turn_index, ())
            turn_search = self._outcome_cache.start_search(self._context, script, node, hint)
            self._turn_searches[node] = turn_search
            child = turn_search.find_early_outcome()
            if child is None:
                return self._find_path_conflict(node) or self._create_failed_result(turn_search)
            node = child
            self._explored_nodes.add(node)
            self._path_hints.setdefault(turn_index, node.decision_path)
        if result := self._find_path_conflict(node):
            return result
        assignment, failure = score_check.check_scores(
            self._context, self._scripts, node, self._solver
        )
        if failure is None:
            return SearchResult(node, assignment)
        return SearchResult(node, failure=failure, dependencies=failure.dependencies)

    def _create_failed_result(self, turn_search: CachedTurnSearch) -> SearchResult:
        """Return the earliest reason that `turn_search` has found no outcome."""
        node, advance = turn_search.start_node, turn_search.last_advance
        failure, turn_index = advance.failure, turn_search.turn_index
        pending_search = turn_search if turn_search.has_untried_paths() else None
        if turn_search.is_limit_reached or (failure is None and pending_search is None):
            self.incomplete_turn = turn_index
        if failure is None:
            first_index = turn_search.script.first_index
            failure = AttemptFailure(TurnWithoutOutcome(), first_index, turn_index + 1, None)
        result = SearchResult(node, None, failure, (), advance.dependencies, pending_search)
        if conflict := self._find_earlier_conflict(node, advance.failure_entries, failure):
            result.failure, result.conflict = None, conflict
            result.dependencies |= _get_conflict_owners(conflict)
        return result

    def _find_path_conflict(self, leaf: SearchNode) -> SearchResult | None:
        conflict = self._solver.find_conflict(leaf.list_path_entries())
        if conflict is None:
            return None
        node = next(node for node in leaf.get_path() if conflict[-1] in node.entries)
        return SearchResult(node, conflict=conflict, dependencies=_get_conflict_owners(conflict))

    def _find_earlier_conflict(
        self, node: SearchNode, turn_entries: Sequence[SolverEntry], failure: AttemptFailure
    ) -> Sequence[SolverEntry] | None:
        """Return a conflict that precedes a missing-card `failure` in its turn, if any."""
        if failure.violation.rule != "card-not-there":
            return None
        entries = list(takewhile(lambda e: e.provenance.index < failure.index, turn_entries))
        if any(entry.provenance.is_guessed for entry in entries):
            return None
        return self._solver.find_conflict(node.list_path_entries() + entries)

    def _enqueue_alternatives(self, result: SearchResult, base_cost: float) -> None:
        """Queue the failed turn of `result`, and each earlier turn that may have other outcomes."""
        if result.pending_search is not None:
            self._queue.push_point(BacktrackPoint(result.pending_search, None, None, base_cost))
        for node, dependencies, cost in iter_blamed_turns(result):
            turn_search = self._turn_searches.get(node.parent)
            if turn_search is None:  # The search started after this turn.
                break
            if turn_search.is_limit_reached:
                self.incomplete_turn = turn_search.turn_index
            if len(turn_search.outcomes) > 1 or turn_search.has_untried_paths():
                self._queue.add_turn(turn_search, node, dependencies, base_cost + cost)


def _get_conflict_owners(conflict: Sequence[SolverEntry]) -> frozenset[DependencyKey]:
    return frozenset({None, *(entry.seat for entry in conflict if isinstance(entry, Permutation))})
