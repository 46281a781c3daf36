"""Audits that drive the engine from a log and produce findings and verdicts."""
