"""Each card's type, cost, VP and copies, and that no card lacks a scenario."""

import ast
from pathlib import Path

import pytest

import verifier
from tests.engine.base_set import CARDS, CHARACTERS, MAIN_DECK, NEMESES
from tests.support.scenario_builder import build_position, build_seat

BASE_SET, _ = verifier.find_cards("Punch")[0]


def test_the_base_set_contains_exactly_the_printed_cards():
    assert sorted(card.name for card in BASE_SET.cards) == sorted([*CARDS, *CHARACTERS])
    assert len(MAIN_DECK) == 52
    assert sum(facts.copies for facts in MAIN_DECK.values()) == 114


@pytest.mark.parametrize("name", CARDS)
def test_a_card_has_its_printed_type_cost_and_copies(name):
    (card,) = (card for card in BASE_SET.cards if card.name == name)
    facts = CARDS[name]
    assert (card.type, card.cost, card.copies) == (facts.type, facts.cost, facts.copies)


@pytest.mark.parametrize("name", [name for name in CARDS if CARDS[name].cost])
def test_a_card_can_be_bought_for_its_cost_and_no_less(name):
    stacks = {"lineup": name} if name in MAIN_DECK else {}
    stacks |= {"nemesis": name} if name in NEMESES else {}
    scenario = build_position(character="Batman", others=[build_seat("Superman")], **stacks)
    scenario.set_power(CARDS[name].cost).buy_card(name, power=0).assert_legal()
    scenario.set_power(CARDS[name].cost - 1).buy_card(name).assert_illegal("afford")


@pytest.mark.parametrize("name", [name for name in CARDS if CARDS[name].vp is not None])
def test_a_card_scores_its_printed_vp(name):
    build_position(discard=name, ended="time").add_result(CARDS[name].vp, 0).assert_legal()


def find_names_in_calls(function_name):
    """Return the literals that card tests pass to `function_name`, first or as `character`."""
    names = set()
    for path in Path(__file__).parent.glob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if (
                isinstance(node, ast.Call)
                and ast.unparse(node.func).split(".")[-1] == function_name
            ):
                arguments = node.args[:1] + [k.value for k in node.keywords if k.arg == "character"]
                names |= {value.value for value in arguments if isinstance(value, ast.Constant)}
    return names


def test_every_base_card_is_played_in_a_scenario():
    playable = {card.name for card in BASE_SET.cards if card.role != "character"}
    assert playable - find_names_in_calls("play_card") == set()


def test_every_first_appearance_has_a_scenario():
    attackers = {card.name for card in BASE_SET.cards if card.first_appearance}
    assert attackers - find_names_in_calls("build_first_appearance") == set()


def test_every_character_has_a_scenario():
    characters = {card.name for card in BASE_SET.cards if card.role == "character"}
    assert characters - find_names_in_calls("build_position") == set()
