"""A unique label for each printed card, since some cards share a name."""

from verifier.catalog.cards import Card
from verifier.catalog.catalog import Catalog


def get_card_label(card: Card) -> str:
    if card.role == "character":
        return get_character_label(card.name)
    return f"{card.replaces or card.name} (Impossible Mode)" if card.impossible else card.name


def get_character_label(name: str) -> str:
    return f"{name} (Character)"


def resolve_card_label(name: str, catalog: Catalog) -> str:
    """Return the label of the card `name`, or `name` itself if it is not in `catalog`."""
    return get_card_label(catalog.cards[name]) if name in catalog.cards else name
