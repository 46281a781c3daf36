"""Victory Points and player ranks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from verifier.catalog.catalog import Catalog
from verifier.catalog.house_rules import TieBreak
from verifier.engine import retained_cards, tokens
from verifier.engine.game import Game
from verifier.engine.state import StateSlot
from verifier.model.zones import get_zone_owner

OUTRIGHT_WINNER: StateSlot[int | None] = StateSlot("outright-winner", None)
"""The seat that a card has made the winner, whatever the scores."""


def count_owned_cards(game: Game, seat: int) -> dict[str, int]:
    """Return the number of copies of each card that `seat` owns, in any zone."""
    card_counts: dict[str, int] = {}
    for zone in game.seats[seat].zones:
        _add_counts(card_counts, game.zones[zone], 1)
        _add_counts(card_counts, retained_cards.list_retained_cards(game.state, zone), -1)
    for borrowed_card in game.state.turn.list_unreturned_cards():
        if borrowed_card.card in game.zones[game.active_player.play]:
            if seat == get_zone_owner(borrowed_card.return_zone):
                _add_counts(card_counts, [borrowed_card.card], 1)
            if seat == game.state.seat:
                _add_counts(card_counts, [borrowed_card.card], -1)
    for card, giver, receiver in game.state.passed_cards:
        if any(card in game.zones[zone] for zone in game.seats[receiver].zones):
            if seat == giver:
                _add_counts(card_counts, [card], 1)
            if seat == receiver:
                _add_counts(card_counts, [card], -1)
    if game.compiled_catalog.catalog.is_pinned_to("locations-score", "ignored"):
        cards_in_play = game.zones[game.seats[seat].play]
        location_names = game.compiled_catalog.location_cards
        _add_counts(card_counts, [card for card in cards_in_play if card in location_names], -1)
    return {card: count for card, count in card_counts.items() if count > 0}


def _add_counts(card_counts: dict[str, int], added_cards: list[str], copies: int) -> None:
    for card in added_cards:
        card_counts[card] = card_counts.get(card, 0) + copies


def _subtract_cards(card_counts: dict[str, int], removed_cards: list[str]) -> dict[str, int]:
    return dict(Counter(card_counts) - Counter(removed_cards)) if removed_cards else card_counts


def record_passed_cards(game: Game, transfers: Iterable[tuple[str, int, int]]) -> None:
    """Record (card, giver, receiver) `transfers` if passed cards belong to their giver."""
    if game.evaluate_ruling(("passed-card-owner", "giver")):
        game.state.passed_cards += tuple(transfers)


def compute_points_by_card(
    game: Game, seat: int, excluded_cards: Sequence[str] = ()
) -> dict[str, int]:
    """Return the total VP of all of `seat`'s copies of each card, less `excluded_cards`."""
    catalog = game.compiled_catalog.catalog
    card_counts = _subtract_cards(count_owned_cards(game, seat), list(excluded_cards))
    sealed_cards = game.zones[game.seats[seat].score]
    eligible_counts = (
        card_counts
        if game.state.includes_sealed_in_counts
        else _subtract_cards(card_counts, sealed_cards)
    )
    return {
        name: copy_count * compute_card_vp(name, eligible_counts, catalog)
        for name, copy_count in card_counts.items()
    }


