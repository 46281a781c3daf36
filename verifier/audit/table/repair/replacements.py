"""The edits of a statement that the log has. Each comes with a cost: the lower, the likelier."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from msgspec.structs import replace

from verifier.audit.table.repair.edits import Edit, RatedEdit, RatedEvents, SlipKind, Statement
from verifier.audit.table.repair.evidence import SlipEvidence, rate_spare_copy
from verifier.audit.violations.claims import WrongPower, WrongScore
from verifier.engine.turn_violations import WrongPrice
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, get_event_card
from verifier.model.undo import is_action_start
from verifier.model.zones import get_zone_id, get_zone_kind, get_zone_owner

_MAX_REPLACEMENT_CARD_COUNT = 10

type _Variant = tuple[float, SlipKind, tuple[Event, ...]]
"""A cost, and the events that replace a run of equal events."""


def iter_replacements(
    evidence: SlipEvidence, statements: Sequence[Statement], position: int
) -> Iterator[RatedEdit]:
    """Yield the edits that delete, move or change the statement at `position`."""
    statement = statements[position]
    events = statement.events
    if position and statements[position - 1].events == events:
        yield -1.0, Edit(SlipKind.REPEATED, position)
    elif type(events[0]) is not ev.ResultEvent:
        yield 2.5, Edit(SlipKind.EXTRA, position)
    # A slip in the order of lines, or in the player of an action, shows at once.
    is_recent = evidence.is_recent(statement.start)
    if is_recent and position + 1 < len(statements):
        yield 1.0, Edit(SlipKind.SWAPPED, position)
    if is_recent or isinstance(events[0], ev.ObservedMoveEvent):
        for cost, new_events in _iter_other_players(evidence, statement):
            yield cost, Edit(SlipKind.WRONG_PLAYER, position, new_events)
    if new_events := _change_verb(events):
        yield 1.4, Edit(SlipKind.WRONG_VERB, position, new_events)
    start = 0
    for _, group in groupby(events):
        end = start + len(list(group))
        run = statement.indexes[start:end]
        run_cost = 0.0 if _is_suspect(evidence, run) else 1.5
        for cost, kind, new_run in _iter_variants(evidence, run, len(run) < len(events)):
            yield run_cost + cost, Edit(kind, position, events[:start] + new_run + events[end:])
        start = end


def _change_verb(events: Sequence[Event]) -> tuple[Event, ...]:
    """Return `events` with the verb that theirs is easily confused with, or nothing."""
    new_events: list[Event] = []
    for event in events:
        match event:
            case ev.BuyEvent(seat, card):
                new_events.append(ev.GainEvent(seat, card))
            case ev.GainEvent(seat, str(card)):
                new_events.append(ev.BuyEvent(seat, card))
            case ev.DiscardEvent(seat, card, source):
                new_events.append(ev.DestroyEvent(seat, card, source))
            case ev.DestroyEvent(seat, card, source):
                new_events.append(ev.DiscardEvent(seat, card, source))
            case _:
                return ()
    return tuple(new_events)


def _is_suspect(evidence: SlipEvidence, run: range) -> bool:
    """Return whether the equal events at the indexes `run` bear directly on the violation."""
    event = evidence.events[run.start]
    if evidence.failure_index in run or evidence.names_failed_card(event):
        return True
    if evidence.shortfall:
        return evidence.find_turn(run.start) == evidence.failure_turn
    return evidence.find_step(evidence.failure_index)[1] in run


def _iter_other_players(evidence: SlipEvidence, statement: Statement) -> Iterator[RatedEvents]:
    """Yield the events of `statement` for each other player, with and without their piles."""
    events = statement.events
    old_seat: int | None = getattr(events[0], "player", None)
    if old_seat is None or any(getattr(event, "player", None) != old_seat for event in events):
        return
    is_action = isinstance(
        events[0], ev.PlayEvent | ev.PurchaseEvent | ev.UseEvent | ev.RefillEvent
    )
    for seat in range(len(evidence.game.seats)):
        is_active = seat == statement.active_seat
        if seat == old_seat or (is_action and not is_active):
            continue
        cost = 0.0 if is_action else 0.5 if is_active else 0.9
        new_events = tuple(replace(event, player=seat) for event in events)
        yield cost, tuple(_change_owner(event, old_seat, seat) for event in new_events)
        yield cost + 0.5, new_events


def _change_owner(event: Event, old_seat: int, new_seat: int) -> Event:
    """Return `event` with the piles of `new_seat` in place of those of `old_seat`."""
    zones = {field: getattr(event, field, None) for field in ("source", "to", "zone")}
    changes = {
        field: get_zone_id(get_zone_kind(zone), new_seat)
        for field, zone in zones.items()
        if zone and get_zone_owner(zone) == old_seat
    }
    return replace(event, **changes)


def _iter_variants(evidence: SlipEvidence, run: range, has_other_cards: bool) -> Iterator[_Variant]:
    """Yield the variants of the equal events at the indexes `run`, which share a statement."""
    event, index = evidence.events[run.start], run[-1]
    others = (event,) * (len(run) - 1)
    if index == evidence.failure_index:
        for cost, kind, new_event in _iter_corrections(evidence):
            yield cost, kind, (*others, new_event)
    if isinstance(event, ev.ChooseEvent):
        for answer in _list_answers(evidence, index):
            yield 1.5, SlipKind.WRONG_OPTION, (answer,)
    if (card := get_event_card(event)) is None:
        return
    if others or has_other_cards:
        yield 0.5 if others else 2.5, SlipKind.WRONG_COUNT, others
    if len(run) > 2:
        yield 3.0, SlipKind.WRONG_COUNT, others[1:]
    if index < evidence.failure_index:
        yield 1.5, SlipKind.WRONG_COUNT, (*others, event, event)
    for cost, new_card in _rate_replacement_cards(evidence, index, card):
        new_event = replace(event, card=new_card)
        yield 1.5 + cost, SlipKind.WRONG_CARD, (*others, new_event)
        if others:
            yield 2.0 + cost, SlipKind.WRONG_CARD, (new_event,) * len(run)


def _iter_corrections(evidence: SlipEvidence) -> Iterator[tuple[float, SlipKind, Event]]:
    """Yield the failed event with another number or pile, after a cost."""
    seat = evidence.seat
    match evidence.failed_event, evidence.violation:
        case ev.PowerEvent() as claim, WrongPower() as violation:
            yield 0.0, SlipKind.WRONG_NUMBER, replace(claim, total=violation.expected_total)
        case ev.PurchaseEvent() as purchase, WrongPrice() as violation:
            yield 0.0, SlipKind.WRONG_NUMBER, replace(purchase, price=violation.expected_price)
        case ev.ResultEvent(scores) as result, violation if scores and seat is not None:
            new_scores = [scores[seat] - 1, scores[seat] + 1]
            if isinstance(violation, WrongScore):
                new_scores = [sum(vp for _, _, vp in violation.terms)]
            for score in new_scores:
                new_result = replace(result, scores=(*scores[:seat], score, *scores[seat + 1 :]))
                yield -3.0, SlipKind.WRONG_NUMBER, new_result
        case ev.ObservedMoveEvent() as move, _:
            yield 2.5, SlipKind.WRONG_ZONE, replace(move, source=None)
            for answer in _list_answers(evidence, evidence.failure_index):
                if isinstance(answer, ev.PutEvent) and answer.card == move.card:
                    yield 2.0, SlipKind.WRONG_ZONE, replace(move, to=answer.to, to_at=answer.to_at)


def _list_answers(evidence: SlipEvidence, index: int) -> list[Event]:
    """Return the events of the type and player of event `index` that the rules offered there."""
    event = evidence.events[index]
    options, step_index = evidence.find_step(index)
    return [
        option
        for option in (*options.answers[step_index], *options.actions[step_index])
        if type(option) is type(event)
        if getattr(option, "player", None) == getattr(event, "player", None)
    ]


def _rate_replacement_cards(
    evidence: SlipEvidence, index: int, card: str
) -> list[tuple[float, str]]:
    """Return the likeliest cards that `card`, in event `index`, stands for, with their costs."""
    event = evidence.events[index]
    if isinstance(event, ev.RefillEvent):
        costs = {UNSEEN: 1.0} | dict.fromkeys(evidence.list_unrefilled_cards(index)[:2], -1.5)
    elif isinstance(event, ev.NemesisEvent | ev.CrisisEvent):
        costs = dict.fromkeys(_list_later_challenges(evidence, index)[:3], 0.0)
    else:
        costs = _rate_available_cards(evidence, index)
    is_acquisition = isinstance(event, ev.RefillEvent | ev.PurchaseEvent)
    if is_acquisition and index < evidence.failure_index and evidence.failed_card:
        costs.setdefault(evidence.failed_card, 2.0)
    costs.pop(card, None)
    rated_cards = sorted(
        (cost - 2.0 * SequenceMatcher(None, card, name).ratio(), name)
        for name, cost in costs.items()
    )
    return rated_cards[:_MAX_REPLACEMENT_CARD_COUNT]


def _rate_available_cards(evidence: SlipEvidence, index: int) -> dict[str, float]:
    """Return the costs of the cards that the rules offered, or that nearby events name."""
    event = evidence.events[index]
    offered_cards = list(filter(None, map(get_event_card, _list_answers(evidence, index))))
    costs = dict.fromkeys(offered_cards, 1.0)
    seat: int | None = getattr(event, "player", None)
    if isinstance(event, ev.PurchaseEvent | ev.GainEvent):
        costs = {card: evidence.rate_unlogged_gain(event.player, card, index) for card in costs}
    elif seat is not None:
        for card, count in evidence.estimate_spare_cards(seat, index).items():
            if card in costs or not offered_cards:
                costs[card] = 0.5 + rate_spare_copy(count)
    if not is_action_start(event, evidence.game.compiled_catalog.catalog):
        neighbours = evidence.events[max(0, index - 2) : index + 2]
        costs = dict.fromkeys(filter(None, map(get_event_card, neighbours)), 1.5) | costs
    elif evidence.shortfall and isinstance(event, ev.PlayEvent):
        min_power = evidence.estimate_power(event.card) + 1
        costs = {
            c: cost + 3.0 * (evidence.estimate_power(c) < min_power) for c, cost in costs.items()
        }
    return costs


def _list_later_challenges(evidence: SlipEvidence, index: int) -> list[str]:
    """Return the cards that are defeated or attempted after event `index`, in order."""
    later_events = evidence.events[index + 1 :]
    cards = (e.card for e in later_events if isinstance(e, ev.DefeatEvent | ev.AttemptEvent))
    return list(dict.fromkeys(filter(None, cards)))
