"""The main deck's Heroes."""

import pytest

from tests.support.scenario_builder import build_borrow_steps, build_position, build_seat

JONN = "J'onn J'onzz"


def test_blue_beetle_gives_three_power():
    build_position(hand="Blue Beetle").play_card("Blue Beetle", power=3).assert_legal()


def test_blue_beetle_defends_again_and_again_from_hand():
    scenario = build_position(hand="2 Scarecrow", others=[build_seat(hand="Blue Beetle")])
    once = scenario.play_card("Scarecrow", "Ben: defend Blue Beetle")
    once.play_card("Scarecrow", "Ben: defend Blue Beetle").assert_legal()
    once.add_steps("Ben: discard Blue Beetle").assert_illegal()
    once.add_steps("Ben: draw Punch").assert_illegal()


def test_catwoman_gives_two_power():
    build_position(hand="Catwoman").play_card("Catwoman", power=2).assert_legal()


def test_dark_knight_gains_all_equipment_in_the_lineup_and_nothing_else():
    scenario = build_position(hand="Dark Knight", lineup="Batmobile, Bane, Utility Belt")
    scenario.play_card("Dark Knight", "gain Batmobile, Utility Belt", power=2).assert_forced()
    scenario.play_card("Dark Knight", "gain Batmobile, Utility Belt, Bane").assert_illegal()


def test_dark_knight_after_catwoman_puts_one_acquired_card_in_hand():
    scenario = build_position(
        hand="Catwoman, Dark Knight", lineup="Batmobile, Cheetah", discard="Kick"
    )
    scenario = (
        scenario.play_card("Catwoman")
        .buy_card("Cheetah")
        .play_card("Dark Knight", "gain Batmobile")
        .assert_legal()
    )
    scenario.add_steps("Batmobile: discard > hand").assert_legal()
    scenario.add_steps("Cheetah: discard > hand").assert_legal()
    scenario.add_steps("Batmobile, Cheetah: discard > hand").assert_illegal()
    scenario.add_steps("Kick: discard > hand").assert_illegal()


def play_with_emerald_knight(card, source="lineup"):
    scenario = build_position(
        hand="Emerald Knight", lineup="Catwoman, Utility Belt, Heat Vision, Doomsday"
    )
    return scenario.play_card(
        "Emerald Knight", f"play {card} by Emerald Knight", f"{card}: {source} > play"
    )


@pytest.mark.parametrize(
    ("card", "power"), [("Catwoman", 2), ("Utility Belt", 2), ("Heat Vision", 3)]
)
def test_emerald_knight_plays_a_lineup_card_and_returns_it_at_the_turns_end(card, power):
    scenario = play_with_emerald_knight(card).add_steps(power=power)
    scenario.end_turn(effects=[f"{card}: play > lineup"]).assert_legal()
    scenario.end_turn(refill=1).assert_illegal()


def test_emerald_knight_borrows_a_kick_from_the_lineup():
    scenario = build_position(hand="Emerald Knight", lineup="Kick, Bane, Lobo, Starro, Doomsday")
    borrowed = scenario.play_card(
        "Emerald Knight", "play Kick by Emerald Knight", "Kick: lineup > play", power=2
    )
    borrowed.end_turn(effects=["Kick: play > lineup"]).assert_legal().assert_legal_as_table_log()
    scenario.play_card(
        "Emerald Knight", "play Kick by Emerald Knight", "Kick: kick > play"
    ).assert_illegal()
    scenario.play_card("Emerald Knight").assert_illegal()


def test_emerald_knight_takes_neither_a_villain_nor_a_kick_from_its_stack():
    play_with_emerald_knight("Doomsday").assert_illegal()
    play_with_emerald_knight("Kick", "kick").assert_illegal()


def test_emerald_knight_must_take_a_card_if_one_is_eligible():
    build_position(hand="Emerald Knight", lineup="Bane").play_card(
        "Emerald Knight", power=0
    ).assert_legal()
    build_position(hand="Emerald Knight", lineup="Mera").play_card(
        "Emerald Knight"
    ).assert_illegal()


def test_the_fastest_man_alive_draws_two():
    scenario = build_position(hand="The Fastest Man Alive")
    scenario.play_card("The Fastest Man Alive", "draw 2 Punch", power=0).assert_forced()
    scenario.play_card("The Fastest Man Alive", "draw 3 Punch").assert_illegal()


def test_green_arrow_gives_two_power():
    build_position(hand="Green Arrow").play_card("Green Arrow", power=2).assert_legal()


@pytest.mark.parametrize(
    ("owned", "score"),
    [
        ("Green Arrow, 3 Catwoman, Bane", 4),
        ("Green Arrow, 3 Catwoman, Mera", 9),
        ("3 Green Arrow, 2 Catwoman", 17),
    ],
)
def test_green_arrow_scores_five_with_four_other_heroes(owned, score):
    build_position(discard=owned, ended="time").add_result(score, 0).assert_legal()


@pytest.mark.parametrize("enabler", ["Kick", "Utility Belt"])
def test_high_tech_hero_gives_three_with_an_enabler_before_or_after(enabler):
    scenario = build_position(hand=f"High-Tech Hero, 2 {enabler}")
    scenario.play_card(enabler, power=2).play_card("High-Tech Hero", power=5).assert_legal()
    scenario = scenario.play_card("High-Tech Hero", power=1)
    scenario.play_card(enabler, power=5).play_card(enabler, power=7).assert_legal()


