"""Infers the size of a stack that the header does not state, where it decides the game's end."""

from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.trace_events import StackTrimEvent
from verifier.model import events as ev


def has_more_cards(attempt: Attempt, zone: str, count: int) -> bool:
    """Return whether `zone` has over `count` cards, trying smaller legal sizes if unstated."""
    game = attempt.game
    size = len(game.zones[zone])
    if size <= count or zone in game.header.setup:
        return size > count
    is_last_card_query = count > 0 and zone != "main"
    if not (is_last_card_query or _may_end_game(attempt, zone, count)):
        return True
    min_size = 1 if is_last_card_query else 0
    trim_counts = [
        trim_count
        for trim_count in _list_trim_counts(attempt, zone)
        if min_size <= size - trim_count <= count
    ]
    if not trim_counts:
        return True
    _trim_stack(attempt, zone, attempt.choice_points.choose_branch(trim_counts))
    return False


def _list_trim_counts(attempt: Attempt, zone: str) -> list[int]:
    """Return the dealt size of `zone` minus each of its legal initial sizes."""
    game = attempt.game
    spec = game.rules.stack_specs[zone]
    dealt_count = sum(len(attempt.stacks.initial_zones[dealt_zone]) for dealt_zone in spec.zones)
    dealt_size = dealt_count - len(spec.foreign_cards)
    sizes = range(dealt_size) if game.header.position else spec.sizes
    return [dealt_size - size for size in sizes]


def _trim_stack(attempt: Attempt, zone: str, trim_count: int) -> None:
    """Remove the last `trim_count` cards of `zone`, which cannot be required cards."""
    game, beliefs = attempt.game, attempt.beliefs
    spec, cards = game.rules.stack_specs[zone], game.zones[zone]
    if not game.header.position:
        optional_names = frozenset(spec.cards + spec.fallback_cards) - {*spec.required_cards}
        provenance = beliefs.create_guess_provenance(rule=spec.rule)
        for card in cards[-trim_count:]:
            if beliefs.may_match(card, optional_names):
                beliefs.narrow_card(zone, card, optional_names, provenance)
    attempt.trace.record_event(StackTrimEvent(zone, trim_count))
    del cards[-trim_count:]


def _may_end_game(attempt: Attempt, zone: str, count: int) -> bool:
    """Return whether the log allows the game to end now because `zone` is exhausted."""
    game = attempt.game
    spec = game.rules.stack_specs[zone]
    if game.header.ended or not attempt.steps.is_last_turn():
        return False
    if not game.header.position and not spec.bottom_cards.isdisjoint(spec.required_cards):
        return False  # The stack's last card is fixed.
    observation_types = [type(observation) for _, observation in attempt.matcher.unmatched_events]
    if ev.NemesisEvent in observation_types:
        return False
    is_won = any(
        type(step) is ev.ResultEvent and step.team == "win"
        for _, step in attempt.steps.script.steps
    )
    if zone == "main":
        return not is_won and observation_types.count(ev.RefillEvent) <= count
    return is_won or not game.rules.is_cooperative
