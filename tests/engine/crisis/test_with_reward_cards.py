"""A Super-Villain leaves the game in Crisis mode, whatever a Reward card would do with one."""

import pytest

import verifier
from verifier.catalog.rulesets import Ruleset

DEFEAT = """Sets: base, crisis-1, jld-expansion, practice
Mode: crisis
Options: nemesis-rewards
Player: Ana as Green Lantern
Player: Ben as Aquaman
Position: turn 9
Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
Nemesis: Deathstroke, Crisis Anti-Monitor
Crisis: Dimension Shift
Crisis beaten: yes
Reward stack: Spoils, Small Favours
Ana's hand: 3 Super Strength
Turn 9: Ana
play 3 Super Strength
defeat Deathstroke
reward 8
"""


@pytest.mark.parametrize("reading", ["discard-pile", "score-pile"])
@pytest.mark.parametrize(("pile", "rules"), [("removed", []), ("score pile", ["crisis-villain"])])
def test_it_is_removed_under_either_reading(reading, pile, rules):
    ruleset = Ruleset.from_settings("pinned", {("readings", "reward-card-nemesis"): reading})
    (game,) = verifier.audit_data(f"{DEFEAT}put Deathstroke in {pile}", ruleset=ruleset).games
    assert [finding.rule for finding in game.findings] == rules
