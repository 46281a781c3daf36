"""Checks a full log's actions in order, each from the state that the log reached."""

from typing import Final

from verifier import limits
from verifier.audit import claims
from verifier.audit.full import action_search, recovery
from verifier.audit.full.action_search import ActionAttempt
from verifier.audit.full.attribution import attribute_violations
from verifier.audit.full.decision_source import FullLogDecisionSource
from verifier.audit.full.diagnosis import DiagnosisContext
from verifier.audit.full.event_sink import FullLogEventSink
from verifier.audit.full.hand_size import retry_with_logged_hand_size
from verifier.audit.full.matcher import ActionMatcher
from verifier.audit.full.move_suspects import add_alternative_cause
from verifier.audit.full.oracle import FullLogCardOracle, UnnamedCardError
from verifier.audit.full.reading_search import Checkpoint, ReadingChoice, TurnResult
from verifier.audit.full.score_check import iter_score_violations
from verifier.audit.full.violations.events import ActionOverLimit, UnnamedTopCard
from verifier.audit.full.zone_tracker import ZoneTracker
from verifier.audit.report import Severity
from verifier.audit.result import AllowedReadings, Diagnostic
from verifier.catalog.cards import Card
from verifier.engine import unknown_abilities
from verifier.engine.game import Game
from verifier.engine.rules import Rules
from verifier.engine.state import GameState, Zones, copy_changed_zones
from verifier.engine.violations import Violation
from verifier.engine.visible_cards import VisibleZoneOracle
from verifier.errors import InputError
from verifier.model.actions import LoggedAction
from verifier.model.events import (
    CorrectionEvent,
    EndTurnEvent,
    ResultEvent,
    RevealEvent,
    TurnEvent,
)
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_owner

_POST_CHECKED_EVENT_TYPES: Final = frozenset({TurnEvent, ResultEvent, CorrectionEvent})


