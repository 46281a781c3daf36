"""The turn's history of plays, gains, draws and discards."""

from collections import Counter
from collections.abc import Iterable, Iterator

from verifier import limits
from verifier.catalog.catalog import CardSet
from verifier.engine.game import Game
from verifier.engine.turn_records import HistoryEntry


def record_entry(
    game: Game,
    kind: str,
    card: str,
    required_reading: tuple[str, str] | None = None,
    zone: str = "",
    source: str = "",
) -> int:
    """Append an entry to the turn's history, and return its index."""
    state = game.state
    index = len(state.turn.history)
    if index >= limits.HISTORY_ENTRIES_PER_TURN:
        raise limits.build_limit_error(
            "plays, gains and draws in a turn", limits.HISTORY_ENTRIES_PER_TURN
        )
    is_face_down = state.seat in state.face_down_seats
    state.turn.history += (HistoryEntry(kind, card, is_face_down, required_reading, zone, source),)
    return index


def is_entry_counted(game: Game, entry: HistoryEntry, is_character: bool = False) -> bool:
    """Return whether `entry` counts under the rulings, for a Character if `is_character`."""
    if entry.required_reading is not None and not game.evaluate_ruling(entry.required_reading):
        return False
    if is_character and entry.is_character_face_down:
        return game.evaluate_ruling(("face-down-plays", "count"))
    return True


def iter_prior_cards(
    game: Game,
    kind: str,
    names: CardSet | None,
    index: int,
    is_character: bool = False,
    includes_later: bool = True,
    source: str | None = None,
) -> Iterator[str]:
    """Yield the cards of the matching history entries that precede the one at `index`.

    For nested plays, the ruling `resolving-counts` decides which came first. Unless
    `includes_later`, the history is read only up to `index`.
    """
    history = game.state.turn.history
    for entry_index, entry in enumerate(history if includes_later else history[:index]):
        if entry.kind != kind or entry_index == index or (source and source != entry.source):
            continue
        if names is not None and not game.card_oracle.matches_filter(entry.card, names):
            continue
        is_nested = 0 <= index < entry_index
        if is_nested or entry_index in game.resolving_indexes:
            is_outer_play_first = game.evaluate_ruling(("resolving-counts", "already"))
            if is_outer_play_first == is_nested:
                continue
        if is_entry_counted(game, entry, is_character):
            yield entry.card


def count_distinct_traits(
    game: Game, cards: Iterable[str], trait: str, is_owned: bool = True
) -> int:
    """Count the distinct values of `trait` among `cards`. The type "none" is not counted."""
    if trait == "name":
        return len(set(cards))
    values = set()
    for card in cards:
        values.add(game.get_trait(card, trait))
        compiled_card = game.compiled_cards.get(game.card_oracle.get_known_name(card))
        if trait == "type" and is_owned and compiled_card is not None:
            values.update(compiled_card.card.also_types)
    return len(values - {"none"})


def count_cost_runs(game: Game, cards: Iterable[str], length: int) -> int:
    """Return the most disjoint runs of `length` consecutive costs that `cards` can form."""
    counts = Counter([game.get_trait(card, "cost") for card in cards])
    total_count = 0
    for lowest_cost in sorted(counts):
        costs = range(lowest_cost, lowest_cost + length)
        run_count = min([counts[cost] for cost in costs])
        total_count += run_count
        for cost in costs:
            counts[cost] -= run_count
    return total_count
