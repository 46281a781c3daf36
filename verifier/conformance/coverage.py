"""The cards, rules and rulings that logs exercised. A clean audit covers only those."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from verifier.audit.report import Coverage, GameReport, Tally
from verifier.audit.result import AuditResult
from verifier.catalog.cards import Card
from verifier.catalog.catalog import Catalog
from verifier.catalog.effect_schema import AttackStep, walk_nodes
from verifier.catalog.house_rules import HouseRules
from verifier.catalog.rules import load_bundled_rules
from verifier.conformance.subjects import get_character_label, resolve_card_label
from verifier.engine.modes.registry import MODES, OPTIONS, list_components
from verifier.model import events as ev
from verifier.model.game_log import GameLog
from verifier.model.undo import apply_undos
from verifier.model.zones import get_zone_kind
from verifier.rulings.loader import load_rulings

_CARD_USE_TYPES = (
    ev.PlayEvent,
    ev.DefendEvent,
    ev.UseEvent,
    ev.DefeatEvent,
    ev.NemesisEvent,
    ev.CrisisEvent,
    ev.AttackEvent,
)


class GameCoverage(NamedTuple):
    """What one game exercised, and the `available_cards` that it could have."""

    available_cards: set[str]
    cards: set[str]
    rules: set[str]
    rulings: set[str]
    used_names: set[str]


def measure_coverage(log: GameLog, report: GameReport, outcome: AuditResult) -> GameCoverage:
    """Return what `log` exercised, given the `report` and `outcome` of its audit."""
    log = apply_undos(log)
    catalog = log.catalog
    used_cards = {event.card for event in set(log.events) if isinstance(event, _CARD_USE_TYPES)}
    used_cards.update(card for _, card in outcome.audit_state.revealed_locations)
    characters = {name for player in log.header.players for name in player.characters}
    printed_cards = catalog.cards.keys() - catalog.placeholder_cards
    features = set(iter_game_features(outcome.witness or log, report))
    rules = {rule.id for rule in load_bundled_rules().values() if features.issuperset(rule.needs)}
    return GameCoverage(
        available_cards=_collect_labels(printed_cards, catalog.characters, catalog),
        cards=_collect_labels(used_cards, characters, catalog),
        rules=rules | {finding.rule for finding in report.findings},
        rulings=outcome.consulted_rulings,
        used_names=used_cards | characters,
    )


def _collect_labels(cards: Iterable[str], characters: Iterable[str], catalog: Catalog) -> set[str]:
    card_labels = {resolve_card_label(name, catalog) for name in cards}
    return card_labels | {get_character_label(name) for name in characters}


class CoverageCollector:
    """Accumulates coverage one game at a time."""

    def __init__(self) -> None:
        self.suite = [
            ruling
            for ruling in load_rulings()
            if ruling.id.removeprefix("rule-") not in load_bundled_rules()
        ]
        self.available_cards: set[str] = set()
        self.cards: set[str] = set()
        self.rules: set[str] = set()
        self.rulings: set[str] = set()

    def add_game(self, game: GameCoverage) -> None:
        self.available_cards |= game.available_cards
        self.cards |= game.cards
        self.rules |= game.rules
        self.rulings |= game.rulings
        for ruling in self.suite:
            used_all_cards = ruling.cards and game.used_names.issuperset(ruling.cards)
            if used_all_cards and ruling.standing != "open":
                self.rulings.add(ruling.id)

    @property
    def coverage(self) -> Coverage:
        tracked_rules = [rule.id for rule in load_bundled_rules().values() if rule.needs]
        tracked_rulings = [
            ruling.id
            for ruling in self.suite
            if ruling.standing == "open" or ruling.cards or ruling.id in self.rulings
        ]
        return Coverage(
            cards=_build_tally(self.available_cards, self.cards),
            rules=_build_tally(tracked_rules, self.rules),
            rulings=_build_tally(tracked_rulings, self.rulings),
            untracked=sorted({ruling.id for ruling in self.suite}.difference(tracked_rulings)),
        )


def iter_game_features(log: GameLog, report: GameReport) -> Iterator[str]:
    """Yield the features of a game, in the vocabulary of `Rule.needs`."""
    header = log.header
    cards = log.catalog.cards
    components = list_components(header.mode, header.options)
    for name, component in (*MODES.items(), *OPTIONS.items()):
        if any(issubclass(active_component, component) for active_component in components):
            yield f"under-{name}"
    flags = {
        "deal": header.position is None,
        "solo": len(header.players) == 1,
        "challenge": any(option.startswith("challenge") for option in header.options),
        "finished": report.finished,
        "house-rules": log.catalog.house_rules != HouseRules(),
    }
    yield from header.sets
    yield from (flag for flag, is_set in flags.items() if is_set)
    for event in set(log.events):
        tag = "attempt" if isinstance(event, ev.AttemptEvent) else ev.get_event_tag(event)
        yield tag
        if isinstance(event, ev.MoveEvent):
            yield from (f"from-{get_zone_kind(event.source)}", f"to-{get_zone_kind(event.to)}")
        elif isinstance(event, ev.PlayEvent | ev.BuyEvent) and event.card in cards:
            yield from (f"{tag}-{trait}" for trait in _iter_card_features(cards[event.card]))


def _iter_card_features(card: Card) -> Iterator[str]:
    yield from (card.role, card.type.lower())
    if any(isinstance(node, AttackStep) and node.attack for node in walk_nodes(card.play)):
        yield "attack"


def _build_tally(available: Iterable[str], exercised: set[str]) -> Tally:
    names = sorted(available)
    return Tally(
        exercised=[name for name in names if name in exercised],
        never=[name for name in names if name not in exercised],
    )
