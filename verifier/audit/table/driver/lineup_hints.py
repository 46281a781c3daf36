"""Orders the guesses about an unseen Line-Up card by the names that later lines show there."""

from collections.abc import Sequence

from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.lookahead import Lookahead
from verifier.audit.table.turn_events import IndexedEvent
from verifier.model.events import AttackEvent, RefillEvent, get_event_card
from verifier.solver.domains import get_token_owner, is_token


def rank_names(attempt: Attempt, token: str, names: list[str]) -> list[str]:
    """Return `names`, the possible names of `token`, with those that fit the later lines first."""
    if get_token_owner(token) is not None:
        return names
    named_cards = {card for cards in attempt.game.zones.values() for card in cards}
    unused_names = attempt.stacks.query_lookahead(Lookahead.filter_unlogged_cards, tuple(names))
    unused_names = sorted(unused_names, key=lambda name: name in named_cards)
    upcoming_names = _list_upcoming_names(attempt, token)
    expected_name = find_expected_name(attempt, token)
    first_names = [expected_name] if expected_name else []
    return list(dict.fromkeys(first_names + upcoming_names + unused_names + names))


def _list_upcoming_names(attempt: Attempt, token: str) -> list[str]:
    """Return the possible names of `token` that the log later shows without a refill."""
    if get_token_owner(token) is not None:
        return []
    beliefs, lineup = attempt.beliefs, attempt.game.zones["lineup"]
    unmatched_events = attempt.matcher.unmatched_events
    attackers = [
        event.card
        for _, event in unmatched_events
        if type(event) is AttackEvent and _is_shown_before_refill(event.card, unmatched_events)
    ]
    later_names = attempt.stacks.query_lookahead(Lookahead.list_upcoming_cards, attempt.steps.index)
    return [
        name
        for name in attackers + later_names
        if name not in lineup and beliefs.may_have_name(token, name)
    ]


def find_expected_name(attempt: Attempt, token: str) -> str | None:
    """Return the likeliest name of `token`, if a later line suggests one.

    The unseen cards that were in the Line-Up at the turn's start take those names in order. A card
    that enters in this turn takes only a name that this turn shows.
    """
    names = _list_upcoming_names(attempt, token)
    lineup = attempt.game.zones["lineup"]
    earlier_tokens = [card for card in attempt.start_lineup if is_token(card) and card in lineup]
    if token not in earlier_tokens:
        later_events = attempt.matcher.unmatched_events + attempt.steps.pending_steps
        return next((name for name in names if _is_shown_before_refill(name, later_events)), None)
    for other in earlier_tokens[: earlier_tokens.index(token)]:
        if taken_names := [name for name in names if attempt.beliefs.may_have_name(other, name)]:
            names.remove(taken_names[0])
    return names[0] if names else None


def _is_shown_before_refill(name: str, events: Sequence[IndexedEvent]) -> bool:
    first_event = next((event for _, event in events if get_event_card(event) == name), None)
    return first_event is not None and not isinstance(first_event, RefillEvent)
