"""The `audit` and `moves` commands."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import typer

from verifier.cli.config_options import add_config_options
from verifier.cli.options import (
    ClusterOption,
    ForceOption,
    FormatOption,
    JobsOption,
    LastGameArgument,
    LogPathsArgument,
)
from verifier.errors import InputError
from verifier.services.config import AuditConfig
lazy from verifier.audit.report import GameReport
lazy from verifier.cli import terminal
lazy from verifier.cli.output_files import create_writer
lazy from verifier.cli.progress import track_progress, track_unless_interactive
lazy from verifier.reports import html, json, junit, sarif, text
lazy from verifier.reports.power_statistics import PowerStatistics
lazy from verifier.reports.statistics import statistics
lazy from verifier.services.auditor import Auditor
lazy from verifier.services.log_reading import get_last_game
lazy from verifier.workflows.audit_run import AuditOutputs, AuditRun

AuditFormat = Literal["text", "json", "junit", "sarif", "html"]
_PROGRESS_LABEL = "Auditing"


@add_config_options("strict", "ruleset", "packs", "effort", "baseline")
def audit_logs(
    paths: LogPathsArgument,
    *,
    output_format: Annotated[
        AuditFormat, typer.Option("--format", help="The output format.")
    ] = "text",
    config: AuditConfig,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    has_statistics: Annotated[
        bool, typer.Option("--statistics", help="Group the findings by rule and card.")
    ] = False,
    witness_directory: Annotated[
        Path | None,
        typer.Option(
            "--witness", metavar="DIR", help="Save a full log that fits each legal table log."
        ),
    ] = None,
    reproduction_directory: Annotated[
        Path | None,
        typer.Option(
            "--reproduce", metavar="DIR", help="Save a minimal log for each kind of violation."
        ),
    ] = None,
    has_coverage: Annotated[
        bool, typer.Option("--coverage", help="List the cards, rules and rulings never exercised.")
    ] = False,
    force: ForceOption = False,
) -> None:
    """Replay logs and report every illegal action.

    Exits with 0 if all games are legal, 1 if any is illegal, 2 if any is unreadable,
    and 3 if no violation was found but something could not be checked.
    """
    if has_statistics and output_format != "text":
        raise typer.BadParameter(f"--statistics requires --format text, got {output_format}")
    if has_coverage and output_format not in ("text", "json"):
        raise typer.BadParameter(f"--coverage requires --format text or json, got {output_format}")
    if (witness_directory or reproduction_directory) and output_format == "html":
        raise typer.BadParameter("--witness and --reproduce cannot be used with --format html")
    if cluster and (reproduction_directory or jobs):
        raise typer.BadParameter("--reproduce and --jobs cannot be used with --cluster")

    outputs = AuditOutputs(
        witness_directory=witness_directory,
        reproduction_directory=reproduction_directory,
        has_coverage=has_coverage,
    )
    run = AuditRun(config, paths, outputs, create_writer(force))
    if output_format == "text":
        _print_text_report(run, run.iter_reports(jobs, cluster), has_statistics)
    else:
        terminal.print_document(_render_document(run, output_format, jobs, cluster))
        if output_format != "json":
            terminal.print_stderr_lines(text.iter_skipped_lines(run.skipped_files))
    raise typer.Exit(run.exit_code)


def _print_text_report(run: AuditRun, games: Iterable[GameReport], has_statistics: bool) -> None:
    if has_statistics:
        power_statistics = PowerStatistics()
        rows = statistics(power_statistics.record_games(track_progress(games, _PROGRESS_LABEL)))
        terminal.print_lines(text.iter_statistics_lines(rows))
        terminal.print_lines(text.iter_power_statistics_lines(power_statistics.list_histograms()))
    else:
        for game in track_unless_interactive(games, _PROGRESS_LABEL):
            terminal.print_lines(text.iter_game_lines(game))
    terminal.print_lines(text.iter_summary_lines(run.verdict_counts, run.skipped_files))
    if coverage := run.coverage:
        terminal.print_lines(text.iter_coverage_lines(coverage))
    terminal.print_lines([text.format_rules_line(run.auditor.rules_in_force)])


def _render_document(
    run: AuditRun, output_format: AuditFormat, jobs: int | None, cluster: str | None
) -> Iterable[str]:
    if output_format == "html":
        replays = track_progress(run.iter_replays(jobs, cluster), _PROGRESS_LABEL)
        return html.render_replays(replays, run.auditor.rules_in_force, run.skipped_files)
    renderers = {
        "json": json.render_audit,
        "junit": junit.render_audit,
        "sarif": sarif.render_audit,
    }
    games = track_progress(run.iter_reports(jobs, cluster), _PROGRESS_LABEL)
    return renderers[output_format](games, run.build_summary)


@add_config_options("strict", "ruleset", "packs")
def show_moves(
    path: LastGameArgument, *, output_format: FormatOption = "text", config: AuditConfig
) -> None:
    """Show the table at the end of a log, and the legal next lines."""
    auditor = Auditor.from_config(config)
    log = get_last_game(auditor.read(path))
    try:
        moves = auditor.moves(log)
    except InputError as error:
        raise error.add_location(path) from None
    if output_format == "json":
        terminal.print_json(moves)
    else:
        terminal.print_lines(text.iter_moves_lines(moves))
