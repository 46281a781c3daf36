"""Queries on logged events whose optional fields may be omitted."""

from verifier.model.events import DefendEvent, Event, PlayEvent, RevealEvent, UseEvent


def get_protected_seat(defend: DefendEvent) -> int:
    return defend.player if defend.protects is None else defend.protects


def list_reveal_zones(reveal: RevealEvent) -> list[str]:
    """Return the zone of `reveal` if it names one, else its player's hand and deck."""
    return [reveal.zone] if reveal.zone else [f"hand:{reveal.player}", f"deck:{reveal.player}"]


def is_same_event(expected: Event, logged: Event) -> bool:
    """Return whether `logged` equals `expected`, ignoring optional fields."""
    if type(expected) is PlayEvent and type(logged) is PlayEvent:
        return (
            expected.player == logged.player
            and expected.card == logged.card
            and expected.by == logged.by
        )
    if type(expected) is UseEvent and type(logged) is UseEvent:
        return expected.player == logged.player and expected.card == logged.card
    if type(expected) is DefendEvent and type(logged) is DefendEvent:
        return (
            expected.player == logged.player
            and expected.card == logged.card
            and get_protected_seat(expected) == get_protected_seat(logged)
        )
    return expected == logged
