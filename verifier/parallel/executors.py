"""A `ProcessPoolExecutor` that behaves the same under fork, forkserver and spawn."""

import multiprocessing
import multiprocessing.util
import os
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from copy import copy
from functools import partial
from types import ModuleType
from typing import Any, override

from verifier.parallel.signals import defer_stop_signals, unblock_stop_signals

WORKER_NAME = "dcverify-worker"
_main_module_lock = threading.Lock()


def create_process_pool(
    worker_count: int,
    initializer: Callable[[], object] | None = None,
    *,
    preload: Sequence[str] = (),
) -> ProcessPoolExecutor:
    """Create a pool under the program's start method. `submit` starts the workers.

    Workers ignore SIGINT, exit when their parent does, and never import `__main__`, so tasks and
    `initializer` must be defined in importable modules. The fork server, if this pool starts it,
    imports the modules in `preload` once for all workers.
    """
    context: Any = copy(multiprocessing.get_context(get_start_method()))
    context.Process = partial(context.Process, name=WORKER_NAME)
    if get_start_method() == "forkserver":
        context.set_forkserver_preload(["verifier.parallel.forkserver_hook", *preload])
    with defer_stop_signals():  # An interrupt here would leak a semaphore.
        return _ProcessPool(worker_count, context, _initialize_worker, (initializer,))


def get_start_method() -> str:
    """Return the start method that the program has set, or else the platform's default."""
    method = multiprocessing.get_start_method(allow_none=True)
    return method or multiprocessing.get_all_start_methods()[0]


def abort_child_processes() -> None:
    """Kill all child processes and remove their semaphores and socket, before `os._exit`.

    It takes no lock of an executor, so a signal handler may call it.
    """
    for process in multiprocessing.active_children():
        process.kill()
        process.join()
    threading.excepthook = lambda _: None  # A queue's thread may fail when its pipe is closed.
    # The finalizers below priority 0 include joining a queue's thread, which may be blocked.
    multiprocessing.util._run_finalizers(0)  # type: ignore[attr-defined]
    shutil.rmtree(multiprocessing.util.get_temp_dir(), ignore_errors=True)


class _ProcessPool(ProcessPoolExecutor):
    @override
    def submit[T, **P](self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Submit a task. An interrupt cannot leave a worker that this starts half initialized."""
        with defer_stop_signals(), _hide_main_script():
            return super().submit(fn, *args, **kwargs)

    @override
    def kill_workers(self) -> None:
        """Kill the workers, wait until they have exited, and shut the pool down."""
        with defer_stop_signals():
            self._kill_and_join()  # Its return frees the semaphores, which must not be interrupted.

    def _kill_and_join(self) -> None:
        workers = list((self._processes or {}).values())
        manager: Any = self._executor_manager_thread
        result_queue: Any = self._result_queue
        super().kill_workers()
        for worker in workers:
            worker.join()
        if result_queue:
            # Without EOF, the manager thread waits forever for a partly written result.
            result_queue._writer.close()
        if manager:
            manager.join()


@contextmanager
def _hide_main_script() -> Iterator[None]:
    """Hide the path of `__main__`, which a new worker would otherwise execute again.

    That fails for a script on standard input, and repeats a script that has no main guard.
    """
    with _main_module_lock:
        main_module = sys.modules["__main__"]
        substitute = ModuleType("__main__")
        vars(substitute).update(vars(main_module), __file__=None, __spec__=None)
        sys.modules["__main__"] = substitute
        try:
            yield
        finally:
            sys.modules["__main__"] = main_module


def _initialize_worker(initializer: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    unblock_stop_signals()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if initializer:
        initializer()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
