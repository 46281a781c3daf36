"""The rules engine. It performs no I/O, and delegates every choice to a `Driver`."""
