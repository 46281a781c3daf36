"""The Crises: their reveal effects, ongoing effects and conditions to beat."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import verifier
from tests.engine.crisis.scenarios import add_team_result, beat_crisis, build_crisis_scenario
from tests.support.scenario_builder import build_seat, parse_card_list

# Each Crisis that blanks a card type, and two cards of that type: one with Power, and a Defense.
BLANKING_CRISES = [
    ("Electromagnetic Pulse", "Utility Belt", "The Cape and Cowl"),
    ("Kryptonite Meteor", "Super Strength", "Bulletproof"),
    ("Legion of Doom", "Man of Steel", "Blue Beetle"),
]
parametrize_blanking_crises = pytest.mark.parametrize(
    ("name", "strong", "defense"), BLANKING_CRISES
)


def build_active_crisis_scenario(name, *, ben="", **zones):
    """Build Ana's turn with the Crisis `name` active. `ben` is Ben's hand."""
    return build_crisis_scenario(crisis=name, **{"others": [build_seat(hand=ben)]} | zones)


def attempt_crisis(scenario, *steps):
    """Append a failed attempt, with `steps`, to beat the top Crisis."""
    return scenario.add_action("attempt", *steps, card=scenario.get_zone_cards("crisis")[0])


def build_crisis_reveal(name, nemesis="Deathstroke", *, hand="5 Punch", **zones):
    """Build a scenario in which Ana's turn has ended and the Crisis `name` is revealed next."""
    scenario = build_crisis_scenario(
        nemesis=f"Ra's al Ghul, {nemesis}", deck=f"{hand}, 5 Punch", **zones
    )
    setup = scenario.header["setup"] | {"crisis": parse_card_list(name)}
    scenario = replace(scenario, header=scenario.header | {"setup": setup})
    return scenario.set_power(9).defeat_nemesis("Ra's al Ghul", to="removed").end_turn(refill=1)


def test_every_crisis_has_a_scenario():
    source = Path(__file__).read_text(encoding="utf-8")
    pack, _ = verifier.find_cards("Arkham Breakout")[0]
    names = {card.name for card in pack.cards if card.role == "crisis"}
    tested_names = {
        *re.findall(r'build_active_crisis_scenario\(\s*"([^",]+)', source),
        *(name for name, *_ in BLANKING_CRISES),
    }
    assert len(names) == 15
    assert names - tested_names == set()


# A Death in the Family


def test_a_death_in_the_family_destroys_one_lineup_hero_each_turn():
    scenario = build_active_crisis_scenario("A Death in the Family")
    scenario.add_steps("Mera: lineup > destroyed").assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Mera, Robin: lineup > destroyed").assert_illegal()
    scenario.add_steps("Super Speed: lineup > destroyed").assert_illegal()
    scenario.add_steps("Kid Flash: main > lineup").assert_illegal()


def test_a_death_in_the_family_adds_a_card_when_there_is_no_hero():
    scenario = build_active_crisis_scenario(
        "A Death in the Family", lineup="Batmobile", main="Mera, Bane"
    )
    scenario = scenario.add_steps("Mera: main > lineup").assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Mera: lineup > destroyed").assert_illegal()


def test_the_team_loses_when_a_death_in_the_family_finds_no_card_to_add():
    scenario = build_active_crisis_scenario("A Death in the Family", lineup="Batmobile", main="")
    add_team_result(scenario, "loss").assert_legal()


def test_a_death_in_the_family_is_beaten_by_a_destroyed_defense_from_everyone():
    scenario = build_active_crisis_scenario(
        "A Death in the Family", hand="Flight, Kick", ben="Blue Beetle"
    )
    scenario = scenario.add_steps("Mera: lineup > destroyed")
    ben_steps = "Ben: Blue Beetle: hand > destroyed"
    beaten = (
        beat_crisis(scenario, "Flight: hand > destroyed", ben_steps)
        .assert_forced()
        .assert_legal_as_table_log()
    )
    beaten.end_turn(refill=1).start_turn("Ben").assert_legal().add_steps(
        "Robin: lineup > destroyed"
    ).assert_illegal()
    beat_crisis(scenario, "Kick: hand > destroyed", ben_steps).assert_illegal()
    beat_crisis(scenario, "discard Flight", ben_steps).assert_illegal()


def test_a_death_in_the_family_is_not_beaten_while_a_player_has_no_defense():
    scenario = build_active_crisis_scenario("A Death in the Family", hand="Flight", ben="Kick")
    beat_crisis(
        scenario.add_steps("Mera: lineup > destroyed"), "Flight: hand > destroyed"
    ).assert_illegal()


# Alternate Reality


