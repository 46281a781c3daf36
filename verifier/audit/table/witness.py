"""Builds the witness: a full log of one game that is consistent with a table log."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from msgspec.structs import replace

from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.trace_events import RedealEvent, StackTrimEvent
from verifier.engine.rules import Rules
from verifier.engine.state import Zones
from verifier.model.events import UNSEEN, Event, MoveEvent, RevealEvent, ShuffleEvent
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_kind
from verifier.setups.completion import complete_setup
from verifier.solver.domains import is_token


def build_witness(
    log: GameLog, rules: Rules, leaf: SearchNode, assignment: Mapping[str, str]
) -> GameLog:
    """Return the witness for `leaf`. Each event keeps the line number that caused it."""
    events: list[Event] = []
    lines: list[int] = []
    for node in leaf.get_path():
        for index, trace_event in node.trace:
            for event in _apply_assignment(trace_event, assignment):
                events.append(event)
                lines.append(log.lines[index])
    zones = _build_initial_zones(rules, leaf, assignment)
    setup = {
        zone: tuple(cards)
        for zone, cards in zones.items()
        if zone in log.header.setup or _needs_header_entry(zone, cards)
    }
    header = replace(log.header, detail="full", setup=frozendict(setup))
    return dataclasses.replace(log, header=header, events=events, lines=lines, text="")


def _needs_header_entry(zone: str, cards: list[str]) -> bool:
    """Return whether a full log must state that `zone` starts with `cards`."""
    if zone in ("kick", "weakness"):
        return len(set(cards)) > 1
    return zone != "box" and (bool(cards) or get_zone_kind(zone) in ("deck", "hand"))


def _build_initial_zones(rules: Rules, leaf: SearchNode, assignment: Mapping[str, str]) -> Zones:
    """Return the zones before the first turn, with every card named."""
    root, *nodes = leaf.get_path()
    zones = {
        zone: [assignment.get(card, card) for card in cards]
        for zone, cards in root.state.zones.items()
    }
    added_cards: set[str] = set()
    for node in nodes:
        for _, event in node.trace:
            if type(event) is StackTrimEvent:
                del zones[event.zone][-event.count :]
            elif type(event) is MoveEvent and event.source == "box":
                added_cards.add(assignment.get(event.card, event.card))
    if rules.header.position:
        for stack in rules.nemesis_stacks:  # Unrevealed cards may be in any order.
            zones[stack].sort(key=rules.stack_specs[stack].bottom_cards.__contains__)
        _remove_surplus_copies(rules, zones, leaf)
        return zones
    return _redeal_illegal_stacks(rules, zones, frozenset(added_cards), root, leaf)


def _remove_surplus_copies(rules: Rules, zones: Zones, leaf: SearchNode) -> None:
    """Remove from the supply stacks the copies that a position's unseen cards also use."""
    placed_counts = Counter(card for cards in zones.values() for card in cards)
    for stack in rules.stack_specs.keys() - {"main", *rules.revealed_stacks, *rules.header.setup}:
        cards = zones[stack]
        printed_counts = Counter(rules.stack_specs[stack].cards)
        tokens = [card for card in leaf.state.zones[stack] if is_token(card)]
        for index in islice(reversed(range(len(cards))), len(tokens)):
            if 0 < printed_counts[cards[index]] < placed_counts[cards[index]]:
                placed_counts[cards.pop(index)] -= 1


def _redeal_illegal_stacks(
    rules: Rules, zones: Zones, added_cards: frozenset[str], root: SearchNode, leaf: SearchNode
) -> Zones:
    """Return `zones`, with the unrevealed cards of each illegal stack redealt."""
    observed_zones = dict(zones)
    unsized_stacks = set()
    for stack in ("main", "lineup", *rules.revealed_stacks):
        unrevealed_tokens = set(filter(is_token, leaf.state.zones[stack]))
        pairs = zip(root.state.zones[stack], zones[stack], strict=False)
        cards = [UNSEEN if token in unrevealed_tokens else card for token, card in pairs]
        is_sized = stack in ("main", "lineup", *rules.header.setup)
        if not is_sized and cards[-1:] == [UNSEEN]:
            unsized_stacks.add(stack)
            while cards[-2:] == [UNSEEN, UNSEEN]:
                cards.pop()
        observed_zones[stack] = cards
    return complete_setup(rules, observed_zones, zones, unsized_stacks, {"nemesis": added_cards})


def _apply_assignment(event: Event, assignment: Mapping[str, str]) -> Iterator[Event]:
    """Yield the full-log events for `event`, with its tokens replaced by names."""
    if isinstance(event, MoveEvent | RevealEvent):
        yield replace(event, card=assignment[event.card]) if event.card in assignment else event
    elif isinstance(event, ShuffleEvent):
        yield ShuffleEvent(event.zone, tuple(assignment[card] for card in event.order))
    elif isinstance(event, RedealEvent):
        sources = defaultdict[str, list[str]](list)
        for hand, card in event.given:
            sources[assignment.get(card, card)].append(hand)
        for hand, card in event.received:
            name = assignment.get(card, card)
            yield MoveEvent(name, sources[name].pop(0), hand)
    elif not isinstance(event, StackTrimEvent):
        yield event
