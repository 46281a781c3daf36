"""The trials in typed table logs. Expected chances are counted from the cards."""

import pytest

from verifier import Auditor
from verifier.shuffles.evidence import collect_evidence

# Ana's first shuffle ends turn 3. It has 10 Starters, Bane and Kick, and she draws 5 of them.
OPENING = """\
Player: Ana as {character}
Player: Ben as Superman
Line-Up: Bane, Kid Flash, Mera, Two-Face, Scarecrow
Turn 1: Ana; play 4 Punch; buy Bane; refill Bane
Turn 2: Ben
Turn 3: Ana; play 3 Punch; {purchase}
Turn 4: Ben
"""
FIRST_SIX_OF_TWELVE = 6 / 12


def get_evidence(lines, character="Batman", purchase="buy Kick"):
    auditor = Auditor()
    (log,) = auditor.parse(OPENING.format(character=character, purchase=purchase) + lines)
    return collect_evidence(auditor, log)


def get_counts(evidence):
    """Return Ana's trials, hits and expected hits."""
    counts = evidence.players[0][1].counts["early-draw"]
    return counts.trial_count, counts.hit_count, pytest.approx(counts.expected_hit_count)


@pytest.mark.parametrize(
    ("lines", "hit_count"),
    [
        ("Turn 5: Ana; play Bane; Ben: discard ?", 1),
        ("Turn 5: Ana; play 5 Punch", 0),
        ("Turn 5: Ana; play Punch", 0),
        ("Turn 5: Ana; play Punch; Turn 6: Ben; Turn 7: Ana; play Bane; Ben: discard ?", 0),
        ("Ana: concede", 0),
    ],
)
def test_only_a_line_that_shows_the_card_in_time_is_a_hit(lines, hit_count):
    assert get_counts(get_evidence(lines)) == (1, hit_count, FIRST_SIX_OF_TWELVE)


def test_a_card_that_the_witness_must_put_in_the_first_hand_is_no_hit():
    """Turns 7 and 9 show the last seven cards, so Bane was in the first hand, unplayed."""
    lines = "Turn 5: Ana; Turn 6: Ben; Turn 7: Ana; play 5 Punch; Turn 8: Ben"
    lines += "; Turn 9: Ana; play Kick, Punch"
    assert get_counts(get_evidence(lines)) == (1, 0, FIRST_SIX_OF_TWELVE)


def test_a_shuffle_after_the_last_turn_is_no_trial():
    assert get_counts(get_evidence("")) == (0, 0, 0)


def test_a_card_put_on_top_is_not_part_of_the_shuffle():
    """Kick is drawn first. Then 4 cards are drawn from Bane and 10 Starters, in a window of 5."""
    evidence = get_evidence("Turn 5: Ana; play Kick", "Aquaman", "buy Kick; put Kick on deck")
    assert get_counts(evidence) == (1, 0, 5 / 11)


def test_a_shuffle_is_no_trial_if_another_copy_could_be_the_one_played():
    text = OPENING.format(character="Aquaman", purchase="buy Kick; put Kick on deck")
    text = text.replace("buy Bane; refill Bane", "buy Kick")
    auditor = Auditor()
    (log,) = auditor.parse(text + "Turn 5: Ana; play Kick")
    assert get_counts(collect_evidence(auditor, log)) == (0, 0, 0)


def test_a_card_found_by_drawing_more_is_a_miss():
    """Kid Flash draws the sixth card, and The Flash then draws a seventh."""
    lines = "Turn 5: Ana; play Kid Flash, Bane; Ben: discard ?"
    assert get_counts(get_evidence(lines, purchase="buy Kid Flash")) == (1, 1, 6 / 12)
    assert get_counts(get_evidence(lines, "The Flash", "buy Kid Flash")) == (1, 0, 6 / 12)


@pytest.mark.parametrize(("outcome", "hit_count"), [("; draw Punch", 1), ("", 0)])
def test_an_unlogged_outcome_ends_the_evidence(outcome, hit_count):
    lines = f"Turn 5: Ana; play Two-Face{outcome}; play Bane; Ben: discard ?"
    evidence = get_evidence(lines, purchase="buy Two-Face")
    assert get_counts(evidence) == (1, hit_count, FIRST_SIX_OF_TWELVE)
    assert evidence.is_partial == (not outcome)


def test_nothing_after_a_gap_is_a_hit():
    evidence = get_evidence("Turn 5: Ana\n...\nplay Bane")
    assert get_counts(evidence)[1] == 0 and evidence.is_partial


def test_a_log_with_a_violation_is_excluded():
    assert get_evidence("Turn 5: Ana; buy Mera").reason == "illegal"
