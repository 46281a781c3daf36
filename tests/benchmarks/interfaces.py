"""Times every feature through each of its interfaces, on a small and a large new input.

Usage: python -m tests.benchmarks.interfaces [--full-games N] [--table-games N] [--max-runs N]

Commands are timed from a cold start; library calls and routes are warm. Each time is the minimum of
up to three runs; repetition stops after two seconds.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typer

import verifier
from tests.api.servers import run_server
from verifier.services.replays import build_replays

COMMAND = Path(sys.executable).with_name("dcverify")
SEED = time.time_ns()
ORGANISER = verifier.Organiser()


class Feature(NamedTuple):
    """A feature, and how to run it through each interface that has it."""

    name: str
    command_line: str | None
    library_call: Callable | None = None
    request: Callable | None = None
    """Takes the server's client, and returns the response."""


def measure_best_time(function, max_runs):
    times = []
    while len(times) < max_runs and sum(times) < 2:
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times)


def run_command(command_line):
    process = subprocess.run([COMMAND, *command_line.split()], capture_output=True, check=False)
    assert b"error:" not in process.stderr.lower(), process.stderr


def send_request(request, server):
    request(server).raise_for_status()


def simulate_logs(count, log_format="jsonl", **settings):
    logs = verifier.simulate(count, SEED, **settings)
    return [verifier.write_log(log, log_format) for log in logs]


def write_inputs(full_game_count, table_game_count):
    full_logs = simulate_logs(full_game_count)
    table_logs = simulate_logs(table_game_count, "dclog", detail="table")
    table_lines = table_logs[1].splitlines()
    pack_header = "format: 1\nset: mine\ncards:\n"
    cards = [f"- {{name: Card{n}, cost: 3, play: [draw: 1]}}\n" for n in range(1000)]
    files = {
        "one-full": full_logs[1],
        "many-full": "".join(full_logs),
        "one-table": table_logs[1],
        "many-table": "\n".join(table_logs),
        "early": "\n".join(table_lines[:25]),
        "late": "\n".join(table_lines[:-20]),
        "faulty": "".join(log.replace('"total":4', '"total":5', 1) for log in full_logs[:5]),
        "pack1": pack_header + cards[0],
        "pack1000": pack_header + "".join(cards),
        "empty": "",
    }
    for filename, text in files.items():
        Path(filename).write_text(text, "utf-8")


def read_logs(filename):
    return list(ORGANISER.parse(Path(filename).read_bytes()))


def map_logs(function, filename):
    return [function(log) for log in read_logs(filename)]


def write_notation(log):
    return verifier.write_log(log, "dclog")


def build_file_replays(filename):
    return build_replays(read_logs(filename), ORGANISER)


def build_post_request(route, filename):
    return lambda server: server.post(route, content=Path(filename).read_bytes())


def build_get_request(route):
    return lambda server: server.get(route)


def build_deal_request(mode):
    return lambda server: server.post("/v1/setup/deal", json={"mode": mode, "players": 3})


def iter_audit_features(titles):
    for filename in ("one-full", "many-full", "one-table", "many-table"):
        yield Feature(
            f"Audit {titles[filename]}",
            f"audit {filename}",
            partial(verifier.audit_paths, filename),
            build_post_request("/v1/audit", filename),
        )
    for output_format in ("json", "junit", "sarif"):
        command_line = f"audit many-full --format {output_format}"
        yield Feature(f"The {titles['many-full']} as {output_format}", command_line)
    for filename in ("one-full", "many-table"):
        yield Feature(
            f"Viewer of {titles[filename]}",
            f"audit {filename} --format html",
            partial(build_file_replays, filename),
            build_post_request("/v1/replay", filename),
        )
    yield Feature(f"Coverage of {titles['many-full']}", "audit many-full --coverage")
    yield Feature(f"Witnesses of {titles['many-table']}", "audit many-table --witness out --force")
    yield Feature("Reproduce up to 5 faulty logs", "audit faulty --reproduce out --force")
    for filename in ("early", "late"):
        yield Feature(
            f"Moves, {filename} in a table log",
            f"moves {filename}",
            partial(map_logs, ORGANISER.moves, filename),
            build_post_request("/v1/moves", filename),
        )
    for filename in ("one-table", "many-full"):
        standings = partial(verifier.standings, filename)
        yield Feature(f"Standings of {titles[filename]}", f"standings {filename}", standings)


