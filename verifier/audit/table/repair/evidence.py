"""What a log, and the game that fits it up to a violation, suggest about a slip."""

from bisect import bisect_left
from collections import Counter
from functools import cached_property
from itertools import pairwise

from verifier.audit.table.auditor import AuditStop, TableAudit
from verifier.audit.table.repair.turn_options import TurnOptions, collect_turn_options
from verifier.catalog.effect_schema import sum_max_power
from verifier.engine.rules import HAND_SIZE
from verifier.engine.turn_violations import InsufficientPower
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, get_event_card

_HELD_CARD_TYPES = ev.PlayEvent, ev.DiscardEvent, ev.DefendEvent
"""The events that show a card of their player's deck or hand."""


class SlipEvidence:
    """Answers queries on the log of `audit`, which ended at `stop`."""

    def __init__(self, audit: TableAudit, stop: AuditStop) -> None:
        self._audit = audit
        self._path = audit.leaf.get_path()
        self._options_by_turn: dict[int, TurnOptions] = {}
        self._cards = audit.log.catalog.cards
        self._powers: dict[str, int] = {}
        self.game = audit.game
        self.events = audit.log.events
        self.failure_index = stop.event_index
        self.failure_turn = min(audit.find_turn(stop.event_index), len(self._path) - 1)
        self.failed_event = self.events[stop.event_index]
        self.failed_card = get_event_card(self.failed_event)
        self.violation = stop.diagnostic.violation
        self.seat = stop.diagnostic.seat
        self.shortfall = 0
        """The Power that the failed payment lacked, if a payment failed."""
        if isinstance(self.violation, InsufficientPower):
            self.shortfall = self.violation.price - self.violation.power

    def names_failed_card(self, event: Event) -> bool:
        """Return whether `event` names the failed event's card, and its location is in question."""
        return not self.shortfall and self.failed_card == (get_event_card(event) or "")

    def is_recent(self, index: int) -> bool:
        """Return whether event `index` is no earlier than the turn before the violation's."""
        return self.find_turn(index) >= self.failure_turn - 1

    def has_effect(self, card: str) -> bool:
        return not self.game.compiled_cards[card].has_only_fixed_power

    def estimate_power(self, card: str) -> int:
        """Return the most Power that the text of `card` states."""
        if card not in self._powers:
            self._powers[card] = sum_max_power(self._cards[card].play) if card in self._cards else 0
        return self._powers[card]

    @cached_property
    def likely_causes(self) -> set[str | None]:
        """The cards whose play may call for the failed event, if that is not a play or purchase.

        They are those that it names as its cause, or that an event of its type follows elsewhere.
        """
        failed_event = self.failed_event
        if isinstance(failed_event, ev.UseEvent):
            return {failed_event.card}
        if cause := getattr(failed_event, "by", None):
            return {cause}
        if isinstance(failed_event, ev.PlayEvent | ev.PurchaseEvent | ev.RefillEvent):
            return set()
        return {
            play.card
            for play, event in pairwise(self.events)
            if type(play) is ev.PlayEvent and type(event) is type(failed_event)
        }

    def get_role(self, card: str) -> str | None:
        return self._cards[card].role if card in self._cards else None

    def get_cost(self, card: str) -> int:
        return self._cards[card].cost if card in self._cards else 0

    def find_turn(self, index: int) -> int:
        return self._audit.find_turn(index)

    def find_step(self, index: int) -> tuple[TurnOptions, int]:
        """Return the options of a turn, and the index of its last step before event `index`."""
        turn_index = min(self.find_turn(max(0, index - 1)), self.failure_turn)
        if turn_index not in self._options_by_turn:
            options = collect_turn_options(self._audit, self._path, turn_index)
            self._options_by_turn[turn_index] = options
        steps = self._audit.scripts[turn_index].steps
        count = bisect_left(steps, index, key=lambda step: step[0])
        return self._options_by_turn[turn_index], steps[count - 1][0] if count else -1

    @cached_property
    def _assignment(self) -> dict[str, str]:
        entries = self._path[self.failure_turn].list_path_entries()
        with self._audit.solver.budget.use_separate_limit(self._audit.solver.budget.limit):
            return self._audit.solver.find_assignment(entries) or {}

    def estimate_spare_cards(self, seat: int, index: int) -> dict[str, float]:
        """Return the cards that `seat` may hold, unlogged, in the turn of event `index`.

        Each has its expected count: the copies that may be in the hand or the deck, less those
        that the log shows before the deck runs out. The highest comes first.
        """
        turn_index = min(self.find_turn(index), self.failure_turn)
        zones, player = self._path[turn_index].state.zones, self.game.seats[seat]
        deck_size = len(zones[player.deck])
        cards = zones[player.hand] + zones[player.deck]
        cards += [card for card in zones[player.discard] if card in self._assignment]
        counts = {card: 0.0 for card in zones[player.discard] if card not in self._assignment}
        counts |= Counter(self._assignment.get(card, card) for card in cards)
        weight, shown_count, own_turn_count = 1.0, 0, 0
        for event in self.events[self._audit.scripts[turn_index].first_index + 1 :]:
            if type(event) is ev.TurnEvent and event.player == seat:
                deck_size -= max(0, shown_count - HAND_SIZE) + HAND_SIZE * bool(own_turn_count)
                weight, shown_count = min(1.0, deck_size / HAND_SIZE), 0
                own_turn_count += 1
                if weight <= 0:
                    break
            elif _is_held_card(event, seat) and (card := get_event_card(event)) in counts:
                counts[card or ""] -= weight
                shown_count += 1
        known_counts = {c: n for c, n in counts.items() if c in self.game.compiled_cards}
        return dict(sorted(known_counts.items(), key=lambda item: -item[1]))

    def rate_unlogged_gain(self, seat: int, card: str, index: int) -> float:
        """Return a cost from 0 to 2 for `seat` taking `card` from the Line-Up at `index`.

        It is low if the player shows the card before acquiring one, and high if the card is taken
        from the Line-Up later.
        """
        owned_cards = self.estimate_spare_cards(seat, index)
        is_refilled = False
        for event in self.events[index:]:
            if get_event_card(event) != card:
                continue
            if isinstance(event, ev.RefillEvent):
                is_refilled = True
            elif isinstance(event, ev.PurchaseEvent | ev.GainEvent):
                if not is_refilled:
                    return 2.0
                if event.player == seat:
                    break
            elif _is_held_card(event, seat):
                return 0.5 if card in owned_cards else 0.0
        return 1.0

    def list_unrefilled_cards(self, index: int) -> list[str]:
        """Return the cards taken from the Line-Up after `index` that no refill after it names."""
        options, step_index = self.find_step(index)
        lineup = Counter(options.lineups.get(step_index, ()))
        cards = []
        for event in self.events[index + 1 :]:
            card = get_event_card(event) or UNSEEN
            if isinstance(event, ev.RefillEvent):
                lineup[card] += 1
            elif isinstance(event, ev.BuyEvent | ev.GainEvent) and self.get_role(card) == "main":
                lineup[card] -= 1
                if lineup[card] == -1:
                    cards.append(card)
        return cards

    def is_idle_refill(self, index: int) -> bool:
        """Return whether event `index` adds a card that is in the Line-Up at the violation."""
        event = self.events[index]
        if not isinstance(event, ev.RefillEvent):
            return False
        options, step_index = self.find_step(self.failure_index)
        later_count = self.events[index + 1 : self.failure_index].count(event)
        return options.lineups.get(step_index, ()).count(event.card or UNSEEN) > later_count


def rate_spare_copy(expected_count: float) -> float:
    """Return a cost from 0 to 2 for a copy of a card with `expected_count` spare copies."""
    return 2.0 - 2.0 * max(0.0, min(1.0, expected_count))


def _is_held_card(event: Event, seat: int) -> bool:
    if not isinstance(event, _HELD_CARD_TYPES) or event.player != seat:
        return False
    return not (isinstance(event, ev.PlayEvent) and event.by)
