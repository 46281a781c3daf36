"""Load the bundled rulings, including one per rule with example logs, or a user's rulings."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

from verifier.catalog.cards import FORMAT
from verifier.catalog.name_index import build_unknown_name_error, normalize_name
from verifier.catalog.pack_registry import PackRegistry
from verifier.catalog.registry_loader import load_registry
from verifier.catalog.resources import FileSource, load_bundled_yaml
from verifier.catalog.rules import Ruling, RulingCase, load_bundled_rules, load_bundled_rulings
from verifier.catalog.rulesets import iter_house_rule_errors
from verifier.catalog.yaml_loader import KeyPath, build_input_error, read_document
from verifier.errors import InputError

_EXAMPLE_NAME_PATTERN = re.compile(r"(?P<rule>.+)-(?P<kind>legal|illegal|noted)\.dclog")
_YAML_SUFFIXES = (".yaml", ".yml")


def load_rulings(path: str | Path | None = None, packs: Sequence[FileSource] = ()) -> list[Ruling]:
    """Return the rulings in the file or directory `path`, or the bundled ones if it is None.

    Raise `InputError` if a file is invalid or the directory contains none.
    """
    if path is None:
        return list(_load_bundled_suite())
    paths = _find_yaml_files(Path(path)) if Path(path).is_dir() else [Path(path)]
    if not paths:
        raise InputError(f"expected a ruling (.yaml or .yml) in the directory {path}, found none")
    registry = load_registry(packs)
    return [read_ruling(file, registry) for file in paths]


def _find_yaml_files(directory: Path) -> list[Path]:
    return sorted(path for path in directory.rglob("*") if path.suffix.lower() in _YAML_SUFFIXES)


def read_ruling(file: FileSource, registry: PackRegistry) -> Ruling:
    """Load and validate the ruling in `file`. Raise `InputError` if it is invalid."""
    ruling, errors = read_document(
        file, Ruling, lambda document: _iter_ruling_errors(document, registry)
    )
    if ruling is None:
        raise build_input_error(errors, "and")
    return ruling


def _iter_ruling_errors(ruling: Ruling, registry: PackRegistry) -> Iterator[tuple[KeyPath, str]]:
    if not ruling.cases:
        yield (), "expected at least one case in `cases`, found none"
    for name in ruling.cards:
        try:
            registry.find_first_card(name)
        except InputError as error:
            yield ("cards",), str(error)
    for index, case in enumerate(ruling.cases):
        for key_path, message in _iter_case_errors(case, ruling.id, registry):
            yield ("cases", index, *key_path), message


def _iter_case_errors(
    case: RulingCase, ruling_id: str, registry: PackRegistry
) -> Iterator[tuple[KeyPath, str]]:
    rules = load_bundled_rules()
    rulings = load_bundled_rulings()
    if case.setup:
        for key_path, message in iter_house_rule_errors(case.setup, registry):
            yield ("setup", *key_path), message
    if case.rule and case.rule not in rules and case.rule not in rulings:
        yield ("rule",), str(build_unknown_name_error("rule", case.rule, rules))
    readings = rulings[ruling_id].readings if ruling_id in rulings else {}
    if case.reading and case.reading not in readings:
        expected = f"a reading of the bundled ruling '{ruling_id}'"
        options = ", ".join(readings) or "there is none"
        yield ("reading",), f"expected {expected} ({options}), got '{case.reading}'"


@cache
def _load_bundled_suite() -> Sequence[Ruling]:
    directories = (f"rulings/{standing}" for standing in ("official", "assumed", "open"))
    yaml_rulings = (
        Ruling.model_validate(data)
        for directory in directories
        for data in load_bundled_yaml(directory)
    )
    return (*yaml_rulings, *_iter_replay_rulings())


def _iter_example_cases() -> Iterator[tuple[str, RulingCase]]:
    """Yield the rule id and a case for each bundled example log that is named after a rule."""
    for directory in sorted(files("verifier.replays").iterdir(), key=str):
        if not directory.is_dir():
            continue
        for file in sorted(directory.iterdir(), key=str):
            match = _EXAMPLE_NAME_PATTERN.fullmatch(file.name)
            if match is None or match["rule"] not in load_bundled_rules():
                continue
            text = file.read_text("utf-8")
            case = {
                "name": f"{directory.name}/{file.name}",
                "lines": text,
                # An example starts with a comment whose first word is its verdict.
                "verdict": text.split()[1].removesuffix(":"),
                "rule": None if match["kind"] == "legal" else match["rule"],
            }
            yield match["rule"], RulingCase.model_validate(case)


def _iter_replay_rulings() -> Iterator[Ruling]:
    """Yield a ruling for each rule that has example logs named after it."""
    cases_by_rule: dict[str, list[RulingCase]] = {}
    for rule_id, case in _iter_example_cases():
        cases_by_rule.setdefault(rule_id, []).append(case)
    for rule_id, cases in cases_by_rule.items():
        rule = load_bundled_rules()[rule_id]
        yield Ruling(
            format=FORMAT,
            id=f"rule-{rule_id}",
            standing="official",
            question=f"What does the rule {rule_id} say?",
            answer=rule.statement,
            source=rule.source,
            cases=tuple(cases),
        )


def search_rulings(suite: Sequence[Ruling], terms: Sequence[str]) -> list[Ruling]:
    """Return the rulings with all `terms` in their id, cards, question, answer or readings."""

    def build_search_text(ruling: Ruling) -> str:
        parts = ruling.id, *ruling.cards, ruling.question, ruling.answer, *ruling.readings.values()
        return "|".join(map(normalize_name, parts))

    return [
        ruling
        for ruling in suite
        if all(normalize_name(term) in build_search_text(ruling) for term in terms)
    ]
