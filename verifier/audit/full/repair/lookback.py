"""Proposes edits of earlier actions, which looked legal but left a card in the wrong zone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from msgspec.structs import replace

from verifier.audit.full.mismatches import MissingStep
from verifier.audit.full.repair.edits import Candidate, EventEdit, iter_insertions
from verifier.audit.full.repair.inference import infer_shuffle
from verifier.audit.full.repair.replay import ActionCheck
from verifier.audit.full.violations.zones import AbsentCard, CardOutOfOrder, ShuffleChangedCards
from verifier.engine.effect_context import CardLocation
from verifier.model.events import UNSEEN, MoveEvent, ShuffleEvent
from verifier.model.game_log import GameLog
from verifier.model.zones import ORDERED_ZONES, get_discard_zone, get_zone_id, get_zone_owner

_MAX_LOCATION_COUNT = 2
"""One wrong move puts at most this many cards in, or out of, a zone."""


def iter_lookback_candidates(
    log: GameLog, earlier_checks: Sequence[ActionCheck], check: ActionCheck
) -> Iterator[Candidate]:
    """Yield the edits of `earlier_checks` that move a card that is misplaced in `check`."""
    surplus, deficit = _find_misplaced_cards(check)
    for earlier_check in reversed(earlier_checks):
        for index in range(earlier_check.action.start, earlier_check.action.end):
            event = log.events[index]
            if isinstance(event, MoveEvent):
                for move in dict.fromkeys(
                    _iter_move_changes(earlier_check, event, surplus, deficit)
                ):
                    if move != event:
                        yield [EventEdit(index, 1, move)]
            elif isinstance(event, ShuffleEvent) and any(zone == event.zone for zone, _ in surplus):
                shuffle = infer_shuffle(log, earlier_check, event.zone, index, index + 1)
                if shuffle != event:
                    yield [EventEdit(index, 1, shuffle)]
    for earlier_check in reversed(earlier_checks):
        for move in dict.fromkeys(_iter_omitted_moves(earlier_check, surplus, deficit)):
            yield iter_insertions(log, earlier_check.action, move)


def _find_misplaced_cards(check: ActionCheck) -> tuple[list[CardLocation], list[CardLocation]]:
    """Return where `check` has a card that its action does not expect, and where it lacks one."""
    surplus: list[CardLocation] = []
    deficit: list[CardLocation] = []
    for diagnostic in check.violations:
        match diagnostic.violation:
            case CardOutOfOrder(card=card, zone=zone, actual_card=actual_card):
                surplus.append((zone, actual_card))
                deficit.append((zone, card))
            case AbsentCard(card=card, zone=zone, contents=contents):
                surplus += [(zone, other) for other in contents[:1] if zone in ORDERED_ZONES]
                deficit.append((zone, card))
            case ShuffleChangedCards(zone=zone, old_cards=old_cards, new_cards=new_cards):
                zone = get_discard_zone(zone) or zone
                surplus += [(zone, card) for card in Counter(old_cards) - Counter(new_cards)]
                deficit += [(zone, card) for card in Counter(new_cards) - Counter(old_cards)]
    for mismatch in check.attempt.mismatches if check.attempt else ():
        if isinstance(mismatch, MissingStep) and isinstance(mismatch.step, MoveEvent):
            surplus.append((mismatch.step.source, mismatch.step.card))
    surplus = [(zone, card) for zone, card in dict.fromkeys(surplus) if card != UNSEEN]
    return surplus[:_MAX_LOCATION_COUNT], deficit[:_MAX_LOCATION_COUNT]


def _iter_move_changes(
    check: ActionCheck, move: MoveEvent, surplus: list[CardLocation], deficit: list[CardLocation]
) -> Iterator[MoveEvent]:
    """Yield `move`, which is in the action of `check`, with another destination or card."""
    for zone, card in deficit:
        if move.card == card:
            yield MoveEvent(card, move.source, zone)
    if (move.to, move.card) in surplus:
        yield from _iter_departures(check, move.source, move.card)
    if move.source in ORDERED_ZONES:
        return  # Its card is the top one, and not a choice.
    if (move.to, move.card) in surplus or (move.source, move.card) in deficit:
        cards = check.resume_point.state.zones[move.source]
        yield from (replace(move, card=card) for card in cards)
    yield from (replace(move, card=card) for zone, card in surplus if zone == move.source)
    yield from (replace(move, card=card) for zone, card in deficit if zone == move.to)


def _iter_omitted_moves(
    check: ActionCheck, surplus: list[CardLocation], deficit: list[CardLocation]
) -> Iterator[MoveEvent]:
    """Yield the moves of misplaced cards that the action of `check` may have had."""
    zones = check.resume_point.state.zones
    arrivals = {(move.to, move.card) for move in check.action.moves}
    for zone, card in surplus:
        if card in zones[zone] or (zone, card) in arrivals:
            yield from _iter_departures(check, zone, card)
    for (zone, card), (source, cards) in product(deficit, zones.items()):
        is_accessible = card in (cards[:1] if source in ORDERED_ZONES else cards)
        is_allowed = source != zone and get_zone_owner(source) in (None, get_zone_owner(zone))
        if is_allowed and (is_accessible or (source, card) in arrivals):
            yield MoveEvent(card, source, zone)


def _iter_departures(check: ActionCheck, source: str, card: str) -> Iterator[MoveEvent]:
    """Yield the usual moves of `card` from `source`: to the destroyed pile or a player's pile."""
    owner = get_zone_owner(source)
    seat = max(0, check.resume_point.state.seat) if owner is None else owner
    yield MoveEvent(card, source, "destroyed")
    for pile in ("discard", "hand", "deck", "score"):
        yield MoveEvent(card, source, get_zone_id(pile, seat))
    deck = source if source in ORDERED_ZONES else get_zone_id("deck", seat)
    yield MoveEvent(card, source, deck, "bottom")
