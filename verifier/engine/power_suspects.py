"""Ranks the cards whose misreading would explain a wrong amount of Power."""

from collections.abc import Sequence

from verifier.catalog.effect_schema import PowerStep, walk_nodes
from verifier.engine.game import Game
from verifier.engine.turn_records import PowerTerm
from verifier.engine.violations import Cause


def list_claim_suspects(
    game: Game, excess: int, terms: Sequence[PowerTerm], played_cards: Sequence[str]
) -> list[str]:
    """Return the cards that may explain a claim of `excess` Power too many, likeliest first.

    `terms` and `played_cards` are those since the last claim. A negative `excess` is a shortfall.
    """
    variable_cards = [card for card in played_cards[::-1] if _has_variable_power(game, card)]
    outer_cards = played_cards[:1] if len(played_cards) > 1 else []  # It only played the others.
    inner_cards = [card for card in variable_cards if card not in outer_cards]
    omitted_terms = [term for term in terms if term.amount == -excess]
    omitted_terms.sort(key=lambda term: _rank_omitted_term(game, term))
    if outer_cards:  # A Character is easily overlooked for a card that is not played from hand.
        omitted_terms.sort(key=lambda term: not term.is_character)
    triggers = _list_power_triggers(game, excess, played_cards)
    return [term.card for term in omitted_terms] + inner_cards + triggers + variable_cards


def _rank_omitted_term(game: Game, term: PowerTerm) -> int:
    """Rank a card's bonus first, then its base Power, a Character's Power, and fixed Power."""
    compiled_card = game.compiled_cards.get(term.card)
    if term.is_character or compiled_card is None:
        return 2
    if compiled_card.fixed_power is not None:
        return 3
    steps = compiled_card.card.play
    return int(any(isinstance(step, PowerStep) and step.power == term.amount for step in steps))


def _list_power_triggers(game: Game, amount: int, played_cards: Sequence[str]) -> list[str]:
    """Return the sources of the triggers that can give `amount` Power for one of `played_cards`."""
    catalog = game.compiled_catalog.catalog
    sources = []
    for listener in game.state.turn.listeners:
        source, names = listener.source, listener.ability.names
        is_relevant = names is None or any(card in names for card in played_cards)
        spec = (catalog.characters if source.is_character else catalog.cards).get(source.card)
        if is_relevant and any(
            isinstance(node, PowerStep) and node.power == amount for node in walk_nodes(spec)
        ):
            sources.append(source.card)
    return sources


def list_price_causes(game: Game, card: str) -> tuple[Cause, ...]:
    """Return what may explain too low a price for `card`: a modifier, or its cost."""
    names = [modifier.source.card for modifier in game.state.turn.price_modifiers]
    return tuple([Cause(name) for name in dict.fromkeys([*names, card])])


def list_overspend_causes(game: Game, card: str) -> tuple[Cause, ...]:
    """Return what may explain paying for `card` with too little Power.

    No claim singles out one term, so the first cause names all the likeliest cards together.
    """
    turn = game.state.turn
    discounts = [modifier.source.card for modifier in turn.price_modifiers]
    played_cards = [
        entry.card
        for entry in turn.history
        if entry.kind == "play" and not _is_starter(game, entry.card)
    ]
    characters = [term.card for term in turn.power_terms if term.is_character]
    conditional_cards = [name for name in played_cards if _has_variable_power(game, name)]
    likeliest_cards = conditional_cards + discounts + characters or played_cards or [card]
    names = [" or ".join(sorted(set(likeliest_cards))), *likeliest_cards, *played_cards, card]
    return tuple([Cause(name) for name in dict.fromkeys(names)])


def _has_variable_power(game: Game, card: str) -> bool:
    return card in game.compiled_cards and game.compiled_cards[card].has_variable_power


def _is_starter(game: Game, card: str) -> bool:
    return card in game.compiled_cards and game.compiled_cards[card].card.role == "starter"
