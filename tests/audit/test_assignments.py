"""Compares the verdict on tiny turns with every assignment of their responses to effects."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import verifier
from tests.support.tiny_turns.assignment import is_script_possible
from tests.support.tiny_turns.model import enumerate_play_throughs
from tests.support.tiny_turns.scripts import format_log, generate_scenario, generate_script

AUDITOR = verifier.Auditor(strict=True)
MAX_PATH_COUNT = 600
SCRIPTS_PER_SCENARIO = 6
SCRIPTS_PER_SEED = 100


def iter_cases(random):
    """Yield (text, expected verdict) for random logs whose verdict the manual determines."""
    while True:
        scenario = generate_scenario(random)
        play_throughs = enumerate_play_throughs(scenario, MAX_PATH_COUNT)
        for _ in range(SCRIPTS_PER_SCENARIO if play_throughs else 0):
            script = generate_script(random, scenario, play_throughs)
            if is_script_possible(script, play_throughs, is_lenient=False):
                yield format_log(scenario, script), "legal"
            elif not is_script_possible(script, play_throughs, is_lenient=True):
                yield format_log(scenario, script), "illegal"


@pytest.mark.usefixtures("without_slip_search")
@pytest.mark.parametrize("seed", range(3))
def test_a_turn_is_legal_exactly_if_some_assignment_of_its_responses_is_possible(seed):
    verdict_counts = Counter()
    for text, expected_verdict in islice(iter_cases(Random(seed)), SCRIPTS_PER_SEED):
        (game,) = AUDITOR.data(text).games
        assert game.verdict == expected_verdict, text
        verdict_counts[expected_verdict] += 1
    assert min(verdict_counts["legal"], verdict_counts["illegal"]) >= SCRIPTS_PER_SEED // 5
