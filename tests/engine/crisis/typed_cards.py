"""Builders of table logs that each test one card, in the documented notation."""

import pytest

import verifier


def build_headers(
    hand,
    *,
    ana="Wonder Woman",
    ben="Superman",
    deck="Kick, Mera, Punch, 5 Vulnerability",
    ben_hand="3 Punch, Vulnerability, Kick",
    extra_headers="",
    crisis=False,
):
    """Return a position's header lines. `extra_headers` holds more, separated by semicolons."""
    mode = ["Mode: crisis", "Crisis: Arkham Breakout", "Crisis beaten: yes"] if crisis else []
    nemesis = "Deathstroke, Crisis Anti-Monitor" if crisis else "Ra's al Ghul, Parallax"
    return [
        "Game: A ruling",
        "Sets: base, crisis-1, crossover-1",
        *mode,
        f"Player: Ana as {ana}",
        f"Player: Ben as {ben}",
        "Position: turn 9",
        f"Nemesis: {nemesis}",
        "Line-Up: Catwoman, Bane, Mera, Heat Vision, The Watchtower",
        f"Ana's hand: {hand}",
        f"Ana's deck: {deck}",
        f"Ben's hand: {ben_hand}",
        "Ben's deck: Catwoman, 5 Punch",
        *extra_headers.split("; "),
        "Turn 9: Ana",
    ]


def build_hidden_deck_headers(hand, extra_headers="", **options):
    """Like `build_headers`, but with Ana's deck in an unknown order."""
    unseen = "Ana's unseen: Kick, Mera, Punch, 5 Vulnerability"
    return build_headers(hand, deck="8 ?", extra_headers=f"{unseen}; {extra_headers}", **options)


def generate_cases(headers, prefix, legal=(), illegal=()):
    """Yield a test case of `prefix` followed by each entry of `legal` and `illegal`.

    Semicolons separate the log lines within an entry.
    """
    for verdict, endings in (("legal", legal), ("illegal", illegal)):
        for ending in endings:
            lines = f"{prefix}; {ending}".strip("; ")
            yield pytest.param(headers, lines, verdict, id=lines)


def assert_verdict(headers, lines, verdict):
    text = "\n".join([*headers, *lines.split("; "), "end"])
    (game,) = verifier.audit_data(text).games
    messages = [finding.message for finding in game.findings]
    assert game.verdict == verdict, messages
    assert all(finding.line >= len(headers) for finding in game.findings), messages
