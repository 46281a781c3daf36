"""Ways in which a note-taker misses part of a legal game."""

from random import Random

from msgspec.structs import replace

import verifier
from tests.support.table_logs.games import SETTINGS
from verifier.model import events as ev
from verifier.model.game_log import GameLog

_HIDEABLE_TYPES = ev.PlayEvent, ev.PurchaseEvent, ev.DefendEvent


def simulate_table_log(setting, seed):
    """Return a legal table log for a key of `SETTINGS`."""
    mode, sets, options, player_counts = SETTINGS[setting]
    players = Random(seed).choice(player_counts)
    games = verifier.simulate(
        1, seed, sets=sets, mode=mode, options=options, players=players, detail="table"
    )
    return next(games)


def cut_spans(events, random):
    """Replace one to three spans of `events`, from a line to several turns long, with a gap."""
    events = list(events)
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(events))
        events[start : start + random.choice((1, 3, 10, 40, 150))] = [ev.GapEvent()]
    return events


def hide_cards(events, random):
    """Write `?` for the cards of one to six plays, purchases and Defenses of `events`."""
    events = list(events)
    for _ in range(random.randint(1, 6)):
        event_type = random.choice((ev.PlayEvent, ev.BuyEvent, _HIDEABLE_TYPES))
        index = random.choice([i for i, e in enumerate(events) if isinstance(e, event_type)])
        events[index] = replace(events[index], card=ev.UNSEEN)
    return events


def drop_turn_lines(events, random):
    """Remove all the `Turn` lines of `events`, or each with a probability of one half."""
    events = number_turns(events)
    share = random.choice((0.5, 1))
    return [e for e in events if type(e) is not ev.TurnEvent or random.random() >= share]


def drop_turns(events, random):
    """Remove whole turns of `events`, from the start or later, leaving a jump in the numbers."""
    events = number_turns(events)
    starts = [index for index, event in enumerate(events) if type(event) is ev.TurnEvent]
    first = random.choice((0, random.randrange(len(starts) - 1)))
    last = min(first + random.randint(1, 6), len(starts) - 1)
    return events[: starts[first]] + events[starts[last] :]


def number_turns(events):
    numbers = iter(range(1, len(events) + 1))
    return [ev.TurnEvent(e.player, next(numbers)) if type(e) is ev.TurnEvent else e for e in events]


def write_edited_log(log, events):
    """Return `log` in the notation, with `events` in place of its own."""
    return verifier.write_log(GameLog.from_events(log.header, log.catalog, events), "dclog")


EDITS = {
    "cards": hide_cards,
    "spans": cut_spans,
    "turns": drop_turns,
    "turn-lines": drop_turn_lines,
}
