"""Ends an attempt that reaches a state from which another attempt at the turn has gone on."""

from collections.abc import Hashable

from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.failures import BranchFailed
from verifier.audit.table.state_keys import CardClassifier, count_values


def require_new_state(attempt: Attempt, continuation: Hashable = None) -> None:
    """Record the state of `attempt`, and raise `BranchFailed` if another path has reached it.

    Within an action, `continuation` identifies the effects that have yet to resolve. A state before
    the path's last deviation repeats an earlier attempt, and is skipped.
    """
    choice_points = attempt.choice_points.ranks
    if not 0 < len(choice_points.path) <= len(choice_points.branch_counts):
        return
    path, key = choice_points.get_full_path(), (continuation, _get_state_key(attempt))
    if attempt.memory.visited_states.setdefault(key, path) != path:
        raise BranchFailed


def _get_state_key(attempt: Attempt) -> Hashable:
    state, audit_state = attempt.game.state, attempt.audit_state
    classifier = CardClassifier(attempt.start_domains, attempt.beliefs.domain_store.entries)
    return (
        attempt.steps.index,
        attempt.matcher.get_key(),
        count_values(classifier.iter_keys(state.zones)),
        state.get_key(),
        state.turn.get_key(),
        attempt.beliefs.is_power_undetermined,
        audit_state.deferred_power,
        attempt.assumptions.get_key(),
        len(attempt.reporter.tolerated_failures),
    )
