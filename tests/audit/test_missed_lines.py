"""No legal game is accused, whatever its note-taker missed."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verifier
from tests.support.games import get_violation_lines, truncate_log
from tests.support.missed_lines import EDITS, simulate_table_log, write_edited_log
from tests.support.table_logs.games import SETTINGS

AUDITOR = verifier.Auditor(strict=True)
EVENT_COUNT = 250


@pytest.mark.parametrize("setting", SETTINGS)
@settings(max_examples=2, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10**6))
def test_a_legal_game_with_missed_lines_is_not_accused(setting, seed):
    log = truncate_log(simulate_table_log(setting, seed), EVENT_COUNT)
    for name, edit_events in EDITS.items():
        text = write_edited_log(log, edit_events(log.events, Random(seed)))
        (game,) = AUDITOR.data(text).games
        assert game.verdict in ("legal", "undetermined"), (name, get_violation_lines(game))
        assert not any("bug" in finding.message for finding in game.findings), name
        assert name != "spans" or (game.verdict == "undetermined" and not any(game.scores))
