"""A log with its implied turns and gaps written out, and the part of it that is complete."""

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from verifier.audit.gaps.turn_inference import TURN_END_TYPES, Gap, Omissions, find_omissions
from verifier.audit.gaps.violations import MissingTurnLines
from verifier.audit.result import AuditResult, Diagnostic
from verifier.catalog.effect_schema import VerbNode, walk_nodes
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.modes.registry import build_rules
from verifier.errors import InputError
from verifier.model import events as ev
from verifier.model.events import Event, GapEvent, TurnEvent, get_event_card
from verifier.model.game_log import GameLog
from verifier.model.undo import is_action_start

type CompleteLogAuditor = Callable[[GameLog], AuditResult]
"""Audits a log that has no gap."""

_TURN_COUNT_RULES = frozenset({"card-not-there", "one-nemesis", "turn-order"})
"""The rules that a legal game seems to break if a turn with no actions is overlooked."""
_AUTOMATIC_VERBS = frozenset(
    {"double_power", "draw", "if", "once_played", "power", "price", "this_turn"}
)
"""The steps and abilities that leave no player a choice."""


def complete_log(log: GameLog, audit_complete_log: CompleteLogAuditor) -> tuple[GameLog, Omissions]:
    """Return `log` with the turns and gaps that it implies, and those omissions.

    A gap that is not certain is added only if the log has a violation without it.
    """
    omissions = find_omissions(log)
    if omissions.gaps and not any(gap.is_certain for gap in omissions.gaps):
        without_gaps = replace(omissions, gaps=[])
        with suppress(InputError):  # Several turns in one may exceed a limit.
            if _find_first_violation(log, without_gaps, audit_complete_log) is None:
                return insert_omissions(log, without_gaps), without_gaps
    if omissions.uncounted_indexes:
        violation = _find_first_violation(log, omissions, audit_complete_log)
        if violation and (gap := _find_overlooked_turn(log, omissions, violation)):
            omissions.gaps.insert(0, gap)
    return insert_omissions(log, omissions), omissions


def _find_first_violation(
    log: GameLog, omissions: Omissions, audit_complete_log: CompleteLogAuditor
) -> Diagnostic | None:
    log = insert_omissions(log, omissions)
    result = audit_complete_log(select_complete_part(log) if omissions.gaps else log)
    violations = (d for d in result.diagnostics if d.severity == "violation")
    return min(violations, key=lambda diagnostic: diagnostic.position, default=None)


def _find_overlooked_turn(log: GameLog, omissions: Omissions, diagnostic: Diagnostic) -> Gap | None:
    """Return a gap before the turn of `diagnostic`, if a turn with no actions may explain it."""
    index = bisect_left(log.lines, diagnostic.line)
    if diagnostic.line < log.lines[min(omissions.uncounted_indexes)]:
        return None
    is_turn_end = isinstance(log.events[index], TURN_END_TYPES)
    if not (is_turn_end or diagnostic.rule in _TURN_COUNT_RULES):
        return None
    if diagnostic.rule == "card-not-there" and not is_turn_end and log.header.position is None:
        seen_cards = {*compile_catalog(log.catalog).starter_deck}
        seen_cards.update(filter(None, map(get_event_card, log.events[:index])))
        if not seen_cards.issuperset(diagnostic.violation.cards[:1]):
            return None
    while index not in omissions.turn_seats and type(log.events[index]) is not TurnEvent and index:
        index -= 1
    return Gap(index, log.lines[index], MissingTurnLines())


def insert_omissions(log: GameLog, omissions: Omissions) -> GameLog:
    """Return `log` with an event for each of `omissions`, on the line of the event after it."""
    if not (omissions.gaps or omissions.turn_seats):
        return log
    gap_indexes = {gap.event_index for gap in omissions.gaps}
    first_gap_index = min(gap_indexes, default=len(log.events))
    # Only the full audit can notice that an uncounted turn is really two.
    gap_indexes |= {index for index in omissions.uncounted_indexes if index >= first_gap_index}
    indexed_events: list[tuple[int, Event]] = []
    for index, event in enumerate(log.events):
        if index in gap_indexes and type(event) is not GapEvent:
            indexed_events.append((index, GapEvent()))
        elif index in omissions.turn_seats:
            indexed_events.append((index, TurnEvent(omissions.turn_seats[index])))
        indexed_events.append((index, event))
    new_log = log.select_events([index for index, _ in indexed_events])
    new_log.events = [event for _, event in indexed_events]
    return new_log


def select_complete_part(log: GameLog) -> GameLog:
    """Return the events of `log` on which its first gap has no bearing, as an unfinished game.

    A response may be logged late in its turn, so the gap may hold that of any action of the turn.
    The part ends with the first action on whose responses later ones may depend, or else the last.
    """
    events, header = log.events, structs.replace(log.header, ended=None)
    gap_index = events.index(GapEvent())
    if gap_index == 0 and header.position is None:  # The header may show a later table.
        header = structs.replace(header, position=ev.Position())
    end, has_later_play = 0, False
    for index in reversed(range(gap_index)):
        event = events[index]
        if is_action_start(event, log.catalog):
            if end == 0 or _may_affect_later_actions(log, event, has_later_play):
                end = index + 1
            has_later_play |= type(event) is ev.PlayEvent
        if type(event) is TurnEvent:
            break
    return replace(log.select_events(range(end)), header=header)


def _may_affect_later_actions(log: GameLog, action: Event, has_later_play: bool) -> bool:
    """Return whether an unlogged response to `action` may make a later action of its turn legal."""
    if log.header.detail == "full":  # It has no late responses.
        return False
    if type(action) is ev.PlayEvent:
        card = log.catalog.cards.get(action.card)
        if card is None or "text" in card.unknown:
            return True
        verbs = {node.verb for node in walk_nodes(card.play) if isinstance(node, VerbNode)}
        return not verbs <= _AUTOMATIC_VERBS
    if type(action) is TurnEvent or (isinstance(action, ev.PurchaseEvent) and not has_later_play):
        rules = build_rules(log.header, compile_catalog(log.catalog))
        has_unknown_text = rules.compiled_catalog.has_unknown_text
        return has_unknown_text or rules.has_after_action_hook or rules.has_stack_effects()
    return True
