PYTHON ?= python3
BIN := .venv/bin
COMPILED := build/compiled
COMPILED_TESTS := $(addprefix tests/,audit engine fuzz logs rulings simulation test_replays.py)

.PHONY: demo test lint wheel test-compiled bench

# The examples include illegal games, so the audit is expected to exit with 1.
demo: .venv/ready
	$(BIN)/dcverify audit replays/demo || test $$? -eq 1

test: .venv/ready
	$(BIN)/pytest -n auto

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict verifier api
	$(BIN)/lint-imports

# Builds the wheel, and unpacks it beside a copy of what the tests read.
wheel: .venv/ready
	rm -rf build dist
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir dist .
	$(BIN)/pip install --quiet --no-deps --target $(COMPILED) dist/*.whl
	cp -R README.md pyproject.toml docs examples replays spec tests $(COMPILED)
	cd $(COMPILED) && PYTHONPATH="$$PWD" ../../$(BIN)/dcverify --version | grep -F "(compiled)"

test-compiled: wheel
	cd $(COMPILED) && PYTHONPATH="$$PWD" ../../$(BIN)/pytest -n auto $(COMPILED_TESTS)

bench: wheel
	cd $(COMPILED) && for name in audit_speed table_speed incremental_speed setup_speed api_speed interfaces scale refusals shuffle_tests partial_facts; do \
	  PYTHONPATH="$$PWD" ../../$(BIN)/python -m tests.benchmarks.$$name || exit; \
	done

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
