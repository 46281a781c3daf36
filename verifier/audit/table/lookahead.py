"""What the later lines of a log say about the shared cards that an earlier turn left unnamed."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from verifier.engine.rules import LINEUP_SIZE
from verifier.model import events as ev
from verifier.model.events import UNSEEN
from verifier.model.game_log import GameLog

type Challenge = tuple[int, str, str | None]
"""A line about the face-up card of a stack: its index, the card's role, and its name if certain."""


class Lookahead:
    """Answers queries on `log`. Each answer is a short list, which few edits of the log change."""

    def __init__(self, log: GameLog) -> None:
        self._log = log

    @cached_property
    def challenges(self) -> list[Challenge]:
        """Each attempt, each defeat, and each `nemesis` or `crisis` line, which has no name."""
        cards = self._log.catalog.cards
        challenges: list[Challenge] = []
        defeated_cards = set()
        for index, event in enumerate(self._log.events):
            if isinstance(event, ev.AttemptEvent):
                challenges.append((index, "crisis", event.card))
            elif isinstance(event, ev.NemesisEvent | ev.CrisisEvent):
                challenges.append((index, ev.get_event_tag(event), None))
            elif not isinstance(event, ev.PurchaseEvent):
                continue
            elif event.card == UNSEEN:
                challenges.append((index, "nemesis", None))
            elif cards[event.card].role == "nemesis":
                # One that is bought a second time may come from the Line-Up.
                is_repeat = event.card in defeated_cards
                challenges.append((index, "nemesis", None if is_repeat else event.card))
                defeated_cards.add(event.card)
        return challenges

    def filter_top_cards(self, names: tuple[str, ...], role: str, step_index: int) -> list[str]:
        """Return those of `names` that the card of `role` turned up at `step_index` may have.

        That is the next one defeated or attempted, if the next line about the stack names it.
        """
        challenges = [(i, card) for i, card_role, card in self.challenges if card_role == role]
        earlier_cards = {card for index, card in challenges if index <= step_index}
        later_cards = [
            card for index, card in challenges if index > step_index and card in (None, *names)
        ]
        if later_cards and later_cards[0] is not None:
            return [later_cards[0]]
        next_card = next((card for card in later_cards if card is not None), None)
        possible_names = [name for name in names if name not in earlier_cards] or list(names)
        return sorted(possible_names, key=lambda name: (name != next_card, name in later_cards))

    def list_upcoming_cards(self, step_index: int) -> list[str]:
        """Return the next few cards that the log shows in the Line-Up without their refills."""
        return [card for index, card in self._unannounced_cards if index > step_index][:LINEUP_SIZE]

    def filter_unlogged_cards(self, names: tuple[str, ...]) -> list[str]:
        """Return a few of `names` that have a copy which the log never shows in the Line-Up."""
        cards, counts = self._log.catalog.cards, self._lineup_counts
        return [name for name in names if counts[name] < cards[name].copies][: 2 * LINEUP_SIZE]

    @cached_property
    def _lineup_counts(self) -> Counter[str | None]:
        counts = Counter[str | None](self._log.header.setup.get("lineup", ()))
        counts.update(event.card for event in self._log.events if isinstance(event, ev.RefillEvent))
        counts.update(card for _, card in self._unannounced_cards)
        return counts

    @cached_property
    def _unannounced_cards(self) -> list[tuple[int, str]]:
        return list(_iter_unannounced_cards(self._log))


def _iter_unannounced_cards(log: GameLog) -> Iterator[tuple[int, str]]:
    """Yield the index and the card of each line that shows a Line-Up card no refill has named."""
    cards = log.catalog.cards
    named_counts = Counter(log.header.setup.get("lineup", ()))
    for index, event in enumerate(log.events):
        card = ev.get_event_card(event)
        if card is None or card not in cards or cards[card].role != "main":
            continue
        if isinstance(event, ev.RefillEvent):
            named_counts[card] += 1
        elif isinstance(event, ev.PurchaseEvent | ev.GainEvent | ev.AttackEvent):
            if named_counts[card] == 0:
                named_counts[card] = 1
                yield index, card
            if type(event) is not ev.AttackEvent:
                named_counts[card] -= 1
