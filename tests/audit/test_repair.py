"""A slip in a table log gives one violation, whose suggestions make the log legal."""

import json
from functools import partial
from random import Random

import pytest

import verifier
from tests.support.slips import SLIP_KINDS, SlipGenerator, apply_edits
from verifier import limits
from verifier.audit.table import outcome_cache
from verifier.audit.table.turn_search import TurnSearch
from verifier.reports import sarif, text

HEADER = """\
Player: Ana as Superman
Player: Ben as Cyborg
Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
"""
GAME = f"""{HEADER}
Turn 1: Ana
play 3 Punch
buy Nth Metal
refill Lobo

Turn 2: Ben
play 4 Punch
buy Bane
refill Starro

Turn 3: Ana
play 4 Punch
buy Kick

Turn 4: Ben
play 3 Punch
buy Robin
refill Clayface

Turn 5: Ana
play Kick, 2 Punch
buy Mera
refill Bizarro

Turn 6: Ben
play Bane
Ana: discard Punch
play 2 Punch

Turn 7: Ana
play Nth Metal, 2 Punch
buy Kick

Turn 8: Ben
play 5 Punch
buy Clayface
refill Cheetah
"""


def audit_text(log, **options):
    return verifier.Auditor(**options).data(log).games[-1]


def list_violations(log, **options):
    return [f for f in audit_text(log, **options).findings if f.severity == "violation"]


def apply_first_suggestion(log):
    """Check every suggestion of the only violation of `log`, and return the first one's result."""
    (finding,) = list_violations(log)
    edited_logs = [apply_edits(log, suggestion.edits) for suggestion in finding.suggestions]
    assert 1 <= len(edited_logs) <= 3
    assert {audit_text(edited_log).verdict for edited_log in edited_logs} == {"legal"}
    return edited_logs[0]


def replace_once(log, old, new):
    assert old in log
    return log.replace(old, new, 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("buy Nth Metal\n", ""),
        ("buy Kick\n", ""),
        ("play Bane\n", ""),
        ("play 3 Punch\nbuy Robin", "buy Robin"),
        ("Turn 5: Ana\n", ""),
        ("buy Robin\n", "buy Robin\nbuy Robin\n"),
        ("buy Robin\n", "buy Robin\ndestroy Punch from hand\n"),
        ("buy Mera\nrefill Bizarro", "refill Bizarro\nbuy Mera"),
        ("buy Bane", "buy Bizarro"),
        ("buy Bane", "gain Bane"),
        ("refill Clayface", "refill Brainiac"),
        ("play Bane", "play Bizarro"),
        ("Ana: discard", "discard"),
        ("Turn 4: Ben", "Turn 4: Ana"),
        ("play 5 Punch", "play 6 Punch"),
    ],
)
def test_the_first_suggestion_restores_the_original_lines(old, new):
    restored_log = apply_first_suggestion(replace_once(GAME, old, new))
    assert restored_log.split() == GAME.split()


def test_a_slip_many_turns_before_its_violation_is_cited():
    (finding,) = list_violations(replace_once(GAME, "buy Kick\n", ""))
    assert (finding.line, finding.rule, finding.player) == (24, "card-not-there", "Ana")
    assert [(cited.line, cited.excerpt) for cited in finding.because] == [(16, "play 4 Punch")]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            "T1: Ana; play 2P 2V; buy Nth; refill Lobo  # fast; sloppy",
            "T1: Ana; play 2P 2V; play Punch; buy Nth; refill Lobo  # fast; sloppy",
        ),
        (
            "T1: Ana; play 2P; refill Lobo\nT2: Ben",
            "T1: Ana; play 2P; buy Catwoman; refill Lobo\nT2: Ben",
        ),
        ("T1: Ana; buy Kick; play 5P; buy Cat", "T1: Ana; play 5P; buy Kick; buy Cat"),
        ("T1: Ana\n  play 6 P  # all", "T1: Ana\n  play 5 Punch  # all"),
        ("T1: Ana\nBen: play 5P\nT2: Ben", "T1: Ana\nplay 5 Punch\nT2: Ben"),
        ("T1: Ana\nplay 7P\nundo\nbuy Kick", "T1: Ana\nplay 6 Punch\nundo\nbuy Kick"),
        (
            "T1: Ana; play 2P; buy Bane; undo; refill Lobo",
            "T1: Ana; play 2P; buy Bane; undo; buy Catwoman; refill Lobo",
        ),
        ("T1: Ana; play 5P; power 4; Ended: time", "T1: Ana; play 5P; power 5; Ended: time"),
    ],
)
def test_an_edit_keeps_the_rest_of_its_line(lines, expected):
    assert apply_first_suggestion(HEADER + lines) == HEADER + expected


@pytest.mark.parametrize("log_format", ["dclog", "jsonl"])
def test_an_edit_has_the_format_and_the_line_numbers_of_its_file(log_format):
    games = verifier.Auditor().parse(GAME + replace_once(GAME, "buy Nth Metal\n", ""))
    log = "".join(verifier.write_log(game, log_format) for game in games)
    (expected_game,) = verifier.Auditor().parse(GAME)
    assert apply_first_suggestion(log) == 2 * verifier.write_log(expected_game, log_format)


def test_a_log_without_turn_lines_is_repaired():
    lines = "Ana: play 6P\nend\nBen: play 4P\nend\n"
    assert apply_first_suggestion(HEADER + lines) == HEADER + lines.replace("6P", "5 Punch")


