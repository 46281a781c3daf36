"""Option `impossible`: the Impossible Mode Super-Villains, in any mode."""

from msgspec.structs import replace

from verifier.engine.component import GameOption
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.hooks.play import AttributedMove
from verifier.engine.modes.standard import MIN_NEMESIS_COUNT
from verifier.engine.setup import stack_specs
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.violations import Violation
from verifier.errors import InputError
from verifier.model.events import MoveEvent


class ImpossibleMode(GameOption):
    """Uses Impossible Super-Villains, and returns destroyed Weaknesses to their stack."""

    name = "impossible"
    compatible_modes = (
        "standard",
        "two-heroes",
        "partners",
        "on-patrol",
        "crisis",
        "crossover-crisis",
    )
    default_sets = ("crisis-1",)
    redirects = frozendict({"destroyed": "weakness"})

    def build_nemesis_specs(self) -> dict[str, StackSpec]:
        """A Nemesis that every player must defeat is meant for a team, so it is only a fallback."""
        catalog = self.catalog
        nemeses = stack_specs.list_nemeses(catalog, is_impossible_mode=True)
        if not nemeses:
            raise InputError("option 'impossible' needs the set 'crisis-1'")
        cards = [card for card in nemeses if not catalog.cards[card].each_defeats]
        fallback_cards = [
            *(card for card in nemeses if catalog.cards[card].each_defeats),
            *stack_specs.list_nemeses(catalog, is_impossible_mode=False),
            *stack_specs.list_uncounted_copies(catalog.find_by_role("nemesis")),
        ]
        spec = stack_specs.build_nemesis_stack_spec(
            catalog, MIN_NEMESIS_COUNT, cards, fallback_cards
        )
        return {"nemesis": spec}

    def find_rerouted_move(
        self, game: Game, move: MoveEvent, context: EffectContext
    ) -> AttributedMove | None:
        if move.to != "destroyed":
            return None
        if game.card_oracle.matches_filter(move.card, self.catalog.find_by_keyword("Weakness")):
            return replace(move, to="weakness"), context.copy_with_rule("impossible-weakness")
        return None

    def find_specific_rule_id(self, violation: Violation) -> str | None:
        move = violation.move
        weaknesses = self.catalog.find_by_keyword("Weakness")
        if move and move.source == "destroyed" and move.card in weaknesses:
            return "impossible-weakness"
        return None
