"""Reports what an audit assumed about cards with unknown data."""

from collections.abc import Iterator

from verifier.audit.messages import find_pack_id
from verifier.audit.report import UnknownPower
from verifier.audit.result import Diagnostic, locate_statement
from verifier.audit.state import AuditState
from verifier.audit.violations.notes import UnknownCardData
from verifier.catalog.cards import Card
from verifier.catalog.declarations import format_declaration_hint
from verifier.engine.game import Game
from verifier.engine.unknown_abilities import get_unknown_card
from verifier.model.game_log import GameLog

_ATTRIBUTE_PATTERNS = frozendict({"type": "TYPE", "cost": "cost N", "vp": "N VP"})


def iter_unknown_card_diagnostics(
    game: Game, audit_state: AuditState, log: GameLog
) -> Iterator[Diagnostic]:
    """Yield each card with unknown data, where it first mattered, and then each assumption."""
    for name, index, turn in audit_state.unknown_card_uses:
        card = get_unknown_card(game, name, game.seats)
        if fields := tuple(key for key in card.unknown if key != "copies"):
            notice = UnknownCardData(name, fields, find_pack_id(game, name), _format_hint(card))
            diagnostic = Diagnostic(notice, log.lines[index], turn, severity="unchecked")
            yield locate_statement(diagnostic, log, index)
    for assumption, index, turn, seat in audit_state.assumptions:
        diagnostic = Diagnostic(assumption, log.lines[index], turn, seat, "unchecked")
        yield locate_statement(diagnostic, log, index)


def _format_hint(card: Card) -> str:
    """Return the `Card:` line for all that a line can add to `card`, or "" if that is nothing."""
    attributes = [pattern for key, pattern in _ATTRIBUTE_PATTERNS.items() if key in card.unknown]
    if "text" in card.unknown and not card.nothing_else:
        patterns = {"up to N Power": card.power, "draws up to N": card.draws}
        attributes += [pattern for pattern, amount in patterns.items() if amount is None]
    return format_declaration_hint(card, attributes) if attributes else ""


def list_unknown_power(audit_state: AuditState, log: GameLog) -> list[UnknownPower]:
    """Return a record of each turn in which unknown text may have given Power."""
    return [
        UnknownPower(
            line=log.lines[index],
            turn=turn,
            player=log.header.players[seat].name,
            cards=list(ledger.power_sources),
            min_power=ledger.min_power,
        )
        for ledger, index, turn, seat in audit_state.ledgers
    ]