def compute_card_vp(name: str, card_counts: dict[str, int], catalog: Catalog) -> int:
    """Return the VP of one copy of `name` for a player who owns `card_counts`."""
    vp = catalog.cards[name].vp
    if isinstance(vp, int):
        return vp
    names = catalog.variable_vp_matches[name]
    counts = [card_counts[other] for other in names.intersection(card_counts)]
    count = len(counts) if vp.different else sum(counts)
    if vp.with_others is None:
        points = vp.worth * (max(0, count - vp.over) // vp.per)
        return points if vp.base is None else max(0, vp.base + points)
    if name in names and name in card_counts:
        count -= card_counts[name] if catalog.is_pinned_to("star-vp", "other-names") else 1
    return vp.worth if count >= vp.with_others else 0


def compute_score(game: Game, seat: int) -> int:
    return sum(compute_points_by_card(game, seat).values()) + tokens.get_vp_tokens(game.state, seat)


def find_unscorable_cards(game: Game, seat: int) -> list[str]:
    """Return the partly known cards that make the score of `seat` indeterminate."""
    catalog = game.compiled_catalog.catalog
    if any(
        card not in game.compiled_cards and seat in seats
        for card, *seats in game.state.passed_cards
    ):
        return ["a card that was passed unseen"]
    if not catalog.partly_known_cards:
        return []
    names = {
        name
        for card in count_owned_cards(game, seat)
        for name in game.card_oracle.get_possible_names(card)
    }
    scored_sets = [
        catalog.variable_vp_matches[name] for name in names if name in catalog.variable_vp_matches
    ]
    uncertain_names = {name for cards in scored_sets for name in cards.uncertain}
    return sorted(
        name for name in names if name in uncertain_names or "vp" in catalog.cards[name].unknown
    )


def prepare_final_scoring(game: Game) -> None:
    """End the game, and decide whether Sealed cards count towards other cards' VP."""
    game.state.phase = "over"
    if any(game.zones[seat.score] for seat in game.seats):
        game.state.includes_sealed_in_counts = game.evaluate_ruling(("sealed-counts", "count"))


def compute_known_scores(game: Game) -> list[int | None]:
    """Return each player's score, or None where a card's VP is unknown."""
    return [
        None if find_unscorable_cards(game, seat) else compute_score(game, seat)
        for seat in range(len(game.seats))
    ]


def compute_ranks(game: Game, scores: Sequence[int]) -> list[int]:
    """Return each player's rank, from 1. Teammates and tied players share a rank."""
    totals = {team: sum(scores[seat] for seat in team) for team in game.rules.list_teams()}
    is_tied = len(set(totals.values())) < len(totals)
    tie_breaks = _get_tie_breaks(game.compiled_catalog.catalog) if is_tied else ()
    sort_keys: dict[tuple[int, ...], tuple[int, ...]] = {}
    for team, total in totals.items():
        tie_break_values = [_compute_tie_break_value(game, team, kind) for kind in tie_breaks]
        is_playing = game.state.conceded_seats.isdisjoint(team)
        has_won = OUTRIGHT_WINNER.get_value(game.state) in team
        sort_keys[team] = (int(has_won), int(is_playing), total, *tie_break_values)
    return rank_teams(sort_keys)


def rank_teams(sort_keys: dict[tuple[int, ...], tuple[int, ...]]) -> list[int]:
    """Return each seat's rank, from 1, given each team's sort key. The highest key ranks first."""
    ranks = {
        seat: 1 + sum(other_key > team_key for other_key in sort_keys.values())
        for team, team_key in sort_keys.items()
        for seat in team
    }
    return [ranks[seat] for seat in sorted(ranks)]


def _get_tie_breaks(catalog: Catalog) -> Sequence[TieBreak]:
    if catalog.scoring_rules.tie_breaks is not None:
        return catalog.scoring_rules.tie_breaks
    if catalog.is_pinned_to("tie-break", "defeats"):
        return "defeats", "latest-defeat"
    return ("nemesis-cards",)


def _compute_tie_break_value(game: Game, team: Sequence[int], tie_break: TieBreak) -> int:
    if tie_break in ("defeats", "latest-defeat"):
        defeats = [number for number, seat in enumerate(game.state.defeat_seats, 1) if seat in team]
        return len(defeats) if tie_break == "defeats" else max(defeats, default=0)
    cards = [card for seat in team for card in Counter(count_owned_cards(game, seat)).elements()]
    if tie_break == "nemesis-cards":
        nemeses = game.compiled_catalog.catalog.find_by_keyword("Nemesis")
        return sum(card in nemeses for card in cards)
    return len(cards) if tie_break == "most-cards" else -len(cards)
