"""Result slips, byes and a judge's placings."""

import pytest

from verifier import Auditor, audit_data, write_log
from verifier.catalog.rulesets import Ruleset

TWO_PLAYERS = "Player: Ana as Batman\nPlayer: Ben as Cyborg\n"
FOUR_PLAYERS = TWO_PLAYERS + "Player: Cy as Superman\nPlayer: Dee as Aquaman\n"
OVERSPEND = "Turn 1: Ana\nbuy Kick\n"


def audit_game(text):
    (game,) = audit_data(text).games
    return game


@pytest.mark.parametrize(
    ("text", "placings"),
    [
        (TWO_PLAYERS + "Result: Ana 38, Ben 41", [2, 1]),
        (TWO_PLAYERS + "Result: Ana 38, Ben 38", [1, 1]),
        (TWO_PLAYERS + "Ben: concede\nResult: Ana 38, Ben 41", [1, 2]),
        (f"Mode: partners\n{FOUR_PLAYERS}Result: Ana 30, Ben 20, Cy 5, Dee 20", [2, 1, 2, 1]),
        ("Round: 1\nPlayer: Ana as Batman", [1]),
        (FOUR_PLAYERS + "Placings: Dee, ben = Cy, Ana", [4, 2, 2, 1]),
        (f"Mode: partners\n{FOUR_PLAYERS}Placings: Ben = Dee, Ana = Cy", [2, 1, 2, 1]),
    ],
)
def test_a_record_without_moves_has_placings_and_is_undetermined(text, placings):
    game = audit_game(text)
    assert (game.verdict, game.placings) == ("undetermined", placings)


@pytest.mark.parametrize("log_format", ["dclog", "jsonl"])
@pytest.mark.parametrize(
    "body", ["Placings: Ben, Ana\n" + OVERSPEND, OVERSPEND + "Placings: Ben, Ana"]
)
def test_placings_survive_conversion_and_hide_no_violation(body, log_format):
    (log,) = Auditor().parse(TWO_PLAYERS + body)
    game = audit_game(write_log(log, log_format))
    assert (game.verdict, game.placings) == ("illegal", [2, 1])


def test_one_file_may_have_several_rulings():
    report = audit_data(f"{TWO_PLAYERS}Placings: Ben, Ana\n{TWO_PLAYERS}Placings: Ana, Ben\n")
    assert [game.placings for game in report.games] == [[2, 1], [1, 2]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FOUR_PLAYERS + "Placings: Ana, Ben", "omit Cy, Dee"),
        (TWO_PLAYERS + "Placings: Ana, Ben, Ana", "name Ana twice"),
        (f"{TWO_PLAYERS}Placings: Ana, Ben\n{OVERSPEND}Placings: Ben, Ana", "already has"),
        (f"Mode: partners\n{FOUR_PLAYERS}Placings: Ana, Ben, Cy, Dee", "must share a placing"),
        (
            '{"event": "game", "format": 1, "detail": "table", "sets": ["base"],'
            ' "placings": [1, 2], "players": [{"name": "Ana", "character": "Batman"}]}',
            "2 items for 1 players",
        ),
    ],
)
def test_invalid_placings_are_unreadable(text, message):
    game = audit_game(text)
    assert game.verdict == "unreadable" and message in game.findings[0].message


@pytest.mark.parametrize(
    ("text", "points"),
    [
        (FOUR_PLAYERS + "Placings: Ana = Ben, Cy, Dee", [4, 4, 1, 0]),
        (FOUR_PLAYERS + "Placings: Ana, Ben = Cy, Dee", [5, 3, 3, 0]),
        (f"Mode: partners\n{FOUR_PLAYERS}Placings: Ana = Cy, Ben = Dee", [5, 3, 5, 3]),
        ("Player: Ana as Batman", [2]),
    ],
)
def test_a_ruleset_gives_points_for_a_draw_and_a_bye(text, points):
    scoring = {"points": [5, 3, 1], "draw": 4, "bye": 2}
    ruleset = Ruleset.from_settings("league", {("scoring", k): v for k, v in scoring.items()})
    assert Auditor(ruleset=ruleset).data(text).games[0].points == points
