"""Handles unmatched observations: accepts the harmless ones and reports the rest."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from verifier.audit import claims, messages
from verifier.audit.event_queries import list_reveal_zones
from verifier.audit.table.attempt.contention import LinesAbandoned
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.checks import require_optional_ability
from verifier.audit.table.driver.move_inference import infer_likeliest_move, resolve_observed_move
from verifier.audit.table.driver.predicates import find_matching_zones, is_reveal_from
from verifier.audit.table.driver.unknown_effects import apply_observation, is_within_facts
from verifier.audit.table.turn_events import IndexedEvent
from verifier.audit.table.violations import (
    EarlyStackReveal,
    RevealedCardAbsent,
    UnexpectedRefill,
    UnexplainedObservedMove,
)
from verifier.audit.violations.steps import ExcessReveal
from verifier.engine import tokens, triggers
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.violations import Violation
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, MoveEvent
from verifier.model.top_card_events import list_announced_stacks
from verifier.model.zones import RESTRICTED_ZONES, get_zone_kind, get_zone_owner


def resolve_unmatched_events(attempt: Attempt, indexed_events: Sequence[IndexedEvent]) -> None:
    """Consume and resolve those of `indexed_events` that are still unmatched.

    A line that an effect could have claimed is never left over: the branch that claims it stands.
    """
    matcher = attempt.matcher
    passed_lines = [
        passed_line
        for event in indexed_events
        if (passed_line := matcher.find_passed_line(event)) and event in matcher.unmatched_events
        if passed_line.was_likely or not _may_stand_alone(event[1])
    ]
    if passed_lines:
        raise LinesAbandoned(passed_lines)
    for indexed_event in indexed_events:
        if indexed_event in matcher.unmatched_events:
            matcher.consume_event(indexed_event)
            _resolve_event(attempt, indexed_event[0], indexed_event[1])


def _may_stand_alone(observation: Event) -> bool:
    """Return whether `observation` may be true without being the outcome of any effect."""
    if isinstance(observation, ev.ObservedMoveEvent):
        return observation.card is None
    return isinstance(
        observation,
        ev.SkipEvent | ev.RevealEvent | ev.NemesisEvent | ev.CrisisEvent | ev.AttackEvent,
    )


def _resolve_event(attempt: Attempt, index: int, event: Event) -> None:
    if isinstance(event, ev.ObservedMoveEvent):
        if event.card is not None:
            _apply_unexplained_move(attempt, index, event, event.card)
    elif isinstance(event, ev.TokenEvent):
        _fail_unmatched_event(attempt, index, event, event.player)
        tokens.apply_token_event(attempt.game, event)
    elif isinstance(event, ev.SkipEvent):
        _apply_skip(attempt, index, event)
    elif isinstance(event, ev.RevealEvent):
        _check_reveal(attempt, index, event)
    elif isinstance(event, ev.NemesisEvent | ev.CrisisEvent):
        _check_stack_reveal(attempt, index, event)
    elif not (isinstance(event, ev.AttackEvent) and _has_own_attack(attempt, index, event)):
        if isinstance(event, ev.PlayEvent):
            attempt.dependencies.add_owners(range(len(attempt.game.seats)))
        _fail_unmatched_event(attempt, index, event, getattr(event, "player", None))


def _fail_unmatched_event(attempt: Attempt, index: int, event: Event, seat: int | None) -> None:
    description = messages.format_unmatched_event(attempt.game, event)
    violation = messages.create_unmatched_event_violation(attempt.game, event, description)
    attempt.reporter.fail_branch(violation, index, seat)


def _has_own_attack(attempt: Attempt, index: int, attack: ev.AttackEvent) -> bool:
    """Return whether the turn has had an Attack for each line `attack` up to `index`."""
    logged_events = [event for i, event in attempt.steps.script.observations if i <= index]
    return logged_events.count(attack) <= attempt.trace.attack_cards.count(attack.card)


def _apply_unexplained_move(
    attempt: Attempt, index: int, observation: ev.ObservedMoveEvent, card: str
) -> None:
    """Fail on a move that nothing required; once that is reported, apply the move."""
    game, state, cause = attempt.game, attempt.game.state, observation.by
    if cause is not None and _is_unknown_optional_action(attempt, cause, observation):
        attempt.trace.record_event(ev.UseEvent(state.seat, cause))
        apply_observation(attempt, (index, observation), EffectContext(state.seat, cause))
        return
    violation = replace(
        _create_move_violation(attempt, observation, card),
        active_seat=state.seat,
        move=infer_likeliest_move(attempt, observation),
    )
    is_excusable = cause is None or _has_unknown_text(attempt, cause)
    attempt.reporter.fail_branch(violation, index, observation.player, is_excusable)
    likeliest_only = not attempt.reporter.tolerated_failures
    if move := resolve_observed_move(attempt, index, observation, likeliest_only):
        attempt.move_claims.claim_destination()
        context = EffectContext(observation.player, "")
        game.move_card(move.card, move.source, move.to, context, move.to_at)
        triggers.resolve_triggers(game)


def _has_unknown_text(attempt: Attempt, name: str) -> bool:
    catalog = attempt.game.compiled_catalog.catalog
    character = attempt.game.compiled_catalog.characters.get(name)
    return name in catalog.unknown_text_cards or bool(character and character.has_unknown_ongoing)


def _is_unknown_optional_action(attempt: Attempt, card: str, observation: Event) -> bool:
    game = attempt.game
    return (
        card in game.compiled_catalog.catalog.unknown_text_cards
        and any(action.source.card == card for action in game.state.turn.optional_actions)
        and is_within_facts(game, observation, EffectContext(game.state.seat, card))
    )


def _apply_skip(attempt: Attempt, index: int, skip: ev.SkipEvent) -> None:
    """Apply a `skip` of a Character's Power. Any other unmatched skip has no effect."""
    game, turn = attempt.game, attempt.game.state.turn
    unclaimed_terms = turn.power_terms[attempt.audit_state.claimed_term_count :]
    amounts = [t.amount for t in unclaimed_terms if t.is_character and t.card == skip.card]
    if skip.player != game.state.seat or not amounts:
        return
    require_optional_ability(attempt, skip.card, index)
    power = max(0, turn.power - amounts[-1])
    claims.adopt_power(game, attempt.audit_state, power, f"{skip.card} skipped")
    if not attempt.beliefs.is_power_undetermined:
        attempt.trace.events.append((index, ev.PowerEvent(skip.player, turn.power)))


