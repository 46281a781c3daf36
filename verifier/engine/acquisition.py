"""Buying, defeating and gaining cards, and choosing where they go."""

from collections.abc import Mapping, Sequence

from verifier.catalog.catalog import CardSet
from verifier.catalog.effect_schema.phrases import format_condition
from verifier.engine import history, player_selection, pricing, reactions, triggers
from verifier.engine.compiled_cards import CompiledRedirect
from verifier.engine.decisions import DestinationChoice, UnloggedAlternativeChoice
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.turn_records import OptionalAction
from verifier.engine.turn_violations import CardNotForSale, FaceDownDefeat, UnmetDefeatCondition
from verifier.engine.violations import Violation
from verifier.model.events import MoveEvent, PileEnd
from verifier.model.zones import get_zone_id, get_zone_owner


class _Redirect:
    """A way to change the destination of a gained card of `names`, which may use `action`."""

    def __init__(self, names: CardSet | None, action: OptionalAction | None) -> None:
        self.names = names
        self.action = action


def get_default_source(game: Game, card: str) -> str:
    """Return the zone from which `card` is bought if the log states none."""
    role = game.compiled_cards[card].card.role
    if role != "nemesis":
        return "kick" if role == "kick" else "lineup"
    for stack in game.rules.nemesis_stacks:
        if card in game.rules.stack_specs[stack].cards:
            return stack
    return "nemesis"


def validate_purchase(
    game: Game, card: str, source: str, context: EffectContext
) -> Violation | None:
    """Return the violation of buying `card` from `source` regardless of Power, or None."""
    if source in game.state.face_down_stacks:
        return FaceDownDefeat(card, game.active_player.name)
    if source == "lineup" and (violation := game.rules.validate_lineup_purchase(game, card)):
        return violation
    is_defeat = source in game.rules.nemesis_stacks
    is_purchase_zone = is_defeat or source in ("lineup", "kick")
    if is_purchase_zone and game.card_oracle.locate_card(source, card, context):
        return validate_defeat(game, card, source) if is_defeat else None
    return CardNotForSale(card, game.active_player.name, _list_cards_for_sale(game))


def validate_defeat(game: Game, card: str, stack: str) -> Violation | None:
    """Return a violation if the mode or the text of `card` forbids defeating it now."""
    compiled_card = game.compiled_cards[card]
    is_allowed, condition = compiled_card.defeat_condition, compiled_card.card.to_defeat
    if condition and is_allowed and not is_allowed(game, EffectContext(game.state.seat, card)):
        return UnmetDefeatCondition(card, game.active_player.name, format_condition(condition))
    return game.rules.validate_defeat(game, card, stack)


def _list_cards_for_sale(game: Game) -> tuple[str | None, ...]:
    """Return the Line-Up and the face-up top cards, with None for an unseen card."""
    cards = game.zones["lineup"].copy()
    for stack in ("kick", *game.rules.nemesis_stacks):
        if stack not in game.state.face_down_stacks:
            cards += game.zones[stack][:1]
    return tuple(card if card in game.compiled_cards else None for card in cards)


def buy_card(game: Game, card: str, source: str, logged_price: int | None) -> None:
    """Pay for `card`, and gain or defeat it. An unknown cost is taken from `logged_price`."""
    context = EffectContext(game.state.seat, card, "gain-destination")
    price = pricing.compute_price(game, card, source)
    if unknown_fields := game.compiled_cards[card].card.unknown:
        game.events.report_unknown_card(card)
    if "cost" in unknown_fields:
        price = logged_price or 0
        if logged_price is None:
            game.state.turn.can_power_be_lower = True
    if violation := validate_purchase(game, card, source, context):
        game.events.report_violation(violation)
    pricing.pay_for_card(game, card, source, price, logged_price)
    if source in game.rules.nemesis_stacks:
        _defeat_nemesis(game, card, source, price, context)
    else:
        gain_card(game, card, source, context)


