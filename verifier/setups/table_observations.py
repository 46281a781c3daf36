"""Extracts the cards that a table log shows were revealed from each stack."""

from collections import Counter
from collections.abc import Iterator

from verifier.catalog.effect_schema import PlacementSpec, walk_nodes
from verifier.engine.rules import Rules
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, get_event_card
from verifier.model.game_log import GameLog
from verifier.setups.observations import StackObservation

_SKIPPED_TYPES = frozenset({ev.PlayEvent, ev.TurnEvent, ev.PowerEvent, ev.EndTurnEvent})
"""Most of a log's events, none of which shows anything of a stack, unless it is a `by` play."""


def collect_table_observations(rules: Rules, log: GameLog) -> list[StackObservation]:
    events = [
        (index, event)
        for index, event in enumerate(log.events)
        if type(event) not in _SKIPPED_TYPES or (type(event) is ev.PlayEvent and event.by)
    ]
    observations = [
        *_iter_stack_observations(rules, log, events),
        *_iter_main_deck_observations(rules, log, events),
    ]
    return sorted(observations, key=lambda observation: observation.line)


def _iter_stack_observations(
    rules: Rules, log: GameLog, events: list[tuple[int, Event]]
) -> Iterator[StackObservation]:
    """Yield Nemesis and Crisis reveals, positioned by the number of earlier defeats.

    Stops once a card may have been added to a stack.
    """
    cards = log.catalog.cards
    adding_cards = _find_stack_adding_cards(rules, log)
    seen_counts = Counter[str]()
    defeated_cards: list[str] = []
    for index, event in events:
        if _get_destination(event) in rules.nemesis_stacks:
            return
        if not isinstance(event, ev.PurchaseEvent | ev.NemesisEvent | ev.CrisisEvent):
            continue
        blocking_count = sum(seen_counts[stack] for stack in rules.blocking_stacks)
        if isinstance(event, ev.PurchaseEvent):
            if event.card == UNSEEN:
                return  # It may have been a Nemesis.
            if cards[event.card].role != "nemesis":
                continue
            if adding_cards and defeated_cards and len(defeated_cards) >= blocking_count:
                return  # The Crisis revealed with this Nemesis was not named.
            if event.card not in defeated_cards or cards[event.card].stands_in:
                defeated_cards.append(event.card)
            continue
        is_nemesis = isinstance(event, ev.NemesisEvent)
        stacks = rules.nemesis_stacks if is_nemesis else rules.blocking_stacks
        for stack in stacks:
            stack_cards = rules.stack_specs[stack].cards if len(stacks) > 1 else cards
            position = len([card for card in defeated_cards if card in stack_cards])
            may_be_added = is_nemesis and adding_cards and blocking_count <= position
            if event.card in stack_cards and position >= seen_counts[stack] and not may_be_added:
                for _ in range(seen_counts[stack], position):
                    yield StackObservation(stack, UNSEEN, log.lines[index], index)
                yield StackObservation(stack, event.card, log.lines[index], index)
                seen_counts[stack] = position + 1
        if event.card in adding_cards:
            return


def _find_stack_adding_cards(rules: Rules, log: GameLog) -> set[str]:
    """Return the cards of a blocking stack that put cards on a stack when they are turned up."""
    if not rules.blocking_stacks:
        return set()
    return {
        card.name
        for card in log.catalog.find_by_role("crisis")
        if any(type(node) is PlacementSpec for node in walk_nodes(card.turned_up))
    }


def _iter_main_deck_observations(
    rules: Rules, log: GameLog, events: list[tuple[int, Event]]
) -> Iterator[StackObservation]:
    """Yield refills of cards that cannot have returned to the deck. Only their counts matter."""
    setup = log.header.setup
    if any(card != UNSEEN for card in setup.get("main", ())):
        return
    return_zones = {*rules.stack_specs["main"].zones} - {"lineup"}
    returned_cards = {card for zone in return_zones for card in setup.get(zone, ())} | {UNSEEN}
    remaining_count = len(setup.get("main", log.events))
    for index, event in events:
        card = get_event_card(event) or UNSEEN
        if _get_destination(event) in return_zones:
            if card == UNSEEN:
                return
            returned_cards.add(card)
        elif isinstance(event, ev.PlayEvent) and event.by is not None:
            if card == UNSEEN:
                return
            returned_cards.add(card)  # A borrowed card may go to the main deck with no line.
        elif isinstance(event, ev.PurchaseEvent) and (
            card == UNSEEN or log.catalog.cards[card].role == "nemesis"
        ):
            returned_cards |= rules.returnable_cards
        elif isinstance(event, ev.RefillEvent) and card not in returned_cards and remaining_count:
            remaining_count -= 1
            yield StackObservation("main", card, log.lines[index], index)


def _get_destination(event: Event) -> str | None:
    if isinstance(event, ev.ObservedMoveEvent | ev.MoveEvent | ev.CorrectionEvent):
        return event.to
    return None
