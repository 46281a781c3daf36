"""The Impossible Mode Super-Villains: on the stack, turned up, defeated and played."""

import re
from pathlib import Path

import pytest

import verifier
from tests.engine.crisis.scenarios import (
    add_team_result,
    build_competitive_scenario,
    build_crisis_scenario,
)
from tests.support.scenario_builder import build_borrow_steps, build_seat

FINAL_NEMESIS = "Crisis Anti-Monitor"
COST_AND_VP = {
    "Ra's al Ghul": (9, 4),
    "Atrocitus": (11, 5),
    "Black Manta": (10, 5),
    "Brainiac": (12, 6),
    "Captain Cold": (10, 5),
    "Darkseid": (10, 5),
    "Deathstroke": (10, 5),
    "Hades": (12, 6),
    "The Joker": (10, 5),
    "Lex Luthor": (11, 5),
    "Parallax": (13, 6),
    "Sinestro": (10, 5),
}
# Each Super-Villain who takes a card type, and cards of it that cost 5 or less, and more.
CARD_TYPE_NEMESES = [
    ("Black Manta", "Utility Belt", "Batmobile", "T-Spheres"),
    ("Darkseid", "Magic", "X-Ray Vision", "Heat Vision"),
    ("Sinestro", "Green Arrow", "Catwoman", "Man of Steel"),
]
parametrize_card_type_nemeses = pytest.mark.parametrize(
    ("name", "five", "cheap", "expensive"), CARD_TYPE_NEMESES
)


def build_impossible_scenario(**zones):
    """Build a competitive Impossible Mode scenario whose top Nemesis has no Stack Ongoing."""
    neutral_nemeses = [
        name for name in ("Lex Luthor", "Parallax", "Hades") if name not in str(zones)
    ]
    return build_competitive_scenario(
        "impossible", **{"nemesis": ", ".join(neutral_nemeses)} | zones
    )


def build_first_appearance(name, *, hand="5 Punch", deck="5 Punch", **zones):
    """Build a scenario in which Ana has just defeated Ra's al Ghul.

    Ending her turn draws `hand` and turns up the Nemesis `name`.
    """
    scenario = build_impossible_scenario(
        nemesis=f"Ra's al Ghul, {name}", deck=f"{hand}, {deck}", **zones
    )
    return scenario.set_power(9).defeat_nemesis("Ra's al Ghul")


def build_team_first_appearance(name, *, hand="5 Punch", **zones):
    """Like `build_first_appearance`, but in Crisis mode and with the turn already ended."""
    stack = f"Ra's al Ghul, {name}, Crisis Anti-Monitor"
    scenario = build_crisis_scenario(nemesis=stack, deck=f"{hand}, 5 Punch", **zones).set_power(9)
    return scenario.defeat_nemesis("Ra's al Ghul", to="removed").end_turn(refill=1)


def test_every_impossible_super_villain_is_turned_up_and_played_in_a_scenario():
    source = Path(__file__).read_text(encoding="utf-8")
    pack, _ = verifier.find_cards("Crisis Anti-Monitor")[0]
    names = {card.name.partition(" (")[0] for card in pack.cards if card.role == "nemesis"}
    assert {name.lower() for name in names} == {*map(str.lower, COST_AND_VP), "crisis anti-monitor"}
    card_type_nemeses = {name for name, *_ in CARD_TYPE_NEMESES}
    played = set(re.findall(r'\.play_card\(\s*"([^"]+)"', source))
    turned_up = set(re.findall(r'first_appearance\(\s*"([^",]+)', source))
    assert set(COST_AND_VP) - card_type_nemeses - played == set()
    assert set(COST_AND_VP) - card_type_nemeses - turned_up == {"Ra's al Ghul"}


@pytest.mark.parametrize("name", COST_AND_VP)
def test_a_super_villain_is_defeated_for_his_cost_and_no_less(name):
    cost, _ = COST_AND_VP[name]
    scenario = build_impossible_scenario(nemesis=name, lineup="Bane, Lobo")
    scenario.set_power(cost).defeat_nemesis(name, power=0).assert_legal()
    scenario.set_power(cost - 1).defeat_nemesis(name).assert_illegal("afford")


@pytest.mark.parametrize("name", COST_AND_VP)
def test_a_super_villain_scores_his_printed_vp(name):
    build_impossible_scenario(discard=name, ended="time").add_result(
        COST_AND_VP[name][1], 0
    ).assert_legal()


