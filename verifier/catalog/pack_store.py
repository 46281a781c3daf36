"""The packs by set id: each bundled set, parsed at its first use, merged with the user's packs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from hashlib import sha256

from verifier.catalog.cards import DEFAULT_SET_ID, Pack
from verifier.catalog.fact_resolution import add_partial_facts
from verifier.catalog.resources import list_bundled_files, parse_bundled_yaml


class PackStore(Mapping[str, Pack]):
    """Merges `user_packs` into the bundled sets in order, and then `errata_packs`."""

    def __init__(self, user_packs: Sequence[Pack], errata_packs: Sequence[Pack]) -> None:
        self.user_packs = tuple(user_packs)
        self.errata_packs = tuple(errata_packs)
        self._set_ids = dict.fromkeys([*_read_bundled_files(), *(p.set for p in self.user_packs)])
        self._merged_packs: dict[str, Pack] = {}

    def __getitem__(self, set_id: str) -> Pack:
        if set_id not in self._set_ids:
            raise KeyError(set_id)
        if set_id not in self._merged_packs:
            user_packs = [pack for pack in self.user_packs if pack.set == set_id]
            errata_packs = [pack for pack in self.errata_packs if pack.set == set_id]
            pack = _merge_user_packs(_load_bundled_pack(set_id), user_packs)
            self._merged_packs[set_id] = reduce(merge_packs, errata_packs, pack)
        return self._merged_packs[set_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._set_ids)

    def __len__(self) -> int:
        return len(self._set_ids)

    def iter_tracker_candidates(self) -> Iterator[Pack]:
        """Yield the packs that may have a tracker, without parsing the others."""
        user_set_ids = {pack.set for pack in self.user_packs}
        for set_id in self:
            if set_id in user_set_ids or b"tracker" in _read_bundled_files()[set_id]:
                yield self[set_id]

    def compute_digest(self) -> str:
        """Return a hash of all the cards, without parsing the bundled sets."""
        bundled_content = b"".join(_read_bundled_files().values()).replace(b"\r", b"")
        packs = *self.user_packs, *self.errata_packs
        user_content = "".join(pack.model_dump_json(exclude_defaults=True) for pack in packs)
        return sha256(bundled_content + user_content.encode()).hexdigest()


@cache
def _read_bundled_files() -> frozendict[str, bytes]:
    """Return the content of each bundled set's file, which is named after the set's id."""
    return frozendict({path.stem: path.read_bytes() for path in list_bundled_files("cards")})


@cache
def _load_bundled_pack(set_id: str) -> Pack | None:
    content = _read_bundled_files().get(set_id)
    return None if content is None else Pack.model_validate(parse_bundled_yaml(content))


def _merge_user_packs(bundled_pack: Pack | None, user_packs: Sequence[Pack]) -> Pack:
    """Merge `user_packs` into `bundled_pack`. A base set also keeps the user's cards apart."""
    if bundled_pack is None or _is_other_set(bundled_pack, user_packs):
        return reduce(merge_packs, user_packs)
    pack = reduce(merge_packs, user_packs, bundled_pack)
    if user_packs and bundled_pack.is_base_set and pack.set != DEFAULT_SET_ID:
        return pack.copy_with_user_pack(reduce(merge_packs, user_packs))
    return pack


def _is_other_set(bundled_pack: Pack, user_packs: Sequence[Pack]) -> bool:
    """Return whether `user_packs` have cards, but none of the wholly unverified `bundled_pack`."""
    identities = {card.identity for pack in user_packs for card in pack.cards}
    return bool(identities) and all(
        card.is_unverified and card.identity not in identities for card in bundled_pack.cards
    )


def merge_packs(base: Pack, overlay: Pack) -> Pack:
    """Return `overlay` merged into `base`. A replaced card keeps its name and aliases."""
    cards = {card.identity: card for card in base.cards}
    for card in overlay.cards:
        previous = cards.get(card.identity, card)
        if card.has_partial_facts and "text" in previous.unknown:
            card = add_partial_facts(previous, card)
        aliases = tuple(dict.fromkeys((*previous.aliases, *card.aliases)))
        cards[card.identity] = card.model_copy(update={"name": previous.name, "aliases": aliases})
    if overlay.complete:
        listed_identities = {card.identity for card in overlay.cards}
        cards = {
            identity: card
            for identity, card in cards.items()
            if not card.stands_in and (identity in listed_identities or not card.is_unverified)
        }
    stacks = dict(base.stacks)
    for mode, overlay_stacks in overlay.stacks.items():
        fields = {name: getattr(overlay_stacks, name) for name in overlay_stacks.model_fields_set}
        stacks[mode] = stacks.get(mode, overlay_stacks).model_copy(update=fields)
    end_of_turn = overlay.end_of_turn or base.end_of_turn
    return base.model_copy(
        update={"cards": tuple(cards.values()), "stacks": stacks, "end_of_turn": end_of_turn}
    )