def _defeat_nemesis(game: Game, card: str, stack: str, price: int, context: EffectContext) -> None:
    state = game.state
    if game.compiled_cards[card].card.each_defeats:
        state.partial_defeat_seats |= {state.seat}
        if not state.partial_defeat_seats.issuperset(game.list_seats_from(0)):
            return
    state.face_down_stacks |= {stack}
    state.partial_defeat_seats = frozenset()
    state.defeat_seats += (state.seat,)
    listeners = state.turn.listeners  # Excludes a Character that this defeat turns face up.
    redirectable_zone = ""
    forced_destination = game.rules.resolve_defeat(game, card, stack, price)
    if forced_destination is not None:
        zone, rule = forced_destination
        game.move_card(card, stack, zone, context.copy_with_rule(rule))
    elif move := _move_gained_card(game, card, stack, game.active_player.discard, context):
        redirectable_zone = move.to
    game.compiled_cards[card].defeat_effect(game, EffectContext(state.seat, card))
    game.rules.handle_nemesis_removal(game)
    if redirectable_zone:
        reactions.enqueue_self_trigger(game, "gain", state.seat, (redirectable_zone, card))
    index = history.record_entry(game, "gain", card, zone=redirectable_zone)
    triggers.enqueue_triggers(game, index, listeners)


def gain_card(
    game: Game,
    card: str,
    source: str,
    context: EffectContext,
    pile: str = "discard",
    required_reading: tuple[str, str] | None = None,
    is_redirectable: bool = True,
    alternative_zones: Sequence[str] = (),
) -> MoveEvent | None:
    """Give `card` to `context.seat`, and return the actual move, or None.

    With `required_reading`, it counts as a gain only under that reading.
    """
    destination = get_zone_id(pile, context.seat)
    forced_destination = game.rules.find_forced_gain_zone(game, card, source, context.seat)
    if forced_destination is None and not is_redirectable:
        forced_destination = destination, context.rule
    if forced_destination is None:
        move = _move_gained_card(
            game, card, source, destination, context, required_reading, alternative_zones
        )
    else:
        zone, rule = forced_destination
        move = game.move_card(card, source, zone, context.copy_with_rule(rule))
    if move is not None:
        reactions.enqueue_self_trigger(game, "gain", context.seat, (move.to, move.card))
    if move is not None and game.state.is_turn_of(context.seat):
        zone = move.to if forced_destination is None else ""
        index = history.record_entry(game, "gain", move.card, required_reading, zone, source)
        triggers.enqueue_triggers(game, index, game.state.turn.listeners)
    return move


def list_gain_zones(game: Game, seat: int) -> tuple[str, ...]:
    """Return every zone to which a card gained by `seat` may go."""
    player = game.seats[seat]
    zones = [player.discard, player.deck, player.hand, player.score]
    zones += game.rules.list_optional_gain_zones(game, seat)
    if seat == game.state.seat:
        for action in game.state.turn.optional_actions:
            if isinstance(action.ability, CompiledRedirect) and action.ability.allows_any_player:
                zones += list_player_zones(game, action.ability.pile)
    return (*zones, *game.rules.forced_gain_zones)


def list_player_zones(game: Game, pile: str) -> list[str]:
    """Return each player's zone for `pile`, in turn order from the active player."""
    return [get_zone_id(pile, seat) for seat in game.list_seats_from(game.state.seat)]


def _move_gained_card(
    game: Game,
    card: str,
    source: str,
    destination: str,
    context: EffectContext,
    required_reading: tuple[str, str] | None = None,
    alternative_zones: Sequence[str] = (),
) -> MoveEvent | None:
    """Move `card` to `destination`, or to the zone to which its player redirects it."""
    redirects = _find_redirects(game, card, source, context, alternative_zones)
    redirects.pop(destination, None)
    end: PileEnd = "top"
    if redirects and (required_reading is None or game.evaluate_ruling(required_reading)):
        default_move = MoveEvent(card, source, destination)
        choice = _build_destination_choice(default_move, redirects, context)
        destination = _choose_destination(game, choice, alternative_zones)
        end = choice.get_end(destination)
        if destination in redirects:
            _use_redirect(game, card, redirects[destination])
    move = game.move_card(card, source, destination, context, end)
    if move is not None:
        game.rules.handle_gain(game, move, context)
    return move


