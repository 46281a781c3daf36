"""The `shuffles` command."""

import typer

from verifier.cli.config_options import add_config_options
from verifier.cli.options import ClusterOption, FormatOption, JobsOption, LogPathsArgument
from verifier.services.config import AuditConfig
lazy from verifier.cli import terminal
lazy from verifier.cli.progress import track_progress
lazy from verifier.logs.discovery import find_log_files
lazy from verifier.reports.shuffles import iter_shuffle_lines
lazy from verifier.services.auditor import Auditor
lazy from verifier.shuffles.analysis import build_shuffle_report
lazy from verifier.shuffles.evidence import collect_evidence


@add_config_options("strict", "ruleset", "packs", "effort")
def check_shuffles(
    paths: LogPathsArgument,
    *,
    output_format: FormatOption = "text",
    config: AuditConfig,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
) -> None:
    """Test whether a player's best cards come early too often, or an engine's shuffle is biased.

    Exits with 2 if a game is unreadable, 3 if there is a flag or another game was not used, and
    otherwise 0.
    """
    files, skipped_files = find_log_files(paths)
    games = Auditor.from_config(config).map_games(collect_evidence, files, jobs, cluster)
    report = build_shuffle_report(track_progress(games, "Reading"), skipped_files)
    if output_format == "json":
        terminal.print_json(report)
    else:
        terminal.print_lines(iter_shuffle_lines(report))
    raise typer.Exit(report.exit_code)
