"""The lists of plays that may be missing from a turn."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, takewhile
from math import ceil
from typing import NamedTuple

from verifier.audit.table.repair.edits import RatedEvents, Statement
from verifier.audit.table.repair.evidence import SlipEvidence, rate_spare_copy
from verifier.engine.rules import HAND_SIZE
from verifier.model import events as ev
from verifier.model.events import Event

_MAX_COPY_COUNT = 9
"""The number of spare cards, the likeliest first, of which lists are made."""
_MAX_DRAWS_PER_EFFECT = 2


class _PlayList(NamedTuple):
    cost: float
    cards: tuple[str, ...]
    power: int


def iter_missing_plays(
    evidence: SlipEvidence, statement: Statement, seat: int
) -> Iterator[RatedEvents]:
    """Yield the plays that `seat` may have made before `statement`.

    In an earlier turn than the violation's, only a card with an effect can matter.
    """
    options, step_index = evidence.find_step(statement.start)
    counts = {
        card: count
        for card, count in evidence.estimate_spare_cards(seat, statement.start).items()
        if ev.PlayEvent(seat, card) in options.actions[step_index]
    }
    for card, count in counts.items():
        if evidence.has_effect(card):
            cost = 1.5 + rate_spare_copy(count) + bool(evidence.shortfall)
            yield cost, _create_plays(evidence, seat, [card])
    if not counts or evidence.find_turn(statement.start - 1) != evidence.failure_turn:
        return
    hand_size = options.hand_sizes[step_index]
    if spare_cards := [card for card, count in counts.items() for _ in range(int(count + 0.5))]:
        cost = 1.5 + 0.5 * max(0, len(spare_cards) - hand_size)
        yield cost, _create_plays(evidence, seat, spare_cards)
    deficit = _estimate_later_spending(evidence, statement.start) - options.powers[step_index]
    base_cost = 0.0 if evidence.shortfall else 1.0
    for play_lists in _group_play_lists(evidence, counts, hand_size):
        sufficient_lists = [plays for plays in play_lists if plays.power >= deficit]
        strongest_list = max(play_lists, key=lambda plays: plays.power)
        for plays in (*sufficient_lists[:2], play_lists[0], strongest_list):
            cost = base_cost + plays.cost + (plays.power < deficit)
            yield cost, _create_plays(evidence, seat, plays.cards)


def _group_play_lists(
    evidence: SlipEvidence, counts: dict[str, float], hand_size: int
) -> Iterable[list[_PlayList]]:
    """Return the lists that cover the shortfall, by their cards with effects, cheapest first."""
    cause_costs = {card: -1.5 * (card in evidence.likely_causes) for card in counts}
    copies = sorted(
        (rate_spare_copy(count - number) + (0 if number else cause_costs[card]), number, card)
        for card, count in counts.items()
        for number in range(max(1, min(HAND_SIZE, ceil(count))))
    )[:_MAX_COPY_COUNT]
    groups = defaultdict[tuple[str, ...], set[_PlayList]](set)
    for size in range(1, HAND_SIZE + 1):
        for combination in combinations(copies, size):
            cards = tuple(sorted(card for _, _, card in combination))
            effect_cards = tuple(filter(evidence.has_effect, cards))
            power = sum(map(evidence.estimate_power, cards))
            max_size = hand_size + _MAX_DRAWS_PER_EFFECT * len(effect_cards)
            if power >= evidence.shortfall and size <= max_size:
                cost = sum(cost for cost, _, _ in combination) + 0.2 * size + len(effect_cards)
                groups[effect_cards].add(_PlayList(cost, cards, power))
    return map(sorted, groups.values())


def _estimate_later_spending(evidence: SlipEvidence, index: int) -> int:
    """Return the cost of the turn's purchases from event `index` on, less its plays' Power."""
    total = 0
    for event in takewhile(lambda event: type(event) is not ev.TurnEvent, evidence.events[index:]):
        if isinstance(event, ev.PurchaseEvent):
            total += evidence.get_cost(event.card)
        elif isinstance(event, ev.PlayEvent):
            total -= evidence.estimate_power(event.card)
    return total


def _create_plays(evidence: SlipEvidence, seat: int, cards: Iterable[str]) -> tuple[Event, ...]:
    """Return the plays of `cards`. Those with effects are last, so that responses follow them."""
    first_cards = evidence.game.rules.must_play_first
    cards = sorted(cards, key=lambda card: (card not in first_cards, evidence.has_effect(card)))
    return tuple(ev.PlayEvent(seat, card) for card in cards)
