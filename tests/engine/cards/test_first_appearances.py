"""What each Super-Villain does when turned up."""

from tests.support.scenario_builder import build_first_appearance, build_position, build_seat


def test_ras_al_ghul_never_attacks():
    scenario = build_position(hand="Blue Beetle", nemesis="Ra's al Ghul, Parallax").assert_legal()
    scenario.add_steps("defend Blue Beetle").assert_illegal()


def test_the_anti_monitor_takes_a_card_costing_one_or_more_into_an_overfull_lineup():
    scenario = build_first_appearance(
        "The Anti-Monitor", hand="Kick, 4 Punch", others=[build_seat(hand="Mera, Bane")]
    )
    scenario.end_turn("Kick: hand > lineup", "Ben: Bane: hand > lineup").assert_forced()
    scenario.end_turn("Punch: hand > lineup", "Ben: Bane: hand > lineup").assert_illegal()


def test_the_anti_monitor_spares_a_hand_of_free_cards():
    build_first_appearance("The Anti-Monitor").end_turn().assert_legal()


def test_atrocitus_holds_a_card_from_each_hand_until_he_is_defeated():
    scenario = build_first_appearance("Atrocitus", others=[build_seat(hand="Kick, Mera")])
    scenario = scenario.end_turn("Punch: hand > under", "Ben: Kick: hand > under").assert_forced()
    scenario = scenario.start_turn("Ben").set_power(10)
    scenario.defeat_nemesis(
        "Atrocitus", "Kick: under > deck", "Ana: Punch: under > deck"
    ).assert_forced()
    scenario.defeat_nemesis(
        "Atrocitus", "Kick: under > hand", "Ana: Punch: under > deck"
    ).assert_illegal()


def test_black_manta_offers_to_destroy_a_nonzero_cost_top_card_or_discard_the_hand():
    scenario = build_first_appearance(
        "Black Manta", others=[build_seat(deck="Kick, 5 Punch", hand="Mera, Bane")]
    )
    scenario = scenario.end_turn("Punch: deck > discard", "Ben: Kick: deck > discard")
    destroyed = scenario.add_steps("Ben: Kick: discard > destroyed").assert_forced()
    discarded = scenario.add_steps("Ben: discard Mera, Bane").assert_forced()
    discarded.start_turn("Ben").end_turn().assert_legal()
    destroyed.add_steps("Ben: discard Mera, Bane").assert_illegal()
    destroyed.add_steps("Punch: discard > destroyed").assert_illegal()


def test_brainiac_deals_each_player_as_many_cards_as_they_put_in():
    scenario = build_first_appearance("Brainiac", others=[build_seat(hand="3 Kick")])
    scenario.end_turn("2 Punch: hand > hand:1", "2 Kick: hand:1 > hand").assert_forced()
    scenario.end_turn("Punch: hand > hand:1", "Kick: hand:1 > hand").assert_legal()
    scenario.end_turn("2 Punch: hand > hand", "Ben: 2 Kick: hand > hand").assert_legal()
    scenario.end_turn().assert_legal()
    scenario.end_turn("3 Punch: hand > hand:1", "3 Kick: hand:1 > hand").assert_illegal()


def test_brainiac_deals_one_card_to_a_player_who_had_only_one():
    scenario = build_first_appearance("Brainiac", others=[build_seat(hand="Kick")])
    scenario.end_turn("Punch: hand > hand:1", "Kick: hand:1 > hand").assert_legal()
    scenario.end_turn("2 Punch: hand > hand:1", "Kick: hand:1 > hand").assert_illegal()


def test_captain_cold_turns_characters_face_down_until_he_is_defeated():
    scenario = build_first_appearance(
        "Captain Cold", character="Batman", others=[build_seat("Superman", hand="Kick")]
    )
    scenario = scenario.end_turn("flip down", "Ben: flip down").assert_forced().start_turn("Ben")
    scenario.play_card("Kick", power=2).assert_legal()
    scenario = (
        scenario.set_power(9)
        .defeat_nemesis("Captain Cold", "flip up", "Ana: flip up")
        .assert_forced()
    )
    scenario.play_card("Kick", power=3).assert_legal()


