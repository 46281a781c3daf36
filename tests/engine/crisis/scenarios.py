"""Scenarios with the cards of Crisis 1 and Crossover 1. `tests.scenario` explains the steps."""

from dataclasses import replace

from tests.support.scenario_builder import build_position, parse_card_list

SETS = ["base", "crisis-1", "crossover-1"]
PRACTICE_SETS = ("base", "crisis-1", "practice")
PUBLISHED_SETS = ("base", "crisis-1", "crossover-crisis-1")
CROSSOVER_MODE = "crossover-crisis"
NEUTRAL_LINEUP = "Catwoman, Mera, Robin, Lasso of Truth, Super Speed"


def build_competitive_scenario(*options, **zones):
    """Build a standard-mode scenario with the cards of `SETS` and the given `options`."""
    return _update_header(build_position(**zones), sets=SETS, options=options)


def build_crisis_scenario(*options, crisis=None, solo=False, defeated=0, start=(), **zones):
    """Build a Crisis-mode scenario. If `crisis` is None, the current Crisis is already beaten.

    `start` holds the steps at the start of Ana's turn.
    """
    zones = {"lineup": NEUTRAL_LINEUP, "nemesis": "Deathstroke, Crisis Anti-Monitor"} | zones
    scenario = build_position(mode="crisis", **zones)
    header = scenario.header
    player_count = len(header["players"][:1] if solo else header["players"])
    setup = {
        z: zone_cards
        for z, zone_cards in header["setup"].items()
        if int(z.partition(":")[2] or 0) < player_count
    }
    face_down = [
        seat_index for seat_index in header["position"]["face_down"] if seat_index < player_count
    ]
    return _update_header(
        scenario,
        sets=SETS,
        options=options,
        players=header["players"][:player_count],
        setup=setup | {"crisis": parse_card_list(crisis or "Arkham Breakout")},
        position={"face_down": face_down, "defeated": defeated, "beaten": crisis is None},
    ).add_steps(*start)


def beat_crisis(scenario, *steps, crisis=None, verb="beat", after=()):
    """Append `steps`, the removal of `crisis` (by default the top Crisis) and then `after`."""
    crisis = crisis or scenario.get_zone_cards("crisis")[0]
    return scenario.add_action(verb, *steps, f"{crisis}: crisis > removed", *after, card=crisis)


def _update_header(scenario, **header):
    return replace(scenario, header=scenario.header | header)


def add_team_result(scenario, result):
    return replace(
        scenario,
        events=(*scenario.events, {"event": "result", "team": result}),
        last_action_index=len(scenario.events),
    )
