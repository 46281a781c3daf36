"""Creates and checks a user's pack files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from verifier.catalog.cards import Pack
from verifier.catalog.pack_registry import load_bundled_registry
from verifier.catalog.pack_template import build_pack_template
from verifier.catalog.packs import check_pack
from verifier.errors import InputError

_SET_ID_PATTERN = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")


@dataclass(frozen=True)
class PackCheckResult:
    path: Path
    pack: Pack | None
    """None if the file is invalid."""
    errors: list[str]


def create_pack_template(set_name: str) -> tuple[str, str]:
    """Return the id of the bundled or new set `set_name`, and the text of a pack to fill in."""
    registry = load_bundled_registry()
    set_id = registry.set_index.find_name(set_name) or set_name
    if not _SET_ID_PATTERN.fullmatch(set_id):
        raise InputError(
            f"a set id must be at most 60 lower-case letters, digits and hyphens, got {set_id!r}"
        )
    return set_id, build_pack_template(set_id, registry.packs.get(set_id))


def check_pack_files(paths: Iterable[Path]) -> Iterator[PackCheckResult]:
    """Check each file in `paths`. A pack may refer to the cards of the valid ones before it."""
    registry = load_bundled_registry()
    for path in paths:
        pack, errors = check_pack(path, registry)
        if pack is not None:
            registry = registry.copy_with_packs([pack])
        yield PackCheckResult(path, pack, [str(error) for error in errors])
