"""For each limit, an input that exceeds it and the expected error message."""

import gzip
import json
from random import Random
from typing import NamedTuple

from verifier import limits
from verifier.catalog.pack_registry import load_bundled_registry
from verifier.catalog.rules import load_bundled_rulings

PLAYER_LINES = "Player: Ana as Batman\nPlayer: Ben as Cyborg\n"
FIRST_TURN = PLAYER_LINES + "Turn 1: Ana\n"
SEATS = [{"name": "Ana", "character": "Batman"}, {"name": "Ben", "character": "Cyborg"}]
PACK_HEADER = "format: 1\nset: mine\ncards:\n"


class LimitCase(NamedTuple):
    expected_message: str
    log: str | bytes = FIRST_TURN
    pack: str | None = None
    ruleset: str | None = None


def build_json_header(**fields):
    defaults = {"event": "game", "format": 1, "detail": "table", "sets": ["base"], "players": SEATS}
    return json.dumps(defaults | fields) + "\n"


def build_gzip_bomb(prefix, block, megabytes=2000):
    """Return gzip data that expands to `prefix` and `megabytes` MB of repeated `block`."""
    member = gzip.compress((block * (1_000_000 // len(block))).encode())
    return gzip.compress(prefix.encode()) + member * megabytes


def build_position_log(hand, lines, sets="base", **piles):
    zones = "".join(f"Ana's {pile}: {cards}\n" for pile, cards in piles.items())
    return (
        f"Detail: full\nSets: {sets}\n{PLAYER_LINES}Position: turn 9\nAna's hand: {hand}\n{zones}"
        f"Turn 9: Ana\n{lines}\nend\n"
    )


def _build_effect_depth_case():
    count = limits.EFFECT_DEPTH + 2
    lines = "play Link\nmove Link from hand to play\n"
    lines += "play Link by Link\nmove Link from discard to play\n" * count
    pack = PACK_HEADER + "- {name: Link, copies: 99, play: [play: {from: discard}]}"
    log = build_position_log("Link", lines, "base, mine", discard=f"{count} Link")
    return LimitCase("limit on plays inside plays", log, pack)


def _build_turn_history_case():
    draws = ", ".join(["draw: 1"] * 500)
    pack = PACK_HEADER + f"- {{name: Whirl, copies: 9, play: [{draws}]}}"
    log = build_position_log(
        "5 Whirl", "play Whirl\nmove Whirl from hand to play\n" * 5, "base, mine"
    )
    return LimitCase("limit on plays, gains and draws in a turn", log, pack)


def _build_action_retries_case():
    choices = ", ".join(["choose: {a: [power: 2], b: [power: 4]}"] * 20)
    pack = PACK_HEADER + f"- {{name: Maze, play: [{choices}]}}"
    log = build_position_log(
        "Maze", "play Maze\nmove Maze from hand to play\npower 1", "base, mine"
    )
    return LimitCase("limit on retries of an action", log, pack)


def _build_turn_retries_case():
    log = f"Sets: base, mine\n{PLAYER_LINES}Position: turn 9\nAna's hand: Maze\nTurn 9: Ana\n"
    return LimitCase(
        "limit on retries of a turn",
        log + "play Maze\npower 1\n",
        _build_action_retries_case().pack,
    )


def _build_search_steps_case():
    """Build a log in which each of Ana's turns has two branches and the last line fits none."""
    ability = "{when: turn-start, do: [choose: {a: [draw: 1], b: [power: 1]}]}"
    pack = PACK_HEADER + f"- {{name: Fork, type: Location, ongoing: [{ability}]}}"
    log = f"Sets: base, mine\n{PLAYER_LINES}Position: turn 1\nAna's play: Fork\n"
    log += "Ana's deck: 99 Punch\nAna's hand: 5 Punch\n" + _build_turn_lines(62, "") + "play Kick\n"
    return LimitCase("limit on a search's steps", log, pack)


def _build_reading_combinations_case(single_card):
    """Build a log whose claimed Power requires the second reading of ten rulings.

    If `single_card` is true, one card depends on all ten; otherwise ten cards depend on one each.
    """
    open_rulings = [
        (name, ruling)
        for name, ruling in load_bundled_rulings().items()
        if ruling.standing == "open"
    ]
    conditions = [
        f"{{ruling: {name}, reading: {[*ruling.readings][1]}}}"
        for name, ruling in open_rulings[:10]
    ]
    if single_card:
        false_condition = "{count: hand, at_least: 99}"
        alternatives = [*([condition, false_condition] for condition in conditions), conditions]
        conditions = [
            "{any: ["
            + ", ".join(f"{{all: [{', '.join(alternative)}]}}" for alternative in alternatives)
            + "]}"
        ]
    names = [f"Moot {letter}" for letter in "ABCDEFGHIJ"[: len(conditions)]]
    pack, lines = PACK_HEADER, ""
    for total, (name, condition) in enumerate(zip(names, conditions, strict=True), 1):
        pack += f"- {{name: {name}, play: [{{if: {condition}, then: [power: 1]}}]}}\n"
        lines += f"play {name}\nmove {name} from hand to play\npower {total}\n"
    log = build_position_log(", ".join(names), lines, "base, mine").removesuffix("end\n")
    return LimitCase("limit on combinations of readings", log, pack)


def _build_solver_steps_case():
    """Build a ruleset with 20 Line-Up limits, each on a different set of 28 cards."""
    names = [
        card.name for card in load_bundled_registry().packs["base"].cards if card.role == "main"
    ]
    rng = Random(0)
    lineup_limits = [{"card": rng.sample(names, 28), "at_most": 2} for _ in range(20)]
    ruleset = {"format": 1, "name": "Crowded", "setup": {"opening_lineup": lineup_limits}}
    return LimitCase("limit on solver steps", PLAYER_LINES, ruleset=json.dumps(ruleset))


def _build_nested_list(depth):
    return "[" * depth + "]" * depth


def _build_turn_lines(count, lines):
    return "".join(f"Turn {n}: {('Ben', 'Ana')[n % 2]}\n{lines}\n" for n in range(1, count))


CASES = {
    "line": lambda: LimitCase("limit on line length", FIRST_TURN + "x" * (limits.LINE_LENGTH + 1)),
    "endless line": lambda: LimitCase("limit on line length", build_gzip_bomb(FIRST_TURN, "x")),
    "blank lines": lambda: LimitCase("limit on lines in a game", build_gzip_bomb("", "\n")),
    "notation's lines": lambda: LimitCase(
        "limit on lines in a game", build_gzip_bomb(FIRST_TURN, "play Punch\n")
    ),
    "JSON lines": lambda: LimitCase(
        "limit on lines in a game", build_gzip_bomb(build_json_header(), '{"event":"undo"}\n')
    ),
    "unpacked size": lambda: LimitCase(
        "limit on characters in a game", build_gzip_bomb(FIRST_TURN, f"#{'x' * 9999}\n")
    ),
    "events in a game": lambda: LimitCase(
        "limit on events in a game", FIRST_TURN + "play 999 Punch\n" * 999
    ),
    "events in a turn": lambda: LimitCase(
        "limit on events in a turn", build_position_log("Punch", "play 999 Punch\n" * 6)
    ),
    "events in a table turn": lambda: LimitCase(
        "limit on events in a table", FIRST_TURN + "play 501 Punch"
    ),
    "players": lambda: LimitCase("limit on players", PLAYER_LINES * limits.PLAYERS),
    "players in JSON": lambda: LimitCase(
        "limit on players", build_json_header(players=SEATS * limits.PLAYERS)
    ),
    "cards in a list": lambda: LimitCase(
        "limit on cards in a list", FIRST_TURN + "play " + "Kick, " * 1001
    ),
    "cards in a JSON list": lambda: LimitCase(
        "limit on cards in a list", build_json_header(setup={"main": ["Kick"] * 1001})
    ),
    "count": lambda: LimitCase("limit on cards in a list", FIRST_TURN + "play 1001 Punch"),
    "declared cards": lambda: LimitCase(
        "limit on declared cards",
        FIRST_TURN + "".join(f"Card: Extra{n}\n" for n in range(limits.DECLARATIONS + 1)),
    ),
    "declared cards in JSON": lambda: LimitCase(
        "limit on declared cards",
        build_json_header(cards=[{"name": "Extra"}] * (limits.DECLARATIONS + 1)),
    ),
    "number": lambda: LimitCase("limit on a number", FIRST_TURN + f"power {limits.NUMBER + 1}"),
    "number in JSON": lambda: LimitCase(
        "limit on a number", build_json_header() + '{"event":"power","player":0,"total":1000001}'
    ),
    "nesting in JSON": lambda: LimitCase(
        "limit on nesting",
        build_json_header(meta={"x": 0}).replace(": 0", f": {_build_nested_list(40_000)}"),
    ),
    "nesting in Meta": lambda: LimitCase(
        "limit on nesting",
        f'Meta: {{"x": {_build_nested_list(limits.LOG_DEPTH + 1)}}}\n{FIRST_TURN}',
    ),
    "pack's size": lambda: LimitCase(
        "limit on a pack's size", pack=PACK_HEADER + "#" * limits.PACK_BYTES
    ),
    "pack's nesting": lambda: LimitCase(
        "limit on nesting in a pack", pack=PACK_HEADER + _build_nested_list(400_000)
    ),
    "pack's cards": lambda: LimitCase(
        "limit on cards in a pack",
        pack=PACK_HEADER + "".join(f"- name: C{n}\n" for n in range(50_000)),
    ),
    "card's steps": lambda: LimitCase(
        "limit on a card's steps",
        pack=PACK_HEADER
        + "- {name: Big, play: "
        + "[{each: foe, do: " * 8
        + "[draw: 1]"
        + "}]" * 8
        + "}",
    ),
    "rulesets": lambda: LimitCase(
        "limit on rulesets that extend", ruleset="format: 1\nname: A\nextends: ruleset.yaml"
    ),
    "solver steps": _build_solver_steps_case,
    "Line-Up limits": lambda: LimitCase(
        "limit on entries in `opening_lineup`",
        ruleset="format: 1\nname: A\nsetup:\n  opening_lineup:\n"
        + "  - {card: Bane, at_most: 1}\n" * 21,
    ),
    "effect depth": _build_effect_depth_case,
    "deeds in a turn": _build_turn_history_case,
    "retries of an action": _build_action_retries_case,
    "retries of a turn": _build_turn_retries_case,
    "a search's steps": _build_search_steps_case,
    "combinations of readings": lambda: _build_reading_combinations_case(single_card=False),
    "combinations in a turn": lambda: _build_reading_combinations_case(single_card=True),
    "violations": lambda: LimitCase(
        "limit on violations", PLAYER_LINES + _build_turn_lines(40, "power 9")
    ),
}


def write_case_files(case, directory):
    """Write the files of `case` to `directory`, and return the `audit` command's arguments."""
    files = {"log.dclog": case.log, "pack.yaml": case.pack, "ruleset.yaml": case.ruleset}
    cli_arguments = ["audit"]
    for name, content in files.items():
        if content is None:
            continue
        path = directory / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if path.suffix == ".yaml":
            cli_arguments.append(f"--{path.stem}")
        cli_arguments.append(str(path))
    return cli_arguments
