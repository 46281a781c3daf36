"""Infers the move of an observation that no known rule or card explains."""

from builtins import frozendict

from verifier.audit.table.attempt.state import Attempt
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.model import events as ev
from verifier.model.events import UNSEEN, MoveEvent, PileEnd
from verifier.model.zones import (
    ORDERED_ZONES,
    RESERVE_PILES,
    get_discard_zone,
    get_zone_id,
    get_zone_kind,
    get_zone_owner,
)

_SUPPLY_PILES = ("lineup", "kick", "weakness", "main")
_ROUTES: frozendict[type, tuple[tuple[str, ...], str]] = frozendict(
    {
        ev.GainEvent: ((*_SUPPLY_PILES, "destroyed"), "discard"),
        ev.DiscardEvent: (("hand", "deck", "play"), "discard"),
        ev.DestroyEvent: (("hand", "discard", "play", "deck", "lineup", "main"), "destroyed"),
        ev.DrawEvent: (("deck",), "hand"),
        ev.PutEvent: (("discard", "hand", "play", "deck", *_SUPPLY_PILES, "score", "box"), ""),
        ev.PassEvent: (("hand",), "discard"),
        ev.RefillEvent: (("main",), "lineup"),
        ev.SealEvent: (("play", "hand", "discard", "lineup", "deck"), "score"),
        ev.DispelEvent: (("play", "discard", "hand"), "weakness"),
        ev.TransformEvent: ((), "hand"),
        ev.RevertEvent: (("score",), "discard"),
    }
)
"""For each observation type, its source piles (likeliest first) and its destination pile."""
_RESERVE_SOURCE_TYPES = (ev.GainEvent, ev.TransformEvent)
"""The observation types whose source piles also include `RESERVE_PILES`, as the least likely."""


def infer_likeliest_move(attempt: Attempt, observation: ev.ObservedMoveEvent) -> MoveEvent:
    """Return the move that `observation` most likely means, even if it is impossible."""
    card, zones = observation.card or UNSEEN, _list_source_zones(attempt.game, observation)
    beliefs = attempt.beliefs
    source = next((zone for zone in zones if card in beliefs.list_accessible_cards(zone)), zones[0])
    return MoveEvent(card, source, _infer_destination(attempt.game, observation))


def resolve_observed_move(
    attempt: Attempt, index: int, observation: ev.ObservedMoveEvent, likeliest_only: bool = False
) -> MoveEvent | None:
    """Return the move that `observation` means, or None if no source can hold its card.

    With `likeliest_only`, no other source is tried.
    """
    game, beliefs = attempt.game, attempt.beliefs
    name = observation.card or UNSEEN
    destination = _infer_destination(game, observation)
    sources = [
        zone
        for zone in _list_source_zones(game, observation)
        if (zone != destination or zone in ORDERED_ZONES) and _may_supply_card(attempt, zone, name)
    ]
    if not sources:
        return None
    sources.sort(key=lambda zone: name not in beliefs.list_accessible_cards(zone))
    source = sources[0] if likeliest_only else attempt.choice_points.choose_branch(sources)
    provenance = beliefs.create_observed_provenance(sources[0], (index, observation))
    game.get_top_card(source, EffectContext(observation.player, ""))  # Reshuffles an empty deck.
    if name == UNSEEN:
        cards = beliefs.list_accessible_cards(source)
        card = beliefs.require_matching_card(source, cards, None, provenance)
    else:
        card = beliefs.require_named_card(source, name, provenance) or name
    if get_zone_kind(destination) == "play":
        card = game.card_oracle.identify_card((source, card), EffectContext(observation.player, ""))
    return MoveEvent(card, source, destination, _choose_pile_end(attempt, observation, destination))


def resolve_play_source(attempt: Attempt, index: int, play: ev.PlayEvent) -> str | None:
    """Return the zone from which unknown text played a card, or None if it was in play."""
    game, beliefs = attempt.game, attempt.beliefs
    seat = play.player if play.owner is None else play.owner
    piles = ["hand", "deck", "discard"]
    sources: list[str | None] = []
    if play.owner is None:
        piles += ["lineup", "main", "nemesis"]
        if play.card in game.zones[game.active_player.play]:
            sources.append(None)
    zones = [play.source] if play.source else [get_zone_id(pile, seat) for pile in piles]
    sources += [zone for zone in zones if _may_supply_card(attempt, zone, play.card)]
    source = attempt.choice_points.choose_branch(sources) if sources else None
    if source is not None:
        game.get_top_card(source, EffectContext(seat, ""))  # Reshuffles an empty deck.
        provenance = beliefs.create_observed_provenance(source, (index, play))
        beliefs.require_named_card(source, play.card, provenance)
    return source


def _list_source_zones(game: Game, observation: ev.ObservedMoveEvent) -> list[str]:
    if observation.source:
        return [observation.source]
    piles, _ = _ROUTES[type(observation)]
    if type(observation) in _RESERVE_SOURCE_TYPES:
        piles = (*piles, *RESERVE_PILES)
    zones = [get_zone_id(pile, observation.player) for pile in piles]
    if get_zone_kind(observation.to or "") == "play":  # A player may take control of a card.
        zones += [seat.play for seat in game.seats if seat.play not in zones]
    return zones


def _infer_destination(game: Game, observation: ev.ObservedMoveEvent) -> str:
    seat = observation.player
    _, pile = _ROUTES[type(observation)]
    if not isinstance(observation, ev.PassEvent):
        return observation.to or get_zone_id(pile, seat)
    if observation.to is None:
        return get_zone_id(pile, game.rules.list_seats_leftward(seat)[0])
    return get_zone_id(pile, get_zone_owner(observation.to) or 0)


def _may_supply_card(attempt: Attempt, zone: str, name: str) -> bool:
    """Return whether a card `name` can be taken from `zone`, after a reshuffle if it is empty."""
    beliefs = attempt.beliefs
    cards = (
        beliefs.list_accessible_cards(zone) or attempt.game.zones[get_discard_zone(zone) or zone]
    )
    return any(beliefs.may_have_name(card, name) for card in cards)


def _choose_pile_end(
    attempt: Attempt, observation: ev.ObservedMoveEvent, destination: str
) -> PileEnd:
    if observation.to_at is not None:
        return observation.to_at
    if isinstance(observation, ev.DispelEvent) and len(set(attempt.game.zones[destination])) > 1:
        return "bottom" if attempt.choice_points.choose_branch((True, False)) else "top"
    return "top"
