"""Pure tests of whether an observation can describe what the engine does."""

from typing import TypeGuard

from msgspec.structs import replace

from verifier.audit import claims
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.model import events as ev
from verifier.model.events import Event, MoveEvent
from verifier.model.zones import get_zone_owner


def matches_move(
    game: Game, observation: ev.ObservedMoveEvent, move: MoveEvent, context: EffectContext
) -> bool:
    """Return whether `observation` has the zones and the cause of `move`. The card is ignored."""
    pile_end = observation.to_at or ("top" if observation.to else move.to_at)
    return (
        observation.matches_move(move.source, move.to)
        and pile_end == move.to_at
        and claims.is_move_cause(game, observation.by, context, move.to)
    )


def is_reveal_from(observation: Event, zone: str) -> TypeGuard[ev.RevealEvent]:
    if not isinstance(observation, ev.RevealEvent):
        return False
    if observation.zone:
        return observation.zone == zone
    return get_zone_owner(zone) in (None, observation.player)


def is_play_from(
    observation: Event, enabling_card: str | None, zone: str
) -> TypeGuard[ev.PlayEvent]:
    return (
        isinstance(observation, ev.PlayEvent)
        and observation.by == enabling_card
        and observation.source in (None, zone)
        and (observation.owner is None or not zone or observation.owner == get_zone_owner(zone))
    )


def find_matching_zones(game: Game, selection: CardSelection, observation: Event) -> list[str]:
    """Return the zones of `selection` that `observation` may refer to."""
    context = selection.context
    zones = list(dict.fromkeys(selection.zones or [""]))
    if selection.verb == "play":
        return [zone for zone in zones if is_play_from(observation, context.card, zone)]
    if selection.verb == "reveal":
        is_shown_to_active = context.victim_contexts is None and not selection.is_logged_completely
        if is_shown_to_active and _is_unqualified_reveal(game, observation):
            return zones
        return [zone for zone in zones if is_reveal_from(observation, zone)]
    if not isinstance(observation, ev.ObservedMoveEvent):
        return []
    if context.is_character and observation.player == game.state.seat:
        observation = replace(observation, player=context.seat)  # It targets a chosen player.
    destinations = [
        destination
        for destination in selection.destinations
        if claims.is_move_cause(game, observation.by, context, destination)
    ]
    return [zone for zone in zones if any(observation.matches_move(zone, d) for d in destinations)]


def _is_unqualified_reveal(game: Game, observation: Event) -> bool:
    """Return whether the active player logs a reveal with no zone, which may be of a foe's card."""
    return (
        isinstance(observation, ev.RevealEvent)
        and observation.zone is None
        and observation.player == game.state.seat
    )
