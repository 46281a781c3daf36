"""Mode `crisis`: the players against stacks of Crises and Impossible Super-Villains."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from verifier.catalog.crisis_schema import StackSizes
from verifier.engine import triggers
from verifier.engine.component import GameMode
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.hooks.play import ForcedDestination
from verifier.engine.modes.crisis import lifecycle, stacks
from verifier.engine.modes.crisis.impossible import ImpossibleMode
from verifier.engine.modes.crisis.state import ADDED_NEMESIS_COUNT, IS_CRISIS_BEATEN
from verifier.engine.modes.crisis.violations import DefeatBeforeCrisis, StackSizesUnknown
from verifier.engine.modes.standard import DEFEAT_COUNT, list_other_seats, list_route_zones
from verifier.engine.setup import stack_specs
from verifier.engine.setup.constraints import Constraint, SameSize, Setup
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.state import GameState
from verifier.engine.violations import Violation
from verifier.errors import InputError
from verifier.model.events import MoveEvent, Position
from verifier.model.zones import ZoneSpec


class CrisisMode(GameMode):
    """The cooperative rules of a Crisis expansion."""

    name = "crisis"
    includes = (ImpossibleMode,)
    zones = (
        ZoneSpec(
            "crisis",
            "the Crisis stack",
            ("Crisis stack", "crisis", "crises"),
            is_ordered=True,
            visibility="top-card",
            top_card_event="crisis",
            is_named_in_position=True,
        ),
        ZoneSpec(
            "under-crisis",
            "the pile under the Crisis",
            ("under Crisis", "Crisis pile"),
            has_implied_removals=True,
            is_named_in_position=True,
        ),
    )
    state_slots = (ADDED_NEMESIS_COUNT, IS_CRISIS_BEATEN)
    watched_zones = frozenset({"nemesis"})

    player_counts = range(1, 6)
    blocking_stacks = ("crisis",)
    forced_gain_zones = ("destroyed", "under-crisis")
    is_cooperative = True

    # Setup. A mode that includes this one replaces the first two hooks.

    @cached_property
    def _config(self) -> stacks.CrisisStackConfig:
        player_count = len(self.header.players)
        return stacks.CrisisStackConfig.from_catalog(self.catalog, self.name, player_count)

    def build_nemesis_specs(self) -> dict[str, StackSpec]:
        catalog, config = self.catalog, self._config
        if config.set_id is None:
            raise InputError("mode 'crisis' needs a Crisis expansion, such as the set 'crisis-1'")
        cards = tuple(stack_specs.list_nemeses(catalog, is_impossible_mode=True))
        fallback_cards = tuple(stack_specs.list_uncounted_copies(catalog.find_by_role("nemesis")))
        size = stacks.FIXED_CARD_COUNT + (config.stack_sizes or stacks.FALLBACK_STACK_SIZES).nemeses
        possible_sizes = range(stacks.FIXED_CARD_COUNT, len(cards + fallback_cards) + 1)
        spec = StackSpec(
            "crisis-stacks",
            "The Nemesis stack",
            cards,
            [size] if config.stack_sizes else possible_sizes,
            fallback_cards=fallback_cards,
            default_size=size,
        )
        spec = stacks.apply_fixed_cards(spec, config.nemesis)
        crisis_spec = stacks.build_crisis_stack_spec(catalog, spec.rule, config.crisis, spec)
        return {"nemesis": spec, "crisis": crisis_spec}

    def get_stack_sizes(self) -> StackSizes | None:
        return self._config.stack_sizes

    def iter_setup_constraints(self) -> Iterator[Constraint]:
        sentence = "There are as many Crises as Super-Villains."
        formula = SameSize(("crisis", "nemesis"))
        yield Constraint("crisis-stacks", "The Crisis stack", sentence, formula, "uneven stacks")

    def iter_unchecked_setup_rules(self) -> Iterator[Violation]:
        rule = "crisis-stacks"
        if self.rules.stack_specs["nemesis"].rule == rule and self._config.stack_sizes is None:
            yield StackSizesUnknown(rule, "no source gives it for each player count")

    def get_default_zones(self, setup: Setup) -> dict[str, list[str]]:
        spec = self.rules.stack_specs["nemesis"]
        unused_counts = Counter(spec.cards + spec.fallback_cards)
        unused_counts -= Counter(card for cards in setup.values() for card in cards)
        unused_counts -= Counter(spec.required_cards)
        return {"box": list(unused_counts.elements())}

    def filter_characters(self, names: list[str], seat: int) -> list[str]:
        """Return `names` with the Crisis expansion's Characters first."""
        expansions = (pack for pack in self.catalog.packs if pack.stacks)
        preferred_names = {card.name for pack in expansions for card in pack.cards}
        return sorted(names, key=lambda name: name not in preferred_names)

    def load_position(self, state: GameState, position: Position) -> None:
        IS_CRISIS_BEATEN.set_value(state, position.beaten or not state.zones["crisis"])

    # Players and cards

    def list_teams(self) -> list[tuple[int, ...]]:
        return [tuple(range(len(self.header.players)))]

    def list_foes(self, game: Game, seat: int) -> list[int]:
        others = list_other_seats(game, seat)
        return others if others and game.evaluate_ruling(("crisis-foes", "other-players")) else []

    find_forced_gain_zone = staticmethod(lifecycle.find_forced_gain_zone)

    def can_redirect(self, card: str, destination: str, context: EffectContext) -> bool:
        if destination != "under-crisis" and not context.is_unplayed_attack:
            return False
        return any(crisis.name == card for crisis in self.catalog.find_by_role("crisis"))

    def handle_arrival(self, game: Game, move: MoveEvent, context: EffectContext) -> None:
        if (move.source, move.to, move.to_at) == ("box", "nemesis", "top"):
            ADDED_NEMESIS_COUNT.set_value(game.state, ADDED_NEMESIS_COUNT.get_value(game.state) + 1)

    # Stacks

    def list_face_up_stacks(self, state: GameState) -> list[str]:
        return [] if IS_CRISIS_BEATEN.get_value(state) else ["crisis"]

    def count_added_cards(self, state: GameState, stack: str) -> int:
        return ADDED_NEMESIS_COUNT.get_value(state) if stack == "nemesis" else 0

    def validate_defeat(self, game: Game, card: str, stack: str) -> Violation | None:
        crisis = lifecycle.get_face_up_crisis(game)
        return DefeatBeforeCrisis(game.active_player.name, card, crisis.name) if crisis else None

    def handle_defeat(
        self, destination: ForcedDestination | None, game: Game, card: str, stack: str, price: int
    ) -> ForcedDestination | None:
        return "removed", "crisis-villain"

    def handle_nemesis_removal(self, game: Game) -> None:
        """Count the defeat and require a new Crisis, unless the card was added during the game."""
        state = game.state
        if added_count := ADDED_NEMESIS_COUNT.get_value(state):
            ADDED_NEMESIS_COUNT.set_value(state, added_count - 1)
            return
        DEFEAT_COUNT.set_value(state, DEFEAT_COUNT.get_value(state) + 1)
        if game.zone_oracle.has_more_cards("nemesis", 0):
            state.face_down_stacks |= {"crisis"}
        else:
            state.outcome = state.outcome or "win"

    prepare_stack_reveal = staticmethod(lifecycle.reveal_next_crisis)
    list_legal_attempts = staticmethod(lifecycle.list_legal_attempts)
    resolve_attempt = staticmethod(lifecycle.resolve_attempt)
    can_blocking_card_expire = staticmethod(lifecycle.can_blocking_card_expire)
    expire_blocking_cards = staticmethod(lifecycle.expire_blocking_cards)

    # The turn

    def handle_game_start(self, game: Game) -> None:
        for card in game.zones["lineup"].copy():
            if game.card_oracle.get_possible_names(card) & self.compiled_catalog.attack_cards:
                triggers.enqueue_lineup_triggers(game, card, ("golden-age-opening", "resolve"))
        if crisis := lifecycle.get_face_up_crisis(game):
            lifecycle.resolve_reveal_effect(game, crisis.name)

    def count_refill_cards(self, game: Game) -> int:
        return 1

    can_refill = staticmethod(lifecycle.can_refill)
    is_end_condition_met = staticmethod(lifecycle.is_end_condition_met)
    resolve_between_turns = staticmethod(lifecycle.expire_blocking_cards)

    def find_specific_rule_id(self, violation: Violation) -> str | None:
        zones = list_route_zones(violation)
        match violation.rule:
            case "game-end":
                return "crisis-end"
            case "end-of-turn" if "lineup" in (*zones, violation.zone):
                return "crisis-lineup"
            case "unexplained-move" if "crisis" in zones:
                return "crisis-attempt"
            case "unexplained-move" if violation.move and violation.move.source == "removed":
                return "crisis-villain"
        return None
