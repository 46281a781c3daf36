"""Scenarios with the expansion and the practice cards. Ana's score pile is `score:0`."""

from dataclasses import replace

from tests.support.games import get_rule_ids
from tests.support.scenario_builder import build_position, build_seat

SETS = ["base", "jld-expansion", "practice"]
CURSES, REWARDS = "cursed-weakness", "nemesis-rewards"


def build_expansion_scenario(
    *options, score="", nemesis="Ra's al Ghul, Lex Luthor", declared=(), **zones
):
    scenario = build_position(nemesis=nemesis, **{"score:0": score}, **zones)
    setup = {zone: cards for zone, cards in scenario.header["setup"].items() if cards}
    header_fields = {"sets": SETS, "options": options, "cards": declared, "setup": setup}
    return replace(scenario, header=scenario.header | header_fields)


def build_team_scenario(*, ben="5 Punch", heroes="Captain Daybreak, The Last Warden", **zones):
    """Build a Team Variant scenario in which Ana and Cy are the Super Heroes."""
    others = [
        build_seat("Old Bramble", hand=ben),
        build_seat("Superman", hand="3 Vulnerability"),
        build_seat("Madame Nightjar", hand="3 Vulnerability"),
    ]
    return build_expansion_scenario(
        mode="team", character="Green Lantern", others=others, heroes=heroes, **zones
    )


def add_defeat(scenario, card, *steps, power=None):
    """Set Ana's Power to 12 and append her defeat of `card`. `steps` must move it."""
    return scenario.set_power(12).add_action("defeat", *steps, card=card, power=power)


def add_rewarded_defeat(scenario, nemesis, card, cost, *steps, to="discard"):
    """Append a defeat of `nemesis` with the Reward card `card`, whose effects are `steps`."""
    scenario = add_defeat(scenario, nemesis, f"{nemesis}: nemesis > {to}")
    reward_event = {"event": "reward", "player": 0, "cost": cost}
    scenario = replace(scenario, events=(*scenario.events, reward_event))
    return scenario.add_steps(*steps, f"{card}: reward > reward-discard")


def assert_undetermined(scenario):
    """Assert that `scenario` is `undetermined` with no violation, and return its report."""
    game = scenario.run_audit()
    assert (game.verdict, get_rule_ids(game, "violation")) == ("undetermined", []), game.findings
    return game
