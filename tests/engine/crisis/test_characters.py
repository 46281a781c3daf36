"""The 14 Characters of Crisis 1."""

import pytest

from tests.engine.crisis.scenarios import build_competitive_scenario, build_crisis_scenario
from tests.support.scenario_builder import build_seat

LANTERN = "Green Lantern (Crisis)"


def play_cards(scenario, *card_names):
    for card in card_names:
        scenario = scenario.play_card(card)
    return scenario


@pytest.mark.parametrize("drawer", ["Ana", "Ben"])
def test_the_flash_has_a_player_draw_once_after_eight_cards(drawer):
    scenario = build_crisis_scenario(character="The Flash (Crisis)", hand="9 Punch")
    scenario = play_cards(scenario, *["Punch"] * 6)
    scenario.play_card("Punch", f"{drawer}: draw Punch").assert_illegal()
    scenario = scenario.play_card("Punch").play_card("Punch", f"{drawer}: draw Punch")
    scenario.play_card("Punch").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Punch", f"{drawer}: draw Punch").assert_illegal()


def test_the_flash_may_save_his_draw_for_later_in_the_turn():
    scenario = play_cards(
        build_crisis_scenario(character="The Flash (Crisis)", hand="9 Punch"), *["Punch"] * 9
    )
    scenario.use_card(
        "The Flash (Crisis)", "Ben: draw Punch"
    ).assert_legal().assert_legal_as_table_log()


def test_the_flash_adds_nothing_to_a_draw():
    scenario = build_crisis_scenario(character="The Flash (Crisis)", hand="Kid Flash")
    scenario.play_card("Kid Flash", "draw 2 Punch").assert_illegal()


@pytest.mark.parametrize("drawer", ["Ana", "Ben"])
def test_superman_has_a_player_draw_once_for_super_powers_costing_seven(drawer):
    scenario = build_crisis_scenario(
        character="Superman (Crisis)", hand="Kick, Bulletproof, Super Strength"
    )
    scenario.play_card("Super Strength", f"{drawer}: draw Punch", power=5).assert_legal()
    scenario = scenario.play_card("Kick").play_card("Bulletproof", f"{drawer}: draw Punch", power=4)
    scenario.play_card("Super Strength").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Super Strength", f"{drawer}: draw Punch").assert_illegal()


def test_superman_gives_nothing_for_six_cost_or_for_other_types():
    scenario = build_crisis_scenario(
        character="Superman (Crisis)", hand="2 Kick, Doomsday"
    ).play_card("Kick")
    scenario.play_card("Kick", "draw Punch").assert_illegal()
    scenario.play_card("Doomsday", "draw Punch").assert_illegal()


def test_superman_may_take_his_draw_later_but_only_once():
    scenario = build_crisis_scenario(character="Superman (Crisis)", hand="Super Strength, Punch")
    scenario = play_cards(scenario, "Super Strength", "Punch").use_card(
        "Superman (Crisis)", "Ben: draw Punch"
    )
    scenario.assert_legal().assert_legal_as_table_log()
    scenario.use_card("Superman (Crisis)", "Ben: draw Punch").assert_illegal()


def test_superman_gives_up_his_draw_only_if_characters_are_optional():
    scenario = build_crisis_scenario(character="Superman (Crisis)", hand="Super Strength")
    scenario.play_card("Super Strength").end_turn(refill=1).assert_requires_ruling(
        "character-optional"
    )


def build_batman_scenario(hand="", ben_hand="Kick, Mera, Weakness"):
    return build_crisis_scenario(
        character="Batman (Crisis)",
        hand=f"2 Utility Belt, {hand}",
        others=[build_seat(hand=ben_hand)],
    ).play_card("Utility Belt")


def test_batman_has_a_player_trade_their_hand_for_one_card_fewer():
    scenario = build_batman_scenario().play_card("Utility Belt", power=4).assert_legal()
    scenario.use_card(
        "Batman (Crisis)", "Ben: discard Kick, Mera", "Ben: draw Punch"
    ).assert_illegal()
    scenario = scenario.use_card(
        "Batman (Crisis)", "Ben: discard Kick, Mera, Weakness", "Ben: draw 2 Punch"
    )
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Ben: draw Punch").assert_illegal()


