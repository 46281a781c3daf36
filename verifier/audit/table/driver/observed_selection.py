"""Answers a card selection with the cards that observations name."""

from collections.abc import Hashable, Sequence

from verifier.audit import messages
from verifier.audit.table.attempt.choice_points import ChoiceScope
from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.predicates import find_matching_zones, is_reveal_from
from verifier.audit.table.turn_events import IndexedEvent
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, get_event_card
from verifier.model.zones import ORDERED_ZONES

_ANY_CARD = ""
"""The card of a location that stands for any matching card of its zone."""


def select_observed_cards(
    attempt: Attempt, selection: CardSelection, is_partial: bool = False
) -> list[CardLocation]:
    """Return `selection.excluded` and the observed cards of a `selection` of several cards.

    Unless `is_partial`, a "nothing" observation means that no other card matches.
    """
    selected = list(selection.excluded)
    while indexed_event := find_selection_observation(attempt, selection, selected):
        if get_event_card(indexed_event[1]) is None:
            if not is_partial:
                apply_empty_observation(attempt, selection, indexed_event, selected)
            break
        selected.append(select_observed_card(attempt, selection, indexed_event, selected))
    return selected


def find_selection_observation(
    attempt: Attempt, selection: CardSelection, selected: Sequence[CardLocation]
) -> IndexedEvent | None:
    """Return the observation that answers `selection` with a card not in `selected`, or None.

    It is consumed, unless it is a refill or the `put` of a gain, which the move will consume.
    """
    expectation = Expectation(
        selection.context,
        lambda index, event: _matches_selection(attempt, selection, index, event, selected),
        route=(selection.verb, selection.destinations[:1], frozenset(selection.zones)),
        symmetry_key=_get_symmetry_key(attempt, selection),
        is_compulsory=selection.is_required,
        is_unlikely=lambda _, event: _is_turn_end_refill(attempt, selection, event),
        is_exclusive=selection.is_logged_completely and selection.is_required,
    )
    indexed_event = attempt.matcher.reserve_observation(expectation)
    if indexed_event is None:
        return None
    observation = indexed_event[1]
    is_put_of_gain = selection.verb == "gain" and isinstance(observation, ev.PutEvent)
    if not (is_put_of_gain or isinstance(observation, ev.RefillEvent)):
        attempt.matcher.consume_event(indexed_event)
    return indexed_event


def _get_symmetry_key(attempt: Attempt, selection: CardSelection) -> Hashable:
    """Return a key that is equal for the repeats of `selection` whose order does not matter."""
    if has_ordered_destination(selection) or selection.verb == "play":
        return None
    if selection.candidates is None or selection.zones[0] not in ORDERED_ZONES:
        return selection
    top_cards = [card for _, card in selection.candidates]
    return selection.is_required or selection, attempt.beliefs.get_symmetry_key(top_cards)


def has_ordered_destination(selection: CardSelection) -> bool:
    return bool(selection.destinations) and selection.destinations[0] in ORDERED_ZONES


def _matches_selection(
    attempt: Attempt,
    selection: CardSelection,
    index: int,
    observation: Event,
    selected: Sequence[CardLocation],
) -> bool:
    if isinstance(observation, ev.ObservedMoveEvent) and observation.card is None:
        is_move = selection.verb in ("move", "gain")
        return is_move and bool(find_matching_zones(attempt.game, selection, observation))
    return bool(_list_source_locations(attempt, selection, (index, observation), selected))


def _is_turn_end_refill(attempt: Attempt, selection: CardSelection, observation: Event) -> bool:
    """Return whether `observation` seems to be of the turn's end, and not of an optional refill."""
    is_optional_refill = isinstance(observation, ev.RefillEvent) and not selection.is_required
    return is_optional_refill and attempt.steps.is_last_action()


