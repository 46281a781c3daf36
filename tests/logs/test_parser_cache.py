"""The reader's cache of parsed lines, shared between games, never changes a result."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import verifier
from tests.logs.samples import LOG_FORMATS, build_sample_log, parse_game
from verifier.model.events import ChooseEvent, MoveEvent, PlayEvent, TurnEvent
from verifier.model.game_log import GameLog


def parse_last_event(first_player, second_player, line):
    players = f"Player: {first_player} as Batman\nPlayer: {second_player} as Cyborg\n"
    return parse_game(f"Detail: full\n{players}Turn 1: @1\n{line}\n").events[-1]


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("Turn 2: Ben", lambda seat: TurnEvent(seat, 2)),
        ("BEN: play Kick", lambda seat: PlayEvent(seat, "Kick")),
        (
            "move Kick from kick to Ben's hand",
            lambda seat: MoveEvent("Kick", "kick", f"hand:{seat}"),
        ),
    ],
)
def test_a_line_that_names_a_player_follows_that_players_seat(line, event):
    assert parse_last_event("Ana", "Ben", line) == event(1)
    assert parse_last_event("Ben", "Ana", line) == event(0)


def test_a_line_that_named_nobody_is_parsed_again_where_it_names_a_player():
    assert parse_last_event("Ana", "Ben", "choose: play Kick") == ChooseEvent(0, "play Kick")
    assert parse_last_event("Ana", "Choose", "choose: play Kick") == PlayEvent(1, "Kick")


def test_a_line_that_names_nobody_follows_whose_turn_it_is():
    line = "move Kick from kick to hand"
    assert parse_last_event("Ana", "Ben", line).to == "hand:0"
    assert parse_last_event("Cy", "Di", f"Turn 2\n{line}").to == "hand:1"


@given(st.lists(st.sampled_from([0, 1, 60, 2047, 2048, 5000]), min_size=1, max_size=12))
def test_an_excerpt_is_its_line_whatever_the_lines_lengths(lengths):
    lines = [chr(97 + index) * length for index, length in enumerate(lengths)]
    for end in "", "\n":
        log = GameLog(None, None, line=7, text="\n".join(lines) + end)
        assert [log.get_source_line(number) for number in range(6, len(lines) + 9)] == [
            "",
            *lines,
            "",
            "",
        ]


@pytest.mark.parametrize("detail", ["full", "table"])
@pytest.mark.parametrize("log_format", LOG_FORMATS)
def test_games_share_only_immutable_events(log_format, detail):
    (simulated,) = verifier.simulate(1, 3, detail=detail)
    text = verifier.write_log(simulated, log_format)
    first = parse_game(text)
    expected = tuple(first.events)
    assert hash(expected) == hash(tuple(parse_game(text).events))  # A mutable field is unhashable.
    first.events.clear()
    assert tuple(parse_game(text).events) == expected


@pytest.mark.parametrize("log_format", LOG_FORMATS)
def test_header_setup_is_immutable(log_format):
    parsed = parse_game(build_sample_log(log_format)).header
    for header in parsed, replace(parsed, setup={"lineup": ("Bane",)}):
        with pytest.raises(TypeError):
            header.setup["lineup"] = ()
