"""Which card texts may be in force when the table is unknown."""

from verifier.catalog.cards import Card
from verifier.engine.compiled_catalog import CompiledCatalog

_ROLES_ON_STACKS = ("nemesis", "crisis", "tracker", "reward")
_LOGGED_FIELDS = ("play", "first_appearance", "ongoing")


def has_unknown_lasting_text(compiled_catalog: CompiledCatalog) -> bool:
    """Return whether unknown text may be in force without its card being played."""
    return any(
        "text" in card.unknown
        and (
            card.role in _ROLES_ON_STACKS
            or compiled_catalog.compiled_cards[name].has_unknown_ongoing
        )
        for name, card in compiled_catalog.catalog.cards.items()
    )


def list_incidental_texts(card: Card) -> tuple[object, ...]:
    """Return the texts of `card` other than its play, First Appearance and ongoing abilities.

    They include its Attacks, which some modes resolve without a play.
    """
    fields = sorted(card.model_fields_set.difference(_LOGGED_FIELDS))
    return *card.attack_steps, *(getattr(card, field) for field in fields)
