"""Compares the time to audit a table log, including its witness, with python-chess.

Usage: python -m tests.benchmarks.table_speed [--games N] [--long-games N]
"""

import statistics
import time
from collections import Counter
from random import Random

import typer

import verifier
from tests.benchmarks.audit_speed import generate_chess_games, measure_chess_rate
from verifier.catalog.rules import get_allowed_readings
from verifier.simulation.bots import RandomBot
from verifier.simulation.runner import play_game


class PassiveBot(RandomBot):
    """A bot that rarely buys, so that its games last for any requested number of turns."""

    def choose_action(self):
        plays = self.list_legal_plays()
        if plays and self.sample_boolean(0.9):
            return self.random.choice(plays)
        if self.sample_boolean(0.08):
            return super().choose_action()
        return self.choose_final_action(plays)


def measure_audit(auditor, log):
    """Audit `log` as table notation, and return the CPU seconds and the verdict."""
    text = verifier.write_log(verifier.redact(log), "dclog")
    start = time.process_time()
    verdict = auditor.data(text).verdict
    return time.process_time() - start, verdict


def main(games: int = 200, long_games: int = 12):
    auditor = verifier.Auditor()
    seed = time.time_ns()
    measure_audit(auditor, next(verifier.simulate(seed=seed + 1)))  # Loads Z3.
    results = [measure_audit(auditor, log) for log in verifier.simulate(games, seed)]
    times = sorted(seconds for seconds, _ in results)
    pgn, move_count = generate_chess_games()
    rate = max(measure_chess_rate(pgn, move_count) for _ in range(3))
    print(f"{games} games: {dict(Counter(verdict for _, verdict in results))}")
    for name, seconds in (("median", statistics.median(times)), ("p99", times[games * 99 // 100])):
        print(f"{name:7} {seconds * 1000:6.0f} ms, or {seconds * rate:7,.0f} python-chess moves")
    for turn_count in (70, 700):
        logs = [
            play_game(initial_log, PassiveBot(Random(seed), get_allowed_readings(True)), turn_count)
            for initial_log in verifier.simulate(long_games, seed, players=3)
        ]
        seconds = statistics.median(measure_audit(auditor, log)[0] for log in logs)
        print(f"{turn_count:3} turns {seconds * 1000:4.0f} ms")


if __name__ == "__main__":
    typer.run(main)
