"""Loads the bundled sets together with a user's packs."""

from collections.abc import Sequence

from verifier.catalog.pack_registry import PackRegistry, load_bundled_registry
from verifier.catalog.resources import FileSource
lazy from verifier.catalog.packs import load_packs


def load_registry(packs: Sequence[FileSource]) -> PackRegistry:
    """Return a registry of the bundled sets and the pack files in `packs`."""
    if not packs:
        return load_bundled_registry()
    return load_packs(packs, load_bundled_registry())
