"""Effects that turn a Character face down, for good or for a turn, and face up again."""

from typing import Literal

from verifier.engine import triggers
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.state import StateSlot
from verifier.model.events import FlipEvent

_TEMPORARY_FLIPS: StateSlot[tuple[tuple[int, str], ...]] = StateSlot("temporary-flips", ())
"""(seat, cause card) for each Character that turns face up when its player's turn next ends."""


def resolve_flip(
    game: Game, face: Literal["up", "down"], is_temporary: bool, context: EffectContext
) -> None:
    """Turn the Character of `context.seat` to `face`. A temporary flip outlasts a flip up."""
    state, seat = game.state, context.seat
    flips = _TEMPORARY_FLIPS.get_value(state)
    other_flips = tuple([flip for flip in flips if flip[0] != seat])
    is_face_down = seat in state.face_down_seats
    if face == "up":
        if is_face_down and other_flips == flips:
            _announce_flip(game, face, context)
        return
    if is_temporary and not is_face_down:
        _TEMPORARY_FLIPS.set_value(state, (*other_flips, (seat, context.card)))
    elif not is_temporary and other_flips != flips:
        _TEMPORARY_FLIPS.set_value(state, other_flips)
    if not is_face_down:
        _announce_flip(game, face, context)


def end_temporary_flip(game: Game) -> None:
    """Turn the active player's Character face up if it was face down until this turn's end."""
    state = game.state
    flips = _TEMPORARY_FLIPS.get_value(state)
    for seat, card in flips:
        if seat == state.seat:
            _TEMPORARY_FLIPS.set_value(state, tuple([flip for flip in flips if flip[0] != seat]))
            _announce_flip(game, "up", EffectContext(seat, card))


def _announce_flip(game: Game, face: Literal["up", "down"], context: EffectContext) -> None:
    if game.events.announce_event(FlipEvent(context.seat, face), context):
        triggers.flip_character(game, context.seat, face)
