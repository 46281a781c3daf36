"""Checks a full log from any of its actions on, one action at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from verifier.audit.full.action_search import ActionAttempt
from verifier.audit.full.auditor import FullLogAuditor
from verifier.audit.result import AllowedReadings, Diagnostic
from verifier.audit.state import AuditState
from verifier.engine.rules import Rules
from verifier.engine.state import GameState, copy_changed_zones
from verifier.model.actions import LoggedAction, iter_turns
from verifier.model.events import MoveEvent
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_kind


@dataclass(frozen=True, slots=True)
class ResumePoint:
    """The state before the event at `index`, in the turn that starts at index `turn_start`."""

    index: int
    turn_start: int
    state: GameState
    audit_state: AuditState
    desynchronized_seats: frozenset[int | None] = frozenset()


@dataclass(frozen=True, slots=True)
class ActionCheck:
    """The result of checking `action` from `resume_point`."""

    action: LoggedAction
    resume_point: ResumePoint
    offset: int
    """The number of events from the action's start to the log's end. No earlier edit changes it."""
    violations: list[Diagnostic]
    fault_count: int
    """The number of `violations`, or 1 if the action's only mismatches are not reported."""
    has_zone_error: bool
    """Whether the action has an event that the log's own moves make impossible."""
    attempt: ActionAttempt | None
    """The best attempt, if it has mismatches."""

    @property
    def has_misplaced_card(self) -> bool:
        """Whether the log's moves leave a card where they never find it, or in play too long."""
        if self.has_zone_error or any(item.violation.root_cause_key for item in self.violations):
            return True
        steps = self.attempt.list_omitted_steps() if self.attempt else []
        return any(
            type(step) is MoveEvent and get_zone_kind(step.source) == "play" for step in steps
        )

    @property
    def has_only_power_faults(self) -> bool:
        attempt = self.attempt
        if attempt is None or self.has_zone_error:
            return False
        return not (attempt.mismatches or attempt.unmatched_events)


class Replayer:
    """Replays versions of one log under fixed `readings`, and counts its work."""

    def __init__(self, rules: Rules, readings: AllowedReadings) -> None:
        self.rules = rules
        self.readings = readings
        self.attempt_count = 0

    def iter_checks(self, log: GameLog, start: ResumePoint) -> Iterator[ActionCheck]:
        """Yield the check of each action of `log` from `start` on."""
        auditor = FullLogAuditor(log, self.rules, start.state.copy(), self.readings)
        auditor.audit_state.copy_from(start.audit_state)
        auditor.zone_tracker.desynchronized_seats = start.desynchronized_seats
        zones = start.state.zones
        for turn in iter_turns(log, start.turn_start):
            is_last_turn = turn[-1].end == len(log.events)
            for action_index, action in enumerate(turn):
                if action.start < start.index:
                    continue
                zones = copy_changed_zones(auditor.game.zones, zones)
                resume_point = ResumePoint(
                    action.start,
                    turn[0].start,
                    auditor.game.state.copy_with_zones(zones),
                    auditor.audit_state.copy(),
                    auditor.zone_tracker.desynchronized_seats,
                )
                prior_fault_count = auditor.fault_count
                prior_error_count = auditor.zone_tracker.error_count
                prior_retry_count = auditor.matcher.retry_count
                result = auditor.check_action(turn, action_index, is_last_turn)
                self.attempt_count += 1 + auditor.matcher.retry_count - prior_retry_count
                violations = [item for item in result.diagnostics if item.severity == "violation"]
                yield ActionCheck(
                    action,
                    resume_point,
                    len(log.events) - action.start,
                    violations,
                    len(violations) or int(auditor.fault_count > prior_fault_count),
                    auditor.zone_tracker.error_count > prior_error_count,
                    auditor.last_failed_attempt if result.cost else None,
                )
