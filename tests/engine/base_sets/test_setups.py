"""Each base set's setup, and simulated games of it."""

import pytest

import verifier
from verifier.setups.log_observations import SetupObservations

JLD_HEADER = "Sets: jld\nPlayer: Ana as Deadman\nPlayer: Ben as Ragman\nTurn 1: Ana\n"


def list_violations(text):
    (game,) = verifier.audit_data(text, strict=True).games
    assert game.verdict != "unreadable", game.findings
    return [finding.rule for finding in game.findings if finding.severity == "violation"]


@pytest.mark.parametrize(
    ("set_id", "card_count", "first_nemesis"),
    [("forever-evil", 106, "The Flash"), ("heroes-unite", 112, "Vandal Savage")],
)
def test_a_deal_has_the_whole_main_deck_and_the_first_nemesis(set_id, card_count, first_nemesis):
    (log,) = verifier.simulate(sets=[set_id])
    setup = log.header.setup
    assert len(setup["main"] + setup["lineup"]) == card_count
    assert setup["nemesis"][0] == first_nemesis


def test_an_unknown_starting_deck_may_hold_any_starters_and_no_other_card():
    assert list_violations(f"{JLD_HEADER}play 2 Incantation, Sealed Defense, 2 Punch") == []
    assert list_violations(f"{JLD_HEADER}play Mystic Ritual") == ["card-not-there"]


def test_a_jld_deal_has_a_first_and_a_last_nemesis():
    (log,) = verifier.simulate(sets=["jld"])
    stack = log.header.setup["nemesis"]
    assert stack[0] in ("Enchantress", "Hecate")
    assert stack[-1] in ("Upside Down Man", "Xanadoth, Lord of Chaos")


@pytest.mark.parametrize("detail", ["full", "table"])
@pytest.mark.parametrize("set_id", ["forever-evil", "heroes-unite"])
def test_simulated_games_are_legal(set_id, detail):
    for log in verifier.simulate(2, sets=[set_id], detail=detail):
        verifier.assert_legal(verifier.write_log(log, "dclog"), strict=True)


def test_a_card_borrowed_from_the_main_deck_may_be_refilled_later():
    text = (
        "Sets: forever-evil\nPlayer: Ana as Bane\nPlayer: Ben as Bizarro\nTurn 1: Ana\n"
        "refill Giganta\nplay Catwoman by Superman\nrefill Catwoman\n"
    )
    (log,) = verifier.Auditor().parse(text)
    observations = SetupObservations(log).observations
    assert [observation.card for observation in observations] == ["Giganta"]


@pytest.mark.parametrize(
    ("stack", "expected"),
    [
        ("Solomon Grundy, Parallax, Gog, 5 ?", []),
        ("Solomon Grundy, Ra's al Ghul, 6 ?", []),
        ("Ra's al Ghul, Parallax, Solomon Grundy, 5 ?", []),
        ("Parallax, Ra's al Ghul, Solomon Grundy, 5 ?", ["nemesis-stack"]),
    ],
)
def test_the_first_nemesis_of_another_set_may_be_on_top(stack, expected):
    header = "Sets: base, crossover-1\nPlayer: Ana as Batman\nPlayer: Ben as Superman\n"
    assert list_violations(f"{header}Nemesis: {stack}\nTurn 1: Ana\n") == expected
