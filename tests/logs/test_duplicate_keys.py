"""A duplicate JSON key is an error in every input, since decoders keep only the last value."""

import pytest

import verifier
from tests.logs.samples import (
    AUDITOR,
    build_sample_log,
    build_sample_notation,
    get_first_error,
    get_verdicts,
)
from verifier.conformance.grader import check_answers
from verifier.conformance.vectors import VECTORS_FILENAME


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ('"card":"Bane"', '"card":"Mera","card":"Bane"', "card"),
        ('"card":"Bane"', '"card":"Bane","c\\u0061rd":"Bane"', "card"),
        ('"event":"buy"', '"event":"play","event":"buy"', "event"),
        ('"name":"Ben"', '"name":"Cy","name":"Ben"', "name"),
        ('"setup":{', '"setup":{"lineup":[],', "lineup"),
        ('"meta":{', '"meta":{"engine":[{"seed":1,"seed":2}],', "seed"),
    ],
)
def test_duplicate_key_in_log_is_reported_with_its_line(old, new, key):
    text = build_sample_log("jsonl")
    line = text[: text.index(old)].count("\n") + 1
    expected = f"Duplicate key '{key}' in a JSON object."
    assert get_first_error(text.replace(old, new, 1)) == (line, expected)


def test_key_may_repeat_in_other_objects_and_in_strings():
    meta = '"meta":{"a":{"a":1},"b":"\\"a\\":1,\\"a\\":2",'
    assert get_verdicts(build_sample_log("jsonl").replace('"meta":{', meta)) == ["legal"]


def test_duplicate_key_in_meta_header_is_reported():
    line, message = get_first_error(
        build_sample_notation().replace("\n", '\nMeta: {"seed": 1, "seed": 2}\n', 1)
    )
    assert (line, message) == (2, "Duplicate key 'seed' in a JSON object.")


def test_duplicate_key_in_baseline_is_rejected(tmp_path):
    report = AUDITOR.data(build_sample_notation()).model_dump_json()
    path = tmp_path / "baseline.json"
    path.write_text(report.replace('"findings":', '"findings":[],"findings":'), "utf-8")
    with pytest.raises(verifier.InputError, match=r"baseline\.json: duplicate key 'findings'"):
        verifier.Auditor(baseline=path)


def test_duplicate_key_in_conformance_answer_is_rejected(tmp_path):
    (tmp_path / VECTORS_FILENAME).touch()
    path = tmp_path / "answers.jsonl"
    path.write_text('\n{"id":"a","refused":false,"refused":true}\n', "utf-8")
    with pytest.raises(verifier.InputError, match=r"answers\.jsonl:2: duplicate key 'refused'"):
        check_answers(tmp_path, path)
