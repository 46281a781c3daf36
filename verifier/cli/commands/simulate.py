"""The `simulate` command."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from verifier.cli.config_options import add_config_options
from verifier.cli.options import (
    DetailChoice,
    ForceOption,
    GameOptionsOption,
    LogFormatChoice,
    ModeOption,
    SetsOption,
    split_values,
)
from verifier.services.config import AuditConfig
lazy from verifier.cli import terminal
lazy from verifier.cli.output_files import create_writer
lazy from verifier.cli.progress import track_progress
lazy from verifier.formatting import inflect_noun
lazy from verifier.logs.formats import write_log
lazy from verifier.output import OutputDirectory
lazy from verifier.services.simulation_output import get_default_format, save_games
lazy from verifier.simulation.runner import simulate


@add_config_options("ruleset", "packs")
def simulate_games(
    *,
    destination: Annotated[
        str, typer.Option("--out", metavar="DIR", help="A directory, or - for standard output.")
    ],
    game_count: Annotated[int, typer.Option("--games", min=1, help="The number of games.")] = 1,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    sets: SetsOption = None,
    mode: ModeOption = "standard",
    options: GameOptionsOption = None,
    player_count: Annotated[
        int | None, typer.Option("--players", help="[default: each allowed count in turn]")
    ] = None,
    bots: Annotated[
        Literal["mixed", "random", "sensible"], typer.Option(help="The bots' strategy.")
    ] = "mixed",
    detail: Annotated[DetailChoice, typer.Option(help="The logs' level of detail.")] = "full",
    log_format: Annotated[
        LogFormatChoice | None,
        typer.Option("--format", "--to", help="[default: jsonl in full detail, else dclog]"),
    ] = None,
    config: AuditConfig,
    force: ForceOption = False,
) -> None:
    """Simulate legal games with seeded bots, and write their logs."""
    logs = simulate(
        game_count,
        seed,
        sets=split_values(sets),
        mode=mode,
        options=split_values(options),
        players=player_count,
        bots=bots,
        detail=detail,
        packs=config.packs,
        ruleset=config.ruleset,
    )
    logs = track_progress(logs, "Simulating", game_count)
    log_format = log_format or get_default_format(detail)
    if destination == "-":
        for log in logs:
            terminal.print_document(write_log(log, log_format))
        return
    directory = OutputDirectory(Path(destination), create_writer(force, config.input_paths))
    save_games(logs, directory, log_format, seed=seed, game_count=game_count)
    terminal.print_stderr(
        f"Wrote {game_count:,} {inflect_noun(game_count, 'game')} to {destination}"
    )
