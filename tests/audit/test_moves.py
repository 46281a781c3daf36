"""The lines that `Auditor.moves` offers."""

from pathlib import Path
from random import Random

import pytest

import verifier
from tests.support.games import BASE_MODES, truncate_log
from verifier.model import events as ev

AUDITOR = verifier.Auditor(strict=True)
VERBS = {ev.PlayEvent: "play", ev.BuyEvent: "buy", ev.DefeatEvent: "defeat"}


def list_action_lines(log):
    """Return the event index and notation line of each play from hand and purchase in `log`."""
    return [
        (index, f"{VERBS[type(event)]} {event.card}")
        for index, event in enumerate(log.events)
        if isinstance(event, ev.PurchaseEvent) or (type(event) is ev.PlayEvent and not event.by)
    ]


def simulate_game(mode, detail, seed=2):
    return next(verifier.simulate(1, seed, mode=mode, detail=detail, bots="sensible"))


@pytest.mark.parametrize("detail", ["full", "table"])
@pytest.mark.parametrize("mode", BASE_MODES)
def test_the_move_that_was_made_next_is_offered(mode, detail):
    log = simulate_game(mode, detail)
    for index, line in Random(mode).sample(list_action_lines(log)[:150], 5):
        assert line in AUDITOR.moves(truncate_log(log, index)).moves, index


@pytest.mark.parametrize("detail", ["full", "table"])
@pytest.mark.parametrize("mode", BASE_MODES)
def test_every_offered_line_can_be_appended_to_the_log(mode, detail):
    log = simulate_game(mode, detail)
    for index, _ in Random(mode).sample(list_action_lines(log)[:120], 3):
        prefix_log = truncate_log(log, index)
        text = verifier.write_log(prefix_log, "dclog")
        for line in AUDITOR.moves(prefix_log).moves:
            assert AUDITOR.data(f"{text}{line}\n").verdict == "legal", (index, line)


def test_only_what_some_shuffle_allows_is_offered():
    (log,) = AUDITOR.parse(
        "Player: Ana as Batman\nPlayer: Ben as Aquaman\n"
        "Line-Up: Catwoman, Bane, Mera, Lobo, Starro\n"
        "Turn 1: Ana\nplay 5 Punch\nTurn 2: Ben\nTurn 3: Ana\nplay 2 Punch"
    )
    offered = AUDITOR.moves(log).moves
    assert set(offered) == {"play Vulnerability", "buy Catwoman", "end", "Turn 4: Ben"}


def test_the_responses_to_a_pending_attack_are_offered():
    (log,) = AUDITOR.parse(
        "Player: Ana as Batman\nPlayer: Ben as Aquaman\nPosition: turn 9\n"
        "Line-Up: Catwoman, Bane, Mera, Lobo, Starro\nAna's hand: Bane\n"
        "Ben's hand: Super Speed, Kick\nBen's deck: 5 Punch\nTurn 9: Ana\nplay Bane"
    )
    moves = AUDITOR.moves(log).moves
    assert "Ben: defend Super Speed" in moves
    assert any(line.startswith("Ben: discard Kick") for line in moves)
    assert not any("Punch" in line for line in moves)


def test_a_finished_game_offers_nothing():
    moves = AUDITOR.moves(simulate_game("standard", "full"))
    assert (moves.table.over, moves.moves) == (True, [])


def test_a_line_is_offered_although_others_of_its_event_type_are_impossible():
    path = Path(__file__).parents[2] / "replays" / "base" / "partners-give-and-defend.dclog"
    auditor = verifier.Auditor()
    (log,) = auditor.parse("\n".join(path.read_text().splitlines()[:18]))
    assert "Ben: discard Super Speed" in auditor.moves(log).moves
