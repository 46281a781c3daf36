"""Builds an audit's result from the path that the search found."""

from collections.abc import Iterator

from verifier.audit import claims
from verifier.audit.result import (
    AuditResult,
    Diagnostic,
    locate_statement,
    refine_diagnostics,
)
from verifier.audit.table import score_check
from verifier.audit.table.attempt.state import TableContext
from verifier.audit.table.driver.connection import load_position
from verifier.audit.table.search_node import SearchNode
from verifier.audit.unknown_cards import iter_unknown_card_diagnostics, list_unknown_power
from verifier.engine import scoring
from verifier.model.events import Event, PlayEvent, PurchaseEvent, ResultEvent, TurnEvent
from verifier.model.game_log import GameLog


def build_result(
    context: TableContext,
    log: GameLog,
    leaf: SearchNode,
    assignment: dict[str, str] | None,
    diagnostics: list[Diagnostic],
) -> AuditResult:
    """Return the result for `leaf`, whose game is left in the state of `leaf`."""
    game = load_position(context, leaf)
    all_diagnostics = [
        *diagnostics,
        *_iter_path_diagnostics(log, leaf),
        *iter_unknown_card_diagnostics(game, leaf.audit_state, log),
    ]
    event_types = [type(event) for event in log.events]
    has_ended = ResultEvent in event_types or log.header.ended is not None
    position = log.header.position
    logged_turn_count = event_types.count(TurnEvent) + (position.turn - 1 if position else 0)
    result = AuditResult(
        diagnostics=refine_diagnostics(all_diagnostics, game.rules),
        is_finished=has_ended or leaf.state.phase == "over",
        scores=[None] * len(game.seats),
        turn_count=max(leaf.state.turn_number, logged_turn_count),
        action_count=len([event for event in log.events if _is_counted_action(event)]),
        game=game,
        audit_state=leaf.audit_state,
        unknown_power=list_unknown_power(leaf.audit_state, log),
        consulted_rulings={ruling for node in leaf.get_path() for ruling in node.readings},
    )
    if assignment is not None:
        _add_scores(result, context, log, leaf, assignment)
        game.restore_state(leaf.state.copy())
    result.apply_team_result(game)
    return result


def _iter_path_diagnostics(log: GameLog, leaf: SearchNode) -> Iterator[Diagnostic]:
    for node in leaf.get_path():
        for index, note in node.notes:
            diagnostic = Diagnostic(note, log.lines[index], node.state.turn_number, severity="note")
            yield locate_statement(diagnostic, log, index)
        for failure in node.tolerated_failures:
            line = log.lines[failure.index]
            diagnostic = Diagnostic(
                failure.violation, line, failure.turn, failure.seat, "unchecked"
            )
            yield locate_statement(diagnostic, log, failure.index)


def _is_counted_action(event: Event) -> bool:
    return isinstance(event, TurnEvent | PurchaseEvent) or (
        type(event) is PlayEvent and not event.by
    )


def _add_scores(
    result: AuditResult,
    context: TableContext,
    log: GameLog,
    leaf: SearchNode,
    assignment: dict[str, str],
) -> None:
    """Add each score that is determined, or else claimed and possible, and then the placings."""
    game, recovery = context.game, context.recovery
    unscorable_cards = [scoring.find_unscorable_cards(game, s) for s in range(len(game.seats))]
    scores = score_check.compute_assigned_scores(game, leaf, assignment)
    results = {i: event for i, event in enumerate(log.events) if isinstance(event, ResultEvent)}
    has_claim = log.header.ended != "forfeit" and any(event.scores for event in results.values())
    wrong_score_seats = {seat for _, rule, seat in recovery.reported_failures if rule == "score"}
    *_, undetermined_seats = score_check.iter_undetermined_seats(leaf)
    for seat, cards in enumerate(unscorable_cards):
        is_claimed = has_claim and seat not in wrong_score_seats
        if cards and is_claimed:
            violation = claims.create_unchecked_score_violation(game, seat, cards)
            line = log.lines[min(results)]
            result.diagnostics.append(Diagnostic(violation, line, None, seat, "unchecked"))
        is_determined = is_claimed or seat not in undetermined_seats
        if is_determined and not cards and not recovery.forced_events:
            result.scores[seat] = scores[seat]
    if result.is_finished and None not in result.scores:
        result.placings = scoring.compute_ranks(game, scores)
