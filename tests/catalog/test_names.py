"""Finding cards and rules by name."""

import pytest

import verifier
from verifier.catalog import descriptions
from verifier.catalog.name_index import NameIndex
from verifier.catalog.pack_registry import load_bundled_registry
from verifier.logs.notation import lexer

CARDS = [card for pack in load_bundled_registry().packs.values() for card in pack.cards]


@pytest.mark.parametrize("transform", [str, str.upper, lambda name: name.replace(" ", "-")])
def test_every_card_is_found_however_it_is_capitalised_or_joined(transform):
    for card in CARDS:
        assert card in [match for _, match in verifier.find_cards(transform(card.name))]


def test_every_card_can_be_described():
    for card in CARDS:
        assert descriptions.format_card_summary(card)
        assert all(part and text for part, text in descriptions.iter_ability_descriptions(card))


def test_a_typo_is_rejected_with_a_suggestion():
    with pytest.raises(verifier.InputError, match="did you mean 'Catwoman'"):
        verifier.find_cards("Catwomn")


@pytest.mark.parametrize("name", ["", "qqqq", "q" * 10_000], ids=["empty", "short", "long"])
def test_a_name_with_no_close_match_gets_a_short_error_and_no_suggestion(name):
    for find in (verifier.find_cards, verifier.find_rule):
        with pytest.raises(verifier.InputError) as error_info:
            find(name)
        assert "did you mean" not in str(error_info.value) and len(str(error_info.value)) < 200


def test_an_exact_name_takes_precedence_over_anothers_plural_or_article():
    entries = ["Wing", "Wings", "The Wing"]
    names = NameIndex("card", zip(entries, entries, strict=True))
    assert [names(name.lower()) for name in entries] == entries


def test_a_name_may_contain_a_comma():
    entries = ["Blackbriar Thorn, Elemental", "Punch"]
    names = NameIndex("card", zip(entries, entries, strict=True))
    assert lexer.parse_card_list("Blackbriar Thorn, Elemental, Punch", names) == entries


def test_the_role_decides_between_a_card_and_a_character():
    catalog = load_bundled_registry().get_catalog(["base"])
    with pytest.raises(verifier.InputError, match="unknown Character"):
        catalog.character_index("Robin")
    with pytest.raises(verifier.InputError, match="unknown card"):
        catalog.card_index("Cyborg")
