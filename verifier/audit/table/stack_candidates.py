"""Finds the lines that may defeat or attempt a top card that the log has not named."""

from collections.abc import Iterator
from copy import replace

from verifier.audit.table.auditor import TableAudit
from verifier.audit.table.driver.connection import load_position
from verifier.audit.table.guesses import GuessTracker
from verifier.audit.table.search_cache import SearchCache
from verifier.engine import acquisition, pricing
from verifier.model import events as ev
from verifier.model.events import Event
from verifier.solver.budget import BudgetExceeded
from verifier.solver.domains import is_token

_STEP_LIMIT_DIVISOR = 8
"""Each defeat is searched with this fraction of the log's step limit."""


def replace_guessed_lines(
    audit: TableAudit, cache: SearchCache, guesses: GuessTracker, events: list[Event]
) -> list[Event]:
    """Return `events`, with the purchases and attempts that name a guess made independent of it."""
    zones = audit.leaf.state.zones
    guessed_cards = {
        name
        for (zone, name), count in guesses.counts.items()
        if zone in ("lineup", *cache.rules.revealed_stacks) and 0 < zones[zone].count(name) <= count
    }
    result: list[Event] = [
        defeat
        for defeat in list(_iter_affordable_defeats(audit, guessed_cards))
        if _is_possible(audit, cache, defeat)
    ]
    for event in events:
        if isinstance(event, ev.AttemptEvent) and event.card in guessed_cards:
            result.append(type(event)(event.player))
        elif not (isinstance(event, ev.PurchaseEvent) and event.card in guessed_cards):
            result.append(event)
    return result


def _iter_affordable_defeats(
    audit: TableAudit, guessed_cards: set[str]
) -> Iterator[ev.DefeatEvent]:
    """Yield a defeat of each affordable Nemesis that an unnamed top card may be."""
    state, rules = audit.leaf.state, audit.game.rules
    if state.phase != "turn" or state.outcome is not None:
        return
    defeated_cards = {card for _, _, card in audit.context.stacks.lookahead.challenges}
    for stack in rules.nemesis_stacks:
        top_cards = [] if stack in state.face_down_stacks else state.zones[stack][:1]
        if not any(is_token(card) or card in guessed_cards for card in top_cards):
            continue
        game, spec = load_position(audit.context, audit.leaf), rules.stack_specs[stack]
        for card in dict.fromkeys(spec.cards):
            if card in defeated_cards or acquisition.validate_defeat(game, card, stack) is not None:
                continue
            price = pricing.compute_price(game, card, stack)
            if pricing.can_pay(game, price):
                yield ev.DefeatEvent(state.seat, card)


def _is_possible(audit: TableAudit, cache: SearchCache, defeat: ev.DefeatEvent) -> bool:
    """Return whether a game fits the log followed by `defeat`, which may change earlier turns."""
    log, context, budget = audit.log, audit.context, cache.solver.budget
    log = replace(log, events=[*log.events, defeat], lines=[*log.lines, log.lines[-1] + 1])
    readings = context.reading_options.allowed_readings
    search = cache.prepare_search(log, readings, context.recovery.copy())
    try:
        with budget.use_separate_limit(budget.limit // _STEP_LIMIT_DIVISOR):
            return search.create_game_search({}).run_search(search.root).assignment is not None
    except BudgetExceeded:
        return False
