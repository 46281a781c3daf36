"""The state of a game in a Crisis mode."""

from verifier.engine.state import StateSlot

ADDED_NEMESIS_COUNT = StateSlot("added-nemesis-count", 0)
"""The number of cards put on top of the Nemesis stack during the game."""
IS_CRISIS_BEATEN = StateSlot("is-crisis-beaten", False)
"""Whether the Crisis that blocks the face-up Nemesis has been removed."""
