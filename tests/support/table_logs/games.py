"""Seeded `TableGame`s in every mode."""

import pickle
from random import Random

import verifier
from tests.support.table_logs.observation import observe_game
from tests.support.table_logs.tracing import trace_game
from verifier.simulation.runner import iter_deals

_CRISIS_SETS = ("base", "crisis-1", "crossover-1", "practice")
_JLD_SETS = ("base", "jld-expansion", "practice")
_JLD_OPTIONS = ("cursed-weakness", "nemesis-rewards")
SETTINGS = {
    "standard": ("standard", ("base",), (), (2, 3, 4)),
    "two-heroes": ("two-heroes", ("base",), (), (2,)),
    "partners": ("partners", ("base",), (), (4,)),
    "on-patrol": ("on-patrol", ("base",), (), (2, 3, 4)),
    "team": ("team", _JLD_SETS, _JLD_OPTIONS, (4,)),
    "crisis": ("crisis", _CRISIS_SETS, (), (2, 3, 4)),
    "crossover-crisis": ("crossover-crisis", _CRISIS_SETS, (), (2, 3, 4)),
    "jld": ("standard", _JLD_SETS, _JLD_OPTIONS, (2, 3, 4)),
}
"""The mode, sets, options and player counts, by name."""
BENCHMARK_SETTINGS = SETTINGS | {
    name: ("standard", (name,), (), (2, 3, 4)) for name in ("heroes-unite", "forever-evil")
}
"""Also the settings that the tests omit to save CPU time."""


def simulate_game(setting, seed):
    """Return the whole game that `seed` determines, for a key of `BENCHMARK_SETTINGS`."""
    mode, sets, options, player_counts = BENCHMARK_SETTINGS[setting]
    auditor = verifier.Auditor(strict=True)
    player_count = Random(seed).choice(player_counts)
    initial_log, random = next(iter_deals(auditor, seed, sets, mode, options, player_count))
    return observe_game(*trace_game(initial_log, random, auditor.readings))


def load_game(setting, seed, cache_directory):
    """Like `simulate_game`, with a cache in `cache_directory` unless that is None."""
    if cache_directory is None:
        return simulate_game(setting, seed)
    path = cache_directory / f"{setting}-{seed}.pickle"
    if not path.exists():
        cache_directory.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(simulate_game(setting, seed)))
    return pickle.loads(path.read_bytes())
