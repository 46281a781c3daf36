"""Standings from games with trivial scores: a Kick is worth 1 VP."""

import csv
import io
import json
from pathlib import Path

import pytest

from verifier import Auditor, standings
from verifier.reports.standings import render_csv, render_html

EXAMPLES = Path(__file__).parents[2] / "examples"


def quote_name(name):
    return json.dumps(name, ensure_ascii=False)


def build_game_log(first_player="Ana", second_player="Ben", kicks=(2, 1), ended="time", lines=""):
    ended_header = f"Ended: {ended}" if ended else ""
    return (
        f"Player: {quote_name(first_player)} as Batman\n"
        f"Player: {quote_name(second_player)} as Cyborg\n"
        f"Position: turn 9\n@1's hand: {kicks[0]} Kick\n@2's hand: {kicks[1]} Kick\n"
        f"{ended_header}\nTurn 9: @1\n{lines}\n"
    )


def get_rows(result):
    return [(row.rank, row.player, row.points, row.vp) for row in result.rows]


def get_flags(result):
    return [(flag.reason, flag.counted) for flag in result.flags]


def test_a_win_is_a_point_and_tied_players_share_a_rank(rank_games):
    result = rank_games(build_game_log(), build_game_log("Cy", "Dee"))
    assert get_rows(result) == [
        (1, "Ana", 1, 2),
        (1, "Cy", 1, 2),
        (3, "Ben", 0, 1),
        (3, "Dee", 0, 1),
    ]
    assert result.exit_code == 0


def test_a_ruleset_gives_the_points_and_the_order_of_tie_breaks(rank_games):
    games = build_game_log(), build_game_log("Cy", "Dee", (5, 1)), build_game_log("Ben", "Dee")
    by_opponents = rank_games(*games, points=[3, 1], ranking=["opponents"])
    points = [(row.player, row.points) for row in by_opponents.rows]
    assert points[:3] == [("Ben", 4), ("Ana", 3), ("Cy", 3)]
    assert rank_games(*games, points=[3, 1], ranking=["vp"]).rows[1].player == "Cy"


def test_a_miscounted_score_is_flagged_and_corrected(rank_games):
    result = rank_games(build_game_log(lines="Result: Ana 2, Ben 7"))
    assert get_rows(result) == [(1, "Ana", 1, 2), (2, "Ben", 0, 1)]
    assert (get_flags(result), result.exit_code) == ([("wrong-score", True)], 1)


@pytest.mark.parametrize("ended", ["", "concession", "forfeit"])
def test_a_player_who_concedes_is_last_whatever_their_score(rank_games, ended):
    result = rank_games(build_game_log(ended=ended, lines="concede"))
    assert [row.player for row in result.rows] == ["Ben", "Ana"] and not result.flags


@pytest.mark.parametrize(
    ("key", "second", "games"), [("Round", 2, 2), ("Table", 2, 2), ("Round", 1, 1)]
)
def test_two_forfeits_are_distinguished_by_their_headers(rank_games, key, second, games):
    forfeit = "Player: Ana as Batman\nPlayer: Ben as Cyborg\nAna: concede\n"
    assert rank_games(f"{key}: 1\n{forfeit}", f"{key}: {second}\n{forfeit}").rows[0].games == games


def test_a_player_who_is_absent_forfeits(rank_games):
    result = rank_games(
        "Player: Ana as Batman\nPlayer: Ben as Cyborg\nEnded: forfeit\nAna: concede\n"
    )
    assert get_rows(result) == [(1, "Ben", 1, 0), (2, "Ana", 0, 0)]


@pytest.mark.parametrize(
    ("log", "reason", "code"),
    [
        (build_game_log(lines="buy Kick"), "illegal", 1),
        (build_game_log(lines="play Kik"), "unreadable", 2),
        (build_game_log(ended=""), "no-result", 3),
        (build_game_log(ended="forfeit"), "no-result", 3),
        (build_game_log(ended="", lines="concede\nBen: concede"), "no-result", 3),
        ("Player: Ana as Batman\nPlayer: Ben as Cyborg\nEnded: time\n", "no-result", 3),
    ],
)
def test_a_game_that_cannot_count_is_listed(rank_games, log, reason, code):
    result = rank_games(log)
    assert (get_flags(result), result.exit_code) == ([(reason, False)], code)
    assert not any(row.games for row in result.rows)


def test_a_copy_and_a_second_log_of_a_game_count_once(rank_games):
    result = rank_games(
        build_game_log(), f"Game: Again\n{build_game_log()}", build_game_log(lines="play Kick")
    )
    assert get_flags(result) == [("duplicate", False), ("duplicate", False)]
    assert result.rows[0].games == 1


@pytest.mark.parametrize("order", [(None, "time", "time"), ("time", None, "time")])
def test_a_corrected_log_counts_once_beside_the_unfinished_one(rank_games, order):
    result = rank_games(*(build_game_log(ended=ended) for ended in order))
    assert [row.games for row in result.rows] == [1, 1]


@pytest.mark.parametrize(
    ("name", "other_name", "is_flagged"),
    [("Zoë", "zoe", True), ("Marianne", "Mariane", True), ("Player 11", "Player 12", False)],
)
def test_names_that_may_be_one_player_are_flagged(rank_games, name, other_name, is_flagged):
    expected = [("similar-names", True)] if is_flagged else []
    assert get_flags(rank_games(build_game_log(name), build_game_log(other_name))) == expected


def test_names_are_escaped_in_csv_and_html(rank_games):
    result = rank_games(build_game_log("<script>", "=1+1"))
    _, *rows = csv.reader(io.StringIO(render_csv(result)))
    assert [row[1] for row in rows] == ["<script>", "'=1+1"]
    assert "<script>" not in render_html(result) and "&lt;script&gt;" in render_html(result)


@pytest.mark.parametrize("output_format", ["text", "csv", "json", "html"])
def test_no_format_drops_a_flag(dcverify, output_format):
    run = dcverify("standings", "illegal.dclog", "--format", output_format)
    assert run.code == 1 and "illegal.dclog:" in run.out + run.err


def test_the_example_shows_its_injected_faults():
    result = standings(EXAMPLES / "event", auditor=Auditor(ruleset=EXAMPLES / "league.yaml"))
    reasons = sorted(flag.reason for flag in result.flags)
    assert reasons == ["duplicate", "illegal", "similar-names", "wrong-score"]
    assert sum(row.games for row in result.rows) == 11 * 4


def test_a_name_decoded_from_a_code_page_is_one_player_and_is_flagged(tmp_path):
    (tmp_path / "1.dclog").write_text(build_game_log("Дмитрий", "Светлана"), "cp1251")
    (tmp_path / "2.dclog").write_text(build_game_log("Дмитрий", "Светлана", (3, 1)), "utf-8")
    result = standings(tmp_path)
    assert get_rows(result) == [(1, "Дмитрий", 2, 5), (2, "Светлана", 0, 2)]
    assert get_flags(result) == [("unchecked", True)]
