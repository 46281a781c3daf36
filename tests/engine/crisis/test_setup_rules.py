"""The setup of both Crisis modes, in full detail. Most tests alter a simulated deal."""

import json
from collections import Counter

import pytest

import verifier
from tests.engine.crisis.scenarios import CROSSOVER_MODE, PRACTICE_SETS, PUBLISHED_SETS
from tests.engine.setups import audit_setup, get_violated_rules, simulate_header
from tests.support.games import get_rule_ids
from tests.support.scenario_builder import parse_card_list

STARTERS = parse_card_list("7 Punch, 3 Vulnerability")
CRISES = parse_card_list(
    "Wave of Terror, Dimension Shift, Legion of Doom, Rise of the Rot, Identity Crisis"
)


def deal_header(*options, mode=CROSSOVER_MODE, sets=PRACTICE_SETS, players=3):
    return simulate_header(mode, sets, options, players)


def count_main_deck_cards(header):
    zones = ("lineup", "main", "held-back", "destroyed")
    zone_cards = (card for zone in zones for card in header["setup"].get(zone, []))
    return Counter(card for card in zone_cards if card not in STARTERS)


def replace_card(header, old, new):
    """Return `header` with the first copy of the card `old`, in any zone, replaced by `new`."""
    return json.loads(json.dumps(header).replace(json.dumps(old), json.dumps(new), 1))


def find_unused_base_card(header):
    base_header = deal_header(mode="standard", sets=("base",))
    unused_cards = count_main_deck_cards(base_header) - count_main_deck_cards(header)
    return next(name for name in unused_cards if verifier.find_cards(name)[0][1].cost < 6)


def build_stacks(
    middle, ends=("Frost Herald", "The Hollow King", "First Tremors", "The Last Bell")
):
    """Build Nemesis and Crisis stacks of equal size, with the Nemeses `middle` between `ends`."""
    nemesis = [ends[0], *parse_card_list(middle), ends[1]]
    return {"nemesis": nemesis, "crisis": [ends[2], *CRISES[: len(nemesis) - 2], ends[3]]}


@pytest.mark.parametrize("mode", ["crisis", CROSSOVER_MODE])
@pytest.mark.parametrize("players", range(1, 6))
def test_a_dealt_table_is_legal(mode, players):
    assert audit_setup(deal_header(mode=mode, players=players)).verdict == "legal"


# Plain Crisis mode

PLAIN_NEMESES = "Ra's al Ghul, Hades, Parallax, Crisis Anti-Monitor"
PLAIN_CRISES = "Arkham Breakout, Wave of Terror, Dimension Shift, World Domination"


@pytest.mark.parametrize(
    ("nemesis", "crisis"),
    [
        ("Hades, Ra's al Ghul, Parallax, Crisis Anti-Monitor", PLAIN_CRISES),
        ("Ra's al Ghul, Hades, Crisis Anti-Monitor, Parallax", PLAIN_CRISES),
        ("Ra's al Ghul, Hades, Hades, Crisis Anti-Monitor", PLAIN_CRISES),
        (PLAIN_NEMESES, "Wave of Terror, Arkham Breakout, Dimension Shift, World Domination"),
        (PLAIN_NEMESES, "Arkham Breakout, Wave of Terror, Wave of Terror, World Domination"),
        (PLAIN_NEMESES, "Arkham Breakout, Wave of Terror, Dimension Shift"),
        ("Ra's al Ghul, Crisis Anti-Monitor", "Arkham Breakout, Wave of Terror"),
    ],
)
def test_the_plain_stacks_have_their_ends_and_size_and_no_card_twice(nemesis, crisis):
    header = deal_header(mode="crisis")
    assert not audit_setup(
        header, nemesis=parse_card_list(PLAIN_NEMESES), crisis=parse_card_list(PLAIN_CRISES)
    ).findings
    assert get_violated_rules(
        header, nemesis=parse_card_list(nemesis), crisis=parse_card_list(crisis)
    ) == {"crisis-stacks"}


def test_the_plain_main_deck_is_complete():
    header = deal_header(mode="crisis", sets=("base", "crisis-1"))
    assert count_main_deck_cards(header).total() == 146
    assert get_violated_rules(header, main=header["setup"]["main"][1:]) == {"main-deck"}


def test_unknown_plain_stack_sizes_are_unchecked_but_must_be_equal():
    header, crises = (
        deal_header(mode="crisis", sets=("base", "crisis-1")),
        parse_card_list(PLAIN_CRISES),
    )
    game = audit_setup(header, nemesis=parse_card_list(PLAIN_NEMESES), crisis=crises)
    assert [(f.rule, f.severity) for f in game.findings] == [("crisis-stacks", "unchecked")]
    assert get_violated_rules(
        header, nemesis=parse_card_list(PLAIN_NEMESES), crisis=crises[:3]
    ) == {"crisis-stacks"}


