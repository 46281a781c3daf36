"""VP tokens, which players hold, and Frozen tokens, which lie on Line-Up cards."""

from verifier.catalog.catalog import CardSet
from verifier.engine import triggers
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.state import GameState, StateSlot
from verifier.model.events import TokenEvent

VP_TOKENS: StateSlot[tuple[int, ...]] = StateSlot("vp-tokens", ())
"""The VP tokens by seat. The seats beyond its end have none."""
FROZEN_TOKENS: StateSlot[tuple[tuple[str, int], ...]] = StateSlot("frozen-tokens", ())
"""The card of each Frozen token, and the seat whose next turn removes it."""


def get_vp_tokens(state: GameState, seat: int) -> int:
    counts = VP_TOKENS.get_value(state)
    return counts[seat] if seat < len(counts) else 0


def apply_token_event(game: Game, event: TokenEvent) -> None:
    """Change the state as `event` says. The rules alone remove a Frozen token."""
    state = game.state
    if event.player is not None and event.kind == "vp":
        counts = [get_vp_tokens(state, seat) for seat in range(len(game.seats))]
        counts[event.player] = max(0, counts[event.player] + event.change)
        VP_TOKENS.set_value(state, tuple(counts))
    elif event.card is not None and event.change > 0:
        FROZEN_TOKENS.set_value(state, (*FROZEN_TOKENS.get_value(state), (event.card, state.seat)))


def change_vp_tokens(game: Game, seat: int, amount: int, context: EffectContext) -> int:
    """Give `seat` `amount` VP tokens, or take at most as many as it has. Return the change."""
    change = max(amount, -get_vp_tokens(game.state, seat))
    event = TokenEvent("vp", change, seat)
    if change and game.events.announce_event(event, context):
        apply_token_event(game, event)
        if change > 0:
            triggers.record_event(game, "gain-vp", seat, ("", context.card))
    return change


def remove_frozen_tokens(game: Game, tokens: list[tuple[str, int]], context: EffectContext) -> None:
    if not tokens:
        return
    remaining_tokens = list(FROZEN_TOKENS.get_value(game.state))
    for token in tokens:
        remaining_tokens.remove(token)
        game.events.announce_event(TokenEvent("frozen", -1, card=token[0]), context)
    FROZEN_TOKENS.set_value(game.state, tuple(remaining_tokens))


def is_frozen(game: Game, card: str, context: EffectContext) -> bool:
    """Return whether the Line-Up certainly has no copy of `card` without a Frozen token.

    A log does not say which copy has a token, so all of them may be on one.
    """
    if all(card != frozen_card for frozen_card, _ in FROZEN_TOKENS.get_value(game.state)):
        return False
    return game.zone_oracle.count_cards("lineup", CardSet([card]), 2, context) < 2
