"""Assembles the parts of an attempt."""

from collections.abc import Hashable
from typing import Any

from mypy_extensions import mypyc_attr

from verifier.audit.search import DecisionPath
from verifier.audit.state import AuditState
from verifier.audit.table.attempt.assumptions import ReadingOptions, TurnAssumptions
from verifier.audit.table.attempt.beliefs import BeliefState
from verifier.audit.table.attempt.choice_points import Contest, PathHint, TurnChoicePoints
from verifier.audit.table.attempt.contention import ContentionTracker
from verifier.audit.table.attempt.dependencies import DependencyTracker
from verifier.audit.table.attempt.matching import EventMatcher
from verifier.audit.table.attempt.move_claims import MoveClaims
from verifier.audit.table.attempt.reporting import FailureReporter
from verifier.audit.table.attempt.selection_history import SelectionHistory
from verifier.audit.table.attempt.steps import StepCursor
from verifier.audit.table.attempt.trace import Trace
from verifier.audit.table.failures import RecoveryState
from verifier.audit.table.stack_index import StackIndex
from verifier.audit.table.turn_events import TurnScript
from verifier.engine.decisions import Decision
from verifier.engine.game import Game
from verifier.engine.state import GameState
from verifier.solver.domains import DomainStore


@mypyc_attr(allow_interpreted_subclasses=True)
class AttemptObserver:
    """Is notified of the progress of each attempt. It must not change the game."""

    def observe_decision(self, game: Game, decision: Decision[Any], step_index: int) -> None:
        """Handle `decision`, which is about to be answered."""

    def observe_step(self, game: Game, step_index: int) -> None:
        """Handle the completion of the step at `step_index`."""


class TableContext:
    """What all attempts of one audit share."""

    def __init__(
        self,
        game: Game,
        reading_options: ReadingOptions,
        recovery: RecoveryState,
        stacks: StackIndex,
        observer: AttemptObserver | None = None,
    ) -> None:
        self.game = game
        self.reading_options = reading_options
        self.recovery = recovery
        self.stacks = stacks
        self.observer = observer
        self.has_probes = True
        """Whether an effect may pass over a line of its own action that likely records it."""

    def copy_with_observer(self, observer: AttemptObserver) -> TableContext:
        """Return a context with a game of its own, whose attempts notify `observer`."""
        game = self.game
        new_game = Game(game.header, game.compiled_catalog, game.rules, game.state)
        return TableContext(new_game, self.reading_options, self.recovery, self.stacks, observer)


class TurnMemory:
    """What the attempts at one turn share."""

    def __init__(self, preferred_claims: frozenset[Contest] = frozenset()) -> None:
        self.preferred_claims = preferred_claims
        """The unlikely claims to try first, since their lines were left over without them."""
        self.contention = ContentionTracker()
        self.visited_states: dict[Hashable, DecisionPath] = {}
        """The path that first reached each state."""


class Attempt:
    """The parts of one run of `script` from `start_state`, along one decision path.

    A part refers only to parts created before it, so an attempt is freed without the collector.
    """

    def __init__(
        self,
        context: TableContext,
        script: TurnScript,
        start_state: GameState,
        audit_state: AuditState,
        start_store: DomainStore,
        path: DecisionPath = (),
        path_hint: PathHint = (),
        memory: TurnMemory | None = None,
        max_tolerated_failures: int = 0,
    ) -> None:
        game, recovery = context.game, context.recovery
        steps = StepCursor(script)
        choice_points = TurnChoicePoints(steps, path, path_hint, context.has_probes)
        self.game = game
        self.audit_state = audit_state
        self.stacks = context.stacks
        self.observer = context.observer
        self.steps = steps
        self.choice_points = choice_points
        self.memory = memory or TurnMemory()
        self.matcher = EventMatcher(
            game,
            steps,
            choice_points,
            self.memory.contention.contests,
            self.memory.preferred_claims,
        )
        self.start_lineup = start_state.zones["lineup"]
        self.start_domains = start_store.domains
        self.beliefs = BeliefState(
            game, start_store.copy(), steps, choice_points, recovery.forced_events
        )
        self.assumptions = TurnAssumptions(context.reading_options, choice_points)
        self.trace = Trace(steps)
        self.move_claims = MoveClaims()
        self.selections = SelectionHistory()
        self.dependencies = DependencyTracker()
        self.reporter = FailureReporter(
            game, start_state, steps, self.dependencies, recovery, max_tolerated_failures
        )
