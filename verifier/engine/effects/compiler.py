"""Compiles the cards of a catalog. Importing a module of step compilers registers them."""

from functools import lru_cache

from verifier.catalog.cards import Card
from verifier.catalog.catalog import Catalog
from verifier.catalog.effect_schema import (
    ActivatedSpec,
    ControlSpec,
    Effects,
    RewriteSpec,
    ShieldSpec,
    SpecNode,
    Step,
    TriggerSpec,
    UnknownStep,
    walk_nodes,
)
from verifier.engine.compiled_cards import (
    Ability,
    CompiledCard,
    CompiledTrigger,
    ContinuousEffect,
    Effect,
    ShieldCost,
)
from verifier.engine.compiled_catalog import CompiledCatalog, CompiledTexts
from verifier.engine.effects import attack_steps, play_steps, token_steps, transfer_steps  # noqa: F401
from verifier.engine.effects.ability_steps import compile_ability, compile_reaction
from verifier.engine.effects.basic import get_fixed_power
from verifier.engine.effects.conditions import compile_condition, compile_filter
from verifier.engine.effects.movement import compile_discard_selection
from verifier.engine.effects.registry import compile_step, compile_steps

_UNKNOWN_STEP = UnknownStep.model_construct(unknown="any")
_UNKNOWN_ACTIVATION = ActivatedSpec.model_construct(use=(_UNKNOWN_STEP,), times="any")
_STACK_ROLES = ("nemesis", "crisis")
"""The roles whose ongoing abilities apply on top of a stack, and not in play."""


@lru_cache(64)
def compile_catalog(catalog: Catalog) -> CompiledCatalog:
    return CompiledCatalog(catalog, _compile_texts)


def _compile_texts(catalog: Catalog) -> CompiledTexts:
    cards = frozendict({name: _compile_card(card, catalog) for name, card in catalog.cards.items()})
    characters = {name: _compile_card(card, catalog) for name, card in catalog.characters.items()}
    continuous_effects = {
        name: _compile_continuous_effect(card, catalog, cards)
        for name, card in catalog.cards.items()
        if (card.ongoing and not card.stays_in_play)
        or (_is_never_played(card) and "text" in card.unknown)
    }
    return CompiledTexts(cards, frozendict(characters), frozendict(continuous_effects))


def _is_never_played(card: Card) -> bool:
    """Return whether all of the text of `card` applies from the top of a stack."""
    return card.role in _STACK_ROLES and card.role != "nemesis"


def _compile_continuous_effect(
    card: Card, catalog: Catalog, printed_cards: frozendict[str, CompiledCard]
) -> ContinuousEffect:
    rewritten_cards = {
        name: _compile_card(_replace_card_text(catalog.cards[name], node.text), catalog)
        for node in card.ongoing
        if isinstance(node, RewriteSpec)
        for name in catalog.find_by_filter(node.rewrite).definite
    }
    return ContinuousEffect(
        card=card.name,
        rule="location" if card.type == "Location" else "card-effect",
        abilities=_compile_abilities(card, catalog),
        compiled_cards=printed_cards | rewritten_cards if rewritten_cards else None,
    )


def _replace_card_text(card: Card, text: Effects) -> Card:
    attributes = {
        key: getattr(card, key) for key in ("name", "role", "type", "cost", "vp", "copies")
    }
    unknown_fields = tuple(part for part in card.unknown if part != "text")
    return Card.model_construct(**attributes, unknown=unknown_fields, play=text)


def _compile_abilities(card: Card, catalog: Catalog) -> tuple[Ability, ...]:
    nodes = card.ongoing or (_UNKNOWN_ACTIVATION,)
    return tuple(
        compile_ability(node, catalog)
        for node in nodes
        if not isinstance(node, ShieldSpec | ControlSpec | RewriteSpec)
        and not (isinstance(node, TriggerSpec) and node.during != "own-turn")
    )


def _compile_card(card: Card, catalog: Catalog) -> CompiledCard:
    has_unknown_text = "text" in card.unknown

    def compile_text(steps: Effects) -> Effect:
        return compile_steps(_complete_text(card, steps), catalog)

    def compile_each(steps: Effects) -> tuple[Effect, ...]:
        return tuple(compile_step(step, catalog) for step in steps)

    play_text = _complete_text(card, card.play)
    stays_in_play = card.stays_in_play or (
        None if "type" in card.unknown else card.type == "Location"
    )
    may_stay_active = card.role == "character" or stays_in_play is not False
    has_unknown_ongoing = has_unknown_text and may_stay_active
    is_on_stack = card.role in _STACK_ROLES and not card.stays_in_play
    has_ongoing = (bool(card.ongoing) or has_unknown_ongoing) and not is_on_stack
    control = next((node.control for node in card.ongoing if isinstance(node, ControlSpec)), None)
    defense = None
    if card.defense or (has_unknown_text and not card.nothing_else):
        defense = compile_text(card.defense.then if card.defense else ())
    first_appearance = _complete_text(card, card.first_appearance) if card.role == "nemesis" else ()
    defeat_steps = _complete_text(card, card.defeated) if card.reward is None else card.defeated
    rewards = {cost: compile_steps(steps, catalog) for cost, steps in card.rewards.items()}
    return CompiledCard(
        card=card,
        play_effect=compile_steps(play_text, catalog),
        fixed_power=get_fixed_power(play_text),
        has_variable_power=any(_can_vary_power(node) for node in walk_nodes(play_text)),
        stays_in_play=stays_in_play,
        has_unknown_ongoing=has_unknown_ongoing,
        ongoing=_compile_abilities(card, catalog) if has_ongoing else (),
        reactions=tuple(
            compile_reaction(node, catalog)
            for node in card.ongoing
            if isinstance(node, TriggerSpec) and node.during != "own-turn"
        ),
        self_triggers=frozendict(
            {
                kind: CompiledTrigger(kind, None, frozenset(), compile_steps(steps, catalog))
                for kind, steps in (("gain", card.when_gained), ("destroy", card.when_destroyed))
                if steps
            }
        ),
        defense=defense,
        attacks=tuple(compile_each(step.attack) for step in card.attack_steps),
        first_appearance=compile_each(first_appearance),
        defeat_condition=compile_condition(card.to_defeat, catalog) if card.to_defeat else None,
        defeat_effect=compile_steps(defeat_steps, catalog),
        reward=None if card.reward is None else compile_text(card.reward),
        rewards=frozendict(rewards),
        avoidance_effect=compile_steps(card.if_avoided, catalog) if card.if_avoided else None,
        reveal_effect=compile_text(card.turned_up) if card.turned_up or has_unknown_text else None,
        shield=_compile_shield(card, catalog),
        controlled_names=compile_filter(control, catalog),
    )


def _complete_text(card: Card, steps: Effects) -> Effects:
    """Return `steps`, with a step that follows the log if the text of `card` is incomplete."""
    if "text" not in card.unknown:
        return steps
    has_unknown_step = any(isinstance(node, UnknownStep) for node in walk_nodes(steps))
    return steps if has_unknown_step else (*steps, _UNKNOWN_STEP)


def _compile_shield(card: Card, catalog: Catalog) -> ShieldCost | None:
    for node in card.ongoing:
        if isinstance(node, ShieldSpec):
            card_count = node.shield.count if isinstance(node.shield.count, int) else 0
            return ShieldCost(compile_discard_selection(node.shield, catalog), card_count)
    return None


def _can_vary_power(node: SpecNode) -> bool:
    return node.can_vary_power if isinstance(node, Step) else isinstance(node, ActivatedSpec)
