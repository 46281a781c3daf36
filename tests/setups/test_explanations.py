"""Conflicts are minimal, their suggested changes fix them, and the SMT-LIB export agrees."""

import re
from random import Random

import pytest
import z3
from hypothesis import example, given
from msgspec.structs import replace

from tests.setups.samples import (
    CRISIS_SETS,
    CROSSOVER_MODE,
    GAMES,
    RAS,
    TWO_PLAYERS,
    deal_game,
    get_conflict_rules,
    get_organiser,
    hide_cards,
    make_hypothesis_settings,
    parse_game,
    replace_header,
    seeds,
    solve_with_z3,
)
from tests.support.scenario_builder import parse_card_list
from verifier import Request
from verifier.model.zones import format_zone
from verifier.setups.log_observations import SetupObservations

STACKS = ("nemesis", "heroes", "crisis")


def build_corrupted_deal(game, seed):
    """Deal `game` with one stack shuffled, partly unseen, and resized by at most one card."""
    log, rng = deal_game(game, seed), Random(seed)
    zones = dict(log.header.setup)
    zone = rng.choice([zone for zone in STACKS if zone in zones])
    cards = [*zones[zone], rng.choice(zones[zone])]
    zones[zone] = rng.sample(cards, len(cards) - rng.randrange(3))
    return replace_header(
        log, GAMES[game][1], setup=zones | hide_cards({zone: zones[zone]}, rng, 0.4)
    )


def apply_change(log, change, house_rules):
    """Return `log` after applying `change`, a suggested fix in English, to its header."""
    zones, options = {z: list(c) for z, c in log.header.setup.items()}, [*log.header.options]
    zones_by_title = {format_zone(zone, log.header.player_names): zone for zone in zones}
    names = "|".join(zones_by_title)
    for sentence in re.split(r"\. (?=Make|Take|Give|Add)", change.removesuffix(".")):
        if match := re.fullmatch(rf"Make card (\d+) of ({names}) (.+)", sentence):
            zones[zones_by_title[match[2]]][int(match[1]) - 1] = match[3]
        elif match := re.fullmatch(rf"Take (.+) out of ({names})(?:, and put in (.+))?", sentence):
            pile = zones[zones_by_title[match[2]]]
            for card in parse_card_list(match[1]):
                del pile[len(pile) - 1 - pile[::-1].index(card)]
            pile += parse_card_list(match[3] or "")
        elif match := re.fullmatch(rf"Give ({names}) (\d+) cards?", sentence):
            zone, size = zones_by_title[match[1]], int(match[2])
            zones[zone] = [*zones[zone], *"?" * size][:size]
        elif match := re.fullmatch(r"Add the option (.+)", sentence):
            options.append(match[1])
        else:
            options.remove(sentence.removeprefix("Leave out the option "))
    return replace_header(log, house_rules, setup=zones, options=options)


def is_satisfiable(script):
    solver = z3.Solver()
    solver.from_string(script.replace("(set-option :produce-unsat-cores true)", ""))
    return solver.check() == z3.sat


def get_suggested_changes(request, house_rules=""):
    conflicts = get_organiser(house_rules).check(request).conflicts
    return [*conflict.changes for conflict in conflicts]


@pytest.mark.parametrize("game", GAMES)
@make_hypothesis_settings(3)
@given(seed=seeds)
def test_a_core_is_unsatisfiable_and_minimal(game, seed):
    for problem in SetupObservations(build_corrupted_deal(game, seed)).problems:
        if {*STACKS} & problem.zones.keys():
            core = problem.find_core()
            assert (not core) == solve_with_z3(problem) == problem.is_possible
            assert not (core and problem.solver.is_satisfiable(core))
            for index in range(len(core)):
                assert problem.solver.is_satisfiable(core[:index] + core[index + 1 :])


@pytest.mark.parametrize("game", GAMES)
@make_hypothesis_settings(2)
@given(seed=seeds)
@example(seed=64)
def test_each_change_to_a_stack_fixes_it(game, seed):
    log, house_rules = build_corrupted_deal(game, seed), GAMES[game][1]
    for conflict in get_organiser(house_rules).check(log).conflicts:
        assert conflict.changes
        for change in conflict.changes:
            fixed_log = apply_change(log, change, house_rules)
            assert not get_conflict_rules(fixed_log, house_rules), change


@pytest.mark.parametrize("stack", ["?, ?, ?, Sinestro", "?, Sinestro, Sinestro, ?"])
def test_a_change_to_a_stack_that_is_too_long_shortens_it(stack):
    house_rules = "nemeses: 3"
    log = parse_game(f"{TWO_PLAYERS}Nemesis: {stack}\n", house_rules)
    (conflict,) = get_organiser(house_rules).check(log).conflicts
    fixed_log = apply_change(log, conflict.changes[-1], house_rules)
    assert not get_conflict_rules(fixed_log, house_rules)


