"""An organiser's ruleset: one file with every setting that changes how a game is judged."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import ConfigDict, Field, ValidationError

from verifier import limits
from verifier.catalog import pack_validation
from verifier.catalog.cards import FORMAT, Card, Pack
from verifier.catalog.effect_schema import SpecNode, StringList
from verifier.catalog.house_rules import NO_HOUSE_RULES, NO_SCORING_RULES, HouseRules, ScoringRules
from verifier.catalog.name_index import format_unknown_name
from verifier.catalog.pack_registry import PackRegistry
from verifier.catalog.resources import FileSource, Upload
from verifier.catalog.rules import load_bundled_rules, load_bundled_rulings
from verifier.catalog.yaml_loader import (
    KeyPath,
    build_input_error,
    format_validation_error,
    read_document,
)
from verifier.errors import InputError

SettingPath = tuple[str, ...]
"""The key path of one ruleset setting, such as ("readings", "joker-alone")."""
_RAS_TIMING_BY_EDITION = frozendict(
    {2012: "before-draw", 2013: "before-cleanup", 2017: "before-draw"}
)
_MANDATORY_RULES = ("unreadable", "not-checked", "unknown-card")


class Erratum(SpecNode):
    """A card's name and the keys to override."""

    model_config = ConfigDict(extra="allow")
    name: str
    character: bool = False


class Ruleset(SpecNode):
    """An organiser's readings, errata, ignored rules, house rules and scoring rules."""

    format: Literal[1]
    name: str = Field(min_length=1, max_length=200)
    extends: str | None = Field(default=None, description="Another ruleset's file.")
    strict: bool = Field(
        default=False, description="Allow only the first reading of each unpinned open ruling."
    )
    edition: Literal[2012, 2013, 2017] | None = None
    readings: dict[str, str] = Field(default={})
    errata: tuple[Erratum, ...] = Field(default=(), max_length=500)
    ignore: StringList = Field(default=(), description="The rules that are disabled.")
    setup: HouseRules = NO_HOUSE_RULES
    scoring: ScoringRules = NO_SCORING_RULES

    @property
    def pinned_readings(self) -> dict[str, str]:
        """The reading fixed for each ruling id, by `edition` and then by `readings`."""
        if self.edition is None:
            return self.readings
        order = {"end-of-turn-order": f"edition-{self.edition}"}
        return order | {"ras-timing": _RAS_TIMING_BY_EDITION[self.edition]} | self.readings

    def flatten_settings(self) -> dict[SettingPath, Any]:
        """Return each explicitly set value, keyed by its `SettingPath`."""
        data = self.model_dump(mode="json", by_alias=True, exclude_unset=True)
        values: dict[SettingPath, Any] = {
            (key,): data[key] for key in ("strict", "edition") if key in data
        }
        for key in ("readings", "setup", "scoring"):
            values |= {(key, name): value for name, value in data.get(key, {}).items()}
        values |= {("ignore", rule): True for rule in self.ignore}
        for erratum in data.get("errata", ()):
            name = erratum.pop("name")
            namespace = "character" if erratum.pop("character", False) else "card"
            values |= {("errata", name, namespace, key): value for key, value in erratum.items()}
        return values

    @classmethod
    def from_settings(cls, name: str, settings: dict[SettingPath, Any]) -> Ruleset:
        """Build a ruleset from `settings`; the inverse of `flatten_settings`."""
        data: dict[str, Any] = {"format": FORMAT, "name": name}
        for (key, *subkeys), value in settings.items():
            if key == "errata":
                card_name, namespace, field = subkeys
                erratum = {"name": card_name, "character": namespace == "character", field: value}
                data.setdefault(key, []).append(erratum)
            elif key == "ignore":
                data.setdefault(key, []).extend(subkeys)
            else:
                data[key] = {**data.get(key, {}), subkeys[0]: value} if subkeys else value
        return cls.model_validate(data)

    def apply_to_registry(self, registry: PackRegistry) -> PackRegistry:
        """Return a copy of `registry` with these errata, house rules, scoring and readings."""
        errata_packs = _build_errata_packs(registry, self.errata)
        rules = self.setup, self.scoring, self.pinned_readings
        return PackRegistry(registry.packs.user_packs, errata_packs, *rules)


