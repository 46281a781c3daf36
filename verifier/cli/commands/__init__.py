"""The subcommands. Each parses its arguments, calls a use case and prints the result.

They import the use cases lazily, so that `dcverify --help` loads none.
"""
