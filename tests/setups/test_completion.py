"""`complete_setup` keeps known cards and legal guesses, and replaces illegal guesses."""

import pytest

from tests.setups.samples import RAS, deal_game, get_conflict_rules, replace_header
from verifier.setups.completion import complete_setup
from verifier.setups.log_observations import SetupObservations

KNOWN_SETUP = {"nemesis": [RAS, "Sinestro", *["?"] * 6]}


@pytest.fixture(scope="module")
def log():
    return deal_game("base", detail="full")


def complete_nemesis_stack(log, guessed_stack, **arguments):
    """Return the completion of `KNOWN_SETUP`, and assert that no other dealt zone changes."""
    supplies = {"kick": ["Kick"] * 16, "weakness": ["Weakness"] * 20, "aside": []}
    guessed_setup = {**supplies, **log.header.setup, "nemesis": guessed_stack}
    rules = SetupObservations(log).rules
    zones = complete_setup(rules, KNOWN_SETUP, guessed_setup, **arguments)
    for zone in log.header.setup.keys() - {"nemesis"}:
        assert tuple(zones[zone]) == log.header.setup[zone]
    return zones["nemesis"]


def test_an_illegal_guess_is_replaced_by_a_legal_stack_with_the_known_cards(log):
    stack = complete_nemesis_stack(log, [RAS, *["Sinestro"] * 7])
    assert stack[:2] == [RAS, "Sinestro"] and len(stack) == 8 and "?" not in stack
    assert not get_conflict_rules(replace_header(log, setup={"nemesis": stack}))


def test_a_legal_guess_is_kept(log):
    stack = complete_nemesis_stack(log, [])
    guessed_stack = [*stack[:2], *reversed(stack[2:])]
    assert complete_nemesis_stack(log, guessed_stack) == guessed_stack


def test_an_excluded_card_is_replaced(log):
    guessed_stack = complete_nemesis_stack(log, [])
    excluded_cards = {"nemesis": frozenset(guessed_stack[-2:])}
    stack = complete_nemesis_stack(log, guessed_stack, excluded_cards=excluded_cards)
    assert len(stack) == 8 and excluded_cards["nemesis"].isdisjoint(stack)
