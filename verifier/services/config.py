"""The configuration that the command, the API and the library pass to the use cases."""

from dataclasses import dataclass
from pathlib import Path

from verifier import limits
from verifier.errors import InputError
lazy from verifier.catalog.resources import FileSource
lazy from verifier.catalog.rulesets import Ruleset

# An alias is evaluated lazily, so that `dcverify --help` imports neither yaml nor pydantic.
type PackSource = FileSource
type RulesetSource = FileSource | Ruleset


@dataclass(frozen=True, kw_only=True)
class AuditConfig:
    """The options that select the rules of an audit. Creating one reads no file."""

    strict: bool = False
    """Whether every open ruling is pinned to its first reading, as expected of a program."""
    packs: tuple[PackSource, ...] = ()
    ruleset: RulesetSource | None = None
    baseline: str | Path | None = None
    """A JSON report whose kinds of finding are accepted."""
    effort: int = 1
    """The multiplier of the step limit of a table log's search."""

    def __post_init__(self) -> None:
        if not 1 <= self.effort <= limits.EFFORT:
            raise InputError(f"effort must be from 1 to {limits.EFFORT:,}, got {self.effort}")

    @property
    def input_paths(self) -> list[str | Path]:
        """The files that this configuration names, which no output may replace."""
        sources = *self.packs, self.ruleset, self.baseline
        return [source for source in sources if isinstance(source, str | Path)]
