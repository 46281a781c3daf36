"""Runs one action of a full log through the engine, retrying until an attempt fits."""

from typing import Final

from verifier import limits
from verifier.audit import claims, dispatch
from verifier.audit.full.matcher import ActionMatcher, BoundExceeded
from verifier.audit.full.mismatches import MissingStep
from verifier.audit.full.violations.events import MissingTurnEnd
from verifier.audit.search import BestFirstSearch
from verifier.audit.state import AuditState
from verifier.engine import triggers, turn, unknown_effects
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import EffectContext
from verifier.engine.state import GameState
from verifier.engine.violations import Violation
from verifier.model.actions import LoggedAction
from verifier.model.events import (
    BuyEvent,
    CorrectionEvent,
    DefeatEvent,
    DefendEvent,
    Event,
    MoveEvent,
    PlayEvent,
    PowerEvent,
    PurchaseEvent,
    RevealEvent,
    ShuffleEvent,
    TurnEvent,
    UseEvent,
)
from verifier.model.zones import get_zone_spec

_MAX_DIAGNOSTIC_ATTEMPTS: Final = 24
"""After this many attempts, the search accepts only one with no mismatch."""
_UNMATCHED_DEFENSE_PENALTY: Final = 3
"""A logged Defense is rarely the error, so leaving one unmatched costs this much more."""


class ActionAttempt:
    """One interpretation of an action, with all its mismatches."""

    def __init__(
        self,
        matcher: ActionMatcher,
        unmatched_events: list[Event],
        power_violations: list[tuple[int, Violation]],
    ) -> None:
        self.state = matcher.game.state
        self.audit_state = matcher.audit_state.copy()
        self.mismatches = matcher.mismatches
        self.requested_selections = matcher.requested_selections
        self.due_reveals = matcher.due_reveals
        self.unmatched_events = unmatched_events
        self.power_violations = power_violations
        self.is_exact = matcher.is_exact_match and not unmatched_events
        """Whether the engine's moves equal the log's."""
        defense_count = sum(type(event) is DefendEvent for event in unmatched_events)
        error_count = len(self.mismatches) + len(unmatched_events) + len(power_violations)
        self.cost = error_count + _UNMATCHED_DEFENSE_PENALTY * defense_count
        self.is_optimal = True
        """False if the search for a better attempt reached its limit."""
        self.alternative: ActionAttempt | None = None
        """A less likely interpretation, whose first violation is a possible cause too."""

    def list_omitted_steps(self) -> list[Event | CardSelection]:
        """Return the required steps for which the log has no event, not even a wrong one."""
        return [
            mismatch.step
            for mismatch in self.mismatches
            if isinstance(mismatch, MissingStep) and mismatch.actual_event is None
        ]

    @property
    def is_fully_matched(self) -> bool:
        """Whether every event and step was matched, so that no diagnosis can be better."""
        return not (self.unmatched_events or self.list_omitted_steps())


def find_best_attempt(
    matcher: ActionMatcher,
    action: LoggedAction,
    initial_state: GameState,
    initial_audit_state: AuditState,
    is_truncated: bool,
    lacks_turn_end: bool,
) -> ActionAttempt | None:
    """Return the attempt with the fewest mismatches, or None if the first fits exactly."""
    matcher.allows_missing_steps = is_truncated
    _execute_action(matcher, action)
    is_annotated = bool(matcher.pending_attacks) or matcher.annotations is not None
    is_plain = matcher.is_exact_match and not (lacks_turn_end or is_annotated)
    if is_plain and _accept_exact_claim(matcher.game.state, matcher.audit_state, action):
        return None
    best = _finish_attempt(matcher, action, initial_state, lacks_turn_end)
    if best.cost and matcher.choice_points.branch_counts:
        return _search_attempts(
            matcher, action, initial_state, initial_audit_state, best, is_truncated, lacks_turn_end
        )
    return best


