"""A fixture that runs the CLI in-process, in a directory with three small logs."""

import io
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.logs.samples import build_sample_notation
from verifier import limits
from verifier.cli import main


class CommandResult(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def dcverify(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    Path("legal.dclog").write_text(build_sample_notation())
    Path("illegal.dclog").write_text(build_sample_notation().replace("3 Punch", "2 Punch"))
    Path("typo.dclog").write_text(build_sample_notation().replace("3 Punch", "3 Pnch"))

    def run_command(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["dcverify", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as exit_info:
            main()
        result = CommandResult(exit_info.value.code or 0, *capsys.readouterr())
        assert "bug in dcverify" not in result.out + result.err
        return result

    return run_command


@pytest.fixture
def without_slip_search(monkeypatch):
    """Skips the search for suggestions, which changes no verdict and takes most of the time."""
    monkeypatch.setattr(limits, "REPAIR_STEPS_PER_LOG", 0)


@pytest.fixture(scope="session", autouse=True)
def default_sigint_handler():
    """A background job ignores SIGINT and passes that on, but the Ctrl-C tests need the signal."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
