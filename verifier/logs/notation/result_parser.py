"""The `Result:` line, with the scores or the team's win or loss, and the `Placings:` line."""

import re

from verifier.catalog.name_index import normalize_name
from verifier.errors import InputError
from verifier.logs.notation.lexer import SeatIndex, parse_integer
from verifier.model.events import ResultEvent

_SCORE_PATTERN = re.compile(r"(.+?)[\s:=]+([-−–]?\d{1,7})(?:\s*vps?)?\.?\s*(?:[,;]\s*|$)", re.I)
_TEAM_RESULT_PATTERN = re.compile(
    r"(?:the )?(?:(?:team|players|heroes|we) )?(?:(?P<win>wins?|won|victory)|los(?:s|es?|t)|defeat)"
    r"(?:[.!]?$|[,;] ?)",
    re.I,
)
_MAX_SCORE_LENGTH = 300


def is_result_keyword(word: str) -> bool:
    return normalize_name(word) in ("result", "results", "scores")


def parse_result(text: str, players: SeatIndex) -> ResultEvent:
    """Parse `text`, the part after the keyword. Raise `InputError` if it is invalid."""
    team = _TEAM_RESULT_PATTERN.match(text)
    if team is None:
        return ResultEvent(_parse_scores(text, players))
    remainder = text[team.end() :]
    scores = parse_result(remainder, players).scores if remainder else ()
    return ResultEvent(scores, "win" if team["win"] else "loss")


def parse_placings(text: str, players: SeatIndex) -> tuple[int, ...]:
    """Return each seat's placing from `text`, such as "Ana, Ben = Cy, Dee".

    Raise `InputError` unless `text` names each player once.
    """
    placings: dict[int, int] = {}
    for group in filter(str.strip, re.split("[,;>]", text)):
        placing = len(placings) + 1
        for name in map(str.strip, group.split("=")):
            if (seat := players(name)) in placings:
                raise InputError(f"the placings name {players.names[seat]} twice")
            placings[seat] = placing
    if missing := [name for seat, name in enumerate(players.names) if seat not in placings]:
        raise InputError(
            f"the placings omit {', '.join(missing)}; list every player, the winner first"
        )
    return tuple(placings[seat] for seat in range(len(players.names)))


def _parse_scores(text: str, players: SeatIndex) -> tuple[int, ...]:
    scores: dict[int, int] = {}
    offset = 0
    while offset < len(text):
        item = _SCORE_PATTERN.match(text, offset, offset + _MAX_SCORE_LENGTH)
        if item is None:
            raise InputError(
                "write each player and score, as in 'Result: Ana 41, Ben 38', "
                "or a team's 'Result: win' or 'Result: loss'"
            )
        seat = players(item[1])
        if seat in scores:
            raise InputError(f"the result names {players.names[seat]} twice")
        scores[seat] = parse_integer(item[2], "a score")
        offset = item.end()
    if missing := [name for seat, name in enumerate(players.names) if seat not in scores]:
        raise InputError(f"the result has no score for {', '.join(missing)}")
    return tuple(scores[seat] for seat in range(len(players.names)))
