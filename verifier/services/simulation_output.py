"""Saves simulated games, each in a numbered file."""

from collections.abc import Iterable
from pathlib import Path

from verifier.logs.formats import LogFormat, write_log
from verifier.model.events import Detail
from verifier.model.game_log import GameLog
from verifier.output import OutputDirectory


def get_default_format(detail: Detail) -> LogFormat:
    return "jsonl" if detail == "full" else "dclog"


def save_games(
    logs: Iterable[GameLog],
    directory: OutputDirectory,
    log_format: LogFormat,
    *,
    seed: int,
    game_count: int,
) -> None:
    """Save the `game_count` games in `logs`. Every path is checked before the first is written."""

    def get_path(number: int) -> Path:
        return directory.root / f"seed{seed}-game{number:05}.{log_format}"

    if directory.root.exists():
        for number in range(1, game_count + 1):
            directory.writer.check_path(get_path(number))
    for number, log in enumerate(logs, 1):
        directory.writer.write_file(get_path(number), write_log(log, log_format))
