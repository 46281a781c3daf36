"""Example logs, each with its expected verdict."""
