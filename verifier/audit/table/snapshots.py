"""Replays the game that an audit found, with a snapshot of the table after each step."""

from collections.abc import Iterator

from verifier.audit.snapshots import Snapshot, Table, snapshot_known_table
from verifier.audit.table import score_check
from verifier.audit.table.attempt.state import AttemptObserver
from verifier.audit.table.auditor import TableAudit
from verifier.audit.table.guesses import GuessTracker
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.turn_events import TurnScript
from verifier.audit.table.turn_search import TurnSearch
from verifier.engine import scoring
from verifier.engine.game import Game
from verifier.model.game_log import GameLog


class _SnapshotObserver(AttemptObserver):
    """Takes a snapshot after each step. A later attempt overwrites it."""

    def __init__(self) -> None:
        self.tables: dict[int, Table] = {}

    def observe_step(self, game: Game, step_index: int) -> None:
        self.tables[step_index] = snapshot_known_table(game)


def iter_table_snapshots(audit: TableAudit) -> Iterator[Snapshot]:
    """Yield each line number, the table after it, and the scores if a turn ends there."""
    log, observer = audit.log, _SnapshotObserver()
    context = audit.context.copy_with_observer(observer)
    game = context.game
    guesses = GuessTracker(audit)
    undetermined_seats = score_check.iter_undetermined_seats(audit.leaf)
    for node, seats in zip(audit.leaf.get_path(), undetermined_seats, strict=True):
        if node.parent is None:
            game.restore_state(node.state.copy())
            yield log.line, guesses.hide_guesses(snapshot_known_table(game)), None
            continue
        script = audit.scripts[node.turn_index]
        observer.tables.clear()
        TurnSearch(context, script, node.parent, node.decision_path).find_first_outcome()
        for index, table in sorted(observer.tables.items()):
            guesses.apply_steps(node, index)
            yield log.lines[index], guesses.hide_guesses(table), None
        guesses.apply_turn(node)
        if node.state.phase != "turn" and script.steps:
            game.restore_state(node.state.copy())
            table = guesses.hide_guesses(snapshot_known_table(game))  # Scoring names the tokens.
            seats = seats | guesses.find_affected_seats()
            scores = _compute_known_scores(game, node, audit.assignment, seats)
            yield _get_turn_end_line(log, script), table, scores


def _compute_known_scores(
    game: Game,
    node: SearchNode,
    assignment: dict[str, str] | None,
    undetermined_seats: set[int | None],
) -> list[int | None] | None:
    if assignment is None:
        return None
    return [
        None if seat in undetermined_seats or scoring.find_unscorable_cards(game, seat) else score
        for seat, score in enumerate(score_check.compute_assigned_scores(game, node, assignment))
    ]


def _get_turn_end_line(log: GameLog, script: TurnScript) -> int:
    """Return the turn's last line, or the next line if the last one is a single step."""
    last_step_line = log.lines[script.steps[-1][0]]
    last_index = max(index for index, _ in script.steps + script.observations)
    last_line = log.lines[last_index]
    if last_line > last_step_line or log.get_statement_number(last_index) > 1:
        return last_line
    return last_line + 1
