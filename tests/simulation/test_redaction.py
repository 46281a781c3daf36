"""Legal full logs redacted to table logs."""

import pytest

import verifier
from tests.support.games import BASE_MODES
from verifier.model import events as ev

AUDITOR = verifier.Auditor(strict=True)


def get_public_actions(log):
    kinds = (ev.PlayEvent, ev.PurchaseEvent, ev.DefendEvent)
    return [(type(e), e.player, e.card) for e in log.events if isinstance(e, kinds)]


@pytest.mark.parametrize("bots", ["random", "sensible"])
@pytest.mark.parametrize("mode", BASE_MODES)
def test_a_redacted_game_is_legal_and_so_is_its_witness(mode, bots):
    for full_log in verifier.simulate(2, seed=5, mode=mode, bots=bots):
        (table_log,) = AUDITOR.parse(verifier.write_log(verifier.redact(full_log), "dclog"))
        game, witness = AUDITOR.witnessed(table_log)
        assert (game.verdict, game.detail, game.finished) == ("legal", "table", True), game.findings
        (witness_report,) = AUDITOR.data(verifier.write_log(witness, "jsonl")).games
        assert (witness_report.verdict, witness_report.detail) == ("legal", "full")
        assert ev.ResultEvent(tuple(witness_report.scores)) == full_log.events[-1]
        assert get_public_actions(witness) == get_public_actions(full_log)


def test_a_redacted_game_shows_no_hand_shuffle_or_face_down_stack():
    table_log = verifier.redact(next(verifier.simulate(1, seed=5)))
    assert not any(
        isinstance(event, ev.MoveEvent | ev.ShuffleEvent | ev.HandEvent)
        for event in table_log.events
    )
    assert not any(zone.startswith(("hand", "deck", "main")) for zone in table_log.header.setup)
    assert set(table_log.header.setup["nemesis"][1:]) == {ev.UNSEEN}


def test_redacting_a_table_log_changes_nothing():
    table_log = next(verifier.simulate(1, seed=5, detail="table"))
    assert verifier.redact(table_log) == table_log
