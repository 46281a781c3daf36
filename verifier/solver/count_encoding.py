"""Permutations and domain constraints as integer constraints in SMT-LIB.

Tokens that go from one permutation to the same next one, with the same domain, are interchangeable,
so only their count per name is a variable. One such group in each permutation takes the remainder
and needs no variables. Most of a game folds to constants.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from verifier.solver.constraints import Domain, DomainConstraint, Permutation, SolverEntry
from verifier.solver.domains import get_permutation_id, is_token

_MAX_TERM_COUNT = 6
"""The maximum number of variables in a count before one variable replaces them."""


class LinearExpression:
    """A constant plus multiples of variables, with an upper bound on its value."""

    __slots__ = ("constant", "terms", "upper_bound")

    def __init__(
        self, constant: int = 0, terms: dict[str, int] | None = None, upper_bound: int | None = None
    ) -> None:
        self.constant = constant
        self.terms = terms or {}
        self.upper_bound = constant if upper_bound is None or not self.terms else upper_bound

    def add_expression(self, other: LinearExpression, sign: int = 1) -> LinearExpression:
        """Return `self + sign * other`. `other` must never be negative."""
        terms = self.terms
        if other.terms:
            terms = dict(terms)
            for variable, coefficient in other.terms.items():
                terms[variable] = terms.get(variable, 0) + sign * coefficient
                if not terms[variable]:
                    del terms[variable]
        upper_bound = self.upper_bound
        if sign > 0:
            upper_bound += other.upper_bound
        elif not other.terms:
            upper_bound -= other.constant
        return LinearExpression(self.constant + sign * other.constant, terms, upper_bound)

    def add_constant(self, value: int) -> LinearExpression:
        return LinearExpression(self.constant + value, self.terms, self.upper_bound + value)

    def compute_value(self, model: Mapping[str, int]) -> int:
        return self.constant + sum(factor * model[name] for name, factor in self.terms.items())

    def __str__(self) -> str:
        if not self.terms:
            return format_integer(self.constant)
        terms = [
            name if factor == 1 else f"(* {format_integer(factor)} {name})"
            for name, factor in self.terms.items()
        ]
        return f"(+ {format_integer(self.constant)} {' '.join(terms)})"


def format_integer(number: int) -> str:
    """Return `number` as an SMT-LIB term."""
    return str(number) if number >= 0 else f"(- {-number})"


type NameCounts = dict[str, LinearExpression]
"""The number of cards with each name."""
type _TokenGroup = tuple[list[str], Domain | None, str]
"""Interchangeable tokens, their domain if it is constrained, and their destination."""
_ZERO = LinearExpression()


class ShuffleEncoding:
    """The SMT-LIB encoding of a sequence of entries.

    `retained_groups` maps a token that enters none of these permutations to a group, such as its
    owner's.
    """

    def __init__(
        self,
        entries: Sequence[SolverEntry],
        retained_groups: Mapping[str, str],
        all_names: Domain,
    ) -> None:
        self.variables: list[str] = []
        self.assertions: list[str] = []
        self.is_unsatisfiable = False
        self.groups: list[tuple[list[str], NameCounts]] = []
        self.incoming_counts: dict[str, NameCounts] = {}
        """The name counts of the tokens that go to each permutation or retained group."""
        permutations = [entry for entry in entries if type(entry) is Permutation]
        self._domains = {
            entry.token: entry.names for entry in entries if type(entry) is DomainConstraint
        }
        self._destinations = {
            card: permutation.id
            for permutation in permutations
            for card in permutation.inputs
            if is_token(card)
        }
        self._destinations.update(retained_groups)
        self._encoded_ids: set[str] = {permutation.id for permutation in permutations}
        for permutation in permutations:
            self._encode_external_inputs(permutation, all_names)
            self._encode_permutation(permutation)
            if self.is_unsatisfiable:
                return

    def format_smtlib(self, declared_count: int = 0) -> str:
        """Return the SMT-LIB text, omitting the first `declared_count` variable declarations."""
        variables = self.variables[declared_count:]
        declarations = "".join(f"(declare-const {variable} Int)" for variable in variables)
        return declarations + "".join(f"(assert {assertion})" for assertion in self.assertions)

    def _encode_external_inputs(self, permutation: Permutation, all_names: Domain) -> None:
        """Let the input tokens whose own permutation is not encoded have any of `all_names`."""
        count = 0
        for card in permutation.inputs:
            if is_token(card) and get_permutation_id(card) not in self._encoded_ids:
                count += 1
        if count:
            counts = self._create_group_counts(count, dict.fromkeys(sorted(all_names), count))
            self._add_incoming_counts(permutation.id, counts)

    def _encode_permutation(self, permutation: Permutation) -> None:
        """Constrain the outputs of `permutation` to have the same name counts as its inputs."""
        count_deltas = Counter(card for card in permutation.inputs if not is_token(card))
        unresolved_groups: list[_TokenGroup] = []
        for (names, destination), tokens in self._group_outputs(permutation).items():
            if names is not None and len(names) == 1:
                (name,) = names
                count_deltas[name] -= len(tokens)
                self._record_group(tokens, destination, {name: LinearExpression(len(tokens))})
            else:
                unresolved_groups.append((tokens, names, destination))
        remaining_counts = dict(self.incoming_counts.get(permutation.id, {}))
        for name, delta in count_deltas.items():
            remaining_counts[name] = remaining_counts.get(name, _ZERO).add_constant(delta)
        if permutation.kind == "distinct":
            self._encode_distinct_names(permutation, remaining_counts)
        remaining_counts = self._drop_exhausted_names(remaining_counts)
        if self.is_unsatisfiable:
            return
        if not unresolved_groups:
            unresolved_groups.append(([], frozenset(), ""))
        unresolved_groups.sort(key=lambda group: (group[1] is None, len(group[0])))
        for group in unresolved_groups[:-1]:
            self._encode_group(group, remaining_counts)
        self._encode_remainder(unresolved_groups[-1], remaining_counts)

    def _group_outputs(
        self, permutation: Permutation
    ) -> dict[tuple[Domain | None, str], list[str]]:
        """Return the outputs of `permutation` by domain and destination."""
        groups: dict[tuple[Domain | None, str], list[str]] = {}
        for token in permutation.outputs:
            key = self._domains.get(token), self._destinations.get(token, "")
            groups.setdefault(key, []).append(token)
        return groups

    def _encode_distinct_names(self, permutation: Permutation, counts: NameCounts) -> None:
        """Allow one output of each name. `counts` excludes the outputs that are already named."""
        domains = [self._domains.get(token) for token in permutation.outputs]
        for name, count in counts.items():
            max_count = LinearExpression(1 - domains.count(frozenset([name])))
            self.add_constraint(">=", max_count.add_expression(count, -1), 0)

    def _encode_group(self, group: _TokenGroup, remaining_counts: NameCounts) -> None:
        """Declare the name counts of `group`, and subtract them from `remaining_counts`."""
        tokens, names, destination = group
        upper_bounds = {
            name: count.upper_bound
            for name, count in remaining_counts.items()
            if names is None or name in names
        }
        counts = self._create_group_counts(len(tokens), upper_bounds)
        self._record_group(tokens, destination, counts)
        for name, count in counts.items():
            remaining_counts[name] = remaining_counts[name].add_expression(count, -1)

    def _encode_remainder(self, group: _TokenGroup, remaining_counts: NameCounts) -> None:
        """Assign all of `remaining_counts` to `group`."""
        tokens, names, destination = group
        counts: NameCounts = {}
        for name, count in remaining_counts.items():
            if names is not None and name not in names:
                self.add_constraint("=", count, 0)
            elif count.terms or count.constant:
                self.add_constraint(">=", count, 0)
                upper_bound = min(count.upper_bound, len(tokens))
                bounded_count = LinearExpression(count.constant, count.terms, upper_bound)
                counts[name] = self._abbreviate_expression(bounded_count)
        self._record_group(tokens, destination, counts)

    def _drop_exhausted_names(self, counts: NameCounts) -> NameCounts:
        """Return the `counts` that can be positive, and constrain the others to zero."""
        for count in counts.values():
            if count.upper_bound <= 0:
                self.is_unsatisfiable |= count.upper_bound < 0
                self.add_constraint("=", count, 0)
        return {name: counts[name] for name in sorted(counts) if counts[name].upper_bound > 0}

    def _create_group_counts(self, size: int, upper_bounds: Mapping[str, int]) -> NameCounts:
        """Return name counts that sum to `size`, each limited by `upper_bounds`."""
        if len(upper_bounds) == 1:
            return dict.fromkeys(upper_bounds, LinearExpression(size))
        counts = {
            name: self.declare_variable(min(size, limit)) for name, limit in upper_bounds.items()
        }
        terms = {variable: 1 for count in counts.values() for variable in count.terms}
        self.add_constraint("=", LinearExpression(0, terms), size)
        return counts

    def declare_variable(self, upper_bound: int) -> LinearExpression:
        """Declare and return an integer variable from 0 to `upper_bound`."""
        name = f"n{len(self.variables)}"
        self.variables.append(name)
        self.assertions.append(f"(<= 0 {name} {upper_bound})")
        return LinearExpression(0, {name: 1}, upper_bound)

    def _abbreviate_expression(self, count: LinearExpression) -> LinearExpression:
        """Replace a long `count` with one variable, so that sums do not grow with each shuffle."""
        if len(count.terms) <= _MAX_TERM_COUNT:
            return count
        alias = self.declare_variable(count.upper_bound)
        self.assertions.append(f"(= {alias} {count})")
        return alias

    def add_constraint(self, relation: str, count: LinearExpression, value: int) -> None:
        """Assert `count relation value`, evaluating it immediately if `count` is constant."""
        if count.terms:
            self.assertions.append(f"({relation} {count} {format_integer(value)})")
        elif count.constant < value or (relation == "=" and count.constant > value):
            self.is_unsatisfiable = True

    def _record_group(self, tokens: list[str], destination: str, counts: NameCounts) -> None:
        self.groups.append((tokens, counts))
        if destination:
            self._add_incoming_counts(destination, counts)

    def _add_incoming_counts(self, destination: str, counts: NameCounts) -> None:
        totals = self.incoming_counts.setdefault(destination, {})
        for name, count in counts.items():
            totals[name] = totals[name].add_expression(count) if name in totals else count

    def decode_assignment(self, model: Mapping[str, int]) -> dict[str, str]:
        """Return the name of each token under `model`."""
        assignment: dict[str, str] = {}
        for tokens, counts in self.groups:
            names: list[str] = []
            for name, count in counts.items():
                names += [name] * count.compute_value(model)
            assignment.update(zip(tokens, names, strict=True))
        return assignment
