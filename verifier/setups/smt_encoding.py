"""Setup rules and facts as integer constraints in SMT-LIB.

A variable counts one equivalence class of cards in one zone. Each ordering rule needs only one
boundary variable. Each rule and fact has a selector literal, so any of them can be disabled.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from verifier.engine.setup.constraints import (
    Constraint,
    CountIn,
    Formula,
    Implies,
    OrderedBefore,
    SameSize,
    SubsetOf,
    SupersetOf,
)
from verifier.setups.equivalence_classes import group_equivalent_names
from verifier.setups.facts import PositionFact, SetupClause, SetupFact, SizeFact

_OTHER_CARD = "?"
"""The placeholder for any card that no rule or fact names."""


class SetupEncoding:
    """The encoding of a setup. Each of `separate_names` has its own count variables."""

    def __init__(
        self,
        constraints: Sequence[Constraint],
        facts: Sequence[SetupFact],
        separate_names: Collection[str] = (),
    ) -> None:
        self.constraints = constraints
        self.facts = facts
        self.clauses: list[SetupClause] = [*constraints, *facts]
        self.selectors = {clause: f"c{index}" for index, clause in enumerate(self.clauses)}
        self.formulas = [constraint.formula for constraint in constraints]
        self.order_formulas = [f for f in self.formulas if type(f) is OrderedBefore]
        self._order_constraints = [c for c in constraints if type(c.formula) is OrderedBefore]
        placed_cards = [fact.card for fact in facts if type(fact) is PositionFact]
        classes = [
            (_OTHER_CARD,),
            *group_equivalent_names(self.formulas, placed_cards, separate_names),
        ]
        self.equivalence_classes = {name: names for names in classes for name in names}
        self.count_variables = self._create_count_variables(classes)
        """For each zone, the variable of each equivalence class, keyed by its representative."""

    def get_representative(self, name: str) -> str:
        """Return the first name of the equivalence class of `name`."""
        return self.equivalence_classes[name][0]

    def _create_count_variables(self, classes: list[tuple[str, ...]]) -> dict[str, dict[str, str]]:
        names_by_zone: dict[str, set[str]] = {}
        for formula in self.formulas:
            for zone in formula.zones:
                zone_names = names_by_zone.setdefault(zone, {_OTHER_CARD})
                if isinstance(formula, SubsetOf | SupersetOf):
                    zone_names.update(formula.cards)
        for fact in self.facts:
            if type(fact) is PositionFact:
                names_by_zone[fact.zone].add(fact.card)
        return {
            zone: {
                names[0]: f"n{zone_index}_{class_index}"
                for class_index, names in enumerate(classes)
                if not zone_names.isdisjoint(names)
            }
            for zone_index, (zone, zone_names) in enumerate(names_by_zone.items())
        }

    def iter_declarations(self) -> Iterator[tuple[str, str]]:
        """Yield each variable's declaration and description."""
        for zone, variables in self.count_variables.items():
            for name, variable in variables.items():
                names = (
                    ["any other card"] if name == _OTHER_CARD else self.equivalence_classes[name]
                )
                declaration = f"(declare-const {variable} Int) (assert (>= {variable} 0))"
                yield declaration, f"in {zone}: {'; '.join(names)}"
        for index, order in enumerate(self.order_formulas):
            yield f"(declare-const cut{index} Int)", f"where a layer of {order.zones[0]} ends"
        for selector in self.selectors.values():
            yield f"(declare-const {selector} Bool)", ""

    def iter_assertions(self) -> Iterator[str]:
        """Yield the assertions that each selector enables."""
        for constraint in self.constraints:
            term = self._encode_formula(constraint.formula)
            yield f"(assert (=> {self.selectors[constraint]} {term}))"
        selectors_by_variable: dict[str, list[str]] = {}
        for fact in self.facts:
            if isinstance(fact, SizeFact):
                relation = "=" if fact.is_exact else ">="
                term = f"({relation} {self._encode_sum([fact.zone])} {fact.size})"
                yield f"(assert (=> {self.selectors[fact]} {term}))"
            else:
                variable = self.count_variables[fact.zone][self.get_representative(fact.card)]
                selectors_by_variable.setdefault(variable, []).append(self.selectors[fact])
                yield from self._iter_order_assertions(fact)
        for variable, selectors in selectors_by_variable.items():
            copies = " ".join(f"(ite {selector} 1 0)" for selector in selectors)
            yield f"(assert (>= {variable} (+ 0 {copies})))"

    def _iter_order_assertions(self, fact: PositionFact) -> Iterator[str]:
        """Yield the assertions that put `fact` on the correct side of each order boundary."""
        for index, order in enumerate(self.order_formulas):
            if order.zones[0] != fact.zone:
                continue
            if fact.card in order.upper:
                boundary_term = f"(> cut{index} {fact.position})"
            elif fact.card in order.lower:
                boundary_term = f"(<= cut{index} {fact.position})"
            else:
                boundary_term = "true"
            size_term = f"(> {self._encode_sum(order.zones)} {fact.position})"
            order_selector = self.selectors[self._order_constraints[index]]
            selector_term = f"(and {self.selectors[fact]} {order_selector})"
            yield f"(assert (=> {selector_term} (and {boundary_term} {size_term})))"

    def _encode_formula(self, formula: Formula) -> str:
        zones = formula.zones
        match formula:
            case CountIn(_, names, counts):
                return _encode_membership(self._encode_sum(zones, names), counts)
            case SubsetOf(_, cards):
                zone_names = {name for zone in zones for name in self.count_variables[zone]}
                return self._encode_bounds("<=", zones, sorted(zone_names), cards)
            case SupersetOf(_, cards):
                representatives = [name for name in cards if name == self.get_representative(name)]
                return self._encode_bounds(">=", zones, representatives, cards)
            case SameSize():
                return f"(= {self._encode_sum(zones[:1])} {self._encode_sum(zones[1:])})"
            case Implies(_, names, required_names):
                trigger_count = self._encode_sum(zones, names)
                required_count = self._encode_sum(zones, required_names)
                return f"(=> (> {trigger_count} 0) (> {required_count} 0))"
            case OrderedBefore(_, upper, lower):
                boundary = f"cut{self.order_formulas.index(formula)}"
                max_boundary = f"(- {self._encode_sum(zones)} {self._encode_sum(zones, lower)})"
                return f"(<= {self._encode_sum(zones, upper)} {boundary} {max_boundary})"

    def _encode_sum(self, zones: Iterable[str], names: Iterable[str] | None = None) -> str:
        """Return the number of cards of `names` (any card if None) in `zones`."""
        included_names = None if names is None else frozenset(names)
        variables = (
            variable
            for zone in zones
            for name, variable in self.count_variables[zone].items()
            if included_names is None or name in included_names
        )
        return f"(+ 0 0 {' '.join(variables)})"

    def _encode_bounds(
        self,
        relation: str,
        zones: Sequence[str],
        representatives: Iterable[str],
        bounds: Mapping[str, int],
    ) -> str:
        """Return the term that compares each class's count in `zones` with its sum of `bounds`."""
        terms = []
        for representative in representatives:
            bound = sum(bounds.get(name, 0) for name in self.equivalence_classes[representative])
            terms.append(f"({relation} {self._encode_sum(zones, [representative])} {bound})")
        return f"(and true {' '.join(terms)})"


def _encode_membership(term: str, counts: Sequence[int]) -> str:
    """Return the assertion that `term` equals one of the ascending `counts`."""
    is_range = len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1
    if is_range:
        return f"(<= {counts[0]} {term} {counts[-1]})"
    equalities = " ".join(f"(= n {count})" for count in counts)
    return f"(let ((n {term})) (or false {equalities}))"
