"""The state of a game as a report model."""

from pydantic import Field

from verifier.audit.report import ReportModel
from verifier.engine.game import Game
from verifier.model.events import UNSEEN


class Table(ReportModel):
    """The table as it stands. `?` is an unseen card, and ordered piles are listed top first."""

    turn: int
    active: str | None
    """The active player, or None between turns."""
    over: bool
    power: int | None
    """None if it depends on something that the log leaves out."""
    power_sum: str
    face_down_stacks: list[str]
    defeated: int
    """In a Crisis mode, how many Super-Villains of the stack have been defeated."""
    players: list[str]
    characters: list[list[str]]
    face_down: list[str]
    zones: dict[str, list[str]]
    unknown_sizes: list[str] = Field(default=[])
    """The zones whose size the log has not given. `zones` has only their known cards, or a
    stack's top card."""


type Snapshot = tuple[int, Table, list[int | None] | None]
"""A line number, the table from that line on, and the scores if a turn ends there."""


def snapshot_known_table(game: Game) -> Table:
    """Return `snapshot_table(game)`, without the size of a stack that the log leaves open."""
    table = snapshot_table(game)
    if table.zones.get("box") and game.header.detail == "table" and "box" not in game.header.setup:
        table.unknown_sizes.append("box")  # It lists every Nemesis that may be out of the stack.
        table.zones["box"] = []
    for stack, spec in game.rules.stack_specs.items():
        cards = table.zones.get(stack)
        if not cards or stack in game.header.setup:
            continue
        if (UNSEEN in cards) if game.header.position else (len(spec.sizes) > 1):
            table.unknown_sizes.append(stack)
            known_count = cards.index(UNSEEN) if UNSEEN in cards else 0
            table.zones[stack] = cards[: max(1, known_count)]
    return table


def snapshot_table(game: Game) -> Table:
    state, names = game.state, game.header.player_names
    face_down_stacks = set(game.rules.revealed_stacks) - set(game.rules.list_face_up_stacks(state))
    table = Table(
        turn=state.turn_number,
        active=names[state.seat] if state.phase == "turn" else None,
        over=state.phase == "over" or state.outcome is not None,
        power=state.turn.power,
        power_sum=game.format_power_breakdown(),
        face_down_stacks=sorted(face_down_stacks),
        defeated=game.rules.get_defeat_count(state),
        players=names,
        characters=[list(seat.characters) for seat in game.seats],
        face_down=[names[seat] for seat in sorted(state.face_down_seats)],
        zones={},
    )
    card_names = game.compiled_catalog.catalog.names
    for zone, cards in state.zones.items():  # Validating these would double a replay's time.
        if card_names.issuperset(cards):
            table.zones[zone] = cards.copy()
        else:
            table.zones[zone] = [card if card in card_names else UNSEEN for card in cards]
    return table