def test_batman_may_choose_himself_and_one_card_draws_nothing():
    scenario = (
        build_batman_scenario("Kick")
        .play_card("Utility Belt")
        .use_card("Batman (Crisis)", "discard Kick")
    )
    scenario.assert_legal().assert_legal_as_table_log()
    scenario.add_steps("draw Punch").assert_illegal()


def test_batman_needs_two_equipment_and_works_once_a_turn():
    scenario = build_batman_scenario("Kick", ben_hand="Mera")
    scenario.use_card(
        "Batman (Crisis)", "discard Kick, Utility Belt", "draw Punch"
    ).assert_illegal()
    scenario = scenario.play_card("Utility Belt").use_card("Batman (Crisis)", "discard Kick")
    scenario.use_card("Batman (Crisis)", "Ben: discard Mera").assert_illegal()


def build_wonder_woman_scenario(**zones):
    ben = build_seat(hand="Vulnerability, Punch", discard="Weakness")
    zones = {"lineup": "2 Bane, Mera", "others": [ben]} | zones
    return build_crisis_scenario(character="Wonder Woman (Crisis)", **zones).set_power(10)


@pytest.mark.parametrize(
    "steps",
    [
        [],
        ["Ben: Vulnerability: hand > destroyed"],
        ["Ben: Weakness: discard > weakness"],
        ["Vulnerability: discard > destroyed"],
    ],
    ids="; ".join,
)
def test_wonder_woman_lets_a_player_destroy_a_vulnerability_or_weakness(steps):
    scenario = build_wonder_woman_scenario(discard="Vulnerability")
    scenario.buy_card("Bane", steps, to="destroyed").assert_legal().assert_legal_as_table_log()


def test_wonder_woman_destroys_one_such_card_for_each_villain():
    first, second = "Ben: Vulnerability: hand > destroyed", "Ben: Weakness: discard > weakness"
    scenario = build_wonder_woman_scenario()
    twice = scenario.buy_card("Bane", first, to="destroyed").buy_card(
        "Bane", second, to="destroyed"
    )
    twice.assert_legal().assert_legal_as_table_log()
    scenario.buy_card("Bane", first, second, to="destroyed").assert_illegal()
    scenario.buy_card("Bane", "Ben: Punch: hand > destroyed", to="destroyed").assert_illegal()


def test_wonder_woman_triggers_on_a_gained_villain_but_no_hero_or_super_villain():
    destroy = "Ben: Vulnerability: hand > destroyed"
    scenario = build_wonder_woman_scenario(hand="Cheetah")
    scenario.play_card(
        "Cheetah", "Bane: lineup > destroyed", destroy
    ).assert_legal().assert_legal_as_table_log()
    scenario.buy_card("Mera", destroy).assert_illegal()
    scenario.defeat_nemesis("Deathstroke", destroy, to="removed").assert_illegal()


def test_green_lantern_discards_three_cards_to_avoid_an_attack():
    scenario = build_competitive_scenario(
        hand="Scarecrow", others=[build_seat(LANTERN, hand="3 Punch, Kick")]
    )
    scenario.play_card("Scarecrow", "Ben: gain Weakness").assert_legal().assert_legal_as_table_log()
    scenario = scenario.play_card(
        "Scarecrow", f"Ben: defend {LANTERN}", "Ben: discard 2 Punch, Kick"
    )
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Ben: discard Punch").assert_illegal()


def test_green_lantern_needs_three_cards():
    scenario = build_competitive_scenario(
        hand="Scarecrow", others=[build_seat(LANTERN, hand="2 Punch")]
    )
    scenario.play_card(
        "Scarecrow", f"Ben: defend {LANTERN}", "Ben: discard 2 Punch"
    ).assert_illegal()


def test_green_lantern_protects_one_other_player_for_each_three_cards():
    scenario = build_competitive_scenario(
        hand="Scarecrow", others=[build_seat(LANTERN, hand="6 Punch"), build_seat()]
    )
    scenario = scenario.play_card("Scarecrow")
    for_ben = f"Ben: defend {LANTERN}", "Ben: discard 3 Punch"
    for_cy = f"Ben: defend {LANTERN} for Cy", "Ben: discard 3 Punch"
    scenario.add_steps(for_cy, "Ben: gain Weakness").assert_forced().assert_legal_as_table_log()
    scenario.add_steps(for_ben, for_cy).assert_forced().assert_legal_as_table_log()
    scenario.add_steps(for_cy, for_ben).assert_legal().assert_legal_as_table_log()