def test_high_tech_hero_gives_one_beside_other_types():
    scenario = build_position(hand="High-Tech Hero, Catwoman, Doomsday").play_card("Catwoman")
    scenario.play_card("High-Tech Hero", power=3).play_card("Doomsday", power=7).assert_legal()


def test_jonn_jonzz_plays_the_top_nemesis_without_its_first_appearance():
    scenario = build_position(hand=JONN, nemesis="Black Manta, Parallax")
    manta = build_borrow_steps("Black Manta", JONN, "nemesis", "draw Punch")
    scenario.play_card("J'onn J'onzz", manta, power=3).assert_forced()
    scenario.play_card(JONN, manta, "Ben: Punch: deck > discard").assert_illegal()
    scenario.play_card(JONN).assert_illegal()


def test_kid_flash_draws_one():
    build_position(hand="Kid Flash").play_card("Kid Flash", "draw Punch", power=0).assert_forced()


def test_king_of_atlantis_gives_three_for_destroying_a_discard_and_otherwise_one():
    scenario = build_position(hand="King of Atlantis, Punch", discard="2 Weakness")
    scenario.play_card("King of Atlantis", "Weakness: discard > destroyed", power=3).assert_legal()
    scenario.play_card("King of Atlantis", power=1).assert_legal()
    scenario.play_card("King of Atlantis", "Punch: hand > destroyed").assert_illegal()
    scenario.play_card("King of Atlantis", "2 Weakness: discard > destroyed").assert_illegal()


def test_man_of_steel_takes_back_every_super_power_for_play_at_once():
    scenario = build_position(hand="Man of Steel", discard="2 Kick, Heat Vision, Mera")
    scenario = scenario.play_card(
        "Man of Steel", "2 Kick, Heat Vision: discard > hand", power=3
    ).assert_forced()
    scenario.play_card("Kick", power=5).assert_legal()
    scenario.add_steps("Mera: discard > hand").assert_illegal()


def test_mera_gives_four_with_an_empty_discard_pile_and_otherwise_two():
    build_position(hand="Mera").play_card("Mera", power=4).assert_legal()
    build_position(hand="Mera", discard="Punch").play_card("Mera", power=2).assert_legal()


def test_princess_diana_gains_every_villain_costing_seven_or_less():
    scenario = build_position(
        hand="Princess Diana of Themyscira", lineup="Lobo, Bane, Mera, Black Manta"
    )
    scenario = scenario.play_card(
        "Princess Diana of Themyscira", "gain Lobo, Bane", power=0
    ).assert_forced()
    scenario.add_steps("gain Mera").assert_illegal()
    scenario.add_steps("Black Manta: lineup > discard").assert_illegal()


def test_robin_takes_back_one_equipment():
    scenario = build_position(hand="Robin", discard="Lasso of Truth, Batmobile, Kick")
    scenario.play_card("Robin", "Lasso of Truth: discard > hand", power=1).assert_forced()
    scenario.play_card("Robin", "Lasso of Truth, Batmobile: discard > hand").assert_illegal()
    scenario.play_card("Robin", "Kick: discard > hand").assert_illegal()


def test_robin_still_gives_power_with_no_equipment_to_take():
    build_position(hand="Robin").play_card("Robin", power=1).assert_legal()


def test_supergirl_may_take_one_kick_into_hand():
    scenario = build_position(hand="Supergirl")
    scenario.play_card("Supergirl", "Kick: kick > hand", power=0).assert_legal()
    scenario.play_card("Supergirl", power=0).assert_legal()
    scenario.play_card("Supergirl", "2 Kick: kick > hand").assert_illegal()
    scenario.play_card("Supergirl", "gain Kick").assert_illegal()


@pytest.mark.parametrize(
    ("locations", "power"), [("", 2), ("The Batcave", 5), ("The Batcave, Arkham Asylum", 5)]
)
def test_swamp_thing_gives_five_with_any_number_of_locations(locations, power):
    build_position(hand="Swamp Thing", play=locations).play_card(
        "Swamp Thing", power=power
    ).assert_legal()


def test_swamp_thing_ignores_locations_in_hand_and_those_of_foes():
    scenario = build_position(
        hand="Swamp Thing, The Batcave", others=[build_seat(play="Titans Tower")]
    )
    scenario.play_card("Swamp Thing", power=2).assert_legal()


@pytest.mark.parametrize("count", [0, 1, 2])
def test_zatanna_may_put_up_to_two_discards_under_the_deck(count):
    scenario = build_position(hand="Zatanna Zatara", discard="3 Kick")
    scenario.play_card(
        "Zatanna Zatara", ["Kick: discard > deck bottom"] * count, power=1
    ).assert_legal()


def test_zatanna_moves_no_third_card_and_none_to_the_top():
    scenario = build_position(hand="Zatanna Zatara", discard="3 Kick")
    scenario.play_card("Zatanna Zatara", "3 Kick: discard > deck bottom").assert_illegal()
    scenario.play_card("Zatanna Zatara", "Kick: discard > deck").assert_illegal()
