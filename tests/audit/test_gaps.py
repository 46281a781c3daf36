"""Logs with a `...`, without their start, or without `Turn` lines."""

import json

import pytest

import verifier
from tests.support.games import get_rule_ids, get_violation_lines
from verifier.services.replays import build_replay

PLAYERS = "Player: Ana as Superman\nPlayer: Ben as Batman\n"
HEADER = PLAYERS + "Line-Up: Catwoman, Bane, Mera, Robin, Lobo\n"
THREE_PLAYERS = PLAYERS + "Player: Cy as Aquaman\n"
AFTER_GAP = HEADER + "Turn 1: Ana; play 3 Punch\n...\n"
AUDITOR = verifier.Auditor()


def audit_text(text):
    (game,) = verifier.audit_data(text).games
    return game


def list_violations(text):
    findings = audit_text(text).findings
    return [(f.rule, f.player, f.excerpt) for f in findings if f.severity == "violation"]


def parse_game(text):
    (log,) = AUDITOR.parse(text)
    return log


def convert_twice(text):
    """Return `text` after a conversion to JSON Lines and back."""
    return verifier.write_log(parse_game(verifier.write_log(parse_game(text), "jsonl")), "dclog")


@pytest.mark.parametrize("gap", ["...", "…", ". . .", "....  # fetched a judge"])
def test_a_gap_is_one_unchecked_finding_and_leaves_no_score(gap):
    game = audit_text(
        f"{HEADER}Turn 1: Ana\nplay 3 Punch\n{gap}\nTurn 12: Ben\nplay 2 Super Strength\n"
        "defeat Sinestro\n...\nResult: Ana 30, Ben 41"
    )
    (finding,) = game.findings
    assert (game.verdict, finding.severity, finding.line) == ("undetermined", "unchecked", 6)
    assert [citation.line for citation in finding.because] == [10]
    assert (game.finished, game.scores, game.placings) == (True, [None, None], [])


@pytest.mark.parametrize("line", ["Turn 1: Ana; ...", "Turn 1: Ana; end; ...", "...; Turn 4: Ben"])
def test_a_gap_may_share_its_line(line):
    assert get_rule_ids(audit_text(HEADER + line), "unchecked") == ["not-checked"]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("play Kick\nTurn 2: Ben\nplay Punch", "card-not-there"),
        ("play 3 Punch\nbuy Bane", "afford"),
        ("play 3 Punch\nbuy Mera\nbuy Catwoman", "afford"),
        ("play 3 Punch\nBen: play Punch", "turn-order"),
        ("play 2 Punch\nbuy Kid Flash", "not-for-sale"),
    ],
)
def test_a_violation_before_a_gap_stands(lines, rule):
    assert get_rule_ids(audit_text(f"{HEADER}Turn 1: Ana\n{lines}\n..."), "violation") == [rule]


def test_a_gap_may_hold_a_late_response():
    text = (
        f"{HEADER}Position: turn 9\nAna's hand: King of Atlantis\nAna's discard: Punch\n"
        "Turn 9: Ana\nplay King of Atlantis\nbuy Mera\n"
    )
    assert audit_text(text).verdict == "illegal"
    assert audit_text(text + "destroy Punch").verdict == "legal"
    assert audit_text(text + "...").verdict == "undetermined"


@pytest.mark.parametrize(
    ("player", "plays", "max_power"),
    [
        ("Ana", "4 Punch, Vulnerability", 4),
        ("Ana", "2 Kick", 5),  # Superman adds 1 for each different Super Power.
        ("Ben", "2 Nth Metal", 4),  # Batman adds 1 for each Equipment.
        ("Ben", "Starro, Doomsday", 4),  # No play by Starro is logged.
        ("Ben", "Mera", 4),  # The discard pile may be empty.
        ("Ben", "Swamp Thing", 5),  # A Location may be in play.
        ("Ben", "Captain Cold, Punch", 4),  # The foe may have a Hero in the discard pile.
    ],
)
def test_power_after_a_gap_is_at_most_the_best_case(player, plays, max_power):
    cards_by_cost = {4: "Bane", 5: "Scarecrow", 6: "Doomsday"}
    text = f"{AFTER_GAP}Turn 9: {player}\nplay {plays}\nbuy "
    assert list_violations(text + cards_by_cost[max_power]) == []
    card = cards_by_cost[max_power + 1]
    assert list_violations(text + card) == [("afford", player, f"buy {card}")]


