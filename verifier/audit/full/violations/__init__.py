"""The kinds of finding that only the full-log auditor reports."""
