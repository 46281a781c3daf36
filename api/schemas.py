"""The request and response bodies that the API adds to the library's reports."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from verifier import limits
from verifier.audit.report import GameReport, RulesInForce
from verifier.audit.snapshots import Table
from verifier.model.events import Detail
from verifier.services.setups.validation import SetupReport
from verifier.version import VERSION

ShortString = Annotated[str, Field(max_length=80)]


class DealRequest(BaseModel):
    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"players": ["Ana", "Ben"], "seed": 1}]}
    )
    sets: list[ShortString] = Field(
        default=[], max_length=20, description="By default, those that the mode and options need."
    )
    mode: ShortString = "standard"
    options: list[ShortString] = Field(default=[], max_length=20)
    players: int | Annotated[list[ShortString], Field(max_length=limits.PLAYERS)] | None = None
    seed: int | None = Field(default=None, ge=0, le=2**53)
    detail: Detail = "table"
    ruleset: str | None = Field(default=None, description="A ruleset's text.")
    packs: list[str] = Field(default=[], max_length=50, description="Each pack's text.")


class DealResponse(BaseModel):
    header: str = Field(description="The start of a log, in the notation.")
    checklist: list[str]
    unchecked: list[str]


class LiveResponse(BaseModel):
    rules: RulesInForce
    report: GameReport
    table: Table | None = Field(description="Null if the log cannot be followed; see `report`.")
    moves: list[str]


class SetupCheckResponse(BaseModel):
    games: list[SetupReport]


class HealthResponse(BaseModel):
    status: Literal["ok"] = "ok"
    version: str = VERSION


class SetContents(BaseModel):
    cards: list[str]
    characters: list[str]


class ContentsResponse(BaseModel):
    sets: dict[str, SetContents]
    modes: list[str]
    options: list[str]
    rules: list[str] = Field(description="The ids of the rules and the rulings with readings.")
    examples: dict[str, str] = Field(description="Logs, by name.")


class CardResponse(BaseModel):
    name: str
    set: str
    facts: str
    abilities: list[str] = Field(description="As the referee implements them, not as printed.")


class RuleResponse(BaseModel):
    id: str
    text: str = Field(description="A rule's statement, or a ruling's question.")
    readings: dict[str, str]
    source: str


class ProblemDetails(BaseModel):
    """An error, as RFC 9457 specifies."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    line: int | None = Field(default=None, description="The line number in the invalid file.")