def _accept_exact_claim(state: GameState, audit_state: AuditState, action: LoggedAction) -> bool:
    """Accept the Power claim of `action` if it is the only one, exact and unambiguous.

    Returns whether Power needs no further check.
    """
    if type(action.initial_event) is CorrectionEvent:
        return False
    claim = action.last_power_claim
    if claim is None:
        return True
    turn_state = state.turn
    if (
        action.power_claim_count > 1
        or claim.total != turn_state.power
        or claim.player != state.seat
    ):
        return False
    if turn_state.ledger.allowances or turn_state.can_power_be_lower:
        return False
    if any(optional_action.bonus for optional_action in turn_state.optional_actions):
        return False
    audit_state.claimed_term_count = len(turn_state.power_terms)
    return True


def _search_attempts(
    matcher: ActionMatcher,
    action: LoggedAction,
    initial_state: GameState,
    initial_audit_state: AuditState,
    best: ActionAttempt,
    is_truncated: bool,
    lacks_turn_end: bool,
) -> ActionAttempt:
    """Retry `action` along other decision paths, and return the lowest-cost attempt."""
    game, choice_points = matcher.game, matcher.choice_points
    search = BestFirstSearch(1 + limits.RETRIES_PER_ACTION)
    search.select_next_path()  # The empty path, which `best` has followed.
    while best.cost:
        unmatched_count = matcher.unmatched_count_at_failure or matcher.unmatched_count
        search.record_attempt(choice_points, 1 + unmatched_count)
        if not search.select_next_path():
            break
        if game.state is best.state:
            game.restore_state(initial_state.copy())
        else:
            game.restore_state(game.state.restore_snapshot(initial_state))
        matcher.audit_state.copy_from(initial_audit_state)
        is_diagnosed = search.attempt_count > _MAX_DIAGNOSTIC_ATTEMPTS or best.is_fully_matched
        matcher.retry_count += 1
        matcher.reset_attempt(search.path, 1 if is_diagnosed else best.cost, is_truncated)
        try:
            _execute_action(matcher, action)
            attempt = _finish_attempt(matcher, action, initial_state, lacks_turn_end)
        except BoundExceeded:
            search.prune_attempt(choice_points)
        else:
            if attempt.cost < best.cost:
                best = attempt
    best.is_optimal = not search.is_limit_reached
    return best


def _execute_action(matcher: ActionMatcher, action: LoggedAction) -> None:
    game, event = matcher.game, action.initial_event
    matcher.begin_action(action)
    if type(event) is PlayEvent and event.player == game.state.seat and game.state.phase == "turn":
        turn.play_card(game, event.card)
    elif event is None:
        if game.state.phase == "turn":
            turn.finish_action(game)
    elif violation := dispatch.validate_action(game, event):
        matcher.record_violation(violation)
        matcher.unmatched_moves = []
        matcher.unmatched_events = []
        if isinstance(event, UseEvent) and event.player == game.state.seat:
            game.spend_power(max(0, event.price or 0), event.card)
    elif type(event) is BuyEvent or type(event) is DefeatEvent:
        source = next((move.source for move in action.moves if move.card == event.card), None)
        dispatch.dispatch_action(game, event, source)
    else:
        if type(event) is UseEvent:
            matcher.unmatched_events = [event, *matcher.unmatched_events]
        elif type(event) is TurnEvent:
            matcher.audit_state.start_turn()
        dispatch.dispatch_action(game, event)


def _finish_attempt(
    matcher: ActionMatcher, action: LoggedAction, initial_state: GameState, lacks_turn_end: bool
) -> ActionAttempt:
    """Check Power and the turn's end after `action`, and return the resulting attempt."""
    game = matcher.game
    if isinstance(action.initial_event, CorrectionEvent):
        claims.apply_correction(game, matcher.audit_state, action.initial_event)
    unauthorized_plays = _resolve_unauthorized_plays(matcher)
    power_violations = _check_power_claims(matcher, action, len(initial_state.turn.power_terms))
    if lacks_turn_end and game.state.phase == "turn":
        matcher.record_violation(MissingTurnEnd(game.active_player.name))
        turn.end_turn(game)
    _drop_round_trips(matcher)
    unmatched_announcements = [
        event for event in matcher.unmatched_events if not _is_ignorable(matcher, event)
    ]
    unmatched_events = [*unauthorized_plays, *unmatched_announcements, *matcher.unmatched_moves]
    if not (unmatched_events or matcher.mismatches):
        matcher.check_annotations()
    return ActionAttempt(matcher, unmatched_events, power_violations)


