"""Replays a full log, with a snapshot of the table after each action."""

from collections.abc import Iterator

from verifier.audit.full.runner import create_full_log_auditor
from verifier.audit.result import AllowedReadings
from verifier.audit.snapshots import Snapshot, snapshot_known_table
from verifier.engine import scoring
from verifier.model.actions import split_actions
from verifier.model.events import EndTurnEvent
from verifier.model.game_log import GameLog


def iter_full_log_snapshots(log: GameLog, allowed_readings: AllowedReadings) -> Iterator[Snapshot]:
    auditor, _ = create_full_log_auditor(log, allowed_readings)
    game = auditor.game
    yield log.line, snapshot_known_table(game), None
    for action in split_actions(log):
        auditor.check_turn([action], is_last_turn=True)
        is_turn_end = isinstance(action.initial_event, EndTurnEvent)
        scores = scoring.compute_known_scores(game) if is_turn_end else None
        yield log.lines[action.start], snapshot_known_table(game), scores
