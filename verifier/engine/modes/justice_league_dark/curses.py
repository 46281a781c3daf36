"""Option `cursed-weakness`, and the Curse rules that apply whenever the sets have Curses."""

from collections.abc import Iterator

from msgspec.structs import replace

from verifier.catalog.catalog import CardSet
from verifier.engine.component import Component, GameOption
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.hooks.play import AttributedMove
from verifier.engine.modes.justice_league_dark import curse_order, violations
from verifier.engine.setup.constraints import Constraint, CountIn
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.violations import Violation
from verifier.errors import InputError
from verifier.model.events import MoveEvent
from verifier.model.zones import get_zone_id, get_zone_kind

_CURSE_STACK_SIZE = 20
_MISPLACED_CARD_RULES = ("supply", "main-deck", "starter-deck", "card-not-there")


class CurseCards(Component):
    """Refines the rule id for a misplaced Curse, Weakness or replacement Starter."""

    card_roles = ("curse",)

    def find_specific_rule_id(self, violation: Violation) -> str | None:
        rule, move = violation.rule, violation.move
        cards = [self.catalog.cards[name] for name in violation.cards if name in self.catalog.cards]
        uses_curses = self.rules.weakness_role == "curse"
        unused_role = "weakness" if uses_curses else "curse"
        is_misplaced = rule in _MISPLACED_CARD_RULES or move is not None
        if is_misplaced and any(card.role == unused_role for card in cards):
            return "cursed-stack"
        is_starter_rule = rule == "starter-deck" or (rule == "card-not-there" and not uses_curses)
        if is_starter_rule and any(card.replaces for card in cards):
            return "lepsid-swap"
        if rule == "unexplained-move" and move and move.to == "weakness":
            return "curse-dispel"
        return None


class CursedWeakness(GameOption):
    """Curses replace Weaknesses, and must be played before other cards."""

    name = "cursed-weakness"
    includes = (CurseCards,)
    priority = 1  # A destroyed Curse goes under its stack, even in Impossible Mode.
    default_sets = ("jld-expansion",)
    redirects = frozendict({"destroyed": "weakness"})

    weakness_role = "curse"

    # Setup

    def build_stack_specs(self) -> dict[str, StackSpec]:
        curses = self.catalog.find_by_role("curse")
        if not curses:
            raise InputError("option 'cursed-weakness' needs the set 'jld-expansion'")
        title = "The Cursed Weakness stack"
        return {"weakness": StackSpec.from_cards("cursed-stack", title, curses, _CURSE_STACK_SIZE)}

    def modify_starter_deck(self, deck: list[str]) -> list[str]:
        for card in self.catalog.find_by_role("starter"):
            if card.replaces in deck:
                deck[deck.index(card.replaces)] = card.name
        return deck

    def iter_setup_constraints(self) -> Iterator[Constraint]:
        seats = range(len(self.header.players))
        zones = tuple(get_zone_id(pile, seat) for seat in seats for pile in ("deck", "hand"))
        for card in self.catalog.find_by_role("starter"):
            if card.replaces:
                sentence = (
                    f"The box has {card.copies} copies of {card.name}. With more boxes, declare "
                    f"them ('Card: {card.name}, {len(seats)} copies') or use a ruleset."
                )
                formula = CountIn(zones, frozenset([card.name]), range(card.copies + 1))
                yield Constraint("lepsid-swap", "The table", sentence, formula, "too few copies")

    # Play

    def find_cards_to_play_first(self) -> CardSet:
        return self.catalog.find_by_keyword("Curse")

    def build_play_order_violation(self, player: str, card: str, held_card: str) -> Violation:
        return violations.PlayedBeforeCurse(player, card, held_card)

    validate_play = staticmethod(curse_order.validate_play)
    validate_turn_end = staticmethod(curse_order.validate_turn_end)

    def find_rerouted_move(
        self, game: Game, move: MoveEvent, context: EffectContext
    ) -> AttributedMove | None:
        curses = self.rules.must_play_first
        if move.to == "destroyed" and game.card_oracle.matches_filter(move.card, curses):
            rerouted_move = replace(move, to="weakness", to_at="bottom")
            return rerouted_move, context.copy_with_rule("curse-destroyed")
        return None

    def find_normalized_move(
        self, game: Game, move: MoveEvent, context: EffectContext
    ) -> AttributedMove | None:
        """Report a Curse that a replacement Starter returns from the hand. The move is kept."""
        card = self.catalog.cards.get(context.card)
        is_returned_from_hand = get_zone_kind(move.source) == "hand" and move.to == "weakness"
        if card and card.replaces and is_returned_from_hand:
            player = game.seats[context.seat].name
            curse = game.card_oracle.get_known_name(move.card)
            game.events.report_violation(
                violations.UnplayedCurseDispelled(player, card.name, curse)
            )
        return None
