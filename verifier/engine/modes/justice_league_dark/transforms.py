"""Transformed cards and the score pile, whenever a game's sets have them."""

from msgspec.structs import replace

from verifier.catalog.effect_schema import RevertStep, TransformStep
from verifier.engine.component import Component
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.hooks.play import AttributedMove
from verifier.engine.modes.justice_league_dark.violations import GainedWithoutTransform
from verifier.engine.setup import stack_specs
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.violations import Violation
from verifier.model.events import MoveEvent
from verifier.model.zones import ZoneSpec, get_zone_kind

_ASIDE_RULE = "transformed-aside"


class Transforms(Component):
    """The rules for Transform and Revert."""

    card_roles = ("transformed",)
    zones = (ZoneSpec("aside", "the cards set aside", ("set aside", "aside"), is_reserve=True),)

    def _is_transformed(self, name: str) -> bool:
        card = self.catalog.cards.get(name)
        return card is not None and card.role == "transformed"

    def build_stack_specs(self) -> dict[str, StackSpec]:
        cards = tuple(stack_specs.list_printed_copies(self.catalog, "transformed"))
        sizes = range(len(cards) + 1)
        spec = StackSpec(_ASIDE_RULE, "The pile set aside", cards, sizes, default_size=len(cards))
        return {"aside": spec}

    def find_normalized_move(
        self, game: Game, move: MoveEvent, context: EffectContext
    ) -> AttributedMove | None:
        seat = game.seats[context.seat]
        if move.source == "aside":
            return replace(move, to=seat.hand), context.copy_with_rule("transform")
        if self._is_transformed(context.card) and get_zone_kind(move.source) == "score":
            return replace(move, to=seat.discard), context.copy_with_rule("revert")
        return None

    def handle_unknown_effect(self, game: Game, context: EffectContext) -> None:
        """Seal a card with unknown text if its logged effect was a Transform."""
        seat = game.seats[context.seat]
        gained_card = next((card for zone, card in context.subjects if zone == "aside"), None)
        if gained_card is None or (seat.play, context.card) in context.subjects:
            return
        card = self.catalog.cards.get(context.card)
        if card and card.role in ("main", "transformed") and card.name in game.zones[seat.play]:
            game.move_card(card.name, seat.play, seat.score, context.copy_with_rule("transform"))
        else:
            violation = GainedWithoutTransform(seat.name, gained_card, context.card)
            game.events.report_violation(violation)

    def find_specific_rule_id(self, violation: Violation) -> str | None:
        if violation.rule in ("main-deck", "not-for-sale", "starter-deck"):
            return _ASIDE_RULE if any(map(self._is_transformed, violation.cards)) else None
        move = violation.move
        if violation.rule != "unexplained-move" or move is None:
            return None
        if get_zone_kind(move.to) == "score":
            if move.card in self.catalog.find_by_node_type(TransformStep):
                return "transform"
            if move.card in self.catalog.find_by_node_type(RevertStep):
                return "revert"
        if move.source == "aside":
            return _ASIDE_RULE
        return "score-pile" if get_zone_kind(move.source) == "score" else None
