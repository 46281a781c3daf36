"""The modes and options."""
