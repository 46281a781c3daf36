"""Each rule of an expansion has a replay that exercises it, and one that violates it."""

from pathlib import Path

import pytest
import yaml

import verifier
from verifier.conformance.coverage import iter_game_features

ROOT = Path(__file__).parents[3]
ADVICE_RULE = "crossover-crisis-advice"
ALTERNATIVE_FEATURES = {
    "crisis-villain": ["defeat", "from-lineup", "to-destroyed"],
    "golden-age-effect": ["under-golden-age", "to-lineup", "from-weakness"],
    "blue-nemesis-last": ["jld-expansion", "deal"],
    "reward-stack": ["under-nemesis-rewards", "deal"],
    "transformed-aside": ["from-aside"],
    "cursed-stack": ["under-cursed-weakness", "from-weakness"],
}
"""The features of the legal replays that exercise another clause than the rule's `needs`."""


def load_rules(name):
    return yaml.safe_load((ROOT / "spec/rules" / f"{name}.yaml").read_text("utf-8"))["rules"]


def list_rule_cases():
    """Return each rule with the directory of its replays."""
    base_rules = [r for r in load_rules("base") if r["id"] in ("nemesis-stack", "main-deck")]
    rules_by_directory = {
        "crisis": load_rules("crisis"),
        "justice-league-dark": [*load_rules("justice-league-dark"), *base_rules],
    }
    return [
        pytest.param(ROOT / "replays" / directory, rule, id=rule["id"])
        for directory, rules in rules_by_directory.items()
        for rule in rules
    ]


@pytest.mark.parametrize(("directory", "rule"), list_rule_cases())
def test_the_legal_replay_exercises_the_rule_without_violating_it(directory, rule):
    auditor = verifier.Auditor()
    (log,) = auditor.read(directory / f"{rule['id']}-legal.dclog")
    report, witness = auditor.witnessed(log)
    assert [finding for finding in report.findings if finding.severity != "unchecked"] == []
    expected_features = ALTERNATIVE_FEATURES.get(rule["id"]) or rule["needs"]
    assert set(expected_features) - set(iter_game_features(witness or log, report)) == set()


@pytest.mark.parametrize(("directory", "rule"), list_rule_cases())
def test_the_other_replay_gets_a_finding_for_the_rule(directory, rule):
    is_advice = rule["id"] == ADVICE_RULE
    suffix, severity = ("noted", "note") if is_advice else ("illegal", "violation")
    (report,) = verifier.audit_paths(directory / f"{rule['id']}-{suffix}.dclog").games
    rule_ids = [finding.rule for finding in report.findings if finding.severity == severity]
    assert rule_ids[:1] == [rule["id"]]
    assert report.verdict == ("legal" if is_advice else "illegal")
