"""Shorthand parses to the events of the full notation, or is rejected with its alternatives."""

import pytest

from tests.logs.samples import (
    AUDITOR,
    build_sample_log,
    get_errors,
    get_first_error,
    parse_game,
)
from verifier.logs.detection import contains_log
from verifier.model import events as ev

HEADERS = "Player: Ana as Batman\nPlayer: Ben as Aquaman\n"
START = HEADERS + "Turn 1: Ana\n"
UNNAMED_CARDS_START = "Sets: base, jld-expansion\n" + START


def parse_events(line, start=START):
    return parse_game(start + line).events[1:]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3P 2V", ["Punch"] * 3 + ["Vulnerability"] * 2),
        ("2p1w", ["Punch", "Punch", "Weakness"]),
        ("P P K", ["Punch", "Punch", "Kick"]),
        ("3 punch 2 vulnerability", ["Punch"] * 3 + ["Vulnerability"] * 2),
        ("P x2 V and a Kick", ["Punch", "Punch", "Vulnerability", "Kick"]),
        ("Vuln", ["Vulnerability"]),
        ("Nth Bow", ["Nth Metal", "Green Arrow's Bow"]),
        ("Ra's", ["Ra's al Ghul"]),
        ("the Sig", ["The Bat-Signal"]),
        ("Super Str", ["Super Strength"]),
        ("Lasso Truth", ["Lasso of Truth"]),
        ("Cape and Co", ["The Cape and Cowl"]),
        ("Nth Nth", ["Nth Metal", "Nth Metal"]),
        ("Heat, V", ["Heat Vision", "Vulnerability"]),
        ("Green Arrow P", ["Green Arrow", "Punch"]),
        ("Two Face P", ["Two-Face", "Punch"]),
        ("P Cape and Cowl", ["Punch", "The Cape and Cowl"]),
    ],
)
def test_a_list_is_expanded(text, expected):
    assert parse_events(f"play {text}") == [ev.PlayEvent(0, card) for card in expected]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("buy Nth for 3", [ev.BuyEvent(0, "Nth Metal", 3)]),
        ("play K by X-Ray from Ben", [ev.PlayEvent(0, "Kick", "X-Ray Vision", None, 1)]),
        ("Ben: discard P, 1", [ev.DiscardEvent(1, "Punch"), ev.DiscardEvent(1, "?")]),
        ("hand W ?", [ev.HandEvent(0, ("Weakness", "?"))]),
        ("Card: Bow\nbuy Bow", [ev.BuyEvent(0, "Bow")]),
        ("Card: P\nplay P", [ev.PlayEvent(0, "P")]),
    ],
)
def test_shorthand_combines_with_clauses_and_declarations(line, expected):
    assert parse_events(line) == expected


def test_a_zone_header_accepts_shorthand():
    log = parse_game("Line-Up: Cat; Nth, 2 Bow\n" + START)
    assert list(log.header.setup.values()) == [
        ("Catwoman", "Nth Metal", "Green Arrow's Bow", "Green Arrow's Bow")
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("buy Super", "'Super Speed', 'Super Strength', 'Supergirl'"),
        ("put Arrow on deck", "'Green Arrow', 'Green Arrow's Bow'"),
        ("play Heat V", "'Heat Vision' or 'Heat Vision, Vulnerability'"),
        ("play Green Arrow Bow", "'Green Arrow's Bow' or 'Green Arrow, Green Arrow's Bow'"),
        ("buy 2 Face", "'2 Two-Face' or 'Two-Face'"),
        ("play 3P Pnch", "'Pnch'; did you mean 'Punch'?"),
        ("discard P 2", "Unknown card"),
        ("play Punch (Bane)", "Unknown card"),
        ("play 0P", "count runs from 1"),
        ("play 999P 999V", "limit"),
        ("play " + "P " * 201, "Unknown card"),
        ("buy for", "Unknown card 'for'"),
        ("buy hero", "Unknown card 'hero'"),
        ("play P power", "Unknown card 'power'"),
        ("buy Aquaman", "Unknown card 'Aquaman'"),
        ("buy Z", "Unknown card 'Z'"),
    ],
)
def test_shorthand_without_exactly_one_reading_is_rejected(line, cause):
    ((line_number, message),) = get_errors(START + line)
    assert line_number == 4 and cause in message


def test_the_line_up_does_not_resolve_an_abbreviation():
    line_up = "Line-Up: Super Speed, Bane, Mera, Robin, Lobo\n"
    assert "ambiguous" in get_first_error(line_up + START + "buy Super")[1]


