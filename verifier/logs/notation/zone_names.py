"""The notation's names for piles, taken from the zone registry."""

from functools import lru_cache

from verifier.catalog.name_index import NameIndex
from verifier.model.zones import get_zone_spec, list_zone_specs, list_zones


class PileNames:
    """An index of the aliases of every registered pile."""

    def __init__(self) -> None:
        specs = list_zone_specs()
        aliases = [(alias, spec.id) for spec in specs for alias in spec.aliases]
        self.find_pile = NameIndex("zone", aliases).find_name
        """Returns the id of the pile that an alias names, or None."""
        self.max_word_count = max(len(alias.split()) for alias, _ in aliases)
        self.max_player_pile_word_count = max(
            len(alias.split()) for spec in specs if spec.is_per_player for alias in spec.aliases
        )


def get_pile_names() -> PileNames:
    return _build_pile_names(list_zones(1))


@lru_cache(1)
def _build_pile_names(zones: tuple[str, ...]) -> PileNames:
    """`zones` is only the cache key, so that the index is rebuilt when a zone is registered."""
    return PileNames()


def find_pile(alias: str) -> str | None:
    """Return the id of the pile that `alias` names, or None."""
    return get_pile_names().find_pile(alias)


def get_canonical_name(zone: str) -> str:
    """Return the alias that the writer uses for `zone`, a zone id or a pile id."""
    return get_zone_spec(zone).aliases[0]
