"""How many turns the numbers of a log's `Turn` lines say are missing."""

from collections.abc import Sequence
from itertools import pairwise

from verifier.model.events import TurnEvent


class TurnNumbering:
    """The numbering of the logged `turns`, which is one by one or by rounds."""

    def __init__(self, turns: Sequence[TurnEvent], player_count: int) -> None:
        numbers = [turn.number for turn in turns if turn.number is not None]
        repeat_count = sum(first == second for first, second in pairwise(numbers))
        self._player_count = player_count
        self._first_seat = turns[0].player if turns else 0
        self.is_by_rounds = repeat_count > 0 and 3 * repeat_count >= len(numbers) - 1

    def count_missing_turns(self, previous_turn: TurnEvent, turn: TurnEvent) -> int:
        """Return the number of turns between two logged ones; 0 if either has no number."""
        if previous_turn.number is None or turn.number is None:
            return 0
        distance = turn.number - previous_turn.number
        if self.is_by_rounds:
            distance *= self._player_count
            distance += self._get_round_offset(turn) - self._get_round_offset(previous_turn)
        return max(0, distance - 1)

    def is_jump(self, missing_count: int) -> bool:
        """Return whether the numbers show `missing_count` turns as unlogged, and not skipped.

        A round's number is the same whether a player's turn in it was skipped or not.
        """
        return missing_count >= (self._player_count if self.is_by_rounds else 1)

    def _get_round_offset(self, turn: TurnEvent) -> int:
        return (turn.player - self._first_seat) % self._player_count
