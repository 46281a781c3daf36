"""Validates a log's claims: causes, Power, turn numbers, deals, scores and the result."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations, islice, product
from typing import Final

from msgspec.structs import replace

from verifier.audit.messages import find_pack_id
from verifier.audit.state import AuditState
from verifier.audit.violations import notes
from verifier.audit.violations.claims import (
    EarlyResult,
    PlayFromWrongSource,
    PowerOutOfTurn,
    TeamResultInCompetitiveGame,
    UnequalTurns,
    WrongPower,
    WrongScore,
    WrongTeamResult,
)
from verifier.audit.violations.steps import UnevenDeal
from verifier.catalog.declarations import format_declaration_hint
from verifier.engine import allowances, scoring, tokens, unknown_abilities
from verifier.engine.compiled_cards import CompiledRedirect, CompiledTrigger
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.power_suspects import list_claim_suspects, list_price_causes
from verifier.engine.turn_records import OptionalAction, PowerTerm
from verifier.engine.turn_violations import InsufficientPower
from verifier.engine.violations import Cause, Violation
from verifier.model.events import (
    CorrectionEvent,
    PlayEvent,
    PowerEvent,
    PurchaseEvent,
    ResultEvent,
    TurnEvent,
)
from verifier.model.zones import get_zone_id, get_zone_kind

_MAX_SUBSET_COUNT: Final = 128


def is_move_cause(game: Game, card: str | None, context: EffectContext, to: str) -> bool:
    """Return whether `card` is the source of the effect, or triggered or redirected it."""
    if card is None or card == context.card or game.rules.can_redirect(card, to, context):
        return True
    turn = game.state.turn
    for action in turn.optional_actions:
        ability = action.ability
        is_redirect = isinstance(ability, CompiledRedirect) and ability.pile == get_zone_kind(to)
        if is_redirect and action.source.card == card:
            return True
    return any(index >= 0 and turn.history[index].card == card for index in game.resolving_indexes)


def check_hand_play(play: PlayEvent) -> Violation | None:
    """Check that `from` and `owner` of a `play` without `by` agree with its player's hand."""
    hand = get_zone_id("hand", play.player)
    if play.source in (None, hand) and play.owner in (None, play.player):
        return None
    return PlayFromWrongSource(play.card)


def check_power_claim(
    game: Game, audit_state: AuditState, claim: PowerEvent, cards: list[str]
) -> Violation | None:
    """Validate a `claim` made after playing or buying `cards`, and adopt its total."""
    state, turn, total = game.state, game.state.turn, claim.total
    if claim.player != state.seat or state.phase != "turn":
        if total == 0 or (claim.player == state.seat and total == turn.power):
            return None
        return PowerOutOfTurn(game.seats[claim.player].name, total)
    new_terms = turn.power_terms[audit_state.claimed_term_count :]
    unclaimed = [
        action for action in turn.optional_actions if action.bonus and not action.is_bonus_claimed
    ]
    omitted = _find_omitted_bonuses(game, audit_state, total, new_terms, unclaimed)
    violation = None
    if omitted is None:
        omitted = tuple(action for action in unclaimed if action.source.card not in cards)
        expected_total = turn.power - _sum_bonuses(omitted)
        violation = _create_power_violation(game, total, expected_total, new_terms, cards)
        if _attribute_claim(game, violation):
            omitted, violation = (), None
    turn.ledger = turn.ledger.close_allowances()
    turn.can_power_be_lower = False
    omitted_bonus = _sum_bonuses(omitted)
    shortfall = turn.power - omitted_bonus - total
    if shortfall and any(
        term.amount == shortfall and _is_once_per_turn(game, term) for term in new_terms
    ):
        audit_state.deferred_power += (shortfall,)
    adopted_total = max(0, total) if violation else total
    adopt_power(game, audit_state, adopted_total + omitted_bonus, "as logged")
    turn.optional_actions = tuple(
        action.copy_with_bonus(action.bonus, is_claimed=True)
        if action.bonus and action not in omitted
        else action
        for action in turn.optional_actions
    )
    return violation


