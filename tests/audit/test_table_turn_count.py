"""A table log's turn count includes the turns before its `Position`."""

import verifier

OVERSPENT_POSITION_LOG = """\
Player: Ana as Batman
Player: Ben as Superman
Position: turn 9
Ana's hand: 5 Punch
Turn 9: Ana
play 2 Punch
buy Kick
"""


def test_a_repaired_position_counts_the_turn_of_its_violation() -> None:
    (game,) = verifier.audit_data(OVERSPENT_POSITION_LOG).games
    (finding,) = game.findings
    assert finding.suggestions
    assert game.turns == 9
