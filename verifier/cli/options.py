"""The arguments and options that several commands share, other than those of `AuditConfig`."""

from typing import Annotated, Literal

import typer

# Typer reads these at start-up, when importing the model's own types would slow down `--help`.
DetailChoice = Literal["full", "table"]
LogFormatChoice = Literal["jsonl", "dclog"]

LogPathsArgument = Annotated[
    list[str], typer.Argument(metavar="PATH...", help="Files, directories, or -.")
]
LastGameArgument = Annotated[
    str, typer.Argument(metavar="LOG", help="A file, or -. Its last game is used.")
]
FormatOption = Annotated[
    Literal["text", "json"], typer.Option("--format", help="The output format.")
]
JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        "-j",
        min=1,
        max=256,
        metavar="N",
        help="The number of processes. [default: one per core]",
    ),
]
ClusterOption = Annotated[
    str | None,
    typer.Option("--cluster", metavar="ADDRESS", help="Audit on this Dask scheduler's workers."),
]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace existing output files.")]
SetsOption = Annotated[
    list[str] | None,
    typer.Option("--sets", help="Comma-separated set ids. [default: those the mode requires]"),
]
ModeOption = Annotated[str, typer.Option("--mode", help="The mode of play.")]
GameOptionsOption = Annotated[
    list[str] | None, typer.Option("--options", help="Comma-separated game options.")
]


def split_values(values: list[str] | None) -> list[str]:
    """Split each value of a repeatable option at commas and whitespace."""
    return [word for value in values or () for word in value.replace(",", " ").split()]