def _attribute_claim(game: Game, violation: WrongPower) -> bool:
    """Attribute the difference in the claim of `violation` to unknown text, if that is possible."""
    unknown_abilities.add_lasting_allowances(game)
    turn = game.state.turn
    ledger, excess = turn.ledger, violation.claimed_total - turn.power
    if excess < 0:
        turn.ledger = ledger.forfeit_power(-excess)
        is_bonus_omitted = violation.claimed_total > violation.expected_total
        has_power_source = ledger.sum_power(allowances.can_give_power) > 0
        return turn.can_power_be_lower or (is_bonus_omitted and has_power_source)
    if excess > ledger.sum_power(allowances.can_give_power):
        return False
    turn.ledger = ledger.claim_power(excess, allowances.can_give_power)
    if excess > ledger.sum_power(allowances.is_open):
        unknown_abilities.report_assumed_power(game, violation)
    else:
        game.events.report_ledger()
    return True


def _find_omitted_bonuses(
    game: Game,
    audit_state: AuditState,
    claimed_total: int,
    new_terms: tuple[PowerTerm, ...],
    unclaimed_actions: list[OptionalAction],
) -> tuple[OptionalAction, ...] | None:
    """Return the optional actions whose bonus `claimed_total` omits; None if it is illegal.

    A player may postpone a bonus, take a Character's once-a-turn Power late, and under one reading
    waive a Character's Power.
    """
    turn = game.state.turn
    if claimed_total == turn.power:
        return ()
    for waived, deferred, omitted in product(
        _list_subsets([term.amount for term in new_terms if term.is_character]),
        _list_subsets(list(audit_state.deferred_power)),
        _list_subsets(unclaimed_actions),
    ):
        if turn.power - sum(waived) + sum(deferred) - _sum_bonuses(omitted) != claimed_total:
            continue
        if waived and not game.evaluate_ruling(("character-optional", "optional")):
            return None
        if deferred:
            remaining = Counter(audit_state.deferred_power) - Counter(deferred)
            audit_state.deferred_power = tuple(remaining.elements())
        return omitted
    return None


def _is_once_per_turn(game: Game, term: PowerTerm) -> bool:
    if not term.is_character:
        return False
    abilities = game.compiled_catalog.characters[term.card].ongoing
    return any(isinstance(ability, CompiledTrigger) and ability.threshold for ability in abilities)


def adopt_power(game: Game, audit_state: AuditState, power: int, reason: str) -> None:
    """Set Power to `power`, record any difference as `reason`, and mark every term as claimed."""
    turn = game.state.turn
    if power != turn.power:
        turn.power_terms += (PowerTerm(reason, power - turn.power),)
        turn.power = power
    audit_state.claimed_term_count = len(turn.power_terms)


def get_intermediate_totals(game: Game, start_index: int) -> set[int]:
    """Return every Power total since the turn had `start_index` Power terms."""
    turn = game.state.turn
    totals = list(accumulate((term.amount for term in turn.power_terms), initial=0))
    unclaimed_bonus = sum(
        action.bonus for action in turn.optional_actions if not action.is_bonus_claimed
    )
    return {total - bonus for total in totals[start_index:] for bonus in (0, unclaimed_bonus)}


def _sum_bonuses(optional_actions: tuple[OptionalAction, ...]) -> int:
    return sum(action.bonus for action in optional_actions)


def _list_subsets[T](items: list[T]) -> list[tuple[T, ...]]:
    """Return up to `_MAX_SUBSET_COUNT` subsets of `items`, smallest first."""
    subsets: list[tuple[T, ...]] = [()]
    for size in range(1, len(items) + 1):
        subsets += islice(combinations(items, size), _MAX_SUBSET_COUNT - len(subsets))
    return subsets


def _create_power_violation(
    game: Game,
    claimed_total: int,
    expected_total: int,
    new_terms: tuple[PowerTerm, ...],
    cards: list[str],
) -> WrongPower:
    excess = claimed_total - expected_total
    term_cards = [term.card for term in new_terms]
    suspects = list_claim_suspects(game, excess, new_terms, cards)
    if not any(term.amount == -excess for term in new_terms):
        suspects += (cards[::-1] + term_cards)[:1]
    return WrongPower(
        player=game.active_player.name,
        claimed_total=claimed_total,
        expected_total=expected_total,
        subject_card=cards[0] if cards else None,
        breakdown=game.format_power_breakdown(),
        cards=tuple(dict.fromkeys(suspects + cards[::-1] + term_cards)),
        causes=tuple([Cause(card) for card in dict.fromkeys(suspects)]),
    )