def test_green_lantern_can_protect_a_player_from_his_own_attack():
    scenario = build_competitive_scenario(
        character="Green Lantern (Crisis)", hand="Scarecrow, 3 Punch"
    )
    scenario = scenario.play_card("Scarecrow", f"defend {LANTERN} for Ben", "discard 3 Punch")
    scenario.assert_forced().assert_legal_as_table_log()


@pytest.mark.parametrize("card", ["Utility Belt", "Kick"])
def test_aquaman_may_send_a_purchase_costing_five_or_less_to_any_discard_pile(card):
    scenario = build_crisis_scenario(character="Aquaman (Crisis)", lineup="Utility Belt").set_power(
        5
    )
    scenario.buy_card(card).assert_legal()
    scenario.buy_card(card, to="discard:1").assert_legal().assert_legal_as_table_log()
    scenario.buy_card(
        card, f"{card}: discard > discard:1"
    ).assert_legal().assert_legal_as_table_log()
    scenario.buy_card(card, to="deck").assert_illegal()


def test_aquaman_sends_every_bought_or_gained_card_but_none_costing_six():
    scenario = build_crisis_scenario(
        character="Aquaman (Crisis)", hand="Cheetah", lineup="Mera, Heat Vision"
    )
    scenario = scenario.set_power(9).play_card("Cheetah", "Mera: lineup > discard:1")
    scenario = scenario.buy_card("Kick", to="discard:1").assert_legal().assert_legal_as_table_log()
    scenario.buy_card("Heat Vision", to="discard:1").assert_illegal()


def test_aquaman_cannot_save_a_villain_in_crisis_mode():
    scenario = build_crisis_scenario(character="Aquaman (Crisis)", lineup="Bane").set_power(4)
    scenario.buy_card("Bane", to="destroyed").assert_legal().assert_legal_as_table_log()
    scenario.buy_card("Bane", to="discard:1").assert_illegal()


def test_aquaman_sends_nothing_in_another_players_turn():
    scenario = build_competitive_scenario(hand="Scarecrow", others=[build_seat("Aquaman (Crisis)")])
    scenario.play_card("Scarecrow", "Weakness: weakness > discard").assert_illegal()


def build_cyborg_scenario(*played):
    scenario = build_crisis_scenario(
        character="Cyborg (Crisis)",
        hand="2 Kick, 2 Utility Belt",
        discard="Bane",
        others=[build_seat(discard="Quiver of Arrows, Weakness")],
    )
    return play_cards(scenario, *played)


@pytest.mark.parametrize("source", ["Bane: discard", "Quiver of Arrows: discard:1"])
def test_cyborg_puts_anyones_discard_under_the_main_deck(source):
    scenario = build_cyborg_scenario("Kick", "Utility Belt").add_steps(power=4).assert_legal()
    scenario.use_card(
        "Cyborg (Crisis)", f"{source} > main bottom"
    ).assert_legal().assert_legal_as_table_log()
    scenario.use_card("Cyborg (Crisis)", f"{source} > main").assert_illegal()


@pytest.mark.parametrize("played", ["Kick", "Utility Belt"])
def test_cyborg_needs_both_a_super_power_and_an_equipment(played):
    build_cyborg_scenario(played, played).use_card(
        "Cyborg (Crisis)", "Bane: discard > main bottom"
    ).assert_illegal()


def test_cyborg_moves_one_card_a_turn_and_none_costing_nothing():
    scenario = build_cyborg_scenario("Utility Belt", "Kick")
    scenario.use_card("Cyborg (Crisis)", "Weakness: discard:1 > main bottom").assert_illegal()
    scenario = scenario.use_card("Cyborg (Crisis)", "Bane: discard > main bottom")
    scenario.use_card(
        "Cyborg (Crisis)", "Quiver of Arrows: discard:1 > main bottom"
    ).assert_illegal()


def build_manhunter_scenario():
    return build_crisis_scenario(
        character="Martian Manhunter (Crisis)",
        hand="2 Catwoman, Green Arrow",
        discard="Supergirl",
        others=[build_seat(discard="Mera, Kick")],
    )


