"""What a repair needs besides the audited log. Importing it does not load Z3."""

from collections.abc import Collection
from typing import NamedTuple

from verifier.catalog.pack_registry import PackRegistry
from verifier.model.game_log import GameLog


class RepairOptions(NamedTuple):
    source_log: GameLog
    """The log as it was read, with its `undo` events and its gaps."""
    registry: PackRegistry
    """Parses the edited text."""
    ignored_rules: Collection[str]
    """The rules whose violations are not reported, and so need no repair."""
