"""The detection rate of injected faults, per fault kind and log detail.

Usage: python -m tests.benchmarks.injected_faults [--games N] [--mode crisis|crossover-crisis]
"""

from collections import Counter

import typer

import verifier
from tests.support.fault_injection import COMPETITIVE_FAULT_KINDS, CRISIS_FAULT_KINDS, inject_fault
from tests.support.games import get_violation_lines

CRISIS_SETS = ["base", "crisis-1", "crossover-1", "practice"]
TITLES_BY_OUTCOME = {
    "located": "Full: at its action, only there",
    "illegal": "Table: illegal",
    "undetermined": "Table: undetermined",
    "early": "Table: violation before the fault",
}


def iter_outcomes(auditor, faulty_game):
    """Yield the table log's verdict, and each other key of `TITLES_BY_OUTCOME` that applies."""
    lines = [finding.line for finding in auditor.game(faulty_game.log).findings]
    if len(lines) == 1 and lines[0] in faulty_game.lines:
        yield "located"
    table_report = auditor.game(verifier.redact(faulty_game.log))
    yield table_report.verdict
    if any(line < faulty_game.lines.start for line in get_violation_lines(table_report)):
        yield "early"


def main(games: int = 50, mode: str = "standard"):
    auditor = verifier.Auditor(strict=True)
    sets = ["base"] if mode == "standard" else CRISIS_SETS
    base_logs = list(verifier.simulate(games, seed=7, sets=sets, mode=mode))
    print(f"| Fault | Games | {' | '.join(TITLES_BY_OUTCOME.values())} |")
    print("|---|--:|--:|--:|--:|--:|")
    for kind in COMPETITIVE_FAULT_KINDS if mode == "standard" else CRISIS_FAULT_KINDS:
        results = (inject_fault(log, kind, seed) for seed, log in enumerate(base_logs))
        faulty_games = [game for game in results if game is not None]
        counts = Counter(*iter_outcomes(auditor, game) for game in faulty_games)
        rates = (f"{counts[key] / max(len(faulty_games), 1):.0%}" for key in TITLES_BY_OUTCOME)
        print(f"| {kind} | {len(faulty_games)} | {' | '.join(rates)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
