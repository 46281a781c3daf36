"""The continuous effects that apply, with the parts of the state that determined them."""

from verifier.engine.compiled_cards import ContinuousEffect
from verifier.engine.effect_context import CardLocation
from verifier.engine.state import GameState


class ContinuousEffectCache:
    """It is validated after every action, so `is_valid` compares by identity where it can."""

    def __init__(
        self,
        continuous_effects: tuple[ContinuousEffect, ...],
        state: GameState,
        stacks: list[str],
        controlled_locations: list[CardLocation],
    ) -> None:
        self.continuous_effects = continuous_effects
        self.can_blocking_card_expire = False
        self._face_down_stacks = state.face_down_stacks
        self._slot_values = state.slot_values
        self._controlled_locations = controlled_locations
        self._top_locations = [(stack, _get_top_card(state, stack)) for stack in stacks]

    def is_valid(self, state: GameState, controlled_locations: list[CardLocation]) -> bool:
        """Return whether the inputs of the cached effects are unchanged."""
        stacks = state.face_down_stacks
        slot_values = state.slot_values
        return (
            (self._face_down_stacks is stacks or self._face_down_stacks == stacks)
            and (self._slot_values is slot_values or self._slot_values == slot_values)
            and self._controlled_locations == controlled_locations
            and all(card == _get_top_card(state, stack) for stack, card in self._top_locations)
        )


def _get_top_card(state: GameState, stack: str) -> str:
    cards = state.zones[stack]
    return cards[0] if cards else ""
