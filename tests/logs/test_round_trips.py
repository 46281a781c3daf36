"""Converting between formats changes no event, name or verdict."""

import json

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
    get_verdicts,
    parse_game,
    parse_header_and_events,
)
from verifier.model.events import RevealEvent, TurnEvent

EDGE_CASE_NAMES = [
    *("J.R. (host)", "Zoë", "李明", "Batman", "<b>x</b>", "=1+1", "Ana, Jr.", "Ben 2", "🙂"),
    *("Game", "Turn", "Judge", "Result", "Player", "play", "deck", "Kick", "The Rock", "T-Bone"),
    *("Will Power", "James'", "A and B", "2"),
]
NAMES_THAT_NEED_QUOTES = ["", "Ben", "ben", "@2", "#1", "a #b", '"q"', " x ", "a\nb", "a\x1b[31m"]


def build_renamed_sample(name, label="Spring Open"):
    """Return the sample as JSON Lines with `name` as first player, `label` and a result event."""
    header, *events = build_sample_log("jsonl").splitlines()
    fields = json.loads(header)
    fields["players"][0]["name"], fields["meta"]["label"] = name, label
    return "\n".join([json.dumps(fields), *events, '{"event": "result", "scores": [0, 1]}'])


@pytest.mark.parametrize("name", EDGE_CASE_NAMES)
def test_an_unusual_name_can_be_typed_as_it_is(name):
    log = parse_game(build_sample_notation("Cy", name))
    assert (log.header.player_names, log.events) == (
        ["Cy", name],
        parse_game(build_sample_notation()).events,
    )


@pytest.mark.parametrize("name", EDGE_CASE_NAMES + NAMES_THAT_NEED_QUOTES)
def test_an_unusual_name_survives_both_conversions(name):
    original = build_renamed_sample(name)
    notation = verifier.write_log(parse_game(original), "dclog")
    assert parse_header_and_events(
        verifier.write_log(parse_game(notation), "jsonl")
    ) == parse_header_and_events(original)
    assert get_verdicts(notation) == get_verdicts(original)


TEXT = st.text(" \t\n\"'\\#@:,;?.-12abstÉ李", max_size=10)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(name=TEXT, label=TEXT)
def test_any_name_and_label_survive_the_notation(name, label):
    original = build_renamed_sample(name, label)
    assert parse_header_and_events(
        verifier.write_log(parse_game(original), "dclog")
    ) == parse_header_and_events(original)


def test_a_name_shared_by_two_players_is_never_guessed():
    (game,) = AUDITOR.data(build_sample_notation("Ana", "Ana")).games
    assert (game.verdict, game.findings[0].line) == ("unreadable", 6)
    assert "matches two players" in game.findings[0].message


def normalize_event(event):
    """Clear the fields of `event` that the notation always fills: turn number and revealer."""
    if isinstance(event, TurnEvent):
        return replace(event, number=None)
    return replace(event, player=None) if isinstance(event, RevealEvent) and event.zone else event


@pytest.mark.parametrize("detail", ["full", "table"])
@pytest.mark.parametrize("mode", ["standard", "two-heroes", "partners", "on-patrol"])
def test_a_whole_game_reads_back_the_same_from_either_format(mode, detail):
    (log,) = verifier.simulate(1, 5, mode=mode, detail=detail)
    assert parse_header_and_events(verifier.write_log(log, "jsonl")) == (log.header, log.events)
    header, events = parse_header_and_events(verifier.write_log(log, "dclog"))
    assert (header, list(map(normalize_event, events))) == (
        log.header,
        list(map(normalize_event, log.events)),
    )


def test_undos_corrections_and_concessions_are_preserved():
    text = (
        build_sample_notation()
        + "undo\nJudge: power 3\nJudge: move Kick from Kick stack to hand\nAna: concede"
    )
    for log_format in LOG_FORMATS:
        assert parse_header_and_events(
            verifier.write_log(parse_game(text), log_format)
        ) == parse_header_and_events(text)
