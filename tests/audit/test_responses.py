"""Whose response a line is, and whether it comes too late: named `undo`s, plays and results."""

import pytest

import verifier
from tests.support.games import get_rule_ids, get_violation_lines

ATTACK = """\
Player: Ana as Aquaman
Player: Ben as Cyborg
Player: Cy as Superman
Position: turn 9
Ana's hand: Scarecrow, Kick
Ben's hand: Bulletproof
Ben's deck: 2 Punch
Ben's discard: Vulnerability
Cy's hand: Lasso of Truth
Cy's deck: Punch
Turn 9: Ana
play Scarecrow
"""
LAST_TURN = """\
Player: Ana as Aquaman
Player: Ben as Cyborg
Position: turn 9
Nemesis: Sinestro
Ana's hand: 2 Super Strength, Nth Metal
Ana's deck: Weakness
Ben's hand: Punch
Turn 9: Ana
play 2 Super Strength
defeat Sinestro
play Nth Metal
"""


def audit_text(text):
    (game,) = verifier.audit_data(text).games
    return game


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        ("Ben: defend Bulletproof\nBen: undo\npower 2", [2, 0, 0]),
        ("Ben: defend Bulletproof\nCy: defend Lasso of Truth\nBen: undo\npower 2", [2, 0, 1]),
        ("Ben: defend Bulletproof\nBen: destroy Vulnerability\nBen: undo\npower 2", [2, 0, 0]),
        ("Ben: defend Bulletproof\nplay Kick\nBen: undo\npower 4\nundo\npower 2", [2, 0, 0]),
        ("Ben: defend Bulletproof\nundo\npower 0", [2, 1, 1]),
        ("Ben: defend Bulletproof\nAna: undo\npower 0", [2, 1, 1]),
        ("Cy: undo\npower 0", [2, 1, 1]),
    ],
)
@pytest.mark.parametrize("log_format", ["dclog", "jsonl"])
def test_a_named_undo_cancels_that_players_response(lines, scores, log_format):
    (log,) = verifier.Auditor().parse(ATTACK + lines)
    game = audit_text(verifier.write_log(log, log_format))
    assert (game.verdict, game.scores) == ("legal", scores)


def test_a_named_undo_cancels_the_moves_of_a_defense_in_a_full_log():
    game = audit_text(
        f"Detail: full\n{ATTACK}move Scarecrow from hand to play\n"
        "Ben: defend Bulletproof\n"
        "move Bulletproof from Ben's hand to Ben's discard\n"
        "move Punch from Ben's deck to Ben's hand\n"
        "move Weakness from Weakness stack to Cy's discard\n"
        "Ben: undo\n"
        "move Weakness from Weakness stack to Ben's discard\n"
        "play Kick\nmove Kick from hand to play\npower 4"
    )
    assert (game.verdict, game.scores) == ("legal", [2, 0, 0])


def test_a_response_after_the_result_is_a_violation():
    result = "Result: Ana 10, Ben 0\n"
    assert audit_text(f"{LAST_TURN}destroy Weakness\n{result}").verdict == "legal"
    game = audit_text(f"{LAST_TURN}{result}destroy Weakness")
    assert (get_rule_ids(game, "violation"), get_violation_lines(game)) == (["game-end"], [13])


def test_two_different_results_are_an_error():
    text = LAST_TURN + "Result: Ana 9, Ben 0\n"
    assert audit_text(text + "Result: Ana 9, Ben 0").verdict == "legal"
    (finding,) = audit_text(text + "Result: Ana 9, Ben 20").findings
    assert (finding.severity, finding.line) == ("error", 13)
    assert "line 12" in finding.message


def test_only_the_active_player_plays_a_borrowed_card():
    text = (
        "Player: Ana as Aquaman\nPlayer: Ben as Cyborg\nPosition: turn 9\nAna's hand: Starro\n"
        "Ben's deck: Catwoman\nTurn 9: Ana\nplay Starro\n{}: play Catwoman by Starro"
    )
    assert audit_text(text.format("Ana")).verdict == "legal"
    (finding,) = audit_text(text.format("Ben")).findings
    assert (finding.rule, finding.line, finding.turn, finding.player) == ("turn-order", 8, 9, "Ben")


@pytest.mark.parametrize(
    ("window", "verdict"), [("all-turn", "legal"), ("while-resolving", "illegal")]
)
def test_a_borrowed_card_may_replay_its_lender_once_that_has_resolved(window, verdict):
    text = (
        "Player: Ana as Aquaman\nPlayer: Ben as Batman\nPosition: turn 9\n"
        "Ana's hand: X-Ray Vision\nBen's deck: Clayface\nTurn 9: Ana\nplay X-Ray Vision\n"
        "play Clayface by X-Ray Vision\nplay X-Ray Vision by Clayface"
    )
    readings = {"resolving-counts": "not-yet", "borrow-window": window}
    assert verifier.Auditor().copy_with_readings(readings).data(text).verdict == verdict
