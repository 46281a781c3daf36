"""Draws that unknown text may have caused, and that a table log omits."""

from typing import Final

from verifier.audit.table.attempt.choice_points import ChoiceScope
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.violations import DrawAssumed
from verifier.engine import triggers, unknown_effects
from verifier.engine.effect_context import EffectContext
from verifier.model import events as ev

_MAX_GUESSED_DRAWS: Final = 2
"""The most draws per effect that are tried although no play requires them."""


def guess_effect_draws(attempt: Attempt, context: EffectContext) -> None:
    """Branch over the number of cards that the unknown effect of `context` drew."""
    state = attempt.game.state
    if state.is_turn_of(context.seat):
        max_count = state.turn.ledger.count_draws(context.card)
    else:
        max_count = _MAX_GUESSED_DRAWS if context.rule == "defense" else 0
    for _ in range(_choose_draw_count(attempt, context.seat, max_count)):
        _draw_card(attempt, context)


def guess_lasting_draws(attempt: Attempt) -> None:
    """Branch over the number of cards that lasting abilities drew at the start of the turn."""
    if max_count := _count_allowed_draws(attempt):
        _draw_by_allowances(
            attempt, _choose_draw_count(attempt, attempt.game.state.seat, max_count)
        )


def draw_missing_card(attempt: Attempt, card: str) -> None:
    """Draw until the active player's hand may hold `card`, if the allowances cover those draws."""
    game, beliefs = attempt.game, attempt.beliefs
    player = game.active_player
    max_count = _count_allowed_draws(attempt)
    if not max_count or beliefs.may_hold_name(player.hand, card):
        return
    deck = game.zones[player.deck]
    counts = [index + 1 for index, other in enumerate(deck) if beliefs.may_have_name(other, card)]
    if beliefs.may_hold_name(player.discard, card):
        counts.append(len(deck) + 1)
    if counts and counts[0] <= max_count:
        _draw_by_allowances(attempt, counts[0])


def _count_allowed_draws(attempt: Attempt) -> int:
    return sum([allowance.draws for allowance in attempt.game.state.turn.ledger.allowances])


def _choose_draw_count(attempt: Attempt, seat: int, max_count: int) -> int:
    counts = range(min(max_count, _MAX_GUESSED_DRAWS) + 1)
    return attempt.choice_points.choose_branch(counts, ChoiceScope(seat))


def _draw_by_allowances(attempt: Attempt, count: int) -> None:
    """Draw `count` cards between actions, each by the last allowance that has a draw left."""
    game = attempt.game
    seat = game.state.seat
    for _ in range(count):
        allowance = [a for a in game.state.turn.ledger.allowances if a.draws][-1]
        if not allowance.is_lasting:
            attempt.trace.record_event(ev.UseEvent(seat, allowance.card))
        _draw_card(attempt, EffectContext(seat, allowance.card))
    triggers.resolve_triggers(game)


def _draw_card(attempt: Attempt, context: EffectContext) -> None:
    game = attempt.game
    player = game.seats[context.seat]
    card = game.get_top_card(player.deck, context)
    if card is None:
        return
    cause = game.compiled_cards.get(context.card)
    first_cards = game.rules.must_play_first
    if first_cards and cause is not None and cause.card.role == "starter":
        # The rulebook orders these cards before a Starter, so only a logged draw excuses that.
        beliefs = attempt.beliefs
        if beliefs.must_match(card, first_cards):
            return
        provenance = beliefs.create_guess_provenance(context.card)
        beliefs.exclude_names([(player.deck, card)], first_cards, provenance)
        card = game.zones[player.deck][0]
    game.events.report_assumption(DrawAssumed(player.name, context.card))
    attempt.move_claims.claim_whole_move(None)
    unknown_effects.apply_logged_move(game, ev.MoveEvent(card, player.deck, player.hand), context)
