"""Connects the four parts of the driver to the game."""

from verifier.audit.table.attempt.state import Attempt, TableContext
from verifier.audit.table.driver.card_oracle import TableCardOracle
from verifier.audit.table.driver.decisions import TableDecisionSource
from verifier.audit.table.driver.event_sink import TableEventSink
from verifier.audit.table.driver.zone_oracle import TableZoneOracle
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.turn_events import TurnScript
from verifier.engine.game import Game
from verifier.engine.state import GameState


def connect_attempt(attempt: Attempt, start_state: GameState) -> None:
    """Make the game continue from a copy of `start_state`, with `attempt` behind its driver."""
    attempt.game.restore_state(start_state.copy())
    attempt.game.connect_driver(
        TableEventSink(attempt),
        TableDecisionSource(attempt),
        TableCardOracle(attempt),
        TableZoneOracle(attempt),
    )


def load_position(context: TableContext, node: SearchNode) -> Game:
    """Return the game at a copy of the state of `node`, for queries outside any turn."""
    return connect_position(context, node).game


def connect_position(context: TableContext, node: SearchNode) -> Attempt:
    """Return an attempt without lines, which drives the game from a copy of `node`."""
    attempt = Attempt(context, TurnScript(), node.state, node.audit_state.copy(), node.domain_store)
    connect_attempt(attempt, node.state)
    return attempt
