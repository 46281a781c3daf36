"""Compiler for the amounts and conditions of the card language."""

from verifier.catalog import effect_schema as lang
from verifier.catalog.cards import TYPES
from verifier.catalog.catalog import CardSet, Catalog
from verifier.engine import continuous_effects, history, plays, tokens
from verifier.engine.compiled_cards import UNLIMITED, Amount, Predicate, RulingCondition
from verifier.engine.decisions import OptionChoice, UnloggedAlternativeChoice
from verifier.engine.effect_context import NO_HISTORY_INDEX, CardLocation, EffectContext
from verifier.engine.game import Game
from verifier.model.zones import get_zone_id, get_zone_owner

_UNOWNED_PILES = ("lineup", "main", "nemesis", "destroyed", "under-crisis")
_HISTORY_KINDS = frozendict({"played": "play", "gained": "gain", "discarded": "discard"})


def compile_ruling_condition(reading: lang.ReadingSpec | bool | None) -> RulingCondition:
    if isinstance(reading, lang.ReadingSpec):
        return reading.ruling, reading.reading
    return bool(reading)


def compile_filter(
    card_filter: lang.CardFilter | None, catalog: Catalog, pile: str = "hand"
) -> CardSet | None:
    """Return the cards that pass `card_filter` while they are in `pile`."""
    if card_filter is None:
        return None
    return catalog.find_by_filter(card_filter, is_owned=pile not in _UNOWNED_PILES)


def compile_amount(value: int | lang.CountSpec, catalog: Catalog) -> Amount:
    if isinstance(value, int):
        return lambda game, context: value
    if value.value == "any-power":
        count: Amount = _choose_played_power
    elif value.value:
        count = _compile_measure(value.count, value.value, catalog)
    else:
        count = _compile_counter(
            catalog,
            value.count,
            compile_filter(value.card, catalog, value.count),
            UNLIMITED,
            value.different,
        )
    return lambda game, context: value.times * count(game, context) + value.plus


def _choose_played_power(game: Game, context: EffectContext) -> int:
    """Return the Power that a card played earlier this turn, of the player's choice, has given."""
    turn = game.state.turn
    power_by_play = {
        index: 0
        for index, entry in enumerate(turn.history)
        if entry.kind == "play" and index != context.history_index
    }
    for term in turn.power_terms:
        if term.history_index in power_by_play:
            power_by_play[term.history_index] += term.undoubled_amount
    amounts = sorted(set(power_by_play.values()), reverse=True)
    if not amounts:
        return 0
    return amounts[game.decide(OptionChoice([str(amount) for amount in amounts], context))]


def list_locations(game: Game, context: EffectContext, subject: str) -> list[CardLocation]:
    """Return the cards of `subject`, which is "it" or a pile of `context.seat`."""
    if subject == "it":
        return list(context.subjects)
    is_all_play = subject == "in-play"
    zones = [s.play for s in game.seats] if is_all_play else [get_zone_id(subject, context.seat)]
    return [(zone, card) for zone in zones for card in game.zones[zone]]


def _compile_measure(subject: str, value: str, catalog: Catalog) -> Amount:
    def list_costs(game: Game, context: EffectContext) -> list[int]:
        return [game.get_trait(card, "cost") for _, card in list_locations(game, context, subject)]

    def choose_cost(game: Game, context: EffectContext) -> int:
        cards = [card for _, card in list_locations(game, context, subject)]
        unseen_cards = [card for card in cards if card not in game.compiled_cards]
        if unseen_cards and (unseen_cards == cards or game.decide(UnloggedAlternativeChoice())):
            return int(game.get_trait(unseen_cards[0], "cost"))
        known_cards = [card for card in cards if card not in unseen_cards]
        costs: list[int] = sorted({game.get_trait(card, "cost") for card in known_cards})
        if not costs:
            return 0
        return costs[game.decide(OptionChoice([str(cost) for cost in costs], context))]

    def find_highest_vp(game: Game, context: EffectContext) -> int:
        if subject == "it":
            return max([0, *(game.get_trait(card, "vp") for _, card in context.subjects)])
        return game.zone_oracle.find_highest_value(
            get_zone_id(subject, context.seat), catalog.group_by_trait("vp"), context
        )

    def sum_vp(game: Game, context: EffectContext) -> int:
        return sum(game.get_trait(card, "vp") for _, card in list_locations(game, context, subject))

    if value == "total-vp":
        return sum_vp
    if value == "total-cost":
        return lambda game, context: sum(list_costs(game, context))
    return choose_cost if value == "any-cost" else find_highest_vp