def _list_source_locations(
    attempt: Attempt,
    selection: CardSelection,
    indexed_event: IndexedEvent,
    selected: Sequence[CardLocation],
) -> list[CardLocation]:
    """Return the possible locations of the observed card, likeliest first."""
    beliefs = attempt.beliefs
    index, observation = indexed_event
    zones = find_matching_zones(attempt.game, selection, observation)
    if not zones:
        return []
    name = get_event_card(observation) or UNSEEN
    is_reported = index in attempt.reporter.recovery.reported_events
    if name != UNSEEN and not is_reported and not beliefs.may_match(name, selection.names):
        return []
    names = selection.names if name == UNSEEN else frozenset((name,))
    if selection.candidates is None:
        return _rank_source_zones(attempt, zones, names, selected)
    is_forced = is_reported and len(selection.candidates) == 1
    locations = [
        location
        for location in dict.fromkeys(selection.candidates)
        if location[0] in zones and location not in selected
        if is_forced or beliefs.may_match(location[1], names)
    ]
    if name != UNSEEN and len(zones) == 1:
        for location in locations:
            if beliefs.must_match(location[1], names):
                return [location]
    return locations


def _rank_source_zones(
    attempt: Attempt,
    zones: list[str],
    names: frozenset[str] | None,
    selected: Sequence[CardLocation],
) -> list[CardLocation]:
    """Return the `zones` that may hold one of `names`, those that definitely do first."""
    ranked_zones: list[tuple[bool, str]] = []
    for zone in zones:
        excluded = list_cards_in_zone(selected, zone)
        definite, uncertain = attempt.beliefs.partition_matches(zone, names, excluded)
        if definite or uncertain:
            ranked_zones.append((not definite, zone))
    return [(zone, _ANY_CARD) for _, zone in sorted(ranked_zones)]


def select_observed_card(
    attempt: Attempt,
    selection: CardSelection,
    indexed_event: IndexedEvent,
    selected: Sequence[CardLocation],
) -> CardLocation:
    """Return the card that `indexed_event` selects, and claim its move."""
    beliefs = attempt.beliefs
    locations = _list_source_locations(attempt, selection, indexed_event, selected)
    zone, card = attempt.choice_points.choose_branch(locations, ChoiceScope(selection.context.seat))
    name = get_event_card(indexed_event[1]) or UNSEEN
    excluded = list_cards_in_zone(selected, zone)
    provenance = beliefs.create_observed_provenance(zone, indexed_event)
    if card != _ANY_CARD:
        card = beliefs.apply_observed_name(zone, card, indexed_event)
    elif name == UNSEEN:
        definite, uncertain = beliefs.partition_matches(zone, selection.names, excluded)
        card = beliefs.require_matching_card(
            zone, definite + uncertain, selection.names, provenance
        )
    else:
        card = beliefs.require_named_card(zone, name, provenance, excluded) or name
    if selection.verb != "reveal" and indexed_event not in attempt.matcher.unmatched_events:
        attempt.move_claims.claim_selected_card((zone, card), indexed_event)
    return zone, card


def apply_empty_observation(
    attempt: Attempt,
    selection: CardSelection,
    indexed_event: IndexedEvent,
    selected: Sequence[CardLocation],
) -> None:
    """Apply an observation that no card, or no card besides `selected`, was selected."""
    game, beliefs, context = attempt.game, attempt.beliefs, selection.context
    index = indexed_event[0]
    attempt.selections.record_empty_answer(selection, indexed_event)
    locations = list(
        selection.candidates
        or [(zone, card) for zone in selection.zones for card in game.zones[zone]]
    )
    for location in selected:
        locations.remove(location)
    matches = [
        (zone, card) for zone, card in locations if beliefs.must_match(card, selection.names)
    ]
    if matches:
        violation = messages.create_missing_choice_violation(game, selection, matches)
        attempt.reporter.fail_branch(violation, index, context.seat)
    elif selection.names is not None:
        provenance = beliefs.create_exclusion_provenance(context, index)
        beliefs.exclude_names(locations, selection.names, provenance)


def apply_logged_reveal(
    attempt: Attempt, location: CardLocation, context: EffectContext
) -> CardLocation:
    """Return `location`, with its card named by a matching `reveal` if there is one."""
    beliefs = attempt.beliefs
    zone, card = location
    expectation = Expectation(
        context,
        lambda _, event: is_reveal_from(event, zone) and beliefs.may_have_name(card, event.card),
        route=("reveal", zone),
    )
    indexed_event = attempt.matcher.claim_observation(expectation)
    if indexed_event is None:
        return location
    return zone, beliefs.apply_observed_name(zone, card, indexed_event)


def list_cards_in_zone(locations: Sequence[CardLocation], zone: str) -> list[str]:
    return [card for card_zone, card in locations if card_zone == zone]
