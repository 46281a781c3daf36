"""A `hand` line directly before its player's move is a claim, or the hand during an effect."""

import pytest

import verifier

POSITION = """
Player: Ana as Aquaman
Player: Ben as Batman
Position: turn 9
Nemesis: Ra's al Ghul, Black Manta, Lex Luthor
Ana's hand: The Penguin, 2 Super Strength, ?
Ana's deck: 8 ?
Ana's unseen: 4 Punch, 3 Vulnerability, 2 Kick
Turn 9: Ana
"""


@pytest.mark.parametrize(
    ("lines", "expected_verdict"),
    [
        ("play The Penguin; hand 2 Super Strength, 3 Punch; discard 2 Punch", "legal"),
        ("play The Penguin; hand 2 Super Strength, Kick; discard 2 Punch", "legal"),
        ("play The Penguin; hand 2 Super Strength, 4 ?; discard 2 Punch", "illegal"),
        ("play The Penguin; hand Kick; discard 2 Punch", "illegal"),
        (
            "play 2 Super Strength; defeat Ra's al Ghul; hand The Penguin, Kick;"
            "discard Punch from deck; Turn 10: Ben; Ana: hand 2 Punch, 3 Vulnerability",
            "legal",
        ),
    ],
)
def test_a_hand_before_a_discard_must_fit_one_of_its_readings(lines, expected_verdict):
    (game,) = verifier.audit_data(f"{POSITION}{lines}\n").games
    assert game.verdict == expected_verdict, game.findings
