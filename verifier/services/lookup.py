"""Looks up cards, rules and the other names that a log may use."""

from collections.abc import Sequence
from dataclasses import dataclass
lazy from importlib.resources import files

from verifier.catalog.cards import Card, Pack
from verifier.catalog.effect_schema import ConditionSpec, ReadingSpec, walk_nodes
from verifier.catalog.name_index import NameIndex
from verifier.catalog.pack_registry import load_bundled_registry
from verifier.catalog.registry_loader import load_registry
from verifier.catalog.resources import FileSource
from verifier.catalog.rules import Rule, Ruling, load_bundled_rules, load_bundled_rulings
lazy from verifier.catalog.descriptions import format_card_summary, iter_ability_descriptions


@dataclass(frozen=True)
class CardDescription:
    """A card in English, generated from its definition."""

    name: str
    set_id: str
    summary: str
    abilities: list[tuple[str, str]]
    """The heading and the description of each ability."""
    ruling_ids: list[str]
    """The open rulings on which the abilities depend."""


def find_cards(name: str, packs: Sequence[FileSource] = ()) -> list[tuple[Pack, Card]]:
    """Return each card or Character called `name`, with its pack.

    Raise `InputError` if there is none.
    """
    return load_registry(packs).find_cards(name)


def describe_cards(name: str, packs: Sequence[FileSource] = ()) -> list[CardDescription]:
    """Describe each card or Character called `name`. Raise `InputError` if there is none."""
    return [
        CardDescription(
            name=card.name,
            set_id=pack.set,
            summary=format_card_summary(card),
            abilities=list(iter_ability_descriptions(card)),
            ruling_ids=_list_ruling_ids(card),
        )
        for pack, card in find_cards(name, packs)
    ]


def _list_ruling_ids(card: Card) -> list[str]:
    nodes = (node for node in walk_nodes(card) if isinstance(node, ReadingSpec | ConditionSpec))
    return sorted({node.ruling for node in nodes if node.ruling})


def find_rule(rule_id: str) -> Rule | Ruling:
    """Return the rule or ruling with the id `rule_id`. Raise `InputError` if there is none."""
    rules_by_id: dict[str, Rule | Ruling] = {**load_bundled_rulings(), **load_bundled_rules()}
    name_index = NameIndex("rule", ((name, name) for name in rules_by_id))
    return rules_by_id[name_index(rule_id)]


def list_rules() -> list[Rule | Ruling]:
    """Return the rules, and then the rulings that have readings."""
    return [*load_bundled_rules().values(), *load_bundled_rulings().values()]


def list_set_cards(set_id: str, *, characters: bool) -> list[str]:
    """Return the names of a bundled set's Characters if `characters`, or else its other cards."""
    cards = load_bundled_registry().packs[set_id].cards
    return [card.name for card in cards if (card.role == "character") == characters]


def list_set_ids() -> list[str]:
    return list(load_bundled_registry().packs)


def load_example_logs() -> dict[str, str]:
    """Return the text of each bundled example log, by file name."""
    paths = sorted((files("verifier.replays") / "demo").iterdir(), key=str)
    return {path.name: path.read_text("utf-8") for path in paths}
