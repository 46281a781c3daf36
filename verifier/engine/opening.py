"""The setup rules, and the opening state that a setup produces."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from verifier.catalog.effect_schema.phrases import format_card_filter
from verifier.engine.rules import HAND_SIZE, LINEUP_SIZE, Rules
from verifier.engine.setup import header_violations as violations
from verifier.engine.setup.constraints import Constraint, CountIn, Setup, SubsetOf
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.state import GameState, Zones
from verifier.engine.violations import Violation
from verifier.formatting import capitalize_zone_title
from verifier.model.events import UNSEEN
from verifier.model.zones import format_zone, get_zone_id, list_zones


def build_all_stack_specs(rules: Rules) -> frozendict[str, StackSpec]:
    """Return the specifications of each player's starting deck and of the shared stacks."""
    specs = {}
    for seat, player in enumerate(rules.header.players):
        zones = get_zone_id("deck", seat), get_zone_id("hand", seat)
        title = f"{player.name}'s starting deck"
        specs[zones[0]] = replace(rules.build_starter_spec(title), zones=zones)
    return frozendict(specs) | rules.stack_specs


def iter_constraints(rules: Rules, logged_setup: Setup) -> Iterator[Constraint]:
    """Yield every constraint on the cards of a new deal, the most specific first."""
    specs = build_all_stack_specs(rules)
    yield from rules.iter_setup_constraints()
    for stack, spec in specs.items():
        yield from spec.constraints
        if stack not in rules.stack_specs:
            _, hand = spec.zones
            subject = _format_subject(rules, hand)
            sentence = f"{subject} starts with {HAND_SIZE} cards."
            yield Constraint(spec.rule, subject, sentence, CountIn((hand,), None, [HAND_SIZE]))
    yield from _iter_lineup_constraints(rules)

    used_zones = {zone for spec in specs.values() for zone in spec.zones}
    used_zones.update(rules.get_default_zones({}))
    for zone in sorted(logged_setup.keys() - used_zones):
        yield Constraint(
            "supply",
            _format_subject(rules, zone),
            "No card starts there.",
            SubsetOf((zone,), frozendict()),
            "cards outside the setup",
        )


def _format_subject(rules: Rules, zone: str) -> str:
    return capitalize_zone_title(format_zone(zone, rules.header.player_names))


def _iter_lineup_constraints(rules: Rules) -> Iterator[Constraint]:
    subject = "The opening Line-Up"
    sentence = f"{subject} has {LINEUP_SIZE} cards."
    formula = CountIn(("lineup",), None, [LINEUP_SIZE])
    yield Constraint(rules.stack_specs["main"].rule, subject, sentence, formula)
    for limit in rules.catalog.house_rules.opening_lineup:
        cards = format_card_filter(limit.card)
        sentence = f"{subject} holds at most {limit.at_most} of: {cards}, by a house rule."
        names = rules.catalog.find_by_filter(limit.card).definite
        formula = CountIn(("lineup",), names, range(limit.at_most + 1))
        yield Constraint("house-rule", subject, sentence, formula)


def build_default_stack(spec: StackSpec, setup: Setup) -> list[str]:
    """Return the cards of a stack that `setup` omits, less those placed in other zones."""
    placed_counts = Counter(card for cards in setup.values() for card in cards)
    cards = list((Counter(spec.cards) - placed_counts).elements())
    if len(set(cards)) > 1:
        return cards
    placed_count = sum(placed_counts[card] for card in {*spec.cards, *spec.fallback_cards})
    return cards[: max(0, spec.sizes[-1] - placed_count)]


def build_opening_state(rules: Rules, setup: Setup) -> GameState:
    """Return the state that `setup` describes. Omitted supply stacks get their defaults."""
    position = rules.header.position
    player_count = len(rules.header.players)
    zones: Zones = {zone: list(setup.get(zone, ())) for zone in list_zones(player_count)}
    for stack, spec in rules.stack_specs.items():
        if stack not in setup and stack not in ("main", *rules.revealed_stacks):
            zones[stack] = build_default_stack(spec, setup if position else {})
    for zone, cards in rules.get_default_zones(setup).items():
        if zone not in setup:
            zones[zone] = cards
    state = GameState(zones)
    if position is not None:
        state.turn_number = position.turn - 1
        state.face_down_seats = frozenset(position.face_down)
        rules.load_position(state, position)
    return state


def iter_header_violations(rules: Rules) -> Iterator[Violation]:
    """Yield the header's violations, other than those in the cards of a new deal."""
    yield from _iter_seating_violations(rules)
    yield from rules.iter_setup_violations()
    if rules.header.position is not None:
        yield from _iter_supply_violations(rules)


def _iter_seating_violations(rules: Rules) -> Iterator[Violation]:
    players = rules.header.players
    if len(players) not in rules.player_counts:
        allowed_counts = tuple(rules.player_counts)
        yield violations.WrongPlayerCount(rules.seating_rule, len(players), allowed_counts)
    for player in players:
        if len(player.characters) != rules.characters_per_player:
            yield violations.WrongCharacterCount(
                rules.seating_rule, player.name, player.characters, rules.characters_per_player
            )
    character_counts = Counter(name for player in players for name in player.characters)
    for name, count in character_counts.items():
        if count > 1:
            yield violations.DuplicateCharacter(name)
    for name in sorted(rules.catalog.banned_characters.intersection(character_counts)):
        yield violations.BannedCharacter(name)


def _iter_supply_violations(rules: Rules) -> Iterator[Violation]:
    setup = rules.header.setup
    placed_counts = Counter(card for cards in setup.values() for card in cards if card != UNSEEN)
    for name, count in placed_counts.items():
        if name in rules.catalog.banned_cards and count > setup.get("box", ()).count(name):
            yield violations.BannedCardInPosition(name)
        if count > (max_count := rules.compiled_catalog.max_copies[name]):
            yield violations.TooManyCopiesInPosition(name, count, max_count)
