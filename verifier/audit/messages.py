"""Describes moves, choices and events in the game's terms, and builds violations about them."""

from collections.abc import Sequence

from verifier.audit.violations import actions, steps
from verifier.catalog.declarations import DECLARED_SET_ID
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.game import Game
from verifier.engine.violations import Violation
from verifier.model.events import (
    UNSEEN,
    AttackEvent,
    ChooseEvent,
    DefendEvent,
    Event,
    FlipEvent,
    MoveEvent,
    ObservedMoveEvent,
    PlayEvent,
    RefillEvent,
    RevealEvent,
    RewardEvent,
    ShuffleEvent,
    TokenEvent,
    UseEvent,
    get_event_tag,
)
from verifier.model.zones import ORDERED_ZONES, get_zone_id, get_zone_kind, get_zone_owner

type RequestedSelection = tuple[CardSelection, list[CardLocation]]
"""A selection that the engine requested, and the cards that it allowed."""

WRONG_PLAYER_SUMMARY = "moved {}, for the wrong player"
WRONG_END_SUMMARY = "moved {}, at the wrong end"
_TIMING_PHRASES = frozendict({"end-of-turn": "At the end of the turn", "on-patrol": "On patrol"})
_CAUSE_TEMPLATES = frozendict(
    {
        "attack": "For {}'s Attack",
        "first-appearance": "For {}'s First Appearance",
        "crisis-attempt": "To beat {}",
    }
)
_CARD_TEXT_RULES = frozenset({"card-effect", "golden-age-effect"})
"""The rules under which a card's own text resolves, which may be an Attack."""
_IRREGULAR_PAST_TENSES = frozendict({"draw": "drew", "put": "moved", "dispel": "dispelled"})


def format_card_name(game: Game, card: str) -> str:
    """Return the name of `card`, or "a card" if it is unknown."""
    card = game.card_oracle.get_known_name(card)
    return card if card in game.compiled_cards else "a card"


def format_destination(game: Game, move: MoveEvent) -> str:
    zone_title = game.format_zone(move.to)
    return f"the {move.to_at} of {zone_title}" if move.to in ORDERED_ZONES else zone_title


def format_move_path(game: Game, move: MoveEvent) -> str:
    return f"from {game.format_zone(move.source)} to {format_destination(game, move)}"


def format_generic_route(move: MoveEvent) -> str:
    """Describe `move` without player or card names, as in "hand to discard"."""
    source_seat, destination_seat = get_zone_owner(move.source), get_zone_owner(move.to)
    owner_prefix = (
        "" if source_seat is None or destination_seat in (None, source_seat) else "another's "
    )
    return f"{get_zone_kind(move.source)} to {owner_prefix}{get_zone_kind(move.to)}"


def format_misdirection(expected: MoveEvent, actual: MoveEvent) -> str:
    """Return the summary of a card's making the move `actual` instead of `expected`."""
    route, expected_route = format_generic_route(actual), format_generic_route(expected)
    if route != expected_route:
        return f"moved {route}, not {expected_route}"
    is_same_path = (actual.source, actual.to) == (expected.source, expected.to)
    return (WRONG_END_SUMMARY if is_same_path else WRONG_PLAYER_SUMMARY).format(route)


def is_own_move(move: MoveEvent, source_pile: str, destination_pile: str) -> bool:
    """Return whether `move` is from `source_pile` to `destination_pile` of the same player."""
    return (
        get_zone_kind(move.source) == source_pile
        and get_zone_kind(move.to) == destination_pile
        and get_zone_owner(move.source) == get_zone_owner(move.to)
    )


def is_draw(move: MoveEvent) -> bool:
    return is_own_move(move, "deck", "hand")


def format_cause(context: EffectContext) -> str:
    """Return the opening phrase that names the card or rule of `context`."""
    if not context.card:
        return _TIMING_PHRASES.get(context.rule, "By the rules")
    is_attack = context.victim_contexts is not None and context.rule in _CARD_TEXT_RULES
    template = _CAUSE_TEMPLATES.get("attack" if is_attack else context.rule, "For {}")
    return template.format(context.card)


def format_selection(game: Game, selection: CardSelection) -> str:
    """Describe `selection`, as in "gain a card from the Line-Up"."""
    zones = " or ".join(game.format_zone(zone) for zone in dict.fromkeys(selection.zones))
    origin = f"from {zones}" if zones else "again"
    if selection.verb != "move":
        return f"{selection.verb} a card {origin}"
    destination = selection.destinations[0]
    if destination == "destroyed":
        return f"destroy a card {origin}"
    if destination == get_zone_id("discard", selection.context.seat):
        return f"discard a card {origin}"
    return f"move a card {origin} to {game.format_zone(destination)}"


def format_unmatched_event(game: Game, event: Event) -> str:
    """Return a clause that describes an `event` that moves no card."""
    seats = game.seats
    match event:
        case ShuffleEvent(zone):
            return f"{game.format_zone(zone)} was shuffled"
        case PlayEvent(seat, card, by):
            return f"{seats[seat].name} played {card} by {by}"
        case UseEvent(seat, card):
            return f"{seats[seat].name} used {card}"
        case DefendEvent(seat, card):
            return f"{seats[seat].name} defended with {card}"
        case FlipEvent(seat, face):
            return f"{seats[seat].name}'s Character was turned face {face}"
        case RewardEvent(seat, cost):
            return f"{seats[seat].name} took the Reward of cost {cost}"
        case RevealEvent(card):
            return f"{card} was turned up on the Reward stack"
        case AttackEvent(card):
            return f"{card}'s Attack was resolved"
        case TokenEvent():
            return format_token_change(game, event)
        case ChooseEvent(seat, option):
            return f"{seats[seat].name} chose '{option}'"
    raise AssertionError(f"expected an event that moves no card, got {event!r}")


