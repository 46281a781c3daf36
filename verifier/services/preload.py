"""Imported once by the fork server, so that its workers inherit what every audit loads."""

import z3  # noqa: F401

from verifier.catalog.rules import load_bundled_rules, load_bundled_rulings

load_bundled_rules()
load_bundled_rulings()
