"""Worker processes behind a bounded queue."""

import asyncio
from concurrent.futures import BrokenExecutor

from fastapi import HTTPException

from verifier import limits
from verifier.parallel.executors import create_process_pool

from . import tasks
from .tasks import WorkerTask


class WorkerPool:
    """Runs each task in an idle worker, which is replaced if it times out or dies."""

    def __init__(self, worker_count: int, timeout_seconds: int) -> None:
        self._timeout_seconds = timeout_seconds
        self._request_slots = asyncio.Semaphore(worker_count * limits.REQUESTS_PER_WORKER)
        self._workers = [_Worker() for _ in range(worker_count)]
        self._idle_workers = self._workers.copy()
        self._idle_count = asyncio.Semaphore(worker_count)

    async def run_task[T](
        self, task: WorkerTask[T], argument: T, affinity_key: int | None = None
    ) -> bytes:
        """Return `task(argument)` as JSON. Cancellation frees the queue slot and the worker.

        Tasks with the same `affinity_key` run in the same worker whenever that one is idle.
        """
        if self._request_slots.locked():
            raise HTTPException(503, "Every worker is busy.", headers={"Retry-After": "2"})
        async with self._request_slots, self._idle_count:
            worker = self._take_idle_worker(affinity_key)
            try:
                return await worker.run_task(task, argument, self._timeout_seconds)
            except TimeoutError:
                error = limits.build_limit_error("seconds for one request", self._timeout_seconds)
                raise error from None
            except BrokenExecutor:
                raise HTTPException(503, "The worker died.", headers={"Retry-After": "1"}) from None
            finally:
                self._idle_workers.append(worker)

    def _take_idle_worker(self, affinity_key: int | None) -> _Worker:
        worker = self._idle_workers[0]
        if affinity_key is not None:
            preferred_worker = self._workers[affinity_key % len(self._workers)]
            worker = preferred_worker if preferred_worker in self._idle_workers else worker
        self._idle_workers.remove(worker)
        return worker

    def kill_workers(self) -> None:
        for worker in self._workers:
            worker.kill_process()


class _Worker:
    """One process in an executor of its own, since killing a process breaks its whole executor."""

    def __init__(self) -> None:
        self._start_process()

    async def run_task[T](self, task: WorkerTask[T], argument: T, timeout_seconds: int) -> bytes:
        try:
            future = await self._submit_task(task, argument)
        except BrokenExecutor:  # The process died before it received this task.
            self._restart_process()
            future = await self._submit_task(task, argument)
        try:
            return await asyncio.wait_for(future, timeout_seconds)
        except TimeoutError, asyncio.CancelledError, BrokenExecutor:
            self._restart_process()
            raise

    def kill_process(self) -> None:
        self._executor.kill_workers()

    async def _submit_task[T](self, task: WorkerTask[T], argument: T) -> asyncio.Future[bytes]:
        """Wait for the warm-up first, so that it does not count towards the task's timeout."""
        if not self._warm_up.done():
            await asyncio.to_thread(self._warm_up.exception)
        return asyncio.wrap_future(self._executor.submit(tasks.run_and_serialize, task, argument))

    def _start_process(self) -> None:
        self._executor = create_process_pool(1, preload=[tasks.__name__])
        self._warm_up = self._executor.submit(tasks.warm_up_worker)

    def _restart_process(self) -> None:
        self.kill_process()
        self._start_process()
