"""The three variants in the base rulebook."""

import pytest

from tests.support.scenario_builder import build_position, build_seat

CHARACTER_PAIRS = ("Batman", "Cyborg"), ("Superman", "Aquaman"), ("The Flash", "Wonder Woman")


def get_finding_rules(scenario):
    return {finding.rule for finding in scenario.run_audit().findings}


def build_partners_scenario(ben="", cy="", dee="", **zones):
    return build_position(
        mode="partners", others=[build_seat(hand=hand) for hand in (ben, cy, dee)], **zones
    )


def test_with_two_heroes_both_abilities_apply():
    scenario = build_position(
        mode="two-heroes",
        character=CHARACTER_PAIRS[0],
        others=[build_seat(CHARACTER_PAIRS[1])],
        hand="Lasso of Truth",
    )
    scenario.play_card("Lasso of Truth", "draw Punch", power=2).assert_forced()


@pytest.mark.parametrize(
    "others",
    [[build_seat("Superman")], [build_seat(CHARACTER_PAIRS[1]), build_seat(CHARACTER_PAIRS[2])]],
)
def test_two_heroes_is_for_two_players_with_two_characters_each(others):
    scenario = build_position(mode="two-heroes", character=CHARACTER_PAIRS[0], others=others)
    assert get_finding_rules(scenario) == {"two-heroes"}


def test_a_standard_game_gives_nobody_two_characters():
    assert get_finding_rules(
        build_position(character=CHARACTER_PAIRS[0], others=[build_seat("Superman")])
    ) == {"player-count"}


def test_partners_is_for_four_players():
    assert get_finding_rules(build_position(mode="partners")) == {"partners"}


def test_mode_team_is_refused_with_a_pointer_to_partners():
    game = build_position(mode="team", others=[build_seat()] * 3).run_audit()
    assert game.verdict == "unreadable"
    assert "partners" in game.findings[0].message


def test_an_acquired_card_may_go_to_the_partner_but_not_to_an_opponent():
    scenario = build_partners_scenario(hand="Cheetah", lineup="Bane").set_power(3)
    scenario.buy_card("Kick", to="discard:2").assert_legal()
    scenario.play_card("Cheetah", "Bane: lineup > discard:2").assert_legal()
    scenario.buy_card("Kick", to="discard:1").assert_illegal("gain-destination")


def test_a_gift_to_the_partner_lets_one_opponent_discard_and_draw():
    scenario = build_partners_scenario(ben="Mera", dee="Mera").set_power(3)
    ben, dee = ([f"{name}: discard Mera", f"{name}: draw Punch"] for name in ("Ben", "Dee"))
    scenario.buy_card("Kick", ben, to="discard:2").assert_forced()
    scenario.buy_card("Kick", dee, to="discard:2").assert_legal()
    scenario.buy_card("Kick", ben, dee, to="discard:2").assert_illegal()
    scenario.buy_card("Kick", ben).assert_illegal()


def test_attacks_skip_the_partner():
    scenario = build_partners_scenario(hand="Scarecrow").play_card(
        "Scarecrow", "Ben: gain Weakness", "Dee: gain Weakness"
    )
    scenario.assert_forced().add_steps("Cy: gain Weakness").assert_illegal()


def test_a_player_may_defend_the_partner_instead_and_keeps_the_bonus():
    scenario = build_partners_scenario(hand="Scarecrow", ben="Lasso of Truth")
    scenario = scenario.play_card(
        "Scarecrow", "Ben: defend Lasso of Truth for Dee", "Ben: discard Lasso of Truth"
    )
    scenario.add_steps("Ben: draw Punch", "Ben: gain Weakness").assert_forced()
    scenario.add_steps("Dee: draw Punch", "Ben: gain Weakness").assert_illegal()


def test_nobody_defends_another_in_a_standard_game():
    scenario = build_position(
        hand="Scarecrow", others=[build_seat(hand="Blue Beetle"), build_seat()]
    )
    scenario.play_card(
        "Scarecrow", "Ben: defend Blue Beetle for Cy", "Ben: gain Weakness"
    ).assert_illegal()


def test_partners_are_placed_by_their_summed_scores():
    scenario = build_partners_scenario(
        hand="3 Kick", ben="4 Kick", cy="2 Kick", ended="time"
    ).add_result(3, 4, 2, 0)
    ana, ben, cy, dee = scenario.assert_legal().run_audit().placings
    assert ana == cy == 1 < ben == dee


def build_on_patrol_scenario(main, **zones):
    scenario = build_position(mode="on-patrol", lineup="3 Catwoman, 2 Cheetah", main=main, **zones)
    return scenario.set_power(7).buy_card("Catwoman").buy_card("Catwoman")


def test_on_patrol_all_gaps_may_be_filled_mid_turn_or_none():
    scenario = build_on_patrol_scenario("2 Mera, Lobo").assert_legal()
    scenario.add_steps("2 Mera: main > lineup").buy_card("Mera", power=0).assert_legal()
    scenario.add_steps("Mera: main > lineup").assert_illegal("on-patrol")
    scenario.add_steps("2 Mera, Lobo: main > lineup").assert_illegal()


def test_on_patrol_a_new_attack_hits_the_active_player_alone_and_gives_no_power():
    scenario = build_on_patrol_scenario("Scarecrow, Mera").add_steps(
        "Scarecrow, Mera: main > lineup"
    )
    scenario.add_steps("gain Weakness", power=3).assert_forced()
    scenario.add_steps("gain Weakness", "Ben: gain Weakness").assert_illegal()


def test_on_patrol_a_new_attack_may_be_defended():
    scenario = build_on_patrol_scenario("Scarecrow, Mera", hand="Blue Beetle")
    scenario.add_steps("Scarecrow, Mera: main > lineup", "defend Blue Beetle").assert_legal()


def test_on_patrol_starro_lends_the_active_player_nothing():
    scenario = build_on_patrol_scenario("Starro, Mera").add_steps(
        "Starro, Mera: main > lineup", "Punch: deck > discard"
    )
    scenario.assert_legal().add_steps(
        "play Punch by Starro", "Punch: discard > play"
    ).assert_illegal()


def test_on_patrol_the_refill_at_the_turns_end_attacks_nobody():
    build_on_patrol_scenario("Scarecrow, Mera").end_turn().assert_legal()