def _check_reveal(attempt: Attempt, index: int, reveal: ev.RevealEvent) -> None:
    """Check a voluntary `reveal`: the card must be in the zone, or have just left it."""
    game, beliefs, card = attempt.game, attempt.beliefs, reveal.card
    stack = reveal.zone or ""
    if stack in RESTRICTED_ZONES and not game.rules.is_top_card_visible(game, stack):
        _fail_unmatched_event(attempt, index, reveal, None)
        return
    if card == UNSEEN or _has_just_moved(attempt, reveal):
        return
    zones = _narrow_reveal_zones(attempt, reveal)
    possible_zones = [zone for zone in zones if beliefs.may_hold_name(zone, card)]
    if not possible_zones:
        violation = RevealedCardAbsent(card, zones[0], game.format_zone(zones[0]))
        attempt.reporter.fail_branch(violation, index, get_zone_owner(zones[0]))
        return
    source = attempt.choice_points.choose_branch(possible_zones)
    is_from_hand = len(zones) == 1 and get_zone_kind(source) == "hand"
    copy_count = _count_revealed_copies(attempt, index, reveal, source) if is_from_hand else 1
    provenance = beliefs.create_observed_provenance(source, (index, reveal))
    copies: list[str] = []
    for _ in range(copy_count):
        name = beliefs.require_named_card(source, card, provenance, copies)
        if name is None:
            break
        copies.append(name)
    if copy_count > 1 and len(copies) < copy_count:
        excess = ExcessReveal(card, game.format_zone(source), source)
        attempt.reporter.fail_branch(excess, index, get_zone_owner(source))


def _has_just_moved(attempt: Attempt, reveal: ev.RevealEvent) -> bool:
    """Return whether the card of `reveal` left its zone in the current step."""
    return any(
        type(event) is MoveEvent
        and is_reveal_from(reveal, event.source)
        and attempt.beliefs.get_known_name(event.card) == reveal.card
        for event in attempt.trace.list_step_events()
    )


def _narrow_reveal_zones(attempt: Attempt, reveal: ev.RevealEvent) -> list[str]:
    """Return the zones that `reveal` may refer to: only one, if an effect asked for it."""
    zones = list_reveal_zones(reveal)
    if attempt.selections.last_answered is None:
        for selection in attempt.selections.action_selections:
            for zone in selection.zones:
                if selection.verb == "reveal" and zone in zones:
                    return [zone]
    return zones


