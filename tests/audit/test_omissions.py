"""A legal game is never accused, with any mix of the variations that the manual permits.

tests/benchmarks/soundness.py measures the same property on more games.
"""

from functools import cache
from random import Random

import pytest

import verifier
from tests.support.games import BASE_MODES
from tests.support.table_logs import games
from tests.support.table_logs.outcomes import classify_report
from tests.support.table_logs.profiles import RATE_RANGES, Profile, sample_profile
from tests.support.table_logs.shrinking import shrink_failure
from tests.support.table_logs.variations import write_game
from verifier import limits

AUDITOR = verifier.Auditor()
NO_VARIATIONS = Profile("", {})
SEED = 100

simulate_game = cache(games.simulate_game)


def audit_text(text):
    (report,) = AUDITOR.data(text).games
    return report


@pytest.mark.parametrize("setting", games.SETTINGS)
def test_a_whole_game_without_variations_is_legal_and_finished(setting):
    report = audit_text(write_game(simulate_game(setting, SEED), NO_VARIATIONS).text)
    assert (classify_report(report), report.finished) == ("legal", True), report.findings


@pytest.mark.usefixtures("without_slip_search")
def test_a_whole_game_with_random_variations_is_never_accused(monkeypatch):
    # A lower limit ends the hard searches sooner. It must not turn them into accusations.
    monkeypatch.setattr(limits, "SEARCH_STEPS", 0)
    monkeypatch.setattr(limits, "SEARCH_STEPS_PER_EVENT", 8_000)
    outcomes = {}
    for setting in games.SETTINGS:
        text = write_game(simulate_game(setting, SEED), sample_profile(f"{setting}-{SEED}")).text
        outcomes[setting] = classify_report(audit_text(text))
    assert "legal" in outcomes.values()
    assert set(outcomes.values()) <= {"legal", "given-up"}, outcomes


@pytest.mark.parametrize("mode", BASE_MODES)
def test_a_legal_game_truncated_at_any_line_is_legal_and_unfinished(mode):
    lines = write_game(simulate_game(mode, SEED), NO_VARIATIONS).text.splitlines()
    response_indexes = [
        index for index, line in enumerate(lines) if line.startswith(("Ana:", "Ben:"))
    ]
    rng = Random(mode)
    for index in rng.sample(response_indexes, 4) + rng.sample(range(12, len(lines) - 20), 3):
        report = audit_text("\n".join(lines[:index]))
        assert (report.verdict, report.finished) == ("legal", False), (index, report.findings)


def test_every_kind_of_variation_changes_some_log():
    sample_games = [simulate_game(setting, SEED) for setting in games.SETTINGS]
    original_texts = [write_game(game, NO_VARIATIONS).text for game in sample_games]
    for kind in RATE_RANGES:
        texts = (write_game(game, Profile("", {kind: 1.0})).text for game in sample_games)
        assert any(text not in original_texts for text in texts), kind


def test_shrinking_keeps_only_the_variation_and_the_turns_that_a_failure_needs():
    game = simulate_game("standard", SEED)
    profile = Profile("", {"extra-claims": 0.5, "ends": 0.5})

    def has_claim_in_turn_3(text):
        return "\npower " in text.partition("Turn 3:")[2].partition("Turn 4:")[0]

    game, profile = shrink_failure(game, profile, has_claim_in_turn_3)
    assert len(game.turns) == 3
    assert [kind for kind, _ in write_game(game, profile).variations] == ["extra-claims"]
