"""Compilers for the steps that give Power or cards, and for control flow."""

from collections.abc import Sequence

from verifier.catalog import effect_schema as lang
from verifier.catalog.catalog import Catalog
from verifier.engine import (
    character_flips,
    lineup,
    player_selection,
    scoring,
    triggers,
    turn,
    unknown_effects,
)
from verifier.engine.compiled_cards import Effect
from verifier.engine.decisions import GuessChoice, OptionChoice
from verifier.engine.effect_context import EffectContext
from verifier.engine.effects import conditions
from verifier.engine.effects.conditions import compile_amount, compile_ruling_condition
from verifier.engine.effects.registry import compile_branch, compile_steps, register_compiler
from verifier.engine.game import Game
from verifier.engine.turn_records import AbilitySource
from verifier.model.events import RevealEvent


def get_fixed_power(steps: Sequence[lang.Step]) -> int | None:
    """Return the Power that `steps` give if it is constant and their only effect, else None."""
    amounts = [step.power if isinstance(step, lang.PowerStep) else None for step in steps]
    constant_amounts = [value for value in amounts if isinstance(value, int)]
    return sum(constant_amounts) if len(constant_amounts) == len(amounts) else None


@register_compiler(lang.PowerStep)
def _compile_power(step: lang.PowerStep, catalog: Catalog) -> Effect:
    amount = step.power
    compute_amount = compile_amount(amount, catalog)

    def run_effect(game: Game, context: EffectContext) -> None:
        power = amount if isinstance(amount, int) else compute_amount(game, context)
        game.add_power(power, context)

    return run_effect


@register_compiler(lang.DoubleStep)
def _compile_double_power(step: lang.DoubleStep, catalog: Catalog) -> Effect:
    later_condition = compile_ruling_condition(step.double_power.later)
    spent_condition = compile_ruling_condition(step.double_power.spent)

    def run_effect(game: Game, context: EffectContext) -> None:
        game.double_power(later_condition, spent_condition, context)

    return run_effect


@register_compiler(lang.DrawStep)
def _compile_draw(step: lang.DrawStep, catalog: Catalog) -> Effect:
    count = compile_amount(step.draw, catalog)
    if not step.sets_it:
        return lambda game, context: triggers.resolve_draw(game, count(game, context), context)

    def run_effect(game: Game, context: EffectContext) -> None:
        hand = game.seats[context.seat].hand
        card_count = triggers.resolve_draw_replacement(game, count(game, context), context)
        initial_size = len(game.zones[hand])
        game.draw_cards(card_count, context)
        context.subjects = tuple([(hand, card) for card in game.zones[hand][initial_size:]])
        triggers.record_draw(game, context)

    return run_effect


@register_compiler(lang.ExtraCardsStep)
def _compile_extra_cards(step: lang.ExtraCardsStep, catalog: Catalog) -> Effect:
    count = compile_amount(step.extra_cards.count, catalog)
    early_draw_condition = compile_ruling_condition(step.extra_cards.early)

    def run_effect(game: Game, context: EffectContext) -> None:
        source = AbilitySource(context.card, is_character=context.is_character)
        game.state.turn.extra_card_sources += (source,) * count(game, context)
        game.state.turn.early_draw_condition = early_draw_condition

    return run_effect


@register_compiler(lang.RefillStep)
def _compile_refill(step: lang.RefillStep, catalog: Catalog) -> Effect:
    count = compile_amount(step.refill, catalog)

    def run_effect(game: Game, context: EffectContext) -> None:
        card_count = count(game, context)
        is_short = card_count > len(game.zones["main"])
        entered_cards = turn.refill_lineup(game, card_count, context)
        if is_short:
            lineup.handle_missing_main_card(game)
        context.subjects = tuple(("lineup", card) for card in entered_cards)

    return run_effect


@register_compiler(lang.SurgeStep)
def _compile_surge(step: lang.SurgeStep, catalog: Catalog) -> Effect:
    return turn.resolve_surge


@register_compiler(lang.FlipStep)
def _compile_flip(step: lang.FlipStep, catalog: Catalog) -> Effect:
    is_temporary = step.until is not None
    return lambda game, context: character_flips.resolve_flip(
        game, step.flip, is_temporary, context
    )


