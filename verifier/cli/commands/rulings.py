"""The `rulings` commands."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from verifier.cli.config_options import add_config_options
from verifier.cli.options import FormatOption, JobsOption
from verifier.exit_codes import ExitCode
from verifier.services.config import AuditConfig
lazy from verifier.cli import terminal
lazy from verifier.cli.progress import track_progress
lazy from verifier.logs.discovery import find_log_files
lazy from verifier.reports import junit
lazy from verifier.reports.json import encode_json
lazy from verifier.reports.rulings import (
    format_ruling_summary,
    iter_check_lines,
    iter_comparison_lines,
    iter_ruling_lines,
)
lazy from verifier.reports.text import iter_skipped_lines
lazy from verifier.rulings.loader import load_rulings, search_rulings
lazy from verifier.rulings.runner import check_rulings
lazy from verifier.services.auditor import Auditor
lazy from verifier.workflows.ruling_queries import create_comparer, select_rulings

app = typer.Typer(
    no_args_is_help=True, help="Run, find and compare rulings.", rich_markup_mode=None
)
RulingsOption = Annotated[
    Path | None,
    typer.Option("--rulings", metavar="DIR", help="Use these instead of the bundled rulings."),
]


@app.command("check")
@add_config_options("ruleset", "packs")
def run_cases(
    directory: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="[default: the bundled rulings]")
    ] = None,
    *,
    config: AuditConfig,
    output_format: Annotated[
        Literal["text", "json", "junit"], typer.Option("--format", help="The output format.")
    ] = "text",
) -> None:
    """Run every ruling's cases. Exits with 1 if any fails."""
    report = check_rulings(load_rulings(directory, config.packs), Auditor.from_config(config))
    if output_format == "json":
        terminal.print_json(report)
    elif output_format == "junit":
        terminal.print_document(junit.render_rulings(report))
    else:
        terminal.print_lines(iter_check_lines(report))
    if report.failed_cases:
        raise typer.Exit(ExitCode.FAILURE)


@app.command("list")
@add_config_options("packs")
def list_rulings(
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORD]...")] = None,
    *,
    directory: RulingsOption = None,
    config: AuditConfig,
) -> None:
    """List the rulings, or those about a card or word. Exits with 1 if there is none."""
    words = words or []
    rulings = search_rulings(load_rulings(directory, config.packs), words)
    if not rulings:
        terminal.print_stderr(f"No ruling matches {' '.join(words)!r}.")
        raise typer.Exit(ExitCode.FAILURE)
    terminal.print_lines(map(format_ruling_summary, rulings))


@app.command("show")
@add_config_options("packs")
def show_rulings(
    words: Annotated[list[str], typer.Argument(metavar="ID|WORD...")],
    *,
    directory: RulingsOption = None,
    config: AuditConfig,
) -> None:
    """Show a ruling with its cases, or each one about a card or word."""
    for ruling in select_rulings(load_rulings(directory, config.packs), words):
        terminal.print_lines([*iter_ruling_lines(ruling), []])


@app.command("diff")
@add_config_options("packs")
def compare_rulesets(
    old_name: Annotated[
        str, typer.Argument(metavar="OLD", help="A ruleset file, default or strict.")
    ],
    new_name: Annotated[str, typer.Argument(metavar="NEW", help="The ruleset to compare it with.")],
    paths: Annotated[list[str] | None, typer.Argument(metavar="[LOG]...")] = None,
    *,
    directory: RulingsOption = None,
    config: AuditConfig,
    jobs: JobsOption = None,
    output_format: FormatOption = "text",
) -> None:
    """Show which games and rulings change between two rulesets, and why.

    Exits with 0 if none does, 1 if some do, and 2 if a log is unreadable.
    """
    files, skipped_files = find_log_files(paths or ())
    comparer = create_comparer(config, old_name, new_name)
    suite = load_rulings(directory, config.packs)
    games = track_progress(comparer.compare_games(files, jobs), "Comparing")
    comparison = comparer.build_comparison(games, suite)
    if output_format == "json":
        terminal.print_document(encode_json(dict(comparison) | {"skipped": skipped_files}))
    else:
        terminal.print_lines(iter_skipped_lines(skipped_files))
        terminal.print_lines(iter_comparison_lines(comparison))
    if comparison.unreadable:
        raise typer.Exit(ExitCode.INVALID_INPUT)
    if comparison.games or comparison.rulings:
        raise typer.Exit(ExitCode.FAILURE)