def test_a_super_villain_defeated_by_the_team_leaves_the_game():
    scenario = build_crisis_scenario().set_power(10)
    scenario.defeat_nemesis("Deathstroke", to="removed", power=0).assert_forced()
    scenario.defeat_nemesis("Deathstroke").assert_illegal()


# Ra's al Ghul


def build_ras_scenario(**zones):
    zones = {"nemesis": "Ra's al Ghul, Crisis Anti-Monitor", "main": "Bane, Lobo, Starro"} | zones
    return build_crisis_scenario(**zones)


def test_ras_al_ghul_gives_four_and_goes_under_the_deck_before_the_new_hand():
    scenario = build_impossible_scenario(hand="Ra's al Ghul", deck="4 Punch").play_card(
        "Ra's al Ghul", power=4
    )
    ended = scenario.end_turn(effects=["Ra's al Ghul: play > deck bottom"])
    ended.assert_forced().assert_legal_as_table_log()
    scenario.end_turn(effects=["Ra's al Ghul: play > deck"]).assert_illegal()
    scenario.end_turn().assert_illegal()


def test_ras_al_ghul_adds_a_card_to_the_lineup_after_a_turn_that_took_none():
    scenario = build_impossible_scenario(nemesis="Ra's al Ghul, Hades", main="Bane, Lobo")
    scenario.end_turn(effects=["Bane: main > lineup"]).assert_forced().assert_legal_as_table_log()
    scenario.end_turn("Bane, Lobo: main > lineup").assert_illegal()


def test_ras_al_ghuls_card_comes_on_top_of_the_one_that_a_crisis_turn_adds():
    scenario = build_ras_scenario()
    scenario.end_turn(
        effects=["Bane: main > lineup"], refill=1
    ).assert_forced().assert_legal_as_table_log()
    scenario.end_turn(refill=3).assert_illegal()


def test_a_card_bought_or_gained_from_the_lineup_satisfies_ras_al_ghul():
    scenario = build_ras_scenario(hand="Cheetah")
    for acquired in (
        scenario.set_power(2).buy_card("Catwoman"),
        scenario.play_card("Cheetah", "gain Mera"),
    ):
        acquired.end_turn(refill=1).assert_forced()
        acquired.end_turn(effects=["Bane: main > lineup"], refill=1).assert_illegal()


def test_a_villain_bought_and_destroyed_satisfies_ras_al_ghul():
    scenario = (
        build_ras_scenario(lineup="Cheetah, Mera").set_power(2).buy_card("Cheetah", to="destroyed")
    )
    scenario.end_turn(refill=1).assert_forced()


def test_a_kick_does_not_satisfy_ras_al_ghul():
    scenario = build_ras_scenario().set_power(3).buy_card("Kick")
    scenario.end_turn(effects=["Bane: main > lineup"], refill=1).assert_forced()


def test_the_last_players_purchase_does_not_satisfy_ras_al_ghul():
    scenario = (
        build_ras_scenario().set_power(2).buy_card("Catwoman").end_turn(refill=1).start_turn("Ben")
    )
    scenario.end_turn(effects=["Lobo: main > lineup"], refill=1).assert_forced()


def test_a_defeated_ras_al_ghul_adds_nothing():
    scenario = build_ras_scenario().set_power(9).defeat_nemesis("Ra's al Ghul", to="removed")
    scenario.end_turn(refill=1).assert_forced()
    scenario.end_turn(effects=["Bane: main > lineup"], refill=1).assert_illegal()


def test_ras_al_ghul_can_cost_the_team_the_main_decks_last_card():
    scenario = build_ras_scenario(main="Bane").end_turn(effects=["Bane: main > lineup"], refill=0)
    add_team_result(scenario, "loss").assert_legal()
    add_team_result(scenario, "win").assert_illegal()


def test_ras_al_ghuls_timing_decides_which_hand_an_entering_villain_attacks():
    scenario = build_ras_scenario(
        crisis="Arkham Breakout", solo=True, hand="Kick", deck="5 Punch", main="Bane, Kid Flash"
    )
    scenario = scenario.add_action("end_turn")
    bane, card = "Bane: main > lineup", "Kid Flash: main > lineup"
    scenario.add_steps(bane, "discard Kick", "draw 5 Punch", card).assert_legal()
    scenario.add_steps(
        "discard Kick", "draw 5 Punch", bane, "discard Punch", card
    ).assert_requires_ruling("ras-timing")


