"""Starters, Kicks and Weaknesses."""

from tests.support.scenario_builder import build_position


def test_punch_gives_one_power():
    build_position(hand="Punch").play_card("Punch", power=1).assert_legal()


def test_kick_gives_two_power():
    build_position(hand="Kick").play_card("Kick", power=2).assert_legal()


def test_vulnerability_does_nothing():
    build_position(hand="Vulnerability").play_card("Vulnerability", power=0).assert_legal()


def test_weakness_does_nothing():
    build_position(hand="Weakness").play_card("Weakness", power=0).assert_legal()


def test_a_weakness_has_no_type_to_trigger_a_location():
    locations = "Arkham Asylum, The Batcave, Fortress of Solitude, The Watchtower, Titans Tower"
    scenario = build_position(hand="Weakness", play=locations)
    scenario.play_card("Weakness").assert_legal()
    scenario.play_card("Weakness", "draw Punch").assert_illegal()
