"""Searches for the slip in a table log that would explain a violation."""
