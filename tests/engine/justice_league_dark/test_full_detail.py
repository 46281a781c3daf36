"""The expansion's rules of play, in full detail."""

from dataclasses import replace

import pytest

from tests.engine.justice_league_dark.scenarios import (
    CURSES,
    REWARDS,
    add_defeat,
    add_rewarded_defeat,
    assert_undetermined,
    build_expansion_scenario,
    build_team_scenario,
)
from tests.support.games import get_rule_ids
from tests.support.scenario_builder import build_seat

RAS, DAYBREAK = "Ra's al Ghul", "Captain Daybreak"
SEALED = f"{DAYBREAK}: nemesis > score:0"

# Nemeses and Rewards


def test_a_nemesis_with_a_reward_resolves_it_and_goes_to_the_score_pile():
    scenario = build_expansion_scenario(nemesis=f"{DAYBREAK}, Parallax")
    add_defeat(scenario, DAYBREAK, "draw Punch", SEALED).assert_forced()
    add_defeat(scenario, DAYBREAK, "draw Punch", f"{DAYBREAK}: nemesis > discard").assert_illegal(
        "nemesis-reward"
    )


def test_a_reward_may_not_be_skipped():
    add_defeat(
        build_expansion_scenario(nemesis=f"{DAYBREAK}, Parallax"), DAYBREAK, SEALED
    ).assert_illegal("nemesis-reward")


def test_what_affects_super_villains_affects_super_heroes():
    scenario = build_expansion_scenario(nemesis=f"{DAYBREAK}, Parallax", hand="Green Arrow's Bow")
    add_defeat(
        scenario.play_card("Green Arrow's Bow"), DAYBREAK, "draw Punch", SEALED, power=6
    ).assert_legal()


def test_the_score_pile_counts_at_the_end():
    scenario = build_expansion_scenario(nemesis=DAYBREAK, score="Doomsday")
    add_defeat(scenario, DAYBREAK, "draw Punch", SEALED).add_result(6, 0).assert_legal()


def test_a_card_stays_in_the_score_pile():
    scenario = build_expansion_scenario(hand="Punch", score="Doomsday")
    scenario.play_card("Punch", "Doomsday: score:0 > hand").assert_illegal("score-pile")


def test_a_reward_card_is_turned_up_only_for_a_nemesis_without_a_reward():
    reveal_steps = "Punch", "reveal Spoils in reward"
    build_expansion_scenario(REWARDS, hand="Punch", reward="Spoils").play_card(
        *reveal_steps
    ).assert_legal()
    with_own_reward = build_expansion_scenario(
        REWARDS, hand="Punch", reward="Spoils", nemesis=f"{DAYBREAK}, Parallax"
    )
    with_own_reward.play_card(*reveal_steps).assert_illegal("reward-reveal")


def test_a_reward_costs_at_most_what_the_nemesis_does():
    zones = {"reward": "Small Favours, Spoils"}
    expensive = build_expansion_scenario(REWARDS, nemesis="Lex Luthor, Parallax", **zones)
    add_rewarded_defeat(expensive, "Lex Luthor", "Small Favours", 10, "draw Punch").assert_forced()
    cheap = build_expansion_scenario(REWARDS, **zones)
    add_rewarded_defeat(cheap, RAS, "Small Favours", 10, "draw Punch").assert_illegal("reward-cost")


def test_a_used_reward_card_is_discarded():
    scenario = build_expansion_scenario(REWARDS, reward="Spoils, Small Favours")
    taken = add_defeat(scenario, RAS, f"{RAS}: nemesis > discard", "gain Kick")
    taken.add_steps("Spoils: reward > reward-discard").assert_legal()
    taken.assert_illegal("reward-stack")
    taken.add_steps("Spoils: reward > reward bottom").assert_illegal("reward-stack")


def test_the_discarded_reward_cards_all_make_the_new_stack():
    scenario = build_expansion_scenario(
        REWARDS, reward="Spoils", **{"reward-discard": "Small Favours"}
    )
    used = add_rewarded_defeat(scenario, RAS, "Spoils", 8, "gain Kick")

    def add_shuffle(*order):
        event = {"event": "shuffle", "zone": "reward", "order": order}
        return replace(used, events=(*used.events, event))

    add_shuffle("Spoils", "Small Favours").assert_legal()
    add_shuffle("Small Favours").assert_illegal("reward-stack")


# Transform and Revert

TRANSFORM = "Moth Scholar: play > score:0", "Moth Oracle: aside > hand"
REVERT = "Moth Oracle: play > score:0", "Moth Scholar: score:0 > discard"


