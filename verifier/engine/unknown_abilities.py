"""Lasting abilities with unknown text: which are active, and which violations they may excuse."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from verifier.catalog.cards import Card
from verifier.catalog.declarations import format_declaration_hint
from verifier.catalog.partial_facts import PartialAmount, get_upper_bound
from verifier.engine.allowances import Allowance
from verifier.engine.compiled_cards import UNLIMITED
from verifier.engine.game import Game
from verifier.engine.state import GameState, Seat
from verifier.engine.turn_violations import PowerAssumed
from verifier.engine.violations import Violation
from verifier.formatting import format_series
from verifier.model.zones import get_zone_kind, get_zone_owner

OVERRIDABLE_RULES: Final = frozenset({
    "attack", "card-effect", "defense", "end-of-turn", "first-appearance", "gain-destination",
    "location", "not-for-sale", "power", "price", "reshuffle", "unexplained-move",
})  # fmt: skip
"""The rules that an unknown ongoing ability might override."""


def find_unknown_abilities(game: Game, state: GameState, seat: int | None) -> list[Card]:
    """Return the active cards that may have an unknown ability.

    This covers the active player, `seat` if given, and the face-up tops of the stacks.
    """
    compiled_catalog = game.compiled_catalog
    if not compiled_catalog.has_unknown_text:
        return []
    cards = []
    seats = [state.seat] if seat is None or seat == state.seat else [state.seat, seat]
    for index in seats:
        if index < 0:
            continue
        player = game.seats[index]
        if index not in state.face_down_seats:
            characters = [compiled_catalog.characters[name] for name in player.characters]
            cards += [character.card for character in characters if character.has_unknown_ongoing]
        cards += _filter_unknown_cards(game, state.zones[player.play], is_stack_top=False)
    top_cards = [
        card for stack in game.rules.list_face_up_stacks(state) for card in state.zones[stack][:1]
    ]
    return cards + _filter_unknown_cards(game, top_cards, is_stack_top=True)


def _filter_unknown_cards(game: Game, cards: list[str], is_stack_top: bool) -> list[Card]:
    catalog = game.compiled_catalog.catalog
    unknown_text_cards = catalog.unknown_text_cards
    unknown_cards = []
    for card in cards:
        names = [card] if card in game.compiled_cards else game.card_oracle.get_possible_names(card)
        candidates = [
            catalog.cards[name]
            for name in sorted(unknown_text_cards.intersection(names))
            if is_stack_top or game.compiled_cards[name].has_unknown_ongoing
        ]
        if candidates:  # An unseen card counts as the candidate that may give the most Power.
            unknown_cards.append(
                max(candidates, key=lambda c: (_get_lasting_power(c), c.stands_in))
            )
    return unknown_cards


def get_max_amount(card: Card, amount: PartialAmount | None) -> int:
    """Return the most that `card` may give of the Power or draws that it states as `amount`."""
    if amount is None:
        return 0 if card.nothing_else else UNLIMITED
    return get_upper_bound(amount)


def _get_lasting_amount(card: Card, amount: PartialAmount | None) -> int:
    """Return `get_max_amount` per turn. A Nemesis gives an exact amount only when it resolves."""
    return 0 if card.role == "nemesis" and isinstance(amount, int) else get_max_amount(card, amount)


def _get_lasting_power(card: Card) -> int:
    return _get_lasting_amount(card, card.power)


def add_lasting_allowances(game: Game) -> None:
    """Give an allowance to each active unknown ability that has none this turn."""
    state, turn = game.state, game.state.turn
    existing_counts = Counter([a.card for a in turn.ledger.allowances if a.is_lasting])
    for card in find_unknown_abilities(game, state, None):
        existing_counts[card.name] -= 1
        if existing_counts[card.name] >= 0:
            continue
        allowance = Allowance(
            card.name,
            power=_get_lasting_power(card) * turn.power_multiplier,
            draws=_get_lasting_amount(card, card.draws),
            allows_other=not card.nothing_else or card.role == "crisis",
            is_lasting=True,
            is_open=False,
        )
        turn.ledger = turn.ledger.add_allowance(allowance)
        game.events.report_ledger()


def report_assumed_power(game: Game, avoided_violation: Violation) -> None:
    """Report that the Power just attributed to unknown text avoids `avoided_violation`."""
    ledger = game.state.turn.ledger
    names = tuple(dict.fromkeys(ledger.power_sources))
    cards = [get_unknown_card(game, name, [game.active_player]) for name in names]
    declarations = [
        format_declaration_hint(card, ["up to N Power"]) for card in cards if card.power is None
    ]
    min_power = ledger.shortfall if avoided_violation.rule == "afford" else ledger.min_power
    game.events.report_assumption(
        PowerAssumed(avoided_violation, names, min_power, tuple(declarations))
    )
    game.events.report_ledger()


def add_bound_note(game: Game, violation: Violation) -> Violation:
    """Return `violation` with the partial facts that bound this turn's unknown Power, if any."""
    names = dict.fromkeys([allowance.card for allowance in game.state.turn.ledger.allowances])
    cards = [get_unknown_card(game, name, [game.active_player]) for name in names]
    facts = [f"{card.name} gives {card.power} Power" for card in cards if card.power is not None]
    return violation.add_note(f"As declared, {format_series(facts)}.") if facts else violation


