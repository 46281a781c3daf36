"""Maps a function over a stream of items in a pool, and yields the results in the items' order."""

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import lru_cache, partial
from itertools import islice
from threading import Lock
from time import perf_counter
from typing import Any

from verifier.errors import InputError
from verifier.parallel.pools import TaskPool, build_start_error

type BatchResult = tuple[list[Any], float]
"""A batch's results, and its duration in seconds."""

_TARGET_BATCH_SECONDS = 0.05
_MAX_BATCH_LENGTH = 64
_MAX_BATCH_SIZE = 1_500_000
_BATCHES_PER_WORKER = 4
_worker_lock = Lock()
"""A Dask worker may have several threads, and the mapped function need not be thread-safe."""


def map_ordered[T, R](
    function: Callable[[T], Iterable[R]],
    items: Iterator[T],
    pool: TaskPool,
    *,
    get_size: Callable[[T], int],
    on_crash: Callable[[T], R],
) -> Iterator[R]:
    """Yield from `function(item)` for each item. The function, items and results must pickle.

    A few batches per worker are pending, each limited by the sum of `get_size(item)`, so memory
    does not grow with the input. An item that kills its worker twice yields `on_crash(item)`.
    """
    run_batch = partial(_run_batch, pickle.dumps(function))
    batch_length = 1
    pending = deque[tuple[list[T], Future[BatchResult]]]()
    while True:
        while len(pending) < _BATCHES_PER_WORKER * pool.worker_count:
            batch = _take_batch(items, batch_length, get_size)
            if not batch:
                break
            pending.append((batch, pool.submit_task(partial(run_batch, batch))))
        if not pending:
            return
        batch, future = pending[0]
        if not pool.poll_future(future):
            continue  # Workers may have joined.
        try:
            results, seconds = future.result()
        except pool.worker_error_type:
            lost_items = [item for batch, _ in pending for item in batch]
            pending.clear()
            yield from _retry_items(run_batch, lost_items, pool, on_crash)
        else:
            pending.popleft()
            target_length = int(len(batch) * _TARGET_BATCH_SECONDS / seconds)
            batch_length = max(1, min(_MAX_BATCH_LENGTH, 2 * batch_length, target_length))
            yield from results


def _take_batch[T](items: Iterator[T], max_length: int, get_size: Callable[[T], int]) -> list[T]:
    batch = []
    size = 0
    for item in islice(items, max_length):
        batch.append(item)
        size += get_size(item)
        if size > _MAX_BATCH_SIZE:
            break
    return batch


def _retry_items[T, R](
    run_batch: Callable[[list[T]], BatchResult],
    items: Iterable[T],
    pool: TaskPool,
    on_crash: Callable[[T], R],
) -> Iterator[R]:
    """Run `items` one at a time after a worker has died, to isolate any that caused it."""

    def run_in_pool(batch: list[T]) -> list[R]:
        future = pool.submit_task(partial(run_batch, batch))
        while not pool.poll_future(future):
            pass
        return future.result()[0]

    def restart_pool() -> None:
        pool.restart_workers()
        try:
            run_in_pool([])
        except pool.worker_error_type as error:  # The batch was empty, so no item is at fault.
            raise build_start_error(error) from error

    restart_pool()
    for item in items:
        try:
            yield from run_in_pool([item])
        except pool.worker_error_type:
            restart_pool()
            yield on_crash(item)


def _run_batch(pickled_function: bytes, batch: list[Any]) -> BatchResult:
    with _worker_lock:
        start_time = perf_counter()
        function = _load_function(pickled_function)
        results = [result for item in batch for result in function(item)]
        return results, perf_counter() - start_time


@lru_cache(4)
def _load_function(pickled_function: bytes) -> Any:
    try:
        return pickle.loads(pickled_function)
    except (AttributeError, ImportError) as error:
        raise InputError(
            f"a worker could not load its task ({error}); "
            "define its classes and functions in an importable module, not in __main__"
        ) from error
