"""Simulated headers, and helpers to audit them with some zones replaced."""

import json
from functools import cache

import verifier
from tests.support.games import get_rule_ids
from tests.support.scenario_builder import Scenario


@cache
def _simulate_header_json(mode, sets, options, players):
    (log,) = verifier.simulate(mode=mode, sets=sets, options=options, players=players)
    return verifier.write_log(log).splitlines()[0]


def simulate_header(mode, sets, options, players):
    """Return a simulated game's header as a new dict, which the caller may mutate."""
    return json.loads(_simulate_header_json(mode, tuple(sets), tuple(options), players))


def audit_setup(header, **zones):
    return Scenario(header | {"setup": header["setup"] | zones}).run_audit()


def get_violated_rules(header, **zones):
    game = audit_setup(header, **zones)
    assert game.verdict != "unreadable", game.findings
    return set(get_rule_ids(game, "violation"))
