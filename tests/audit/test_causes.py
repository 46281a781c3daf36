"""`by` may name the card whose text moves a card, or one that triggers or redirects it."""

import pytest

import verifier


def get_verdict(character, hand, lines):
    headers = f"Player: Ana as {character}; Player: Ben as Cyborg; Position: turn 9"
    piles = f"Ana's hand: {hand}; Ana's deck: 5 Punch; Ben's hand: 5 Punch; Turn 9: Ana"
    return verifier.audit_data(f"{headers}; {piles}; {lines}".replace("; ", "\n")).verdict


@pytest.mark.parametrize(
    ("character", "cause", "expected"),
    [
        ("Aquaman", "Aquaman", "legal"),
        ("Aquaman", "Kick", "legal"),
        ("Aquaman", "Punch", "illegal"),
        ("Batman", "Aquaman", "illegal"),
    ],
)
def test_a_purchase_put_on_the_deck(character, cause, expected):
    lines = f"play 3 Punch; buy Kick; put Kick on deck by {cause}"
    assert get_verdict(character, "3 Punch", lines) == expected


def test_a_card_that_redirects_a_purchase():
    lines = "play Aquaman's Trident, Punch; buy Kick; put Kick on deck by Aquaman's Trident"
    assert get_verdict("Batman", "Aquaman's Trident, Punch", lines) == "legal"


@pytest.mark.parametrize(
    ("cause", "expected"), [("Heat Vision", "legal"), ("Clayface", "legal"), ("Punch", "illegal")]
)
def test_an_effect_of_a_card_that_is_played_again(cause, expected):
    lines = "play Punch, Heat Vision, Clayface; play Heat Vision by Clayface"
    hand = "Punch, Heat Vision, Clayface, Vulnerability"
    assert get_verdict("Batman", hand, f"{lines}; destroy Vulnerability by {cause}") == expected
