"""Checks the lines of a table log that the search would accept wherever they are."""

from collections.abc import Iterator

from verifier.audit.result import Diagnostic, locate_statement
from verifier.audit.violations.actions import ActionAfterGameEnd, ActionOutOfTurn
from verifier.errors import InputError
from verifier.model import events as ev
from verifier.model.game_log import GameLog

_CHOICE_TYPES = (ev.ObservedMoveEvent, ev.MoveEvent, ev.PlayEvent, ev.DefendEvent, ev.ChooseEvent)


def require_single_result(log: GameLog) -> None:
    """Raise `InputError` if two results of `log` have different scores."""
    results = [
        (line, event.scores)
        for line, event in zip(log.lines, log.events, strict=True)
        if type(event) is ev.ResultEvent and event.scores
    ]
    for line, scores in results[1:]:
        first_line, first_scores = results[0]
        if scores != first_scores:
            raise InputError(
                f"this result contradicts the one at line {first_line}; "
                "delete one, or write 'undo' after the wrong one",
                line,
            )


def check_responses(log: GameLog, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Return the violations of the responses of `log`, other than those in `diagnostics`."""
    reported_lines = {other.line for other in diagnostics if other.severity == "violation"}
    foe_plays = [play for play in _iter_foe_plays(log) if play.line not in reported_lines]
    return foe_plays + _check_late_responses(log, diagnostics)


def _iter_foe_plays(log: GameLog) -> Iterator[Diagnostic]:
    """Yield each play by a card of known text that is not the active player's."""
    names, catalog = log.header.player_names, log.catalog
    seat = previous_seat = None
    turn_number = log.header.position.turn - 1 if log.header.position else 0
    for index, event in enumerate(log.events):
        if type(event) is ev.TurnEvent:
            seat, previous_seat, turn_number = event.player, seat, turn_number + 1
        elif type(event) is not ev.PlayEvent or seat is None:
            pass
        elif event.by is None:  # Until here, a response may close the previous turn.
            previous_seat = None
        elif event.player not in (seat, previous_seat):
            cause = catalog.cards.get(event.by) or catalog.characters[event.by]
            if "text" not in cause.unknown:
                violation = ActionOutOfTurn(names[event.player], "play", names[seat])
                diagnostic = Diagnostic(violation, log.lines[index], turn_number, event.player)
                yield locate_statement(diagnostic, log, index)


def _check_late_responses(log: GameLog, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Return the violation of the first response after the result. A refill changes no score."""
    event_types = list(map(type, log.events))
    if ev.ResultEvent not in event_types:
        return []
    for index in range(event_types.index(ev.ResultEvent) + 1, len(log.events)):
        event = log.events[index]
        if isinstance(event, _CHOICE_TYPES) and not isinstance(event, ev.RefillEvent):
            line, violation = log.lines[index], ActionAfterGameEnd()
            if any(
                other.severity == "violation"
                and (other.line >= line or other.violation == violation)
                for other in diagnostics
            ):
                return []
            diagnostic = Diagnostic(violation, line, None, getattr(event, "player", None))
            return [locate_statement(diagnostic, log, index)]
    return []