# The pack's main deck


@pytest.mark.parametrize("sets", [PRACTICE_SETS, PUBLISHED_SETS, (*PUBLISHED_SETS, "crossover-1")])
def test_the_main_deck_has_110_cards(sets):
    header = deal_header(sets=sets)
    main = header["setup"]["main"]
    assert (count_main_deck_cards(header).total(), get_violated_rules(header)) == (110, set())
    assert get_violated_rules(header, main=main[1:]) == {"crossover-main-deck"}
    assert get_violated_rules(header, main=[*main, find_unused_base_card(header)]) == {
        "crossover-main-deck"
    }


@pytest.mark.parametrize("card", ["Wax Seal", "Moth Scholar", "Flight", "Scythe"])
def test_no_base_card_replaces_a_card_of_the_other_sets(card):
    header = deal_header(sets=(*PRACTICE_SETS, "crossover-1"))
    assert get_violated_rules(replace_card(header, card, find_unused_base_card(header))) == {
        "crossover-main-deck"
    }


def test_any_base_cards_make_up_the_rest():
    header = deal_header()
    assert not get_violated_rules(
        replace_card(header, "Suicide Squad", find_unused_base_card(header))
    )


@pytest.mark.parametrize("card", ["Flight", "Dark Knight", "Kick", "Punch"])
def test_the_rest_holds_no_extra_copy_and_no_card_of_another_stack(card):
    header = replace_card(replace_card(deal_header(), "Suicide Squad", card), "Suicide Squad", card)
    assert "crossover-main-deck" in get_violated_rules(header)


@pytest.mark.parametrize("sets", [["base", "practice"], ["crisis-1", "practice"]])
def test_the_pack_needs_a_base_set_and_a_crisis_expansion(sets):
    headers = f"Game: A test\nMode: {CROSSOVER_MODE}\nSets: {', '.join(sets)}\n"
    headers += "Player: Ana as Old Bramble\n"
    assert "crossover-sets" in get_rule_ids(verifier.audit_data(headers).games[0], "violation")


def test_a_solo_game_starts_with_twenty_cards_and_a_starter_deck_destroyed():
    header = deal_header(players=1)
    pile, main = header["setup"]["destroyed"], header["setup"]["main"]
    top = [card for card in pile if card not in STARTERS]
    assert (len(top), len(pile), count_main_deck_cards(header).total()) == (20, 30, 110)
    for zones in (
        {"destroyed": top},
        {"destroyed": top + ["Punch"] * 10},
        {"destroyed": STARTERS, "main": top + main},
        {"destroyed": pile + main[:1], "main": main[1:]},
    ):
        assert get_violated_rules(header, **zones) == {"crossover-solo"}


@pytest.mark.parametrize(("players", "size"), [(1, 40), (3, 10)])
def test_one_challenge_destroys_ten_more_cards(players, size):
    header = deal_header("challenge-destroy", players=players)
    assert (len(header["setup"]["destroyed"]), get_violated_rules(header)) == (size, set())
    for wrong in (
        header | {"options": []},
        deal_header(players=players) | {"options": header["options"]},
    ):
        assert get_violated_rules(wrong) in ({"crossover-challenge"}, {"crossover-solo"})


# The pack's stacks. For three players, `practice` has two cheaper Super-Villains and one costlier.


@pytest.mark.parametrize(
    "middle",
    [
        "Parallax, Sinestro, Hades",
        "Sinestro, Parallax, Hades",
        "Sinestro, Hades, Brainiac",
        "Sinestro, Parallax, Baron Cinder",
        "Sinestro, Sinestro, Parallax",
        "Sinestro, Captain Daybreak, Parallax",
        "Sinestro, Hades, The Hollow King",
    ],
)
def test_the_cost_tiers_have_their_order_and_numbers(middle):
    assert get_violated_rules(deal_header(), **build_stacks(middle)) == {"crossover-nemesis-stack"}


@pytest.mark.parametrize(
    "middle", ["Hades, Sinestro, The Pale Auditor", "Ra's al Ghul, Hades, Crisis Anti-Monitor"]
)
def test_a_tier_contains_any_impossible_super_villains_of_its_costs_in_any_order(middle):
    assert audit_setup(deal_header(), **build_stacks(middle)).verdict == "legal"


