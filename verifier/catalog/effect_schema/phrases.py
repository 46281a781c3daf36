"""English phrases for the operands of the card language."""

from verifier.catalog.effect_schema.nodes import CardFilter, ConditionSpec, CountSpec, SelectionSpec

_PILE_PHRASES = frozendict(
    {
        "hand": "your hand",
        "deck": "the top of your deck",
        "discard": "your discard pile",
        "play": "your play area",
        "under": "under your Character",
        "score": "your score pile",
        "lineup": "the Line-Up",
        "main": "the top of the main deck",
        "nemesis": "the top of the Nemesis stack",
        "kick": "the Kick stack",
        "weakness": "the Weakness stack",
        "destroyed": "the destroyed pile",
        "held": "the cards that you are looking at",
        "under-crisis": "under this Crisis",
        "box": "the unused Super-Villains",
    }
)
"""A phrase for each `PileName`, addressed to the card's player."""
_COUNT_PHRASES = frozendict(
    {
        "it": "among those",
        "played": "played before this one this turn",
        "gained": "gained this turn",
        "discarded": "discarded this turn",
        "deck": "in your deck",
        "in-play": "in any play area",
    }
)
_RESTRICTION_PHRASES = frozendict(
    {
        "duplicates": "all but one card of each name",
        "lowest-cost": "every card of the lowest cost",
        "one-name": "every card with a name of your choice",
    }
)
_VALUE_PHRASES = frozendict(
    {
        "total-cost": "total cost",
        "any-cost": "cost of any one",
        "total-vp": "total VP",
        "highest-vp": "highest VP",
        "any-power": "Power of any one",
    }
)
_QUANTITY_PHRASES = frozendict(
    {"vp-tokens": "VP token that you have", "victims": "player whom the Attack hit"}
)


def format_pile(pile: str, any_player: bool = False) -> str:
    phrase = _PILE_PHRASES[pile]
    return phrase.replace("your", "any player's") if any_player else phrase


def format_card_filter(card_filter: CardFilter | None) -> str:
    if card_filter is None:
        return "card"
    restrictions = []
    if card_filter.none_of:
        restrictions.append(f"not {' or '.join(card_filter.none_of)}")
    if card_filter.min_cost is not None:
        restrictions.append(f"cost {card_filter.min_cost}+")
    if card_filter.max_cost is not None:
        restrictions.append(f"cost at most {card_filter.max_cost}")
    if card_filter.parity:
        restrictions.append(f"{card_filter.parity} cost")
    if card_filter.all_of:
        restrictions.append(" and ".join(card_filter.all_of))
    noun = " or ".join(card_filter.any_of) or "card"
    return f"{noun} ({', '.join(restrictions)})" if restrictions else noun


def format_selection(verb: str, selection: SelectionSpec) -> str:
    cards = _format_selected_cards(selection)
    if selection.sources == ("this",):
        cards = "this card"
    elif selection.sources == ("it",) and cards == "1 card":
        cards = "it"
    else:
        sources = ("those" if name == "it" else format_pile(name) for name in selection.sources)
        cards += f" from {' or '.join(sources)}".replace("the top", f"the {selection.end}")
    return f"you may {verb} {cards}" if selection.may else f"{verb} {cards}"


def _format_selected_cards(selection: SelectionSpec) -> str:
    if selection.only:
        phrase = _RESTRICTION_PHRASES[selection.only]
    else:
        count = _format_selection_count(selection)
        noun = format_card_filter(selection.card)
        if selection.card is None and count not in ("1", "every"):
            noun += "s"
        phrase = f"{count} random {noun}" if selection.random else f"{count} {noun}"
    if selection.different:
        phrase += f" of different {selection.different}s"
    if selection.same:
        phrase += f" of one {selection.same}"
    if selection.same_name_in == "played":
        phrase += " played this turn"
    elif selection.same_name_in:
        phrase += f" with a namesake in {format_pile(selection.same_name_in)}"
    if selection.max_cost:
        phrase += f" that costs at most {format_amount(selection.max_cost)}"
    if selection.max_total_cost is not None:
        phrase += f" that cost at most {selection.max_total_cost} in all"
    return phrase


def _format_selection_count(selection: SelectionSpec) -> str:
    if selection.up_to is not None:
        return f"up to {selection.up_to} x"
    if isinstance(selection.count, str):
        return "every" if selection.count == "all" else "any number of"
    return format_amount(selection.count)


def format_amount(amount: int | CountSpec) -> str:
    if isinstance(amount, int):
        return str(amount)
    if amount.value:
        unit = f"x the {_VALUE_PHRASES[amount.value]} {_format_count_source(amount.count)}"
    else:
        unit = f"per {_format_counted_cards(amount)}"
    offset = f", {amount.plus:+}" if amount.plus else ""
    return f"[{amount.times} {unit}{offset}]"


def format_condition(condition: ConditionSpec) -> str:
    parts = []
    if condition.this:
        parts.append(f"this card is {'your own' if condition.this == 'own' else condition.this}")
    if condition.nemesis:
        parts.append("the Nemesis is face up")
    if condition.turn:
        parts.append("it is your turn")
    if condition.it:
        parts.append(f"it is any {format_card_filter(condition.it)}")
    if condition.count:
        source = " from the Line-Up" if condition.source else ""
        parts.append(f"{_format_bounds(condition)} {_format_counted_cards(condition)}{source}")
    parts += map(format_condition, condition.all)
    if condition.any:
        parts.append(f"({', or '.join(map(format_condition, condition.any))})")
    if condition.not_:
        parts.append(f"not ({format_condition(condition.not_)})")
    if condition.ruling:
        parts.append(f"ruling {condition.ruling} is read as '{condition.reading}'")
    return " and ".join(parts)


def _format_bounds(condition: ConditionSpec) -> str:
    bounds = []
    if condition.at_least is not None:
        bounds.append(f"at least {condition.at_least}")
    if condition.at_most is not None:
        bounds.append(f"at most {condition.at_most}" if condition.at_most else "no")
    return " and ".join(bounds)


def _format_counted_cards(node: CountSpec | ConditionSpec) -> str:
    source = str(node.count)
    if source in _QUANTITY_PHRASES:
        return _QUANTITY_PHRASES[source]
    cards = f"{format_card_filter(node.card)} {_format_count_source(source)}"
    return f"different {node.different} of {cards}" if node.different else cards


def _format_count_source(source: str) -> str:
    return _COUNT_PHRASES.get(source) or f"in {format_pile(source)}"
