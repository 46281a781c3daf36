"""Solves the setup constraints that `engine.setup` declares: checks, repairs and deals."""
