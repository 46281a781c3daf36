"""Cards with unknown text: their logged effects are applied, subject to the rulebook."""

from verifier.catalog.catalog import CardSet
from verifier.engine import history, plays, triggers, unknown_abilities
from verifier.engine.allowances import Allowance
from verifier.engine.compiled_cards import (
    UNLIMITED,
    BorrowSpec,
    CompiledActivation,
    CompiledCard,
    Effect,
)
from verifier.engine.decisions import UnknownOutcomeChoice
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.model.events import MoveEvent, PlayEvent
from verifier.model.zones import get_zone_kind, get_zone_owner

_UNKNOWN_BORROW_SPEC = BorrowSpec(CardSet(), "either", False, False)


def compile_unknown_effect(kind: str) -> Effect:
    """Return an effect that follows the log. A later `use` in the turn may extend it."""

    def run_effect(game: Game, context: EffectContext) -> None:
        if not _is_bounded(game, context):
            follow_log(game, context)
            return
        if not any(a.source.card == context.card for a in game.state.turn.optional_actions):
            triggers.enable_abilities(
                game, (repeat_ability,), context.card, context.history_index, context.is_character
            )
        draw_count = _add_allowance(game, context, may_lose_power=kind != "no-loss")
        # The log decides whether the certain draws come before or after the card's other moves.
        if draw_count and not (
            allows_effect(game, context) and game.decide(UnknownOutcomeChoice())
        ):
            _draw_remaining_cards(game, context, draw_count)
        follow_log(game, context)
        if draw_count:
            _draw_remaining_cards(game, context, draw_count)

    def repeat_effect(game: Game, context: EffectContext) -> None:
        _open_allowances(game, context, may_lose_power=kind != "no-loss")
        follow_log(game, context)

    def follow_log(game: Game, context: EffectContext) -> None:
        context.borrows_locations = kind == "lends-locations"
        apply_unknown_effect(game, context)

    repeat_ability = CompiledActivation(repeat_effect, max_uses=UNLIMITED)
    return run_effect


def _is_bounded(game: Game, context: EffectContext) -> bool:
    """Return whether a card's partial facts apply: on its player's turn, and not in an Attack."""
    return game.state.is_turn_of(context.seat) and not context.is_unplayed_attack


def _get_compiled_card(game: Game, context: EffectContext) -> CompiledCard:
    cards = game.compiled_catalog.characters if context.is_character else game.compiled_cards
    return cards[context.card]


def _add_allowance(game: Game, context: EffectContext, may_lose_power: bool) -> int:
    """Give `context.card` its allowance and its certain Power. Return its certain draws.

    A lasting ability keeps the allowance that it has for the turn.
    """
    turn = game.state.turn
    compiled_card = _get_compiled_card(game, context)
    card = compiled_card.card
    is_play = game.resolving_indexes[-1:] == [context.history_index]
    is_new = is_play or context.rule == "nemesis-reward"
    if not is_new:
        unknown_abilities.add_lasting_allowances(game)
    is_lasting = compiled_card.has_unknown_ongoing
    is_certain = is_play and not is_lasting and not card.play and card.reward is None
    if is_certain and isinstance(card.power, int):
        game.add_power(card.power, context)
    if is_new or not turn.ledger.list_allowances(card.name):
        given_power = sum(
            [
                t.amount
                for t in turn.power_terms
                if is_play and t.history_index == context.history_index
            ]
        )
        max_power = unknown_abilities.get_max_amount(card, card.power) * turn.power_multiplier
        power = max(0, max_power - given_power)
        draws = unknown_abilities.get_max_amount(card, card.draws)
        allowance = Allowance(card.name, power, draws, not card.nothing_else, is_lasting, True)
        turn.ledger = turn.ledger.add_allowance(allowance)
        game.events.report_ledger()
    _open_allowances(game, context, may_lose_power)
    return card.draws if is_certain and isinstance(card.draws, int) else 0


def _open_allowances(game: Game, context: EffectContext, may_lose_power: bool) -> None:
    turn = game.state.turn
    card = _get_compiled_card(game, context).card
    turn.ledger = turn.ledger.open_allowances(card.name)
    if may_lose_power and not card.nothing_else and not isinstance(card.power, int):
        turn.can_power_be_lower = True


def _draw_remaining_cards(game: Game, context: EffectContext, max_count: int) -> None:
    turn = game.state.turn
    count = min(max_count, turn.ledger.count_draws(context.card))
    turn.ledger = turn.ledger.spend_draws(context.card, count)
    triggers.resolve_draw(game, count, context)


def allows_effect(game: Game, context: EffectContext, is_draw: bool = False) -> bool:
    """Return whether the partial facts of `context.card` allow a draw, or else another effect."""
    allowances = game.state.turn.ledger.list_allowances(context.card)
    if not allowances or not _is_bounded(game, context):
        return True
    return any(a.draws > 0 if is_draw else a.allows_other for a in allowances)


def apply_unknown_effect(game: Game, context: EffectContext) -> None:
    game.events.report_unknown_card(context.card)
    context.subjects = ()
    game.events.resolve_unknown_effect(context)
    game.rules.handle_unknown_effect(game, context)


def apply_logged_move(game: Game, move: MoveEvent, context: EffectContext) -> None:
    """Apply `move`, which the log attributes to a card with unknown text."""
    state = game.state
    move, cause = game.rules.normalize_move(game, move, context)
    actual_move = game.move_card(move.card, move.source, move.to, cause, move.to_at)
    if actual_move is None:
        return
    context.subjects += ((actual_move.source, actual_move.card),)
    if state.phase != "turn":
        return
    _record_logged_move(game, actual_move, context)
    compiled_card = game.compiled_cards.get(actual_move.card)
    if compiled_card is not None and actual_move.to == game.active_player.play:
        triggers.enable_abilities(game, compiled_card.ongoing, actual_move.card)


def _record_logged_move(game: Game, move: MoveEvent, context: EffectContext) -> None:
    """Record `move` as a draw, a gain or a borrowed Location, if it is one."""
    turn = game.state.turn
    seat = game.active_player
    if move.source == seat.deck and move.to == seat.hand:
        turn.ledger = turn.ledger.spend_draws(context.card, 1)
        has_draw_trigger = any(listener.ability.when == "draw" for listener in turn.listeners)
        if has_draw_trigger and game.decide(UnknownOutcomeChoice()):
            index = history.record_entry(game, "draw", context.card)
            triggers.enqueue_triggers(game, index, turn.listeners)
    elif move.to == seat.play:
        if context.borrows_locations and get_zone_kind(move.source) == "play":
            turn.add_unplayed_borrow(move.card, move.source)
    elif get_zone_owner(move.source) is None and get_zone_owner(move.to) == game.state.seat:
        index = history.record_entry(game, "gain", move.card, zone=move.to, source=move.source)
        triggers.enqueue_triggers(game, index, turn.listeners)


def apply_logged_play(
    game: Game, play: PlayEvent, source: str | None, context: EffectContext
) -> None:
    """Resolve `play`, logged as caused by another card, from `source` or else as a replay."""
    if source is None:
        plays.replay_card(game, play.card, context)
    else:
        plays.borrow_card(game, (source, play.card), _UNKNOWN_BORROW_SPEC, context)
