"""The main deck cards of Crossover Pack 1."""

import pytest

from tests.engine.crisis.scenarios import build_competitive_scenario, build_crisis_scenario
from tests.support.scenario_builder import build_borrow_steps, build_seat


def build_attack_scenario(**ben_piles):
    return build_competitive_scenario(hand="Scarecrow", others=[build_seat(**ben_piles)]).play_card(
        "Scarecrow"
    )


def test_citizen_steel_draws_a_card():
    scenario = build_competitive_scenario(hand="Citizen Steel")
    scenario.play_card(
        "Citizen Steel", "draw Punch", power=0
    ).assert_forced().assert_legal_as_table_log()
    scenario.play_card("Citizen Steel", "draw 2 Punch").assert_illegal()


def test_citizen_steel_takes_one_off_a_super_villain_for_each_punch_before_or_after():
    scenario = (
        build_competitive_scenario(hand="Citizen Steel, Punch, 2 Kick")
        .play_card("Punch")
        .play_card("Kick")
    )
    scenario = scenario.play_card("Citizen Steel", "draw Punch").play_card("Kick")
    scenario.defeat_nemesis("Ra's al Ghul").assert_illegal("afford")
    scenario.play_card("Punch").defeat_nemesis(
        "Ra's al Ghul", power=0
    ).assert_legal().assert_legal_as_table_log()


def test_citizen_steel_leaves_a_lineup_villains_price_alone():
    scenario = build_crisis_scenario(hand="Citizen Steel", lineup="Cheetah").play_card(
        "Citizen Steel", "draw Punch"
    )
    scenario.play_card("Punch").buy_card("Cheetah", to="destroyed").assert_illegal("afford")


def test_citizen_steels_discount_ends_with_the_turn():
    scenario = build_competitive_scenario(
        hand="Citizen Steel", deck="6 Punch", others=[build_seat(hand="Punch")]
    )
    scenario = (
        scenario.play_card("Citizen Steel", "draw Punch")
        .play_card("Punch")
        .end_turn()
        .start_turn("Ben")
    )
    scenario.play_card("Punch").set_power(7).defeat_nemesis("Ra's al Ghul").assert_illegal("afford")


@pytest.mark.parametrize(
    ("steps", "top"),
    [
        ([], "Kick"),
        (["Kick: deck > discard"], "Mera"),
        (["Mera: deck > discard"], "Kick"),
        (["Mera, Kick: deck > discard"], "Punch"),
        (["Mera: deck > deck"], "Mera"),
        (["Kick, Mera: deck > held", "Kick, Mera: held > deck"], "Mera"),
        (["Kick, Mera: deck > held", "Mera, Kick: held > deck"], "Kick"),
        (["Kick, Mera: deck > held", "Mera: held > discard", "Kick: held > deck"], "Kick"),
    ],
    ids=str,
)
def test_dr_mid_nite_discards_or_reorders_the_top_two_cards(steps, top):
    scenario = build_competitive_scenario(
        hand="Dr. Mid-Nite, Kid Flash", deck="Kick, Mera, Punch, Bane"
    )
    scenario = scenario.play_card("Dr. Mid-Nite", steps, power=2)
    scenario.play_card("Kid Flash", f"draw {top}").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Kid Flash", "draw Bane").assert_illegal()


@pytest.mark.parametrize(
    "step",
    ["Punch: deck > discard", "draw Kick", "Kick: deck > destroyed", "Kick: deck > deck bottom"],
)
def test_dr_mid_nite_does_nothing_else_with_the_deck(step):
    scenario = build_competitive_scenario(hand="Dr. Mid-Nite", deck="Kick, Mera, Punch")
    scenario.play_card("Dr. Mid-Nite", step).assert_illegal()


