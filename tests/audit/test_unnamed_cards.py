"""Plays, purchases and Defenses whose card is logged as `?`."""

import pytest

import verifier
from tests.support.games import get_rule_ids, get_violation_lines
from verifier.services.replays import build_replay

HEADER = (
    "Player: Ana as Superman\nPlayer: Ben as Aquaman\nLine-Up: Catwoman, Bane, Mera, Robin, Lobo\n"
)
AUDITOR = verifier.Auditor()
# Ana buys one card on turn 1, and has shuffled it into her deck by turn 5.
TWO_ROUNDS = (
    HEADER + "Turn 1: Ana\nplay 3P\nbuy ?\nrefill Starro\nTurn 2: Ben\n"
    "Turn 3: Ana\nplay 4P\nTurn 4: Ben\nTurn 5: Ana\n"
)


def parse_game(text):
    (log,) = AUDITOR.parse(text)
    return log


def audit_text(text):
    return AUDITOR.game(parse_game(text))


@pytest.mark.parametrize("plays", ["2P, 2 ?", "? ? P P", "4 ?"])
def test_unnamed_plays_pay_for_a_purchase(plays):
    report, witness = AUDITOR.witnessed(parse_game(f"{HEADER}Turn 1: Ana\nplay {plays}\nbuy Bane"))
    assert (report.verdict, AUDITOR.game(witness).verdict) == ("legal", "legal")
    assert "?" not in verifier.write_log(witness, "jsonl")


def test_no_card_of_a_starting_deck_pays_for_too_much():
    (finding,) = audit_text(f"{HEADER}Turn 1: Ana\nplay 3P, ?\nbuy Lobo").findings
    assert (finding.rule, finding.severity, finding.line) == ("afford", "violation", 6)
    assert "No card fits" in finding.required


@pytest.mark.parametrize(
    ("lines", "rule"),
    [("play 5P\nplay ?", "card-not-there"), ("play P\nbuy ?", "afford")],
)
def test_an_action_that_no_card_fits_is_a_violation(lines, rule):
    game = audit_text(f"{HEADER}Turn 1: Ana\n{lines}")
    assert (get_rule_ids(game, "violation"), get_violation_lines(game)) == ([rule], [6])


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        ("play Catwoman", "legal"),
        ("play Mera", "legal"),
        ("play Robin", "legal"),
        ("play Bane", "illegal"),  # It cost more than 3.
        ("play Kick", "illegal"),  # The refill shows that the card came from the Line-Up.
        ("play Mera, Robin", "illegal"),
        ("play Mera, 3P\nbuy Mera", "illegal"),
    ],
)
def test_a_later_line_shows_which_card_was_bought(lines, verdict):
    assert audit_text(TWO_ROUNDS + lines).verdict == verdict


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        ("play Scarecrow\nBen: defend ?\nBen: hand 3 ?", "legal"),  # Super Speed draws two.
        ("play Scarecrow\nBen: defend ?\nBen: hand 2 ?", "illegal"),
        ("play Starro\nplay ? by Starro\nbuy Catwoman", "legal"),
        ("play Starro\nplay ? by Starro\nbuy Bane", "illegal"),
        ("play Super Strength, Doomsday\ndefeat ?", "legal"),
        ("play Doomsday\ndefeat ?", "illegal"),
    ],
)
def test_a_defense_a_borrowed_card_or_a_nemesis_may_be_unnamed(lines, verdict):
    position = (
        "Position: turn 9\nNemesis: Deathstroke, 2 ?\n"
        "Ana's hand: Scarecrow, Starro, Super Strength, Doomsday\n"
        "Ben's hand: Super Speed, Punch\nBen's deck: 2 ?\nBen's unseen: Kick, Punch\nTurn 9: Ana\n"
    )
    assert audit_text(HEADER + position + lines).verdict == verdict


def test_a_purchase_of_an_unnamed_card_may_be_a_nemesis():
    text = (
        f"{HEADER}Position: turn 9\nNemesis: Black Manta\nAna's hand: 2 Super Strength\n"
        "Ben's hand: Punch\nTurn 9: Ana\nplay 2 Super Strength\nbuy ?\n"
    )
    assert audit_text(text + "Result: Ana 8, Ben 0").verdict == "legal"


def test_a_wrong_guess_does_not_make_a_later_defeat_the_second():
    text = (
        f"{HEADER}Position: turn 9\nNemesis: Black Manta\nAna's hand: 3 Super Strength, Kick\n"
        "Ben's hand: Punch\nTurn 9: Ana\nplay 3 Super Strength, Kick\nbuy ?\ndefeat Black Manta\n"
    )
    assert audit_text(text + "Result: Ana 13, Ben 0").verdict == "legal"
    assert get_rule_ids(audit_text(text + "Result: Ana 20, Ben 0"), "violation") == ["score"]


def test_no_guess_is_shown_as_a_score_or_in_a_frame():
    log = parse_game(HEADER + "Turn 1: Ana\nplay 2P, ?\nbuy ?\nrefill Starro\nTurn 2: Ben\nplay P")
    replay = build_replay(AUDITOR, log)
    assert (replay.report.verdict, replay.report.scores) == ("legal", [None, None])
    zones = {}
    for frame in replay.frames:
        zones |= frame.table.zones
        assert frame.scores is None
        if frame.line == 6:
            assert (zones["play:0"], zones["discard:0"]) == (["Punch", "Punch"], [])
            assert frame.table.power is None
    last_table = replay.frames[-1].table.model_copy(update={"zones": zones})
    for table in (last_table, AUDITOR.moves(log).table):
        assert (table.zones["lineup"], table.zones["discard:0"], table.power) == (["Starro"], [], 1)
        assert {"lineup", "discard:0"} <= set(table.unknown_sizes)


def test_a_claimed_score_that_some_card_gives_is_accepted():
    text = f"{HEADER}Ended: time\nTurn 1: Ana\nplay 3P\nbuy ?\nResult: Ana {{}}, Ben 0"
    assert audit_text(text.format(1)).scores == [1, 0]
    assert get_rule_ids(audit_text(text.format(2)), "violation") == ["score"]


def test_unnamed_cards_survive_conversion():
    json_text = verifier.write_log(parse_game(TWO_ROUNDS + "play 2 ?"), "jsonl")
    assert '{"event":"buy","player":0,"card":"?"}' in json_text
    assert verifier.write_log(parse_game(json_text), "dclog").endswith("play 2 ?\n")


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "Turn 1: Ana\nbuy 5",
        HEADER + "Turn 1: Ana\nplay 3",
        HEADER + "Detail: full\nPosition: turn 1\nTurn 1: Ana\nplay ?",
    ],
)
def test_a_bare_count_or_a_full_log_leaves_no_card_unnamed(text):
    assert audit_text(text).verdict == "unreadable"
