"""Finds the cards that can be at an index of a partly known stack."""

from collections import Counter
from collections.abc import Collection
from math import inf
from typing import NamedTuple

from verifier.engine.rules import Rules
from verifier.engine.setup.constraints import Setup
from verifier.engine.setup.stack_specs import StackSpec
from verifier.model.events import UNSEEN
from verifier.setups.facts import PositionFact, SizeFact
from verifier.setups.problem import SetupProblem, build_problems
from verifier.setups.smt_encoding import SetupEncoding
from verifier.setups.smt_solver import SetupSolver


class CardCandidates(NamedTuple):
    """The possible `cards` at one index of a stack, and whether the stack may end before it."""

    cards: list[str]
    may_be_empty: bool


def find_candidates(
    rules: Rules, known_setup: Setup, open_zones: Collection[str], stack: str, index: int
) -> CardCandidates:
    """Return the cards that can be at `index` of `stack`, given `known_setup`.

    `open_zones` may have more cards than `known_setup` lists.
    """
    spec = rules.stack_specs[stack]
    if rules.header.position:
        cards = _list_position_candidates(spec, known_setup, index, stack not in open_zones)
        return CardCandidates(cards, may_be_empty=False)
    problems = build_problems(rules, known_setup, open_zones)
    problem = next(problem for problem in problems if stack in problem.zones)
    return _solve_candidates(problem, stack, index, {*spec.cards, *spec.fallback_cards})


def _list_position_candidates(
    spec: StackSpec, known_setup: Setup, index: int, is_size_known: bool
) -> list[str]:
    """Return the possible cards at `index` for a log that starts from a position.

    Earlier cards are unknown, so only copy limits and the remaining order apply.
    """
    pile = known_setup[spec.zones[0]]
    cards_above, cards_below = pile[:index], pile[index + 1 :]
    min_rank = max((spec.get_order_rank(c) for c in cards_above if c != UNSEEN), default=0)
    max_rank = min((spec.get_order_rank(c) for c in cards_below if c != UNSEEN), default=inf)
    placed_counts = Counter(card for cards in known_setup.values() for card in cards)
    names = set(Counter(spec.cards + spec.fallback_cards) - placed_counts) - {spec.top_card}
    if is_size_known and cards_below:
        names -= spec.bottom_cards
    elif is_size_known and not spec.bottom_cards.isdisjoint(spec.required_cards):
        names &= spec.bottom_cards
    return sorted(name for name in names if min_rank <= spec.get_order_rank(name) <= max_rank)


def _solve_candidates(
    problem: SetupProblem, stack: str, index: int, names: set[str]
) -> CardCandidates:
    """Return those of `names` that can be at `index`, with one query per equivalence class."""
    candidate_facts = [PositionFact(stack, index, name) for name in sorted(names)]
    has_card = SizeFact(stack, index + 1, is_exact=False)
    is_exhausted = SizeFact(stack, index)
    facts = list(dict.fromkeys([*problem.facts, *candidate_facts, has_card, is_exhausted]))
    encoding = SetupEncoding(problem.constraints, facts)
    solver = SetupSolver(encoding)
    clauses = [*problem.constraints, *problem.facts]
    fact_by_class = {encoding.equivalence_classes[fact.card]: fact for fact in candidate_facts}
    possible_names: set[str] = set()
    for class_names, fact in fact_by_class.items():
        if solver.is_satisfiable([*clauses, fact, has_card]):
            possible_names.update(class_names)
    may_be_empty = solver.is_satisfiable([*clauses, is_exhausted])
    return CardCandidates(sorted(names & possible_names), may_be_empty)
