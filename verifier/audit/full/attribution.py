"""Selects the mismatches of an attempt to report, and the event for each."""

from collections.abc import Iterator

from verifier.audit.full.action_search import ActionAttempt
from verifier.audit.full.diagnosis import DiagnosisContext, diagnose_group
from verifier.audit.full.grouping import group_mismatches
from verifier.audit.full.mismatches import IllegalStep, MissingStep
from verifier.audit.full.move_suspects import assign_causes
from verifier.audit.full.zone_tracker import ZoneTracker
from verifier.engine.game import Game
from verifier.engine.violations import Violation
from verifier.model.actions import LoggedAction
from verifier.model.events import EndTurnEvent, Event, MoveEvent
from verifier.model.zones import get_zone_kind


def attribute_violations(
    attempt: ActionAttempt,
    action: LoggedAction,
    turn_actions: list[LoggedAction],
    context: DiagnosisContext,
    zone_tracker: ZoneTracker,
    desynchronized_seats: frozenset[int | None],
) -> Iterator[tuple[Violation, int, int | None]]:
    """Yield each violation with its event index and seat, without duplicating zone errors."""
    events = zone_tracker.events
    missing_steps = []
    for mismatch in attempt.mismatches:
        if isinstance(mismatch, IllegalStep):
            # The violated rule is more informative than a zone error about the same cards.
            cards = mismatch.violation.cards
            zone_tracker.errors = [
                error for error in zone_tracker.errors if error[1].cards != cards
            ]
            yield mismatch.violation, _find_event_index(events, action, mismatch.event), None
        elif not _is_leftover_card(mismatch, turn_actions):
            missing_steps.append(mismatch)
    zone_error_rules = {violation.rule for _, violation in zone_tracker.errors}
    is_turn_end = type(action.initial_event) is EndTurnEvent
    may_explain_power = False
    for group in group_mismatches(missing_steps, attempt.unmatched_events):
        is_seat_desynchronized = group.seat is not None and group.seat in desynchronized_seats
        if is_seat_desynchronized and (zone_error_rules or is_turn_end):
            continue
        if zone_error_rules and group.is_only_desynchronized:
            continue
        violation = diagnose_group(group, context)
        if violation.rule in zone_error_rules:
            continue
        blamed_cards = violation.cards[:1]
        violation = assign_causes(context.game, violation, group, events[action.start : action.end])
        # An incorrectly resolved card may have given the Power of the effect that was logged.
        if not group.is_only_misplaced:
            for card in blamed_cards + violation.cards[:1]:
                may_explain_power |= _has_variable_power(context.game, card)
        yield violation, _find_event_index(events, action, group.representative_event), group.seat
    if not may_explain_power:
        for index, violation in attempt.power_violations:
            yield violation, index, None


def _has_variable_power(game: Game, card: str) -> bool:
    compiled_card = game.compiled_cards.get(card)
    return compiled_card is not None and compiled_card.has_variable_power


def _is_leftover_card(missing_step: MissingStep, turn_actions: list[LoggedAction]) -> bool:
    """Return whether the step moves a card left in play, and reported, in an earlier turn."""
    step = missing_step.step
    if not isinstance(step, MoveEvent) or missing_step.actual_event is not None:
        return False
    if get_zone_kind(step.source) != "play":
        return False
    moves = [move for action in turn_actions for move in action.moves if move.card == step.card]
    arrival_count = sum(move.to == step.source for move in moves)
    departure_count = sum(move.source == step.source for move in moves)
    return arrival_count <= departure_count


def _find_event_index(events: list[Event], action: LoggedAction, event: Event | None) -> int:
    """Return the index of an unmatched `event`. Of equal events, earlier ones match first."""
    indexes = range(action.end - 1, action.start, -1)
    return next((index for index in indexes if events[index] == event), action.start)
