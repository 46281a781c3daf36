"""The cards already revealed constrain the next card of each stack."""

import re

import pytest

import verifier
from tests.setups.samples import (
    CRISIS_SETS,
    CROSSOVER_MODE,
    JLD_SETS,
    RAS,
    TWO_PLAYERS,
    get_organiser,
    get_upcoming_stack,
    parse_game,
)
from tests.support.games import truncate_log
from verifier.model.events import MoveEvent, TurnEvent

LINEUP = "Line-Up: Catwoman, Lobo, Mera, Robin, Nth Metal\n"
CROSSOVER_HEADERS = f"Sets: {', '.join(CRISIS_SETS)}\nMode: {CROSSOVER_MODE}\n{TWO_PLAYERS}"


def format_turn(refill_card):
    return f"Turn 1: Ana\nplay 3 Punch\nbuy Mera\nrefill {refill_card}\n"


def test_any_other_nemesis_can_follow_the_first():
    upcoming = get_upcoming_stack(parse_game(TWO_PLAYERS), "nemesis")
    assert len(upcoming.cards) == 11 and RAS not in upcoming.cards
    assert not upcoming.forced and not upcoming.may_be_empty


def test_a_card_whose_copies_are_all_revealed_cannot_be_next():
    before, after = (
        get_upcoming_stack(parse_game(TWO_PLAYERS + LINEUP + turn), "main")
        for turn in ("", format_turn("Mera"))
    )
    assert "Lobo" not in before.cards and {*before.cards} - {*after.cards} == {"Mera"}


def test_the_only_nemesis_left_is_forced():
    names = get_upcoming_stack(parse_game(TWO_PLAYERS), "nemesis").cards
    log = parse_game(f"{TWO_PLAYERS}Nemesis: {RAS}, ?, {', '.join(names[1:])}\n")
    assert get_upcoming_stack(log, "nemesis").forced == names[0]


def test_a_stack_of_one_is_exhausted():
    upcoming = get_upcoming_stack(parse_game(TWO_PLAYERS, "nemeses: 1"), "nemesis", "nemeses: 1")
    assert (upcoming.cards, upcoming.forced, upcoming.may_be_empty) == ([], None, True)


def test_a_crossover_with_nothing_between_its_ends_forces_them():
    house_rules = "stacks: {crossover-crisis: {2: {nemeses: 0}}}"
    forced = [
        get_upcoming_stack(parse_game(CROSSOVER_HEADERS, house_rules), stack, house_rules).forced
        for stack in ("nemesis", "crisis")
    ]
    assert forced == ["The Hollow King", "The Last Bell"]


def test_a_position_excludes_the_cards_that_it_places():
    log = parse_game(
        f"{TWO_PLAYERS}Position: turn 9\n{LINEUP}Nemesis: Sinestro, 2 ?\nAna's discard: Parallax\n"
    )
    assert {"Sinestro", "Parallax"}.isdisjoint(get_upcoming_stack(log, "nemesis").cards)
    assert "Darkseid" in get_upcoming_stack(log, "nemesis").cards
    assert "Lobo" not in get_upcoming_stack(log, "main").cards


def test_a_position_that_names_the_next_card_forces_it():
    log = parse_game(f"{TWO_PLAYERS}Position: turn 9\n{LINEUP}Nemesis: Sinestro, Darkseid, ?\n")
    assert get_upcoming_stack(log, "nemesis").forced == "Darkseid"


def test_the_opening_nemesis_is_never_under_another_in_a_position():
    log = parse_game(f"{TWO_PLAYERS}Position: turn 9\n{LINEUP}Nemesis: Sinestro, 2 ?\n")
    assert RAS not in get_upcoming_stack(log, "nemesis").cards


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (TWO_PLAYERS + LINEUP + format_turn("Lobo"), "main-deck"),
        (
            CROSSOVER_HEADERS + LINEUP.replace("Lobo", "Flight") + format_turn("Flight"),
            "crossover-main-deck",
        ),
    ],
    ids=["base", "crossover"],
)
def test_an_excess_copy_is_reported_at_the_line_that_reveals_it(text, rule):
    log, expected = parse_game(text), [(rule, text.count("\n"))]
    assert [(c.rule, c.line) for c in get_organiser().check(log).conflicts] == expected
    findings = get_organiser().game(log).findings
    assert [(f.rule, f.line) for f in findings if f.severity == "violation"] == expected
    with pytest.raises(verifier.InputError, match="the setup is impossible"):
        get_organiser().upcoming(log)


