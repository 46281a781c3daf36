"""The rules of plain Crisis mode and of the option `impossible`, in full detail."""

from dataclasses import replace

import pytest

from tests.engine.crisis.scenarios import (
    NEUTRAL_LINEUP,
    add_team_result,
    beat_crisis,
    build_competitive_scenario,
    build_crisis_scenario,
)
from tests.support.scenario_builder import build_seat

ARKHAM = "Arkham Breakout"
MAIN_DECK_CARDS = "Kid Flash, Nth Metal, Power Ring, Bo Staff, Flight"
DIFFERENT_DISCARDS = ("discard Punch", "Ben: discard Vulnerability")


def build_active_crisis_scenario(crisis=ARKHAM, **zones):
    ben = build_seat(hand="Punch, Vulnerability")
    return build_crisis_scenario(
        crisis=crisis, **{"hand": "2 Punch", "others": [ben], "main": MAIN_DECK_CARDS} | zones
    )


def fail_attempt(scenario):
    return scenario.add_action("attempt", "discard Punch", "Ben: discard Punch", card=ARKHAM)


def defeat_super_villain(scenario, card="Deathstroke", power=10):
    return scenario.set_power(power).buy_card(card, to="removed")


# The Line-Up


@pytest.mark.parametrize(
    "lineup", ["", "Mera", NEUTRAL_LINEUP, f"{NEUTRAL_LINEUP}, Magic, Cheetah"]
)
def test_one_card_joins_a_line_up_of_any_size(lineup):
    scenario = build_crisis_scenario(lineup=lineup, main=MAIN_DECK_CARDS)
    scenario.end_turn(refill=1).assert_forced().assert_legal_as_table_log()
    scenario.end_turn(refill=0).assert_illegal("crisis-lineup")
    scenario.end_turn(refill=2).assert_illegal("crisis-lineup")


def test_a_bought_card_is_not_replaced_at_once():
    build_crisis_scenario(main=MAIN_DECK_CARDS).set_power(3).buy_card(
        "Mera", "Kid Flash: main > lineup"
    ).assert_illegal()


def test_a_solo_player_takes_turn_after_turn():
    scenario = (
        build_crisis_scenario(solo=True, main=MAIN_DECK_CARDS)
        .end_turn(refill=1)
        .start_turn("Ana")
        .play_card("Punch", power=1)
    )
    scenario.assert_legal().assert_legal_as_table_log()


# Villains


@pytest.mark.parametrize("verb", ["buy", "defeat"])
def test_a_villain_from_the_line_up_is_destroyed_by_either_verb(verb):
    scenario = build_crisis_scenario(lineup="Bane").set_power(4)
    scenario.add_action(
        verb, "Bane: lineup > destroyed", card="Bane"
    ).assert_forced().assert_legal_as_table_log()
    scenario.add_action(verb, "Bane: lineup > discard", card="Bane").assert_illegal()


def test_a_villain_gained_from_the_line_up_is_destroyed():
    scenario = build_crisis_scenario(hand="Cheetah", lineup="Bane")
    scenario.play_card(
        "Cheetah", "Bane: lineup > destroyed"
    ).assert_forced().assert_legal_as_table_log()
    scenario.play_card("Cheetah", "gain Bane").assert_illegal()


def test_a_kept_villain_is_reported_under_the_modes_rule():
    scenario = build_crisis_scenario(hand="Cheetah", lineup="Bane")
    scenario.set_power(4).buy_card("Bane").assert_illegal("crisis-villain")
    scenario.play_card("Cheetah", "gain Bane").assert_illegal("crisis-villain")


def test_a_villain_gained_from_elsewhere_is_kept():
    scenario = build_crisis_scenario(hand="Signature Trenchcoat", destroyed="Bane")
    scenario.play_card("Signature Trenchcoat", "Bane: destroyed > discard").assert_legal()


def test_a_trident_does_not_save_a_villain():
    scenario = build_crisis_scenario(hand="Aquaman's Trident", lineup="Cheetah").play_card(
        "Aquaman's Trident"
    )
    scenario.buy_card("Cheetah", to="deck").assert_illegal()


def test_any_other_card_is_kept():
    scenario = build_crisis_scenario().set_power(3)
    scenario.buy_card("Mera").assert_forced().assert_legal_as_table_log()
    scenario.buy_card("Mera", to="destroyed").assert_illegal()


