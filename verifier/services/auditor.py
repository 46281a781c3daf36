"""The public `Auditor`: a facade over rule loading, log reading, auditing and scheduling."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from verifier.audit.baseline import list_possible_kinds, load_baseline_kinds
from verifier.audit.cache import AuditCache
from verifier.audit.next_moves import Moves, find_next_moves
from verifier.audit.report import GameReport, Report, RulesInForce
from verifier.audit.result import AllowedReadings, AuditResult
from verifier.audit.runner import audit_game, pause_garbage_collector
from verifier.catalog.pack_registry import PackRegistry
from verifier.logs.discovery import find_log_files
from verifier.logs.validation import get_header_catalog
from verifier.model.game_log import GameLog, Unreadable
from verifier.services.config import AuditConfig, PackSource, RulesetSource
from verifier.services.incremental_audit import IncrementalAudit
from verifier.services.log_reading import ParsedGame, parse_content, read_file_games
from verifier.services.rule_loading import LoadedRules, load_rules
from verifier.services.scheduling import schedule_games
from verifier.solver.interrupts import defer_sigint_in_z3
lazy from verifier.catalog.house_rules import HouseRules
lazy from verifier.catalog.rulesets import Ruleset

type GameTask[T] = Callable[[Auditor, ParsedGame], T]
"""A function of one game. Both it and its result must pickle."""


class Auditor:
    """Audits games under one set of rules.

    With `strict`, every open ruling is pinned to its first reading, as expected of a program.
    `packs`, `ruleset` and `baseline` (a JSON report whose kinds of finding are accepted) are files;
    an invalid one raises `InputError`. `effort` multiplies the step limit of a table log's search.
    """

    def __init__(
        self,
        *,
        strict: bool = False,
        packs: Sequence[PackSource] = (),
        ruleset: RulesetSource | None = None,
        baseline: str | Path | None = None,
        effort: int = 1,
    ) -> None:
        config = AuditConfig(
            strict=strict, packs=tuple(packs), ruleset=ruleset, baseline=baseline, effort=effort
        )
        self.effort = config.effort
        self._accepted_kinds = load_baseline_kinds(baseline) if baseline else frozenset()
        self._rules = load_rules(config)
        self._pinned_auditors: dict[frozendict[str, str], Self] = {}

    @classmethod
    def from_config(cls, config: AuditConfig) -> Self:
        return cls(**vars(config))

    # The rules.

    @property
    def registry(self) -> PackRegistry:
        return self._rules.registry

    @property
    def readings(self) -> AllowedReadings:
        return self._rules.readings

    @property
    def ruleset(self) -> Ruleset | None:
        return self._rules.ruleset

    @property
    def packs(self) -> Sequence[str]:
        return self._rules.pack_names

    @property
    def rules_in_force(self) -> RulesInForce:
        return self._rules.build_summary()

    def copy_with_readings(self, pins: Mapping[str, str]) -> Self:
        """Return a strict auditor with the same rules and the readings in `pins`."""
        key = frozendict(pins)
        if key not in self._pinned_auditors:
            self._pinned_auditors[key] = self._copy_with_rules(self._rules.pin_readings(pins))
        return self._pinned_auditors[key]

    def copy_with_house_rules(self, house_rules: HouseRules) -> Self:
        """Return an auditor with the same rules, and `house_rules` for the setup."""
        registry = self.registry.copy_with_house_rules(house_rules)
        return self._copy_with_rules(replace(self._rules, registry=registry))

    def _copy_with_rules(self, rules: LoadedRules) -> Self:
        auditor = copy(self)
        auditor._rules = rules
        auditor._pinned_auditors = {}
        return auditor

    # Reading.

    def read(self, path: str | Path) -> Iterator[ParsedGame]:
        """Yield the games in the file at `path`, without auditing them."""
        return read_file_games(path, self.registry)

    def parse(self, log: bytes | str, source: str = "log") -> Iterator[ParsedGame]:
        """Yield the games in the contents `log`, without auditing them."""
        return parse_content(log, source, self.registry)

    def rebind_catalog(self, log: GameLog) -> GameLog:
        """Return `log`, which another auditor read, with this auditor's catalog."""
        return replace(log, catalog=get_header_catalog(log.header, self.registry))

    # One game.

    def game(self, log: ParsedGame, cache: AuditCache | None = None) -> GameReport:
        """Return the report on one parsed or simulated game."""
        return self.run_audit(log, cache)[0]

    def witnessed(self, log: ParsedGame) -> tuple[GameReport, GameLog | None]:
        """Return the report on `log` and, for a possible table log, a full log that fits it."""
        report, result = self.run_audit(log)
        return report, result.witness if result else None

    def run_audit(
        self, log: ParsedGame, cache: AuditCache | None = None, repairs_slips: bool = True
    ) -> tuple[GameReport, AuditResult | None]:
        """Return the report on `log`, and its audit result unless it is unreadable.

        Without `repairs_slips`, a table log is followed as written, and gets no suggestions.
        """
        registry = self.registry if repairs_slips else None
        with defer_sigint_in_z3():
            report, result = audit_game(
                log, self.readings, self._rules.ignored_rules, self.effort, cache, registry
            )
        if self._accepted_kinds:
            for finding in report.findings:
                finding.accepted = not self._accepted_kinds.isdisjoint(list_possible_kinds(finding))
        return report, result

    def moves(self, log: ParsedGame, cache: AuditCache | None = None) -> Moves:
        """Return the table at the end of `log` and the legal next lines.

        Raise `InputError` if `log` is unreadable or cannot be followed to its end.
        """
        if isinstance(log, Unreadable):
            raise log.error
        with defer_sigint_in_z3(), pause_garbage_collector():
            return find_next_moves(log, self.readings, self.effort, cache or AuditCache())

    def start_audit(self, text: str = "", source: str = "log") -> IncrementalAudit:
        """Return an audit of the log `text`, to which lines can be appended."""
        return IncrementalAudit(text, source, self.registry, self.game, self.moves)

    # Many games.

    def stream(
        self, *paths: str | Path, jobs: int | None = 1, cluster: str | None = None
    ) -> Iterator[GameReport]:
        """Yield the report on each game under `paths`, holding few games in memory."""
        files, _ = find_log_files(paths)
        return self.map_games(Auditor.game, files, jobs, cluster)

    def paths(self, *paths: str | Path, jobs: int | None = 1, cluster: str | None = None) -> Report:
        """Return the report on the files and directories in `paths`; `-` is standard input."""
        files, skipped = find_log_files(paths)
        return self.build_report(self.map_games(Auditor.game, files, jobs, cluster), skipped)

    def data(self, log: bytes | str, source: str = "log") -> Report:
        """Return the report on the contents `log`."""
        return self.build_report(map(self.game, self.parse(log, source)))

    def map_games[T](
        self, task: GameTask[T], files: Iterable[str], jobs: int | None, cluster: str | None = None
    ) -> Iterator[T]:
        """Yield `task(self, game)` for each game in `files`, as `schedule_games` describes."""
        return schedule_games(partial(task, self), files, self.registry, jobs, cluster)

    def build_report(self, games: Iterable[GameReport], skipped: Iterable[str] = ()) -> Report:
        return Report(rules=self.rules_in_force, games=list(games), skipped=list(skipped))
