"""The routes. Each parses its request, calls a use case and returns the result."""
