"""Each log in replays/ is a test. Its first line gives the verdict, and any rules and lines."""

import re
from pathlib import Path

import pytest

import verifier

REPLAYS = Path(__file__).parents[1] / "replays"


@pytest.mark.parametrize(
    "path", sorted(REPLAYS.rglob("*.dclog")), ids=lambda path: str(path.relative_to(REPLAYS))
)
def test_a_replay_has_the_verdict_stated_in_its_first_line(path):
    first_line = path.read_text("utf-8").splitlines()[0]
    (game,) = verifier.audit_paths(path).games
    violations = [(f.rule, str(f.line)) for f in game.findings if f.severity == "violation"]
    assert game.verdict == re.match(r"# (\w+)", first_line)[1], game.findings
    assert violations == re.findall(r"([a-z-]+), line (\d+)", first_line)
