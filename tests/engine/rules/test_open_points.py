"""How full logs are audited on open points. Each reading has its cases in `spec/rulings`."""

import pytest

from tests.support.scenario_builder import build_position, build_seat
from verifier import Auditor
from verifier.catalog.rulesets import Ruleset

RAS = "Ra's al Ghul"


def test_parallax_doubles_later_power_or_only_power_so_far():
    scenario = (
        build_position(hand="2 Kick, Parallax").play_card("Kick").play_card("Parallax", power=4)
    )
    scenario.play_card("Kick", power=8).assert_legal()
    scenario.play_card("Kick", power=6).assert_requires_ruling("parallax-later-power")


def test_a_game_must_fit_one_reading_throughout():
    scenario = (
        build_position(hand="2 Kick, Parallax").play_card("Parallax").play_card("Kick", power=4)
    )
    assert scenario.play_card("Kick", power=6).run_audit(strict=False).verdict == "illegal"


def test_brainiacs_card_ends_in_its_owners_discard_pile_or_hand():
    scenario = build_position(hand="Brainiac", others=[build_seat(hand="Kick")])
    scenario = scenario.play_card("Brainiac", "play Kick by Brainiac", "Kick: hand:1 > play")
    scenario.end_turn(effects=["Kick: play > discard:1"]).assert_legal()
    scenario.end_turn(effects=["Kick: play > hand:1"]).assert_requires_ruling("brainiac-return")
    scenario.add_steps("Kick: play > hand:1").end_turn().assert_requires_ruling("brainiac-return")


def test_a_borrowed_ras_still_in_play_goes_under_his_owners_deck_or_back_to_his_zone():
    scenario = build_position(hand="Starro", others=[build_seat(deck=f"{RAS}, Punch")])
    scenario = scenario.play_card("Starro", f"Ben: {RAS}: deck > discard")
    scenario = scenario.add_steps(f"play {RAS} by Starro", f"{RAS}: discard:1 > play")
    scenario.end_turn(effects=[f"{RAS}: play > deck:1 bottom"]).assert_legal()
    scenario.end_turn(effects=[f"{RAS}: play > discard:1"]).assert_requires_ruling("borrowed-ras")
    scenario.end_turn(effects=[f"{RAS}: play > deck bottom"]).assert_illegal()


def test_looking_at_an_empty_deck_is_assumed_to_reshuffle():
    scenario = build_position(hand="Nth Metal", deck="", discard="Kick")
    scenario.play_card("Nth Metal", "shuffle Kick").assert_legal()
    scenario.play_card("Nth Metal").assert_illegal()


def test_a_player_is_assumed_to_order_their_own_triggers_but_not_to_delay_them():
    scenario = build_position(character="The Flash", hand="Kid Flash, Kick", play="The Watchtower")
    scenario.play_card("Kid Flash", "draw 3 Punch").assert_legal()
    delayed = build_position(hand="Catwoman, Kick", play="The Watchtower").play_card("Catwoman")
    assert delayed.play_card("Kick", "draw Punch").run_audit(strict=False).verdict == "illegal"


@pytest.mark.parametrize("edition", [2012, 2013, 2017])
def test_ras_may_go_straight_under_the_deck_in_every_edition(edition):
    scenario = (
        build_position(hand=RAS).play_card(RAS).end_turn(effects=[f"{RAS}: play > deck bottom"])
    )
    auditor = Auditor(ruleset=Ruleset.from_settings("old", {("edition",): edition}))
    assert auditor.data(scenario.serialize_log()).verdict == "legal"
