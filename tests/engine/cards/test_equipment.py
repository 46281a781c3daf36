"""The main deck's Equipment."""

import pytest

from tests.support.scenario_builder import build_position, build_seat


def test_aquamans_trident_may_put_one_bought_card_on_the_deck():
    scenario = (
        build_position(hand="Aquaman's Trident")
        .set_power(4)
        .play_card("Aquaman's Trident", power=6)
    )
    scenario.buy_card("Kick").buy_card("Kick", to="deck").assert_legal()
    scenario.buy_card("Kick", to="deck").buy_card("Kick", to="deck").assert_illegal(
        "gain-destination"
    )


def test_aquamans_trident_covers_a_gain_or_a_nemesis():
    scenario = build_position(hand="Aquaman's Trident, Cheetah", lineup="Bane").play_card(
        "Aquaman's Trident"
    )
    scenario.play_card("Cheetah", "Bane: lineup > deck").assert_legal()
    scenario.set_power(8).defeat_nemesis("Ra's al Ghul", to="deck").assert_legal()


def test_batmobile_played_first_trades_the_hand_for_five_cards():
    scenario = build_position(hand="Batmobile, Kick, Mera")
    scenario.play_card("Batmobile", "discard Kick, Mera", "draw 5 Punch", power=0).assert_forced()
    scenario.play_card("Batmobile", power=1).assert_illegal()


def test_batmobile_played_later_gives_one_power():
    scenario = build_position(hand="Batmobile, Vulnerability, Kick").play_card("Vulnerability")
    scenario.play_card("Batmobile", power=1).assert_legal()
    scenario.play_card("Batmobile", "discard Kick", "draw 5 Punch").assert_illegal()


def test_batmobile_stays_in_play_through_its_redraw():
    scenario = build_position(hand="Batmobile, 5 Kick", deck="").play_card(
        "Batmobile", "discard 5 Kick"
    )
    scenario.add_steps("shuffle 5 Kick", "draw 5 Kick").assert_legal()
    scenario.add_steps(
        "Batmobile: play > discard", "shuffle 5 Kick, Batmobile", "draw 5 Kick"
    ).assert_illegal()


def test_the_bat_signal_takes_back_one_hero():
    scenario = build_position(hand="The Bat-Signal", discard="Mera, Catwoman, Bane")
    scenario.play_card("The Bat-Signal", "Mera: discard > hand", power=1).assert_forced()
    scenario.play_card("The Bat-Signal", "Mera, Catwoman: discard > hand").assert_illegal()
    scenario.play_card("The Bat-Signal", "Bane: discard > hand").assert_illegal()


def test_the_cape_and_cowl_gives_two_power():
    build_position(hand="The Cape and Cowl").play_card("The Cape and Cowl", power=2).assert_legal()


def test_lasso_of_truth_gives_one_power():
    build_position(hand="Lasso of Truth").play_card("Lasso of Truth", power=1).assert_legal()


@pytest.mark.parametrize(("card", "draws"), [("The Cape and Cowl", 2), ("Lasso of Truth", 1)])
def test_defensive_equipment_is_discarded_for_its_draw(card, draws):
    scenario = build_position(hand="Scarecrow", others=[build_seat(hand=card)])
    steps = f"Ben: defend {card}", f"Ben: discard {card}", f"Ben: draw {draws} Punch"
    scenario.play_card("Scarecrow", steps).assert_forced().add_steps(
        "Ben: draw Punch"
    ).assert_illegal()


def test_each_green_arrows_bow_takes_two_off_a_nemesis():
    scenario = (
        build_position(hand="2 Green Arrow's Bow")
        .set_power(4)
        .play_card("Green Arrow's Bow", power=6)
    )
    scenario.defeat_nemesis("Ra's al Ghul", power=0).assert_legal()
    scenario.play_card("Green Arrow's Bow").defeat_nemesis("Ra's al Ghul", power=4).assert_legal()


def test_green_arrows_bow_expires_with_the_turn():
    scenario = (
        build_position(hand="Green Arrow's Bow")
        .play_card("Green Arrow's Bow")
        .end_turn()
        .start_turn("Ben")
    )
    scenario.set_power(6).defeat_nemesis("Ra's al Ghul").assert_illegal("afford")


def test_nth_metal_may_destroy_the_top_card_only():
    scenario = build_position(hand="Nth Metal, Kick", deck="Weakness, Punch")
    scenario.play_card("Nth Metal", power=1).assert_legal()
    scenario.play_card("Nth Metal", "Weakness: deck > destroyed", power=1).assert_legal()
    scenario.play_card("Nth Metal", "Weakness, Punch: deck > destroyed").assert_illegal()
    scenario.play_card("Nth Metal", "Kick: hand > destroyed").assert_illegal()


@pytest.mark.parametrize(("top", "power"), [("Catwoman", 3), ("Punch", 2), ("", 2)])
def test_power_ring_gives_three_for_a_top_card_costing_one_or_more(top, power):
    build_position(hand="Power Ring", deck=top).play_card("Power Ring", power=power).assert_legal()


def test_utility_belt_gives_two_power():
    build_position(hand="Utility Belt").play_card("Utility Belt", power=2).assert_legal()


@pytest.mark.parametrize(
    ("owned", "score"),
    [
        ("Utility Belt, 3 Batmobile, Kick", 4),
        ("Utility Belt, 3 Batmobile, Lasso of Truth", 9),
        ("3 Utility Belt, 2 Batmobile", 17),
    ],
)
def test_utility_belt_scores_five_with_four_other_equipment(owned, score):
    build_position(discard=owned, ended="time").add_result(score, 0).assert_legal()