@pytest.mark.parametrize("to", ["discard", "destroyed"])
def test_a_defeated_super_villain_leaves_the_game(to):
    defeat_super_villain(build_crisis_scenario()).assert_forced().assert_legal_as_table_log()
    build_crisis_scenario().set_power(10).buy_card("Deathstroke", to=to).assert_illegal(
        "crisis-villain"
    )


# Crises


def test_a_crisis_waits_for_the_line_ups_villains():
    scenario = build_active_crisis_scenario(lineup="Mera, Cheetah")
    beat_crisis(scenario, *DIFFERENT_DISCARDS).assert_illegal("crisis-gate")
    cleared = scenario.set_power(2).buy_card("Cheetah", to="destroyed")
    beat_crisis(cleared, *DIFFERENT_DISCARDS).assert_forced().assert_legal_as_table_log()


def test_a_super_villain_waits_for_his_crisis():
    defeat_super_villain(build_active_crisis_scenario()).assert_illegal("crisis-gate")
    defeat_super_villain(fail_attempt(build_active_crisis_scenario())).assert_illegal("crisis-gate")
    defeat_super_villain(
        beat_crisis(build_active_crisis_scenario(), *DIFFERENT_DISCARDS)
    ).assert_legal().assert_legal_as_table_log()


def test_a_beaten_crisis_stays_beaten_although_a_villain_turns_up():
    scenario = beat_crisis(
        build_active_crisis_scenario(f"{ARKHAM}, Wave of Terror", main=f"Bane, {MAIN_DECK_CARDS}"),
        *DIFFERENT_DISCARDS,
    )
    defeat_super_villain(
        scenario.end_turn(refill=1).start_turn("Ben")
    ).assert_legal().assert_legal_as_table_log()


def test_an_attempt_may_succeed_without_a_beat_event():
    beat_crisis(
        build_active_crisis_scenario(), *DIFFERENT_DISCARDS, verb="attempt"
    ).assert_forced().assert_legal_as_table_log()


def test_a_failed_attempt_is_tried_again_only_next_turn():
    scenario = (
        fail_attempt(build_active_crisis_scenario()).assert_legal().assert_legal_as_table_log()
    )
    beat_crisis(scenario, *DIFFERENT_DISCARDS, verb="attempt").assert_illegal("crisis-attempt")
    later = scenario.end_turn(refill=1).start_turn("Ben")
    beat_crisis(
        later, "Ana: discard Punch", "discard Vulnerability"
    ).assert_legal().assert_legal_as_table_log()


def test_a_beat_with_cards_of_its_own_is_a_second_attempt():
    beat_crisis(fail_attempt(build_active_crisis_scenario()), *DIFFERENT_DISCARDS).assert_illegal(
        "crisis-attempt", "unexplained-move"
    )


@pytest.mark.parametrize(
    "steps", [[], DIFFERENT_DISCARDS[:1], ["discard Punch", "Ben: discard Punch"]]
)
def test_a_crisis_is_not_beaten_unless_everyone_meets_its_demand(steps):
    beat_crisis(build_active_crisis_scenario(), *steps).assert_illegal("crisis-attempt")


def test_a_face_down_crisis_cannot_be_beaten():
    scenario = build_active_crisis_scenario(f"{ARKHAM}, Wave of Terror")
    for variant in (scenario, beat_crisis(scenario, *DIFFERENT_DISCARDS)):
        beat_crisis(variant, crisis="Wave of Terror").assert_illegal("crisis-attempt")


def test_the_next_crisis_turns_up_after_the_turn_of_the_defeat():
    beaten = beat_crisis(
        build_active_crisis_scenario(f"{ARKHAM}, Dimension Shift"), *DIFFERENT_DISCARDS
    )
    beaten.end_turn(refill=1).assert_legal().assert_legal_as_table_log()
    beaten.end_turn(refill=4).assert_illegal()
    defeated = beat_crisis(
        build_active_crisis_scenario(f"{ARKHAM}, Dimension Shift", main="4 Nth Metal, Bane"),
        *DIFFERENT_DISCARDS,
    )
    defeat_super_villain(defeated).end_turn(refill=4).assert_forced().assert_legal_as_table_log()


def test_two_super_villains_are_not_defeated_in_one_turn():
    scenario = defeat_super_villain(
        build_crisis_scenario(nemesis="Deathstroke, Hades, Crisis Anti-Monitor")
    )
    defeat_super_villain(scenario, "Hades", 12).assert_illegal("one-nemesis", "crisis-gate")


# The end


