"""Solves a history of entries: a name for every token, or the conflicting constraints."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from verifier.solver.budget import STEPS_PER_ENCODED_ENTRY, STEPS_PER_READ_ENTRY, SearchBudget
from verifier.solver.constraints import Domain, DomainConstraint, Permutation, SolverEntry
from verifier.solver.count_encoding import ShuffleEncoding
from verifier.solver.domains import get_permutation_id, get_token_owner, is_token
from verifier.solver.incremental_assignment import IncrementalAssignment
from verifier.solver.z3_backend import SolverSession, Z3Context

_MAX_CACHED_RESULTS = 512
_PREFIX_QUERIES_BEFORE_FULL = 2
"""After this many satisfiable prefixes, one Z3 query of all entries is likely to be cheaper."""


class ShuffleSolver:
    """Solves the histories of one game. Results are cached: a search repeats most queries."""

    def __init__(self, all_names: Domain, budget: SearchBudget) -> None:
        self.all_names = all_names
        self.budget = budget
        self._session = SolverSession(Z3Context(), budget)
        self._assignment = IncrementalAssignment()
        self._solution_cache: dict[tuple[SolverEntry, ...], dict[str, str] | None] = {}
        self._conflict_cache: dict[tuple[SolverEntry, ...], list[SolverEntry]] = {}

    def find_assignment(self, entries: Sequence[SolverEntry]) -> dict[str, str] | None:
        """Return a name for each token in `entries`, or None if they are unsatisfiable."""
        return self._assignment.get_names() if self.is_satisfiable(entries) else None

    def is_satisfiable(self, entries: Sequence[SolverEntry]) -> bool:
        """Return whether `entries` have a solution: fast, if they share a prefix with the last."""
        entry_list = list(entries)
        is_satisfiable = self._extend_assignment(self._assignment, entry_list)
        return self._solve_components(entry_list) if is_satisfiable is None else is_satisfiable

    def _extend_assignment(
        self, assignment: IncrementalAssignment, entries: list[SolverEntry]
    ) -> bool | None:
        """Return `assignment.set_entries(entries)`, charging its cost to the budget."""
        assignment.visited_count = 0
        is_satisfiable = assignment.set_entries(entries)
        self.budget.spend_steps(STEPS_PER_READ_ENTRY * len(entries) + assignment.visited_count)
        return is_satisfiable

    def _solve_components(self, entries: list[SolverEntry]) -> bool:
        """Solve with Z3 the components that `_assignment` does not cover, and load the solution."""
        open_ids = set(map(_get_entry_permutation_id, entries[len(self._assignment.entries) :]))
        names: dict[str, str] = {}
        for component in _find_components(entries):
            if _get_entry_permutation_id(component[-1]) in open_ids:
                if (solution := self._solve_component(component)) is None:
                    return False
                names |= solution
        self._assignment.load_solution(entries, names)
        return True

    def solve_encoding(self, encoding: ShuffleEncoding) -> dict[str, str] | None:
        """Return a name for each token, or None if `encoding` is unsatisfiable."""
        model = self._session.find_model(encoding)
        return None if model is None else encoding.decode_assignment(model)

    def encode_entries(
        self, entries: Sequence[SolverEntry], retained_groups: Mapping[str, str]
    ) -> ShuffleEncoding:
        """Return the encoding of `entries`, charging its cost to the budget."""
        self.budget.spend_steps(STEPS_PER_ENCODED_ENTRY * len(entries))
        return ShuffleEncoding(entries, retained_groups, self.all_names)

    def _solve_component(self, component: Sequence[SolverEntry]) -> dict[str, str] | None:
        key = tuple(component)
        if key not in self._solution_cache:
            solution = self.solve_encoding(self.encode_entries(component, {}))
            _store_result(self._solution_cache, key, solution)
        return self._solution_cache[key]

    def _is_subset_satisfiable(self, entries: list[SolverEntry]) -> bool:
        """Return whether `entries` have a solution. They may consume tokens of unknown origin."""
        is_satisfiable = self._extend_assignment(IncrementalAssignment(), entries)
        if is_satisfiable is None:
            return self._session.is_satisfiable(self.encode_entries(entries, {}))
        return is_satisfiable

    def find_conflict(self, entries: Sequence[SolverEntry]) -> list[SolverEntry] | None:
        """Return the entries relevant to the first unsatisfiable constraint, or None.

        That constraint is the last entry returned.
        """
        prefix = self._find_unsatisfiable_prefix(list(entries))
        if prefix is None:
            return None
        conflict = next(
            entries for entries in _find_components(prefix) if entries[-1] is prefix[-1]
        )
        key = tuple(conflict)
        if key not in self._conflict_cache:
            owner = _get_entry_owner(conflict[-1])
            owner_entries = [entry for entry in conflict if _get_entry_owner(entry) == owner]
            if len(owner_entries) < len(conflict) and not self._is_subset_satisfiable(
                owner_entries
            ):
                conflict = owner_entries
            _store_result(self._conflict_cache, key, conflict)
        return self._conflict_cache[key]

    def _find_unsatisfiable_prefix(self, entries: list[SolverEntry]) -> list[SolverEntry] | None:
        """Return the shortest unsatisfiable prefix of `entries` that ends with a constraint."""
        assignment = self._assignment
        z3_query_count = 0
        while not (is_satisfiable := self._extend_assignment(assignment, entries)):
            length = len(assignment.entries) + 1
            while length < len(entries) and type(entries[length - 1]) is Permutation:
                length += 1
            if is_satisfiable is False or not self._solve_components(entries[:length]):
                return entries[:length]
            z3_query_count += 1
            if z3_query_count == _PREFIX_QUERIES_BEFORE_FULL and self._solve_components(entries):
                break
        return None

    def find_minimal_core(self, conflict: Sequence[SolverEntry]) -> list[DomainConstraint]:
        """Return conflicting constraints from a minimal set of events, preferring later ones."""
        entries = _restore_token_identities(conflict)
        constraints = [entry for entry in entries if type(entry) is DomainConstraint]
        core = {conflict[-1].provenance.index}
        event_indexes = sorted({c.provenance.index for c in constraints} - core, reverse=True)
        while not self._has_conflict(entries, core):
            count = _find_smallest_count(
                len(event_indexes),
                lambda n: self._has_conflict(entries, core.union(event_indexes[:n])),
            )
            core.add(event_indexes[count - 1])
            del event_indexes[count - 1 :]
        return [constraint for constraint in constraints if constraint.provenance.index in core]

    def _has_conflict(self, entries: list[SolverEntry], event_indexes: set[int]) -> bool:
        """Return whether the constraints from `event_indexes` alone are unsatisfiable."""
        selected_entries = [
            entry
            for entry in entries
            if type(entry) is Permutation or entry.provenance.index in event_indexes
        ]
        return not self._is_subset_satisfiable(selected_entries)


def _store_result[K, V](cache: dict[K, V], key: K, value: V) -> None:
    """Add `value` to `cache`, evicting the oldest result if it is full."""
    if len(cache) >= _MAX_CACHED_RESULTS:
        del cache[next(iter(cache))]
    cache[key] = value


def _find_smallest_count(max_count: int, predicate: Callable[[int], bool]) -> int:
    """Return the smallest count from 1 to `max_count` that satisfies `predicate`.

    Uses exponential search, because the result is usually small.
    """
    low = high = 1
    while high < max_count and not predicate(high):
        low = high + 1
        high = min(max_count, high * 3)
    return low + bisect_left(range(low, high), True, key=predicate)


def _get_entry_permutation_id(entry: SolverEntry) -> str:
    return entry.id if isinstance(entry, Permutation) else get_permutation_id(entry.token)


def _get_entry_owner(entry: SolverEntry) -> int | None:
    return get_token_owner(_get_entry_permutation_id(entry))


def _find_components(entries: Sequence[SolverEntry]) -> list[list[SolverEntry]]:
    """Partition `entries` into components that share no token, preserving their order."""
    parent_ids: dict[str, str] = {}

    def find_root(node_id: str) -> str:
        while parent_ids[node_id] != node_id:
            node_id = parent_ids[node_id]
        return node_id

    for entry in entries:
        if type(entry) is Permutation:
            parent_ids[entry.id] = entry.id
            source_ids = [get_permutation_id(card) for card in entry.inputs if is_token(card)]
            for source_id in dict.fromkeys(source_ids):
                if source_id in parent_ids:
                    parent_ids[find_root(entry.id)] = find_root(source_id)
    components: dict[str, list[SolverEntry]] = {}
    for entry in entries:
        components.setdefault(find_root(_get_entry_permutation_id(entry)), []).append(entry)
    return list(components.values())


def _restore_token_identities(entries: Sequence[SolverEntry]) -> list[SolverEntry]:
    """Return `entries` with each named input replaced by the token that it came from.

    Omitting the constraint that named it then drops only that constraint, and does not duplicate
    the card.
    """
    permutations = [entry for entry in entries if type(entry) is Permutation]
    consumed_cards = {card for permutation in permutations for card in permutation.inputs}
    tokens_by_name: dict[tuple[int | None, str], list[str]] = {}
    linked_entries: list[SolverEntry] = []
    for entry in entries:
        if isinstance(entry, Permutation):
            inputs = []
            for card in entry.inputs:
                tokens = tokens_by_name.get((entry.seat, card))
                inputs.append(tokens.pop(0) if tokens else card)
            entry = replace(entry, inputs=tuple(inputs))
        elif len(entry.names) == 1 and entry.token not in consumed_cards:
            key = get_token_owner(entry.token), min(entry.names)
            tokens_by_name.setdefault(key, []).append(entry.token)
        linked_entries.append(entry)
    return linked_entries
