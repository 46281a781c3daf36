"""`dcverify convert` and `dcverify simulate`."""

import gzip
from pathlib import Path

import verifier
from tests.logs.samples import (
    build_sample_log,
    build_sample_notation,
    get_verdicts,
    parse_header_and_events,
)


def test_convert_prints_the_other_format(dcverify):
    original = build_sample_notation("李明")
    converted = dcverify("convert", "-", stdin=original).out
    round_tripped = dcverify("convert", "-", stdin=converted).out
    assert converted.startswith("{") and round_tripped.startswith("Game:")
    assert parse_header_and_events(round_tripped) == parse_header_and_events(original)


def test_the_outputs_name_chooses_its_format_and_compression(dcverify):
    assert dcverify("convert", "legal.dclog", "new/a.jsonl.gz").code == 0
    content = gzip.decompress(Path("new/a.jsonl.gz").read_bytes())
    assert content.decode() == build_sample_log("jsonl")


def test_an_illegal_game_converts_and_stays_illegal(dcverify):
    result = dcverify("convert", "illegal.dclog")
    assert (result.code, get_verdicts(result.out)) == (0, ["illegal"])


def test_convert_reports_an_unreadable_game_and_writes_the_others(dcverify):
    games = build_sample_notation() + Path("typo.dclog").read_text() + build_sample_notation()
    result = dcverify("convert", "-", stdin=games)
    assert (result.code, get_verdicts(result.out)) == (2, ["legal", "legal"])
    assert "-:22" in result.err and "Pnch" in result.err


def test_convert_never_overwrites_what_it_reads(dcverify):
    assert dcverify("convert", "legal.dclog", "./legal.dclog").code == 2
    assert Path("legal.dclog").read_text() == build_sample_notation()


def test_logs_of_one_name_in_two_directories_are_both_converted(dcverify):
    for directory in (Path("in/1"), Path("in/2")):
        directory.mkdir(parents=True)
        (directory / "game.dclog").write_text(build_sample_notation())
    assert dcverify("convert", "in", "out").code == 0
    assert len(list(Path("out").rglob("*.jsonl"))) == 2


def test_a_full_log_reduces_to_a_legal_table_log(dcverify):
    full_log = dcverify("simulate", "--out", "-", "--players", "2", "--bots", "sensible").out
    table_log = dcverify("convert", "-", "--detail", "table", stdin=full_log).out
    (game,) = verifier.audit_data(table_log).games
    assert (game.detail, game.verdict, game.finished) == ("table", "legal", True)


def test_a_table_log_cannot_be_given_full_detail(dcverify):
    result = dcverify("convert", "legal.dclog", "--detail", "full")
    assert result.code == 2 and "--witness" in result.err


def test_simulate_writes_legal_games_and_keeps_standard_output_empty(dcverify):
    result = dcverify("simulate", "--games", "2", "--players", "3", "--out", "games")
    games = verifier.audit_paths("games", strict=True).games
    assert (result.code, result.out) == (0, "")
    summaries = [(game.verdict, game.finished, len(game.players)) for game in games]
    assert summaries == [("legal", True, 3)] * 2


def test_the_seed_determines_the_game(dcverify):
    first, repeated, other = (
        dcverify("simulate", "--seed", seed, "--out", "-").out for seed in "112"
    )
    assert first == repeated != other
