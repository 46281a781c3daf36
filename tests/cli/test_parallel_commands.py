"""Multi-game commands run in parallel, and an internal error affects only its own game."""

import json
from pathlib import Path

import pytest

import verifier
from tests.logs.samples import build_sample_notation
from verifier.services.setups import validation
from verifier.workflows.conversion import ConversionTarget, convert_game

RULING_PATH = "spec/rulings/open/joker-alone.yaml"
COMMANDS = [
    "convert games",
    "convert games --detail table",
    "setup check games",
    "setup check games --format json",
    "rulings diff default short.yaml games --rulings rulings",
]


def raise_internal_error(*_arguments):
    raise ZeroDivisionError


@pytest.mark.parametrize("command", COMMANDS)
def test_the_output_does_not_depend_on_the_number_of_jobs(dcverify, command):
    dcverify("simulate", "--games", "4", "--out", "games")
    for name in ("illegal.dclog", "typo.dclog"):
        Path(name).rename(f"games/{name}")
    Path("short.yaml").write_text("format: 1\nname: short\nignore: [afford]\n")
    Path("rulings").mkdir()
    Path("rulings/a.yaml").write_text((Path(__file__).parents[2] / RULING_PATH).read_text())
    serial_result, parallel_result = (dcverify(*command.split(), "--jobs", jobs) for jobs in "12")
    assert serial_result == parallel_result and serial_result.code == 2
    assert "Ana" in serial_result.out or "illegal.dclog" in serial_result.out


def test_setups_as_json_list_the_skipped_files(dcverify):
    Path("notes [1].md").write_text("")
    output = json.loads(dcverify("setup", "check", ".", "--format", "json").out)
    assert [setup["verdict"] for setup in output["setups"]] == ["possible"] * 2 + ["unreadable"]
    assert output["skipped"] == ["notes [1].md"]


def test_an_internal_error_in_a_setups_check_is_undetermined(monkeypatch):
    monkeypatch.setattr(validation, "SetupObservations", raise_internal_error)
    organiser = verifier.Organiser()
    (report,) = map(organiser.check, organiser.parse(build_sample_notation()))
    assert report.verdict == "undetermined" and "bug in dcverify" in report.findings[0].message


def test_an_internal_error_in_converting_one_game_is_reported_for_that_game(monkeypatch):
    monkeypatch.setattr("verifier.logs.formats.write_log", raise_internal_error)
    auditor = verifier.Auditor()
    (log,) = auditor.parse(build_sample_notation())
    (error,) = convert_game(auditor, log, ConversionTarget()).messages
    assert error.startswith("log:1: ") and "bug in dcverify" in error
