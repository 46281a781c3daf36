"""Converts a traced game to the lines that the manual prescribes for it."""

from copy import replace
from itertools import count, pairwise, takewhile

from tests.support.table_logs.model import TOP_CARD_TYPES, Action, Response, TableGame
from verifier.catalog import effect_schema as lang
from verifier.model import events as ev
from verifier.model.top_card_events import convert_to_top_card_event
from verifier.model.undo import is_action_start
from verifier.model.zones import get_zone_kind, get_zone_owner, get_zone_spec

_BLANK_CARDS = ("Vulnerability", "Weakness")
_TEXT_RULES = ("card-effect", "attack", "first-appearance", "location", "crisis-attempt")
"""The rules under which the text of the context's card moves a card."""
_HIDDEN_PILES = ("under", "held-back", "under-crisis", "crisis", "reward", "box")
"""The manual has no line for a move from these piles."""
_KINDS_BY_ORIGIN = {
    "forced": "forced-effects",
    "chosen": "compulsory-choices",
    "hidden": "hidden-outcomes",
}
_HEADER_ZONES = ("lineup", "nemesis", "heroes", "crisis", "main", "destroyed", "held-back")


def observe_game(log, trace):
    """Return the `TableGame` of the full `log`, whose causes are in `trace`."""
    *events, result = log.events
    starts = [index for index, event in enumerate(events) if isinstance(event, ev.TurnEvent)]
    observer = _Observer(log, trace)
    turns = [observer.observe_turn(range(*bounds)) for bounds in pairwise([*starts, len(events)])]
    header = _observe_header(log.header)
    return TableGame(header, _list_omittable_zones(header), turns, result)


def _observe_header(header):
    setup = {}
    for zone in _HEADER_ZONES:
        if cards := header.setup.get(zone):
            visibility = get_zone_spec(zone).visibility
            if zone == "destroyed" or visibility == "face-down":
                cards = (ev.UNSEEN,) * len(cards)
            elif visibility == "top-card":
                cards = cards[:1] + (ev.UNSEEN,) * (len(cards) - 1)
            setup[zone] = cards
    return replace(header, detail="table", setup=setup, meta={})


def _list_omittable_zones(header):
    required_zones = {"held-back"}
    if "jld-expansion" in header.sets:  # The default top card is the base set's.
        required_zones |= {"nemesis", "heroes"}
    return tuple(zone for zone in header.setup if zone not in required_zones)


def _require_ambiguous_payment(attempt, later_actions):
    """Require the payment of `attempt` if another line directly after it could be read as one."""
    payment = [r for r in attempt.responses if r.is_list_atomic and r.cause == attempt.event.card]
    adjacent_actions = takewhile(lambda a: a.event is None or a.is_omittable, later_actions)
    if any(
        isinstance(response.event, ev.DiscardEvent | ev.DestroyEvent | ev.RevealEvent)
        and not response.is_cleanup
        and response not in payment
        for action in (attempt, *adjacent_actions)
        for response in action.responses
    ):
        attempt.responses = [
            replace(r, kind=None) if r in payment else r for r in attempt.responses
        ]


