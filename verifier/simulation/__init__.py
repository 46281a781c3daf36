"""Bots that play legal games, redaction to table detail, and fault injection."""
