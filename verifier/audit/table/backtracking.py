"""Where the search of a game backtracks to after a failure, and in which order."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import log2

from verifier.audit.table.failures import AttemptFailure, DependencyKey, Ownership
from verifier.audit.table.outcome_cache import CachedTurnSearch
from verifier.audit.table.search_node import SearchNode
from verifier.engine.compiled_cards import UNLIMITED
from verifier.solver.constraints import DomainConstraint, SolverEntry
from verifier.solver.domains import get_permutation_id, get_token_owner

type Dependencies = frozenset[DependencyKey] | None
"""The parts of the state that a failure depends on, or None for all."""

_UNSUSPECTED_COST = 1.0
_OTHER_SEAT_COST = 4.0


@dataclass
class SearchResult:
    """The end of one search path: the end of the log, a failure, or a solver conflict."""

    leaf: SearchNode
    assignment: dict[str, str] | None = None
    failure: AttemptFailure | None = None
    conflict: Sequence[SolverEntry] = ()
    dependencies: frozenset[DependencyKey] = frozenset()
    pending_search: CachedTurnSearch | None = None
    """The search of the turn after `leaf`, if it has found no outcome but has untried paths."""

    @property
    def failure_index(self) -> int:
        """The index of the first event that did not fit."""
        if self.conflict:
            return self.conflict[-1].provenance.index
        return self.failure.index if self.failure else UNLIMITED


@dataclass(eq=False)
class BacktrackPoint:
    """The outcomes of `turn_search` that differ from `node` in `dependencies`, or any if no `node`.

    The point with the least `cost` is tried first. A cost of n stands for a chance of 1 in 2 ** n
    that the point's next outcome avoids its failure, which falls with the effort spent on it.
    """

    turn_search: CachedTurnSearch
    node: SearchNode | None
    dependencies: Dependencies
    initial_cost: float
    effort: float = 0
    """The work spent on this point since it was queued, in paths played."""
    next_index: int = 0
    """The index of the first outcome that is not yet examined."""

    @property
    def cost(self) -> float:
        return self.initial_cost + 2 * log2(1 + self.effort)


class BacktrackQueue:
    def __init__(self) -> None:
        self._heap: list[tuple[float, int, BacktrackPoint]] = []
        self._sequence_numbers = count()
        self._points: dict[tuple[SearchNode, Dependencies], BacktrackPoint] = {}
        self._finished_points: set[BacktrackPoint] = set()

    def add_turn(
        self, turn_search: CachedTurnSearch, node: SearchNode, keys: Dependencies, cost: float
    ) -> None:
        """Queue the siblings of `node`, or lower their cost if they are queued."""
        point = self._points.get((node, keys))
        if point is None:
            point = self._points[node, keys] = BacktrackPoint(turn_search, node, keys, cost)
        elif cost < point.initial_cost and point not in self._finished_points:
            point.initial_cost = cost
        else:
            return
        self.push_point(point)

    def push_point(self, point: BacktrackPoint) -> None:
        self._finished_points.discard(point)
        heapq.heappush(self._heap, (point.cost, next(self._sequence_numbers), point))

    def pop_point(self) -> BacktrackPoint | None:
        """Return the point with the least cost. It counts as finished unless it is pushed again."""
        while self._heap:
            cost, _, point = heapq.heappop(self._heap)
            if cost == point.cost and point not in self._finished_points:
                self._finished_points.add(point)
                return point
        return None


def iter_blamed_turns(result: SearchResult) -> Iterator[tuple[SearchNode, Dependencies, float]]:
    """Yield each turn before the failure, what must change in it, and the cost of trying that."""
    dependencies: Dependencies = result.dependencies
    seats = {key.seat if isinstance(key, Ownership) else key for key in result.dependencies}
    if len(seats) > 1:
        seats.discard(None)
    suspected_tokens = _collect_suspected_tokens(result)
    later_guess_count = 0
    node = result.leaf
    while node.parent is not None:
        cost = log2(1 + later_guess_count)
        if any(_is_suspected_guess(entry, suspected_tokens) for entry in node.entries):
            cost /= 4
        elif not seats.isdisjoint(node.guessed_seats):
            cost += _UNSUSPECTED_COST
            later_guess_count += 1
        else:
            cost += _OTHER_SEAT_COST
        yield node, dependencies, cost
        if node.has_cross_seat_dependency:
            dependencies = None
        node = node.parent


def _collect_suspected_tokens(result: SearchResult) -> set[str]:
    """Return the tokens, and the ids of permutations, whose guessed names may cause the failure."""
    last_fact = result.conflict[-1] if result.conflict else None
    if isinstance(last_fact, DomainConstraint) and get_token_owner(last_fact.token) is not None:
        return {get_permutation_id(last_fact.token)}
    return set(result.leaf.state.zones["lineup"])


def _is_suspected_guess(entry: SolverEntry, suspected_tokens: set[str]) -> bool:
    return (
        isinstance(entry, DomainConstraint)
        and entry.provenance.is_guessed
        and not suspected_tokens.isdisjoint((entry.token, get_permutation_id(entry.token)))
    )
