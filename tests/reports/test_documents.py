"""Encoding and escaping of the machine-readable reports."""

import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import verifier
from tests.logs.samples import build_sample_notation
from verifier.reports import junit
from verifier.reports.json import render_audit


def test_streamed_json_equals_the_model():
    illegal_log = build_sample_notation("Zoë").replace("3 Punch", "2 Punch")
    report = verifier.audit_data(illegal_log + build_sample_notation())
    report.rules.ruleset = '"games": ['
    report.skipped = ['"games": []\n']
    text = "".join(render_audit(report.games, lambda: report.model_copy(update={"games": []})))
    assert json.loads(text) == report.model_dump(mode="json")


def test_junit_escapes_markup_and_control_characters():
    text = '<a b="&">]]>é\x00\x1b\uffff'
    expected = '<a b="&">]]>é\\x00\\x1b\\uffff'
    test = junit.JUnitCase(group=text, name=text, outcome="failure", messages=[text])
    document = "".join(junit.render_document(text, None, [test], [text]))
    (suite,) = ElementTree.fromstring(document.encode())
    case, output = suite
    assert {suite.get("name"), *case.attrib.values(), case[0].get("message")} == {expected}
    assert case[0].text == expected and output.text.startswith(expected)


def test_csv_is_utf8_with_a_bom_under_any_stdout_encoding(tmp_path):
    path = tmp_path / "a.dclog"
    path.write_text("Player: Zoë as Batman\nPlayer: 李明 as Aquaman\n李明: concede\n", "utf-8")
    code = "from verifier.cli import main; main()"
    output = subprocess.check_output(
        [sys.executable, "-c", code, "standings", path, "--format", "csv"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert output.startswith(b"\xef\xbb\xbfRank,")
    assert [row.split(",")[1] for row in output.decode().splitlines()[1:]] == ["Zoë", "李明"]
