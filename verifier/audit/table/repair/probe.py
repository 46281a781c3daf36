"""Measures how far an edited log is possible, without proving or explaining a failure."""

from bisect import bisect_left
from collections.abc import Callable

from verifier.audit.table.auditor import AuditStop, TableAudit
from verifier.audit.table.backtracking import SearchResult
from verifier.audit.table.failures import RecoveryState
from verifier.audit.table.search_cache import LogSearch, SearchCache
from verifier.engine.compiled_cards import UNLIMITED
from verifier.errors import InputError
from verifier.model.game_log import GameLog
from verifier.solver.budget import BudgetExceeded

_STEPS_PER_PARSED_EVENT = 30
_SCREENING_STEPS = 250_000
_SCREENING_STEPS_PER_TURN = 25_000
_SCREENING_RETRY_COUNT = 4
_FULL_SEARCH_STEPS = 3_000_000
_FULL_SEARCH_RETRY_COUNT = 12


class EditProber:
    """Probes edits of the log of `audit`, which ended at `stop`.

    Most edits fail at once, so a probe first screens only the turns from the edit to the violation.
    """

    def __init__(self, audit: TableAudit, stop: AuditStop, cache: SearchCache) -> None:
        self._audit = audit
        self._stop = stop
        self._cache = cache
        self._path = audit.leaf.get_path()
        self._path_hints = {node.turn_index: node.decision_path for node in self._path}
        self.spent_steps = 0

    def find_turn_line(self, later_turn_count: int) -> int:
        """Return the first line of the turn that many turns after the violation's."""
        audit = self._audit
        index = audit.find_turn(self._stop.event_index) + later_turn_count
        if index >= len(audit.scripts):
            return UNLIMITED
        return audit.log.lines[audit.scripts[index].first_index]

    def find_failure_line(self, log: GameLog, first_index: int, recovery: RecoveryState) -> int:
        """Return a line up to which `log` is possible: `UNLIMITED` if a game fits all of it.

        The events before `first_index` are those of the audited log.
        """
        self.spent_steps += _STEPS_PER_PARSED_EVENT * len(log.events)
        readings = self._audit.context.reading_options.allowed_readings
        try:
            search = self._cache.prepare_search(log, readings, recovery.copy())
        except InputError:  # A turn has too many events.
            return 0
        end_line = self.find_turn_line(1)
        result = self._screen_turns(search, log, first_index, end_line)
        if result is not None and result.assignment is not None and end_line < UNLIMITED:
            result = self._search_all_turns(search)
            if result is None:
                return end_line
        if result is None:
            return 0
        if result.assignment is not None:
            return UNLIMITED
        return log.lines[max(0, result.failure_index)]

    def _screen_turns(
        self, search: LogSearch, log: GameLog, first_index: int, end_line: int
    ) -> SearchResult | None:
        """Search from the turn of `first_index` up to `end_line`, with the earlier turns fixed."""
        turn_index = min(self._audit.find_turn(max(0, first_index - 1)), len(self._path) - 1)
        start_node = self._path[turn_index] if search.root is self._path[0] else search.root
        end_turn = bisect_left(search.scripts, end_line, key=lambda s: log.lines[s.first_index])
        game_search = search.create_game_search({}, end_turn)
        turn_steps = _SCREENING_STEPS_PER_TURN * (end_turn - start_node.turn_index)
        return self._run_limited(
            _SCREENING_STEPS + turn_steps,
            lambda: game_search.run_search(start_node, _SCREENING_RETRY_COUNT),
        )

    def _search_all_turns(self, search: LogSearch) -> SearchResult | None:
        game_search = search.create_game_search(self._path_hints)
        return self._run_limited(
            _FULL_SEARCH_STEPS,
            lambda: game_search.run_search(search.root, _FULL_SEARCH_RETRY_COUNT),
        )

    def _run_limited(
        self, step_limit: int, run_search: Callable[[], SearchResult]
    ) -> SearchResult | None:
        """Return the result of `run_search`, or None if it has none within `step_limit` steps."""
        budget = self._cache.solver.budget
        with budget.use_separate_limit(step_limit):
            try:
                return run_search()
            except BudgetExceeded:
                return None
            finally:
                self.spent_steps += budget.spent_steps