def test_ras_al_ghul_may_add_his_card_between_the_discard_and_the_draw():
    scenario = build_ras_scenario(
        crisis="Arkham Breakout", solo=True, hand="Punch", main="Harley Quinn, Mera"
    )
    scenario = scenario.add_action("end_turn", "discard Punch", "Harley Quinn: main > lineup")
    scenario.add_steps(
        "Punch: discard > deck", "draw 5 Punch", "Mera: main > lineup"
    ).assert_requires_ruling("ras-timing")


# Atrocitus


def test_atrocitus_gives_three_and_destroys_up_to_three_discards():
    scenario = build_impossible_scenario(hand="Atrocitus, Kick", discard="4 Punch").play_card(
        "Atrocitus"
    )
    for count in range(4):
        scenario.add_steps(["Punch: discard > destroyed"] * count, power=3).assert_legal()
    scenario.add_steps("4 Punch: discard > destroyed").assert_illegal()
    scenario.add_steps("Kick: hand > destroyed").assert_illegal()


def test_a_weakness_that_atrocitus_destroys_returns_to_its_stack():
    scenario = build_impossible_scenario(hand="Atrocitus", discard="Weakness").play_card(
        "Atrocitus"
    )
    scenario.add_steps("Weakness: discard > weakness").assert_legal().assert_legal_as_table_log()
    scenario.add_steps("Weakness: discard > destroyed").assert_illegal()


def test_atrocitus_holds_every_hand_until_his_defeat_discards_it():
    scenario = build_first_appearance("Atrocitus, Hades", others=[build_seat(hand="Kick, Mera")])
    scenario = scenario.end_turn("5 Punch: hand > under", "Ben: Kick, Mera: hand > under")
    scenario = scenario.assert_forced().assert_legal_as_table_log().start_turn("Ben").set_power(11)
    ben_steps = "Kick, Mera: under > discard"
    scenario.defeat_nemesis("Atrocitus", ben_steps, "Ana: 5 Punch: under > discard").assert_forced()
    scenario.defeat_nemesis("Atrocitus", ben_steps, "Ana: 5 Punch: under > deck").assert_illegal()


def test_atrocitus_still_takes_one_card_from_a_defender():
    scenario = build_first_appearance("Atrocitus", hand="Blue Beetle, 4 Punch").end_turn(
        "defend Blue Beetle"
    )
    scenario.add_steps("Punch: hand > under").assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Blue Beetle: hand > under").assert_forced()
    scenario.add_steps("2 Punch: hand > under").assert_illegal()


def test_atrocitus_may_take_the_card_that_a_defense_drew():
    scenario = build_first_appearance("Atrocitus", hand="Lasso of Truth, 4 Punch", deck="Kick")
    scenario = scenario.end_turn("defend Lasso of Truth", "discard Lasso of Truth", "draw Kick")
    scenario.add_steps("Kick: hand > under").assert_forced()


# Black Manta, Darkseid and Sinestro


@parametrize_card_type_nemeses
def test_a_card_type_nemesis_takes_all_cheap_cards_of_his_type_or_else_gives_four(
    name, five, cheap, expensive
):
    scenario = build_impossible_scenario(
        hand=name, lineup=f"{five}, {cheap}, {expensive}, Bane"
    ).play_card(name)
    taken = scenario.add_steps(f"{five}, {cheap}: lineup > hand", power=0)
    taken.assert_forced().assert_legal_as_table_log()
    scenario.add_steps(power=4).assert_legal()
    scenario.add_steps(f"{five}, {cheap}, {expensive}: lineup > hand").assert_illegal()
    scenario.add_steps(f"{five}, {cheap}, Bane: lineup > hand").assert_illegal()
    scenario.add_steps(f"gain {five}, {cheap}").assert_illegal()


@parametrize_card_type_nemeses
def test_a_card_type_nemesis_gives_four_with_nothing_to_take(name, five, cheap, expensive):
    build_impossible_scenario(hand=name, lineup=expensive).play_card(name, power=4).assert_legal(
        check_off_by_one=False
    )


@parametrize_card_type_nemeses
def test_a_card_type_nemesis_costs_three_more_for_each_lineup_card_of_his_type(
    name, five, cheap, expensive
):
    scenario = build_impossible_scenario(nemesis=name, lineup=f"{five}, {expensive}, Bane")
    scenario.set_power(16).defeat_nemesis(name, power=0).assert_legal()
    scenario.set_power(15).defeat_nemesis(name).assert_illegal("afford")
    scenario.set_power(18).buy_card(five).defeat_nemesis(name, power=0).assert_legal()


