"""Seeded co-operative games: legal ones have no violation, and injected faults are detected."""

from functools import cache
from itertools import product

import pytest

import verifier
from tests.support.fault_injection import CRISIS_FAULT_KINDS, inject_fault
from tests.support.games import audit_serialized_log, get_violation_lines, truncate_log
from verifier.model.events import TurnEvent

AUDITOR = verifier.Auditor(strict=True)
SETS = ["base", "crisis-1", "crossover-1", "practice"]
MODES = ("crisis", "crossover-crisis")
PLAYERS = range(1, 6)
SLOW_TO_SEARCH = {
    ("crisis", "withheld-card"),
    ("crossover-crisis", "early-refill"),
    ("crossover-crisis", "defeat-before-crisis"),
}
"""These table logs take seconds each, so their fault kinds are tested only in the other mode."""


@cache
def simulate_games(mode):
    """Return one simulated game of `mode` for each player count from one to five."""
    return [*verifier.simulate(len(PLAYERS), seed=5, sets=SETS, mode=mode)]


@cache
def build_faulty_game(mode, kind):
    logs = simulate_games(mode)[1:]  # A deal may offer no opportunity for the fault.
    attempts = (inject_fault(log, kind, seed) for log in logs for seed in range(10))
    return next(filter(None, attempts))


def truncate_after_fault(injected_fault):
    """Truncate the log after the turn with the fault, since a faulty table log is slow to
    search.
    """
    log = injected_fault.log
    turn_indexes = (index for index, event in enumerate(log.events) if isinstance(event, TurnEvent))
    end = next(
        (index for index in turn_indexes if log.lines[index] >= injected_fault.lines.stop), None
    )
    return truncate_log(log, end)


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("mode", MODES)
def test_a_simulated_game_is_legal_in_either_detail(mode, players):
    log = simulate_games(mode)[players - 1]
    assert len(log.header.players) == players
    for game in (audit_serialized_log(log), audit_serialized_log(verifier.redact(log))):
        assert game.verdict == "legal", game.findings
        assert game.finished
        assert game.team_result == log.events[-1].team


@pytest.mark.parametrize("mode", MODES)
def test_bots_both_win_and_lose(mode):
    logs = verifier.simulate(30, seed=5, sets=SETS, mode=mode, players=1)
    results = set()
    for log in logs:
        game = audit_serialized_log(log)
        assert game.verdict == "legal", game.findings
        results.add(game.team_result)
        if len(results) > 1:
            break
    assert results == {"win", "loss"}


@pytest.mark.parametrize("kind", CRISIS_FAULT_KINDS)
@pytest.mark.parametrize("mode", MODES)
def test_an_injected_fault_is_found_at_its_action_and_nowhere_else(mode, kind):
    injected_fault = build_faulty_game(mode, kind)
    game = AUDITOR.game(injected_fault.log)
    assert [line in injected_fault.lines for line in get_violation_lines(game)] == [True], (
        game.findings
    )


@pytest.mark.parametrize(
    ("mode", "kind"), sorted({*product(MODES, CRISIS_FAULT_KINDS)} - SLOW_TO_SEARCH)
)
@pytest.mark.usefixtures("without_slip_search")
def test_a_table_log_has_no_violation_before_the_injected_fault(mode, kind):
    injected_fault = build_faulty_game(mode, kind)
    game = AUDITOR.game(verifier.redact(truncate_after_fault(injected_fault)))
    assert game.verdict != "unreadable"
    assert all(line >= injected_fault.lines.start for line in get_violation_lines(game)), (
        game.findings
    )
