"""Card selection: the card that an observation names, or else any possible card."""

from verifier.audit.table.attempt.choice_points import ChoiceScope
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.card_oracle import guess_token_match
from verifier.audit.table.driver.observed_selection import (
    apply_empty_observation,
    apply_logged_reveal,
    find_selection_observation,
    has_ordered_destination,
    list_cards_in_zone,
    select_observed_card,
    select_observed_cards,
)
from verifier.audit.table.driver.predicates import find_matching_zones, is_play_from
from verifier.audit.table.turn_events import IndexedEvent
from verifier.engine.compiled_cards import UNLIMITED
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation
from verifier.model import events as ev
from verifier.model.events import get_event_card
from verifier.model.zones import NEMESIS_STACKS, ORDERED_ZONES, get_zone_kind
from verifier.solver.domains import is_token


def select_card(attempt: Attempt, selection: CardSelection) -> CardLocation | None:
    """Return the one card that answers `selection`, or None."""
    history = attempt.selections
    for zone in selection.zones:
        attempt.dependencies.add_zone(zone)
    history.record_request(selection)
    indexed_event = find_selection_observation(attempt, selection, selection.excluded)
    if indexed_event is not None and get_event_card(indexed_event[1]) is not None:
        history.record_answer(selection)
        return select_observed_card(attempt, selection, indexed_event, selection.excluded)
    if not selection.is_required:
        return _select_unlogged_reveal(attempt, selection) if selection.verb == "reveal" else None
    if indexed_event := indexed_event or _reuse_empty_observation(attempt, selection):
        apply_empty_observation(attempt, selection, indexed_event, selection.excluded)
        return None
    is_list_complete = selection.is_logged_completely and history.last_answered is selection
    if is_list_complete and attempt.steps.has_later_step():
        return None
    if selection.candidates is None:
        location = _select_unlogged_card(attempt, selection)
    else:
        location = _select_unlogged_candidate(attempt, selection, selection.candidates)
    if location is not None and selection.verb != "reveal":
        attempt.move_claims.claim_card(location)
    elif location is not None and location[0] not in ORDERED_ZONES:
        attempt.beliefs.mark_card(location[1])
    return location


def _reuse_empty_observation(attempt: Attempt, selection: CardSelection) -> IndexedEvent | None:
    """Return the "nothing" observation that answered a like selection of the same effect."""
    if attempt.selections.last_empty_answer is None:
        return None
    context, indexed_event = attempt.selections.last_empty_answer
    if context is not selection.context:
        return None
    return indexed_event if find_matching_zones(attempt.game, selection, indexed_event[1]) else None


def _select_unlogged_candidate(
    attempt: Attempt, selection: CardSelection, candidates: list[CardLocation]
) -> CardLocation | None:
    """Select one of `candidates` for a compulsory `selection` that the log omits."""
    oracle, names = attempt.game.card_oracle, selection.names
    locations = [
        (zone, card)
        for zone, card in candidates
        if names is None or oracle.matches_filter(card, names)
    ]
    if not locations:
        return None
    for zone, card in locations:
        if zone in ORDERED_ZONES and not is_token(card):
            attempt.dependencies.mark_inferred_top_card(zone)
    is_stack_choice = selection.verb == "reveal" and all(
        zone in NEMESIS_STACKS for zone in selection.zones
    )
    is_first = bool(selection.zones) and not is_stack_choice
    location = locations[0] if is_first else attempt.choice_points.choose_branch(locations)
    is_top_card = location[0] in ORDERED_ZONES and selection.verb != "reveal"
    return apply_logged_reveal(attempt, location, selection.context) if is_top_card else location


def _select_unlogged_card(attempt: Attempt, selection: CardSelection) -> CardLocation | None:
    """Branch over the outcomes of a compulsory `selection` that the log omits."""
    beliefs, names = attempt.beliefs, selection.names
    provenance = beliefs.create_guess_provenance(selection.context.card)
    matches = {
        zone: beliefs.partition_matches(zone, names, list_cards_in_zone(selection.excluded, zone))
        for zone in selection.zones
    }
    branches: list[str | None] = [zone for zone, partition in matches.items() if any(partition)]
    if not any(definite for definite, _ in matches.values()):
        branches.insert(0, None)
    source = attempt.choice_points.choose_branch(branches, ChoiceScope(selection.context.seat))
    if source is None:
        locations = [(zone, card) for zone, (_, cards) in matches.items() for card in cards]
        beliefs.exclude_names(locations, names or frozenset(), provenance)
        return None
    definite, uncertain = matches[source]
    if (selection.verb == "play" or get_zone_kind(source) == "play") and not uncertain:
        return source, attempt.choice_points.choose_branch(list(dict.fromkeys(definite)))
    return source, beliefs.require_matching_card(source, definite + uncertain, names, provenance)


