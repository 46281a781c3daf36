"""A game for the viewer: its text, its report, and the table after each action."""

from collections.abc import Iterable, Iterator

from pydantic import Field

from verifier.audit.report import GameReport, ReportModel, RulesInForce
from verifier.audit.snapshots import Snapshot, Table
from verifier.model.game_log import GameLog, Unreadable
from verifier.services.auditor import Auditor


class Frame(ReportModel):
    line: int
    table: Table = Field(description="Its `zones` are those that differ from the last frame's.")
    scores: list[int | None] | None = Field(description="At a turn's end; null where unknown.")


class Replay(ReportModel):
    report: GameReport
    text: list[str] = Field(description="The game's lines, from `report.line` on.")
    frames: list[Frame]


class Replays(ReportModel):
    rules: RulesInForce
    games: list[Replay]


def build_replays(logs: Iterable[GameLog | Unreadable], auditor: Auditor) -> Replays:
    return Replays(rules=auditor.rules_in_force, games=[build_replay(auditor, log) for log in logs])


def build_replay(auditor: Auditor, log: GameLog | Unreadable) -> Replay:
    report, result = auditor.run_audit(log)
    if isinstance(log, Unreadable) or result is None or result.iter_snapshots is None:
        return Replay(report=report, text=[], frames=[])
    snapshots = result.iter_snapshots()
    lines = log.text.removesuffix("\n").split("\n")
    text = [line.rstrip() for line in lines]
    return Replay(report=report, text=text, frames=list(_iter_frames(snapshots)))


def _iter_frames(snapshots: Iterable[Snapshot]) -> Iterator[Frame]:
    """Yield a frame for each snapshot, with only the zones that changed."""
    zones: dict[str, list[str]] = {}
    line = 0
    for snapshot_line, table, scores in snapshots:
        line = max(line, snapshot_line)  # A `Turn` may have been read after its next few lines.
        table.zones = {
            zone: cards for zone, cards in table.zones.items() if cards != zones.get(zone)
        }
        zones |= table.zones
        yield Frame(line=line, table=table, scores=scores)