def load_ruleset(path: FileSource, registry: PackRegistry, depth: int = 0) -> Ruleset:
    """Load `path`, merged over the rulesets it extends. Raise `InputError` if invalid."""
    if depth > limits.RULESET_DEPTH:
        limit_error = limits.build_limit_error(
            "rulesets that extend one another", limits.RULESET_DEPTH
        )
        raise InputError(f"{path}: {limit_error}; does one extend itself?")
    ruleset, errors = read_document(
        path, Ruleset, lambda document: _iter_ruleset_errors(document, registry)
    )
    if ruleset is None:
        raise build_input_error(errors, "and")
    if ruleset.extends is None:
        return ruleset
    if isinstance(path, Upload):
        raise InputError(f"{path}: an uploaded ruleset cannot extend a file")
    base = load_ruleset(Path(path).parent / ruleset.extends, registry, depth + 1)
    return Ruleset.from_settings(ruleset.name, base.flatten_settings() | ruleset.flatten_settings())


def _build_errata_packs(registry: PackRegistry, errata: Sequence[Erratum]) -> list[Pack]:
    """Return one single-card replacement pack for each card named in `errata`."""
    cards: dict[tuple[str, tuple[str, bool]], Card] = {}
    changes: dict[tuple[str, tuple[str, bool]], dict[str, Any]] = {}
    for erratum in errata:
        category = "Character" if erratum.character else "card or Character"
        pack, card = registry.find_first_card(erratum.name, category)
        set_id = pack.set
        cards[set_id, card.identity] = card
        changes.setdefault((set_id, card.identity), {}).update(erratum.model_extra or {})
    packs = []
    for key, overrides in changes.items():
        facts = sorted(overrides.keys() & {"power", "draws", "nothing_else"})
        if facts and not cards[key].unknown:
            raise InputError(
                f"`{facts[0]}` only bounds unknown text, and that of {cards[key].name} is known; "
                "change its effects under `play`"
            )
        fields = cards[key].model_dump(mode="json", by_alias=True, exclude_unset=True)
        fields["unknown"] = [field for field in cards[key].unknown if field not in overrides]
        fields["unverified"] = [f for f in cards[key].unverified_fields if f not in overrides]
        new_card = Card.model_validate(fields | overrides)
        packs.append(Pack(format=FORMAT, set=key[0], cards=(new_card,)))
    return packs


def _iter_ruleset_errors(ruleset: Ruleset, registry: PackRegistry) -> Iterator[tuple[KeyPath, str]]:
    rulings = load_bundled_rulings()
    for ruling, reading in ruleset.readings.items():
        if ruling not in rulings:
            yield ("readings", ruling), format_unknown_name("ruling", ruling, rulings)
        elif reading not in (readings := rulings[ruling].readings):
            yield ("readings", ruling), f"{ruling} is read as {' or '.join(readings)}"
    for rule in ruleset.ignore:
        if rule in _MANDATORY_RULES:
            yield ("ignore",), f"'{rule}' cannot be disabled"
        elif rule not in load_bundled_rules():
            yield ("ignore",), format_unknown_name("rule", rule, load_bundled_rules())
    for index, erratum in enumerate(ruleset.errata):
        try:
            (pack,) = _build_errata_packs(registry, [erratum])
        except ValidationError as error:
            yield ("errata", index), format_validation_error(error.errors()[0], Card)
        except InputError as error:
            yield ("errata", index), str(error)
        else:
            for _, message in pack_validation.iter_pack_errors(pack, registry):
                yield ("errata", index), message
    for key_path, message in iter_house_rule_errors(ruleset.setup, registry):
        yield ("setup", *key_path), message


def iter_house_rule_errors(
    house_rules: HouseRules, registry: PackRegistry
) -> Iterator[tuple[KeyPath, str]]:
    """Yield the key path and message of each invalid entry in `house_rules`."""
    name_lists = {
        "banned_cards": (house_rules.banned_cards, "card"),
        "banned_characters": (house_rules.banned_characters, "Character"),
        "copies": (tuple(house_rules.copies), "card"),
    }
    for key, (names, category) in name_lists.items():
        for name in names:
            try:
                _, card = registry.find_first_card(name, category)
            except InputError as error:
                yield (key, name), str(error)
                continue
            if key == "copies" and card.role != "starter":
                yield (key, name), "`copies` is for Starters; `errata` can change the rest"
            elif key == "copies" and house_rules.copies[name] < card.copies:
                yield (key, name), f"one box already has {card.copies}"
            elif key == "banned_cards" and card.role not in ("main", "nemesis", "crisis"):
                yield (key,), "only a main deck card, a Nemesis or a Crisis can be banned"
    for mode, sizes_by_player_count in house_rules.stacks.items():
        for player_count, sizes in sizes_by_player_count.items():
            if mode == "crisis" and sizes.dear_nemeses:
                yield ("stacks", mode, player_count), "`dear_nemeses` is for crossover-crisis"
    for index, limit in enumerate(house_rules.opening_lineup):
        card_names = (card.name for pack in registry.packs.values() for card in pack.cards)
        for message in pack_validation.iter_filter_errors(limit.card, card_names):
            yield ("opening_lineup", index), message
