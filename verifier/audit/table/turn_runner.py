"""Runs one attempt at one turn of a table log."""

from verifier.audit import claims, dispatch
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.checks import require_in_hand
from verifier.audit.table.driver.omitted_plays import guess_omitted_play
from verifier.audit.table.driver.transpositions import require_new_state
from verifier.audit.table.driver.unknown_effects import has_turn_end_trigger
from verifier.audit.table.driver.unlogged_draws import draw_missing_card, guess_lasting_draws
from verifier.audit.table.driver.unnamed_cards import name_action, name_responses
from verifier.audit.table.failures import BranchFailed
from verifier.audit.table.shown_hands import check_shown_hand_sizes, choose_hand_readings
from verifier.audit.table.turn_events import IndexedEvent
from verifier.audit.table.unmatched_events import resolve_unmatched_events
from verifier.audit.table.violations import CorrectedCardAbsent, ImpossibleHandClaim
from verifier.engine import acquisition
from verifier.engine.effect_context import EffectContext
from verifier.engine.turn import finish_action
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event
from verifier.model.zones import get_zone_owner

_PAYMENT_TYPES = (ev.DiscardEvent, ev.DestroyEvent, ev.RevealEvent, ev.ChooseEvent)
"""The observations of an `AttemptEvent` that may be logged before it."""
_STATEMENT_TYPES = (ev.PowerEvent, ev.HandEvent, ev.CorrectionEvent)
"""The steps that the engine does not execute."""


