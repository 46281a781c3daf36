"""Answers which optional action is activated: by a `use` step, or by the lines of its effect."""

from collections.abc import Sequence

from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.predicates import is_play_from, matches_move
from verifier.audit.table.turn_events import needs_no_observation
from verifier.engine import optional_actions
from verifier.engine.compiled_cards import CompiledActivation, CompiledRedirect
from verifier.engine.decisions import ActivationChoice
from verifier.engine.effect_context import EffectContext
from verifier.engine.pricing import build_price_violation
from verifier.engine.turn_records import Activation
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, MoveEvent, get_event_card
from verifier.model.zones import get_zone_id, get_zone_kind


def choose_activation(attempt: Attempt, choice: ActivationChoice) -> Activation | None:
    resolving_index = choice.resolving_index
    activations = optional_actions.list_activations(attempt.game, resolving_index)
    if not activations:
        return None
    use = attempt.steps.take_use()
    if use is None and resolving_index is not None:
        use = _choose_early_use(attempt, activations[0])
    if use is None:
        activation = _claim_observed_activation(attempt, activations, resolving_index)
        if activation is None and resolving_index is None:
            return _claim_implicit_use(attempt, activations)
        return activation
    return _activate_logged_use(attempt, use, activations, resolving_index)


def _choose_early_use(attempt: Attempt, activation: Activation) -> ev.UseEvent | None:
    """Branch on whether the next step uses `activation` while its card resolves, and pop it."""
    game, action = attempt.game, activation.optional_action
    step = attempt.steps.peek_step()
    if (
        type(step) is not ev.UseEvent
        or step.player != game.state.seat
        or step.card != action.source.card
    ):
        return None
    if attempt.matcher.list_overdue_events():
        return None
    is_likely_later = optional_actions.has_cheaper_copy(game, action)
    if not attempt.choice_points.choose_branch((not is_likely_later, is_likely_later)):
        return None
    attempt.steps.pop_step()
    return step


def _activate_logged_use(
    attempt: Attempt,
    use: ev.UseEvent,
    activations: Sequence[Activation],
    resolving_index: int | None,
) -> Activation:
    game = attempt.game
    branches = [
        activation
        for activation in activations
        if activation.location is None and activation.optional_action.source.card == use.card
        if optional_actions.can_activate(game, activation, resolving_index)
    ]
    chosen = attempt.choice_points.choose_branch(branches, first_branch_dominates=True)
    ability = chosen.optional_action.ability
    assert isinstance(ability, CompiledActivation)
    price = ability.power_cost
    if use.price is not None and use.price != price:
        violation = build_price_violation(game, use.card, use.price, price, f"{price} to use it")
        attempt.reporter.fail_branch(violation)
    return chosen


def _claim_observed_activation(
    attempt: Attempt, activations: Sequence[Activation], resolving_index: int | None
) -> Activation | None:
    """Return the activation that a line shows: a redirect, or the play of a borrowed card."""
    game, matcher = attempt.game, attempt.matcher
    targeted = [activation for activation in activations if activation.location is not None]
    if not targeted or not matcher.unmatched_events:
        return None
    first_event = matcher.get_first_overdue_event()
    expectation = Expectation(
        EffectContext(game.state.seat, ""),
        lambda index, event: (
            matcher.is_overdue(index)
            and any(_matches_activation(attempt, a, event) for a in targeted)
        ),
        is_unlikely=lambda index, event: (
            resolving_index is not None and (index, event) != first_event
        ),
        is_exclusive=first_event is not None
        and _is_timing_irrelevant(attempt, targeted, first_event[1]),
    )
    indexed_event = matcher.reserve_observation(expectation)
    if indexed_event is None:
        return None
    matches = [a for a in targeted if _matches_activation(attempt, a, indexed_event[1])]
    activation = attempt.choice_points.choose_branch(matches)
    assert activation.location is not None
    zone, card = activation.location
    card = attempt.beliefs.apply_observed_name(zone, card, indexed_event)
    if not optional_actions.can_activate(game, activation, resolving_index):
        matcher.cancel_reservation(indexed_event)
        return None
    matcher.consume_event(indexed_event)
    attempt.move_claims.claim_card((zone, card))
    return activation


def _is_timing_irrelevant(
    attempt: Attempt, activations: Sequence[Activation], observation: Event
) -> bool:
    """Return whether `observation` plays a borrowed card that does the same now as later."""
    game = attempt.game
    return (
        not game.state.turn.listeners
        and needs_no_observation(observation, game.compiled_catalog)
        and any(_matches_activation(attempt, other, observation) for other in activations)
    )


def _matches_activation(attempt: Attempt, activation: Activation, observation: Event) -> bool:
    """Return whether `observation` is the redirect or the play that `activation` allows."""
    if activation.location is None:
        return False
    game, action = attempt.game, activation.optional_action
    zone, card = activation.location
    ability = action.ability
    if isinstance(ability, CompiledRedirect):
        move = MoveEvent(card, zone, get_zone_id(ability.pile, game.state.seat))
        is_described = isinstance(observation, ev.PutEvent) and matches_move(
            game, observation, move, EffectContext(0, action.source.card)
        )
    else:
        is_described = is_play_from(observation, action.source.card, zone)
    name = get_event_card(observation) or ""
    is_allowed = isinstance(ability, CompiledActivation) or name in ability.names or name == UNSEEN
    return is_described and is_allowed and attempt.beliefs.may_have_name(card, name)


def _claim_implicit_use(attempt: Attempt, activations: Sequence[Activation]) -> Activation | None:
    """Return a free Character activation that is logged only by a line of its effect."""
    matcher, steps = attempt.matcher, attempt.steps
    if not matcher.unmatched_events:
        return None
    for activation in activations:
        action = activation.optional_action
        ability = action.ability
        if not (action.source.is_character and action.remaining_uses == 1):
            continue
        if not isinstance(ability, CompiledActivation) or ability.power_cost:
            continue
        if steps.has_later_action(ev.UseEvent, action.source.card):
            continue
        if matcher.reserve_observation(_expect_effect(attempt, ability)) is not None:
            return activation
    return None


def _expect_effect(attempt: Attempt, ability: CompiledActivation) -> Expectation:
    """Return the expectation of any line of the current action with a verb of `ability`."""
    matcher = attempt.matcher
    is_before_attempt = attempt.steps.is_next_step(ev.AttemptEvent)
    return Expectation(
        EffectContext(attempt.game.state.seat, ""),
        lambda index, event: matcher.is_overdue(index) and _get_verb(event) in ability.verbs,
        is_unlikely=lambda index, _: is_before_attempt or matcher.is_after_pending_refill(index),
    )


def _get_verb(observation: Event) -> str:
    if type(observation) is ev.PutEvent:
        return f"put {get_zone_kind(observation.to or '')}"
    return ev.get_event_tag(observation)