def test_alternate_reality_trades_the_heroes_in_hand_for_destroyed_villains():
    scenario = build_active_crisis_scenario(
        "Alternate Reality", hand="Mera, Robin, Kick", destroyed="2 Bane, Lobo, Flight"
    )
    scenario = scenario.add_steps("Mera, Robin: hand > destroyed")
    scenario.add_steps("Bane, Lobo: destroyed > hand").assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Bane, Flight: destroyed > hand").assert_illegal()
    scenario.add_steps("2 Bane, Lobo: destroyed > hand").assert_illegal()
    scenario.add_steps("2 Bane: destroyed > discard").assert_illegal()


def test_alternate_reality_destroys_heroes_even_with_too_few_villains_to_give():
    scenario = build_active_crisis_scenario(
        "Alternate Reality", hand="Mera, Robin", ben="Catwoman", destroyed="Bane"
    )
    scenario = scenario.add_steps(
        "Mera, Robin: hand > destroyed", "Bane: destroyed > hand"
    ).assert_forced()
    scenario.add_steps("Ben: Catwoman: hand > destroyed").assert_illegal()


def test_alternate_reality_is_beaten_by_twelve_cost_of_heroes_from_the_teams_discards():
    ben = build_seat(discard="Supergirl, Mera, Green Arrow, Bane", hand="Swamp Thing")
    scenario = build_active_crisis_scenario(
        "Alternate Reality", discard="Man of Steel", others=[ben]
    )
    ana_steps = "Man of Steel: discard > destroyed"
    beat_crisis(
        scenario, ana_steps, "Ben: Supergirl: discard > destroyed"
    ).assert_forced().assert_legal_as_table_log()
    beat_crisis(scenario, ana_steps, "Ben: Green Arrow: discard > destroyed").assert_legal()
    beat_crisis(scenario, "Ben: Supergirl, Mera, Green Arrow: discard > destroyed").assert_forced()
    beat_crisis(scenario, ana_steps, "Ben: Mera: discard > destroyed").assert_illegal()
    beat_crisis(scenario, ana_steps, "Ben: Bane: discard > destroyed").assert_illegal()
    beat_crisis(scenario, ana_steps, "Ben: Swamp Thing: hand > destroyed").assert_illegal()


# Arkham Breakout


def test_under_arkham_breakout_an_entering_villain_attacks_everyone():
    scenario = build_active_crisis_scenario(
        "Arkham Breakout", main="Scarecrow, Lobo", ben="Blue Beetle"
    )
    scenario = scenario.end_turn(refill=1)
    scenario.add_steps(
        "Ben: gain Weakness", "gain Weakness"
    ).assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Ben: defend Blue Beetle", "gain Weakness").assert_forced()
    scenario.add_steps("Ben: gain Weakness").assert_illegal()


def test_under_arkham_breakout_only_the_attack_of_an_entering_villain_happens():
    scenario = (
        build_active_crisis_scenario("Arkham Breakout", main="Killer Frost, Lobo")
        .end_turn(refill=1)
        .assert_legal()
    )
    scenario.start_turn("Ben").add_steps(power=0).assert_legal()
    scenario = (
        build_active_crisis_scenario("Arkham Breakout", main="The Penguin, Lobo")
        .end_turn(refill=1)
        .assert_legal()
    )
    scenario.add_steps("draw 2 Punch", "discard 2 Punch").assert_illegal()


def test_under_arkham_breakout_a_villain_attacks_the_new_hand():
    scenario = build_active_crisis_scenario(
        "Arkham Breakout", main="Psycho Pirate, Lobo", ben="2 Kick, Punch"
    )
    scenario.end_turn("discard 4 Punch", "Ben: discard Kick", refill=1).assert_forced()


def test_arkham_breakout_is_beaten_by_differently_named_discards():
    scenario = build_active_crisis_scenario(
        "Arkham Breakout", hand="Punch, Kick", ben="Punch", main="Scarecrow, Lobo"
    )
    beaten = (
        beat_crisis(scenario, "discard Kick", "Ben: discard Punch")
        .assert_forced()
        .assert_legal_as_table_log()
    )
    beaten.end_turn(refill=1).assert_legal()
    beaten.end_turn("gain Weakness", "Ben: gain Weakness", refill=1).assert_illegal()
    beat_crisis(scenario, "discard Punch", "Ben: discard Punch").assert_illegal()
    attempt_crisis(scenario, "discard Kick", "Ben: discard Punch").assert_illegal()


