"""Infers the events that a full log omits from the moves that it has."""

from collections.abc import Iterator, Sequence
from itertools import islice

from verifier.audit.full.repair.replay import ActionCheck
from verifier.engine.rules import Rules
from verifier.engine.state import remove_card
from verifier.model import events as ev
from verifier.model.game_log import GameLog
from verifier.model.zones import get_discard_zone, get_zone_kind, get_zone_owner


def infer_causes(
    log: GameLog, rules: Rules, check: ActionCheck, events: Sequence[ev.Event]
) -> Iterator[ev.Event]:
    """Yield the actions and announcements whose omission would leave `events` unexplained."""
    action, state = check.action, check.resume_point.state
    seat = getattr(action.initial_event, "player", state.seat)
    for event in events:
        if isinstance(event, ev.MoveEvent):
            yield from _infer_move_causes(rules, check, event, seat)
    next_event = log.events[action.end] if action.end < len(log.events) else None
    is_turn_end = isinstance(action.initial_event, ev.EndTurnEvent)
    if state.phase != "turn" and not isinstance(action.initial_event, ev.TurnEvent):
        yield ev.TurnEvent(getattr(next_event, "player", 0) if seat < 0 else seat)
    elif is_turn_end and not isinstance(next_event, ev.TurnEvent):
        yield ev.TurnEvent(getattr(next_event, "player", seat))
    elif not is_turn_end and isinstance(next_event, ev.TurnEvent | ev.ResultEvent | None):
        yield ev.EndTurnEvent(seat)
    if check.attempt and check.attempt.unmatched_events:
        yield from (ev.UseEvent(seat, card) for card in _list_ability_cards(check))
        if rules.is_cooperative:
            yield ev.AttemptEvent(seat)


def _infer_move_causes(
    rules: Rules, check: ActionCheck, move: ev.MoveEvent, seat: int
) -> Iterator[ev.Event]:
    card, owner = move.card, get_zone_owner(move.source)
    is_from_hand = get_zone_kind(move.source) == "hand"
    if get_zone_kind(move.to) == "play":
        if is_from_hand:
            yield ev.PlayEvent(seat, card)
        yield from (ev.PlayEvent(seat, card, cause) for cause in _list_ability_cards(check))
    elif owner is not None and is_from_hand and card in rules.compiled_catalog.defenses:
        yield ev.DefendEvent(owner, card)
        if rules.is_cooperative or len(rules.list_teams()) < len(rules.header.players):
            seats = range(len(rules.header.players))
            yield from (ev.DefendEvent(owner, card, other) for other in seats if other != owner)
    elif move.source in ("lineup", "kick"):
        yield ev.BuyEvent(seat, card)
    elif move.source in rules.nemesis_stacks:
        yield ev.DefeatEvent(seat, card)


def _list_ability_cards(check: ActionCheck) -> list[str]:
    """Return the cards that offer an optional action before or after the action of `check`."""
    states = [check.resume_point.state, *([check.attempt.state] if check.attempt else [])]
    return [action.source.card for state in states for action in state.turn.optional_actions]


def infer_shuffle(
    log: GameLog, check: ActionCheck, zone: str, start: int, end: int
) -> ev.ShuffleEvent:
    """Return a shuffle of `zone` to replace the events from index `start` up to `end`.

    They are in the action of `check`. The order is that in which the later moves take the cards.
    """
    piles = {zone, get_discard_zone(zone) or zone}
    zones = check.resume_point.state.zones
    remaining_cards = [card for pile in sorted(piles) for card in zones[pile]]
    for event in log.events[check.action.start : start]:
        if isinstance(event, ev.MoveEvent) and event.to in piles:
            remaining_cards.append(event.card)
        if isinstance(event, ev.MoveEvent) and event.source in piles:
            remove_card(remaining_cards, event.card)
    order = []
    covering_count = 0  # The number of cards put on top of the shuffled ones.
    for event in islice(log.events, end, None):
        if not remaining_cards or (isinstance(event, ev.ShuffleEvent) and event.zone == zone):
            break
        if not isinstance(event, ev.MoveEvent):
            continue
        if event.source == zone and covering_count:
            covering_count -= 1
        elif event.source == zone and remove_card(remaining_cards, event.card):
            order.append(event.card)
        covering_count += event.to == zone and event.to_at == "top"
    return ev.ShuffleEvent(zone, (*order, *remaining_cards))
