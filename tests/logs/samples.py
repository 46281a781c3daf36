"""A short legal game, and helpers to compare the results of parsing."""

import verifier

AUDITOR = verifier.Auditor()
LOG_FORMATS = ("dclog", "jsonl")


def build_sample_notation(first_player="Ana", second_player="Ben"):
    """Return a 15-line game in the notation, using `second_player` in every syntactic position."""
    return f"""\
Game: Spring Open
Player: {first_player} as Batman
Player: {second_player} as Aquaman
Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal

Turn 1: {first_player}
play 3 Punch
buy Nth Metal
refill Kid Flash

Turn 2: {second_player}
play 4 Punch
{second_player}: buy Bane
put Bane on {second_player}'s deck
refill Scarecrow
"""


def parse_game(data):
    """Parse and return the only game in `data`, asserting that it is readable."""
    (log,) = AUDITOR.parse(data)
    assert isinstance(log, verifier.GameLog), log.error
    return log


def build_sample_log(log_format, first_player="Ana", second_player="Ben"):
    """Return the sample game in `log_format`. It has 15 lines in both formats."""
    text = build_sample_notation(first_player, second_player)
    return text if log_format == "dclog" else verifier.write_log(parse_game(text), "jsonl")


def parse_header_and_events(data):
    """Return the header and events of the game in `data`, which do not depend on its format."""
    log = parse_game(data)
    return log.header, log.events


def get_verdicts(data):
    return [game.verdict for game in AUDITOR.data(data).games]


def get_errors(data):
    """Return the line number and message of each parse error in `data`."""
    findings = (finding for game in AUDITOR.data(data).games for finding in game.findings)
    return [(finding.line, finding.message) for finding in findings if finding.severity == "error"]


def get_first_error(data):
    """Return the line number and message of the first parse error in `data`."""
    return get_errors(data)[0]
