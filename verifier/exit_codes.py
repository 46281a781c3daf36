"""The exit codes of the commands."""

from collections.abc import Iterable
from enum import IntEnum


class ExitCode(IntEnum):
    SUCCESS = 0
    FAILURE = 1
    """A game is illegal, a setup is impossible, or another check failed."""
    INVALID_INPUT = 2
    UNDETERMINED = 3
    """Something could not be checked, perhaps because of an internal error."""


VERDICT_EXIT_CODES: frozendict[str, ExitCode] = frozendict(
    unreadable=ExitCode.INVALID_INPUT,
    illegal=ExitCode.FAILURE,
    impossible=ExitCode.FAILURE,
    undetermined=ExitCode.UNDETERMINED,
    legal=ExitCode.SUCCESS,
    possible=ExitCode.SUCCESS,
)
"""The exit code of each verdict on a game or a setup, in order of precedence."""


def get_exit_code(verdicts: Iterable[str]) -> ExitCode:
    """Return the code of the verdict with the highest precedence. No verdict is invalid input."""
    distinct_verdicts = set(verdicts)
    codes = (code for verdict, code in VERDICT_EXIT_CODES.items() if verdict in distinct_verdicts)
    return next(codes, ExitCode.INVALID_INPUT)
