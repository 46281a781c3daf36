"""The options that make up an `AuditConfig`, declared once for all commands."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from verifier.services.config import AuditConfig

type Command = Callable[..., None]

_ANNOTATIONS: frozendict[str, Any] = frozendict(
    strict=Annotated[
        bool, typer.Option("--strict", help="Pin every open ruling to its first reading.")
    ],
    packs=Annotated[
        list[Path] | None, typer.Option("--pack", metavar="FILE", help="Load a pack of cards.")
    ],
    ruleset=Annotated[Path | None, typer.Option(metavar="FILE", help="Apply a ruleset.")],
    baseline=Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Accept the kinds of finding in this JSON report."),
    ],
    effort=Annotated[
        int, typer.Option(metavar="N", help="Multiply the search limit for a table log by N.")
    ],
)
_DEFAULTS: frozendict[str, object] = frozendict(vars(AuditConfig()), packs=None)


def add_config_options(*field_names: str) -> Callable[[Command], Command]:
    """Return a decorator that replaces a command's keyword-only `config` parameter with options.

    There is one option for each field of `AuditConfig` in `field_names`.
    """

    def decorate_command(command: Command) -> Command:
        @wraps(command)
        def run_command(**arguments: Any) -> None:
            fields = {name: arguments.pop(name) for name in field_names}
            fields["packs"] = tuple(fields.get("packs") or ())
            command(config=AuditConfig(**fields), **arguments)

        parameters = list(inspect.signature(command).parameters.values())
        index = [parameter.name for parameter in parameters].index("config")
        parameters[index : index + 1] = map(_create_parameter, field_names)
        # Typer reads both of these.
        run_command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run_command.__annotations__ = {item.name: item.annotation for item in parameters}
        return run_command

    return decorate_command


def _create_parameter(name: str) -> inspect.Parameter:
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=_DEFAULTS[name], annotation=_ANNOTATIONS[name]
    )
