"""Events that are impossible in the zones that the log's own moves have produced."""

from collections import Counter

from verifier.engine.violations import Violation
from verifier.formatting import format_card_list
from verifier.model.zones import ORDERED_ZONES, get_zone_kind


class AbsentCard(Violation, frozen=True):
    """`card` is not among the `contents` of `zone`."""

    rule = "card-not-there"
    card: str
    zone: str
    zone_title: str
    contents: tuple[str, ...]

    @property
    def summary(self) -> str:
        return f"not in {get_zone_kind(self.zone)}"

    @property
    def explanation(self) -> str:
        if self.zone in ORDERED_ZONES and self.contents:
            return f"Its top card was {self.contents[0]}."
        return _format_contents(self.contents)

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class AbsentCardMoved(AbsentCard, frozen=True):
    @property
    def message(self) -> str:
        return f"{self.card} was taken from {self.zone_title}, but was not there."


class AbsentCardRevealed(AbsentCard, frozen=True):
    @property
    def message(self) -> str:
        return f"{self.card} was shown from {self.zone_title}, but was not there."


class CardOutOfOrder(Violation, frozen=True):
    """`card` is in `zone`, but `actual_card` is at the `end` from which it was taken."""

    rule = "card-not-there"
    summary = "not on top"
    card: str
    zone: str
    zone_title: str
    end: str
    actual_card: str

    @property
    def message(self) -> str:
        return f"{self.card} was taken from the {self.end} of {self.zone_title}, but was not there."

    @property
    def explanation(self) -> str:
        return f"That card was {self.actual_card}."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)

    @property
    def root_cause_key(self) -> tuple[str, ...]:
        return (self.zone, self.actual_card)


class WrongHandContents(Violation, frozen=True):
    rule = "card-not-there"
    summary = "wrong hand"
    zone_title: str
    claimed_cards: tuple[str, ...]
    contents: tuple[str, ...]

    @property
    def message(self) -> str:
        return f"{self.zone_title} is said to be {format_card_list(self.claimed_cards) or 'empty'}."

    @property
    def explanation(self) -> str:
        return _format_contents(self.contents)


class ShuffleChangedCards(Violation, frozen=True):
    rule = "reshuffle"
    summary = "cards changed in a shuffle"
    zone: str
    zone_title: str
    old_cards: tuple[str, ...]
    new_cards: tuple[str, ...]

    @property
    def message(self) -> str:
        old_counts, new_counts = Counter(self.old_cards), Counter(self.new_cards)
        changes = []
        if gained := new_counts - old_counts:
            changes.append(f"gained {format_card_list(gained.elements())}")
        if lost := old_counts - new_counts:
            changes.append(f"lost {format_card_list(lost.elements())}")
        return f"In its shuffle, {self.zone_title} {' and '.join(changes)}."


class EarlyShuffle(Violation, frozen=True):
    rule = "reshuffle"
    summary = "shuffled before it was empty"
    zone: str
    zone_title: str
    card_count: int

    @property
    def message(self) -> str:
        return f"{self.zone_title} was shuffled with {self.card_count} cards still in it."


def _format_contents(cards: tuple[str, ...]) -> str:
    return f"It held {format_card_list(cards) or 'nothing'}."
