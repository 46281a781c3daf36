"""The table of subcommands."""

from typing import Annotated

import typer

from verifier.cli.commands import (
    audit,
    conformance,
    convert,
    lookup,
    pack,
    rulings,
    serve,
    setup,
    shuffles,
    simulate,
    standings,
)
from verifier.version import VERSION, is_compiled

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("audit")(audit.audit_logs)
app.command("moves")(audit.show_moves)
app.command("standings")(standings.show_standings)
app.command("shuffles")(shuffles.check_shuffles)
app.command("convert")(convert.convert_logs)
app.command("simulate")(simulate.simulate_games)
app.command("card")(lookup.show_card)
app.command("rule")(lookup.show_rule)
app.command("serve")(serve.serve_api)
app.add_typer(conformance.app, name="conformance")
app.add_typer(pack.app, name="pack")
app.add_typer(rulings.app, name="rulings")
app.add_typer(setup.app, name="setup")


def run_app() -> None:
    app(prog_name="dcverify")


def _show_version(is_requested: bool) -> None:
    if is_requested:
        print(f"dcverify {VERSION} ({'compiled' if is_compiled() else 'not compiled'})")
        raise typer.Exit


@app.callback()
def _declare_global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and build.")
    ] = False,
) -> None:
    """An unofficial referee for the DC Deck-Building Game."""
