"""What unknown text excuses in a table log, and what it does not."""

import pytest

import verifier
from tests.support.games import get_rule_ids


def audit_log(*lines, characters=("Batman", "Aquaman")):
    players = [
        f"Player: {name} as {character}"
        for name, character in zip(("Ana", "Ben", "Cy", "Dee"), characters, strict=False)
    ]
    line_up = "Line-Up: Robin, Bane, Mera, Lobo, Cheetah"
    text = "\n".join(["Sets: base, jld-expansion", *players, line_up, *lines, ""])
    return verifier.audit_data(text).games[0]


def list_violations(*lines, characters=("Klarion", "Batman")):
    return get_rule_ids(audit_log(*lines, characters=characters), "violation")


def test_weakness_means_a_curse_in_a_cursed_game():
    game = audit_log(
        "Options: cursed-weakness",
        "Position: turn 5",
        "Ana's hand: Weakness, Scarecrow",
        "Turn 5: Ana",
        "play Weakness",
        "play Scarecrow",
        "Ben: gain Weakness",
    )
    assert game.verdict == "undetermined"
    assert [f.cards for f in game.findings] == [["Cursed Weakness"]]


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [("", "undetermined"), (", draws up to 3", "undetermined"), (", draws up to 2", "illegal")],
)
def test_unlogged_draws_are_limited_by_partial_facts(facts, verdict):
    game = audit_log(
        f"Card: Example Hero, Hero, cost 3, 1 VP{facts}",
        "Position: turn 5",
        "Ana's hand: Example Hero, Punch",
        "Ana's deck: 2 Punch, Kick, 5 Punch",
        "Turn 5: Ana",
        "play Example Hero, Kick",
    )
    assert game.verdict == verdict
    if verdict == "undetermined":
        assert set(get_rule_ids(game, "unchecked")) == {"unknown-card", "unexplained-move"}


def test_an_unlogged_draw_may_cause_an_early_reshuffle():
    lines = [
        "Position: turn 5",
        "Ana's hand: 5 Punch",
        "Ana's deck: 5 Vulnerability",
        "Ana's discard: Kick",
        "Turn 5: Ana",
        "play 5 Punch",
        "Turn 6: Ben",
        "Turn 7: Ana",
        "hand Kick, 4 Vulnerability",
    ]
    assert list_violations(*lines) == []
    assert list_violations(*lines, characters=("Aquaman", "Batman")) != []


@pytest.mark.parametrize("cause", [" by Klarion", ""])
def test_a_move_by_an_unknown_character_precedes_the_cleanup(cause):
    lines = ["Turn 1: Ana", "play 3 Punch", "buy Kick", f"put Kick on deck{cause}", "Turn 2: Ben"]
    no_draws = "Card: Klarion, Character, draws 0"
    assert list_violations(no_draws, *lines, "Turn 3: Ana", "play Kick") == []


def test_a_borrowed_location_needs_no_source_zone():
    violations = list_violations(
        "Position: turn 5",
        "Ben's play: Fortress of Solitude",
        "Ben's hand: Kick",
        "Ben's deck: 6 Punch",
        "Turn 5: Ana",
        "use Floronic Man",
        "put Fortress of Solitude in Ana's play",
        "seal Fortress of Solitude",
        "Turn 6: Ben",
        "play Kick, Punch",
        characters=("Floronic Man", "Batman"),
    )
    assert violations == []


def test_unknown_text_does_not_excuse_buying_a_transformed_card():
    assert list_violations("Turn 1: Ana", "buy Rose Psychic") == ["transformed-aside"]


@pytest.mark.parametrize(("cause", "expected"), [("Scarecrow", ["team-attack"]), ("Klarion", [])])
def test_a_line_attributed_to_a_known_card_is_judged_by_that_card(cause, expected):
    violations = list_violations(
        "Mode: team",
        "Position: turn 5",
        "Ana's hand: Scarecrow",
        "Turn 5: Ana",
        "play Scarecrow",
        f"Cy: gain Weakness by {cause}",
        characters=("Klarion", "Batman", "Circe", "Aquaman"),
    )
    assert violations == expected


@pytest.mark.parametrize(("lines", "expected"), [([], ["curse-first"]), (["draw Weakness"], [])])
def test_a_curse_drawn_by_a_starter_needs_its_line(lines, expected):
    violations = list_violations(
        "Options: cursed-weakness",
        "Position: turn 5",
        "Ana's hand: 5 ?",
        "Ana's deck: 3 ?",
        "Ana's unseen: 6 Punch, Lepsid Esruc, Weakness",
        "Turn 5: Ana",
        "play Lepsid Esruc",
        *lines,
        "play Weakness",
        characters=("Batman", "Aquaman"),
    )
    assert violations == expected


@pytest.mark.parametrize(
    ("seating", "expected"), [("Ana, Ben, Cy, Dee", ["team-setup"]), ("Ana, Ben, Dee, Cy", [])]
)
def test_teammates_seated_apart_get_a_note(seating, expected):
    characters = ("Klarion", "Batman", "Circe", "Aquaman")
    game = audit_log("Mode: team", f"Seating: {seating}", "Turn 1: Ana", characters=characters)
    assert get_rule_ids(game, "note") == expected


def test_the_first_crisis_does_not_claim_the_refills_of_turn_1():
    lines = [
        "Sets: base, crisis-1, crossover-crisis-1",
        "Mode: crossover-crisis",
        "Player: Ana as Batman (Crisis)",
        "Player: Ben as Animal Man",
        "Line-Up: Robin, Bane, Mera, Lobo, Cheetah",
        "Turn 1: Ana",
        "play 3 Punch",
        "buy Mera",
        "refill Catwoman, Scarecrow",
    ]
    game = verifier.audit_data("\n".join(lines)).games[0]
    assert game.verdict == "undetermined"
    assert "end-of-turn" in get_rule_ids(game, "unchecked")
