"""The possible names of unseen cards during a game."""

from collections.abc import Hashable, Iterable, Sequence

from verifier.solver.constraints import (
    Domain,
    DomainConstraint,
    Permutation,
    PermutationKind,
    Provenance,
    SolverEntry,
)


def is_token(card: str) -> bool:
    return card[0] == "?"


def get_permutation_id(token: str) -> str:
    return token.rpartition(".")[0]


def get_token_owner(token: str) -> int | None:
    """Return the seat whose cards formed the permutation of `token`; None if shared."""
    seat = token[1 : token.index("/")]
    return int(seat) if seat else None


class DomainStore:
    """The domain of each live token, and the entries added since the store was copied."""

    def __init__(
        self, domains: dict[str, Domain], permutation_counts: dict[int | None, int]
    ) -> None:
        self.domains = domains
        self.permutation_counts = permutation_counts
        self.entries: list[SolverEntry] = []

    def copy(self, live_tokens: Iterable[str] | None = None) -> DomainStore:
        """Return a copy with no entries, restricted to `live_tokens` if given."""
        domains = self.domains
        if live_tokens is None:
            return DomainStore(dict(domains), dict(self.permutation_counts))
        live_domains = {token: domains[token] for token in live_tokens if token in domains}
        return DomainStore(live_domains, dict(self.permutation_counts))

    def get_domain(self, card: str) -> Domain:
        return self.domains.get(card) or frozenset((card,))

    def get_card_class(self, card: str) -> Hashable:
        """Return a value that is equal for cards that are interchangeable."""
        names = self.domains.get(card)
        return card if names is None else (get_permutation_id(card), names)

    def resolve_name(self, card: str) -> str:
        """Return the name of `card` if it is determined, else `card` itself."""
        names = self.domains.get(card)
        return card if names is None or len(names) > 1 else next(iter(names))

    def add_permutation(
        self,
        kind: PermutationKind,
        zone: str,
        seat: int | None,
        cards: Sequence[str],
        provenance: Provenance,
    ) -> list[str]:
        """Record an unknown permutation of `cards`, and return the tokens that replace them."""
        count = self.permutation_counts[seat] = self.permutation_counts.get(seat, 0) + 1
        permutation_id = f"?{'' if seat is None else seat}/{count}"
        inputs = tuple(sorted(cards))
        permutation = Permutation(permutation_id, kind, zone, seat, inputs, provenance)
        self.entries.append(permutation)
        names = frozenset(card for card in cards if card not in self.domains)
        names = names.union(*{self.domains[card] for card in cards if card in self.domains})
        outputs = permutation.outputs
        self.domains.update(dict.fromkeys(outputs, names))
        return outputs

    def narrow_domain(self, token: str, names: Domain, zone: str, provenance: Provenance) -> None:
        """Restrict `token` to `names`, which must intersect its domain."""
        if not self.domains[token] <= names:
            self.domains[token] &= names
            self.entries.append(DomainConstraint(token, self.domains[token], zone, provenance))
