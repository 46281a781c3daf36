"""Prints results to standard output, and diagnostics to standard error."""

import os
import sys
from collections.abc import Iterable
from functools import cache

lazy from pydantic import BaseModel
lazy from rich.console import Console
lazy from rich.text import Text

from verifier.cli.signals import defer_exit
from verifier.output import spool_text
from verifier.reports.text import StyledLine, escape_control_characters, format_plain_line

_BLOCK_BYTES = 1 << 20


@cache
def _get_console() -> Console:
    return Console(soft_wrap=True, highlight=False)


def print_lines(lines: Iterable[StyledLine]) -> None:
    """Print `lines`, with their styles if standard output is a terminal."""
    with defer_exit():
        if sys.stdout.isatty() or os.environ.get("FORCE_COLOR"):
            for line in lines:
                spans = ((escape_control_characters(text), style) for text, style in line)
                _get_console().print(Text.assemble(*spans))
        else:
            sys.stdout.write("".join(map(format_plain_line, lines)))
        sys.stdout.flush()


def print_document(text: str | Iterable[str]) -> None:
    """Print `text` as UTF-8, whatever the terminal's encoding, once all of it is generated."""
    with spool_text(text) as spool, defer_exit():
        while block := spool.read(_BLOCK_BYTES):
            unwritten = memoryview(block)
            while unwritten:  # A signal may cause a partial write.
                unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
        sys.stdout.buffer.flush()


def print_json(model: BaseModel) -> None:
    print_document(model.model_dump_json(indent=2) + "\n")


def print_stderr(message: str) -> None:
    print(escape_control_characters(message), file=sys.stderr)


def print_stderr_lines(lines: Iterable[StyledLine]) -> None:
    for line in lines:
        print_stderr(format_plain_line(line).rstrip())


def print_error(message: str) -> None:
    print_stderr(f"error: {message}")
