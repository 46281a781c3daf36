"""The `setup` commands."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated

import typer

from verifier.cli.commands.deal import deal_setup
from verifier.cli.config_options import add_config_options
from verifier.cli.options import (
    FormatOption,
    GameOptionsOption,
    JobsOption,
    LastGameArgument,
    ModeOption,
    SetsOption,
)
from verifier.cli.setup_request import PlayersOption, build_request
from verifier.errors import InputError
from verifier.exit_codes import get_exit_code
from verifier.services.config import AuditConfig
lazy from verifier.cli import terminal
lazy from verifier.cli.progress import track_progress, track_unless_interactive
lazy from verifier.logs.discovery import find_log_files
lazy from verifier.reports.json import render_setups
lazy from verifier.reports.setups import iter_check_lines, iter_upcoming_lines
lazy from verifier.reports.text import iter_skipped_lines
lazy from verifier.services.log_reading import get_last_game
lazy from verifier.services.setups.organiser import Organiser
lazy from verifier.services.setups.validation import SetupReport, check_setup

app = typer.Typer(
    no_args_is_help=True, help="Check, explain and deal setups.", rich_markup_mode=None
)


@app.command("check")
@add_config_options("ruleset", "packs")
def check_setups(
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="[LOG]...", help="Files, directories, or -.")
    ] = None,
    *,
    sets: SetsOption = None,
    mode: ModeOption = "standard",
    options: GameOptionsOption = None,
    players: PlayersOption = None,
    config: AuditConfig,
    output_format: FormatOption = "text",
    prints_smt2: Annotated[
        bool, typer.Option("--smt2", help="Print the constraints as SMT-LIB instead.")
    ] = False,
    jobs: JobsOption = None,
) -> None:
    """Check whether a log's setup is possible or, with no log, whether a game can be set up at all.

    Exits with 0 if so, 1 if not, 2 if a log is unreadable, and 3 if a clause could not be checked.
    """
    if paths and (sets or options or players or mode != "standard"):
        raise typer.BadParameter(
            "--sets, --mode, --options and --players cannot be used with a log, which has its own"
        )
    organiser = Organiser.from_config(config)
    files, skipped_files = find_log_files(paths or ())
    requests = [] if paths else [build_request(sets, mode, options, players)]
    if prints_smt2:
        terminal.print_stderr_lines(iter_skipped_lines(skipped_files))
        queries = chain(requests, (log for file in files for log in organiser.read(file)))
        terminal.print_document("(reset)\n".join(map(organiser.smt2, queries)))
        return

    verdicts = set[str]()
    reports = _record_verdicts(
        chain(map(organiser.check, requests), organiser.map_games(check_setup, files, jobs)),
        verdicts,
    )
    if output_format == "json":
        terminal.print_document(render_setups(track_progress(reports, "Checking"), skipped_files))
    else:
        for report in track_unless_interactive(reports, "Checking"):
            terminal.print_lines(iter_check_lines(report))
        terminal.print_lines(iter_skipped_lines(skipped_files))
    raise typer.Exit(get_exit_code(verdicts))


app.command("deal")(deal_setup)


@app.command("next")
@add_config_options("ruleset", "packs")
def show_next_cards(
    path: LastGameArgument, *, config: AuditConfig, output_format: FormatOption = "text"
) -> None:
    """Show which cards can be next in each stack, and which are forced."""
    organiser = Organiser.from_config(config)
    log = get_last_game(organiser.read(path))
    try:
        upcoming = organiser.upcoming(log)
    except InputError as error:
        raise error.add_location(path) from None
    if output_format == "json":
        terminal.print_json(upcoming)
    else:
        terminal.print_lines(iter_upcoming_lines(upcoming))


def _record_verdicts(reports: Iterable[SetupReport], verdicts: set[str]) -> Iterator[SetupReport]:
    """Yield from `reports`, and add the verdict of each to `verdicts`."""
    for report in reports:
        verdicts.add(report.verdict)
        yield report