def test_a_failed_attempt_costs_the_cards_and_the_turns_only_attempt():
    scenario = build_active_crisis_scenario("Arkham Breakout", hand="Punch, Kick", ben="2 Punch")
    scenario = (
        attempt_crisis(scenario, "discard Punch", "Ben: discard Punch")
        .assert_forced()
        .assert_legal_as_table_log()
    )
    beat_crisis(scenario, "discard Kick", "Ben: discard Punch").assert_illegal()
    attempt_crisis(scenario).assert_illegal("crisis-attempt")


def test_villains_that_hades_adds_attack_under_arkham_breakout():
    scenario = build_crisis_reveal(
        "Arkham Breakout", "Hades", solo=True, main="Mera, Bane, Cheetah, Lobo"
    )
    scenario = scenario.add_steps(
        "Bane, Cheetah: main > lineup", "gain 2 Weakness", "discard Punch"
    )
    scenario.assert_forced().assert_legal_as_table_log()


def test_any_two_equal_names_fail_to_beat_arkham_breakout():
    scenario = build_active_crisis_scenario(
        "Arkham Breakout", hand="Punch", others=[build_seat(hand="Kick"), build_seat(hand="Punch")]
    )
    beat_crisis(
        scenario, "discard Punch", "Ben: discard Kick", "Cy: discard Punch"
    ).assert_illegal()


def test_a_solo_player_beats_arkham_breakout_with_any_card_but_not_with_none():
    beat_crisis(
        build_active_crisis_scenario("Arkham Breakout", solo=True, hand="Punch"), "discard Punch"
    ).assert_forced()
    beat_crisis(build_active_crisis_scenario("Arkham Breakout", solo=True)).assert_illegal()


def test_a_lineup_villain_blocks_an_attempt_until_he_is_bought():
    scenario = build_active_crisis_scenario(
        "Arkham Breakout", solo=True, hand="Punch", lineup="Cheetah, Mera"
    )
    beat_crisis(scenario, "discard Punch").assert_illegal("crisis-gate")
    beat_crisis(
        scenario.set_power(2).buy_card("Cheetah", to="destroyed"), "discard Punch"
    ).assert_legal()


# Atlantis Attacks


def test_atlantis_attacks_turns_every_lineup_attack_on_the_active_player():
    scenario = build_active_crisis_scenario(
        "Atlantis Attacks", lineup="Bane, Scarecrow, Lobo", hand="Kick", ben="Punch"
    )
    scenario.add_steps("gain Weakness", "discard Kick").assert_forced()
    scenario = (
        scenario.add_steps("discard Kick", "gain Weakness")
        .assert_forced()
        .assert_legal_as_table_log()
    )
    scenario.add_steps("Ben: gain Weakness").assert_illegal()
    scenario.add_steps("Kid Flash: main > lineup").assert_illegal()


def test_a_defense_stops_one_of_atlantis_attacks_villains():
    scenario = build_active_crisis_scenario(
        "Atlantis Attacks", lineup="2 Scarecrow", hand="Lasso of Truth"
    )
    scenario = scenario.add_steps("defend Lasso of Truth", "discard Lasso of Truth", "draw Punch")
    scenario.add_steps("gain Weakness").assert_forced().assert_legal_as_table_log()


def test_atlantis_attacks_adds_a_card_that_does_not_attack_yet():
    scenario = build_active_crisis_scenario(
        "Atlantis Attacks", lineup="Lobo, Mera", main="Scarecrow, Bane"
    )
    scenario = scenario.add_steps("Scarecrow: main > lineup").assert_forced()
    scenario.add_steps("gain Weakness").assert_illegal()


def test_atlantis_attacks_is_beaten_by_three_types_of_non_starter_from_everyone():
    hand = "2 Kick, Mera, Bane, Punch"
    scenario = build_active_crisis_scenario(
        "Atlantis Attacks", hand=hand, ben="Batmobile, The Rot, Robin"
    )
    scenario = scenario.add_steps("Kid Flash: main > lineup")
    ben_steps = "Ben: discard Batmobile, The Rot, Robin"
    beat_crisis(
        scenario, "discard Kick, Mera, Bane", ben_steps
    ).assert_forced().assert_legal_as_table_log()
    beat_crisis(scenario, "discard 2 Kick, Mera", ben_steps).assert_illegal()
    beat_crisis(scenario, "discard Kick, Mera, Punch", ben_steps).assert_illegal()
    beat_crisis(scenario, "discard Kick, Mera, Bane").assert_illegal()


def test_a_weakness_is_no_type_for_atlantis_attacks():
    scenario = build_active_crisis_scenario(
        "Atlantis Attacks", solo=True, hand="Kick, Mera, Weakness"
    )
    beat_crisis(
        scenario.add_steps("Kid Flash: main > lineup"), "discard Kick, Mera, Weakness"
    ).assert_illegal()


# Collapsing Parallel Worlds

