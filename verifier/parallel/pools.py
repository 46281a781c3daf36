"""The interface that `map_ordered` needs of a pool, and its implementation for this machine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager

from verifier.errors import InputError
from verifier.parallel.executors import create_process_pool

POLL_SECONDS = 0.5


class TaskPool(ABC):
    worker_count: int
    worker_error_type: type[Exception]
    """The exception of a future whose worker has died."""

    @abstractmethod
    def submit_task[T](self, task: Callable[[], T]) -> Future[T]:
        """Schedule `task`, which must be picklable."""

    @abstractmethod
    def restart_workers(self) -> None:
        """Prepare for more tasks after a worker has died."""

    def poll_future[T](self, future: Future[T]) -> bool:
        """Wait up to `POLL_SECONDS` and return whether `future` is done."""
        return bool(wait([future], POLL_SECONDS).done)


class LocalPool(TaskPool):
    worker_error_type = BrokenExecutor

    def __init__(self, worker_count: int, preload: Sequence[str] = ()) -> None:
        self.worker_count = worker_count
        self._preload = preload
        self._executor: ProcessPoolExecutor | None = None

    def submit_task[T](self, task: Callable[[], T]) -> Future[T]:
        try:
            if self._executor is None:
                self._executor = create_process_pool(self.worker_count, preload=self._preload)
            return self._executor.submit(task)
        except BrokenExecutor as error:
            future = Future[T]()
            future.set_exception(error)
            return future
        except Exception as error:
            raise build_start_error(error) from error

    def restart_workers(self) -> None:
        """Kill the workers. The next `submit_task` starts new ones."""
        if self._executor:
            self._executor.kill_workers()
        self._executor = None


@contextmanager
def open_local_pool(worker_count: int, preload: Sequence[str] = ()) -> Iterator[TaskPool]:
    """Yield a pool whose workers are killed on exit, even in the middle of a task."""
    pool = LocalPool(worker_count, preload)
    try:
        yield pool
    finally:
        pool.restart_workers()


def build_start_error(cause: Exception) -> InputError:
    return InputError(f"the worker processes could not start ({cause!r}); jobs=1 needs none")
