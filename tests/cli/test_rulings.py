"""The `rulings` commands, and rulesets."""

import json
import re
from pathlib import Path

import pytest
from junitparser import JUnitXml

from verifier.catalog import yaml_loader
from verifier.catalog.rules import Ruling
from verifier.catalog.rulesets import Ruleset

ROOT = Path(__file__).parents[2]
POSITION = """\
Player: Ana as Batman
Player: Ben as Aquaman
Position: turn 9
Ana's hand: 2 Kick, Parallax
Turn 9: Ana
"""
DOUBLED_POWER_LOG = f"{POSITION}play Kick, Parallax, Kick\ndefeat Ra's al Ghul\n"


def write_document(file, **keys):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text(json.dumps({"format": 1, **keys}))
    return file


def write_ruleset(name="league", **keys):
    return write_document(f"{name}.yaml", name=name, **keys)


def write_custom_ruling(**case):
    case = {"name": "Two Kicks", "lines": "play 2 Kick", **case}
    metadata = {"id": "kicks", "standing": "official", "question": "How much?", "answer": "Four."}
    write_document("custom/kicks.yaml", **metadata, cards=["Kick"], position=POSITION, cases=[case])
    return "custom"


def test_a_users_ruling_passes(dcverify):
    directory = write_custom_ruling(power=4, piles={"Ana's hand": "Parallax"})
    assert dcverify("rulings", "check", directory).code == 0


@pytest.mark.parametrize(
    ("case", "expected_message"),
    [
        ({"power": 5}, "Power is 4, not 5"),
        ({"rule": "afford"}, "legal, not illegal"),
        ({"piles": {"Ana's hand": "Kick"}}, "Ana's hand is Parallax, not Kick"),
        ({"lines": "play Kik"}, "unreadable"),
    ],
)
def test_a_failing_case_reports_the_reason_in_each_format(dcverify, case, expected_message):
    command = "rulings", "check", write_custom_ruling(**case), "--format"
    for output_format in ("text", "json"):
        result = dcverify(*command, output_format)
        assert result.code == 1 and expected_message in result.out
    (suite,) = JUnitXml.fromstring(dcverify(*command, "junit").out.encode())
    assert (suite.tests, suite.failures) == (1, 1)


@pytest.mark.parametrize(
    ("case", "suggestion"),
    [({"rule": "aford"}, "afford"), ({"setup": {"banned_cards": "Lobbo"}}, "Lobo")],
)
def test_an_invalid_ruling_is_refused(dcverify, case, suggestion):
    result = dcverify("rulings", "check", write_custom_ruling(**case))
    assert result.code == 2 and suggestion in result.err


def test_an_effect_as_an_erratums_key_is_refused(dcverify):
    ruleset = write_ruleset(errata=[{"name": "Kick", "power": 4}])
    result = dcverify("audit", "legal.dclog", "--ruleset", ruleset)
    assert result.code == 2 and "power" in result.err


def test_a_ban_applies_in_a_position(dcverify):
    rules = write_ruleset(setup={"banned_cards": ["Parallax"]})
    assert "violation[house-rule]" in dcverify("audit", "-", "--ruleset", rules, stdin=POSITION).out


def test_a_ruling_is_found_by_card_or_id(dcverify):
    assert "parallax-later-power" in dcverify("rulings", "list", "Parallax").out
    assert "not-doubled" in dcverify("rulings", "show", "parallax-later-power").out
    assert dcverify("rulings", "list", "xyzzy").code == 1


def test_a_ruleset_extends_another_and_is_named_with_a_digest(dcverify):
    base = write_ruleset("base", readings={"parallax-later-power": "not-doubled"})
    option_lists = [], ["--ruleset", base], ["--ruleset", write_ruleset(extends=base)]
    results = [
        dcverify("audit", "-", "--format", "json", *options, stdin=DOUBLED_POWER_LOG)
        for options in option_lists
    ]
    default_rules, first, second = (json.loads(result.out)["rules"] for result in results)
    assert [result.code for result in results] == [0, 1, 1]
    assert default_rules["digest"] != first["digest"] == second["digest"]
    assert second["ruleset"] == "league"


def test_an_erratum_changes_a_card(dcverify):
    rules = write_ruleset(errata=[{"name": "Ra's al Ghul", "cost": 9}])
    result = dcverify("audit", "-", "--ruleset", rules, stdin=DOUBLED_POWER_LOG)
    assert "violation[afford]" in result.out


def test_a_ruleset_that_extends_itself_is_refused(dcverify):
    result = dcverify("audit", "legal.dclog", "--ruleset", write_ruleset(extends="league.yaml"))
    assert result.code == 2 and "limit" in result.err


def test_a_diff_names_the_reading_that_changed_a_game(dcverify):
    Path("game.dclog").write_text(DOUBLED_POWER_LOG)
    new = write_ruleset(
        readings={"parallax-later-power": "not-doubled", "joker-alone": "passes-to-self"}
    )
    directory = write_custom_ruling(power=4)
    arguments = "default", new, "game.dclog", "legal.dclog", "--rulings", directory
    result = dcverify("rulings", "diff", *arguments, "--format", "json")
    (change,) = json.loads(result.out)["games"]
    assert result.code == 1 and "verdict: legal -> illegal" in change["differences"]
    assert change["causes"] == ["readings parallax-later-power: not set -> not-doubled"]


def test_the_manuals_ruling_passes_and_its_ruleset_loads(dcverify):
    page = (ROOT / "docs" / "rulings.md").read_text("utf-8")
    ruling, rules = re.findall(r"```yaml\n(.*?)```", page, re.S)
    Path("ruling.yaml").write_text(ruling)
    Path("rules.yaml").write_text(rules)
    assert dcverify("rulings", "check", "ruling.yaml").code == 0
    assert "Spring league" in dcverify("audit", "legal.dclog", "--ruleset", "rules.yaml").out


@pytest.mark.parametrize("model", [Ruling, Ruleset])
def test_the_published_schema_is_current(model):
    file = ROOT / "spec" / "schemas" / f"{model.__name__.lower()}.schema.json"
    assert file.read_text("utf-8") == yaml_loader.format_json_schema(model)
