"""Hand-typed notation either parses identically or is rejected with its line and cause."""

import pytest

from tests.logs.samples import (
    AUDITOR,
    build_sample_notation,
    get_errors,
    get_first_error,
    get_verdicts,
    parse_game,
    parse_header_and_events,
)

VALID_LOG = build_sample_notation()
HEADERS = VALID_LOG.partition("Turn 1")[0]


@pytest.mark.parametrize(
    ("clean", "loose"),
    [
        ("play 3 Punch", "PLAY 3 PUNCHES"),
        ("play 3 Punch", "plays Punch x3"),
        ("play 3 Punch", "played 3x Punch."),
        ("play 3 Punch", "play three punches"),
        ("play 3 Punch", "play Punch, Punch and Punch"),
        ("play 3 Punch", "Ana plays 3 Punch"),
        ("play 3 Punch", "\tplay  3\u00a0Punch   # a comment"),
        ("buy Nth Metal", "bought the nth-metal"),
        ("Catwoman", "Cat woman"),
        ("Line-Up:", "lineup :"),
        ("Turn 1: Ana", "turn 1 - ana"),
        ("Turn 1: Ana", "Turn 1: @1"),
        ("Ben's deck", "Ben’s deck"),
        ("on Ben's deck", "on top of the deck"),
    ],
)
def test_a_syntax_variant_parses_identically(clean, loose):
    assert parse_header_and_events(VALID_LOG.replace(clean, loose)) == parse_header_and_events(
        VALID_LOG
    )


@pytest.mark.parametrize(
    ("loose", "name"),
    [
        ("super-speed", "Super Speed"),
        ("the man of steel", "Man of Steel"),
        ("Ra’s al Ghul", "Ra's al Ghul"),
        ("bat signal", "The Bat-Signal"),
        ("Vulnerabilities", "Vulnerability"),
    ],
)
def test_a_card_gets_its_canonical_name(loose, name):
    assert parse_game(f"{VALID_LOG}play {loose}").events[-1].card == name


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("buy Catwomn", "did you mean 'Catwoman'?"),
        ("buy Batmoble", "did you mean 'Batmobile'?"),
        ("paly Punch", "did you mean 'play'?"),
        ("Benn: discard Punch", "did you mean 'Ben'?"),
        ("buy Kick?", "ambiguous"),
        ("play 3", "or '?' if you did not catch it"),
        ("play", "needs a card"),
        ("play 0 Punch", "count runs from 1"),
        ("play Kick from discard", "needs 'by'"),
        ("put Bane", "needs a destination"),
        ("power lots", "whole number"),
        ("Line-Up: Bane", "above the first turn"),
        ("Result: Ana 4", "no score for Ben"),
        ("Result: Ana 4, Ana 5", "Ana twice"),
    ],
)
def test_a_bad_line_is_rejected_with_its_cause(line, cause):
    ((line_number, message),) = get_errors(VALID_LOG + line)
    assert line_number == 16 and cause in message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Format: 2", "format 2"),
        ("Sets: bass", "did you mean 'base'?"),
        ("Player: Cy", "Character"),
        ("Player: Cy as Cybrog", "did you mean 'Cyborg'?"),
        ("Weather: fine", "Unknown header"),
    ],
)
def test_a_bad_header_is_rejected_at_its_line(line, cause):
    line_number, message = get_first_error(VALID_LOG.replace("\n", f"\n{line}\n", 1))
    assert line_number == 2 and cause in message


def test_every_misspelt_line_is_listed_at_once():
    assert [line for line, _ in get_errors(VALID_LOG.replace("Punch", "Pnch"))] == [7, 12]


def test_a_label_may_look_like_a_move():
    logs = list(AUDITOR.parse(VALID_LOG.replace("Spring Open", "Ana buys Kick") * 2))
    assert [log.header.meta["label"] for log in logs] == ["Ana buys Kick"] * 2
    assert [log.events for log in logs] == [parse_game(VALID_LOG).events] * 2


def test_a_table_number_is_not_a_comment():
    log = parse_game(VALID_LOG.replace("Spring Open", "Table #2 # by the door"))
    assert log.header.meta["label"] == "Table #2"


def test_a_forfeit_with_no_moves_does_not_affect_other_games():
    assert get_verdicts(f"{VALID_LOG}{HEADERS}Ended: forfeit\n{VALID_LOG}") == ["legal"] * 3


def test_a_game_of_nothing_but_bad_lines_does_not_affect_other_games():
    assert get_verdicts(VALID_LOG + "what a turn\n" * 50 + VALID_LOG) == ["unreadable", "legal"]


def test_a_log_truncated_in_an_attack_is_unfinished():
    extra_turns = "Turn 3: Ana\nTurn 4: Ben\nTurn 5: Ana\nTurn 6: Ben\nplay Bane"
    (game,) = AUDITOR.data(VALID_LOG.replace("put Bane on Ben's deck\n", "") + extra_turns).games
    assert (game.verdict, game.finished) == ("legal", False)


def test_two_undos_revert_two_actions():
    template = VALID_LOG.replace("buy Nth Metal", "buy Mera\nbuy Bane\n{}buy Nth Metal")
    assert get_verdicts(template.format("undo\n")) == ["illegal"]
    assert get_verdicts(template.format("undo\nundo\n")) == ["legal"]


def test_an_undo_may_cross_a_shuffle():
    turn = "Turn 3: Ana\nplay 3 Punch\nTurn 4: Ben\nundo\nplay Punch\nbuy Kick\n"
    assert get_verdicts(VALID_LOG + turn) == ["legal"]


def test_an_undo_with_nothing_before_it_is_rejected():
    assert get_first_error(HEADERS + "undo") == (6, "There is nothing to undo.")


def test_a_player_may_concede_before_the_first_turn():
    (game,) = AUDITOR.data(HEADERS + "Ben: concede").games
    assert (game.verdict, game.finished, game.placings) == ("legal", True, [1, 2])
