"""Failures of an attempt at a table log's turn, and the state for recovering from them."""

from enum import Enum, auto

from msgspec import Struct

from verifier.audit.table.turn_events import TurnScript
from verifier.engine.violations import Violation


class Ownership(Struct, frozen=True):
    """A dependency on which cards `seat` owns, in whichever of its zones."""

    seat: int | None


class Scoring(Enum):
    """A dependency on how the game is scored."""

    SEALED_COUNTS = auto()


type DependencyKey = int | Ownership | Scoring | None
"""A part of the state that a failure depends on. A seat means its zones; None, the shared ones."""
type FailureKey = tuple[int, str, int | None]
"""The log index, rule id and seat of a failure."""


class AttemptFailure(Struct, frozen=True):
    """The reason that an attempt stopped. `key` lets later attempts suppress it."""

    violation: Violation
    index: int
    turn: int
    seat: int | None
    dependencies: frozenset[DependencyKey] = frozenset()
    follows_unnamed_card: bool = False

    @property
    def is_unconditional(self) -> bool:
        """Whether no other attempt can avoid it. Another name for a `?` may avoid any."""
        return self.violation.is_unconditional and not self.follows_unnamed_card

    @property
    def key(self) -> FailureKey:
        return self.index, self.violation.rule, self.seat


class BranchFailed(Exception):
    """Ends an attempt. If `failure` is None, the attempt only duplicates another.

    `is_explainable` is whether a card with unknown text may have allowed the failure.
    """

    def __init__(self, failure: AttemptFailure | None = None, is_explainable: bool = False) -> None:
        self.failure = failure
        self.is_explainable = is_explainable


class RecoveryState(Struct):
    """The violations already reported, past which the audit follows the log."""

    reported_failures: set[FailureKey] = set()
    rules_suppressed_in_turn: set[tuple[str, int]] = set()
    """The (rule id, turn number) pairs not to report again."""
    rules_suppressed_in_game: set[str] = set()
    reported_events: set[int] = set()
    reset_seats: dict[int, set[int]] = {}
    """By step index, the seats whose card locations become unknown before that step."""
    forced_events: set[int] = set()
    """The indexes of events whose card is assumed present although that is impossible."""

    def copy(self) -> RecoveryState:
        return RecoveryState(
            set(self.reported_failures),
            set(self.rules_suppressed_in_turn),
            set(self.rules_suppressed_in_game),
            set(self.reported_events),
            {index: set(seats) for index, seats in self.reset_seats.items()},
            set(self.forced_events),
        )

    def select_turn(self, script: TurnScript, previous_turn: int) -> RecoveryState:
        """Return a copy of the part that attempts at `script` can read, as a cache key."""
        if not (self.reported_failures or self.reported_events or self.forced_events):
            return RecoveryState()
        # An attempt is at index 0 until its first step.
        events = script.steps + script.observations + script.late_observations
        indexes = {0, script.first_index, *(index for index, _ in events)}
        return RecoveryState(
            {key for key in self.reported_failures if key[0] in indexes},
            {key for key in self.rules_suppressed_in_turn if 0 <= key[1] - previous_turn <= 1},
            set(self.rules_suppressed_in_game),
            self.reported_events & indexes,
            {index: set(seats) for index, seats in self.reset_seats.items() if index in indexes},
            self.forced_events & indexes,
        )

    def is_reported(self, failure: AttemptFailure) -> bool:
        """Return whether `failure`, or another within its `dedup_scope`, is reported."""
        violation = failure.violation
        if failure.key in self.reported_failures:
            return True
        if violation.dedup_scope == "turn":
            return (violation.rule, failure.turn) in self.rules_suppressed_in_turn
        return violation.dedup_scope == "game" and violation.rule in self.rules_suppressed_in_game

    def record_failure(self, failure: AttemptFailure, step_index: int, is_conflict: bool) -> None:
        """Let later attempts pass `failure`, which occurred in the step at `step_index`.

        If a card was missing, the seat's card locations are reset; if that was already tried, the
        card is assumed present. `is_conflict` is whether the solver found the failure.
        """
        violation, seat = failure.violation, failure.seat
        self.reported_failures.add(failure.key)
        if violation.dedup_scope == "turn":
            self.rules_suppressed_in_turn.add((violation.rule, failure.turn))
            return
        if violation.dedup_scope == "game":
            self.rules_suppressed_in_game.add(violation.rule)
            return
        self.reported_events.add(failure.index)
        if is_conflict or violation.rule == "card-not-there":
            if seat is None or seat in self.reset_seats.get(step_index, ()):
                self.forced_events.add(failure.index)
            else:
                self.reset_seats.setdefault(step_index, set()).add(seat)

    def force_reveal(self, index: int, rule: str) -> None:
        """Accept the stack reveal at `index`, which the setup check reported under `rule`."""
        self.reported_events.add(index)
        self.forced_events.add(index)
        self.rules_suppressed_in_game.add(rule)