@parametrize_card_type_nemeses
def test_a_card_type_nemesis_puts_his_type_from_every_hand_into_the_lineup(
    name, five, cheap, expensive
):
    ben = build_seat(hand=f"{expensive}, Bane")
    scenario = build_first_appearance(name, hand=f"2 {cheap}, 3 Punch", discard=five, others=[ben])
    scenario = scenario.end_turn(f"2 {cheap}: hand > lineup", f"Ben: {expensive}: hand > lineup")
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Ben: Bane: hand > lineup").assert_illegal()
    scenario.add_steps(f"{five}: discard > lineup").assert_illegal()


def test_a_card_type_nemesis_in_a_players_hand_raises_no_price():
    scenario = build_impossible_scenario(hand="Black Manta", nemesis="Hades", lineup="Batmobile")
    scenario.play_card("Black Manta").set_power(12).defeat_nemesis("Hades", power=0).assert_legal()


def test_a_kick_that_darkseid_puts_in_the_lineup_raises_his_price_and_is_for_sale():
    scenario = build_first_appearance("Darkseid", hand="Kick, 4 Punch").end_turn(
        "Kick: hand > lineup"
    )
    scenario = scenario.assert_forced().start_turn("Ben")
    scenario.set_power(12).defeat_nemesis("Darkseid").assert_illegal("afford")
    scenario = scenario.set_power(13).add_action("buy", "Kick: lineup > discard", card="Kick")
    scenario.defeat_nemesis("Darkseid", power=0).assert_legal()


def test_a_defense_keeps_a_hand_from_sinestro():
    scenario = build_first_appearance("Sinestro", hand="Blue Beetle, Mera, 3 Punch")
    scenario.end_turn("defend Blue Beetle").assert_legal()
    scenario.end_turn("defend Blue Beetle", "Mera: hand > lineup").assert_illegal()


# Brainiac


def build_brainiac_play_steps(card, seat_index=1):
    return f"play {card} by Brainiac", f"{card}: hand:{seat_index} > play"


def test_brainiac_plays_one_card_from_each_foes_hand():
    foes = [build_seat(hand="Kick, Mera, Punch"), build_seat(hand="Doomsday")]
    scenario = build_impossible_scenario(hand="Brainiac", others=foes)
    both = scenario.play_card(
        "Brainiac",
        build_brainiac_play_steps("Kick"),
        build_brainiac_play_steps("Doomsday", 2),
        power=6,
    )
    both.assert_legal().assert_legal_as_table_log()
    both.end_turn(effects=["Kick: play > discard:1", "Doomsday: play > discard:2"]).assert_legal()
    both.add_steps(build_brainiac_play_steps("Mera")).assert_illegal()
    scenario.play_card("Brainiac", build_brainiac_play_steps("Kick")).assert_illegal()


def test_brainiac_must_play_the_card_shown_beside_a_location():
    scenario = build_impossible_scenario(
        hand="Brainiac", others=[build_seat(hand="The Batcave, Kick")]
    ).play_card("Brainiac")
    scenario.add_steps(build_brainiac_play_steps("Kick"), power=2).assert_legal()
    scenario.add_steps(build_brainiac_play_steps("The Batcave")).assert_illegal()
    scenario.add_steps("Ben: reveal The Batcave in hand").assert_illegal()


def test_brainiac_plays_nothing_from_two_locations():
    scenario = build_impossible_scenario(
        hand="Brainiac", others=[build_seat(hand="The Batcave, The Rot, Kick")]
    )
    shown = "Ben: reveal The Batcave in hand", "Ben: reveal The Rot in hand"
    scenario.play_card("Brainiac", shown, power=0).assert_legal()


def test_brainiac_destroys_as_many_main_deck_cards_as_the_discard_costs():
    scenario = build_first_appearance(
        "Brainiac", others=[build_seat(hand="Kick, Mera")], main="2 Bane, Lobo, Starro"
    )
    scenario = scenario.end_turn(
        "Ben: discard Kick", "2 Bane, Lobo: main > destroyed", "discard Punch"
    )
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Starro: main > destroyed").assert_illegal()


def test_brainiac_empties_the_main_deck_without_losing_the_game_yet():
    scenario = build_team_first_appearance(
        "Brainiac", others=[build_seat(hand="Kick")], main="Kid Flash, Bane"
    )
    scenario = scenario.add_steps(
        "Ben: discard Kick", "Bane: main > destroyed", "discard Punch"
    ).assert_forced()
    add_team_result(scenario.start_turn("Ben").end_turn(refill=0), "loss").assert_legal()


