"""Write examples/event: 16 bots in three rounds of four tables, with four injected faults.

Usage: python -m tests.support.write_example_event
"""

from pathlib import Path

from msgspec.structs import replace

import verifier
from tests.support.fault_injection import inject_fault

NAMES = "Ana Ben Cy Dee Eli Fay Gus Hal Ivo Jo Kai Lou Marianne Ned Oz Pia".split()  # noqa: SIM905
FAULTS = {(1, 3): "overspend", (2, 1): "wrong-score"}
output_directory = Path(__file__).parents[2] / "examples" / "event"

for number, game in enumerate(verifier.simulate(12, seed=16, players=4, bots="sensible")):
    round_, table = number // 4 + 1, number % 4 + 1
    names = [NAMES[4 * seat + (table + seat * round_) % 4] for seat in range(4)]
    if round_ == 3:
        names = [name.replace("Marianne", "Mariane") for name in names]
    if kind := FAULTS.get((round_, table)):
        game = inject_fault(game, kind, number).log
    players = (replace(p, name=name) for p, name in zip(game.header.players, names, strict=True))
    meta = {"label": f"Round {round_}, table {table} (simulated)"}
    game.header = replace(game.header, players=tuple(players), meta=meta)
    text = verifier.write_log(verifier.redact(game), "dclog")
    (output_directory / f"round-{round_}-table-{table}.dclog").write_text(text, "utf-8")
(output_directory / "round-3-table-4-again.dclog").write_text(text, "utf-8")
