"""Compilers for ongoing abilities, and for the steps that enable one for a turn."""

from verifier.catalog import effect_schema as lang
from verifier.catalog.catalog import Catalog
from verifier.catalog.effect_schema.phrases import format_condition
from verifier.engine import history, optional_actions, triggers, unknown_effects
from verifier.engine.compiled_cards import (
    UNLIMITED,
    Ability,
    CompiledActivation,
    CompiledPriceChange,
    CompiledReaction,
    CompiledRedirect,
    CompiledTrigger,
    Effect,
)
from verifier.engine.effect_context import EffectContext
from verifier.engine.effects.conditions import (
    compile_amount,
    compile_condition,
    compile_ruling_condition,
)
from verifier.engine.effects.registry import compile_step, compile_steps, register_compiler
from verifier.engine.game import Game


def compile_ability(node: lang.Ability, catalog: Catalog) -> Ability:
    match node:
        case lang.TriggerSpec():
            return _compile_trigger(node, catalog)
        case lang.ActivatedSpec():
            return _compile_activation(node, catalog)
        case lang.RedirectSpec():
            return CompiledRedirect(
                pile=node.redirect,
                names=catalog.find_by_filter(node.card),
                max_uses=_parse_max_uses(node.times),
                retroactive_condition=compile_ruling_condition(node.earlier),
                allows_any_player=node.any_player,
                source=node.source,
                is_to_bottom=node.at == "bottom",
            )
        case lang.PriceChangeSpec():
            return CompiledPriceChange(
                names=catalog.find_by_filter(node.card, is_owned=False),
                amount=compile_amount(node.price, catalog),
                source=node.source,
                condition=compile_ruling_condition(node.only),
            )
        case lang.BeforeDrawSpec():
            effect = compile_steps(node.before_draw, catalog)
            return CompiledTrigger("before-draw", None, frozenset(), effect)
        case lang.DrawSubstituteSpec():
            put = compile_step(lang.PutStep.model_construct(put=node.instead_of_draw), catalog)
            return CompiledTrigger("instead-of-draw", None, frozenset(), put)
    raise TypeError(f"expected an ability that can be enabled, got {type(node).__name__}")


def compile_reaction(node: lang.TriggerSpec, catalog: Catalog) -> CompiledReaction:
    kinds = frozenset((node.when, node.or_when or node.when))
    return CompiledReaction(kinds, _compile_trigger(node, catalog), node.during == "any-time")


def _refers_to_subject(node: lang.SpecNode) -> bool:
    if isinstance(node, lang.SelectionSpec):
        return node.sources == ("it",)
    if isinstance(node, lang.ConditionSpec):
        return node.it is not None
    return isinstance(node, lang.CountSpec) and node.count == "it"


def _compile_trigger(node: lang.TriggerSpec, catalog: Catalog) -> CompiledTrigger:
    effect = compile_steps(node.do, catalog)
    names = catalog.find_by_filter(node.card, is_owned=node.when != "enter")
    return CompiledTrigger(
        when=node.when,
        names=None if node.card is None else names,
        excluded_names=catalog.find_by_filter(None) - names,
        effect=effect,
        distinct_trait="name" if node.different is True else node.different or None,
        is_first_only=node.first,
        threshold=node.at_least or 0,
        is_waiver_unobservable=all(step.traits.commutes for step in node.do),
        source=node.source,
        summed_trait=node.total,
        deferred_ability=CompiledActivation(effect, max_uses=1) if node.later else None,
        run_length=node.consecutive_costs or 0,
        is_mandatory=node.mandatory,
        needs_subject=not node.at_least and any(map(_refers_to_subject, lang.walk_nodes(node.do))),
    )


def _compile_activation(node: lang.ActivatedSpec, catalog: Catalog) -> CompiledActivation:
    parts = list(lang.walk_nodes(node))
    selections = [part for part in parts if isinstance(part, lang.SelectionSpec)]
    return CompiledActivation(
        effect=compile_steps(node.use, catalog),
        power_cost=node.pay,
        max_uses=_parse_max_uses(node.times),
        unused_power=node.unused_power,
        deferral_condition=compile_ruling_condition(node.later),
        source_piles=frozenset(pile for selection in selections for pile in selection.sources),
        verbs=frozenset(part.notation_verb for part in parts if isinstance(part, lang.Step)),
        precondition=None if node.only_if is None else compile_condition(node.only_if, catalog),
        precondition_text="" if node.only_if is None else format_condition(node.only_if),
    )


