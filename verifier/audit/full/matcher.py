"""The events of the current action that the engine's steps have not matched yet."""

from typing import Final

from verifier.audit import messages
from verifier.audit.claims import narrow_overspend_causes
from verifier.audit.full.annotations import AnnotationChecker
from verifier.audit.full.mismatches import IllegalStep, MissingStep
from verifier.audit.search import ChoicePoints, DecisionPath
from verifier.audit.state import AuditState
from verifier.engine.compiled_cards import UNLIMITED
from verifier.engine.game import Game
from verifier.engine.turn_violations import InsufficientPower
from verifier.engine.violations import Violation
from verifier.model.actions import LoggedAction
from verifier.model.events import (
    AttackEvent,
    BeatEvent,
    ChooseEvent,
    DefendEvent,
    Event,
    FlipEvent,
    MoveEvent,
    ObservedMoveEvent,
    PlayEvent,
    PurchaseEvent,
    RevealEvent,
    RewardEvent,
    ShuffleEvent,
    SkipEvent,
    TokenEvent,
    TurnEvent,
    UseEvent,
)
from verifier.model.zones import RESTRICTED_ZONES

_MUST_MATCH_EVENT_TYPES: Final = frozenset(
    {PlayEvent, UseEvent, DefendEvent, ShuffleEvent, FlipEvent, ChooseEvent, RewardEvent}
)


class BoundExceeded(Exception):
    """The current attempt already has as many mismatches as the best one."""


