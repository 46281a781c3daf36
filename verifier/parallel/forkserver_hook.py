"""Imported only by the fork server, which the host program's own processes share.

The server starts with the stop signals blocked, and its children inherit that mask. A pool's
worker clears it once its handlers are set; this hook clears it in every other child.
"""

import multiprocessing
from multiprocessing.util import register_after_fork

from verifier.parallel import signals
from verifier.parallel.executors import WORKER_NAME


def _unblock_signals_unless_worker(_owner: object) -> None:
    if multiprocessing.current_process().name != WORKER_NAME:
        signals.unblock_stop_signals()


register_after_fork(signals, _unblock_signals_unless_worker)
