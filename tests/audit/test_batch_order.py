"""A game's report does not depend on the games that the process has audited before it."""

import sys
from copy import replace
from random import Random

import pytest

import verifier
from tests.support.games import truncate_log
from verifier.engine.modes.registry import MODES
from verifier.model.events import PutEvent

EVENT_COUNT = 150

SETUPS = [{"mode": mode} for mode in MODES] + [
    {"options": ["cursed-weakness", "nemesis-rewards"]},
    {"mode": "crossover-crisis", "options": ["challenge-swap"]},
]


def clear_caches():
    """Clear each module-level cache, including the one that owns all catalogs."""
    for name, module in list(sys.modules.items()):
        if name.startswith("verifier."):
            for value in list(vars(module).values()):
                if "cache_clear" in dir(type(value)):
                    value.cache_clear()


def audit_in_order(texts):
    clear_caches()
    auditor = verifier.Auditor()
    return [auditor.data(text).games[0] for text in texts]


def assert_order_independent(texts):
    expected = {text: audit_in_order([text])[0] for text in texts}
    order = Random(0).sample(texts, len(texts))
    order += reversed(order)
    assert audit_in_order(order) == [expected[text] for text in order]
    return list(expected.values())


def test_clearing_the_caches_discards_the_catalogs():
    def get_catalog():
        return next(verifier.simulate()).catalog

    catalog = get_catalog()
    assert get_catalog() is catalog
    clear_caches()
    assert get_catalog() is not catalog


@pytest.mark.parametrize("detail", ["full", "table"])
@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: str([*setup.values()]))
def test_a_batch_in_any_order_equals_its_games_audited_alone(setup, detail):
    logs = verifier.simulate(2, seed=3, detail=detail, **setup)
    texts = [verifier.write_log(truncate_log(log, EVENT_COUNT)) for log in logs]
    reports = assert_order_independent(texts)
    assert all(report.verdict != "illegal" for report in reports)


def test_a_nemesis_added_from_the_box_does_not_constrain_the_next_game():
    sets = ["base", "crisis-1", "practice"]
    logs = verifier.simulate(50, seed=1, sets=sets, mode="crisis", players=1, detail="table")
    log, index = next(
        (log, index)
        for log in logs
        for index, event in enumerate(log.events)
        if isinstance(event, PutEvent) and event.source == "box"
    )
    top, _, *rest = log.header.setup["nemesis"]
    setup = log.header.setup | {"nemesis": (top, log.events[index].card, *rest)}
    next_log = replace(truncate_log(log, 0), header=replace(log.header, setup=setup))
    texts = [verifier.write_log(truncate_log(log, index + 1)), verifier.write_log(next_log)]
    assert [report.verdict for report in assert_order_independent(texts)] == ["legal", "legal"]