@pytest.mark.parametrize("step", ["Supergirl: discard > deck", "Ben: Mera: discard > deck"])
def test_martian_manhunter_lets_a_player_put_a_hero_on_their_deck_after_two_heroes(step):
    build_manhunter_scenario().play_card("Catwoman", step).assert_illegal()
    scenario = build_manhunter_scenario().play_card("Catwoman")
    scenario.play_card("Catwoman", step, power=4).assert_legal().assert_legal_as_table_log()
    scenario = play_cards(scenario, "Catwoman", "Green Arrow").assert_legal()
    scenario.use_card("Martian Manhunter (Crisis)", step).assert_legal().assert_legal_as_table_log()


def test_martian_manhunter_moves_one_hero_a_turn_to_its_owners_deck():
    scenario = build_manhunter_scenario().play_card("Catwoman")
    scenario.play_card("Catwoman").end_turn(refill=1).assert_legal().assert_legal_as_table_log()
    scenario.play_card("Catwoman", "Ben: Kick: discard > deck").assert_illegal()
    scenario.play_card("Catwoman", "Mera: discard:1 > deck").assert_illegal()
    scenario = scenario.play_card("Catwoman", "Supergirl: discard > deck")
    scenario.play_card("Green Arrow", "Ben: Mera: discard > deck").assert_illegal()


def test_animal_man_gets_two_power_once_for_three_card_types():
    scenario = build_competitive_scenario(
        character="Animal Man", hand="Punch, 2 Kick, Catwoman, Doomsday"
    )
    scenario = (
        scenario.play_card("Punch", power=1).play_card("Kick", power=3).play_card("Kick", power=5)
    )
    scenario.play_card("Catwoman", power=9).play_card(
        "Doomsday", power=13
    ).assert_legal().assert_legal_as_table_log()


def test_animal_man_counts_a_location_played_now_but_no_weakness_or_older_location():
    scenario = build_competitive_scenario(
        character="Animal Man", hand="Punch, Kick, Weakness, The Batcave", play="Arkham Asylum"
    )
    scenario = play_cards(scenario, "Punch", "Kick").play_card("Weakness", power=3)
    scenario.play_card("The Batcave", power=5).assert_legal()


def test_the_character_animal_man_and_the_hero_keep_their_own_abilities():
    scenario = build_competitive_scenario(
        character="Animal Man", hand="Animal Man, Punch, Kick", deck="Mera"
    )
    scenario = play_cards(scenario, "Punch", "Kick").play_card("Animal Man", "draw Mera", power=7)
    scenario.assert_legal().assert_legal_as_table_log()


def play_with_constantine(card, *steps, **zones):
    scenario = build_competitive_scenario(
        character="Constantine", deck=f"{card}, Mera, 6 Punch", **zones
    )
    return scenario.use_card(
        "Constantine", f"play {card} by Constantine", f"{card}: deck > play", *steps
    )


def test_constantine_plays_his_top_card_for_one_more_and_destroys_it_at_the_turns_end():
    scenario = play_with_constantine("Kick").add_steps(power=3)
    scenario.end_turn(effects=["Kick: play > destroyed"]).assert_legal().assert_legal_as_table_log()
    scenario.add_steps("Kick: play > destroyed").assert_illegal()


def test_constantine_gives_one_power_to_a_card_that_has_none():
    play_with_constantine("Kid Flash", "draw Mera").add_steps(
        power=1
    ).assert_forced().assert_legal_as_table_log()


def test_constantine_destroys_a_location_too():
    scenario = play_with_constantine("The Batcave").add_steps(power=1)
    scenario.end_turn(
        effects=["The Batcave: play > destroyed"]
    ).assert_legal().assert_legal_as_table_log()


@pytest.mark.parametrize("card", ["Kick", "The Batcave"])
def test_constantine_cannot_play_a_card_and_keep_it(card):
    play_with_constantine(card).end_turn().assert_illegal()


def test_constantine_plays_a_card_costing_one_but_not_nothing():
    play_with_constantine("Quiver of Arrows").assert_legal()
    play_with_constantine("Punch").assert_illegal()


def test_constantine_may_leave_the_card_and_looks_once_a_turn():
    scenario = build_competitive_scenario(character="Constantine", deck="Kick, 5 Punch")
    scenario = scenario.use_card("Constantine", "reveal Kick in deck", power=0)
    scenario.end_turn().assert_legal().assert_legal_as_table_log()
    again = "Constantine", "play Mera by Constantine", "Mera: deck > play"
    play_with_constantine("Kick").use_card(*again).assert_illegal()


