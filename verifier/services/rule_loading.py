"""Loads the cards, readings and ruleset that an `AuditConfig` selects."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING

from verifier.audit.report import RulesInForce
from verifier.audit.result import AllowedReadings
from verifier.catalog.pack_registry import PackRegistry
from verifier.catalog.registry_loader import load_registry
from verifier.catalog.resources import FileSource
from verifier.catalog.rules import get_allowed_readings, load_bundled_rules, load_bundled_rulings
from verifier.services.config import AuditConfig
lazy from verifier.catalog.rulesets import load_ruleset

if TYPE_CHECKING:  # `dataclass` would resolve a lazy import.
    from verifier.catalog.rulesets import Ruleset


@dataclass(frozen=True)
class LoadedRules:
    """The rules of an audit. They refer to no file, so a worker on another machine can use them."""

    registry: PackRegistry
    readings: AllowedReadings
    strict: bool
    ruleset: Ruleset | None
    pack_names: tuple[str, ...]
    ignored_rules: frozenset[str]

    def pin_readings(self, pins: Mapping[str, str]) -> LoadedRules:
        """Return strict rules in which each ruling in `pins` has the given reading."""
        registry = self.registry
        all_pins = {**registry.pinned_readings, **pins}
        if any(load_bundled_rulings()[ruling].standing == "assumed" for ruling in pins):
            registry = registry.copy_with_readings(all_pins)
        readings = get_allowed_readings(True, all_pins)
        return replace(self, registry=registry, readings=readings, strict=True)

    def build_summary(self) -> RulesInForce:
        """Return the description of these rules that a report carries."""
        ignored_rules = tuple(sorted(self.ignored_rules))
        return RulesInForce(
            ruleset=self.ruleset.name if self.ruleset else None,
            digest=_compute_digest(self.registry, tuple(self.readings.items()), ignored_rules),
            strict=self.strict,
            packs=list(self.pack_names),
            readings={ruling: list(readings) for ruling, readings in self.readings.items()},
            ignored=list(ignored_rules),
        )


def load_rules(config: AuditConfig) -> LoadedRules:
    """Read the packs and the ruleset of `config`. Raise `InputError` if one is invalid."""
    registry = load_registry(config.packs)
    ruleset = config.ruleset
    if isinstance(ruleset, FileSource):
        ruleset = load_ruleset(ruleset, registry)
    strict = config.strict
    if ruleset:
        registry = ruleset.apply_to_registry(registry)
        strict = strict or ruleset.strict
    return LoadedRules(
        registry=registry,
        readings=get_allowed_readings(strict, registry.pinned_readings),
        strict=strict,
        ruleset=ruleset,
        pack_names=tuple(map(str, config.packs)),
        ignored_rules=frozenset(ruleset.ignore if ruleset else ()),
    )


@lru_cache(maxsize=16)
def _compute_digest(registry: PackRegistry, readings: Hashable, ignored_rules: Hashable) -> str:
    models = (
        registry.house_rules,
        registry.scoring_rules,
        *load_bundled_rules().values(),
    )
    text = "".join(model.model_dump_json(exclude_defaults=True) for model in models)
    text += registry.packs.compute_digest()
    return sha256(f"{text} {readings} {ignored_rules}".encode()).hexdigest()[:16]
