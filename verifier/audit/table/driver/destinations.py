"""Answers where a gained card goes."""

from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.predicates import matches_move
from verifier.engine.decisions import DestinationChoice
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, MoveEvent, get_event_card
from verifier.model.zones import get_zone_owner


def choose_destination(attempt: Attempt, choice: DestinationChoice) -> str:
    move = choice.move
    expectation = Expectation(
        choice.context,
        lambda _, event: _find_destination(attempt, choice, event) is not None,
        is_unlikely=lambda index, _: _is_later_put(attempt, move, index),
    )
    indexed_event = attempt.matcher.claim_observation(expectation)
    if indexed_event is None:
        return _infer_unlogged_destination(attempt, choice)
    destination = _find_destination(attempt, choice, indexed_event[1]) or move.to
    beliefs = attempt.beliefs
    if get_event_card(indexed_event[1]) != UNSEEN:
        beliefs.apply_observed_name(move.source, move.card, indexed_event)
    elif names := choice.names_by_zone.get(destination):
        provenance = beliefs.create_observed_provenance(move.source, indexed_event)
        beliefs.narrow_card(move.source, move.card, names, provenance)
    attempt.move_claims.claim_destination()
    return destination


def _find_destination(
    attempt: Attempt, choice: DestinationChoice, observation: Event
) -> str | None:
    """Return the option of `choice` that `observation` puts the gained card in, or None."""
    move = choice.move
    if not isinstance(observation, ev.PutEvent):
        return None
    if not attempt.beliefs.may_have_name(move.card, observation.card or ""):
        return None
    card = move.card if observation.card == UNSEEN else observation.card or ""
    routes = [
        (source, to)
        for to in choice.alternatives
        if attempt.beliefs.may_match(card, choice.names_by_zone.get(to))
        for source in (move.source, move.to)
    ]
    next_event = attempt.matcher.get_first_overdue_event()
    if observation.source is None and next_event is not None and next_event[1] is observation:
        routes.append((move.source, move.to))
    for source, to in routes:
        route = MoveEvent("", source, to, choice.get_end(to))
        if matches_move(attempt.game, observation, route, choice.context):
            return to
    return None


def _infer_unlogged_destination(attempt: Attempt, choice: DestinationChoice) -> str:
    """Return the default, unless another player is logged as the gainer: "Ben: gain Kick"."""
    gain = attempt.move_claims.get_selecting_observation()
    if type(gain) is ev.GainEvent and gain.player != choice.context.seat:
        for zone in choice.alternatives:
            if get_zone_owner(zone) == gain.player:
                return zone
    return choice.move.to


def _is_later_put(attempt: Attempt, move: MoveEvent, index: int) -> bool:
    """Return whether the `put` at `index` seems to be of a copy gained after that of `move`."""
    return any(
        other_index <= index and type(event) is ev.GainEvent and event.card == move.card
        for other_index, event in attempt.matcher.unmatched_events
    )
