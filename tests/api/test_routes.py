"""The routes give the library's answers, and every error is a problem document."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

import verifier
from tests.api.servers import LOG, get_problem_detail
from verifier import limits

KICK_ERRATUM_RULESET = "format: 1\nname: Cheap\nerrata: [{name: Kick, cost: 2}]\n"


@pytest.mark.parametrize(
    "body", [LOG.encode(), gzip.compress(LOG.encode(), mtime=0), b"\xff\x00", b""]
)
def test_an_audit_is_the_librarys_report(server, body):
    response = server.post("/v1/audit?strict=true", content=body)
    assert response.status_code == 200
    assert response.text == verifier.audit_data(body, strict=True).model_dump_json()


def test_live_gives_the_report_and_moves_of_each_version_of_a_log(server):
    auditor = verifier.Auditor()
    for text in (LOG, f"{LOG}buy Kick\n", f"{LOG}play 9 Punch\n", LOG):
        (log,) = auditor.parse(text)
        response = server.post("/v1/live", content=text).json()
        assert response["report"] == auditor.game(log).model_dump(mode="json")
        moves = {"table": response["table"], "moves": response["moves"]}
        assert moves == auditor.moves(log).model_dump(mode="json")


@pytest.mark.parametrize("body", [f"{LOG}play Xylophone\n", ""])
def test_live_reports_an_unreadable_log_without_moves(server, body):
    response = server.post("/v1/live", content=body).json()
    assert response["report"]["verdict"] == "unreadable"
    assert (response["table"], response["moves"]) == (None, [])


def test_a_form_carries_logs_a_ruleset_and_packs(server):
    pack = "format: 1\nset: mine\ncards: [{name: Gadget, type: Equipment, cost: 1}]\n"
    files = [("files", ("a", LOG)), ("files", ("b", f"Sets: base, mine\n{LOG}"))]
    files += [("ruleset", ("r", KICK_ERRATUM_RULESET)), ("packs", ("mine.yaml", pack))]
    report = server.post("/v1/audit", files=files).json()
    verdicts = [(game["source"], game["verdict"]) for game in report["games"]]
    assert verdicts == [("a", "legal"), ("b", "legal")]


def test_standings_are_the_librarys(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    slip = "Player: Cy as Batman\nPlayer: Dee as Cyborg\nResult: Cy 41, Dee 38\n"
    Path("a").write_text(LOG)
    Path("b").write_text(slip)
    response = server.post("/v1/standings", files=[("files", ("a", LOG)), ("files", ("b", slip))])
    assert response.text == verifier.standings("a", "b").model_dump_json()
    assert response.json()["rows"][0]["player"] == "Cy"


def test_no_request_can_name_a_file_on_the_server(server, tmp_path):
    secret = tmp_path / "secret.yaml"
    secret.write_text(KICK_ERRATUM_RULESET)
    ruleset = f"format: 1\nname: Mine\nextends: {secret}\n"
    files = {"files": ("a", LOG), "ruleset": ("r", ruleset)}
    assert "cannot extend" in get_problem_detail(server.post("/v1/audit", files=files), 422)
    files["ruleset"] = (str(secret), str(secret))
    assert "not a ruleset" in get_problem_detail(server.post("/v1/audit", files=files), 422)


def test_moves_lists_the_legal_next_lines(server):
    assert "play Punch" in server.post("/v1/moves", content=LOG).json()["moves"]


def test_moves_rejects_an_unreadable_log(server):
    response = server.post("/v1/moves", content=f"{LOG}play Pnch\n")
    assert "Punch" in get_problem_detail(response, 422)


def test_a_dealt_setup_is_possible(server):
    header = server.post("/v1/setup/deal", json={"players": 3, "seed": 1}).json()["header"]
    (game,) = server.post("/v1/setup/check", content=header).json()["games"]
    assert game["verdict"] == "possible"


@pytest.mark.parametrize(("players", "cause"), [(["a", "a"], "name"), (6, "players")])
def test_an_invalid_or_impossible_deal_is_rejected(server, players, cause):
    response = server.post("/v1/setup/deal", json={"players": players})
    assert cause in get_problem_detail(response, 422)


def test_an_uploaded_ruling_is_checked(server):
    ruling = (Path(__file__).parents[2] / "spec/rulings/open/joker-alone.yaml").read_bytes()
    cases = server.post("/v1/rulings/check", content=ruling).json()["cases"]
    assert {(case["ruling"], *case["failures"]) for case in cases} == {("joker-alone",)}


def test_cards_and_rules_are_looked_up_by_name(server):
    assert server.get("/v1/cards/two face").json()[0]["name"] == "Two-Face"
    assert server.get("/v1/rules/afford").json()["source"]
    assert "afford" in get_problem_detail(server.get("/v1/rules/aford"), 404)


def test_a_wrong_method_gets_a_problem_document(server):
    assert get_problem_detail(server.get("/v1/audit"), 405) == "Method Not Allowed"


@pytest.mark.parametrize(
    ("fields", "cause"), [(["logs"], "got `logs`"), (["ruleset", "ruleset"], "got 2")]
)
def test_an_unknown_or_repeated_form_field_is_rejected(server, fields, cause):
    response = server.post("/v1/audit", files=[(field, ("a", LOG)) for field in fields])
    assert cause in get_problem_detail(response, 422)


@pytest.mark.parametrize("detail", ["full", "table"])
def test_a_replay_ends_with_the_games_scores(server, detail):
    log = verifier.write_log(next(verifier.simulate(seed=3, players=3, detail=detail)))
    (game,) = server.post("/v1/replay", content=log).json()["games"]
    lines = [frame["line"] for frame in game["frames"]]
    scores = [frame["scores"] for frame in game["frames"] if frame["scores"]]
    claimed_scores = json.loads(log.splitlines()[-1])["scores"]
    assert lines == sorted(lines) and len(scores) >= game["report"]["turns"] - 1
    for actual, expected in zip(scores[-1], claimed_scores, strict=True):
        assert actual in (None, expected)
    assert detail == "table" or scores[-1] == claimed_scores


def test_a_replay_shows_unseen_cards_as_unseen(server):
    (game,) = server.post("/v1/replay", content=LOG).json()["games"]
    table = [frame["table"] for frame in game["frames"] if frame["line"] == 4][-1]
    assert (table["power"], table["zones"]["hand:0"]) == (2, ["?"] * 3)


def test_a_hand_drawn_at_a_turns_end_stays_unseen(server):
    (game,) = server.post("/v1/replay", content=f"{LOG}Turn 2: Ben\n").json()["games"]
    hands = [frame["table"]["zones"].get("hand:0", ()) for frame in game["frames"]]
    assert {card for hand in hands for card in hand} == {"?"}


def test_a_long_body_is_refused_whether_or_not_its_length_is_given(server):
    chunks = [b"#" * 100_000] * (limits.REQUEST_BYTES // 100_000 + 1)
    for body in (iter(chunks), b"".join(chunks)):
        assert "limit" in get_problem_detail(server.post("/v1/audit", content=body), 413)


def test_the_docs_page_fetches_nothing_from_elsewhere(server):
    page = server.get("/docs")
    assert page.status_code == 200 and "http" not in page.text


def test_schemathesis_finds_no_server_error_and_no_mismatch(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    options = f"--checks={checks},response_schema_conformance --max-examples=25 --seed=1"
    options += " --phases=examples,fuzzing --request-timeout=120"
    command = [Path(sys.executable).with_name("schemathesis"), "run", *options.split()]
    url = str(server.base_url.join("/openapi.json"))
    run = subprocess.run([*command, url], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout


def test_a_deal_follows_the_ruleset_that_is_sent(server):
    body = {"players": 2, "detail": "full", "ruleset": "format: 1\nname: L\nsetup: {nemeses: 3}"}
    (log,) = verifier.Auditor().parse(server.post("/v1/setup/deal", json=body).json()["header"])
    assert len(log.header.setup["nemesis"]) == 3
