"""Memoises the search of each turn, so that a log with a changed tail reuses the earlier turns.

A turn's search is a function of its start node, its script, its path hint, the part of the recovery
state in its range, and what it read of later turns. A cache hit is charged the steps that the
search took, so that no result depends on what the cache holds.
"""

from collections.abc import Sequence
from typing import NamedTuple

from verifier.audit.table.attempt.assumptions import ReadingOptions
from verifier.audit.table.attempt.choice_points import PathHint
from verifier.audit.table.attempt.state import TableContext
from verifier.audit.table.failures import AttemptFailure, DependencyKey, RecoveryState
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.turn_events import TurnScript
from verifier.audit.table.turn_search import TurnSearch
from verifier.solver.budget import SearchBudget
from verifier.solver.constraints import SolverEntry

_EVICTION_INTERVAL = 8
_EARLY_ADVANCE_COUNT = 3


class Advance(NamedTuple):
    """One call of `TurnSearch.run_attempts`: its result, its cost, and its side effects so far."""

    outcome: SearchNode | None
    failure: AttemptFailure | None
    failure_entries: Sequence[SolverEntry]
    dependencies: frozenset[DependencyKey]
    step_count: int
    deferred_rulings: tuple[str, ...]
    forced_events: frozenset[int]


class _CacheEntry:
    """A resumable `TurnSearch` with a context of its own, and the record of its advances."""

    def __init__(
        self,
        context: TableContext,
        script: TurnScript,
        start_node: SearchNode,
        path_hint: PathHint,
        recovery: RecoveryState,
        budget: SearchBudget,
    ) -> None:
        self._context = TableContext(
            context.game,
            ReadingOptions(context.reading_options.allowed_readings),
            recovery.copy(),
            context.stacks.create_recording_copy(),
        )
        self._key = script, path_hint, recovery
        self._is_interrupted = False
        self.budget = budget
        self.generation = 0
        """The last audit that used this entry."""
        self.search = TurnSearch(self._context, script, start_node, path_hint, budget)
        self.advances: list[Advance] = []

    def is_valid_for(
        self,
        context: TableContext,
        script: TurnScript,
        path_hint: PathHint,
        recovery: RecoveryState,
    ) -> bool:
        return (
            self._key == (script, path_hint, recovery)
            and not self._is_interrupted
            and context.stacks.has_same_results(self._context.stacks)
        )

    def run_advance(self, context: TableContext) -> None:
        """Run the next attempts for the log of `context`, and append them to `advances`."""
        own_context, start_step = self._context, self.budget.spent_steps
        own_context.stacks.lookahead = context.stacks.lookahead
        self._is_interrupted = True  # An exception leaves the search without one of its paths.
        try:
            outcome = self.search.run_attempts()
        finally:
            context.reading_options.add_deferred(own_context.reading_options.deferred_rulings)
        self._is_interrupted = False
        advance = Advance(
            outcome,
            self.search.failure,
            self.search.failure_entries,
            frozenset(self.search.dependencies),
            self.budget.spent_steps - start_step,
            tuple(own_context.reading_options.deferred_rulings),
            frozenset(own_context.recovery.forced_events),
        )
        self.advances.append(advance)


class CachedTurnSearch:
    """Behaves as a new `TurnSearch` in `context`, but replays the advances of `entry` first."""

    def __init__(self, entry: _CacheEntry, context: TableContext) -> None:
        self._entry = entry
        self._context = context
        self._advance_count = 0
        self.script = entry.search.script
        self.turn_index = entry.search.turn_index
        self.start_node = entry.search.start_node
        self.outcomes: list[SearchNode] = []

    @property
    def last_advance(self) -> Advance:
        return self._entry.advances[self._advance_count - 1]

    @property
    def is_limit_reached(self) -> bool:
        entry = self._entry
        return entry.search.is_limit_reached and self._advance_count == len(entry.advances)

    def has_untried_paths(self) -> bool:
        entry = self._entry
        return self._advance_count < len(entry.advances) or entry.search.has_untried_paths()

    def find_early_outcome(self) -> SearchNode | None:
        """Return the first outcome, if a few advances find it."""
        for _ in range(_EARLY_ADVANCE_COUNT):
            if self.run_attempts() or not self.has_untried_paths():
                break
        return self.outcomes[0] if self.outcomes else None

    def run_attempts(self) -> SearchNode | None:
        entry, context, index = self._entry, self._context, self._advance_count
        if index == len(entry.advances):
            entry.run_advance(context)
        else:
            context.reading_options.add_deferred(entry.advances[index].deferred_rulings)
            entry.budget.spend_steps(entry.advances[index].step_count)
        advance = entry.advances[index]
        context.recovery.forced_events |= advance.forced_events
        self._advance_count += 1
        if advance.outcome is not None:
            self.outcomes.append(advance.outcome)
        return advance.outcome


class OutcomeCache:
    """The turn searches of one game, by start node. All are charged to `budget`."""

    def __init__(self, budget: SearchBudget) -> None:
        self._budget = budget
        self._entries: dict[SearchNode, list[_CacheEntry]] = {}
        self._generation = 0

    def start_generation(self) -> None:
        """Count one more audit, and at intervals evict the entries unused since the last time."""
        self._generation += 1
        if self._generation % _EVICTION_INTERVAL == 0:
            oldest = self._generation - _EVICTION_INTERVAL
            self._entries = {
                node: recent_entries
                for node, entries in self._entries.items()
                if (recent_entries := [entry for entry in entries if entry.generation >= oldest])
            }

    def start_search(
        self,
        context: TableContext,
        script: TurnScript,
        start_node: SearchNode,
        path_hint: PathHint,
    ) -> CachedTurnSearch:
        """Return the search for the outcomes of `script` after `start_node`."""
        recovery = context.recovery.select_turn(script, start_node.state.turn_number)
        entries = self._entries.setdefault(start_node, [])
        for entry in reversed(entries):
            if entry.is_valid_for(context, script, path_hint, recovery):
                break
        else:
            entry = _CacheEntry(context, script, start_node, path_hint, recovery, self._budget)
            entries.append(entry)
        entry.generation = self._generation
        return CachedTurnSearch(entry, context)
