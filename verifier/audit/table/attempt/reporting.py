"""Decides whether a violation ends an attempt."""

from msgspec.structs import replace

from verifier.audit.table.attempt.dependencies import DependencyTracker
from verifier.audit.table.attempt.steps import StepCursor
from verifier.audit.table.failures import AttemptFailure, BranchFailed, RecoveryState
from verifier.catalog.cards import Card
from verifier.engine import unknown_abilities
from verifier.engine.game import Game
from verifier.engine.state import GameState
from verifier.engine.violations import Violation


class FailureReporter:
    """Ends the attempt at a violation, unless it is already reported or can be tolerated.

    Up to `max_tolerated_count` failures may be attributed to ongoing abilities with unknown text.
    """

    def __init__(
        self,
        game: Game,
        start_state: GameState,
        steps: StepCursor,
        dependencies: DependencyTracker,
        recovery: RecoveryState,
        max_tolerated_count: int,
    ) -> None:
        self._game = game
        self._start_state = start_state
        self._steps = steps
        self._dependencies = dependencies
        self._max_tolerated_count = max_tolerated_count
        self.recovery = recovery
        self.tolerated_failures: list[AttemptFailure] = []

    def fail_branch(
        self,
        violation: Violation,
        index: int | None = None,
        seat: int | None = None,
        is_excusable: bool = True,
    ) -> None:
        """Raise `BranchFailed`, or return if the attempt continues past `violation`.

        `index` defaults to the current step's, and `seat` to the active seat. Unless
        `is_excusable`, no unknown text is considered.
        """
        state = self._game.state
        dependencies = frozenset({None, seat, *self._dependencies.keys})
        if seat is None and state.seat >= 0:
            seat = state.seat
        if index is None:
            index = self._steps.index
        failure = AttemptFailure(
            violation,
            index,
            state.turn_number,
            seat,
            dependencies,
            self._steps.script.has_unnamed_history,
        )
        if self.recovery.is_reported(failure):
            return
        if not is_excusable or violation.rule not in unknown_abilities.OVERRIDABLE_RULES:
            raise BranchFailed(failure)
        unknown_cards = unknown_abilities.list_excusing_cards(
            self._game, violation, self._list_unknown_abilities(seat)
        )
        if not unknown_cards or len(self.tolerated_failures) >= self._max_tolerated_count:
            raise BranchFailed(failure, is_explainable=bool(unknown_cards))
        unchecked_violation = unknown_abilities.excuse_violation(
            self._game, violation, unknown_cards
        )
        self.tolerated_failures.append(replace(failure, violation=unchecked_violation))

    def _list_unknown_abilities(self, seat: int | None) -> list[Card]:
        """Return the cards with unknown text that affect `seat` now, or did at the turn's start."""
        game = self._game
        start_state = self._start_state.copy_with_zones(self._start_state.zones)
        start_state.seat = game.state.seat
        return [
            *unknown_abilities.find_unknown_abilities(game, start_state, seat),
            *unknown_abilities.find_unknown_abilities(game, game.state, seat),
        ]
