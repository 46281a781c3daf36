"""Applies the events that a full log attributes to a card with unknown text."""

from msgspec.structs import replace

from verifier.audit.full.matcher import ActionMatcher
from verifier.engine import tokens, triggers, unknown_effects
from verifier.engine.effect_context import EffectContext
from verifier.model.events import (
    ChooseEvent,
    DefendEvent,
    Event,
    FlipEvent,
    MoveEvent,
    PlayEvent,
    PurchaseEvent,
    ShuffleEvent,
    TokenEvent,
)
from verifier.model.zones import RESTRICTED_ZONES, get_discard_zone, get_zone_owner


def apply_unknown_effect(matcher: ActionMatcher, context: EffectContext) -> None:
    """Attribute to `context.card` the fewest next events that let the rules explain the rest."""
    matcher.pile_search_action = matcher.action
    unmatched_events = matcher.list_unmatched_events()
    events = [event for event in unmatched_events if _is_attributable(matcher, event, context)]
    event_count = matcher.choice_points.choose_branch(range(len(events) + 1))
    for event in events[:event_count]:
        is_unmatched = event in matcher.unmatched_moves or event in matcher.unmatched_events
        if is_unmatched and _is_within_facts(matcher, event, context):
            _apply_event(matcher, event, context)


def _is_attributable(matcher: ActionMatcher, event: Event, context: EffectContext) -> bool:
    """Return whether the unknown text of `context.card` may have caused `event`."""
    game, initial_event = matcher.game, matcher.action.initial_event
    if isinstance(event, MoveEvent):
        zones = {event.source, event.to}
        is_purchased = isinstance(initial_event, PurchaseEvent) and event.card == initial_event.card
        if is_purchased and not zones.isdisjoint(game.rules.nemesis_stacks):
            return False
        return _may_affect_zones(matcher, zones, context)
    if isinstance(event, ShuffleEvent):
        return _may_affect_zones(matcher, {event.zone}, context)
    if isinstance(event, DefendEvent):
        return event.card in game.compiled_catalog.defenses and event.player != context.seat
    if isinstance(event, PlayEvent):
        return event.by == context.card
    return isinstance(event, (FlipEvent, ChooseEvent, TokenEvent))


def _is_within_facts(matcher: ActionMatcher, event: Event, context: EffectContext) -> bool:
    """Return whether the partial facts of `context.card` still allow `event`."""
    if isinstance(event, ChooseEvent):
        return True
    game = matcher.game
    seat = game.seats[context.seat]
    if isinstance(event, ShuffleEvent) and unknown_effects.allows_effect(
        game, context, is_draw=True
    ):
        return True
    is_draw = isinstance(event, MoveEvent) and event.source == seat.deck and event.to == seat.hand
    return unknown_effects.allows_effect(game, context, is_draw)


def _may_affect_zones(matcher: ActionMatcher, zones: set[str], context: EffectContext) -> bool:
    """Return False for stacks that only the rules change, and for a Defense of another's zones."""
    if zones & RESTRICTED_ZONES or not zones.isdisjoint(matcher.game.rules.blocking_stacks):
        return False
    is_defending = DefendEvent(context.seat, context.card) in matcher.action.other_events
    return not is_defending or any(get_zone_owner(zone) == context.seat for zone in zones)


def _apply_event(matcher: ActionMatcher, event: Event, context: EffectContext) -> None:
    game = matcher.game
    if isinstance(event, MoveEvent):
        move = replace(event, from_at="top")
        matcher.unmatched_moves[matcher.unmatched_moves.index(event)] = move
        unknown_effects.apply_logged_move(game, move, context)
    elif isinstance(event, PlayEvent):
        source = matcher.find_play_source(event.card)
        unknown_effects.apply_logged_play(game, event, source, context)
    else:
        matcher.unmatched_events.remove(event)
        if isinstance(event, ShuffleEvent):
            has_discards = len(event.order) > len(game.zones[event.zone])
            game.zones[event.zone][:] = event.order
            discard_zone = get_discard_zone(event.zone)
            if discard_zone and has_discards:
                game.zones[discard_zone].clear()
        elif isinstance(event, FlipEvent):
            triggers.flip_character(game, event.player, event.face)
        elif isinstance(event, TokenEvent):
            tokens.apply_token_event(game, event)
