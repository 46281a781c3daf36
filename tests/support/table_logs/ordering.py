"""The changes of order that "Line order" in docs/notation.md permits."""

from tests.support.table_logs.model import TOP_CARD_TYPES
from verifier.model import events as ev

_BARRIER_TYPES = ev.PlayEvent | ev.UseEvent | ev.AttackEvent | ev.RewardEvent | TOP_CARD_TYPES
"""The responses that introduce the lines after them, which no reordered line crosses."""


def shuffle_responses(responses, random):
    """Return the `responses` of one action in a random order that the manual permits."""
    predecessors = {
        response.id: _find_predecessors(responses[:index], response)
        for index, response in enumerate(responses)
    }
    remaining, shuffled = list(responses), []
    while remaining:
        remaining_ids = {response.id for response in remaining}
        ready = [other for other in remaining if remaining_ids.isdisjoint(predecessors[other.id])]
        shuffled.append(random.choice(ready))
        remaining.remove(shuffled[-1])
    return shuffled


def _find_predecessors(earlier_responses, response):
    """Return the ids of the `earlier_responses` that must stay before `response`."""
    ids = set()
    follows_nemesis = isinstance(response.event, ev.NemesisEvent)
    for earlier in reversed(earlier_responses):
        if earlier.effect_key == response.effect_key:
            ids.add(earlier.id)
        elif isinstance(earlier.event, ev.RefillEvent):
            if not follows_nemesis:
                ids.add(earlier.id)
        elif any(isinstance(other.event, _BARRIER_TYPES) for other in (earlier, response)):
            ids.add(earlier.id)
        follows_nemesis |= isinstance(earlier.event, ev.NemesisEvent)
    return ids


def delay_responses(action, later_actions, random):
    """Move the last responses of `action` after one of `later_actions`. Return whether any did."""
    if isinstance(action.event, ev.AttemptEvent) or _has_top_card(action):
        return False
    start = random.choice([0, random.randrange(len(action.responses))])
    delayed = action.responses[start:]
    if any(isinstance(r.event, ev.PlayEvent) and r.kind is None for r in delayed):
        return False  # An optional play happens where it is written.
    effect_keys = {response.effect_key for response in delayed}
    positions = []
    for later in later_actions:
        if isinstance(later.event, ev.EndTurnEvent):
            break
        if later.event and not isinstance(later.event, ev.AttemptEvent):
            positions.append((later, 0))
        if _has_top_card(later) or any(r.effect_key in effect_keys for r in later.responses):
            break
        if later.event and later.responses:
            positions.append((later, len(later.responses)))
    if not positions:
        return False
    target, index = positions[min(int(random.expovariate(0.4)), len(positions) - 1)]
    target.responses[index:index] = delayed
    del action.responses[start:]
    return True


def _has_top_card(action):
    return any(isinstance(response.event, TOP_CARD_TYPES) for response in action.responses)


def find_closing_start(responses, is_cooperative):
    """Return the index from which the `responses` to `end` may follow the next `Turn`, or None."""
    for index, response in enumerate(responses):
        if isinstance(response.event, ev.RefillEvent | TOP_CARD_TYPES) and all(
            # docs/crisis.md puts the responses to a Line-Up card's Attack before the `Turn`.
            other.is_closing and not (is_cooperative and other.is_lineup_attack)
            for other in responses[index:]
        ):
            return index
    return None
