"""The rules of a few base cards, for one turn in which Ana, as Aquaman, plays against Ben."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

COSTS = {"Punch": 0, "Vulnerability": 0, "Weakness": 0, "Catwoman": 2, "Lasso of Truth": 2}
COSTS |= {"Two-Face": 2, "Kick": 3, "Nth Metal": 3, "Poison Ivy": 3, "The Penguin": 3, "Bane": 4}
COSTS |= {"Supergirl": 4, "Heat Vision": 6, "Super Strength": 7, "Ra's al Ghul": 8}
POWERS = {"Punch": 1, "Nth Metal": 1, "Poison Ivy": 1, "Two-Face": 1, "Kick": 2, "Bane": 2}
POWERS |= {"Heat Vision": 3, "Super Strength": 5}
DEFENSE = "Lasso of Truth"
NEXT_MAIN_CARD = "Lobo"
NEXT_NEMESIS = "Black Manta"
CLEANUP = "clean-up"


class Piles(NamedTuple):
    """A player's opening piles. `unseen` is the rest of the hand, and of the deck below `deck`."""

    hand: tuple
    deck: tuple
    discard: tuple
    unseen: tuple
    unseen_hand_count: int


class Scenario(NamedTuple):
    piles: dict[str, Piles]
    actions: list[tuple[str, str]]
    """The (verb, card) of each of Ana's plays and purchases."""


class Fact(NamedTuple):
    """Something that happened, which one response may record."""

    action_index: int
    """The end of the turn has the index after the last action."""
    cause: str
    step: int
    """The position within its effect. The cards that move at once share a step."""
    player: str
    verb: str
    card: str
    source: str | None = None
    destination: str | None = None
    is_required: bool = False
    """Whether the log must record it: a Defense, or an optional effect that was taken."""
    is_documented: bool = True
    """Whether the manual says that a line may record it."""


class PlayThrough(NamedTuple):
    facts: tuple[Fact, ...]
    claims: tuple[str, ...]
    """Ana's Power and hand before the end of her turn, then both hands in the next turn."""


class _ImpossibleActionError(Exception):
    pass


def enumerate_play_throughs(scenario, max_path_count):
    """Return every play-through of `scenario`, or None if it has over `max_path_count` paths."""
    play_throughs = {}
    pending_paths = [()]
    for _ in range(max_path_count):
        game = _Game(scenario, pending_paths.pop())
        with suppress(_ImpossibleActionError):
            play_throughs[game.play_turn()] = None
        pending_paths += game.alternative_paths
        if not pending_paths:
            return list(play_throughs)
    return None


@dataclass
class _Player:
    name: str
    hand: list
    deck: list
    """The top cards, whose order is determined."""
    shuffled: list
    """The rest of the deck, in any order."""
    discard: list