@pytest.mark.parametrize(
    "lines",
    [
        "buy Lobo",  # The turn's plays may be in the gap.
        "Ben: play Punch\nAna: buy Lobo",  # So may a `Turn` line.
        "Turn 9: Ana\nplay Punch\n...\nbuy Lobo",
        "Turn 9: Ana\nplay 2 Punch, Kick, Green Arrow's Bow\ndefeat Black Manta",
        "Turn 9: Ana\nplay Doomsday, Clayface\nbuy Lobo",
        "Turn 9: Ben\nplay Starro\nbuy Kick\nplay Doomsday by Starro",
        "Turn 9: Ben\nplay Starro\nbuy Kick\n...",
        "Turn 9: Ana\nplay Doomsday, Parallax\nbuy Lobo",
        "Turn 9: Ana\nplay Punch\nJudge: power 7\nbuy Lobo",
    ],
)
def test_power_that_may_be_there_is_not_questioned(lines):
    assert list_violations(AFTER_GAP + lines) == []


def test_an_unseen_location_may_give_power(tmp_path):
    pack = tmp_path / "city.yaml"
    pack.write_text(
        "format: 1\nset: city\ncards:\n"
        "  - {name: Plant, type: Location, ongoing: [{when: turn-start, do: [power: 2]}]}\n"
    )
    text = f"Sets: base, city\n{AFTER_GAP}Turn 9: Ana\nplay 2 Punch\nbuy "
    verdicts = [
        verifier.audit_data(text + card, packs=[pack]).verdict for card in ("Bane", "Scarecrow")
    ]
    assert verdicts == ["undetermined", "illegal"]


@pytest.mark.parametrize(
    "lines",
    [
        "refill Lobo",  # Its only copy was in the opening Line-Up.
        "refill Starro\n...\nrefill Starro",
        "Turn 9: Ana\nplay 2 Starro",
        "Turn 9: Ana\nplay Lobo\nTurn 10: Ben\nplay Lobo",
        "Turn 9: Ana\nplay Lobo\nTurn 10: Ben\nplay 2 Super Strength\nbuy Lobo",
        "Turn 9: Ana\nplay Bizarro\nrefill Bizarro",
    ],
)
def test_a_second_copy_of_a_unique_card_is_a_violation(lines):
    ((rule, _, excerpt),) = list_violations(AFTER_GAP + lines)
    assert (rule, excerpt) == ("card-not-there", lines.rpartition("\n")[2])


@pytest.mark.parametrize(
    ("step", "verdict"),
    [
        ("power: 1", "illegal"),
        ("put: {from: hand, to: main}", "undetermined"),
        ("play: {from: lineup, back: now, back_to: main-bottom}", "undetermined"),
    ],
)
def test_a_card_may_have_returned_to_the_main_deck_in_a_gap(tmp_path, step, verdict):
    pack = tmp_path / "city.yaml"
    pack.write_text(f"format: 1\nset: city\ncards: [{{name: Portal, play: [{step}]}}]")
    text = f"Sets: base, city\n{AFTER_GAP}refill Lobo"
    assert verifier.audit_data(text, packs=[pack]).verdict == verdict


@pytest.mark.parametrize(
    ("lines", "violation_count"),
    [
        ("...", 0),
        ("defeat Black Manta\nnemesis The Joker", 0),  # Its Attack passes a card to the left.
        ("defeat Black Manta", 0),
        ("defeat Black Manta\nnemesis Lex Luthor", 1),
    ],
)
def test_a_card_may_change_owners_unlogged(lines, violation_count):
    text = f"{AFTER_GAP}Turn 9: Ana\nplay Lobo, Super Strength\n{lines}\nTurn 10: Ben\nplay Lobo"
    assert len(list_violations(text)) == violation_count


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("Turn 9: Ana\nTurn 10: Ana", "turn-order"),
        ("Turn 9: Ana\nplay Punch\nBen: play Punch", "turn-order"),
        ("Result: Ana 30, Ben 20\nTurn 30: Ben", "game-end"),
    ],
)
def test_turn_order_is_checked_after_a_gap(lines, rule):
    assert get_rule_ids(audit_text(AFTER_GAP + lines), "violation") == [rule]


def test_a_player_may_have_conceded_in_a_gap():
    text = THREE_PLAYERS + "...\nTurn: Ana\nTurn: Cy\n"
    assert audit_text(text).verdict == "undetermined"
    assert audit_text(text + "Turn: Ana\nTurn: Ben\nTurn: Ana").verdict == "illegal"


