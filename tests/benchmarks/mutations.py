"""The number of violations in full logs with one event deleted or changed, per mode.

Usage: python -m tests.benchmarks.mutations [--logs N] [--seed S]
"""

from itertools import cycle, islice
from random import Random

import typer

import verifier
from tests.support.games import get_violation_lines
from tests.support.log_mutations import (
    SIMULATION_SETTINGS,
    apply_mutations,
    choose_distant_mutations,
    choose_mutation,
)

AUDITOR = verifier.Auditor()
GAMES_PER_MODE = 6
LOGS_PER_TRIPLE = 20


def list_violation_lines(log, mutations):
    return get_violation_lines(AUDITOR.game(apply_mutations(log, mutations)))


def count_violations(logs, random, log_count):
    """Return the number of violations in each of `log_count` mutated logs that are illegal."""
    counts = (len(list_violation_lines(log, [choose_mutation(log, random)])) for log in cycle(logs))
    return list(islice(filter(None, counts), log_count))


def iter_distant_results(logs, random, log_count):
    """Yield whether each mutation that is reported alone is also reported beside two others."""
    for log in islice(cycle(logs), log_count):
        mutations = choose_distant_mutations(log, random, 3)
        combined_lines = set(list_violation_lines(log, mutations))
        for mutation in mutations:
            if lines := list_violation_lines(log, [mutation]):
                yield not combined_lines.isdisjoint(lines)


def main(logs: int = 125, seed: int = 1):
    print("| Mode | Illegal logs | One violation | At most two | Maximum | Reported among three |")
    print("|---|--:|--:|--:|--:|--:|")
    for mode, settings in SIMULATION_SETTINGS.items():
        random = Random(f"{seed}/{mode}")
        games = list(verifier.simulate(GAMES_PER_MODE, seed, **settings))
        counts = count_violations(games, random, logs)
        rates = (f"{sum(count <= bound for count in counts) / logs:.0%}" for bound in (1, 2))
        results = list(iter_distant_results(games, random, logs // LOGS_PER_TRIPLE))
        cells = (mode, logs, *rates, max(counts), f"{sum(results)} of {len(results)}")
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
