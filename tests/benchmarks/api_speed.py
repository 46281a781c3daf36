"""Compares the API on loopback with the library on the same number of processes.

Usage: python -m tests.benchmarks.api_speed [--full-games N] [--table-games N] [--rounds N]
"""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache, partial
from http.client import HTTPConnection
from statistics import median
from threading import get_ident
from time import perf_counter, sleep

import typer

import verifier
from tests.api.servers import run_server

WORKER_COUNT = 2


def measure_seconds(function, *arguments, **keywords):
    start = perf_counter()
    function(*arguments, **keywords)
    return perf_counter() - start


def format_times(times):
    return f"median {median(times):.3f} s, slowest {max(times):.3f} s"


def map_logs(executor, function, logs):
    list(executor.map(function, logs))


def audit_to_json(log):
    return verifier.audit_data(log).model_dump_json()


@cache
def get_connection(port, thread_id):
    return HTTPConnection("127.0.0.1", port)


def post_log(port, log):
    """Post `log` with the cheapest client, since the client shares the server's cores."""
    connection = get_connection(port, get_ident())
    connection.request("POST", "/v1/audit", log.encode())
    assert b'"verdict"' in connection.getresponse().read()


def measure_late_moves(server, logs):
    prefixes = ("\n".join(log.splitlines()[:-20]) for log in logs)
    return [measure_seconds(server.post, "/v1/moves", content=prefix) for prefix in prefixes]


def measure_health_checks(server, load_futures):
    """Return the time of each health check made until `load_futures` are done."""
    times = []
    while not all(future.done() for future in load_futures):
        times.append(measure_seconds(server.get, "/v1/health"))
        sleep(0.05)
    return times


def main(full_games: int = 200, table_games: int = 60, rounds: int = 5):
    with (
        ProcessPoolExecutor(WORKER_COUNT) as processes,
        run_server(f"--workers={WORKER_COUNT}") as server,
        ThreadPoolExecutor(2 * WORKER_COUNT) as threads,
    ):
        post = partial(post_log, server.base_url.port)
        run_library = partial(map_logs, processes, audit_to_json)
        run_api = partial(map_logs, threads, post)
        for detail, count in (("full", full_games), ("table", table_games)):
            logs = [verifier.write_log(log) for log in verifier.simulate(count, 8, detail=detail)]
            run_library(logs[:20])
            get_connection.cache_clear()  # The server closes idle connections.
            run_api(logs[:20])
            library_times = []
            api_times = []
            for _ in range(rounds):
                library_times.append(measure_seconds(run_library, logs))
                get_connection.cache_clear()
                api_times.append(measure_seconds(run_api, logs))
            rate = count / min(api_times)
            ratio = min(library_times) / min(api_times)
            print(f"{detail} logs: {rate:.0f} a second, {ratio:.0%} of the library")
            print(f"  late moves: {format_times(measure_late_moves(server, logs[:30]))}")
        get_connection.cache_clear()
        load_futures = [threads.submit(post, "".join(logs)) for _ in range(WORKER_COUNT)]
        print(f"health under load: {format_times(measure_health_checks(server, load_futures))}")


if __name__ == "__main__":
    typer.run(main)
