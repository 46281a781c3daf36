"""The settings of a game that has not been dealt."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from verifier import limits
from verifier.catalog.catalog import Catalog
from verifier.catalog.pack_registry import PackRegistry
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.modes.registry import build_rules
from verifier.errors import InputError
from verifier.logs.validation import get_header_catalog
from verifier.model.game_log import GameLog
from verifier.setups.dealing import assign_characters, build_empty_header, generate_player_names


@dataclass(frozen=True)
class Request:
    """The sets, mode, options and players of a game.

    Empty `sets` means the defaults of `mode` and `options`. `players` is a count or a list of
    names. A name may fix its Characters, as in "Ana as Klarion" or "Ana as Batman + Cyborg".
    """

    sets: Sequence[str] = ()
    mode: str = "standard"
    options: Sequence[str] = ()
    players: int | Sequence[str] | None = None

    def build_empty_log(self, registry: PackRegistry, random: Random) -> GameLog:
        """Return a log with players and their Characters, and no cards dealt.

        Raises `InputError` if the settings are invalid.
        """
        header = build_empty_header(registry, self.sets, self.mode, self.options)
        catalog = get_header_catalog(header, registry)
        rules = build_rules(header, compile_catalog(catalog))
        characters = self._parse_players(catalog, default_count=max(2, rules.player_counts[0]))
        players = assign_characters(
            rules, list(characters), random, prefers_known_text=False, fixed_characters=characters
        )
        return GameLog(replace(header, detail="table", players=players), catalog, source="request")

    def _parse_players(self, catalog: Catalog, default_count: int) -> dict[str, list[str]]:
        """Return each player's name, with the Characters that the request fixes."""
        players = default_count if self.players is None else self.players
        count = players if isinstance(players, int) else len(players)
        if not 1 <= count <= limits.PLAYERS:
            raise InputError(f"player count must be between 1 and {limits.PLAYERS}, got {count}")
        entries = generate_player_names(count) if isinstance(players, int) else players
        characters = dict(_parse_player(entry, catalog) for entry in entries)
        if "" in characters or len(characters) < count:
            raise InputError(f"player names must be unique and non-empty, got {list(entries)}")
        return characters


def _parse_player(entry: str, catalog: Catalog) -> tuple[str, list[str]]:
    """Split `entry` into a name and the Characters after "as"."""
    match = re.fullmatch(r"(?i)(.*) as (.+)", entry)
    if match is None:
        return entry, []
    return match[1].strip(), [catalog.character_index(name.strip()) for name in match[2].split("+")]
