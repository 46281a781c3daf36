"""The main deck cards of Crisis 1."""

import pytest

from tests.engine.crisis.scenarios import build_competitive_scenario, build_crisis_scenario
from tests.support.scenario_builder import build_seat

CORSET = "Magician's Corset"
TRENCHCOAT = "Signature Trenchcoat"


def test_animal_man_draws_the_top_card_if_it_has_the_chosen_type():
    scenario = build_competitive_scenario(hand="Animal Man", deck="Kick, Punch")
    scenario.play_card(
        "Animal Man", "draw Kick", power=2
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Animal Man", "choose Super Power", "draw Kick").assert_forced()
    scenario.play_card("Animal Man", "draw Kick, Punch").assert_illegal()


def test_animal_man_leaves_a_card_of_another_type_on_the_deck():
    scenario = build_competitive_scenario(hand="Animal Man", deck="Kick").play_card(
        "Animal Man", "choose Hero"
    )
    scenario.add_steps(power=2).assert_legal().assert_legal_as_table_log()
    scenario.add_steps("draw Kick").assert_illegal()
    scenario.add_steps("Kick: deck > discard").assert_illegal()


def test_animal_man_can_name_starter_but_never_draws_a_weakness():
    build_competitive_scenario(hand="Animal Man").play_card(
        "Animal Man", "choose Starter", "draw Punch"
    ).assert_forced()
    scenario = build_competitive_scenario(hand="Animal Man", deck="Weakness")
    scenario.play_card("Animal Man", "draw Weakness").assert_illegal()


def test_animal_man_reshuffles_an_empty_deck():
    scenario = build_competitive_scenario(hand="Animal Man", deck="", discard="Kick, Punch")
    scenario.play_card(
        "Animal Man", "shuffle Kick, Punch", "draw Kick"
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Animal Man").assert_illegal()
    build_competitive_scenario(hand="Animal Man", deck="").play_card(
        "Animal Man", power=2
    ).assert_legal()


@pytest.mark.parametrize("hand", ["hand", "hand:1"])
def test_captain_atom_gains_a_card_costing_four_into_any_hand(hand):
    scenario = build_competitive_scenario(hand="Captain Atom", lineup="Bane, Scarecrow")
    scenario.play_card(
        "Captain Atom", f"Bane: lineup > {hand}", power=0
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Captain Atom", f"Scarecrow: lineup > {hand}").assert_illegal()


@pytest.mark.parametrize("hand", ["hand", "hand:1"])
def test_captain_atoms_card_may_be_logged_as_gained_and_then_moved(hand):
    scenario = build_competitive_scenario(hand="Captain Atom", lineup="Bane")
    scenario.play_card(
        "Captain Atom", "gain Bane", f"Bane: discard > {hand}", power=0
    ).assert_legal()


def test_captain_atom_gains_one_lineup_card_and_cannot_leave_it_in_the_discard_pile():
    scenario = build_competitive_scenario(hand="Captain Atom", lineup="Bane, Mera")
    scenario.play_card("Captain Atom", "gain Bane").assert_illegal()
    scenario.play_card("Captain Atom", "Bane, Mera: lineup > hand").assert_illegal()
    scenario.play_card("Captain Atom", "Kick: kick > hand").assert_illegal()


@pytest.mark.parametrize("lineup", ["Bane", "Scarecrow"])
def test_captain_atom_gives_two_power_if_he_gains_nothing(lineup):
    scenario = build_competitive_scenario(hand="Captain Atom", lineup=lineup)
    scenario.play_card("Captain Atom", power=2).assert_legal().assert_legal_as_table_log()


def test_captain_atoms_villain_is_destroyed_in_crisis_mode():
    scenario = build_crisis_scenario(hand="Captain Atom", lineup="Bane, Mera")
    scenario.play_card(
        "Captain Atom", "Bane: lineup > destroyed", power=0
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card(
        "Captain Atom", "Mera: lineup > hand:1", power=0
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Captain Atom", "Bane: lineup > hand").assert_illegal()
    scenario.play_card(
        "Captain Atom", "Bane: lineup > destroyed", "Bane: destroyed > hand"
    ).assert_illegal()


@pytest.mark.parametrize(
    "steps",
    [
        ["draw Kick"],
        ["draw Mera"],
        ["draw Kick", "Mera: deck > destroyed"],
        ["draw Mera", "Kick: deck > destroyed"],
        ["Kick: deck > destroyed", "draw Mera"],
        ["Kick, Mera: deck > held", "Mera: held > hand", "Kick: held > deck"],
        ["Kick, Mera: deck > held", "Kick: held > hand", "Mera: held > destroyed"],
    ],
    ids="; ".join,
)
def test_john_constantine_draws_one_of_two_and_keeps_or_destroys_the_other(steps):
    scenario = build_competitive_scenario(hand="John Constantine", deck="Kick, Mera, Punch")
    scenario.play_card(
        "John Constantine", steps, power=0
    ).assert_legal().assert_legal_as_table_log()


@pytest.mark.parametrize(
    "steps",
    [
        [],
        ["draw Kick, Mera"],
        ["draw Punch"],
        ["Kick: deck > destroyed"],
        ["Kick, Mera: deck > destroyed"],
        ["draw Kick", "Mera: deck > discard"],
        ["draw Kick", "Punch: deck > destroyed"],
        ["Kick, Mera: deck > held", "Kick: held > hand"],
        ["Kick, Mera: deck > held", "Kick: held > hand", "Mera: held > deck bottom"],
    ],
    ids="; ".join,
)
def test_john_constantine_does_nothing_else_with_the_two_cards(steps):
    scenario = build_competitive_scenario(hand="John Constantine", deck="Kick, Mera, Punch")
    scenario.play_card("John Constantine", steps).assert_illegal()


def test_john_constantine_leaves_the_other_card_on_top():
    scenario = build_competitive_scenario(
        hand="John Constantine, Kid Flash", deck="Kick, Mera, Punch"
    )
    scenario = scenario.play_card("John Constantine", "draw Mera")
    scenario.play_card("Kid Flash", "draw Kick").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Kid Flash", "draw Punch").assert_illegal()


@pytest.mark.parametrize(
    "steps",
    [
        ["Kick: deck > held", "shuffle Mera, Punch", "Mera: deck > held", "Mera: held > hand"],
        ["shuffle Kick, Mera, Punch", "Kick, Mera: deck > held", "Mera: held > hand"],
    ],
    ids=["midway", "ahead"],
)
def test_john_constantine_reshuffles_for_the_second_card(steps):
    scenario = build_competitive_scenario(
        hand="John Constantine", deck="Kick", discard="Mera, Punch"
    )
    scenario.play_card(
        "John Constantine", steps, "Kick: held > deck"
    ).assert_legal().assert_legal_as_table_log()


def test_john_constantine_reshuffles_under_the_decks_last_card():
    scenario = build_competitive_scenario(
        hand="John Constantine", deck="Kick", discard="Mera, Punch"
    )
    scenario.play_card("John Constantine", "shuffle Kick, Mera, Punch", "draw Mera").assert_legal()
    scenario.play_card(
        "John Constantine", "shuffle Mera, Punch, Kick", "draw Mera"
    ).assert_illegal()
    scenario.play_card("John Constantine", "draw Kick").assert_illegal()


def test_john_constantine_draws_an_only_card():
    scenario = build_competitive_scenario(hand="John Constantine", deck="Kick")
    scenario.play_card("John Constantine", "draw Kick").assert_forced().assert_legal_as_table_log()
    scenario.play_card("John Constantine", "Kick: deck > destroyed").assert_illegal()
    build_competitive_scenario(hand="John Constantine", deck="").play_card(
        "John Constantine"
    ).assert_legal()


def test_john_constantine_returns_a_destroyed_weakness_to_its_stack_in_crisis_mode():
    scenario = build_crisis_scenario(hand="John Constantine", deck="Weakness, Kick")
    scenario = scenario.play_card("John Constantine", "draw Kick")
    scenario.add_steps("Weakness: deck > weakness").assert_legal().assert_legal_as_table_log()
    scenario.add_steps("Weakness: deck > destroyed").assert_illegal()


def test_avatar_of_the_rot_gives_each_foe_who_does_not_defend_two_weaknesses():
    scenario = build_competitive_scenario(
        hand="Avatar of the Rot", others=[build_seat(hand="Blue Beetle"), build_seat()]
    )
    scenario = scenario.play_card("Avatar of the Rot", "Ben: defend Blue Beetle")
    scenario.add_steps("Cy: gain 2 Weakness", power=3).assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Cy: gain 3 Weakness").assert_illegal()
    scenario.add_steps("Ben: gain Weakness", "Cy: gain 2 Weakness").assert_illegal()


def test_avatar_of_the_rot_empties_the_weakness_stack_clockwise():
    scenario = build_competitive_scenario(
        hand="Avatar of the Rot", weakness="3 Weakness", others=[build_seat(), build_seat()]
    )
    scenario.play_card(
        "Avatar of the Rot", "Ben: gain 2 Weakness", "Cy: gain Weakness"
    ).assert_forced()
    scenario.play_card(
        "Avatar of the Rot", "Ben: gain Weakness", "Cy: gain 2 Weakness"
    ).assert_illegal()


def test_killer_frost_makes_a_foe_discard_one_location_of_their_choice():
    scenario = build_competitive_scenario(
        hand="Killer Frost", others=[build_seat(play="The Batcave, The Rot")]
    )
    scenario.play_card("Killer Frost", "Ben: The Rot: play > discard", power=1).assert_forced()
    scenario.play_card(
        "Killer Frost", "Ben: The Batcave: play > discard"
    ).assert_legal_as_table_log()
    scenario.play_card("Killer Frost", "Ben: The Rot, The Batcave: play > discard").assert_illegal()
    scenario.play_card("Killer Frost", "draw Punch").assert_illegal()


def test_killer_frost_draws_only_if_no_foe_loses_a_location():
    scenario = build_competitive_scenario(hand="Killer Frost", play="The Batcave")
    scenario.play_card(
        "Killer Frost", "draw Punch", power=1
    ).assert_forced().assert_legal_as_table_log()
    scenario = build_competitive_scenario(
        hand="Killer Frost", others=[build_seat(), build_seat(play="The Rot")]
    )
    scenario.play_card("Killer Frost", "Cy: The Rot: play > discard", "draw Punch").assert_illegal()


def test_killer_frost_draws_if_the_only_location_is_defended():
    scenario = build_competitive_scenario(
        hand="Killer Frost", others=[build_seat(play="The Rot", hand="Blue Beetle")]
    )
    scenario = scenario.play_card("Killer Frost", "Ben: defend Blue Beetle", "draw Punch")
    scenario.assert_forced().assert_legal_as_table_log()


def test_killer_frost_draws_in_crisis_mode():
    scenario = build_crisis_scenario(hand="Killer Frost", others=[build_seat(play="The Rot")])
    scenario.play_card(
        "Killer Frost", "draw Punch", power=1
    ).assert_legal().assert_legal_as_table_log()


def test_psycho_pirate_leaves_a_foe_one_card_of_each_name():
    scenario = build_competitive_scenario(
        hand="Psycho Pirate", others=[build_seat(hand="3 Punch, 2 Kick, Mera")]
    )
    legal = scenario.play_card("Psycho Pirate", "Ben: discard 2 Punch, Kick", power=2)
    legal.assert_forced().assert_legal_as_table_log()
    scenario.play_card("Psycho Pirate", "Ben: discard 2 Punch, Kick, Mera").assert_illegal()
    scenario.play_card("Psycho Pirate", "Ben: discard 3 Punch, 2 Kick").assert_illegal()


def test_psycho_pirate_takes_nothing_from_a_hand_without_duplicates():
    scenario = build_competitive_scenario(
        hand="Psycho Pirate, 2 Punch", others=[build_seat(hand="Punch, Vulnerability")]
    )
    scenario.play_card("Psycho Pirate", power=2).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Psycho Pirate", "Ben: discard Punch").assert_illegal()
    scenario.play_card("Psycho Pirate", "discard Punch").assert_illegal()


def test_psycho_pirate_can_be_defended():
    scenario = build_competitive_scenario(
        hand="Psycho Pirate", others=[build_seat(hand="Blue Beetle, 2 Punch")]
    )
    scenario.play_card(
        "Psycho Pirate", "Ben: defend Blue Beetle"
    ).assert_legal().assert_legal_as_table_log()


def test_strife_gains_a_lineup_card_named_like_one_in_hand_or_gives_one_power():
    scenario = build_competitive_scenario(hand="Strife, Doomsday, Kick", lineup="Doomsday, Mera")
    scenario.play_card(
        "Strife", "gain Doomsday", power=0
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Strife", power=1).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Strife", "gain Mera").assert_illegal()
    scenario.play_card("Strife", "gain Kick").assert_illegal()


def test_strife_matches_neither_herself_nor_a_played_card():
    scenario = build_competitive_scenario(
        hand="Strife, Catwoman", lineup="Strife, Catwoman"
    ).play_card("Catwoman")
    scenario.play_card("Strife", "gain Strife").assert_illegal()
    scenario.play_card("Strife", "gain Catwoman").assert_illegal()


def test_strife_makes_a_foe_discard_every_card_named_like_one_in_the_lineup():
    ben = build_seat(hand="2 Catwoman, Bane, Kick")
    scenario = build_competitive_scenario(hand="Strife", lineup="Catwoman, Bane", others=[ben])
    scenario.play_card(
        "Strife", "Ben: discard 2 Catwoman, Bane"
    ).assert_forced().assert_legal_as_table_log()
    scenario.play_card("Strife", "Ben: discard 2 Catwoman, Bane, Kick").assert_illegal()


def test_strife_attacks_after_her_gain_has_left_the_lineup():
    scenario = build_competitive_scenario(
        hand="Strife, Catwoman", lineup="Catwoman", others=[build_seat(hand="Catwoman")]
    )
    scenario.play_card("Strife", "gain Catwoman").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Strife", "gain Catwoman", "Ben: discard Catwoman").assert_illegal()


def test_strifes_villain_is_destroyed_in_crisis_mode():
    scenario = build_crisis_scenario(hand="Strife, Bane", lineup="Bane")
    scenario.play_card(
        "Strife", "Bane: lineup > destroyed", power=0
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Strife", "gain Bane").assert_illegal()


def test_flight_gives_one_power_and_nothing_else_when_played():
    scenario = build_competitive_scenario(hand="Flight", discard="Kick")
    scenario.play_card("Flight", power=1).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Flight", "Kick: discard > deck").assert_illegal()


def test_flight_defends_and_may_put_one_discard_on_the_deck_even_itself():
    scenario = build_competitive_scenario(
        hand="Scarecrow", others=[build_seat(hand="Flight", discard="Kick, Mera")]
    )
    scenario = scenario.play_card("Scarecrow", "Ben: defend Flight", "Ben: discard Flight")
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Ben: Kick: discard > deck").assert_legal().assert_legal_as_table_log()
    scenario.add_steps("Ben: Flight: discard > deck").assert_legal().assert_legal_as_table_log()
    scenario.add_steps("Ben: Kick, Mera: discard > deck").assert_illegal()
    scenario.add_steps("Ben: Kick: discard > hand").assert_illegal()


def test_magic_plays_a_card_again_and_destroys_it():
    scenario = build_competitive_scenario(hand="Magic, Kick").play_card("Kick")
    legal = scenario.play_card("Magic", "play Kick by Magic", "Kick: play > destroyed", power=4)
    legal.assert_forced().assert_legal_as_table_log()
    scenario.play_card("Magic", "play Kick by Magic", "Kick: play > discard").assert_illegal()
    scenario.play_card("Magic").assert_illegal()


def test_magic_repeats_a_cards_text():
    scenario = build_competitive_scenario(hand="Magic, Kid Flash").play_card(
        "Kid Flash", "draw Punch"
    )
    scenario = scenario.play_card("Magic", "play Kid Flash by Magic", "draw Punch")
    scenario.add_steps("Kid Flash: play > destroyed").assert_forced().assert_legal_as_table_log()


def test_magic_does_nothing_as_the_first_card():
    scenario = build_competitive_scenario(hand="Magic, Kick", play="The Batcave")
    scenario.play_card("Magic", power=0).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Magic", "play Kick by Magic", "Kick: hand > destroyed").assert_illegal()
    scenario.play_card(
        "Magic", "play The Batcave by Magic", "The Batcave: play > destroyed"
    ).assert_illegal()


def test_magic_returns_a_weakness_to_its_stack_in_crisis_mode():
    scenario = build_crisis_scenario(hand="Magic, Weakness").play_card("Weakness")
    scenario = scenario.play_card("Magic", "play Weakness by Magic", "Weakness: play > weakness")
    scenario.assert_forced().assert_legal_as_table_log()


def test_magic_leaves_a_destroyed_cards_discount_in_force():
    scenario = build_competitive_scenario(hand="Magic, Green Arrow's Bow").play_card(
        "Green Arrow's Bow"
    )
    scenario = scenario.play_card(
        "Magic", "play Green Arrow's Bow by Magic", "Green Arrow's Bow: play > destroyed", power=4
    )
    scenario.defeat_nemesis("Ra's al Ghul", power=0).assert_legal().assert_legal_as_table_log()


def test_power_of_the_red_draws_as_many_cards_as_it_discards():
    scenario = build_competitive_scenario(hand="Power of the Red, Kick, 2 Weakness")
    scenario.play_card("Power of the Red", power=0).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Power of the Red", "draw Punch").assert_illegal()
    scenario = scenario.play_card("Power of the Red", "discard 2 Weakness", "draw 2 Punch")
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps("draw Punch").assert_illegal()


def test_power_of_the_red_cannot_discard_a_card_that_it_drew():
    scenario = build_competitive_scenario(hand="Power of the Red, Kick")
    steps = "discard Kick", "draw Punch", "discard Punch", "draw Punch"
    scenario.play_card("Power of the Red", steps).assert_illegal()


def test_power_of_the_red_reshuffles_its_own_discards():
    scenario = build_competitive_scenario(hand="Power of the Red, Kick, Mera", deck="Punch")
    scenario = scenario.play_card("Power of the Red", "discard Kick, Mera", "draw Punch")
    scenario.add_steps(
        "shuffle Mera, Kick", "draw Mera"
    ).assert_forced().assert_legal_as_table_log()


@pytest.mark.parametrize(("lineup", "power"), [("Mera", 2), ("Bane", 3), ("Bane, Strife", 3)])
def test_bo_staff_gives_three_with_a_villain_in_the_lineup_and_else_two(lineup, power):
    scenario = build_competitive_scenario(hand="Bo Staff", lineup=lineup)
    scenario.play_card("Bo Staff", power=power).assert_legal().assert_legal_as_table_log()


def test_bo_staff_looks_at_the_lineup_as_it_is_played():
    scenario = build_competitive_scenario(hand="2 Bo Staff", lineup="Cheetah").play_card(
        "Bo Staff", power=3
    )
    scenario.buy_card("Cheetah", power=1).play_card("Bo Staff", power=3).assert_legal()


@pytest.mark.parametrize("drawers", [[], ["Ana"], ["Cy"], ["Ben", "Cy"], ["Cy", "Ana", "Ben"]])
def test_magicians_corset_gives_one_power_for_each_player_who_draws(drawers):
    scenario = build_competitive_scenario(hand=CORSET, others=[build_seat(), build_seat()])
    draws = [f"{name}: draw Punch" for name in drawers]
    scenario.play_card(
        "Magician's Corset", draws, power=len(drawers)
    ).assert_legal().assert_legal_as_table_log()


def test_magicians_corset_draws_a_player_one_card_at_most():
    build_competitive_scenario(hand=CORSET).play_card(CORSET, "draw 2 Punch").assert_illegal()
    build_competitive_scenario(hand=CORSET).play_card(CORSET, "Ben: draw 2 Punch").assert_illegal()


def test_magicians_corset_gives_nothing_for_a_player_with_no_card_to_draw():
    scenario = build_competitive_scenario(hand=CORSET, others=[build_seat(deck="")])
    scenario.play_card(CORSET, "choose Ana, Ben", "draw Punch", power=1).assert_legal()


def test_magicians_corset_reshuffles_a_teammates_deck():
    scenario = build_crisis_scenario(hand=CORSET, others=[build_seat(deck="", discard="Kick")])
    scenario = scenario.play_card(CORSET, "Ben: shuffle Kick", "Ben: draw Kick", power=1)
    scenario.assert_legal().assert_legal_as_table_log()


def test_quiver_of_arrows_lets_each_chosen_player_discard_their_top_card():
    scenario = build_competitive_scenario(hand="Quiver of Arrows", deck="Kick, Punch")
    scenario = (
        scenario.play_card("Quiver of Arrows", power=0).assert_legal().assert_legal_as_table_log()
    )
    scenario.add_steps("Ben: Punch: deck > discard").assert_legal().assert_legal_as_table_log()
    both = scenario.add_steps("Kick: deck > discard", "Ben: Punch: deck > discard")
    both.assert_legal().assert_legal_as_table_log()
    scenario.add_steps("Kick, Punch: deck > discard").assert_illegal()
    scenario.add_steps("Kick: deck > destroyed").assert_illegal()


def test_quiver_of_arrows_does_nothing_for_a_player_who_is_not_chosen():
    scenario = build_competitive_scenario(hand="Quiver of Arrows")
    scenario.play_card(
        "Quiver of Arrows", "choose Ana", "Ben: Punch: deck > discard"
    ).assert_illegal()


def test_quiver_of_arrows_reshuffles_an_empty_deck_only_if_its_player_is_chosen():
    scenario = build_competitive_scenario(
        hand="Quiver of Arrows", others=[build_seat(deck="", discard="Kick, Mera")]
    )
    scenario.play_card("Quiver of Arrows").assert_legal()
    scenario.play_card(
        "Quiver of Arrows", "Ben: shuffle Mera, Kick"
    ).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Quiver of Arrows", "choose Ben").assert_illegal()


def test_signature_trenchcoat_gains_one_destroyed_card_costing_five_or_less():
    scenario = build_competitive_scenario(
        hand=TRENCHCOAT, destroyed="Scarecrow, Doomsday, Punch", lineup="Mera"
    )
    legal = scenario.play_card("Signature Trenchcoat", "Scarecrow: destroyed > discard", power=0)
    legal.assert_legal().assert_legal_as_table_log()
    scenario.play_card(TRENCHCOAT, "Doomsday: destroyed > discard").assert_illegal()
    scenario.play_card(TRENCHCOAT, "Scarecrow, Punch: destroyed > discard").assert_illegal()
    scenario.play_card(TRENCHCOAT, "Scarecrow: destroyed > hand").assert_illegal()
    scenario.play_card(TRENCHCOAT, "gain Mera").assert_illegal()


@pytest.mark.parametrize("destroyed", ["", "Doomsday", "Kick"])
def test_signature_trenchcoat_gives_two_power_if_it_gains_nothing(destroyed):
    scenario = build_competitive_scenario(hand=TRENCHCOAT, destroyed=destroyed)
    scenario.play_card(TRENCHCOAT, power=2).assert_legal().assert_legal_as_table_log()


def test_signature_trenchcoat_keeps_a_destroyed_villain_in_crisis_mode():
    scenario = (
        build_crisis_scenario(hand=TRENCHCOAT, lineup="Bane")
        .set_power(4)
        .buy_card("Bane", to="destroyed")
    )
    scenario.play_card(
        TRENCHCOAT, "Bane: destroyed > discard", power=0
    ).assert_legal().assert_legal_as_table_log()


def test_house_of_mystery_draws_for_the_first_card_costing_five_or_more():
    scenario = build_competitive_scenario(
        hand="Bulletproof, Utility Belt, Doomsday", play="House of Mystery"
    )
    scenario.play_card("Bulletproof", "draw Punch").assert_illegal()
    scenario = (
        scenario.play_card("Bulletproof").play_card("Utility Belt", "draw Punch").assert_forced()
    )
    scenario.play_card("Doomsday").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Doomsday", "draw Punch").assert_illegal()


def test_house_of_mystery_misses_a_turn_in_which_it_came_too_late():
    scenario = build_competitive_scenario(hand="House of Mystery, 2 Doomsday")
    scenario.play_card("House of Mystery").play_card("Doomsday", "draw Punch").assert_forced()
    scenario.play_card("Doomsday").play_card("House of Mystery").play_card(
        "Doomsday", "draw Punch"
    ).assert_illegal()


@pytest.mark.parametrize("first", ["Weakness", "Vulnerability"])
@pytest.mark.parametrize("second", ["Weakness", "Vulnerability"])
def test_the_rot_draws_for_the_first_weakness_or_vulnerability(first, second):
    scenario = build_competitive_scenario(hand=f"The Rot, {first}, {second}").play_card("The Rot")
    scenario = scenario.play_card(first, "draw Punch").assert_forced()
    scenario.play_card(second).assert_legal().assert_legal_as_table_log()
    scenario.play_card(second, "draw Punch").assert_illegal()


def test_the_rot_ignores_a_punch_and_a_foes_vulnerability():
    scenario = build_competitive_scenario(
        hand="Punch", play="The Rot", others=[build_seat(hand="Vulnerability")]
    )
    scenario.play_card("Punch", "draw Punch").assert_illegal()
    scenario.end_turn().start_turn("Ben").play_card("Vulnerability", "draw Punch").assert_illegal()