# Captain Cold


def build_captain_cold_scenario():
    ben = build_seat("Superman", hand="2 Kick, Punch")
    scenario = build_first_appearance(
        "Captain Cold, Crisis Anti-Monitor", character="Batman", others=[ben]
    )
    return scenario.end_turn("flip down", "Ben: flip down")


def test_captain_cold_gives_four_and_one_for_each_foe_with_a_discarded_hero():
    foes = [
        build_seat(discard="2 Mera"),
        build_seat(discard="Robin"),
        build_seat(discard="Bane", hand="Catwoman"),
    ]
    scenario = build_impossible_scenario(hand="Captain Cold", discard="Catwoman", others=foes)
    scenario.play_card("Captain Cold", power=6).assert_legal()


def test_captain_cold_turns_characters_face_down():
    scenario = build_captain_cold_scenario().assert_forced().assert_legal_as_table_log()
    scenario.start_turn("Ben").play_card("Kick", power=2).assert_legal()


def test_after_captain_colds_defeat_only_a_discard_turns_a_character_back():
    scenario = (
        build_captain_cold_scenario().start_turn("Ben").set_power(10).defeat_nemesis("Captain Cold")
    )
    scenario.play_card("Kick", power=2).assert_legal()
    scenario.add_steps("discard Punch", "flip up").assert_forced().play_card(
        "Kick", power=3
    ).assert_legal()
    scenario.add_steps(
        "Ana: discard Punch", "Ana: flip up"
    ).assert_forced().assert_legal_as_table_log()
    scenario.add_steps("flip up").assert_illegal()


def test_a_player_with_no_hand_stays_face_down_after_captain_cold():
    scenario = (
        build_captain_cold_scenario()
        .start_turn("Ben")
        .play_card("Kick")
        .play_card("Kick")
        .play_card("Punch")
        .set_power(10)
    )
    scenario.defeat_nemesis("Captain Cold").assert_legal()
    scenario.defeat_nemesis("Captain Cold", "flip up").assert_illegal()


# Deathstroke


def test_deathstroke_gains_a_hero_and_a_villain_or_else_gives_four():
    scenario = build_impossible_scenario(
        hand="Deathstroke", lineup="Man of Steel, Mera, Lobo, Batmobile"
    )
    scenario = scenario.play_card("Deathstroke")
    scenario.add_steps(
        "gain Man of Steel, Lobo", power=0
    ).assert_forced().assert_legal_as_table_log()
    scenario.add_steps("gain Lobo, Mera", power=0).assert_legal()
    scenario.add_steps(power=4).assert_legal()
    scenario.add_steps("gain Man of Steel, Mera").assert_illegal()
    scenario.add_steps("gain Batmobile, Lobo").assert_illegal()


def test_deathstroke_gains_a_hero_alone_where_there_is_no_villain():
    scenario = build_impossible_scenario(hand="Deathstroke", lineup="Mera, Batmobile")
    scenario.play_card("Deathstroke", "gain Mera", power=0).assert_legal()


def test_the_villain_that_deathstroke_gains_for_the_team_is_destroyed():
    scenario = build_crisis_scenario(
        nemesis=f"Hades, {FINAL_NEMESIS}", hand="Deathstroke", lineup="Mera, Lobo"
    )
    scenario.play_card("Deathstroke", "gain Mera", "Lobo: lineup > destroyed").assert_forced()
    scenario.play_card("Deathstroke", "gain Mera, Lobo").assert_illegal()


def test_deathstroke_destroys_one_card_of_each_of_three_types_in_hand():
    scenario = build_first_appearance(
        "Deathstroke", others=[build_seat(hand="2 Mera, Kick, Batmobile, Bane")]
    )
    scenario = scenario.end_turn("Ben: Mera, Kick, Batmobile: hand > destroyed")
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Ben: Mera: hand > destroyed").assert_illegal()
    scenario.add_steps("Ben: Bane: hand > destroyed").assert_illegal()


def test_deathstroke_takes_what_the_hand_has_and_spares_the_discard_pile():
    scenario = build_first_appearance(
        "Deathstroke", others=[build_seat(hand="Kick, Punch", discard="Mera")]
    )
    scenario = scenario.end_turn("Ben: Kick: hand > destroyed").assert_forced()
    scenario.add_steps("Ben: Mera: discard > destroyed").assert_illegal()


# Hades


