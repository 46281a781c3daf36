"""The command as a process under each start method: ended by a signal, or by its reader."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

import verifier

every_start_method = pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
INTERRUPTED = b"\nInterrupted.\n"


@pytest.fixture(scope="module")
def log_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("logs") / "game.dclog"
    path.write_text(verifier.write_log(next(verifier.simulate(detail="table")), "dclog"))
    return path


@pytest.fixture
def start_audit(log_path):
    """Start a long audit in its own process group; afterwards, check for temporary files.

    Every descendant inherits standard error, so its EOF shows that there is no orphan.
    """
    processes = []

    def start_process(method, *options, setup=""):
        source = (
            f"import multiprocessing; multiprocessing.set_start_method({method!r})\n{setup}\n"
            "from verifier.cli import run_process; run_process()"
        )
        process = psutil.Popen(
            [sys.executable, "-c", source, "audit", "-j", "2", *options, *[log_path] * 2000],
            cwd=Path(verifier.__file__).parents[1],
            env=os.environ | {"TMPDIR": temporary_directory},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        processes.append(process)
        return process

    with TemporaryDirectory() as temporary_directory:
        yield start_process
        for process in processes:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            elif process.returncode != -signal.SIGKILL:
                assert list(Path(temporary_directory).iterdir()) == []


def wait_for_descendants(process, count):
    while len(process.children(recursive=True)) < count:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.002)


def assert_exit(process, exit_code, expected_stderr=b""):
    stdout, stderr = process.communicate(timeout=60)
    assert (process.returncode, stderr) == (exit_code, expected_stderr)
    return stdout


@pytest.mark.parametrize("module", ["verifier.cli.signals", "typer", "multiprocessing.util"])
def test_ctrl_c_during_an_import_prints_no_traceback(start_audit, module):
    setup = f"""
import signal, sys
def interrupt_import(event, arguments, pending=[{module!r}]):
    if event == "import" and arguments[0] in pending:
        pending.clear()
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt_import)"""
    assert_exit(start_audit("spawn", setup=setup), 130, INTERRUPTED)


@every_start_method
@pytest.mark.parametrize("descendant_count", [1, 2])
def test_ctrl_c_while_workers_start_leaves_nothing(start_audit, method, descendant_count):
    process = start_audit(method)
    wait_for_descendants(process, descendant_count)
    os.killpg(process.pid, signal.SIGINT)
    assert_exit(process, 130, INTERRUPTED)


@pytest.mark.parametrize("report_format", ["json", "junit", "sarif", "html"])
def test_ctrl_c_leaves_no_part_of_a_report(start_audit, report_format):
    process = start_audit("fork", "--format", report_format)
    wait_for_descendants(process, 2)
    os.killpg(process.pid, signal.SIGINT)
    assert assert_exit(process, 130, INTERRUPTED) == b""


@every_start_method
def test_ctrl_c_leaves_whole_lines_of_text_and_no_summary(start_audit, method):
    process = start_audit(method)
    first_line = process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert set(process.stdout.readlines()) <= {first_line} and b": legal; finished" in first_line
    assert_exit(process, 130, INTERRUPTED)


@every_start_method
@pytest.mark.parametrize("send_signal", [os.kill, os.killpg])
def test_sigterm_ends_the_command_quietly(start_audit, method, send_signal):
    process = start_audit(method)
    process.stdout.readline()
    send_signal(process.pid, signal.SIGTERM)
    assert_exit(process, 143)


@every_start_method
def test_workers_do_not_outlive_a_command_that_is_killed(start_audit, method):
    process = start_audit(method)
    process.stdout.readline()
    process.kill()
    assert b"Traceback" not in process.communicate(timeout=60)[1]


@every_start_method
def test_a_closed_pipe_ends_the_command_quietly(start_audit, method):
    process = start_audit(method)
    process.stdout.readline()
    process.stdout.close()
    assert_exit(process, 141)
