"""Compiler for card selections, shared by discarding, gaining, revealing and other steps."""

from collections.abc import Callable, Iterable, Iterator

from verifier import limits
from verifier.catalog import effect_schema as lang
from verifier.catalog.catalog import CardSet, Catalog
from verifier.engine import lineup, plays, retained_cards, tokens
from verifier.engine.compiled_cards import UNLIMITED
from verifier.engine.decisions import CardSelection, LoggedChoice, UnloggedAlternativeChoice
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.effects import conditions
from verifier.engine.game import Game
from verifier.engine.turn_violations import TooFewCardsSelected
from verifier.engine.violations import Violation
from verifier.model.zones import ORDERED_ZONES, get_zone_id

type Selector = Callable[[Game, EffectContext, tuple[str, ...]], Iterator[CardLocation]]
"""Yields cards to move to one of the given zones. Process each before the next."""


def compile_selector(node: lang.SelectionSpec, verb: str, catalog: Catalog) -> Selector:
    names = conditions.compile_filter(node.card, catalog, node.sources[0])
    piles: tuple[str, ...] = node.sources
    can_decline = node.may
    is_random = node.random
    same_name_in = node.same_name_in
    distinct_trait = node.different
    sources = [tuple(get_zone_id(pile, seat) for pile in piles) for seat in range(limits.PLAYERS)]
    is_optional = node.may or node.up_to is not None or node.count == "any"
    limit = node.count if node.up_to is None else node.up_to
    is_measured = isinstance(limit, lang.CountSpec) and limit.value is not None
    compute_count = conditions.compile_amount(
        UNLIMITED if isinstance(limit, str) else limit, catalog
    )
    is_it = piles[0] == "it"
    is_this = piles[0] == "this"
    is_nemesis = piles == ("nemesis",)
    is_weakness = piles == ("weakness",)
    is_returned_at_once = isinstance(node, lang.PlaySpec) and node.back == "now"
    is_main = piles == ("main",)
    is_from_bottom = node.end == "bottom"
    compute_max_cost = conditions.compile_amount(node.max_cost or 0, catalog)
    max_total_cost = node.max_total_cost
    is_same_type = node.same is not None
    may_be_frozen = (
        verb == "gain" and "lineup" in piles and bool(catalog.find_by_node_type(lang.FreezeStep))
    )
    has_restrictions = (
        may_be_frozen or "under" in piles or node.max_cost is not None or max_total_cost is not None
    )

    def restrict_selection(game: Game, selection: CardSelection) -> CardSelection:
        context = selection.context
        if node.max_cost is not None:
            _limit_cost(game, selection, compute_max_cost(game, context))
        if max_total_cost is not None:
            _limit_cost(game, selection, max_total_cost)
        if may_be_frozen:
            _exclude_frozen_cards(game, selection)
        if "under" in piles:
            zone = game.seats[context.seat].under
            cards = retained_cards.list_retained_cards(game.state, zone)
            selection.excluded = [(zone, card) for card in cards]
        return selection

    def build_selection(
        game: Game, context: EffectContext, destinations: tuple[str, ...]
    ) -> CardSelection:
        if is_it or is_this:
            locations = list(context.subjects) if is_it else locate_source_card(game, context)
            candidates = _filter_present_cards(game, context, locations)
            zones = tuple(zone for zone, _ in candidates)
            selection = CardSelection(
                context, verb, zones, names, destinations, not is_optional, candidates
            )
            return restrict_selection(game, selection) if has_restrictions else selection
        zones = sources[context.seat]
        if is_nemesis:
            zones = (
                tuple(conditions.list_available_nemesis_stacks(game)) or game.rules.nemesis_stacks
            )
        selection = CardSelection(
            context, verb, zones, names, destinations, not is_optional, None, is_random
        )
        if same_name_in:
            selection.names = intersect_names(
                game, selection, _get_comparison_names(game, context, node)
            )
        return restrict_selection(game, selection) if has_restrictions else selection

    def select_up_to_count(
        game: Game, context: EffectContext, destinations: tuple[str, ...]
    ) -> Iterator[CardLocation]:
        if is_weakness and not game.zones["weakness"]:
            return
        selection = build_selection(game, context, destinations)
        count = compute_count(game, context)
        selection.is_logged_completely = is_measured
        if can_decline and count > 1 and _count_available(game, selection, count) < count:
            return
        is_from_top = selection.candidates is None and selection.zones[0] in ORDERED_ZONES
        remaining_cost = max_total_cost or 0
        for remaining_count in range(count - 1, -1, -1):
            if is_from_bottom:
                selection.candidates = [("main", card) for card in game.zones["main"][-1:]]
            elif is_from_top:
                selection.candidates = _list_top_cards(game, selection)
            if selection.candidates is not None and not selection.candidates:
                if is_main and selection.is_required:
                    lineup.handle_missing_main_card(game)
                return
            location = game.decide(selection)
            if location is None:
                if is_measured and selection.is_required and selection.candidates:
                    violation = _build_too_few_violation(game, selection, count)
                    game.events.report_missing_selection(selection, violation)
                return
            if same_name_in and same_name_in != "played":
                name = game.card_oracle.identify_card(location, context)
                game.card_oracle.locate_card(get_zone_id(same_name_in, context.seat), name, context)
            if distinct_trait:
                selection.names = exclude_same_trait(game, selection, location, distinct_trait)
            if remaining_count and verb == "reveal":
                selection.excluded = *selection.excluded, location
            if is_same_type:
                same_names = catalog.group_by_trait("type")[game.get_trait(location[1], "type")]
                selection.names = intersect_names(game, selection, same_names)
            if max_total_cost is not None:
                remaining_cost -= game.get_trait(location[1], "cost")
                _limit_cost(game, selection, remaining_cost)
            context.takes_bottom_card = is_from_bottom
            yield location
            context.takes_bottom_card = False
            selection.is_required |= can_decline
            if selection.candidates is not None and not is_from_top:
                selection.candidates = _list_remaining_candidates(game, selection, location)

    def select_all(
        game: Game, context: EffectContext, destinations: tuple[str, ...]
    ) -> Iterator[CardLocation]:
        selection = build_selection(game, context, destinations)
        first_location = None
        if can_decline:  # All or none, as decided by the first card.
            first_location = game.decide(selection)
            if first_location is None:
                return
            yield first_location
            selection = build_selection(game, context, destinations)
        locations = (
            _SUBSET_SELECTORS[node.only](game, selection)
            if node.only
            else game.zone_oracle.find_matches(selection)
        )
        if is_returned_at_once and first_location is not None:
            selection.candidates = locations
            locations = _list_remaining_candidates(game, selection, first_location)
        if verb == "reveal" or (verb == "move" and destinations[0] not in ORDERED_ZONES):
            yield from locations
            return
        selection.is_required = True
        selection.candidates = locations
        while selection.candidates:
            location = game.decide(selection)
            if location is None:
                return
            yield location
            selection.candidates = _list_remaining_candidates(game, selection, location)

    return select_all if node.count == "all" else select_up_to_count


