"""Generates legal table logs, with the variations that docs/notation.md permits.

It is independent of `verifier.simulation.redaction`. `tracing` plays a game and records the cause
of each event, `observation` converts the trace to a `TableGame`, `variations` writes that game as
one writer would, and `shrinking` minimizes a log that fails.
"""
