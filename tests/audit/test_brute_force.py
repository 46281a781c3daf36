"""Compares the solver's verdict on tiny decks with an enumeration of every shuffle."""

from collections import Counter
from functools import cache
from itertools import permutations
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verifier

DRAW_COUNTS = {"Kid Flash": 1, "The Fastest Man Alive": 2}
CARD_COUNTS = {"Punch": 4, "Kick": 2, "Kid Flash": 2, "The Fastest Man Alive": 1, "Power Ring": 1}
CARD_POOL = list(Counter(CARD_COUNTS).elements())
END_TURN = "end"
AUDITOR = verifier.Auditor()


class PileState(NamedTuple):
    hand: tuple = ()
    deck: tuple = ()
    discard: tuple = ()
    played: tuple = ()


def merge_piles(*piles):
    return tuple(sorted(card for pile in piles for card in pile))


@cache
def list_permutations(cards):
    return sorted(set(permutations(cards)))


def reshuffle_if_empty(piles):
    if piles.deck:
        return [piles]
    return [piles._replace(deck=order, discard=()) for order in list_permutations(piles.discard)]


def draw_cards(states, count):
    for _ in range(count):
        states = {
            piles._replace(hand=merge_piles(piles.hand, piles.deck[:1]), deck=piles.deck[1:])
            for state in states
            for piles in reshuffle_if_empty(state)
        }
    return states


def apply_step(states, step):
    """Return the states reachable from `states` by `step`.

    `step` is `END_TURN`, or a pair of the card played and the card that it reveals.
    """
    if step == END_TURN:
        cleaned_states = {
            PileState(deck=p.deck, discard=merge_piles(p.hand, p.discard, p.played)) for p in states
        }
        return draw_cards(cleaned_states, 5)
    card, revealed_card = step
    next_states = set()
    for piles in states:
        if card in piles.hand:
            index = piles.hand.index(card)
            hand = piles.hand[:index] + piles.hand[index + 1 :]
            next_states.add(piles._replace(hand=hand, played=merge_piles(piles.played, [card])))
    if card == "Power Ring":
        next_states = {piles for state in next_states for piles in reshuffle_if_empty(state)}
        return {
            piles
            for piles in next_states
            if revealed_card is None or piles.deck[:1] == (revealed_card,)
        }
    return draw_cards(next_states, DRAW_COUNTS.get(card, 0))


def enumerate_deals(cards):
    return draw_cards({PileState(discard=merge_piles(cards))}, 5)


def generate_game(rng):
    """Return a deck and the steps of a legal game with it, with a few card names mutated."""
    cards = rng.sample(CARD_POOL, rng.randint(5, 8))
    state = rng.choice(sorted(enumerate_deals(cards)))
    steps = []
    for _ in range(rng.randint(2, 4)):
        while state.hand and rng.random() < 0.9:
            card = rng.choice(state.hand)
            state = rng.choice(sorted(apply_step({state}, (card, None))))
            revealed_card = state.deck[0] if card == "Power Ring" and state.deck else None
            if rng.random() < 0.08:
                if revealed_card:
                    revealed_card = rng.choice(cards)
                else:
                    card = rng.choice(cards)
            steps.append((card, revealed_card))
        state = rng.choice(sorted(apply_step({state}, END_TURN)))
        steps.append(END_TURN)
    return cards, steps


def build_log(cards, steps):
    """Return the log's text, and the line range of the first impossible step or None."""
    lines = [
        "Player: Ana as Aquaman",
        "Player: Ben as Batman",
        "Position: turn 1",
        "Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal",
        "Main deck: Lobo, Starro",
        "Ana's hand: 5 ?",
    ]
    if len(cards) > 5:
        lines.append(f"Ana's deck: {len(cards) - 5} ?")
    lines += [f"Ana's unseen: {', '.join(cards)}", "Turn 1: Ana"]
    states = enumerate_deals(cards)
    turn = 1
    impossible_lines = None
    for step in steps:
        first_line = len(lines) + 1
        if step == END_TURN:
            lines += [f"Turn {turn + 1}: Ben", f"Turn {turn + 2}: Ana"]
            turn += 2
        else:
            card, revealed_card = step
            lines.append(f"play {card}")
            if revealed_card:
                lines.append(f"reveal {revealed_card} from deck")
        states = apply_step(states, step)
        if not states and impossible_lines is None:
            impossible_lines = range(first_line, len(lines) + 1)
    return "\n".join(lines), impossible_lines


@pytest.mark.usefixtures("without_slip_search")
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_a_log_is_illegal_from_the_first_line_that_no_shuffle_explains(random):
    text, impossible_lines = build_log(*generate_game(random))
    (game,) = AUDITOR.data(text).games
    assert game.verdict == ("illegal" if impossible_lines else "legal"), text
    if impossible_lines:
        first = next(finding for finding in game.findings if finding.severity == "violation")
        assert first.line in impossible_lines, text
