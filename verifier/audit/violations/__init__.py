"""The kinds of finding that both auditors report."""
