"""What the search guessed is unknown in `moves` and in frames."""

import pytest

import verifier
from verifier.services.replays import build_replay

AUDITOR = verifier.Auditor()
PLAYERS = "Player: Ana as Batman\nPlayer: Ben as Aquaman\n"
HEADER = f"{PLAYERS}Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal\n"
AFTER_FIRST_DEFEAT = f"""{HEADER}Position: turn 9
Ana's hand: 5 Kick
Ana's deck: 5 Punch
Ben's hand: 5 Kick
Ben's deck: 5 Punch
Turn 9: Ana; play 5 Kick; defeat Ra's al Ghul
"""


def get_moves(text):
    return AUDITOR.start_audit(text).get_legal_moves()


def list_frames(text):
    return build_replay(AUDITOR, *AUDITOR.parse(text)).frames


def test_a_stack_of_unstated_size_shows_only_its_top_card():
    text = f"{HEADER}Turn 1: Ana"
    for table in get_moves(text).table, list_frames(text)[0].table:
        assert table.unknown_sizes == ["nemesis"]
        assert table.zones["nemesis"] == ["Ra's al Ghul"]
        assert len(table.zones["main"]) == 114 - 5


def test_a_stated_size_is_shown():
    table = get_moves(f"{HEADER}Nemesis: Ra's al Ghul, 7 ?\nTurn 1: Ana").table
    assert (table.unknown_sizes, len(table.zones["nemesis"])) == ([], 8)


def test_a_nemesis_that_no_line_names_is_unknown_and_so_is_its_attack():
    text = f"{AFTER_FIRST_DEFEAT}Turn 10: Ben"
    table = get_moves(text).table
    assert table.zones["nemesis"] == ["?"]
    assert {"hand:0", "hand:1", "weakness"} <= set(table.unknown_sizes)
    shown_stacks = [frame.table.zones.get("nemesis", []) for frame in list_frames(text)]
    assert {card for stack in shown_stacks for card in stack} <= {"?", "Ra's al Ghul"}


@pytest.mark.parametrize("lines", ["nemesis Lex Luthor\nTurn 10: Ben", "end\nnemesis Lex Luthor"])
def test_a_nemesis_that_a_line_names_is_shown(lines):
    table = get_moves(AFTER_FIRST_DEFEAT + lines).table
    assert table.zones["nemesis"] == ["Lex Luthor"]
    assert "hand:0" not in table.unknown_sizes


def test_every_affordable_nemesis_may_be_the_unnamed_one():
    text = f"{AFTER_FIRST_DEFEAT}Turn 10: Ben; play 5 Kick\n"
    defeats = [line for line in get_moves(text).moves if line.startswith("defeat")]
    assert {"defeat Lex Luthor", "defeat Captain Cold"} <= set(defeats)
    assert "defeat Parallax" not in defeats  # It costs 12.
    for line in defeats:
        assert AUDITOR.data(text + line).verdict == "legal", line


def test_a_crisis_that_no_line_names_is_unknown():
    moves = get_moves(f"""\
Sets: base, crisis-1
Mode: crisis
{PLAYERS}Position: turn 9
Line-Up: Catwoman, Mera, Robin, Nth Metal, Kid Flash
Turn 9: Ana""")
    assert moves.table.zones["crisis"] == ["?"]
    assert [line for line in moves.moves if line.startswith("attempt")] == ["attempt the Crisis"]
