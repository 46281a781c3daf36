from itertools import count
from random import Random

import pytest

from tests.fuzz.fuzz import iter_failures
from tests.fuzz.targets import TARGETS


def limit_iterations(limit):
    counter = count()
    return lambda: next(counter) < limit


def test_a_mutation_finds_an_injected_bug_and_reports_it_once():
    def parse_lines(data):
        if data.count(b"end") > 1:
            raise KeyError(data)

    failures = iter_failures(parse_lines, [b"play\nend"], Random(0), limit_iterations(500))
    ((data, error),) = failures
    assert data.count(b"end") > 1 and isinstance(error, KeyError)


@pytest.mark.parametrize("name", TARGETS)
def test_each_target_passes_a_short_seeded_run(name):
    target, load_seeds = TARGETS[name]
    assert not list(iter_failures(target, load_seeds()[:3], Random(0), limit_iterations(12)))
