"""Times solving and explaining a setup, with Z3 and the cards already loaded.

Usage: python tests/benchmarks/setup_speed.py
"""

import json
import tempfile
import time
from copy import replace
from pathlib import Path
from random import Random
from statistics import median_high

import verifier
from verifier.setups.log_observations import SetupObservations

PRACTICE_SETS = ["base", "crisis-1", "crossover-1", "practice"]
BUNDLED_REQUESTS = [
    verifier.Request(players=4),
    verifier.Request(options=["cursed-weakness", "nemesis-rewards"], players=4),
    verifier.Request(mode="team", sets=["base", "jld-expansion", "practice"]),
    verifier.Request(mode="crisis", players=5),
    verifier.Request(mode="crossover-crisis", players=1, options=["challenge-destroy"]),
    verifier.Request(mode="crossover-crisis", players=4, sets=PRACTICE_SETS),
]


def write_large_packs(directory):
    """Write packs to `directory` with nine times the bundled number of cards of each role."""
    main = [{"name": f"Card {n}x", "type": "Hero", "cost": n % 8, "copies": 2} for n in range(750)]
    nemeses = [
        {"name": f"Foe {n}x", "role": "nemesis", "cost": 9 + n % 6, "impossible": n % 2 == 0}
        for n in range(400)
    ]
    beat = {"each": [{"do": "discard"}]}
    crises = [{"name": f"Crisis {n}x", "role": "crisis", "to_beat": beat} for n in range(170)]
    paths = []
    for name, cards in (("many", main), ("foes", nemeses + crises)):
        paths.append(Path(directory, f"{name}.yaml"))
        paths[-1].write_text(json.dumps({"format": 1, "set": name, "cards": cards}))
    return paths


def generate_variants(log, rng):
    """Yield `log` with 0%, 50% and 90% of its setup unseen, with and without a corrupted zone."""
    for hidden_fraction in (0, 0.5, 0.9):
        for corrupted_zone in (None, "main", "nemesis", "lineup"):
            setup = {
                zone: [card if rng.random() >= hidden_fraction else "?" for card in cards]
                for zone, cards in log.header.setup.items()
            }
            if corrupted_zone:
                setup[corrupted_zone][-2:] = [log.header.setup["nemesis"][0]] * 2
            setup = {zone: tuple(cards) for zone, cards in setup.items()}
            yield replace(log, header=replace(log.header, detail="table", setup=setup))


def measure_milliseconds(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return 1000 * (time.perf_counter() - start)


def solve_setup(log):
    return all(problem.is_possible for problem in SetupObservations(log).problems)


def measure_collection(name, organiser, requests, extra_cases=()):
    logs = [organiser.deal(request, 1, "full").log for request in requests]
    cases = [case for log in logs for case in generate_variants(log, Random(1))]
    organiser.check(cases[1])
    solve_times = [measure_milliseconds(solve_setup, case) for case in cases]
    explain_times = [measure_milliseconds(organiser.check, case) for case in (*cases, *extra_cases)]
    deal_times = [measure_milliseconds(organiser.deal, request, 2) for request in requests]
    times = (
        median_high(solve_times),
        max(solve_times),
        median_high(explain_times),
        max(explain_times),
        max(deal_times),
    )
    cells = " | ".join(f"{milliseconds:.0f} ms" for milliseconds in times)
    print(f"| {name} | {len(cases)} | {cells} |")


def main():
    print("| Collection | Setups | Answer: median | slowest | Explain: median | slowest | Deal |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    five_player_request = verifier.Request(options=["cursed-weakness"], players=5)
    measure_collection(
        "The bundled sets", verifier.Organiser(), BUNDLED_REQUESTS, [five_player_request]
    )
    with tempfile.TemporaryDirectory() as directory:
        requests = [
            verifier.Request(sets=["base", "many", "foes"], players=4),
            verifier.Request(sets=[*PRACTICE_SETS, "many", "foes"], mode="crisis", players=4),
            verifier.Request(sets=[*PRACTICE_SETS, "foes"], mode="crossover-crisis", players=4),
        ]
        organiser = verifier.Organiser(packs=write_large_packs(directory))
        measure_collection("Ten times as many cards", organiser, requests)


if __name__ == "__main__":
    main()
