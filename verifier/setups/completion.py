"""Completes a partly known deal to a legal one."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from verifier.engine.rules import Rules
from verifier.engine.setup.constraints import Constraint, CountIn, Setup
from verifier.setups.problem import SetupProblem, build_problems, satisfies_constraints


def complete_setup(
    rules: Rules,
    known_setup: Setup,
    guessed_setup: Setup,
    open_zones: Collection[str] = (),
    excluded_cards: Mapping[str, frozenset[str]] = frozendict(),
) -> dict[str, list[str]]:
    """Return `guessed_setup` with each illegal stack replaced by a completion of `known_setup`.

    `open_zones` may have more cards than `known_setup` lists, and no zone may contain its
    `excluded_cards`. A stack with no legal completion keeps its guess; `find_conflicts` reports it.
    """
    zones = dict(guessed_setup)
    for problem in build_problems(rules, known_setup, open_zones):
        problem = _add_exclusions(problem, excluded_cards)
        if not satisfies_constraints(problem.constraints, guessed_setup):
            zones.update(problem.find_completion() or {})
    return {zone: list(cards) for zone, cards in zones.items()}


def _add_exclusions(
    problem: SetupProblem, excluded_cards: Mapping[str, frozenset[str]]
) -> SetupProblem:
    exclusions = tuple(
        Constraint(rule="", subject="", sentence="", formula=CountIn((zone,), cards, (0,)))
        for zone, cards in excluded_cards.items()
        if cards and zone in problem.zones
    )
    return replace(problem, constraints=problem.constraints + exclusions)
