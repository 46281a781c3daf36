"""Export a conformance kit."""

from collections.abc import Iterator, Sequence
from copy import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from verifier import limits
from verifier.catalog.cards import Card
from verifier.catalog.rules import load_bundled_rules
from verifier.conformance.subjects import get_card_label
from verifier.conformance.vector_generator import VectorGenerator, iter_judge_vectors
from verifier.conformance.vectors import FORMAT, VECTORS_FILENAME, AnyVector, Manifest, VectorAnswer
from verifier.engine.modes.registry import MODES, OPTIONS
from verifier.errors import InputError
from verifier.model.events import Player
from verifier.model.game_log import GameLog
from verifier.output import OutputDirectory, OutputWriter
from verifier.rulings.loader import load_rulings
from verifier.services.auditor import Auditor
from verifier.services.config import PackSource
from verifier.simulation.runner import iter_deals
from verifier.version import VERSION

_SCHEMAS: dict[str, Any] = {"vector": AnyVector, "answer": VectorAnswer, "manifest": Manifest}
_MANIFEST_FILENAME = "manifest.json"
_ROUND_COUNT = 20
_UNCONDITIONAL_ROUND_COUNT = 3
"""The number of rounds that play every configuration, even if all its cards are covered."""


def export_kit(
    folder: str | Path, packs: Sequence[str | Path] = (), *, force: bool = False
) -> Manifest:
    """Write vectors for every card and rule, a manifest and their JSON Schemas to a directory.

    Raise `InputError` if one of the files exists, unless `force` is true.
    """
    return write_kit(OutputDirectory(Path(folder), OutputWriter(force=force, inputs=packs)), packs)


def write_kit(directory: OutputDirectory, packs: Sequence[PackSource]) -> Manifest:
    """Write the kit for the bundled packs and `packs` to `directory`, and return its manifest."""
    schemas = {f"{name}.schema.json": msgspec.json.schema(t) for name, t in _SCHEMAS.items()}
    for filename in (VECTORS_FILENAME, *schemas, _MANIFEST_FILENAME):
        directory.writer.check_path(directory.root / filename)
    auditor = Auditor(strict=True, packs=packs)
    cards = {
        get_card_label(card): card
        for pack in auditor.registry.packs.values()
        for card in pack.cards
        if not (pack.invented or card.stands_in)
    }
    known_labels = {label for label, card in cards.items() if not card.unknown}
    vectors = list(_generate_vectors(auditor, known_labels))
    vectors += iter_judge_vectors(load_rulings(), auditor)
    manifest = _build_manifest(vectors, cards, auditor.rules_in_force.digest)
    lines = msgspec.json.Encoder().encode_lines(vectors)
    directory.writer.write_file(directory.root / VECTORS_FILENAME, lines.decode())
    for filename, document in (schemas | {_MANIFEST_FILENAME: manifest}).items():
        text = msgspec.json.format(msgspec.json.encode(document))
        directory.writer.write_file(directory.root / filename, text.decode() + "\n")
    return manifest


def _build_manifest(vectors: list[AnyVector], cards: dict[str, Card], digest: str) -> Manifest:
    """Index `vectors` by rule id and by the labels that are the keys of `cards`."""
    ids_by_card: dict[str, list[str]] = {}
    ids_by_rule: dict[str, list[str]] = {}
    missing: dict[str, str] = {}
    for label in sorted(cards):
        if ids := [vector.id for vector in vectors if label in vector.cards]:
            ids_by_card[label] = ids
        elif cards[label].unknown:
            missing[label] = "Part of it is unknown."
        else:
            missing[label] = "No game made it act."
    for rule_id in load_bundled_rules():
        if ids := [vector.id for vector in vectors if rule_id in vector.rules]:
            ids_by_rule[rule_id] = ids
        else:
            missing[rule_id] = "It is no rule of play."
    return Manifest(
        format=FORMAT,
        version=VERSION,
        digest=digest,
        vectors=len(vectors),
        cards=ids_by_card,
        rules=ids_by_rule,
        missing=missing,
    )


def _generate_vectors(auditor: Auditor, target_cards: set[str]) -> Iterator[AnyVector]:
    """Play every configuration, then repeat those with `target_cards` not yet covered."""
    generator = VectorGenerator(auditor)
    deal_iterators = list(_iter_deal_iterators(auditor))
    for round_index in range(_ROUND_COUNT):
        uncovered_cards = target_cards - {card for card, _ in generator.perform_vectors}
        for deal_iterator in deal_iterators:
            initial_log, random = next(deal_iterator)
            cards = (*pack.cards for pack in initial_log.catalog.packs)
            has_uncovered_card = any(get_card_label(card) in uncovered_cards for card in cards)
            if round_index < _UNCONDITIONAL_ROUND_COUNT or has_uncovered_card:
                generator.play_game(_assign_promo_character(initial_log, uncovered_cards), random)
    return generator.iter_vectors()


def _assign_promo_character(log: GameLog, labels: set[str]) -> GameLog:
    """Give seat 0 of a standard game a promo Character in `labels`, which no deal would select."""
    header = log.header
    if header.mode != "standard" or header.options:
        return log
    for card in log.catalog.characters.values():
        if card.promo and get_card_label(card) in labels:
            players = (Player(header.player_names[0], card.name), *header.players[1:])
            return replace(log, header=replace(header, players=players))
    return log


def _iter_configurations(auditor: Auditor) -> Iterator[tuple[list[str], str, list[str]]]:
    """Yield (sets, mode, options) for each mode, each option, and each other set.

    An expansion is played with the first set.
    """
    for mode in MODES:
        yield [], mode, []
    for name, option in OPTIONS.items():
        yield [], next(iter(option.compatible_modes), "standard"), [name]
    base, *other_sets = (name for name, pack in auditor.registry.packs.items() if not pack.invented)
    for name in other_sets:
        yield [name] if auditor.registry.packs[name].is_base_set else [base, name], "standard", []


def _iter_deal_iterators(auditor: Auditor) -> Iterator[Iterator[tuple[GameLog, Random]]]:
    """Yield an iterator of seeded deals for each configuration that can be dealt."""
    for sets, mode, options in _iter_configurations(auditor):
        try:
            deal_iterator = iter_deals(auditor, 0, sets, mode, options)
            list(islice(deal_iterator, limits.PLAYERS))
        except InputError:  # The configuration is invalid for some player count.
            continue
        yield deal_iterator
