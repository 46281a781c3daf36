"""The cards that a full log shows of each stack that its header omits."""

from collections.abc import Iterator

from verifier.engine.rules import Rules
from verifier.model.events import (
    CrisisEvent,
    Event,
    MoveEvent,
    NemesisEvent,
    RevealEvent,
    ShuffleEvent,
)
from verifier.model.game_log import GameLog
from verifier.model.top_card_events import list_announced_stacks
from verifier.model.zones import ORDERED_ZONES
from verifier.setups.observations import StackObservation


def find_unstated_stacks(rules: Rules) -> list[str]:
    """Return the stacks whose order matters and which the setup omits."""
    return [
        zone
        for zone, spec in rules.stack_specs.items()
        if zone not in rules.header.setup
        and zone in ORDERED_ZONES
        and len(set(spec.cards + spec.fallback_cards)) > 1
    ]


def count_dealt_cards(rules: Rules, stack: str) -> int:
    """Return the number of cards that the deal moves from `stack` to other zones."""
    spec = rules.stack_specs[stack]
    card_count = sum(len(rules.header.setup.get(zone, ())) for zone in spec.zones)
    return card_count - len(spec.foreign_cards)


def collect_stack_observations(rules: Rules, log: GameLog) -> list[StackObservation]:
    """Return the cards of the stacks that the header omits, in the order revealed."""
    if log.header.position:
        return []
    observations = []
    for zone in find_unstated_stacks(rules):
        stack_observations = list(_iter_stack_observations(zone, log))
        if any(type(event) is MoveEvent and event.to == zone for event in log.events):
            max_size = rules.stack_specs[zone].sizes[-1] - count_dealt_cards(rules, zone)
            del stack_observations[max_size:]  # Any further card was added during the game.
        observations += stack_observations
    return sorted(observations, key=lambda observation: observation.line)


def _iter_stack_observations(zone: str, log: GameLog) -> Iterator[StackObservation]:
    known_count = 0  # The number of top cards already observed.
    for event, line in zip(log.events, log.lines, strict=True):
        if type(event) is ShuffleEvent and event.zone == zone:
            return
        if type(event) is MoveEvent and event.from_at == "top":
            if event.to == zone and event.to_at == "top":
                known_count += 1
            elif event.source == zone and known_count > 0:
                known_count -= 1
            elif event.source == zone:
                yield StackObservation(zone, event.card, line)
        elif known_count == 0 and (card := _get_revealed_card(event, zone)):
            yield StackObservation(zone, card, line)
            known_count = 1


def _get_revealed_card(event: Event, zone: str) -> str | None:
    """Return the card that `event` shows on top of `zone`, if any."""
    if type(event) is RevealEvent and event.zone == zone:
        return event.card
    if isinstance(event, NemesisEvent | CrisisEvent):
        default_stack = list_announced_stacks(type(event))[0]
        return event.card if zone == default_stack else None
    return None
