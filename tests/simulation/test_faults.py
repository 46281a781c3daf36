"""Games with one injected fault."""

from functools import cache

import pytest

import verifier
from tests.support.fault_injection import COMPETITIVE_FAULT_KINDS, inject_fault
from tests.support.games import get_violation_lines

AUDITOR = verifier.Auditor(strict=True)
BASE_LOGS = list(verifier.simulate(4, seed=7))
PUBLICLY_VISIBLE_FAULTS = ["overspend", "free-card", "skipped-turn", "second-nemesis"]


@cache
def build_faulty_games(kind):
    attempts = (inject_fault(BASE_LOGS[seed % len(BASE_LOGS)], kind, seed) for seed in range(40))
    games = (game for game in attempts if game is not None)
    return next(games), next(games)


@pytest.mark.parametrize("kind", COMPETITIVE_FAULT_KINDS)
def test_an_injected_fault_is_found_at_its_action_and_nowhere_else(kind):
    for injected_fault in build_faulty_games(kind):
        game = AUDITOR.game(injected_fault.log)
        assert game.verdict == "illegal"
        assert [finding.line in injected_fault.lines for finding in game.findings] == [True]


@pytest.mark.parametrize("kind", COMPETITIVE_FAULT_KINDS)
@pytest.mark.usefixtures("without_slip_search")
def test_a_table_log_has_no_violation_before_the_injected_fault(kind):
    injected_fault = build_faulty_games(kind)[0]
    game = AUDITOR.game(verifier.redact(injected_fault.log))
    assert game.verdict != "unreadable"
    assert all(line >= injected_fault.lines.start for line in get_violation_lines(game)), (
        game.findings
    )


@pytest.mark.parametrize("kind", PUBLICLY_VISIBLE_FAULTS)
def test_a_publicly_visible_fault_is_found_at_its_action_in_a_table_log(kind):
    injected_fault = build_faulty_games(kind)[0]
    assert (
        get_violation_lines(AUDITOR.game(verifier.redact(injected_fault.log)))[0]
        in injected_fault.lines
    )
