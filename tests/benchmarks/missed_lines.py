"""The verdicts on legal games of which a note-taker missed a part, per kind of omission.

Usage: python -m tests.benchmarks.missed_lines [--games N] [--seed S] [--kind KIND]
"""

from collections import Counter, defaultdict
from itertools import cycle
from random import Random

import typer

import verifier
from tests.support.missed_lines import EDITS, simulate_table_log, write_edited_log
from tests.support.table_logs.games import SETTINGS

OUTCOMES = ("legal", "unchecked in part", "given up", "illegal", "unreadable")


def get_outcome(game):
    """Return the verdict, telling a search that gave up from a gap or an unknown card."""
    if game.verdict != "undetermined":
        return game.verdict
    has_given_up = any(
        finding.rule == "not-checked"
        and finding.summary != "a gap in the log"
        and finding.severity == "unchecked"
        for finding in game.findings
    )
    return "given up" if has_given_up else "unchecked in part"


def main(games: int = 160, seed: int = 0, kind: list[str] | None = None):
    auditor = verifier.Auditor(strict=True)
    counts = defaultdict(Counter)
    for game_seed, setting in zip(range(seed, seed + games), cycle(SETTINGS)):
        log = simulate_table_log(setting, game_seed)
        for name in kind or EDITS:
            text = write_edited_log(log, EDITS[name](log.events, Random(game_seed)))
            outcome = get_outcome(auditor.data(text).games[0])
            counts[name][outcome] += 1
            if outcome not in OUTCOMES[:2]:
                print(f"{outcome}: {name}, {setting}, seed {game_seed}", flush=True)
    print(f"| Missed | {' | '.join(OUTCOMES)} |\n|---|{'--:|' * len(OUTCOMES)}")
    for name, outcome_counts in counts.items():
        print(f"| {name} | {' | '.join(str(outcome_counts[key]) for key in OUTCOMES)} |")


if __name__ == "__main__":
    typer.run(main)
