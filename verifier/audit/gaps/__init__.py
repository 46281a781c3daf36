"""The audit of a log from which lines are missing: a `...`, its start, or `Turn` lines."""
