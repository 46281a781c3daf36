"""When input exceeds a limit, the CLI names the limit and never reports `legal`."""

from pathlib import Path

import pytest

import verifier
from tests.support.limit_cases import CASES, PLAYER_LINES, write_case_files
from verifier import limits
from verifier.catalog.rulesets import Ruleset


@pytest.mark.parametrize("name", CASES)
def test_input_exceeding_a_limit_is_refused_with_its_name(name, dcverify, tmp_path):
    case = CASES[name]()
    code, out, err = dcverify(*write_case_files(case, tmp_path))
    assert code != 0 and case.expected_message in out + err


def test_more_effort_finishes_a_search_that_the_limit_aborted(monkeypatch, dcverify, tmp_path):
    monkeypatch.setattr(limits, "SEARCH_STEPS", 0)
    monkeypatch.setattr(limits, "SEARCH_STEPS_PER_EVENT", 100)
    (game,) = verifier.simulate(1, 5, players=4, detail="table")
    path = tmp_path / "game.dclog"
    path.write_text(verifier.write_log(game, "dclog"))
    for command in "audit", "standings":
        assert dcverify(command, str(path)).code == 3
        assert dcverify(command, "--effort", "500", str(path)).code == 0
    assert "--effort allows more" in dcverify("audit", str(path)).out
    assert "from 1 to 1,000" in dcverify("audit", "--effort", "0", str(path)).err


@pytest.mark.parametrize("steps", [1, 20_000, 100_000, 300_000, 600_000, 1_000_000])
def test_a_search_that_is_aborted_at_any_step_reports_no_violation(steps, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STEPS", steps)
    monkeypatch.setattr(limits, "SEARCH_STEPS_PER_EVENT", 0)
    for mode in "standard", "crisis":
        (game,) = verifier.simulate(1, 5, mode=mode, detail="table")
        report = verifier.Auditor().game(game)
        assert all(finding.severity != "violation" for finding in report.findings)
        assert all("bug" not in finding.message for finding in report.findings)
        assert steps > 1 or any("search's steps" in finding.message for finding in report.findings)


@pytest.mark.usefixtures("without_slip_search")
def test_a_violation_that_was_proved_is_kept_when_the_limit_is_reached(monkeypatch):
    """Ben plays his only Kick twice. The proof takes fewer steps than finding its citations."""
    log = Path("replays/demo/3-one-kick-played-twice.dclog").read_text()
    verdicts = []
    monkeypatch.setattr(limits, "SEARCH_STEPS_PER_EVENT", 0)
    for steps in range(5_000, 400_000, 15_000):
        monkeypatch.setattr(limits, "SEARCH_STEPS", steps)
        (report,) = verifier.Auditor().data(log).games
        lines = [finding.line for finding in report.findings if finding.severity == "violation"]
        verdicts.append(report.verdict)
        assert lines in ([], [33])
    assert verdicts == sorted(verdicts, reverse=True)
    assert (verdicts[0], verdicts[-1]) == ("undetermined", "illegal")


@pytest.mark.usefixtures("without_slip_search")
@pytest.mark.parametrize("steps", [2_000_000, 6_000_000])
def test_a_reading_whose_search_is_aborted_is_not_preferred(steps, monkeypatch):
    """The games follow the second reading of `crisis-foes`, and only their results are wrong."""
    ruleset = Ruleset.from_settings("foes", {("readings", "crisis-foes"): "other-players"})
    monkeypatch.setattr(limits, "SEARCH_STEPS", steps)
    violated_rules = []
    for game in [*verifier.simulate(9, 1, mode="crisis", detail="table", ruleset=ruleset)][7:]:
        text = verifier.write_log(game, "dclog").replace("Result: loss", "Result: win")
        (report,) = verifier.audit_data(text).games
        violated_rules += [
            finding.rule for finding in report.findings if finding.severity == "violation"
        ]
    assert set(violated_rules) == {"crisis-end"}


@pytest.mark.parametrize("command", [["moves"], ["setup", "next"]])
def test_a_log_that_was_not_audited_to_its_end_gets_no_answer(command, dcverify, tmp_path):
    case = CASES["retries of a turn"]()
    _, log, *pack = write_case_files(case._replace(log=case.log + "Turn 10: Ben\n"), tmp_path)
    code, out, err = dcverify(*command, log, *pack)
    assert (code, out) == (2, "") and "not followed to its end" in err


def test_a_setup_that_exceeds_the_solver_step_limit_is_undetermined(monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_STEPS", 1)
    stack = "Nemesis stack: ?, Ra's al Ghul, 6 ?\n"
    log = PLAYER_LINES + stack
    organiser = verifier.Organiser()
    for report in (*organiser.data(log).games, *map(organiser.check, organiser.parse(log))):
        assert report.verdict == "undetermined"
        assert "limit on solver steps" in report.findings[0].message
