"""A mode that is one new file and its registration works with every command."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import verifier
from verifier import spec

MODE_FILE = Path(__file__).with_name("vault_mode.py")
FORMATS = ("jsonl", "dclog")


@pytest.fixture(scope="module")
def run_python(tmp_path_factory):
    """Return a function that runs Python on a copy of the package, with the mode registered."""
    directory = tmp_path_factory.mktemp("package")
    package = shutil.copytree(Path(verifier.__file__).parent, directory / "verifier")
    shutil.copytree(Path(*spec.__path__), package / "spec", dirs_exist_ok=True)
    shutil.copy(MODE_FILE, package / "engine/modes")
    registry = package / "engine/modes/registry.py"
    source = registry.read_text("utf-8")
    source = source.replace("import base_variants\n", "import base_variants, vault_mode\n")
    source = source.replace("    StandardMode,\n", "    StandardMode,\n    vault_mode.VaultMode,\n")
    registry.write_text(source, "utf-8")

    def run_script(script, stdin=""):
        command = [sys.executable, "-c", f"import json, sys, verifier\n{script}"]
        result = subprocess.run(command, cwd=directory, input=stdin, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    return run_script


@pytest.fixture(scope="module")
def logs(run_python):
    """The text of one simulated game, by detail and format."""
    script = f"""
log = next(verifier.simulate(mode="vault", players=2))
logs = {{"full": log, "table": verifier.redact(log)}}
texts = {{d: {{f: verifier.write_log(logs[d], f) for f in {FORMATS}}} for d in logs}}
print(json.dumps(texts))
"""
    return run_python(script)


def audit_texts(run_python, *texts):
    """Return the verdict and the violated rules of each text."""
    script = """
games = [verifier.audit_data(text, strict=True).games[0] for text in json.load(sys.stdin)]
print(json.dumps([[game.verdict, [finding.rule for finding in game.findings]] for game in games]))
"""
    return run_python(script, json.dumps(texts))


def test_the_mode_is_audited_in_both_formats_and_both_details(run_python, logs):
    texts = [text for detail in ("full", "table") for text in logs[detail].values()]
    assert all("vault" in text.split("urn", 1)[1].lower() for text in texts)
    assert audit_texts(run_python, *texts) == [["legal", []]] * 4


def test_the_counter_ends_the_game(logs):
    events = [json.loads(line) for line in logs["table"]["jsonl"].splitlines()]
    tags = [event["event"] for event in events]
    last_turn_index = max(index for index, tag in enumerate(tags) if tag == "turn")
    gain_indexes = [index for index, tag in enumerate(tags) if tag in ("buy", "defeat", "gain")]
    assert gain_indexes[7] > last_turn_index
    assert tags[-1] == "result"


def test_the_notation_accepts_an_alias_of_the_zone(run_python, logs):
    text = logs["table"]["dclog"].replace("in Vault", "in the strongroom")
    assert "strongroom" in text
    assert audit_texts(run_python, text) == [["legal", []]]


def test_a_log_that_ignores_the_mode_is_illegal(run_python, logs):
    texts = [logs[detail]["dclog"].replace("Vault", "destroyed", 1) for detail in logs]
    assert [verdict for verdict, _ in audit_texts(run_python, *texts)] == ["illegal", "illegal"]


def test_the_mode_is_dealt(run_python):
    script = """
deal = verifier.Organiser().deal(verifier.Request(mode="vault", players=3), seed=1)
print(json.dumps([deal.log.header.mode, len(deal.log.header.setup["lineup"])]))
"""
    assert run_python(script) == ["vault", 5]
