"""The exported kit is complete and matches its schemas, and grading detects wrong answers."""

import json

import jsonschema
import pytest

from verifier import InputError, check_answers, export_kit


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    export_kit(directory := tmp_path_factory.mktemp("kit"))
    return directory


def load_json(kit, name):
    return json.loads((kit / f"{name}.json").read_text("utf-8"))


def load_vectors(kit):
    return [json.loads(line) for line in (kit / "vectors.jsonl").read_text("utf-8").splitlines()]


def build_correct_answer(vector):
    if vector["kind"] != "perform":
        return {"id": vector["id"], "refused": vector.get("refused", True)}
    last_step = vector["steps"][-1]
    return {
        "id": vector["id"],
        "events": last_step.get("events", []),
        "power": last_step.get("power"),
    }


def grade_answers(kit, answers):
    (kit / "answers").write_text("".join(json.dumps(answer) + "\n" for answer in answers))
    return check_answers(kit, kit / "answers")


def find_kid_flash_vector(kit):
    for vector in load_vectors(kit):
        if vector["kind"] == "perform":
            action = vector["steps"][-1]["action"]
            if (action["event"], action.get("card")) == ("play", "Kid Flash"):
                return vector
    pytest.fail("expected a vector whose last step plays Kid Flash")


def test_only_what_is_unknown_or_no_rule_of_play_has_no_vector(kit):
    manifest = load_json(kit, "manifest")
    known = {name for name, reason in manifest["missing"].items() if "unknown" not in reason}
    assert known == {"correction", "unreadable", "not-checked", "unknown-card", "house-rule"}
    assert len({vector["id"] for vector in load_vectors(kit)}) == manifest["vectors"]


def test_the_files_match_their_schemas(kit):
    jsonschema.validate(load_json(kit, "manifest"), load_json(kit, "manifest.schema"))
    vectors = load_vectors(kit)[::25]
    for name, records in (("vector", vectors), ("answer", map(build_correct_answer, vectors))):
        validator = jsonschema.Draft202012Validator(load_json(kit, f"{name}.schema"))
        for record in records:
            validator.validate(record)


def test_kid_flash_is_played_and_draws_one_card(kit):
    events = build_correct_answer(find_kid_flash_vector(kit))["events"]
    moves = [event for event in events if event["event"] == "move"]
    assert [(m["from"][:4], m["to"][:4]) for m in moves][:2] == [("hand", "play"), ("deck", "hand")]


def test_the_correct_answers_pass(kit):
    grades = grade_answers(kit, map(build_correct_answer, load_vectors(kit)))
    assert (grades.failed, grades.unanswered) == ([], [])


def test_the_opposite_answers_fail(kit):
    answers = [
        {"id": v["id"], "refused": not build_correct_answer(v).get("refused")}
        for v in load_vectors(kit)
    ]
    assert grade_answers(kit, answers).passed == []


@pytest.mark.parametrize(
    ("change", "expected_text"),
    [
        (lambda answer: {"events": answer["events"][:1]}, "lacks"),
        (lambda answer: {"events": answer["events"][:1] * 9}, "cannot go from"),
        (lambda answer: {"power": 99}, "Power is 99"),
        (lambda answer: {"power": None}, "gives no Power"),
    ],
)
def test_a_wrong_result_is_reported(kit, change, expected_text):
    answer = build_correct_answer(find_kid_flash_vector(kit))
    (failure,) = grade_answers(kit, [answer | change(answer)]).failed
    assert expected_text in " ".join(failure.differences)


@pytest.mark.parametrize("extra", [{"id": "nothing"}, {"power": "high"}, {"moves": []}, {}])
def test_a_bad_answer_is_refused_at_its_line(kit, extra):
    answer = build_correct_answer(find_kid_flash_vector(kit))
    with pytest.raises(InputError, match=r"answers(:|, line )2"):
        grade_answers(kit, [answer, answer | extra])
