"""Attacks, Defenses and First Appearances."""

from collections.abc import Sequence

from verifier.engine import triggers
from verifier.engine.compiled_cards import Effect
from verifier.engine.decisions import DefenseChoice, ShieldChoice
from verifier.engine.effect_context import NO_SEAT, EffectContext
from verifier.engine.game import Game
from verifier.model.events import AttackEvent, DefendEvent, RevealEvent


def resolve_attack(
    game: Game,
    steps: Sequence[Effect],
    victims: Sequence[int],
    cause: EffectContext,
    is_avoidable: bool = True,
) -> dict[int, EffectContext]:
    """Let each of `victims` defend, then apply each of `steps` to those who did not.

    Returns the context of each victim that was hit, by seat.
    """
    game.events.record_attack(cause.card)
    defender_seats: set[int] = set()
    victim_contexts: dict[int, EffectContext] = {}
    undefended_seats = [
        victim
        for victim in victims
        if not (is_avoidable and _try_defense(game, victim, cause, defender_seats))
    ]
    for victim in victims:
        if victim in undefended_seats and not (
            defender_seats and game.rules.is_covered_by_defense(game, victim, defender_seats)
        ):
            victim_contexts[victim] = EffectContext(
                victim, cause.card, cause.rule, cause.history_index, victim_contexts=victim_contexts
            )
            victim_contexts[victim].attacker_seat = cause.attacker_seat
        elif game.has_reactions:
            triggers.record_event(game, "avoid", victim, ("", cause.card))
    for step in steps:
        for context in victim_contexts.values():
            step(game, context)
    hit_contexts = victim_contexts.copy()
    victim_contexts.clear()  # Break the reference cycle with the contexts.
    return hit_contexts


def resolve_unplayed_attack(game: Game, card: str, victims: Sequence[int], rule: str) -> None:
    """Resolve only the Attack text of `card`, which no player played."""
    cause = EffectContext(game.state.seat, card, rule)
    for steps in game.compiled_cards[card].attacks:
        game.events.announce_event(AttackEvent(card), cause)
        resolve_attack(game, steps, victims, cause)


def resolve_first_appearance(game: Game, card: str, victims: Sequence[int]) -> None:
    compiled_card = game.compiled_cards[card]
    cause = EffectContext(game.state.seat, card, "first-appearance")
    if not compiled_card.first_appearance:
        return
    top_cards = (
        top_card
        for stack in game.rules.list_face_up_stacks(game.state)
        for top_card in game.zones[stack][:1]
    )
    is_avoidable = not any(
        game.compiled_cards[top_card].card.unavoidable
        for top_card in top_cards
        if top_card in game.compiled_cards
    )
    hit_contexts = resolve_attack(
        game, compiled_card.first_appearance, victims, cause, is_avoidable
    )
    for victim in victims:
        if compiled_card.avoidance_effect and victim not in hit_contexts:
            compiled_card.avoidance_effect(
                game, EffectContext(victim, card, cause.rule, victim_contexts=hit_contexts)
            )


def _try_defense(game: Game, victim: int, cause: EffectContext, defender_seats: set[int]) -> bool:
    """Let a protector of `victim` use a Defense or shield, and return whether one did."""
    for seat in game.rules.list_protectors(game, victim):
        if seat in defender_seats:
            continue
        card = game.decide(DefenseChoice(victim, EffectContext(seat, cause.card)))
        if card is None:
            continue
        defender_seats.add(seat)
        event = DefendEvent(seat, card, None if seat == victim else victim)
        game.events.announce_event(event, EffectContext(seat, card, "defense"))
        resolve_defense(game, seat, card, cause.attacker_seat)
        return True
    return game.compiled_catalog.has_shields and _try_shield(game, victim)


def _try_shield(game: Game, victim: int) -> bool:
    """Let a Character shield `victim`, and return whether one did."""
    for seat in game.list_seats_from(victim):
        if seat in game.state.face_down_seats:
            continue
        player = game.seats[seat]
        for name in player.characters:
            shield = game.compiled_catalog.characters[name].shield
            if shield is None or len(game.zones[player.hand]) < shield.card_count:
                continue
            context = EffectContext(seat, name, "defense")
            event = DefendEvent(seat, name, None if seat == victim else victim)
            if game.decide(ShieldChoice(event, context)):
                game.events.announce_event(event, context)
                shield.effect(game, context)
                return True
    return False


def resolve_defense(game: Game, seat: int, card: str, attacker_seat: int = NO_SEAT) -> None:
    """Discard or reveal the Defense `card`, and resolve its remaining text.

    If its text is unknown, no cost is applied here: the log supplies it.
    """
    context = EffectContext(seat, card, "defense")
    player = game.seats[seat]
    compiled_card = game.compiled_cards[card]
    assert compiled_card.defense is not None
    cost = compiled_card.card.defense.by if compiled_card.card.defense else None
    zone = game.get_defense_zone(seat, card)
    if cost == "discard":
        game.move_card(card, zone, player.discard, context)
        if zone == player.hand:
            triggers.record_event(game, "discard", seat, (player.discard, card))
        zone = player.discard
    elif cost == "reveal":
        game.events.announce_event(RevealEvent(card, zone), context)
    effect_context = EffectContext(seat, card)
    effect_context.attacker_seat = attacker_seat
    effect_context.source_zone = zone
    compiled_card.defense(game, effect_context)
