"""Limits on size and work, all well above real use. docs/limits.md lists them."""

from typing import Final

from verifier.errors import InputError

LINE_LENGTH: Final = 100_000
LINE_ABORT_BYTES: Final = 20_000_000
"""A line longer than this many bytes aborts the reading of its file."""
LINES_PER_GAME: Final = 500_000
CHARACTERS_PER_GAME: Final = 50_000_000
EVENTS_PER_TURN: Final = 5_000
EVENTS_PER_TABLE_TURN: Final = 500
PLAYERS: Final = 12
DECLARATIONS: Final = 300
CARDS_PER_ZONE: Final = 1_000
NUMBER: Final = 1_000_000
LOG_DEPTH: Final = 500
EFFECT_DEPTH: Final = 24
HISTORY_ENTRIES_PER_TURN: Final = 2_000
PACK_BYTES: Final = 1_000_000
CARDS_PER_PACK: Final = 1_000
PACK_DEPTH: Final = 40
STEPS_PER_CARD: Final = 20_000
RETRIES_PER_ACTION: Final = 2_000
REPAIR_ATTEMPTS: Final = 50_000
"""For the search for the wrong or missing events of a full log."""
REPAIR_LOOKBACK: Final = 200
"""The number of actions before a violation in which that search may edit a move."""
READING_COMBINATIONS: Final = 512
RETRIES_PER_TURN: Final = 2_000
RETRIES_PER_MOVE: Final = 24
"""The limit for each candidate next line of a table log."""
RETRIES_PER_TRACE: Final = 32
"""The limit for showing that a turn of a table log has only one outcome."""
SEARCH_STEPS: Final = 30_000_000
SEARCH_STEPS_PER_EVENT: Final = 15_000
"""For a table log. `SearchBudget` defines a step."""
EFFORT: Final = 1_000
SOLVER_STEPS: Final = 20_000_000
"""The limit for one query about a setup."""
TABLE_VIOLATIONS: Final = 20
REPAIR_STEPS: Final = 15_000_000
"""For the search for the slip that explains one violation of a table log."""
REPAIR_STEPS_PER_LOG: Final = 40_000_000
REPORT_BYTES: Final = 100_000_000
REQUEST_BYTES: Final = 20_000_000
REQUEST_SECONDS: Final = 60
"""For a request's job, and separately for each pause in its upload."""
SHUTDOWN_SECONDS: Final = 2
"""For the requests that are unfinished when the server is stopped."""
REQUESTS_PER_WORKER: Final = 8
RULESET_DEPTH: Final = 10
REMEMBERED_GAME_KEYS: Final = 60_000
"""For finding duplicates in the shuffle tests. A game has up to three keys."""
LISTED_EXCLUSIONS: Final = 20
COMPARED_EVENTS: Final = 2_000
LISTED_DIFFERENCES: Final = 40
PAIRING_LINES: Final = 5_000
DEALS: Final = 5_000
CARDS_DEALT: Final = 600_000


def build_limit_error(name: str, limit: int, line: int | None = None) -> InputError:
    """Return the error for input that exceeds `limit`, the limit on `name`."""
    return InputError(f"past the limit on {name} ({limit:,})", line)
