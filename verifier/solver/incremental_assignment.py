"""Keeps an assignment valid as entries are added and removed, mostly without Z3.

The permutations are the nodes of a flow network, and each token is an edge from the permutation
that produced it to the one that consumes it, if any. A violated constraint is satisfied by renaming
the tokens along an augmenting path. It is unsatisfiable if no card with a permitted name can flow
to its token. Each test is sufficient but not necessary, and Z3 decides the remaining cases.
"""

from collections.abc import Iterator, Mapping

from verifier.solver.constraints import Domain, DomainConstraint, Permutation, SolverEntry
from verifier.solver.domains import is_token


class _Node:
    """A permutation, with the tokens that it consumes and produces."""

    def __init__(self, is_distinct: bool) -> None:
        self.is_distinct = is_distinct
        self.inputs: list[_Token] = []
        self.outputs: list[_Token] = []


class _Token:
    def __init__(self, token_id: str, name: str, producer: _Node) -> None:
        self.token_id = token_id
        self.name = name
        self.producer = producer
        self.consumer: _Node | None = None
        self.domain: Domain | None = None

    def allows_name(self, name: str) -> bool:
        return self.domain is None or name in self.domain


class _Renaming:
    """A new name for `token`, as the last step of a path."""

    def __init__(self, token: _Token, name: str, previous: _Renaming | None) -> None:
        self.token = token
        self.name = name
        self.previous = previous


