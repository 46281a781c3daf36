"""Full logs with one event deleted or changed, after which the original game continues."""

from collections import defaultdict
from dataclasses import dataclass, replace
from random import Random

from msgspec import structs

from verifier.errors import InputError
from verifier.logs.validation import validate_event
from verifier.model.events import Event, get_event_card
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_id

CRISIS_SETS = ("base", "crisis-1", "crossover-1", "practice")
SIMULATION_SETTINGS = {
    "standard": {},
    "two-heroes": {"mode": "two-heroes"},
    "partners": {"mode": "partners"},
    "on-patrol": {"mode": "on-patrol"},
    "team": {"mode": "team", "sets": ("base", "jld-expansion")},
    "crisis": {"mode": "crisis", "sets": CRISIS_SETS},
    "crossover-crisis": {"mode": "crossover-crisis", "sets": (*CRISIS_SETS, "crossover-crisis-1")},
    "jld-options": {
        "options": ("cursed-weakness", "nemesis-rewards"),
        "sets": ("base", "jld-expansion"),
    },
}
"""The arguments of `verifier.simulate` for each mode."""
_MAX_VALUE_SAMPLES = 100
_OPPOSITES = {
    "top": "bottom", "bottom": "top", "up": "down", "down": "up", "win": "loss", "loss": "win",
}  # fmt: skip


@dataclass(frozen=True)
class Mutation:
    """Replaces the event at `index` with `new_event`, or deletes it if that is None."""

    index: int
    new_event: Event | None


def apply_mutations(log: GameLog, mutations: list[Mutation]) -> GameLog:
    """Return a mutated copy of `log`, in which every remaining event keeps its line number."""
    events, lines = list(log.events), list(log.lines)
    for mutation in sorted(mutations, key=lambda mutation: -mutation.index):
        if mutation.new_event is None:
            del events[mutation.index], lines[mutation.index]
        else:
            events[mutation.index] = mutation.new_event
    return replace(log, events=events, lines=lines)


def choose_mutation(log: GameLog, random: Random, indexes: range | None = None) -> Mutation:
    """Return a deletion or, equally often, a valid change of one field of an event in `indexes`.

    Half of the calls sample the events uniformly, and half sample their types uniformly.
    """
    candidates = indexes or range(len(log.events))
    if random.random() < 0.5:
        indexes_by_type = defaultdict(list)
        for index in candidates:
            indexes_by_type[type(log.events[index])].append(index)
        candidates = random.choice(list(indexes_by_type.values()))
    index = random.choice(candidates)
    if random.random() < 0.5:
        return Mutation(index, None)
    event = log.events[index]
    for _ in range(_MAX_VALUE_SAMPLES):
        field = random.choice(event.__struct_fields__)
        new_event = structs.replace(event, **{field: _choose_value(log, index, field, random)})
        try:
            new_event = validate_event(new_event, log.header, log.catalog)
        except InputError:
            continue
        if new_event != event:
            return Mutation(index, new_event)
    return Mutation(index, None)  # No field has another valid value.


def _choose_value(log: GameLog, index: int, field: str, random: Random) -> object:
    """Return a random value for `field` of the event at `index`."""
    value = getattr(log.events[index], field)
    seat = random.randrange(len(log.header.players))
    match field:
        case "card" | "by" | "option":
            return _choose_card(log, index, random)
        case "player" | "protects" | "owner":
            return seat
        case "source" | "to" | "zone":
            piles = ("deck", "hand", "play", "discard")
            player_zones = [get_zone_id(pile, seat) for pile in piles]
            return random.choice([*player_zones, "main", "lineup", "kick", "nemesis", "destroyed"])
        case "order" | "cards":
            cards = list(value)
            first, second = random.randrange(len(cards)), random.randrange(len(cards))
            if random.random() < 0.5:
                cards[first], cards[second] = cards[second], cards[first]
            else:
                cards[first : first + 1] = random.choice([[], [_choose_card(log, index, random)]])
            return tuple(cards)
        case "scores":
            return tuple(score + (other == seat) for other, score in enumerate(value))
        case "to_at" | "from_at" | "face" | "team":
            return _OPPOSITES.get(value, value)
        case "total" | "price" | "cost" | "number":
            return max(0, (value or 0) + random.choice((-3, -2, -1, 1, 2, 3)))
    return value


def _choose_card(log: GameLog, index: int, random: Random) -> str:
    """Return a card that an event names: near `index` or, equally often, anywhere in `log`."""
    events = log.events if random.random() < 0.5 else log.events[max(0, index - 30) : index + 30]
    return random.choice([card for event in events if (card := get_event_card(event))])


def choose_distant_mutations(log: GameLog, random: Random, count: int) -> list[Mutation]:
    """Return `count` mutations, with at least 1/(2 * `count`) of `log` between any two."""
    span = len(log.events) // (2 * count)
    starts = range(span // 2, 2 * count * span, 2 * span)
    return [choose_mutation(log, random, range(start, start + span)) for start in starts]
