"""A zone that a mode registers can be read and written in both log formats."""

import subprocess
import sys

PROGRAM = """
import verifier
from verifier.model.zones import ZoneSpec, register_zones

HEADERS = "Player: Ana as Batman\\nPlayer: Ben as Aquaman\\n"
auditor = verifier.Auditor()
list(auditor.parse(HEADERS + "Line-Up: Bane\\n"))  # Caches the index of pile names.
register_zones([
    ZoneSpec("event", "the Event stack", ("Event stack", "event", "calendar"), is_ordered=True),
    ZoneSpec("side-pile", "{}'s side pile", ("secret side pile",), is_per_player=True),
])
(log,) = auditor.parse(HEADERS + '''Calendar: Kick, Bane
Ben's secret side pile: Punch
Turn 1: Ana
move Kick from calendar to Ben's secret side pile
put Bane under calendar
''')
assert log.header.setup == {"event": ("Kick", "Bane"), "side-pile:1": ("Punch",)}
_, move, put = log.events
assert (move.source, move.to, put.to, put.to_at) == ("event", "side-pile:1", "event", "bottom")
for log_format in ("jsonl", "dclog"):
    (copy,) = auditor.parse(verifier.write_log(log, log_format))
    assert (copy.header, copy.events) == (log.header, log.events)
"""


def test_a_registered_zone_round_trips():
    """Runs in a subprocess, because a zone cannot be unregistered."""
    result = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
