"""Matches the lines about VP tokens and Frozen tokens. A table log may omit any of them."""

from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.engine.decisions import FreezeChoice
from verifier.engine.effect_context import EffectContext
from verifier.model.events import Event, TokenEvent, get_event_card


def claim_vp_change(attempt: Attempt, change: TokenEvent, context: EffectContext) -> None:
    """Consume the observations of `change`, each of which is of one token."""
    unit = TokenEvent("vp", 1 if change.change > 0 else -1, change.player)
    expectation = Expectation(context, lambda _, event: event == unit, is_exclusive=True)
    for _ in range(abs(change.change)):
        if attempt.matcher.claim_observation(expectation) is None:
            return


def choose_frozen_card(attempt: Attempt, choice: FreezeChoice) -> str | None:
    beliefs = attempt.beliefs

    def is_freeze(index: int, event: Event) -> bool:
        return type(event) is TokenEvent and beliefs.may_hold_name("lineup", event.card or "")

    indexed_event = attempt.matcher.claim_observation(Expectation(choice.context, is_freeze))
    if indexed_event is None:
        return None
    provenance = beliefs.create_observed_provenance("lineup", indexed_event)
    return beliefs.require_named_card("lineup", get_event_card(indexed_event[1]) or "", provenance)
