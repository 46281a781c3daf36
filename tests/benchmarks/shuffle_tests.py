"""Measures the shuffle tests' false alarms, their power, and their time relative to the audit.

Usage: python -m tests.benchmarks.shuffle_tests [--seats N] [--events N] [--sets IDS]

Auditing every event's games would take hours. So a pool of games is audited once, and each event
is a sample of the pool's evidence. An engine's run redraws only the shuffles of the pool's games.
"""

import time
from collections import Counter, defaultdict
from copy import replace
from itertools import batched, product
from random import Random

import typer

import verifier
from tests.support import biased_shuffles
from verifier.model.events import PlayEvent
from verifier.shuffles.analysis import build_shuffle_report
from verifier.shuffles.evidence import GameEvidence, extract_evidence
from verifier.shuffles.full_logs import iter_logged_shuffles
from verifier.shuffles.trials import TrialCounts
from verifier.shuffles.uniformity import add_pattern_trials

PLAYER_NAMES = [f"Player {number}" for number in range(16)]
ROUND_COUNT = 6
BASE_SETS = "base,heroes-unite,forever-evil"
STYLES = ("full", "table", "sparse")
"""A sparse log omits the plays of Vulnerability and Weakness, which other sets' cards count."""


def write_in_style(log, style):
    if style == "full":
        return verifier.write_log(log)
    log = verifier.redact(log)
    if style == "sparse":
        log.events = [event for event in log.events if not is_blank_play(event)]
    return verifier.write_log(log, "dclog")


def is_blank_play(event):
    return type(event) is PlayEvent and not event.by and event.card in ("Vulnerability", "Weakness")


def build_pool(logs, styles, seconds):
    """Return the evidence of `logs` by style, and add the CPU time of each part to `seconds`."""
    auditor = verifier.Auditor()
    pool = defaultdict(list)
    for log, style in product(logs, styles):
        text = write_in_style(log, style)
        start = time.process_time()
        (parsed_log,) = auditor.parse(text)
        report, result = auditor.run_audit(parsed_log)
        middle = time.process_time()
        pool[style].append(extract_evidence(parsed_log, report, result))
        seconds[style, "audit"] += middle - start
        seconds[style, "shuffles"] += time.process_time() - middle
    return pool


def run_event(honest_games, stacked_games, table_size, random):
    """Return the report on an event. The first player's games are from `stacked_games`, if any."""
    table_count = len(PLAYER_NAMES) // table_size
    games = random.sample(honest_games, ROUND_COUNT * table_count)
    if stacked_games:
        games[::table_count] = [
            shuffle_seats(game, random) for game in random.sample(stacked_games, ROUND_COUNT)
        ]
    first_name, *other_names = PLAYER_NAMES
    tables = [
        names
        for _ in range(ROUND_COUNT)
        for names in batched(
            [first_name, *random.sample(other_names, len(other_names))], table_size, strict=True
        )
    ]
    return build_shuffle_report(map(rename_players, games, tables, strict=True))


def shuffle_seats(game, random):
    if not isinstance(game, GameEvidence):
        return game
    return replace(game, players=random.sample(game.players, len(game.players)))


def rename_players(game, names):
    if not isinstance(game, GameEvidence):
        return game
    players = [(name, evidence) for name, (_, evidence) in zip(names, game.players, strict=True)]
    return replace(game, players=players)


def format_honest_totals(games):
    counts = TrialCounts()
    used_games = [game for game in games if isinstance(game, GameEvidence)]
    for game in used_games:
        for _, player in game.players:
            counts.add_counts(player.counts.get("early-draw", TrialCounts()))
    return (
        f"{len(used_games)} honest games used: {counts.hit_count} early of {counts.trial_count}, "
        f"{counts.expected_hit_count:.0f} expected"
    )


def is_engine_flagged(shuffle, piles_by_game, game_count, template, random):
    patterns = defaultdict(TrialCounts)
    for piles in random.choices(piles_by_game, k=game_count):
        for pile in piles:
            cards = list(pile)
            shuffle(cards, random, None)
            add_pattern_trials(patterns, pile, cards)
    return build_shuffle_report([replace(template, patterns=patterns)]).uniformity.is_flagged


def main(seats: int = 100, events: int = 500, engine_runs: int = 10, sets: str = BASE_SETS):
    """`seats` is the size of each pool, and must be at least 96."""
    random, seconds, piles_by_game = Random(0), Counter(), []
    print(f"Of {events} events: honest ones with any flag; those that flag the player who stacks")
    for set_id, table_size, bots in product(sets.split(","), (2, 4), ("sensible", "random")):
        games = seats // table_size
        styles = STYLES if (set_id, bots) == ("base", "sensible") else STYLES[:2]
        settings = {"players": table_size, "bots": bots, "sets": [set_id]}
        simulate = biased_shuffles.simulate_games
        logs = list(simulate(biased_shuffles.shuffle_fairly, games, seed=101, **settings))
        piles_by_game += [[s.before for s in iter_logged_shuffles(log)] for log in logs]
        honest = build_pool(logs, styles, seconds)
        settings["seats"] = range(table_size)
        logs = simulate(biased_shuffles.stack_most_expensive, games, seed=102, **settings)
        stacked = build_pool(logs, styles, seconds)
        for style in styles:
            false_alarm_count = detection_count = 0
            for _ in range(events):
                report = run_event(honest[style], [], table_size, random)
                tests = [*report.players, report.uniformity]
                false_alarm_count += any(test and test.is_flagged for test in tests)
                report = run_event(honest[style], stacked[style], table_size, random)
                detection_count += any(
                    player.is_flagged and player.name == PLAYER_NAMES[0]
                    for player in report.players
                )
            title = f"{set_id}, {table_size} players, {bots} bots, {style}"
            totals = format_honest_totals(honest[style])
            print(f"{title:50} {false_alarm_count:4} {detection_count:4}  {totals}", flush=True)
    for style in dict.fromkeys(style for style, _ in seconds):
        ratio = seconds[style, "shuffles"] / seconds[style, "audit"]
        print(f"{style} logs: the tests add {ratio:.0%} to the audit's time")
    for shuffle, game_count in product(
        (
            biased_shuffles.shuffle_fairly,
            biased_shuffles.swap_with_any_position,
            biased_shuffles.keep_last_card,
        ),
        (100, 1000),
    ):
        flag_count = sum(
            is_engine_flagged(shuffle, piles_by_game, game_count, honest["full"][0], random)
            for _ in range(engine_runs)
        )
        print(f"{shuffle.__name__}, {game_count} games: {flag_count} of {engine_runs} runs flagged")


if __name__ == "__main__":
    typer.run(main)
