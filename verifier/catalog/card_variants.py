"""Name resolution in Impossible Mode, where a Nemesis's base name is the Impossible version."""

from collections.abc import Sequence

from verifier.catalog.cards import Card, Pack


def apply_impossible_names(packs: Sequence[Pack]) -> list[Pack]:
    """Return `packs` with each replaced Nemesis removed and its Impossible version renamed."""
    replaced_names = {card.replaces for pack in packs for card in pack.cards if card.impossible}

    def convert_cards(pack: Pack) -> tuple[Card, ...]:
        retained_cards = (
            card for card in pack.cards if card.role != "nemesis" or card.name not in replaced_names
        )
        return tuple(map(_rename_impossible_card, retained_cards))

    return [pack.model_copy(update={"cards": convert_cards(pack)}) for pack in packs]


def _rename_impossible_card(card: Card) -> Card:
    """Give `card` both names as aliases, and the base name if its own starts with that."""
    if not (card.impossible and card.replaces):
        return card
    name = card.replaces if card.name.startswith(card.replaces) else card.name
    return card.copy_as(name, (card.name, card.replaces))
