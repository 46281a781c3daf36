"""Enumerates the possible outcomes of one turn."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from verifier import limits
from verifier.audit.search import BestFirstSearch, DeviationPlan
from verifier.audit.table.attempt.choice_points import Contest, PathHint, TurnChoicePoints
from verifier.audit.table.attempt.contention import LinesAbandoned, PassedLine
from verifier.audit.table.attempt.state import Attempt, TableContext, TurnMemory
from verifier.audit.table.driver.connection import connect_attempt
from verifier.audit.table.failures import AttemptFailure, BranchFailed, DependencyKey
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.turn_events import TurnScript
from verifier.audit.table.turn_runner import TurnRunner
from verifier.solver.budget import STEPS_PER_REPLAYED_LINE, SearchBudget
from verifier.solver.constraints import SolverEntry

_MAX_ATTEMPTS_PER_PHASE = 60
_ATTEMPTS_PER_ADVANCE = 12
_MAX_REORDER_COUNT = 8
_GUESS_COST = 2
_PROBE_COST = 6
_OTHER_SEAT_COST = 4
"""The costs of deviations, in unmatched lines."""
_ATTEMPT_OVERHEAD_LINES = 8
"""The fixed cost of an attempt, in replayed lines."""


class _FinishedAttempt:
    """What the search needs of an attempt. `seat` is the player that its failure concerns."""

    def __init__(
        self,
        choice_points: TurnChoicePoints,
        unmatched_count: int,
        seat: int | None = None,
        abandoned_lines: Sequence[PassedLine] = (),
    ) -> None:
        self.choice_points = choice_points
        self.unmatched_count = unmatched_count
        self.seat = seat
        self.abandoned_lines = abandoned_lines

    def compute_deviation_costs(self) -> dict[int, int]:
        costs = dict.fromkeys(range(self.choice_points.depth), _GUESS_COST)
        for depth, scope in self.choice_points.scopes.items():
            if scope.contest is not None:
                costs[depth] = _PROBE_COST
            if self.seat is not None and scope.is_independent_of(self.seat):
                costs[depth] += _OTHER_SEAT_COST
        return costs


class TurnSearch:
    """Lazily finds the outcomes of the turn after `start_node`, likeliest first.

    `path_hint` has the choices that succeeded for this turn from another node. Until it has an
    outcome, the search runs in phases, each of which lets unknown text excuse more failures.
    """

    def __init__(
        self,
        context: TableContext,
        script: TurnScript,
        start_node: SearchNode,
        path_hint: PathHint,
        budget: SearchBudget | None = None,
        max_attempts: int | None = None,
    ) -> None:
        self._context = context
        self.start_node = start_node
        self._budget = budget
        self._search = BestFirstSearch(max_attempts or limits.RETRIES_PER_TURN, unmatched_weight=1)
        self._path_hint = path_hint
        self._last_attempt: _FinishedAttempt | None = None
        """Its deviations are queued only on demand, since most turns need one attempt."""
        self._seen_state_keys: set[Hashable] = set()
        self._memory = TurnMemory()
        self._missed_claims: frozenset[Contest] = frozenset()
        """The claims that the furthest attempt declined, which then left their lines over."""
        self._reorder_count = 0
        self._max_tolerated_failures = 0
        self._has_explainable_failure = False
        self._min_unmatched_count = 0
        self.script = _remove_claimed_events(script, start_node)
        self.turn_index = start_node.turn_index + 1
        self.outcomes: list[SearchNode] = []
        self.failure: AttemptFailure | None = None
        """The failure of the attempt that left the fewest lines unmatched."""
        self.failure_entries: list[SolverEntry] = []
        """The solver entries of that attempt, up to its failure."""
        self.dependencies: set[DependencyKey] = set()
        """The parts of the start state that affected any failure."""

    @property
    def attempt_count(self) -> int:
        return self._search.attempt_count

    @property
    def is_limit_reached(self) -> bool:
        return self._search.is_limit_reached

    def has_untried_paths(self) -> bool:
        if self.failure is not None and self.failure.is_unconditional:
            return False
        self._queue_deviations()
        return self._search.has_untried_paths()

    def find_first_outcome(self) -> SearchNode | None:
        return next(self.iter_outcomes(), None)

    def iter_outcomes(self) -> Iterator[SearchNode]:
        index = 0
        while index < len(self.outcomes) or self.has_untried_paths():
            if index < len(self.outcomes) or self.run_attempts() is not None:
                yield self.outcomes[index]
                index += 1

    def run_attempts(self) -> SearchNode | None:
        """Run a few attempts, up to the first that finds a new outcome. Return that, or None."""
        for _ in range(_ATTEMPTS_PER_ADVANCE):
            if not (self.has_untried_paths() and self._search.select_next_path()):
                break
            node = self._run_attempt()
            if node is not None and self._is_new_outcome(node):
                if not self.outcomes and self._search.path:  # Its alternatives keep its choices.
                    self._restart(node.decision_path, frozenset())
                self.outcomes.append(node)
                return node
            if self.outcomes:
                continue
            if self._missed_claims and self._reorder_count < _MAX_REORDER_COUNT:
                self._prefer_missed_claims()
            elif self._has_explainable_failure and self._is_phase_exhausted():
                self._tolerate_more_failures()
        return None

    def _restart(self, path_hint: PathHint, preferred_claims: frozenset[Contest]) -> None:
        """Make every path untried, and enumerate them around the choices of `path_hint`."""
        self._path_hint, self._last_attempt = path_hint, None
        self._memory = TurnMemory(preferred_claims)
        self._search.restart()

    def _prefer_missed_claims(self) -> None:
        assert self._last_attempt is not None
        path_hint = self._last_attempt.choice_points.choices
        self._restart(path_hint, self._memory.preferred_claims | self._missed_claims)
        self._missed_claims = frozenset()
        self._reorder_count += 1

    def _is_new_outcome(self, node: SearchNode) -> bool:
        """Return whether `node` differs from every earlier outcome.

        Most turns need only one outcome, so a state key is computed only once another follows it.
        """
        if not self.outcomes:
            return True
        self._seen_state_keys.add(self.outcomes[-1].state_key)
        return node.state_key not in self._seen_state_keys

    def _is_phase_exhausted(self) -> bool:
        self._queue_deviations()
        search = self._search
        is_at_limit = search.attempts_since_restart >= _MAX_ATTEMPTS_PER_PHASE
        return is_at_limit or not search.has_untried_paths()

    def _tolerate_more_failures(self) -> None:
        self._max_tolerated_failures = 2 * self._max_tolerated_failures + 1
        self._has_explainable_failure = False
        self._restart(self._path_hint, self._memory.preferred_claims)
        self.failure = None

    def _run_attempt(self) -> SearchNode | None:
        """Run the turn along the search's current path. Return the outcome, or None on failure."""
        if self._budget is not None:
            line_count = _ATTEMPT_OVERHEAD_LINES + self.script.event_count
            self._budget.spend_steps(STEPS_PER_REPLAYED_LINE * line_count)
        start_node = self.start_node
        attempt = Attempt(
            self._context,
            self.script,
            start_node.state,
            start_node.audit_state.copy(),
            start_node.domain_store,
            self._search.path,
            self._path_hint,
            self._memory,
            self._max_tolerated_failures,
        )
        connect_attempt(attempt, start_node.state)
        try:
            TurnRunner(attempt).run_turn()
        except BranchFailed as error:
            self._record_failure(attempt, error)
            return None
        except LinesAbandoned as error:
            self.dependencies |= attempt.dependencies.keys
            lines = error.passed_lines
            self._last_attempt = _FinishedAttempt(
                attempt.choice_points, 1 + _count_unmatched(attempt), lines[0].seat, lines
            )
            return None
        self._last_attempt = _FinishedAttempt(attempt.choice_points, 0)
        return self._create_node(attempt)

    def _queue_deviations(self) -> None:
        attempt, self._last_attempt = self._last_attempt, None
        if attempt is None:
            return
        choice_points = attempt.choice_points
        guards = self._memory.contention.find_guards(choice_points, attempt.abandoned_lines)
        plan = DeviationPlan(attempt.compute_deviation_costs(), guards, sibling_cost=_GUESS_COST)
        self._search.release_guards(self._memory.contention.contests)
        self._search.record_attempt(choice_points.ranks, attempt.unmatched_count, plan)

    def _record_failure(self, attempt: Attempt, error: BranchFailed) -> None:
        failure = error.failure
        unmatched_count = _count_unmatched(attempt)
        if failure is not None and failure.index > attempt.steps.index:
            unmatched_count += 1  # The observation that failed.
        seat = None if failure is None else failure.seat
        self._last_attempt = _FinishedAttempt(attempt.choice_points, 1 + unmatched_count, seat)
        self._has_explainable_failure |= error.is_explainable
        if failure is None:
            self.dependencies |= attempt.dependencies.keys
            return
        self.dependencies |= failure.dependencies
        is_furthest = self.failure is None or unmatched_count < self._min_unmatched_count
        if is_furthest or failure.is_unconditional:
            self.failure = failure
            self.failure_entries = attempt.beliefs.domain_store.entries
            self._min_unmatched_count = unmatched_count
            missed_claims = frozenset(attempt.matcher.list_missed_claims(failure.index))
            self._missed_claims = missed_claims - self._memory.preferred_claims

    def _create_node(self, attempt: Attempt) -> SearchNode:
        state, store = attempt.game.state, attempt.beliefs.domain_store
        live_cards = [card for cards in state.zones.values() for card in cards]
        has_many_dead_tokens = len(store.domains) > len(live_cards)
        choice_points = attempt.choice_points
        guesses = (scope for scope in choice_points.scopes.values() if scope.contest is None)
        return SearchNode(
            state=state,
            audit_state=attempt.audit_state.copy(),
            domain_store=store.copy(live_cards) if has_many_dead_tokens else store,
            entries=store.entries,
            parent=self.start_node,
            turn_index=self.turn_index,
            decision_path=choice_points.choices,
            guessed_seats=frozenset(scope.seat for scope in guesses),
            trace=attempt.trace.events,
            notes=attempt.trace.notes,
            readings=attempt.assumptions.readings,
            tolerated_failures=attempt.reporter.tolerated_failures,
            has_cross_seat_dependency=attempt.dependencies.has_cross_seat_dependency,
            inferred_seats=frozenset(attempt.dependencies.inferred_seats),
            has_guesses=choice_points.has_guesses,
            claimed_late_events=attempt.matcher.list_claimed_late_events(),
        )


def _count_unmatched(attempt: Attempt) -> int:
    return len(attempt.matcher.unmatched_events) + len(attempt.steps.pending_steps)


def _remove_claimed_events(script: TurnScript, start_node: SearchNode) -> TurnScript:
    """Return `script` without the observations that the end of the previous turn claimed."""
    if not start_node.claimed_late_events:
        return script
    observations = [e for e in script.observations if e not in start_node.claimed_late_events]
    return replace(script, observations=observations)
