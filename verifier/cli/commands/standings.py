"""The `standings` command."""

from typing import Annotated, Literal

import typer

from verifier.cli.config_options import add_config_options
from verifier.cli.options import ClusterOption, JobsOption, LogPathsArgument
from verifier.services.config import AuditConfig
lazy from verifier.cli import terminal
lazy from verifier.cli.progress import track_progress
lazy from verifier.logs.discovery import find_log_files
lazy from verifier.reports.standings import (
    iter_judge_lines,
    iter_table_lines,
    render_csv,
    render_html,
)
lazy from verifier.reports.text import format_rules_line
lazy from verifier.services.auditor import Auditor
lazy from verifier.tournament.entries import build_entry
lazy from verifier.tournament.standings import build_standings


@add_config_options("strict", "ruleset", "packs", "effort")
def show_standings(
    paths: LogPathsArgument,
    *,
    output_format: Annotated[
        Literal["text", "csv", "json", "html"], typer.Option("--format", help="The output format.")
    ] = "text",
    config: AuditConfig,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
) -> None:
    """Audit an event's games, rank its players, and list what the judge should review.

    Exits with 2 if a game is unreadable, 1 if one is illegal or miscounted, 3 for any other
    flag, and otherwise 0.
    """
    auditor = Auditor.from_config(config)
    files, skipped_files = find_log_files(paths)
    entries = track_progress(auditor.map_games(build_entry, files, jobs, cluster), "Auditing")
    standings = build_standings(entries, auditor, skipped_files)
    if output_format == "json":
        terminal.print_json(standings)
    elif output_format == "html":
        terminal.print_document(render_html(standings))
    elif output_format == "csv":
        terminal.print_document(render_csv(standings))
        terminal.print_stderr_lines(iter_judge_lines(standings))
    else:
        terminal.print_lines([*iter_table_lines(standings), [], *iter_judge_lines(standings)])
        terminal.print_lines([format_rules_line(standings.rules)])
    raise typer.Exit(standings.exit_code)
