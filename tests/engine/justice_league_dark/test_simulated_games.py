"""Seeded expansion games: legal ones have no violation, and injected faults are detected."""

from functools import cache

import pytest

import verifier
from tests.engine.justice_league_dark.scenarios import CURSES, REWARDS, SETS
from tests.support.fault_injection import COMPETITIVE_FAULT_KINDS, inject_fault
from tests.support.games import audit_serialized_log, get_rule_ids, get_violation_lines
from verifier.model.events import PlayEvent, TurnEvent

MODES = ("standard", "team")


@cache
def simulate_games(mode):
    return [*verifier.simulate(3, seed=5, sets=SETS, options=[CURSES, REWARDS], mode=mode)]


def is_after_unknown_card(injected_fault):
    """Return whether a card with unknown text was played earlier in the turn of the fault."""
    log, unknown = injected_fault.log, False
    for event, line in zip(log.events, log.lines, strict=True):
        if line >= injected_fault.lines.stop:
            break
        if isinstance(event, TurnEvent):
            unknown = False
        elif isinstance(event, PlayEvent):
            unknown |= "text" in log.catalog.cards[event.card].unknown
    return unknown


@pytest.mark.parametrize("number", range(3))
@pytest.mark.parametrize("mode", MODES)
def test_a_simulated_game_has_no_violation_in_either_detail(mode, number):
    log = simulate_games(mode)[number]
    for game in (audit_serialized_log(log), audit_serialized_log(verifier.redact(log))):
        assert game.verdict in ("legal", "undetermined"), game.findings
        assert game.finished
        assert not get_rule_ids(game, "violation")


@pytest.mark.parametrize("kind", COMPETITIVE_FAULT_KINDS)
@pytest.mark.parametrize("mode", MODES)
def test_an_injected_fault_is_found_in_its_action(mode, kind):
    attempts = (inject_fault(simulate_games(mode)[seed % 3], kind, seed) for seed in range(40))
    injected_fault = next(p for p in attempts if p and not is_after_unknown_card(p))
    game = audit_serialized_log(injected_fault.log)
    lines = get_violation_lines(game)
    assert lines, game.findings
    assert all(line in injected_fault.lines for line in lines), game.findings
