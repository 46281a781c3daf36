"""The statements that may be missing from a log. Each comes with a cost."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, takewhile

from verifier.audit.gaps.turn_inference import TURN_END_TYPES
from verifier.audit.table.repair.edits import Edit, RatedEdit, RatedEvents, SlipKind, Statement
from verifier.audit.table.repair.evidence import SlipEvidence
from verifier.audit.table.repair.missing_plays import iter_missing_plays
from verifier.audit.table.violations import UnexpectedRefill
from verifier.engine.rules import LINEUP_SIZE
from verifier.model import events as ev
from verifier.model.events import Event, get_event_card
from verifier.model.undo import is_action_start

_MAX_KICK_COUNT = 4
_ACQUISITION_TYPES = ev.RefillEvent, ev.PurchaseEvent, ev.GainEvent


def iter_insertions(
    evidence: SlipEvidence, statements: Sequence[Statement], position: int
) -> Iterator[RatedEdit]:
    """Yield the edits that insert a statement before the one at `position`."""
    statement = statements[position]
    if statement.active_seat is None:
        return
    insertions = list(_iter_turn_starts(evidence, statement, statement.active_seat))
    if _is_after_responses(evidence, statement):
        insertions += _iter_responses(evidence, statement)
        insertions += _iter_purchases(evidence, statement, statement.active_seat)
        insertions += iter_missing_plays(evidence, statement, statement.active_seat)
    for cost, events in insertions:
        yield cost, Edit(SlipKind.MISSING, position, events)


def _is_after_responses(evidence: SlipEvidence, statement: Statement) -> bool:
    """Return whether the responses to the last action may end before `statement`."""
    event = statement.events[0]
    return (
        evidence.failure_index in statement.indexes
        or type(evidence.events[statement.start - 1]) is ev.TurnEvent
        or is_action_start(event, evidence.game.compiled_catalog.catalog)
        or isinstance(event, TURN_END_TYPES)
    )


def _iter_turn_starts(
    evidence: SlipEvidence, statement: Statement, active_seat: int
) -> Iterator[RatedEvents]:
    if not evidence.is_recent(statement.start):
        return
    events, start = evidence.events, statement.start
    cost = 0.0 if isinstance(events[start - 1], TURN_END_TYPES) else 2.0
    last_number, next_number = _find_number(reversed(events[:start])), _find_number(events[start:])
    if last_number is not None and next_number is not None:
        cost += -3.0 if next_number == last_number + 2 else 3.0
    seat = (active_seat + 1) % len(evidence.game.seats)
    yield cost, (ev.TurnEvent(seat, None if last_number is None else last_number + 1),)


def _find_number(events: Iterable[Event]) -> int | None:
    """Return the number of the first turn in `events`, if it has one."""
    return next((event.number for event in events if type(event) is ev.TurnEvent), None)


def _iter_responses(evidence: SlipEvidence, statement: Statement) -> Iterator[RatedEvents]:
    """Yield the optional effects and abilities that were offered there, and not taken."""
    options, step_index = evidence.find_step(statement.start)
    events = [event for event, is_optional in options.answers[step_index].items() if is_optional]
    events += [event for event in options.actions[step_index] if _is_ability(event)]
    is_failed_turn = evidence.find_turn(statement.start - 1) == evidence.failure_turn
    last_card = get_event_card(evidence.events[statement.start - 1])
    rank = 0
    for event in events:
        if evidence.names_failed_card(event):
            yield 1.0, (event,)
        elif isinstance(event, ev.PutEvent) and event.card == last_card:
            yield -0.5, (event,)
        elif is_failed_turn or getattr(event, "player", None) == evidence.seat:
            yield min(2.0, 0.5 * len(events)) + 0.25 * rank, (event,)
            rank += 1


def _is_ability(event: Event) -> bool:
    if isinstance(event, ev.PlayEvent):
        return event.by is not None
    return isinstance(event, ev.UseEvent | ev.PutEvent | ev.AttemptEvent)


def _iter_purchases(
    evidence: SlipEvidence, statement: Statement, seat: int
) -> Iterator[RatedEvents]:
    options, step_index = evidence.find_step(statement.start)
    is_failed = evidence.failure_index in statement.indexes
    is_refill_failed = is_failed and isinstance(evidence.violation, UnexpectedRefill)
    is_card_needed = not isinstance(evidence.failed_event, _ACQUISITION_TYPES)
    owned_cards = evidence.estimate_spare_cards(seat, statement.start)
    costs: dict[ev.PurchaseEvent, float] = {}
    for event in options.actions[step_index]:
        if not isinstance(event, ev.PurchaseEvent):
            continue
        if event.card in options.lineups[step_index]:
            costs[event] = evidence.rate_unlogged_gain(seat, event.card, statement.start)
            cost = costs[event] + (0.0 if is_refill_failed else 3.5)
        else:
            costs[event], cost = 0.5, 2.0
        if is_card_needed and evidence.names_failed_card(event):
            cost = 0.0 if event.card in owned_cards else -2.5
        yield cost, (event,)
    if is_refill_failed:
        yield from _iter_purchase_lists(evidence, costs, options.powers[step_index])
    elif is_failed and (events := _list_redirected_purchases(evidence, seat)):
        yield -1.0, events


def _iter_purchase_lists(
    evidence: SlipEvidence, costs: dict[ev.PurchaseEvent, float], power: int
) -> Iterator[RatedEvents]:
    """Yield a Line-Up purchase for each surplus refill, with and without some Kicks."""
    later_events = evidence.events[evidence.failure_index :]
    refill_count = len(list(takewhile(lambda e: isinstance(e, ev.RefillEvent), later_events)))
    lineup_purchases = [event for event in costs if evidence.get_role(event.card) == "main"]
    additions = [
        (event,) * count
        for event in costs
        if evidence.get_role(event.card) == "kick"
        for count in range(1, _MAX_KICK_COUNT + 1)
    ]
    for purchases in combinations_with_replacement(
        lineup_purchases, min(refill_count, LINEUP_SIZE)
    ):
        repeat_count = len(purchases) - len(set(purchases))
        cost = repeat_count + sum(map(costs.__getitem__, purchases)) / len(purchases)
        for addition in ((), *additions):
            events = purchases + addition
            if sum(evidence.get_cost(event.card) for event in events) <= power:
                yield cost + 1.25 * len(addition), events


def _list_redirected_purchases(evidence: SlipEvidence, seat: int) -> tuple[Event, ...]:
    """Return a purchase for each `put` from the failed event up to the next action."""
    catalog = evidence.game.compiled_catalog.catalog
    later_events = evidence.events[evidence.failure_index :]
    responses = takewhile(lambda event: not is_action_start(event, catalog), later_events)
    cards = [e.card for e in responses if isinstance(e, ev.PutEvent) and e.card and not e.source]
    return tuple(
        (ev.DefeatEvent if evidence.get_role(card) == "nemesis" else ev.BuyEvent)(seat, card)
        for card in cards
    )