def _select_unlogged_reveal(attempt: Attempt, selection: CardSelection) -> CardLocation | None:
    """Branch over revealing a card to avoid an effect, which logs often omit."""
    beliefs, names = attempt.beliefs, selection.names
    zones = [zone for zone in selection.zones if any(beliefs.partition_matches(zone, names))]
    source = attempt.choice_points.choose_branch(
        [None, *zones], ChoiceScope(selection.context.seat)
    )
    if source is None:
        return None
    definite, uncertain = beliefs.partition_matches(source, names)
    if definite:
        return source, definite[0]
    provenance = beliefs.create_guess_provenance(selection.context.card)
    return source, beliefs.require_matching_card(source, uncertain, names, provenance)


def select_all_matches(attempt: Attempt, selection: CardSelection) -> list[CardLocation]:
    """Return every card that matches `selection`, those that observations name first."""
    names = selection.names
    if names is None and not (
        attempt.matcher.unmatched_events or _is_move_to_ordered_zone(selection)
    ):
        return selection.list_options(attempt.game.zones)
    attempt.selections.record_request(selection)
    is_ordered_later = selection.verb in ("gain", "play") or has_ordered_destination(selection)
    selected = (
        list(selection.excluded) if is_ordered_later else select_observed_cards(attempt, selection)
    )
    if selection.candidates is not None:
        return selected + [
            location
            for location in selection.candidates
            if location not in selected and _is_candidate_match(attempt, selection, location)
        ]
    for zone in selection.zones:
        if names is not None:
            attempt.dependencies.add_zone(zone)
        if is_ordered_later:
            _identify_observed_cards(attempt, selection, zone)
        excluded = list_cards_in_zone(selected, zone)
        cause_card = selection.context.card
        cards = attempt.beliefs.guess_matches(zone, names, UNLIMITED, cause_card, excluded)
        selected += [(zone, card) for card in cards]
        if selection.verb == "move" and not is_ordered_later:
            for card in cards:
                attempt.move_claims.claim_card((zone, card))
    return selected[len(selection.excluded) :]


def _identify_observed_cards(attempt: Attempt, selection: CardSelection, zone: str) -> None:
    """Name the unseen cards that observations will move, without consuming those.

    If cards go onto an ordered pile and not all are observed, their order becomes unknown.
    """
    matcher, beliefs = attempt.matcher, attempt.beliefs
    saved_events = matcher.unmatched_events
    saved_locations = attempt.move_claims.locations
    selected: list[CardLocation] = []
    selecting_events: list[IndexedEvent] = []
    while indexed_event := find_selection_observation(attempt, selection, selected):
        selecting_events.append(indexed_event)
        observation = indexed_event[1]
        if get_event_card(observation) is None:
            break
        selected.append(select_observed_card(attempt, selection, indexed_event, selected))
        if type(observation) is ev.GainEvent:
            _consume_put(attempt, observation.card)  # A later `put` refers to the same card.
        elif indexed_event in matcher.unmatched_events:
            matcher.consume_event(indexed_event)
    attempt.move_claims.restore_locations(saved_locations)
    cards = attempt.game.zones[zone][:]
    for card in list_cards_in_zone(selection.excluded, zone):
        cards.remove(card)
    if (
        _is_move_to_ordered_zone(selection)
        and selection.names is None
        and len(selected) < len(cards)
    ):
        provenance = beliefs.create_guess_provenance(selection.context.card)
        beliefs.make_interchangeable(zone, cards, provenance)
    else:
        matcher.restore_events(saved_events, selecting_events)


def _consume_put(attempt: Attempt, card: str | None) -> None:
    """Consume the first unmatched `put` of `card`, if there is one."""
    for index, observation in attempt.matcher.unmatched_events:
        if type(observation) is ev.PutEvent and observation.card == card:
            attempt.matcher.consume_event((index, observation))
            return


def _is_candidate_match(attempt: Attempt, selection: CardSelection, location: CardLocation) -> bool:
    """Return whether a candidate matches `selection`, which is likely if its play is logged."""
    beliefs, names, cause_card = attempt.beliefs, selection.names, selection.context.card
    if names is None:
        return True
    zone, card = location
    is_uncertain = is_token(beliefs.get_known_name(card)) and beliefs.may_match(card, names)
    is_likely = is_uncertain and any(
        is_play_from(event, cause_card, zone) and beliefs.may_have_name(card, event.card)
        for _, event in attempt.matcher.unmatched_events
    )
    if is_likely:
        return guess_token_match(attempt, card, names, is_likely=True)
    return attempt.game.card_oracle.matches_filter(card, names)


def _is_move_to_ordered_zone(selection: CardSelection) -> bool:
    return selection.verb == "move" and has_ordered_destination(selection)