def test_the_first_turn_after_a_gap_must_name_its_player():
    (finding,) = audit_text(AFTER_GAP + "Turn 9").findings
    assert "needs a player" in finding.message


def test_undo_cancels_a_gap():
    assert audit_text(AFTER_GAP + "undo").verdict == "legal"


def test_a_gap_survives_conversion_and_no_turn_number_is_invented():
    text = convert_twice(AFTER_GAP + "Turn: Ben\nplay Kick")
    assert text.endswith("play 3 Punch\n...\n\nTurn: Ben\nplay Kick\n")
    assert '{"event":"gap"}' in verifier.write_log(parse_game(text), "jsonl")


def test_a_full_log_may_have_a_gap():
    lines = verifier.write_log(next(verifier.simulate(1, seed=3)), "jsonl").splitlines()
    text = "\n".join([*lines[:100], json.dumps({"event": "gap"}), *lines[300:]])
    replay = build_replay(AUDITOR, parse_game(text))
    assert get_rule_ids(replay.report, "unchecked") == ["not-checked"]
    assert replay.report.verdict == "undetermined"
    assert [replay.frames[index].table.power for index in (0, -1)] == [0, None]


def test_frames_after_a_gap_show_no_card_and_no_size():
    frames = build_replay(AUDITOR, parse_game(AFTER_GAP + "Turn 8: Ben\nplay Kick")).frames
    zones = {zone: cards for frame in frames for zone, cards in frame.table.zones.items()}
    table = frames[-1].table
    assert (table.turn, table.active, table.power) == (8, "Ben", None)
    assert not any(zones.values())
    assert set(table.unknown_sizes) == set(zones)


def test_moves_after_a_gap_are_those_that_the_audit_would_accept():
    moves = AUDITOR.moves(parse_game(AFTER_GAP + "Turn 8: Ben\nplay Lobo")).moves
    assert {"buy Kick", "play Starro", "end", "Turn: Ana"} <= set(moves)
    assert {"buy Bane", "play Lobo", "Turn: Ben"}.isdisjoint(moves)


def test_a_log_that_starts_late_is_no_accusation():
    text = f"{PLAYERS}Line-Up: Kick, Lobo\nTurn 7: Ben\nplay Kick, 2 Punch\nbuy Bane\n"
    (finding,) = audit_text(text).findings
    assert (finding.severity, finding.line) == ("unchecked", 4)
    assert finding.message.startswith("The start is missing")
    assert list_violations(text + "buy Kick") == [("afford", "Ben", "buy Kick")]


@pytest.mark.parametrize(
    "lines",
    [
        "Turn 1: Ana\nplay Punch\nTurn 3: Ana\nplay Kick",
        "Turn 1: Ana\nplay Punch\nTurn 4: Ben\nplay Kick\nTurn 5: Ana",
        "Turn 1: Ana\nTurn 1: Ben\nTurn 4: Ana\nplay Kick",
        "Turn 1: Ana\nplay 3P\nbuy Mera\nrefill Starro\nplay 4P\nplay 4P\nTurn 4: Ben",
    ],
)
def test_a_jump_in_turn_numbers_is_a_gap(lines):
    (finding,) = audit_text(HEADER + lines).findings
    assert finding.message.startswith("Turns are missing")


def test_a_lone_missing_turn_line_is_a_slip_with_a_suggestion_or_else_a_gap():
    text = HEADER + "Turn 1: Ana\nplay 3P\nbuy Mera\nrefill Starro\nplay 4P\n{}Turn 3: Ana\nplay 2P"
    (finding,) = audit_text(text.format("")).findings
    assert finding.suggestions[0].edits[0].insert == ["Turn 2: Ben"]
    assert audit_text(text.format("play 3 Kick, Lobo\n")).verdict == "undetermined"


def test_a_misnumbered_turn_that_needs_no_gap_is_only_noted():
    game = audit_text(HEADER + "Turn 1: Ana\nplay Punch\nTurn 4: Ben\nplay Punch")
    assert (game.verdict, get_rule_ids(game, "note")) == ("legal", ["turn-order"])


