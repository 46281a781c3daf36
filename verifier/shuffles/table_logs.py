"""Finds the `early-draw` trials in a table log.

A trial's targets, window and chance are fixed before its shuffle. It is a hit only if a line shows
a target while at most `window` cards of that shuffle have been drawn. Anything else is a miss, so
no choice of what to play or when to draw makes a hit likelier than its chance.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from verifier.audit.table.trace_events import RedealEvent
from verifier.audit.turn_trace import TurnTrace
from verifier.engine.rules import HAND_SIZE
from verifier.model import events as ev
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_kind, get_zone_owner
from verifier.shuffles.measures import MAX_CHANCE, find_most_expensive
from verifier.shuffles.ownership import OwnershipBounds
from verifier.shuffles.trials import TrialCounts, compute_draw_chance

_MID_TURN_WINDOW = 3
_EXTRA_DRAW_COUNT = 1
"""Added to a new hand's window, since players draw before they play their best card."""
_HIDDEN_PILES = ("deck", "hand", "held")


@dataclass(slots=True)
class _OpenTrial:
    targets: Counter[str]
    chance: float
    remaining_draw_count: int
    """The number of cards left in the window. It is negative once the window is passed."""
    covering_card_count: int = 0
    """The number of cards that effects have put on top of the shuffled ones."""


class TableTrialCollector:
    """Follows the turns of one table log, and counts each seat's trials."""

    def __init__(self, log: GameLog) -> None:
        self._catalog = log.catalog
        self._ownership = OwnershipBounds(log)
        self._open_trials: dict[int, _OpenTrial] = {}
        self._returning_seats = frozenset[int]()
        self._active_seat: int | None = None
        self._cleanup_seat: int | None = None
        self._cleanup_draw_count = 0
        self._finished_seats = frozenset[int]()
        self.ambiguous_seats = frozenset[int]()
        self.counts = [TrialCounts() for _ in log.header.players]

    def add_turns(self, turns: Iterable[TurnTrace]) -> None:
        for turn in turns:
            # Omitting the trials of a seat's first ambiguous turn could depend on what it drew,
            # so they are misses.
            self._finished_seats, self.ambiguous_seats = self.ambiguous_seats, turn.ambiguous_seats
            self._returning_seats = turn.returning_seats
            shuffled_cards = iter(turn.shuffled_cards)
            for event in turn.events:
                if type(event) is ev.ShuffleEvent:
                    self._open_trial(event.zone, next(shuffled_cards))
                else:
                    self._add_event(event)
        for seat in list(self._open_trials):
            self._close_trial(seat, is_shown=False)

    def _add_event(self, event: ev.Event) -> None:
        if type(event) is ev.MoveEvent:
            self._ownership.add_move(event)
            if self._open_trials:
                self._observe_source(event.card, event.source, is_moved=True)
                self._observe_destination(event)
            if get_zone_kind(event.source) == "deck":
                self._cleanup_draw_count += get_zone_owner(event.source) == self._cleanup_seat
        elif type(event) is ev.RevealEvent and event.zone:
            self._observe_source(event.card, event.zone, is_moved=False)
        elif type(event) is ev.TurnEvent:
            self._active_seat, self._cleanup_seat = event.player, None
        elif type(event) is ev.EndTurnEvent:
            self._active_seat, self._cleanup_seat = None, event.player
            self._cleanup_draw_count = 0
        elif type(event) is RedealEvent:
            self._ownership.add_redeal(event)
            for hand, _ in event.received:
                self._close_trial(get_zone_owner(hand), is_shown=False)

    def _open_trial(self, zone: str, cards: Sequence[str]) -> None:
        seat = get_zone_owner(zone)
        self._close_trial(seat, is_shown=False)
        if seat is None or seat in self._finished_seats or get_zone_kind(zone) != "deck":
            return
        if seat != self._active_seat and seat not in self._returning_seats:
            return  # The hand is never played. A concession is a miss, since the hand may cause it.
        targets = find_most_expensive(cards, self._catalog)
        if not targets or not self._ownership.has_no_other_copy(seat, targets):
            return
        window = _MID_TURN_WINDOW
        if seat == self._cleanup_seat and self._cleanup_draw_count < HAND_SIZE:
            window = HAND_SIZE - self._cleanup_draw_count + _EXTRA_DRAW_COUNT
        chance = compute_draw_chance(len(cards), targets.total(), window)
        if chance <= MAX_CHANCE:
            self._open_trials[seat] = _OpenTrial(targets, chance, window)

    def _observe_source(self, card: str, zone: str, is_moved: bool) -> None:
        """Account for `card`, which is taken from `zone` or else only revealed there."""
        seat, pile = get_zone_owner(zone), get_zone_kind(zone)
        if seat is None or pile not in _HIDDEN_PILES or not (trial := self._open_trials.get(seat)):
            return
        is_target = card in trial.targets
        if pile == "deck" and trial.covering_card_count:
            trial.covering_card_count -= is_moved
        elif pile == "deck" and (is_moved or is_target):
            trial.remaining_draw_count -= 1
        if is_target or trial.remaining_draw_count < 0:
            self._close_trial(seat, is_shown=trial.remaining_draw_count >= 0)

    def _observe_destination(self, move: ev.MoveEvent) -> None:
        seat, pile = get_zone_owner(move.to), get_zone_kind(move.to)
        if seat is None or pile not in _HIDDEN_PILES or not (trial := self._open_trials.get(seat)):
            return
        may_be_target = move.card in trial.targets or move.card not in self._catalog.cards
        is_own_hidden_card = (
            get_zone_owner(move.source) == seat and get_zone_kind(move.source) in _HIDDEN_PILES
        )
        if may_be_target and not is_own_hidden_card:  # It could pass for a shuffled copy.
            self._close_trial(seat, is_shown=False)
        elif pile == "deck" and move.to_at == "top":
            trial.covering_card_count += 1

    def _close_trial(self, seat: int | None, is_shown: bool) -> None:
        if seat is not None and (trial := self._open_trials.pop(seat, None)):
            self.counts[seat].add_trial(trial.chance, is_shown and seat not in self.ambiguous_seats)