class IncrementalAssignment:
    """A name for each token that satisfies `entries`."""

    def __init__(self) -> None:
        self.entries: list[SolverEntry] = []
        self.visited_count = 0
        """The number of tokens that path searches have examined."""
        self._tokens: dict[str, _Token] = {}
        self._nodes: list[_Node] = []
        self._replaced_domains: list[Domain | None] = []

    def get_names(self) -> dict[str, str]:
        return {token_id: token.name for token_id, token in self._tokens.items()}

    def set_entries(self, entries: list[SolverEntry]) -> bool | None:
        """Make `self.entries` the longest prefix of `entries` that can be satisfied without Z3.

        Returns whether `entries` are satisfiable, or None if undecided. If False, the entry after
        the prefix is the first unsatisfiable one.
        """
        common_count = _count_common_prefix(self.entries, entries)
        while len(self.entries) > common_count:
            self._pop_entry()
        for index in range(common_count, len(entries)):
            entry = entries[index]
            if isinstance(entry, Permutation):
                if not self._can_permute(entry):
                    return None
            elif not (is_satisfied := self._satisfy_constraint(entry)):
                return is_satisfied
            self._push_entry(entry)
        return True

    def load_solution(self, entries: list[SolverEntry], names: Mapping[str, str]) -> None:
        """Extend `self.entries` to `entries`, which `names` satisfy."""
        for entry in entries[len(self.entries) :]:
            self._push_entry(entry)
        for token_id, name in names.items():
            self._tokens[token_id].name = name

    def _push_entry(self, entry: SolverEntry) -> None:
        self.entries.append(entry)
        if isinstance(entry, DomainConstraint):
            token = self._tokens[entry.token]
            self._replaced_domains.append(token.domain)
            token.domain = entry.names
            return
        node = _Node(entry.kind == "distinct")
        self._nodes.append(node)
        for token_id, card in zip(entry.outputs, entry.inputs, strict=True):
            source = self._tokens.get(card)
            if source is not None:
                source.consumer = node
                node.inputs.append(source)
            output = _Token(token_id, card if source is None else source.name, node)
            node.outputs.append(output)
            self._tokens[token_id] = output

    def _pop_entry(self) -> None:
        """Remove the last entry. The other tokens' names stay valid."""
        entry = self.entries.pop()
        if isinstance(entry, DomainConstraint):
            self._tokens[entry.token].domain = self._replaced_domains.pop()
            return
        node = self._nodes.pop()
        for token in node.inputs:
            token.consumer = None
        for token in node.outputs:
            del self._tokens[token.token_id]

    def _can_permute(self, permutation: Permutation) -> bool:
        """Return whether the current names of the inputs satisfy `permutation`."""
        names = []
        for card in permutation.inputs:
            token = self._tokens.get(card)
            if token is not None and token.consumer is None:
                names.append(token.name)
            elif is_token(card):
                return False  # Its own permutation is not among the entries.
            else:
                names.append(card)
        return permutation.kind != "distinct" or len(set(names)) == len(names)

    def _satisfy_constraint(self, constraint: DomainConstraint) -> bool | None:
        """Rename tokens to satisfy `constraint`. Return False if impossible, None if undecided."""
        token, names = self._tokens.get(constraint.token), constraint.names
        if token is not None and token.name in names:
            return True
        if token is None or token.consumer is not None:
            return None
        for sibling in token.producer.outputs:  # The shortest path, and by far the most common.
            is_donor = sibling.name in names and sibling.consumer is None
            if is_donor and sibling.allows_name(token.name):
                token.name, sibling.name = sibling.name, token.name
                return True
        tried_names: set[str] = set()
        for name in self._iter_donor_names(token, names):
            if name not in tried_names:
                tried_names.add(name)
                if (path := self._find_path(token, name)) and _apply_path(path):
                    return True
        return None if tried_names else False

    def _iter_donor_names(self, target: _Token, names: Domain) -> Iterator[str]:
        """Yield the name of each unconsumed token that could pass one of `names` to `target`.

        This relaxes the problem to a flow of one commodity: the cards that have one of `names`.
        """
        queue = [target.producer]
        queued_nodes = {target.producer}
        for node in queue:
            self.visited_count += len(node.outputs)
            neighbours: list[_Node] = []
            for token in node.outputs:
                if token.name in names and not (token.domain and token.domain <= names):
                    if token.consumer is None:
                        yield token.name
                    else:
                        neighbours.append(token.consumer)
            for token in node.inputs:
                if token.name not in names and not (
                    token.domain and token.domain.isdisjoint(names)
                ):
                    neighbours.append(token.producer)
            for neighbour in neighbours:
                if neighbour not in queued_nodes:
                    queued_nodes.add(neighbour)
                    queue.append(neighbour)

    def _find_path(self, target: _Token, name: str) -> _Renaming | None:
        """Return renamings that give `target` `name` and keep each node's name counts, or None.

        Each state of this breadth-first search is a node that lacks a `name`, and its surplus name.
        """
        queue = [(target.producer, target.name, _Renaming(target, name, None))]
        queued_states = {(target.producer, target.name)}
        for node, surplus_name, path in queue:
            self.visited_count += len(node.outputs)
            successors: list[tuple[_Node, str, _Token, str]] = []
            for token in node.outputs:
                if token is target or not token.allows_name(surplus_name):
                    continue
                if token.name != name:
                    if token.consumer is None:
                        successors.append((node, token.name, token, surplus_name))
                elif token.consumer is None:
                    return _Renaming(token, surplus_name, path)
                else:
                    successors.append((token.consumer, surplus_name, token, surplus_name))
            for token in node.inputs:
                if token.name == surplus_name and token.allows_name(name):
                    successors.append((token.producer, surplus_name, token, name))
            for next_node, next_surplus_name, token, new_name in successors:
                if (next_node, next_surplus_name) not in queued_states:
                    queued_states.add((next_node, next_surplus_name))
                    queue.append((next_node, next_surplus_name, _Renaming(token, new_name, path)))
        return None


def _apply_path(path: _Renaming) -> bool:
    """Rename the tokens of `path`, unless it repeats one or changes a node of distinct names."""
    new_names: dict[_Token, str] = {}
    renaming: _Renaming | None = path
    while renaming is not None:
        consumer = renaming.token.consumer
        if renaming.token in new_names or (consumer is not None and consumer.is_distinct):
            return False
        new_names[renaming.token] = renaming.name
        renaming = renaming.previous
    for token, name in new_names.items():
        token.name = name
    return True


def _count_common_prefix(first: list[SolverEntry], second: list[SolverEntry]) -> int:
    """Return the length of the common prefix. Comparing slices is much faster than a loop."""
    low, high = 0, min(len(first), len(second))
    while low < high:
        middle = (low + high + 1) // 2
        if first[low:middle] == second[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low