NINE_CARDS = "3 Green Arrow, 3 Utility Belt, 3 Heat Vision"


def build_collapsing_worlds_scenario(under, **zones):
    scenario = build_active_crisis_scenario(
        "Collapsing Parallel Worlds", **{"under-crisis": under} | zones
    )
    return scenario.set_power(10)


def build_new_deck_steps(tenth_card, seat_index=0):
    order = f"{tenth_card}, {NINE_CARDS}"
    return (
        f"{order}: under-crisis > deck:{seat_index}",
        f"{('Ana', 'Ben')[seat_index]}: shuffle {order}",
    )


def test_collapsing_parallel_worlds_takes_what_is_bought_or_gained_from_the_lineup():
    scenario = build_collapsing_worlds_scenario("", lineup="Mera, Bane", hand="Cheetah")
    scenario.buy_card("Mera", to="under-crisis").assert_forced().assert_legal_as_table_log()
    scenario.buy_card("Bane", to="under-crisis").assert_forced()
    scenario.play_card("Cheetah", "Mera: lineup > under-crisis").assert_forced()
    scenario.buy_card("Mera").assert_illegal()
    scenario.buy_card("Bane", to="destroyed").assert_illegal()


def test_collapsing_parallel_worlds_takes_what_a_card_would_put_elsewhere():
    scenario = build_collapsing_worlds_scenario(
        "", lineup="Mera, Bane", hand="Sinestro", character="Aquaman"
    )
    scenario.play_card("Sinestro", "Mera: lineup > under-crisis").assert_legal()
    scenario.play_card("Sinestro", "Mera: lineup > hand").assert_illegal()
    scenario.buy_card("Mera", to="deck").assert_illegal()


def test_collapsing_parallel_worlds_leaves_kicks_alone():
    build_collapsing_worlds_scenario("").buy_card("Kick").assert_legal()
    build_collapsing_worlds_scenario("").buy_card("Kick", to="under-crisis").assert_illegal()


def test_the_tenth_card_ends_collapsing_parallel_worlds_and_replaces_one_players_deck():
    scenario = build_collapsing_worlds_scenario(
        NINE_CARDS, discard="Kick", others=[build_seat(deck="2 Punch", hand="Bane")]
    )
    scenario = scenario.buy_card("Mera", to="under-crisis")
    scenario.assert_illegal()
    scenario = scenario.add_steps("Collapsing Parallel Worlds: crisis > removed")
    ana_steps = "5 Punch: deck > destroyed", "Kick: discard > destroyed"
    scenario.add_steps(
        ana_steps, build_new_deck_steps("Mera")
    ).assert_legal().assert_legal_as_table_log()
    beaten = scenario.add_steps(
        "Ben: 2 Punch: deck > destroyed", build_new_deck_steps("Mera", 1)
    ).assert_legal()
    beaten.buy_card("Robin").assert_legal()
    scenario.add_steps("5 Punch: deck > destroyed", build_new_deck_steps("Mera")).assert_illegal()
    scenario.add_steps(ana_steps, build_new_deck_steps("Mera", 1)).assert_illegal()


def test_nine_cards_do_not_end_collapsing_parallel_worlds():
    steps = "5 Punch: deck > destroyed", f"{NINE_CARDS}: under-crisis > deck"
    beat_crisis(build_collapsing_worlds_scenario(NINE_CARDS), after=steps).assert_illegal()


def test_collapsing_parallel_worlds_waits_for_the_last_villain():
    scenario = (
        build_collapsing_worlds_scenario(NINE_CARDS, lineup="Mera, Bane")
        .buy_card("Mera", to="under-crisis")
        .assert_legal()
    )
    removal_steps = "Collapsing Parallel Worlds: crisis > removed", "5 Punch: deck > destroyed"
    scenario.add_steps(removal_steps, build_new_deck_steps("Mera")).assert_requires_ruling(
        "crisis-self-removal"
    )
    scenario.buy_card(
        "Bane", removal_steps, build_new_deck_steps("Bane, Mera"), to="under-crisis"
    ).assert_legal()


# Dimension Shift


@pytest.mark.parametrize("name", ["Dimension Shift", *(name for name, *_ in BLANKING_CRISES)])
def test_a_crisis_brings_three_cards_to_the_lineup(name):
    scenario = build_crisis_reveal(name, main="Kid Flash, Bane, Lobo, Starro, Cheetah")
    scenario = (
        scenario.add_steps("Bane, Lobo, Starro: main > lineup")
        .assert_forced()
        .assert_legal_as_table_log()
    )
    scenario.add_steps("Cheetah: main > lineup").assert_illegal()