def _parse_max_uses(times: int | str) -> int:
    return UNLIMITED if isinstance(times, str) else times


@register_compiler(lang.OncePlayedStep)
def _compile_once_played(step: lang.OncePlayedStep, catalog: Catalog) -> Effect:
    names = catalog.find_by_filter(step.once_played)
    body = compile_steps(step.do, catalog)
    excluded_names = catalog.find_by_filter(None) - names
    delayed_triggers = (
        CompiledTrigger(
            "play", names, excluded_names, body, threshold=1, is_waiver_unobservable=True
        ),
    )

    def run_effect(game: Game, context: EffectContext) -> None:
        if any(
            entry.kind == "play" and entry.card in names and index != context.history_index
            for index, entry in enumerate(game.state.turn.history)
        ):
            body(game, context)
        else:
            triggers.enable_abilities(
                game, delayed_triggers, context.card, context.history_index, context.is_character
            )

    return run_effect


@register_compiler(lang.PerPlayedStep)
def _compile_per_played(step: lang.PerPlayedStep, catalog: Catalog) -> Effect:
    node = step.per_played
    names = catalog.find_by_filter(node.card)
    body = compile_steps(step.do, catalog)
    self_condition = compile_ruling_condition(node.itself)
    excluded_names = catalog.find_by_filter(None) - names
    later_trigger = CompiledTrigger("play", names, excluded_names, body, node.different)

    def list_played_cards(game: Game, context: EffectContext) -> list[str]:
        cards = list(history.iter_prior_cards(game, "play", names, context.history_index))
        is_match = context.history_index >= 0 and context.card in names.definite
        return (
            [*cards, context.card] if is_match and game.evaluate_ruling(self_condition) else cards
        )

    def list_pile_cards(game: Game, context: EffectContext) -> list[str]:
        if node.also_in is None:
            return []
        zone = game.seats[context.seat].discard
        locations = [(zone, card) for card in game.zones[zone]]
        oracle = game.card_oracle
        matches = [location for location in locations if oracle.matches_filter(location[1], names)]
        if node.different != "name":
            return [card for _, card in matches]
        return [oracle.identify_card(location, context) for location in matches]

    def run_effect(game: Game, context: EffectContext) -> None:
        pile_cards = list_pile_cards(game, context)
        cards = list_played_cards(game, context) + pile_cards
        trait = node.different
        for _ in range(history.count_distinct_traits(game, cards, trait) if trait else len(cards)):
            body(game, context)
        trigger = later_trigger
        if pile_cards and trait == "name":  # They may be drawn and played later.
            trigger = CompiledTrigger("play", names, excluded_names.union(pile_cards), body, trait)
        triggers.enable_abilities(game, (trigger,), context.card, context.history_index)

    return run_effect


@register_compiler(lang.ThisTurnStep)
def _compile_this_turn(step: lang.ThisTurnStep, catalog: Catalog) -> Effect:
    abilities = (compile_ability(step.this_turn, catalog),)
    is_usable_immediately = isinstance(step.this_turn, lang.ActivatedSpec)
    is_mandatory = isinstance(step.this_turn, lang.TriggerSpec)

    def run_effect(game: Game, context: EffectContext) -> None:
        is_waivable = context.is_character and not is_mandatory
        triggers.enable_abilities(
            game,
            abilities,
            context.card,
            context.history_index,
            is_waivable,
            subjects=context.subjects,
        )
        if is_usable_immediately and context.history_index >= 0:
            optional_actions.run_activation_window(game, context.history_index)

    return run_effect


@register_compiler(lang.CopyCharactersStep)
def _compile_copy_characters(step: lang.CopyCharactersStep, catalog: Catalog) -> Effect:
    follow_unknown_text = unknown_effects.compile_unknown_effect("any")

    def run_effect(game: Game, context: EffectContext) -> None:
        state = game.state
        if not state.is_turn_of(context.seat):
            return
        for foe in game.rules.list_foes(game, context.seat):
            for name in () if foe in state.face_down_seats else game.seats[foe].characters:
                if any(e.kind == "copy" and e.card == name for e in state.turn.history):
                    continue
                history.record_entry(game, "copy", name)
                triggers.enable_character_late(game, name)
                if game.compiled_catalog.characters[name].has_unknown_ongoing:
                    follow_unknown_text(game, EffectContext(context.seat, name, is_character=True))

    return run_effect
