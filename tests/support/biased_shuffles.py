"""Simulates games whose decks are shuffled by a given function."""

from itertools import islice

from verifier import Auditor
from verifier.model.events import ShuffleEvent
from verifier.model.zones import get_zone_owner
from verifier.simulation.bots import BOTS
from verifier.simulation.recorder import EventRecorder
from verifier.simulation.runner import iter_deals, play_game


def shuffle_fairly(cards, random, catalog):
    random.shuffle(cards)


def stack_most_expensive(cards, random, catalog):
    random.shuffle(cards)
    index = max(range(len(cards)), key=lambda index: catalog.cards[cards[index]].cost)
    cards.insert(0, cards.pop(index))


def swap_with_any_position(cards, random, catalog):
    for index in range(len(cards)):
        other = random.randrange(len(cards))
        cards[index], cards[other] = cards[other], cards[index]


def keep_last_card(cards, random, catalog):
    cards[:-1] = random.sample(cards[:-1], len(cards) - 1)


class _BiasedRecorder(EventRecorder):
    def __init__(self, bot, shuffle, seats):
        super().__init__(bot.game, bot.random, bot.events)
        self.shuffle = shuffle
        self.seats = seats

    def shuffle_cards(self, zone, cards, context):
        shuffle = self.shuffle if get_zone_owner(zone) in self.seats else shuffle_fairly
        shuffle(cards, self.random, self.game.compiled_catalog.catalog)
        self.events.append(ShuffleEvent(zone, tuple(cards)))
        return cards


def simulate_games(shuffle, count, *, seats=(0,), seed=0, players=2, bots="sensible", sets=()):
    """Yield `count` full logs, in which `seats` use `shuffle` and the others shuffle fairly."""
    auditor = Auditor(strict=True)

    class BiasedBot(BOTS[bots]):
        def build_recorder(self):
            return _BiasedRecorder(self, shuffle, seats)

    for log, random in islice(
        iter_deals(auditor, seed, sets, "standard", (), players, bots), count
    ):
        yield play_game(log, BiasedBot(random, auditor.readings))
