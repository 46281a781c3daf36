"""What a judge counts, what cannot be true, and the order of the judge's list."""

import pytest

from verifier import Finding, GameReport, redact, simulate, write_log
from verifier.audit.report import LineEdit, Suggestion
from verifier.reports.standings import iter_judge_lines, render_html
from verifier.reports.text import format_plain_line
from verifier.tournament.flags import iter_finding_flags, sort_flags

CHARACTERS = ("Batman", "Cyborg", "Superman", "Aquaman")
OVERSPEND = "Turn 1: Ana\nbuy Kick\nEnded: time"
ANA_WINS = "Turn 1: Ana\nplay 3 Punch\nbuy Kick\nEnded: time"


def build_log(lines, players="Ana Ben", labels="Round: 1\nTable: 1"):
    seats = zip(players.split(), CHARACTERS, strict=False)
    return "\n".join([labels, *(f"Player: {name} as {hero}" for name, hero in seats), lines, ""])


def get_flags(result):
    return [(flag.reason, flag.counted) for flag in result.flags]


def get_points(result):
    return {row.player: row.points for row in result.rows if row.games}


def test_a_slip_a_bye_and_a_draw_count(rank_games):
    result = rank_games(
        build_log("Result: Ana 41, Ben 38"),
        build_log("Result: Cy 30, Dee 30", "Cy Dee", "Round: 1\nTable: 2"),
        build_log("", "Eli", "Round: 1"),
        points=[3, 0],
        draw=1,
        bye=2,
    )
    rows = [(row.player, row.points, row.wins, row.vp) for row in result.rows]
    assert rows[:3] == [("Ana", 3, 1, 41), ("Eli", 2, 1, 0), ("Cy", 1, 0, 30)]
    assert (get_flags(result), result.exit_code) == ([("not-audited", True)] * 3, 3)


def test_a_bye_is_a_win_by_default(rank_games):
    assert get_points(rank_games(build_log("", "Ana", "Round: 1"), points=[3, 1])) == {"Ana": 3}


@pytest.mark.parametrize("labels", ["Round: 1\nTable: 1", "Round: 1", "Game: The final"])
def test_a_ruling_replaces_the_log_of_its_table(rank_games, labels):
    players = "Ana Ben Cy Dee"
    ruling = build_log("Placings: Dee, Ben = Cy, Ana", players, labels)
    result = rank_games(build_log(OVERSPEND, players, labels), ruling, points=[5, 3, 2, 1])
    assert get_points(result) == {"Dee": 5, "Ben": 3, "Cy": 3, "Ana": 1}
    assert get_flags(result) == [("ruling", True), ("replaced", False)]


def test_a_ruling_in_an_illegal_log_counts(rank_games):
    result = rank_games(build_log(f"{OVERSPEND}\nPlacings: Ben, Ana"))
    assert get_points(result) == {"Ben": 1, "Ana": 0}
    assert "1 violation" in result.flags[0].message


@pytest.mark.parametrize(
    ("ending", "points"),
    [
        ("Ended: time\nResult: Ana 2, Ben 3", {"Ana": 0, "Ben": 1}),
        ("Ben: concede", {"Ana": 1, "Ben": 0}),
    ],
)
def test_a_game_whose_scores_cannot_be_recomputed_counts(rank_games, ending, points):
    labels = "Sets: base, jld-expansion\nOptions: cursed-weakness"
    result = rank_games(build_log(f"Turn 1: Ana\n{ending}", labels=labels))
    assert get_points(result) == points
    assert (("claimed-score", True) in get_flags(result)) == ("Result" in ending)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (build_log("Ben: concede"), build_log("Ana: concede", "Ben Ana", "Round: 01\nTable: T1")),
        (build_log("Ben: concede"), build_log("Cy: concede", "Cy Dee")),
        (build_log("Result: Ana 9, Ben 1"), build_log("Result: Ana 8, Ben 1", labels="Round: 1")),
        (build_log(ANA_WINS), build_log("Result: Ana 0, Ben 1")),
        (build_log("Placings: Ana, Ben"), build_log("Placings: Ben, Ana")),
    ],
)
def test_two_results_for_one_table_do_not_count(rank_games, first, second):
    result = rank_games(first, second)
    assert get_flags(result)[:2] == [("conflict", False)] * 2 and not get_points(result)


def test_two_events_may_have_the_same_round_and_table(rank_games):
    logs = (build_log("Ben: concede", labels=f"Event: {name}\nRound: 1") for name in "AB")
    assert get_points(rank_games(*logs)) == {"Ana": 2, "Ben": 0}


@pytest.mark.parametrize(("lines", "players"), [("Cy: concede", "ANA Cy"), ("", "Ana")])
def test_a_player_cannot_have_two_results_in_a_round(rank_games, lines, players):
    result = rank_games(build_log("Ben: concede"), build_log(lines, players, "Round: 1"))
    assert get_flags(result)[:2] == [("two-tables", False)] * 2 and not get_points(result)


def test_a_player_cannot_play_against_their_own_name(rank_games):
    result = rank_games(build_log("@2: concede", "Ana ANA"))
    assert get_flags(result) == [("same-player", False)]


def test_a_slip_yields_to_the_log_and_settles_no_violation(rank_games):
    slip = build_log("Result: Ana 7, Ben 0")
    winner = rank_games(slip, build_log(ANA_WINS)).rows[0]
    assert (winner.games, winner.vp) == (1, 1)
    result = rank_games(slip, build_log(OVERSPEND))
    assert result.flags[0].reason == "illegal" and not get_points(result)


def test_a_second_judges_log_counts_once_and_shows_its_differences(rank_games):
    first = build_log("Turn 1: Ana\nplay 4 Punch, Vulnerability\nbuy Kick\nEnded: time")
    second = build_log("T1: Ana; play V 3P\nbuy Kick\nEnded: time")
    result = rank_games(first, second)
    assert get_flags(result) == [("duplicate", False)] and result.rows[0].games == 1
    (difference,) = result.flags[0].differences
    assert difference.place.endswith("0.dclog:6") and difference.text == "Ana: play Punch"
    assert "0.dclog:6: Ana: play Punch" in render_html(result)


def test_an_unlabelled_second_log_is_recognised_by_its_purchases(rank_games):
    text = write_log(redact(next(simulate(players=2, bots="sensible"))), "dclog")
    result = rank_games(text, text.replace("Game:", "Game: Copy").replace("buy Kick\n", "", 1))
    assert result.rows[0].games == 1
    (flag,) = (flag for flag in result.flags if flag.reason == "duplicate")
    assert [line.text.partition(": ")[2] for line in flag.differences] == ["buy Kick"]


def test_violations_lead_with_their_suggestions_and_large_shortfalls_follow(rank_games):
    def build_flags(severity, **fields):
        finding = Finding(rule="afford", severity=severity, line=7, message="Text.", **fields)
        return iter_finding_flags(GameReport(source="a", verdict="illegal", findings=[finding]))

    edit = LineEdit(line=7, delete_count=0, insert=["play Punch"])
    suggestion = Suggestion(message="A play may be missing.", edits=[edit])
    result = rank_games("")
    result.flags = sort_flags(
        [
            *(flag for power in (1, 6, 13) for flag in build_flags("unchecked", shortfall=power)),
            *build_flags("violation", suggestions=[suggestion]),
        ]
    )
    assert [(flag.reason, flag.shortfall) for flag in result.flags[:4]] == [
        ("illegal", None),
        ("shortfall", 13),
        ("shortfall", 6),
        ("unchecked", None),
    ]
    assert "+ play Punch" in "".join(map(format_plain_line, iter_judge_lines(result)))
