"""What the rest of a log suggests about a card that was played or bought as `?`.

The hints only order the names that the search tries.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from verifier.engine.effects.compiler import compile_catalog
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, get_event_card
from verifier.model.game_log import GameLog

_MAX_LOOKAHEAD_EVENTS = 1_000
_MAX_LATER_PLAYS = 60
_OWNERSHIP_TYPES = (ev.PlayEvent, ev.DefendEvent, ev.DiscardEvent)
"""The events that show a card as their player's."""


class CardHints(Struct, frozen=True):
    owned_counts: frozendict[str, int]
    """The cards that the log has named as the player's so far."""
    later_plays: tuple[str, ...]
    """The player's next plays from hand."""
    unexplained_cards: frozenset[str]
    """The cards that the player has later, although the log names no gain of them."""
    reserved_counts: frozendict[str, int]
    """The copies that must stay in the Line-Up for later purchases."""
    is_refill_expected: bool
    """False if the log has refills, and none follows in this turn."""


def build_card_hints(log: GameLog, index: int, seat: int) -> CardHints:
    """Return the hints for the card of `seat` in the event at `index`."""
    earlier_events = log.events[:index]
    later_events = log.events[index + 1 : index + _MAX_LOOKAHEAD_EVENTS]
    owned_counts = Counter(compile_catalog(log.catalog).starter_deck)
    for event in earlier_events:
        owned_counts[get_event_card(event) or UNSEEN] += _get_ownership_change(event, seat)
    later_plays = (
        event.card
        for event in later_events
        if type(event) is ev.PlayEvent and event.player == seat and event.by is None
    )
    turn_marks = (type(e) for e in later_events if type(e) in (ev.RefillEvent, ev.TurnEvent))
    has_refills = any(type(event) is ev.RefillEvent for event in log.events)
    return CardHints(
        owned_counts=frozendict(+owned_counts),
        later_plays=tuple(islice(later_plays, _MAX_LATER_PLAYS)),
        unexplained_cards=_find_unexplained_cards(later_events, seat, owned_counts),
        reserved_counts=_count_reserved_copies(later_events),
        is_refill_expected=not has_refills or next(turn_marks, None) is ev.RefillEvent,
    )


def _get_ownership_change(event: Event, seat: int) -> int:
    if isinstance(event, ev.PurchaseEvent | ev.GainEvent):
        return int(event.player == seat)
    if isinstance(event, ev.DestroyEvent | ev.PassEvent) and event.source != "lineup":
        return -int(event.player == seat)
    return 0


def _find_unexplained_cards(
    events: Sequence[Event], seat: int, owned_counts: Counter[str]
) -> frozenset[str]:
    """Return the cards of which `seat` uses more copies in one turn than it is known to own."""
    owned_counts = owned_counts.copy()
    used_counts = Counter[str]()
    cards = set()
    for event in events:
        card = get_event_card(event) or UNSEEN
        owned_counts[card] += _get_ownership_change(event, seat)
        if type(event) is ev.TurnEvent:
            used_counts.clear()
        elif isinstance(event, _OWNERSHIP_TYPES) and event.player == seat:
            used_counts[card] += type(event) is not ev.PlayEvent or event.by is None
            if used_counts[card] > owned_counts[card]:
                cards.add(card)
    return frozenset(cards)


def _count_reserved_copies(events: Sequence[Event]) -> frozendict[str, int]:
    balances = Counter[str]()
    reserved_counts = Counter[str]()
    for event in events:
        card = get_event_card(event) or UNSEEN
        if isinstance(event, ev.RefillEvent):
            balances[card] -= 1
        elif isinstance(event, ev.PurchaseEvent | ev.GainEvent | ev.DestroyEvent):
            balances[card] += event.source == "lineup" or isinstance(event, ev.PurchaseEvent)
            reserved_counts[card] = max(reserved_counts[card], balances[card])
    return frozendict(reserved_counts)
