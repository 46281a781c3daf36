"""Compiles the hot modules with mypyc. Where that fails, the same source is interpreted.

An editable install is never compiled, and neither is one made with DCVERIFY_COMPILE=0.
"""

import os
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
lazy from mypyc.build import mypycify

# Two libraries, built in parallel. docs/extending.md lists what a compiled module may not do.
COMPILED_PATTERNS = {
    "native_engine": [
        "audit/claims.py",
        "audit/dispatch.py",
        "audit/event_queries.py",
        "audit/messages.py",
        "audit/search.py",
        "audit/state.py",
        "audit/full/*.py",
        "engine/*.py",
        "engine/effects/*.py",
        "engine/modes/crisis/lifecycle.py",
        "engine/modes/crisis/payment.py",
        "engine/modes/justice_league_dark/curse_order.py",
        "model/actions.py",
        "model/undo.py",
        "model/zones.py",
    ],
    "native_table": [
        "audit/table/attempt/*.py",
        "audit/table/driver/*.py",
        "audit/table/state_keys.py",
        "audit/table/turn_runner.py",
        "audit/table/turn_search.py",
        "audit/table/unmatched_events.py",
        "logs/jsonl.py",
        "logs/validation.py",
        "logs/notation/active_seat.py",
        "logs/notation/lexer.py",
        "logs/notation/reader.py",
        "solver/count_encoding.py",
        "solver/domains.py",
        "solver/incremental_assignment.py",
        "solver/shuffle_solver.py",
    ],
}
EXCLUDED_PATTERNS = [
    "__init__.py",
    # These define msgspec structs, or classes that need the interpreter's attribute lookup.
    "*violations.py",
    "audit/full/mismatches.py",
    "engine/compiled_catalog.py",
    "engine/component.py",
    "engine/rules.py",
    # These run once for each game, or not in an audit.
    "audit/full/cascades.py",
    "audit/full/runner.py",
    "audit/full/stack_inference.py",
    "engine/effects/compiler.py",
    "engine/legal_moves.py",
    "engine/opening.py",
]


def list_sources(patterns: list[str]) -> list[str]:
    paths = (path for pattern in patterns for path in sorted(Path("verifier").glob(pattern)))
    return [path.as_posix() for path in paths if not any(map(path.match, EXCLUDED_PATTERNS))]


def build_extensions() -> list[Extension]:
    groups = [
        (list_sources(patterns), f"verifier.{library}")
        for library, patterns in COMPILED_PATTERNS.items()
    ]
    flags = "--follow-imports=silent", "--ignore-missing-imports"
    sources = (source for group, _ in groups for source in group)
    opt_level = os.environ.get("MYPYC_OPT_LEVEL", "2")
    return mypycify([*flags, *sources], opt_level=opt_level, debug_level="0", separate=groups)


class OptionalBuild(build_ext):
    def run(self) -> None:
        self._remove_extensions()
        if self.editable_mode or os.environ.get("DCVERIFY_COMPILE") == "0":
            return
        try:
            self.distribution.ext_modules = build_extensions()
            build = build_ext(self.distribution, inplace=self.inplace, parallel=2)
            build.ensure_finalized()
            build.run()
        except (Exception, SystemExit) as error:
            self.warn(f"dcverify was not compiled, and will audit at under half the speed: {error}")
            self._remove_extensions()

    def _remove_extensions(self) -> None:
        """Remove the output of an earlier or a failed build."""
        self.extensions = self.distribution.ext_modules = []
        for library in Path(self.build_lib).rglob("*"):
            if library.suffix in (".so", ".pyd"):
                library.unlink()


mapped_packages = find_packages(include=["api*", "replays", "spec"])
setup(
    packages=find_packages(include=["verifier*"]) + [f"verifier.{p}" for p in mapped_packages],
    # A placeholder for the extensions that `OptionalBuild` finds, so that only a build runs mypy.
    ext_modules=[Extension("verifier.native", [])],
    cmdclass={"build_ext": OptionalBuild},
)