def test_a_main_deck_of_a_thousand_copies_is_impossible():
    assert get_conflict_rules(parse_game(f"{TWO_PLAYERS}Main deck: 1000 Lobo\n")) == {"main-deck"}


@pytest.mark.parametrize(
    ("setup_request", "rule"),
    [(Request(players=9), "player-count"), (Request(mode="two-heroes", players=5), "two-heroes")],
)
def test_more_players_than_characters_are_explained(setup_request, rule):
    assert get_conflict_rules(setup_request) == {rule}


def test_a_change_to_the_line_up_fixes_it():
    log = parse_game(f"{TWO_PLAYERS}Line-Up: Lobo, Lobo, Kick, ?, Mera\n")
    (conflict,) = get_organiser().check(log).conflicts
    assert not get_conflict_rules(apply_change(log, conflict.changes[-1], ""))


def test_a_conflict_names_only_the_facts_that_are_relevant():
    log = parse_game(f"{TWO_PLAYERS}Nemesis: ?, ?, ?, {RAS}, 4 ?\n")
    (conflict,) = get_organiser().check(log).conflicts
    assert conflict.line == 3 and conflict.facts == [f"{RAS} is card 4 of the Nemesis stack."]


def test_five_players_with_curses_need_a_second_box():
    request = Request(options=["cursed-weakness"], players=5)
    assert get_conflict_rules(request) == {"lepsid-swap"}
    assert get_suggested_changes(request) == [
        "Leave out the option cursed-weakness.",
        "Play with 4 players.",
        "Bring 5 copies of Lepsid Esruc, and say so under `copies` in a ruleset.",
    ]
    assert not get_conflict_rules(Request(players=5))
    assert not get_conflict_rules(Request(options=["cursed-weakness"], players=4))
    assert not get_conflict_rules(request, "copies: {Lepsid Esruc: 5}")


def test_more_expensive_super_villains_than_the_sets_contain_are_reduced_to_the_maximum():
    request = Request(CRISIS_SETS, CROSSOVER_MODE, players=2)
    format_rules = "stacks: {{crossover-crisis: {{2: {{nemeses: 2, dear_nemeses: {}}}}}}}".format
    assert get_conflict_rules(request, format_rules(9)) == {"crossover-nemesis-stack"}
    changes = get_suggested_changes(request, format_rules(9))
    (change,) = (change for change in changes if "13 or more" in change)
    maximum = int(change.removesuffix(".").split()[-1])
    assert not get_conflict_rules(request, format_rules(maximum))
    assert get_conflict_rules(request, format_rules(maximum + 1))


@pytest.mark.parametrize(
    ("house_rules", "expected_prefix", "relaxed_rules"),
    [
        ("nemeses: 13", "Play with a Nemesis stack of 12 cards.", "nemeses: 12"),
        ("nemeses: 12, banned_cards: [Sinestro]", "Lift the ban on Sinestro.", "nemeses: 12"),
        ("opening_lineup: [{card: {min_cost: 1}, at_most: 4}]", "Drop the opening Line-Up", ""),
    ],
)
def test_an_impossible_house_rule_gets_a_relaxation(house_rules, expected_prefix, relaxed_rules):
    assert get_conflict_rules(Request(), house_rules)
    assert not get_conflict_rules(Request(), relaxed_rules)
    changes = get_suggested_changes(Request(), house_rules)
    assert any(change.startswith(expected_prefix) for change in changes)


@pytest.mark.parametrize("game", GAMES)
def test_smt2_is_sat_exactly_when_the_setup_is_possible(game):
    request, house_rules = GAMES[game]
    for subject in (request, build_corrupted_deal(game, 1)):
        is_possible = not get_conflict_rules(subject, house_rules)
        assert is_satisfiable(get_organiser(house_rules).smt2(subject)) == is_possible


@pytest.mark.parametrize("player_count", [1, 5, 6])
def test_smt2_is_unsat_for_an_impossible_player_count(player_count):
    request = Request(options=["cursed-weakness"], players=player_count)
    assert not is_satisfiable(get_organiser().smt2(request))


@pytest.mark.parametrize(
    "name", ["A\n(assert false)", "A\r(assert false)", '|") ;', "Zoë\\", "\0", "猫\u2028("]
)
def test_no_name_of_a_player_changes_the_smt2_result(name):
    log = deal_game("base")
    first, *others = log.header.players
    log.header = replace(log.header, players=(replace(first, name=name), *others))
    assert is_satisfiable(get_organiser().smt2(log))
