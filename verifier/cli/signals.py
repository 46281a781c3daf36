"""SIGINT and SIGTERM end the command immediately, except during a write."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

lazy from verifier.parallel.executors import abort_child_processes

_STOP_SIGNALS = signal.SIGINT, signal.SIGTERM
_SIGPIPE = 13
"""`signal.SIGPIPE`, which Windows does not define."""

_is_deferring = False
_deferred_signal: int | None = None


def install_signal_handlers() -> None:
    for signal_number in _STOP_SIGNALS:
        signal.signal(signal_number, _handle_signal)


@contextmanager
def defer_exit() -> Iterator[None]:
    """Defer the first signal until the block ends. A second exits, since a write may be blocked."""
    global _is_deferring
    _is_deferring = True
    try:
        yield
    except BrokenPipeError:  # The reader closed the pipe, as `head` does.
        _exit_process(_SIGPIPE)
    finally:
        _is_deferring = False
        if _deferred_signal is not None:
            _exit_process(_deferred_signal)


def _handle_signal(signal_number: int, _frame: object) -> None:
    global _deferred_signal
    if _is_deferring and _deferred_signal is None:
        _deferred_signal = signal_number
    else:
        _exit_process(signal_number)


def _exit_process(signal_number: int) -> None:
    """Exit without raising: a finalizer could discard an exception, and the audit would resume."""
    try:
        for stop_signal in _STOP_SIGNALS:
            signal.signal(stop_signal, lambda *_: None)
        try:
            abort_child_processes()
        finally:  # That fails if the signal interrupted its import, when no child exists yet.
            if signal_number == signal.SIGINT:
                os.write(2, b"\nInterrupted.\n")
    finally:
        os._exit(128 + signal_number)
