"""The `pack` commands."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from verifier.cli.options import ForceOption
from verifier.exit_codes import ExitCode
lazy from verifier.catalog.cards import Pack
lazy from verifier.catalog.yaml_loader import format_json_schema
lazy from verifier.cli import terminal
lazy from verifier.cli.output_files import create_writer
lazy from verifier.formatting import format_card_count
lazy from verifier.reports.text import StyledLine
lazy from verifier.services.pack_authoring import (
    PackCheckResult,
    check_pack_files,
    create_pack_template,
)

app = typer.Typer(no_args_is_help=True, help="Define your own cards.", rich_markup_mode=None)


@app.command("new")
def create_pack(
    set_name: Annotated[str, typer.Argument(metavar="SET", help="An existing or a new set id.")],
    destination: Annotated[
        str | None, typer.Option("--out", "-o", help="A file, or -. [default: SET.yaml]")
    ] = None,
    force: ForceOption = False,
) -> None:
    """Write a pack template, with the blanks of a set to fill in."""
    set_id, template = create_pack_template(set_name)
    if destination == "-":
        terminal.print_document(template)
        return
    path = Path(destination or f"{set_id}.yaml")
    create_writer(force).write_file(path, template)
    terminal.print_stderr(f"Wrote {path}")


@app.command("check")
def check_packs(paths: Annotated[list[Path], typer.Argument(metavar="FILE...")]) -> None:
    """Check packs in load order. Exits with 2 if any is invalid."""
    exit_code = ExitCode.SUCCESS
    for result in check_pack_files(paths):
        terminal.print_lines(_iter_result_lines(result))
        if result.pack is None:
            exit_code = ExitCode.INVALID_INPUT
    raise typer.Exit(exit_code)


@app.command("schema")
def show_schema() -> None:
    """Print the JSON Schema of a pack, for completion in an editor."""
    terminal.print_document(format_json_schema(Pack))


def _iter_result_lines(result: PackCheckResult) -> Iterator[StyledLine]:
    for error in result.errors:
        yield [("error", "bold red"), (f": {error}", "")]
    if pack := result.pack:
        incomplete_cards = [card for card in pack.cards if card.unknown]
        summary = (
            f"{format_card_count(len(pack.cards))} for set {pack.set}, "
            f"{len(incomplete_cards)} of them with blanks"
        )
        yield [(f"{result.path}: ", "bold"), ("valid", "bold green"), (f"; {summary}", "")]
