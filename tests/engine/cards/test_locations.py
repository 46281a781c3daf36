"""The five Locations, and the `location` rule that they share."""

import pytest

from tests.support.scenario_builder import build_position, build_seat


def assert_draws_once(scenario, matching_card, other_card):
    scenario.play_card(other_card, "draw Punch").assert_illegal()
    scenario = scenario.play_card(other_card).play_card(matching_card, "draw Punch").assert_forced()
    scenario.play_card(matching_card).assert_legal()
    scenario.play_card(matching_card, "draw Punch").assert_illegal()


def test_arkham_asylum_draws_for_the_first_villain():
    scenario = build_position(hand="Arkham Asylum, 2 Doomsday, Catwoman").play_card(
        "Arkham Asylum", power=0
    )
    assert_draws_once(scenario, "Doomsday", "Catwoman")


def test_the_batcave_draws_for_the_first_equipment():
    scenario = build_position(hand="The Batcave, 2 Utility Belt, Kick").play_card(
        "The Batcave", power=0
    )
    assert_draws_once(scenario, "Utility Belt", "Kick")


def test_fortress_of_solitude_draws_for_the_first_super_power():
    scenario = build_position(hand="Fortress of Solitude, 2 Kick, Catwoman")
    assert_draws_once(scenario.play_card("Fortress of Solitude", power=0), "Kick", "Catwoman")


@pytest.mark.parametrize(("match", "other"), [("Catwoman", "Vulnerability"), ("Kick", "Bane")])
def test_titans_tower_draws_for_the_first_card_costing_two_or_three(match, other):
    scenario = build_position(hand=f"Titans Tower, 2 {match}, {other}").play_card(
        "Titans Tower", power=0
    )
    assert_draws_once(scenario, match, other)


def test_the_watchtower_draws_for_the_first_hero():
    scenario = build_position(hand="The Watchtower, 2 Catwoman, Kick").play_card(
        "The Watchtower", power=0
    )
    assert_draws_once(scenario, "Catwoman", "Kick")


def test_a_location_stays_in_play_and_triggers_on_each_of_its_owners_turns():
    scenario = build_position(hand="The Watchtower, Mera", deck="Punch, Catwoman, 5 Punch")
    scenario = scenario.play_card("The Watchtower").play_card("Mera", "draw Punch")
    scenario.end_turn("The Watchtower: play > discard").assert_illegal("location")
    scenario.end_turn().start_turn("Ben").end_turn().start_turn("Ana").play_card(
        "Catwoman", "draw Punch"
    ).assert_forced()


def test_a_location_ignores_a_foes_plays():
    scenario = build_position(hand="Catwoman", others=[build_seat(play="The Watchtower")])
    scenario.play_card("Catwoman").assert_legal()
    scenario.play_card("Catwoman", "Ben: draw Punch").assert_illegal()


def test_a_missed_location_draw_breaks_the_location_rule():
    build_position(hand="Catwoman", play="The Watchtower").play_card("Catwoman").assert_illegal(
        "location"
    )