def test_hades_takes_a_destroyed_card_into_hand():
    scenario = build_impossible_scenario(hand="Hades", destroyed="Man of Steel, Lobo").play_card(
        "Hades"
    )
    scenario.add_steps(
        "Man of Steel: destroyed > hand", power=0
    ).assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Lobo: destroyed > discard").assert_illegal()
    scenario.add_steps("Man of Steel, Lobo: destroyed > hand").assert_illegal()


def test_a_villain_that_hades_takes_for_the_team_is_kept():
    scenario = build_crisis_scenario(hand="Hades", destroyed="Lobo")
    scenario.play_card("Hades", "Lobo: destroyed > hand").assert_forced().play_card(
        "Lobo", power=3
    ).assert_legal()


def test_hades_does_nothing_with_no_destroyed_card():
    build_impossible_scenario(hand="Hades").play_card("Hades", power=0).assert_legal()


def test_hades_gives_weaknesses_for_either_of_the_two_cards_that_a_player_adds():
    scenario = build_first_appearance("Hades", main="Catwoman, Bane, Mera, Lobo, Starro")
    scenario = scenario.end_turn("Catwoman, Bane: main > lineup")
    ana_steps = "Mera, Lobo: main > lineup", "gain 3 Weakness"
    scenario.add_steps(
        "Ben: gain 2 Weakness", ana_steps
    ).assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Ben: gain 4 Weakness", ana_steps).assert_legal()
    scenario.add_steps("Ben: gain 3 Weakness", ana_steps).assert_illegal()
    scenario.add_steps("Ben: gain 6 Weakness", ana_steps).assert_illegal()


def test_a_defender_adds_no_cards_for_hades():
    scenario = build_first_appearance(
        "Hades", main="Catwoman, Bane, Mera", others=[build_seat(hand="Blue Beetle")]
    )
    scenario = scenario.end_turn("Ben: defend Blue Beetle", "Catwoman, Bane: main > lineup")
    scenario.add_steps("gain 2 Weakness").assert_forced()


def test_hades_gives_only_the_weaknesses_that_are_left():
    scenario = build_team_first_appearance(
        "Hades", solo=True, main="Kid Flash, 2 Green Arrow", discard="18 Weakness"
    )
    scenario.add_steps("2 Green Arrow: main > lineup", "gain 2 Weakness").assert_forced()


def test_the_team_loses_when_hades_exhausts_the_main_deck():
    scenario = build_team_first_appearance("Hades", solo=True, main="2 Kid Flash")
    scenario = scenario.add_steps("Kid Flash: main > lineup")
    add_team_result(scenario, "loss").assert_legal()


# The Joker


def test_the_joker_makes_each_foe_discard_two_or_grant_two_draws():
    foes = [build_seat(hand="Kick, 2 Punch"), build_seat(hand="2 Mera")]
    scenario = build_impossible_scenario(hand="The Joker", others=foes).play_card("The Joker")
    scenario.add_steps(
        "Ben: discard Kick, Punch", "draw 2 Punch", power=2
    ).assert_forced().assert_legal_as_table_log()
    scenario.add_steps("draw 4 Punch").assert_forced()
    scenario.add_steps("Ben: discard Kick", "Cy: discard Mera", "draw 2 Punch").assert_illegal()


def test_the_joker_played_is_no_attack():
    scenario = build_impossible_scenario(hand="The Joker", others=[build_seat(hand="Blue Beetle")])
    scenario.play_card("The Joker", "Ben: defend Blue Beetle").assert_illegal()


def test_the_joker_asks_nothing_of_a_teammate():
    scenario = build_crisis_scenario(hand="The Joker", others=[build_seat(hand="2 Kick")])
    scenario.play_card("The Joker", power=2).assert_legal()
    scenario.play_card("The Joker", "draw 2 Punch").assert_requires_ruling("crisis-foes")


def test_the_joker_passes_cards_left_until_one_costs_something():
    scenario = build_first_appearance(
        "The Joker", hand="Kick, 4 Punch", others=[build_seat(hand="Mera, Bane")]
    )
    scenario = scenario.end_turn("Mera: hand:1 > discard")
    scenario.add_steps("2 Punch, Kick: hand > discard:1").assert_legal().assert_legal_as_table_log()
    scenario.add_steps("Kick: hand > discard:1").assert_forced()
    scenario.add_steps("2 Punch: hand > discard:1").assert_illegal()
    scenario.add_steps("Kick: hand > discard:1", "Bane: hand:1 > discard").assert_illegal()


