"""Fuzz targets. Each takes bytes, and any exception that it raises is a failure."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import verifier
from verifier.catalog.resources import Upload
from verifier.engine.modes.registry import MODES
from verifier.errors import InputError

ROOT = Path(__file__).parents[2]
_LOG_FORMATS = ("jsonl", "dclog")
_TURN_COUNTS = {"full": 30, "table": 10}


@cache
def get_auditor():
    return verifier.Auditor()


def assert_no_internal_error(report):
    """Assert that `report` serialises and that no finding reports an internal error."""
    report.model_dump_json()
    for finding in (finding for game in report.games for finding in game.findings):
        assert "bug in dcverify" not in finding.message, finding.message


def fuzz_log(data):
    """Parse `data`, write each parsed game in both formats, and audit every game."""
    games = list(get_auditor().parse(data))
    for game in (game for game in games if isinstance(game, verifier.GameLog)):
        for log_format in _LOG_FORMATS:
            with suppress(InputError):
                verifier.write_log(game, log_format)
    assert_no_internal_error(get_auditor().build_report(map(get_auditor().game, games)))


def fuzz_pack(data):
    with suppress(InputError):
        _audit_sample_log(verifier.Auditor(packs=[Upload("pack", data)]))


def fuzz_ruleset(data):
    with suppress(InputError):
        _audit_sample_log(verifier.Auditor(ruleset=Upload("ruleset", data)))


def _audit_sample_log(auditor):
    assert_no_internal_error(
        auditor.data("Player: A as Batman\nPlayer: B as Cyborg\nTurn 1: A\nplay Punch\nend")
    )


@cache
def simulate_legal_games():
    """Return the lines of truncated games of every mode and detail, and of some complete ones."""
    configurations = [{"mode": mode} for mode in MODES] + [
        {"options": ["cursed-weakness", "nemesis-rewards"]},
        {"sets": ["base", "practice"], "options": ["cursed-weakness", "nemesis-rewards"]},
    ]
    games = []
    for configuration in configurations:
        for detail, turns in _TURN_COUNTS.items():
            for number, game in enumerate(verifier.simulate(2, 1, detail=detail, **configuration)):
                lines = verifier.write_log(game).splitlines()
                turn_indexes = [
                    index for index, line in enumerate(lines) if '"event":"turn"' in line
                ]
                is_complete = number and detail == "full"
                games.append(lines if is_complete else lines[: turn_indexes[:turns][-1]])
    return games


def build_mutated_log(data):
    """Return the legal game that `data[0]` selects, with one mutation per four further bytes."""
    lines = simulate_legal_games()[data[0] % len(simulate_legal_games())][:]
    for start in range(1, min(len(data), 40), 4):
        rng = Random(data[start : start + 4])
        index, random_index = rng.randrange(1, len(lines)), rng.randrange(1, len(lines))
        nearby_index = min(len(lines) - 1, index + rng.randrange(8))
        match rng.randrange(5):
            case 0:
                del lines[index + 1 : nearby_index + 1]
            case 1:
                lines.insert(index, lines[rng.choice((nearby_index, random_index))])
            case 2:
                lines[index], lines[nearby_index] = lines[nearby_index], lines[index]
            case 3:
                lines[index:index] = lines[random_index : random_index + rng.randrange(8)]
            case 4:
                lines[index] = _copy_random_field(lines[index], lines[random_index], rng)
    return "\n".join(lines)


def _copy_random_field(line, other, rng):
    fields, other_fields = line[:-1].split(',"'), other[:-1].split(',"')
    new = rng.choice(other_fields)
    return ',"'.join(new if old.split(":")[0] == new.split(":")[0] else old for old in fields) + "}"


def fuzz_engine(data):
    assert_no_internal_error(get_auditor().data(build_mutated_log(data or b"\0")))


def _read_files(pattern):
    return [path.read_bytes() for path in sorted(ROOT.glob(pattern))]


def _build_jsonl_seeds():
    games = (
        game for data in _read_files("replays/**/*.dclog") for game in get_auditor().parse(data)
    )
    return [verifier.write_log(g).encode() for g in games if isinstance(g, verifier.GameLog)]


def _build_pack_seeds():
    """Return a single-card pack for each bundled card."""
    files = _read_files("spec/cards/*.yaml") + _read_files("tests/catalog/*.yaml")
    parts = (text.split(b"\n  - name:") for text in files)
    return [pack_header + b"\n  - name:" + card for pack_header, *cards in parts for card in cards]


TARGETS = {
    "notation": (fuzz_log, lambda: _read_files("replays/**/*.dclog")),
    "jsonl": (fuzz_log, _build_jsonl_seeds),
    "pack": (fuzz_pack, _build_pack_seeds),
    "ruleset": (
        fuzz_ruleset,
        lambda: _read_files("examples/*.yaml") + _read_files("tests/fuzz/*.yaml"),
    ),
    "engine": (fuzz_engine, lambda: [bytes([n, n]) for n in range(len(simulate_legal_games()))]),
}
"""Maps each fuzzer's name to its target and a function that returns its seed inputs."""
