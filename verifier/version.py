"""The release number, and whether this installation is compiled."""

lazy from importlib.machinery import ExtensionFileLoader
lazy from importlib.util import find_spec

VERSION = "0.5.0"


def is_compiled() -> bool:
    """Return whether the engine was compiled with mypyc, without importing it."""
    spec = find_spec("verifier.engine.game")
    return spec is not None and isinstance(spec.loader, ExtensionFileLoader)
