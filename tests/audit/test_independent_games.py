"""Table logs from a model of the game that shares no code with the engine or with `redact`.

The model has the Starters, Kicks and a few plain main deck cards, and writes its lines as
docs/notation.md describes them. Each player's Character does nothing with these cards.
"""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from hypothesis import given, settings
from hypothesis import strategies as st

import verifier


class CardSpec(NamedTuple):
    cost: int = 0
    power: int = 0
    draw_count: int = 0


CARDS = {
    "Punch": CardSpec(power=1),
    "Vulnerability": CardSpec(),
    "Kick": CardSpec(cost=3, power=2),
    "Catwoman": CardSpec(cost=2, power=2),
    "Kid Flash": CardSpec(cost=2, draw_count=1),
    "The Fastest Man Alive": CardSpec(cost=5, draw_count=2),
    "Gorilla Grodd": CardSpec(cost=5, power=3),
    "Doomsday": CardSpec(cost=6, power=4),
    "Super Strength": CardSpec(cost=7, power=5),
}
STARTING_DECK = Counter({"Punch": 7, "Vulnerability": 3})
MAIN_DECK_TOP = Counter(
    {
        "Catwoman": 3,
        "Kid Flash": 4,
        "The Fastest Man Alive": 1,
        "Gorilla Grodd": 2,
        "Doomsday": 2,
        "Super Strength": 3,
    }
)
# Batman needs Equipment, and Aquaman's ability is optional.
CHARACTERS = {"Ana": "Batman", "Ben": "Aquaman"}
KICK_COUNT = 16
HAND_SIZE = 5
LINEUP_SIZE = 5

AUDITOR = verifier.Auditor()
SETTINGS = settings(max_examples=25, derandomize=True, deadline=None, database=None)
SEEDS = st.integers(0, 9999)
TURN_COUNTS = st.integers(0, 24)


@dataclass
class PlayerModel:
    name: str
    discard: list[str]
    deck: list[str] = field(default_factory=list)
    hand: list[str] = field(default_factory=list)
    played: list[str] = field(default_factory=list)

    def draw_cards(self, count, random):
        for _ in range(count):
            if not self.deck:
                self.deck = random.sample(self.discard, len(self.discard))
                self.discard = []
            if self.deck:
                self.hand.append(self.deck.pop())


class GameModel:
    """Plays `turn_count` random turns, starts one more, and writes the table log to `lines`."""

    def __init__(self, seed, turn_count):
        self.random = Random(seed)
        cards = self.random.sample(list(MAIN_DECK_TOP.elements()), MAIN_DECK_TOP.total())
        self.lineup = cards[:LINEUP_SIZE]
        self.main_deck = cards[LINEUP_SIZE:]
        self.kick_count = KICK_COUNT
        self.players = [PlayerModel(name, list(STARTING_DECK.elements())) for name in CHARACTERS]
        for player in self.players:
            player.draw_cards(HAND_SIZE, self.random)
        self.lines = [f"Player: {name} as {character}" for name, character in CHARACTERS.items()]
        self.lines.append(f"Line-Up: {', '.join(self.lineup)}")
        self.turn_number = 0
        self.start_turn()
        for _ in range(turn_count):
            self.play_hand()
            self.buy_cards()
            self.end_turn()
            self.start_turn()

    def start_turn(self):
        self.player = self.players[self.turn_number % len(self.players)]
        self.turn_number += 1
        self.power = 0
        self.lines.append(f"Turn {self.turn_number}: {self.player.name}")

    def play_hand(self, *, includes_vulnerabilities=False):
        """Play the hand in a random order, with every card that it draws."""
        player = self.player
        unplayed = set() if includes_vulnerabilities else {"Vulnerability"}
        while cards := [card for card in player.hand if card not in unplayed]:
            card = self.random.choice(cards)
            player.hand.remove(card)
            player.played.append(card)
            self.lines.append(f"play {card}")
            self.power += CARDS[card].power
            player.draw_cards(CARDS[card].draw_count, self.random)

    def list_cards_for_sale(self):
        return [*self.lineup, "Kick"] if self.kick_count else list(self.lineup)

    def list_affordable_cards(self):
        return [card for card in self.list_cards_for_sale() if CARDS[card].cost <= self.power]

    def buy_card(self, card):
        if card == "Kick":
            self.kick_count -= 1
        else:
            self.lineup.remove(card)
        self.power -= CARDS[card].cost
        self.player.discard.append(card)
        self.lines.append(f"buy {card}")

    def buy_cards(self):
        """Buy at random, but never so many Line-Up cards that `main_deck` cannot refill it."""
        while cards := self.list_affordable_cards():
            card = self.random.choice(cards)
            if card != "Kick" and len(self.lineup) + len(self.main_deck) == LINEUP_SIZE:
                return
            self.buy_card(card)

    def end_turn(self):
        player = self.player
        player.discard += player.hand + player.played
        player.hand = []
        player.played = []
        player.draw_cards(HAND_SIZE, self.random)
        while len(self.lineup) < LINEUP_SIZE:
            self.lineup.append(self.main_deck.pop())
            self.lines.append(f"refill {self.lineup[-1]}")


def audit_lines(lines):
    (report,) = AUDITOR.data("\n".join(lines) + "\n").games
    return report


def assert_only_last_line_is_illegal(lines, rule):
    report = audit_lines(lines)
    violations = [(f.rule, f.line) for f in report.findings if f.severity == "violation"]
    assert (report.verdict, violations) == ("illegal", [(rule, len(lines))]), lines


@SETTINGS
@given(seed=SEEDS, turn_count=TURN_COUNTS)
def test_a_modelled_game_is_legal(seed, turn_count):
    game = GameModel(seed, turn_count)
    game.play_hand(includes_vulnerabilities=True)
    game.buy_cards()
    report = audit_lines(game.lines)
    assert (report.verdict, report.turns) == ("legal", turn_count + 1), report.findings


@SETTINGS
@given(seed=SEEDS, turn_count=TURN_COUNTS)
def test_an_overspend_is_illegal(seed, turn_count):
    game = GameModel(seed, turn_count)
    game.play_hand()
    while cards := game.list_affordable_cards():
        game.buy_card(max(cards, key=lambda card: CARDS[card].cost))
    game.buy_card(min(game.list_cards_for_sale(), key=lambda card: CARDS[card].cost))
    assert_only_last_line_is_illegal(game.lines, "afford")


@SETTINGS
@given(seed=SEEDS, turn_count=TURN_COUNTS)
def test_a_play_from_an_empty_hand_is_illegal(seed, turn_count):
    game = GameModel(seed, turn_count)
    game.play_hand(includes_vulnerabilities=True)
    assert_only_last_line_is_illegal([*game.lines, "play Punch"], "card-not-there")


@SETTINGS
@given(seed=SEEDS)
def test_a_play_that_no_shuffle_allows_is_illegal(seed):
    """A player's first two hands are the starting deck, so they cannot have an eighth Punch."""
    game = GameModel(seed, turn_count=2)
    game.play_hand()
    assert_only_last_line_is_illegal([*game.lines, "play Punch"], "card-not-there")
