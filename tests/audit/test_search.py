"""The search kernel, compared with a brute-force enumeration of random decision trees."""

from hypothesis import given, settings
from hypothesis import strategies as st

from verifier.audit.search import BestFirstSearch, ChoicePoints, DeviationPlan

# A leaf is an attempt's unmatched count; an inner node is a list of subtrees.
TREES = st.recursive(
    st.integers(0, 5), lambda subtrees: st.lists(subtrees, min_size=1, max_size=4), max_leaves=30
)
SEEDED = settings(derandomize=True, max_examples=100, deadline=None)


def list_leaves(tree, prefix=()):
    if isinstance(tree, int):
        return [prefix]
    return [leaf for i, subtree in enumerate(tree) for leaf in list_leaves(subtree, (*prefix, i))]


def run_search(search, tree, first_branch_dominates=False):
    """Return the leaves of `tree` in the order in which `search` visits them."""
    choice_points = ChoicePoints()
    leaves = []
    while search.select_next_path():
        choice_points.reset(search.path)
        node, leaf = tree, ()
        while isinstance(node, list):
            index = choice_points.choose_rank(len(node), first_branch_dominates)
            node, leaf = node[index], (*leaf, index)
        leaves.append(leaf)
        search.record_attempt(choice_points, node)
    return leaves


@SEEDED
@given(TREES)
def test_every_leaf_is_visited_exactly_once(tree):
    search = BestFirstSearch(max_attempts=1000)
    assert sorted(run_search(search, tree)) == list_leaves(tree)
    assert not search.is_limit_reached


@SEEDED
@given(TREES, st.integers(1, 10))
def test_the_limit_is_reported_only_if_a_path_remains(tree, max_attempts):
    search = BestFirstSearch(max_attempts)
    leaf_count = len(list_leaves(tree))
    assert len(run_search(search, tree)) == min(leaf_count, max_attempts)
    assert search.is_limit_reached == (leaf_count > max_attempts)


def test_a_guarded_deviation_waits_until_its_guard_is_released():
    search, choice_points = BestFirstSearch(1000), ChoicePoints()
    search.select_next_path()
    choice_points.choose_branch("ab")
    search.record_attempt(choice_points, 1, DeviationPlan({}, {0: 7}, sibling_cost=0))
    assert not search.has_untried_paths()
    search.release_guards([7])
    assert search.select_next_path()
    assert search.path == (1,)


def test_a_restart_repeats_the_paths_and_keeps_the_attempt_count():
    search, tree = BestFirstSearch(1000), [[1, 2], 3]
    expected = run_search(search, tree)
    search.restart()
    assert run_search(search, tree) == expected
    assert (search.attempt_count, search.attempts_since_restart) == (6, 3)


def test_deviations_from_the_attempt_with_the_lowest_unmatched_count_come_first():
    tree = [[5, [1, 4]], 3]
    assert run_search(BestFirstSearch(1000), tree) == [(0, 0), (0, 1, 0), (0, 1, 1), (1,)]


def test_dominated_branches_are_tried_only_after_a_failure():
    assert run_search(BestFirstSearch(1000), [0, 0], first_branch_dominates=True) == [(0,)]
    assert run_search(BestFirstSearch(1000), [1, 0], first_branch_dominates=True) == [(0,), (1,)]


def test_pruning_excludes_only_the_extensions_of_the_attempt():
    search, choice_points = BestFirstSearch(1000), ChoicePoints()
    paths = []
    while search.select_next_path():
        paths.append(search.path)
        choice_points.reset(search.path)
        choice_points.choose_branch("ab")
        search.prune_attempt(choice_points)
        choice_points.choose_branch("cd")
        search.record_attempt(choice_points, 1)
    assert paths == [(), (1,)]
