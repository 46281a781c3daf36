"""The options that describe a game to be set up."""

from typing import Annotated

import typer

from verifier.cli.options import split_values
lazy from verifier.services.setups.requests import Request

PlayersOption = Annotated[
    str | None,
    typer.Option(
        "--players",
        metavar="N|NAMES",
        help="A count, or comma-separated names such as 'Ana as Klarion,Ben'. [default: 2]",
    ),
]
_MAX_PLAYER_COUNT_DIGITS = 3


def build_request(
    sets: list[str] | None, mode: str, options: list[str] | None, players: str | None
) -> Request:
    return Request(split_values(sets), mode, split_values(options), _parse_players(players or ""))


def _parse_players(value: str) -> int | list[str] | None:
    """Parse `--players`. A single item without a letter is a count."""
    names = [name.strip() for name in value.split(",") if name.strip()]
    if len(names) != 1 or any(map(str.isalpha, names[0])):
        return names or None
    (count,) = names
    if not count.isdecimal() or len(count) > _MAX_PLAYER_COUNT_DIGITS:
        raise typer.BadParameter(f"--players expects a player count or names, got {count!r}")
    return int(count)
