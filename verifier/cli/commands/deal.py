"""The `setup deal` command."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from verifier.cli.config_options import add_config_options
from verifier.cli.options import (
    DetailChoice,
    ForceOption,
    GameOptionsOption,
    ModeOption,
    SetsOption,
)
from verifier.cli.setup_request import PlayersOption, build_request
from verifier.errors import InputError
from verifier.exit_codes import ExitCode
from verifier.services.config import AuditConfig
lazy from verifier.cli import terminal
lazy from verifier.cli.output_files import create_writer
lazy from verifier.formatting import pluralize
lazy from verifier.logs.formats import write_log
lazy from verifier.output import OutputDirectory
lazy from verifier.reports.setups import format_checklist, iter_check_lines
lazy from verifier.services.setups.deals import Deal, ImpossibleSetupError
lazy from verifier.services.setups.organiser import Organiser
lazy from verifier.text_encoding import read_text_file

DealFormat = Literal["dclog", "jsonl", "checklist", "json"]


@add_config_options("ruleset", "packs")
def deal_setup(
    *,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same deal. [default: a random one]")
    ] = None,
    sets: SetsOption = None,
    mode: ModeOption = "standard",
    options: GameOptionsOption = None,
    players: PlayersOption = None,
    tables_path: Annotated[
        str | None,
        typer.Option("--tables", metavar="FILE", help="Deal a round: a line of names per table."),
    ] = None,
    round_number: Annotated[
        int | None,
        typer.Option("--round", min=1, max=9999, metavar="N", help="The round of --tables."),
    ] = None,
    event: Annotated[str, typer.Option(metavar="NAME", help="The event of --tables.")] = "",
    directory: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="Write a file for each of --tables.")
    ] = None,
    config: AuditConfig,
    detail: Annotated[
        DetailChoice, typer.Option(help="With full, the order of every stack and deck is dealt.")
    ] = "table",
    output_format: Annotated[
        DealFormat, typer.Option("--format", help="dclog includes the checklist as comments.")
    ] = "dclog",
    force: ForceOption = False,
) -> None:
    """Deal a random legal setup, as a log's header and a checklist, for one table or a round."""
    if tables_path is None and (round_number or event or directory):
        raise typer.BadParameter("--round, --event and --out require --tables")
    if tables_path is not None and (round_number is None or players):
        raise typer.BadParameter("--tables requires --round, and cannot be used with --players")
    if directory and output_format not in ("dclog", "jsonl"):
        raise typer.BadParameter("--out writes logs, so --format must be dclog or jsonl")
    organiser = Organiser.from_config(config)
    request = build_request(sets, mode, options, players)
    tables = None if tables_path is None else read_text_file(tables_path)
    try:
        if tables is None or round_number is None:
            deals = [organiser.deal(request, seed, detail)]
        else:
            deals = organiser.deal_round(
                request, tables, round_number, event=event, seed=seed, detail=detail
            )
    except ImpossibleSetupError as error:
        if output_format == "json":
            terminal.print_json(error.report)
        else:
            terminal.print_lines(iter_check_lines(error.report))
        raise typer.Exit(ExitCode.FAILURE) from None
    except InputError as error:
        raise (error.add_location(tables_path) if tables_path and error.line else error) from None
    for message in dict.fromkeys(message for deal in deals for message in deal.unchecked):
        terminal.print_stderr(f"warning: {message} What was dealt there is a placeholder.")
    if directory and tables_path:
        writer = create_writer(force, [tables_path, *config.input_paths])
        _save_deals(deals, OutputDirectory(directory, writer), output_format)
    elif tables_path:
        terminal.print_document(_render_round(deals, output_format))
    else:
        terminal.print_document(_render_deal(deals[0], output_format))


def _save_deals(deals: list[Deal], directory: OutputDirectory, output_format: DealFormat) -> None:
    """Save each of `deals`. Every path is checked before the first is written."""
    paths = []
    for deal in deals:
        meta = deal.log.header.meta
        table = f"table{meta['table']:0>2}" if "table" in meta else "bye"
        name = directory.allocate_name(f"round{meta['round']}-{table}")
        paths.append(directory.root / f"{name}.{output_format}")
        directory.writer.check_path(paths[-1])
    for path, deal in zip(paths, deals, strict=True):
        directory.writer.write_file(path, _render_deal(deal, output_format))
        if "table" not in deal.log.header.meta:
            terminal.print_stderr(*deal.checklist)
    terminal.print_stderr(f"Wrote {pluralize(len(deals), 'log')} to {directory.root}")


def _render_round(deals: list[Deal], output_format: DealFormat) -> str:
    if output_format == "json":
        return _dump_json({"tables": list(map(_build_deal_document, deals))})
    texts = [_render_deal(deal, output_format) for deal in deals]
    if output_format == "checklist":
        texts = [f"{deal.log.label}\n{text}" for deal, text in zip(deals, texts, strict=True)]
    return ("" if output_format == "jsonl" else "\n").join(texts)


def _render_deal(deal: Deal, output_format: DealFormat) -> str:
    match output_format:
        case "checklist":
            return format_checklist(deal)
        case "dclog":
            return format_checklist(deal, "# ") + "\n" + write_log(deal.log, "dclog")
        case "jsonl":
            return write_log(deal.log)
        case "json":
            return _dump_json(_build_deal_document(deal))


def _build_deal_document(deal: Deal) -> dict[str, object]:
    header = json.loads(write_log(deal.log))
    return {"header": header, "checklist": deal.checklist, "unchecked": deal.unchecked}


def _dump_json(document: object) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"