@pytest.mark.parametrize("sets", [PRACTICE_SETS, PUBLISHED_SETS])
@pytest.mark.parametrize("zone", ["nemesis", "crisis"])
@pytest.mark.parametrize("place", [0, -2])
def test_each_stack_has_its_own_top_and_bottom(sets, zone, place):
    header = deal_header(sets=sets)
    stack = header["setup"][zone]
    stack[place], stack[place + 1] = stack[place + 1], stack[place]
    assert get_violated_rules(header) == {f"crossover-{zone}-stack"}


@pytest.mark.parametrize("middle", [CRISES[:2], CRISES[:4], [CRISES[0], *CRISES[:2]]])
def test_the_crisis_stack_has_its_size_and_no_card_twice(middle):
    crisis = ["First Tremors", *middle, "The Last Bell"]
    assert get_violated_rules(deal_header(), crisis=crisis) in (
        {"crossover-crisis-stack"},
        {"crisis-stacks"},
    )


@pytest.mark.parametrize("card", ["Atlantis Attacks", "World Domination"])
def test_a_crisis_that_is_advised_against_only_gets_a_note(card):
    game = audit_setup(deal_header(), crisis=["First Tremors", card, *CRISES[:2], "The Last Bell"])
    assert (game.verdict, get_rule_ids(game, "note")) == ("legal", ["crossover-crisis-advice"])


@pytest.mark.parametrize(
    ("options", "middle", "is_right"),
    [
        (["swap"], "Sinestro, Parallax, Baron Cinder", True),
        (["swap"], "Sinestro, Hades, Parallax", False),
        (["swap"], "The Pale Auditor, Parallax, Baron Cinder", False),
        (["extra"], "Sinestro, Hades, Brainiac, Parallax", True),
        (["extra"], "Sinestro, Hades, Parallax, Baron Cinder", True),
        (["extra"], "Sinestro, Hades, Parallax", False),
        (["extra"], "Sinestro, Hades, Brainiac, Parallax, Baron Cinder", False),
        (["extra"], "Sinestro, The Pale Auditor, Parallax, Baron Cinder", False),
        (["swap", "extra"], "Sinestro, The Pale Auditor, Parallax, Baron Cinder", True),
        (["swap", "extra"], "Sinestro, Hades, Brainiac, Parallax", False),
    ],
)
def test_a_challenge_changes_the_stacks_by_exactly_one_card(options, middle, is_right):
    header = deal_header(*(f"challenge-{option}" for option in options))
    assert get_violated_rules(header, **build_stacks(middle)) == (
        set() if is_right else {"crossover-challenge"}
    )


@pytest.mark.parametrize("middle", ["Hades", "Sinestro, Hades, Brainiac, Darkseid, Parallax"])
def test_the_real_packs_stack_sizes_are_unchecked_and_no_more(middle):
    ends = ("Icicle", "Crisis Johnny Sorrow", "Injustice for All", "King of Tears Ritual")
    game = audit_setup(deal_header(sets=PUBLISHED_SETS), **build_stacks(middle, ends))
    assert (game.verdict, get_rule_ids(game, "violation")) == ("undetermined", [])
    assert "crossover-nemesis-stack" in get_rule_ids(game, "unchecked")


# The Golden Age Crisis


@pytest.mark.parametrize("players", range(1, 6))
def test_the_side_that_is_up_matches_the_players(players):
    right, wrong = ("golden-age-1-2", "golden-age-3-5")[:: 1 if players < 3 else -1]
    assert not get_violated_rules(deal_header(players=players) | {"options": [right]})
    assert "golden-age-side" in get_violated_rules(
        deal_header(players=players) | {"options": [wrong]}
    )


def test_leaving_it_out_gets_a_note():
    game = audit_setup(deal_header("no-golden-age"))
    assert (game.verdict, get_rule_ids(game, "note")) == ("legal", ["golden-age-side"])


@pytest.mark.parametrize(("players", "expected"), [(2, set()), (3, {"golden-age-holdback"})])
def test_a_card_costing_six_starts_in_the_line_up_only_on_the_smaller_side(players, expected):
    header = deal_header(players=players)
    lineup, main = header["setup"]["lineup"], header["setup"]["main"]
    index = next(n for n, name in enumerate(main) if verifier.find_cards(name)[0][1].cost == 6)
    lineup[0], main[index] = main[index], lineup[0]
    assert get_violated_rules(header) == expected


@pytest.mark.parametrize(("players", "card"), [(3, "Suicide Squad"), (2, "Heat Vision")])
def test_no_other_card_starts_held_back(players, card):
    header = deal_header(players=players)
    header["setup"]["main"].remove(card)
    header["setup"].setdefault("held-back", []).append(card)
    assert get_violated_rules(header) == {"golden-age-holdback"}