@register_compiler(lang.IfStep)
def _compile_if(step: lang.IfStep, catalog: Catalog) -> Effect:
    then_power = get_fixed_power(step.then)
    otherwise_power = get_fixed_power(step.otherwise)
    only_adds_power = (
        then_power is not None and otherwise_power is not None and then_power >= otherwise_power
    )
    compile_predicate = (
        conditions.compile_power_condition if only_adds_power else conditions.compile_condition
    )
    return compile_branch(step, compile_predicate(step.condition, catalog), catalog)


@register_compiler(lang.GuessStep)
def _compile_guess(step: lang.GuessStep, catalog: Catalog) -> Effect:
    options = {label: catalog.find_by_filter(cards) for label, cards in step.guess.items()}

    def resolve_guess(game: Game, context: EffectContext) -> bool:
        deck = game.seats[context.seat].deck
        card = game.get_top_card(deck, context)
        context.subjects = () if card is None else ((deck, card),)
        if card is None:
            return False
        is_correct = game.decide(GuessChoice(options, (deck, card), context))
        game.events.announce_event(RevealEvent(card, deck), context)
        return is_correct

    return compile_branch(step, resolve_guess, catalog)


@register_compiler(lang.ChooseStep)
def _compile_choose(step: lang.ChooseStep, catalog: Catalog) -> Effect:
    labels = list(step.choose)
    branches = [compile_steps(steps, catalog) for steps in step.choose.values()]

    def run_effect(game: Game, context: EffectContext) -> object:
        return branches[game.decide(OptionChoice(labels, context))](game, context)

    return run_effect


@register_compiler(lang.EachStep)
def _compile_each(step: lang.EachStep, catalog: Catalog) -> Effect:
    body = compile_steps(step.do, catalog)
    is_effect_optional = all(_is_optional(part) for part in step.do)
    is_choice = step.each in ("one", "one-foe", "some")

    def list_seats(game: Game, context: EffectContext) -> list[int]:
        if step.each == "active":
            return [] if context.is_unplayed_attack else [game.state.seat]
        if step.each in ("one", "some"):
            seats = game.list_seats_from(context.seat)
            return player_selection.choose_players(
                game, seats, step.each == "some", is_effect_optional, context
            )
        if step.each == "one-foe":
            return player_selection.choose_foe(game, context)
        if step.each == "foe":
            return game.rules.list_foes(game, context.seat)
        return game.list_seats_from(context.seat)

    def run_effect(game: Game, context: EffectContext) -> None:
        seats = list_seats(game, context)
        input_locations = context.subjects
        context.subjects = ()
        for seat in seats:
            seat_context = EffectContext(
                seat,
                context.card,
                context.rule,
                context.history_index,
                context.is_character,
                input_locations,
            )
            seat_context.is_chosen_player = is_choice
            seat_context.attacker_seat = context.seat if is_choice else context.attacker_seat
            body(game, seat_context)
            if seat_context.subjects is not input_locations:
                context.subjects += seat_context.subjects

    return run_effect


def _is_optional(step: lang.Step) -> bool:
    """Return whether `step` moves no card unless its player chooses to."""
    selections = [node for node in lang.walk_nodes(step) if isinstance(node, lang.SelectionSpec)]
    return isinstance(step, lang.RevealStep) or (bool(selections) and selections[0].may)


@register_compiler(lang.WinStep)
def _compile_win(step: lang.WinStep, catalog: Catalog) -> Effect:
    def run_effect(game: Game, context: EffectContext) -> None:
        if not game.rules.is_cooperative:
            scoring.OUTRIGHT_WINNER.set_value(game.state, context.seat)
        elif game.evaluate_ruling(("cooperative-win", "team-wins")):
            game.state.outcome = game.state.outcome or "win"

    return run_effect


@register_compiler(lang.UnknownStep)
def _compile_unknown(step: lang.UnknownStep, catalog: Catalog) -> Effect:
    return unknown_effects.compile_unknown_effect(step.unknown)
