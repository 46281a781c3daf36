"""Receives what the rules require: matches it with observations, and appends it to the trace."""

from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver import moves, tokens, unknown_effects
from verifier.audit.table.driver.predicates import is_play_from, is_reveal_from
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import EffectContext
from verifier.engine.protocols import EventSink
from verifier.engine.violations import Violation
from verifier.model import events as ev
from verifier.model.events import Event, MoveEvent
from verifier.model.zones import get_zone_owner


class TableEventSink(EventSink):
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def report_unknown_card(self, card: str) -> None:
        attempt = self._attempt
        turn_number = attempt.game.state.turn_number
        attempt.audit_state.record_unknown_card(card, attempt.steps.index, turn_number)

    def report_assumption(self, assumption: Violation) -> None:
        attempt = self._attempt
        attempt.audit_state.record_assumption(assumption, attempt.steps.index, attempt.game.state)

    def report_ledger(self) -> None:
        attempt = self._attempt
        attempt.audit_state.record_ledger(attempt.steps.index, attempt.game.state)

    def resolve_move(self, move: MoveEvent, context: EffectContext) -> MoveEvent | None:
        return moves.resolve_move(self._attempt, move, context)

    def resolve_unknown_effect(self, context: EffectContext) -> None:
        unknown_effects.resolve_unknown_effect(self._attempt, context)

    def announce_event(self, event: Event, context: EffectContext) -> bool:
        attempt = self._attempt
        if type(event) is ev.PlayEvent:
            self._claim_play(event, context)
            attempt.trace.record_event(ev.PlayEvent(event.player, event.card, event.by))
            return True
        if type(event) is ev.RevealEvent:
            attempt.trace.reveals.append((context, event.zone))
            if context.rule == "defense":
                self._claim_reveal(event.zone or "", event.card, context)
        elif type(event) is ev.TokenEvent and event.kind == "vp":
            tokens.claim_vp_change(attempt, event, context)
        elif type(event) in (ev.FlipEvent, ev.AttackEvent):
            expectation = Expectation(context, lambda _, other: other == event, is_exclusive=True)
            attempt.matcher.claim_observation(expectation)
        attempt.trace.record_event(event)
        return True

    def _claim_play(self, play: ev.PlayEvent, context: EffectContext) -> None:
        source = play.source or ""
        if not self._attempt.move_claims.take_card((source, play.card)):
            expectation = Expectation(
                context,
                lambda _, event: is_play_from(event, play.by, source) and event.card == play.card,
            )
            self._attempt.matcher.claim_observation(expectation)

    def _claim_reveal(self, zone: str, card: str, context: EffectContext) -> None:
        expectation = Expectation(
            context, lambda _, event: is_reveal_from(event, zone) and event.card == card
        )
        self._attempt.matcher.claim_observation(expectation)

    def shuffle_cards(self, zone: str, cards: list[str], context: EffectContext) -> list[str]:
        beliefs = self._attempt.beliefs
        tokens = beliefs.domain_store.add_permutation(
            "shuffle", zone, get_zone_owner(zone), cards, beliefs.create_provenance("shuffle")
        )
        self._attempt.trace.record_event(ev.ShuffleEvent(zone, tuple(tokens)))
        return tokens

    def record_attack(self, card: str) -> None:
        self._attempt.trace.attack_cards.append(card)

    def report_violation(self, violation: Violation) -> None:
        self._attempt.reporter.fail_branch(violation)

    def report_missing_selection(self, selection: CardSelection, violation: Violation) -> None:
        attempt = self._attempt
        index = attempt.steps.index
        if attempt.steps.is_ending_turn:
            index = max(index, attempt.matcher.last_matched_index)
        attempt.reporter.fail_branch(violation, index, selection.context.seat)
