"""An incremental audit gives what a batch audit of the lines so far gives."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import verifier
from verifier import Auditor, InputError
from verifier.engine.modes.registry import MODES

AUDITOR = Auditor()
HEADER = """\
Player: Ana as Batman
Player: Ben as Aquaman
Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
"""


def assert_matches_batch(audit):
    *_, log = AUDITOR.parse(audit.text)
    assert audit.get_report() == AUDITOR.game(log), audit.text
    try:
        expected_moves = AUDITOR.moves(log)
    except InputError:
        with pytest.raises(InputError):
            audit.get_legal_moves()
    else:
        assert audit.get_legal_moves() == expected_moves, audit.text


def append_lines(audit, *lines):
    """Append each of `lines`, and return the verdict after each."""
    verdicts = []
    for line in lines:
        audit.append_line(line)
        assert_matches_batch(audit)
        verdicts.append(audit.get_report().verdict)
    return verdicts


@settings(max_examples=2, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 10**6), st.sampled_from(sorted(MODES)), st.randoms(use_true_random=True))
def test_every_prefix_of_a_table_log_matches_a_batch_audit(seed, mode, random):
    log = verifier.redact(next(verifier.simulate(1, seed, mode=mode)))
    lines = [line for line in verifier.write_log(log, "dclog").splitlines() if line][:28]
    audit = AUDITOR.start_audit()
    for line in lines:
        if random.random() < 0.1:  # A slip, which is then taken back.
            append_lines(audit, random.choice(lines))
            audit.undo_line()
        append_lines(audit, line)


@pytest.mark.parametrize("log_format", ["dclog", "jsonl"])
def test_every_prefix_of_a_full_log_matches_a_batch_audit(log_format):
    lines = verifier.write_log(next(verifier.simulate(1, 3)), log_format).splitlines()
    audit = AUDITOR.start_audit("\n".join(lines[:50]))
    assert set(append_lines(audit, *lines[50:90])) == {"legal"}
    audit.append_line("\n".join(lines[95:110]))
    assert_matches_batch(audit)
    assert audit.get_report().verdict == "illegal"
    for _ in range(40):
        audit.undo_line()
    assert_matches_batch(audit)


def test_undoing_an_illegal_line_retracts_its_finding():
    audit = AUDITOR.start_audit(HEADER + "Turn 1: Ana")
    assert append_lines(audit, "play 3 Vulnerability", "play Vulnerability") == ["legal", "illegal"]
    assert audit.undo_line() == "play Vulnerability"
    assert audit.get_report().findings == []
    assert audit.get_legal_moves().moves == ["play Punch", "end", "Turn 2: Ben"]


def test_an_unreadable_line_is_kept_and_reported_until_it_is_undone():
    audit = AUDITOR.start_audit(HEADER + "Turn 1: Ana\n")
    assert append_lines(audit, "play Xylophone\n", "play Punch") == ["unreadable", "unreadable"]
    assert [finding.line for finding in audit.get_report().findings] == [5]
    assert audit.text.endswith("Turn 1: Ana\nplay Xylophone\nplay Punch\n")
    assert [audit.undo_line(), audit.undo_line()] == ["play Punch", "play Xylophone"]
    assert audit.get_report().verdict == "legal"


def test_lines_that_change_the_past():
    audit = AUDITOR.start_audit(HEADER + "Turn 1: Ana; play 2 Punch")
    assert append_lines(audit, "buy Kick", "undo") == ["illegal", "legal"]
    append_lines(audit, "buy Catwoman; Turn 2: Ben", "undo", "refill Zorblat")
    assert audit.get_report().verdict == "unreadable"
    audit.undo_line()
    append_lines(audit, "Card: Zorblat, Hero, cost 2, 1 VP", "refill Zorblat", "Ended: time")
    assert audit.get_report().finished
    assert "Zorblat" in audit.get_legal_moves().table.zones["lineup"]


def test_line_breaks_of_any_platform_separate_lines():
    audit = AUDITOR.start_audit(HEADER.replace("\n", "\r\n"))
    audit.append_line("Turn 1: Ana\r\nplay Punch\r\n")
    assert audit.text == HEADER + "Turn 1: Ana\nplay Punch\n"
    assert audit.undo_line() == "play Punch"


def test_an_empty_log_has_no_line_to_undo():
    with pytest.raises(InputError, match="no line to undo"):
        AUDITOR.start_audit().undo_line()
