"""Input that is not a log or exceeds a limit is `unreadable`, and raises no exception."""

import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import verifier
from tests.logs.samples import (
    AUDITOR,
    LOG_FORMATS,
    build_sample_log,
    build_sample_notation,
    get_errors,
    get_first_error,
    get_verdicts,
    parse_game,
)
from verifier import limits


@pytest.mark.parametrize(
    "data",
    [b"", b"\xef\xbb\xbf", b"\n \n", b"# a comment", b"Dear all,\nAna won.", bytes(range(256))],
    ids=["empty", "a BOM", "blank", "a comment", "prose", "binary"],
)
def test_what_is_not_a_log_is_unreadable(data):
    assert get_verdicts(data) == ["unreadable"]


@pytest.mark.parametrize("log_format", LOG_FORMATS)
@pytest.mark.parametrize("length", [limits.LINE_LENGTH + 1, limits.LINE_LENGTH * 20])
def test_a_line_exceeding_the_limit_is_rejected_with_its_number(log_format, length):
    line, message = get_first_error(build_sample_log(log_format) + "x" * length)
    assert line == 16 and "limit on line length" in message


@pytest.mark.parametrize("start", [b"PK\x03\x04\x14\0", b"{\\rtf1\\ansi", b"%PDF-1.7\n"])
def test_a_word_processors_file_is_identified(start):
    assert "as plain text" in get_first_error(start + build_sample_notation().encode())[1]


@pytest.mark.parametrize("start", ["# a comment\n", "```json\n"])
def test_json_lines_after_something_else_are_identified(start):
    assert any(
        "This is JSON" in message for _, message in get_errors(start + build_sample_log("jsonl"))
    )


def test_a_name_from_a_set_that_the_game_lacks_is_given_its_set():
    assert (
        "set crisis-1"
        in get_first_error(build_sample_notation().replace("Aquaman", "Animal Man"))[1]
    )


def test_a_pile_that_could_not_be_read_back_is_not_written():
    log = parse_game(build_sample_notation())
    log.header = replace(log.header, setup={"main": ("?",) * (limits.CARDS_PER_ZONE + 1)})
    with pytest.raises(verifier.InputError, match="cards in a list"):
        verifier.write_log(log)


def test_a_small_gzip_file_of_endless_blank_lines_is_rejected():
    assert "limit" in get_first_error(gzip.compress(b"\n" * (2 * limits.LINES_PER_GAME)))[1]


@pytest.mark.parametrize(
    ("log_format", "line"),
    [
        ("dclog", "play " + "9" * 5000 + " Punch"),
        ("dclog", "power " + "9" * 5000),
        ("dclog", "play " + "Punch, " * (limits.CARDS_PER_ZONE + 1)),
        ("jsonl", '{"event": "turn", "player": ' + "9" * 5000 + "}"),
        ("jsonl", '{"event": "power", "player": 0, "total": 1e400}'),
        ("jsonl", '{"event": "turn", "player": ' + "[" * 50_000),
    ],
    ids=["count", "power", "list", "seat", "float", "nesting"],
)
def test_a_huge_value_is_rejected_in_a_short_message(log_format, line):
    line_number, message = get_first_error(build_sample_log(log_format) + line)
    assert line_number == 16 and len(message) < 300


def test_deeply_nested_metadata_is_rejected():
    nested = "[" * 40_000 + "]" * 40_000
    assert get_first_error(build_sample_log("jsonl").replace('"Spring Open"', nested))[0] == 1
    assert (
        get_first_error(build_sample_notation().replace("\n", f'\nMeta: {{"a": {nested}}}\n', 1))[0]
        == 2
    )


def test_too_many_players_are_rejected():
    assert (
        "limit on players" in get_first_error("Player: Ana as Batman\n" * (limits.PLAYERS + 1))[1]
    )


def test_too_many_plays_in_one_turn_are_rejected():
    plays = "play 100 Punch\n" * (limits.EVENTS_PER_TABLE_TURN // 100 + 1)
    assert "limit" in get_first_error(build_sample_notation() + plays)[1]


BYTE_FRAGMENTS = st.sampled_from(
    [b"", b"\n", b":", b",", b"?", b'"', b"#", b"9", b"\xff", b"\x00", b"{"]
)


@pytest.mark.parametrize("log_format", LOG_FORMATS)
@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(
    edits=st.lists(st.tuples(st.integers(0, 999), st.integers(0, 20), BYTE_FRAGMENTS), max_size=3)
)
def test_a_corrupted_log_always_gets_a_report(log_format, edits):
    data = build_sample_log(log_format).encode()
    for offset_per_mille, length, fragment in edits:
        start = offset_per_mille * len(data) // 1000
        data = data[:start] + fragment + data[start + length :]
    games = AUDITOR.data(data).games
    assert games
    assert all(game.findings for game in games if game.verdict != "legal")
