"""The new main deck cards' type, cost, VP and copies, and that no card lacks a scenario."""

import ast
from pathlib import Path

import pytest

import verifier
from tests.engine.base_set import PrintedFacts
from tests.engine.crisis.scenarios import build_competitive_scenario

CRISIS_1 = {
    "Animal Man": PrintedFacts("Hero", 4, 1, 3),
    "Captain Atom": PrintedFacts("Hero", 6, 2, 2),
    "John Constantine": PrintedFacts("Hero", 5, 1, 2),
    "Avatar of the Rot": PrintedFacts("Villain", 7, 3, 1),
    "Killer Frost": PrintedFacts("Villain", 4, 1, 2),
    "Psycho Pirate": PrintedFacts("Villain", 4, 1, 2),
    "Strife": PrintedFacts("Villain", 3, 1, 2),
    "Flight": PrintedFacts("Super Power", 2, 1, 4),
    "Magic": PrintedFacts("Super Power", 5, 1, 2),
    "Power of the Red": PrintedFacts("Super Power", 4, 1, 3),
    "Bo Staff": PrintedFacts("Equipment", 3, 1, 2),
    "Magician's Corset": PrintedFacts("Equipment", 5, 1, 1),
    "Quiver of Arrows": PrintedFacts("Equipment", 1, 1, 2),
    "Signature Trenchcoat": PrintedFacts("Equipment", 4, 1, 2),
    "House of Mystery": PrintedFacts("Location", 4, 1, 1),
    "The Rot": PrintedFacts("Location", 4, 1, 1),
}
CROSSOVER_1 = {
    "Citizen Steel": PrintedFacts("Hero", 5, 1, 1),
    "Dr. Mid-Nite": PrintedFacts("Hero", 4, 1, 1),
    "Liberty Belle": PrintedFacts("Hero", 3, 1, 1),
    "Girl Power": PrintedFacts("Super Power", 5, 1, 1),
    "Mystic Bolts": PrintedFacts("Super Power", 6, 2, 1),
    "Per Degaton": PrintedFacts("Villain", 5, 1, 1),
    "Scythe": PrintedFacts("Villain", 3, 1, 1),
    "T-Spheres": PrintedFacts("Equipment", 6, 2, 1),
    "The Hourglass": PrintedFacts("Equipment", 4, 1, 1),
    "Monument Point": PrintedFacts("Location", 6, 2, 1),
}
CARDS = CRISIS_1 | CROSSOVER_1
CHARACTERS = {
    "The Flash (Crisis)",
    "Superman (Crisis)",
    "Batman (Crisis)",
    "Wonder Woman (Crisis)",
    "Green Lantern (Crisis)",
    "Aquaman (Crisis)",
    "Cyborg (Crisis)",
    "Martian Manhunter (Crisis)",
    "Animal Man",
    "Constantine",
    "Green Arrow",
    "Robin",
    "Swamp Thing",
    "Zatanna Zatara",
}


def get_set_cards(name):
    pack, _ = verifier.find_cards(name)[0]
    return pack.cards


@pytest.mark.parametrize(("sample", "printed"), [("Flight", CRISIS_1), ("Scythe", CROSSOVER_1)])
def test_a_sets_main_deck_has_the_printed_types_costs_and_copies(sample, printed):
    actual = {c.name: (c.type, c.cost, c.copies) for c in get_set_cards(sample) if c.role == "main"}
    assert actual == {name: (f.type, f.cost, f.copies) for name, f in printed.items()}


def test_crisis_1_has_the_printed_characters():
    assert {card.name for card in get_set_cards("Flight") if card.role == "character"} == CHARACTERS


@pytest.mark.parametrize("name", CARDS)
def test_a_card_can_be_bought_for_its_cost_and_no_less(name):
    scenario = build_competitive_scenario(lineup=name)
    scenario.set_power(CARDS[name].cost).buy_card(name, power=0).assert_legal()
    scenario.set_power(CARDS[name].cost - 1).buy_card(name).assert_illegal("afford")


@pytest.mark.parametrize("name", CARDS)
def test_a_card_scores_its_printed_vp(name):
    build_competitive_scenario(discard=name, ended="time").add_result(
        CARDS[name].vp, 0
    ).assert_legal()


def iter_calls(*files):
    for name in files:
        tree = ast.parse(Path(__file__).with_name(name).read_text(encoding="utf-8"))
        yield from (node for node in ast.walk(tree) if isinstance(node, ast.Call))


def get_literals(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def test_every_main_deck_card_is_played_in_a_scenario():
    calls = iter_calls("test_main_deck.py", "test_crossover_cards.py")
    played = get_literals(
        call.args[0] for call in calls if ast.unparse(call.func).endswith(".play_card")
    )
    assert set(CARDS) - played == set()


def test_every_character_has_a_scenario():
    keywords = (keyword for call in iter_calls("test_characters.py") for keyword in call.keywords)
    assert CHARACTERS - get_literals(k.value for k in keywords if k.arg == "character") == set()
