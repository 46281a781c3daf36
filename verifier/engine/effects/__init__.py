"""The compiler from the card language to closures."""
