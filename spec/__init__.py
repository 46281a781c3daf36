"""The rules and cards as data that any language can read."""
