"""The `setup` commands."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.setups.samples import RAS, TWO_PLAYERS

MISPLACED_RAS_LOG = f"{TWO_PLAYERS}Nemesis: ?, Parallax, ?, {RAS}, 4 ?\n"
COMPLETE_PACK = """\
format: 1
set: crossover-crisis-1
complete: true
stacks: {crossover-crisis: {players: {2: {nemeses: 2, dear_nemeses: 3}}}}
cards: []
"""


def write_ruleset(*lines):
    Path("rules.yaml").write_text("\n  ".join(["format: 1\nname: House\nsetup:", *lines]) + "\n")
    return "--ruleset", "rules.yaml"


def run_python(code, **variables):
    command = [sys.executable, "-c", code]
    environment = os.environ | variables
    return subprocess.run(command, capture_output=True, check=True, env=environment).stdout


@pytest.mark.parametrize(
    ("arguments", "code", "verdict"),
    [
        ("legal.dclog", 0, "possible"),
        ("illegal.dclog", 0, "possible"),
        ("typo.dclog", 2, "unreadable"),
        ("--players 5 --options cursed-weakness", 1, "impossible"),
        ("--mode crisis", 3, "undetermined"),
    ],
)
def test_check_exits_with_its_verdict(dcverify, arguments, code, verdict):
    text = dcverify("setup", "check", *arguments.split())
    data = dcverify("setup", "check", *arguments.split(), "--format", "json")
    assert text.code == data.code == code and text.out.endswith(f"{verdict}\n")
    assert [setup["verdict"] for setup in json.loads(data.out)["setups"]] == [verdict]


def test_a_conflict_has_its_line_rules_facts_and_changes(dcverify):
    result = dcverify("setup", "check", "-", "--format", "json", stdin=MISPLACED_RAS_LOG)
    (setup,) = json.loads(result.out)["setups"]
    (conflict,) = setup["conflicts"]
    assert setup.keys() == {"source", "label", "verdict", "findings", "conflicts"}
    assert (result.code, conflict["rule"], conflict["line"]) == (1, "nemesis-stack", 3)
    assert conflict["rules"][0].keys() == {"rule", "sentence"}
    assert conflict["facts"] and conflict["changes"]


def test_check_takes_a_directory_and_exits_with_the_most_severe_verdict(dcverify):
    result = dcverify("setup", "check", ".", "--format", "json")
    assert result.code == 2 and len(json.loads(result.out)["setups"]) == 3


def test_a_complete_pack_can_contain_too_few_expensive_super_villains(dcverify):
    Path("pack.yaml").write_text(COMPLETE_PACK)
    result = dcverify("setup", "check", "--mode", "crossover-crisis", "--pack", "pack.yaml")
    assert result.code == 1 and "impossible[crossover-nemesis-stack]" in result.out
    assert "costing 13 or more between the stack's ends 2." in result.out


def test_smt2_prints_a_script(dcverify):
    result = dcverify("setup", "check", "-", "--smt2", stdin=MISPLACED_RAS_LOG)
    assert result.code == 0
    assert "(set-logic QF_LIA)" in result.out and result.out.endswith("(check-sat)\n")


@pytest.mark.parametrize("log_format", ["dclog", "jsonl"])
@pytest.mark.parametrize("players", ["3", "Zoë,猫,O'Neil", "Ana #1,Ben", "Turn 1,A: b", "Kick,?"])
def test_a_deal_is_a_log_with_those_players(dcverify, players, log_format):
    result = dcverify("setup", "deal", "--seed", "7", "--players", players, "--format", log_format)
    audit = dcverify("audit", "-", "--format", "json", stdin=result.out)
    assert (result.code, audit.code) == (0, 0)
    names = ["P1", "P2", "P3"] if players == "3" else players.split(",")
    assert json.loads(audit.out)["games"][0]["players"] == names


def test_the_last_as_of_a_player_precedes_the_character(dcverify):
    players = "Ana as Klarion,Ben as Bob as Batman"
    result = dcverify("setup", "deal", "--sets", "base,jld-expansion", "--players", players)
    assert "Player: Ana as Klarion\nPlayer: Ben as Bob as Batman\n" in result.out


@pytest.mark.parametrize("log_format", ["dclog", "jsonl"])
def test_a_deal_for_two_players_of_one_name_is_refused(dcverify, log_format):
    result = dcverify("setup", "deal", "--players", "Ana,Ana", "--format", log_format)
    assert (result.code, result.out) == (2, "") and "must be unique" in result.err


def test_a_deal_without_a_seed_shows_the_one_that_reproduces_it(dcverify):
    first = json.loads(dcverify("setup", "deal", "--format", "json").out)
    seed = first["header"]["meta"]["label"].split()[-1]
    assert json.loads(dcverify("setup", "deal", "--format", "json", "--seed", seed).out) == first


def test_a_seed_gives_the_same_deal_in_any_process():
    code = (
        "import verifier as v\n"
        "for mode in ('standard', 'team', 'crossover-crisis'):\n"
        "    deal = v.Organiser().deal(v.Request(mode=mode), 7, 'full')\n"
        "    print(deal.log.header, deal.checklist)"
    )
    assert run_python(code, PYTHONHASHSEED="1") == run_python(code, PYTHONHASHSEED="2")


def test_a_fully_known_setup_is_audited_without_z3():
    code = (
        "import sys, verifier as v\n"
        "for mode in ('standard', 'team', 'crisis', 'crossover-crisis'):\n"
        "    log = v.Organiser().deal(v.Request(mode=mode), 7, 'full').log\n"
        "    assert v.audit_data(v.write_log(log)).exit_code in (0, 3)\n"
        "print('z3' in sys.modules)"
    )
    assert run_python(code).strip() == b"False"


def test_a_placeholder_is_dealt_with_a_warning(dcverify):
    result = dcverify("setup", "deal", "--mode", "crisis", "--format", "checklist")
    assert result.code == 0 and "placeholder" in result.err and result.out.startswith("[ ] ")


def test_an_impossible_deal_is_explained(dcverify):
    result = dcverify("setup", "deal", "--players", "5", "--options", "cursed-weakness")
    assert result.code == 1 and "Play with 4 players." in result.out


def test_an_impossible_deal_is_explained_in_json_when_that_is_asked_for(dcverify):
    result = dcverify("setup", "deal", "--players", "6", "--format", "json")
    (conflict,) = json.loads(result.out)["conflicts"]
    assert (result.code, conflict["rule"]) == (1, "player-count")


def test_next_names_each_stack_and_what_is_forced(dcverify):
    log = f"{TWO_PLAYERS}Nemesis: {RAS}, Sinestro, 6 ?\n"
    assert "Nemesis stack: Sinestro (forced)" in dcverify("setup", "next", "-", stdin=log).out
    stacks = json.loads(dcverify("setup", "next", "-", "--format", "json", stdin=log).out)["stacks"]
    forced_cards = [(stack["stack"], stack["forced"]) for stack in stacks]
    assert forced_cards == [("main", None), ("nemesis", "Sinestro")]
    assert stacks[0].keys() == {"stack", "title", "cards", "forced", "may_be_empty"}


@pytest.mark.parametrize(
    "arguments",
    [
        "check --players 0",
        "deal --players 99",
        "deal --players -1",
        "deal --mode crysis",
        "deal --options challenge-swap",
        "check --sets nothing",
        "check legal.dclog --players 3",
        "check missing.dclog",
        "check -",
        "check typo.dclog --smt2",
        "next typo.dclog",
        "next missing.dclog",
        "next .",
        "next -",
    ],
)
def test_invalid_input_is_refused_with_a_message(dcverify, arguments):
    result = dcverify("setup", *arguments.split())
    assert result.code == 2 and (result.out + result.err).strip()


@pytest.mark.parametrize(
    "line",
    [
        "banned_cards: [Paralax]",
        "banned_cards: [Punch]",
        "banned_characters: [Lobo]",
        "nemeses: 0",
        "nemeses: 99999999999999999999",
        "nemesis: 6",
        "copies: {Bane: 3}",
        "opening_lineup: [{card: Locaton, at_most: 1}]",
        "opening_lineup: [{card: Location, at_most: -1}]",
        "stacks: {crysis: {2: {nemeses: 4}}}",
    ],
)
def test_an_error_in_a_ruleset_is_shown_with_its_file_and_line(dcverify, line):
    result = dcverify("setup", "check", *write_ruleset(line))
    assert result.code == 2 and "rules.yaml:4" in result.err


def test_house_rules_apply_in_audits_and_simulations_too(dcverify):
    ruleset_arguments = write_ruleset("banned_cards: [Bane]", "nemeses: 3")
    assert "house-rule" in dcverify("audit", "legal.dclog", *ruleset_arguments).out
    header = json.loads(dcverify("simulate", "--out", "-", *ruleset_arguments).out.splitlines()[0])
    assert len(header["setup"]["nemesis"]) == 3 and "Bane" not in header["setup"]["main"]
