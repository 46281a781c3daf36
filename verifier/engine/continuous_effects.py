"""Continuous effects: abilities active while a card is in a position, such as a stack's top."""

from collections.abc import Iterator

from verifier.engine import triggers
from verifier.engine.compiled_cards import ContinuousEffect
from verifier.engine.continuous_effect_cache import ContinuousEffectCache
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.game import Game
from verifier.engine.turn_records import AbilitySource


def refresh_continuous_effects(game: Game) -> ContinuousEffectCache:
    """Enable the continuous effects that now apply, disable the rest, and return the cache."""
    controlled_locations = find_controlled_cards(game)
    cache = game.continuous_effect_cache
    if cache is None or not cache.is_valid(game.state, controlled_locations):
        effects = tuple(dict.fromkeys(_iter_applicable_effects(game, controlled_locations)))
        cache = ContinuousEffectCache(
            effects, game.state, game.revealed_stacks, controlled_locations
        )
        cache.can_blocking_card_expire = game.rules.can_blocking_card_expire(game)
        game.continuous_effect_cache = cache
    if cache.continuous_effects is not game.state.turn.continuous_effects:
        _set_continuous_effects(game, cache.continuous_effects)
    return cache


def _set_continuous_effects(game: Game, effects: tuple[ContinuousEffect, ...]) -> None:
    turn = game.state.turn

    def has_expired(source: AbilitySource) -> bool:
        return source.continuous_effect is not None and source.continuous_effect not in effects

    if any(effect not in effects for effect in turn.continuous_effects):
        triggers.disable_abilities(game, has_expired)
    for effect in effects:
        if effect not in turn.continuous_effects:
            triggers.enable_abilities(game, effect.abilities, effect.card, continuous_effect=effect)
    turn.continuous_effects = effects
    game.refresh_compiled_cards()


def _iter_applicable_effects(
    game: Game, controlled_locations: list[CardLocation]
) -> Iterator[ContinuousEffect]:
    effects_by_card = game.compiled_catalog.continuous_effects
    for stack in game.rules.list_face_up_stacks(game.state):
        if not game.zones[stack]:
            continue
        card = game.zones[stack][0]
        if not effects_by_card.keys().isdisjoint(game.card_oracle.get_possible_names(card)):
            yield from _find_card_effects(game, (stack, card))
    for location in controlled_locations:
        yield from _find_card_effects(game, location)
    yield from game.rules.iter_mode_effects(game)


def _find_card_effects(game: Game, location: CardLocation) -> list[ContinuousEffect]:
    name = game.card_oracle.identify_card(location, EffectContext(game.state.seat, ""))
    effect = game.compiled_catalog.continuous_effects.get(name)
    return [] if effect is None else [effect]


def find_controlled_cards(game: Game) -> list[CardLocation]:
    """Return the cards outside the active player's play area that their Character controls."""
    if not game.has_controllers or game.state.seat in game.state.face_down_seats:
        return []
    zones = ["lineup", *[seat.play for seat in game.seats if seat is not game.active_player]]
    return [
        (zone, card)
        for names in game.controlled_names[game.state.seat]
        for zone in zones
        for card in game.zones[zone]
        if game.card_oracle.matches_filter(card, names)
    ]
