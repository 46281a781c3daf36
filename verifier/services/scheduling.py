"""Runs a task on every game of many files: in this process, in local workers or on a cluster."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import chain
from time import perf_counter

from verifier.catalog.pack_registry import PackRegistry
from verifier.logs.chunking import LogChunk, parse_chunk
from verifier.logs.discovery import read_chunks
from verifier.model.game_log import Unreadable
from verifier.services.log_reading import ParsedGame
lazy from verifier.parallel.cluster import open_cluster_pool
lazy from verifier.parallel.executors import get_start_method
lazy from verifier.parallel.ordered_map import map_ordered
lazy from verifier.parallel.pools import TaskPool, open_local_pool

_SERIAL_SECONDS = frozendict(fork=0.1, forkserver=0.5, spawn=1.0)
"""How long a run stays in one process, by start method: about the cost of starting workers."""
_PRELOADED_MODULES = ("verifier.services.preload",)
_MAX_WORKER_COUNT = 16
"""The most workers for which one process can read the files."""


def schedule_games[T](
    task: Callable[[ParsedGame], T],
    files: Iterable[str],
    registry: PackRegistry,
    jobs: int | None,
    cluster: str | None,
) -> Iterator[T]:
    """Yield `task(game)` for each game in `files`, in order. The task and its results must pickle.

    `jobs` is the number of processes. If it is None, a long run uses every core. `cluster` is the
    address of a Dask scheduler, whose workers are used instead.
    """
    chunks = (chunk for file in files for chunk in read_chunks(file, registry))
    process_chunk = partial(_process_chunk, task, registry)
    worker_count = jobs or count_usable_cores()
    start_time = perf_counter()
    for chunk in chunks:
        if not cluster and (worker_count == 1 or (not jobs and _is_short_run(start_time))):
            yield from process_chunk(chunk)
            continue
        with _open_pool(worker_count, cluster) as pool:
            yield from map_ordered(
                process_chunk,
                chain([chunk], chunks),
                pool,
                get_size=lambda chunk: len(chunk.text),
                on_crash=lambda chunk: task(_build_crash_record(chunk)),
            )


def count_usable_cores() -> int:
    return min(os.process_cpu_count() or 1, _MAX_WORKER_COUNT)


def _is_short_run(start_time: float) -> bool:
    seconds = perf_counter() - start_time
    # The first comparison saves a very short run the import of `multiprocessing`.
    return seconds < min(_SERIAL_SECONDS.values()) or seconds < _SERIAL_SECONDS[get_start_method()]


def _open_pool(worker_count: int, cluster: str | None) -> AbstractContextManager[TaskPool]:
    if cluster:
        return open_cluster_pool(cluster)
    return open_local_pool(worker_count, _PRELOADED_MODULES)


def _process_chunk[T](
    task: Callable[[ParsedGame], T], registry: PackRegistry, chunk: LogChunk
) -> Iterator[T]:
    return (task(log) for log in parse_chunk(chunk, registry))


def _build_crash_record(chunk: LogChunk) -> Unreadable:
    return Unreadable.from_internal_error(chunk.source, chunk.line, "its worker died")
