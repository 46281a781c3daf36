"""What the searches of one game share, across its readings and across edits of its log."""

from collections.abc import Hashable

from verifier.audit.result import AllowedReadings
from verifier.audit.setup_check import SetupCheckCache
from verifier.audit.state import AuditState
from verifier.audit.table.attempt.assumptions import ReadingOptions
from verifier.audit.table.attempt.choice_points import PathHint
from verifier.audit.table.attempt.state import TableContext
from verifier.audit.table.failures import RecoveryState
from verifier.audit.table.game_search import GameSearch
from verifier.audit.table.initial_state import build_initial_state
from verifier.audit.table.outcome_cache import OutcomeCache
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.stack_index import StackIndex
from verifier.audit.table.turn_events import (
    TurnScript,
    build_turn_scripts,
    select_unchanged_scripts,
)
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.game import Game
from verifier.engine.modes.registry import build_rules
from verifier.model.events import Event
from verifier.model.game_log import GameLog
from verifier.solver.budget import SearchBudget
from verifier.solver.shuffle_solver import ShuffleSolver


class SearchCache:
    """The rules, the solver and the search trees for logs with the header and catalog of `log`."""

    def __init__(self, log: GameLog) -> None:
        self.rules = build_rules(log.header, compile_catalog(log.catalog))
        self.solver = ShuffleSolver(log.catalog.names, SearchBudget(len(log.events)))
        self.outcomes = OutcomeCache(self.solver.budget)
        self.setup_checks = SetupCheckCache()
        self._events: list[Event] = []
        self._scripts: list[TurnScript] = []
        self._trees: dict[Hashable, tuple[SearchNode, Game, StackIndex]] = {}

    def has_same_setup(self, log: GameLog) -> bool:
        rules = self.rules
        return log.catalog is rules.compiled_catalog.catalog and log.header == rules.header

    def start_audit(self) -> None:
        """Start another audit, and evict what the last few did not use."""
        self.outcomes.start_generation()

    def build_scripts(self, log: GameLog) -> list[TurnScript]:
        """Return `build_turn_scripts(log)`, reusing what `log` shares with the previous one."""
        known_scripts = select_unchanged_scripts(self._scripts, self._events, log.events)
        self._scripts = build_turn_scripts(log, known_scripts)
        self._events = log.events.copy()
        return self._scripts

    def prepare_search(
        self, log: GameLog, allowed_readings: AllowedReadings, recovery: RecoveryState
    ) -> LogSearch:
        """Return the search of `log`, whose root is shared by logs with the same initial state."""
        rules = self.rules
        state, domain_store = build_initial_state(rules, log.events)
        zones = tuple((zone, tuple(cards)) for zone, cards in state.zones.items())
        key = frozendict(allowed_readings), zones, tuple(domain_store.entries)
        if key not in self._trees:
            state.includes_sealed_in_counts = allowed_readings["sealed-counts"][0] == "count"
            self._trees[key] = (
                SearchNode(state, AuditState(), domain_store, domain_store.entries),
                Game(rules.header, rules.compiled_catalog, rules, state),
                StackIndex(rules, state.zones),
            )
        root, game, stacks = self._trees[key]
        options = ReadingOptions(allowed_readings)
        context = TableContext(game, options, recovery, stacks.copy_for_log(log))
        return LogSearch(self, log, context, root)


class LogSearch:
    """The inputs of a `GameSearch` of `log`."""

    def __init__(
        self, cache: SearchCache, log: GameLog, context: TableContext, root: SearchNode
    ) -> None:
        self._cache = cache
        self.context = context
        self.root = root
        self.scripts = cache.build_scripts(log)

    def create_game_search(
        self, path_hints: dict[int, PathHint], turn_count: int | None = None
    ) -> GameSearch:
        """Return a search of the first `turn_count` turns, or of all."""
        cache, scripts = self._cache, self.scripts[:turn_count]
        return GameSearch(self.context, scripts, cache.solver, cache.outcomes, path_hints)
