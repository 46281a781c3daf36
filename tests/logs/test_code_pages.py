"""Names in Windows code pages are decoded, and the report says which code page was detected."""

import pytest

from tests.logs.samples import (
    AUDITOR,
    LOG_FORMATS,
    build_sample_log,
    build_sample_notation,
    parse_game,
    parse_header_and_events,
)

NAMES = [
    ("cp1250", "Jiří", "Kateřina"),
    ("cp1251", "Ольга", "Дмитрий"),
    ("cp932", "さくら", "田中"),
    ("cp1252", "François", "Jürgen"),
]


@pytest.mark.parametrize("log_format", LOG_FORMATS)
@pytest.mark.parametrize("padding_line_count", [0, 700, 9000])
@pytest.mark.parametrize(("encoding", "first", "second"), NAMES)
def test_names_are_decoded_at_any_offset(log_format, padding_line_count, encoding, first, second):
    padding = (" " * 99 + "\n") * padding_line_count
    text = build_sample_log(log_format) + padding + build_sample_log(log_format, first, second)
    names = [log.header.player_names for log in AUDITOR.parse(text.encode(encoding))]
    assert names == [["Ana", "Ben"], [first, second]]


@pytest.mark.parametrize(("encoding", "first", "second"), NAMES)
def test_detected_code_page_is_reported_in_a_note(encoding, first, second):
    (game,) = AUDITOR.data(build_sample_notation(first, second).encode(encoding)).games
    (note,) = [finding for finding in game.findings if finding.rule == "not-checked"]
    assert (game.verdict, note.severity) == ("legal", "note")
    assert f"{encoding}, it names {first}, {second}" in note.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_log_has_no_note(encoding):
    (game,) = AUDITOR.data(build_sample_notation("Zoë").encode(encoding)).games
    assert game.findings == AUDITOR.data(build_sample_notation()).games[0].findings


@pytest.mark.parametrize(
    ("old", "new"), [("Ben's", "Ben\u2019s"), ("3 Punch", "3\xd7 Punch"), ("buy ", "buy\xa0")]
)
def test_cp1252_punctuation_is_not_detected_as_another_code_page(old, new):
    assert parse_header_and_events(
        build_sample_notation().replace(old, new).encode("cp1252")
    ) == parse_header_and_events(build_sample_notation())


@pytest.mark.parametrize("bytes_before_boundary", range(1, 5))
def test_utf8_name_may_span_a_block_boundary(bytes_before_boundary):
    data = build_sample_notation("李明").encode()
    padding = b"\n" + b"#" * 62 + b"\n"
    offset = (1 << 18) - data.index("李".encode()) - bytes_before_boundary
    data = padding * (offset // 64) + b"\n" * (offset % 64) + data
    assert parse_game(data).header.player_names == ["李明", "Ben"]
