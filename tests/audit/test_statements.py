"""Statements joined by semicolons give the same findings as separate lines."""

import verifier
from verifier.model.undo import apply_undos

HEADER = "Player: Ana as Batman\nPlayer: Ben as Cyborg\n"
STATEMENTS = ["Turn 1: Ana", "play 2 Punch", "power 5", "buy Kick", "draw Punch"]


def list_findings(separator):
    (game,) = verifier.audit_data(HEADER + separator.join(STATEMENTS) + "\n").games
    return [(finding.rule, finding.severity, finding.player) for finding in game.findings]


def test_each_statement_of_a_line_keeps_its_finding():
    expected = list_findings("\n")
    assert len(expected) > 1
    assert list_findings("; ") == expected


def test_statement_numbers_follow_their_events_through_an_undo():
    text = "Turn 1: Ana\nplay 2 Punch; play Punch; undo; buy Kick  # a; b\nplay Punch; Kick\n"
    (log,) = verifier.Auditor().parse(HEADER + text)
    log = apply_undos(log)
    assert [log.get_statement_number(i) for i in range(len(log.events))] == [0, 1, 1, 4, 0, 0]
