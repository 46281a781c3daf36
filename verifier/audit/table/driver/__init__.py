"""The engine's four protocols, answered from the parts of an `Attempt`."""
