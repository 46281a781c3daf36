"""Write a game in either log format."""

from typing import Literal

from verifier import limits
from verifier.logs import jsonl
from verifier.logs.notation import writer
from verifier.model.game_log import GameLog

LogFormat = Literal["jsonl", "dclog"]


def write_log(log: GameLog, log_format: LogFormat = "jsonl") -> str:
    """Return `log` as the text of a file in the format `log_format`.

    Raise `InputError` if a setup zone has too many cards to be read back.
    """
    if any(len(cards) > limits.CARDS_PER_ZONE for cards in log.header.setup.values()):
        raise limits.build_limit_error("cards in a list", limits.CARDS_PER_ZONE)
    write = jsonl.format_game if log_format == "jsonl" else writer.format_game
    return write(log.header, log.events)
