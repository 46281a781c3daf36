"""The file formats of a conformance kit. Events are encoded as in JSON Lines logs."""

from typing import Final, Literal

from msgspec import Struct

from verifier.model.events import AnyEvent, Header, MoveEvent, ShuffleEvent

FORMAT: Final = 1
VECTORS_FILENAME = "vectors.jsonl"


class KitStruct(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of every struct in a kit."""


class CardChoice(KitStruct, tag="pick", tag_field="event"):
    """The card that a player chose for `by`, and its zone; null if they chose none."""

    player: int
    by: str
    card: str | None
    zone: str | None


class VectorStep(KitStruct):
    """An action, the choices and shuffle outcomes during it, and its resulting events."""

    action: AnyEvent
    choices: list[AnyEvent | CardChoice] = []
    shuffles: list[ShuffleEvent] = []
    events: list[MoveEvent | ShuffleEvent] = []
    power: int | None = None


class ConformanceVector(KitStruct, kw_only=True, tag_field="kind"):
    """A test vector. `readings` has the open rulings that its expected result depends on."""

    id: str
    cards: list[str] = []
    rules: list[str] = []
    readings: dict[str, str] = {}
    position: Header


class PerformVector(ConformanceVector, kw_only=True, tag="perform"):
    """Execute `steps`. The last one is graded."""

    steps: list[VectorStep]


class RefuseVector(ConformanceVector, kw_only=True, tag="refuse"):
    """Execute `steps`, and then refuse `action`."""

    steps: list[VectorStep]
    action: AnyEvent


class JudgeVector(ConformanceVector, kw_only=True, tag="judge"):
    """A complete log, possibly with unseen cards, for an engine that can validate one."""

    events: list[AnyEvent]
    refused: bool


AnyVector = PerformVector | RefuseVector | JudgeVector


class VectorAnswer(KitStruct):
    """An engine's answer: a refusal, or the last step's events and the remaining Power."""

    id: str
    refused: bool = False
    events: list[AnyEvent] = []
    power: int | None = None


class Manifest(KitStruct):
    """The index of a kit.

    `cards` and `rules` map each to its vector ids. `missing` gives the reason that one has none.
    """

    format: Literal[1]
    version: str
    digest: str
    vectors: int
    cards: dict[str, list[str]]
    rules: dict[str, list[str]]
    missing: dict[str, str]
