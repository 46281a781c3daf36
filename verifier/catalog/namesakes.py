"""Unique names for the cards of one game, whose sets may print the same name on different cards."""

from collections import defaultdict
from collections.abc import Sequence

from verifier.catalog.cards import SUPPLY_ROLES, Card, Pack, qualify_name
from verifier.catalog.crisis_schema import FixedCards, ModeStacksSpec


def remove_extra_supplies(packs: Sequence[Pack]) -> list[Pack]:
    """Return `packs` without the Starters, Kicks and Weaknesses of a second base set."""
    supply_names: set[str] = set()
    result = []
    for pack in packs:
        names = {card.name for card in pack.cards if card.role in SUPPLY_ROLES}
        if pack.is_base_set and not names.isdisjoint(supply_names):
            cards = tuple(card for card in pack.cards if card.role not in SUPPLY_ROLES)
            pack = pack.model_copy(update={"cards": cards})
        supply_names |= names
        result.append(pack)
    return result


def qualify_namesakes(packs: Sequence[Pack], is_impossible: bool) -> list[Pack]:
    """Return `packs` with the set's id appended to each name that several cards share.

    The one card that ranks above its namesakes, if there is one, keeps the plain name.
    """
    ranks: defaultdict[tuple[str, bool], list[int]] = defaultdict(list)
    for pack_index, pack in enumerate(packs):
        for card in pack.cards:
            ranks[card.identity].append(_get_rank(card, pack_index, is_impossible))

    def has_plain_name(card: Card, pack_index: int) -> bool:
        rank = _get_rank(card, pack_index, is_impossible)
        return sum(other >= rank for other in ranks[card.identity]) == 1

    return [
        _qualify_cards(pack, [card for card in pack.cards if not has_plain_name(card, index)])
        for index, pack in enumerate(packs)
    ]


def _get_rank(card: Card, pack_index: int, is_impossible: bool) -> int:
    if card.role == "character":  # Unknown text ranks highest, because it accuses nobody.
        return pack_index + 1000 * ("text" in card.unknown)
    if card.role == "nemesis":
        return int(card.impossible == is_impossible)
    return 2


def _qualify_cards(pack: Pack, cards: Sequence[Card]) -> Pack:
    """Return `pack` with `cards` renamed, also where its stacks name them."""
    if not cards:
        return pack
    renamed = {card.identity: card.copy_as(qualify_name(card.name, pack.set)) for card in cards}
    new_names = {
        card.name: renamed[card.identity].name for card in cards if card.role != "character"
    }

    def rename_ends(ends: FixedCards | None) -> FixedCards | None:
        return ends and ends.model_copy(update={k: new_names.get(name, name) for k, name in ends})

    def rename_stacks(stacks: ModeStacksSpec) -> ModeStacksSpec:
        ends = {"nemesis": rename_ends(stacks.nemesis), "crisis": rename_ends(stacks.crisis)}
        return stacks.model_copy(update=ends)

    return pack.model_copy(
        update={
            "cards": tuple(renamed.get(card.identity, card) for card in pack.cards),
            "stacks": {mode: rename_stacks(stacks) for mode, stacks in pack.stacks.items()},
        }
    )
