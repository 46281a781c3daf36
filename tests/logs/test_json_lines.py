"""An invalid JSON line affects only its game, and the error gives the line and the cause."""

import json

import pytest

from tests.logs.samples import (
    AUDITOR,
    build_sample_log,
    get_errors,
    get_first_error,
    get_verdicts,
    parse_header_and_events,
)

VALID_LOG = build_sample_log("jsonl")
HEADER, _, EVENTS = VALID_LOG.partition("\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"event": "tu', "JSON"),
        ("{'event': 'turn', 'player': 0}", "JSON"),
        ('{"event": "turn", "player": 0,}', "trailing comma"),
        ("null", "object"),
        ('{"event": "trun", "player": 0}', "did you mean 'turn'?"),
        ('{"event": "turn"}', "player"),
        ('{"event": "turn", "player": "Ana"}', "player"),
        ('{"event": "turn", "player": 2}', "no player 2"),
        ('{"event": "turn", "player": -1}', "no player -1"),
        ('{"event": "turn", "player": 0, "nubmer": 3}', "nubmer"),
        ('{"event": "play", "player": 0, "card": "Catwomn"}', "did you mean 'Catwoman'?"),
        ('{"event": "move", "card": "Kick", "from": "kick", "to": "hand"}', "needs a seat"),
        ('{"event": "move", "card": "Kick", "from": "kicks", "to": "hand:0"}', "'kick'?"),
        ('{"event": "shuffle", "zone": "deck:0", "order": []}', "full"),
        ('{"event": "result", "scores": [1]}', "2 players"),
    ],
)
def test_a_bad_line_affects_only_its_game(line, cause):
    text = f"{VALID_LOG}{HEADER}\n{line}\n{EVENTS}{VALID_LOG}"
    assert get_verdicts(text) == ["legal", "unreadable", "legal"]
    ((line_number, message),) = get_errors(text)
    assert line_number == 17 and cause in message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 2"),
        ({"detail": "some"}, "detail"),
        ({"sets": ["bass"]}, "did you mean 'base'?"),
        ({"players": []}, "players"),
        ({"mode": "partnres"}, "did you mean 'partners'?"),
        ({"seating": [0, 0]}, "each player once"),
    ],
)
def test_a_bad_header_affects_only_its_game(change, cause):
    text = f"{VALID_LOG}{json.dumps(json.loads(HEADER) | change)}\n{EVENTS}{VALID_LOG}"
    assert get_verdicts(text) == ["legal", "unreadable", "legal"]
    ((line_number, message),) = get_errors(text)
    assert line_number == 16 and cause in message


def test_the_games_before_a_truncated_line_are_kept():
    assert get_verdicts((VALID_LOG * 3)[:-10]) == ["legal", "legal", "unreadable"]


def test_events_without_a_header_are_rejected():
    assert get_first_error(EVENTS) == (1, "A log must start with a 'game' event.")


def test_the_order_and_spacing_of_fields_do_not_matter():
    lines = (
        json.dumps(dict(reversed(json.loads(line).items()))) for line in VALID_LOG.splitlines()
    )
    assert parse_header_and_events("\n".join(lines)) == parse_header_and_events(VALID_LOG)


def test_two_files_joined_without_a_newline_are_two_games():
    assert get_verdicts(VALID_LOG.rstrip() * 2) == ["legal", "legal"]


def test_a_line_that_was_valid_in_one_game_is_checked_again_for_the_next():
    header = json.loads(HEADER)
    header["players"].append({"name": "Cy", "character": "Cyborg"})
    line = '{"event": "turn", "player": 2}\n'
    assert get_verdicts(f"{json.dumps(header)}\n{line}{HEADER}\n{line}") == ["legal", "unreadable"]


def test_a_null_label_is_no_label():
    text = build_sample_log("jsonl").replace('"Spring Open"', "null")
    assert AUDITOR.data(text).games[0].label == ""
