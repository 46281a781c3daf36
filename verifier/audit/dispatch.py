"""Dispatches an action's initial event to the engine, for full and table logs."""

from typing import Final

from verifier.audit import claims
from verifier.audit.messages import format_unmatched_event
from verifier.audit.violations.actions import ActionAfterGameEnd, ActionOutOfTurn, UnexpectedUse
from verifier.engine import acquisition, optional_actions, scoring, turn
from verifier.engine.game import Game
from verifier.engine.violations import Violation
from verifier.model.events import (
    AttemptEvent,
    BeatEvent,
    BuyEvent,
    ConcedeEvent,
    DefeatEvent,
    EndTurnEvent,
    Event,
    PlayEvent,
    PurchaseEvent,
    ResultEvent,
    TurnEvent,
    UseEvent,
    get_event_tag,
)

_GAMEPLAY_EVENT_TYPES: Final = frozenset(
    {BuyEvent, DefeatEvent, EndTurnEvent, TurnEvent, PlayEvent, UseEvent, AttemptEvent, BeatEvent}
)


def validate_action(game: Game, initial_event: Event) -> Violation | None:
    """Return a violation if the action cannot be taken now. It must then not be dispatched."""
    state = game.state
    if type(initial_event) not in _GAMEPLAY_EVENT_TYPES:
        return None
    player: int = initial_event.player  # type: ignore[attr-defined]
    if state.phase == "over" or (
        state.outcome == "loss" and type(initial_event) is not EndTurnEvent
    ):
        return ActionAfterGameEnd()
    may_act = player == state.seat or isinstance(initial_event, AttemptEvent)  # Any teammate may.
    if type(initial_event) is not TurnEvent and not (state.phase == "turn" and may_act):
        active_player = game.active_player.name if state.phase == "turn" else None
        return ActionOutOfTurn(game.seats[player].name, get_event_tag(initial_event), active_player)
    if type(initial_event) is UseEvent and not _can_use(game, initial_event.card):
        return UnexpectedUse(format_unmatched_event(game, initial_event), (initial_event.card,))
    return None


def dispatch_action(game: Game, initial_event: Event, source: str | None = None) -> None:
    """Execute an action that passed `validate_action`. `source` is a purchase's zone."""
    if type(initial_event) is EndTurnEvent:
        turn.end_turn(game)
    elif type(initial_event) is TurnEvent:
        turn.start_turn(game, initial_event.player)
    elif type(initial_event) is PlayEvent:
        turn.play_card(game, initial_event.card)
    elif isinstance(initial_event, PurchaseEvent):
        source = (
            source
            or initial_event.source
            or acquisition.get_default_source(game, initial_event.card)
        )
        turn.buy_card(game, initial_event.card, source, initial_event.price)
    elif type(initial_event) is UseEvent:  # The driver activates it when the engine asks.
        turn.finish_action(game)
    elif isinstance(initial_event, AttemptEvent):
        game.rules.resolve_attempt(game, initial_event)
    elif type(initial_event) is ConcedeEvent:
        turn.concede_game(game, initial_event.player)
    elif type(initial_event) is ResultEvent:
        if violation := claims.validate_result(game, initial_event):
            game.events.report_violation(violation)
        scoring.prepare_final_scoring(game)


def _can_use(game: Game, card: str) -> bool:
    return any(
        activation.optional_action.source.card == card
        and activation.location is None
        and optional_actions.can_activate(game, activation, None)
        for activation in optional_actions.list_activations(game)
    )
