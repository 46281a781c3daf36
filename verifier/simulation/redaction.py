"""Conversion of a full log to table detail, as an observer would record it."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from verifier.catalog.catalog import Catalog
from verifier.catalog.effect_schema import RedirectSpec, Step, walk_nodes
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.game import Game
from verifier.engine.modes.registry import build_rules
from verifier.engine.opening import build_opening_state
from verifier.model import events as ev
from verifier.model.actions import LoggedAction, split_actions
from verifier.model.events import UNSEEN, Event, Header, MoveEvent, get_event_card
from verifier.model.game_log import GameLog
from verifier.model.top_card_events import convert_to_top_card_event, list_announced_stacks
from verifier.model.undo import apply_undos
from verifier.model.zones import (
    UNSEEN_PILE,
    get_zone_kind,
    get_zone_owner,
    get_zone_spec,
)
from verifier.simulation.move_redaction import (
    MoveRedactor,
    ObservedTurn,
    is_refill,
    iter_implied_moves,
)

_OMITTED_EVENT_TYPES = (
    ev.ShuffleEvent,
    ev.PowerEvent,
    ev.FlipEvent,
    ev.HandEvent,
    ev.ObservedMoveEvent,
    ev.SkipEvent,
)


def redact(log: GameLog) -> GameLog:
    """Return `log` in table detail. Each event keeps the line number of its source event."""
    if log.header.detail == "table":
        return log
    log = apply_undos(log)
    events = []
    lines = []
    for index, event in _LogRedactor(log).iter_events():
        events.append(event)
        lines.append(log.lines[index])
    header = _redact_header(log.header)
    return GameLog(header, log.catalog, events, lines, log.source, log.line, log.text)


def _redact_header(header: Header) -> Header:
    setup: dict[str, tuple[str, ...]] = {}
    for zone, cards in header.setup.items():
        pile = get_zone_kind(zone)
        visibility = get_zone_spec(zone).visibility
        if visibility == "top-card":
            setup[zone] = cards[:1] + (UNSEEN,) * len(cards[1:])
        elif visibility == "face-up" or (pile == "weakness" and len(set(cards)) < 2):
            setup[zone] = cards
        elif header.position or (pile == "main" and len(header.sets) > 1):
            setup[zone] = (UNSEEN,) * len(cards)
            if cards and (seat := get_zone_owner(zone)) is not None:
                unseen_zone = f"{UNSEEN_PILE}:{seat}"
                setup[unseen_zone] = tuple(sorted(setup.get(unseen_zone, ()) + cards))
    return replace(header, detail="table", setup=frozendict(setup))


@lru_cache(16)
def _find_branching_cards(catalog: Catalog) -> frozenset[str]:
    """Return the cards whose play branches on a labelled option."""
    return frozenset(
        name
        for name, card in catalog.cards.items()
        for node in walk_nodes(card.play)
        if isinstance(node, Step) and node.traits.has_options
    )


@lru_cache(16)
def _find_hand_redirect_cards(catalog: Catalog) -> frozenset[str]:
    """Return the cards that can redirect a gained card to the hand."""
    return frozenset(
        name
        for name, card in catalog.cards.items()
        for node in walk_nodes(card)
        if isinstance(node, RedirectSpec) and node.redirect == "hand"
    )


def _find_gift_zones(log: GameLog) -> dict[int, frozenset[str]]:
    """Return, by seat, the extra zones in which the rules let it put a card gained on its turn."""
    compiled_catalog = compile_catalog(log.catalog)
    rules = build_rules(log.header, compiled_catalog)
    game = Game(log.header, compiled_catalog, rules, build_opening_state(rules, {}))
    game.state.phase = "turn"
    zones_by_seat = {}
    for seat in range(len(log.header.players)):
        game.state.seat = seat
        zones_by_seat[seat] = frozenset(rules.list_optional_gain_zones(game, seat))
    return zones_by_seat


class _LogRedactor:
    """Converts each action of a full log to the events of a table log."""

    def __init__(self, log: GameLog) -> None:
        self.log = log
        self.catalog = log.catalog
        self.gift_zones = _find_gift_zones(log)
        self.turn = self._build_turn(0)

    def iter_events(self) -> Iterator[tuple[int, Event]]:
        """Yield each table event, with the index of its source event."""
        previous_action = None
        for action in split_actions(self.log):
            self._update_turn(action)
            if event := self._redact_initial_event(action, previous_action):
                yield action.start, event
            yield from self._redact_consequences(action)
            previous_action = action

    def _build_turn(self, seat: int) -> ObservedTurn:
        can_share_gains = any(
            isinstance(ability, RedirectSpec) and ability.any_player
            for name in self.log.header.players[seat].characters
            for ability in self.catalog.characters[name].ongoing
        )
        return ObservedTurn(seat, self.gift_zones[seat], can_share_gains)

    def _update_turn(self, action: LoggedAction) -> None:
        if isinstance(action.initial_event, ev.TurnEvent):
            self.turn = self._build_turn(action.initial_event.player)
        elif _collect_played_cards(action) & _find_hand_redirect_cards(self.catalog):
            self.turn.can_redirect_to_hand = True

    def _redact_initial_event(
        self, action: LoggedAction, previous_action: LoggedAction | None
    ) -> Event | None:
        match event := action.initial_event:
            case ev.EndTurnEvent(seat) if seat == self.turn.seat:
                return None if self._is_end_implied(action, previous_action) else event
            case ev.AttemptEvent(seat, card) if type(event) is ev.AttemptEvent:
                stacks = list_announced_stacks(ev.CrisisEvent)
                is_beaten = any(move.source in stacks for move in action.moves)
                return ev.BeatEvent(seat, card) if is_beaten else event
            case ev.PurchaseEvent(card=card):
                source = next((move.source for move in action.moves if move.card == card), None)
                if source == "lineup" and self.catalog.cards[card].role != "main":
                    return replace(event, source=source, price=None)
                return replace(event, price=None)
            case ev.UseEvent():
                return replace(event, price=None)
        return event

    def _is_end_implied(self, action: LoggedAction, previous_action: LoggedAction | None) -> bool:
        """Return whether a table log needs no `end` for `action`, which ends a turn."""
        if previous_action and any(move.to == "lineup" for move in previous_action.moves):
            return False  # The `end` separates that refill from the one that ends the turn.
        events = self.log.events
        next_event = events[action.end] if action.end < len(events) else None
        return isinstance(next_event, ev.TurnEvent | ev.ResultEvent)

    def _redact_consequences(self, action: LoggedAction) -> Iterator[tuple[int, Event]]:
        """Yield the table events for the events of `action` after its initial event."""
        events = self.log.events
        move_redactor = self._build_move_redactor(action)
        is_cleanup = isinstance(action.initial_event, ev.EndTurnEvent)
        has_drawn = False
        start = action.start if action.initial_event is None else action.start + 1
        for index in range(start, action.end):
            event = events[index]
            is_cleanup = is_cleanup and self._is_cleanup_event(event, has_drawn)
            if not isinstance(event, MoveEvent):
                table_event = self._redact_other_event(index, action)
            elif is_cleanup and not self._is_logged_in_cleanup(event):
                table_event = None
            else:
                table_event = move_redactor.redact_move(event, events[index - 1])
            if table_event is not None:
                yield index, table_event
            if isinstance(event, MoveEvent) and get_zone_kind(event.source) == "deck":
                has_drawn = True

    def _build_move_redactor(self, action: LoggedAction) -> MoveRedactor:
        catalog = self.catalog
        event = action.initial_event
        cards = {get_event_card(other) for other in (event, *action.other_events)}
        character = catalog.characters.get(event.card) if isinstance(event, ev.UseEvent) else None
        uses_unknown_character = character is not None and "text" in character.unknown
        has_unknown_text = uses_unknown_character or bool(cards & catalog.unknown_text_cards)
        has_choice = bool(_collect_played_cards(action) & _find_branching_cards(catalog))
        is_choice_logged = any(isinstance(other, ev.ChooseEvent) for other in action.other_events)
        reveals = [other for other in action.other_events if type(other) is ev.RevealEvent]
        return MoveRedactor(
            catalog=catalog,
            turn=self.turn,
            initial_event=event,
            has_unknown_text=has_unknown_text,
            has_attack=bool(cards & catalog.find_by_keyword("Attack"))
            or any(map(convert_to_top_card_event, reveals)),
            # If a choice is not logged, the draws are the only evidence of it.
            should_log_draws=has_unknown_text or (has_choice and not is_choice_logged),
            implied_moves=list(iter_implied_moves(action.other_events, catalog)),
        )

    def _is_logged_in_cleanup(self, move: MoveEvent) -> bool:
        """Return whether `move`, made during clean-up, appears in a table log."""
        return self.turn.is_kept_card(move) or move.source == "main" or move.to == "destroyed"

    def _is_cleanup_event(self, event: Event, has_drawn: bool) -> bool:
        """Return whether `event` can belong to clean-up, in which discards precede draws."""
        if not isinstance(event, MoveEvent):
            return isinstance(event, ev.ShuffleEvent | ev.PowerEvent)
        destination = get_zone_kind(event.to)
        route = event.source, destination
        if route == (f"hand:{self.turn.seat}", "discard"):
            return not has_drawn
        if is_refill(event) or route == (f"deck:{self.turn.seat}", "hand"):
            return True
        return "play" in (get_zone_kind(event.source), destination)

    def _redact_other_event(self, index: int, action: LoggedAction) -> Event | None:
        """Return the table event, if any, for the event at `index`, which is not a move."""
        events = self.log.events
        match event := events[index]:
            case ev.RevealEvent(card, zone):
                if top_card_event := convert_to_top_card_event(event):
                    return top_card_event
                previous_event = events[index - 1]
                if isinstance(previous_event, ev.DefendEvent) and previous_event.card == card:
                    return None
                return ev.RevealEvent(card, zone, get_zone_owner(zone) if zone else event.player)
            case ev.PlayEvent(seat, card, by):
                next_event = events[index + 1] if index + 1 < action.end else None
                return ev.PlayEvent(seat, card, by, owner=_find_card_owner(card, next_event))
            case ev.UseEvent():
                return replace(event, price=None)
            case ev.TokenEvent("frozen", -1):
                return None
        return None if isinstance(event, _OMITTED_EVENT_TYPES) else event


def _collect_played_cards(action: LoggedAction) -> set[str]:
    events = action.initial_event, *action.other_events
    return {event.card for event in events if isinstance(event, ev.PlayEvent)}


def _find_card_owner(card: str, event: Event | None) -> int | None:
    """Return the seat from whose zone `event` moves `card` into play, if it does."""
    if isinstance(event, MoveEvent) and event.card == card and get_zone_kind(event.to) == "play":
        return get_zone_owner(event.source)
    return None
