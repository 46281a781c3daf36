"""Finds the effects whose misreading would explain an extra, missing or misdirected move."""

from typing import Final

from msgspec.structs import replace

from verifier.audit import messages
from verifier.audit.full.grouping import MismatchGroup
from verifier.audit.full.mismatches import MissingStep
from verifier.audit.full.violations.extra_steps import ExtraMove
from verifier.audit.full.violations.missing_steps import DefectiveSteps, MistimedShuffle
from verifier.catalog.effect_schema import (
    ExtraCardsStep,
    RedirectSpec,
    SelectionSpec,
    SpecNode,
    Step,
    walk_nodes,
)
from verifier.engine.game import Game
from verifier.engine.violations import Cause, Violation
from verifier.model.events import EndTurnEvent, Event, MoveEvent, PlayEvent
from verifier.model.zones import get_zone_kind, get_zone_owner

_WRONG_OWNER: Final = Cause("", "unexplained-move", "a card put in another player's discard pile")


def assign_causes(
    game: Game, violation: Violation, group: MismatchGroup, action_events: list[Event]
) -> Violation:
    """Return `violation` with the causes that explain `group` better than its first card does."""
    causes: list[Cause] = []
    is_own_turn_end = type(action_events[0]) is EndTurnEvent and group.seat == game.state.seat
    if is_own_turn_end and violation.rule == "reshuffle":  # Extra cards may exhaust a deck early.
        sources = game.state.turn.extra_card_sources
        causes = [Cause(source.card, summary=MistimedShuffle.summary) for source in sources]
    elif isinstance(violation, DefectiveSteps):
        causes = _list_step_causes(game, group.missing_steps[0])
    elif isinstance(violation, ExtraMove) and violation.rule == "unexplained-move":
        assert violation.move is not None
        causes = _list_extra_move_causes(game, violation, violation.move, action_events)
    default_cause = Cause(_get_first_card(violation))
    if not causes or causes == [default_cause]:
        return violation
    blamed_cards = [causes[0].card] if causes[0].card else []
    return replace(
        violation,
        causes=tuple(dict.fromkeys([*causes, default_cause])),
        cards=tuple(dict.fromkeys([*blamed_cards, *violation.cards])),
    )


def add_alternative_cause(game: Game, violation: Violation, alternative: Violation) -> Violation:
    """Return `violation` with the bug that `alternative` reports as its least likely cause."""
    causes = violation.causes or (Cause(_get_first_card(violation)),)
    card = alternative.causes[-1].card if alternative.causes else _get_first_card(alternative)
    cause = Cause(card, game.rules.refine_rule_id(alternative), alternative.summary)
    return replace(violation, causes=(*causes, cause))


def _get_first_card(violation: Violation) -> str:
    return violation.cards[0] if violation.cards else ""


def _list_step_causes(game: Game, missing_step: MissingStep) -> list[Cause]:
    expected, actual, context = missing_step.step, missing_step.actual_event, missing_step.context
    if not isinstance(expected, MoveEvent):
        return []
    if actual is None and context.rule == "end-of-turn" and messages.is_draw(expected):
        return [Cause(source.card) for source in game.state.turn.extra_card_sources]
    if not isinstance(actual, MoveEvent) or actual.card != expected.card:
        return []
    owner = get_zone_owner(actual.to)
    if get_zone_owner(actual.source) is None and owner is not None:
        return [
            Cause(card, "gain-destination")
            for card in game.seats[owner].characters
            if any(_is_redirect(node, actual) for node in _list_nodes(game, card))
        ]
    is_own_discard = messages.is_own_move(expected, get_zone_kind(expected.source), "discard")
    return [_WRONG_OWNER] if is_own_discard and _is_discarded_by_another(actual) else []


def _list_extra_move_causes(
    game: Game, violation: ExtraMove, move: MoveEvent, action_events: list[Event]
) -> list[Cause]:
    """Return the cards whose text can make `move`: those just played, then the lasting ones."""
    if get_zone_kind(move.source) == "discard" and _is_discarded_by_another(move):
        return [_WRONG_OWNER]
    move_index = action_events.index(move) if move in action_events else len(action_events)
    cards = [event.card for event in action_events[:move_index][::-1] if type(event) is PlayEvent]
    seat = get_zone_owner(move.to)
    seat = game.state.seat if seat is None else seat
    is_new_hand = violation.is_at_turn_end and messages.is_draw(move) and seat == game.state.seat
    if is_new_hand:
        cards += [source.card for source in game.state.turn.extra_card_sources]
    elif violation.subject_card:
        cards.append(violation.subject_card)
    if seat == game.state.seat:
        cards += [listener.source.card for listener in game.state.turn.listeners]
    cards += game.seats[seat].characters
    return [
        Cause(card)
        for card in dict.fromkeys(cards)
        if any(
            isinstance(node, ExtraCardsStep) if is_new_hand else _can_cause_move(node, move)
            for node in _list_nodes(game, card)
        )
    ]


def _can_cause_move(node: SpecNode, move: MoveEvent) -> bool:
    if messages.is_draw(move):
        return isinstance(node, Step) and node.traits.fires == "draw"
    is_source = isinstance(node, SelectionSpec) and get_zone_kind(move.source) in node.sources
    return is_source or (get_zone_kind(move.source) == "discard" and _is_redirect(node, move))


def _is_redirect(node: SpecNode, move: MoveEvent) -> bool:
    return isinstance(node, RedirectSpec) and node.redirect == get_zone_kind(move.to)


def _is_discarded_by_another(move: MoveEvent) -> bool:
    """Return whether `move` is from one player's pile to another player's discard pile."""
    is_other_owner = get_zone_owner(move.source) not in (None, get_zone_owner(move.to))
    return is_other_owner and get_zone_kind(move.to) == "discard"


def _list_nodes(game: Game, name: str) -> list[SpecNode]:
    """Return the nodes of the text of the card or Character `name`."""
    catalog = game.compiled_catalog.catalog
    return list(walk_nodes(catalog.characters.get(name) or catalog.cards.get(name)))
