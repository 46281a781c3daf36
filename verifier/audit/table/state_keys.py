"""Keys that are equal for positions that differ only in the numbering of their tokens."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence

from verifier.engine.state import Zones
from verifier.model.zones import ORDERED_ZONES, get_zone_owner
from verifier.solver.constraints import Domain, DomainConstraint, Permutation, SolverEntry
from verifier.solver.domains import get_permutation_id, get_token_owner, is_token


class CardClassifier:
    """Classifies the cards of a turn that started with `start_domains` and has added `entries`."""

    def __init__(self, start_domains: Mapping[str, Domain], entries: Sequence[SolverEntry]) -> None:
        self._start_domains = start_domains
        self._entries = entries
        self._narrowed_domains = {
            entry.token: entry.names for entry in entries if isinstance(entry, DomainConstraint)
        }

    def get_card_class(self, card: str) -> Hashable:
        """Return the name of `card` if it is determined, else its permutation and its domain."""
        if not is_token(card):
            return card
        names = self._narrowed_domains.get(card) or self._start_domains.get(card)
        if names is not None and len(names) == 1:
            return next(iter(names))
        return get_permutation_id(card), names

    def iter_keys(self, zones: Zones) -> Iterator[tuple[int | None, Hashable]]:
        """Yield the owner and the key of each zone, new permutation and narrowed token."""
        for zone, cards in zones.items():
            classes = [self.get_card_class(card) for card in cards]
            pile = tuple(classes) if zone in ORDERED_ZONES else count_values(classes)
            yield get_zone_owner(zone), (zone, pile)
        for entry in self._entries:
            if isinstance(entry, Permutation):
                inputs = count_values([self.get_card_class(card) for card in entry.inputs])
                yield entry.seat, (entry.id, entry.kind, inputs)
        for token, names in self._narrowed_domains.items():
            yield get_token_owner(token), (get_permutation_id(token), names)


def count_values(values: Iterable[Hashable]) -> Hashable:
    """Return `values` as a hashable multiset."""
    return frozenset(Counter(values).items())
