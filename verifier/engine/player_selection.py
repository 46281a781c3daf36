"""Choosing players, and the log notation for that choice."""

import re
from collections.abc import Collection, Iterator, Sequence

from verifier.catalog.name_index import normalize_name
from verifier.engine.decisions import LoggedChoice, PlayerChoice
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game

_NO_PLAYER_WORDS = frozenset({"nobody", "noone", "none"})
_ALL_PLAYER_WORDS = frozenset({"everyone", "everybody", "all"})


def choose_players(
    game: Game,
    seats: list[int],
    allows_multiple: bool,
    is_effect_optional: bool,
    context: EffectContext,
) -> list[int]:
    """Choose one of `seats`, or any number if `allows_multiple`.

    A log may list several players on one line or on separate lines.
    """

    def parse_seats(text: str) -> list[int] | None:
        if (seat := find_seat_by_name(game, text)) is not None:
            return [seat] if seat in seats or allows_multiple else None
        if not allows_multiple:
            return None
        if normalize_name(text) in _ALL_PLAYER_WORDS:
            return seats
        if normalize_name(text) in _NO_PLAYER_WORDS:
            return []
        names = re.split(r"\s*,\s*(?:and )?| and ", text)
        named_seats = [find_seat_by_name(game, name) for name in names]
        return None if None in named_seats else [seat for seat in seats if seat in named_seats]

    examples = _iter_example_choices(game, seats, allows_multiple)
    chosen_seats = game.decide(LoggedChoice(parse_seats, context, examples))
    if chosen_seats is None:
        return game.decide(PlayerChoice(seats, allows_multiple, is_effect_optional, context))
    if allows_multiple and len(chosen_seats) == 1:
        while (
            next_seat := read_logged_seat(game, context, {*seats} - {*chosen_seats})
        ) is not None:
            chosen_seats.append(next_seat)
    return [seat for seat in seats if seat in chosen_seats]


def choose_foe(game: Game, context: EffectContext) -> list[int]:
    """Choose one foe, if there is any. A log may also name the only one."""
    foes = game.rules.list_foes(game, context.seat)
    if len(foes) > 1:
        return choose_players(game, foes, False, False, context)
    read_logged_seat(game, context, foes)
    return foes


def _iter_example_choices(game: Game, seats: list[int], allows_multiple: bool) -> Iterator[str]:
    for seat in seats:
        yield format_seats(game, [seat])
    if allows_multiple:
        yield from ("nobody", "everyone")


def read_logged_seat(
    game: Game, context: EffectContext, seats: Collection[int | None]
) -> int | None:
    """Return the one of `seats` that the log optionally names here, or None."""

    def parse_seat(text: str) -> int | None:
        return seat if (seat := find_seat_by_name(game, text)) in seats else None

    return game.decide(LoggedChoice(parse_seat, context, is_optional=True))


def find_seat_by_name(game: Game, text: str) -> int | None:
    for seat, player in enumerate(game.seats):
        if text in (player.name, f"@{seat + 1}"):
            return seat
    normalized_text = normalize_name(text)
    for seat, player in enumerate(game.seats):
        if normalized_text and normalized_text == normalize_name(player.name):
            return seat
    return None


def format_seats(game: Game, seats: Sequence[int]) -> str:
    """Format `seats` as text that `choose_players` can parse."""
    names = game.header.player_names
    unambiguous_names = {name for name in names if name.isalnum() and names.count(name) == 1}
    labels = [names[seat] if names[seat] in unambiguous_names else f"@{seat + 1}" for seat in seats]
    return ", ".join(labels) or "nobody"
