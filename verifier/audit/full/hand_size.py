"""Tests whether a new hand of the wrong size explains every mismatch at the end of a turn.

The engine draws the right number of cards. A First Appearance then resolves on another hand than
the log's, and would be blamed for the difference.
"""

from verifier.audit import messages
from verifier.audit.full import action_search
from verifier.audit.full.action_search import ActionAttempt
from verifier.audit.full.matcher import ActionMatcher
from verifier.audit.full.mismatches import MissingStep
from verifier.audit.state import AuditState
from verifier.engine.effect_context import EffectContext
from verifier.engine.rules import HAND_SIZE
from verifier.engine.state import GameState
from verifier.engine.turn_records import AbilitySource
from verifier.model.actions import LoggedAction
from verifier.model.events import (
    UNSEEN,
    AttackEvent,
    DefendEvent,
    MoveEvent,
    NemesisEvent,
    RevealEvent,
)


def retry_with_logged_hand_size(
    matcher: ActionMatcher,
    action: LoggedAction,
    initial_state: GameState,
    initial_audit_state: AuditState,
    is_truncated: bool,
) -> ActionAttempt | None:
    """Return an attempt at the `end_turn` of `action` whose only mismatch is the hand's size."""
    game, sources = matcher.game, initial_state.turn.extra_card_sources
    player = game.seats[initial_state.seat]
    draws = _list_new_hand_draws(matcher, player.hand)
    extra_count = len(draws) - HAND_SIZE
    if extra_count < 0 or extra_count == len(sources):
        return None
    state = initial_state.copy()
    state.turn.extra_card_sources = (AbilitySource(""),) * extra_count
    game.restore_state(state.copy())
    matcher.audit_state.copy_from(initial_audit_state)
    matcher.reset_attempt()
    attempt = action_search.find_best_attempt(
        matcher, action, state, initial_audit_state, is_truncated, False
    ) or ActionAttempt(matcher, [], [])
    if attempt.cost:
        return None
    attempt.state.turn.extra_card_sources = sources
    context = EffectContext(state.seat, "", "end-of-turn")
    missing_draw = MissingStep(MoveEvent(UNSEEN, player.deck, player.hand), context)
    attempt.mismatches = [missing_draw] * (len(sources) - extra_count)
    attempt.unmatched_events = list(draws[HAND_SIZE + len(sources) :])
    attempt.cost = abs(len(sources) - extra_count)
    attempt.is_exact = False
    return attempt


def _list_new_hand_draws(matcher: ActionMatcher, hand: str) -> list[MoveEvent]:
    """Return the draws to `hand` that precede any sign of the next First Appearance."""
    draws = []
    for event in matcher.list_action_events():
        if isinstance(event, (AttackEvent, DefendEvent, NemesisEvent)) or (
            type(event) is RevealEvent and event.zone in matcher.game.rules.nemesis_stacks
        ):
            break
        if type(event) is MoveEvent and event.to == hand and messages.is_draw(event):
            draws.append(event)
    return draws
