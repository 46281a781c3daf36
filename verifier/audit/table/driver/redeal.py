"""Resolves an effect that pools cards from the hands and deals them back."""

from collections import Counter
from collections.abc import Sequence

from verifier.audit import claims
from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.checks import require_in_hand
from verifier.audit.table.trace_events import RedealEvent
from verifier.engine.decisions import RedealChoice
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, MoveEvent
from verifier.model.zones import get_zone_owner


def redeal_cards(attempt: Attempt, choice: RedealChoice) -> list[MoveEvent]:
    """Apply the logged passes, and deal the other cards through one permutation.

    The zones are changed directly, so no move is left for the engine.
    """
    game, beliefs = attempt.game, attempt.beliefs
    hands = [game.seats[seat].hand for seat in choice.seats]
    quotas = Counter({hand: min(choice.count, len(game.zones[hand])) for hand in hands})
    given: list[CardLocation] = []
    received: list[CardLocation] = []
    pooled_cards: list[str] = []
    for seat, hand in zip(choice.seats, hands, strict=True):
        context = EffectContext(seat, choice.context.card, choice.context.rule)
        for _ in range(quotas[hand]):
            card, destination = _take_passed_card(attempt, context, hands)
            given.append((hand, card))
            if destination is None:
                pooled_cards.append(card)
            else:
                received.append((destination, card))
    received_counts = Counter(hand for hand, _ in received)
    _check_quotas(attempt, choice, quotas, received_counts)
    owner = choice.seats[0] if len(choice.seats) == 1 else None
    provenance = beliefs.create_provenance("deal")
    tokens = beliefs.domain_store.add_permutation("mix", "", owner, pooled_cards, provenance)
    received += zip((quotas - received_counts).elements(), tokens, strict=False)
    for hand, card in received:
        game.zones[hand].append(card)
    attempt.trace.record_event(RedealEvent(tuple(given), tuple(received)))
    return []


def _take_passed_card(
    attempt: Attempt, context: EffectContext, hands: Sequence[str]
) -> tuple[str, str | None]:
    """Remove a card from the hand of `context.seat`. Return it, and its destination if logged."""
    seat = context.seat
    beliefs, hand = attempt.beliefs, attempt.game.seats[seat].hand
    cards = attempt.game.zones[hand]
    expectation = Expectation(
        context, lambda _, event: _is_pass(event, seat, hands), route=hand, symmetry_key=hand
    )
    indexed_event = attempt.matcher.claim_observation(expectation)
    observation = ev.PassEvent(seat, UNSEEN) if indexed_event is None else indexed_event[1]
    assert isinstance(observation, ev.PassEvent)
    card = observation.card or UNSEEN
    if indexed_event is None or card == UNSEEN:
        card = beliefs.require_matching_card(
            hand, cards[:], None, beliefs.create_provenance("pass")
        )
    else:
        require_in_hand(attempt, seat, card, indexed_event)
    cards.remove(card)
    return card, observation.to


def _is_pass(observation: Event, seat: int, hands: Sequence[str]) -> bool:
    return (
        type(observation) is ev.PassEvent
        and observation.player == seat
        and (observation.to is None or observation.to in hands)
    )


def _check_quotas(
    attempt: Attempt, choice: RedealChoice, quotas: Counter[str], received_counts: Counter[str]
) -> None:
    """Fail at the first hand that is logged as receiving more cards than it gave."""
    for hand, quota in quotas.items():
        if received_counts[hand] > quota:
            seat = get_zone_owner(hand) or 0
            violation = claims.create_deal_violation(
                attempt.game, seat, quota, quota + 1, choice.count, choice.context
            )
            attempt.reporter.fail_branch(violation)
            return
