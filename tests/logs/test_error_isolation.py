"""Errors in saving, concatenating and typing logs affect as few games as possible."""

import gzip
import os
import subprocess
import sys

import pytest

import verifier
from tests.logs.samples import (
    AUDITOR,
    build_sample_log,
    build_sample_notation,
    get_first_error,
    get_verdicts,
    parse_game,
)

DCLOG_SAMPLE, JSONL_SAMPLE = build_sample_notation(), build_sample_log("jsonl")
parametrize_formats = pytest.mark.parametrize(
    "text", [DCLOG_SAMPLE, JSONL_SAMPLE], ids=["dclog", "jsonl"]
)


def run_cli(*args, cwd, stdin=b""):
    code = "from verifier.cli import main; main()"
    return subprocess.run(
        [sys.executable, "-c", code, *args], cwd=cwd, input=stdin, capture_output=True
    )


def test_a_judge_may_correct_after_the_refill():
    assert get_verdicts(DCLOG_SAMPLE + "Judge: move Nth Metal from Ana's discard to destroyed") == [
        "legal"
    ]


def test_a_forfeit_without_a_game_line_is_not_merged_with_the_next_game():
    forfeit = "Player: Cy as Batman\nPlayer: Dee as Cyborg\nEnded: forfeit\n\n"
    assert "illegal" not in get_verdicts(forfeit + DCLOG_SAMPLE.partition("\n")[2])


def test_a_correction_survives_conversion_when_a_player_is_called_judge():
    log = (
        build_sample_log("jsonl", "Judge")
        + '{"event":"turn","player":0}\n{"event":"correction","power":3}'
    )
    assert (
        get_verdicts(verifier.write_log(parse_game(log), "dclog")) == get_verdicts(log) == ["legal"]
    )


@pytest.mark.parametrize("names", [("שרה", "Ben"), ("Øyvind", "Ana™")])
def test_valid_utf8_is_read_as_utf8(names):
    assert parse_game(build_sample_notation(*names).encode()).header.player_names == list(names)


def test_valid_utf8_with_control_characters_is_not_detected_as_utf16():
    log = build_sample_notation("[red]A\x1b[2J\x9b\u202e").replace("Spring", "\x1b]0;x\x07")
    assert get_verdicts(log) == get_verdicts(log + "\n") == ["legal"]


@parametrize_formats
def test_one_bad_byte_affects_only_its_game(text):
    valid_bytes = text.encode()
    assert get_verdicts(
        valid_bytes + valid_bytes.replace(b"Punch", b"Pu\x81ch", 1) + valid_bytes
    ) == [
        "legal",
        "unreadable",
        "legal",
    ]


def test_utf8_truncated_inside_a_character_keeps_the_earlier_names():
    assert (
        next(
            AUDITOR.parse(build_sample_notation("Zoë").encode() + DCLOG_SAMPLE.encode() + b"# \xc3")
        ).header.player_names[0]
        == "Zoë"
    )


@parametrize_formats
def test_the_games_before_the_truncation_of_a_gzip_file_are_kept(text):
    assert get_verdicts(gzip.compress(text.encode() * 3)[:-4])[:2] == ["legal", "legal"]


def test_games_may_start_with_their_event_line():
    assert get_verdicts(("Event: Open\nRound: 1\n" + DCLOG_SAMPLE) * 2) == ["legal", "legal"]


def test_the_game_line_may_follow_the_players():
    assert get_verdicts(DCLOG_SAMPLE.partition("\n")[2].replace("Line-Up", "Game: x\nLine-Up")) == [
        "legal"
    ]


def test_a_truncated_file_joined_to_another_does_not_consume_the_next_game():
    assert get_verdicts(JSONL_SAMPLE[:-10] + JSONL_SAMPLE) == ["unreadable", "legal"]


@parametrize_formats
def test_a_very_long_line_affects_only_its_game(text):
    assert get_verdicts(text + "x" * 300_000 + "\n" + text) == ["unreadable", "legal"]


def test_a_json_report_survives_a_file_name_that_is_not_utf8(tmp_path):
    (tmp_path / os.fsdecode(b"Zo\xeb.dclog")).write_text(DCLOG_SAMPLE)
    assert b"Traceback" not in run_cli("audit", ".", "--format", "json", cwd=tmp_path).stderr


def test_standard_input_named_twice_prints_no_traceback(tmp_path):
    assert (
        b"Traceback"
        not in run_cli("audit", "-", "-", cwd=tmp_path, stdin=DCLOG_SAMPLE.encode()).stderr
    )


def test_a_symlinked_subdirectory_is_audited_or_listed(tmp_path):
    for name in ("in", "real"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.dclog").write_text(DCLOG_SAMPLE)
    (tmp_path / "in" / "round2").symlink_to(tmp_path / "real")
    report = verifier.audit_paths(tmp_path / "in")
    assert len(report.games) + len(report.skipped) == 2


def test_convert_to_a_path_with_a_slash_creates_a_directory(tmp_path):
    run_cli("convert", "-", "new/", cwd=tmp_path, stdin=DCLOG_SAMPLE.encode())
    assert (tmp_path / "new").is_dir()


def test_convert_lists_every_bad_line(tmp_path):
    assert (
        b":12"
        in run_cli(
            "convert", "-", cwd=tmp_path, stdin=DCLOG_SAMPLE.replace("Punch", "Pnch").encode()
        ).stderr
    )


def test_a_label_may_start_with_a_verb_when_a_player_is_called_game():
    log = parse_game(build_sample_log("jsonl", "Game").replace("Spring Open", "Play day"))
    assert get_verdicts(verifier.write_log(log, "dclog") * 2) == ["legal", "legal"]


@pytest.mark.parametrize("line", ["Mode: x", "Options: x", "Seating: Ana"])
def test_a_bad_header_is_reported_at_its_own_line(line):
    assert get_first_error(DCLOG_SAMPLE.replace("Line-Up", f"{line}\nLine-Up"))[0] == 4


@pytest.mark.parametrize("line", ["buy Kick for 9 for 3", "Position: turn -4"])
def test_nothing_is_repaired_silently(line):
    log = (
        DCLOG_SAMPLE.replace("buy Nth Metal\nrefill Kid Flash", line)
        if "buy" in line
        else DCLOG_SAMPLE.replace("Line-Up", f"{line}\nLine-Up")
    )
    assert get_verdicts(log) == ["unreadable"]
