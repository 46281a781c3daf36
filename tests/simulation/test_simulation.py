"""Games between bots."""

import os
import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache

import pytest

import verifier
from tests.support.games import BASE_MODES
from verifier.model.events import MoveEvent, ResultEvent, ShuffleEvent


@cache
def simulate_games(mode):
    return list(verifier.simulate(4, seed=3, mode=mode))


def serialize_log(log):
    return verifier.write_log(log, "jsonl")


@pytest.mark.parametrize("log_format", ["jsonl", "dclog"])
@pytest.mark.parametrize("mode", BASE_MODES)
def test_simulated_games_are_legal_under_the_first_readings(mode, log_format):
    for log in simulate_games(mode):
        (game,) = verifier.audit_data(verifier.write_log(log, log_format), strict=True).games
        assert (game.verdict, game.findings, game.finished) == ("legal", [], True)
        assert ResultEvent(tuple(game.scores)) == log.events[-1]


@pytest.mark.parametrize("mode", BASE_MODES)
def test_no_card_is_created_or_lost(mode):
    for log in simulate_games(mode):
        setup = {"kick": ["Kick"] * 16, "weakness": ["Weakness"] * 20} | log.header.setup
        zones = defaultdict(Counter, {zone: Counter(cards) for zone, cards in setup.items()})
        for event in log.events:
            if isinstance(event, MoveEvent):
                assert zones[event.source][event.card] > 0, event
                zones[event.source][event.card] -= 1
                zones[event.to][event.card] += 1
            elif isinstance(event, ShuffleEvent):
                zones[event.zone] += zones.pop(event.zone.replace("deck", "discard"), Counter())
                assert zones[event.zone] == Counter(event.order), event
        total = sum(pile.total() for pile in zones.values())
        assert total == 114 + 16 + 20 + 8 + 10 * len(log.header.players)


def test_games_cycle_through_every_player_count():
    assert [len(log.header.players) for log in simulate_games("standard")] == [2, 3, 4, 5]


def test_a_game_does_not_depend_on_how_many_are_requested():
    assert serialize_log(next(verifier.simulate(1, seed=3))) == serialize_log(
        simulate_games("standard")[0]
    )


def test_another_seed_gives_another_game():
    assert next(verifier.simulate(1, seed=4)).events != simulate_games("standard")[0].events


def test_a_game_does_not_depend_on_the_hash_seed():
    script = "from verifier import *\nfor g in simulate(4, 3): print(end=write_log(g, 'jsonl'))"
    env = os.environ | {"PYTHONHASHSEED": "1", "PYTHONIOENCODING": "utf-8"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, encoding="utf-8")
    assert (
        printed.splitlines() == "".join(map(serialize_log, simulate_games("standard"))).splitlines()
    )


@pytest.mark.parametrize(
    "settings", [{"players": 6}, {"mode": "partners", "players": 3}, {"mode": "solitaire"}]
)
def test_impossible_settings_are_refused(settings):
    with pytest.raises(verifier.InputError):
        next(verifier.simulate(**settings))
