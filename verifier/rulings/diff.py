"""Compare outcomes under two rulesets, and attribute each change to the settings that cause it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial

from pydantic import Field

from verifier.audit.report import GameReport, ReportModel, RulesInForce
from verifier.catalog.rules import Ruling
from verifier.catalog.rulesets import Ruleset, SettingPath
from verifier.errors import InputError
from verifier.model.game_log import GameLog, Unreadable
from verifier.rulings.runner import run_case
from verifier.services.auditor import Auditor


class OutcomeChange(ReportModel):
    """A game or ruling case whose outcome differs between the two rulesets."""

    subject: str = Field(description="A game's file and line, or a ruling and its case.")
    differences: list[str]
    causes: list[str] = Field(description="The settings that cause the change.")


class RulesetComparison(ReportModel):
    """The report of comparing two rulesets."""

    old: RulesInForce
    new: RulesInForce
    settings: list[str] = Field(description="Every setting in which the two differ.")
    games_compared: int
    games: list[OutcomeChange]
    rulings: list[OutcomeChange]
    unreadable: list[str] = Field(description="Games that neither ruleset could read.")


type GameComparison = OutcomeChange | InputError | None
"""A game's change, the error if it is unreadable, or None if it is unchanged."""


class RulesetComparer:
    """Audits games and ruling cases with the auditors `old` and `new`."""

    def __init__(self, old: Auditor, new: Auditor) -> None:
        self.old = old
        self.new = new
        self.old_settings = old.ruleset.flatten_settings() if old.ruleset else {}
        self.new_settings = new.ruleset.flatten_settings() if new.ruleset else {}
        self.changed_keys = [
            key
            for key in self.old_settings | self.new_settings
            if self.old_settings.get(key) != self.new_settings.get(key)
        ]

    def compare_games(self, files: Iterable[str], jobs: int | None) -> Iterator[GameComparison]:
        return self.old.map_games(self._compare_game, files, jobs)

    def build_comparison(
        self, game_comparisons: Iterable[GameComparison], suite: Sequence[Ruling]
    ) -> RulesetComparison:
        """Build the report from `game_comparisons` and from running the cases in `suite`."""
        changes: list[OutcomeChange] = []
        errors: list[str] = []
        game_count = 0
        for comparison in game_comparisons:
            game_count += 1
            if isinstance(comparison, InputError):
                errors.append(str(comparison))
            elif comparison is not None:
                changes.append(comparison)
        return RulesetComparison(
            old=self.old.rules_in_force,
            new=self.new.rules_in_force,
            settings=[self._format_setting_change(key) for key in self.changed_keys],
            games_compared=game_count - len(errors),
            games=changes,
            rulings=[change for ruling in suite for change in self._compare_cases(ruling)],
            unreadable=errors,
        )

    def _compare_game(self, _: Auditor, log: GameLog | Unreadable) -> GameComparison:
        if isinstance(log, Unreadable):
            return log.error.add_location(log.source)

        def compute_outcome(auditor: Auditor) -> dict[str, object]:
            return _summarize_outcome(auditor.game(auditor.rebind_catalog(log)))

        old = compute_outcome(self.old)
        new = compute_outcome(self.new)
        if old == new:
            return None
        return OutcomeChange(
            subject=log.source if log.line == 1 else f"{log.source}:{log.line}",
            differences=[
                text for key in old for text in _iter_differences(key, old[key], new[key])
            ],
            causes=self._find_causes(compute_outcome, old, new),
        )

    def _compare_cases(self, ruling: Ruling) -> Iterator[OutcomeChange]:
        for case in ruling.cases:
            compute_outcome = partial(run_case, ruling, case)
            old = compute_outcome(self.old)
            new = compute_outcome(self.new)
            if old != new:
                yield OutcomeChange(
                    subject=f"{ruling.id}: {case.name}",
                    differences=[f"now fails: {' '.join(new)}" if new else "now passes"],
                    causes=self._find_causes(compute_outcome, old, new),
                )

    def _find_causes[T](self, compute_outcome: Callable[[Auditor], T], old: T, new: T) -> list[str]:
        """Return the settings that cause the outcome to change from `old` to `new`.

        These are the settings that each suffice alone or, if none does, the necessary ones.
        """
        if len(self.changed_keys) == 1:
            return [self._format_setting_change(self.changed_keys[0])]
        sufficient_keys = [
            key
            for key, auditor in self._single_change_auditors.items()
            if compute_outcome(auditor) != old
        ]
        necessary_keys = (
            key
            for key, auditor in self._single_revert_auditors.items()
            if compute_outcome(auditor) != new
        )
        return [self._format_setting_change(key) for key in sufficient_keys or necessary_keys]

    @cached_property
    def _single_change_auditors(self) -> dict[SettingPath, Auditor]:
        return {
            key: self._build_mixed_auditor(self.old_settings, self.new_settings, key)
            for key in self.changed_keys
        }

    @cached_property
    def _single_revert_auditors(self) -> dict[SettingPath, Auditor]:
        return {
            key: self._build_mixed_auditor(self.new_settings, self.old_settings, key)
            for key in self.changed_keys
        }

    def _build_mixed_auditor(
        self, base: dict[SettingPath, object], other: dict[SettingPath, object], key: SettingPath
    ) -> Auditor:
        """Return an auditor with the `base` settings, except that `key` is taken from `other`."""
        settings = {path: value for path, value in base.items() if path != key}
        if key in other:
            settings[key] = other[key]
        return Auditor(packs=self.old.packs, ruleset=Ruleset.from_settings("mixed", settings))

    def _format_setting_change(self, key: SettingPath) -> str:
        name = " ".join(part for part in key if part != "card")
        old_value = self.old_settings.get(key, "not set")
        new_value = self.new_settings.get(key, "not set")
        return f"{name}: {old_value} -> {new_value}"


def _summarize_outcome(game: GameReport) -> dict[str, object]:
    winners = [
        name for name, placing in zip(game.players, game.placings, strict=False) if placing == 1
    ]
    return {
        "verdict": game.verdict,
        "findings": {
            f"{finding.severity}[{finding.rule}] at line {finding.line}"
            for finding in game.findings
        },
        "scores": ", ".join(map(str, game.scores)),
        "points": ", ".join(map(str, game.points)),
        "winner": " and ".join(winners) or game.team_result,
    }


def _iter_differences(aspect: str, old: object, new: object) -> Iterator[str]:
    if isinstance(old, set) and isinstance(new, set):
        yield from (f"gone: {finding}" for finding in sorted(old - new))
        yield from (f"new: {finding}" for finding in sorted(new - old))
    elif old != new:
        yield f"{aspect}: {old or 'none'} -> {new or 'none'}"
