"""The declaration of a legal setup: stack specifications and constraints."""
