"""The tests' level and power, and the command."""

import json
from collections import defaultdict
from itertools import permutations
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from tests.support import biased_shuffles
from verifier import Auditor, check_shuffles, redact, standings, write_log
from verifier.shuffles.full_logs import iter_logged_shuffles
from verifier.shuffles.measures import add_order_trials
from verifier.shuffles.trials import TrialCounts
from verifier.shuffles.uniformity import add_pattern_trials

PILE = ["Punch", "Bane", "Punch", "Kick", "Lobo", "Swamp Thing", "Punch"]


@pytest.fixture(scope="module")
def stacked_logs():
    return list(biased_shuffles.simulate_games(biased_shuffles.stack_most_expensive, 6))


def write_logs(path, logs):
    Path(path).write_text("".join(map(write_log, logs)))
    return path


def test_every_measure_has_its_stated_chance_over_all_orders(stacked_logs):
    counts = defaultdict(TrialCounts)
    for order in permutations(PILE):
        add_order_trials(counts, order, stacked_logs[0].catalog)
        add_pattern_trials(counts, PILE, order)
    assert len(counts) == 3 + 12
    for value in counts.values():
        assert value.hit_count == pytest.approx(value.expected_hit_count)


def test_an_e_value_has_a_mean_of_at_most_one_when_a_chance_depends_on_the_last_trial():
    mean = 0
    for outcome in range(2**6):
        counts, probability, chance = TrialCounts(), 1, 0.3
        for index in range(6):
            is_hit = bool(outcome >> index & 1)
            counts.add_trial(chance, is_hit)
            probability *= chance if is_hit else 1 - chance
            chance = 0.1 if is_hit else 0.6
        mean += probability * counts.compute_e_value([0.5, 2, 50])
    assert 0.5 < mean <= 1


@pytest.mark.parametrize("convert", [redact, lambda log: log], ids=["table", "full"])
def test_only_the_player_who_stacks_is_flagged(stacked_logs, convert, tmp_path):
    path = write_logs(tmp_path / "games.jsonl", map(convert, stacked_logs))
    report = check_shuffles(path)
    assert [(p.name, p.is_flagged) for p in report.players] == [("Ana", True), ("Ben", False)]
    assert report.exit_code == 3


def test_standings_list_a_flag_and_count_the_games(stacked_logs, tmp_path):
    result = standings(write_logs(tmp_path / "games.jsonl", stacked_logs))
    (flag,) = result.flags
    assert flag.reason == "shuffles" and "watch Ana, not a verdict" in flag.message
    assert [row.games for row in result.rows] == [6, 6]


def test_copies_of_a_game_count_once(stacked_logs, tmp_path):
    log = stacked_logs[0]
    single = check_shuffles(write_logs(tmp_path / "single.jsonl", [log]))
    report = check_shuffles(write_logs(tmp_path / "copies.jsonl", [log, log, redact(log)]))
    assert report.players == single.players
    assert (report.excluded_counts, report.exit_code) == ({"duplicate": 2}, 3)


@pytest.mark.parametrize(
    ("shuffle", "game_count", "is_flagged"),
    [
        (biased_shuffles.shuffle_fairly, 10, False),
        (biased_shuffles.keep_last_card, 2, True),
    ],
)
def test_a_biased_engine_is_flagged(shuffle, game_count, is_flagged, tmp_path):
    logs = biased_shuffles.simulate_games(shuffle, game_count, seats=(0, 1))
    report = check_shuffles(write_logs(tmp_path / "games.jsonl", logs))
    assert report.uniformity.is_flagged == is_flagged


@pytest.mark.parametrize("input_step", [1, -1])
@pytest.mark.parametrize("output_step", [1, -1])
def test_swapping_with_any_position_shows_from_either_end_of_the_list(input_step, output_step):
    random, counts = Random(0), defaultdict(TrialCounts)
    pile = [str(min(number, 12)) for number in range(20)]
    for _ in range(2000):
        random.shuffle(pile)
        cards = pile[::input_step]
        biased_shuffles.swap_with_any_position(cards, random, None)
        add_pattern_trials(counts, pile, cards[::output_step])
    assert fmean(value.compute_e_value([0.8, 1.05, 1.25]) for value in counts.values()) > 100


def test_cards_left_on_top_of_an_early_shuffle_are_not_part_of_it():
    (log,) = Auditor().parse(
        "Detail: full\nPlayer: Ana as Batman\nPlayer: Ben as Cyborg\nPosition: turn 9\n"
        "Ana's deck: Lobo\nAna's discard: Kick, Punch\n"
        "Turn 9: Ana\nshuffle Lobo, Punch, Kick into deck\n"
    )
    assert list(iter_logged_shuffles(log)) == [(0, ["Kick", "Punch"], ("Punch", "Kick"))]


def test_the_command_says_when_there_is_too_little_evidence(dcverify):
    run = dcverify("shuffles", "legal.dclog")
    assert run.code == 0 and "too little evidence" in run.out
    player = json.loads(dcverify("shuffles", "legal.dclog", "--format", "json").out)["players"][0]
    assert (player["shuffle_count"], player["p_value"], player["is_flagged"]) == (0, 1, False)


@pytest.mark.parametrize(("path", "code"), [("illegal.dclog", 3), ("typo.dclog", 2)])
def test_the_command_lists_a_log_that_it_cannot_use(dcverify, path, code):
    run = dcverify("shuffles", "legal.dclog", path)
    assert run.code == code and f"{path}:" in run.out
