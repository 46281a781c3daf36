"""Checks the scores in a full log's result."""

from collections.abc import Iterator

from verifier.audit import claims
from verifier.audit.report import Severity
from verifier.catalog.effect_schema import SelectionSpec, walk_nodes
from verifier.engine import scoring, tokens
from verifier.engine.effects.conditions import list_available_nemesis_stacks
from verifier.engine.game import Game
from verifier.engine.violations import Violation
from verifier.model.events import ResultEvent


def iter_score_violations(
    game: Game, result: ResultEvent, desynchronized_seats: frozenset[int | None]
) -> Iterator[tuple[Violation, int, Severity]]:
    """Yield each score violation, seat and severity; unchecked for `desynchronized_seats`."""
    for seat, claimed_score in enumerate(result.scores):
        if unknown_cards := scoring.find_unscorable_cards(game, seat):
            violation = claims.create_unchecked_score_violation(game, seat, unknown_cards)
            yield violation, seat, "unchecked"
        elif not _is_valid_score(game, seat, claimed_score):
            violation = claims.create_score_violation(game, seat, claimed_score)
            if seat in desynchronized_seats:
                caveat = "An earlier finding leaves this player's cards in doubt."
                yield violation.add_note(caveat), seat, "unchecked"
            else:
                yield violation, seat, "violation"


def _is_valid_score(game: Game, seat: int, claimed_score: int) -> bool:
    """Return whether `claimed_score` is correct.

    Cards that an earlier violation left under a Character may be counted or not.
    """
    if claimed_score == scoring.compute_score(game, seat):
        return True
    leftover_cards = game.zones[game.seats[seat].under]
    if not leftover_cards or _may_nemesis_take_leftovers(game):
        return False
    points = scoring.compute_points_by_card(game, seat, leftover_cards)
    return claimed_score == sum(points.values()) + tokens.get_vp_tokens(game.state, seat)


def _may_nemesis_take_leftovers(game: Game) -> bool:
    """Return whether defeating an available Nemesis moves the cards under a Character."""
    piles = [game.zones[stack] for stack in list_available_nemesis_stacks(game)]
    top_cards = [pile[0] for pile in piles if pile and pile[0] in game.compiled_cards]
    return any(
        isinstance(node, SelectionSpec) and "under" in node.sources
        for card in top_cards
        for node in walk_nodes(game.compiled_cards[card].card.defeated)
    )
