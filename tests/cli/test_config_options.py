"""The commands' rule options become one `AuditConfig`."""

from dataclasses import fields
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import verifier
from verifier.catalog.resources import Upload
from verifier.cli.config_options import add_config_options
from verifier.services.config import AuditConfig

FIELD_NAMES = [field.name for field in fields(AuditConfig)]


def parse_config(field_names, arguments):
    app = typer.Typer()
    configs = []

    @app.command()
    @add_config_options(*field_names)
    def record_config(*, config: AuditConfig):
        configs.append(config)

    result = CliRunner().invoke(app, arguments.split())
    assert result.exit_code == 0, result.output
    return configs.pop()


def test_every_field_has_an_option():
    arguments = "--strict --pack a --pack b --ruleset c --baseline d --effort 2"
    assert parse_config(FIELD_NAMES, arguments) == AuditConfig(
        strict=True, packs=(Path("a"), Path("b")), ruleset=Path("c"), baseline=Path("d"), effort=2
    )


@pytest.mark.parametrize("field_names", [FIELD_NAMES, ["strict"]])
def test_omitted_options_have_the_defaults_of_the_config(field_names):
    assert parse_config(field_names, "") == AuditConfig()


def test_input_paths_exclude_uploads():
    config = AuditConfig(packs=("a", Upload("b", b"")), ruleset=Path("c"), baseline="d")
    assert config.input_paths == ["a", Path("c"), "d"]


def test_from_config_equals_the_constructor():
    auditor = verifier.Auditor.from_config(AuditConfig(strict=True, effort=3))
    assert auditor.rules_in_force == verifier.Auditor(strict=True).rules_in_force
    assert auditor.effort == 3


def test_force_never_replaces_a_file_of_the_config(dcverify):
    Path("pack.jsonl").write_text("format: 1\nset: mine\ncards: []\n")
    result = dcverify("convert", "legal.dclog", "pack.jsonl", "--pack", "pack.jsonl", "--force")
    assert result.code == 2 and "is an input" in result.err
