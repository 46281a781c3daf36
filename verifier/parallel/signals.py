"""Defers SIGINT and SIGTERM across code that must not be interrupted."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

STOP_SIGNALS = signal.SIGINT, signal.SIGTERM


@contextmanager
def defer_stop_signals() -> Iterator[None]:
    """Deliver `STOP_SIGNALS` only after the block. A process started in it has them blocked."""
    with ExitStack() as stack:
        received: list[int] = []
        stack.callback(_raise_signals, received)
        # The mask covers one thread only, and a signal to any other still runs the handler.
        if threading.current_thread() is threading.main_thread():
            for number in STOP_SIGNALS:
                if callable(handler := signal.getsignal(number)):
                    stack.callback(signal.signal, number, handler)
                    signal.signal(number, lambda number, _frame: received.append(number))
        if sys.platform != "win32":
            previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, previous_mask)
        yield


def unblock_stop_signals() -> None:
    """Clear the signal mask that this process inherited from `defer_stop_signals`."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)


def _raise_signals(numbers: list[int]) -> None:
    for number in numbers:
        signal.raise_signal(number)
