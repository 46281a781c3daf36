"""Compares audited actions per second with python-chess's moves per second, on one core.

Usage: python -m tests.benchmarks.audit_speed [DIRECTORY]... [--rounds N] [--games N]

Audits simulated games of every mode, new ones in each round, and the logs in each DIRECTORY. Both
timings include parsing. The two alternate, and the median round is reported.
"""

import gzip
import io
import random
import time
from itertools import batched
from pathlib import Path
from statistics import median
from typing import Annotated

import chess
import chess.pgn
import typer

import verifier
from verifier.engine import game
from verifier.engine.modes.registry import MODES
from verifier.logs.discovery import find_log_files

GZIP_MAGIC = b"\x1f\x8b"


def generate_chess_games(game_count=60):
    """Return the PGN text of `game_count` seeded random games, and their total move count."""
    rng = random.Random(0)
    pgn = []
    move_count = 0
    for _ in range(game_count):
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 120:
            board.push(rng.choice(list(board.legal_moves)))
        pgn.append(str(chess.pgn.Game.from_board(board)))
        move_count += board.ply()
    return "\n\n".join(pgn), move_count


def measure_chess_rate(pgn, move_count):
    start = time.process_time()
    handle = io.StringIO(pgn)
    while chess.pgn.read_game(handle, Visitor=chess.pgn.BoardBuilder):
        pass
    return move_count / (time.process_time() - start)


def measure_audit_rate(logs):
    start = time.process_time()
    auditor = verifier.Auditor()
    action_count = sum(game.actions for log in logs for game in auditor.data(log).games)
    return action_count / (time.process_time() - start)


def read_log_file(path):
    data = Path(path).read_bytes()
    return gzip.decompress(data) if data.startswith(GZIP_MAGIC) else data


def generate_inputs(directories, round_count, game_count):
    """Yield the name of each input, and its logs for each round."""

    def simulate_batches(log_format="jsonl", **settings):
        games = verifier.simulate(round_count * game_count, time.time_ns(), **settings)
        logs = (verifier.write_log(log, log_format).encode() for log in games)
        return list(batched(logs, game_count, strict=True))

    for mode in MODES:
        yield f"`{mode}`", simulate_batches(mode=mode)
    options = ["cursed-weakness", "nemesis-rewards"]
    yield "`standard` with both options of the expansion", simulate_batches(options=options)
    yield "`standard`, in the notation", simulate_batches("dclog")
    for directory in directories:
        paths, _ = find_log_files([directory])
        yield directory, [[read_log_file(path) for path in paths]] * round_count


def main(
    directories: Annotated[list[str] | None, typer.Argument()] = None,
    rounds: int = 7,
    games: int = 60,
):
    pgn, move_count = generate_chess_games(games)
    print("Not compiled." if game.__file__.endswith(".py") else "Compiled.")
    print("| Logs | Actions a second | python-chess | Ratio | First round |\n|---|--:|--:|--:|--:|")
    for name, batches in generate_inputs(directories or [], rounds, games):
        audit_rates = []
        chess_rates = []
        for logs in batches:
            audit_rates.append(measure_audit_rate(logs))
            chess_rates.append(measure_chess_rate(pgn, move_count))
        ratios = [audit / chess for audit, chess in zip(audit_rates, chess_rates, strict=True)]
        rates = f"{median(audit_rates):,.0f} | {median(chess_rates):,.0f}"
        print(f"| {name} | {rates} | {median(ratios):.2f} | {ratios[0]:.2f} |")


if __name__ == "__main__":
    typer.run(main)
