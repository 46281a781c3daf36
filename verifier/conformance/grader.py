"""Grade an engine's answers to a kit's vectors."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
from pydantic import Field

from verifier.audit.report import ReportModel
from verifier.conformance.vectors import (
    VECTORS_FILENAME,
    AnyVector,
    JudgeVector,
    PerformVector,
    RefuseVector,
    VectorAnswer,
)
from verifier.errors import InputError
from verifier.formatting import format_card_list
from verifier.json_keys import check_unique_keys
from verifier.model.events import Event, MoveEvent, ShuffleEvent
from verifier.model.zones import ORDERED_ZONES, get_discard_zone, list_zones
from verifier.text_encoding import read_text_file

type ZoneContents = dict[str, list[str]]


class VectorFailure(ReportModel):
    """A vector that was answered incorrectly."""

    id: str
    cards: list[str]
    rules: list[str]
    readings: dict[str, str]
    differences: list[str]


class Grades(ReportModel):
    """The vectors of a kit, grouped by result."""

    passed: list[str]
    failed: list[VectorFailure]
    unanswered: list[str] = Field(description="The vectors that have no answer.")


def check_answers(kit: str | Path, answers: str | Path) -> Grades:
    """Grade the JSON Lines file `answers` against `kit`. Raise `InputError` if invalid."""
    records = _read_records(Path(kit, VECTORS_FILENAME), AnyVector)
    vectors: dict[str, AnyVector] = {vector.id: vector for _, vector in records}
    answers_by_id = _read_answers(answers, vectors.keys())
    grades = Grades(passed=[], failed=[], unanswered=[])
    for vector in vectors.values():
        if vector.id not in answers_by_id:
            grades.unanswered.append(vector.id)
        elif differences := list(_iter_differences(vector, answers_by_id[vector.id])):
            failure = VectorFailure(
                id=vector.id,
                cards=vector.cards,
                rules=vector.rules,
                readings=vector.readings,
                differences=differences,
            )
            grades.failed.append(failure)
        else:
            grades.passed.append(vector.id)
    return grades


def _read_answers(path: str | Path, vector_ids: Container[str]) -> dict[str, VectorAnswer]:
    """Return the answers in `path` by id. Each id must be in `vector_ids`, and occur once."""
    answers: dict[str, VectorAnswer] = {}
    for line, answer in _read_records(Path(path), VectorAnswer):
        if answer.id not in vector_ids:
            message = f"expected the id of a vector in the kit, got '{answer.id[:200]}'"
            raise InputError(message, line).add_location(str(path))
        if answer.id in answers:
            message = f"expected one answer for '{answer.id[:200]}', got a second one"
            raise InputError(message, line).add_location(str(path))
        answers[answer.id] = answer
    return answers


def _read_records(path: Path, record_type: Any) -> Iterator[tuple[int, Any]]:
    """Yield the line number and decoded record of each non-blank line in `path`."""
    decoder = msgspec.json.Decoder(record_type)
    for line, text in enumerate(read_text_file(path).split("\n"), 1):
        if not text.strip():
            continue
        try:
            check_unique_keys(text)
            record = decoder.decode(text)
        except (msgspec.DecodeError, RecursionError, InputError) as error:
            raise InputError(str(error)[:300], line).add_location(str(path)) from None
        yield line, record


def _iter_differences(vector: AnyVector, answer: VectorAnswer) -> Iterator[str]:
    if isinstance(vector, JudgeVector):
        must_refuse = vector.refused
    else:
        must_refuse = isinstance(vector, RefuseVector)
    if must_refuse and not answer.refused:
        yield f"It was accepted, but breaks the rule {', '.join(vector.rules)}."
    elif answer.refused and not must_refuse:
        yield "It was refused, but is legal."
    elif isinstance(vector, PerformVector):
        yield from _iter_result_differences(vector, answer)


def _iter_result_differences(vector: PerformVector, answer: VectorAnswer) -> Iterator[str]:
    """Compare the final Power and zones. The order and number of moves are ignored."""
    *earlier_steps, last_step = vector.steps
    earlier_events = [*step.events for step in earlier_steps]
    try:
        expected_zones = _apply_events(vector, [*earlier_events, *last_step.events])
        actual_zones = _apply_events(vector, [*earlier_events, *answer.events])
    except InputError as error:
        yield str(error)
        return
    if last_step.power is not None and answer.power != last_step.power:
        actual = "The answer gives no Power" if answer.power is None else f"Power is {answer.power}"
        yield f"{actual}; it should be {last_step.power}."
    for zone, expected_cards in expected_zones.items():
        yield from _iter_zone_differences(zone, expected_cards, actual_zones[zone])


def _iter_zone_differences(zone: str, expected: list[str], actual: list[str]) -> Iterator[str]:
    if extra := Counter(actual) - Counter(expected):
        yield f"`{zone}` should not hold {format_card_list(extra.elements())}."
    if missing := Counter(expected) - Counter(actual):
        yield f"`{zone}` lacks {format_card_list(missing.elements())}."
    if zone in ORDERED_ZONES and not (extra or missing) and actual != expected:
        yield f"`{zone}` is in the wrong order."


def _apply_events(vector: PerformVector, events: Iterable[Event]) -> ZoneContents:
    """Return the zones after applying `events` to the position of `vector`.

    Raise `InputError` if an event is impossible.
    """
    position = vector.position
    zones = {zone: [*position.setup.get(zone, ())] for zone in list_zones(len(position.players))}
    for event in events:
        if isinstance(event, MoveEvent):
            if event.card not in zones.get(event.source, ()) or event.to not in zones:
                raise InputError(f"{event.card} cannot go from `{event.source}` to `{event.to}`.")
            source = zones[event.source]
            destination = zones[event.to]
            del source[-1 if event.from_at == "bottom" else source.index(event.card)]
            destination.insert(0 if event.to_at == "top" else len(destination), event.card)
        elif isinstance(event, ShuffleEvent):
            discard_zone = get_discard_zone(event.zone)
            discards = zones.get(discard_zone, []) if discard_zone else []
            if len(event.order) == len(zones.get(event.zone, ())):
                discards = []  # An effect may shuffle a deck without its discard pile.
            if sorted(event.order) != sorted([*zones.get(event.zone, ()), *discards]):
                raise InputError(f"The shuffle of `{event.zone}` changes its cards.")
            zones[event.zone] = [*event.order]
            discards.clear()
    return zones
