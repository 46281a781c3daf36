"""Attacks, Defenses and First Appearances in general."""

from tests.support.scenario_builder import build_first_appearance, build_position, build_seat

LASSO = "Ben: defend Lasso of Truth", "Ben: discard Lasso of Truth", "Ben: draw Punch"


def test_a_defense_protects_its_user_alone_and_leaves_the_attackers_power():
    scenario = build_position(
        hand="Scarecrow", others=[build_seat(hand="Lasso of Truth"), build_seat()]
    )
    scenario.play_card("Scarecrow", LASSO, "Cy: gain Weakness", power=2).assert_legal()
    scenario.play_card("Scarecrow", LASSO).assert_illegal("attack")
    scenario.play_card(
        "Scarecrow", LASSO, "Cy: gain Weakness", "Ben: gain Weakness"
    ).assert_illegal()


def test_nobody_has_to_defend():
    scenario = build_position(hand="Scarecrow", others=[build_seat(hand="Lasso of Truth")])
    scenario.play_card("Scarecrow", "Ben: gain Weakness").assert_legal()


def test_only_a_defense_card_in_hand_defends():
    scenario = build_position(
        hand="Scarecrow", others=[build_seat(hand="Kick", discard="Blue Beetle")]
    )
    scenario.play_card("Scarecrow", "Ben: defend Kick", "Ben: discard Kick").assert_illegal(
        "defense", "attack"
    )
    scenario.play_card("Scarecrow", "Ben: defend Blue Beetle").assert_illegal(
        "defense", "card-not-there"
    )


def test_the_last_weakness_goes_clockwise_from_the_attacker():
    scenario = build_position(
        weakness="Weakness", others=[build_seat(hand="Scarecrow"), build_seat()]
    )
    scenario = scenario.end_turn().start_turn("Ben")
    scenario.play_card("Scarecrow", "Cy: gain Weakness").assert_legal()
    scenario.play_card("Scarecrow", "Ana: gain Weakness").assert_illegal("attack")


def test_an_empty_weakness_stack_gives_nothing():
    build_position(hand="Scarecrow", weakness="").play_card("Scarecrow", power=2).assert_legal()


def test_a_first_appearance_hits_every_player_and_the_new_hand():
    scenario = build_first_appearance("Parallax", others=[build_seat(hand="Punch")])
    scenario.end_turn("discard 5 Punch", "Ben: discard Punch").assert_legal()
    scenario.end_turn("Ben: discard Punch").assert_illegal("first-appearance")


def test_a_first_appearance_follows_the_refill():
    scenario = build_first_appearance("Lex Luthor", lineup="2 Mera, 2 Catwoman", main="Bane")
    scenario.end_turn("gain Weakness", "Ben: gain Weakness").assert_legal()
    scenario.end_turn().assert_illegal("first-appearance")


def test_a_first_appearance_may_be_defended():
    scenario = build_first_appearance("Parallax", others=[build_seat(hand="Lasso of Truth, Punch")])
    scenario.end_turn("discard 5 Punch", LASSO).assert_legal()


def test_a_first_appearance_waits_for_the_turns_end_and_comes_once():
    scenario = build_first_appearance("Sinestro", others=[build_seat(hand="Mera, 2 Punch")])
    scenario.add_steps("Ben: discard Punch").assert_illegal()
    scenario = build_position(nemesis="Sinestro, Parallax", others=[build_seat(hand="Mera")])
    scenario.end_turn("Ben: discard Mera").assert_illegal()
