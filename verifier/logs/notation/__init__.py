"""The `.dclog` notation, for recording a game live. See docs/notation.md."""
