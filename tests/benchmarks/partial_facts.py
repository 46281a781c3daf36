"""Counts the planted overspends that are caught with card text known, bounded and hidden."""

import sys
from collections import Counter

import verifier
from tests.support import hidden_text
from tests.support.hidden_text import FIXED_AMOUNTS, MAX_POWER, build_tight_facts

TURN_NUMBERS = (4, 10, 16, 22)


def main(game_count=25):
    upper_bounds = {name: build_tight_facts(name, is_exact=False) for name in FIXED_AMOUNTS}
    conditional_bounds = {
        name: {"power": f"up to {power}", "draws": 0} for name, power in MAX_POWER.items()
    }
    auditors = {
        "text known": hidden_text.create_auditor({}),
        "exact facts": hidden_text.create_auditor(
            {name: build_tight_facts(name, is_exact=True) for name in FIXED_AMOUNTS}
        ),
        "tight bounds": hidden_text.create_auditor(upper_bounds),
        "conditional cards too": hidden_text.create_auditor(upper_bounds | conditional_bounds),
        "no facts": hidden_text.create_auditor({name: {} for name in FIXED_AMOUNTS}),
    }
    counts = Counter()
    for full_log in verifier.simulate(game_count, seed=1, players=2, bots="sensible"):
        for turn_number in TURN_NUMBERS:
            log = hidden_text.plant_overspend(hidden_text.truncate_in_turn(full_log, turn_number))
            for label, auditor in auditors.items():
                game = hidden_text.audit_in_detail(auditor, log, "table")
                counts[label, "caught"] += hidden_text.is_overspend_caught(game, log)
                last_findings = [f for f in game.findings if f.line == log.lines[-2]]
                counts[label, "flagged"] += any(f.shortfall for f in last_findings)
                counts[label, "accused"] += any(
                    f.severity == "violation" and f.turn != game.turns for f in game.findings
                )
    print(f"{game_count * len(TURN_NUMBERS)} table logs, each with one overspend of 1 to 3 Power")
    for label in auditors:
        print(
            f"{label:22} caught {counts[label, 'caught']:4}   only a shortfall "
            f"{counts[label, 'flagged']:4}   an earlier turn accused {counts[label, 'accused']:4}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
