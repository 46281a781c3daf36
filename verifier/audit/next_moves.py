"""Finds the legal next moves at the end of a full or table log."""

from verifier.audit.cache import AuditCache
from verifier.audit.gaps.completion import complete_log
from verifier.audit.gaps.guesses import TableMask, find_first_guess
from verifier.audit.gaps.partial_checker import PartialChecker
from verifier.audit.report import ReportModel
from verifier.audit.result import AllowedReadings
from verifier.audit.runner import audit_complete_log
from verifier.audit.snapshots import Table, snapshot_known_table
from verifier.engine.legal_moves import iter_actions
from verifier.model.events import Event
from verifier.model.game_log import GameLog
from verifier.model.undo import apply_undos
lazy from verifier.audit.table.candidates import find_possible_lines
lazy from verifier.audit.table.guesses import GuessTracker
lazy from verifier.audit.table.reading_search import select_best_audit
lazy from verifier.audit.table.stack_candidates import replace_guessed_lines
lazy from verifier.logs.notation.writer import NotationWriter


class Moves(ReportModel):
    """`moves` are lines of the notation, each of which may be the log's next."""

    table: Table
    moves: list[str]


def find_next_moves(
    log: GameLog, allowed_readings: AllowedReadings, effort: int, cache: AuditCache
) -> Moves:
    log, omissions = complete_log(
        apply_undos(log), lambda part: audit_complete_log(part, allowed_readings, effort, cache)
    )
    if omissions.gaps:
        checker = PartialChecker(log)
        for index in range(len(log.events)):
            checker.check_event(index)
        game = checker.game
        table, events = checker.snapshot_table(), list(checker.iter_possible_actions())
    elif log.header.detail == "full":
        full_game = audit_complete_log(log, allowed_readings, effort, cache).game
        assert full_game is not None
        game = full_game
        table, events = snapshot_known_table(game), list(iter_actions(game))
    else:
        search_cache = cache.get_search_cache(log)
        audit = select_best_audit(
            log, allowed_readings, verify_witness=False, effort=effort, cache=search_cache
        ).require_complete_audit()
        events, game = find_possible_lines(audit, search_cache.outcomes), audit.game
        guesses = GuessTracker(audit)
        guesses.apply_path()
        events = replace_guessed_lines(audit, search_cache, guesses, events)
        game.restore_state(audit.leaf.state.copy())
        table = guesses.hide_guesses(snapshot_known_table(game))
        if find_first_guess(log) is not None:
            table = TableMask(log).mask_table(table, log.lines[-1])
    active_seat = game.state.seat if game.state.seat >= 0 else None
    return Moves(
        table=table,
        moves=[_format_event(log, active_seat, event) for event in dict.fromkeys(events)],
    )


def _format_event(log: GameLog, active_seat: int | None, event: Event) -> str:
    writer = NotationWriter(log.header, active_seat)
    writer.is_turn_count_known = False
    return "".join(writer.iter_event_lines([event]))
