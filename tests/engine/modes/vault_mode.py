"""Mode `vault`, a toy mode: the example of a mode with a zone and a counter of its own."""

from verifier.engine.component import GameMode
from verifier.engine.effect_context import EffectContext
from verifier.engine.state import StateSlot
from verifier.model.zones import ZoneSpec

GAIN_COUNT = StateSlot("gain-count", 0)
FINAL_GAIN_COUNT = 8


class VaultMode(GameMode):
    """Between turns the main deck's top card goes to the Vault. The eighth gain ends the game."""

    name = "vault"
    zones = (ZoneSpec("vault", "the Vault", ("Vault", "strongroom")),)
    state_slots = (GAIN_COUNT,)

    def resolve_between_turns(self, game):
        context = EffectContext(game.state.seat, "", "end-of-turn")
        if card := game.get_top_card("main", context):
            game.move_card(card, "main", "vault", context)

    def handle_gain(self, game, move, context):
        GAIN_COUNT.set_value(game.state, GAIN_COUNT.get_value(game.state) + 1)

    def has_extra_end_condition(self, game):
        return GAIN_COUNT.get_value(game.state) >= FINAL_GAIN_COUNT