def _compile_counter(
    catalog: Catalog,
    subject: str,
    names: CardSet | None,
    count_limit: int,
    distinct_trait: str | None = None,
    source: str | None = None,
) -> Amount:
    is_owned = subject not in _UNOWNED_PILES

    def list_history_cards(game: Game, context: EffectContext) -> list[str]:
        # Only plays can be nested, so the querying entry matters only for plays.
        querying_index = context.history_index if subject == "played" else NO_HISTORY_INDEX
        kind = _HISTORY_KINDS[subject]
        return list(
            history.iter_prior_cards(
                game, kind, names, querying_index, context.is_character, source=source
            )
        )

    def count_history_entries(game: Game, context: EffectContext) -> int:
        history_cards = list_history_cards(game, context)
        if subject == "played" and context.history_index >= 0:
            entry = game.state.turn.history[context.history_index]
            # Exclude a replayed card's original play, unless the replay counts as a new play.
            if entry.card in history_cards and not history.is_entry_counted(game, entry):
                return len(history_cards) - 1
        return len(history_cards)

    def count_subject_cards(game: Game, context: EffectContext) -> int:
        return sum(
            names is None or game.card_oracle.matches_filter(card, names)
            for _, card in context.subjects
        )

    def count_pile_cards(game: Game, context: EffectContext) -> int:
        count = game.zone_oracle.count_cards(
            get_zone_id(subject, context.seat), names, count_limit, context
        )
        if subject == "play" and context.seat == game.state.seat and game.has_controllers:
            controlled_locations = continuous_effects.find_controlled_cards(game)
            count += sum(
                names is None or game.card_oracle.matches_filter(card, names)
                for _, card in controlled_locations
            )
        return count

    def count_distinct_values(game: Game, context: EffectContext) -> int:
        if subject in _HISTORY_KINDS:
            locations = [("", card) for card in list_history_cards(game, context)]
        else:
            locations = list_locations(game, context, subject)
            locations = [
                location
                for location in locations
                if names is None or game.card_oracle.matches_filter(location[1], names)
            ]
        by_name = distinct_trait == "name"
        cards = [
            game.card_oracle.identify_card(location, context) if by_name else location[1]
            for location in locations
        ]
        return history.count_distinct_traits(game, cards, str(distinct_trait), is_owned)

    def count_cards_in_play(game: Game, context: EffectContext) -> int:
        oracle = game.zone_oracle
        return sum(oracle.count_cards(seat.play, names, UNLIMITED, context) for seat in game.seats)

    def count_pile_types(game: Game, context: EffectContext) -> int:
        """Ask about one type at a time, which has far fewer outcomes than each card's type."""
        zone = get_zone_id(subject, context.seat)
        known_cards = [card for card in game.zones[zone] if card in game.compiled_cards]
        missing_types = [cards for cards in type_sets if cards.definite.isdisjoint(known_cards)]
        count = len(type_sets) - len(missing_types)
        for cards in missing_types:
            if count < count_limit and game.zone_oracle.count_cards(zone, cards, 1, context):
                count += 1
        return count

    if distinct_trait == "type" and subject in ("hand", "discard") and names is None:
        filters = [lang.CardFilter.model_construct(any_of=(name,)) for name in sorted(TYPES)]
        type_sets = [catalog.find_by_filter(card_filter) for card_filter in filters]
        return count_pile_types
    if distinct_trait is not None:
        return count_distinct_values
    if subject in _HISTORY_KINDS:
        return count_history_entries
    if subject == "vp-tokens":
        return lambda game, context: tokens.get_vp_tokens(game.state, context.seat)
    if subject == "victims":
        return lambda game, context: len(context.victim_contexts or ())
    if subject == "in-play":
        return count_cards_in_play
    return count_subject_cards if subject == "it" else count_pile_cards