def test_the_joker_passes_a_whole_hand_of_free_cards():
    scenario = build_first_appearance("The Joker", others=[build_seat(), build_seat()])
    scenario.end_turn("5 Punch: hand > discard:1").assert_forced()
    scenario.end_turn("5 Punch: hand > discard:2").assert_illegal()


def test_a_solo_player_passes_nothing_for_the_joker():
    scenario = build_team_first_appearance("The Joker", hand="5 Kick", solo=True).assert_legal()
    scenario.add_steps("discard Kick").assert_requires_ruling("joker-alone")


# Lex Luthor


def test_lex_luthor_draws_four():
    scenario = build_impossible_scenario(hand="Lex Luthor").play_card(
        "Lex Luthor", "draw 4 Punch", power=0
    )
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps("draw Punch").assert_illegal()


@pytest.mark.parametrize(
    ("hand", "count"), [("2 Kick", 1), ("Kick, Doomsday", 2), ("Green Arrow, Lobo", 3)]
)
def test_lex_luthor_gives_weaknesses_for_the_highest_vp_in_hand(hand, count):
    scenario = build_first_appearance("Lex Luthor", others=[build_seat(hand=hand)])
    scenario = (
        scenario.end_turn(f"Ben: gain {count} Weakness").assert_forced().assert_legal_as_table_log()
    )
    scenario.add_steps("Ben: gain Weakness").assert_illegal()


def test_lex_luthor_counts_a_super_villain_in_hand():
    scenario = build_first_appearance("Lex Luthor", others=[build_seat(hand="Parallax, Bizarro")])
    scenario.end_turn("Ben: gain 6 Weakness").assert_forced()


def test_six_weaknesses_from_lex_luthor_are_possible_at_the_table():
    scenario = build_first_appearance("Lex Luthor", others=[build_seat(hand="Parallax, Bizarro")])
    scenario.end_turn(
        "reveal Lex Luthor in nemesis", "Ben: gain 6 Weakness"
    ).assert_legal_as_table_log()


@pytest.mark.parametrize("hand", ["", "Punch", "2 Weakness"])
def test_lex_luthor_gives_nothing_to_a_hand_without_vp(hand):
    scenario = (
        build_first_appearance("Lex Luthor", others=[build_seat(hand=hand)])
        .end_turn()
        .assert_legal()
    )
    scenario.add_steps("Ben: gain Weakness").assert_illegal()


def test_no_defense_stops_lex_luthor():
    scenario = build_first_appearance("Lex Luthor", hand="Blue Beetle, 4 Punch")
    scenario.end_turn("gain 2 Weakness").assert_forced()
    scenario.end_turn("defend Blue Beetle").assert_illegal()


def test_green_lantern_cannot_stop_lex_luthor():
    scenario = build_team_first_appearance(
        "Lex Luthor", hand="5 Kick", character="Green Lantern (Crisis)"
    )
    scenario.add_steps("gain Weakness").assert_forced()
    scenario.add_steps("defend Green Lantern (Crisis)", "discard 3 Kick").assert_illegal()


# Parallax


def test_parallax_draws_a_card_and_doubles_power():
    scenario = build_impossible_scenario(hand="Doomsday, Parallax").play_card("Doomsday")
    scenario = (
        scenario.play_card("Parallax", "draw Punch", power=8)
        .assert_forced()
        .assert_legal_as_table_log()
    )
    scenario.play_card("Punch", power=10).assert_legal()
    scenario.play_card("Punch", power=9).assert_requires_ruling("parallax-later-power")


def test_parallax_discards_every_card_costing_three_or_less():
    scenario = build_first_appearance("Parallax", others=[build_seat(hand="Kick, Weakness, Bane")])
    scenario = scenario.end_turn("discard 5 Punch", "Ben: discard Kick, Weakness")
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Ben: discard Bane").assert_illegal()


# Crisis Anti-Monitor

WEAKNESS_STEPS = "Weakness: weakness > deck", "Ben: Weakness: weakness > deck"


def defeat_final_nemesis(scenario):
    """Append one player's defeat of `FINAL_NEMESIS`, who stays on the stack for the others."""
    return scenario.add_action("defeat", card=FINAL_NEMESIS)


def test_crisis_anti_monitor_costs_one_more_for_each_lineup_card():
    scenario = build_crisis_scenario(
        nemesis=FINAL_NEMESIS, solo=True, lineup="Mera, Bane, Batmobile"
    )
    scenario.set_power(16).defeat_nemesis(FINAL_NEMESIS, to="removed", power=0).assert_legal()
    scenario.set_power(15).defeat_nemesis(FINAL_NEMESIS, to="removed").assert_illegal("afford")