class _Observer:
    def __init__(self, log, trace):
        self.events = log.events
        self.catalog = log.catalog
        self.mode = log.header.mode
        self.trace = trace
        self.ids = count()

    def observe_turn(self, indexes):
        self.seat = self.events[indexes.start].player
        starts = [
            index
            for index in indexes
            if index in self.trace.activation_indexes
            or is_action_start(self.events[index], self.catalog)
        ]
        actions = [
            self._observe_action(range(*bounds), indexes)
            for bounds in pairwise([*starts, indexes.stop])
        ]
        for index, action in enumerate(actions):
            if isinstance(action.event, ev.AttemptEvent):
                _require_ambiguous_payment(action, actions[index + 1 :])
        return actions

    # Actions

    def _observe_action(self, indexes, turn_indexes):
        event = self.events[indexes.start]
        action = Action(next(self.ids), None, claims=self.trace.claims.get(indexes.start, ()))
        if is_action_start(event, self.catalog):
            action.event, indexes = event, indexes[1:]
        self.purchased_card = event.card if isinstance(event, ev.PurchaseEvent) else None
        self._add_responses(action, indexes)
        match action.event:
            case ev.PurchaseEvent(card=card, price=price):
                source = next((m.source for m in self._list_moves(indexes) if m.card == card), None)
                is_ambiguous = source == "lineup" and self.catalog.cards[card].role != "main"
                action.event = replace(event, price=None, source=source if is_ambiguous else None)
                action.price = price
            case ev.UseEvent():
                action.event = replace(event, price=None)
            case ev.AttemptEvent(player, card):
                if any(move.source == "crisis" for move in self._list_moves(indexes)):
                    action.event = ev.BeatEvent(player, card)
            case ev.EndTurnEvent():
                has_refill = any(move.source == "main" for move in self._list_moves(indexes))
                action.is_omittable = not (self.mode == "on-patrol" and has_refill)
            case ev.PlayEvent(card=card) if card in _BLANK_CARDS and not action.responses:
                action.is_omittable = self._can_stay_in_hand(card, indexes.stop, turn_indexes)
        return action

    def _list_moves(self, indexes):
        return [self.events[i] for i in indexes if isinstance(self.events[i], ev.MoveEvent)]

    def _can_stay_in_hand(self, card, start, turn_indexes):
        """Return whether the events from index `start` are the same if `card` is not played."""
        if any(card in self.trace.triggering_cards.get(index, ()) for index in turn_indexes):
            return False
        is_cleaning_up = False
        for index in range(start, turn_indexes.stop):
            event, cause = self.events[index], self.trace.causes.get(index)
            if cause and cause.context.rule == "end-of-turn" and isinstance(event, ev.MoveEvent):
                if event.source == f"play:{self.seat}" and event.card == card:
                    return True
            elif (
                isinstance(event, ev.AttemptEvent)
                or (is_cleaning_up and isinstance(event, ev.ShuffleEvent))
                or any(map(self._reads_hand_or_plays, self._list_resolved_cards(event, cause)))
            ):
                return False
            is_cleaning_up |= isinstance(event, ev.EndTurnEvent)
        return False

    def _list_resolved_cards(self, event, cause):
        if isinstance(event, ev.PlayEvent | ev.DefeatEvent):
            return [event.card]
        is_text = cause and cause.context.rule not in ("play", "gain-destination")
        return [cause.context.card] if is_text else []

    def _reads_hand_or_plays(self, name):
        return self._has_unknown_text(name) or any(
            isinstance(node, lang.ReplayStep | lang.KeepStep | lang.DealStep)
            or getattr(node, "count", None) in ("hand", "play", "played")
            or getattr(node, "same_name_in", None) == "hand"
            or {"hand", "play"}.intersection(getattr(node, "sources", ()))
            for node in self._list_nodes(name)
        )

    # Card text

    def _list_definitions(self, name):
        tables = self.catalog.cards, self.catalog.characters
        return tuple(table[name] for table in tables if name in table)

    def _list_nodes(self, name, node_type=lang.SpecNode):
        nodes = lang.walk_nodes(self._list_definitions(name))
        return [node for node in nodes if isinstance(node, node_type)]

    def _has_unknown_text(self, name):
        return any("text" in card.unknown for card in self._list_definitions(name))

    def _has_put_step(self, name, source, pile):
        return any(
            get_zone_kind(source) in step.put.sources or step.put.sources == ("it",)
            for step in self._list_nodes(name, lang.PutStep)
            if step.put.to == pile
        )

    def _is_list_atomic(self, context):
        """See docs/crisis.md on attempts, and on the cards that list "every card"."""
        return context.rule == "crisis-attempt" or any(
            node.only in ("duplicates", "lowest-cost") or (node.same_name_in and not node.may)
            for node in self._list_nodes(context.card, lang.SelectionSpec)
        )

    # Responses

    def _add_responses(self, action, indexes):
        causes = {
            index: self.trace.causes[index] for index in indexes if index in self.trace.causes
        }
        cleanup_indexes = [
            index
            for index, cause in causes.items()
            if cause.context.rule == "end-of-turn" and self.events[index].source != "main"
        ]
        is_end = isinstance(action.event, ev.EndTurnEvent)
        list_ids = {}
        attackers = set()
        for index, cause in causes.items():
            context = cause.context
            if isinstance(self.events[index], ev.AttackEvent):
                attackers.add(context.card)
            for event, kind, source in self._iter_lines(self.events[index], cause):
                if self._has_unknown_text(context.card) and not isinstance(event, TOP_CARD_TYPES):
                    kind = None
                is_closing = index > max(cleanup_indexes, default=0) or isinstance(
                    event, ev.RefillEvent
                )
                is_extra = kind in ("extra-draws", "extra-cleanup")
                response_id = next(self.ids)
                response = Response(
                    response_id,
                    event,
                    context.card,
                    kind,
                    is_extra=is_extra,
                    list_id=list_ids.setdefault(self._get_list_key(event, context), response_id),
                    is_list_atomic=self._is_list_atomic(context),
                    source=source,
                    can_name_cause=context.rule in _TEXT_RULES and bool(context.card),
                    is_cleanup=is_end and is_extra and not is_closing,
                    is_closing=is_end and is_closing,
                    is_lineup_attack=bool(attackers),
                )
                action.responses.append(response)

    def _get_list_key(self, event, context):
        if context.rule == "crisis-attempt":
            is_joint = self.catalog.cards[context.card].to_beat.team
            return context.rule, None if is_joint else event.player
        player = getattr(event, "player", None)
        return context.card, context.history_index, context.seat, player, type(event)

    def _iter_lines(self, event, cause):
        """Yield the (table event, variation kind, optional source) of each line for `event`."""
        context = cause.context

        def get_kind(compulsory_kind):
            return None if cause.is_optional else compulsory_kind

        match event:
            case ev.MoveEvent():
                yield from self._iter_move_lines(event, cause)
            case ev.RevealEvent(card, zone):
                if top_card_event := convert_to_top_card_event(event):
                    yield top_card_event, "top-cards", None
                elif zone == "reward":
                    yield event, "reveals", None
                elif context.rule != "defense":
                    yield (
                        ev.RevealEvent(card, None, get_zone_owner(zone)),
                        get_kind("reveals"),
                        None,
                    )
            case ev.PlayEvent():
                yield event, get_kind("nested-plays"), None
            case ev.ChooseEvent() | ev.RewardEvent():
                yield event, get_kind("compulsory-choices"), None
            case ev.AttackEvent():
                yield event, "forced-effects", None
            case ev.DefendEvent() | ev.UseEvent():
                yield event, None, None

    def _iter_move_lines(self, move, cause):
        context = cause.context
        kind = None if cause.is_optional else _KINDS_BY_ORIGIN[cause.origin]
        if self._is_implied(move, cause):
            return
        if move.source == "main" and move.to in ("lineup", "held-back"):
            yield ev.RefillEvent(self.seat, move.card), kind and "refills", None
        elif get_zone_owner(move.source) is not None:
            yield self._describe_own_move(move, context, kind)
        elif move.source == "aside":
            yield ev.TransformEvent(context.seat, move.card), kind, None
        elif move.to in ("destroyed", "weakness") and context.rule != "crisis-villain":
            yield ev.DestroyEvent(context.seat, move.card), kind, move.source
        else:
            yield from self._iter_gain_lines(move, cause, kind)

    def _is_implied(self, move, cause):
        """Return whether the manual has no line for `move`."""
        context = cause.context
        route = source, destination = get_zone_kind(move.source), get_zone_kind(move.to)
        return (
            cause.is_return
            or source in _HIDDEN_PILES
            or destination in ("held", "under", "removed")
            or route in (("held", "deck"), ("hand", "hand"))
            or (destination == "play" and source != "play")
            or (context.rule, source) == ("end-of-turn", "play")
            or (context.rule, context.card) == ("defense", move.card)
        )

    def _iter_gain_lines(self, move, cause, kind):
        """Yield the lines for a card that a player takes from a shared pile."""
        context = cause.context
        end = "bottom" if move.to_at == "bottom" else None
        put = ev.PutEvent(context.seat, move.card, None, move.to, end)
        is_purchase = context.card == move.card == self.purchased_card
        pile = get_zone_kind(cause.default_zone or move.to)
        if not is_purchase and self._has_put_step(context.card, move.source, pile):
            yield put, None if cause.default_zone else kind, None
            return
        if not is_purchase:
            yield ev.GainEvent(context.seat, move.card), kind, None
        if cause.default_zone:
            yield put, None, None
        elif move.to == "under-crisis":
            yield put, "forced-effects", None

    def _describe_own_move(self, move, context, kind):
        """Return the line for a card that leaves a player's pile."""
        card, source, seat = move.card, move.source, get_zone_owner(move.source)
        if get_zone_kind(source) == "held":
            source = f"deck:{seat}"
        is_pass = context.rule == "first-appearance" and self._list_nodes(
            context.card, lang.PassStep
        )
        match get_zone_kind(move.source), get_zone_kind(move.to):
            case "deck", "hand" if kind:
                return ev.DrawEvent(seat, card), "extra-draws", None
            case "held", "hand":
                return ev.DrawEvent(seat, card), kind, None
            case "hand", "discard" if context.rule == "end-of-turn":
                return ev.DiscardEvent(seat, card), "extra-cleanup", source
            case "hand", "discard" if is_pass:
                return ev.PassEvent(seat, card), kind, None
            case "deck", "discard" if (receiver := get_zone_owner(move.to)) != seat:
                return ev.PassEvent(seat, card, None, f"hand:{receiver}"), kind, None
            case "score", "discard":
                return ev.RevertEvent(seat, card), kind, None
            case _, "discard":
                return ev.DiscardEvent(seat, card), kind, source
            case _, "score":
                return ev.SealEvent(seat, card), kind, source
            case _, "weakness" if self._has_put_step(context.card, source, "weakness"):
                return ev.DispelEvent(seat, card), kind, None
            case _, "destroyed" | "weakness":
                return ev.DestroyEvent(seat, card), kind, source
        end = "bottom" if move.to_at == "bottom" else None
        return ev.PutEvent(seat, card, None, move.to, end), kind, None
