"""The text report."""

import pytest

from verifier import Finding, GameReport
from verifier.audit.report import Citation
from verifier.reports import text


def strip_styles(line):
    return "".join(segment for segment, _ in line)


@pytest.mark.parametrize("name", ["Zoë", "李明", "<b>x</b>", "[bold]", "=1+1", "🙂"])
def test_ordinary_text_is_printed_as_it_is(name):
    assert text.escape_control_characters(name) == name


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("\x1b[2J", r"\x1b[2J"),
        ("\x9b", r"\x9b"),
        ("\u202e", r"\u202e"),
        ("\udcff", r"\udcff"),
        ("a\r\nb", "a  b"),
    ],
    ids=ascii,
)
def test_a_control_character_is_escaped(raw, expected):
    assert text.escape_control_characters(raw) == expected


def test_the_lines_of_a_proof_come_before_the_violating_line():
    finding = Finding(
        rule="card-not-there",
        severity="violation",
        line=33,
        message="Ben had no Kick.",
        excerpt="play Kick",
        because=[Citation(line=9, excerpt="buy Kick")],
    )
    lines = [strip_styles(line) for line in text.iter_finding_lines(finding, "a.dclog")]
    assert lines[:4] == [
        "violation[card-not-there]: Ben had no Kick.",
        "  --> a.dclog:33",
        " 9 | buy Kick",
        "33 | play Kick",
    ]


def test_a_finding_without_a_line_names_only_the_file():
    finding = Finding(rule="unreadable", severity="error", line=None, message="Empty.")
    lines = [strip_styles(line) for line in text.iter_finding_lines(finding, "a.dclog")]
    assert " --> a.dclog" in lines


def test_a_finished_game_lists_the_winner_first():
    game = GameReport(
        source="a.dclog",
        line=40,
        verdict="legal",
        finished=True,
        turns=30,
        players=["Ana", "Ben"],
        scores=[38, 41],
        placings=[2, 1],
    )
    assert strip_styles(text.format_verdict_line(game)) == (
        "a.dclog:40: legal; finished after 30 turns; Ben 41, Ana 38"
    )
