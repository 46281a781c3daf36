"""Selects the cards of an unseen hand that share a name with another."""

from collections import Counter

from verifier.audit import messages
from verifier.audit.table.attempt.choice_points import ChoiceScope
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.observed_selection import select_observed_cards
from verifier.audit.table.violations import DuplicatesKept
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.model.zones import get_zone_owner
from verifier.solver.constraints import DomainConstraint
from verifier.solver.domains import is_token


def select_duplicates(attempt: Attempt, selection: CardSelection) -> list[CardLocation]:
    """Return the cards in the zone of `selection`, except one of each name."""
    game, matcher, context = attempt.game, attempt.matcher, selection.context
    (zone,) = selection.zones
    attempt.dependencies.add_zone(zone)
    attempt.selections.record_request(selection)
    unmatched_count = len(matcher.unmatched_events)
    _require_observed_duplicates(attempt, selection, zone)
    if len(matcher.unmatched_events) == unmatched_count:
        _guess_duplicates(attempt, zone, context)
    named_cards = [card for card in game.zones[zone] if not is_token(card)]
    _constrain_distinct(attempt, zone, frozenset(named_cards), context)
    locations = [(zone, card) for i, card in enumerate(named_cards) if card in named_cards[:i]]
    for location in (Counter(locations) - Counter(attempt.move_claims.locations)).elements():
        attempt.move_claims.claim_card(location)
    return locations


def _require_observed_duplicates(attempt: Attempt, selection: CardSelection, zone: str) -> None:
    """Require `zone` to keep a copy of each card that the log selects."""
    game, beliefs, context = attempt.game, attempt.beliefs, selection.context
    provenance = beliefs.create_guess_provenance(context.card)
    removed_names = [
        game.card_oracle.identify_card(location, context)
        for location in select_observed_cards(attempt, selection, is_partial=True)
    ]
    for name in dict.fromkeys(removed_names):
        if beliefs.require_named_card(zone, name, provenance, removed_names) is None:
            description = f"{game.seats[context.seat].name} gave up every {name}"
            attempt.reporter.fail_branch(
                messages.create_invalid_choice_violation(game, context, description, name, [], zone)
            )


def _guess_duplicates(attempt: Attempt, zone: str, context: EffectContext) -> None:
    """Branch repeatedly over one more duplicated name in `zone`, or none."""
    beliefs, cards = attempt.beliefs, attempt.game.zones[zone]
    provenance = beliefs.create_guess_provenance(context.card)
    while name := attempt.choice_points.choose_branch(
        [None, *_list_repeatable_names(attempt, cards)], ChoiceScope(context.seat, is_omission=True)
    ):
        for _ in range(1 if name in cards else 2):
            known_copies = [card for card in cards if card == name]
            beliefs.require_named_card(zone, name, provenance, known_copies)


def _list_repeatable_names(attempt: Attempt, cards: list[str]) -> list[str]:
    """Return the names that a token of `cards` may share with another card, commonest first."""
    beliefs, compiled_cards = attempt.beliefs, attempt.game.compiled_cards
    counts = Counter(name for card in cards for name in beliefs.get_possible_names(card))
    names = {name for card in cards if is_token(card) for name in beliefs.get_possible_names(card)}
    return sorted(
        (name for name in names if counts[name] > 1),
        key=lambda name: (-compiled_cards[name].card.copies, name),
    )


def _constrain_distinct(
    attempt: Attempt, zone: str, known_names: frozenset[str], context: EffectContext
) -> None:
    """Constrain the tokens in `zone` to differ from `known_names` and from each other."""
    game, store = attempt.game, attempt.beliefs.domain_store
    pile = game.zones[zone]
    tokens = [card for card in pile if is_token(card)]
    domains = [store.get_domain(token) - known_names for token in tokens]
    if not all(domains) or len({name for domain in domains for name in domain}) < len(tokens):
        player = game.seats[context.seat].name
        cause = messages.format_cause(context)
        violation = DuplicatesKept(context.card, context.rule, cause, player)
        attempt.reporter.fail_branch(violation, seat=context.seat)
        return
    provenance = attempt.beliefs.create_guess_provenance(context.card)
    for token, domain in zip(tokens, domains, strict=True):
        store.narrow_domain(token, domain, zone, provenance)
    if len(tokens) > 1:
        outputs = store.add_permutation("distinct", zone, get_zone_owner(zone), tokens, provenance)
        # This constraint narrows nothing, but makes the solver check the permutation.
        first = outputs[0]
        store.entries.append(DomainConstraint(first, store.get_domain(first), zone, provenance))
        pile[:] = [card for card in pile if not is_token(card)] + outputs