def iter_setup_features(titles):
    for filename in ("early", "late"):
        upcoming = partial(map_logs, ORGANISER.upcoming, filename)
        yield Feature(f"Next cards, {filename} in a table log", f"setup next {filename}", upcoming)
    for filename in ("early", "many-table"):
        yield Feature(
            f"Setup of {titles[filename]}",
            f"setup check {filename}",
            partial(map_logs, ORGANISER.check, filename),
            build_post_request("/v1/setup/check", filename),
        )
    for mode in ("standard", "crossover-crisis"):
        yield Feature(
            f"Deal `{mode}`",
            f"setup deal --mode {mode} --players 3",
            partial(ORGANISER.deal, verifier.Request(mode=mode, players=3)),
            build_deal_request(mode),
        )


def iter_log_features(titles, game_count):
    for count in (1, game_count):
        yield Feature(
            f"Simulate {count}",
            f"simulate --games {count} --out out --force",
            lambda count=count: list(verifier.simulate(count, SEED)),
        )
    for filename in ("one-full", "many-full"):
        convert = partial(map_logs, write_notation, filename)
        yield Feature(f"Convert {titles[filename]}", f"convert {filename}", convert)
        redact = partial(map_logs, verifier.redact, filename)
        yield Feature(f"Redact {titles[filename]}", f"convert {filename} --detail table", redact)


def iter_rules_features(titles):
    yield Feature(
        "Check the bundled rulings",
        "rulings check",
        partial(verifier.check_rulings, verifier.load_rulings(), ORGANISER),
        build_post_request("/v1/rulings/check", "empty"),
    )
    yield Feature("List rulings", "rulings list Joker")
    yield Feature("Show a ruling", "rulings show joker-alone")
    diff_command = "rulings diff default strict many-full"
    yield Feature(f"Compare rulesets on {titles['many-full']}", diff_command)
    for count in (1, 1000):
        load_pack = partial(verifier.Auditor, packs=[f"pack{count}"])
        yield Feature(f"Check a pack of {count:,}", f"pack check pack{count}", load_pack)
    yield Feature("Export the kit", "conformance export kit --force")
    check_answers = partial(verifier.check_answers, "kit", "empty")
    yield Feature("Grade answers", "conformance check kit empty", check_answers)
    find_card = partial(verifier.find_cards, "Bane")
    yield Feature("A card", "card Bane", find_card, build_get_request("/v1/cards/Bane"))
    find_rule = partial(verifier.find_rule, "afford")
    yield Feature("A rule", "rule afford", find_rule, build_get_request("/v1/rules/afford"))
    yield Feature("Contents", None, request=build_get_request("/v1/contents"))
    yield Feature("Help; health", "--help", request=build_get_request("/v1/health"))


def iter_features(full_game_count, table_game_count):
    titles = {
        "one-full": "1 full log",
        "many-full": f"{full_game_count} full logs",
        "one-table": "1 table log",
        "many-table": f"{table_game_count} table logs",
        "early": "1 short log",
    }
    yield from iter_audit_features(titles)
    yield from iter_setup_features(titles)
    yield from iter_log_features(titles, full_game_count)
    yield from iter_rules_features(titles)


def main(full_games: int = 100, table_games: int = 20, max_runs: int = 3):
    def measure_milliseconds(function, *arguments):
        seconds = measure_best_time(partial(function, *arguments), max_runs)
        return f"{max(1, 1000 * seconds):,.0f}"

    with TemporaryDirectory() as directory, run_server() as server, chdir(directory):
        write_inputs(full_games, table_games)
        import_time = measure_milliseconds(
            subprocess.run, [sys.executable, "-c", "import chess.pgn"]
        )
        print(f"Starting Python and importing chess.pgn takes {import_time} ms.\n")
        print("| Milliseconds | Command | Library | API |\n|---|--:|--:|--:|")
        for name, command_line, library_call, request in iter_features(full_games, table_games):
            cells = (
                measure_milliseconds(run_command, command_line) if command_line else "",
                measure_milliseconds(library_call) if library_call else "",
                measure_milliseconds(send_request, request, server) if request else "",
            )
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
