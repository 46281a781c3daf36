"""The main deck's Villains."""

import pytest

from tests.support.scenario_builder import build_position, build_seat

RIDDLER_PURCHASE = "Mera: main > discard"


def test_bane_makes_each_foe_discard_one():
    scenario = build_position(
        hand="Bane", others=[build_seat(hand="Kick, Punch"), build_seat(hand="Mera"), build_seat()]
    )
    scenario = scenario.play_card(
        "Bane", "Ben: discard Kick", "Cy: discard Mera", power=2
    ).assert_forced()
    scenario.add_steps("Ben: discard Punch").assert_illegal()


def test_bizarro_gives_three_power():
    build_position(hand="Bizarro").play_card("Bizarro", power=3).assert_legal()


@pytest.mark.parametrize(("owned", "score"), [("Bizarro", 0), ("Bizarro, 3 Weakness", 3)])
def test_bizarro_scores_two_for_each_weakness_which_keeps_its_minus_one(owned, score):
    build_position(discard=owned, ended="time").add_result(score, 0).assert_legal()


def test_cheetah_gains_one_lineup_card_costing_four_or_less():
    scenario = build_position(hand="Cheetah", lineup="Bane, Mera, Scarecrow")
    scenario.play_card("Cheetah", "gain Bane", power=0).assert_forced()
    scenario.play_card("Cheetah", "gain Scarecrow").assert_illegal()
    scenario.play_card("Cheetah", "gain Bane, Mera").assert_illegal()
    scenario.play_card("Cheetah", "gain Kick").assert_illegal()


def test_clayface_plays_one_earlier_card_again():
    scenario = build_position(hand="Doomsday, Kid Flash, Clayface").play_card("Doomsday")
    scenario = scenario.play_card("Kid Flash", "draw Punch")
    again = scenario.play_card("Clayface", "play Doomsday by Clayface", power=8).assert_legal()
    scenario.play_card(
        "Clayface", "play Kid Flash by Clayface", "draw Punch", power=4
    ).assert_forced()
    scenario.play_card("Clayface").assert_illegal("card-effect")
    again.add_steps("play Doomsday by Clayface").assert_illegal()


def test_clayface_needs_a_card_played_this_turn():
    scenario = build_position(hand="Clayface, Kick", play="The Batcave")
    scenario.play_card("Clayface", power=0).assert_legal()
    scenario.play_card("Clayface", "play Kick by Clayface").assert_illegal()
    scenario.play_card("Clayface", "play The Batcave by Clayface").assert_illegal()


def test_doomsday_gives_four_power():
    build_position(hand="Doomsday").play_card("Doomsday", power=4).assert_legal()


def test_gorilla_grodd_gives_three_power():
    build_position(hand="Gorilla Grodd").play_card("Gorilla Grodd", power=3).assert_legal()


@pytest.mark.parametrize("starter", ["Punch", "Vulnerability"])
def test_harley_quinn_puts_a_foes_discarded_starter_on_their_deck(starter):
    scenario = build_position(
        hand="Harley Quinn", others=[build_seat(discard="Punch, Vulnerability")]
    )
    scenario.play_card("Harley Quinn", f"Ben: {starter}: discard > deck", power=1).assert_forced()


def test_lobo_may_destroy_up_to_two_from_hand_and_discard_pile():
    scenario = build_position(hand="Lobo, 2 Punch", discard="2 Weakness").play_card("Lobo")
    punch, weakness = "Punch: hand > destroyed", "Weakness: discard > destroyed"
    for steps in ([], [punch], [punch, punch], [punch, weakness], [weakness, weakness]):
        scenario.add_steps(steps, power=3).assert_legal()
    scenario.add_steps(punch, punch, weakness).assert_illegal()
    scenario.add_steps("Punch: deck > destroyed").assert_illegal()


def test_the_penguin_draws_two_and_then_discards_any_two():
    scenario = build_position(hand="The Penguin, Mera", deck="Kick, 5 Punch")
    scenario.play_card(
        "The Penguin", "draw Kick, Punch", "discard Mera, Kick", power=0
    ).assert_forced()


def test_poison_ivy_gives_a_weakness_only_for_a_top_card_costing_one_or_more():
    scenario = build_position(
        hand="Poison Ivy", others=[build_seat(deck="Kick"), build_seat(deck="Punch")]
    )
    steps = "Ben: Kick: deck > discard", "Ben: gain Weakness", "Cy: Punch: deck > discard"
    scenario.play_card("Poison Ivy", steps, power=1).assert_forced()
    scenario.play_card("Poison Ivy", steps, "Cy: gain Weakness").assert_illegal()


def test_the_riddler_gives_one_power_if_never_used():
    scenario = build_position(hand="The Riddler, Kick").play_card("Kick")
    scenario.play_card("The Riddler", power=3).buy_card("Kick", power=0).assert_legal(
        check_off_by_one=False
    )
    scenario.play_card("The Riddler", power=4).assert_illegal("power")


def test_the_riddler_sells_the_main_decks_top_card_for_three_as_often_as_paid():
    scenario = build_position(hand="The Riddler, Kick", main="2 Mera, Bane").set_power(5)
    scenario = scenario.play_card("The Riddler").play_card("Kick")
    scenario = (
        scenario.use_card("The Riddler", RIDDLER_PURCHASE, power=4)
        .use_card("The Riddler", RIDDLER_PURCHASE, power=1)
        .assert_legal()
    )
    scenario.use_card("The Riddler", "Bane: main > discard").assert_illegal("afford")