@pytest.mark.parametrize(
    "game",
    [
        {},
        {"sets": JLD_SETS, "options": ["cursed-weakness", "nemesis-rewards"]},
        {"sets": CRISIS_SETS, "mode": "crisis"},
        {"sets": CRISIS_SETS, "mode": CROSSOVER_MODE, "players": 3},
    ],
    ids=["base", "curses", "crisis", "crossover"],
)
def test_a_table_logs_candidates_include_the_card_that_the_full_log_forces(game):
    log = next(verifier.simulate(games=1, seed=3, **game))
    turns = [index for index, event in enumerate(log.events) if type(event) is TurnEvent]
    for end in turns[2:15:6]:
        full = truncate_log(log, end)
        table = parse_game(verifier.write_log(verifier.redact(full), "dclog"))
        assert get_organiser().check(table).verdict != "impossible"
        full_stacks = get_organiser().upcoming(full).stacks
        table_stacks = get_organiser().upcoming(table).stacks
        for full_stack, table_stack in zip(full_stacks, table_stacks, strict=True):
            if full_stack.cards:
                assert full_stack.forced in table_stack.cards, full_stack.stack
            else:
                assert table_stack.may_be_empty, full_stack.stack
        moves = (event for event in log.events[end:] if type(event) is MoveEvent)
        expected_card = next(move.card for move in moves if move.source == "main")
        assert get_upcoming_stack(full, "main").forced == expected_card


def test_only_expensive_super_villains_follow_an_expensive_one_in_a_position():
    log = parse_game(
        f"{CROSSOVER_HEADERS}Position: turn 9\nNemesis: Baron Cinder, 2 ?\nCrisis: 3 ?\n"
    )
    assert {"Hades", "Frost Herald", "The Hollow King"}.isdisjoint(
        get_upcoming_stack(log, "nemesis").cards
    )


def test_a_revealed_card_that_contradicts_the_header_is_impossible():
    log = parse_game(f"{TWO_PLAYERS}{LINEUP}Main deck: Bane, 108 ?\n{format_turn('Starro')}")
    assert get_organiser().check(log).verdict == "impossible"


def build_log_text(second_nemesis, **settings):
    """Return a simulated table log that ends by revealing `second_nemesis`."""
    for log in verifier.simulate(games=20, seed=3, detail="table", **settings):
        prefix, *suffixes = re.split(r"(?m)^nemesis .*", verifier.write_log(log, "dclog"))
        if suffixes:
            return f"{prefix}nemesis {second_nemesis}\n"
    raise AssertionError("no bot defeated a Nemesis")


def test_a_revealed_nemesis_cannot_be_next():
    log = parse_game(build_log_text("Captain Cold", players=2))
    others = {*get_upcoming_stack(parse_game(TWO_PLAYERS), "nemesis").cards} - {"Captain Cold"}
    assert {*get_upcoming_stack(log, "nemesis").cards} == others


def test_an_expensive_super_villain_before_the_cheap_ones_is_reported_at_its_line():
    text = build_log_text("Baron Cinder", sets=CRISIS_SETS, mode=CROSSOVER_MODE, players=3)
    log, expected = parse_game(text), [("crossover-nemesis-stack", text.count("\n"))]
    assert [(c.rule, c.line) for c in get_organiser().check(log).conflicts] == expected
    findings = get_organiser().game(log).findings
    assert [(f.rule, f.line) for f in findings if f.severity == "violation"] == expected
