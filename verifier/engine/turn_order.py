"""Which player takes the next turn."""

from verifier.engine.game import Game


def list_next_players(game: Game) -> list[int]:
    """Return the seats that may take the next turn."""
    seat = game.state.seat
    return _list_first_players(game) if seat < 0 else game.list_seats_from(seat + 1)[:1]


def _list_first_players(game: Game) -> list[int]:
    all_seats = list(range(len(game.seats)))
    if game.header.position:
        return all_seats
    characters = game.compiled_catalog.catalog.characters
    starting_seats = [
        seat
        for seat in game.list_seats_from(0)
        if any(characters[name].starts for name in game.seats[seat].characters)
    ]
    return starting_seats or all_seats