def test_wonder_woman_draws_nothing_for_defeating_captain_cold():
    scenario = build_first_appearance(
        "Captain Cold, The Anti-Monitor", character="Batman", others=[build_seat("Wonder Woman")]
    )
    scenario = scenario.end_turn("flip down", "Ben: flip down").start_turn("Ben").set_power(9)
    scenario = scenario.defeat_nemesis("Captain Cold", "flip up", "Ana: flip up")
    scenario.end_turn().assert_legal()
    scenario.end_turn(
        "shuffle Captain Cold", "draw Captain Cold", "Captain Cold: hand > lineup"
    ).assert_illegal()


def test_darkseid_takes_two_discards_from_whoever_shows_no_villain():
    scenario = build_first_appearance(
        "Darkseid", hand="Kick, 4 Punch", others=[build_seat(hand="Bane, 2 Mera")]
    )
    scenario.end_turn("discard Kick, Punch", "Ben: reveal Bane in hand").assert_forced()
    scenario.end_turn("discard 2 Punch", "Ben: discard 2 Mera").assert_legal()
    scenario.end_turn("discard 3 Punch").assert_illegal()


def test_deathstroke_destroys_a_hero_super_power_or_equipment_from_hand_or_discard_pile():
    ben = build_seat(hand="Mera, Bane", discard="Kick, Batmobile")
    scenario = build_first_appearance("Deathstroke", others=[ben])
    for choice in ("Mera: hand", "Kick: discard", "Batmobile: discard"):
        scenario.end_turn(f"Ben: {choice} > destroyed").assert_forced()
    scenario.end_turn("Ben: Bane: hand > destroyed").assert_illegal()
    scenario.end_turn("Ben: Kick, Batmobile: discard > destroyed").assert_illegal()


def test_the_joker_passes_cards_left_with_a_weakness_for_a_nonzero_cost_one():
    scenario = build_first_appearance(
        "The Joker", others=[build_seat(hand="Kick"), build_seat(hand="Vulnerability")]
    )
    left = "Punch: hand > discard:1", "Kick: hand:1 > discard:2", "Vulnerability: hand:2 > discard"
    right = "Punch: hand > discard:2", "Kick: hand:1 > discard", "Vulnerability: hand:2 > discard:1"
    scenario.end_turn(left, "Cy: Weakness: weakness > deck").assert_forced()
    scenario.end_turn(left, "Cy: gain Weakness").assert_illegal()
    scenario.end_turn(right, "Weakness: weakness > deck").assert_illegal()


def test_lex_luthor_gives_a_weakness_for_each_lineup_villain_but_not_for_himself():
    scenario = build_first_appearance("Lex Luthor", lineup="Bane, Lobo, 3 Catwoman")
    scenario.end_turn("gain 2 Weakness", "Ben: gain 2 Weakness").assert_forced()
    scenario.end_turn("gain 3 Weakness", "Ben: gain 3 Weakness").assert_illegal()


def test_parallax_discards_every_card_costing_two_or_less():
    scenario = build_first_appearance(
        "Parallax", others=[build_seat(hand="Catwoman, Weakness, Kick")]
    )
    scenario = scenario.end_turn(
        "discard 5 Punch", "Ben: discard Catwoman, Weakness"
    ).assert_forced()
    scenario.add_steps("Ben: discard Kick").assert_illegal()
    scenario.start_turn("Ben").end_turn().start_turn("Ana").end_turn().assert_legal()


def test_sinestro_takes_any_one_discard_for_each_hero_shown():
    scenario = build_first_appearance("Sinestro", others=[build_seat(hand="2 Mera, Bane, Punch")])
    scenario.end_turn("Ben: discard Bane, Punch").assert_forced()
    scenario.end_turn("Ben: discard 2 Mera").assert_legal()
    scenario.end_turn("Ben: discard 2 Mera, Punch").assert_illegal()
