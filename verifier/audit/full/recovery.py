"""Adjusts the game's state after a violation, so that later legal actions are not reported."""

from collections.abc import Sequence

from verifier.audit.full.action_search import ActionAttempt
from verifier.audit.messages import is_draw
from verifier.engine import plays, tokens
from verifier.engine.game import Game
from verifier.engine.turn_records import HistoryEntry, TriggerListener
from verifier.model.events import Event, FlipEvent, MoveEvent, TokenEvent


def apply_state_events(game: Game, events: Sequence[Event]) -> None:
    """Apply the flips, tokens and early returns of `events`, without triggering anything."""
    state = game.state
    for event in events:
        if isinstance(event, TokenEvent):
            tokens.apply_token_event(game, event)
        elif isinstance(event, MoveEvent) and event.source == game.active_player.play:
            _mark_early_return(game, event)
        elif isinstance(event, FlipEvent):
            if event.face == "down":
                state.face_down_seats |= {event.player}
            else:
                state.face_down_seats -= {event.player}


def _mark_early_return(game: Game, move: MoveEvent) -> None:
    for borrowed_card in game.state.turn.list_unreturned_cards():
        if borrowed_card.card == move.card and borrowed_card.return_zone == move.to:
            plays.mark_returned(game, borrowed_card)
            return


def relax_draw_triggers(attempt: ActionAttempt, history_length: int) -> None:
    """Relax draw triggers after a wrong draw, which makes the turn's first draw ambiguous.

    `history_length` is the length of the turn's history before `attempt`.
    """
    steps = [*attempt.list_omitted_steps(), *attempt.unmatched_events]
    if not any(isinstance(step, MoveEvent) and is_draw(step) for step in steps):
        return
    turn = attempt.state.turn
    turn.history = tuple(
        HistoryEntry("void", entry.card, entry.is_character_face_down)
        if index >= history_length and entry.kind == "draw"
        else entry
        for index, entry in enumerate(turn.history)
    )
    turn.listeners = tuple(
        TriggerListener(
            listener.source, listener.ability, is_waivable=listener.ability.when == "draw"
        )
        for listener in turn.listeners
    )
