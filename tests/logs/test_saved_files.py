"""Encodings, line endings, compression and pipes do not change the parsed games."""

import gzip
import io
import sys
from types import SimpleNamespace

import pytest

import verifier
from tests.logs.samples import (
    AUDITOR,
    LOG_FORMATS,
    build_sample_log,
    get_first_error,
    get_verdicts,
    parse_game,
    parse_header_and_events,
)

pytestmark = pytest.mark.parametrize("log_format", LOG_FORMATS)
UNICODE_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
PADDING = (" " * 99 + "\n") * 3000


@pytest.mark.parametrize("name", ["Zoë", "Иван", "李明"])
@pytest.mark.parametrize("encoding", UNICODE_ENCODINGS)
def test_a_unicode_file_keeps_its_names(log_format, encoding, name):
    text = build_sample_log(log_format, name)
    assert parse_game(text.encode(encoding)).header.player_names == [name, "Ben"]


@pytest.mark.parametrize("encoding", UNICODE_ENCODINGS)
def test_a_name_that_first_appears_late_in_a_large_file_is_kept(log_format, encoding):
    text = build_sample_log(log_format) + PADDING + build_sample_log(log_format, "李明", "Zoë")
    assert [log.header.player_names for log in AUDITOR.parse(text.encode(encoding))] == [
        ["Ana", "Ben"],
        ["李明", "Zoë"],
    ]


@pytest.mark.parametrize("padding", ["", PADDING], ids=["small", "large"])
def test_a_windows_1252_file_keeps_its_accents(log_format, padding):
    text = build_sample_log(log_format, "Renée Müller") + padding
    assert parse_game(text.encode("cp1252")).header.player_names == ["Renée Müller", "Ben"]


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_line_ends_change_neither_events_nor_line_numbers(log_format, end):
    original, saved = (
        parse_game(build_sample_log(log_format)),
        parse_game(build_sample_log(log_format).replace("\n", end)),
    )
    assert (saved.events, saved.lines) == (original.events, original.lines)


def test_the_last_line_needs_no_newline(log_format):
    assert parse_header_and_events(
        build_sample_log(log_format).rstrip()
    ) == parse_header_and_events(build_sample_log(log_format))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_two_windows_files_joined_are_two_games(log_format, encoding):
    saved = build_sample_log(log_format).rstrip().replace("\n", "\r\n").encode(encoding)
    assert [log.events for log in AUDITOR.parse(saved * 2)] == [parse_game(saved).events] * 2


def test_blank_lines_before_a_game_count_in_its_line_numbers(log_format):
    original = parse_game(build_sample_log(log_format))
    assert [*parse_game("\n\n" + build_sample_log(log_format)).lines] == [
        line + 2 for line in original.lines
    ]


def test_a_gzipped_file_reads_the_same(log_format):
    assert parse_header_and_events(
        gzip.compress(build_sample_log(log_format).encode())
    ) == parse_header_and_events(build_sample_log(log_format))


def test_every_member_of_a_gzip_file_is_read(log_format):
    assert get_verdicts(gzip.compress(build_sample_log(log_format).encode()) * 3) == ["legal"] * 3


def test_a_truncated_gzip_file_is_never_a_pass(log_format):
    compressed = gzip.compress(build_sample_log(log_format).encode())
    for length in (2, len(compressed) // 2, len(compressed) - 1):
        assert "truncated" in get_first_error(compressed[:length])[1]


class SingleByteStream(io.RawIOBase):
    """A raw stream that returns one byte per read."""

    def __init__(self, data):
        self.data = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.data.readinto(memoryview(buffer)[:1])


@pytest.mark.parametrize("form", ["utf-8", "utf-16", "cp1252", "gzip"])
def test_standard_input_may_arrive_a_byte_at_a_time(log_format, form, monkeypatch):
    text = build_sample_log(log_format, "Zoë")
    data = gzip.compress(text.encode()) if form == "gzip" else text.encode(form)
    monkeypatch.setattr(
        sys, "stdin", SimpleNamespace(buffer=io.BufferedReader(SingleByteStream(data)))
    )
    (game,) = verifier.audit_paths("-").games
    assert (game.verdict, game.players) == ("legal", ["Zoë", "Ben"])