def build_last_nemesis_scenario(**zones):
    scenario = build_crisis_scenario(nemesis="Deathstroke", **{"main": MAIN_DECK_CARDS} | zones)
    return replace(
        scenario, header=scenario.header | {"setup": scenario.header["setup"] | {"crisis": []}}
    )


@pytest.mark.parametrize("main", [MAIN_DECK_CARDS, ""])
def test_the_team_wins_by_clearing_both_stacks(main):
    scenario = defeat_super_villain(build_last_nemesis_scenario(main=main))
    won = add_team_result(scenario, "win").assert_legal().assert_legal_as_table_log().run_audit()
    assert (won.finished, won.team_result, won.placings) == (True, "win", [])
    add_team_result(scenario, "loss").assert_illegal("crisis-end")


def test_the_team_loses_when_a_card_is_due_from_an_empty_main_deck():
    scenario = build_crisis_scenario(main="").end_turn(refill=0)
    lost = add_team_result(scenario, "loss").assert_legal().assert_legal_as_table_log().run_audit()
    assert (lost.finished, lost.team_result) == (True, "loss")
    add_team_result(scenario, "win").assert_illegal("crisis-end")
    scenario.start_turn("Ben").assert_illegal("crisis-end")


def test_the_main_decks_last_card_leaves_one_more_turn():
    scenario = build_crisis_scenario(main="Kid Flash").end_turn(refill=1)
    scenario.start_turn("Ben").assert_legal().assert_legal_as_table_log()
    add_team_result(scenario, "loss").assert_illegal("crisis-end")


def test_the_team_also_loses_when_a_crisis_calls_for_the_card():
    scenario = build_crisis_scenario(crisis="Untouchable Villain", main="")
    add_team_result(scenario, "loss").assert_legal().assert_legal_as_table_log()
    add_team_result(scenario, "win").assert_illegal("crisis-end")


@pytest.mark.parametrize("result", ["win", "loss"])
def test_there_is_no_result_while_a_super_villain_and_the_main_deck_remain(result):
    add_team_result(defeat_super_villain(build_crisis_scenario()), result).assert_illegal(
        "crisis-end"
    )


def test_no_turn_follows_a_win():
    defeat_super_villain(build_last_nemesis_scenario()).end_turn(refill=0).start_turn(
        "Ben"
    ).assert_illegal("crisis-end")


def test_a_team_has_no_scores():
    game = add_team_result(defeat_super_villain(build_last_nemesis_scenario()), "win").run_audit()
    assert (game.team_result, game.scores, game.placings) == ("win", [], [])


# Impossible Mode

HEAT_VISION_ZONES = {"hand": "Heat Vision, Weakness, Punch"}


@pytest.mark.parametrize(
    "table",
    [
        build_crisis_scenario(**HEAT_VISION_ZONES),
        build_competitive_scenario("impossible", **HEAT_VISION_ZONES),
    ],
)
def test_a_destroyed_weakness_goes_back_to_its_stack(table):
    table.play_card(
        "Heat Vision", "Weakness: hand > weakness"
    ).assert_legal().assert_legal_as_table_log()
    table.play_card("Heat Vision", "Weakness: hand > destroyed").assert_illegal(
        "impossible-weakness"
    )
    table.play_card(
        "Heat Vision", "Punch: hand > destroyed"
    ).assert_legal().assert_legal_as_table_log()


def test_without_impossible_mode_a_destroyed_weakness_stays_destroyed():
    scenario = build_competitive_scenario(**HEAT_VISION_ZONES)
    scenario.play_card("Heat Vision", "Weakness: hand > destroyed").assert_legal()
    scenario.play_card("Heat Vision", "Weakness: hand > weakness").assert_illegal()


@pytest.mark.parametrize(("options", "cost"), [([], 8), (["impossible"], 9)])
def test_a_bare_name_means_the_impossible_super_villain_only_with_the_option(options, cost):
    scenario = build_competitive_scenario(*options, nemesis="Ra's al Ghul, Parallax")
    scenario.set_power(cost).defeat_nemesis(
        "Ra's al Ghul", power=0
    ).assert_legal().assert_legal_as_table_log()


def test_a_competitive_impossible_game_keeps_its_villains_and_refills():
    scenario = build_competitive_scenario(
        "impossible", lineup="Bane, Cheetah, Mera, Robin, Flight", nemesis="Hades"
    )
    scenario = scenario.set_power(6).buy_card("Bane").buy_card("Cheetah").end_turn(refill=2)
    scenario.assert_forced().assert_legal_as_table_log()
