"""The benchmarks are too slow for the test suite, so this checks only that each can be imported."""

from importlib import import_module
from pathlib import Path

import pytest

BENCHMARK_NAMES = sorted(
    path.stem for path in Path(__file__).parent.glob("*.py") if not path.stem.startswith("test_")
)


@pytest.mark.parametrize("name", BENCHMARK_NAMES)
def test_a_benchmark_can_be_imported_and_has_an_entry_point(name):
    assert callable(import_module(f"tests.benchmarks.{name}").main)