def _count_revealed_copies(attempt: Attempt, index: int, reveal: ev.RevealEvent, hand: str) -> int:
    """Return how many copies in `hand` the consecutive reveals that end at `index` require."""
    consecutive_reveals: list[Event] = []
    start_index = index
    for other_index, event in reversed(attempt.steps.script.observations):
        if start_index - 1 <= other_index <= index and type(event) is ev.RevealEvent:
            consecutive_reveals.append(event)
            start_index = other_index
    # Several effects of one turn may each show the same copy.
    effect_count = len({context for context, zone in attempt.trace.reveals if zone == hand})
    return ceil(consecutive_reveals.count(reveal) / max(1, effect_count))


def _check_stack_reveal(
    attempt: Attempt, index: int, observation: ev.NemesisEvent | ev.CrisisEvent
) -> None:
    """Check that `observation` names the face-up top card of a stack of its kind."""
    game, beliefs = attempt.game, attempt.beliefs
    stacks = list_announced_stacks(type(observation))
    for stack in game.rules.list_face_up_stacks(game.state):
        cards = game.zones[stack]
        if stack in stacks and cards and beliefs.may_have_name(cards[0], observation.card):
            beliefs.apply_observed_name(stack, cards[0], (index, observation))
            return
    is_crisis = type(observation) is ev.CrisisEvent
    attempt.reporter.fail_branch(EarlyStackReveal(observation.card, is_crisis), index)


def _create_move_violation(
    attempt: Attempt, observation: ev.ObservedMoveEvent, card: str
) -> Violation:
    game = attempt.game
    description = messages.format_observation(game, observation)
    for selection in reversed(attempt.selections.action_selections):
        zones = find_matching_zones(game, selection, observation)
        if zones and selection.context.card and selection.verb != "reveal":
            allowed = _list_allowed_cards(attempt, selection, zones, card)
            return messages.create_invalid_choice_violation(
                game, selection.context, description, card, allowed, zones[0]
            )
    if isinstance(observation, ev.RefillEvent):
        return _create_refill_violation(attempt, card, description)
    history = game.state.turn.history
    is_last_gain = bool(history) and history[-1].kind == "gain" and history[-1].card == card
    return UnexplainedObservedMove(
        card=card,
        description=description,
        event_tag=ev.get_event_tag(observation),
        cause_card=_find_cause_card(attempt),
        is_gain_redirect=is_last_gain and isinstance(observation, ev.PutEvent),
    )


def _list_allowed_cards(
    attempt: Attempt, selection: CardSelection, zones: list[str], logged_card: str
) -> list[CardLocation]:
    """Return the names that `selection` allows, with `logged_card` if it is only one too many."""
    beliefs = attempt.beliefs
    locations = selection.candidates or [
        (zone, card) for zone in zones for card in attempt.game.zones[zone]
    ]
    allowed = [
        (zones[0], name)
        for _, card in locations
        for name in beliefs.get_possible_names(card)
        if beliefs.may_match(name, selection.names)
    ]
    is_used_up = not selection.is_required and attempt.selections.last_answered is selection
    if logged_card == UNSEEN or is_used_up:
        allowed.append((zones[0], logged_card))
    return allowed


def _create_refill_violation(attempt: Attempt, card: str, description: str) -> Violation:
    dealt_cards = [
        attempt.beliefs.get_known_name(event.card)
        for _, event in attempt.trace.events
        if type(event) is MoveEvent and event.source == "main"
    ]
    logged_cards = [
        event.card
        for _, event in attempt.steps.script.observations
        if isinstance(event, ev.RefillEvent)
    ]
    if len(dealt_cards) < len(logged_cards):
        return UnexpectedRefill(card, description)
    expected_card = next((name for name in dealt_cards if name not in logged_cards), UNSEEN)
    return messages.create_stack_order_violation(attempt.game, card, expected_card, "main")


def _find_cause_card(attempt: Attempt) -> str | None:
    """Return the last card played, or Nemesis turned up, in the current step."""
    for event in reversed(attempt.trace.list_step_events()):
        if isinstance(event, ev.PlayEvent):
            return event.card
        if isinstance(event, ev.RevealEvent) and event.zone in attempt.game.rules.nemesis_stacks:
            return event.card
    return None
