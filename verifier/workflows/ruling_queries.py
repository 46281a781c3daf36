"""Selects rulings, and the rulesets to compare, by the names that a user gives."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from verifier.catalog.name_index import build_unknown_name_error
from verifier.catalog.rules import Ruling
from verifier.catalog.rulesets import Ruleset
from verifier.rulings.loader import search_rulings
from verifier.services.config import AuditConfig, RulesetSource
lazy from verifier.rulings.diff import RulesetComparer
lazy from verifier.services.auditor import Auditor


def select_rulings(suite: Sequence[Ruling], words: Sequence[str]) -> list[Ruling]:
    """Return the ruling whose id is the only word in `words`, or else those that match `words`.

    Raise `InputError` if there is none.
    """
    query = " ".join(words)
    rulings = [ruling for ruling in suite if ruling.id == query] or search_rulings(suite, words)
    if not rulings:
        raise build_unknown_name_error("ruling", query, [ruling.id for ruling in suite])
    return rulings


def create_comparer(config: AuditConfig, old_name: str, new_name: str) -> RulesetComparer:
    """Return a comparer of two rulesets, each named by a path, `default` or `strict`."""
    old, new = (
        Auditor.from_config(replace(config, ruleset=_resolve_ruleset(name)))
        for name in (old_name, new_name)
    )
    return RulesetComparer(old, new)


def _resolve_ruleset(name: str) -> RulesetSource:
    if Path(name).is_file():
        return name
    if name == "default":
        return Ruleset.from_settings(name, {})
    if name == "strict":
        return Ruleset.from_settings(name, {("strict",): True})
    return name
