"""Load and validate a user's pack. A pack is data only and cannot run code."""

from collections.abc import Sequence

from verifier.catalog import pack_validation
from verifier.catalog.cards import Pack
from verifier.catalog.pack_registry import PackRegistry
from verifier.catalog.resources import FileSource
from verifier.catalog.yaml_loader import DocumentError, build_input_error, read_document


def load_packs(paths: Sequence[FileSource], registry: PackRegistry) -> PackRegistry:
    """Return `registry` plus the packs at `paths`. Raise `InputError` if one is invalid."""
    for path in paths:
        pack, errors = check_pack(path, registry)
        if pack is None:
            raise build_input_error(errors, "`dcverify pack check` lists")
        registry = registry.copy_with_packs([pack])
    return registry


def check_pack(path: FileSource, registry: PackRegistry) -> tuple[Pack | None, list[DocumentError]]:
    """Return the pack at `path` and no errors, or None and its first errors."""
    return read_document(path, Pack, lambda pack: pack_validation.iter_pack_errors(pack, registry))
