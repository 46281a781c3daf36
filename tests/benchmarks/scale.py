"""How `audit` scales with the number of cores and the number of games.

Usage: python -m tests.benchmarks.scale [--small N] [--medium N] [--large N]

The input is up to 200 new two-player games, repeated. The speedup is measured on the medium number
of games, and its upper bound is the speedup of independent concurrent processes. Memory is the peak
of the largest process, on the small and the large number.
"""

import gzip
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

COMMAND = Path(sys.executable).with_name("dcverify")
CORE_COUNT = os.process_cpu_count()


def measure_audit(path, *options):
    """Audit `path`, and return the elapsed seconds and the peak memory in megabytes."""
    start = time.perf_counter()
    command = [COMMAND, "audit", path, "--format", "json", *options]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss // 1024


def measure_independent_runs(path):
    """Return the seconds per audit of `path` when each core runs an independent process."""
    with ThreadPoolExecutor(CORE_COUNT) as threads:
        runs = threads.map(lambda _: measure_audit(path, "--jobs", "1")[0], range(CORE_COUNT))
        return max(runs) / CORE_COUNT


def write_inputs(root, count):
    """Write `count` games under `root`, as a directory and as one gzip file."""
    members = {path: gzip.compress(path.read_bytes()) for path in sorted(root.glob("games/*"))}
    directory = root / str(count)
    directory.mkdir()
    archive_path = root / f"{count}.gz"
    with archive_path.open("wb") as archive:
        for index, path in enumerate(islice(cycle(members), count)):
            (directory / f"{index}.jsonl").hardlink_to(path)
            archive.write(members[path])
    return {"A directory": directory, "One gzipped file": archive_path}


def measure_speedups(path):
    """Return the speedup of auditing `path` on every core, and its upper bound."""
    serial_times = []
    parallel_times = []
    independent_times = []
    for _ in range(3):
        serial_times.append(measure_audit(path, "--jobs", "1")[0])
        parallel_times.append(measure_audit(path)[0])
        independent_times.append(measure_independent_runs(path))
    return min(serial_times) / min(parallel_times), min(serial_times) / min(independent_times)


def main(small: int = 1000, medium: int = 10_000, large: int = 10_000):
    with TemporaryDirectory() as directory:
        root = Path(directory)
        options = f"--games {min(small, 200)} --players 2 --seed {time.time_ns()}".split()
        command = [COMMAND, "simulate", *options, "--out", root / "games"]
        subprocess.run(command, check=True, capture_output=True)
        inputs = {count: write_inputs(root, count) for count in {small, medium, large}}
        memory_titles = f"MB, {small:,} games | MB, {large:,}"
        print(f"| Input | Speedup on {CORE_COUNT} cores | Upper bound | {memory_titles} |")
        print("|---|--:|--:|--:|--:|")
        for kind, path in inputs[medium].items():
            speedup, upper_bound = measure_speedups(path)
            _, small_memory = measure_audit(inputs[small][kind])
            _, large_memory = measure_audit(inputs[large][kind])
            print(
                f"| {kind} | {speedup:.2f} | {upper_bound:.2f} | {small_memory} | {large_memory} |"
            )


if __name__ == "__main__":
    typer.run(main)
