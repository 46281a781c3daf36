"""Converts each group of mismatches into one violation."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from verifier.audit import messages
from verifier.audit.full.grouping import MismatchGroup, get_zones
from verifier.audit.full.mismatches import MissingStep
from verifier.audit.full.violations import extra_steps
from verifier.audit.full.violations import missing_steps as defects
from verifier.audit.violations.steps import format_allowed_cards
from verifier.engine.decisions import CardSelection
from verifier.engine.game import Game
from verifier.engine.rules import HAND_SIZE
from verifier.engine.unknown_abilities import OVERRIDABLE_RULES
from verifier.engine.violations import Violation
from verifier.formatting import (
    format_card_list,
    format_series,
)
from verifier.model.events import (
    EndTurnEvent,
    Event,
    FlipEvent,
    MoveEvent,
    PlayEvent,
    ShuffleEvent,
    TokenEvent,
)
from verifier.model.zones import ORDERED_ZONES, get_zone_kind, get_zone_owner


@dataclass(frozen=True)
class DiagnosisContext:
    """The action under diagnosis. `subject_card` is the card played, bought or revealed."""

    game: Game
    initial_event: Event | None
    subject_card: str
    requested_selections: list[messages.RequestedSelection]


def diagnose_group(group: MismatchGroup, context: DiagnosisContext) -> Violation:
    """Return the one violation that explains `group`."""
    steps = [step for step in group.missing_steps if not step.is_only_desynchronized]
    if group.unmatched_events and not steps:
        return _diagnose_unmatched_events(group.unmatched_events, context)
    return _diagnose_missing_steps(
        context.game, steps or group.missing_steps, group.unmatched_events
    )


def _diagnose_missing_steps(
    game: Game, steps: Sequence[MissingStep], unmatched_events: Sequence[Event]
) -> Violation:
    first = steps[0]
    cause_cards = [step.context.card for step in steps if step.context.card]
    moves = [step.step for step in steps if isinstance(step.step, MoveEvent)]
    moved_cards = [move.card for move in moves if move.source not in ORDERED_ZONES]
    zone = ""
    if isinstance(first.step, MoveEvent) and first.step.source == "main":
        zone = first.step.to
    return defects.DefectiveSteps(
        rule=_get_broken_rule(first),
        cause=messages.format_cause(first.context),
        defects=tuple(_classify_missing_step(game, step) for step in steps),
        substitutes=tuple(_describe_unmatched_events(game, unmatched_events)),
        cards=tuple(dict.fromkeys(cause_cards + moved_cards)),
        explanation=_explain_missing_step(game, first),
        zone=zone,
        root_cause_key=() if unmatched_events else _get_root_cause_key(first, moved_cards),
    )


def _get_broken_rule(missing_step: MissingStep) -> str:
    """Return the rule that required the step, or a more specific one if the step was altered."""
    step, rule = missing_step.step, missing_step.context.rule
    if missing_step.actual_event is None:
        return rule
    if isinstance(step, ShuffleEvent):
        return "reshuffle"
    if isinstance(step, MoveEvent):
        if step.to == "destroyed" and rule in OVERRIDABLE_RULES:
            return "destroy"
        is_gain = get_zone_owner(step.source) is None and get_zone_kind(step.to) == "discard"
        if is_gain and rule == "card-effect":
            return "gain-destination"
    return rule


def _get_root_cause_key(missing_step: MissingStep, cards: list[str]) -> tuple[str, ...]:
    """Return the key for a hand or Line-Up mismatch that recurs at every clean-up."""
    step = missing_step.step
    if missing_step.context.rule != "end-of-turn" or missing_step.actual_event is not None:
        return ()
    if not isinstance(step, MoveEvent):
        return ()
    if get_zone_kind(step.source) == "hand":
        return (step.source, *cards)
    return ("main",) if _is_refill(step) else ()


def _is_refill(move: MoveEvent) -> bool:
    return move.source == "main" and move.to == "lineup"


def _explain_missing_step(game: Game, missing_step: MissingStep) -> str:
    """List the allowed cards of a selection, or the causes of the draws that may be missing."""
    step, context = missing_step.step, missing_step.context
    if missing_step.allowed_locations:
        allowed_cards = messages.list_card_names(game, missing_step.allowed_locations)
        return format_allowed_cards(context.card, allowed_cards)
    is_draw = isinstance(step, MoveEvent) and messages.is_draw(step)
    if not is_draw or context.seat != game.state.seat:
        return ""
    if context.rule == "end-of-turn":
        return _format_new_hand_size(game)
    history = game.state.turn.history
    play_indexes = [index for index, entry in enumerate(history) if entry.kind == "play"]
    recent_entries = history[max(play_indexes, default=0) :]
    cause_cards = [entry.card for entry in recent_entries if entry.kind == "draw"]
    return f"Draws were due from {format_series(cause_cards)}." if len(cause_cards) > 1 else ""


def _format_new_hand_size(game: Game) -> str:
    extra_counts = Counter(source.card for source in game.state.turn.extra_card_sources)
    extra_phrase = "".join(f", plus {count} for {card}" for card, count in extra_counts.items())
    return f"The new hand is {HAND_SIZE} cards{extra_phrase}."


def _classify_missing_step(game: Game, missing_step: MissingStep) -> defects.StepDefect:
    player = game.seats[missing_step.context.seat].name
    match missing_step.step, missing_step.actual_event:
        case MoveEvent() as expected, MoveEvent() as actual if actual.card == expected.card:
            return defects.MisdirectedMove(
                card=expected.card,
                actual_destination=messages.format_destination(game, actual),
                expected_destination=messages.format_destination(game, expected),
                summary=messages.format_misdirection(expected, actual),
            )
        case MoveEvent() as expected, MoveEvent() as actual:
            zone_title = game.format_zone(expected.source)
            return defects.MisorderedMove(actual.card, expected.card, zone_title)
        case MoveEvent() as expected, _ if messages.is_draw(expected):
            return defects.MissingDraw(player)
        case MoveEvent() as expected, _:
            return defects.MissingMove(
                card=None if expected.source in ("main", "weakness") else expected.card,
                path=messages.format_move_path(game, expected),
                route=messages.format_generic_route(expected),
            )
        case ShuffleEvent(zone), None:
            return defects.MissingShuffle(game.format_zone(zone))
        case ShuffleEvent(zone, order), _:
            return defects.MistimedShuffle(game.format_zone(zone), order)
        case PlayEvent(card=card), _:
            return defects.MissingPlay(player, card)
        case FlipEvent(face=face), _:
            return defects.MissingFlip(player, face)
        case TokenEvent(_, change, int(seat)), _:
            return defects.MissingVPChange(game.seats[seat].name, change)
        case CardSelection() as selection, _:
            return defects.MissingSelection(player, messages.format_selection(game, selection))
    raise AssertionError(f"expected a step that a log must record, got {missing_step.step!r}")


def _describe_unmatched_events(game: Game, events: Sequence[Event]) -> list[str]:
    """Return a clause for each of `events`. Moves along the same path share one."""
    clauses = []
    cards_by_path: dict[str, list[str]] = {}
    for event in events:
        if isinstance(event, MoveEvent):
            cards_by_path.setdefault(messages.format_move_path(game, event), []).append(event.card)
        else:
            clauses.append(messages.format_unmatched_event(game, event))
    clauses += [f"{format_card_list(cards)} went {path}" for path, cards in cards_by_path.items()]
    return clauses


def _diagnose_unmatched_events(events: Sequence[Event], context: DiagnosisContext) -> Violation:
    game, subject_card = context.game, context.subject_card
    description = "; ".join(_describe_unmatched_events(game, events))
    for event in events:
        if not isinstance(event, (MoveEvent, ShuffleEvent)):
            return messages.create_unmatched_event_violation(
                game, event, description, subject_card, context.requested_selections
            )
    moves = [event for event in events if isinstance(event, MoveEvent)]
    subject_cards = [subject_card] if subject_card else []
    cards = tuple(dict.fromkeys(subject_cards + [move.card for move in moves]))
    if not moves:
        return extra_steps.ExtraShuffle(description, cards, min(get_zones(events[0])))
    move = moves[0]
    for selection, locations in reversed(context.requested_selections):
        is_selected = move.source in selection.zones and move.to in selection.destinations
        if is_selected and selection.context.card:
            return messages.create_invalid_choice_violation(
                game, selection.context, description, move.card, locations, move.source
            )
    violation = _diagnose_extra_move(move, description, cards, context)
    return replace(violation, move_count=sum(other.to == move.to for other in moves))


def _diagnose_extra_move(
    move: MoveEvent, description: str, cards: tuple[str, ...], context: DiagnosisContext
) -> Violation:
    game = context.game
    is_at_turn_end = isinstance(context.initial_event, EndTurnEvent)
    is_discard_from_play = messages.is_own_move(move, "play", "discard")
    violation_type = extra_steps.ExtraMove
    explanation = ""
    if _is_refill(move):
        violation_type = extra_steps.ExtraRefill
    elif is_discard_from_play and game.compiled_cards[move.card].stays_in_play:
        violation_type = extra_steps.DiscardedLocation
        cards = (move.card,)
    elif messages.is_draw(move):
        violation_type = extra_steps.ExtraDraw
        if is_at_turn_end and move.to == game.active_player.hand:
            cards = ()
            explanation = _format_new_hand_size(game)
    return violation_type(
        description=description,
        route=messages.format_generic_route(move),
        subject_card=context.subject_card,
        is_at_turn_end=is_at_turn_end,
        cards=cards,
        explanation=explanation,
        move=move,
        active_seat=game.state.seat,
    )
