"""The eight Characters."""

import pytest

from tests.support.scenario_builder import build_first_appearance, build_position, build_seat


def test_the_flash_draws_one_more_on_the_turns_first_draw_only():
    scenario = build_position(character="The Flash", hand="2 Kid Flash")
    scenario = scenario.play_card("Kid Flash", "draw 2 Punch").assert_forced()
    scenario.play_card("Kid Flash", "draw Punch").assert_legal()
    scenario.play_card("Kid Flash", "draw 2 Punch").assert_illegal()


def test_the_flash_adds_to_a_locations_draw_but_not_to_the_new_hand():
    scenario = build_position(
        character="The Flash", hand="Mera", play="The Watchtower", deck="6 Punch"
    )
    scenario.play_card("Mera", "draw 2 Punch").assert_forced()
    scenario.end_turn(draw=6).assert_illegal()


def test_the_flash_gets_no_card_for_defending_in_a_foes_turn():
    scenario = build_position(
        hand="Scarecrow", others=[build_seat("The Flash", hand="Lasso of Truth")]
    )
    scenario = scenario.play_card(
        "Scarecrow", "Ben: defend Lasso of Truth", "Ben: discard Lasso of Truth"
    )
    scenario.add_steps("Ben: draw Punch").assert_legal()
    scenario.add_steps("Ben: draw 2 Punch").assert_illegal()


def test_superman_gets_one_for_each_different_super_power():
    scenario = build_position(character="Superman", hand="2 Kick, Super Strength, Catwoman")
    scenario = scenario.play_card("Kick", power=3).play_card("Kick", power=5)
    scenario.play_card("Super Strength", power=11).play_card("Catwoman", power=13).assert_legal()


def test_batman_gets_one_for_each_equipment():
    scenario = build_position(character="Batman", hand="2 Utility Belt, Kick").play_card(
        "Utility Belt", power=3
    )
    scenario.play_card("Utility Belt", power=6).play_card("Kick", power=8).assert_legal()


def test_wonder_woman_draws_one_more_for_each_villain_bought_or_gained():
    scenario = build_position(
        character="Wonder Woman", hand="Cheetah", lineup="2 Bane", deck="8 Punch"
    )
    scenario = (
        scenario.set_power(7).buy_card("Bane").buy_card("Kick").play_card("Cheetah", "gain Bane")
    )
    scenario.end_turn(draw=7).assert_forced()
    scenario.end_turn(draw=8).assert_illegal()


def test_wonder_woman_counts_a_nemesis_as_a_villain():
    build_first_appearance("Sinestro", character="Wonder Woman").end_turn(draw=6).assert_forced()


def test_green_lantern_gets_three_once_for_three_different_names_costing_one_or_more():
    scenario = build_position(
        character="Green Lantern", hand="2 Kick, Punch, Catwoman, Doomsday, Lobo"
    )
    scenario = (
        scenario.play_card("Kick", power=2).play_card("Kick", power=4).play_card("Punch", power=5)
    )
    scenario = scenario.play_card("Catwoman", power=7).play_card("Doomsday", power=14)
    scenario.play_card("Lobo", power=17).assert_legal()


def test_aquaman_may_put_every_acquired_card_costing_five_or_less_on_the_deck():
    scenario = build_position(
        character="Aquaman", hand="Cheetah", lineup="Scarecrow, Bane, Doomsday"
    )
    scenario = scenario.set_power(11)
    scenario.buy_card("Scarecrow", to="deck").buy_card("Kick", to="deck").buy_card(
        "Kick"
    ).assert_legal()
    scenario.play_card("Cheetah", "Bane: lineup > deck").assert_legal()
    scenario.buy_card("Doomsday", to="deck").assert_illegal("gain-destination")


def test_aquaman_redirects_nothing_in_a_foes_turn():
    scenario = build_position(hand="Scarecrow", others=[build_seat("Aquaman")])
    scenario.play_card("Scarecrow", "Ben: Weakness: weakness > deck").assert_illegal()


def test_cyborg_gets_one_power_and_one_card_at_most_once_each_in_a_turn():
    scenario = build_position(character="Cyborg", hand="2 Kick, 2 Utility Belt")
    scenario = scenario.play_card("Kick", power=3).play_card("Kick", power=5)
    scenario = scenario.play_card("Utility Belt", "draw Punch", power=7).assert_forced()
    scenario.play_card("Utility Belt", power=9).assert_legal()
    scenario.play_card("Utility Belt", "draw Punch").assert_illegal()


@pytest.mark.parametrize("card", ["Suicide Squad", "Catwoman"])
def test_martian_manhunter_gets_three_once_for_two_villains_or_two_heroes(card):
    scenario = build_position(character="Martian Manhunter", hand=f"3 {card}")
    scenario.play_card(card, power=2).play_card(card, power=7).play_card(
        card, power=9
    ).assert_legal()


def test_martian_manhunter_counts_heroes_and_villains_separately():
    scenario = build_position(character="Martian Manhunter", hand="2 Doomsday, 2 Catwoman")
    scenario = scenario.play_card("Doomsday", power=4).play_card("Catwoman", power=6)
    scenario.play_card("Doomsday", power=13).play_card("Catwoman", power=18).assert_legal()
