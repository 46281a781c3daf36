"""Builders of short table logs of Crisis games, in the documented notation."""

import pytest

import verifier

FINAL_NEMESIS = "Crisis Anti-Monitor"
DEFAULT_HEADERS = {
    "Line-Up": "Catwoman, Mera, Robin, Lasso of Truth, Super Speed",
    "Main deck": "30 ?",
}


def build_log_text(lines, **headers):
    """Return a log of Ana's turn from a position.

    Semicolons separate `lines`. In `headers`, a key such as `ana_hand` means `Ana's hand`.
    """
    text = ["Game: A ruling", "Sets: base, crisis-1", "Mode: crisis"]
    seats = headers.pop("players", "Ana as Batman (Crisis); Ben as Aquaman (Crisis)").split("; ")
    text += [f"Player: {seat}" for seat in seats] + ["Position: turn 9"]
    for name in (seat.split()[0].lower() for seat in seats):
        headers = {f"{name}_hand": "5 ?", f"{name}_deck": "10 ?"} | headers
    header_names = {"lineup": "Line-Up", "main": "Main deck", "beaten": "Crisis beaten"}
    header_values = {
        header_names.get(k, k.capitalize().replace("_", "'s ")): v for k, v in headers.items()
    }
    text += [
        f"{header}: {value}" for header, value in (DEFAULT_HEADERS | header_values).items() if value
    ]
    return "\n".join([*text, "", "Turn 9: Ana", *lines.split("; ")])


def build_post_defeat_case(lines, **headers):
    """Build a test case in which Ana defeats Ra's al Ghul and `lines` follow."""
    stacks = {"crisis": "2 ?", "nemesis": f"Ra's al Ghul, ?, {FINAL_NEMESIS}", "beaten": "yes"}
    hand = {"ana_hand": "2 Super Strength, 3 ?"}
    return build_case(
        f"play 2 Super Strength; defeat Ra's al Ghul; {lines}", stacks | hand | headers
    )


def build_case(lines, headers):
    completed_lines = lines if "Result" in lines or "Turn 10" in lines else f"{lines}; Turn 10: Ben"
    if "players" in headers and ";" not in headers["players"]:
        completed_lines = completed_lines.replace("Turn 10: Ben", "Turn 10: Ana")
    return pytest.param(build_log_text(completed_lines, **headers), id=lines)


def audit_text(text):
    (game,) = verifier.audit_data(text).games
    findings = [f"line {f.line}, {f.rule}: {f.message}" for f in game.findings]
    return game.verdict, "\n".join([*findings, text])
