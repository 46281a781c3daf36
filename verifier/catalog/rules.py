"""The rules that findings cite, and the rulings on points that the sources leave open."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, Self

from pydantic import Field, model_validator

from verifier.catalog.effect_schema import SpecNode, StringList
from verifier.catalog.house_rules import HouseRules
from verifier.catalog.resources import load_bundled_yaml


class Rule(SpecNode):
    """A rule that findings cite by `id`."""

    id: str
    statement: str
    source: str
    needs: StringList = Field(default=(), description="What a game must show to exercise it.")


class Expectation(SpecNode):
    """The expected outcome of a case. A `rule` without a `verdict` implies `illegal`."""

    verdict: Literal["legal", "illegal", "undetermined", "unreadable"] | None = None
    rule: str | None = None
    power: int | None = None
    piles: dict[str, str] = Field(default={}, description="As in `Ana's hand: 2 Punch, Kick`.")
    scores: tuple[int, ...] | None = None
    placings: tuple[int, ...] | None = None


class RulingCase(Expectation):
    """A test log in the notation: `position` (by default the ruling's), then `lines`."""

    name: str = Field(min_length=1)
    reading: str | None = Field(
        default=None, description="The non-default reading under which the case holds."
    )
    setup: HouseRules | None = Field(default=None, description="House rules, as in a ruleset.")
    position: str | None = None
    lines: str = ""


class Ruling(SpecNode):
    """A question, with its answer or its readings, the preferred one first."""

    format: Literal[1]
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=80)
    standing: Literal["official", "assumed", "open"]
    question: str
    answer: str = ""
    readings: dict[str, str] = Field(default={})
    source: str = ""
    cards: StringList = ()
    sweeping: bool = Field(
        default=False, description="A table log is searched under one reading at a time."
    )
    position: str = ""
    cases: tuple[RulingCase, ...] = Field(default=(), max_length=200)

    @model_validator(mode="after")
    def _validate_answer(self) -> Self:
        if not (self.answer or self.readings):
            raise ValueError("a ruling needs an `answer` or `readings`")
        return self


class RuleFile(SpecNode):
    """The contents of one file in spec/rules."""

    format: Literal[1]
    rules: tuple[Rule, ...]


@cache
def load_bundled_rules() -> frozendict[str, Rule]:
    """Return the bundled rules by id."""
    files = map(RuleFile.model_validate, load_bundled_yaml("rules"))
    return frozendict({rule.id: rule for file in files for rule in file.rules})


@cache
def load_bundled_rulings() -> frozendict[str, Ruling]:
    """Return the bundled rulings that have readings, by id.

    Their cases are not parsed, because an audit does not use them.
    """
    directories = "rulings/open", "rulings/assumed"
    documents = (
        data
        for directory in directories
        for data in load_bundled_yaml(directory, stop_marker=b"\nposition:")
    )
    return frozendict({ruling.id: ruling for ruling in map(Ruling.model_validate, documents)})


def get_allowed_readings(
    strict: bool, pinned_readings: Mapping[str, str] | None = None
) -> frozendict[str, tuple[str, ...]]:
    """Return the readings that an audit may use for each ruling id, preferred first."""
    allowed = {}
    for ruling in load_bundled_rulings().values():
        readings = tuple(ruling.readings)
        allowed[ruling.id] = readings if ruling.standing == "open" and not strict else readings[:1]
    for ruling_id, reading in (pinned_readings or {}).items():
        allowed[ruling_id] = (reading,)
    return frozendict(allowed)
