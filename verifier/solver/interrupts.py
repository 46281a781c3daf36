"""Makes Ctrl-C a prompt `KeyboardInterrupt` in code that uses Z3."""

import signal
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread, Timer, current_thread, main_thread
from time import sleep
from types import FrameType
from typing import Any
lazy from concurrent.futures import Future, wait

_RETRY_SECONDS = 0.001
_POLL_SECONDS = 0.1


def check_interruptibly(solver: Any, *assumptions: Any) -> str:
    """Return `solver.check(*assumptions)` as text. An exception from a signal handler cancels it.

    Python runs no handler during a foreign call, so the call is made in another thread. Z3's own
    `ctrl_c` option would consume the signal, and report it like an exceeded limit.
    """
    if not _handles_sigint():
        return str(solver.check(*assumptions))
    future = Future[str]()

    def run_check() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(str(solver.check(*assumptions)))
            except Exception as error:
                future.set_exception(error)

    thread = Thread(target=run_check)
    try:
        thread.start()
        while not wait([future], _POLL_SECONDS).done:  # Windows cannot interrupt a wait.
            pass
    finally:
        while not (future.cancel() or future.done()):
            solver.ctx.interrupt()
            sleep(_RETRY_SECONDS)
    thread.join()
    return future.result()


@contextmanager
def defer_sigint_in_z3() -> Iterator[None]:
    """Within the block, redeliver a SIGINT that arrives in Z3's Python bindings after a delay.

    They would discard a `KeyboardInterrupt` in `__del__`, or convert it to `ctypes.ArgumentError`.
    """
    if not _handles_sigint():
        yield
        return
    previous_handler: Any = signal.getsignal(signal.SIGINT)
    timers: list[Timer] = []

    def handle_sigint(number: int, frame: FrameType | None) -> None:
        if _is_in_z3(frame):
            timers.append(timer := Timer(_RETRY_SECONDS, interrupt_main))
            timer.start()
        else:
            previous_handler(number, frame)

    try:
        signal.signal(signal.SIGINT, handle_sigint)
        yield
    finally:
        signal.signal(signal.SIGINT, previous_handler)
        for timer in timers:
            timer.join()


def _handles_sigint() -> bool:
    return current_thread() is main_thread() and callable(signal.getsignal(signal.SIGINT))


def _is_in_z3(frame: FrameType | None) -> bool:
    while frame and frame.f_globals.get("__package__") != "z3":
        frame = frame.f_back
    return frame is not None
