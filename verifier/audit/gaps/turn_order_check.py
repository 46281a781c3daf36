"""Checks whose turn it is, wherever a `Turn` line since the last gap tells."""

from verifier.audit import dispatch
from verifier.engine import turn
from verifier.engine.game import Game
from verifier.engine.turn_order import list_next_players
from verifier.engine.turn_violations import TurnOutOfOrder
from verifier.engine.violations import Violation
from verifier.model import events as ev
from verifier.model.events import Event
from verifier.model.undo import is_action_start


class TurnOrderCheck:
    """Keeps the seat, the phase and the turn number of `game`. The seat is -1 while unknown."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._remaining_seats: set[int] = set()
        """The seats that have had a turn since the last gap, and so did not concede in it."""

    def validate_event(self, event: Event) -> Violation | None:
        game, state = self._game, self._game.state
        if type(event) is ev.UseEvent or not is_action_start(event, game.compiled_catalog.catalog):
            return None
        if state.seat < 0 and state.phase != "over":
            return None
        if violation := dispatch.validate_action(game, event):
            return violation
        if type(event) is ev.TurnEvent and not self._may_be_next(event.player):
            (expected_seat,) = list_next_players(game)
            return TurnOutOfOrder(game.seats[event.player].name, game.seats[expected_seat].name, ())
        return None

    def _may_be_next(self, seat: int) -> bool:
        """Return whether every seat before `seat` may have conceded without ending the game."""
        game = self._game
        seats = game.list_seats_from(game.state.seat + 1)
        if seat not in seats:
            return False
        skipped_seats = seats[: seats.index(seat)]
        if not skipped_seats:
            return True
        remaining_seats = set(seats).difference(skipped_seats)
        team_count = sum(remaining_seats.issuperset(team) for team in game.rules.list_teams())
        return team_count > 1 and self._remaining_seats.isdisjoint(skipped_seats)

    def apply_event(self, event: Event) -> None:
        state = self._game.state
        if state.phase == "over":
            return
        match event:
            case ev.GapEvent():
                state.seat, state.phase, state.turn_number = -1, "between", 0
                self._remaining_seats.clear()
            case ev.TurnEvent(seat, number):
                is_counted = state.turn_number > 0
                state.turn_number = number or (state.turn_number + 1 if is_counted else 0)
                state.seat, state.phase = seat, "turn"
                self._remaining_seats.add(seat)
            case ev.EndTurnEvent():
                state.phase = "between"
            case ev.ConcedeEvent(seat):
                turn.concede_game(self._game, seat)
            case ev.ResultEvent():
                state.phase = "over"