def test_the_team_loses_when_a_crisis_cannot_bring_its_three_cards():
    scenario = build_crisis_reveal("Dimension Shift", main="Kid Flash, Bane, Lobo")
    scenario = scenario.add_steps("Bane, Lobo: main > lineup")
    add_team_result(scenario, "loss").assert_legal().assert_legal_as_table_log()
    scenario.start_turn("Ben").assert_illegal()


def test_dimension_shift_raises_only_lineup_prices():
    scenario = build_active_crisis_scenario("Dimension Shift", lineup="Mera, Bane")
    scenario.set_power(5).buy_card("Mera", power=0).assert_legal()
    scenario.set_power(4).buy_card("Mera").assert_illegal("afford")
    scenario.set_power(6).buy_card("Bane", to="destroyed", power=0).assert_legal()
    scenario.set_power(3).buy_card("Kick", power=0).assert_legal()


def test_dimension_shift_leaves_costs_alone_for_a_gain():
    scenario = build_active_crisis_scenario("Dimension Shift", lineup="Supergirl", hand="Cheetah")
    scenario.play_card("Cheetah", "gain Supergirl").assert_forced()


def test_dimension_shift_is_beaten_if_any_top_card_costs_two():
    scenario = build_active_crisis_scenario(
        "Dimension Shift", others=[build_seat(deck="Kid Flash")]
    )
    beaten = beat_crisis(scenario, "reveal Punch in deck", "Ben: reveal Kid Flash in deck")
    beaten.assert_forced().assert_legal_as_table_log().set_power(3).buy_card(
        "Mera", power=0
    ).assert_legal()


@pytest.mark.parametrize("top", ["Quiver of Arrows", "Kick"])
def test_dimension_shift_is_not_beaten_by_any_other_cost(top):
    scenario = build_active_crisis_scenario("Dimension Shift", deck=f"{top}, Kid Flash")
    attempt_crisis(scenario).assert_legal()
    beat_crisis(scenario).assert_illegal()


def test_dimension_shift_reshuffles_an_empty_deck():
    scenario = build_active_crisis_scenario(
        "Dimension Shift", solo=True, deck="", discard="Kid Flash, Punch"
    )
    beat_crisis(scenario, "shuffle Kid Flash, Punch").assert_legal().assert_legal_as_table_log()
    beat_crisis(scenario, "shuffle Punch, Kid Flash").assert_illegal()


# Electromagnetic Pulse, Kryptonite Meteor and Legion of Doom


@parametrize_blanking_crises
def test_a_blanked_card_gives_one_power_and_others_keep_their_text(name, strong, defense):
    scenario = build_active_crisis_scenario(name, hand=f"{strong}, Doomsday").play_card(
        strong, power=1
    )
    scenario.play_card("Doomsday", power=5).assert_legal().assert_legal_as_table_log()


@parametrize_blanking_crises
def test_a_blanking_crisis_is_beaten_by_a_destroyed_card_of_its_type(name, strong, defense):
    scenario = build_active_crisis_scenario(name, hand=f"{strong}, Doomsday", ben=defense)
    ben_steps = f"Ben: {defense}: hand > destroyed"
    beat_crisis(
        scenario, f"{strong}: hand > destroyed", ben_steps
    ).assert_forced().assert_legal_as_table_log()
    beat_crisis(scenario, "Doomsday: hand > destroyed", ben_steps).assert_illegal()
    beat_crisis(
        scenario.play_card(strong), f"{strong}: play > destroyed", ben_steps
    ).assert_illegal()
    beat_crisis(scenario.play_card(strong), ben_steps).assert_illegal()


@pytest.mark.parametrize(
    ("name", "defense", "steps"),
    [
        ("Electromagnetic Pulse", "Lasso of Truth", ["discard Lasso of Truth", "draw Punch"]),
        ("Kryptonite Meteor", "Flight", ["discard Flight"]),
        ("Legion of Doom", "Blue Beetle", []),
    ],
)
def test_a_blanked_card_is_no_defense(name, defense, steps):
    zones = {"hand": f"{defense}, 4 Suicide Squad", "main": "4 Kid Flash"}
    defended = f"defend {defense}", steps
    scenario = build_crisis_reveal(name, "Parallax", **zones).add_steps(
        "3 Kid Flash: main > lineup"
    )
    scenario.add_steps(defended).assert_illegal()
    scenario = build_crisis_reveal("Dimension Shift", "Parallax", **zones).add_steps(
        "3 Kid Flash: main > lineup"
    )
    scenario.add_steps(defended).assert_legal()


def test_a_blanked_card_does_nothing_else():
    scenario = (
        build_active_crisis_scenario("Legion of Doom", hand="Kid Flash")
        .play_card("Kid Flash", power=1)
        .assert_legal()
    )
    scenario.add_steps("draw Punch").assert_illegal()