def _limit_cost(game: Game, selection: CardSelection, max_cost: int) -> None:
    card_filter = lang.CardFilter.model_construct(max_cost=max_cost)
    names = game.compiled_catalog.catalog.find_by_filter(card_filter)
    selection.names = names if selection.names is None else names.intersect_names(selection.names)


def _exclude_frozen_cards(game: Game, selection: CardSelection) -> None:
    frozen_cards = {
        card
        for card, _ in tokens.FROZEN_TOKENS.get_value(game.state)
        if tokens.is_frozen(game, card, selection.context)
    }
    if frozen_cards and game.evaluate_ruling(("frozen-token", "no-gain")):
        selection.names = intersect_names(
            game, selection, game.compiled_cards.keys() - frozen_cards
        )


def _build_too_few_violation(game: Game, selection: CardSelection, count: int) -> Violation:
    context = selection.context
    player = game.seats[context.seat].name
    zone_title = game.format_zone(selection.zones[0])
    return TooFewCardsSelected(context.card, context.rule, player, count, zone_title)


def _list_top_cards(game: Game, selection: CardSelection) -> list[CardLocation]:
    locations = []
    for zone in selection.zones:
        if (card := game.get_top_card(zone, selection.context)) is not None:
            locations.append((zone, card))
    return locations


def intersect_names(game: Game, selection: CardSelection, names: Iterable[str]) -> CardSet:
    """Return those of `names` that `selection` accepts."""
    if selection.names is None:
        return game.compiled_catalog.catalog.find_by_filter(None).intersect_names(names)
    return selection.names.intersect_names(names)


def exclude_same_trait(
    game: Game, selection: CardSelection, location: CardLocation, trait: str
) -> CardSet:
    """Return the names of `selection` that differ in `trait` from the card at `location`.

    A card with several types counts as whichever type the other selected cards lack.
    """
    _, card = location
    if trait == "name":
        card = game.card_oracle.identify_card(location, selection.context)
    catalog = game.compiled_catalog.catalog
    exempt_names = catalog.multi_type_cards if trait == "type" else CardSet()
    if exempt_names and game.card_oracle.matches_filter(card, exempt_names):
        return intersect_names(game, selection, game.compiled_cards)
    excluded_names = catalog.group_by_trait(trait)[game.get_trait(card, trait)].definite
    return intersect_names(
        game, selection, game.compiled_cards.keys() - (excluded_names - exempt_names)
    )