def get_unknown_card(game: Game, name: str, seats: Sequence[Seat]) -> Card:
    """Return the Character `name` of one of `seats` if its text is unknown, or else the card."""
    catalog = game.compiled_catalog.catalog
    is_character = any(name in seat.characters for seat in seats)
    if name not in catalog.cards or (is_character and catalog.characters[name].unknown):
        return catalog.characters[name]
    return catalog.cards[name]


def list_excusing_cards(game: Game, violation: Violation, cards: Sequence[Card]) -> list[str]:
    """Return the names of those of `cards` whose unknown ability might allow `violation`."""
    if violation.rule not in OVERRIDABLE_RULES or violation.exceeds_allowances:
        return []
    if violation.rule == "not-for-sale" and game.rules.find_specific_rule_id(violation):
        return []  # A mode's own rule forbids the purchase.
    if draw_count := _count_extra_draws(violation):
        counts = {card.name: _count_available_draws(game, card) for card in cards}
        is_covered = sum(counts.values()) >= draw_count
        return [name for name, count in counts.items() if count and is_covered]
    is_first_appearance = violation.rule == "first-appearance"
    names = [
        card.name
        for card in cards
        if not card.nothing_else
        or card.role == "crisis"
        or (card.role == "nemesis" and is_first_appearance)
    ]
    return list(dict.fromkeys(names))


def excuse_violation(game: Game, violation: Violation, names: Sequence[str]) -> Violation:
    """Return `violation` with a note that the cards `names` might allow it, and use their draws."""
    turn = game.state.turn
    draw_count = _count_extra_draws(violation)
    for name in names:
        share = min(draw_count, turn.ledger.count_draws(name))
        draw_count -= share
        turn.ledger = turn.ledger.spend_draws(name, share)
    return violation.add_note(f"The unknown text of {' or '.join(names)} might allow this.")


def _count_extra_draws(violation: Violation) -> int:
    """Return the number of unexplained draws of the active player that `violation` reports."""
    move = violation.move
    if move is None or violation.rule != "unexplained-move":
        return 0
    is_draw = get_zone_kind(move.source) == "deck" and get_zone_kind(move.to) == "hand"
    is_active = get_zone_owner(move.source) == get_zone_owner(move.to) == violation.active_seat
    return violation.move_count if is_draw and is_active else 0


def _count_available_draws(game: Game, card: Card) -> int:
    ledger = game.state.turn.ledger
    if ledger.list_allowances(card.name):
        return ledger.count_draws(card.name)
    return _get_lasting_amount(card, card.draws)
