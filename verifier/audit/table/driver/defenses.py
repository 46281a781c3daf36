"""Answers whether a player avoids an Attack. A log never omits that."""

from verifier.audit.event_queries import get_protected_seat, is_same_event
from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.checks import require_in_hand
from verifier.engine.decisions import DefenseChoice, ShieldChoice
from verifier.engine.game import Game
from verifier.model import events as ev
from verifier.model.events import Event


def choose_defense(attempt: Attempt, choice: DefenseChoice) -> str | None:
    expectation = Expectation(
        choice.context,
        lambda _, event: _is_defense_for(attempt.game, event, choice),
        is_unlikely=lambda index, _: _has_earlier_move(attempt, choice.victim, index),
    )
    indexed_event = attempt.matcher.claim_observation(expectation)
    if indexed_event is None:
        return None
    defend = indexed_event[1]
    assert isinstance(defend, ev.DefendEvent)
    game = attempt.game
    if game.get_defense_zone(defend.player, defend.card) == game.seats[defend.player].hand:
        require_in_hand(attempt, defend.player, defend.card, indexed_event)
    return defend.card


def _has_earlier_move(attempt: Attempt, seat: int, index: int) -> bool:
    """Return whether a line of `seat` before `index` may mean that this Attack hit them."""
    return any(
        other_index < index and isinstance(event, ev.ObservedMoveEvent) and event.player == seat
        for other_index, event in attempt.matcher.unmatched_events
    )


def _is_defense_for(game: Game, observation: Event, choice: DefenseChoice) -> bool:
    if type(observation) is not ev.DefendEvent or observation.player != choice.context.seat:
        return False
    if get_protected_seat(observation) != choice.victim or not game.is_defense(observation.card):
        return False
    zone = game.get_defense_zone(observation.player, observation.card)
    return zone == game.seats[observation.player].hand or observation.card in game.zones[zone]


def should_use_shield(attempt: Attempt, choice: ShieldChoice) -> bool:
    defend = choice.defend
    use = ev.UseEvent(defend.player, defend.card)
    expectation = Expectation(
        choice.context, lambda _, event: event == use or is_same_event(defend, event)
    )
    return attempt.matcher.claim_observation(expectation) is not None
