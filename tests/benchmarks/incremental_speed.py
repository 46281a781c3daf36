"""Compares the time to append a line to an incremental audit with python-chess.

Usage: python -m tests.benchmarks.incremental_speed [--games N] [--long-turns N] [--seed N]

Appends every line of simulated games, and lists the moves after each. After every tenth line, it
also gets the report.
"""

import statistics
import time
from random import Random

import typer

import verifier
from tests.benchmarks.audit_speed import generate_chess_games, measure_chess_rate
from tests.benchmarks.table_speed import PassiveBot
from verifier.catalog.rules import get_allowed_readings
from verifier.engine.modes.registry import MODES
from verifier.simulation.runner import play_game

LATE_LINE_COUNT = 100
REPORT_INTERVAL = 10


def measure_appends(auditor, text, max_line_count=None):
    """Return for each move of `text` the CPU seconds to list the moves, and then for the report."""
    lines = [line for line in text.splitlines() if line]
    start_index = next(i for i, line in enumerate(lines) if line.startswith("Turn"))
    start_index = max(start_index, len(lines) - (max_line_count or len(lines)))
    audit = auditor.start_audit("\n".join(lines[:start_index]))
    audit.get_legal_moves()
    samples = []
    for index, line in enumerate(lines[start_index:]):
        start = time.process_time()
        audit.append_line(line)
        audit.get_legal_moves()
        moves_seconds = time.process_time() - start
        report_seconds = None
        if index % REPORT_INTERVAL == 0:
            audit.get_report()
            report_seconds = time.process_time() - start - moves_seconds
        samples.append((moves_seconds, report_seconds))
    return samples


def print_samples(name, samples_by_game, chess_rate):
    samples = [sample for game in samples_by_game for sample in game]
    cells = []
    for column in zip(*samples, strict=True):
        times = sorted(seconds for seconds in column if seconds is not None)
        for seconds in (statistics.median(times), times[len(times) * 99 // 100]):
            cells.append(f"{seconds * chess_rate:,.0f} ({seconds * 1000:.1f} ms)")
    print(f"| {name} | {len(samples)} | {' | '.join(cells)} |", flush=True)


def main(games: int = 1, long_turns: int = 300, seed: int | None = None):
    auditor = verifier.Auditor()
    seed = time.time_ns() if seed is None else seed
    chess_games = generate_chess_games()
    chess_rate = max(measure_chess_rate(*chess_games) for _ in range(3))
    logs = [log for mode in MODES for log in verifier.simulate(games, seed, mode=mode)]
    passive_bot = PassiveBot(Random(seed), get_allowed_readings(True))
    long_log = play_game(next(verifier.simulate(1, seed, players=3)), passive_bot, long_turns)

    def measure_logs(logs, max_line_count=None):
        texts = (verifier.write_log(log, "dclog") for log in logs)
        return [measure_appends(auditor, text, max_line_count) for text in texts]

    table_games = measure_logs(map(verifier.redact, logs))
    print("| In python-chess moves | Lines | Moves: median | p99 | Report: median | p99 |")
    print_samples("Table logs, every line", table_games, chess_rate)
    late_samples = [game[-LATE_LINE_COUNT:] for game in table_games]
    print_samples("Table logs, the last lines", late_samples, chess_rate)
    long_samples = measure_logs([verifier.redact(long_log)], LATE_LINE_COUNT)
    print_samples(f"A table log of {long_turns} turns, the last lines", long_samples, chess_rate)
    print_samples("Full logs, the last lines", measure_logs(logs, LATE_LINE_COUNT), chess_rate)


if __name__ == "__main__":
    typer.run(main)
