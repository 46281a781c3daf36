"""`jobs=2` in a user's program, however that is run and under every start method."""

import multiprocessing
import subprocess
import sys

import pytest

from tests.logs.samples import build_sample_notation

every_start_method = pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
AUDIT_STATEMENT = "print(*(game.verdict for game in auditor.stream('a.dclog', 'a.dclog', jobs=2)))"


@pytest.fixture
def run_script(tmp_path, pytestconfig, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    (tmp_path / "a.dclog").write_text(build_sample_notation())

    def run_source(method, body, input_kind="file"):
        source = (
            f"import multiprocessing, os, sys, verifier\n"
            f"multiprocessing.set_start_method({method!r})\nauditor = verifier.Auditor()\n{body}"
        )
        (tmp_path / "script.py").write_text(source)
        arguments = {"file": ["script.py"], "stdin": ["-"], "command": ["-c", source]}[input_kind]
        command = [sys.executable, *arguments]
        return subprocess.run(command, input=source, cwd=tmp_path, capture_output=True, text=True)

    return run_source


@every_start_method
@pytest.mark.parametrize("input_kind", ["file", "stdin", "command"])
def test_a_script_needs_no_main_guard(run_script, method, input_kind):
    result = run_script(method, AUDIT_STATEMENT, input_kind)
    assert (result.returncode, result.stdout, result.stderr) == (0, "legal legal\n", "")


@pytest.mark.parametrize(
    ("method", "setup"),
    [
        ("fork", "os.register_at_fork(after_in_child=lambda: os._exit(1))"),
        ("forkserver", "os.environ['PYTHONHOME'] = 'missing'"),
        ("spawn", "os.environ['PYTHONHOME'] = 'missing'"),
        ("spawn", "multiprocessing.current_process().daemon = True"),
    ],
)
def test_workers_that_cannot_start_are_an_error_and_no_verdict(run_script, method, setup):
    result = run_script(method, f"{setup}\n{AUDIT_STATEMENT}")
    assert result.stdout == ""
    assert "InputError: the worker processes could not start" in result.stderr


def test_a_class_defined_in_the_script_is_named_in_the_error(run_script):
    result = run_script(
        "spawn",
        f"class CustomAuditor(verifier.Auditor): ...\nauditor = CustomAuditor()\n{AUDIT_STATEMENT}",
    )
    last_line = result.stderr.splitlines()[-1]
    assert (
        "InputError" in last_line and "'CustomAuditor'" in last_line and "importable" in last_line
    )


@every_start_method
def test_ctrl_c_raises_keyboard_interrupt_and_leaves_no_worker(run_script, method):
    body = """
import signal
os.setsid()
try:
    for game in auditor.stream(*['a.dclog'] * 5000, jobs=2):
        os.killpg(0, signal.SIGINT)
except KeyboardInterrupt:
    print(multiprocessing.active_children())
"""
    result = run_script(method, body)
    assert (result.returncode, result.stdout, result.stderr) == (0, "[]\n", "")


def test_workers_inherit_z3_from_the_fork_server(run_script):
    body = f"""{AUDIT_STATEMENT}
from verifier.parallel.executors import create_process_pool
print(create_process_pool(1).submit(eval, "'z3' in __import__('sys').modules").result())
"""
    assert run_script("forkserver", body).stdout == "legal legal\nTrue\n"