def _drop_round_trips(matcher: ActionMatcher) -> None:
    """Drop each move of a card under a Character to the play area, with its move straight back.

    A log may use them to show that the card's text is copied.
    """
    moves, player = matcher.unmatched_moves, matcher.game.active_player
    for move in [move for move in moves if move.source == player.under and move.to == player.play]:
        if (return_move := MoveEvent(move.card, move.to, move.source)) in moves:
            moves.remove(move)
            moves.remove(return_move)


def _resolve_unauthorized_plays(matcher: ActionMatcher) -> list[Event]:
    """Resolve and return the plays that nothing allowed, to avoid cascading violations."""
    game = matcher.game
    unauthorized_plays: list[Event] = []
    while game.state.phase == "turn":
        play = _find_unmatched_play(matcher)
        if play is None:
            break
        unauthorized_plays.append(play)
        context = EffectContext(play.player, play.by or "")
        unknown_effects.apply_logged_play(game, play, matcher.find_play_source(play.card), context)
        triggers.resolve_triggers(game)
    return unauthorized_plays


def _find_unmatched_play(matcher: ActionMatcher) -> PlayEvent | None:
    for event in matcher.unmatched_events:
        if type(event) is PlayEvent and event.player == matcher.game.state.seat:
            return event
    return None


def _is_ignorable(matcher: ActionMatcher, event: Event) -> bool:
    """Return whether the unmatched `event` is legal without a step that requires it."""
    game, catalog = matcher.game, matcher.game.compiled_catalog.catalog
    if isinstance(event, UseEvent):  # The moves show what was done with such a card.
        return event.card in catalog.usable_cards and event.card not in catalog.activated_cards
    if isinstance(event, RevealEvent):
        return event.zone is not None and game.rules.is_top_card_visible(game, event.zone)
    if isinstance(event, ShuffleEvent):
        is_unchanged = list(event.order) == game.zones[event.zone]
        is_allowed = get_zone_spec(event.zone).allows_voluntary_shuffle
        return matcher.is_truncated or is_unchanged or is_allowed
    return False


def _check_power_claims(
    matcher: ActionMatcher, action: LoggedAction, initial_term_count: int
) -> list[tuple[int, Violation]]:
    """Return the first invalid Power claim of `action`, with its event index.

    A claim that ends the action must be the final total; an earlier one, any intermediate total.
    """
    if not action.power_claim_count:
        return []
    game = matcher.game
    indexed_claims = [
        (index, event)
        for index, event in enumerate(matcher.list_action_events(), action.start)
        if type(event) is PowerEvent
    ]
    cards = [event.card for event in action.other_events if isinstance(event, PlayEvent)]
    if subject_card := get_subject_card(action):
        cards.insert(0, subject_card)
    final_index = action.end if matcher.is_truncated else action.end - 1
    intermediate_totals: set[int] = set()
    if indexed_claims[0][0] < final_index:
        intermediate_totals = claims.get_intermediate_totals(game, initial_term_count)
    for index, claim in indexed_claims:
        is_intermediate = index < final_index and claim.total in intermediate_totals
        if is_intermediate and claim.total != game.state.turn.power:
            continue
        if violation := claims.check_power_claim(game, matcher.audit_state, claim, cards):
            last_claim = indexed_claims[-1][1]
            if last_claim is not claim:  # Adopt the final total.
                claims.check_power_claim(game, matcher.audit_state, last_claim, cards)
            return [(index, violation)]
    return []


def get_subject_card(action: LoggedAction) -> str:
    """Return the card that `action` plays, buys or uses, or "" if there is none."""
    event = action.initial_event
    return event.card if isinstance(event, (PlayEvent, PurchaseEvent, UseEvent)) else ""