class FullLogAuditor:
    """Audits a full log. `game` has the zones by the rules, `zone_tracker` by the log."""

    def __init__(
        self, log: GameLog, rules: Rules, state: GameState, allowed_readings: AllowedReadings
    ) -> None:
        self.log = log
        game = self.game = Game(log.header, rules.compiled_catalog, rules, state)
        self.matcher = ActionMatcher(game, log.events)
        self.decisions = FullLogDecisionSource(self.matcher, allowed_readings)
        events = FullLogEventSink(self.matcher)
        game.connect_driver(
            events, self.decisions, FullLogCardOracle(game), VisibleZoneOracle(game)
        )
        self.previous_state = state.copy()
        """The state before the current action. It shares its zones with `zone_tracker`."""
        self.audit_state = self.matcher.audit_state
        self.previous_audit_state = self.audit_state.copy()
        self.zone_tracker = ZoneTracker(log, self.previous_state.zones)
        self.actions: list[LoggedAction] = []
        """The actions of the current turn."""
        self.turn_result = TurnResult([], {})
        self.last_failed_attempt: ActionAttempt | None = None
        self._mismatch_count = 0
        self._checkpoint_zones: Zones = {}

    @property
    def fault_count(self) -> int:
        """The number of mismatches and zone errors so far, including those not reported."""
        return self._mismatch_count + self.zone_tracker.error_count

    def check_turn(self, actions: list[LoggedAction], is_last_turn: bool) -> TurnResult:
        """Check the next turn under the default readings. The last turn may be truncated."""
        return self._check_actions(actions, 0, len(actions), is_last_turn, TurnResult([], {}))

    def check_action(
        self, actions: list[LoggedAction], index: int, is_last_turn: bool
    ) -> TurnResult:
        """Check the next action, which is at `index` among the `actions` of its turn."""
        return self._check_actions(actions, index, index + 1, is_last_turn, TurnResult([], {}))

    def recheck_turn(self, checkpoint: Checkpoint, chosen_readings: ReadingChoice) -> TurnResult:
        """Check a past turn from `checkpoint` on, under `chosen_readings`."""
        self.game.restore_state(checkpoint.state.copy())
        self.audit_state.copy_from(checkpoint.audit_state)
        self.previous_state.restore_snapshot(checkpoint.state)
        self.zone_tracker.desynchronized_seats = checkpoint.desynchronized_seats
        self.decisions.chosen_readings = chosen_readings
        actions, partial_result = checkpoint.actions, checkpoint.partial_result.copy()
        return self._check_actions(
            actions, checkpoint.action_index, len(actions), checkpoint.is_last_turn, partial_result
        )

    def _check_actions(
        self,
        actions: list[LoggedAction],
        start_index: int,
        end_index: int,
        is_last_turn: bool,
        turn_result: TurnResult,
    ) -> TurnResult:
        game, matcher, previous_state = self.game, self.matcher, self.previous_state
        audit_state, previous_audit_state = self.audit_state, self.previous_audit_state
        self.actions = actions
        self.turn_result = turn_result
        readings = self.decisions.consulted_readings = turn_result.consulted_readings
        for action_index in range(start_index, end_index):
            action = actions[action_index]
            prior_ruling_count = len(readings)
            previous_state.copy_from(game.state)
            previous_audit_state.copy_from(audit_state)
            is_last_action = action_index == len(actions) - 1
            is_truncated = is_last_action and is_last_turn
            lacks_turn_end = (
                is_last_action and not is_last_turn and self._is_turn_end_missing(action)
            )
            attempt: ActionAttempt | None = None
            skip_reason: Violation | None = None
            try:
                attempt = action_search.find_best_attempt(
                    matcher,
                    action,
                    previous_state,
                    previous_audit_state,
                    is_truncated,
                    lacks_turn_end,
                )
                if attempt is not None and attempt.cost:
                    attempt = self._reinterpret_turn_end(action, attempt, is_truncated)
            except UnnamedCardError as unnamed_card_error:
                skip_reason = UnnamedTopCard(game.format_zone(str(unnamed_card_error)))
            except InputError as limit_error:
                skip_reason = ActionOverLimit(str(limit_error))
            if (  # Most actions leave nothing to reset.
                attempt is not None
                or skip_reason is not None
                or matcher.requested_selections
                or matcher.choice_points.branch_counts
                or matcher.allows_missing_steps
            ):
                matcher.reset_attempt()
            if len(readings) > prior_ruling_count and not self.decisions.chosen_readings:
                self._save_checkpoint(action_index, is_last_turn, prior_ruling_count)
            if skip_reason is not None:
                self._skip_action(action, skip_reason)
            elif attempt is not None:
                self._process_attempt(action, attempt)
            else:
                self._accept_action(action)
            if type(action.initial_event) in _POST_CHECKED_EVENT_TYPES:
                self._check_initial_event(action)
        return turn_result

    def _reinterpret_turn_end(
        self, action: LoggedAction, attempt: ActionAttempt, is_truncated: bool
    ) -> ActionAttempt:
        """Return the failed `attempt`, unless a new hand of the wrong size explains `action`."""
        state, event = self.previous_state, action.initial_event
        if type(event) is not EndTurnEvent or not state.is_turn_of(event.player):
            return attempt
        new_attempt = retry_with_logged_hand_size(
            self.matcher, action, state, self.previous_audit_state, is_truncated
        )
        if new_attempt is None:
            return attempt
        new_attempt.alternative = attempt
        return new_attempt

    def _is_turn_end_missing(self, last_action: LoggedAction) -> bool:
        state = self.previous_state
        has_conceded = state.seat in state.conceded_seats
        return type(last_action.initial_event) is not EndTurnEvent and not has_conceded

    def _save_checkpoint(
        self, action_index: int, is_last_turn: bool, prior_ruling_count: int
    ) -> None:
        """Save a checkpoint for each ruling consulted after the first `prior_ruling_count`."""
        result = self.turn_result
        readings = list(result.consulted_readings.items())
        new_rulings = [
            ruling
            for ruling, _ in readings[prior_ruling_count:]
            if len(self.decisions.allowed_readings[ruling]) > 1
        ]
        if not new_rulings:
            return
        partial_result = result.copy()
        partial_result.consulted_readings = dict(readings[:prior_ruling_count])
        zones = copy_changed_zones(self.previous_state.zones, self._checkpoint_zones)
        self._checkpoint_zones = zones
        checkpoint = Checkpoint(
            self.actions,
            action_index,
            is_last_turn,
            self.previous_state.copy_with_zones(zones),
            self.previous_audit_state.copy(),
            self.zone_tracker.desynchronized_seats,
            partial_result,
        )
        for ruling in new_rulings:
            result.checkpoints[ruling] = checkpoint

    def _accept_action(self, action: LoggedAction) -> None:
        tracker = self.zone_tracker
        tracker.apply_action(action, self.matcher.due_reveals)
        if self.matcher.pile_search_action is action:
            tracker.drop_order_errors()
            self._synchronize_zones(list(self.game.zones))
        elif tracker.reordered_zones or tracker.errors:
            self._synchronize_zones(tracker.reordered_zones)

    def _process_attempt(self, action: LoggedAction, attempt: ActionAttempt) -> None:
        """Report the mismatches of the best `attempt`, and continue from the log's state."""
        game, tracker = self.game, self.zone_tracker
        unknown_cards_by_seat = self._list_unknown_cards(attempt.state) if attempt.cost else []
        game.restore_state(attempt.state)
        self.audit_state.copy_from(attempt.audit_state)
        desynchronized_seats = tracker.desynchronized_seats
        tracker.apply_action(action, attempt.due_reveals)
        may_search_pile = self.matcher.pile_search_action is action
        is_correction = type(action.initial_event) is CorrectionEvent
        is_synchronized = attempt.is_exact and not (
            tracker.errors or may_search_pile or is_correction
        )
        if attempt.is_optimal:
            if may_search_pile:
                tracker.drop_order_errors()
            if attempt.cost:
                desynchronized_seats |= tracker.desynchronized_seats
                self._report_attempt(action, attempt, unknown_cards_by_seat, desynchronized_seats)
        else:
            error = limits.build_limit_error("retries of an action", limits.RETRIES_PER_ACTION)
            self._add_diagnostic(ActionOverLimit(str(error)), action.start, None, "unchecked")
        if attempt.cost:
            self.last_failed_attempt = attempt.alternative or attempt
            self._mismatch_count += attempt.cost
            self.turn_result.cost += attempt.cost
            self.turn_result.suspect_ruling_count = len(self.turn_result.consulted_readings)
            recovery.apply_state_events(game, attempt.unmatched_events)
            recovery.relax_draw_triggers(attempt, len(self.previous_state.turn.history))
        self._synchronize_zones(tracker.reordered_zones if is_synchronized else list(game.zones))

    def _list_unknown_cards(self, final_state: GameState) -> list[list[Card]]:
        """Return, for each seat, the cards whose unknown abilities may affect this action."""
        return [
            unknown_abilities.find_unknown_abilities(self.game, self.previous_state, seat)
            + unknown_abilities.find_unknown_abilities(self.game, final_state, seat)
            for seat in range(len(self.game.seats))
        ]

    def _report_attempt(
        self,
        action: LoggedAction,
        attempt: ActionAttempt,
        unknown_cards_by_seat: list[list[Card]],
        desynchronized_seats: frozenset[int | None],
    ) -> None:
        """Record the violations of `attempt`; as unchecked, if an unknown ability may allow one."""
        game = self.game
        subject_card = action_search.get_subject_card(action)
        if revealed_stacks := self.previous_state.face_down_stacks - game.state.face_down_stacks:
            pile = game.zones[max(revealed_stacks)]
            subject_card = pile[0] if pile else ""
        violations = self._list_violations(action, attempt, subject_card, desynchronized_seats)
        other_violations = []
        if attempt.alternative is not None:
            other_violations = self._list_violations(
                action, attempt.alternative, subject_card, desynchronized_seats
            )
        for violation, index, seat in violations:
            for other_violation, _, _ in other_violations[:1]:
                violation = add_alternative_cause(game, violation, other_violation)
            unknown_cards = unknown_cards_by_seat[max(0, game.state.seat) if seat is None else seat]
            if names := unknown_abilities.list_excusing_cards(game, violation, unknown_cards):
                unchecked = unknown_abilities.excuse_violation(game, violation, sorted(names))
                self._add_diagnostic(unchecked, index, seat, "unchecked")
            else:
                self._add_diagnostic(violation, index, seat)

    def _list_violations(
        self,
        action: LoggedAction,
        attempt: ActionAttempt,
        subject_card: str,
        desynchronized_seats: frozenset[int | None],
    ) -> list[tuple[Violation, int, int | None]]:
        selections = attempt.requested_selections
        context = DiagnosisContext(self.game, action.initial_event, subject_card, selections)
        return list(
            attribute_violations(
                attempt, action, self.actions, context, self.zone_tracker, desynchronized_seats
            )
        )

    def _skip_action(self, action: LoggedAction, reason: Violation) -> None:
        """Continue from the log's state after an `action` that could not be checked."""
        game = self.game
        game.restore_state(game.state)  # Discards the effects that were resolving.
        reveals = [event for event in action.other_events if type(event) is RevealEvent]
        self.zone_tracker.apply_action(action, reveals)
        self._add_diagnostic(reason, action.start, None, "unchecked")
        recovery.apply_state_events(game, action.other_events)
        self._synchronize_zones(list(game.zones))

    def _synchronize_zones(self, zones: list[str]) -> None:
        """Copy `zones` from the zone tracker to the game, and record the tracker's errors."""
        tracker = self.zone_tracker
        for zone in zones:
            self.game.zones[zone][:] = tracker.zones[zone]
        for index, violation in tracker.errors:
            self._add_diagnostic(violation, index, get_zone_owner(violation.zone))
        tracker.reordered_zones = []
        tracker.errors = []

    def _check_initial_event(self, action: LoggedAction) -> None:
        game, event = self.game, action.initial_event
        if isinstance(event, TurnEvent):
            if note := claims.validate_turn_number(game, event):
                self._add_diagnostic(note, action.start, None, "note")
        elif isinstance(event, CorrectionEvent):
            note = claims.apply_correction(game, self.audit_state, event)
            self._add_diagnostic(note, action.start, None, "note")
        elif isinstance(event, ResultEvent) and game.header.ended != "forfeit":
            seats = self.zone_tracker.desynchronized_seats
            for violation, seat, severity in iter_score_violations(game, event, seats):
                self._add_diagnostic(violation, action.start, seat, severity)

    def _add_diagnostic(
        self, violation: Violation, index: int, seat: int | None, severity: Severity = "violation"
    ) -> None:
        state, turn_result = self.game.state, self.turn_result
        if seat is None and state.seat >= 0:
            seat = state.seat
        line = self.log.lines[index]
        turn_result.diagnostics.append(
            Diagnostic(violation, line, state.turn_number or None, seat, severity)
        )
        turn_result.suspect_ruling_count = len(turn_result.consulted_readings)
