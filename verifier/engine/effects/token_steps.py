"""Compilers for the steps that gain, lose or place tokens."""

from verifier.catalog import effect_schema as lang
from verifier.catalog.catalog import Catalog
from verifier.engine import tokens
from verifier.engine.compiled_cards import Effect
from verifier.engine.decisions import FreezeChoice
from verifier.engine.effect_context import NO_SEAT, EffectContext
from verifier.engine.effects.conditions import compile_amount
from verifier.engine.effects.registry import compile_branch, register_compiler
from verifier.engine.game import Game
from verifier.model.events import TokenEvent


@register_compiler(lang.VPTokenStep)
def _compile_vp_tokens(step: lang.VPTokenStep, catalog: Catalog) -> Effect:
    compute_amount = compile_amount(step.vp_tokens, catalog)

    def run_effect(game: Game, context: EffectContext) -> bool:
        amount = compute_amount(game, context)
        if step.source == "attacker":
            if context.attacker_seat == NO_SEAT:
                return False
            amount = -tokens.change_vp_tokens(game, context.attacker_seat, -amount, context)
        return tokens.change_vp_tokens(game, context.seat, amount, context) != 0

    return compile_branch(step, run_effect, catalog)


@register_compiler(lang.FreezeStep)
def _compile_freeze(step: lang.FreezeStep, catalog: Catalog) -> Effect:
    def run_effect(game: Game, context: EffectContext) -> bool:
        card = game.decide(FreezeChoice(context))
        context.subjects = () if card is None else (("lineup", card),)
        if card is not None:
            event = TokenEvent("frozen", 1, card=card)
            game.events.announce_event(event, context)
            tokens.apply_token_event(game, event)
        return card is not None

    return compile_branch(step, run_effect, catalog)
