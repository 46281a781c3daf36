"""Rulings as regression tests: running their cases, and comparing two rulesets."""
