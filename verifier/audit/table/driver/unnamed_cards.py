"""Branches over every name of a card that was played, bought or used as a Defense as `?`."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.card_hints import CardHints
from verifier.audit.table.violations import NoCardToName
from verifier.model import events as ev
from verifier.model.events import is_unnamed_action


def name_action(
    attempt: Attempt, action: ev.PlayEvent | ev.PurchaseEvent | ev.DefendEvent
) -> ev.Event | None:
    """Return `action`, the current step, with a name in place of `?`. Fail if it can have none."""
    attempt.dependencies.mark_cross_seat()
    is_purchase = isinstance(action, ev.PurchaseEvent)
    branches = (
        _list_purchases(attempt, action)
        if isinstance(action, ev.PurchaseEvent)
        else _list_plays(attempt, action)
    )
    if branches:
        return attempt.choice_points.choose_branch(branches)
    violation = NoCardToName(attempt.game.seats[action.player].name, is_purchase)
    attempt.reporter.fail_branch(violation, seat=action.player)
    return None


def name_responses(attempt: Attempt) -> None:
    """Name the card of each Defense and borrowed play of `?` that is still unmatched."""
    matcher = attempt.matcher
    script = attempt.steps.script
    if script.card_hints or script.late_observations:
        matcher.unmatched_events = tuple(
            [(index, _name_response(attempt, index, e)) for index, e in matcher.unmatched_events]
        )


def _name_response(attempt: Attempt, index: int, response: ev.Event) -> ev.Event:
    if not is_unnamed_action(response):
        return response
    game, hints = attempt.game, attempt.steps.script.card_hints.get(index)
    attempt.dependencies.mark_cross_seat()
    attempt.dependencies.add_owners(range(len(game.seats)))
    is_defense = type(response) is ev.DefendEvent
    names = game.compiled_catalog.defenses if is_defense else frozenset(game.compiled_cards)
    keys = [
        (
            is_defense and hints is not None and name not in hints.owned_counts,
            _rank_hand_card(attempt, name, False),
        )
        for name in names
    ]
    branches = [key[-1] for _, key in sorted(keys)] or [game.compiled_catalog.starter_deck[0]]
    return replace(response, card=attempt.choice_points.choose_branch(branches))


def _list_plays(attempt: Attempt, play: ev.PlayEvent | ev.DefendEvent) -> list[ev.Event]:
    """Return `play` with each name that the hand may hold, likeliest first.

    A card is unlikely if other lines of this pass through the deck account for all its copies.
    """
    game, hints = attempt.game, attempt.steps.script.card_hints[attempt.steps.index]
    player, zones = game.seats[play.player], game.zones
    attempt.dependencies.add_zone(player.hand)
    unplayed_count = max(0, len(zones[player.hand]) + len(zones[player.deck]) - 1)
    used_cards = zones[player.play] + zones[player.discard]
    used_counts = Counter([attempt.beliefs.get_known_name(card) for card in used_cards])
    used_counts.update(hints.later_plays[:unplayed_count])
    keys = [
        _rank_hand_card(attempt, name, used_counts[name] >= hints.owned_counts.get(name, 1))
        for name in _collect_names(attempt, zones[player.hand])
    ]
    return [replace(play, card=key[-1]) for key in sorted(keys)]


def _rank_hand_card(
    attempt: Attempt, name: str, is_unlikely: bool
) -> tuple[bool, bool, bool, int, str]:
    compiled_card = attempt.game.compiled_cards[name]
    return (
        is_unlikely,
        bool(compiled_card.card.unknown),
        not compiled_card.has_only_fixed_power,
        -(compiled_card.fixed_power or 0),
        name,
    )


def _list_purchases(attempt: Attempt, purchase: ev.PurchaseEvent) -> list[ev.Event]:
    """Return `purchase` with each card that may be for sale, likeliest first."""
    hints = attempt.steps.script.card_hints[attempt.steps.index]
    zones = [*attempt.game.rules.nemesis_stacks, "lineup", "kick"]
    keys = [
        (_rank_purchase(attempt, zone, name, hints), name, zone)
        for zone in ([purchase.source] if purchase.source else zones)
        for name in _collect_names(attempt, attempt.beliefs.list_accessible_cards(zone))
    ]
    if type(purchase) is ev.DefeatEvent:
        cards = attempt.game.compiled_cards
        keys = [key for key in keys if cards[key[1]].card.role == "nemesis"]
    return [replace(purchase, card=name, source=zone) for _, name, zone in sorted(keys)]


def _rank_purchase(attempt: Attempt, zone: str, name: str, hints: CardHints) -> list[int]:
    game = attempt.game
    card = game.compiled_cards[name].card
    is_in_lineup = zone == "lineup"
    reserved_count = hints.reserved_counts.get(name, 0)
    return [
        card.cost > game.state.turn.power,
        zone in game.rules.nemesis_stacks,
        is_in_lineup and 0 < game.zones[zone].count(name) <= reserved_count,
        is_in_lineup and not hints.is_refill_expected,
        name not in hints.unexplained_cards,
        bool(card.unknown),
        -card.cost,
    ]


def _collect_names(attempt: Attempt, cards: Iterable[str]) -> set[str]:
    domains = {attempt.beliefs.get_possible_names(card) for card in cards}
    return {name for domain in domains for name in domain}