def test_a_blanked_card_keeps_its_type():
    scenario = build_active_crisis_scenario(
        "Electromagnetic Pulse", character="Batman", hand="Batmobile", play="The Batcave"
    )
    scenario.play_card("Batmobile", "draw Punch", power=2).assert_forced()


def test_text_returns_for_the_cards_played_after_the_crisis_is_beaten():
    scenario = build_active_crisis_scenario(
        "Kryptonite Meteor", solo=True, hand="3 Kick"
    ).play_card("Kick", power=1)
    beat_crisis(scenario, "Kick: hand > destroyed").play_card("Kick", power=3).assert_legal()


def test_a_blanked_hero_has_no_later_effect():
    scenario = build_active_crisis_scenario(
        "Legion of Doom", hand="High-Tech Hero, Kick"
    ).play_card("High-Tech Hero", power=1)
    scenario.play_card("Kick", power=3).assert_legal()


def test_a_blanked_bow_gives_no_discount_once_the_crisis_is_beaten():
    scenario = build_active_crisis_scenario(
        "Electromagnetic Pulse", solo=True, hand="Green Arrow's Bow, Batmobile"
    )
    scenario = beat_crisis(scenario.play_card("Green Arrow's Bow"), "Batmobile: hand > destroyed")
    scenario.set_power(10).defeat_nemesis("Deathstroke", to="removed", power=0).assert_legal()


# Final Countdown

COUNTDOWN_LINEUP = "Super Strength, Heat Vision, Green Arrow, Supergirl, Mera, Catwoman"


def test_final_countdown_puts_a_card_that_costs_something_into_the_lineup():
    scenario = build_active_crisis_scenario("Final Countdown", hand="Kick, Bane, Punch")
    scenario.add_steps("Kick: hand > lineup").assert_forced().assert_legal_as_table_log()
    scenario.add_steps("Punch: hand > lineup").assert_illegal()
    scenario.add_steps("Kick, Bane: hand > lineup").assert_illegal()


def test_final_countdown_spares_a_hand_of_free_cards():
    build_active_crisis_scenario(
        "Final Countdown", hand="Punch, Weakness", ben="Kick"
    ).assert_legal()


def test_final_countdown_is_beaten_by_six_lineup_cards_costing_seven_down_to_two():
    scenario = build_active_crisis_scenario(
        "Final Countdown", lineup=f"{COUNTDOWN_LINEUP}, Robin, Man of Steel"
    )
    beat_crisis(
        scenario, f"{COUNTDOWN_LINEUP}: lineup > destroyed"
    ).assert_forced().assert_legal_as_table_log()
    beat_crisis(scenario, f"{COUNTDOWN_LINEUP}, Robin: lineup > destroyed").assert_illegal()
    for wrong in ("Robin", "Man of Steel"):
        beat_crisis(
            scenario, f"{COUNTDOWN_LINEUP.replace('Catwoman', wrong)}: lineup > destroyed"
        ).assert_illegal()


# Identity Crisis


def build_identity_crisis_scenario(nemesis="Deathstroke", ben="3 Kick", **zones):
    others = [build_seat("Superman", hand=ben)]
    scenario = build_crisis_reveal(
        "Identity Crisis", nemesis, character="Batman", others=others, **zones
    )
    return scenario.add_steps("flip down", "Ben: flip down")


def test_identity_crisis_turns_characters_face_down():
    scenario = (
        build_identity_crisis_scenario("Crisis Anti-Monitor")
        .assert_forced()
        .assert_legal_as_table_log()
    )
    scenario.start_turn("Ben").play_card("Kick", power=2).assert_legal()


def test_nobody_avoids_the_first_appearance_that_comes_with_identity_crisis():
    scenario = build_identity_crisis_scenario(ben="Blue Beetle")
    scenario.add_steps("Ben: Blue Beetle: hand > destroyed").assert_forced()
    scenario.add_steps("Ben: defend Blue Beetle").assert_illegal()


def test_identity_crisis_is_beaten_by_six_power_from_everyone_and_turns_characters_back():
    scenario = build_identity_crisis_scenario(
        "Crisis Anti-Monitor", "4 Kick, Punch", hand="Doomsday, 4 Punch"
    ).start_turn("Ben")
    ana_steps, flips = "Ana: discard Doomsday, 2 Punch", ["flip up", "Ana: flip up"]
    beaten = (
        beat_crisis(scenario, "discard 3 Kick", ana_steps, after=flips)
        .assert_forced()
        .assert_legal_as_table_log()
    )
    beaten.play_card("Kick", power=3).assert_legal()
    beat_crisis(scenario, "discard 2 Kick, Punch", ana_steps, after=flips).assert_illegal()


