"""Conversion of a full log's moves to the events that an observer would record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from verifier.catalog.catalog import Catalog
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, MoveEvent
from verifier.model.zones import get_zone_id, get_zone_kind, get_zone_owner, get_zone_spec

_UNSEEN_ROUTES = (("hand", "hand"), ("hand", "under"), ("under", "deck"))
"""A route is the kind of a move's source zone and the kind of its destination."""
_UNLOGGED_DESTINATIONS = ("held", "removed")


@dataclass
class ObservedTurn:
    """What an observer knows about the current turn."""

    seat: int
    gift_zones: frozenset[str]
    """The other players' zones in which the rules let `seat` put a card that it gains."""
    can_share_gains: bool
    """Whether a Character lets `seat` put a gained card in any player's discard pile."""
    can_redirect_to_hand: bool = False
    """Whether a card played this turn can redirect a gained card to the hand."""
    top_deck_cards: list[str] = field(default_factory=list)
    """The cards put on top of the deck this turn, which are public."""

    def is_kept_card(self, move: MoveEvent) -> bool:
        """Return whether `move` returns a card from the active player's play area to their hand."""
        return (move.source, move.to) == (f"play:{self.seat}", f"hand:{self.seat}")


@dataclass(kw_only=True)
class MoveRedactor:
    """Converts the moves of one action, which must be passed to `redact_move` in order."""

    catalog: Catalog
    turn: ObservedTurn
    initial_event: Event | None
    has_unknown_text: bool
    has_attack: bool
    should_log_draws: bool
    implied_moves: list[tuple[str, str, str]]
    """The (card, source, destination) of each move that another table event implies."""
    borrowed_cards: list[str] = field(default_factory=list)
    """The cards put into play from a zone other than the active player's hand."""
    _defense_move: MoveEvent | None = None

    def redact_move(self, move: MoveEvent, previous_event: Event) -> Event | None:
        """Return the table event for `move`, or None if a table log omits it."""
        if move.to == f"deck:{self.turn.seat}" and move.to_at != "bottom":
            self.turn.top_deck_cards.append(move.card)
        if (move.card, move.source, move.to) in self.implied_moves:
            self.implied_moves.remove((move.card, move.source, move.to))
            self._defense_move = move
            return None
        if previous_event is self._defense_move and _get_route(move) == ("hand", "hand"):
            return ev.PassEvent(self._get_acting_seat(move), UNSEEN, None, move.to)
        if _get_route(move) == ("discard", "play") and not isinstance(previous_event, ev.PlayEvent):
            return ev.PutEvent(self._get_acting_seat(move), move.card, None, move.to)
        if self._track_implicit_move(move):
            return None
        return self._build_keyword_event(move) or self._build_transfer_event(move, previous_event)

    def _track_implicit_move(self, move: MoveEvent) -> bool:
        """Update `borrowed_cards` for `move`, and return whether a table log omits it."""
        route = source, destination = _get_route(move)
        if get_zone_spec(source).has_implied_removals or destination in _UNLOGGED_DESTINATIONS:
            return True
        if route in (("held", "deck"), ("held", "main")):
            return True
        if route in _UNSEEN_ROUTES:
            return not self.has_unknown_text
        if self.turn.is_kept_card(move) and move == MoveEvent(move.card, move.source, move.to):
            return False
        if destination == "play":
            if move.source != f"hand:{self.turn.seat}":
                self.borrowed_cards.append(move.card)
            return source != "play"
        if source != "play" or destination == "destroyed":
            return False
        if move.card in self.borrowed_cards:
            self.borrowed_cards.remove(move.card)
            return True
        if destination in ("score", "weakness") or self.has_unknown_text:
            return False
        is_discarded_location = (
            destination == "discard" and self.catalog.cards[move.card].type == "Location"
        )
        return not (is_discarded_location and self.has_attack)

    def _build_keyword_event(self, move: MoveEvent) -> Event | None:
        """Return the event for `move` if its route determines the verb, as for `destroy`."""
        card = move.card
        seat = self._get_acting_seat(move)
        match _get_route(move):
            case _, "score":
                is_shared = get_zone_owner(move.source) is None
                return ev.SealEvent(seat, card, None if is_shared else move.source)
            case source, "hand" if get_zone_spec(source).is_reserve:
                return ev.TransformEvent(seat, card)
            case "score", "discard":
                return ev.RevertEvent(seat, card)
            case "held", "hand":
                return ev.DrawEvent(seat, card)
            case "held", "discard":
                return ev.DiscardEvent(seat, card, get_zone_id("deck", seat))
            case "held", "lineup":
                return ev.PutEvent(seat, card, None, move.to)
            case "held", _:
                return ev.DestroyEvent(seat, card, get_zone_id("deck", seat))
            case _, "destroyed":
                return self._build_destroy_event(move)
            case _, "weakness" if self.catalog.cards[card].role != "curse":
                return self._build_destroy_event(move)
            case source, "weakness" if source != "weakness":
                return ev.DispelEvent(seat, card, move.source, move.to, move.to_at)
        return None

    def _build_destroy_event(self, move: MoveEvent) -> Event:
        is_bought = self._find_buyer(move.card) is not None and move.source == "lineup"
        source = None if is_bought else move.source
        return ev.DestroyEvent(self._get_acting_seat(move), move.card, source)

    def _build_transfer_event(self, move: MoveEvent, previous_event: Event) -> Event | None:
        """Return the event, if any, for a move whose verb depends on who owns its zones."""
        card = move.card
        seat = self._get_acting_seat(move)
        route = source, destination = _get_route(move)
        owner = get_zone_owner(move.source)
        receiver = get_zone_owner(move.to)
        buyer = self._find_buyer(card)
        if buyer is not None and owner is None and destination != "lineup":
            if move.to == f"discard:{buyer}":
                return None
            return ev.PutEvent(buyer, card, None, move.to, _get_stated_end(move))
        if is_refill(move):
            is_surge = isinstance(previous_event, MoveEvent) and _is_diverted(previous_event)
            return ev.SurgeEvent(seat, card) if is_surge else ev.RefillEvent(seat, card)
        if owner is None and receiver is not None:
            return self._build_gain_event(move, receiver)
        if route == ("hand", "discard"):
            if owner == receiver:
                return ev.DiscardEvent(seat, card)
            return ev.PassEvent(seat, card, None, f"hand:{receiver}")
        if route == ("deck", "discard") and owner == receiver:
            return ev.DiscardEvent(seat, card, move.source)
        if route == ("deck", "hand") and owner == receiver:
            return self._build_draw_event(move, seat, previous_event)
        default_source = "hand" if destination == "lineup" else "discard"
        has_default_source = source == default_source and receiver in (None, owner)
        stated_source = None if has_default_source else move.source
        return ev.PutEvent(seat, card, stated_source, move.to, _get_stated_end(move))

    def _build_gain_event(self, move: MoveEvent, receiver: int) -> Event:
        may_be_gift = move.source != "weakness" and type(self.initial_event) is not ev.EndTurnEvent
        is_gift = may_be_gift and move.to in self.turn.gift_zones
        seat = self.turn.seat if is_gift else receiver
        is_ambiguous = self.turn.can_share_gains and isinstance(
            self.initial_event, ev.PlayEvent | ev.TurnEvent
        )
        destination = move.to if is_ambiguous or move.to != f"discard:{seat}" else None
        return ev.GainEvent(seat, move.card, None, destination, _get_stated_end(move))

    def _build_draw_event(self, move: MoveEvent, seat: int, previous_event: Event) -> Event | None:
        turn = self.turn
        if seat == turn.seat and turn.can_redirect_to_hand and move.card in turn.top_deck_cards:
            turn.top_deck_cards.remove(move.card)
            return ev.PutEvent(seat, move.card, move.source, move.to)
        if not self.should_log_draws:
            return None
        is_revealed = previous_event == ev.RevealEvent(move.card, move.source)
        return ev.DrawEvent(seat, move.card if is_revealed else UNSEEN)

    def _get_acting_seat(self, move: MoveEvent) -> int:
        """Return the owner of the source of `move`, or of its destination, or the active seat."""
        for zone in (move.source, move.to):
            if (owner := get_zone_owner(zone)) is not None:
                return owner
        return self.turn.seat

    def _find_buyer(self, card: str) -> int | None:
        """Return the buyer's seat if the action is a purchase of `card`."""
        event = self.initial_event
        return event.player if isinstance(event, ev.PurchaseEvent) and event.card == card else None


def iter_implied_moves(events: Iterable[Event], catalog: Catalog) -> Iterator[tuple[str, str, str]]:
    """Yield the discard implied by each Defense in `events`, as (card, source, destination)."""
    for event in events:
        if isinstance(event, ev.DefendEvent) and event.card in catalog.cards:
            defense = catalog.cards[event.card].defense
            if defense is None or defense.by != "reveal":
                source = get_zone_id("hand" if defense is None else defense.source, event.player)
                yield event.card, source, f"discard:{event.player}"


def is_refill(move: MoveEvent) -> bool:
    """Return whether `move` refills the Line-Up, or would have if it were not diverted."""
    return move.source == "main" and (move.to == "lineup" or _is_diverted(move))


def _is_diverted(move: MoveEvent) -> bool:
    return get_zone_spec(move.to).receives_diverted_refills


def _get_route(move: MoveEvent) -> tuple[str, str]:
    return get_zone_kind(move.source), get_zone_kind(move.to)


def _get_stated_end(move: MoveEvent) -> ev.PileEnd | None:
    """Return the end of the destination that a table event states. The top is the default."""
    return "bottom" if move.to_at == "bottom" else None
