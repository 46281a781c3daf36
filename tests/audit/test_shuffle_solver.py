"""The solver's augmenting paths agree with Z3 on random histories."""

from collections import Counter
from random import Random

import pytest

from verifier.solver.budget import SearchBudget
from verifier.solver.constraints import Permutation, Provenance
from verifier.solver.domains import DomainStore
from verifier.solver.incremental_assignment import IncrementalAssignment
from verifier.solver.shuffle_solver import ShuffleSolver

NAMES = "ABCD"
PROVENANCE = Provenance(0, 0)


def create_solver():
    return ShuffleSolver(frozenset(NAMES), SearchBudget(0, multiplier=100))


def generate_history(random):
    store = DomainStore({}, {})
    live_tokens = store.add_permutation("deal", "", 0, random.choices(NAMES, k=8), PROVENANCE)
    all_tokens = live_tokens[:]
    for _ in range(random.randint(4, 16)):
        if random.random() < 0.3:
            random.shuffle(live_tokens)
            cards = [live_tokens.pop() for _ in range(random.randint(2, 4))]
            cards += random.choices(NAMES, k=random.randint(0, 1))
            kind = "distinct" if random.random() < 0.1 else "mix"
            outputs = store.add_permutation(kind, "", 0, cards, PROVENANCE)
            live_tokens += outputs
            all_tokens += outputs
        token = random.choice(all_tokens if random.random() < 0.1 else live_tokens)
        domain = sorted(store.get_domain(token))
        names = frozenset(random.sample(domain, random.randint(1, len(domain))))
        store.narrow_domain(token, names, "", PROVENANCE)
    return store.entries


def is_satisfiable_in_z3(solver, entries):
    return solver.solve_encoding(solver.encode_entries(entries, {})) is not None


def assert_satisfies(assignment, entries):
    for entry in entries:
        if isinstance(entry, Permutation):
            names = Counter(assignment[token] for token in entry.outputs)
            assert names == Counter(assignment.get(card, card) for card in entry.inputs)
            assert entry.kind != "distinct" or max(names.values()) == 1
        else:
            assert assignment[entry.token] in entry.names


@pytest.mark.parametrize("seed", range(4))
def test_answers_agree_with_z3_whatever_was_asked_before(seed):
    random, solver, oracle = Random(seed), create_solver(), create_solver()
    for _ in range(25):
        history = generate_history(random)
        for length in (len(history), random.randrange(len(history)), len(history)):
            entries = history[:length]
            conflict = solver.find_conflict(entries) if random.random() < 0.5 else None
            assignment = solver.find_assignment(entries)
            assert (assignment is not None) == is_satisfiable_in_z3(oracle, entries)
            if assignment is not None:
                assert conflict is None
                assert_satisfies(assignment, entries)
            elif conflict is not None:
                index = entries.index(conflict[-1])
                assert not is_satisfiable_in_z3(oracle, entries[: index + 1])
                while isinstance(entries[index - 1], Permutation) and index:
                    index -= 1
                assert is_satisfiable_in_z3(oracle, entries[:index])


def test_a_card_is_fetched_from_an_earlier_shuffle_without_z3():
    store = DomainStore({}, {})
    deck = store.add_permutation("deal", "", 0, "AAAB", PROVENANCE)
    hand = store.add_permutation("mix", "", 0, [*deck[:2], "C"], PROVENANCE)
    store.narrow_domain(hand[2], frozenset("B"), "", PROVENANCE)
    assignment = IncrementalAssignment()
    assert assignment.set_entries(store.entries) is True
    assert_satisfies(assignment.get_names(), store.entries)

    store.narrow_domain(deck[3], frozenset("B"), "", PROVENANCE)  # A second B.
    assert assignment.set_entries(store.entries) is False
