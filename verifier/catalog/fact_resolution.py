"""Applies partial facts to cards."""

from typing import get_args

from verifier.catalog.cards import Card, CardField, Pack
from verifier.catalog.partial_facts import PARTIAL_FACT_FIELDS

_PLAYED_ROLES = ("main", "starter", "kick", "weakness", "curse", "transformed")


def add_partial_facts(card: Card, overlay: Card) -> Card:
    """Return `card`, whose text is unknown, with the fields that `overlay` gives."""
    given_keys = overlay.model_fields_set
    unknown = {*overlay.unknown, *(key for key in card.unknown if key not in given_keys)}
    fields = {key: value for key, value in card.get_given_fields().items() if key not in unknown}
    fields["unverified"] = tuple(key for key in card.unverified_fields if key not in given_keys)
    fields |= overlay.get_given_fields()
    fields["unknown"] = tuple(key for key in get_args(CardField) if key in unknown)
    return Card.model_construct(**fields)


def resolve_exact_facts(pack: Pack) -> Pack:
    """Return `pack` with the text of each card whose partial facts leave nothing open."""
    if not any(card.nothing_else for card in pack.cards):
        return pack
    cards = tuple(
        _convert_facts_to_text(card) if _is_determined(card) else card for card in pack.cards
    )
    return pack.model_copy(update={"cards": cards})


def _is_determined(card: Card) -> bool:
    """Return whether `card` only gives exact amounts, and does so when it is played."""
    is_exact = not isinstance(card.power, str) and not isinstance(card.draws, str)
    may_last = card.type == "Location" or "type" in card.unknown or card.role not in _PLAYED_ROLES
    return bool(card.nothing_else) and is_exact and not (may_last or card.play)


def _convert_facts_to_text(card: Card) -> Card:
    fields = {k: v for k, v in card.get_given_fields().items() if k not in PARTIAL_FACT_FIELDS}
    amounts = {"power": card.power, "draw": card.draws}
    fields["play"] = [{step: amount} for step, amount in amounts.items() if amount]
    fields["unknown"] = [key for key in card.unknown if key != "text"]
    return Card.model_validate(fields)
