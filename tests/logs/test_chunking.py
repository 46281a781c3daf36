"""Splitting a file into chunks does not change the parsed games."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logs.samples import AUDITOR, LOG_FORMATS, build_sample_log
from verifier.logs.chunking import LogChunk, parse_chunk, split_stream

EDGE_CASE_LINES = [
    "",
    "# Game: a comment",
    "Game: next",
    "Game: play Punch",
    "Games: next",
    "**Format**: 1",
    "Players: Game as Batman",
    "Player: Game as Cyborg",
    "Sets: base",
    "play P; Turn 3: Ana",
    "play P; Game: next",
    ";",
    "Ended: time",
    "Result: Ana 1, Ben 2",
    "\ufeffGame: joined",
    "play Punch\ufeffFormat: 1",
    '{"event": "game"}',
    '{"event":"undo"}{"event":"game"}',
    '{"event":"choose","player":0,"option":"game"}',
]


def parse_chunks(chunks):
    logs = (log for chunk in chunks for log in parse_chunk(chunk, AUDITOR.registry))
    return [
        (log.header, log.events, list(log.lines), log.line, log.text)
        if hasattr(log, "header")
        else (str(log.error), log.error.line, log.excerpt)
        for log in logs
    ]


@pytest.mark.parametrize("log_format", LOG_FORMATS)
def test_each_game_of_a_file_is_a_chunk(log_format):
    chunks = split_stream(
        io.BytesIO(build_sample_log(log_format).encode() * 3), "log", AUDITOR.registry
    )
    assert [chunk.text for chunk in chunks] == [build_sample_log(log_format)] * 3


@pytest.mark.parametrize("log_format", LOG_FORMATS)
@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    edits=st.lists(
        st.tuples(st.integers(1, 45), st.integers(0, 12), st.sampled_from(EDGE_CASE_LINES)),
        max_size=5,
    )
)
def test_the_chunks_parse_like_the_whole_file(log_format, edits):
    lines = build_sample_log(log_format).splitlines() * 3
    for index, deleted_count, line in edits:
        lines[index : index + deleted_count] = [line]
    text = "\n".join(lines) + "\n"
    whole_file = LogChunk("log", 1, text, log_format == "jsonl")
    assert parse_chunks(
        split_stream(io.BytesIO(text.encode()), "log", AUDITOR.registry)
    ) == parse_chunks([whole_file])


@pytest.mark.parametrize("end", ["", "Ended: forfeit\n"])
def test_a_file_of_games_with_no_moves_is_split_too(end):
    game = f"\tGame: {'x' * 3000}\n\tPlayer: Ana as Batman\n\tPlayer: Ben as Cyborg\n{end}"
    chunks = list(split_stream(io.BytesIO(game.encode() * 300), "log", AUDITOR.registry))
    assert max(len(chunk.text) for chunk in chunks) < 100 * len(game)
    assert parse_chunks(chunks) == parse_chunks([LogChunk("log", 1, game * 300, is_json=False)])


def test_a_characters_short_name_is_resolved_again_in_each_game():
    def parse_used_card(character):
        (log,) = AUDITOR.parse(
            '{"event":"game","format":1,"detail":"table","sets":["base","crisis-1"],'
            f'"players":[{{"name":"Ana","character":"{character}"}}]}}\n'
            '{"event":"use","player":0,"card":"Batman"}'
        )
        return log.events[0].card

    assert [parse_used_card("Batman"), parse_used_card("Batman (Crisis)")] == [
        "Batman",
        "Batman (Crisis)",
    ]
