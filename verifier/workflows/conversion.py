"""Converts logs to another format, or to table detail."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import get_args

from verifier.errors import InputError
from verifier.logs import formats
from verifier.logs.discovery import find_log_files, format_path, read_chunks
from verifier.logs.formats import LogFormat
from verifier.model.events import Detail
from verifier.model.game_log import Unreadable
from verifier.output import OutputDirectory, OutputWriter
from verifier.services.auditor import Auditor
from verifier.services.config import AuditConfig
from verifier.services.log_reading import ParsedGame
from verifier.workflows.file_names import get_log_stem
lazy from verifier.simulation.redaction import redact


@dataclass(frozen=True)
class ConversionTarget:
    """The requested format and detail. None means the other format, and the same detail."""

    log_format: LogFormat | None = None
    detail: Detail | None = None

    def select_format(self, is_source_json: bool) -> LogFormat:
        if self.log_format:
            return self.log_format
        return "dclog" if is_source_json or self.detail == "table" else "jsonl"


@dataclass(frozen=True)
class ConvertedGame:
    source: str
    log_format: LogFormat
    text: str


@dataclass(frozen=True)
class ConversionFailure:
    """A game that could not be converted. Each of `messages` names its file and line."""

    messages: list[str]


type ConversionResult = ConvertedGame | ConversionFailure


class Conversion:
    """Converts the logs under `source` into the file or directory `destination`.

    `-` is standard input or output. The constructor raises `InputError` if `writer` would refuse
    one of the output files.
    """

    def __init__(
        self,
        config: AuditConfig,
        source: str,
        destination: str,
        target: ConversionTarget,
        writer: OutputWriter,
    ) -> None:
        self._auditor = Auditor.from_config(config)
        self.files, self.skipped_files = find_log_files([source])
        self.failure_count = 0
        self._destination = destination
        self._target = ConversionTarget(
            target.log_format or _infer_format(destination), target.detail
        )
        self._writer = writer
        self._directory_stems: dict[str, str] | None = None
        """The output name of each source, if `destination` is a directory."""
        writer.protect_inputs([*self.files, *config.input_paths])
        if destination == "-":
            return
        if Path(source).is_dir() or _is_directory_name(destination):
            self._prepare_directory(OutputDirectory(Path(destination), writer))
        else:
            writer.check_path(Path(destination))

    def convert_games(self, jobs: int | None) -> Iterator[ConversionResult]:
        return self._auditor.map_games(partial(convert_game, target=self._target), self.files, jobs)

    def write_results(
        self,
        results: Iterable[ConversionResult],
        *,
        write_stdout: Callable[[Iterable[str]], None],
        report_error: Callable[[str], None],
    ) -> None:
        """Write the converted games of each source together, and report the failures."""
        games = self._remove_failures(results, report_error)
        for source, source_games in groupby(games, lambda game: game.source):
            first_game = next(source_games)
            texts = _join_games(first_game, source_games)  # noqa: B031
            if self._destination == "-":
                write_stdout(texts)
            else:
                self._writer.write_file(self._get_output_path(source, first_game.log_format), texts)

    def _prepare_directory(self, directory: OutputDirectory) -> None:
        sources = [format_path(file) for file in self.files]
        self._directory_stems = {
            source: directory.allocate_name(get_log_stem(source)) for source in sources
        }
        if not directory.root.exists():
            return
        for file in filter(os.path.isfile, self.files):  # A pipe can be read only once.
            first_chunk = next(read_chunks(file, self._auditor.registry))
            log_format = self._target.select_format(first_chunk.is_json)
            self._writer.check_path(self._get_output_path(format_path(file), log_format))

    def _get_output_path(self, source: str, log_format: LogFormat) -> Path:
        if self._directory_stems is None:
            return Path(self._destination)
        return Path(self._destination, f"{self._directory_stems[source]}.{log_format}")

    def _remove_failures(
        self, results: Iterable[ConversionResult], report_error: Callable[[str], None]
    ) -> Iterator[ConvertedGame]:
        for result in results:
            if isinstance(result, ConvertedGame):
                yield result
                continue
            self.failure_count += 1
            for message in result.messages:
                report_error(message)


def convert_game(_auditor: Auditor, log: ParsedGame, target: ConversionTarget) -> ConversionResult:
    """Convert `log`. An exception, even from an internal error, becomes a `ConversionFailure`."""
    if isinstance(log, Unreadable):
        return _build_failure(log)
    is_json = log.get_source_line(log.line).lstrip("\ufeff \t").startswith("{")
    log_format = target.select_format(is_json)
    try:
        if target.detail == "full" and log.header.detail == "table":
            raise InputError(
                "a table log cannot be converted to full detail; use audit --witness", log.line
            )
        text = formats.write_log(redact(log) if target.detail == "table" else log, log_format)
    except Exception as error:
        return _build_failure(Unreadable.from_exception(error, log))
    return ConvertedGame(log.source, log_format, text)


def _build_failure(log: Unreadable) -> ConversionFailure:
    errors = (entry.error for entry in (log, *log.additional_errors))
    return ConversionFailure([str(error.add_location(log.source)) for error in errors])


def _join_games(first_game: ConvertedGame, other_games: Iterable[ConvertedGame]) -> Iterator[str]:
    separator = "\n" if first_game.log_format == "dclog" else ""
    yield first_game.text
    for game in other_games:
        yield separator + game.text


def _infer_format(path: str) -> LogFormat | None:
    """Return the format that one of the suffixes of `path` names, if any."""
    suffixes = {suffix[1:].lower() for suffix in Path(path).suffixes}
    return next((name for name in get_args(LogFormat) if name in suffixes), None)


def _is_directory_name(path: str) -> bool:
    return Path(path).is_dir() or path.endswith(("/", os.sep))