def narrow_overspend_causes(
    game: Game, audit_state: AuditState, violation: InsufficientPower, purchase: PurchaseEvent
) -> Violation:
    """Return `violation` without the sources of Power as causes, if a claim has covered them."""
    if not 0 < audit_state.claimed_term_count == len(game.state.turn.power_terms):
        return violation
    if purchase.price == violation.price:
        return replace(violation, causes=(Cause("", summary="paid more than the claimed Power"),))
    return replace(violation, causes=list_price_causes(game, violation.card))


def create_score_violation(game: Game, seat: int, claimed_score: int) -> Violation:
    copy_counts = scoring.count_owned_cards(game, seat)
    points = scoring.compute_points_by_card(game, seat)
    terms = tuple(
        (card, copy_counts[card], points[card])
        for card in sorted(points)
        if points[card] or card in game.compiled_catalog.catalog.variable_vp_matches
    )
    if token_count := tokens.get_vp_tokens(game.state, seat):
        terms += (("VP tokens", 1, token_count),)
    return WrongScore(game.seats[seat].name, claimed_score, terms)


def create_unchecked_score_violation(game: Game, seat: int, cards: Sequence[str]) -> Violation:
    """Return the finding that the unknown VP of `cards` prevents checking a score."""
    card = game.compiled_catalog.catalog.cards[cards[0]]
    declaration = format_declaration_hint(card, ["N VP"]) if "vp" in card.unknown else ""
    player = game.seats[seat].name
    return notes.UnknownScore(player, tuple(cards), find_pack_id(game, card.name), declaration)


def create_deal_violation(
    game: Game, seat: int, given_count: int, received_count: int, count: int, context: EffectContext
) -> Violation:
    player = game.seats[seat].name
    return UnevenDeal(context.rule, context.card, player, given_count, received_count, count)


def validate_result(game: Game, result: ResultEvent) -> Violation | None:
    """Return a violation if the game cannot be over or did not end as `result` states."""
    state = game.state
    if result.team and not game.rules.is_cooperative:
        return TeamResultInCompetitiveGame(result.team)
    if result.team and (result.team == "win") != (state.outcome == "win"):
        return WrongTeamResult(result.team)
    if game.header.ended == "time" and game.compiled_catalog.catalog.scoring_rules.level_turns:
        is_round_complete = state.turn_number % len(game.seats) == 0
        if not (is_round_complete or state.conceded_seats):
            return UnequalTurns()
    if state.phase == "over" or game.header.ended is not None:
        return None
    if state.phase == "turn" and game.rules.is_game_ending(game):
        return None
    return EarlyResult()


def validate_turn_number(game: Game, turn: TurnEvent) -> Violation | None:
    """Return a note if `turn` is numbered neither by turn nor by round, and adopt its number.

    Such a number suggests missing lines.
    """
    number = game.state.turn_number
    round_number = (number - 1) // len(game.seats) + 1
    if turn.number is None or turn.number in (number, round_number):
        return None
    game.state.turn_number = max(1, turn.number or number)
    return notes.MisnumberedTurn(turn.number, number - 1)


def apply_correction(game: Game, audit_state: AuditState, event: CorrectionEvent) -> Violation:
    """Apply the Power of `event`, if any, and return the note that records the correction."""
    if event.power is not None:
        adopt_power(game, audit_state, max(0, event.power), "judge's correction")
        turn = game.state.turn
        turn.ledger = turn.ledger.forfeit_power(turn.ledger.unspent_power)
        return notes.PowerCorrection(event.power)
    source_title = game.format_zone(event.source or "")
    destination_title = game.format_zone(event.to or "")
    return notes.MoveCorrection(event.card or "", source_title, destination_title)


def move_to_top(pile: list[str], card: str) -> None:
    """Move `card`, if present, to the top of `pile`: a correction may take it from any position."""
    if card in pile:
        pile.remove(card)
        pile.insert(0, card)
