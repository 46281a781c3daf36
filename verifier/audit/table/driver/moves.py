"""Matches the moves that the rules require with the observations that describe them."""

from verifier.audit import messages
from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.predicates import matches_move
from verifier.audit.table.turn_events import IndexedEvent
from verifier.engine import unknown_abilities
from verifier.engine.effect_context import EffectContext
from verifier.model import events as ev
from verifier.model.events import Event, MoveEvent
from verifier.model.zones import ORDERED_ZONES, get_zone_owner


def resolve_move(attempt: Attempt, move: MoveEvent, context: EffectContext) -> MoveEvent | None:
    """Return `move` as the log has it, or None if the log skips it."""
    game, move_claims = attempt.game, attempt.move_claims
    card, source = move.card, move.source
    is_destination_logged = move_claims.take_destination()
    has_observations = move_claims.selecting_event or attempt.matcher.unmatched_events
    if has_observations and (logged_move := _find_contradicting_move(attempt, move, context)):
        move = logged_move
        is_destination_logged = True
    if is_destination_logged:
        move_claims.take_card((source, card))
    elif attempt.matcher.unmatched_events:
        if _is_skipped(attempt, move, context):
            return None
        card = identify_moved_card(attempt, move, context)
    if card not in game.zones[source]:
        card = game.card_oracle.locate_card(source, card, context) or card
    if card != move.card:
        move = MoveEvent(card, source, move.to, move.to_at, move.from_at)
    attempt.trace.record_event(move)
    move_claims.finish_move()
    return move


def _find_contradicting_move(
    attempt: Attempt, move: MoveEvent, context: EffectContext
) -> MoveEvent | None:
    """Return the logged move, and fail, if it sends the card elsewhere than the rule does."""
    if context.rule == "play":
        return None
    if context.rule in unknown_abilities.OVERRIDABLE_RULES and not _is_other_end_logged(
        attempt, move
    ):
        return None
    indexed_event = attempt.move_claims.selecting_event
    if indexed_event is None or _get_different_move(indexed_event[1], move) is None:
        indexed_event = _claim_contradicting_put(attempt, move, context)
    if indexed_event is None:
        return None
    logged_move = _get_different_move(indexed_event[1], move)
    assert logged_move is not None
    violation = messages.create_wrong_destination_violation(
        attempt.game, move, logged_move, context
    )
    attempt.reporter.fail_branch(violation, indexed_event[0], context.seat)
    attempt.matcher.discard_event(indexed_event)
    return logged_move


def _claim_contradicting_put(
    attempt: Attempt, move: MoveEvent, context: EffectContext
) -> IndexedEvent | None:
    """Return the next line, if it is taken to say that the card of `move` went elsewhere."""
    next_event = attempt.matcher.get_first_overdue_event()
    if next_event is None or _get_different_move(next_event[1], move) is None:
        return None
    return attempt.matcher.reserve_observation(
        Expectation(context, lambda index, event: (index, event) == next_event)
    )


def _get_different_move(observation: Event, move: MoveEvent) -> MoveEvent | None:
    """Return the move of `observation`, if it puts the card of `move` somewhere else."""
    if not isinstance(observation, ev.PutEvent) or not observation.to:
        return None
    if observation.card != move.card or observation.source not in (None, move.source):
        return None
    logged_move = MoveEvent(move.card, move.source, observation.to, observation.to_at or "top")
    return None if logged_move == move else logged_move


def _is_other_end_logged(attempt: Attempt, move: MoveEvent) -> bool:
    """Return whether the `put` that selected this card has a `to_at` other than the move's."""
    observation = attempt.move_claims.get_selecting_observation()
    return (
        type(observation) is ev.PutEvent
        and observation.card == move.card
        and observation.to == move.to
        and move.to in ORDERED_ZONES
        and observation.to_at not in (None, move.to_at)
    )


def _is_skipped(attempt: Attempt, move: MoveEvent, context: EffectContext) -> bool:
    """Return whether the log skips the compulsory `move`, and fail if so."""
    if context.is_character or context.rule == "play" or attempt.move_claims.selecting_event:
        return False
    skip = ev.SkipEvent(context.seat, context.card)
    expectation = Expectation(context, lambda _, event: event == skip)
    indexed_event = attempt.matcher.reserve_observation(expectation)
    if indexed_event is not None:
        violation = messages.create_skipped_move_violation(attempt.game, move, context)
        attempt.reporter.fail_branch(violation, indexed_event[0], context.seat)
    return indexed_event is not None


def identify_moved_card(attempt: Attempt, move: MoveEvent, context: EffectContext) -> str:
    """Return the card of `move`, named by a matching observation if there is one."""
    is_claimed = attempt.move_claims.take_card((move.source, move.card))
    is_order_kept = move.to in ORDERED_ZONES
    expectation = Expectation(
        context,
        lambda index, event: _matches_required_move(
            attempt, index, event, move, context, is_claimed
        ),
        route=(move.source, move.to, is_claimed),
        symmetry_key=None if is_order_kept else attempt.beliefs.get_symmetry_key([move.card]),
        is_compulsory=True,
    )
    indexed_event = attempt.matcher.claim_observation(expectation)
    if indexed_event is None:
        return move.card
    return attempt.beliefs.apply_observed_name(move.source, move.card, indexed_event)


def _matches_required_move(
    attempt: Attempt,
    index: int,
    observation: Event,
    move: MoveEvent,
    context: EffectContext,
    is_claimed: bool,
) -> bool:
    if not isinstance(observation, ev.ObservedMoveEvent) or observation.card is None:
        return False
    if is_claimed and not _may_add_destination(attempt, observation, move.source):
        return False
    if not matches_move(attempt.game, observation, move, context):
        return False
    is_forced = index in attempt.reporter.recovery.reported_events and move.source in ORDERED_ZONES
    return is_forced or attempt.beliefs.may_have_name(move.card, observation.card)


def _may_add_destination(attempt: Attempt, observation: ev.ObservedMoveEvent, source: str) -> bool:
    """Return whether `observation` may be a second line for a card taken from `source`."""
    if get_zone_owner(source) is not None:
        return False
    selecting_type = type(attempt.move_claims.get_selecting_observation())
    if isinstance(observation, ev.DestroyEvent):
        return selecting_type is ev.GainEvent
    return isinstance(observation, ev.PutEvent | ev.SealEvent) and selecting_type is not ev.PutEvent
