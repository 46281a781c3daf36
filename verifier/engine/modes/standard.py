"""Mode `standard`: the base game. Every game has this component, with the lowest precedence."""

from collections.abc import Iterator

from verifier.engine import lineup, stack_reveal
from verifier.engine.component import GameMode
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.hooks.play import AttributedMove
from verifier.engine.setup import stack_specs
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.state import GameState, StateSlot
from verifier.engine.violations import Violation
from verifier.model.events import AttemptEvent, MoveEvent, Position
from verifier.model.zones import get_zone_owner

MIN_NEMESIS_COUNT = 8
DEFEAT_COUNT = StateSlot("defeat-count", 0)
"""The defeats that a log's position states. Only a mode that depends on it counts further."""
_MAX_WEAKNESSES_PER_ATTACK = 8
"""The assumed maximum number of Weaknesses that one Attack gives one player."""


class AttemptWithoutCrisis(Violation, frozen=True):
    player: str

    rule = "unexplained-move"
    summary = "no Crisis in this mode"

    @property
    def message(self) -> str:
        return f"{self.player} tried to beat a Crisis, and this mode has none."


class BaseSetupUnknown(Violation, frozen=True):
    set_id: str

    rule = "supply"
    summary = "base set's setup unknown"
    explanation = "To have it checked, give each card's `copies` and `per_deck` in a pack."
    zone = "sets"

    @property
    def message(self) -> str:
        return f"The starting decks and stack sizes were not checked: {self.set_id} lacks them."


def list_other_seats(game: Game, seat: int) -> list[int]:
    """Return the other seats still in the game, in turn order from `seat`."""
    return [other for other in game.list_seats_from(seat) if other != seat]


def list_seats_in_attack_order(game: Game, card: str) -> list[int]:
    """Return every seat, in the order in which the First Appearance of `card` hits them.

    The order matters only if the Attack takes cards from a shared stack.
    """
    weaknesses = game.zones["weakness"]
    may_run_out = 0 < len(weaknesses) < len(game.seats) * _MAX_WEAKNESSES_PER_ATTACK
    is_weakness_order_relevant = may_run_out or len(set(weaknesses)) > 1
    piles = game.compiled_cards[card].card.attack_source_piles
    is_order_relevant = "main" in piles or ("weakness" in piles and is_weakness_order_relevant)
    if is_order_relevant and game.evaluate_ruling(("first-appearance-order", "defeater")):
        return game.list_seats_from(game.state.seat)
    if is_order_relevant and game.evaluate_ruling(("first-appearance-order", "first-listed")):
        return game.list_seats_from(0)
    return game.list_seats_from(game.state.seat + 1)


def list_route_zones(violation: Violation) -> tuple[str, ...]:
    """Return the source and destination of the move in `violation`, if it has one."""
    return (violation.move.source, violation.move.to) if violation.move else ()


class StandardMode(GameMode):
    """The base game's stacks, turn and end condition."""

    name = "standard"
    state_slots = (DEFEAT_COUNT, lineup.IS_MAIN_DECK_EXHAUSTED)
    default_sets = ("base",)

    # Setup

    def build_stack_specs(self) -> dict[str, StackSpec]:
        nemesis_specs = self.rules.build_nemesis_specs()
        kicks = self.catalog.find_by_role("kick")
        weaknesses = self.catalog.find_by_role("weakness")
        return {
            "main": stack_specs.build_main_deck_spec(self.catalog),
            "nemesis": nemesis_specs["nemesis"],
            "kick": StackSpec.from_cards("supply", "The Kick stack", kicks),
            "weakness": StackSpec.from_cards("supply", "The Weakness stack", weaknesses),
        } | nemesis_specs

    def build_nemesis_specs(self) -> dict[str, StackSpec]:
        cards = stack_specs.list_nemeses(self.catalog, False)
        spec = stack_specs.build_nemesis_stack_spec(self.catalog, MIN_NEMESIS_COUNT, cards, [])
        return {"nemesis": spec}

    def iter_unchecked_setup_rules(self) -> Iterator[Violation]:
        if (pack := self.catalog.base_pack) and stack_specs.has_unknown_setup(self.catalog):
            yield BaseSetupUnknown(pack.set)

    def load_position(self, state: GameState, position: Position) -> None:
        DEFEAT_COUNT.set_value(state, position.defeated)

    # Players

    def list_teams(self) -> list[tuple[int, ...]]:
        return [(seat,) for seat in range(len(self.header.players))]

    def list_foes(self, game: Game, seat: int) -> list[int]:
        return list_other_seats(game, seat)

    def list_first_appearance_victims(self, game: Game, card: str) -> list[int]:
        return list_seats_in_attack_order(game, card)

    # Cards and stacks

    handle_lineup_entry = staticmethod(lineup.enqueue_entry_triggers)

    def find_normalized_move(
        self, game: Game, move: MoveEvent, context: EffectContext
    ) -> AttributedMove | None:
        if get_zone_owner(move.source) is not None or get_zone_owner(move.to) != context.seat:
            return None
        destination = self.rules.find_forced_gain_zone(game, move.card, move.source, context.seat)
        if destination is None:
            return None
        zone, rule = destination
        return MoveEvent(move.card, move.source, zone), context.copy_with_rule(rule)

    def list_face_up_stacks(self, state: GameState) -> list[str]:
        return [stack for stack in self.rules.nemesis_stacks if stack not in state.face_down_stacks]

    def get_defeat_count(self, state: GameState) -> int:
        return DEFEAT_COUNT.get_value(state)

    def resolve_attempt(self, game: Game, attempt: AttemptEvent) -> None:
        game.events.report_violation(AttemptWithoutCrisis(game.active_player.name))

    # The turn

    count_refill_cards = staticmethod(lineup.count_empty_slots)
    is_end_condition_met = staticmethod(lineup.is_supply_exhausted)

    def can_refill(self, game: Game) -> bool:
        return bool(game.zones["main"])

    resolve_between_turns = staticmethod(stack_reveal.reveal_face_down_stacks)

    def find_specific_rule_id(self, violation: Violation) -> str | None:
        if not violation.cards or violation.cards[0] not in self.catalog.banned_cards:
            return None
        is_stack_rule = any(violation.rule == spec.rule for spec in self.rules.stack_specs.values())
        return "house-rule" if is_stack_rule else None
