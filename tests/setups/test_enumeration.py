"""On small stacks, Z3 agrees with an enumeration of every legal stack."""

from itertools import permutations
from random import Random

import pytest

from tests.setups.samples import (
    CRISIS_SETS,
    CROSSOVER_MODE,
    RAS,
    TWO_PLAYERS,
    find_setup_problem,
    get_conflict_rules,
    get_organiser,
    get_upcoming_stack,
    parse_game,
    replace_header,
    solve_with_z3,
)
from verifier import Request
from verifier.setups.next_cards import find_candidates

VILLAINS = ["Atrocitus", "Brainiac", "Darkseid", "Sinestro"]
HEROES, BLUE = ["Captain Daybreak", "The Lamplighter"], "The Last Warden"
CHEAP = ["Hades", "Brainiac", "Sinestro"]
EXPENSIVE = ["Baron Cinder", "Mother Undertow", "The Pale Auditor"]
FIRST, LAST = "Frost Herald", "The Hollow King"
MONITOR = "Crisis Anti-Monitor"


def generate_mixed_stacks():
    """Yield stacks with Ra's al Ghul first if any base Nemesis is used, and `BLUE` only last."""
    for stack in permutations([RAS, *VILLAINS[:2], *HEROES, BLUE], 3):
        if (stack[0] == RAS or {*stack} <= {*HEROES, BLUE}) and BLUE not in stack[:-1]:
            yield stack


def generate_crossover_stacks(*counts):
    for cheap_count, expensive_count in counts:
        for upper in permutations(CHEAP, cheap_count):
            yield from (
                (FIRST, *upper, *lower, LAST) for lower in permutations(EXPENSIVE, expensive_count)
            )


def build_crossover_game(option, *counts):
    header = f"Sets: {', '.join(CRISIS_SETS)}\nMode: {CROSSOVER_MODE}\n"
    header += f"Options: {option}\n" if option else ""
    house_rules = "stacks: {crossover-crisis: {2: {nemeses: 2, dear_nemeses: 1}}}"
    return header, house_rules, list(generate_crossover_stacks(*counts))


SMALL_GAMES = {
    "base": ("", "nemeses: 4", [(RAS, *rest) for rest in permutations(VILLAINS, 3)]),
    "mixed": ("Sets: base, practice\n", "nemeses: 3", list(generate_mixed_stacks())),
    "crisis": (
        "Sets: base, crisis-1\nMode: crisis\n",
        "stacks: {crisis: {2: {nemeses: 2}}}",
        [(RAS, *middle, MONITOR) for middle in permutations(CHEAP, 2)],
    ),
    "crossover": build_crossover_game("", (2, 1)),
    "swap": build_crossover_game("challenge-swap", (1, 2)),
    "extra": build_crossover_game("challenge-extra", (3, 1), (2, 2)),
}


def build_small_game(name):
    """Return a log, house rules, legal stacks and candidate cards for `SMALL_GAMES[name]`.

    The house rules ban every Nemesis that is in none of the stacks.
    """
    header, house_rules, stacks = SMALL_GAMES[name]
    used_cards = {card for stack in stacks for card in stack}
    nemeses = parse_game(header + TWO_PLAYERS).catalog.find_by_role("nemesis")
    banned_cards = [card.name for card in nemeses if card.name not in used_cards]
    house_rules += f", banned_cards: {banned_cards}"
    log = parse_game(header + TWO_PLAYERS, house_rules)
    return log, house_rules, stacks, [*sorted(used_cards), banned_cards[0]]


def generate_patterns(stacks, cards, count):
    """Yield `count` partly unseen `stacks`, most with a card replaced, added or removed."""
    rng = Random(0)
    for _ in range(count):
        pattern = [card if rng.random() < 0.5 else "?" for card in rng.choice(stacks)]
        index = rng.randrange(len(pattern))
        replacements = [[rng.choice(cards)]] * 6 + [[], ["?", "?"], ["?"]]
        pattern[index : index + 1] = rng.choice(replacements)
        yield tuple(pattern)


def find_matching_stacks(pattern, stacks):
    return [
        stack
        for stack in stacks
        if len(stack) == len(pattern)
        and all(expected in ("?", card) for expected, card in zip(pattern, stack, strict=True))
    ]


@pytest.mark.parametrize("name", SMALL_GAMES)
def test_a_stack_is_possible_exactly_when_an_enumerated_one_matches_it(name):
    empty_log, house_rules, stacks, cards = build_small_game(name)
    outcomes = set()
    for index, pattern in enumerate(generate_patterns(stacks, cards, 40)):
        log = replace_header(empty_log, house_rules, setup={"nemesis": pattern})
        is_possible = bool(find_matching_stacks(pattern, stacks))
        problem = find_setup_problem(log, "nemesis")
        assert solve_with_z3(problem) == problem.is_possible == is_possible, pattern
        if index < 3:  # A full report is slow, because it searches for fixes.
            assert bool(get_conflict_rules(log, house_rules)) != is_possible, pattern
        outcomes.add(is_possible)
    assert outcomes == {True, False}


@pytest.mark.parametrize("name", SMALL_GAMES)
def test_the_cards_that_can_be_at_an_index_are_those_of_the_enumerated_stacks(name):
    empty_log, house_rules, stacks, cards = build_small_game(name)
    patterns = [p for p in generate_patterns(stacks, cards, 12) if find_matching_stacks(p, stacks)]
    for pattern in patterns[:3]:
        log = replace_header(empty_log, house_rules, setup={"nemesis": pattern})
        matching_stacks = find_matching_stacks(pattern, stacks)
        expected = [sorted(set(column)) for column in zip(*matching_stacks, strict=True)]
        assert get_upcoming_stack(log, "nemesis", house_rules).cards == expected[1], pattern
        rules = find_setup_problem(log, "nemesis").rules
        for index, card in enumerate(pattern):
            if card == "?":
                candidates = find_candidates(rules, log.header.setup, (), "nemesis", index)
                assert candidates == (expected[index], False), pattern


@pytest.mark.parametrize("name", ["base", "crisis", "swap"])
def test_every_enumerated_stack_is_dealt_and_no_other(name):
    empty_log, house_rules, stacks, _ = build_small_game(name)
    request = Request(empty_log.header.sets, empty_log.header.mode, empty_log.header.options)
    deals = (get_organiser(house_rules).deal(request, seed) for seed in range(8 * len(stacks)))
    assert {deal.log.header.setup["nemesis"] for deal in deals} == {*stacks}
