"""The use cases that combine `services` with rulings, conformance or simulation."""
