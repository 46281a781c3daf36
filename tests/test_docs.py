"""Tests that the examples in the README and docs/ are correct.

A `dclog` block must be legal, unless its first line names a verdict, as in `# illegal`. A `python`
block must run standalone. An `sh` block's commands must run in a directory with a few logs.
"""

import re
import shlex
import shutil
from pathlib import Path
from textwrap import dedent

import pytest
import typer

import verifier
from verifier.cli.app import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
USAGE_PATTERN = re.compile(r"(?m)(?:^ *|`)dcverify ((?:[^`#\n]|\n {8,})+)")


def extract_code_blocks(language):
    fence = re.compile(rf"^ *```{language}\n(.*?)^ *```", re.M | re.S)
    parameters = []
    for page in PAGES:
        text = page.read_text("utf-8")
        for block in fence.finditer(text):
            line = text.count("\n", 0, block.start()) + 1
            parameters.append(pytest.param(dedent(block[1]), id=f"{page.name}:{line}"))
    assert parameters, f"no {language} block was found"
    return parameters


@pytest.mark.parametrize("log", extract_code_blocks("dclog"))
def test_an_example_log_gets_the_verdict_that_it_claims(log):
    verdict_match = re.match(r"# *(legal|illegal|undetermined|unreadable)\b", log)
    report = verifier.audit_data(log)
    assert report.verdict == (verdict_match[1] if verdict_match else "legal"), report.games


@pytest.mark.parametrize("code", extract_code_blocks("python"))
def test_an_example_program_runs(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {"__name__": "__main__"})


@pytest.mark.parametrize("script", extract_code_blocks("sh"))
def test_the_commands_of_an_example_run(script, dcverify):
    Path("game.dclog").write_text(extract_code_blocks("dclog")[0].values[0])
    Path("my-set.yaml").write_text("format: 1\nset: my-set\ncards: [{name: Mine, play: [draw: 1]}]")
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy("examples/league.yaml", ".")
    for directory in ("logs", "games"):
        dcverify("simulate", "--games", "2", "--players", "2", "--out", directory)
    for line in script.splitlines():
        command, _, file = line.partition(" > ")
        name, *arguments = shlex.split(command, comments=True)
        if arguments != ["serve"]:  # The API tests cover that command.
            code, out, err = dcverify(*arguments)
            assert name == "dcverify" and code in (0, 1), (line, out, err)  # A bug exits with 3.
            if file:
                Path(file).write_text(out)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_option_that_is_shown_exists(page):
    for usage in USAGE_PATTERN.findall(page.read_text("utf-8")):
        command = typer.main.get_command(app)
        for word in usage.split():
            if hasattr(command, "commands") and word.isalpha():
                command = command.commands[word]
        known_options = {option for parameter in command.params for option in parameter.opts}
        assert set(re.findall(r"--[\w-]+", usage)) <= known_options | {"--help"}, usage
