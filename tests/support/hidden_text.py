"""Simulated base games with some cards' text hidden, and overspends planted in them."""

import json
from dataclasses import replace

import verifier
from tests.support.games import truncate_log
from verifier.catalog.resources import Upload
from verifier.model.events import BuyEvent, EndTurnEvent, MoveEvent, PowerEvent, TurnEvent
from verifier.simulation.redaction import redact

# (Power, draws, nothing else), from the printed cards.
FIXED_AMOUNTS = {
    "Punch": (1, 0, True),
    "Vulnerability": (0, 0, True),
    "Kick": (2, 0, True),
    "Catwoman": (2, 0, True),
    "Doomsday": (4, 0, True),
    "Gorilla Grodd": (3, 0, True),
    "Super Strength": (5, 0, True),
    "Utility Belt": (2, 0, True),
    "Kid Flash": (0, 1, True),
    "The Fastest Man Alive": (0, 2, True),
    "Blue Beetle": (3, 0, False),
    "Heat Vision": (3, 0, False),
    "Lobo": (3, 0, False),
    "Robin": (1, 0, False),
    "The Penguin": (0, 2, False),
}
# The most Power that each conditional card gives. A discount counts as Power.
MAX_POWER = {
    "Mera": 4,
    "King of Atlantis": 3,
    "Swamp Thing": 5,
    "Power Ring": 3,
    "High-Tech Hero": 3,
    "Green Arrow's Bow": 4,
}
_KICK_COST = 3


def build_tight_facts(name, is_exact):
    power, draws, nothing_else = FIXED_AMOUNTS[name]
    return {
        "power": power if is_exact else f"up to {power}",
        "draws": draws,
        "nothing_else": nothing_else,
    }


def create_auditor(facts_by_card):
    """Return an auditor that knows only the given partial facts of those cards' text."""
    base_cards = verifier.Auditor().registry.packs["base"].cards
    kept_keys = {"name", "role", "type", "cost", "vp", "copies", "per_deck"}
    cards = [
        card.model_dump(mode="json", by_alias=True, exclude_unset=True, include=kept_keys)
        | {"unknown": ["text"], **facts_by_card[card.name]}
        for card in base_cards
        if card.name in facts_by_card and card.role != "character"
    ]
    content = json.dumps({"format": 1, "set": "base", "cards": cards}).encode()
    return verifier.Auditor(strict=True, packs=[Upload("hidden.yaml", content)])


def truncate_in_turn(log, turn_number):
    """Return the full `log` up to the last action before the end of turn `turn_number`."""
    turn_ends = [i for i, event in enumerate(log.events) if isinstance(event, EndTurnEvent)]
    return truncate_log(log, turn_ends[min(turn_number, len(turn_ends)) - 1])


def plant_overspend(log):
    """Return `log` with the fewest further Kicks bought that its last turn cannot pay for."""
    last_event = next(e for e in reversed(log.events) if isinstance(e, PowerEvent | TurnEvent))
    seat, power = last_event.player, getattr(last_event, "total", 0)
    purchase = [BuyEvent(seat, "Kick"), MoveEvent("Kick", "kick", f"discard:{seat}")]
    events = [*log.events, *purchase * (power // _KICK_COST + 1)]
    return replace(log, events=events, lines=list(range(2, len(events) + 2)))


def audit_in_detail(auditor, log, detail):
    log = auditor.rebind_catalog(log)
    return auditor.game(log if detail == "full" else redact(log))


def is_overspend_caught(game, log):
    """Return whether `game` reports the last purchase of `log` as unaffordable."""
    return any(
        (finding.rule, finding.severity, finding.line) == ("afford", "violation", log.lines[-2])
        for finding in game.findings
    )
