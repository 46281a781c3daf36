"""Infers the stacks that a full log's header omits from its moves."""

from collections.abc import Sequence

from msgspec.structs import replace

from verifier.engine.rules import Rules
from verifier.model.events import (
    UNSEEN,
    Event,
    Header,
    MoveEvent,
    ResultEvent,
)
from verifier.setups.full_observations import count_dealt_cards, find_unstated_stacks
from verifier.setups.observations import StackObservation


def infer_header_stacks(
    rules: Rules, events: Sequence[Event], observations: Sequence[StackObservation]
) -> Header:
    """Return the header with each omitted stack in the order that the log shows."""
    setup = dict(rules.header.setup)
    for zone in find_unstated_stacks(rules):
        seen_cards = [observation.card for observation in observations if observation.stack == zone]
        setup[zone] = _infer_stack(rules, zone, seen_cards, events)
    return replace(rules.header, setup=frozendict(setup))


def _infer_stack(
    rules: Rules, zone: str, seen_cards: list[str], events: Sequence[Event]
) -> tuple[str, ...]:
    """Return `seen_cards`, padded to the legal size that the game exhausted or else the largest."""
    spec = rules.stack_specs[zone]
    if not seen_cards and spec.top_card:
        seen_cards = [spec.top_card]
    moves = [event for event in events if type(event) is MoveEvent]
    departure_count = sum(move.source == zone for move in moves)
    removed_count = departure_count - sum(move.to == zone for move in moves)
    is_finished = bool(events) and type(events[-1]) is ResultEvent
    is_exhausted = is_finished and removed_count == len(seen_cards)
    has_seen_bottom_card = bool(seen_cards) and seen_cards[-1] in spec.bottom_cards
    dealt_count = count_dealt_cards(rules, zone)
    size = dealt_count + len(seen_cards)
    if not ((is_exhausted or has_seen_bottom_card) and size in spec.sizes):
        size = spec.sizes[-1]
    padded_cards = seen_cards + [UNSEEN] * size
    return tuple(padded_cards[: max(size - dealt_count, removed_count)])
