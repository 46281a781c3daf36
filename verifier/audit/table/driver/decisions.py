"""Routes each decision to its handler."""

from collections.abc import Callable
from typing import Any

from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver import (
    activations,
    card_selection,
    choices,
    defenses,
    destinations,
    redeal,
    tokens,
)
from verifier.engine import decisions
from verifier.engine.decisions import Decision
from verifier.engine.protocols import DecisionSource

_HANDLERS: dict[type, Callable[[Attempt, Any], Any]] = {
    decisions.CardSelection: card_selection.select_card,
    decisions.ActivationChoice: activations.choose_activation,
    decisions.DefenseChoice: defenses.choose_defense,
    decisions.ShieldChoice: defenses.should_use_shield,
    decisions.DestinationChoice: destinations.choose_destination,
    decisions.FreezeChoice: tokens.choose_frozen_card,
    decisions.RedealChoice: redeal.redeal_cards,
    decisions.LoggedChoice: choices.read_logged_choice,
    decisions.OptionChoice: choices.choose_option,
    decisions.GuessChoice: choices.resolve_guess,
    decisions.PlayerChoice: choices.choose_players,
    decisions.EffectOrderChoice: choices.choose_next_effect,
    decisions.WaiverChoice: choices.should_waive_ability,
    decisions.RewardChoice: choices.choose_reward,
    decisions.DeferralChoice: choices.should_defer,
    decisions.LaterActionChoice: choices.has_later_action,
    decisions.LastTurnChoice: choices.is_last_turn,
    decisions.UnknownOutcomeChoice: choices.choose_unknown_outcome,
    decisions.UnloggedAlternativeChoice: choices.choose_unlogged_alternative,
}


class TableDecisionSource(DecisionSource):
    """Answers a decision with the handler for its class, or else with its default.

    Unlike those of a `DecisionDispatcher`, the handlers are not bound, so all attempts share them.
    """

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def decide[T](self, decision: Decision[T]) -> T:
        attempt = self._attempt
        if attempt.observer is not None:
            attempt.observer.observe_decision(attempt.game, decision, attempt.steps.index)
        handler: Callable[[Attempt, Any], T] | None = _HANDLERS.get(type(decision))
        return decision.get_default() if handler is None else handler(attempt, decision)

    def get_reading(self, ruling: str) -> str:
        return self._attempt.assumptions.choose_reading(ruling)
