"""Answers the decisions about options, players, timing and Rewards."""

from collections.abc import Callable, Iterable

from verifier.audit.table.attempt.choice_points import ChoiceScope
from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.card_oracle import guess_token_match
from verifier.audit.table.driver.checks import require_optional_ability
from verifier.audit.table.driver.observed_selection import apply_logged_reveal
from verifier.audit.table.driver.transpositions import require_new_state
from verifier.audit.table.failures import BranchFailed
from verifier.audit.table.state_keys import count_values
from verifier.catalog.name_index import build_label_lookup
from verifier.engine import decisions
from verifier.engine.effect_context import EffectContext
from verifier.engine.player_selection import format_seats
from verifier.model import events as ev
from verifier.model.events import Event
from verifier.model.zones import get_zone_owner
from verifier.solver.domains import is_token


def read_logged_choice[T](attempt: Attempt, choice: decisions.LoggedChoice[T]) -> T | None:
    seat, parse_choice = choice.context.seat, choice.parse_choice
    expectation = Expectation(
        choice.context, lambda _, event: _parse_observation(event, seat, parse_choice) is not None
    )
    indexed_event = attempt.matcher.claim_observation(expectation)
    if indexed_event is None:
        return None
    attempt.trace.events.append(indexed_event)
    return _parse_observation(indexed_event[1], seat, parse_choice)


def _parse_observation[T](
    observation: Event, seat: int, parse_choice: Callable[[str], T | None]
) -> T | None:
    if type(observation) is ev.ChooseEvent and observation.player == seat:
        return parse_choice(observation.option)
    return None


def _read_label(attempt: Attempt, labels: Iterable[str], context: EffectContext) -> str | None:
    """Return the one of `labels` that the log states, or None."""
    return attempt.game.decide(decisions.LoggedChoice(build_label_lookup(labels), context, labels))


def choose_option(attempt: Attempt, choice: decisions.OptionChoice) -> int:
    label = _read_label(attempt, choice.labels, choice.context)
    if label is None:
        attempt.dependencies.mark_cross_seat()
        label = attempt.choice_points.choose_branch(choice.labels, ChoiceScope(choice.context.seat))
        attempt.trace.record_event(ev.ChooseEvent(choice.context.seat, label))
    return choice.labels.index(label)


def resolve_guess(attempt: Attempt, choice: decisions.GuessChoice) -> bool:
    oracle, options = attempt.game.card_oracle, choice.options
    label = _read_label(attempt, options, choice.context)
    _, card = apply_logged_reveal(attempt, choice.location, choice.context)
    if label is not None:
        return oracle.matches_filter(card, options[label])
    is_correct = attempt.choice_points.choose_branch((True, False))
    # A guess can be correct if some option matches, and wrong unless every option does.
    name_sets = list(options.values())
    names = name_sets[0].union(*name_sets) if is_correct else name_sets[0].intersection(*name_sets)
    is_match = guess_token_match(attempt, card, names) if is_token(card) else card in names
    if is_match != is_correct:
        raise BranchFailed
    return is_correct


def choose_players(attempt: Attempt, choice: decisions.PlayerChoice) -> list[int]:
    """Branch over players, observed ones first; only those if the chosen need do nothing."""
    game, choice_points = attempt.game, attempt.choice_points
    involved_seats = _collect_involved_seats(attempt)
    seats = sorted(choice.seats, key=lambda seat: seat not in involved_seats)
    is_compulsory = not choice.is_effect_optional
    if is_compulsory:
        attempt.dependencies.mark_cross_seat()
    if choice.allows_multiple:
        chosen = [
            seat
            for seat in seats
            if is_compulsory or seat in involved_seats
            if choice_points.choose_branch((seat in involved_seats, seat not in involved_seats))
        ]
    elif is_compulsory or involved_seats:
        chosen = [choice_points.choose_branch(seats)]
    else:
        chosen = seats[:1]
    attempt.trace.record_event(ev.ChooseEvent(choice.context.seat, format_seats(game, chosen)))
    return [seat for seat in game.list_seats_from(choice.context.seat) if seat in chosen]


def _collect_involved_seats(attempt: Attempt) -> set[int | None]:
    """Return the players and the zone owners of the unmatched moves and reveals."""
    seats: set[int | None] = set()
    for _, event in attempt.matcher.unmatched_events:
        if isinstance(event, ev.ObservedMoveEvent):
            seats.add(event.player)
            seats.update(get_zone_owner(zone) for zone in [event.source, event.to] if zone)
        elif isinstance(event, ev.RevealEvent):
            seats.add(event.player)
            if event.zone:
                seats.add(get_zone_owner(event.zone))
    return seats


def choose_next_effect(attempt: Attempt, choice: decisions.EffectOrderChoice) -> int:
    """Return the index of the card that the next `attack` line names, or else branch."""
    names = [attempt.beliefs.get_known_name(card) for card in choice.cards]
    attacker = next(
        (e.card for _, e in attempt.matcher.unmatched_events if type(e) is ev.AttackEvent), None
    )
    names_by_rank = sorted(dict.fromkeys(names), key=lambda name: name != attacker)
    if attacker in names and attempt.game.compiled_catalog.attack_cards.issuperset(names):
        return names.index(attacker)
    require_new_state(attempt, (count_values(names), tuple(attempt.game.resolving_indexes)))
    return names.index(attempt.choice_points.choose_branch(names_by_rank))


def should_waive_ability(attempt: Attempt, choice: decisions.WaiverChoice) -> bool:
    skip = ev.SkipEvent(choice.context.seat, choice.context.card)
    indexed_event = attempt.matcher.claim_observation(
        Expectation(choice.context, lambda _, event: event == skip)
    )
    if indexed_event is None:
        if not (choice.is_unconditional and attempt.choice_points.choose_branch((False, True))):
            return False
    elif not choice.is_unconditional:
        require_optional_ability(attempt, skip.card, indexed_event[0])
    attempt.trace.record_event(skip)
    return True


def choose_reward(attempt: Attempt, choice: decisions.RewardChoice) -> int | None:
    indexed_event = attempt.matcher.claim_observation(
        Expectation(
            choice.context,
            lambda _, event: type(event) is ev.RewardEvent and event.player == choice.context.seat,
        )
    )
    reward = None if indexed_event is None else indexed_event[1]
    if not isinstance(reward, ev.RewardEvent):
        return None
    attempt.trace.record_event(reward)
    return reward.cost


def has_later_action(attempt: Attempt, choice: decisions.LaterActionChoice) -> bool:
    return attempt.steps.has_later_action(choice.kind, choice.card)


def is_last_turn(attempt: Attempt, choice: decisions.LastTurnChoice) -> bool:
    return attempt.steps.is_last_turn()


def choose_unknown_outcome(attempt: Attempt, choice: decisions.UnknownOutcomeChoice) -> bool:
    return attempt.choice_points.choose_branch((False, True))


def choose_unlogged_alternative(
    attempt: Attempt, choice: decisions.UnloggedAlternativeChoice
) -> bool:
    if attempt.move_claims.is_destination_logged:
        return False
    return attempt.choice_points.choose_branch((False, True))


def should_defer(attempt: Attempt, choice: decisions.DeferralChoice) -> bool:
    return attempt.assumptions.choose_deferral(choice.context.card, choice.move is None)