def _build_destination_choice(
    move: MoveEvent, redirects: Mapping[str, list[_Redirect]], context: EffectContext
) -> DestinationChoice:
    names_by_zone = {
        zone: frozenset(name for redirect in options for name in redirect.names or ())
        for zone, options in redirects.items()
        if all(redirect.names is not None for redirect in options)
    }
    bottom_zones = [zone for zone, options in redirects.items() if _is_to_bottom(options[0].action)]
    return DestinationChoice(move, list(redirects), context, names_by_zone, bottom_zones)


def _is_to_bottom(action: OptionalAction | None) -> bool:
    ability = None if action is None else action.ability
    return isinstance(ability, CompiledRedirect) and ability.is_to_bottom


def _choose_destination(
    game: Game, choice: DestinationChoice, mandatory_zones: Sequence[str]
) -> str:
    """Return the option of `choice` to which a gained card goes.

    `mandatory_zones` are those between which the card's own text requires a choice.
    """
    move, context = choice.move, choice.context
    zones_by_owner = {get_zone_owner(zone): zone for zone in (*choice.alternatives, move.to)}
    if len(zones_by_owner) > 1:
        seat = player_selection.read_logged_seat(game, context, zones_by_owner)
        if seat is not None:
            return zones_by_owner[seat]
    destination = game.decide(choice)
    if destination == move.to:
        for zone in mandatory_zones:
            if zone != destination and game.decide(UnloggedAlternativeChoice()):
                return zone
    return destination


def _find_redirects(
    game: Game, card: str, source: str, context: EffectContext, alternative_zones: Sequence[str]
) -> dict[str, list[_Redirect]]:
    """Map each alternative destination of `card` to the ways to reach it, the cheapest first.

    An unseen `card` is not identified: it has every destination that one of its names has.
    """
    redirects: dict[str, list[_Redirect]] = {}
    for zone in [*game.rules.list_optional_gain_zones(game, context.seat), *alternative_zones]:
        redirects[zone] = [_Redirect(None, None)]
    for name in _list_self_redirecting_names(game, card):
        zone = get_zone_id(game.compiled_cards[name].card.may_gain_to or "", context.seat)
        redirects.setdefault(zone, []).append(_Redirect(CardSet([name]), None))
    actions = game.state.turn.optional_actions
    if actions and game.state.is_turn_of(context.seat):
        for action in sorted(actions, key=lambda action: action.remaining_uses)[::-1]:
            if isinstance(action.ability, CompiledRedirect) and action.ability.source in (
                None,
                source,
            ):
                for zone in _list_redirect_zones(game, action.ability, card):
                    redirects.setdefault(zone, []).append(_Redirect(action.ability.names, action))
    return redirects


def _list_self_redirecting_names(game: Game, card: str) -> list[str]:
    """Return the possible names of `card` whose own text offers another destination."""
    cards = game.compiled_cards
    names = [card] if card in cards else sorted(game.card_oracle.get_possible_names(card))
    return [name for name in names if name in cards and cards[name].card.may_gain_to]


def _list_redirect_zones(game: Game, ability: CompiledRedirect, card: str) -> list[str]:
    """Return the zones to which `ability` may send `card`, which the active player gains."""
    if card in game.compiled_cards:
        is_possible = game.card_oracle.matches_filter(card, ability.names)
    else:
        is_possible = not ability.names.isdisjoint(game.card_oracle.get_possible_names(card))
    if not is_possible:
        return []
    if ability.allows_any_player:
        return list_player_zones(game, ability.pile)
    return [get_zone_id(ability.pile, game.state.seat)]


def _use_redirect(game: Game, card: str, redirects: list[_Redirect]) -> None:
    """Consume a use of the first of `redirects` that applies to `card`. One of them must."""
    is_named = card in game.compiled_cards
    for redirect in redirects:
        names = redirect.names
        if is_named or names is None or game.card_oracle.matches_filter(card, names):
            if redirect.action is not None:
                game.state.turn.consume_use(redirect.action)
            return
