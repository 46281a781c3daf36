"""One wrong or missing event of a full log is one violation, and hides no other."""

from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import verifier
from tests.support.games import get_violation_lines, truncate_log
from tests.support.log_mutations import (
    SIMULATION_SETTINGS,
    Mutation,
    apply_mutations,
    choose_distant_mutations,
    choose_mutation,
)
from verifier import limits
from verifier.model import events as ev

AUDITOR = verifier.Auditor(strict=True)
EVENT_COUNT = 1200
NOTE_PREFIX = "The rest of the log suggests that "


@cache
def simulate_log(mode):
    log = next(verifier.simulate(1, 3, bots="sensible", **SIMULATION_SETTINGS[mode]))
    return truncate_log(log, EVENT_COUNT)


def list_violations(log, *mutations):
    findings = AUDITOR.game(apply_mutations(log, mutations)).findings
    return [finding for finding in findings if finding.severity == "violation"]


def find_index(log, event_type):
    """Return the index of the first `event_type` after the first round; for a play, of a Punch."""
    return next(
        index
        for index, event in enumerate(log.events)
        if index > 100 and type(event) is event_type
        if event_type is not ev.PlayEvent or event.card == "Punch"
    )


def audit_lines(character, piles, lines):
    headers = f"Detail: full; Player: Ana as {character}; Player: Ben as Cyborg; Position: turn 9"
    text = f"{headers}; {piles}; Turn 9: Ana; {lines}".replace("; ", "\n")
    (game,) = AUDITOR.data(text).games
    return game.findings


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.sampled_from(list(SIMULATION_SETTINGS)), st.integers())
def test_one_mutation_gives_at_most_two_violations(mode, seed):
    log = simulate_log(mode)
    assert len(list_violations(log, choose_mutation(log, Random(seed)))) <= 2


@settings(max_examples=3, derandomize=True, deadline=None)
@given(st.sampled_from(["standard", "crisis"]), st.integers())
def test_distant_mutations_are_reported_as_each_is_alone(mode, seed):
    log = simulate_log(mode)
    mutations = choose_distant_mutations(log, Random(seed), 3)
    expected = [
        finding.line for mutation in mutations for finding in list_violations(log, mutation)
    ]
    assert [finding.line for finding in list_violations(log, *mutations)] == expected


@pytest.mark.parametrize("mode", ["standard", "crisis"])
@pytest.mark.parametrize(
    "event_type", [ev.TurnEvent, ev.PlayEvent, ev.BuyEvent, ev.DefeatEvent, ev.ShuffleEvent]
)
def test_a_missing_event_is_one_violation_that_names_it(mode, event_type):
    log = simulate_log(mode)
    (finding,) = list_violations(log, Mutation(find_index(log, event_type), None))
    assert f"{NOTE_PREFIX}the event `{ev.get_event_tag(event_type)}`" in finding.required


def test_a_wrong_field_is_one_violation_that_names_it():
    log = simulate_log("standard")
    index = find_index(log, ev.TurnEvent)
    turn = log.events[index]
    (finding,) = list_violations(log, Mutation(index, replace(turn, player=1 - turn.player)))
    line = log.lines[index]
    assert finding.line == line
    assert f"the `turn` event at line {line} has the wrong `player`" in finding.required


def test_a_mistyped_power_total_is_one_violation():
    play = "play Punch; move Punch from hand to play"
    lines = f"{play}; power 7; {play}; power 2; {play}; power 3"
    (finding,) = audit_lines("Batman", "Ana's hand: 3 Punch", lines)
    assert finding.message == "Ana had 1 Power after Punch, but the log says 7."


def test_two_power_totals_that_are_each_too_high_are_two_violations():
    play = "play Punch; move Punch from hand to play"
    lines = f"{play}; power 3; {play}; power 6; {play}; power 7"
    findings = audit_lines("Batman", "Ana's hand: 3 Punch", lines)
    assert [finding.summary for finding in findings] == ["2 Power too many"] * 2
    assert not any(NOTE_PREFIX in finding.required for finding in findings)


def test_an_omitted_optional_move_is_traced_back_from_its_effect():
    piles = "Ana's hand: Nth Metal, 2 Kid Flash; Ana's deck: Vulnerability, Punch, Kick"
    lines = "play Nth Metal; move Nth Metal from hand to play"
    for card in ("Punch", "Kick"):
        lines += (
            f"; play Kid Flash; move Kid Flash from hand to play; move {card} from deck to hand"
        )
    (finding,) = audit_lines("Batman", piles, lines)
    expected = "a move of Vulnerability from Ana's deck to the destroyed pile is missing"
    assert expected in finding.required


def test_a_log_past_the_limit_on_attempts_keeps_its_violations(monkeypatch):
    monkeypatch.setattr(limits, "REPAIR_ATTEMPTS", 10)
    log = simulate_log("standard")
    mutated_log = apply_mutations(log, [Mutation(find_index(log, ev.TurnEvent), None)])
    assert len(get_violation_lines(AUDITOR.game(mutated_log))) > 2
