"""The formulas that express setup rules, and their evaluation on known cards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from operator import gt

from verifier.formatting import format_card_list, pluralize
from verifier.model.zones import format_zone

type Setup = Mapping[str, Sequence[str]]
type FrozenSetup = frozendict[str, tuple[str, ...]]
type FormulaViolation = tuple[str, tuple[str, ...]]
"""A description of what a setup actually contains, and the cards involved."""

_MAX_NAMED_CARDS = 7
"""The maximum number of cards that a `CountIn` violation names. More are only counted."""


@dataclass(frozen=True, eq=False)
class CountIn:
    """The number of cards of `names` (any card if None) in `zones` is in `counts`."""

    zones: tuple[str, ...]
    names: frozenset[str] | None
    counts: Sequence[int]

    def find_violation(self, setup: Setup) -> FormulaViolation | None:
        cards = _collect_cards(setup, self.zones)
        if self.names is not None:
            cards = [card for card in cards if card in self.names]
        if len(cards) in self.counts:
            return None
        if self.names is None:
            return f"has {pluralize(len(cards), 'card')}", ()
        if not 0 < len(cards) <= _MAX_NAMED_CARDS:
            return f"has {pluralize(len(cards), 'such card')}", ()
        return f"has {format_card_list(cards)}", tuple(dict.fromkeys(cards))


@dataclass(frozen=True, eq=False)
class SubsetOf:
    """The cards in `zones` are a multiset subset of `cards`."""

    zones: tuple[str, ...]
    cards: frozendict[str, int]

    def find_violation(self, setup: Setup) -> FormulaViolation | None:
        excess_cards = _find_excess(Counter(_collect_cards(setup, self.zones)), self.cards)
        if excess_cards is None:
            return None
        return f"has {format_card_list(excess_cards.elements())} too many", tuple(excess_cards)


@dataclass(frozen=True, eq=False)
class SupersetOf:
    """The cards in `zones` are a multiset superset of `cards`."""

    zones: tuple[str, ...]
    cards: frozendict[str, int]

    def find_violation(self, setup: Setup) -> FormulaViolation | None:
        missing_cards = _find_excess(self.cards, Counter(_collect_cards(setup, self.zones)))
        if missing_cards is None:
            return None
        return f"lacks {format_card_list(missing_cards.elements())}", tuple(missing_cards)


@dataclass(frozen=True, eq=False)
class OrderedBefore:
    """In one zone, every `upper` card is above every `lower` card."""

    zones: tuple[str]
    upper: frozenset[str]
    lower: frozenset[str]

    def find_violation(self, setup: Setup) -> FormulaViolation | None:
        first_lower_card = None
        for card in _collect_cards(setup, self.zones):
            if first_lower_card and card in self.upper:
                return f"has {first_lower_card} above {card}", (first_lower_card, card)
            if first_lower_card is None and card in self.lower:
                first_lower_card = card
        return None


@dataclass(frozen=True, eq=False)
class SameSize:
    """The two `zones` contain the same number of cards."""

    zones: tuple[str, str]

    def find_violation(self, setup: Setup) -> FormulaViolation | None:
        first_size, second_size = (len(setup[zone]) for zone in self.zones)
        if first_size == second_size:
            return None
        return f"has {first_size} cards, and {format_zone(self.zones[1], ())} {second_size}", ()


@dataclass(frozen=True, eq=False)
class Implies:
    """If `zones` contain any card of `names`, they contain one of `required_names`."""

    zones: tuple[str, ...]
    names: frozenset[str]
    required_names: tuple[str, ...]

    def find_violation(self, setup: Setup) -> FormulaViolation | None:
        cards, required = _collect_cards(setup, self.zones), self.required_names
        is_missing = not self.names.isdisjoint(cards) and not any(c in cards for c in required)
        return (f"lacks {required[0]}", required[:1]) if is_missing else None


type Formula = CountIn | SubsetOf | SupersetOf | OrderedBefore | SameSize | Implies


@dataclass(frozen=True, eq=False)
class Constraint:
    """One setup rule about `subject`. `sentence` states it for a player."""

    rule: str
    subject: str
    sentence: str
    formula: Formula
    summary: str = "wrong number of cards"


type ConstraintGroups = frozendict[frozenset[str], tuple[Constraint, ...]]
"""Setup constraints, grouped by the zones that they share."""


def _find_excess(counts: Mapping[str, int], max_counts: Mapping[str, int]) -> Counter[str] | None:
    """Return the amounts by which `counts` exceed `max_counts`, or None if none does."""
    is_exceeded = any(map(gt, counts.values(), map(max_counts.get, counts, repeat(0))))
    return Counter(counts) - Counter(max_counts) if is_exceeded else None


def _collect_cards(setup: Setup, zones: Iterable[str]) -> list[str]:
    return [*setup[zone] for zone in zones]
