"""Deals seeded games, and plays them with bots."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import Literal

from msgspec.structs import replace

from verifier.audit import dispatch
from verifier.catalog.declarations import CardDeclaration
from verifier.engine import scoring
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.game import Game
from verifier.engine.modes.registry import build_rules
from verifier.engine.opening import build_opening_state
from verifier.engine.rules import Rules
from verifier.errors import InputError
from verifier.formatting import format_counts
from verifier.logs.validation import get_header_catalog
from verifier.model.events import Detail, Event, PlayEvent, PowerEvent, PurchaseEvent, ResultEvent
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_spec
from verifier.services.auditor import Auditor
from verifier.services.config import PackSource, RulesetSource
from verifier.setups.dealing import assign_characters, build_empty_header, deal_setup
from verifier.setups.sampling import sample_stack
from verifier.simulation.bots import BOTS, RandomBot
from verifier.simulation.redaction import redact

Bots = Literal["mixed", "random", "sensible"]
PLAYER_NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli")
_MAX_TURNS = 400
"""The turn limit, at which an unfinished game is ended on time."""
_PLACEHOLDER_COSTS = frozendict({"nemesis": 8})
"""The cost of a card whose cost is unknown, by role. The default is 0."""


def simulate(
    games: int = 1,
    seed: int = 0,
    *,
    sets: Sequence[str] = (),
    mode: str = "standard",
    options: Sequence[str] = (),
    players: int | None = None,
    bots: Bots = "mixed",
    detail: Detail = "full",
    packs: Sequence[PackSource] = (),
    ruleset: RulesetSource | None = None,
) -> Iterator[GameLog]:
    """Yield `games` legal games, each determined by `seed`, its number and the settings.

    If `sets` is empty, the default sets of `mode` and `options` are used. If `players` is None, the
    games cycle through every player count that the mode allows.
    """
    auditor = Auditor(strict=True, packs=packs, ruleset=ruleset)
    deals = iter_deals(auditor, seed, sets, mode, options, players, bots)
    for initial_log, random in islice(deals, games):
        bot_type = BOTS[initial_log.header.meta["bots"]]
        log = play_game(initial_log, bot_type(random, auditor.readings))
        yield log if detail == "full" else redact(log)


def iter_deals(
    auditor: Auditor,
    seed: int,
    sets: Sequence[str],
    mode: str,
    options: Sequence[str],
    players: int | None = None,
    bots: Bots = "mixed",
) -> Iterator[tuple[GameLog, Random]]:
    """Yield dealt games indefinitely, each with its random number generator.

    Raises `InputError` if the settings support no player count, or not `players`.
    """
    registry = auditor.registry
    base_header = build_empty_header(registry, sets, mode, options)
    rules = build_rules(base_header, compile_catalog(get_header_catalog(base_header, registry)))
    base_header = replace(base_header, cards=_build_placeholder_declarations(rules))
    catalog = get_header_catalog(base_header, registry)
    compiled_catalog = compile_catalog(catalog)
    rules = build_rules(base_header, compiled_catalog)
    player_counts = [count for count in rules.player_counts if _supports_player_count(rules, count)]
    if not player_counts or (players is not None and players not in player_counts):
        reason = "have too few Starters or Characters; is a base set among them?"
        if player_counts:
            reason = f"are for {format_counts(player_counts)} players, not {players}"
        raise InputError(f"these sets, mode and options {reason}")
    for game_number in itertools.count(1):
        random = Random(f"{seed}/{game_number}")
        player_count = players or player_counts[(game_number - 1) % len(player_counts)]
        seated_players = assign_characters(rules, PLAYER_NAMES[:player_count], random)
        bot_kind = random.choice(sorted(BOTS)) if bots == "mixed" else bots
        meta = {"label": f"Simulated game {game_number} of seed {seed}", "bots": bot_kind}
        header = replace(base_header, players=seated_players, meta=meta)
        setup = deal_setup(build_rules(header, compiled_catalog), random)
        yield GameLog(replace(header, setup=frozendict(setup)), catalog), random


def _build_placeholder_declarations(rules: Rules) -> tuple[CardDeclaration, ...]:
    """Return placeholder values for the partly known cards to be dealt, which play as blanks."""
    catalog = rules.compiled_catalog.catalog
    starters = rules.build_starter_spec().cards
    if not catalog.unknown_text_cards or not starters:
        return ()
    sampled_stacks = (
        sample_stack(spec, catalog, Random(0))
        for zone, spec in rules.stack_specs.items()
        if not get_zone_spec(zone).is_reserve
    )
    dealt_cards = [catalog.cards[name] for name in sorted({*starters, *chain(*sampled_stacks)})]
    return tuple(
        CardDeclaration(
            card.name,
            type="Hero" if "type" in card.unknown else None,
            cost=_PLACEHOLDER_COSTS.get(card.role, 0) if "cost" in card.unknown else None,
            vp=0 if "vp" in card.unknown else None,
        )
        for card in dealt_cards
        if {"type", "cost", "vp"}.intersection(card.unknown)
    )


def _supports_player_count(rules: Rules, player_count: int) -> bool:
    catalog = rules.compiled_catalog.catalog
    deck = Counter(rules.build_starter_deck())
    has_enough_starters = all(
        catalog.cards[card].copies >= player_count * copies_per_player
        for card, copies_per_player in deck.items()
    )
    return (
        (bool(deck) or catalog.has_unknown_starter_deck)
        and has_enough_starters
        and len(catalog.characters) >= player_count * rules.characters_per_player
    )


def play_game(initial_log: GameLog, bot: RandomBot, max_turns: int = _MAX_TURNS) -> GameLog:
    """Play from the setup of `initial_log` until the game ends, for at most `max_turns`."""
    header = initial_log.header
    compiled_catalog = compile_catalog(initial_log.catalog)
    rules = build_rules(header, compiled_catalog)
    state = build_opening_state(rules, header.setup)
    game = Game(header, compiled_catalog, rules, state)
    bot.join_game(game)
    for _ in range(max_turns):
        if state.outcome or state.phase == "over":
            break
        _run_action(game, bot.choose_turn(), bot.events)
        while state.phase == "turn" and not state.outcome:
            _run_action(game, bot.choose_action(), bot.events)
    if state.phase != "over" and not state.outcome:
        header = replace(header, ended="time")
    bot.events.append(_build_result(game))
    return GameLog.from_events(header, initial_log.catalog, bot.events)


def _run_action(game: Game, action: Event, events: list[Event]) -> None:
    """Execute `action`, and append it and the resulting Power total to `events`."""
    events.append(replace(action, source=None) if isinstance(action, PurchaseEvent) else action)
    dispatch.dispatch_action(game, action)
    if isinstance(action, PlayEvent | PurchaseEvent) and not game.state.outcome:
        events.append(PowerEvent(game.state.seat, game.state.turn.power))


def _build_result(game: Game) -> ResultEvent:
    if game.rules.is_cooperative:
        return ResultEvent(team=game.state.outcome or "loss")
    return ResultEvent(tuple(scoring.compute_score(game, seat) for seat in range(len(game.seats))))
