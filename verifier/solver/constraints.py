"""The history of unseen cards.

An unseen card is a token. A shuffle is a permutation: its outputs are its inputs in some order. So
is any other point at which card identities become unknown. A domain constraint narrows a token's
possible names.
"""

from typing import Literal

from msgspec import Struct

type Domain = frozenset[str]
PermutationKind = Literal["deal", "shuffle", "mix", "distinct"]


class Provenance(Struct, frozen=True, gc=False):
    """The log event, by `index`, that an entry derives from. `verb` is the event's action."""

    index: int
    turn: int
    verb: str = ""
    card: str = ""
    rule: str = "card-not-there"
    is_guessed: bool = False


class Permutation(Struct, frozen=True, gc=False):
    """An unknown reordering of `inputs`, whose outputs are the tokens `id.0`, `id.1`, etc.

    Some outputs may never enter the game. If `kind` is "distinct", all names differ.
    """

    id: str
    kind: PermutationKind
    zone: str
    seat: int | None
    inputs: tuple[str, ...]
    provenance: Provenance

    @property
    def outputs(self) -> list[str]:
        return [f"{self.id}.{index}" for index in range(len(self.inputs))]


class DomainConstraint(Struct, frozen=True, gc=False):
    """The constraint that `token` has one of `names`."""

    token: str
    names: Domain
    zone: str
    provenance: Provenance


type SolverEntry = Permutation | DomainConstraint
