"""`dcverify audit` and `dcverify moves`."""

import json
from pathlib import Path

import pytest

import verifier
from tests.logs.samples import build_sample_notation


@pytest.mark.parametrize(
    ("names", "exit_code"),
    [("legal", 0), ("illegal", 1), ("typo", 2), ("legal illegal", 1), ("illegal typo legal", 2)],
)
@pytest.mark.parametrize(
    "format_options", [[], ["--format", "json"], ["--statistics"]], ids=" ".join
)
def test_the_exit_status_is_the_most_severe_verdicts(dcverify, names, exit_code, format_options):
    result = dcverify("audit", *(f"{name}.dclog" for name in names.split()), *format_options)
    assert (result.code, result.err) == (exit_code, "")


def test_a_violation_shows_its_rule_location_and_line(dcverify):
    out = dcverify("audit", "illegal.dclog").out
    assert out.startswith("violation[afford]")
    assert "illegal.dclog:8 (turn 1, Ana)" in out and "8 | buy Nth Metal" in out


def test_several_games_are_summarised(dcverify):
    assert "3 games: 1 legal, 1 illegal, 1 unreadable" in dcverify("audit", ".").out


def test_a_skipped_file_is_named(dcverify):
    Path("notes.txt").touch()
    assert "notes.txt: skipped" in dcverify("audit", ".").out


def test_a_dash_is_standard_input(dcverify):
    result = dcverify("audit", "-", stdin=build_sample_notation())
    assert result.code == 0 and ": legal" in result.out


def test_the_json_report_is_the_librarys(dcverify):
    printed = dcverify("audit", ".", "--format", "json", "--strict").out
    assert verifier.Report.model_validate_json(printed) == verifier.audit_paths(".", strict=True)


def test_statistics_count_a_repeated_fault_on_one_line(dcverify):
    out = dcverify("audit", "illegal.dclog", "illegal.dclog", "--statistics").out
    assert out.count("violation[afford]") == 1 and "twice in 2 games" in out


def test_each_legal_table_log_gets_a_witness_that_is_a_legal_full_log(dcverify):
    dcverify("audit", "legal.dclog", "illegal.dclog", "legal.dclog", "--witness", "witnesses")
    games = verifier.audit_paths("witnesses").games
    assert [(game.detail, game.verdict) for game in games] == [("full", "legal")] * 2


@pytest.mark.parametrize("command", ["audit", "moves"])
def test_a_logs_text_cannot_inject_terminal_escapes(dcverify, command):
    log = build_sample_notation("[red]A\x1b[2J").replace("3 Punch", "2 Punch")
    out = dcverify(command, "-", stdin=log).out
    assert "[red]A" in out
    assert all(line.isprintable() for line in out.split("\n"))


def test_every_move_offered_may_be_the_next_line(dcverify):
    log = build_sample_notation().partition("buy")[0]
    out = dcverify("moves", "-", stdin=log).out
    moves = [line for line in out.splitlines() if not line.startswith("#")]
    assert "buy Kick" in moves and "buy Bane" not in moves
    assert {verifier.audit_data(log + move).verdict for move in moves} == {"legal"}


def test_moves_as_json_contains_the_table_state(dcverify):
    log = build_sample_notation().partition("buy")[0]
    out = dcverify("moves", "-", "--format", "json", stdin=log).out
    table = json.loads(out)["table"]
    assert (table["active"], table["power"]) == ("Ana", 3)


def test_moves_names_the_line_that_it_cannot_read(dcverify):
    result = dcverify("moves", "typo.dclog")
    assert (result.code, result.out) == (2, "") and "typo.dclog:7" in result.err


def test_witnesses_do_not_depend_on_the_number_of_jobs(dcverify):
    dcverify("simulate", "--games", "2", "--detail", "table", "--out", "games")
    for jobs in "12":
        assert dcverify("audit", "games", "--witness", jobs, "--jobs", jobs).code == 0
    serial_output, parallel_output = (
        [path.read_text() for path in sorted(Path(jobs).iterdir())] for jobs in "12"
    )
    assert serial_output == parallel_output and len(serial_output) == 2
