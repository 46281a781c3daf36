"""A minimized log is short, and has the same violation as the full game."""

import pytest
from msgspec.structs import replace

from tests.support.fault_injection import COMPETITIVE_FAULT_KINDS, inject_fault
from verifier import Auditor, redact, reproduce, simulate
from verifier.audit.baseline import get_finding_kind

AUDITOR = Auditor(strict=True)
BASE_LOGS = list(simulate(8, seed=7))


def build_faulty_log(kind):
    games = (inject_fault(base_log, kind, seed) for seed, base_log in enumerate(BASE_LOGS))
    return next(game.log for game in games if game is not None)


def minimize_log(log):
    finding = next(f for f in AUDITOR.game(log).findings if f.severity == "violation")
    text = reproduce(log, finding, AUDITOR)
    (game,) = AUDITOR.data(text).games
    kinds = {get_finding_kind(f) for f in game.findings if f.severity != "note"}
    assert kinds == {get_finding_kind(finding)}
    return text.splitlines()


@pytest.mark.parametrize("kind", COMPETITIVE_FAULT_KINDS)
def test_a_full_log_is_minimized_to_a_position(kind):
    lines = minimize_log(build_faulty_log(kind))
    assert any(line.startswith("Position") for line in lines)
    assert len(lines) < 60


def test_an_overspend_is_minimized_to_the_purchase():
    lines = minimize_log(build_faulty_log("overspend"))
    assert [line.split()[0] for line in lines if line.startswith(("play", "buy"))] == ["buy"]


def test_a_table_log_is_minimized_to_one_turn():
    lines = minimize_log(redact(build_faulty_log("overspend")))
    assert sum(line.startswith("Turn") for line in lines) == 1


def test_a_fault_in_the_setup_needs_no_turn():
    text = "Player: Ana as Batman\nPlayer: Ben as Batman\nTurn 1: Ana\nplay Punch\n"
    assert not any(line.startswith("Turn") for line in minimize_log(next(AUDITOR.parse(text))))


def test_a_fault_in_the_setup_is_isolated_from_a_later_one():
    log = build_faulty_log("overspend")
    main = (*log.header.setup["main"], *["Lobo"] * 3)
    log.header = replace(log.header, setup=log.header.setup | {"main": main})
    finding = next(f for f in AUDITOR.game(log).findings if f.rule == "afford")
    text = reproduce(log, finding, AUDITOR)
    assert "Lobo" not in text and len(text.splitlines()) < 30
