"""The end of the game, scores and placings."""

import pytest

from tests.support.scenario_builder import build_position, build_seat


def build_last_nemesis_defeat(**zones):
    return (
        build_position(nemesis="Ra's al Ghul", **zones).set_power(8).defeat_nemesis("Ra's al Ghul")
    )


def test_the_game_ends_when_no_nemesis_can_be_turned_up():
    scenario = build_last_nemesis_defeat().end_turn()
    assert scenario.add_result(4, 0).assert_legal().run_audit().finished
    scenario.start_turn("Ben").assert_illegal("game-end")


def test_the_turn_that_defeats_the_last_nemesis_is_played_out():
    scenario = build_last_nemesis_defeat(hand="Doomsday").play_card("Doomsday").buy_card("Kick")
    scenario.end_turn().add_result(7, 0).assert_legal()


def test_the_game_ends_when_the_lineup_cannot_be_refilled():
    scenario = build_position(main="").set_power(3).buy_card("Nth Metal").end_turn()
    scenario.add_result(1, 0).assert_legal()
    scenario.start_turn("Ben").assert_illegal("game-end")


def test_the_game_goes_on_when_the_last_main_deck_card_fills_the_lineup():
    scenario = build_position(main="Mera").set_power(3).buy_card("Nth Metal").end_turn()
    scenario.start_turn("Ben").assert_legal()
    scenario.add_result(1, 0).assert_illegal("game-end")


@pytest.mark.parametrize("steps", [[], ["discard Kick"], ["discard Kick", "draw 5 Punch"]])
def test_the_last_clean_up_and_draw_may_be_left_out(steps):
    build_last_nemesis_defeat(hand="Kick").add_action("end_turn", steps).add_result(
        5, 0
    ).assert_legal()


def test_every_card_that_a_player_owns_scores_and_no_destroyed_one():
    zones = {"hand": "Kick", "deck": "Lobo", "discard": "Weakness", "play": "The Batcave"}
    scenario = build_position(**zones, destroyed="Doomsday", ended="time")
    scenario.add_result(3, 0).assert_legal()
    scenario.add_result(5, 0).assert_illegal("score")


def test_a_card_still_under_a_character_scores():
    scenario = build_position(under="Lobo", nemesis="Atrocitus", main="", lineup="")
    scenario.end_turn().add_result(2, 0).assert_legal()


@pytest.mark.parametrize(
    ("bens_cards", "score", "placings"),
    [
        ("5 Kick", 5, [2, 1]),
        ("3 Kick", 3, [1, 2]),
        ("4 Kick", 4, [1, 2]),
        ("Black Manta", 4, [1, 1]),
        ("Black Manta, Sinestro, 5 Weakness", 4, [2, 1]),
    ],
)
def test_most_vp_wins_and_a_tie_goes_to_more_nemesis_cards(bens_cards, score, placings):
    scenario = (
        build_last_nemesis_defeat(others=[build_seat(discard=bens_cards)])
        .end_turn()
        .add_result(4, score)
    )
    assert scenario.assert_legal().run_audit().placings == placings
