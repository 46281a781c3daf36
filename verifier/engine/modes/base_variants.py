"""The three variants in the base rulebook."""

from collections.abc import Sequence

from verifier.engine import attacks, turn
from verifier.engine.component import Component, GameMode
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.modes.standard import list_other_seats
from verifier.model.events import MoveEvent


class TwoHeroes(GameMode):
    """Two players, each with two Characters."""

    name = "two-heroes"
    player_counts = range(2, 3)
    characters_per_player = 2
    seating_rule = "two-heroes"


class TwoTeams(Component):
    """Two teams of two. Teammates are not foes, and may use a Defense for each other."""

    player_counts = range(4, 5)

    def list_foes(self, game: Game, seat: int) -> list[int]:
        teammates = self.rules.list_teammates(seat)
        return [other for other in list_other_seats(game, seat) if other not in teammates]

    def list_protectors(self, game: Game, victim: int) -> Sequence[int]:
        return victim, *self.rules.list_teammates(victim)


class Partners(GameMode):
    """Seats 0 and 2 against seats 1 and 3. A player may give a gained card to their partner."""

    name = "partners"
    includes = (TwoTeams,)
    seating_rule = "partners"

    def list_teams(self) -> list[tuple[int, ...]]:
        seats = range(len(self.header.players))
        return [tuple(seats[0::2]), tuple(seats[1::2])]

    def list_optional_gain_zones(self, game: Game, seat: int) -> Sequence[str]:
        if seat != game.state.seat or game.state.phase != "turn":
            return ()
        return [game.seats[partner].discard for partner in self.rules.list_teammates(seat)]

    def handle_gain(self, game: Game, move: MoveEvent, context: EffectContext) -> None:
        """After a gift to the partner, let one foe discard a card and draw one."""
        if move.to not in self.list_optional_gain_zones(game, context.seat):
            return
        for foe in self.rules.list_foes(game, context.seat):
            seat = game.seats[foe]
            foe_context = EffectContext(foe, move.card, "partners")
            selection = CardSelection(
                foe_context, "move", (seat.hand,), None, (seat.discard,), is_required=False
            )
            if location := game.decide(selection):
                game.move_card(location[1], seat.hand, seat.discard, foe_context)
                game.draw_cards(1, foe_context)
                return


class OnPatrol(GameMode):
    """The Line-Up may be refilled after each action, and entering cards Attack."""

    name = "on-patrol"

    def handle_action_end(self, game: Game) -> None:
        main_deck = game.zones["main"]
        empty_slot_count = self.rules.count_refill_cards(game)
        if empty_slot_count == 0 or not main_deck:
            return
        seat = game.state.seat
        context = EffectContext(seat, "", "on-patrol")
        first_selection = CardSelection(
            context,
            "move",
            ("main",),
            None,
            ("lineup",),
            is_required=False,
            candidates=[("main", main_deck[0])],
        )
        if not game.decide(first_selection):
            return
        entered_cards = turn.refill_lineup(game, empty_slot_count, context)
        for card in entered_cards:
            if game.card_oracle.matches_filter(card, self.compiled_catalog.attack_cards):
                name = game.card_oracle.identify_card(("lineup", card), context)
                attacks.resolve_unplayed_attack(game, name, [seat], "on-patrol")
        if entered_cards:
            turn.finish_action(game)
