"""Exports a setup as an SMT-LIB script, for another solver."""

from collections.abc import Iterator, Sequence

from verifier.engine.opening import iter_header_violations
from verifier.engine.rules import Rules
from verifier.engine.setup.constraints import Constraint
from verifier.setups.conflicts import describe_facts
from verifier.setups.observations import StackObservation, apply_observations
from verifier.setups.problem import build_deal_problems
from verifier.setups.smt_encoding import SetupEncoding


def format_smtlib_script(rules: Rules, observations: Sequence[StackObservation]) -> str:
    """Return a script that is `sat` if and only if a legal setup fits `observations`."""
    return "".join(f"{line}\n" for line in _iter_script_lines(rules, observations))


def _iter_script_lines(rules: Rules, observations: Sequence[StackObservation]) -> Iterator[str]:
    problems = [apply_observations(problem, observations) for problem in build_deal_problems(rules)]
    encoding = SetupEncoding(
        [constraint for problem in problems for constraint in problem.constraints],
        [fact for problem in problems for fact in problem.facts],
    )
    problem_by_zone = {zone: problem for problem in problems for zone in problem.zones}
    yield "(set-option :produce-unsat-cores true)"
    yield "(set-logic QF_LIA)"
    for declaration, description in encoding.iter_declarations():
        yield declaration + _format_comment(description)
    yield from encoding.iter_assertions()
    for clause, selector in encoding.selectors.items():
        if isinstance(clause, Constraint):
            yield _format_named_assertion(selector, f"{clause.rule}-{selector}", clause.sentence)
        else:
            description = " ".join(describe_facts(problem_by_zone[clause.zone], [clause]))
            yield _format_named_assertion(selector, f"fact-{selector}", description)
    for index, violation in enumerate(iter_header_violations(rules)):
        yield _format_named_assertion("false", f"{violation.rule}-{index}", violation.message)
    yield "(check-sat)"


def _format_named_assertion(term: str, name: str, description: str) -> str:
    return f"(assert (! {term} :named {name})){_format_comment(description)}"


def _format_comment(description: str) -> str:
    """Format an SMT-LIB comment, escaped so that a player's name cannot terminate it."""
    return f" ; {description.encode('unicode_escape').decode()}" if description else ""
