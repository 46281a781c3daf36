"""Handles a `hand` line directly before a move by its player, which has two readings.

It is a claim between actions like any other, or it shows the hand while an effect resolves. A
`TurnScript` has it in `shown_hands`, and has its cards as reveals for the second reading.
"""

from operator import itemgetter

from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.violations import ImpossibleHandClaim
from verifier.model.events import MoveEvent


def choose_hand_readings(attempt: Attempt) -> None:
    """Branch over the reading of each shown hand. A claim becomes a step, without its reveals."""
    steps, matcher = attempt.steps, attempt.matcher
    for index, claim in steps.script.shown_hands:
        if attempt.choice_points.choose_branch((False, True)):
            pending_steps = sorted([*steps.pending_steps, (index, claim)], key=itemgetter(0))
            steps.pending_steps = tuple(pending_steps)
            for observation in matcher.unmatched_events:
                if observation[0] == index:
                    matcher.discard_event(observation)


def check_shown_hand_sizes(attempt: Attempt) -> None:
    """Require each hand shown in the current step to have had its size at some point of it."""
    steps = attempt.steps
    for index, claim in steps.script.shown_hands:
        if steps.index < index < steps.get_next_index() and _is_consumed(attempt, index + 1):
            player = attempt.game.seats[claim.player]
            sizes = _list_hand_sizes(attempt, player.hand)
            if len(claim.cards) not in sizes:
                violation = ImpossibleHandClaim(player.name, claim.cards, max(sizes), ())
                attempt.reporter.fail_branch(violation, index, claim.player)


def _is_consumed(attempt: Attempt, index: int) -> bool:
    """Return whether this turn has consumed the observation at log index `index`."""
    observations = [event for event in attempt.steps.script.observations if event[0] == index]
    return bool(observations) and observations[0] not in attempt.matcher.unmatched_events


def _list_hand_sizes(attempt: Attempt, hand: str) -> list[int]:
    """Return the sizes that the zone `hand` has had during the current step, the latest first."""
    sizes = [len(attempt.game.zones[hand])]
    for event in reversed(attempt.trace.list_step_events()):
        if type(event) is MoveEvent:
            sizes.append(sizes[-1] + (event.source == hand) - (event.to == hand))
    return sizes
