"""Standings as terminal text, CSV and HTML."""

import csv
import io
from collections.abc import Iterable, Iterator
from html import escape

from rich.cells import cell_len

from verifier.reports.text import (
    StyledLine,
    escape_control_characters,
    format_plain_line,
    format_rules_line,
    iter_skipped_lines,
    iter_suggestion_lines,
)
from verifier.tournament.flags import JudgeFlag
from verifier.tournament.standings import Standings, StandingsRow

_COLUMN_TITLES = ["Rank", "Player", "Points", "Games", "Wins", "Opponents", "VP"]
_PLAYER_COLUMN_INDEX = _COLUMN_TITLES.index("Player")
_FORMULA_PREFIXES = ("=", "+", "-", "@")
_PAGE_TEMPLATE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Standings</title>
<style>
:root {{ color-scheme: light dark; font-family: system-ui, sans-serif; line-height: 1.5 }}
body {{ max-width: 48rem; margin: auto; padding: 1rem; overflow-wrap: break-word }}
div {{ overflow-x: auto }}
table {{ border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }}
th, td {{ padding: .3rem .5rem; text-align: right; border-bottom: 1px solid #8884 }}
tr > :nth-child(2) {{ text-align: left }}
li {{ white-space: pre-wrap }}
</style>
<h1>Standings</h1>
<div><table>
{rows}
</table></div>
<h2>For the judge</h2>
<ul>
{flags}
</ul>
<p>{rules}</p>
</html>
"""


def _format_cells(row: StandingsRow) -> list[str]:
    return [escape_control_characters(str(value)) for _, value in row]


def iter_table_lines(standings: Standings) -> Iterator[StyledLine]:
    rows = [_format_cells(row) for row in standings.rows]
    widths = [max(map(cell_len, column)) for column in zip(_COLUMN_TITLES, *rows, strict=True)]
    yield [(_align_cells(_COLUMN_TITLES, widths), "bold")]
    for row in rows:
        yield [(_align_cells(row, widths), "")]


def _align_cells(cells: list[str], widths: list[int]) -> str:
    """Pad `cells` to `widths` in terminal columns. Only the player's name is left-aligned."""
    padded_cells = []
    for index, (cell, width) in enumerate(zip(cells, widths, strict=True)):
        padding = " " * (width - cell_len(cell))
        padded_cells.append(cell + padding if index == _PLAYER_COLUMN_INDEX else padding + cell)
    return "  ".join(padded_cells)


def iter_judge_lines(standings: Standings) -> Iterator[StyledLine]:
    """Yield the lines for each flag and each skipped file."""
    for flag in standings.flags:
        yield from _iter_flag_lines(flag)
    yield from iter_skipped_lines(standings.skipped)


def _iter_flag_lines(flag: JudgeFlag) -> Iterator[StyledLine]:
    status = "counted" if flag.counted else "not counted"
    location = f" {flag.place} ({status})" if flag.place else ""
    style = "bold yellow" if flag.counted else "bold red"
    yield [(flag.reason, style), (f"{location}: {flag.message}", "")]
    yield from iter_suggestion_lines(flag.suggestions, margin=" ")
    for difference in flag.differences:
        yield [(f"  only in {difference.place}: ", "dim"), (difference.text, "")]


def render_csv(standings: Standings) -> str:
    """Return `standings` as CSV, with an apostrophe before a name that resembles a formula."""
    text = io.StringIO()
    text.write("\ufeff")  # Without a byte order mark, Excel decodes with the locale's code page.
    writer = csv.writer(text)
    writer.writerow(_COLUMN_TITLES)
    for rank, name, *numbers in map(_format_cells, standings.rows):
        is_formula = name.lstrip().startswith(_FORMULA_PREFIXES)
        writer.writerow([rank, f"'{name}" if is_formula else name, *numbers])
    return text.getvalue()


def render_html(standings: Standings) -> str:
    rows = [_render_elements("th", _COLUMN_TITLES)]
    rows += [_render_elements("td", _format_cells(row)) for row in standings.rows]
    flags = ["".join(map(format_plain_line, _iter_flag_lines(flag))) for flag in standings.flags]
    flags += map(format_plain_line, iter_skipped_lines(standings.skipped))
    return _PAGE_TEMPLATE.format(
        rows="\n".join(f"<tr>{row}</tr>" for row in rows),
        flags=_render_elements("li", flags or ["Nothing."]),
        rules=escape(format_plain_line(format_rules_line(standings.rules))),
    )


def _render_elements(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
