"""The settings and hooks through which components define a game's rules.

A hook is declared once, with its combinator. Its body is the result when no component implements
it. Hooks are called with positional arguments.
"""
