"""What may happen next: the actions that may start, and the log lines that answer a decision.

Cards are read through the `CardOracle`, so an unseen card yields one event per possible name.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from verifier.engine import acquisition, decisions, optional_actions, pricing
from verifier.engine.compiled_cards import CompiledRedirect
from verifier.engine.decisions import CardSelection, Decision
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.turn_order import list_next_players
from verifier.engine.turn_records import Activation
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event
from verifier.model.zones import get_zone_id, get_zone_kind, get_zone_owner


def iter_actions(game: Game, includes_unverified: bool = False) -> Iterator[Event]:
    """Yield the events that may start the next action.

    `includes_unverified` is for a game with unseen cards, where a legality check would narrow
    their domains. The result is then a superset, which the caller must filter, and includes the
    lines by which a log skips the end of a turn or names a refill.
    """
    state = game.state
    if state.outcome:
        yield ev.ResultEvent(team=state.outcome)
        return
    if state.phase == "turn":
        yield from _iter_turn_actions(game, includes_unverified)
    if includes_unverified and _is_refill_pending(game):
        yield ev.RefillEvent(max(0, state.seat), UNSEEN)
    if state.phase == "between" or (
        includes_unverified and state.phase == "turn" and not game.rules.is_game_ending(game)
    ):
        for seat in list_next_players(game):
            yield ev.TurnEvent(seat, state.turn_number + 1)


def _iter_turn_actions(game: Game, includes_unverified: bool) -> Iterator[Event]:
    seat = game.state.seat
    if includes_unverified:
        for card in game.zones[game.active_player.hand]:
            yield from (ev.PlayEvent(seat, name) for name in _list_names(game, card))
        activations = optional_actions.list_activations(game)
    else:
        yield from list_legal_plays(game)
        activations = list_legal_activations(game)
    for activation in activations:
        yield from _iter_activation_events(game, activation)
    for purchase in list_legal_purchases(game):
        yield type(purchase)(seat, purchase.card)
    yield from game.rules.list_legal_attempts(game)
    yield ev.EndTurnEvent(seat)


def _is_refill_pending(game: Game) -> bool:
    """Return whether the Line-Up has an empty slot or an unseen card."""
    return game.rules.count_refill_cards(game) > 0 or any(
        card not in game.compiled_cards for card in game.zones["lineup"]
    )


def list_legal_plays(game: Game) -> list[ev.PlayEvent]:
    """Return one play for each distinct card that the active player may play from the hand."""
    cards = dict.fromkeys(game.zones[game.active_player.hand])
    return [
        ev.PlayEvent(game.state.seat, card)
        for card in cards
        if game.rules.validate_play(game, card) is None
    ]


def list_legal_purchases(game: Game) -> list[ev.PurchaseEvent]:
    """Return the purchases that the active player may make now, among identified cards."""
    purchases: list[ev.PurchaseEvent] = []
    seat = game.state.seat
    for source in ("lineup", "kick", *game.rules.nemesis_stacks):
        cards = game.zones[source] if source == "lineup" else game.zones[source][:1]
        event_type = ev.DefeatEvent if source in game.rules.nemesis_stacks else ev.BuyEvent
        for card in dict.fromkeys(cards):
            if card not in game.compiled_cards:
                continue
            price = pricing.compute_price(game, card, source)
            if not pricing.can_pay(game, price):
                continue
            if acquisition.validate_purchase(game, card, source, EffectContext(seat, card)) is None:
                purchases.append(event_type(seat, card, price, source))
    return purchases


def list_legal_activations(game: Game, resolving_index: int | None = None) -> list[Activation]:
    """Return the activations that are legal now, with only the cheaper of duplicate abilities."""
    return [
        activation
        for activation in optional_actions.list_activations(game, resolving_index)
        if not optional_actions.has_cheaper_copy(game, activation.optional_action)
        and optional_actions.can_activate(game, activation, resolving_index)
        and optional_actions.meets_requirements(game, activation)
    ]


def _iter_activation_events(game: Game, activation: Activation) -> Iterator[Event]:
    seat = game.state.seat
    action = activation.optional_action
    if activation.location is None:
        yield ev.UseEvent(seat, action.source.card)
        return
    zone, card = activation.location
    for name in _list_names(game, card):
        if isinstance(action.ability, CompiledRedirect):
            yield ev.PutEvent(seat, name, None, get_zone_id(action.ability.pile, seat))
        else:
            yield ev.PlayEvent(seat, name, action.source.card, owner=get_zone_owner(zone))


def iter_answers(game: Game, decision: Decision[Any]) -> Iterable[Event]:
    """Return the log lines that may answer `decision`: none if a log does not state it."""
    if isinstance(decision, CardSelection):
        return _iter_selection_events(game, decision)
    if isinstance(decision, decisions.DefenseChoice):
        seat = decision.context.seat
        protected_seat = None if decision.victim == seat else decision.victim
        cards = sorted(set(list_defenses(game, seat)))
        return [ev.DefendEvent(seat, card, protected_seat) for card in cards]
    if isinstance(decision, decisions.ShieldChoice):
        return [decision.defend]
    if isinstance(decision, decisions.LoggedChoice):
        return [ev.ChooseEvent(decision.context.seat, text) for text in decision.examples]
    if isinstance(decision, decisions.RewardChoice):
        return [ev.RewardEvent(decision.context.seat, cost) for cost in decision.costs]
    if isinstance(decision, decisions.DestinationChoice):
        card = decision.move.card if decision.move.card in game.compiled_cards else UNSEEN
        seat = decision.context.seat
        return [
            ev.PutEvent(seat, card, None, zone, "bottom" if zone in decision.bottom_zones else None)
            for zone in decision.alternatives
        ]
    if isinstance(decision, decisions.FreezeChoice):
        names = {name for card in game.zones["lineup"] for name in _list_names(game, card)}
        return [ev.TokenEvent("frozen", 1, card=name) for name in sorted(names)]
    return []


def list_defenses(game: Game, seat: int) -> list[str]:
    """Return the possible names of the cards that `seat` may be able to use as a Defense."""
    return [
        name
        for zone in (game.seats[seat].hand, game.seats[seat].play)
        for card in game.zones[zone]
        for name in _list_names(game, card)
        if name in game.compiled_catalog.defenses and game.get_defense_zone(seat, name) == zone
    ]


def _iter_selection_events(game: Game, selection: CardSelection) -> Iterator[Event]:
    candidates = selection.candidates or []
    is_forced = selection.is_required and len(candidates) == 1 and selection.verb != "play"
    locations = candidates or [
        (zone, card) for zone in selection.zones for card in game.zones[zone]
    ]
    for zone, card in locations:
        names = _list_names(game, card)
        if selection.names is not None:
            names = [name for name in names if name in selection.names]
        if is_forced and card in names:
            continue  # A log omits a selection whose only option is already known.
        for name in [UNSEEN] if zone == "main" else names:
            yield from _iter_card_events(selection, zone, name)


def _iter_card_events(selection: CardSelection, zone: str, card: str) -> Iterator[Event]:
    """Yield the log lines which state that `selection` took `card` from `zone`."""
    seat = selection.context.seat
    if selection.verb == "play":
        yield ev.PlayEvent(seat, card, selection.context.card, owner=get_zone_owner(zone))
    elif selection.verb == "reveal":
        yield ev.RevealEvent(card, zone, get_zone_owner(zone))
    elif selection.verb == "gain":
        yield ev.GainEvent(seat, card)
    else:
        yield from _iter_move_events(seat, card, zone, selection.destinations[0])


def _iter_move_events(seat: int, card: str, source: str, destination: str) -> Iterator[Event]:
    if destination == "destroyed":
        yield ev.DestroyEvent(seat, card, source)
    elif get_zone_kind(destination) == "score":
        yield ev.SealEvent(seat, card, source)
    elif source == "main" and destination == "lineup":
        yield ev.RefillEvent(seat, card)
    elif get_zone_kind(destination) != "discard":
        yield ev.PutEvent(seat, card, None, destination)
        yield ev.PutEvent(seat, card, None, destination, "bottom")
    elif get_zone_owner(destination) == seat:
        yield ev.DiscardEvent(seat, card)
    else:
        yield ev.PassEvent(seat, card)


def _list_names(game: Game, card: str) -> list[str]:
    return sorted(game.card_oracle.get_possible_names(card))
