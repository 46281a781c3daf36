"""Matches the token events of a full log."""

from verifier.audit.full.matcher import ActionMatcher
from verifier.audit.full.mismatches import MissingStep
from verifier.engine.effect_context import EffectContext
from verifier.model.events import TokenEvent


def match_token_change(
    matcher: ActionMatcher, expected: TokenEvent, context: EffectContext
) -> bool:
    """Consume the logged events for `expected`, which a log may split or merge with others."""
    events = matcher.unmatched_events
    if expected.kind == "frozen":
        return True  # `choose_frozen_card` has consumed a placement, and a removal is optional.
    if expected in events:
        events.remove(expected)
        return True
    parts = [
        event
        for event in events
        if type(event) is TokenEvent
        and event.kind == "vp"
        and event.player == expected.player
        and event.change * expected.change > 0
    ]
    surplus = sum(part.change for part in parts) - expected.change
    if surplus * expected.change < 0:
        matcher.record_mismatch(MissingStep(expected, context))
        return False
    for part in parts:
        events.remove(part)
    if surplus:
        events.append(TokenEvent("vp", surplus, expected.player))
    return True


def choose_frozen_card(matcher: ActionMatcher) -> str | None:
    """Return the Line-Up card of the first unmatched Frozen token, and consume its event."""
    lineup = matcher.game.zones["lineup"]
    for event in matcher.unmatched_events:
        if type(event) is TokenEvent and event.change > 0 and event.card in lineup:
            matcher.unmatched_events.remove(event)
            return event.card
    return None