def format_token_change(game: Game, event: TokenEvent) -> str:
    if event.player is None or event.kind == "frozen":
        return f"{event.card} got a Frozen token"
    verb = "gained" if event.change > 0 else "lost"
    return f"{game.seats[event.player].name} {verb} {abs(event.change)} VP"


def format_observation(game: Game, observation: ObservedMoveEvent) -> str:
    """Return a clause that describes `observation`."""
    card = "a card" if observation.card == UNSEEN else observation.card
    if isinstance(observation, RefillEvent):
        return f"{card} was added to the Line-Up"
    tag = get_event_tag(observation)
    verb = _IRREGULAR_PAST_TENSES.get(tag, f"{tag}ed")
    clause = f"{game.seats[observation.player].name} {verb} {card}"
    if observation.source:
        clause += f" from {game.format_zone(observation.source)}"
    if observation.to:
        move = MoveEvent("", "", observation.to, observation.to_at or "top")
        clause += f" to {format_destination(game, move)}"
    return clause


def list_card_names(game: Game, locations: Sequence[CardLocation]) -> tuple[str, ...]:
    """Return the distinct display names of the cards at `locations`, sorted."""
    return tuple(sorted({format_card_name(game, card) for _, card in locations}))


def find_pack_id(game: Game, name: str) -> str | None:
    """Return the id of the pack in which a user would supply the data of the card `name`."""
    for pack in game.compiled_catalog.catalog.packs:
        if any(card.name == name for card in pack.cards):
            return "my-set" if pack.set == DECLARED_SET_ID else pack.set
    return None


def create_missing_choice_violation(
    game: Game, selection: CardSelection, locations: Sequence[CardLocation]
) -> Violation:
    context = selection.context
    return steps.OmittedChoice(
        rule=context.rule,
        cause=format_cause(context),
        player=game.seats[context.seat].name,
        selection=format_selection(game, selection),
        source_card=context.card,
        allowed_cards=list_card_names(game, locations),
    )


def create_invalid_choice_violation(
    game: Game,
    context: EffectContext,
    description: str,
    card: str,
    locations: Sequence[CardLocation],
    zone: str,
) -> Violation:
    """Return the violation for choosing a disallowed `card`, or one card too many."""
    rule, cause = context.rule, format_cause(context)
    if (zone, card) in locations:
        return steps.ExcessChoice(rule, cause, description, context.card, card)
    allowed_cards = list_card_names(game, locations)
    return steps.DisallowedChoice(rule, cause, description, context.card, card, allowed_cards)


def create_skipped_move_violation(game: Game, move: MoveEvent, context: EffectContext) -> Violation:
    return steps.SkippedMove(
        rule=context.rule,
        cause=format_cause(context),
        source_card=context.card,
        card=format_card_name(game, move.card),
        path=format_move_path(game, move),
        route=format_generic_route(move),
    )


def create_wrong_destination_violation(
    game: Game, expected: MoveEvent, actual: MoveEvent, context: EffectContext
) -> Violation:
    return steps.WrongDestination(
        rule=context.rule,
        card=expected.card,
        actual_destination=format_destination(game, actual),
        expected_destination=format_destination(game, expected),
        summary=format_misdirection(expected, actual),
    )


def create_stack_order_violation(
    game: Game, card: str, expected_card: str, stack: str
) -> Violation:
    return steps.WrongNextCard(
        rule=game.rules.stack_specs[stack].rule,
        card=card,
        stack_title=game.format_zone(stack),
        expected_card=expected_card if expected_card in game.compiled_cards else None,
    )


def create_unmatched_event_violation(
    game: Game,
    event: Event,
    description: str,
    subject_card: str = "",
    requested_selections: Sequence[RequestedSelection] = (),
) -> Violation:
    """Return the violation for a logged `event` that no rule or card required."""
    subject_cards = (subject_card,) if subject_card else ()
    match event:
        case DefendEvent(seat, card):
            obstacle = _find_defense_obstacle(game, seat, card)
            return actions.IllegalDefense(description, obstacle, (card, *subject_cards))
        case PlayEvent(_, card, str(by)):
            allowed_cards: tuple[str, ...] | None = None
            for selection, locations in requested_selections:
                if selection.context.card == by and selection.verb == "play":
                    allowed_cards = list_card_names(game, locations)
            return actions.DisallowedPlay(description, by, card, allowed_cards)
        case RewardEvent() | RevealEvent():
            return actions.UnexpectedReward(description, subject_cards)
        case AttackEvent(card):
            return actions.UnexpectedAttack(description, (card,))
        case TokenEvent(kind):
            return actions.UnexpectedToken(description, subject_cards, kind)
        case UseEvent(_, card):
            return actions.UnexpectedUse(description, (card,))
    return actions.UnexpectedEffect(description, subject_cards)


def _find_defense_obstacle(game: Game, seat: int, card: str) -> actions.DefenseObstacle:
    player, catalog = game.seats[seat], game.compiled_catalog
    if card in player.characters and catalog.characters[card].shield:
        return actions.DefenseObstacle.UNUSABLE_SHIELD
    if card not in catalog.defenses:
        return actions.DefenseObstacle.NOT_A_DEFENSE
    if not game.is_defense(card):
        return actions.DefenseObstacle.TEXT_LOST
    cards = game.zones[game.get_defense_zone(seat, card)]
    if all(other != card and other in game.compiled_cards for other in cards):
        return actions.DefenseObstacle.NOT_IN_HAND
    return actions.DefenseObstacle.NO_ATTACK
