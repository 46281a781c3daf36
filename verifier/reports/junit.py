"""JUnit XML, for a CI server's test report."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple
from xml.sax.saxutils import XMLGenerator
from xml.sax.xmlreader import AttributesImpl

from verifier.audit.report import Finding, GameReport, Report, RulesInForce
from verifier.output import spool_text
from verifier.reports.text import escape_control_characters, format_plain_line, iter_skipped_lines
lazy from verifier.rulings.runner import RulingsReport

_OUTCOMES_BY_VERDICT = {"illegal": "failure", "unreadable": "error", "undetermined": "skipped"}
_OUTCOMES_BY_ATTRIBUTE = {"failures": "failure", "errors": "error", "skipped": "skipped"}


class JUnitCase(NamedTuple):
    """One test case. `outcome` is "failure", "error" or "skipped", or None for a pass."""

    group: str
    name: str
    outcome: str | None
    messages: list[str]


def render_audit(games: Iterable[GameReport], build_report: Callable[[], Report]) -> Iterator[str]:
    report = build_report()
    cases = map(_build_game_case, games)
    return render_document("dcverify audit", report.rules, cases, report.skipped)


def _build_game_case(game: GameReport) -> JUnitCase:
    messages = [
        _format_finding(finding, game.source)
        for finding in game.findings
        if finding.severity != "note" and not finding.accepted
    ]
    name = f"{game.label or 'game'} at line {game.line or 1}"
    return JUnitCase(game.source, name, _OUTCOMES_BY_VERDICT.get(game.effective_verdict), messages)


def _format_finding(finding: Finding, source: str) -> str:
    location = f"{source}:{finding.line or 1}"
    return f"{location}: {finding.rule}: {finding.message} {finding.required}".strip()


def render_rulings(report: RulingsReport) -> Iterator[str]:
    tests = (
        JUnitCase(case.ruling, case.case, "failure" if case.failures else None, case.failures)
        for case in report.cases
    )
    return render_document("dcverify rulings", report.rules, tests)


def render_document(
    name: str,
    rules: RulesInForce | None,
    tests: Iterable[JUnitCase],
    skipped_paths: Sequence[str] = (),
) -> Iterator[str]:
    """Yield a document with one test suite. `tests` are spooled, as their totals precede them."""
    outcomes = Counter[str | None]()
    spool = spool_text(_render_case(test, outcomes) for test in tests)
    totals = {key: str(outcomes[outcome]) for key, outcome in _OUTCOMES_BY_ATTRIBUTE.items()}
    xml = _XmlWriter()
    xml.startDocument()
    with (
        io.TextIOWrapper(spool, "utf-8", newline="") as cases,
        xml.open_element("testsuites"),
        xml.open_element("testsuite", **totals, name=name, tests=str(outcomes.total()), time="0"),
    ):
        if rules is not None:
            with xml.open_element("properties"):
                xml.write_element("property", name="ruleset", value=rules.ruleset or "default")
                xml.write_element("property", name="digest", value=rules.digest)
        yield xml.drain_text()
        yield from cases
        if skipped_paths:
            skipped_lines = map(format_plain_line, iter_skipped_lines(skipped_paths))
            xml.write_element("system-out", "".join(skipped_lines))
    yield xml.drain_text()


def _render_case(test: JUnitCase, outcomes: Counter[str | None]) -> str:
    """Return the XML for `test`, and count its outcome in `outcomes`."""
    outcomes[test.outcome] += 1
    xml = _XmlWriter(depth=2)
    if test.outcome:
        with xml.open_element("testcase", classname=test.group, name=test.name):
            text = "\n".join(map(escape_control_characters, test.messages))
            xml.write_element(test.outcome, text, message=test.messages[0] if test.messages else "")
    else:
        xml.write_element("testcase", classname=test.group, name=test.name)
    return xml.drain_text()


class _XmlWriter(XMLGenerator):
    """Writes indented elements to a buffer, escaping the control characters of attributes."""

    def __init__(self, depth: int = 0) -> None:
        self._buffer = io.StringIO()
        self._depth = depth
        super().__init__(self._buffer, "utf-8", short_empty_elements=True)

    @contextmanager
    def open_element(self, tag: str, **attributes: str) -> Iterator[None]:
        self._start_element(tag, attributes)
        self.ignorableWhitespace("\n")
        self._depth += 1
        yield
        self._depth -= 1
        self.ignorableWhitespace("  " * self._depth)
        self._end_element(tag)

    def write_element(self, tag: str, text: str = "", **attributes: str) -> None:
        self._start_element(tag, attributes)
        self.characters(text)
        self._end_element(tag)

    def drain_text(self) -> str:
        """Return the buffer's text and clear the buffer."""
        text = self._buffer.getvalue()
        self._buffer.seek(0)
        self._buffer.truncate()
        return text

    def _start_element(self, tag: str, attributes: dict[str, str]) -> None:
        self.ignorableWhitespace("  " * self._depth)
        escaped = {key: escape_control_characters(value) for key, value in attributes.items()}
        self.startElement(tag, AttributesImpl(escaped))

    def _end_element(self, tag: str) -> None:
        self.endElement(tag)
        self.ignorableWhitespace("\n")