def test_identity_crisis_leaves_green_lantern_no_way_to_avoid_the_first_appearance():
    scenario = build_crisis_reveal(
        "Identity Crisis", "Parallax", character="Green Lantern (Crisis)", solo=True
    )
    scenario.add_steps("flip down", "discard 5 Punch").assert_forced()
    scenario.add_steps(
        "defend Green Lantern (Crisis)", "discard 3 Punch", "flip down"
    ).assert_illegal()


def test_a_card_that_prints_no_power_is_worth_none_against_identity_crisis():
    scenario = build_active_crisis_scenario(
        "Identity Crisis", solo=True, hand="Super Strength, Cheetah, Punch"
    )
    beat_crisis(scenario, "discard Super Strength, Punch", after=["flip up"]).assert_legal()
    beat_crisis(scenario, "discard Super Strength, Cheetah", after=["flip up"]).assert_illegal()


# Rise of the Rot


def test_rise_of_the_rot_gives_a_weakness_to_a_player_who_shows_none():
    scenario = build_active_crisis_scenario(
        "Rise of the Rot", hand="Blue Beetle", discard="Weakness"
    )
    scenario.add_steps("gain Weakness").assert_forced().assert_legal_as_table_log()
    scenario.add_steps("defend Blue Beetle").assert_illegal()
    scenario.add_steps("gain Weakness", "Ben: gain Weakness").assert_illegal()


def test_a_weakness_in_hand_may_be_shown_to_rise_of_the_rot():
    scenario = build_active_crisis_scenario("Rise of the Rot", hand="Weakness")
    scenario.add_steps("reveal Weakness in hand").assert_legal().assert_legal_as_table_log()
    scenario.add_steps("gain Weakness").assert_legal()


def test_rise_of_the_rot_is_beaten_by_a_discarded_weakness_from_everyone():
    scenario = build_active_crisis_scenario(
        "Rise of the Rot", hand="Weakness", ben="Weakness, Vulnerability"
    )
    beat_crisis(
        scenario, "discard Weakness", "Ben: discard Weakness"
    ).assert_forced().assert_legal_as_table_log()
    beat_crisis(scenario, "discard Weakness", "Ben: discard Vulnerability").assert_illegal()


def test_rise_of_the_rot_ends_with_the_weakness_stack():
    removal_steps = "Rise of the Rot: crisis > removed"
    scenario = build_active_crisis_scenario("Rise of the Rot", discard="19 Weakness").add_steps(
        "gain Weakness", removal_steps
    )
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.set_power(10).defeat_nemesis("Deathstroke", to="removed").assert_legal()
    build_active_crisis_scenario("Rise of the Rot", discard="18 Weakness").add_steps(
        "gain Weakness", removal_steps
    ).assert_illegal()


# Untouchable Villain


def test_untouchable_villain_adds_a_card_and_takes_a_discard_unless_it_is_a_villain():
    scenario = build_active_crisis_scenario(
        "Untouchable Villain", hand="Kick, Punch", main="Mera, Bane"
    )
    scenario.add_steps(
        "Mera: main > lineup", "discard Punch"
    ).assert_forced().assert_legal_as_table_log()
    scenario = build_active_crisis_scenario(
        "Untouchable Villain", hand="Kick, Punch", main="Bane, Mera"
    )
    scenario.add_steps("Bane: main > lineup").assert_forced().add_steps(
        "discard Punch"
    ).assert_illegal()


def test_the_team_loses_when_untouchable_villain_finds_no_card_to_add():
    add_team_result(
        build_active_crisis_scenario("Untouchable Villain", hand="Punch", main=""), "loss"
    ).assert_legal()


def test_untouchable_villain_is_beaten_by_eight_cost_destroyed_by_each_player():
    hand = "2 Punch, Kick, Bane, Green Arrow, Doomsday"
    scenario = build_active_crisis_scenario("Untouchable Villain", hand=hand, ben="Man of Steel")
    scenario = scenario.add_steps("Kid Flash: main > lineup", "discard Punch")
    ben_steps = "Ben: Man of Steel: hand > destroyed"
    beat_crisis(
        scenario, "Kick, Green Arrow: hand > destroyed", ben_steps
    ).assert_forced().assert_legal_as_table_log()
    beat_crisis(scenario, "Kick, Doomsday: hand > destroyed", ben_steps).assert_legal()
    beat_crisis(scenario, "Kick, Bane: hand > destroyed", ben_steps).assert_illegal()
    beat_crisis(scenario, "Kick, Green Arrow, Punch: hand > destroyed", ben_steps).assert_illegal()
    beat_crisis(scenario, "Kick, Bane, Green Arrow, Doomsday: hand > destroyed").assert_illegal()


