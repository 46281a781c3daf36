"""Compilers for the steps that make or repeat an Attack."""

from verifier.catalog import effect_schema as lang
from verifier.catalog.catalog import Catalog
from verifier.engine import attacks, triggers, unknown_effects
from verifier.engine.compiled_cards import Effect
from verifier.engine.decisions import EffectOrderChoice, UnknownOutcomeChoice
from verifier.engine.effect_context import EffectContext
from verifier.engine.effects import conditions
from verifier.engine.effects.registry import (
    compile_branch,
    compile_step,
    compile_steps,
    register_compiler,
)
from verifier.engine.game import Game


@register_compiler(lang.AttackStep)
def _compile_attack(step: lang.AttackStep, catalog: Catalog) -> Effect:
    effects = [compile_step(part, catalog) for part in step.attack]
    has_hit_trigger = "hit" in catalog.trigger_kinds

    def run_effect(game: Game, context: EffectContext) -> bool:
        attacker = context.attacker_seat if context.is_chosen_player else context.seat
        cause = EffectContext(attacker, context.card, "attack", context.history_index)
        cause.attacker_seat = attacker
        victims = game.rules.list_foes(game, attacker)
        if context.is_chosen_player:
            victims = [seat for seat in victims if seat == context.seat]
        hit_contexts = attacks.resolve_attack(game, effects, victims, cause)
        if hit_contexts and has_hit_trigger:
            triggers.record_event(game, "hit", attacker, ("", context.card))
        affected_count = sum(bool(victim.subjects) for victim in hit_contexts.values())
        return affected_count == len(victims) if step.then_needs == "all" else affected_count > 0

    return compile_branch(step, run_effect, catalog)


@register_compiler(lang.HighestStep)
def _compile_highest(step: lang.HighestStep, catalog: Catalog) -> Effect:
    compute_amount = conditions.compile_amount(step.highest, catalog)
    defender_condition = conditions.compile_ruling_condition(step.with_defenders)
    then = compile_steps(step.then, catalog)
    otherwise = compile_steps(step.otherwise, catalog)
    is_hand_measured = step.highest.count == "hand" and step.highest.value is not None

    def find_highest_seats(game: Game, contexts: list[EffectContext]) -> list[int]:
        seats = [context.seat for context in contexts]
        if is_hand_measured and any(_has_unseen_hand_card(game, seat) for seat in seats):
            # Guessing each card of each hand is infeasible, so the log's outcome is taken.
            return [seat for seat in seats if game.decide(UnknownOutcomeChoice())] or seats[-1:]
        amounts = [compute_amount(game, context) for context in contexts]
        highest = max(amounts)
        return [seat for seat, amount in zip(seats, amounts, strict=True) if amount == highest]

    def run_effect(game: Game, context: EffectContext) -> None:
        victims = list((context.victim_contexts or {context.seat: context}).values())
        if context is not victims[0]:
            return  # The first victim's step compares all.
        defenders = [
            EffectContext(seat, context.card, context.rule)
            for seat in game.list_seats_from(context.seat)
            if seat != context.attacker_seat and all(seat != victim.seat for victim in victims)
        ]
        if defenders and not game.evaluate_ruling(defender_condition):
            defenders = []
        seats = find_highest_seats(game, victims + defenders)
        for victim in victims:
            is_highest = victim.seat in seats and not (step.alone and len(seats) > 1)
            (then if is_highest else otherwise)(game, victim)

    return run_effect


def _has_unseen_hand_card(game: Game, seat: int) -> bool:
    return any(card not in game.compiled_cards for card in game.zones[game.seats[seat].hand])


@register_compiler(lang.UnleashStep)
def _compile_unleash(step: lang.UnleashStep, catalog: Catalog) -> Effect:
    node = step.unleash
    names = catalog.find_by_filter(node.card, False).intersect_names(
        catalog.find_by_keyword("Attack")
    )

    def list_victims(game: Game, context: EffectContext, card: str) -> list[int]:
        if node.against == "you":
            return [context.seat]
        return game.rules.list_first_appearance_victims(game, card)

    def repeat_first_appearance(game: Game, context: EffectContext) -> bool:
        stacks = conditions.list_available_nemesis_stacks(game)
        locations = [(stack, game.zones[stack][0]) for stack in stacks if game.zones[stack]]
        cards = [game.card_oracle.identify_card(location, context) for location in locations]
        for card in cards:
            attacks.resolve_first_appearance(game, card, list_victims(game, context, card))
        return any(game.compiled_cards[card].first_appearance for card in cards)

    def unleash_attacks(game: Game, context: EffectContext) -> bool:
        oracle = game.card_oracle
        subject = "it" if node.source == "it" else "lineup"
        locations = [
            (zone, card)
            for zone, card in conditions.list_locations(game, context, subject)
            if oracle.matches_filter(card, names)
        ]
        cards = [oracle.identify_card(location, context) for location in locations]
        while cards:
            card = cards.pop(game.decide(EffectOrderChoice(cards)))
            if card in game.compiled_catalog.attack_cards.uncertain:
                cause = EffectContext(context.seat, card, context.rule, victim_contexts={})
                unknown_effects.apply_unknown_effect(game, cause)
            victims = list_victims(game, context, card)
            attacks.resolve_unplayed_attack(game, card, victims, context.rule)
        return bool(locations)

    effect = repeat_first_appearance if node.source == "nemesis" else unleash_attacks
    return compile_branch(step, effect, catalog)
