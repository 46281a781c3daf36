"""Turning the next card of a stack face up."""

from verifier.engine import attacks, continuous_effects, triggers
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.turn_violations import BottomCardNotLast
from verifier.model.events import RevealEvent


def reveal_next_card(game: Game, stack: str) -> str:
    """Turn the top card of `stack` face up, and return its name."""
    state = game.state
    spec = game.rules.stack_specs[stack]
    context = EffectContext(state.seat, "", "first-appearance")
    card = game.card_oracle.reveal_top_card(stack, context)
    context.card = card
    state.face_down_stacks -= {stack}
    game.events.announce_event(RevealEvent(card, stack), context)
    is_in_setup = card in game.rules.header.setup.get(stack, ())  # Checked with the setup.
    if card in spec.bottom_cards and not is_in_setup and game.zone_oracle.has_more_cards(stack, 1):
        game.events.report_violation(BottomCardNotLast(card, spec.bottom_rule, stack, spec.title))
    if (
        game.has_continuous_effects
        or state.turn.continuous_effects
        or card in game.compiled_catalog.continuous_effects
    ):
        continuous_effects.refresh_continuous_effects(game)
    return card


def resolve_nemesis_appearance(game: Game, card: str) -> None:
    """Resolve the First Appearance of the revealed Nemesis `card`, and its triggers."""
    game.rules.handle_nemesis_reveal(game, card)
    if game.compiled_cards[card].first_appearance:
        victims = game.rules.list_first_appearance_victims(game, card)
        attacks.resolve_first_appearance(game, card, victims)
    triggers.resolve_triggers(game)


def reveal_face_down_stacks(game: Game) -> None:
    """Reveal the next Nemesis of each stack that had a defeat this turn."""
    if not game.state.face_down_stacks:
        return
    game.rules.prepare_stack_reveal(game)
    for stack in sorted(game.state.face_down_stacks):
        resolve_nemesis_appearance(game, reveal_next_card(game, stack))
