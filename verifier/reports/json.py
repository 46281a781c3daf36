"""JSON reports, streamed one game at a time."""

import json
from collections.abc import Callable, Iterable, Iterator

from verifier.audit.report import GameReport, Report, ReportModel


def render_audit(games: Iterable[GameReport], build_report: Callable[[], Report]) -> Iterator[str]:
    """Yield the report of `games` as JSON.

    `build_report` returns the report without its games. It is called again once `games` is
    exhausted, to read the coverage.
    """
    fields = dict(build_report()) | {
        "games": iter(games),
        "coverage": lambda: build_report().coverage,
    }
    return encode_json(fields)


def render_setups(setups: Iterable[ReportModel], skipped: list[str]) -> Iterator[str]:
    return encode_json({"setups": iter(setups), "skipped": skipped})


def encode_json(value: object) -> Iterator[str]:
    """Yield `value` as an indented JSON document.

    An iterator is streamed as an array, and a function is called when its position is reached.
    """
    yield from _encode_value(value, "\n")
    yield "\n"


def _encode_value(value: object, newline: str) -> Iterator[str]:
    if isinstance(value, ReportModel):
        yield value.model_dump_json(indent=2).replace("\n", newline)
    elif isinstance(value, dict):
        members = ((f"{_dump_scalar(key)}: ", item) for key, item in value.items())
        yield from _encode_members(members, "{}", newline)
    elif isinstance(value, list | Iterator):
        yield from _encode_members((("", item) for item in value), "[]", newline)
    elif callable(value):
        yield from _encode_value(value(), newline)
    else:
        yield _dump_scalar(value)


def _dump_scalar(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _encode_members(
    members: Iterable[tuple[str, object]], brackets: str, newline: str
) -> Iterator[str]:
    """Yield an array or object. Each of `members` is a key prefix and a value."""
    yield brackets[0]
    separator = ""
    for prefix, value in members:
        yield f"{separator}{newline}  {prefix}"
        yield from _encode_value(value, f"{newline}  ")
        separator = ","
    if separator:
        yield newline
    yield brackets[1]
