"""The Super-Villains, played from hand."""

import pytest

from tests.support.scenario_builder import build_position, build_seat


def test_ras_al_ghul_goes_under_the_deck_before_the_new_hand():
    scenario = build_position(hand="Ra's al Ghul", deck="4 Punch").play_card(
        "Ra's al Ghul", power=3
    )
    scenario.end_turn(effects=["Ra's al Ghul: play > deck bottom"]).assert_forced()
    scenario.end_turn(effects=["Ra's al Ghul: play > deck"]).assert_illegal()
    scenario.end_turn().assert_illegal()


def test_an_unplayed_ras_al_ghul_is_discarded_like_any_card():
    build_position(hand="Ra's al Ghul").end_turn().assert_legal()


def test_the_anti_monitor_destroys_and_replaces_any_number_of_lineup_cards():
    scenario = build_position(
        hand="The Anti-Monitor", lineup="Bane, Mera, Lobo", main="Starro, 2 Cheetah"
    )
    scenario = scenario.play_card("The Anti-Monitor")
    scenario.add_steps(power=2).assert_legal()
    scenario.add_steps(
        "Bane, Mera: lineup > destroyed", "Starro, Cheetah: main > lineup"
    ).assert_forced()


def test_atrocitus_destroys_up_to_two_discards():
    scenario = build_position(hand="Atrocitus, Punch", discard="3 Weakness").play_card("Atrocitus")
    for count in range(3):
        scenario.add_steps(["Weakness: discard > destroyed"] * count, power=2).assert_legal()
    scenario.add_steps("3 Weakness: discard > destroyed").assert_illegal()
    scenario.add_steps("Punch: hand > destroyed").assert_illegal()


def test_black_manta_gives_three_power_and_a_card():
    build_position(hand="Black Manta").play_card(
        "Black Manta", "draw Punch", power=3
    ).assert_forced()


def test_brainiac_plays_a_card_from_each_foes_hand():
    scenario = build_position(
        hand="Brainiac", others=[build_seat(hand="Kick, Mera"), build_seat(hand="Doomsday")]
    )
    kick = "play Kick by Brainiac", "Kick: hand:1 > play"
    doomsday = "play Doomsday by Brainiac", "Doomsday: hand:2 > play"
    both = scenario.play_card("Brainiac", kick, doomsday, power=6).assert_legal()
    both.end_turn(effects=["Kick: play > discard:1", "Doomsday: play > discard:2"]).assert_legal()
    both.end_turn().assert_illegal()
    both.add_steps("play Mera by Brainiac", "Mera: hand:1 > play").assert_illegal()
    scenario.play_card("Brainiac", kick).assert_illegal()


def test_brainiac_leaves_a_revealed_location_in_hand():
    scenario = build_position(
        hand="Brainiac", others=[build_seat(hand="The Batcave, Kick")]
    ).play_card("Brainiac")
    scenario.add_steps("Ben: reveal The Batcave in hand", power=0).assert_legal()
    scenario.add_steps(
        "play The Batcave by Brainiac", "The Batcave: hand:1 > play"
    ).assert_illegal()


def test_captain_cold_adds_one_for_each_foe_with_a_discarded_hero():
    foes = [
        build_seat(discard="2 Mera"),
        build_seat(discard="Robin"),
        build_seat(discard="Bane", hand="Catwoman"),
    ]
    scenario = build_position(hand="Captain Cold", discard="Catwoman", others=foes)
    scenario.play_card("Captain Cold", power=4).assert_legal()


def test_darkseid_gives_five_for_destroying_two_hand_cards_and_otherwise_three():
    scenario = build_position(hand="Darkseid, 3 Punch", discard="2 Weakness").play_card("Darkseid")
    scenario.add_steps("2 Punch: hand > destroyed", power=5).assert_legal()
    scenario.add_steps(power=3).assert_legal()
    scenario.add_steps("Punch: hand > destroyed").assert_illegal()
    scenario.add_steps("3 Punch: hand > destroyed").assert_illegal()
    scenario.add_steps("2 Weakness: discard > destroyed").assert_illegal()


def test_darkseid_cannot_destroy_a_lone_hand_card():
    build_position(hand="Darkseid, Punch").play_card(
        "Darkseid", "Punch: hand > destroyed"
    ).assert_illegal()


def test_deathstroke_gains_a_hero_or_villain_or_else_gives_three():
    scenario = build_position(hand="Deathstroke", lineup="Man of Steel, Lobo, Batmobile").play_card(
        "Deathstroke"
    )
    scenario.add_steps("gain Man of Steel", power=0).assert_legal()
    scenario.add_steps("gain Lobo", power=0).assert_legal()
    scenario.add_steps(power=3).assert_legal()
    scenario.add_steps("gain Batmobile").assert_illegal()
    scenario.add_steps("gain Man of Steel, Lobo").assert_illegal()


def test_the_joker_makes_each_foe_discard_or_grant_a_draw():
    scenario = build_position(
        hand="The Joker", others=[build_seat(hand="Kick"), build_seat(hand="Mera")]
    )
    scenario.play_card("The Joker", "Ben: discard Kick", "draw Punch", power=2).assert_forced()
    scenario.play_card("The Joker", "draw 2 Punch").assert_forced()
    scenario.play_card("The Joker", "Ben: discard Kick", "draw 2 Punch").assert_illegal()


def test_lex_luthor_draws_three():
    build_position(hand="Lex Luthor").play_card(
        "Lex Luthor", "draw 3 Punch", power=0
    ).assert_forced()


def test_parallax_doubles_power():
    build_position(hand="Doomsday, Parallax").play_card("Doomsday").play_card(
        "Parallax", power=8
    ).assert_legal()


def test_sinestro_destroys_a_hero_from_the_main_deck_for_three_power():
    scenario = build_position(hand="Sinestro", main="Mera")
    scenario.play_card("Sinestro", "Mera: main > destroyed", power=3).assert_forced()
    scenario.play_card("Sinestro", "Mera: main > hand").assert_illegal()


@pytest.mark.parametrize("top", ["Bane", "The Batcave"])
def test_sinestro_takes_any_other_card_into_hand(top):
    scenario = build_position(hand="Sinestro", main=top)
    scenario.play_card("Sinestro", f"{top}: main > hand", power=0).assert_forced()
    scenario.play_card("Sinestro", f"{top}: main > destroyed").assert_illegal()