class ActionMatcher:
    """The state of one attempt at an action, which the driver's parts share.

    The event sink consumes unmatched events, and the decision source reads them to answer.
    """

    def __init__(self, game: Game, events: list[Event]) -> None:
        self.game = game
        self.events = events
        self.audit_state = AuditState()
        self.choice_points = ChoicePoints()
        self.pile_search_action: LoggedAction | None = None
        """The last action that may have searched a pile, by unknown text or by looking."""
        self.retry_count = 0
        """The number of attempts so far, other than each action's first."""

        # Set by `begin_action`.
        self.action = LoggedAction(None, 0)
        self.unmatched_moves: list[MoveEvent] = []
        self.unmatched_events: list[Event] = []
        """The unmatched events, other than moves, that only a rule or a card can allow."""
        self.pending_reveals: list[tuple[str | None, str]] = []
        """The zone and card of each unmatched reveal that may be voluntary."""
        self.pending_attacks: list[str] = []
        """The cards of the `attack` events that no Attack has matched."""
        self.due_reveals: list[RevealEvent] = []
        """The reveals that the rules have required in this action."""
        self.annotations: AnnotationChecker | None = None

        # Set by `reset_attempt`.
        self.mismatches: list[MissingStep | IllegalStep] = []
        self.mismatch_bound = UNLIMITED
        self.allows_missing_steps = False
        self.is_truncated = False
        """Whether a step was missing while `allows_missing_steps` was set."""
        self.unmatched_count_at_failure = 0
        """The number of unmatched events at the first mismatch."""
        self.current_use: UseEvent | None = None
        self.requested_selections: list[messages.RequestedSelection] = []

    def reset_attempt(
        self,
        path: DecisionPath = (),
        mismatch_bound: int = UNLIMITED,
        allows_missing_steps: bool = False,
    ) -> None:
        """Discard the last attempt's results, and follow `path` in the next."""
        self.choice_points.reset(path)
        self.mismatches = []
        self.mismatch_bound = mismatch_bound
        self.allows_missing_steps = allows_missing_steps
        self.is_truncated = False
        self.unmatched_count_at_failure = 0
        self.current_use = None
        self.requested_selections = []

    def begin_action(self, action: LoggedAction) -> None:
        """Make every event of `action` unmatched."""
        self.action = action
        self.unmatched_moves = action.moves.copy()
        self.annotations = None
        if (
            action.other_events
            or self.unmatched_events
            or self.pending_reveals
            or self.pending_attacks
        ):
            self._load_other_events(action)

    def _load_other_events(self, action: LoggedAction) -> None:
        self.unmatched_events = []
        self.pending_reveals = []
        self.pending_attacks = []
        self.due_reveals = []
        for event in action.other_events:
            if type(event) is RevealEvent and event.zone not in RESTRICTED_ZONES:
                self.pending_reveals.append((event.zone, event.card))
            elif type(event) is RevealEvent or type(event) in _MUST_MATCH_EVENT_TYPES:
                self.unmatched_events.append(event)
            elif type(event) is TokenEvent:
                if event.kind == "vp" or event.change > 0:  # The rules alone remove a Frozen token.
                    self.unmatched_events.append(event)
            elif type(event) is AttackEvent:
                self.pending_attacks.append(event.card)
            elif self.annotations is None and isinstance(event, (SkipEvent, ObservedMoveEvent)):
                self.annotations = AnnotationChecker(self.game, action)

    @property
    def unmatched_count(self) -> int:
        return len(self.unmatched_moves) + len(self.unmatched_events)

    @property
    def is_exact_match(self) -> bool:
        return not (self.unmatched_moves or self.unmatched_events or self.mismatches)

    def list_action_events(self) -> list[Event]:
        return self.events[self.action.start : self.action.end]

    def list_unmatched_events(self) -> list[Event]:
        """Return the unmatched moves and events in log order. Earlier duplicates match first."""
        unmatched: list[Event] = [*self.unmatched_moves, *self.unmatched_events]
        if not (self.unmatched_moves and self.unmatched_events):
            return unmatched
        remaining_counts: dict[Event, int] = {}
        for event in unmatched:
            remaining_counts[event] = remaining_counts.get(event, 0) + 1
        reversed_events = []
        for event in reversed(self.list_action_events()):
            if count := remaining_counts.get(event):
                remaining_counts[event] = count - 1
                reversed_events.append(event)
        return reversed_events[::-1]

    def find_play_source(self, card: str) -> str | None:
        """Return the zone from which an unmatched move puts `card` into play, if any."""
        play_zone = self.game.active_player.play
        for move in self.unmatched_moves:
            if move.card == card and move.to == play_zone:
                return move.source
        return None

    def has_later_action(self, kind: type[UseEvent | BeatEvent], card: str) -> bool:
        """Return whether the log has an action of `kind` for `card` later in this turn."""
        for index in range(self.action.end, len(self.events)):
            event = self.events[index]
            if type(event) is TurnEvent:
                break
            if type(event) is kind and event.card in (card, None):
                return True
        return False

    def record_mismatch(self, mismatch: MissingStep | IllegalStep) -> None:
        """Record `mismatch`. Raise `BoundExceeded` on reaching `mismatch_bound`."""
        if (
            self.allows_missing_steps
            and isinstance(mismatch, MissingStep)
            and mismatch.actual_event is None
        ):
            self.is_truncated = True
            return
        self.mismatches.append(mismatch)
        self.unmatched_count_at_failure = self.unmatched_count_at_failure or self.unmatched_count
        if len(self.mismatches) >= self.mismatch_bound:
            raise BoundExceeded

    def record_violation(self, violation: Violation) -> None:
        """Record an illegal step. An unaffordable one is located at its `use` event."""
        event = self.current_use if violation.rule == "afford" else None
        purchase = self.action.initial_event
        if isinstance(violation, InsufficientPower) and isinstance(purchase, PurchaseEvent):
            violation = narrow_overspend_causes(self.game, self.audit_state, violation, purchase)
        self.record_mismatch(IllegalStep(violation, event))

    def check_annotations(self) -> None:
        """Record the first optional event that contradicts an otherwise legal action."""
        if self.is_truncated or self.pile_search_action is self.action:
            return
        mismatch = None if self.annotations is None else self.annotations.find_mismatch()
        if mismatch is None and self.pending_attacks:
            attack = AttackEvent(self.pending_attacks[0])
            description = messages.format_unmatched_event(self.game, attack)
            violation = messages.create_unmatched_event_violation(self.game, attack, description)
            mismatch = IllegalStep(violation, attack)
        if mismatch is not None:
            self.record_mismatch(mismatch)


def remove_duplicates[T](items: list[T]) -> list[T]:
    """Return the first occurrence of each of `items`, so that no branch is searched twice."""
    return list(dict.fromkeys(items)) if len(items) > 1 else items