def compile_condition(node: lang.ConditionSpec, catalog: Catalog) -> Predicate:
    """Compile `node` to a predicate.

    Rulings are evaluated last, so that one is consulted only when it decides the result.
    """
    predicates: list[Predicate] = []
    if node.this is not None:
        predicates.append(lambda game, context: _get_ownership(game, context) == node.this)
    if node.nemesis is not None:
        predicates.append(_is_nemesis_face_up)
    if node.turn is not None:
        predicates.append(lambda game, context: game.state.is_turn_of(context.seat))
    if node.it is not None:
        count_matches = _compile_counter(catalog, "it", catalog.find_by_filter(node.it), 1)
        predicates.append(lambda game, context: count_matches(game, context) > 0)
    if node.count is not None:
        minimum = node.at_least or 0
        maximum = UNLIMITED if node.at_most is None else node.at_most
        count_limit = minimum if node.at_most is None else maximum + 1
        names = compile_filter(node.card, catalog, node.count)
        count = _compile_counter(
            catalog, node.count, names, count_limit, node.different, node.source
        )
        predicates.append(lambda game, context: minimum <= count(game, context) <= maximum)
    predicates += [compile_condition(part, catalog) for part in node.all]
    if node.any:
        alternatives = [compile_condition(part, catalog) for part in node.any]
        predicates.append(
            lambda game, context: any(predicate(game, context) for predicate in alternatives)
        )
    if node.not_ is not None:
        negated_predicate = compile_condition(node.not_, catalog)
        predicates.append(lambda game, context: not negated_predicate(game, context))
    if node.ruling is not None and node.reading is not None:
        reading = node.ruling, node.reading

        def is_reading_in_force(game: Game, context: EffectContext) -> bool:
            return game.evaluate_ruling(reading)

        predicates.append(is_reading_in_force)
    if len(predicates) == 1:
        return predicates[0]
    return lambda game, context: all(predicate(game, context) for predicate in predicates)


def compile_power_condition(node: lang.ConditionSpec, catalog: Catalog) -> Predicate:
    """Compile a condition that affects only extra Power, which a driver may leave undecided."""
    if node.model_fields_set == {"it"}:
        return _compile_power_match("it", catalog.find_by_filter(node.it))
    is_pile = node.count not in _HISTORY_KINDS and node.count != "play"
    if node.model_fields_set == {"count", "card", "at_least"} and node.at_least == 1 and is_pile:
        return _compile_power_match(
            str(node.count), catalog.find_by_filter(node.card, node.count not in _UNOWNED_PILES)
        )
    return compile_condition(node, catalog)


def _compile_power_match(subject: str, names: CardSet) -> Predicate:
    def has_match(game: Game, context: EffectContext) -> bool:
        locations = list_locations(game, context, subject)
        return game.zone_oracle.has_power_match(locations, names, context)

    return has_match


def _get_ownership(game: Game, context: EffectContext) -> str:
    borrowed_card = plays.find_borrowed_card(game, context.history_index)
    if borrowed_card is None:
        return "own"
    if get_zone_owner(borrowed_card.return_zone) is None:
        return "ownerless"
    return "returned" if borrowed_card.is_returned else "borrowed"


def _is_nemesis_face_up(game: Game, context: EffectContext) -> bool:
    return bool(list_available_nemesis_stacks(game))


def list_available_nemesis_stacks(game: Game) -> list[str]:
    """Return the Nemesis stacks whose top card is face up and not borrowed."""
    borrowed_zones = {card.return_zone for card in game.state.turn.list_unreturned_cards()}
    return [
        stack
        for stack in game.rules.nemesis_stacks
        if stack not in game.state.face_down_stacks | borrowed_zones
    ]
