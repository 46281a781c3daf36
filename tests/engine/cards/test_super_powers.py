"""The main deck's Super Powers."""

from tests.support.scenario_builder import build_borrow_steps, build_position, build_seat


def build_defense_scenario(card):
    scenario = build_position(
        hand="Scarecrow", others=[build_seat(hand=f"{card}, Mera", discard="2 Weakness")]
    )
    return scenario.play_card("Scarecrow", f"Ben: defend {card}", f"Ben: discard {card}")


def test_bulletproof_played_gives_two_power_and_destroys_nothing():
    scenario = build_position(hand="Bulletproof", discard="Weakness")
    scenario.play_card("Bulletproof", power=2).assert_legal()
    scenario.play_card("Bulletproof", "Weakness: discard > destroyed").assert_illegal()


def test_bulletproof_defends_draws_one_and_may_destroy_one_discard():
    scenario = build_defense_scenario("Bulletproof").add_steps("Ben: draw Punch").assert_forced()
    scenario.add_steps("Ben: Weakness: discard > destroyed").assert_legal()
    scenario.add_steps("Ben: Bulletproof: discard > destroyed").assert_legal()
    scenario.add_steps("Ben: 2 Weakness: discard > destroyed").assert_illegal()
    scenario.add_steps("Ben: Mera: hand > destroyed").assert_illegal()


def test_heat_vision_may_destroy_one_card_from_hand_or_discard_pile():
    scenario = build_position(hand="Heat Vision, Punch", discard="Weakness")
    punch, weakness = "Punch: hand > destroyed", "Weakness: discard > destroyed"
    for steps in ([], [punch], [weakness]):
        scenario.play_card("Heat Vision", steps, power=3).assert_legal()
    scenario.play_card("Heat Vision", punch, weakness).assert_illegal()
    scenario.play_card("Heat Vision", "Heat Vision: play > destroyed").assert_illegal()


def test_super_speed_played_draws_one():
    build_position(hand="Super Speed").play_card(
        "Super Speed", "draw Punch", power=0
    ).assert_forced()


def test_super_speed_defends_and_draws_two():
    build_defense_scenario("Super Speed").add_steps("Ben: draw 2 Punch").assert_forced()


def test_super_strength_gives_five_power():
    build_position(hand="Super Strength").play_card("Super Strength", power=5).assert_legal()


def test_x_ray_vision_may_play_one_foes_top_card_and_returns_it():
    scenario = build_position(
        hand="X-Ray Vision", others=[build_seat(deck="Kick"), build_seat(deck="Doomsday")]
    )
    kick = build_borrow_steps("Kick", "X-Ray Vision", "deck:1")
    doomsday = build_borrow_steps("Doomsday", "X-Ray Vision", "deck:2")
    scenario.play_card("X-Ray Vision", power=0).assert_legal()
    scenario.play_card("X-Ray Vision", kick, power=2).assert_forced()
    scenario.play_card("X-Ray Vision", doomsday, power=4).assert_legal()
    scenario.play_card("X-Ray Vision", kick, doomsday).assert_illegal()


def test_x_ray_vision_cannot_play_a_location():
    scenario = build_position(hand="X-Ray Vision", others=[build_seat(deck="The Batcave")])
    scenario.play_card(
        "X-Ray Vision", build_borrow_steps("The Batcave", "X-Ray Vision", "deck:1")
    ).assert_illegal()


def test_x_ray_vision_makes_a_foe_with_an_empty_deck_reshuffle():
    scenario = build_position(
        hand="X-Ray Vision", others=[build_seat(deck="", discard="Punch, Kick")]
    )
    scenario.play_card("X-Ray Vision", "Ben: shuffle Kick, Punch").assert_legal()
    scenario.play_card("X-Ray Vision").assert_illegal()


def test_a_card_that_x_ray_vision_plays_late_sees_what_was_put_on_the_deck_first():
    scenario = build_position(
        hand="X-Ray Vision, Aquaman's Trident, Kick",
        deck="Punch",
        lineup="Mera",
        others=[build_seat(deck="Power Ring")],
    )
    bought = scenario.play_card("X-Ray Vision").play_card("Aquaman's Trident").play_card("Kick")
    ring = build_borrow_steps("Power Ring", "X-Ray Vision", "deck:1")
    bought.buy_card("Mera", "Mera: discard > deck", ring, power=4).assert_legal()
