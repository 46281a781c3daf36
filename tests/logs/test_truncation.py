"""A truncated log reports the faults in its complete lines, and is never treated as complete."""

import gzip
import zlib

import pytest

import verifier
from tests.logs.samples import (
    AUDITOR,
    LOG_FORMATS,
    build_sample_log,
    build_sample_notation,
    get_verdicts,
    parse_game,
)
from verifier.tournament.entries import build_entry
from verifier.tournament.standings import build_standings


def create_illegal_log(log_format="jsonl"):
    """Zoë buys Nth Metal, which costs 3, with 2 Power."""
    text = build_sample_notation("Zoë").replace("play 3 Punch", "play 2 Punch")
    return verifier.write_log(parse_game(text), log_format).encode()


def compress_without_end(data):
    compressor = zlib.compressobj(wbits=31)
    return compressor.compress(data) + compressor.flush(zlib.Z_SYNC_FLUSH)


def get_problems(game):
    return [(f.rule, f.line) for f in game.findings if f.severity in ("error", "violation")]


@pytest.mark.parametrize("compress", [bytes, gzip.compress, compress_without_end])
@pytest.mark.parametrize(
    "last_line",
    [b"{", b'{"event":"pl', b'{"event":"choose","player":0,"option":"\xc3', b"\0" * 500],
    ids=["brace", "string", "character", "nul"],
)
def test_fault_before_truncated_line_is_reported(last_line, compress):
    data = create_illegal_log()
    (complete,) = AUDITOR.data(data).games
    (game,) = AUDITOR.data(compress(data + last_line)).games
    assert (complete.verdict, game.verdict) == ("illegal", "unreadable")
    assert get_problems(game) == [("unreadable", data.count(b"\n") + 1), *get_problems(complete)]
    assert game.findings[1].player == "Zoë"


@pytest.mark.parametrize("log_format", LOG_FORMATS)
def test_fault_in_truncated_gzip_stream_is_reported(log_format):
    (game,) = AUDITOR.data(compress_without_end(create_illegal_log(log_format)[:-5])).games
    assert [rule for rule, _ in get_problems(game)] == ["unreadable", "afford"]


@pytest.mark.parametrize("compress", [bytes, gzip.compress])
@pytest.mark.parametrize(("detail", "byte_count"), [("full", 30_000), ("table", 3_000)])
def test_truncation_causes_no_violation(detail, byte_count, compress):
    (log,) = verifier.simulate(1, 5, detail=detail)
    text = verifier.write_log(log, "jsonl").encode()
    data = compress(text[: text.index(b"\n", byte_count) + 1])
    for offset in range(2, len(data), len(data) // 60):
        if compress is bytes and b"\n" in data[offset - 1 : offset + 1]:
            continue  # The last line is complete.
        (game,) = AUDITOR.data(data[:offset]).games
        assert [rule for rule, _ in get_problems(game)] == ["unreadable"], offset


@pytest.mark.parametrize("separator", ["", "\n"])
def test_game_appended_after_truncated_line_is_audited(separator):
    data = create_illegal_log() + f'{{"event":"pl{separator}{build_sample_log("jsonl")}'.encode()
    first, second = AUDITOR.data(data).games
    assert [rule for rule, _ in get_problems(first)] == ["unreadable", "afford"]
    assert second.verdict == "legal"


def test_truncated_header_does_not_affect_previous_game():
    assert get_verdicts(build_sample_log("jsonl") + build_sample_log("jsonl")[:40]) == [
        "legal",
        "unreadable",
    ]


@pytest.mark.parametrize("compress", [bytes, compress_without_end])
def test_truncated_log_is_unreadable_for_other_commands(compress):
    (log,) = AUDITOR.parse(compress(build_sample_log("jsonl").encode()[:-5]))
    assert isinstance(log, verifier.Unreadable)
    with pytest.raises(verifier.InputError, match="truncated"):
        AUDITOR.moves(log)
    flags = build_standings([build_entry(AUDITOR, log)], AUDITOR, []).flags
    assert [(flag.reason, flag.counted) for flag in flags] == [("unreadable", False)]
