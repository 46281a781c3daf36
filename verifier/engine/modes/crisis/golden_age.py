"""Option `golden-age`: the Golden Age Crisis, whose effects accumulate with each defeat."""

from collections.abc import Iterator
from copy import replace
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple

from verifier.catalog.catalog import CardSet, Catalog
from verifier.catalog.crisis_schema import TrackerSide
from verifier.engine import continuous_effects, pricing, turn
from verifier.engine.compiled_cards import ContinuousEffect
from verifier.engine.component import GameOption
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import EffectContext
from verifier.engine.effects.ability_steps import compile_ability
from verifier.engine.effects.conditions import compile_filter
from verifier.engine.game import Game
from verifier.engine.hooks.play import AttributedMove
from verifier.engine.modes.crisis import violations
from verifier.engine.modes.standard import DEFEAT_COUNT, list_route_zones
from verifier.engine.rules import LINEUP_SIZE
from verifier.engine.setup.constraints import Constraint, CountIn, Setup
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.violations import Violation
from verifier.formatting import format_counts
from verifier.model.events import MoveEvent
from verifier.model.zones import ZoneSpec

_HOLDBACK_RULE = "golden-age-holdback"


class GoldenAgeTracker(NamedTuple):
    """One side of the Golden Age Crisis. `stages` has its effects by defeat count."""

    name: str
    side: TrackerSide
    held_back_names: CardSet
    stages: frozendict[int, ContinuousEffect]


@lru_cache(64)
def _compile_tracker(catalog: Catalog, player_count: int) -> GoldenAgeTracker:
    """Compile the side of the tracker card for `player_count` players."""
    card = catalog.find_by_role("tracker")[0]
    side = next((side for side in card.sides if player_count in side.players), card.sides[0])
    stages = {}
    for count, nodes in side.stages.items():
        abilities = tuple(compile_ability(node, catalog) for node in nodes)
        stages[count] = ContinuousEffect(card.name, "golden-age-effect", abilities)
    held_back_names = compile_filter(side.holds_back, catalog) or CardSet()
    return GoldenAgeTracker(card.name, side, held_back_names, frozendict(stages))


