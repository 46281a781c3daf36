"""The deal, and who starts."""

import pytest

from tests.engine.base_set import CHARACTERS, MAIN_DECK, NEMESES
from tests.support.scenario_builder import build_position, build_scenario, parse_card_list

MAIN = [name for name, facts in MAIN_DECK.items() for _ in range(facts.copies)]
STACK = list(NEMESES)


def build_dealt_scenario(characters=("Batman", "Superman"), **changes):
    setup = {"lineup": MAIN[:5], "main": MAIN[5:], "nemesis": STACK[:8]}
    for seat in range(len(characters)):
        setup[f"hand:{seat}"] = parse_card_list("4 Punch, Vulnerability")
        setup[f"deck:{seat}"] = parse_card_list("3 Punch, 2 Vulnerability")
    setup |= {f"{zone}:0" if zone in ("hand", "deck") else zone: changes[zone] for zone in changes}
    return build_scenario(characters, setup)


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_two_to_five_may_play(count):
    build_dealt_scenario(CHARACTERS[:count]).assert_legal()


@pytest.mark.parametrize("characters", [CHARACTERS[:1], CHARACTERS[:6], ("Batman", "Batman")])
def test_other_counts_and_shared_characters_are_illegal(characters):
    build_dealt_scenario(characters).assert_illegal("player-count")


@pytest.mark.parametrize(
    ("hand", "deck"),
    [
        ("5 Punch", "3 Punch, 2 Vulnerability"),
        ("4 Punch, Kick", "2 Punch, 3 Vulnerability"),
        ("6 Punch", "Punch, 3 Vulnerability"),
    ],
)
def test_a_player_starts_with_seven_punches_and_three_vulnerabilities_five_in_hand(hand, deck):
    build_dealt_scenario(hand=parse_card_list(hand), deck=parse_card_list(deck)).assert_illegal(
        "starter-deck"
    )


@pytest.mark.parametrize("extra", ["Punch", "Kick", "Weakness", "Parallax", "Bane"])
def test_the_main_deck_contains_no_further_card(extra):
    build_dealt_scenario(main=[*MAIN[5:], extra]).assert_illegal("main-deck")


def test_the_main_deck_lacks_no_card():
    build_dealt_scenario(main=MAIN[6:]).assert_illegal("main-deck")


def test_the_opening_lineup_has_five_cards():
    build_dealt_scenario(lineup=MAIN[:6], main=MAIN[6:]).assert_illegal("main-deck")


def test_a_larger_nemesis_stack_is_a_legal_longer_game():
    build_dealt_scenario(nemesis=STACK).assert_legal()


@pytest.mark.parametrize("stack", [STACK[:7], STACK[1:9], STACK[::-1], [*STACK[:7], STACK[1]]])
def test_the_nemesis_stack_is_ras_al_ghul_on_at_least_seven_different_others(stack):
    build_dealt_scenario(nemesis=stack).assert_illegal("nemesis-stack")


def test_the_supply_is_sixteen_kicks_and_twenty_weaknesses():
    build_dealt_scenario(
        kick=parse_card_list("16 Kick"), weakness=parse_card_list("20 Weakness")
    ).assert_legal()
    build_dealt_scenario(kick=parse_card_list("15 Kick")).assert_illegal("supply")
    build_dealt_scenario(weakness=parse_card_list("21 Weakness")).assert_illegal("supply")


def test_no_card_exists_more_often_than_it_was_printed():
    build_position(hand="2 Bane").assert_legal()
    assert [finding.rule for finding in build_position(hand="3 Bane").run_audit().findings] == [
        "supply"
    ]


@pytest.mark.parametrize("name", ["Ana", "Ben"])
def test_anyone_may_start_without_the_flash(name):
    build_dealt_scenario().start_turn(name).assert_legal()


def test_the_flash_starts():
    scenario = build_dealt_scenario(["Batman", "The Flash"])
    scenario.start_turn("Ben").assert_legal()
    scenario.start_turn("Ana").assert_illegal("turn-order")


def test_turns_go_clockwise():
    scenario = build_dealt_scenario(["Batman", "Superman", "Cyborg"]).start_turn("Cy").end_turn()
    scenario.start_turn("Ana").assert_legal()
    scenario.start_turn("Ben").assert_illegal("turn-order")
    scenario.start_turn("Cy").assert_illegal("turn-order")
