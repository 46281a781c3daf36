"""Smoke tests of the fuzz targets, and regression tests for the bugs that they found."""

import pytest

import verifier
from tests.fuzz.targets import TARGETS
from verifier.catalog.resources import Upload


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_accepts_its_first_seeds(name):
    target, seeds = TARGETS[name]
    assert [target(seed) for seed in seeds()[:2]] == [None, None]


def test_unseen_cards_of_a_position_may_be_curses_without_more_being_printed():
    log = """\
Sets: base, jld-expansion, practice
Options: cursed-weakness
Player: Ana as Batman
Player: Ben as Aquaman
Position: turn 9
Ana's hand: 5 ?
Ana's deck: 6 ?
Turn 9: Ana
play Butterfingers
"""
    assert verifier.audit_data(log).verdict == "legal"


@pytest.mark.parametrize("mode", ["crisis", "crossover-crisis"])
def test_a_position_with_unseen_cards_may_leave_out_the_pile_held_back(mode):
    log = f"""\
Sets: base, crisis-1, crossover-crisis-1
Mode: {mode}
Options: golden-age
Player: Ana as Animal Man
Position: turn 9
Ana's hand: 5 ?
Turn 9: Ana
play Punch
"""
    (game,) = verifier.audit_data(log).games
    assert game.turns == 9 and not any("bug" in finding.message for finding in game.findings)


def test_unseen_cards_of_a_position_are_none_of_those_in_the_other_players_decks():
    log = """\
Sets: base, crisis-1, crossover-crisis-1, jld-expansion
Mode: crisis
Options: cursed-weakness
Player: Ana as Animal Man
Player: Ben as Swamp Thing
Player: Cy as Batman
Player: Dee as Cyborg
Position: turn 9
Ana's hand: 5 ?
Turn 9: Ana
play Punch
end
"""
    (game,) = verifier.audit_data(log).games
    assert not any("Lepsid" in finding.message for finding in game.findings)


def test_a_position_that_leaves_too_few_cards_for_a_starter_deck_is_no_internal_error():
    log = (
        "Player: A as Batman\nPlayer: B as Cyborg\nPosition: turn 9\nA's deck: 35 Punch\nTurn 9: A"
    )
    (game,) = verifier.audit_data(log).games
    assert game.verdict == "undetermined" and "fit in the box" in game.findings[0].message


def test_a_choice_of_one_option_is_rejected_with_a_message():
    pack = b"format: 1\nset: mine\ncards: [{name: Dud, play: [choose: {only: [draw: 1]}]}]"
    with pytest.raises(verifier.InputError, match=r"pack:3: `choose`.* at least 2"):
        verifier.Auditor(packs=[Upload("pack", pack)])


def test_an_unseen_line_up_is_assumed_to_satisfy_a_house_rule():
    rule = b"format: 1\nname: L\nsetup: {opening_lineup: [{card: {min_cost: 4}, at_most: 1}]}"
    log = "Player: A as Batman\nPlayer: B as Cyborg\nTurn 1: A\nplay Punch\nend"
    assert verifier.Auditor(ruleset=Upload("ruleset", rule)).data(log).verdict == "legal"


def test_a_bonus_that_a_wrong_claim_has_cancelled_is_not_subtracted_again():
    log = """\
Player: Ana as Batman
Player: Ben as Aquaman
Position: turn 9
Ana's hand: The Riddler, Punch
Turn 9: Ana
play The Riddler
power 1
play Punch
power 0
use The Riddler
"""
    (game,) = verifier.audit_data(log).games
    assert [(f.line, f.rule) for f in game.findings] == [(9, "power"), (10, "afford")]


@pytest.mark.parametrize("lines", ["", "Turn 1: Ana\nplay Punch\n"])
def test_a_header_that_no_deal_fits_reports_no_move_violation(lines):
    players = "Player: Ana as Animal Man\nPlayer: Ben as Swamp Thing\n"
    log = f"Sets: base, crisis-1\nMode: crisis\n{players}Crisis: none\n{lines}"
    (game,) = verifier.audit_data(log).games
    violations = [(f.line, f.rule) for f in game.findings if f.severity == "violation"]
    assert violations == [(5, "crisis-stacks")]
    assert any("no deal fits the header" in finding.message for finding in game.findings)
