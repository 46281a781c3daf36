"""Paying a Crisis's demands, and checking whether the payment beats it."""

from collections.abc import Iterator, Sequence

from verifier.catalog.crisis_schema import BeatSpec, DemandSpec
from verifier.catalog.descriptions import format_demand
from verifier.engine import history, triggers
from verifier.engine.decisions import CardSelection, UnknownOutcomeChoice
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.effects import selection as selections
from verifier.engine.effects.conditions import compile_filter
from verifier.engine.game import Game
from verifier.engine.modes.crisis.violations import DemandExceeded, DemandNotMet
from verifier.engine.violations import Violation
from verifier.model.events import RevealEvent
from verifier.model.zones import ORDERED_ZONES, get_discard_zone, get_zone_id, get_zone_owner

_DESTINATION_PILES = frozendict({"discard": "discard", "destroy": "destroyed"})


def _iter_demands(game: Game, to_beat: BeatSpec) -> Iterator[tuple[DemandSpec, Sequence[int]]]:
    """Yield each demand with the seats whose cards jointly pay it."""
    seats = game.list_seats_from(game.state.seat)
    yield from ((demand, [seat]) for demand in to_beat.each for seat in seats)
    yield from ((demand, seats) for demand in to_beat.team)


def _list_source_zones(demand: DemandSpec, seats: Sequence[int]) -> tuple[str, ...]:
    zones = (get_zone_id(pile, seat) for seat in seats for pile in demand.sources)
    return tuple(dict.fromkeys(zones))


def _compute_payment_total(game: Game, demand: DemandSpec, cards: Sequence[str]) -> int:
    if demand.worth:
        return sum(game.get_trait(card, demand.worth, prefers_high=True) for card in cards)
    return len(cards)


def can_pay_demands(game: Game, to_beat: BeatSpec) -> bool:
    """Return whether the team's known cards can pay the demands of `to_beat`."""
    for demand, seats in _iter_demands(game, to_beat):
        cards: list[str] = []
        for zone in _list_source_zones(demand, seats):
            cards += game.zones[zone]
            if discard_zone := get_discard_zone(zone):
                cards += game.zones[discard_zone]
        catalog = game.compiled_catalog.catalog
        names = catalog.find_by_filter(demand.card)
        cards = [card for card in cards if card in names.definite]
        if demand.different:
            exempt_names = catalog.multi_type_cards if demand.different == "type" else ()
            other_cards = [card for card in cards if card not in exempt_names]
            total = len(cards) - len(other_cards)
            total += history.count_distinct_traits(game, other_cards, demand.different)
        else:
            total = _compute_payment_total(game, demand, cards)
        if isinstance(demand.count, int) and total < demand.count:
            return False
    return True


def pay_demands(game: Game, to_beat: BeatSpec, crisis: str) -> list[CardLocation] | None:
    """Pay `to_beat`. Return the paid cards' new locations, or None if payment is incomplete."""
    paid_locations: list[CardLocation] = []
    is_complete = True
    for demand, seats in _iter_demands(game, to_beat):
        locations = _pay_demand(game, demand, seats, crisis)
        if locations is None:
            is_complete = False
        else:
            paid_locations += locations
    return paid_locations if is_complete else None


def _build_selection(
    game: Game, demand: DemandSpec, seats: Sequence[int], context: EffectContext
) -> CardSelection:
    """Return the request for one card towards `demand`."""
    pile = _DESTINATION_PILES.get(demand.do)
    targets = [get_zone_id(pile, seat) for seat in seats] if pile else []
    redirect_zones = [other for zone in targets for other in game.get_redirect_zones(zone)]
    return CardSelection(
        context,
        "move" if pile else "reveal",
        _list_source_zones(demand, seats),
        compile_filter(demand.card, game.compiled_catalog.catalog),
        (*dict.fromkeys(targets), *redirect_zones),
        is_random=demand.random,
        is_logged_completely=True,
    )


