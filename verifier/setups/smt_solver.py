"""Z3 queries on a `SetupEncoding`: satisfiability, cores, correction sets and solutions."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

lazy import z3

from verifier import limits
from verifier.engine.setup.constraints import SubsetOf
from verifier.setups.facts import PositionFact, SetupClause, SetupFact
from verifier.setups.smt_encoding import SetupEncoding
from verifier.solver.budget import BudgetExceeded
from verifier.solver.z3_backend import Z3Context, check_satisfiability, parse_model_counts

_OPTIMIZER_BUDGET_DIVISOR = 20
"""The optimizer gets `limits.SOLVER_STEPS` divided by this number."""
_MAX_GREEDY_FACTS = 60
"""The maximum number of facts to test individually if the optimizer exceeds its budget."""


class SetupSolver:
    """A Z3 solver for `encoding`. A query raises `BudgetExceeded` if it exceeds the step limit."""

    def __init__(self, encoding: SetupEncoding) -> None:
        self.encoding = encoding
        declarations = (declaration for declaration, _ in encoding.iter_declarations())
        smtlib = " ".join([*declarations, *encoding.iter_assertions()])
        self._solver = Z3Context().create_solver(smtlib)
        self._literals = {
            clause: z3.Bool(selector, self._solver.ctx)
            for clause, selector in encoding.selectors.items()
        }

    def is_satisfiable(
        self, clauses: Iterable[SetupClause], assumptions: Sequence[Any] = ()
    ) -> bool:
        """Return whether `clauses` and the Z3 terms `assumptions` can all be true."""
        literals = [self._literals[clause] for clause in clauses]
        is_sat = check_satisfiability(self._solver, *literals, *assumptions)
        if is_sat is None:
            raise BudgetExceeded.create_for_limit("solver steps", limits.SOLVER_STEPS)
        return is_sat

    def find_minimal_core(self) -> list[SetupClause]:
        """Return a minimal set of conflicting clauses, preferring earlier ones; empty if none."""
        if self.is_satisfiable(self.encoding.clauses):
            return []
        core: list[SetupClause] = []
        candidates = self._filter_core_clauses(self.encoding.clauses)
        while candidates:
            clause = candidates.pop()
            if self.is_satisfiable(core + candidates):
                core.append(clause)
            else:
                candidates = self._filter_core_clauses(candidates)
        return core[::-1]

    def _filter_core_clauses(self, clauses: Sequence[SetupClause]) -> list[SetupClause]:
        """Return those of `clauses` that are in the last unsatisfiable core."""
        core_ids = {literal.get_id() for literal in self._solver.unsat_core()}
        return [clause for clause in clauses if self._literals[clause].get_id() in core_ids]

    def find_minimum_correction_set(self) -> list[SetupFact] | None:
        """Return the fewest facts whose removal satisfies the rest, or None if none is found."""
        constraints, facts = self.encoding.constraints, self.encoding.facts
        if not self.is_satisfiable(constraints):
            return None
        optimizer = z3.Optimize(ctx=self._solver.ctx)
        optimizer.set("rlimit", limits.SOLVER_STEPS // _OPTIMIZER_BUDGET_DIVISOR, "ctrl_c", False)
        optimizer.add(*self._solver.assertions(), *(self._literals[c] for c in constraints))
        for fact in facts:
            optimizer.add_soft(self._literals[fact])
        if check_satisfiability(optimizer):
            model = optimizer.model()
            return [fact for fact in facts if not z3.is_true(model.eval(self._literals[fact]))]
        return self._find_greedy_correction_set() if len(facts) <= _MAX_GREEDY_FACTS else None

    def _find_greedy_correction_set(self) -> list[SetupFact]:
        """Return a minimal, not necessarily minimum, set of facts to remove."""
        accepted_clauses: list[SetupClause] = [*self.encoding.constraints]
        dropped_facts = []
        for fact in self.encoding.facts:
            if self.is_satisfiable([*accepted_clauses, fact]):
                accepted_clauses.append(fact)
            else:
                dropped_facts.append(fact)
        return dropped_facts

    def find_solution(
        self, facts: Sequence[SetupFact], excluded_names: Collection[str] = ()
    ) -> dict[str, list[str]] | None:
        """Return zones that satisfy every rule and `facts` without `excluded_names`, or None."""
        exclusions = [
            z3.Int(variable, self._solver.ctx) == 0
            for variables in self.encoding.count_variables.values()
            for name, variable in variables.items()
            if name in excluded_names
        ]
        if not self.is_satisfiable([*self.encoding.constraints, *facts], exclusions):
            return None
        model = parse_model_counts(self._solver.model())
        return _decode_model(self.encoding, model, [f for f in facts if type(f) is PositionFact])


def _decode_model(
    encoding: SetupEncoding, model: dict[str, int], facts: Sequence[PositionFact]
) -> dict[str, list[str]]:
    """Return zones with the card counts of `model`, and the cards of `facts` in position."""
    unplaced_cards = _group_unplaced_cards(encoding, facts)
    zones = {}
    for zone, variables in encoding.count_variables.items():
        zone_facts = sorted(fact for fact in facts if fact.zone == zone)
        placed_counts = Counter(encoding.get_representative(fact.card) for fact in zone_facts)
        cards = [
            unplaced_cards[name].pop() if len(encoding.equivalence_classes[name]) > 1 else name
            for name, variable in variables.items()
            for _ in range(model.get(variable, 0) - placed_counts[name])
        ]
        zones[zone] = _sort_cards(encoding, zone, cards)
        for fact in zone_facts:
            zones[zone].insert(fact.position, fact.card)
    return zones


def _group_unplaced_cards(
    encoding: SetupEncoding, facts: Sequence[PositionFact]
) -> dict[str, list[str]]:
    """Return the copies that none of `facts` uses, by the representative of their class."""
    counts = Counter[str]()
    for formula in encoding.formulas:
        if type(formula) is SubsetOf:
            counts.update(formula.cards)
    counts -= Counter(fact.card for fact in facts)
    unplaced_cards: dict[str, list[str]] = {}
    for name in counts.elements():
        unplaced_cards.setdefault(encoding.get_representative(name), []).append(name)
    return unplaced_cards


def _sort_cards(encoding: SetupEncoding, zone: str, cards: list[str]) -> list[str]:
    """Return `cards`, top first, in an order that satisfies the ordering rules of `zone`."""
    orders = [order for order in encoding.order_formulas if order.zones[0] == zone]

    def compute_rank(card: str) -> int:
        lower_count = sum(card in order.lower for order in orders)
        return lower_count - sum(card in order.upper for order in orders)

    return sorted(cards, key=compute_rank)
