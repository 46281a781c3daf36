"""Selects, for each action with a violation, the edit that removes the most later faults.

A violation has two explanations. Either the game went as logged, and the rest of the log follows
from the illegal step, or the log is wrong, and the rest follows from the legal one. An edit is
accepted only in the second case, so the audit of a cheat or an engine's bug is not changed.
"""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Final

from msgspec.structs import replace

from verifier import limits
from verifier.audit.full.repair.candidates import iter_action_candidates
from verifier.audit.full.repair.edits import Candidate, EventEdit, apply_edit, format_edit
from verifier.audit.full.repair.lookback import iter_lookback_candidates
from verifier.audit.full.repair.replay import ActionCheck, Replayer, ResumePoint
from verifier.audit.result import AllowedReadings, Diagnostic
from verifier.audit.state import AuditState
from verifier.engine.opening import build_opening_state
from verifier.engine.rules import Rules
from verifier.errors import InputError
from verifier.model.events import MoveEvent, ResultEvent
from verifier.model.game_log import GameLog

_FINAL_ACTION_COUNT: Final = 60
"""The number of actions before a log's end in which a misplaced card may go unnoticed."""
_NEW_FAULT_WEIGHT: Final = 4
"""The number of faults that an edit must remove for each fault that it introduces."""


class RepairSearch:
    """Edits `log`, and collects one violation for each edit in `root_causes`."""

    def __init__(self, log: GameLog, rules: Rules, readings: AllowedReadings) -> None:
        self.log = log
        self.root_causes: list[Diagnostic] = []
        self._replayer = Replayer(rules, readings)
        self._checks: list[ActionCheck] = []
        """The check of each action of `log`."""

    def repair_log(self) -> None:
        """Apply the best edit at each violation in order, up to the limit on attempts."""
        rules = self._replayer.rules
        state = build_opening_state(rules, rules.header.setup)
        self._replay_log(ResumePoint(0, 0, state, AuditState()))
        unrepaired_keys: set[tuple[str, ...]] = set()
        index = 0
        while index < len(self._checks) and not self._is_limit_reached():
            keys = {item.violation.root_cause_key for item in self._checks[index].violations}
            is_recurrence = keys <= unrepaired_keys  # Also true of an action with no violation.
            if not is_recurrence and (edit := self._find_best_edit(index)):
                self._accept_edit(index, edit)
            else:
                unrepaired_keys |= keys - {()}
                index += 1

    def _is_limit_reached(self) -> bool:
        return self._replayer.attempt_count > limits.REPAIR_ATTEMPTS

    def _replay_log(self, start: ResumePoint) -> None:
        """Replace the checks from `start` on."""
        self._checks = [check for check in self._checks if check.action.start < start.index]
        for check in self._replayer.iter_checks(self.log, start):
            self._checks.append(check)
            if self._is_limit_reached():
                break

    def _accept_edit(self, index: int, edit: EventEdit) -> None:
        diagnostic = self._checks[index].violations[0]
        note = (
            f"The rest of the log suggests that {format_edit(self.log, edit)}. "
            "The audit continues on that assumption."
        )
        self.root_causes.append(replace(diagnostic, violation=diagnostic.violation.add_note(note)))
        start = self._checks[self._find_resume_index(edit)].resume_point
        self.log = apply_edit(self.log, edit)
        self._replay_log(start)

    def _find_resume_index(self, edit: EventEdit) -> int:
        """Return the index of the first check that `edit` affects: that of the event before it."""
        return max(0, bisect_left(self._checks, edit.index, key=lambda c: c.action.start) - 1)

    def _iter_candidates(self, index: int) -> Iterator[Candidate]:
        """Yield the candidates for action `index`, likeliest first.

        A wrong move misplaces a card. If no action shows one, the moves are not edited.
        """
        check = self._checks[index]
        if isinstance(check.action.initial_event, ResultEvent):
            return  # Each score is a separate claim, from which nothing follows.
        has_misplaced_card = any(other.has_misplaced_card for other in self._checks[index:])
        is_near_end = len(self._checks) - index < _FINAL_ACTION_COUNT
        includes_moves = (has_misplaced_card or is_near_end) and not check.has_only_power_faults
        yield from iter_action_candidates(self.log, self._replayer.rules, check, includes_moves)
        if has_misplaced_card:
            earlier_checks = self._checks[max(0, index - limits.REPAIR_LOOKBACK) : index]
            yield from iter_lookback_candidates(self.log, earlier_checks, check)

    def _find_best_edit(self, index: int) -> EventEdit | None:
        """Return the edit that makes action `index` legal and removes the most other faults."""
        max_gain = sum(check.fault_count for check in self._checks[index:]) - 1
        best_edit, best_gain = None, 0
        for candidate in self._iter_candidates(index):
            if best_gain == max_gain or self._is_limit_reached():
                break
            with suppress(InputError):  # An edit may merge two turns, and so exceed a limit.
                if legal_edit := self._find_legal_edit(index, candidate):
                    edit, later_checks = legal_edit
                    gain = self._compute_gain(index, later_checks, max_gain - best_gain)
                    if gain > best_gain:
                        best_edit, best_gain = edit, gain
        return best_edit

    def _find_legal_edit(
        self, index: int, candidate: Candidate
    ) -> tuple[EventEdit, Iterator[ActionCheck]] | None:
        """Return the first edit that makes action `index` legal, and the checks that follow it.

        An earlier action may have a fault only if it already had one.
        """
        end_offset = len(self.log.events) - self._checks[index].action.end
        for edit in candidate:
            log = apply_edit(self.log, edit)
            resume_index = self._find_resume_index(edit)
            checks = self._replayer.iter_checks(log, self._checks[resume_index].resume_point)
            for check_index, check in enumerate(checks, resume_index):
                is_last = len(log.events) - check.action.end <= end_offset
                is_earlier = check_index < index and not is_last
                if check.fault_count > (self._checks[check_index].fault_count if is_earlier else 0):
                    if check.attempt and isinstance(edit.new_event, MoveEvent):
                        return None  # The engine accepts a move at any index, or at none.
                    break
                if is_last:
                    return edit, checks
            if self._is_limit_reached():
                break
        return None

    def _compute_gain(
        self, index: int, later_checks: Iterator[ActionCheck], max_remaining_count: int
    ) -> int:
        """Return how many faults an edit at action `index` removes, besides the reported one.

        `later_checks` are those of the edited log. Return 0 once `max_remaining_count` faults
        remain, or once the new faults outweigh the removed ones.
        """
        old_checks = iter(self._checks[index:])
        old_check: ActionCheck | None = next(old_checks)
        gain, remaining_count = -1, 0
        for check in later_checks:
            while old_check is not None and old_check.offset > check.offset:
                gain += old_check.fault_count
                old_check = next(old_checks, None)
            if old_check is None or self._is_limit_reached():
                return 0
            if old_check.offset == check.offset and _is_same_turn_start(old_check, check):
                return gain
            if not check.fault_count:
                continue
            is_new = old_check.offset != check.offset or not old_check.fault_count
            if is_new and not remaining_count:
                return 0
            weighted_count = check.fault_count * (_NEW_FAULT_WEIGHT if is_new else 1)
            gain -= weighted_count
            remaining_count += weighted_count
            if remaining_count >= max_remaining_count or (is_new and gain <= 0):
                return 0
        return gain + sum(check.fault_count for check in chain([old_check], old_checks) if check)


def _is_same_turn_start(first_check: ActionCheck, second_check: ActionCheck) -> bool:
    """Return whether both checks start a turn in one state, so that the later checks are equal."""
    first, second = first_check.resume_point, second_check.resume_point
    return (
        first.index == first.turn_start
        and first.desynchronized_seats == second.desynchronized_seats
        and first.state.get_key() == second.state.get_key()
        and first.state.zones == second.state.zones
    )