def test_the_team_wins_once_every_player_has_defeated_crisis_anti_monitor():
    scenario = defeat_final_nemesis(
        build_crisis_scenario(nemesis=FINAL_NEMESIS, lineup="", main="Bane, Lobo").set_power(26)
    )
    scenario.add_steps(power=13).assert_legal()
    add_team_result(scenario, "win").assert_illegal("crisis-end")
    scenario.defeat_nemesis(FINAL_NEMESIS, to="removed").assert_illegal()
    scenario = (
        scenario.end_turn(refill=1)
        .start_turn("Ben")
        .set_power(14)
        .defeat_nemesis(FINAL_NEMESIS, to="removed")
    )
    add_team_result(scenario, "win").assert_legal().assert_legal_as_table_log()


def test_crisis_anti_monitor_stays_in_force_after_one_players_defeat():
    scenario = defeat_final_nemesis(
        build_crisis_scenario(nemesis=FINAL_NEMESIS, lineup="", main="Mera, Lobo").set_power(13)
    )
    scenario.end_turn(WEAKNESS_STEPS, refill=1).assert_forced()


def test_a_hero_entering_the_lineup_puts_a_weakness_on_every_deck():
    scenario = build_crisis_scenario(nemesis=FINAL_NEMESIS, main="Green Arrow, Bane")
    scenario.end_turn(WEAKNESS_STEPS, refill=1).assert_forced().assert_legal_as_table_log()
    scenario.end_turn("gain Weakness", "Ben: gain Weakness", refill=1).assert_illegal()


def test_other_cards_entering_the_lineup_give_no_weakness():
    scenario = build_crisis_scenario(nemesis=FINAL_NEMESIS, main="Bane, Lobo")
    scenario.end_turn(refill=1).assert_legal()
    scenario.end_turn(WEAKNESS_STEPS, refill=1).assert_illegal()


def test_crisis_anti_monitors_weakness_is_no_attack():
    scenario = build_crisis_scenario(
        nemesis=FINAL_NEMESIS, main="Green Arrow", others=[build_seat(hand="Blue Beetle")]
    )
    scenario.end_turn("Ben: defend Blue Beetle", WEAKNESS_STEPS[0], refill=1).assert_illegal()


def test_a_face_down_crisis_anti_monitor_ignores_the_turns_hero():
    scenario = (
        build_crisis_scenario(main="Green Arrow, Bane")
        .set_power(10)
        .defeat_nemesis("Deathstroke", to="removed")
    )
    scenario.end_turn(refill=1).assert_legal()
    scenario.end_turn(WEAKNESS_STEPS, refill=1).assert_illegal()


def end_turn_with_borrowed_hero(*steps, effects=()):
    scenario = build_crisis_scenario(
        nemesis=FINAL_NEMESIS, hand="Emerald Knight", main="Bane, Lobo"
    )
    scenario = scenario.play_card(
        "Emerald Knight", "play Mera by Emerald Knight", "Mera: lineup > play"
    )
    return scenario.end_turn(*steps, effects=["Mera: play > lineup", effects], refill=1)


def test_a_hero_that_emerald_knight_returns_is_not_added_to_the_lineup():
    end_turn_with_borrowed_hero().assert_legal()
    end_turn_with_borrowed_hero(WEAKNESS_STEPS).assert_requires_ruling("lineup-return")


def test_the_weakness_for_a_returned_hero_may_be_drawn_in_the_new_hand():
    end_turn_with_borrowed_hero(effects=WEAKNESS_STEPS).assert_requires_ruling("lineup-return")


def test_jonn_jonzz_gets_nothing_from_crisis_anti_monitor():
    scenario = build_crisis_scenario(nemesis=FINAL_NEMESIS, hand="J'onn J'onzz")
    scenario.play_card(
        "J'onn J'onzz", build_borrow_steps(FINAL_NEMESIS, "J'onn J'onzz", "nemesis"), power=0
    ).assert_legal()


def test_jonn_jonzz_plays_the_impossible_text():
    scenario = build_crisis_scenario(nemesis=f"Lex Luthor, {FINAL_NEMESIS}", hand="J'onn J'onzz")
    played = build_borrow_steps("Lex Luthor", "J'onn J'onzz", "nemesis", "draw 4 Punch")
    scenario.play_card("J'onn J'onzz", played).assert_legal().assert_legal_as_table_log()