class TurnRunner:
    """Runs a turn's steps, raising `BranchFailed` at the first mismatch."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._game = attempt.game
        self._audit_state = attempt.audit_state
        self._steps = attempt.steps
        self._matcher = attempt.matcher
        self._beliefs = attempt.beliefs
        self._reporter = attempt.reporter
        self._trace = attempt.trace

    def run_turn(self) -> None:
        steps, observer = self._steps, self._attempt.observer
        reset_seats = self._reporter.recovery.reset_seats
        depth = 0
        choose_hand_readings(self._attempt)
        name_responses(self._attempt)
        self._finish_action()
        while steps.pending_steps:
            if self._attempt.choice_points.depth > depth:  # Only a choice can merge two paths.
                depth = self._attempt.choice_points.depth
                require_new_state(self._attempt)
            step = steps.pop_step()
            for seat in sorted(reset_seats.get(steps.index, ())):
                self._beliefs.reset_card_locations(seat)
            self._execute_step(step)
            if isinstance(step, _STATEMENT_TYPES):
                self._resume_optional_actions()
            if observer is not None:
                observer.observe_step(self._game, steps.index)
            self._finish_action()

    def _resume_optional_actions(self) -> None:
        """Offer the optional actions for the lines that follow one of `_STATEMENT_TYPES`."""
        state = self._game.state
        is_available = state.phase == "turn" and bool(state.turn.optional_actions)
        if is_available and self._matcher.list_overdue_events():
            finish_action(self._game)

    def _finish_action(self) -> None:
        """End the turn if the log implies it, and check that no observation was skipped."""
        steps = self._steps
        self._execute_omitted_plays()
        overdue_events = self._matcher.list_overdue_events()
        if self._game.state.phase == "turn" and steps.is_last_action():
            self._end_turn_if_implied(overdue_events)
            overdue_events = self._matcher.list_overdue_events()
        elif overdue_events and steps.is_next_step(ev.EndTurnEvent):
            end_index = self._find_turn_end_index(overdue_events)
            overdue_events = self._choose_resolved_events(
                [event for event in overdue_events if end_index is None or event[0] < end_index]
            )
        elif overdue_events and steps.is_next_step(ev.AttemptEvent):
            overdue_events = self._choose_resolved_events(
                [event for event in overdue_events if not isinstance(event[1], _PAYMENT_TYPES)]
            )
        resolve_unmatched_events(self._attempt, overdue_events)
        if steps.script.shown_hands:
            check_shown_hand_sizes(self._attempt)
        self._attempt.selections.finish_action()
        self._beliefs.finish_action()

    def _execute_omitted_plays(self) -> None:
        while play := guess_omitted_play(self._attempt):
            self._execute_action(play, is_logged=False)

    def _choose_resolved_events(self, likely_events: list[IndexedEvent]) -> list[IndexedEvent]:
        """Return the prefix of `likely_events` that is not left to the action that follows them."""
        counts = range(len(likely_events), -1, -1)
        return likely_events[: self._attempt.choice_points.choose_branch(counts)]

    def _end_turn_if_implied(self, overdue_events: list[IndexedEvent]) -> None:
        steps = self._steps
        end_index = self._find_turn_end_index(overdue_events)
        is_turn_next = steps.script.next_turn is not None and not steps.pending_steps
        is_implied = end_index is not None or is_turn_next or self._is_loss_next()
        if not is_implied:
            # Where the log stops, only an Attack can show a refill that has no line.
            has_attack = any(type(event) is ev.AttackEvent for _, event in overdue_events)
            is_log_continued = steps.script.next_turn is not None or steps.is_last_turn()
            is_possible = has_attack or (is_log_continued and bool(overdue_events))
            if not (is_possible and self._attempt.choice_points.choose_branch((False, True))):
                return
        has_refill = any(type(event) is ev.RefillEvent for _, event in overdue_events)
        is_before_cleanup = self._choose_unknown_move_timing(overdue_events)
        earlier_events = [
            (index, event)
            for index, event in overdue_events
            if end_index is None or index < end_index
            if is_before_cleanup or not _may_belong_to_turn_end(event, has_refill)
        ]
        resolve_unmatched_events(self._attempt, self._choose_resolved_events(earlier_events))
        self._execute_action(ev.EndTurnEvent(self._game.state.seat), is_logged=False)

    def _choose_unknown_move_timing(self, overdue_events: list[IndexedEvent]) -> bool:
        """Return whether unknown text may have caused `overdue_events` before the clean-up."""
        allowances = self._game.state.turn.ledger.allowances
        if not allowances:
            return False
        causes = [
            event.by
            for _, event in overdue_events
            if isinstance(event, ev.ObservedMoveEvent) and not isinstance(event, ev.RefillEvent)
        ]
        if any(allowance.card in causes for allowance in allowances):
            return True
        return None in causes and self._attempt.choice_points.choose_branch((False, True))

    def _find_turn_end_index(self, overdue_events: list[IndexedEvent]) -> int | None:
        """Return the index of the first observation that can only belong to the turn's end."""
        game = self._game
        for index, event in overdue_events:
            if (
                isinstance(event, ev.RefillEvent | ev.NemesisEvent | ev.CrisisEvent)
                or (isinstance(event, ev.PutEvent | ev.DestroyEvent) and has_turn_end_trigger(game))
                or (game.state.face_down_stacks and self._matcher.may_end_without_nemesis())
            ):
                return index
        return None

    def _is_loss_next(self) -> bool:
        """Return whether the next step is a loss, which only the turn's end can cause."""
        step = self._steps.peek_step()
        is_loss_logged = type(step) is ev.ResultEvent and step.team == "loss"
        return is_loss_logged and not (self._game.state.outcome or self._game.header.ended)

    def _execute_step(self, step: Event) -> None:
        if isinstance(step, ev.PowerEvent):
            self._check_power_claim(step)
        elif isinstance(step, ev.HandEvent):
            self._check_hand_claim(step)
        elif isinstance(step, ev.CorrectionEvent):
            self._apply_correction(step)
        elif violation := dispatch.validate_action(self._game, step):
            if isinstance(step, ev.UseEvent):  # An unlogged move may have removed its Location.
                self._attempt.dependencies.add_owners([step.player])
            self._reporter.fail_branch(violation)
            self._matcher.discard_overdue_events()
        elif ev.is_unnamed_action(step):
            if named_step := name_action(self._attempt, step):
                self._execute_step(named_step)
        elif isinstance(step, ev.PlayEvent):
            self._execute_action(self._check_play(step))
        else:
            index = self._steps.index
            self._execute_action(step)
            if isinstance(step, ev.TurnEvent):
                self._check_turn_number(index, step)
                guess_lasting_draws(self._attempt)

    def _check_play(self, play: ev.PlayEvent) -> ev.PlayEvent:
        """Require the card of `play` to be in hand, and return the play to execute."""
        if violation := claims.check_hand_play(play):
            self._reporter.fail_branch(violation)
            play = ev.PlayEvent(play.player, play.card)
        if self._game.state.turn.ledger.allowances:
            draw_missing_card(self._attempt, play.card)
        require_in_hand(self._attempt, play.player, play.card, (self._steps.index, play))
        return play

    def _check_turn_number(self, index: int, turn: ev.TurnEvent) -> None:
        if note := claims.validate_turn_number(self._game, turn):
            self._trace.notes.append((index, note))

    def _execute_action(self, event: Event, is_logged: bool = True) -> None:
        self._steps.start_action(event, is_logged)
        source = self._choose_source(event) if isinstance(event, ev.PurchaseEvent) else None
        if isinstance(event, ev.TurnEvent):
            self._audit_state.start_turn()
            self._trace.record_event(ev.TurnEvent(event.player))
        elif not isinstance(event, ev.UseEvent):  # The engine announces that.
            self._trace.record_event(event)
        dispatch.dispatch_action(self._game, event, source)

    def _choose_source(self, purchase: ev.PurchaseEvent) -> str:
        """Return the zone of `purchase`. A Kick or a Nemesis may also be in the Line-Up."""
        card = purchase.card
        source = purchase.source or acquisition.get_default_source(self._game, card)
        if purchase.source or source == "lineup":
            return source
        sources = [zone for zone in [source, "lineup"] if self._beliefs.may_hold_name(zone, card)]
        return self._attempt.choice_points.choose_branch(sources) if sources else source

    def _check_power_claim(self, claim: ev.PowerEvent) -> None:
        if self._beliefs.is_power_undetermined:
            raise BranchFailed
        played = [entry.card for entry in self._game.state.turn.history if entry.kind == "play"]
        if violation := claims.check_power_claim(self._game, self._audit_state, claim, played[-1:]):
            self._reporter.fail_branch(violation)
        self._trace.record_event(claim)

    def _check_hand_claim(self, claim: ev.HandEvent) -> None:
        game, beliefs = self._game, self._beliefs
        player = game.seats[claim.player]
        provenance = beliefs.create_observed_provenance(player.hand, (self._steps.index, claim))
        names = [name for name in claim.cards if name != UNSEEN]
        matched: list[str] = []
        for name in names:
            if card := beliefs.require_named_card(player.hand, name, provenance, matched):
                matched.append(card)
        hand = game.zones[player.hand]
        if len(hand) != len(claim.cards) or len(matched) != len(names):
            known_cards = tuple(card for card in hand if card in game.compiled_cards)
            violation = ImpossibleHandClaim(player.name, claim.cards, len(hand), known_cards)
            self._reporter.fail_branch(violation, seat=claim.player)

    def _apply_correction(self, correction: ev.CorrectionEvent) -> None:
        game, beliefs, index = self._game, self._beliefs, self._steps.index
        note = claims.apply_correction(game, self._audit_state, correction)
        self._trace.notes.append((index, note))
        self._trace.record_event(correction)
        card, source, destination = correction.card, correction.source, correction.to
        if card is None or source is None or destination is None:
            beliefs.is_power_undetermined = False
            return
        claims.move_to_top(game.zones[source], card)  # A judge may take it from any position.
        provenance = beliefs.create_observed_provenance(source, (index, correction))
        if beliefs.require_named_card(source, card, provenance) is None:
            violation = CorrectedCardAbsent(card, game.format_zone(source))
            self._reporter.fail_branch(violation, seat=get_zone_owner(source))
        game.move_card(card, source, destination, EffectContext(0, ""), correction.to_at)
        self._trace.events.pop()  # The correction stands for the move.


def _may_belong_to_turn_end(observation: Event, has_refill: bool) -> bool:
    """Return whether `observation` may belong to the turn's end: to clean-up, if `has_refill`."""
    if has_refill:
        return isinstance(observation, ev.DiscardEvent | ev.DrawEvent | ev.PutEvent | ev.FlipEvent)
    return not isinstance(observation, ev.RevealEvent | ev.SkipEvent | ev.PlayEvent)
