"""The cards that an effect keeps in a player's pile for the rest of the game, unscored."""

from verifier.engine.effect_context import CardLocation
from verifier.engine.state import GameState, StateSlot

RETAINED_CARDS: StateSlot[tuple[CardLocation, ...]] = StateSlot("retained-cards", ())


def retain_card(state: GameState, location: CardLocation) -> None:
    RETAINED_CARDS.set_value(state, (*RETAINED_CARDS.get_value(state), location))


def release_card(state: GameState, location: CardLocation) -> None:
    locations = list(RETAINED_CARDS.get_value(state))
    if location in locations:
        locations.remove(location)
        RETAINED_CARDS.set_value(state, tuple(locations))


def list_retained_cards(state: GameState, zone: str) -> list[str]:
    """Return the retained cards that are still in `zone`."""
    cards: list[str] = []
    for retained_zone, card in RETAINED_CARDS.get_value(state):
        if retained_zone == zone and cards.count(card) < state.zones[zone].count(card):
            cards.append(card)
    return cards


def release_missing_cards(state: GameState, zone: str) -> None:
    """Stop retaining the cards that have left `zone`, so that no later copy is retained."""
    if locations := RETAINED_CARDS.get_value(state):
        other_locations = [location for location in locations if location[0] != zone]
        own_locations = [(zone, card) for card in list_retained_cards(state, zone)]
        RETAINED_CARDS.set_value(state, tuple(other_locations + own_locations))
