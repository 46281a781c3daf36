"""Effects of cards with unknown text are accepted if the rulebook allows them. Table detail."""

import pytest

import verifier
from tests.engine.justice_league_dark.scenarios import (
    CURSES,
    REWARDS,
    add_rewarded_defeat,
    assert_undetermined,
    build_expansion_scenario,
)
from tests.support.games import get_rule_ids

UNKNOWN_CARD_HEADER = "Card: Example Hero, Hero, cost 3, 1 VP"


def audit_turn(
    *lines,
    character="Batman",
    foe="Aquaman",
    hand="5 Punch",
    nemesis="Ra's al Ghul, Parallax",
    extra_headers=(),
):
    header = [
        "Game: Unknown text",
        "Sets: base, jld-expansion",
        f"Options: {CURSES}, {REWARDS}",
        f"Player: Ana as {character}",
        f"Player: Ben as {foe}",
        "Position: turn 9",
        *extra_headers,
        "Line-Up: Catwoman, Bane, Mera, Robin, Lobo",
        f"Nemesis: {nemesis}",
        f"Ana's hand: {hand}",
        "Ana's deck: Kick, 4 Punch",
    ]
    return verifier.audit_data("\n".join([*header, "Turn 9: Ana", *lines, ""])).games[0]


def audit_after_unknown_card(*lines):
    return audit_turn(
        "play Example Hero",
        *lines,
        hand="Example Hero, 4 Punch",
        extra_headers=[UNKNOWN_CARD_HEADER],
    )


def test_what_an_unknown_card_did_is_applied_and_the_card_is_listed():
    game = audit_after_unknown_card("draw Kick", "destroy Punch from hand", "play Kick")
    assert game.verdict == "undetermined"
    assert [(f.rule, *f.cards) for f in game.findings] == [("unknown-card", "Example Hero")]


def test_an_unknown_card_cannot_move_a_card_that_is_not_there():
    assert get_rule_ids(audit_after_unknown_card("destroy Starro from hand"), "violation") == [
        "card-not-there"
    ]


def test_an_unknown_card_may_have_given_any_power():
    assert audit_after_unknown_card("buy Lobo").verdict == "undetermined"


def test_a_power_claim_ends_the_uncertainty():
    assert get_rule_ids(audit_after_unknown_card("power 2", "buy Lobo"), "violation") == ["afford"]


def test_an_unknown_card_may_act_later_in_the_turn():
    game = audit_after_unknown_card("play Punch", "use Example Hero", "draw Kick", "play Kick")
    assert game.verdict == "undetermined"


def test_the_uncertainty_about_power_ends_with_the_turn():
    assert get_rule_ids(audit_after_unknown_card("Turn 10: Ben", "buy Lobo"), "violation") == [
        "afford"
    ]


@pytest.mark.parametrize(("punches", "expected"), [(3, []), (2, ["afford"])])
def test_a_declared_cost_is_enforced(punches, expected):
    lines = [
        "Game: A declared cost",
        "Sets: base, jld-expansion",
        UNKNOWN_CARD_HEADER,
        "Player: Ana as Batman",
        "Player: Ben as Aquaman",
        "Line-Up: Example Hero, Bane, Mera, Robin, Lobo",
        "Turn 1: Ana",
        f"play {punches} Punch",
        "buy Example Hero",
    ]
    assert get_rule_ids(verifier.audit_data("\n".join(lines)).games[0], "violation") == expected


@pytest.mark.parametrize(
    "lasting",
    [{"character": "Klarion"}, {"nemesis": "Unnamed Super Hero Nemesis, Parallax"}],
    ids=["Character", "Nemesis"],
)
def test_an_ongoing_unknown_ability_leaves_a_price_unchecked(lasting):
    lines = "play 5 Punch", "buy Bane for 3"
    assert "price" in get_rule_ids(audit_turn(*lines), "violation")
    game = audit_turn(*lines, **lasting)
    assert game.verdict == "undetermined"
    assert "price" in get_rule_ids(game, "unchecked")


def test_a_foes_unknown_character_leaves_prices_checked():
    game = audit_turn("play Punch", "buy Lobo", foe="Klarion")
    assert get_rule_ids(game, "violation") == ["afford"]


def test_a_curse_comes_first_whatever_the_character():
    game = audit_turn("play Punch", character="Klarion", hand="Cursed Weakness, 4 Punch")
    assert get_rule_ids(game, "violation") == ["curse-first"]


def test_a_full_log_limits_an_unknown_reward_whatever_the_character():
    scenario = build_expansion_scenario(REWARDS, character="Klarion", reward="2 Reward card")
    assert_undetermined(add_rewarded_defeat(scenario, "Ra's al Ghul", "Reward card", 8))
    add_rewarded_defeat(scenario, "Ra's al Ghul", "Reward card", 9).assert_illegal("reward-cost")


@pytest.mark.parametrize(("ben", "verdict"), [(0, "undetermined"), (1, "illegal")])
def test_unknown_vp_leaves_only_its_owners_score_unchecked(ben, verdict):
    game = audit_turn(
        "play 2 Super Strength",
        "defeat Ra's al Ghul",
        f"Result: Ana 17, Ben {ben}",
        hand="2 Super Strength",
        nemesis="Ra's al Ghul",
        extra_headers=["Ana's discard: Cursed Weakness", "Ben's hand: 5 Punch"],
    )
    assert game.verdict == verdict


def test_a_full_log_accepts_an_unknown_card_too():
    scenario = build_expansion_scenario(
        hand="Example Hero", declared=[{"name": "Example Hero", "type": "Hero"}]
    )
    assert_undetermined(scenario.play_card("Example Hero", "draw Punch", power=7))
    scenario.play_card("Example Hero", "draw Starro").assert_illegal("card-not-there")


def test_a_full_log_enforces_curse_first_under_an_unknown_character():
    scenario = build_expansion_scenario(CURSES, character="Klarion", hand="Cursed Weakness, Punch")
    scenario.play_card("Punch").assert_illegal("curse-first")
