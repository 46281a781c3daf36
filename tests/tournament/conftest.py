"""A fixture that ranks the players of logs."""

import pytest

from verifier import Auditor, standings
from verifier.catalog.rulesets import Ruleset


@pytest.fixture
def rank_games(tmp_path):
    """A function that writes `logs` to a directory, and returns their standings under `scoring`."""
    directory = tmp_path / "event"
    directory.mkdir()

    def compute_standings(*logs, **scoring):
        for index, text in enumerate(logs):
            (directory / f"{index}.dclog").write_text(text, "utf-8")
        settings = {("scoring", key): value for key, value in scoring.items()}
        auditor = Auditor(ruleset=Ruleset.from_settings("league", settings))
        return standings(directory, auditor=auditor)

    return compute_standings
