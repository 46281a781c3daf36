"""Help, look-ups and usage errors."""

import subprocess
import sys

import pytest

import verifier


def test_the_version_is_the_librarys(dcverify):
    assert dcverify("--version").out.startswith(f"dcverify {verifier.__version__} (")


@pytest.mark.parametrize("command", ["audit", "moves", "convert", "simulate", "card", "rule"])
def test_each_command_is_listed_and_has_help(dcverify, command):
    assert command in dcverify("--help").out
    assert dcverify(command, "--help").code == 0


@pytest.mark.parametrize(
    ("command_line", "cause"),
    [
        ("adit legal.dclog", "adit"),
        ("audit", "PATH"),
        ("audit legal.dclog --format xml", "xml"),
        ("audit legal.dclog --statistics --format json", "--statistics"),
        ("audit legal.dclog --witness typo.dclog", "typo.dclog"),
        ("audit legal.dclog --effort 0", "got 0"),
        ("moves missing.dclog", "missing.dclog"),
        ("convert missing.dclog", "missing.dclog"),
        ("simulate", "--out"),
        ("simulate --out - --games 0", "--games"),
        ("simulate --out - --players 99", "not 99"),
        ("simulate --out - --mode partnres", "did you mean 'partners'?"),
        ("simulate --out - --sets bass", "did you mean 'base'?"),
        ("simulate --out - --options xyz", "xyz"),
        ("card Batmobil", "did you mean 'Batmobile'?"),
        ("rule affrd", "did you mean 'afford'?"),
    ],
)
def test_a_usage_error_exits_with_2_and_names_the_cause(dcverify, command_line, cause):
    result = dcverify(*command_line.split())
    assert (result.code, result.out) == (2, "") and cause in result.err


def test_a_cards_name_needs_no_quotes_or_capitals(dcverify):
    out = dcverify("card", "solomon", "grundy").out
    assert out.startswith("Solomon Grundy") and "cost 6" in out


def test_a_rule_is_shown_with_its_source(dcverify):
    out = dcverify("rule", "afford").out
    assert verifier.find_rule("afford").statement in out and "Source:" in out


def test_every_rule_that_is_listed_can_be_shown(dcverify):
    ids = [line.split()[0].rstrip(":") for line in dcverify("rule").out.splitlines()]
    assert "afford" in ids
    assert [dcverify("rule", name).out.split()[0] for name in ids] == ids


def test_help_imports_no_heavy_library():
    code = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    command = [sys.executable, "-c", code + "from verifier.cli import main; main()", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    modules = set(result.stderr.split())
    assert modules & {"typer", "pydantic", "yaml", "z3"} == {"typer"}