@pytest.mark.parametrize(("name", "card"), [("Rob", "Robin"), ("K", "Kick")])
def test_a_player_name_is_no_abbreviation_even_if_it_was_in_another_game(name, card):
    assert parse_events(f"buy {name}") == [ev.BuyEvent(0, card)]
    assert "Unknown card" in get_first_error(START.replace("Ben", name) + f"buy {name}")[1]


@pytest.mark.parametrize("text", ["Nth", "Black", "Bane Mera", "Zauriel"])
def test_a_possible_name_of_an_unnamed_card_must_be_declared(text):
    assert f"'Card: {text}'" in get_first_error(f"{UNNAMED_CARDS_START}buy {text}")[1]
    assert parse_events(f"Card: {text}\nbuy {text}", UNNAMED_CARDS_START) == [ev.BuyEvent(0, text)]


def test_basic_cards_and_counts_work_in_a_game_with_unnamed_cards():
    expected = ["Punch", "Vulnerability", "Bane", "Mera", "Mera"]
    assert parse_events("play P Vuln, Bane 2 Mera", UNNAMED_CARDS_START) == [
        ev.PlayEvent(0, card) for card in expected
    ]


def test_a_declaration_that_matches_an_earlier_abbreviation_is_rejected():
    parse_events("buy Bow")  # A cached line must not bypass the check.
    line_number, message = get_first_error(START + "buy Bow\nCard: Bow")
    assert line_number == 5 and "move this declaration" in message


def test_json_lines_has_no_shorthand():
    text = build_sample_log("jsonl").replace('"card":"Nth Metal"', '"card":"Nth"')
    assert "Unknown card 'Nth'" in get_first_error(text)[1]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("play P;; buy Bane;", [ev.PlayEvent(0, "Punch"), ev.BuyEvent(0, "Bane")]),
        ("Ben: discard P; discard K", [ev.DiscardEvent(1, "Punch"), ev.DiscardEvent(0, "Kick")]),
        ("choose even; draw K", [ev.ChooseEvent(0, "even"), ev.DrawEvent(0, "Kick")]),
        ("play P # slowly; play K", [ev.PlayEvent(0, "Punch")]),
        ("play P; Card: A;B\nbuy AB", [ev.PlayEvent(0, "Punch"), ev.BuyEvent(0, "A;B")]),
        (
            "Turn 2: Ben; play P; undo; undo; play K",
            [
                ev.TurnEvent(1, 2),
                ev.PlayEvent(1, "Punch"),
                ev.UndoEvent(),
                ev.UndoEvent(),
                ev.PlayEvent(0, "Kick"),
            ],
        ),
        ("play Punch; Kick", [ev.PlayEvent(0, "Punch"), ev.PlayEvent(0, "Kick")]),
        ("choose Ana; Ben", [ev.ChooseEvent(0, "Ana; Ben")]),
        ("Result: Ana 4; Ben 3", [ev.ResultEvent((4, 3))]),
    ],
)
def test_a_semicolon_ends_a_line_unless_it_separates_a_list(line, expected):
    assert parse_events(line) == expected


def test_a_semicolon_in_a_header_or_quotes_ends_no_line():
    log = parse_game(
        'Game: final; play P\nPlayer: "A;na" as Batman\nPlayer: Ben as Cyborg\n'
        'Turn 1: "A;na"; play P'
    )
    assert log.header.meta["label"] == "final; play P"
    assert log.events == [ev.TurnEvent(0, 1), ev.PlayEvent(0, "Punch")]


def test_findings_cite_the_physical_line():
    text = HEADERS + "Turn 1: Ana; play 3P; buy Kick\nTurn 2: Ben; play 2P; buy Kick\n"
    (game,) = AUDITOR.data(text).games
    assert [(finding.rule, finding.line) for finding in game.findings] == [("afford", 4)]
    assert [line for line, _ in get_errors(START + "play Pnch; play P; buy Bnae")] == [4, 4]


def test_a_file_of_games_in_shorthand_is_detected_and_split(tmp_path):
    text = (HEADERS + "Turn 1: Ana; play 3P\nbuy K; Turn 2: Ben\n") * 3
    logs = list(AUDITOR.parse(text))
    assert [(log.line, log.lines[-1], len(log.events)) for log in logs] == [
        (1, 4, 6),
        (5, 8, 6),
        (9, 12, 6),
    ]
    path = tmp_path / "notes.txt"
    path.write_text("Spring Open\n" + text)
    assert contains_log(path)