def _pay_demand(
    game: Game, demand: DemandSpec, seats: Sequence[int], crisis: str
) -> list[CardLocation] | None:
    """Pay `demand`. Return the paid cards' new locations, or None if payment is incomplete."""
    assert isinstance(demand.count, int)
    context = EffectContext(seats[0], crisis, "crisis-attempt")
    pile = _DESTINATION_PILES.get(demand.do)
    zones = _list_source_zones(demand, seats)
    selection = _build_selection(game, demand, seats, context)
    paid_locations: list[CardLocation] = []
    while True:
        total = _compute_payment_total(game, demand, [card for _, card in paid_locations])
        selection.is_required = total < demand.count
        if not selection.is_required:
            if not demand.worth:
                return paid_locations
            if game.evaluate_ruling(("crisis-worth", "exactly")):
                if total > demand.count:
                    game.events.report_violation(DemandExceeded(crisis, demand.worth))
                return paid_locations
        if zones[0] in ORDERED_ZONES:
            selection.candidates = [
                (zone, card) for zone in zones if (card := game.get_top_card(zone, context))
            ]
        location = None if selection.candidates == [] else game.decide(selection)
        if location is None:
            if not selection.is_required:
                return paid_locations
            violation = _build_underpayment_violation(game, demand, seats, crisis, paid_locations)
            game.events.report_missing_selection(selection, violation)
            return None
        if demand.different:
            selection.names = selections.exclude_same_trait(
                game, selection, location, demand.different
            )
        if (paid_location := _pay_card(game, location, pile, context)) is None:
            return None
        paid_locations.append(paid_location)
        selection.excluded = () if pile else paid_locations


def _pay_card(
    game: Game, location: CardLocation, pile: str | None, context: EffectContext
) -> CardLocation | None:
    """Move the card at `location` to `pile`, or reveal it. Return its new location, or None."""
    zone, card = location
    if pile is None:
        game.events.announce_event(RevealEvent(card, zone), context)
        return location
    owner = get_zone_owner(zone)
    seat = context.seat if owner is None else owner
    owner_context = EffectContext(seat, context.card, context.rule)
    move = game.move_card(card, zone, get_zone_id(pile, seat), owner_context)
    if move is None:
        return None
    owner_context.subjects = ((move.to, move.card),)
    if pile == "discard":
        triggers.record_discards(game, owner_context)
    return move.to, move.card


def _build_underpayment_violation(
    game: Game,
    demand: DemandSpec,
    seats: Sequence[int],
    crisis: str,
    paid_locations: list[CardLocation],
) -> Violation:
    player = game.seats[seats[0]].name if len(seats) == 1 else None
    names = [game.card_oracle.get_known_name(card) for _, card in paid_locations]
    paid_cards = tuple(name if name in game.compiled_cards else None for name in names)
    return DemandNotMet(crisis, player, paid_cards, format_demand(demand))


def is_attempt_successful(
    game: Game, to_beat: BeatSpec, locations: Sequence[CardLocation], context: EffectContext
) -> bool:
    """Return whether the cards paid, at `locations`, meet the conditions of `to_beat`."""
    catalog = game.compiled_catalog.catalog
    if to_beat.if_different and not _have_different_names(game, locations, context):
        return False
    if to_beat.if_all:
        names = catalog.find_by_filter(to_beat.if_all)
        if not all(game.card_oracle.matches_filter(card, names) for _, card in locations):
            return False
    required_names = compile_filter(to_beat.if_any, catalog)
    return required_names is None or any(
        game.card_oracle.matches_filter(card, required_names) for _, card in locations
    )


def _have_different_names(
    game: Game, locations: Sequence[CardLocation], context: EffectContext
) -> bool:
    """Return whether no name repeats. Two copies of a placeholder may be different cards."""
    seen_names: set[str] = set()
    for location in locations:
        name = game.card_oracle.identify_card(location, context)
        is_placeholder = game.compiled_catalog.catalog.cards[name].stands_in
        if name in seen_names and not (is_placeholder and game.decide(UnknownOutcomeChoice())):
            return False
        seen_names.add(name)
    return True