def test_constantine_reshuffles_an_empty_deck():
    scenario = build_competitive_scenario(character="Constantine", deck="", discard="Kick, Punch")
    scenario = scenario.use_card("Constantine", "shuffle Kick, Punch", "play Kick by Constantine")
    scenario.add_steps("Kick: deck > play", power=3).assert_legal().assert_legal_as_table_log()


def build_green_arrow_scenario(power, scenario=build_competitive_scenario, **zones):
    scenario = scenario(character="Green Arrow", hand="2 Punch, Vulnerability", **zones)
    return scenario.set_power(power).use_card("Green Arrow", "discard Punch")


def test_green_arrow_discards_a_punch_to_pay_two_less_for_a_super_villain():
    build_green_arrow_scenario(6).defeat_nemesis(
        "Ra's al Ghul", power=0
    ).assert_legal().assert_legal_as_table_log()
    build_green_arrow_scenario(5).defeat_nemesis("Ra's al Ghul").assert_illegal("afford")


def test_green_arrow_pays_two_less_for_every_villain_and_no_other_card():
    scenario = build_green_arrow_scenario(
        2, build_crisis_scenario, lineup="Bane, Cheetah, Catwoman"
    )
    scenario = scenario.buy_card("Bane", to="destroyed", power=0).buy_card(
        "Cheetah", to="destroyed", power=0
    )
    scenario.assert_legal().assert_legal_as_table_log()
    scenario.buy_card("Catwoman").assert_illegal("afford")


def test_green_arrow_takes_only_a_punch_and_only_once_a_turn():
    build_green_arrow_scenario(0).use_card("Green Arrow", "discard Punch").assert_illegal()
    scenario = build_competitive_scenario(
        character="Green Arrow", hand="Vulnerability", lineup="Cheetah"
    )
    scenario.use_card("Green Arrow", "discard Vulnerability").assert_illegal()
    scenario.buy_card("Cheetah").assert_illegal("afford")


def test_the_hero_green_arrow_gives_no_discount():
    scenario = build_competitive_scenario(hand="Green Arrow, Punch").play_card("Green Arrow")
    scenario.use_card("Green Arrow", "discard Punch").assert_illegal()


def build_robin_scenario(hand, **zones):
    return build_competitive_scenario(
        character="Robin", hand=hand, discard="2 Batmobile, Kick", **zones
    )


def test_robin_may_take_a_discarded_equipment_instead_of_a_draw():
    scenario = build_robin_scenario("Kid Flash")
    scenario.play_card(
        "Kid Flash", "Batmobile: discard > hand"
    ).assert_forced().assert_legal_as_table_log()
    scenario.play_card("Kid Flash", "draw Punch").assert_legal().assert_legal_as_table_log()
    scenario.play_card("Kid Flash", "Batmobile: discard > hand", "draw Punch").assert_illegal()
    scenario.play_card("Kid Flash", "Kick: discard > hand").assert_illegal()


@pytest.mark.parametrize("first", ["draw Punch", "Batmobile: discard > hand"])
def test_robin_replaces_only_the_turns_first_draw(first):
    scenario = build_robin_scenario("2 Kid Flash").play_card("Kid Flash", first)
    scenario.play_card("Kid Flash", "Batmobile: discard > hand").assert_illegal()


def test_robin_gives_up_one_card_of_a_larger_draw():
    scenario = build_robin_scenario("The Fastest Man Alive").play_card(
        "The Fastest Man Alive", "Batmobile: discard > hand"
    )
    scenario.add_steps("draw Punch").assert_legal().assert_legal_as_table_log()
    scenario.assert_requires_ruling("instead-of-draw")
    scenario.add_steps("Batmobile: discard > hand").assert_illegal()


def test_robin_replaces_a_locations_draw_but_not_the_new_hand():
    scenario = build_robin_scenario("Catwoman", play="The Watchtower")
    scenario.play_card(
        "Catwoman", "Batmobile: discard > hand"
    ).assert_legal().assert_legal_as_table_log()
    scenario.end_turn("Batmobile: discard > hand", draw=4).assert_illegal()


