"""How well the audit explains a note-taker's slips in table logs.

Each log is a whole simulated game with `--slips` slips, far apart, each of which alone makes it
illegal. The games cycle through the modes, and the slips through the kinds.

Usage: python -m tests.benchmarks.slips [--games N] [--seed N] [--jobs N] [--slips N] [--mode M]
"""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import count
from random import Random
from typing import NamedTuple

import typer

import verifier
from tests.benchmarks.injected_faults import CRISIS_SETS
from tests.support.games import BASE_MODES
from tests.support.slips import SLIP_KINDS, SlipGenerator, apply_edits

MODES = (*BASE_MODES, "crisis", "crossover-crisis")
MAX_SAMPLES_PER_SLIP = 30


class Outcome(NamedTuple):
    mode: str
    kind: str
    has_exact_count: bool
    is_repaired: bool
    """Whether the first suggestions make the log legal."""
    is_restored: bool
    seconds: float
    undetermined_count: int
    """The number of sampled slips that were rejected because the log became undetermined."""


@cache
def get_auditor():
    auditor = verifier.Auditor()
    auditor.game(next(verifier.simulate(detail="table")))  # Loads Z3.
    return auditor


def measure_audit(text):
    """Return the report on `text`, and the CPU seconds of its audit."""
    auditor = get_auditor()
    start = time.process_time()
    (game,) = auditor.data(text).games
    return game, time.process_time() - start


def sample_illegal_slip(generator, text, kind, line_numbers, verdicts):
    """Return a slip that makes `text` illegal, and its audit, or None. Record each verdict."""
    for _ in range(MAX_SAMPLES_PER_SLIP):
        if slip := generator.sample_slip(kind, line_numbers):
            game, seconds = measure_audit(apply_edits(text, [slip]))
            verdicts.append(game.verdict)
            if game.verdict == "illegal":
                return slip, (game, seconds)
    return None


def iter_legal_games(mode, random):
    """Yield simulated table logs, with their text, that are legal and so can be restored."""
    sets = ["base"] if mode in BASE_MODES else CRISIS_SETS
    while True:
        # Successive games of a seed have different player counts.
        game_count, seed = random.randint(1, 3), random.getrandbits(32)
        *_, full_log = verifier.simulate(game_count, seed, sets=sets, mode=mode)
        text = verifier.write_log(log := verifier.redact(full_log), "dclog")
        if measure_audit(text)[0].verdict == "legal":
            yield log, text


def run_trial(number, seed, slip_count, modes):
    random = Random(f"{seed}/{number}")
    mode, verdicts = modes[number % len(modes)], []
    kinds = [SLIP_KINDS[(number + 3 * offset) % len(SLIP_KINDS)] for offset in range(slip_count)]
    for log, text in iter_legal_games(mode, random):
        generator = SlipGenerator(log, text, random)
        # Every other one of these sections has a slip.
        size = len(generator.move_lines) // (2 * slip_count - 1)
        sections = (generator.move_lines[start : start + size] for start in count(0, 2 * size))
        samples = [
            sample_illegal_slip(generator, text, kind, section, verdicts)
            for kind, section in zip(kinds, sections, strict=False)
        ]
        if all(samples):
            break
    faulty_text = apply_edits(text, [slip for slip, _ in samples])
    game, seconds = samples[0][1] if slip_count == 1 else measure_audit(faulty_text)
    violations = [finding for finding in game.findings if finding.severity == "violation"]
    edits = [edit for f in violations for first in f.suggestions[:1] for edit in first.edits]
    repaired_text = apply_edits(faulty_text, edits)
    is_restored = repaired_text.split() == text.split()
    return Outcome(
        mode=mode,
        kind=kinds[0],
        has_exact_count=len(violations) == slip_count,
        is_repaired=is_restored or measure_audit(repaired_text)[0].verdict == "legal",
        is_restored=is_restored,
        seconds=seconds,
        undetermined_count=verdicts.count("undetermined"),
    )


def format_row(title, outcomes):
    fields = "has_exact_count", "is_repaired", "is_restored"
    shares = (statistics.mean(getattr(outcome, name) for outcome in outcomes) for name in fields)
    times = sorted(outcome.seconds for outcome in outcomes)
    cells = [
        title,
        str(len(outcomes)),
        *(f"{share:.1%}" for share in shares),
        *(f"{times[len(times) * percent // 100]:.2f}" for percent in (50, 90)),
        str(sum(outcome.undetermined_count for outcome in outcomes)),
    ]
    return f"| {' | '.join(cells)} |"


def main(games: int = 200, seed: int = 1, jobs: int = 1, slips: int = 1, mode: str = ""):
    modes = mode.split(",") if mode else MODES
    run = partial(run_trial, seed=seed, slip_count=slips, modes=modes)
    with ProcessPoolExecutor(jobs) as executor:
        outcomes = list(executor.map(run, range(games)))
    print(
        "| Logs | Count | One violation per slip | First suggestion gives `legal` "
        "| It restores the original | Median seconds | 90th percentile | Undetermined, skipped |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    print(format_row("All", outcomes))
    for field in ("mode", "kind") if slips == 1 else ("mode",):
        for value in dict.fromkeys(getattr(outcome, field) for outcome in outcomes):
            print(format_row(value, [o for o in outcomes if getattr(o, field) == value]))


if __name__ == "__main__":
    typer.run(main)