class _Game:
    """Follows the choices in `path`, then takes each first option and notes the alternatives."""

    def __init__(self, scenario, path):
        self.scenario = scenario
        self.path = path
        self.choice_count = 0
        self.alternative_paths = []
        self.facts = []
        self.action_index = self.step = self.power = 0
        self.cause = ""
        self.played = []
        self.ana, self.ben = (self._deal(name, piles) for name, piles in scenario.piles.items())

    def _choose(self, options):
        if self.choice_count == len(self.path):
            self.alternative_paths += [(*self.path, index) for index in range(1, len(options))]
            self.path += (0,)
        self.choice_count += 1
        return options[self.path[self.choice_count - 1]]

    def _take_cards(self, pile, count):
        """Remove any `count` cards from `pile`, or all if it has fewer, and return them."""
        cards = self._choose(sorted(set(combinations(sorted(pile), min(count, len(pile))))))
        for card in cards:
            pile.remove(card)
        return list(cards)

    def _deal(self, name, piles):
        unseen = list(piles.unseen)
        hand = [*piles.hand, *self._take_cards(unseen, piles.unseen_hand_count)]
        return _Player(name, hand, list(piles.deck), unseen, list(piles.discard))

    def _record(self, player, verb, cards, *route, **flags):
        self.step += 1
        prefix = self.action_index, self.cause, self.step, player.name, verb
        self.facts += [Fact(*prefix, card, *route, **flags) for card in cards]

    def _take_top_cards(self, player, count):
        cards, player.deck = player.deck[:count], player.deck[count:]
        cards += self._take_cards(player.shuffled, count - len(cards))
        if len(cards) < count:
            player.shuffled, player.discard = player.discard, []
            cards += self._take_cards(player.shuffled, count - len(cards))
        return cards

    def _draw(self, player, count):
        cards = self._take_top_cards(player, count)
        player.hand += cards
        self._record(player, "draw", cards, "deck", "hand")

    def _discard(self, player, cards, source, **flags):
        player.discard += cards
        self._record(player, "discard", cards, source, "discard", **flags)

    def _discard_from_hand(self, player, count):
        self._discard(player, self._take_cards(player.hand, count), "hand")

    def _is_hit(self, player):
        """Let `player` defend, and return whether they did not."""
        if DEFENSE not in player.hand or self._choose([True, False]):
            return True
        self._record(player, "defend", [DEFENSE], is_required=True)
        attacker, self.cause = self.cause, DEFENSE
        player.hand.remove(DEFENSE)
        self._discard(player, [DEFENSE], "hand", is_documented=False)
        self._draw(player, 1)
        self.cause = attacker
        return False

    # The turn

    def play_turn(self):
        for verb, card in self.scenario.actions:
            self.cause = card
            (self._play_card if verb == "play" else self._buy_card)(card)
            self.action_index += 1
        claims = f"power {self.power}", _format_hand(self.ana)
        self._end_turn()
        claims += _format_hand(self.ana), _format_hand(self.ben)
        return PlayThrough(tuple(self.facts), claims)

    def _play_card(self, card):
        if card not in self.ana.hand:
            raise _ImpossibleActionError
        self.ana.hand.remove(card)
        self.played.append(card)
        self.power += POWERS.get(card, 0)
        if card in self.EFFECTS:
            self.EFFECTS[card](self)

    def _buy_card(self, card):
        self.power -= COSTS[card]
        if self.power < 0:
            raise _ImpossibleActionError
        if COSTS[card] <= 5 and self._choose([False, True]):
            self.ana.deck.insert(0, card)
            self._record(self.ana, "put", [card], None, "deck", is_required=True)
        else:
            self.ana.discard.append(card)

    def _end_turn(self):
        self.cause = CLEANUP
        self._discard_from_hand(self.ana, len(self.ana.hand))
        self.ana.discard += self.played
        self._record(self.ana, "discard", self.played, "play", "discard", is_documented=False)
        self._draw(self.ana, 5)
        if ("buy", "Catwoman") in self.scenario.actions:
            self.cause = "refill"
            self._record(self.ana, "refill", [NEXT_MAIN_CARD])
        if ("defeat", "Ra's al Ghul") in self.scenario.actions:
            self.cause = "nemesis"
            self._record(self.ana, "nemesis", [NEXT_NEMESIS])
            self.cause = NEXT_NEMESIS
            for player in (self.ben, self.ana):
                if self._is_hit(player):
                    self._resolve_black_manta(player)

    # The cards

    def _resolve_black_manta(self, player):
        cards = self._take_top_cards(player, 1)
        self._discard(player, cards, "deck")
        if cards and COSTS[cards[0]]:
            option = self._choose(["destroy", "discard"])
            self._record(player, "choose", [option])
            if option == "destroy":
                self._record(player, "destroy", [player.discard.pop()], "discard")
            else:
                self._discard_from_hand(player, len(player.hand))

    def _resolve_bane(self):
        if self._is_hit(self.ben):
            self._discard_from_hand(self.ben, 1)

    def _resolve_poison_ivy(self):
        if self._is_hit(self.ben):
            cards = self._take_top_cards(self.ben, 1)
            self._discard(self.ben, cards, "deck")
            if cards and COSTS[cards[0]]:
                self.ben.discard.append("Weakness")
                self._record(self.ben, "gain", ["Weakness"])

    def _resolve_penguin(self):
        self._draw(self.ana, 2)
        self._discard_from_hand(self.ana, 2)

    def _resolve_nth_metal(self):
        cards = self._take_top_cards(self.ana, 1)
        if self._choose([False, True]):
            self._record(self.ana, "destroy", cards, "deck", is_required=True)
        else:
            self.ana.deck[:0] = cards

    def _resolve_heat_vision(self):
        if source := self._choose([None, "hand", "discard"]):
            cards = self._take_cards(getattr(self.ana, source), 1)
            self._record(self.ana, "destroy", cards, source, is_required=True)

    def _resolve_two_face(self):
        cards = self._take_top_cards(self.ana, 1)
        guess = self._choose(["even", "odd"])
        self._record(self.ana, "choose", [guess], is_documented=bool(cards))
        if cards and COSTS[cards[0]] % 2 == (guess == "odd"):
            self.ana.deck[:0] = cards
            self._draw(self.ana, 1)
        else:
            self._discard(self.ana, cards, "deck")

    def _resolve_supergirl(self):
        if self._choose([False, True]):
            self.ana.hand.append("Kick")
            self._record(self.ana, "put", ["Kick"], None, "hand", is_required=True)

    EFFECTS = frozendict(
        {
            "Bane": _resolve_bane,
            "Poison Ivy": _resolve_poison_ivy,
            "The Penguin": _resolve_penguin,
            "Nth Metal": _resolve_nth_metal,
            "Heat Vision": _resolve_heat_vision,
            "Two-Face": _resolve_two_face,
            "Supergirl": _resolve_supergirl,
        }
    )


EFFECT_CARDS = tuple(_Game.EFFECTS)


def _format_hand(player):
    return f"{player.name}: hand {', '.join(sorted(player.hand)) or 'nothing'}"
