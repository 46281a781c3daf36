"""The registry of loaded packs, which builds the catalog of each game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache

from verifier.catalog.card_variants import apply_impossible_names
from verifier.catalog.cards import DEFAULT_SET_ID, Card, Pack, qualify_name
from verifier.catalog.catalog import Catalog, build_card_index
from verifier.catalog.declarations import CardDeclaration, apply_declarations
from verifier.catalog.fact_resolution import resolve_exact_facts
from verifier.catalog.house_rules import NO_HOUSE_RULES, NO_SCORING_RULES, HouseRules, ScoringRules
from verifier.catalog.name_index import NameIndex, build_unknown_name_error, normalize_name
from verifier.catalog.namesakes import qualify_namesakes, remove_extra_supplies
from verifier.catalog.pack_store import PackStore
from verifier.errors import InputError

_ANY_CATEGORY = "card or Character"


class PackRegistry:
    """The bundled sets with `user_packs` and `errata_packs`, and a ruleset's other settings."""

    def __init__(
        self,
        user_packs: Sequence[Pack] = (),
        errata_packs: Sequence[Pack] = (),
        house_rules: HouseRules = NO_HOUSE_RULES,
        scoring_rules: ScoringRules = NO_SCORING_RULES,
        pinned_readings: Mapping[str, str] | None = None,
    ) -> None:
        self.house_rules = house_rules
        self.scoring_rules = scoring_rules
        self.pinned_readings = frozendict(pinned_readings or {})
        self.packs = PackStore(user_packs, errata_packs)
        self._name_indexes: dict[str, NameIndex] = {}
        self.set_index = NameIndex("set", ((name, name) for name in self.packs))
        self._get_cached_catalog = lru_cache(64)(self._build_catalog)
        self._last_build: tuple[object, Sequence[Pack]] = None, ()

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        rules = self.house_rules, self.scoring_rules, self.pinned_readings
        return PackRegistry, (self.packs.user_packs, self.packs.errata_packs, *rules)

    def find_set_id(self, name: str) -> str | None:
        """Return the id of the first set with a card or Character called `name`, or None."""
        return next((pack.set for pack, _ in self._iter_cards(name, _ANY_CATEGORY)), None)

    def find_cards(self, text: str, category: str = _ANY_CATEGORY) -> list[tuple[Pack, Card]]:
        """Return each card or Character of any set that is called `text`, with its pack.

        `text` may end with a set's id. Raise `InputError` if there is none of that `category`.
        """
        if matches := list(self._iter_cards(text, category)):
            return matches
        cards = (*pack.cards for pack in self.packs.values())
        names = {card.name for card in cards if _is_in_category(card, category)}
        raise build_unknown_name_error(category, text, sorted(names))

    def find_first_card(self, text: str, category: str = _ANY_CATEGORY) -> tuple[Pack, Card]:
        """Return the first of `find_cards`, a verified one if any, without loading later sets."""
        matches = (
            match for match in self._iter_cards(text, category) if not match[1].is_unverified
        )
        return next(matches, None) or self.find_cards(text, category)[0]

    def _iter_cards(self, text: str, category: str) -> Iterator[tuple[Pack, Card]]:
        key = normalize_name(text)
        for set_id, pack in self.packs.items():
            if set_id not in self._name_indexes:
                self._name_indexes[set_id] = build_card_index("card", pack.cards)
            name = self._name_indexes[set_id].find_name(text)
            for card in sorted(pack.cards, key=lambda card: card.role == "character"):
                is_match = card.name == name or key == normalize_name(
                    qualify_name(card.name, set_id)
                )
                if is_match and _is_in_category(card, category):
                    yield pack, card

    def copy_with_packs(self, packs: Iterable[Pack]) -> PackRegistry:
        user_packs = *self.packs.user_packs, *packs
        rules = self.house_rules, self.scoring_rules, self.pinned_readings
        return PackRegistry(user_packs, self.packs.errata_packs, *rules)

    def copy_with_house_rules(self, house_rules: HouseRules) -> PackRegistry:
        if house_rules == self.house_rules:
            return self
        packs = self.packs.user_packs, self.packs.errata_packs
        return PackRegistry(*packs, house_rules, self.scoring_rules, self.pinned_readings)

    def copy_with_readings(self, pinned_readings: Mapping[str, str]) -> PackRegistry:
        packs = self.packs.user_packs, self.packs.errata_packs
        return PackRegistry(*packs, self.house_rules, self.scoring_rules, pinned_readings)

    def get_catalog(
        self,
        set_ids: Iterable[str],
        declarations: tuple[CardDeclaration, ...] = (),
        is_impossible: bool = False,
    ) -> Catalog:
        """Return the cached catalog of `set_ids`, with `declarations` applied.

        With `is_impossible`, a Nemesis's name means its Impossible version.
        Raise `InputError` for an unknown set id.
        """
        try:
            ids = tuple(dict.fromkeys(map(self.set_index, set_ids)))
        except InputError as error:
            if str(error).endswith("?"):  # It already suggests a set.
                raise
            hint = f"there are {', '.join(self.packs)}, and any that you load with --pack"
            raise InputError(f"{error}; {hint}") from None
        return self._get_cached_catalog(ids, declarations, is_impossible)

    def _build_catalog(
        self,
        set_ids: tuple[str, ...],
        declarations: tuple[CardDeclaration, ...],
        is_impossible: bool,
    ) -> Catalog:
        """Build a catalog, reusing the last build if only one declaration was appended.

        A log that declares cards one at a time requests a catalog after each.
        """
        key, packs = self._last_build
        if declarations and key == (set_ids, declarations[:-1], is_impossible):
            packs = apply_declarations(packs, declarations[-1:], is_impossible)
        else:
            packs = self._prepare_packs(set_ids, declarations, is_impossible)
        self._last_build = (set_ids, declarations, is_impossible), tuple(packs)
        rules = self.house_rules, self.scoring_rules, self.pinned_readings
        return Catalog(map(resolve_exact_facts, packs), *rules, self.find_set_id, is_impossible)

    def _prepare_packs(
        self,
        set_ids: tuple[str, ...],
        declarations: tuple[CardDeclaration, ...],
        is_impossible: bool,
    ) -> list[Pack]:
        """Return the packs of `set_ids` with copy counts, unique names and `declarations`."""
        packs = [self.packs[name] for name in set_ids]
        if DEFAULT_SET_ID in set_ids:  # Beside `base`, a user's pack is an expansion.
            packs = [pack.user_pack or pack for pack in packs]
        packs = remove_extra_supplies(packs)
        if self.house_rules.copies:
            packs = [_override_starter_copies(pack, self.house_rules.copies) for pack in packs]
        if is_impossible:
            packs = apply_impossible_names([*packs, *self._iter_tracker_packs(set_ids)])
        packs = qualify_namesakes(packs, is_impossible)
        return apply_declarations(packs, declarations, is_impossible) if declarations else packs

    def _iter_tracker_packs(self, set_ids: tuple[str, ...]) -> Iterator[Pack]:
        """Yield the trackers of sets outside `set_ids`, which an option may add on their own."""
        for pack in self.packs.iter_tracker_candidates():
            cards = tuple(card for card in pack.cards if card.role == "tracker")
            if cards and pack.set not in set_ids:
                yield Pack(format=pack.format, set=pack.set, cards=cards)


def _is_in_category(card: Card, category: str) -> bool:
    return category != ("card" if card.role == "character" else "Character")


def _override_starter_copies(pack: Pack, copies: Mapping[str, int]) -> Pack:
    starters = (card for card in pack.cards if card.role == "starter")
    starter_index = build_card_index("card", starters)
    counts = {starter_index.find_name(name): count for name, count in copies.items()}
    cards = (
        card.model_copy(update={"copies": counts[card.name]}) if card.name in counts else card
        for card in pack.cards
    )
    return pack.model_copy(update={"cards": tuple(cards)})


@cache
def load_bundled_registry() -> PackRegistry:
    return PackRegistry()
