"""Suggested fixes for a conflict: changes to the settings, or to the cards."""

from verifier.catalog.pack_registry import PackRegistry
from verifier.setups.card_repair import suggest_card_changes
from verifier.setups.conflicts import SetupConflict
from verifier.setups.setting_repair import suggest_setting_changes
from verifier.solver.budget import BudgetExceeded


def suggest_fixes(conflict: SetupConflict, registry: PackRegistry) -> list[str]:
    """Describe the smallest changes that each remove `conflict`.

    Settings are changed only for a conflict in the header. Changes to several cards are offered
    only if no change of one setting is sufficient.
    """
    try:
        card_changes = suggest_card_changes(conflict.problem)
    except BudgetExceeded:  # The conflict is reported without card changes.
        card_changes = []
    fixes = []
    if conflict.observation is None:
        fixes = suggest_setting_changes(
            conflict.problem.rules, registry, conflict.violation, is_exhaustive=card_changes is None
        )
    if card_changes and (len(card_changes) == 1 or not fixes):
        fixes.append(" ".join(card_changes))
    return fixes
