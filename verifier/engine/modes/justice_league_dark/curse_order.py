"""The rule that Curses are played first. It runs on every play, so it is in a compiled module."""

from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.modes.justice_league_dark import violations
from verifier.engine.violations import Violation


def validate_play(game: Game, card: str) -> Violation | None:
    """Return the violation of playing `card` with a Curse in hand, or None."""
    if card in game.rules.must_play_first:
        return None
    curse = _find_curse_in_hand(game, card)
    return violations.PlayedBeforeCurse(game.active_player.name, card, curse) if curse else None


def validate_turn_end(game: Game) -> Violation | None:
    """Return the violation of passing the turn with a Curse in hand, or None."""
    if any(entry.kind == "play" for entry in game.state.turn.history):
        return None
    may_hold_curse = any(
        game.card_oracle.get_possible_names(card) & game.rules.must_play_first
        for card in game.zones[game.active_player.hand]
    )
    if not (may_hold_curse and game.evaluate_ruling(("curse-on-pass", "must-play"))):
        return None
    curse = _find_curse_in_hand(game, "")
    return violations.CurseLeftUnplayed(game.active_player.name, curse) if curse else None


def _find_curse_in_hand(game: Game, played_card: str) -> str | None:
    context = EffectContext(game.state.seat, played_card, "curse-first")
    curses = game.rules.must_play_first
    return game.zone_oracle.find_forbidden_card(game.active_player.hand, curses, context)
