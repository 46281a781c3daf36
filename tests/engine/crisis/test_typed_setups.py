"""Table logs of Crossover Crisis games, in which the setup shows only as cards turn up."""

import pytest

import verifier
from tests.engine.crisis.scenarios import CROSSOVER_MODE, PRACTICE_SETS, PUBLISHED_SETS

PLAYERS = ("Ana as Animal Man", "Ben as Swamp Thing", "Cy as Green Arrow")
FIRST_DEFEAT = {
    PRACTICE_SETS: "beat First Tremors; Judge: power 8; defeat Frost Herald; refill Kid Flash",
    PUBLISHED_SETS: "beat Injustice for All; Judge: power 20; defeat Icicle; refill Kid Flash",
}


def build_opening_lines(sets, players, extra_headers):
    seats = [f"Player: {player}" for player in PLAYERS[:players]]
    headers = [
        "Game: A test",
        f"Sets: {', '.join(sets)}",
        f"Mode: {CROSSOVER_MODE}",
        *seats,
        *extra_headers,
    ]
    return [*headers, "Line-Up: Catwoman, Mera, Flight, Nth Metal, Robin", "Turn 1: Ana"]


def get_violations(sets, lines, players=3, extra_headers=()):
    """Audit `lines`, and return each violation's rule id and the text of its line."""
    log = [*build_opening_lines(sets, players, extra_headers), *lines.split("; ")]
    (game,) = verifier.audit_data("\n".join(log)).games
    assert game.verdict != "unreadable", game.findings
    return [(f.rule, log[f.line - 1]) for f in game.findings if f.severity == "violation"]


@pytest.mark.parametrize(
    ("crisis", "nemesis", "expected"),
    [
        ("Wave of Terror", "Captain Cold", []),
        ("Wave of Terror", "Parallax", [("crossover-nemesis-stack", "nemesis Parallax")]),
        ("The Last Bell", "Captain Cold", [("crossover-crisis-stack", "crisis The Last Bell")]),
        (
            "Wave of Terror",
            "The Hollow King",
            [("crossover-nemesis-stack", "nemesis The Hollow King")],
        ),
    ],
)
def test_a_card_that_turns_up_too_early_is_flagged_there(crisis, nemesis, expected):
    lines = f"{FIRST_DEFEAT[PRACTICE_SETS]}; crisis {crisis}; nemesis {nemesis}; Turn 2: Ben"
    assert get_violations(PRACTICE_SETS, lines) == expected


AFTER_PARALLAX = (
    f"{FIRST_DEFEAT[PUBLISHED_SETS]}; crisis Arkham Breakout; nemesis Parallax; "
    "discard 2 Punch, 3 Vulnerability; Turn 2: Ana; refill Mera; Turn 3: Ana; Judge: power 13; "
    "beat Arkham Breakout; defeat Parallax; refill Robin; crisis Wave of Terror"
)


def test_with_unknown_numbers_a_cheaper_super_villain_after_a_costlier_is_flagged():
    assert (
        get_violations(PUBLISHED_SETS, f"{AFTER_PARALLAX}; nemesis Crisis Anti-Monitor", players=1)
        == []
    )
    expected = [("crossover-nemesis-stack", "nemesis Captain Cold")]
    assert (
        get_violations(PUBLISHED_SETS, f"{AFTER_PARALLAX}; nemesis Captain Cold", players=1)
        == expected
    )


def test_an_unnamed_super_villain_after_a_costlier_one_may_be_costlier_too():
    assert get_violations(PUBLISHED_SETS, f"{AFTER_PARALLAX}; Turn 4: Ana", players=1) == []


def test_with_unknown_numbers_the_two_last_cards_may_come_second():
    lines = (
        f"{FIRST_DEFEAT[PUBLISHED_SETS]}; crisis King of Tears Ritual; nemesis Crisis Johnny Sorrow"
    )
    assert get_violations(PUBLISHED_SETS, lines) == []


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(
    ("crisis", "nemesis"),
    [
        ("King of Tears Ritual", "Captain Cold"),
        ("Wave of Terror", "Crisis Johnny Sorrow"),
        ("Wave of Terror", "Icicle"),
    ],
)
def test_with_unknown_numbers_the_stacks_still_have_their_ends(players, crisis, nemesis):
    lines = f"{FIRST_DEFEAT[PUBLISHED_SETS]}; crisis {crisis}; nemesis {nemesis}"
    assert [line for _, line in get_violations(PUBLISHED_SETS, lines, players)] == [
        f"nemesis {nemesis}"
    ]


@pytest.mark.parametrize(
    ("sets", "players"),
    [
        (PRACTICE_SETS, 2),
        (PRACTICE_SETS, 3),
        (PUBLISHED_SETS, 2),
    ],
)
def test_a_second_copy_of_a_crisis_expansion_card_is_flagged_as_it_turns_up(sets, players):
    assert get_violations(sets, "refill Bo Staff; Turn 2: Ben", players) == []
    expected = [("crossover-main-deck", "refill Flight")]
    assert get_violations(sets, "refill Flight; Turn 2: Ben", players) == expected


def test_a_wrong_first_crisis_causes_no_other_violation():
    header = "Crisis: Final Countdown, 4 ?"
    assert get_violations(PRACTICE_SETS, "play Punch", extra_headers=[header]) == [
        ("crossover-crisis-stack", header)
    ]


@pytest.mark.parametrize("header", ["Defeated: 0", "Crisis beaten: no"])
def test_a_header_of_a_position_does_not_permit_a_wrong_setup(header):
    (game,) = verifier.audit_data(
        "\n".join(build_opening_lines(PRACTICE_SETS, 3, [header, "Nemesis: Hades"]))
    ).games
    assert game.verdict == "unreadable" and "Position" in game.findings[0].message
