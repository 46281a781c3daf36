"""A pool on a Dask cluster, whose workers may join and leave during a run."""

import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from time import monotonic
from typing import Any

lazy import distributed

from verifier.errors import InputError
from verifier.parallel.pools import POLL_SECONDS, TaskPool
from verifier.version import VERSION

SCHEDULER_TIMEOUT_SECONDS = 10
WORKER_TIMEOUT_SECONDS = 20


class ClusterPool(TaskPool):
    def __init__(self, client: Any, address: str) -> None:
        self._client = client
        self._address = address
        self._executor = client.get_executor(pure=False)
        self.worker_error_type = distributed.KilledWorker
        self._update_worker_count()
        self._check_installed_versions()

    def submit_task[T](self, task: Callable[[], T]) -> Future[T]:
        payload = pickle.dumps(_VersionedTask(VERSION, pickle.dumps(task)))
        future: Future[T] = self._executor.submit(pickle.loads, payload)
        return future

    def restart_workers(self) -> None:
        """Do nothing: Dask restarts its own workers."""

    def poll_future[T](self, future: Future[T]) -> bool:
        """Also update `worker_count`, and raise `InputError` if `run_task` was not importable."""
        if monotonic() > self._next_update_time:
            self._update_worker_count()
        is_done = super().poll_future(future)
        if is_done and isinstance(error := future.exception(), ImportError):
            self._check_installed_versions()
            raise InputError(f"a worker at {self._address} lacks dcverify {VERSION}: {error}")
        return is_done

    def _update_worker_count(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=WORKER_TIMEOUT_SECONDS)
            self.worker_count = max(1, len(self._client.nthreads()))
        except TimeoutError:
            raise InputError(f"the cluster at {self._address} has no worker") from None
        except OSError as error:
            raise _build_connection_error(self._address) from error
        self._next_update_time = monotonic() + POLL_SECONDS

    def _check_installed_versions(self) -> None:
        for address, actual in self._client.run(version, "dcverify", on_error="return").items():
            if isinstance(actual, ImportError | str) and actual != VERSION:
                raise _build_version_error(address, actual, VERSION)


@dataclass(frozen=True)
class _VersionedTask:
    """Calls `run_task` when unpickled.

    Dask itself then loads only `pickle.loads` and bytes, so a worker without this module fails
    the task with an `ImportError`, and the scheduler needs no dcverify.
    """

    expected_version: str
    pickled_task: bytes

    def __reduce__(self) -> tuple[Callable[[str, bytes], object], tuple[str, bytes]]:
        return run_task, (self.expected_version, self.pickled_task)


def run_task(expected_version: str, pickled_task: bytes) -> object:
    """Run a task on a worker. Other versions call this, so its name and signature must stay."""
    if expected_version != VERSION:
        raise _build_version_error(distributed.get_worker().address, VERSION, expected_version)
    return pickle.loads(pickled_task)()


@contextmanager
def open_cluster_pool(address: str) -> Iterator[TaskPool]:
    """Connect to the scheduler at `address`. Raise `InputError` if the cluster is unusable."""
    try:
        client = distributed.Client(
            address, timeout=SCHEDULER_TIMEOUT_SECONDS, set_as_default=False
        )
    except ImportError:
        raise InputError('a cluster needs Dask: install with `pip install ".[cluster]"`') from None
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address}: {error}") from None
    logger = logging.getLogger("distributed.client")  # It logs a lost scheduler with tracebacks.
    was_disabled = logger.disabled
    logger.disabled = True
    try:
        with client:
            yield ClusterPool(client, address)
    except CancelledError, distributed.client.ClosedClientError, distributed.comm.CommClosedError:
        raise _build_connection_error(address) from None
    finally:
        logger.disabled = was_disabled


def _build_connection_error(address: str) -> InputError:
    return InputError(f"the connection to the cluster at {address} was lost")


def _build_version_error(address: str, actual: str | ImportError, expected: str) -> InputError:
    installed = f"dcverify {actual}" if isinstance(actual, str) else "no dcverify"
    return InputError(f"the worker at {address} has {installed}, and needs dcverify {expected}")