# Wave of Terror


@pytest.mark.parametrize(
    ("lowest", "rest"), [("2 Punch, Weakness", "Kick"), ("Kick, Mera", "Bane, Lobo")]
)
def test_wave_of_terror_discards_all_the_cheapest_cards(lowest, rest):
    scenario = build_active_crisis_scenario("Wave of Terror", hand=f"{lowest}, {rest}").add_steps(
        f"discard {lowest}"
    )
    scenario.assert_forced().assert_legal_as_table_log()
    scenario.add_steps(f"discard {rest}").assert_illegal()


def test_wave_of_terror_is_beaten_if_every_random_discard_costs_something():
    scenario = build_active_crisis_scenario(
        "Wave of Terror", hand="Punch, Kick", ben="Punch, Mera"
    ).add_steps("discard Punch")
    beat_crisis(
        scenario, "discard Kick", "Ben: discard Mera"
    ).assert_forced().assert_legal_as_table_log()
    attempt_crisis(
        scenario, "discard Kick", "Ben: discard Punch"
    ).assert_forced().assert_legal_as_table_log()
    beat_crisis(scenario, "discard Kick", "Ben: discard Punch").assert_illegal()


def test_wave_of_terror_is_not_beaten_while_a_player_has_no_hand():
    scenario = build_active_crisis_scenario("Wave of Terror", hand="5 Punch", ben="Mera").add_steps(
        "discard 5 Punch"
    )
    beat_crisis(scenario, "Ben: discard Mera").assert_illegal()


# World Domination

NO_ATTACK_NEMESIS = "Crisis Anti-Monitor"


def test_world_domination_repeats_the_first_appearance_against_the_active_player():
    scenario = build_active_crisis_scenario(
        "World Domination", hand="Kick, Blue Beetle", ben="Mera"
    )
    attacked = (
        scenario.add_steps("Kick, Blue Beetle: hand > destroyed")
        .assert_forced()
        .assert_legal_as_table_log()
    )
    attacked.add_steps("Ben: Mera: hand > destroyed").assert_illegal()
    scenario.add_steps("defend Blue Beetle").assert_legal().assert_legal_as_table_log()


@pytest.mark.parametrize("nemesis", [NO_ATTACK_NEMESIS, f"Ra's al Ghul, {NO_ATTACK_NEMESIS}"])
def test_world_domination_takes_a_discard_where_there_is_no_first_appearance(nemesis):
    scenario = build_active_crisis_scenario(
        "World Domination", nemesis=nemesis, hand="Kick, Blue Beetle"
    )
    scenario.add_steps("discard Kick").assert_forced().assert_legal_as_table_log()
    scenario.add_steps("defend Blue Beetle").assert_illegal()


def test_lex_luthor_stays_unavoidable_under_world_domination():
    scenario = build_active_crisis_scenario(
        "World Domination", nemesis=f"Lex Luthor, {NO_ATTACK_NEMESIS}", hand="Blue Beetle"
    )
    scenario.add_steps("gain 2 Weakness").assert_forced()
    scenario.add_steps("defend Blue Beetle").assert_illegal()


def test_atrocitus_takes_hand_after_hand_under_world_domination():
    scenario = build_active_crisis_scenario(
        "World Domination", nemesis=f"Atrocitus, {NO_ATTACK_NEMESIS}", hand="Kick", under="Punch"
    )
    scenario.add_steps("Kick: hand > under").assert_forced()


def test_world_domination_is_beaten_if_every_destroyed_top_card_costs_something():
    scenario = build_active_crisis_scenario(
        "World Domination", deck="Kick", others=[build_seat(deck="Mera")]
    )
    beaten = beat_crisis(scenario, "Kick: deck > destroyed", "Ben: Mera: deck > destroyed")
    beaten.assert_forced().assert_legal_as_table_log()


def test_a_free_top_card_is_destroyed_without_beating_world_domination():
    scenario = build_active_crisis_scenario("World Domination", deck="Kick")
    steps = "Kick: deck > destroyed", "Ben: Punch: deck > destroyed"
    attempt_crisis(scenario, steps).assert_forced().assert_legal_as_table_log()
    beat_crisis(scenario, steps).assert_illegal()


def test_a_weakness_destroyed_for_world_domination_returns_to_its_stack():
    scenario = build_active_crisis_scenario(
        "World Domination", solo=True, deck="", discard="Weakness"
    )
    attempt_crisis(scenario, "shuffle Weakness", "Weakness: deck > weakness").assert_forced()
