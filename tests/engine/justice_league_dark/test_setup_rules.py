"""The expansion's setup, in full detail. Each test modifies a simulated header."""

import pytest

from tests.engine.justice_league_dark.scenarios import CURSES, REWARDS, SETS
from tests.engine.setups import audit_setup, get_violated_rules, simulate_header
from tests.support.games import get_rule_ids


def deal_header(mode="standard", sets=SETS):
    return simulate_header(mode, sets, [CURSES, REWARDS], players=4)


def test_a_nemesis_stack_may_be_all_super_heroes():
    heroes = ["Captain Daybreak", *["Unnamed Super Hero Nemesis"] * 6, "The Last Warden"]
    assert not get_violated_rules(deal_header(), nemesis=heroes)


@pytest.mark.parametrize(
    ("top", "last", "expected"),
    [
        (["Ra's al Ghul", "Captain Daybreak"], "The Last Warden", set()),
        (["Captain Daybreak", "Ra's al Ghul"], "The Last Warden", {"nemesis-stack"}),
        (["Ra's al Ghul", "The Last Warden"], "Captain Daybreak", {"blue-nemesis-last"}),
    ],
)
def test_a_mixed_stack_starts_with_ras_al_ghul_and_ends_with_the_blue_back(top, last, expected):
    middle = ["Parallax", "Sinestro", "Darkseid", "Brainiac", "The Lamplighter"]
    assert get_violated_rules(deal_header(), nemesis=[*top, *middle, last]) == expected


def test_the_main_deck_takes_all_eight_new_cards_or_none():
    header = deal_header(sets=("base", "jld-expansion"))
    unnamed = "Unnamed Justice League Dark card"
    cards = header["setup"]["lineup"] + header["setup"]["main"]
    base = [card for card in cards if card not in (unnamed, "Doctor Occult")]
    new = ["Doctor Occult", *[unnamed] * 7]
    for added, expected in ((0, set()), (4, {"main-deck"}), (8, set())):
        assert get_violated_rules(header, lineup=base[:5], main=base[5:] + new[:added]) == expected


def test_a_transformed_card_is_not_shuffled_into_the_main_deck():
    header = deal_header()
    assert get_violated_rules(header, main=[*header["setup"]["main"], "Rose Psychic"]) == {
        "transformed-aside"
    }


def test_the_reward_stack_has_eight_cards():
    header = deal_header()
    assert get_violated_rules(header, reward=header["setup"]["reward"][1:]) == {"reward-stack"}


@pytest.mark.parametrize("instead", [[], ["Weakness"]])
def test_the_weakness_stack_is_twenty_curses(instead):
    header = deal_header()
    assert get_violated_rules(header, weakness=instead + header["setup"]["weakness"][1:]) == {
        "cursed-stack"
    }


@pytest.mark.parametrize(
    ("card", "expected"), [("Lepsid Esruc", set()), ("Punch", {"lepsid-swap"})]
)
def test_one_punch_is_swapped_for_lepsid_esruc(card, expected):
    piles = {"hand:0": ["Punch"] * 5, "deck:0": ["Punch", card, *["Vulnerability"] * 3]}
    assert get_violated_rules(deal_header(), **piles) == expected


def test_each_team_stack_contains_one_side():
    header = deal_header("team")
    assert get_violated_rules(header, nemesis=["Ra's al Ghul", "Unnamed Super Hero Nemesis"]) == {
        "team-setup"
    }


def test_a_shorter_team_stack_only_gets_a_note():
    game = audit_setup(deal_header("team"), heroes=["Captain Daybreak", "The Last Warden"])
    assert (get_rule_ids(game, "violation"), get_rule_ids(game, "note")) == ([], ["team-setup"])


def test_teammates_do_not_follow_one_another():
    header = deal_header("team")
    players = [header["players"][seat] for seat in (0, 2, 1, 3)]
    assert get_violated_rules(header | {"players": players}) == {"team-turn-order"}
