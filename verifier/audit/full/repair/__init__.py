"""Finds the missing or wrong events that explain several violations of a full log each."""