def build_scholar_scenario(punch_count):
    scenario = build_expansion_scenario(hand="Moth Scholar, 2 Punch", aside="Moth Oracle")
    for _ in range(punch_count):
        scenario = scenario.play_card("Punch")
    return scenario


def test_only_a_transform_gains_a_card_that_is_set_aside():
    build_scholar_scenario(0).play_card("Punch", TRANSFORM[1]).assert_illegal("transformed-aside")


def test_a_transform_seals_the_card_and_puts_its_other_version_in_the_hand():
    scenario = build_scholar_scenario(2)
    scenario.play_card("Moth Scholar", *TRANSFORM, power=3).assert_forced()
    scenario.play_card("Moth Scholar", TRANSFORM[0], "Moth Oracle: aside > discard").assert_illegal(
        "transform"
    )


def test_a_transform_needs_its_condition():
    scenario = build_scholar_scenario(1)
    scenario.play_card("Moth Scholar").assert_legal()
    scenario.play_card("Moth Scholar", *TRANSFORM).assert_illegal(
        "transform", "transformed-aside", "unexplained-move"
    )


def test_a_revert_seals_the_card_and_puts_the_named_one_in_the_discard_pile():
    scenario = build_expansion_scenario(hand="Moth Oracle", score="Moth Scholar")
    scenario.play_card("Moth Oracle", *REVERT, power=3).assert_forced()
    scenario.play_card("Moth Oracle", REVERT[0], "Moth Scholar: score:0 > hand").assert_illegal(
        "revert"
    )


# Curses


def test_a_weakness_that_is_gained_is_the_top_curse():
    scenario = build_expansion_scenario(
        CURSES, hand="Scarecrow", weakness="Fever Dream, Leaden Boots"
    )
    scenario.play_card("Scarecrow", "Ben: Fever Dream: weakness > discard").assert_forced()
    scenario.play_card("Scarecrow", "Ben: gain Weakness").assert_illegal("cursed-stack")
    scenario.play_card("Scarecrow", "Ben: Leaden Boots: weakness > discard").assert_illegal()


def test_a_curse_counts_as_a_weakness():
    scenario = build_expansion_scenario(CURSES, character="Madame Nightjar", hand="Leaden Boots")
    scenario.play_card("Leaden Boots", power=2).assert_legal()


@pytest.mark.parametrize("card", ["Punch", "Lepsid Esruc"])
def test_nothing_is_played_before_a_curse(card):
    build_expansion_scenario(CURSES, hand=f"Leaden Boots, {card}").play_card(card).assert_illegal(
        "curse-first"
    )


def test_every_curse_in_the_hand_comes_first_in_any_order():
    scenario = build_expansion_scenario(CURSES, hand="Leaden Boots, Fever Dream, Punch").play_card(
        "Fever Dream", "draw Punch"
    )
    scenario.play_card("Leaden Boots").play_card("Punch", power=1).assert_legal()
    scenario.play_card("Punch").assert_illegal("curse-first")


def test_a_curse_drawn_in_mid_turn_comes_next():
    scenario = build_expansion_scenario(CURSES, hand="Kid Flash, Punch", deck="Leaden Boots")
    scenario.play_card("Kid Flash", "draw Leaden Boots").play_card("Punch").assert_illegal(
        "curse-first"
    )


def test_a_curse_discarded_by_another_need_not_be_played():
    scenario = build_expansion_scenario(CURSES, hand="Butterfingers, Leaden Boots, Punch")
    scenario.play_card("Butterfingers", "discard Leaden Boots").play_card("Punch").assert_legal()


def test_a_curse_is_played_before_it_is_dispelled():
    scenario = build_expansion_scenario(CURSES, hand="Lepsid Esruc", deck="Leaden Boots")
    drawn = scenario.play_card("Lepsid Esruc", "draw Leaden Boots")
    drawn.add_steps("Leaden Boots: hand > weakness bottom").assert_illegal("curse-dispel")
    played = build_expansion_scenario(CURSES, hand="Lepsid Esruc, Leaden Boots").play_card(
        "Leaden Boots"
    )
    assert_undetermined(played.play_card("Lepsid Esruc", "Leaden Boots: play > weakness bottom"))


@pytest.mark.parametrize("wrong", ["destroyed", "weakness"])
def test_a_destroyed_curse_goes_to_the_bottom_of_its_stack(wrong):
    scenario = build_expansion_scenario(
        CURSES, hand="Heat Vision", discard="Leaden Boots", weakness="Fever Dream"
    )
    scenario.play_card("Heat Vision", "Leaden Boots: discard > weakness bottom").assert_legal()
    scenario.play_card("Heat Vision", f"Leaden Boots: discard > {wrong}").assert_illegal(
        "curse-destroyed"
    )


