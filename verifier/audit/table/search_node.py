"""A node of the search tree: one outcome of one turn."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from verifier.audit.state import AuditState
from verifier.audit.table.attempt.choice_points import PathHint
from verifier.audit.table.failures import AttemptFailure, DependencyKey, Ownership, Scoring
from verifier.audit.table.state_keys import CardClassifier, count_values
from verifier.audit.table.trace_events import RedealEvent
from verifier.audit.table.turn_events import IndexedEvent
from verifier.engine.state import GameState
from verifier.engine.violations import Violation
from verifier.model.events import MoveEvent
from verifier.model.zones import get_zone_owner
from verifier.solver.constraints import DomainConstraint, SolverEntry
from verifier.solver.domains import DomainStore, is_token


@dataclass(eq=False)
class SearchNode:
    """The state after a turn, and what the turn added. The root is the initial state."""

    state: GameState
    audit_state: AuditState
    domain_store: DomainStore
    entries: list[SolverEntry]
    parent: SearchNode | None = field(default=None, repr=False)
    turn_index: int = -1
    """The index of the turn's script."""
    decision_path: PathHint = ()
    guessed_seats: frozenset[int | None] = frozenset()
    """The seats, or None for shared cards, about which the turn has guessed something unlogged."""
    trace: list[IndexedEvent] = field(default_factory=list)
    notes: list[tuple[int, Violation]] = field(default_factory=list)
    readings: dict[str, str] = field(default_factory=dict)
    tolerated_failures: list[AttemptFailure] = field(default_factory=list)
    has_cross_seat_dependency: bool = False
    inferred_seats: frozenset[int | None] = frozenset()
    has_guesses: bool = False
    """If not, this is the only outcome that a search of its turn without probes finds."""
    claimed_late_events: tuple[IndexedEvent, ...] = ()
    """The next turn's observations that the end of this turn claimed."""

    def get_path(self) -> list[SearchNode]:
        """Return the nodes from the root to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def list_path_entries(self) -> list[SolverEntry]:
        """Return the solver entries from the root to this node."""
        return [entry for node in self.get_path() for entry in node.entries]

    @cached_property
    def naming_constraints(self) -> list[DomainConstraint]:
        """The turn's constraints that leave a token one name."""
        return [e for e in self.entries if type(e) is DomainConstraint and len(e.names) == 1]

    @cached_property
    def unseen_transfers(self) -> list[MoveEvent | RedealEvent]:
        """The turn's redeals, and its moves of a token from one owner to another."""
        return [
            event
            for _, event in self.trace
            if type(event) is RedealEvent
            or (
                type(event) is MoveEvent
                and is_token(event.card)
                and get_zone_owner(event.source) != get_zone_owner(event.to)
            )
        ]

    @cached_property
    def state_key(self) -> frozendict[DependencyKey, Hashable]:
        """All that later turns depend on, split so that a failure can depend on a part."""
        assert self.parent is not None
        classifier = CardClassifier(self.parent.domain_store.domains, self.entries)
        parts = defaultdict[DependencyKey, list[Hashable]](list)
        parts[None] += [self.state.get_key(), self.claimed_late_events]
        parts[Scoring.SEALED_COUNTS].append(self.state.includes_sealed_in_counts)
        for owner, key in classifier.iter_keys(self.state.zones):
            parts[owner].append(key)
        for _, event in self.trace:
            if type(event) is MoveEvent:
                giver, receiver = get_zone_owner(event.source), get_zone_owner(event.to)
                if giver != receiver:
                    card_class = classifier.get_card_class(event.card)
                    parts[Ownership(giver)].append((card_class, -1))
                    parts[Ownership(receiver)].append((card_class, +1))
        return frozendict({key: count_values(values) for key, values in parts.items()})

    def has_different_state(self, other: SearchNode, keys: Iterable[DependencyKey]) -> bool:
        return any(self.state_key.get(key) != other.state_key.get(key) for key in keys)
