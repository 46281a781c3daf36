"""An optional action without a `use` line may follow a `power` or `hand` line."""

import pytest

import verifier

STARRO_LOG = """\
Player: Ana as Wonder Woman
Player: Ben as Superman
Position: turn 9
Ana's hand: Starro, Kick, Punch
Ben's hand: 5 Punch
Ben's deck: Catwoman, 5 Punch
Turn 9: Ana
play Starro, Kick
{claim}
play Catwoman by Starro
power {total}
"""


def list_finding_rules(claim: str, total: int) -> list[str]:
    (game,) = verifier.audit_data(STARRO_LOG.format(claim=claim, total=total)).games
    return [finding.rule for finding in game.findings]


@pytest.mark.parametrize("claim", ["power 2", "hand Punch", "power 2; hand Punch"])
def test_a_borrowed_card_may_be_played_after_a_claim(claim: str) -> None:
    assert list_finding_rules(claim, 4) == []


def test_the_power_of_a_card_borrowed_after_a_claim_is_checked() -> None:
    assert list_finding_rules("power 2", 5) == ["power"]
