"""Exit codes and statistics aggregated over several games."""

import pytest

from verifier import Finding, GameReport, Report, statistics


def build_game_report(source, *findings):
    return GameReport(source=source, verdict="illegal", findings=list(findings))


def build_finding(rule, card, line=1, severity="violation"):
    return Finding(rule=rule, severity=severity, line=line, cards=[card], message="")


@pytest.mark.parametrize(
    ("verdicts", "exit_code"),
    [
        ("legal legal", 0),
        ("legal undetermined", 3),
        ("undetermined illegal legal", 1),
        ("illegal unreadable undetermined", 2),
        ("", 2),
    ],
)
def test_the_exit_status_is_the_first_of_2_1_3_0_that_occurs(verdicts, exit_code):
    games = [GameReport(source="a", verdict=verdict) for verdict in verdicts.split()]
    assert Report(games=games).exit_code == exit_code


def test_a_kind_counts_its_findings_and_games_and_cites_the_first():
    findings = [build_finding("power", "Kick", line) for line in (7, 9)]
    (kind,) = statistics([build_game_report("a", *findings), build_game_report("b", findings[0])])
    assert (kind.card, kind.count, kind.games, kind.example) == ("Kick", 3, 2, "a:7")


def test_overspending_is_one_kind_whatever_was_bought():
    findings = [build_finding("afford", card) for card in ("Kick", "Bane")]
    assert len(statistics([build_game_report("a", *findings)])) == 1


def test_the_most_severe_kinds_come_first_and_then_the_most_frequent():
    notes = [build_finding("power", "Mera", severity="note")] * 3
    violations = [build_finding("power", card) for card in ("Kick", "Bane", "Bane")]
    kinds = statistics([build_game_report("a", *notes, *violations)])
    assert [kind.card for kind in kinds] == ["Bane", "Kick", "Mera"]
