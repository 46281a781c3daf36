"""Full logs that are truncated, contain an undo or omit events."""

import pytest
from msgspec.structs import replace

import verifier
from verifier.model import events as ev
from verifier.model.actions import split_actions

AUDITOR = verifier.Auditor(strict=True)


def has_defense_against_play(log):
    plays = (
        action for action in split_actions(log) if isinstance(action.initial_event, ev.PlayEvent)
    )
    return any(
        isinstance(event, ev.DefendEvent) for action in plays for event in action.other_events
    )


LOG = next(filter(has_defense_against_play, verifier.simulate(20, 1, players=3, bots="sensible")))
ACTIONS = split_actions(LOG)


def audit_events(events, header=LOG.header):
    text = verifier.write_log(verifier.GameLog.from_events(header, LOG.catalog, events), "jsonl")
    (game,) = AUDITOR.data(text).games
    return game


def find_first_action(initial_type, contained_type):
    return next(
        action
        for action in ACTIONS
        if isinstance(action.initial_event, initial_type)
        and any(isinstance(e, contained_type) for e in action.other_events)
    )


@pytest.mark.parametrize(
    ("initial_type", "contained_type"),
    [
        (ev.PlayEvent, ev.DefendEvent),
        (ev.EndTurnEvent, ev.RevealEvent),
        (ev.EndTurnEvent, ev.ShuffleEvent),
    ],
    ids=["attack", "first-appearance", "reshuffle"],
)
def test_a_log_truncated_inside_an_action_is_legal_and_unfinished(initial_type, contained_type):
    action = find_first_action(initial_type, contained_type)
    for end in range(action.start, action.end + 1):
        game = audit_events(LOG.events[:end])
        assert (game.verdict, game.finished) == ("legal", False), (end, game.findings)


def test_an_attack_that_is_incomplete_in_the_middle_of_a_log_is_illegal():
    action = find_first_action(ev.PlayEvent, ev.DefendEvent)
    defense_index = next(
        i for i in range(action.start, action.end) if type(LOG.events[i]) is ev.DefendEvent
    )
    game = audit_events(
        [*LOG.events[: defense_index + 1], ev.EndTurnEvent(action.initial_event.player)]
    )
    assert game.verdict == "illegal"


@pytest.mark.parametrize(
    "route", [("main", "lineup"), ("lineup", "discard:0"), ("hand:0", "play:0")]
)
def test_one_missing_move_is_not_reported_again_on_every_later_turn(route):
    moves = (e for e in LOG.events if type(e) is ev.MoveEvent and (e.source, e.to) == route)
    events = LOG.events[:]
    events.remove(next(moves))
    game = audit_events(events)
    assert game.verdict == "illegal"
    assert game.turns > 30
    assert len([finding for finding in game.findings if finding.severity == "violation"]) == 1


def test_a_finding_that_merges_later_ones_reports_the_recurrence():
    refills = [
        i for i, e in enumerate(LOG.events) if type(e) is ev.MoveEvent and e.source == "main"
    ]
    index = next(index for index in refills if index + 1 in refills)
    first = LOG.events[index]
    game = audit_events(LOG.events[:index] + LOG.events[index + 2 : index + 400])
    (not_on_top,) = (finding for finding in game.findings if finding.summary == "not on top")
    assert not_on_top.required.startswith(f"That card was {first.card}. It recurs ")


def test_an_undo_reverts_a_shuffle():
    action = find_first_action(ev.EndTurnEvent, ev.ShuffleEvent)
    undone_events = [
        replace(event, order=event.order[::-1]) if isinstance(event, ev.ShuffleEvent) else event
        for event in LOG.events[: action.end]
    ]
    assert audit_events([*undone_events, *LOG.events[action.end :]]).verdict == "illegal"
    game = audit_events([*undone_events, ev.UndoEvent(), *LOG.events[action.start :]])
    assert (game.verdict, game.scores) == ("legal", audit_events(LOG.events).scores)


def test_two_undos_revert_an_action_of_the_previous_turn():
    action = find_first_action(ev.EndTurnEvent, ev.ShuffleEvent)
    events = [
        *LOG.events[: action.end + 1],
        ev.UndoEvent(),
        ev.UndoEvent(),
        *LOG.events[action.start :],
    ]
    game = audit_events(events)
    assert (game.verdict, game.turns) == ("legal", audit_events(LOG.events).turns)


def test_an_undo_with_nothing_to_revert_is_unreadable():
    assert audit_events([ev.UndoEvent()]).verdict == "unreadable"


@pytest.mark.parametrize(
    "stacks", ["main", "nemesis", "kick weakness", "main nemesis kick weakness"]
)
def test_stacks_omitted_from_the_setup_are_inferred(stacks):
    setup = {zone: cards for zone, cards in LOG.header.setup.items() if zone not in stacks.split()}
    game = audit_events(LOG.events, replace(LOG.header, setup=setup))
    assert (game.verdict, game.finished) == ("legal", True), game.findings


def test_a_turn_with_no_clean_up_is_reported_in_that_turn():
    action = next(action for action in ACTIONS if isinstance(action.initial_event, ev.EndTurnEvent))
    game = audit_events(LOG.events[: action.start] + LOG.events[action.end : action.end + 1])
    assert {(f.rule, f.turn) for f in game.findings} == {("end-of-turn", 1)}


def test_a_missing_end_turn_is_not_legal_and_does_not_affect_later_turns():
    action = next(action for action in ACTIONS if isinstance(action.initial_event, ev.EndTurnEvent))
    game = audit_events(LOG.events[: action.start] + LOG.events[action.start + 1 :])
    assert game.verdict == "illegal"
    assert all(finding.line <= action.end + 1 for finding in game.findings)