def test_dr_mid_nite_reshuffles_before_he_discards():
    scenario = build_competitive_scenario(hand="Dr. Mid-Nite", deck="Kick", discard="Mera, Punch")
    look_steps = "Kick: deck > held", "shuffle Mera, Punch", "Mera: deck > held"
    scenario.play_card(
        "Dr. Mid-Nite", look_steps, "Kick, Mera: held > discard"
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card(
        "Dr. Mid-Nite", "shuffle Kick, Mera, Punch", "Mera: deck > discard"
    ).assert_legal()
    scenario.play_card(
        "Dr. Mid-Nite", "Kick: deck > discard", "shuffle Mera, Kick, Punch"
    ).assert_illegal()
    scenario.play_card("Dr. Mid-Nite").assert_illegal()


def test_dr_mid_nite_gives_two_power_with_no_card_to_look_at():
    build_competitive_scenario(hand="Dr. Mid-Nite", deck="").play_card(
        "Dr. Mid-Nite", power=2
    ).assert_legal()


def test_liberty_belle_gives_two_power():
    build_competitive_scenario(hand="Liberty Belle").play_card(
        "Liberty Belle", power=2
    ).assert_legal()


def test_liberty_belle_defends_draws_three_and_puts_two_back():
    scenario = build_attack_scenario(hand="Liberty Belle, Kick", deck="3 Punch, Mera")
    scenario = scenario.add_steps("Ben: defend Liberty Belle", "Ben: discard Liberty Belle")
    scenario.add_steps("Ben: draw 2 Punch", "Ben: 2 Punch: hand > deck").assert_illegal()
    scenario = scenario.add_steps("Ben: draw 3 Punch")
    scenario.add_steps("Ben: Kick, Punch: hand > deck").assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Ben: 3 Punch: hand > deck").assert_illegal()
    scenario.add_steps("Ben: 2 Punch: hand > deck bottom").assert_illegal()


def test_liberty_belle_can_draw_herself_from_an_empty_deck():
    scenario = build_attack_scenario(hand="Liberty Belle", deck="")
    scenario = scenario.add_steps("Ben: defend Liberty Belle", "Ben: discard Liberty Belle")
    scenario = scenario.add_steps("Ben: shuffle Liberty Belle", "Ben: draw Liberty Belle")
    scenario.add_steps(
        "Ben: Liberty Belle: hand > deck"
    ).assert_forced().assert_legal_as_table_log()


def test_girl_power_gives_two_power():
    build_competitive_scenario(hand="Girl Power").play_card("Girl Power", power=2).assert_legal()


@pytest.mark.parametrize("price", ["Girl Power", "Punch"])
def test_girl_power_defends_for_itself_or_a_punch_and_draws(price):
    scenario = build_attack_scenario(hand="Girl Power, Punch", deck="Kick").add_steps(
        "Ben: defend Girl Power"
    )
    scenario.add_steps(
        f"Ben: discard {price}", "Ben: draw Kick"
    ).assert_forced().assert_legal_as_table_log()


@pytest.mark.parametrize("price", ["Vulnerability", "Girl Power, Punch"])
def test_girl_power_takes_no_other_discard(price):
    scenario = build_attack_scenario(hand="Girl Power, Punch, Vulnerability").add_steps(
        "Ben: defend Girl Power"
    )
    scenario.add_steps(f"Ben: discard {price}", "Ben: draw Punch").assert_illegal()


def test_girl_power_cannot_be_paid_for_with_the_punch_that_it_draws():
    scenario = build_attack_scenario(hand="Girl Power").add_steps("Ben: defend Girl Power")
    scenario.add_steps("Ben: draw Punch", "Ben: discard Punch").assert_illegal()


@pytest.mark.parametrize("taken", ["", "Scarecrow", "Scarecrow, Kick", "Punch, Mera"])
def test_mystic_bolts_takes_up_to_two_discards_of_different_costs_up_to_five(taken):
    scenario = build_competitive_scenario(
        hand="Mystic Bolts", discard="Scarecrow, Kick, Mera, Punch"
    )
    steps = [f"{taken}: discard > hand"] if taken else []
    scenario.play_card("Mystic Bolts", steps, power=1).assert_legal().assert_legal_as_table_log()


@pytest.mark.parametrize("taken", ["Doomsday", "Kick, Mera", "2 Punch", "Bane, Kick, Punch"])
def test_mystic_bolts_takes_no_costlier_card_no_equal_costs_and_no_third(taken):
    scenario = build_competitive_scenario(
        hand="Mystic Bolts", discard="Doomsday, Bane, Kick, Mera, 2 Punch"
    )
    scenario.play_card("Mystic Bolts", f"{taken}: discard > hand").assert_illegal()


def test_per_degaton_gives_two_and_one_for_each_card_he_discards():
    scenario = build_competitive_scenario(hand="Per Degaton, 2 Weakness, Kick")
    scenario.play_card("Per Degaton", power=2).assert_legal().assert_legal_as_table_log()
    scenario.play_card(
        "Per Degaton", "discard 2 Weakness", power=4
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Per Degaton", "Punch: deck > discard").assert_illegal()


def test_per_degaton_counts_discards_before_and_after_him():
    scenario = build_competitive_scenario(hand="Per Degaton, The Penguin")
    penguin = "The Penguin", "draw 2 Punch", "discard 2 Punch"
    scenario.play_card(*penguin).play_card(
        "Per Degaton", power=4
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Per Degaton").play_card(
        *penguin, power=4
    ).assert_legal().assert_legal_as_table_log()


def test_per_degaton_counts_a_discard_from_the_deck():
    scenario = build_competitive_scenario(hand="Per Degaton, Dr. Mid-Nite").play_card("Per Degaton")
    scenario.play_card("Dr. Mid-Nite", "2 Punch: deck > discard", power=6).assert_legal()


def test_per_degaton_counts_neither_a_foes_discard_nor_a_purchase():
    scenario = build_competitive_scenario(
        hand="Per Degaton, Bane", others=[build_seat(hand="Punch")]
    ).play_card("Per Degaton")
    scenario.play_card("Bane", "Ben: discard Punch", power=4).buy_card(
        "Kick", power=1
    ).assert_legal()


def test_scythe_gives_a_weakness_to_a_foe_with_no_starter():
    scenario = build_competitive_scenario(hand="Scythe", others=[build_seat(hand="Kick, Weakness")])
    scenario.play_card(
        "Scythe", "Ben: gain Weakness", power=2
    ).assert_forced().assert_legal_as_table_log()
    scenario.play_card("Scythe", "Ben: reveal Kick in hand").assert_illegal()


@pytest.mark.parametrize("starter", ["Punch", "Vulnerability"])
def test_scythe_spares_a_foe_who_shows_a_starter(starter):
    scenario = build_competitive_scenario(hand="Scythe", others=[build_seat(hand=starter)])
    scenario.play_card(
        "Scythe", f"Ben: reveal {starter} in hand"
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Scythe").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Scythe", "Ben: gain Weakness").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Scythe", f"Ben: discard {starter}").assert_illegal()


def test_scythe_can_be_defended():
    scenario = build_competitive_scenario(hand="Scythe", others=[build_seat(hand="Blue Beetle")])
    scenario.play_card(
        "Scythe", "Ben: defend Blue Beetle"
    ).assert_legal().assert_legal_as_table_log()


@pytest.mark.parametrize(
    ("steps", "top"),
    [
        ([], "Punch"),
        (["draw 2 Punch"], "Kick"),
        (["choose Kick", "draw Kick"], "Punch"),
        (["choose Mera", "Kick: deck > deck"], "Kick"),
        (["Punch, Kick, Punch: deck > held", "2 Punch: held > hand", "Kick: held > deck"], "Kick"),
        (["Punch, Kick, Punch: deck > held", "2 Punch, Kick: held > deck"], "Kick"),
    ],
    ids=str,
)
def test_t_spheres_takes_the_named_cards_of_the_top_three_and_reorders_the_rest(steps, top):
    scenario = build_competitive_scenario(
        hand="T-Spheres, Kid Flash", deck="Punch, Kick, Punch, Mera"
    )
    scenario = scenario.play_card("T-Spheres", steps, power=2)
    scenario.play_card("Kid Flash", f"draw {top}").assert_legal().assert_legal_as_table_log()


@pytest.mark.parametrize(
    "steps",
    [
        ["draw Punch"],
        ["draw Mera"],
        ["draw 2 Punch, Kick"],
        ["choose Kick"],
        ["choose Kick", "draw 2 Punch"],
        ["draw Kick", "2 Punch: deck > discard"],
    ],
    ids="; ".join,
)
def test_t_spheres_takes_every_card_of_one_name_and_no_other(steps):
    scenario = build_competitive_scenario(hand="T-Spheres", deck="Punch, Kick, Punch, Mera")
    scenario.play_card("T-Spheres", steps).assert_illegal()


def test_t_spheres_reshuffles_for_the_rest_of_the_three():
    scenario = build_competitive_scenario(
        hand="T-Spheres", deck="Kick", discard="Kick, Mera, Punch"
    )
    look_steps = "Kick: deck > held", "shuffle Mera, Kick, Punch", "Mera, Kick: deck > held"
    midway = scenario.play_card("T-Spheres", look_steps, "2 Kick: held > hand", "Mera: held > deck")
    midway.assert_legal().assert_legal_as_table_log()
    scenario.play_card("T-Spheres", "shuffle Kick, Mera, Kick, Punch", "draw 2 Kick").assert_legal()
    scenario.play_card("T-Spheres", "draw Kick").assert_illegal()


def test_t_spheres_is_no_draw_for_the_flash():
    scenario = build_competitive_scenario(
        character="The Flash", hand="T-Spheres", deck="Kick, 4 Punch"
    )
    scenario.play_card("T-Spheres", "draw Kick").assert_legal()
    scenario.play_card("T-Spheres", "draw Kick, Punch").assert_illegal()


def test_the_hourglass_adds_a_played_card_costing_six_to_the_next_hand():
    scenario = build_competitive_scenario(hand="The Hourglass, Doomsday").play_card("Doomsday")
    scenario = scenario.play_card("The Hourglass", power=4)
    kept = (
        scenario.end_turn(effects=["Doomsday: play > hand"])
        .assert_legal()
        .assert_legal_as_table_log()
    )
    kept.start_turn("Ben").end_turn().start_turn("Ana").play_card(
        "Doomsday"
    ).assert_legal().assert_legal_as_table_log()
    scenario.end_turn().assert_illegal()
    scenario.end_turn(effects=["Doomsday: play > hand"], draw=4).assert_illegal()


@pytest.mark.parametrize("kept", ["Super Strength", "The Hourglass", "Kick", "Punch, Catwoman"])
def test_the_hourglass_keeps_no_costlier_card_no_later_one_no_second_and_not_itself(kept):
    scenario = build_competitive_scenario(
        hand="The Hourglass, Super Strength, Kick, Punch, Catwoman"
    )
    scenario = scenario.play_card("Super Strength").play_card("Punch").play_card("Catwoman")
    scenario = scenario.play_card("The Hourglass").play_card("Kick")
    scenario.end_turn(effects=[f"{kept}: play > hand"]).assert_illegal()


def test_the_hourglass_does_nothing_as_the_first_card():
    scenario = (
        build_competitive_scenario(hand="The Hourglass, Kick")
        .play_card("The Hourglass", power=0)
        .play_card("Kick")
    )
    scenario.end_turn().assert_legal().assert_legal_as_table_log()


def test_the_hourglass_does_not_return_its_card_at_once():
    scenario = build_competitive_scenario(hand="The Hourglass, Kick").play_card("Kick")
    scenario.play_card("The Hourglass", "Kick: play > hand").assert_illegal()


def test_the_hourglass_does_not_bring_back_a_destroyed_card():
    scenario = (
        build_competitive_scenario(hand="The Hourglass, Kick, Magic")
        .play_card("Kick")
        .play_card("The Hourglass")
    )
    scenario = scenario.play_card("Magic", "play Kick by Magic", "Kick: play > destroyed")
    scenario.end_turn().assert_legal().assert_legal_as_table_log()
    scenario.end_turn(effects=["Kick: destroyed > hand"]).assert_illegal()


def test_the_hourglass_does_not_keep_a_borrowed_card():
    scenario = build_competitive_scenario(hand="The Hourglass, Emerald Knight", lineup="Catwoman")
    scenario = scenario.play_card(
        "Emerald Knight", "play Catwoman by Emerald Knight", "Catwoman: lineup > play"
    )
    scenario = scenario.play_card("The Hourglass")
    scenario.end_turn(
        effects=["Catwoman: play > lineup"]
    ).assert_legal().assert_legal_as_table_log()
    scenario.end_turn(effects=["Catwoman: play > hand"]).assert_illegal()


def test_monument_point_draws_for_the_turns_first_punch():
    scenario = build_competitive_scenario(hand="Monument Point, Vulnerability, Punch").play_card(
        "Monument Point"
    )
    scenario.play_card("Vulnerability", "draw Punch").assert_illegal()
    scenario = (
        scenario.play_card("Vulnerability")
        .play_card("Punch", "draw Punch", power=1)
        .assert_forced()
    )
    scenario.play_card("Punch").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Punch", "draw Punch").assert_illegal()


def test_monument_point_misses_a_turn_in_which_it_came_too_late():
    scenario = (
        build_competitive_scenario(hand="Monument Point, 2 Punch")
        .play_card("Punch")
        .play_card("Monument Point")
    )
    scenario.play_card("Punch", "draw Punch").assert_illegal()


def test_monument_point_draws_for_a_borrowed_punch():
    scenario = build_competitive_scenario(hand="X-Ray Vision", play="Monument Point", deck="Kick")
    scenario = scenario.play_card(
        "X-Ray Vision", build_borrow_steps("Punch", "X-Ray Vision", "deck:1"), "draw Kick"
    )
    scenario.assert_forced().assert_legal_as_table_log()