@pytest.mark.parametrize(
    ("lines", "violation_line"),
    [
        ("Turn 1: Ana\nplay Punch\nTurn 2: Ana", 6),
        ("Turn: Ana\nplay Punch\nTurn: Ana", 6),
        ("Turn 1: Ana\nTurn 1: Ben\nTurn 2: Ana\nTurn 3: Ana", 7),
        ("Turn 1: Ana\nplay Punch\nBen: play Punch", 6),
        ("Turn 1: Ana\nplay Punch\nBen: play Punch\nplay Punch\nTurn 2: Ben", 6),
        ("Turn 1: Ana\nplay 3 Punch\nend\nbuy Kick", 7),
        ("Turn 1: Ana\nend\nAna: play Punch", 6),
        ("Turn 1: Ana\nTurn 44: Ben\nplay Kick\nTurn 3: Ana", 6),
    ],
)
def test_a_skipped_turn_or_an_action_out_of_turn_is_still_a_violation(lines, violation_line):
    assert get_violation_lines(audit_text(HEADER + lines)) == [violation_line]


def test_a_play_between_an_end_and_the_next_turn_is_the_previous_players():
    text = HEADER + "Turn 1: Ana\nplay Punch\nend\nplay Punch\nTurn 2: Ben"
    (finding,) = audit_text(text).findings
    assert finding.message == "Ana took an action (play) between turns."


@pytest.mark.parametrize(
    "template",
    [
        "Ana: {0}\nBen: {1}\nAna: {2}",
        "Ana: {0}\nend\n{1}\nend\n{2}",
        "{0}\nend\n{1}\nend\n{2}",
        "Turn 1: Ana\n{0}\nend\n{1}\nend\n{2}",
        "Turn 1: Ana\n{0}\nend\nBen: {1}\nTurn 3: Ana\n{2}",
        "Ana: {0}\nTurn 2: Ben\n{1}\nTurn 3: Ana\n{2}",
    ],
)
def test_turns_are_inferred_from_names_and_ends(template):
    turns = "play 3P\nbuy Mera\nrefill Starro", "play 4P\nbuy Bane\nrefill Cheetah", "play 4P"
    text = HEADER + template.format(*turns)
    for game in map(audit_text, (text, convert_twice(text))):
        assert (game.verdict, game.turns, game.scores) == ("legal", 3, [1, 1])
        assert [finding.summary for finding in game.findings] == ["turns inferred"]
    assert list_violations(text + "\nbuy Lobo") == [("afford", "Ana", "buy Lobo")]


def test_a_turn_is_inferred_where_the_numbers_leave_room_for_it():
    lines = "Turn 1: Ana\nplay 3P\nBen: play 3P\nBen: buy Kick\nTurn 3: Ana\nplay 4P"
    game = audit_text(HEADER + lines)
    assert (game.verdict, game.scores) == ("legal", [0, 1])


def test_a_card_that_was_never_gained_is_a_violation_in_an_inferred_turn():
    text = HEADER + "Ana: play 3P\nBen: play Kick"
    assert list_violations(text) == [("card-not-there", "Ben", "Ben: play Kick")]


def test_the_flash_takes_the_first_inferred_turn():
    text = "Player: Ana as Batman\nPlayer: Ben as The Flash\nplay 3 Punch\nbuy Kick\nend"
    assert audit_text(text).scores == [0, 1]


@pytest.mark.parametrize(
    "text",
    [
        THREE_PLAYERS + "Ana: play 3P\nCy: play 3P",
        HEADER + "Ana: play 2P\nbuy Catwoman\nplay P\nrefill Starro\nplay 4P",
        HEADER + "Ana: refill Starro\nBen: play 3P",
        HEADER + "Ana: play 3P\nBen: play 2P 3V\nBen: play 4P",  # Ana may have played nothing.
        HEADER + "Ana: play 4P\nbuy Bane\nrefill Starro\nplay 3P",
        HEADER + "Turn 1: Ana" + "\nplay 3P\nbuy Mera\nrefill ?" * 2 + "\nplay 4P",
    ],
)
def test_turns_that_cannot_be_told_apart_are_unchecked(text):
    game = audit_text(text)
    (finding,) = (finding for finding in game.findings if finding.severity != "note")
    assert game.verdict == "undetermined"
    assert finding.message.startswith("`Turn` lines are missing")


def test_a_log_with_nothing_to_mark_its_turns_asks_for_them():
    (finding,) = audit_text(HEADER + "play 3 Punch\nbuy Kick\nplay 4 Punch").findings
    assert (finding.severity, finding.line) == ("error", 4)
    assert "Turn 1" in finding.message
