"""`create_process_pool` under every start method."""

import multiprocessing
import subprocess
import sys

import pytest

pytestmark = pytest.mark.parametrize("start_method", multiprocessing.get_all_start_methods())
PRELUDE = """
import multiprocessing, os, signal, sys, time
from verifier.parallel.executors import create_process_pool
multiprocessing.set_start_method(sys.argv[1])
"""


def run_script(source, start_method):
    command = [sys.executable, "-", start_method]
    result = subprocess.run(command, input=PRELUDE + source, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.split()


def test_a_worker_ignores_sigint_and_kill_workers_ends_its_task(start_method):
    source = """
pool = create_process_pool(1, time.time)
pid = pool.submit(os.getpid).result()
os.kill(pid, signal.SIGINT)
print(pool.submit(os.getpid).result() == pid)
pool.submit(time.sleep, 600)
pool.kill_workers()
"""
    assert run_script(source, start_method) == ["True"]


def test_other_processes_of_the_program_have_no_signal_blocked(start_method):
    source = """
from concurrent.futures import ProcessPoolExecutor
del __file__
for pool in create_process_pool(1), ProcessPoolExecutor(1):
    with pool:
        print(len(pool.submit(signal.pthread_sigmask, signal.SIG_BLOCK, []).result()))
"""
    assert run_script(source, start_method) == ["0", "0"]
