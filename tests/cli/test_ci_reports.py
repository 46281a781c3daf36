"""Reports for CI, baselines, coverage, minimised logs and the pytest assertion."""

import json
from pathlib import Path

import pytest
from junitparser import JUnitXml

import verifier
from verifier.catalog.rules import load_bundled_rules
from verifier.conformance.coverage import iter_game_features

LOGS = "legal.dclog", "illegal.dclog", "typo.dclog"
SPECIAL_CHARACTER_LOG = """\
Player: "<b>&\\u0001{0}[a](1)" as Batman
Player: Ben as Cyborg
Turn 1: @1
buy Kick
"""


@pytest.fixture
def baseline(dcverify):
    Path("known.json").write_text(dcverify("audit", *LOGS, "--format", "json").out)
    return "--baseline", "known.json"


def test_sarif_has_the_required_fields(dcverify, baseline):
    Path("a b.dclog").write_text(SPECIAL_CHARACTER_LOG)
    report = json.loads(dcverify("audit", *LOGS, "a b.dclog", "--format", "sarif", *baseline).out)
    (run,) = report["runs"]
    driver, results = run["tool"]["driver"], run["results"]
    assert (report["version"], driver["name"]) == ("2.1.0", "dcverify")
    assert run["invocations"][0]["executionSuccessful"] is True
    assert [rule["id"] for rule in driver["rules"]] == ["afford", "unreadable"]
    assert all(result["level"] == "error" and result["message"]["text"] for result in results)
    assert results[0]["suppressions"] == [{"kind": "external"}]
    assert results[-1]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%20b.dclog"},
        "region": {"startLine": 4},
    }
    suppression_counts = [(result["ruleId"], len(result["suppressions"])) for result in results]
    assert suppression_counts == [("afford", 1), ("unreadable", 0), ("afford", 0)]


def test_junit_has_a_test_for_each_game(dcverify):
    Path("special.dclog").write_text(SPECIAL_CHARACTER_LOG)
    result = dcverify("audit", *LOGS, "special.dclog", "--format", "junit")
    (suite,) = JUnitXml.fromstring(result.out.encode())
    assert (result.code, suite.tests, suite.failures, suite.errors) == (2, 4, 2, 1)
    assert [test.is_passed for test in suite] == [True, False, False, False]


def test_a_baseline_accepts_its_kinds_and_no_other(dcverify, baseline):
    result = dcverify("audit", "illegal.dclog", *baseline)
    assert result.code == 0 and "illegal" in result.out and "accepted by the baseline" in result.out
    assert dcverify("audit", "typo.dclog", *baseline).code == 2
    duplicate_character_log = "Player: Ana as Batman\nPlayer: Ben as Batman\n"
    assert dcverify("audit", "-", *baseline, stdin=duplicate_character_log).code == 1


@pytest.mark.parametrize("file", ["legal.dclog", "missing.json", "."])
def test_a_baseline_must_be_a_report(dcverify, file):
    result = dcverify("audit", "legal.dclog", "--baseline", file)
    assert result.code == 2 and result.err.startswith(f"error: {file}")


def test_coverage_lists_what_was_never_exercised(dcverify):
    result = dcverify("audit", "legal.dclog", "--coverage", "--format", "json")
    coverage = json.loads(result.out)["coverage"]
    assert "Punch" in coverage["cards"]["exercised"] and "Lobo" in coverage["cards"]["never"]
    assert "afford" in coverage["rules"]["exercised"] and "defense" in coverage["rules"]["never"]
    assert "parallax-later-power" in coverage["rulings"]["never"]
    assert "never: " in dcverify("audit", "legal.dclog", "--coverage").out


def test_each_feature_that_a_rule_requires_can_be_observed():
    auditor = verifier.Auditor()
    logs = [
        log
        for path in Path(__file__).parents[2].glob("replays/*/*-legal.dclog")
        for log in auditor.read(path)
    ]
    logs += [next(verifier.simulate(mode=mode)) for mode in ("two-heroes", "partners", "on-patrol")]
    games = [(log, *auditor.witnessed(log)) for log in logs]
    observed_features = {
        feature
        for log, report, witness in games
        for feature in iter_game_features(witness or log, report)
    }
    required_features = {
        feature for rule in load_bundled_rules().values() for feature in rule.needs
    }
    assert required_features - observed_features == {"house-rules", "correction"}


def test_each_kind_gets_one_reproduction(dcverify):
    dcverify(
        "audit", "illegal.dclog", "illegal.dclog", "legal.dclog", "--reproduce", "reproductions"
    )
    (reproduction_path,) = Path("reproductions").iterdir()
    assert "violation[afford]" in dcverify("audit", str(reproduction_path)).out


def test_the_assertion_fails_with_the_findings(dcverify, baseline):
    verifier.assert_legal("legal.dclog")
    verifier.assert_legal(Path("illegal.dclog"), baseline="known.json")
    with pytest.raises(AssertionError, match=r"violation\[afford\]"):
        verifier.assert_legal(Path("illegal.dclog").read_text())
    with pytest.raises(AssertionError):
        verifier.assert_legal(b"")