class GoldenAge(GameOption):
    """The rules of the Golden Age Crisis: held-back cards and staged effects."""

    name = "golden-age"
    compatible_modes = ("crisis", "crossover-crisis")
    zones = (
        ZoneSpec(
            "held-back",
            "the pile held back",
            ("held back", "Golden Age Crisis", "Golden Age"),
            allows_voluntary_shuffle=True,
            receives_diverted_refills=True,
            has_implied_removals=True,
            is_named_in_position=True,
        ),
    )
    redirects = frozendict({"lineup": "held-back"})
    watched_zones = frozenset({"held-back"})

    @cached_property
    def _tracker(self) -> GoldenAgeTracker:
        sides = self.rules.find_components(GoldenAgeSide)
        player_count = sides[0].side_player_count if sides else len(self.header.players)
        return _compile_tracker(self.catalog, player_count)

    def _is_holding_back(self, game: Game) -> bool:
        return DEFEAT_COUNT.get_value(game.state) == 0 and bool(self._tracker.held_back_names)

    # Setup

    def modify_stack_specs(self, specs: dict[str, StackSpec]) -> dict[str, StackSpec]:
        return specs | {"main": replace(specs["main"], zones=(*specs["main"].zones, "held-back"))}

    def modify_deal(self, zones: dict[str, list[str]]) -> dict[str, list[str]]:
        deck = zones["lineup"] + zones["main"]
        lineup: list[str] = []
        held_back_cards: list[str] = []
        while deck and len(lineup) < LINEUP_SIZE:
            card = deck.pop(0)
            if card in self._tracker.held_back_names.definite:
                held_back_cards.append(card)
            else:
                lineup.append(card)
        zones = zones | {"lineup": lineup, "main": deck}
        if held_back_cards:
            zones["held-back"] = held_back_cards
        return zones

    def iter_returnable_cards(self) -> Iterator[str]:
        return iter(self._tracker.held_back_names)

    def iter_setup_violations(self) -> Iterator[Violation]:
        player_count = len(self.header.players)
        side_counts = tuple(self._tracker.side.players)
        if self.rules.find_components(GoldenAgeSide) and player_count not in side_counts:
            yield violations.WrongTrackerSide(self._tracker.name, side_counts, player_count)

    def iter_setup_constraints(self) -> Iterator[Constraint]:
        tracker = self._tracker
        if tracker.held_back_names:
            subject = "The opening Line-Up"
            sentence = f"{subject} holds no card that {tracker.name} holds back."
            formula = CountIn(("lineup",), tracker.held_back_names.definite, [0])
            yield Constraint(_HOLDBACK_RULE, subject, sentence, formula)
        other_names = self.catalog.find_by_filter(None) - tracker.held_back_names
        sentence = f"Only the cards that {tracker.name} holds back lie beside it."
        formula = CountIn(("held-back",), other_names, [0])
        yield Constraint(_HOLDBACK_RULE, "The pile held back", sentence, formula)

    def iter_setup_instructions(self) -> Iterator[str]:
        players = format_counts(self._tracker.side.players)
        yield f"Place {self._tracker.name} with its side for {players} players up."

    # Play

    def iter_mode_effects(self, game: Game) -> Iterator[ContinuousEffect]:
        defeat_count = DEFEAT_COUNT.get_value(game.state)
        return (effect for count, effect in self._tracker.stages.items() if count <= defeat_count)

    def find_rerouted_move(
        self, game: Game, move: MoveEvent, context: EffectContext
    ) -> AttributedMove | None:
        if (
            move.to == "lineup"
            and self._is_holding_back(game)
            and game.card_oracle.matches_filter(move.card, self._tracker.held_back_names)
        ):
            return replace(move, to="held-back"), context.copy_with_rule(_HOLDBACK_RULE)
        return None

    def can_redirect(self, card: str, destination: str, context: EffectContext) -> bool:
        is_involved = destination == "held-back" or context.is_unplayed_attack
        return is_involved and card == self._tracker.name

    def handle_arrival(self, game: Game, move: MoveEvent, context: EffectContext) -> None:
        if move.to == "held-back":
            surge_context = EffectContext(context.seat, self._tracker.name, _HOLDBACK_RULE)
            turn.resolve_surge(game, surge_context)

    def handle_nemesis_removal(self, game: Game) -> None:
        """After the first counted defeat, put the held-back cards under the main deck."""
        if DEFEAT_COUNT.get_value(game.state) == 0:
            return
        context = EffectContext(game.state.seat, self._tracker.name, _HOLDBACK_RULE)
        selection = CardSelection(context, "move", ("held-back",), None, ("main",), is_random=True)
        for _ in range(len(game.zones["held-back"])):
            if location := game.decide(selection):
                game.move_card(location[1], "held-back", "main", context, "bottom")

    def validate_lineup_purchase(self, game: Game, card: str) -> Violation | None:
        if (
            self._is_holding_back(game)
            and card in self._tracker.held_back_names.definite
            and card not in game.zones["lineup"]
        ):
            return violations.HeldBackCardBought(game.active_player.name, card)
        return None

    def explain_wrong_price(
        self, game: Game, violation: Violation, card: str, source: str, paid_price: int
    ) -> Violation | None:
        defeat_count = DEFEAT_COUNT.get_value(game.state)
        prices = []
        for count in (defeat_count - 1, defeat_count + 1, defeat_count):  # The last restores it.
            DEFEAT_COUNT.set_value(game.state, count)
            continuous_effects.refresh_continuous_effects(game)
            prices.append(pricing.compute_price(game, card, source))
        if paid_price not in prices:
            return None
        return violations.DefeatsMiscounted(violation, self._tracker.name, defeat_count)

    def find_specific_rule_id(self, violation: Violation) -> str | None:
        if violation.rule == "unexplained-move" and "held-back" in list_route_zones(violation):
            return _HOLDBACK_RULE
        return None


class GoldenAgeSide(GameOption):
    """The Golden Age Crisis with a stated side face up."""

    includes = (GoldenAge,)
    compatible_modes = GoldenAge.compatible_modes
    side_player_count: ClassVar[int] = 0
    """A player count that is printed on the side."""


class GoldenAgeForOneToTwo(GoldenAgeSide):
    name = "golden-age-1-2"
    incompatible_options = ("golden-age-3-5",)
    side_player_count = 1


class GoldenAgeForThreeToFive(GoldenAgeSide):
    name = "golden-age-3-5"
    side_player_count = 3


class NoGoldenAge(GameOption):
    """A crossover game without the Golden Age Crisis."""

    name = "no-golden-age"
    compatible_modes = ("crossover-crisis",)
    incompatible_options = ("golden-age", "golden-age-1-2", "golden-age-3-5")

    def iter_setup_notes(self, setup: Setup) -> Iterator[Violation]:
        yield violations.TrackerLeftOut()
