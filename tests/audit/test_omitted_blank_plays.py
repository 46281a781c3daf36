"""A table log may omit the play of a Vulnerability or Weakness that another card counts."""

import pytest

import verifier

POSITION_LOG = """\
Sets: {sets}
Player: Ana as {character}
Player: Ben as {foe}
Position: turn 9
Ana's hand: {hand}
Ana's deck: 6 Punch
Turn 9: Ana
{actions}
"""
HEROES_UNITE = {"sets": "heroes-unite", "character": "Hawkman", "foe": "Nightwing"}
BASE = {"sets": "base", "character": "Aquaman", "foe": "Superman"}


@pytest.mark.parametrize(
    ("setup", "hand", "actions", "expected_verdict"),
    [
        (HEROES_UNITE, "Talon, Kick, Vulnerability", "play Talon, Kick; buy Kick", "legal"),
        (HEROES_UNITE, "Talon, Kick, Vulnerability", "play Talon, Kick; power 2", "legal"),
        (HEROES_UNITE, "Talon, Kick, Weakness", "play Talon, Kick; buy Kick", "illegal"),
        (HEROES_UNITE, "Talon, Kick, Punch", "play Talon, Kick; power 4", "illegal"),
        (BASE, "Batmobile, Weakness, Kick", "play Batmobile, Kick; buy Kick", "legal"),
        (BASE, "Batmobile, Kick", "play Batmobile, Kick; buy Kick", "illegal"),
    ],
)
def test_an_omitted_play_is_assumed_only_if_the_hand_can_hold_its_card(
    setup: dict[str, str], hand: str, actions: str, expected_verdict: str
) -> None:
    (game,) = verifier.audit_data(POSITION_LOG.format(**setup, hand=hand, actions=actions)).games
    assert game.verdict == expected_verdict


def test_an_omitted_play_may_come_from_an_unseen_hand() -> None:
    log = POSITION_LOG.format(**HEROES_UNITE, hand="Talon, ?", actions="play Talon; power 2")
    log = log.replace("Turn 9:", "Ana's unseen: Vulnerability\nTurn 9:")
    (game,) = verifier.audit_data(log).games
    assert game.verdict == "legal"