def test_a_slip_before_a_gap_is_repaired():
    log = replace_once(GAME, "buy Nth Metal\n", "") + "...\n"
    (finding,) = list_violations(log)
    assert finding.suggestions[0].edits[0].insert == ["buy Nth Metal"]


def test_distant_slips_are_repaired_separately():
    log = replace_once(GAME, "buy Nth Metal\n", "")
    log = replace_once(log, "play 5 Punch", "play 6 Punch")
    first, second = list_violations(log)
    assert apply_edits(log, first.suggestions[0].edits + second.suggestions[0].edits) == GAME
    assert f"assumes the first suggestion for line {first.line}" in second.required


def test_unrelated_slips_in_consecutive_turns_are_repaired_separately():
    lines = "T1: Ana; play 6P\nT2: Ben; play 2P; buy Kick\nT3: Ana\n"
    edits = [finding.suggestions[0].edits[0] for finding in list_violations(HEADER + lines)]
    assert [edit.line for edit in edits] == [4, 5]
    assert audit_text(apply_edits(HEADER + lines, edits)).verdict == "legal"


def test_a_repaired_game_has_no_scores_and_no_witness():
    log = HEADER + "T1: Ana; play 2P; refill Lobo; Ended: time\nResult: Ana 1, Ben 0\n"
    auditor = verifier.Auditor()
    report, witness = auditor.witnessed(next(auditor.parse(log)))
    assert (report.verdict, report.scores, report.placings) == ("illegal", [None, None], [])
    assert witness is None


def test_a_miscounted_score_keeps_the_computed_scores():
    log = HEADER + "T1: Ana; play 3P; buy Kick; Ended: time\nResult: Ana 2, Ben 0\n"
    assert apply_first_suggestion(log).endswith("Result: Ana 1, Ben 0\n")
    assert audit_text(log).scores == [1, 0]


CHEAT = replace_once(GAME, "play 3 Punch\nbuy Nth Metal", "play 3P 2V\nbuy Nth Metal, 2 Kick")


def test_a_violation_that_no_edit_explains_says_so():
    finding, *_ = list_violations(CHEAT)
    assert (finding.rule, finding.suggestions) == ("afford", [])
    assert "No small edit" in finding.required


def test_a_search_that_reaches_its_limit_says_so(monkeypatch):
    monkeypatch.setattr(limits, "REPAIR_STEPS", 1)
    finding, *_ = list_violations(CHEAT)
    assert "stopped at its limit" in finding.required


def test_a_failure_that_is_not_proved_gets_suggestions_and_stays_undetermined(monkeypatch):
    position = "Position: turn 9\nAna's hand: Two-Face, 4 Punch\nAna's deck: 5 ?\n"
    log = f"{HEADER}{position}Turn 9: Ana; play Two-Face, Punch; buy Kick\n"
    monkeypatch.setattr(outcome_cache, "TurnSearch", partial(TurnSearch, max_attempts=1))
    game = audit_text(log)
    (finding,) = game.findings
    assert (game.verdict, finding.rule) == ("undetermined", "not-checked")
    assert audit_text(apply_edits(log, finding.suggestions[0].edits)).verdict == "legal"


def test_an_edit_that_causes_a_later_violation_is_not_suggested():
    # Deleting the purchase would explain turn 3, but then Ana would not own the Kick of turn 9.
    log = HEADER + "T1: Ana; play 5P\nT2: Ben\nT3: Ana; play 2P 3V; buy Kick\nT4: Ben\n"
    log += "T5: Ana\nT6: Ben\nT7: Ana\nT8: Ben\nT9: Ana; play Kick\n"
    (finding,) = list_violations(log)
    assert (finding.rule, finding.suggestions) == ("afford", [])


def test_a_violation_of_an_ignored_rule_is_not_repaired(tmp_path):
    (tmp_path / "rules.yaml").write_text("format: 1\nname: Lax\nignore: [afford]\n")
    log = HEADER + "T1: Ana; play 2P; buy Kick; Ended: time\nResult: Ana 1, Ben 0\n"
    game = audit_text(log, ruleset=tmp_path / "rules.yaml")
    assert (game.verdict, game.scores) == ("legal", [1, 0])


def test_text_and_sarif_show_a_suggestion():
    report = verifier.audit_data(replace_once(GAME, "buy Nth Metal\n", ""))
    output = "".join(map(text.format_plain_line, text.iter_game_lines(report.games[0])))
    assert "A purchase may be missing.\n    Insert before line 7:\n  + buy Nth Metal\n" in output
    document = json.loads("".join(sarif.render_audit(report.games, lambda: report)))
    (change,) = document["runs"][0]["results"][0]["fixes"][0]["artifactChanges"]
    region = {"startLine": 7, "startColumn": 1, "endLine": 7, "endColumn": 1}
    assert change["replacements"] == [
        {"deletedRegion": region, "insertedContent": {"text": "buy Nth Metal\n"}}
    ]


@pytest.mark.parametrize("kind", SLIP_KINDS)
def test_a_random_slip_in_a_simulated_game_is_repaired(kind):
    (log,) = verifier.simulate(seed=5, detail="table", bots="sensible")
    opening = verifier.write_log(log, "dclog").partition("Turn 15")[0]
    generator = SlipGenerator(log, opening, Random(kind))
    slips = filter(None, (generator.sample_slip(kind) for _ in range(50)))
    logs = (apply_edits(opening, [slip]) for slip in slips)
    apply_first_suggestion(next(log for log in logs if audit_text(log).verdict == "illegal"))