def test_robin_replaces_no_draw_in_another_players_turn():
    scenario = build_competitive_scenario(
        hand="Scarecrow", others=[build_seat("Robin", hand="Lasso of Truth")]
    )
    scenario = scenario.play_card(
        "Scarecrow", "Ben: defend Lasso of Truth", "Ben: discard Lasso of Truth"
    )
    scenario.add_steps("Ben: Lasso of Truth: discard > hand").assert_illegal()


def test_robin_spares_an_empty_deck_its_reshuffle():
    scenario = build_robin_scenario("Kid Flash", deck="").play_card(
        "Kid Flash", "Batmobile: discard > hand"
    )
    scenario.assert_legal().assert_legal_as_table_log()


@pytest.mark.parametrize(
    "zones",
    [{"lineup": "The Watchtower"}, {"others": [build_seat(play="The Watchtower")]}],
    ids=str,
)
def test_swamp_thing_uses_a_location_in_the_lineup_or_another_players(zones):
    scenario = build_competitive_scenario(
        character="Swamp Thing", hand="Catwoman, Swamp Thing", **zones
    )
    scenario.play_card(
        "Swamp Thing", "draw Punch", power=5
    ).assert_forced().assert_legal_as_table_log()
    scenario.play_card("Catwoman", "draw Punch").play_card(
        "Swamp Thing", "draw Punch"
    ).assert_illegal()


def test_swamp_thing_uses_his_own_location_once_and_none_in_a_discard_pile():
    ben = build_seat(discard="Titans Tower")
    scenario = build_competitive_scenario(
        character="Swamp Thing", hand="Mera", play="The Watchtower", others=[ben]
    )
    scenario.play_card("Mera", "draw Punch").assert_forced()
    scenario.play_card("Mera", "draw 2 Punch").assert_illegal()


def test_swamp_thing_loses_a_location_that_he_buys():
    scenario = build_competitive_scenario(
        character="Swamp Thing", hand="Catwoman", lineup="The Watchtower"
    )
    scenario.set_power(5).buy_card("The Watchtower").play_card(
        "Catwoman", "draw Punch"
    ).assert_illegal()


def test_swamp_thing_controls_no_other_location_in_a_foes_turn():
    scenario = build_competitive_scenario(
        hand="Killer Frost", lineup="The Rot", others=[build_seat("Swamp Thing")]
    )
    scenario.play_card("Killer Frost", "draw Punch").assert_forced()
    scenario.play_card("Killer Frost", "The Rot: lineup > discard:1").assert_illegal()


def test_zatanna_puts_a_card_costing_one_or_more_under_her_deck_and_draws_once_a_turn():
    scenario = build_competitive_scenario(
        character="Zatanna Zatara", hand="Quiver of Arrows, Kick, Weakness"
    )
    scenario.use_card(
        "Zatanna Zatara", "Weakness: hand > deck bottom", "draw Punch"
    ).assert_illegal()
    scenario.use_card("Zatanna Zatara", "Kick: hand > deck", "draw Kick").assert_illegal()
    scenario = scenario.use_card(
        "Zatanna Zatara", "Quiver of Arrows: hand > deck bottom", "draw Punch"
    )
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.use_card("Zatanna Zatara", "Kick: hand > deck bottom", "draw Punch").assert_illegal()


def test_zatanna_draws_the_same_card_back_from_an_empty_deck():
    scenario = build_competitive_scenario(
        character="Zatanna Zatara", hand="Kick", deck="", discard="Mera"
    )
    scenario = scenario.use_card("Zatanna Zatara", "Kick: hand > deck bottom", "draw Kick")
    scenario.assert_legal().assert_legal_as_table_log()


def test_the_character_zatanna_and_the_hero_keep_their_own_abilities():
    scenario = build_competitive_scenario(
        character="Zatanna Zatara", hand="Zatanna Zatara, Kick", discard="Mera"
    )
    scenario = scenario.play_card("Zatanna Zatara", "Mera: discard > deck bottom")
    scenario = scenario.use_card(
        "Zatanna Zatara", "Kick: hand > deck bottom", "draw Punch", power=1
    )
    scenario.assert_legal().assert_legal_as_table_log()


def test_using_the_character_zatanna_permits_no_wrong_power_for_the_hero():
    scenario = build_competitive_scenario(character="Zatanna Zatara", hand="Zatanna Zatara, Kick")
    scenario = scenario.play_card("Zatanna Zatara", power=1)
    scenario.use_card("Zatanna Zatara", "Kick: hand > deck bottom", "draw Punch").assert_legal()
