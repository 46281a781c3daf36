"""Run the test cases of rulings."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pydantic import Field

from verifier.audit.report import GameReport, ReportModel, RulesInForce
from verifier.audit.snapshots import Table, snapshot_table
from verifier.catalog.rules import Ruling, RulingCase
from verifier.errors import InputError
from verifier.formatting import format_card_list, format_sentence
from verifier.logs.notation import lexer
from verifier.logs.notation.header_parser import parse_zone_key
from verifier.model.game_log import GameLog
from verifier.model.zones import ORDERED_ZONES
from verifier.services.auditor import Auditor
from verifier.version import VERSION


class CaseResult(ReportModel):
    """The result of one ruling case."""

    ruling: str
    case: str
    failures: list[str] = Field(description="Empty if the case passed.")


class RulingsReport(ReportModel):
    """The results of running a suite of rulings."""

    version: str = VERSION
    rules: RulesInForce
    cases: list[CaseResult]

    @property
    def failed_cases(self) -> list[CaseResult]:
        return [case for case in self.cases if case.failures]


def check_rulings(suite: Sequence[Ruling], auditor: Auditor) -> RulingsReport:
    """Run every case in `suite`.

    Each ruling takes its first reading, unless the ruleset of `auditor` or the case pins another.
    """
    results = [
        CaseResult(ruling=ruling.id, case=case.name, failures=run_case(ruling, case, auditor))
        for ruling in suite
        for case in ruling.cases
    ]
    return RulingsReport(rules=auditor.copy_with_readings({}).rules_in_force, cases=results)


def build_case_log(ruling: Ruling, case: RulingCase) -> str:
    """Return the log text of `case`: its position, or that of `ruling`, then its lines."""
    position = ruling.position if case.position is None else case.position
    return f"{position.rstrip()}\n{case.lines}".strip() + "\n"


def run_case(ruling: Ruling, case: RulingCase, auditor: Auditor) -> list[str]:
    """Audit `case`, and return a message for each unmet expectation."""
    auditor = auditor.copy_with_readings({ruling.id: case.reading} if case.reading else {})
    if case.setup:
        auditor = auditor.copy_with_house_rules(case.setup)
    log, *extra_logs = auditor.parse(build_case_log(ruling, case), ruling.id)
    if extra_logs:
        return [f"Expected one game in the case, got {1 + len(extra_logs)}."]
    report, outcome = auditor.run_audit(log, repairs_slips=False)
    failures = list(_iter_report_mismatches(case, report))
    if outcome and outcome.game and isinstance(log, GameLog):
        failures += _iter_table_mismatches(case, snapshot_table(outcome.game), log)
    return failures


def _iter_report_mismatches(case: RulingCase, report: GameReport) -> Iterator[str]:
    expected_verdict = case.verdict or ("illegal" if case.rule else "legal")
    if report.verdict != expected_verdict:
        message = f"It is {report.verdict}, not {expected_verdict}."
        if finding := next((f for f in report.findings if f.severity != "note"), None):
            message += f" Line {finding.line}: {finding.message}"
        yield message
    elif case.rule and case.rule not in (rule_ids := _list_reported_rules(report)):
        yield f"It is reported under {', '.join(rule_ids) or 'no rule'}, not {case.rule}."
    for key, expected, actual in (
        ("scores", case.scores, report.scores),
        ("placings", case.placings, report.placings),
    ):
        if expected is not None and list(expected) != actual:
            yield f"The {key} are {actual}, not {list(expected)}."


def _list_reported_rules(report: GameReport) -> list[str]:
    """Return the rule id of the first violation or, without one, of every finding."""
    for finding in report.findings:
        if finding.severity == "violation":
            return [finding.rule]
    return [finding.rule for finding in report.findings]


def _iter_table_mismatches(case: RulingCase, table: Table, log: GameLog) -> Iterator[str]:
    if case.power is not None and case.power != table.power:
        yield f"Power is {table.power}, not {case.power}: {table.power_sum}."
    seat_index = lexer.SeatIndex(log.header.player_names)
    card_index = log.catalog.card_index
    for zone_key, text in case.piles.items():
        try:
            zone = parse_zone_key(lexer.normalize_whitespace(zone_key), seat_index)
            expected = lexer.parse_card_list(lexer.normalize_whitespace(text), card_index)
        except InputError as error:
            yield format_sentence(f"in `piles`: {error}")
            continue
        actual = table.zones.get(zone, [])
        if zone in ORDERED_ZONES:
            is_equal = actual == expected
            actual_text = ", ".join(actual)
        else:
            is_equal = Counter(actual) == Counter(expected)
            actual_text = format_card_list(actual)
        if not is_equal:
            yield f"{zone_key} is {actual_text or 'empty'}, not {text}."
