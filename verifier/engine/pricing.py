"""The price of a card, and whether the active player can pay it."""

from msgspec.structs import replace

from verifier.engine import allowances, unknown_abilities
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game, format_term
from verifier.engine.power_suspects import list_overspend_causes, list_price_causes
from verifier.engine.turn_records import PowerTerm
from verifier.engine.turn_violations import InsufficientPower, WrongPrice


def compute_price(game: Game, card: str, source: str) -> int:
    """Return the cost of `card` after the modifiers that apply to a purchase from `source`."""
    cost = game.compiled_cards[card].card.cost
    if not game.state.turn.price_modifiers:
        return cost
    return max(0, cost + sum(amount for _, amount in _list_price_changes(game, card, source)))


def _list_price_changes(game: Game, card: str, source: str) -> list[tuple[str, int]]:
    """Return the non-zero modifiers of the price of `card`, as (source card, amount) pairs."""
    changes = []
    for modifier in game.state.turn.price_modifiers:
        ability = modifier.ability
        if (
            card in ability.names
            and ability.source in (None, source)
            and game.evaluate_ruling(ability.condition)
        ):
            amount = ability.amount(game, EffectContext(game.state.seat, modifier.source.card))
            if amount:
                changes.append((modifier.source.card, amount))
    return changes


def format_price_breakdown(game: Game, card: str, source: str) -> str:
    """Format the price of `card` as an itemised sum."""
    cost = game.compiled_cards[card].card.cost
    changes = _list_price_changes(game, card, source)
    if not changes:
        return f"cost {cost}"
    terms = ", ".join(format_term(name, amount) for name, amount in changes)
    return f"cost {cost}, {terms} = {compute_price(game, card, source)}"


def can_pay(game: Game, price: int, withheld_power: int = 0) -> bool:
    """Return whether Power less `withheld_power` may pay `price`, with any unknown text played."""
    turn = game.state.turn
    missing_power = price - turn.power + withheld_power
    return missing_power <= 0 or missing_power <= turn.ledger.sum_power(allowances.is_open)


def pay_for_card(game: Game, card: str, source: str, price: int, logged_price: int | None) -> None:
    """Spend `logged_price`, or else `price`, and report a payment that breaks a rule."""
    paid_price = price if logged_price is None else max(0, logged_price)
    if price > _get_known_power(game):
        violation = _build_afford_violation(game, card, price, 0, source, logged_price)
        if _assume_payment(game, violation, paid_price) and paid_price > price:
            _check_logged_price(game, card, source, price, paid_price)
    elif logged_price is not None and logged_price != price:
        _check_logged_price(game, card, source, price, logged_price)
    game.spend_power(paid_price, card)


def check_ability_payment(game: Game, card: str, price: int, withheld_power: int) -> None:
    """Report it if known Power less `withheld_power` cannot pay `price` for using `card`."""
    if price > _get_known_power(game) - withheld_power:
        _assume_payment(game, _build_afford_violation(game, card, price, withheld_power), price)


def _get_known_power(game: Game) -> int:
    turn = game.state.turn
    return turn.power - turn.ledger.unspent_power


def _build_afford_violation(
    game: Game,
    card: str,
    price: int,
    withheld_power: int,
    source: str | None = None,
    logged_price: int | None = None,
) -> InsufficientPower:
    """`source` is the zone from which `card` is bought, or None if its ability is paid for."""
    is_underpriced = logged_price is not None and logged_price <= _get_known_power(game)
    return InsufficientPower(
        causes=(list_price_causes if is_underpriced else list_overspend_causes)(game, card),
        card=card,
        player=game.active_player.name,
        power=game.state.turn.power - withheld_power,
        price=price,
        power_breakdown=game.format_power_breakdown(),
        withheld_power=withheld_power,
        price_breakdown="" if source is None else format_price_breakdown(game, card, source),
    )


def _assume_payment(game: Game, violation: InsufficientPower, paid_price: int) -> bool:
    """Attribute the Power that `violation` lacks to unknown text, or else report `violation`.

    What `paid_price` is below the price counts as a discount. Return whether it was attributed.
    """
    unknown_abilities.add_lasting_allowances(game)
    turn = game.state.turn
    known_power = max(0, violation.power - turn.ledger.unspent_power)
    discount = max(0, violation.price - paid_price)
    missing_power = max(0, violation.price - discount - violation.power)
    ledger = turn.ledger.claim_power(missing_power, allowances.can_give_power)
    if missing_power > turn.ledger.sum_power(
        allowances.can_give_power
    ) or discount > ledger.sum_power(allowances.can_give_discount):
        game.events.report_violation(unknown_abilities.add_bound_note(game, violation))
        return False
    ledger = ledger.claim_power(discount, allowances.can_give_discount)
    turn.ledger = ledger.spend_power(max(discount, violation.price - known_power))
    if missing_power:
        turn.power += missing_power
        turn.power_terms += (PowerTerm("unknown text", missing_power),)
    unknown_abilities.report_assumed_power(game, replace(violation, power=known_power))
    return True


def _check_logged_price(game: Game, card: str, source: str, price: int, logged_price: int) -> None:
    """Report a `logged_price` that differs from `price`, unless unknown text may explain it."""
    unknown_abilities.add_lasting_allowances(game)
    turn = game.state.turn
    discount = price - logged_price
    breakdown = format_price_breakdown(game, card, source)
    violation = build_price_violation(game, card, logged_price, price, breakdown)
    if 0 < discount <= turn.ledger.sum_power(allowances.can_give_discount):
        ledger = turn.ledger.claim_power(discount, allowances.can_give_discount)
        turn.ledger = ledger.spend_power(discount)
        unknown_abilities.report_assumed_power(game, violation)
    elif discount > 0 or not any(
        a.allows_other and not a.is_lasting for a in turn.ledger.allowances
    ):
        game.events.report_violation(
            game.rules.refine_price_violation(game, violation, card, source, logged_price)
        )


def build_price_violation(
    game: Game, card: str, paid_price: int, expected_price: int, breakdown: str
) -> WrongPrice:
    return WrongPrice(card, game.active_player.name, paid_price, expected_price, breakdown)