def _get_comparison_names(game: Game, context: EffectContext, node: lang.SelectionSpec) -> set[str]:
    """Return the possible names in the pile `node.same_name_in`.

    If `node` selects all matches, the pile's cards are identified instead.
    """
    if node.same_name_in == "played":
        return {entry.card for entry in game.state.turn.history if entry.kind == "play"}
    zone = get_zone_id(str(node.same_name_in), context.seat)
    cards = game.zones[zone][:]
    if node.count == "all":
        return {game.card_oracle.identify_card((zone, card), context) for card in cards}
    return {name for card in cards for name in game.card_oracle.get_possible_names(card)}


def _find_cheapest(game: Game, selection: CardSelection) -> list[CardLocation]:
    for names in game.compiled_catalog.catalog.group_by_trait("cost").values():
        if locations := game.zone_oracle.find_matches(
            selection.copy_with(names, selection.is_required)
        ):
            return locations
    return []


def _select_by_one_name(game: Game, selection: CardSelection) -> list[CardLocation]:
    """Return the cards of one chosen name, which may match no card.

    The log may state the name, or imply it by the cards that move.
    """
    card_index = game.compiled_catalog.catalog.card_index
    name = game.decide(LoggedChoice(card_index.find_name, selection.context))
    selected_locations: list[CardLocation] = []
    if name is None:
        location = game.decide(selection.copy_with(selection.names, is_required=False))
        if location is None and game.decide(UnloggedAlternativeChoice()):
            location = game.decide(selection)
        if location is None:
            return []
        name = game.card_oracle.identify_card(location, selection.context)
        selected_locations.append((location[0], name))
    names = intersect_names(game, selection, [name])
    remainder = selection.copy_with(names, selection.is_required, selected_locations)
    return selected_locations + game.zone_oracle.find_matches(remainder)


_SUBSET_SELECTORS: frozendict[str, Callable[[Game, CardSelection], list[CardLocation]]] = (
    frozendict(
        {
            "duplicates": lambda game, selection: game.zone_oracle.find_duplicates(selection),
            "lowest-cost": _find_cheapest,
            "one-name": _select_by_one_name,
        }
    )
)


def _count_available(game: Game, selection: CardSelection, count_limit: int) -> int:
    if selection.candidates is not None:
        return len(game.zone_oracle.find_matches(selection))
    return sum(
        game.zone_oracle.count_cards(zone, selection.names, count_limit, selection.context)
        for zone in selection.zones
    )


def _list_remaining_candidates(
    game: Game, selection: CardSelection, selected_location: CardLocation
) -> list[CardLocation]:
    """Return the candidates other than `selected_location` that are still in their zones."""
    locations = [
        (zone, game.card_oracle.get_known_name(card)) for zone, card in selection.candidates or ()
    ]
    selected_location = selected_location[0], game.card_oracle.get_known_name(selected_location[1])
    if selected_location in locations:
        locations.remove(selected_location)
    return _filter_present_cards(game, selection.context, locations)


def _filter_present_cards(
    game: Game, context: EffectContext, locations: list[CardLocation]
) -> list[CardLocation]:
    located = (
        (zone, game.card_oracle.find_remaining_card(zone, card, context))
        for zone, card in locations
    )
    return [(zone, card) for zone, card in located if card is not None]


def locate_source_card(game: Game, context: EffectContext) -> list[CardLocation]:
    """Return the location of `context.card` as a list, empty if it is unavailable."""
    if context.source_zone:
        return [(context.source_zone, context.card)]
    borrowed_card = plays.find_borrowed_card(game, context.history_index)
    if borrowed_card is not None and borrowed_card.is_returned:
        return [(borrowed_card.return_zone, context.card)] if borrowed_card.return_zone else []
    if context.seat != game.state.seat:
        return []
    if game.state.phase == "between" and not borrowed_card:  # One edition cleans up first.
        return [(game.active_player.discard, context.card)]
    zone = game.active_player.play
    borrowed_names = [borrowed.card for borrowed in game.state.turn.list_unreturned_cards()]
    has_own_copy = game.zones[zone].count(context.card) > borrowed_names.count(context.card)
    return [(zone, context.card)] if borrowed_card or has_own_copy else []
