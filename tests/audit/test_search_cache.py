"""A `SearchCache` saves work, and changes no result."""

import pytest

from verifier import Auditor
from verifier.audit.table.failures import RecoveryState
from verifier.audit.table.search_cache import SearchCache
from verifier.solver.budget import BudgetExceeded

AUDITOR = Auditor()
LOG = """\
Player: Ana as Batman
Player: Ben as Aquaman
Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
Turn 1: Ana; play 3 Punch; buy Kick
Turn 2: Ben; play 4 Punch; buy Kick
Turn 3: Ana; play 4 Punch
"""


def parse_log(text):
    (log,) = AUDITOR.parse(text)
    return log


def search_log(cache, text):
    search = cache.prepare_search(parse_log(text), AUDITOR.readings, RecoveryState())
    return search.create_game_search({}).run_search(search.root)


def test_an_edit_reuses_the_turns_before_it():
    cache = SearchCache(parse_log(LOG))
    path = search_log(cache, LOG).leaf.get_path()
    edited_path = search_log(cache, LOG.replace("Ben; play 4", "Ben; play 3")).leaf.get_path()
    assert [a is b for a, b in zip(path, edited_path, strict=True)] == [True, True, False, False]


def test_an_impossible_edit_leaves_the_cache_valid():
    cache = SearchCache(parse_log(LOG))
    assert search_log(cache, LOG + "play Punch").failure_index == 16  # Ana's eighth Punch.
    assert search_log(cache, LOG).assignment is not None


def test_a_search_resumes_after_a_separate_limit_is_exceeded():
    cache = SearchCache(parse_log(LOG))
    with pytest.raises(BudgetExceeded), cache.solver.budget.use_separate_limit(6000):
        search_log(cache, LOG)
    assert cache.solver.budget.spent_steps == 0
    assert search_log(cache, LOG).assignment is not None
