"""The writer of a command's output files."""

from collections.abc import Iterable
from pathlib import Path

from verifier.cli.signals import defer_exit
from verifier.output import OutputWriter


def create_writer(force: bool, inputs: Iterable[str | Path] = ()) -> OutputWriter:
    """Return a writer that defers Ctrl-C while it commits a file."""
    return OutputWriter(force=force, inputs=inputs, signal_guard=defer_exit)
