"""Applies observations as the effects of a card with unknown text."""

from verifier.audit import messages
from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.checks import check_earlier_play, require_in_hand
from verifier.audit.table.driver.move_inference import resolve_observed_move, resolve_play_source
from verifier.audit.table.driver.unlogged_draws import guess_effect_draws
from verifier.audit.table.turn_events import IndexedEvent
from verifier.audit.table.violations import MovedCardAbsent
from verifier.engine import attacks, tokens, triggers, unknown_effects
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.model import events as ev
from verifier.model.events import Event


def resolve_unknown_effect(attempt: Attempt, context: EffectContext) -> None:
    """Apply the next observations, except those that the rules may still require."""
    game = attempt.game
    is_defending = context.seat != game.state.seat and context.victim_contexts is None
    expectation = Expectation(
        context,
        lambda index, event: (
            _is_attributable(game, event, context, is_defending)
            and not _is_later_refill(attempt, index, event)
        ),
        route="unknown",
        is_unlikely=lambda _, event: _is_of_other_effect(attempt, event),
    )
    while indexed_event := attempt.matcher.reserve_observation(expectation):
        apply_observation(attempt, indexed_event, context)
    guess_effect_draws(attempt, context)


def _is_attributable(
    game: Game, observation: Event, context: EffectContext, is_defending: bool
) -> bool:
    """Return whether the unknown text of `context.card` may have caused `observation`."""
    if not is_within_facts(game, observation, context):
        return False
    if isinstance(observation, ev.PlayEvent):
        return observation.by == context.card
    if isinstance(observation, ev.DefendEvent):
        return not is_defending
    if not isinstance(observation, ev.ObservedMoveEvent):
        return isinstance(observation, ev.FlipEvent | ev.ChooseEvent | ev.TokenEvent)
    if observation.by is None:
        is_from_effect = not is_defending or observation.player == context.seat
    else:
        is_from_effect = observation.by == context.card
    return is_from_effect and (
        context.rule == "first-appearance" or not _is_nemesis_placement(game, observation)
    )


def _is_later_refill(attempt: Attempt, index: int, observation: Event) -> bool:
    """Return whether a turn is starting, and `observation` is a refill after its first action."""
    steps = attempt.steps
    return (
        isinstance(observation, ev.RefillEvent)
        and observation.by is None
        and steps.index == steps.script.first_index
        and not steps.is_ending_turn
        and not attempt.matcher.is_overdue(index)
    )


def is_within_facts(game: Game, observation: Event, context: EffectContext) -> bool:
    """Return whether the partial facts of `context.card` still allow `observation`."""
    is_draw = isinstance(observation, ev.DrawEvent) and observation.player == context.seat
    return isinstance(observation, ev.ChooseEvent) or unknown_effects.allows_effect(
        game, context, is_draw
    )


def _is_nemesis_placement(game: Game, observation: ev.ObservedMoveEvent) -> bool:
    return (
        isinstance(observation, ev.PutEvent | ev.SealEvent)
        and observation.source != "box"
        and bool(game.state.face_down_stacks)
        and observation.card in game.compiled_catalog.catalog.find_by_keyword("Nemesis")
    )


def _is_of_other_effect(attempt: Attempt, observation: Event) -> bool:
    """Return whether `observation` seems to belong to the turn's end or to a lender."""
    game = attempt.game
    is_from_play = (
        isinstance(observation, ev.DestroyEvent | ev.PutEvent)
        and observation.card in game.identify_cards_in_play()
    )
    is_turn_end_move = isinstance(observation, ev.RefillEvent) or (
        is_from_play and has_turn_end_trigger(game)
    )
    may_be_turn_end = is_turn_end_move and attempt.steps.is_last_action()
    return may_be_turn_end or len(game.resolving_indexes) > 1


def has_turn_end_trigger(game: Game) -> bool:
    return any(listener.ability.when == "turn-end" for listener in game.state.turn.listeners)


def apply_observation(
    attempt: Attempt, indexed_event: IndexedEvent, context: EffectContext
) -> None:
    """Apply `indexed_event` as the effect of `context.card`."""
    game, observation = attempt.game, indexed_event[1]
    if isinstance(observation, ev.PlayEvent):
        source = resolve_play_source(attempt, indexed_event[0], observation)
        unknown_effects.apply_logged_play(game, observation, source, context)
    if isinstance(observation, ev.TokenEvent):  # One line may be several equal observations.
        attempt.matcher.consume_event(indexed_event)
        tokens.apply_token_event(game, observation)
        attempt.trace.record_event(observation)
        return
    attempt.matcher.discard_event(indexed_event)
    if isinstance(observation, ev.FlipEvent):
        triggers.flip_character(game, observation.player, observation.face)
        attempt.trace.record_event(observation)
    elif isinstance(observation, ev.DefendEvent):
        _apply_defense(attempt, indexed_event[0], observation)
    elif isinstance(observation, ev.ObservedMoveEvent):
        _apply_move(attempt, indexed_event[0], observation, context)


def _apply_defense(attempt: Attempt, index: int, defend: ev.DefendEvent) -> None:
    game = attempt.game
    if not game.is_defense(defend.card):
        description = messages.format_unmatched_event(game, defend)
        violation = messages.create_unmatched_event_violation(game, defend, description)
        attempt.reporter.fail_branch(violation, index)
        return
    require_in_hand(attempt, defend.player, defend.card, (index, defend))
    attempt.trace.record_event(defend)
    attacks.resolve_defense(game, defend.player, defend.card)


def _apply_move(
    attempt: Attempt, index: int, observation: ev.ObservedMoveEvent, context: EffectContext
) -> None:
    game, card = attempt.game, observation.card
    if card is None:
        return
    move = resolve_observed_move(attempt, index, observation)
    if move is None:
        check_earlier_play(attempt, observation.player, card)
        violation = MovedCardAbsent(card, messages.format_observation(game, observation))
        attempt.reporter.fail_branch(violation, index, observation.player)
        return
    is_put = isinstance(observation, ev.PutEvent)
    attempt.move_claims.claim_whole_move((index, observation) if is_put else None)
    unknown_effects.apply_logged_move(game, move, context)