# The Team Variant


def test_the_turn_passes_to_the_other_team():
    ended = build_team_scenario().end_turn()
    ended.start_turn("Ben").assert_legal()
    ended.start_turn("Cy").assert_illegal("team-turn-order")


def test_a_team_defeats_only_the_other_sides_nemeses():
    add_defeat(build_team_scenario(), RAS, f"{RAS}: nemesis > discard").assert_legal()
    add_defeat(
        build_team_scenario(), DAYBREAK, "draw Punch", f"{DAYBREAK}: heroes > score:0"
    ).assert_illegal("team-nemesis")


def test_a_first_appearance_hits_only_the_team_that_defeated_the_last_nemesis():
    scenario = build_team_scenario(lineup="Bane, Mera, Robin, Catwoman, Supergirl")
    defeated = add_defeat(scenario, RAS, f"{RAS}: nemesis > discard")
    attacked = defeated.end_turn("Cy: gain Weakness", "Ana: gain Weakness").assert_forced()
    attacked.add_steps("Ben: gain Weakness").assert_illegal("team-first-appearance")


def test_an_attack_hits_only_the_other_team():
    attacked = build_team_scenario(hand="Scarecrow").play_card(
        "Scarecrow", "Ben: gain Weakness", "Dee: gain Weakness"
    )
    attacked.assert_forced().add_steps("Cy: gain Weakness").assert_illegal("team-attack")


def test_a_defense_may_protect_a_teammate():
    scenario = build_team_scenario(hand="Scarecrow", ben="Blue Beetle")
    scenario.play_card(
        "Scarecrow", "Ben: defend Blue Beetle for Dee", "Ben: gain Weakness"
    ).assert_legal()


def test_a_super_hero_seals_villains_from_the_line_up_and_nothing_else():
    scenario = build_team_scenario(lineup="Bane, Mera").set_power(4)
    scenario.buy_card("Bane", to="score:0").assert_legal()
    scenario.buy_card("Bane").assert_illegal("team-seal")
    scenario.buy_card("Mera").assert_legal()
    scenario.buy_card("Mera", to="score:0").assert_illegal()


def test_a_super_villain_seals_heroes_from_the_line_up():
    scenario = build_team_scenario(lineup="Bane, Mera").end_turn().start_turn("Ben").set_power(4)
    scenario.buy_card("Mera", to="score:1").assert_legal()
    scenario.buy_card("Mera").assert_illegal("team-seal")


def test_a_villain_gained_for_nothing_is_sealed_too():
    scenario = build_team_scenario(hand="Cheetah", lineup="Bane")
    scenario.play_card("Cheetah", "Bane: lineup > score:0").assert_legal()
    scenario.play_card("Cheetah", "gain Bane").assert_illegal("team-seal")


def test_the_game_ends_with_either_stack_and_the_higher_total_wins():
    scenario = build_team_scenario(
        nemesis=RAS, **{"discard:1": "Starro, Lobo, Mera", "score:2": "Doomsday"}
    )
    defeated = add_defeat(scenario, RAS, f"{RAS}: nemesis > discard")
    assert list(defeated.add_result(4, 5, 2, 0).assert_legal().run_audit().placings) == [1, 2, 1, 2]
    defeated.end_turn().start_turn("Ben").assert_illegal("team-end")


# Card rulings


def test_a_wrong_guess_by_doctor_occult_gives_two_power():
    scenario = build_expansion_scenario(hand="Doctor Occult")
    for power, is_undetermined in ((2, False), (1, True)):
        game = assert_undetermined(scenario.play_card("Doctor Occult", "choose wrong", power=power))
        assert ("power" in get_rule_ids(game, "unchecked")) == is_undetermined


def test_a_location_that_floronic_man_seals_still_goes_back():
    scenario = build_expansion_scenario(
        character="Floronic Man", others=[build_seat(play="The Batcave")]
    )
    sealed = scenario.use_card(
        "Floronic Man", "The Batcave: play:1 > play", "The Batcave: play > score:0"
    )
    assert_undetermined(sealed.end_turn(effects=["The Batcave: score:0 > play:1"]))


def test_solomon_grundy_acts_any_number_of_times():
    scenario = build_expansion_scenario(character="Solomon Grundy")
    for _ in range(4):
        scenario = scenario.use_card("Solomon Grundy")
    assert_undetermined(scenario)


def test_solomon_grundy_does_not_act_on_another_players_turn():
    scenario = build_expansion_scenario(hand="Punch", others=[build_seat("Solomon Grundy")])
    scenario.play_card("Punch", "Ben: use Solomon Grundy").assert_illegal()
