"""Optional actions: what a player may do besides playing and buying."""

from operator import attrgetter

from verifier.engine import history, plays, pricing, triggers
from verifier.engine.compiled_cards import (
    UNLIMITED,
    BorrowSpec,
    CompiledActivation,
    CompiledRedirect,
)
from verifier.engine.decisions import ActivationChoice
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.turn_records import Activation, OptionalAction, PowerTerm
from verifier.engine.turn_violations import UnmetPrecondition
from verifier.engine.violations import Violation
from verifier.model.events import UseEvent
from verifier.model.zones import get_zone_id


def list_activations(game: Game, resolving_index: int | None = None) -> list[Activation]:
    """Return the activations of all optional actions, or of those from `resolving_index`.

    Those that forfeit the least Power come first. See also `can_activate`.
    """
    activations = []
    for action in sorted(game.state.turn.optional_actions, key=attrgetter("bonus")):
        if resolving_index is not None and resolving_index != action.source.history_index:
            continue
        ability = action.ability
        if isinstance(ability, CompiledActivation):
            activations.append(Activation(action))
        elif isinstance(ability, BorrowSpec):
            activations += [Activation(action, location) for location in action.locations]
        elif ability.max_uses < UNLIMITED:
            activations += _list_late_redirects(game, action, ability)
    return activations


def _list_late_redirects(
    game: Game, action: OptionalAction, ability: CompiledRedirect
) -> list[Activation]:
    """Return an activation for each card gained this turn that `ability` may still move."""
    destination = get_zone_id(ability.pile, game.state.seat)
    return [
        Activation(action, (entry.zone, entry.card), index)
        for index, entry in enumerate(game.state.turn.history)
        if entry.kind == "gain"
        and ability.source in (None, entry.source)
        and entry.zone != destination
        and entry.zone in game.active_player.zones
        and (entry.card in ability.names or entry.card not in game.compiled_cards)
    ]


def can_activate(game: Game, activation: Activation, resolving_index: int | None) -> bool:
    """Return whether `activation` is possible now.

    This consults rulings, so call it only for an activation that is intended.
    """
    action = activation.optional_action
    ability = action.ability
    if activation.location is not None and activation.location[0]:  # A replay has no zone.
        zone, card = activation.location
        context = triggers.build_context(game, action.source)
        if game.card_oracle.locate_card(zone, card, context) is None:
            return False
    if isinstance(ability, CompiledRedirect):
        is_retroactive = activation.history_index <= action.source.history_index
        if is_retroactive and not game.evaluate_ruling(ability.retroactive_condition):
            return False
        return history.is_entry_counted(game, game.state.turn.history[activation.history_index])
    return resolving_index is not None or game.evaluate_ruling(ability.deferral_condition)


def has_cheaper_copy(game: Game, action: OptionalAction) -> bool:
    """Return whether another copy of the ability forfeits less Power when used."""
    return any(
        other.ability is action.ability and other.bonus < action.bonus
        for other in game.state.turn.optional_actions
    )


def meets_requirements(game: Game, activation: Activation) -> bool:
    """Return whether the active player meets the condition and the price of `activation`."""
    action = activation.optional_action
    ability = action.ability
    if not isinstance(ability, CompiledActivation):
        return True
    is_met = _validate_precondition(game, action) is None
    return is_met and pricing.can_pay(game, ability.power_cost, action.bonus)


def _validate_precondition(game: Game, action: OptionalAction) -> Violation | None:
    ability = action.ability
    if not isinstance(ability, CompiledActivation) or ability.precondition is None:
        return None
    if ability.precondition(game, triggers.build_context(game, action.source)):
        return None
    return UnmetPrecondition(action.source.card, game.active_player.name, ability.precondition_text)


def run_activation_window(game: Game, resolving_index: int) -> None:
    """Let the player activate optional actions from `resolving_index` until they decline."""
    while game.state.turn.optional_actions:
        activation = game.decide(ActivationChoice(resolving_index))
        if activation is None:
            return
        resolve_activation(game, activation)


def resolve_activation(game: Game, activation: Activation) -> None:
    """Resolve `activation`, and consume one use of its optional action."""
    turn = game.state.turn
    action = activation.optional_action
    ability = action.ability
    context = triggers.build_context(game, action.source)
    context.rule = "card-effect"
    if isinstance(ability, CompiledActivation):
        _pay_for_activation(game, activation, ability.power_cost, context)
        ability.effect(game, context)
        return
    assert activation.location is not None
    zone, card = activation.location
    if isinstance(ability, BorrowSpec) and not zone:
        turn.consume_use(action, activation.location)
        plays.replay_card(game, card, context, ability.is_new_play)
        return
    card = game.card_oracle.locate_card(zone, card, context) or card
    if isinstance(ability, BorrowSpec):
        turn.consume_use(action, activation.location)
        plays.borrow_card(game, (zone, card), ability, context)
        return
    turn.consume_use(action)
    destination = get_zone_id(ability.pile, game.state.seat)
    game.move_card(card, zone, destination, context)
    entries = list(turn.history)
    index = activation.history_index
    entries[index] = entries[index].copy_with_zone(destination)
    turn.history = tuple(entries)


def _pay_for_activation(
    game: Game, activation: Activation, power_cost: int, context: EffectContext
) -> None:
    """Consume one use, forfeit the action's bonus Power, and spend `power_cost`."""
    turn = game.state.turn
    action = activation.optional_action
    card = action.source.card
    game.events.announce_event(UseEvent(game.state.seat, card, power_cost), context)
    if violation := _validate_precondition(game, action):
        game.events.report_violation(violation)
    else:
        pricing.check_ability_payment(game, card, power_cost, action.bonus)
    turn.consume_use(action)
    if forfeited_power := min(action.bonus, turn.power):
        turn.power -= forfeited_power
        turn.power_terms += (PowerTerm(card, -forfeited_power),)
    if power_cost:
        game.spend_power(power_cost, card)