def test_the_riddler_may_be_used_as_he_is_played():
    scenario = build_position(hand="The Riddler", main="Mera").set_power(3)
    scenario.play_card("The Riddler", "use The Riddler", RIDDLER_PURCHASE, power=0).assert_forced()


def test_the_riddler_cannot_be_used_once_his_own_power_is_spent():
    scenario = build_position(hand="The Riddler, Kick, Doomsday", main="Mera").play_card(
        "The Riddler"
    )
    scenario.play_card("Kick").buy_card("Kick").play_card("Doomsday").use_card(
        "The Riddler", RIDDLER_PURCHASE
    ).assert_illegal()


def test_the_riddler_cannot_be_used_from_hand():
    scenario = build_position(hand="The Riddler", main="Mera").set_power(3)
    scenario.use_card("The Riddler", RIDDLER_PURCHASE).assert_illegal()


def test_scarecrow_gives_each_foe_a_weakness():
    scenario = build_position(hand="Scarecrow", others=[build_seat(), build_seat()])
    scenario = scenario.play_card(
        "Scarecrow", "Ben: gain Weakness", "Cy: gain Weakness", power=2
    ).assert_forced()
    scenario.add_steps("gain Weakness").assert_illegal()


def test_solomon_grundy_gives_three_power():
    build_position(hand="Solomon Grundy").play_card("Solomon Grundy", power=3).assert_legal()


def test_solomon_grundy_may_go_on_the_deck_when_bought_or_gained():
    diana = "Princess Diana of Themyscira"
    scenario = build_position(hand=diana, lineup="Solomon Grundy").set_power(6)
    scenario.buy_card("Solomon Grundy", to="deck").assert_legal()
    scenario.play_card(diana, "Solomon Grundy: lineup > deck").assert_legal()
    scenario.buy_card("Solomon Grundy", to="hand").assert_illegal("gain-destination")


def build_starro_scenario(card):
    scenario = build_position(
        hand="Starro", others=[build_seat(deck=card, discard="Doomsday"), build_seat()]
    )
    return scenario.play_card("Starro", f"Ben: {card}: deck > discard", "Cy: Punch: deck > discard")


def build_starro_play_steps(card, owner=1):
    return f"play {card} by Starro", f"{card}: discard:{owner} > play"


def test_starro_discards_each_foes_top_card_and_need_not_play_it():
    build_starro_scenario("Kick").add_steps(power=0).assert_forced()


def test_starro_plays_the_discarded_cards_and_returns_them_at_clean_up():
    scenario = build_starro_scenario("Kick").add_steps(
        build_starro_play_steps("Kick"), build_starro_play_steps("Punch", 2), power=3
    )
    scenario.end_turn(effects=["Kick: play > discard:1", "Punch: play > discard:2"]).assert_legal()
    scenario.end_turn().assert_illegal()


def test_starro_plays_neither_a_location_nor_an_older_discard():
    build_starro_scenario("The Batcave").add_steps(
        build_starro_play_steps("The Batcave")
    ).assert_illegal()
    build_starro_scenario("Kick").add_steps(build_starro_play_steps("Doomsday")).assert_illegal()


def test_the_third_suicide_squad_discards_each_foes_hand():
    scenario = build_position(hand="3 Suicide Squad", others=[build_seat(hand="Kick, Punch")])
    scenario = scenario.play_card("Suicide Squad", power=2)
    scenario.play_card("Suicide Squad", "Ben: discard Kick, Punch").assert_illegal()
    scenario = scenario.play_card("Suicide Squad", power=4)
    scenario = scenario.play_card(
        "Suicide Squad", "Ben: discard Kick, Punch", power=6
    ).assert_forced()
    scenario.end_turn().start_turn("Ben").end_turn().assert_legal()


@pytest.mark.parametrize("count", [1, 2, 6])
def test_suicide_squads_score_their_number_squared(count):
    build_position(discard=f"{count} Suicide Squad", ended="time").add_result(
        count * count, 0
    ).assert_legal()


@pytest.mark.parametrize("top", ["Punch", "Kick"])
def test_two_face_draws_or_discards_the_top_card(top):
    scenario = build_position(hand="Two-Face", deck=top)
    scenario.play_card("Two-Face", f"draw {top}", power=1).assert_forced()
    scenario.play_card("Two-Face", f"{top}: deck > discard", power=1).assert_forced()


@pytest.mark.parametrize(
    ("top", "right", "wrong"), [("Punch", "even", "odd"), ("Kick", "odd", "even")]
)
def test_two_face_draws_only_on_a_right_call_and_zero_is_even(top, right, wrong):
    scenario = build_position(hand="Two-Face", deck=top)
    scenario.play_card("Two-Face", f"choose {right}", f"draw {top}").assert_legal()
    scenario.play_card("Two-Face", f"choose {wrong}", f"{top}: deck > discard").assert_legal()
    scenario.play_card("Two-Face", f"choose {wrong}", f"draw {top}").assert_illegal()
    scenario.play_card("Two-Face", f"choose {right}", f"{top}: deck > discard").assert_illegal()
