"""The `convert` command."""

from pathlib import Path
from typing import Annotated

import typer

from verifier.cli.config_options import add_config_options
from verifier.cli.options import DetailChoice, ForceOption, JobsOption, LogFormatChoice
from verifier.errors import InputError
from verifier.exit_codes import ExitCode
from verifier.services.config import AuditConfig
lazy from verifier.cli import terminal
lazy from verifier.cli.output_files import create_writer
lazy from verifier.cli.progress import track_progress
lazy from verifier.reports.text import iter_skipped_lines
lazy from verifier.workflows.conversion import Conversion, ConversionTarget


@add_config_options("packs")
def convert_logs(
    source: Annotated[str, typer.Argument(metavar="PATH", help="A file, a directory, or -.")],
    out_argument: Annotated[
        str | None, typer.Argument(metavar="[OUT]", help="Same as --out.")
    ] = None,
    *,
    out_option: Annotated[
        str | None,
        typer.Option("--out", "-o", help="A file or a directory. [default: standard output]"),
    ] = None,
    log_format: Annotated[
        LogFormatChoice | None,
        typer.Option("--to", "--format", help="[default: from OUT's suffix, or the other format]"),
    ] = None,
    detail: Annotated[
        DetailChoice | None,
        typer.Option(help="With table, keep only what a spectator would have seen."),
    ] = None,
    config: AuditConfig,
    jobs: JobsOption = None,
    force: ForceOption = False,
) -> None:
    """Convert logs to the other format, or to table detail.

    An unreadable game is reported and omitted, and the exit status is then 2.
    """
    if out_argument and out_option:
        raise typer.BadParameter("expected OUT or --out, got both")
    if out_argument:
        _reject_glob_expansion(Path(source), Path(out_argument))
    destination = out_option or out_argument or "-"
    target = ConversionTarget(log_format, detail)
    conversion = Conversion(config, source, destination, target, create_writer(force))
    terminal.print_stderr_lines(iter_skipped_lines(conversion.skipped_files))
    conversion.write_results(
        track_progress(conversion.convert_games(jobs), "Converting"),
        write_stdout=terminal.print_document,
        report_error=terminal.print_error,
    )
    if conversion.failure_count:
        raise typer.Exit(ExitCode.INVALID_INPUT)


def _reject_glob_expansion(source: Path, destination: Path) -> None:
    """Raise `InputError`, even with `--force`, if the arguments may be two matches of a glob."""
    has_same_suffix = destination.suffix.lower() == source.suffix.lower()
    if has_same_suffix and destination.is_file() and not source.is_dir():
        raise InputError(
            f"{destination} already exists, and the second argument is the output file. To convert "
            f"several logs, pass their directory; to replace it, use --out {destination} --force"
        )
