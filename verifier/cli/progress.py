"""Reports progress on standard error: a bar on a terminal, and otherwise a periodic line."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic

lazy from rich.console import Console
lazy from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

_LINE_INTERVAL_SECONDS = 10
_REFRESH_INTERVAL_SECONDS = 0.1


def track_progress[T](games: Iterable[T], label: str, total: int | None = None) -> Iterator[T]:
    """Yield from `games`, and report under `label` how many have been consumed."""
    if sys.stderr.isatty():
        return _track_with_bar(games, label, total)
    return _track_with_lines(games, label, total)


def track_unless_interactive[T](games: Iterable[T], label: str) -> Iterable[T]:
    """Track `games` that are printed one by one. On a terminal, that output shows the progress."""
    return games if sys.stdout.isatty() else track_progress(games, label)


def _track_with_lines[T](games: Iterable[T], label: str, total: int | None) -> Iterator[T]:
    suffix = f" of {total:,}" if total else ""
    next_report_time = monotonic() + _LINE_INTERVAL_SECONDS
    for game_count, game in enumerate(games, 1):
        yield game
        if monotonic() > next_report_time:
            next_report_time = monotonic() + _LINE_INTERVAL_SECONDS
            print(f"{label}: game {game_count:,}{suffix}", file=sys.stderr)


def _track_with_bar[T](games: Iterable[T], label: str, total: int | None) -> Iterator[T]:
    """The bar has no thread, which would make `fork` unsafe, and no hidden cursor to restore."""
    columns = *Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    ) as bar:
        bar.console.show_cursor()
        task_id = bar.add_task(label, total=total)
        next_refresh_time = 0.0
        for game in games:
            yield game
            bar.advance(task_id)
            if monotonic() > next_refresh_time:
                next_refresh_time = monotonic() + _REFRESH_INTERVAL_SECONDS
                bar.refresh()
