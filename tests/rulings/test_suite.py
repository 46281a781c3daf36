"""The bundled rulings pass, and changing any reading or disabling any rule fails a case."""

import pytest

from verifier import Auditor, load_rulings
from verifier.catalog.rules import load_bundled_rules, load_bundled_rulings
from verifier.catalog.rulesets import Ruleset
from verifier.rulings.runner import run_case

SUITE = load_rulings()
AUDITOR = Auditor()
MANDATORY_RULES = {"unreadable", "not-checked", "unknown-card"}
LATER_READINGS = [
    (r.id, reading) for r in load_bundled_rulings().values() for reading in list(r.readings)[1:]
]


@pytest.mark.parametrize("ruling", SUITE, ids=lambda ruling: ruling.id)
def test_each_case_passes(ruling):
    assert ruling.cases
    for case in ruling.cases:
        assert run_case(ruling, case, AUDITOR) == [], case.name


def test_ids_are_unique_and_the_cards_exist():
    assert len({ruling.id for ruling in SUITE}) == len(SUITE)
    cards = [*ruling.cards for ruling in SUITE]
    assert all(map(AUDITOR.registry.find_cards, cards))


def test_every_open_or_assumed_ruling_has_a_case_for_each_later_reading():
    covered_readings = {(ruling.id, case.reading) for ruling in SUITE for case in ruling.cases}
    assert {ruling for ruling, _ in LATER_READINGS} == set(load_bundled_rulings())
    assert set(LATER_READINGS) <= covered_readings


@pytest.mark.parametrize(("name", "reading"), LATER_READINGS)
def test_changing_a_reading_fails_a_case(name, reading):
    auditor = Auditor(ruleset=Ruleset.from_settings("flipped", {("readings", name): reading}))
    (ruling,) = (ruling for ruling in SUITE if ruling.id == name)
    assert any(run_case(ruling, case, auditor) for case in ruling.cases)


@pytest.mark.parametrize("rule", sorted(load_bundled_rules().keys() - MANDATORY_RULES))
def test_disabling_a_rule_fails_a_case(rule):
    auditor = Auditor(ruleset=Ruleset.from_settings("lax", {("ignore", rule): True}))
    cases = ((ruling, case) for ruling in SUITE for case in ruling.cases if case.rule == rule)
    assert any(run_case(ruling, case, auditor) for ruling, case in cases)
