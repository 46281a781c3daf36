"""Reduces a failing log to fewer turns and fewer variations."""

from bisect import bisect_left
from copy import replace
from itertools import batched

from tests.support.table_logs.variations import write_game


def truncate_game(game, turn_count):
    """Return the unfinished game of the first `turn_count` turns, or `game` if it has no more."""
    if turn_count > len(game.turns):
        return game
    header = replace(game.header, ended=None)
    return replace(game, header=header, turns=game.turns[:turn_count], result=None)


def shrink_failure(game, profile, is_failing):
    """Return a (game, profile) whose text still satisfies `is_failing`.

    Removing any one of its variations makes the log pass.
    """
    game = _shrink_turns(game, profile, is_failing)
    variations = write_game(game, profile).variations

    def restrict_profile(variations):
        return replace(profile, allowed_variations=frozenset(variations))

    def try_removals(groups):
        nonlocal variations
        for group in groups:
            remaining = [variation for variation in variations if variation not in group]
            if remaining != variations and is_failing(
                write_game(game, restrict_profile(remaining)).text
            ):
                variations = remaining

    try_removals([{v for v in variations if v[0] == kind} for kind in profile.rates])
    group_size = len(variations)
    while group_size > 1:
        group_size = (min(group_size, len(variations)) + 1) // 2 or 1
        by_position = sorted(variations, key=lambda variation: variation[1])
        try_removals(map(set, batched(by_position, group_size, strict=False)))
    previous_variations = None
    while previous_variations != variations:
        previous_variations = variations
        try_removals([{variation} for variation in variations])
    profile = restrict_profile(variations)
    return _shrink_turns(game, profile, is_failing), profile


def _shrink_turns(game, profile, is_failing):
    def is_prefix_failing(turn_count):
        return is_failing(write_game(truncate_game(game, turn_count), profile).text)

    turn_count = bisect_left(range(len(game.turns) + 1), True, lo=1, key=is_prefix_failing)
    return truncate_game(game, turn_count)
