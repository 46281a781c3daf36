"""Z3 contexts and solver sessions. Z3 is imported on first use."""

import re
from functools import cached_property
from typing import Any

lazy import z3

from verifier import limits
from verifier.solver.budget import SearchBudget
from verifier.solver.count_encoding import ShuffleEncoding
from verifier.solver.interrupts import check_interruptibly

_MODEL_VALUE_PATTERN = re.compile(r"\(define-fun (n\w+) \(\) Int\s+(\d+)\)")
_STEP_COUNT_PATTERN = re.compile(r":rlimit-count\s+(\d+)")
_SIMPLEX_SOLVER = 2
_FALLBACK_SOLVER = 6
_SOLVER_SCHEDULE = ((_SIMPLEX_SOLVER, 8), (_FALLBACK_SOLVER, 1))
"""The arithmetic solvers to try, each with the divisor of the remaining budget that it gets."""
_MAX_RLIMIT = (1 << 32) - 1


class Z3Context:
    """A Z3 context for one game or setup, so that no result depends on earlier queries."""

    _step_count = 0

    @cached_property
    def context(self) -> Any:
        return z3.Context()

    def create_solver(self, smtlib: str, arithmetic_solver: int = _SIMPLEX_SOLVER) -> Any:
        """Create a solver for `smtlib`. `ctrl_c` is off: `check_interruptibly` handles SIGINT."""
        solver = z3.SimpleSolver(ctx=self.context)
        settings = "rlimit", limits.SOLVER_STEPS, "arith.solver", arithmetic_solver, "relevancy", 0
        solver.set(*settings, "ctrl_c", False)
        solver.from_string(smtlib)
        return solver

    def collect_step_count(self, solver: Any) -> int:
        """Return the number of Z3 steps taken in this context since the previous call."""
        previous_count = self._step_count
        if match := _STEP_COUNT_PATTERN.search(repr(solver.statistics())):
            self._step_count = int(match[1])
        return self._step_count - previous_count


class SolverSession:
    """One solver reused for many queries, which is faster than one solver per query."""

    def __init__(self, z3_context: Z3Context, budget: SearchBudget) -> None:
        self.z3_context = z3_context
        self.budget = budget
        self._solver: Any = None
        self._declared_count = 0

    def is_satisfiable(self, encoding: ShuffleEncoding) -> bool:
        return self.find_model(encoding, read_values=False) is not None

    def find_model(
        self, encoding: ShuffleEncoding, read_values: bool = True
    ) -> dict[str, int] | None:
        """Return a model of `encoding`, or None if it is unsatisfiable.

        Tries Z3's simplex solver, which is faster but may not converge, and then the fallback
        solver. The values are meaningful only with `read_values`. Raises `BudgetExceeded` if both
        exceed their step limit.
        """
        if encoding.is_unsatisfiable:
            return None
        if not encoding.assertions:
            return {}
        for arithmetic_solver, budget_divisor in _SOLVER_SCHEDULE:
            solver = self._solver
            if solver is None:
                solver = self.z3_context.create_solver("", arithmetic_solver)
            step_limit = 1 + self.budget.remaining_steps // budget_divisor
            solver.set("rlimit", min(_MAX_RLIMIT, step_limit))
            solver.push()
            solver.from_string(encoding.format_smtlib(self._declared_count))
            is_sat = check_satisfiability(solver)
            model = parse_model_counts(solver.model()) if is_sat and read_values else {}
            solver.pop()
            if is_sat is not None and arithmetic_solver == _SIMPLEX_SOLVER:
                self._solver = solver
                self._declared_count = max(self._declared_count, len(encoding.variables))
            else:
                self._solver = None
                self._declared_count = 0
            self.budget.spend_steps(self.z3_context.collect_step_count(solver))
            if is_sat is not None:
                return dict.fromkeys(encoding.variables, 0) | model if is_sat else None
        raise self.budget.create_exceeded_error()


def check_satisfiability(solver: Any, *assumptions: Any) -> bool | None:
    """Return whether `solver` is satisfiable under `assumptions`, or None if unknown."""
    return {"sat": True, "unsat": False}.get(check_interruptibly(solver, *assumptions))


def parse_model_counts(model: Any) -> dict[str, int]:
    """Return the count variables of `model`. Parsing is much faster than querying each one."""
    return {name: int(value) for name, value in _MODEL_VALUE_PATTERN.findall(model.sexpr())}
