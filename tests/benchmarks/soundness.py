"""How often a legal table log, with the variations that the manual permits, is accused or given up.

Usage: python -m tests.benchmarks.soundness --games N --seed S [--mode M] [--kinds a,b]
       [--save DIR [--shrink]] [--cache DIR] [--jobs J]

Game i has the seed S + i, and the modes take turns. Each game's name states its mode and seed, so
`--games 1 --mode M --seed S` repeats it. Empty the cache after a change to the simulator or the
generator.
"""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import typer

import verifier
from tests.support.table_logs.games import BENCHMARK_SETTINGS, SETTINGS, load_game
from tests.support.table_logs.outcomes import OUTCOMES, classify_report
from tests.support.table_logs.profiles import RATE_RANGES, Profile, sample_profile
from tests.support.table_logs.shrinking import shrink_failure
from tests.support.table_logs.variations import write_game

AUDITOR = verifier.Auditor()


class Measurement(NamedTuple):
    setting: str
    kinds: set[str]
    outcome: str
    cpu_seconds: float


def audit_text(text):
    (report,) = AUDITOR.data(text).games
    return report


def measure_game(setting, seed, *, kinds, cache_directory, output_directory, should_shrink):
    """Audit one generated log. If it fails, print its first finding and save it."""
    name = f"{setting}-{seed}"
    game = load_game(setting, seed, cache_directory)
    profile = sample_profile(name, kinds)
    log = write_game(game, profile)
    start = time.process_time()
    report = audit_text(log.text)
    cpu_seconds = time.process_time() - start
    outcome = classify_report(report)
    if outcome != "legal":
        print(f"{name}: {outcome}, {cpu_seconds:.1f} s: {format_finding(report)}", flush=True)
    if outcome != "legal" and output_directory:
        save_log(output_directory / f"{name}.dclog", game, profile, report)
        save_log(output_directory / f"{name}.original.dclog", game, Profile(name, {}))
        if should_shrink and outcome == "accused":
            game, profile = shrink_failure(
                game, profile, lambda text: classify_report(audit_text(text)) == "accused"
            )
            report = audit_text(write_game(game, profile).text)
            save_log(output_directory / f"{name}.shrunk.dclog", game, profile, report)
    return Measurement(setting, {kind for kind, _ in log.variations}, outcome, cpu_seconds)


def format_finding(report):
    findings = [finding for finding in report.findings if finding.severity != "note"]
    finding = min(findings, key=lambda f: (f.severity == "unchecked", f.rule != "not-checked"))
    return f"line {finding.line} `{finding.excerpt}`: {finding.message}"


def save_log(path, game, profile, report=None):
    """Write the log. Its description comes last, so that the report's line numbers apply."""
    log = write_game(game, profile)
    counts = Counter(kind for kind, _ in log.variations)
    comments = [f"Rates: {profile.format_rates()}", f"Variations: {dict(counts)}"]
    if report:
        comments.append(format_finding(report))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(log.text + "".join(f"# {comment}\n" for comment in comments))


def print_table(title, measurements_by_label):
    print(f"\n| {title} | Games | {' | '.join(OUTCOMES)} | CPU s, mean | CPU s, max |")
    print("|---|" + "--:|" * (len(OUTCOMES) + 3))
    for label, measurements in measurements_by_label.items():
        if times := [measurement.cpu_seconds for measurement in measurements]:
            counts = Counter(measurement.outcome for measurement in measurements)
            cells = label, len(times), *(counts[outcome] for outcome in OUTCOMES)
            mean_seconds = sum(times) / len(times)
            print(f"| {' | '.join(map(str, cells))} | {mean_seconds:.2f} | {max(times):.2f} |")


def parse_names(text, valid_names, option):
    names = [name for name in text.split(",") if name]
    if invalid_names := [name for name in names if name not in valid_names]:
        message = f"expected any of {', '.join(valid_names)}, got {', '.join(invalid_names)}"
        raise typer.BadParameter(message, param_hint=option)
    return names


def main(
    games: int = 80,
    seed: int = 0,
    mode: str = "",
    kinds: str | None = None,
    save: Path | None = None,
    shrink: bool = False,
    cache: Path | None = None,
    jobs: int = 1,
):
    if shrink and save is None:
        raise typer.BadParameter("requires --save", param_hint="--shrink")
    settings = parse_names(mode, BENCHMARK_SETTINGS, "--mode") or list(SETTINGS)
    measure = partial(
        measure_game,
        kinds=None if kinds is None else parse_names(kinds, RATE_RANGES, "--kinds"),
        cache_directory=cache,
        output_directory=save,
        should_shrink=shrink,
    )
    game_settings = [settings[index % len(settings)] for index in range(games)]
    with ProcessPoolExecutor(jobs) as executor:
        map_games = executor.map if jobs > 1 else map
        results = list(map_games(measure, game_settings, range(seed, seed + games)))
    by_setting = {name: [m for m in results if m.setting == name] for name in settings}
    print_table("Mode", by_setting | {"all": results})
    print_table("Kind", {kind: [m for m in results if kind in m.kinds] for kind in RATE_RANGES})


if __name__ == "__main__":
    typer.run(main)
