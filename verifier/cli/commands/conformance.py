"""The `conformance` commands."""

from pathlib import Path
from typing import Annotated

import typer

from verifier.cli.config_options import add_config_options
from verifier.cli.options import ForceOption, FormatOption
from verifier.exit_codes import ExitCode
from verifier.services.config import AuditConfig
lazy from verifier.cli import terminal
lazy from verifier.cli.output_files import create_writer
lazy from verifier.conformance.grader import check_answers
lazy from verifier.conformance.kit import write_kit
lazy from verifier.output import OutputDirectory
lazy from verifier.reports.conformance import iter_grade_lines

app = typer.Typer(no_args_is_help=True, help="Test another engine.", rich_markup_mode=None)
KitArgument = Annotated[Path, typer.Argument(metavar="DIR", help="The kit's directory.")]


@app.command("export")
@add_config_options("packs")
def export_vectors(
    directory: KitArgument, *, config: AuditConfig, force: ForceOption = False
) -> None:
    """Write test vectors for every card and rule, with a manifest and JSON Schemas."""
    writer = create_writer(force, config.input_paths)
    manifest = write_kit(OutputDirectory(directory, writer), config.packs)
    subjects = f"{len(manifest.cards)} cards and {len(manifest.rules)} rules"
    terminal.print_stderr(f"Wrote {manifest.vectors} vectors for {subjects} to {directory}")
    terminal.print_stderr(f"The manifest says why {len(manifest.missing)} others have none.")


@app.command("check")
def grade_answers(
    directory: KitArgument,
    answers_path: Annotated[Path, typer.Argument(metavar="ANSWERS", help="A JSON Lines file.")],
    output_format: FormatOption = "text",
) -> None:
    """Grade an engine's answers. Exits with 1 if any is wrong, and 3 if there is none."""
    grades = check_answers(directory, answers_path)
    if output_format == "json":
        terminal.print_json(grades)
    else:
        terminal.print_lines(iter_grade_lines(grades))
    if grades.failed:
        raise typer.Exit(ExitCode.FAILURE)
    if not grades.passed:
        raise typer.Exit(ExitCode.UNDETERMINED)
