"""Cards, rules and rulings as validated data, and look-up by name."""
