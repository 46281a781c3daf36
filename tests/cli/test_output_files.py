"""No command replaces an existing file without `--force`, or an input with it."""

import os
from pathlib import Path

import pytest

import verifier
from tests.logs.samples import build_sample_log, build_sample_notation, parse_header_and_events
from verifier.errors import InputError
from verifier.output import OutputDirectory, OutputWriter

COMMANDS = [
    "convert legal.dclog out/a.jsonl",
    "convert legal.dclog --out out/a.dclog.gz",
    "convert legal.dclog out/",
    "convert logs out",
    "convert logs out --detail table",
    "audit legal.dclog --witness out",
    "audit illegal.dclog --reproduce out",
    "simulate --games 2 --players 2 --out out",
    "pack new my-set --out out/my-set.yaml",
]


def read_tree(root="."):
    return {path: path.read_bytes() for path in Path(root).rglob("*") if path.is_file()}


def write_logs(*paths):
    for index, path in enumerate(map(Path, paths)):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(build_sample_notation(f"Ana{index}"))


@pytest.mark.parametrize("command", COMMANDS)
def test_existing_output_is_replaced_only_with_force(dcverify, command):
    write_logs("logs/a.dclog", "logs/b.dclog")
    first_run = dcverify(*command.split())
    expected = read_tree("out")
    *other_paths, last_path = sorted(expected)
    for path in other_paths:
        path.unlink()
    last_path.write_text("edited")

    refused = dcverify(*command.split())
    assert refused.code == 2 and f"{last_path} already exists" in refused.err
    assert read_tree("out") == {last_path: b"edited"}

    assert dcverify(*command.split(), "--force").code == first_run.code != 2
    assert read_tree("out") == expected


def test_kit_export_refuses_before_writing(dcverify):
    Path("kit").mkdir()
    Path("kit/manifest.json").write_text("edited")
    run = dcverify("conformance", "export", "kit")
    assert run.code == 2 and "manifest.json already exists" in run.err
    with pytest.raises(InputError, match="already exists"):
        verifier.export_kit("kit")
    assert read_tree("kit") == {Path("kit/manifest.json"): b"edited"}


@pytest.mark.parametrize("options", [[], ["--force"]])
def test_glob_of_two_logs_replaces_neither(dcverify, options):
    expected = read_tree()
    run = dcverify("convert", *options, "illegal.dclog", "legal.dclog")
    assert run.code == 2 and "legal.dclog already exists" in run.err
    assert read_tree() == expected


def test_out_option_with_force_replaces_a_log(dcverify):
    assert dcverify("convert", "legal.dclog", "--out", "illegal.dclog", "--force").code == 0
    expected = parse_header_and_events(build_sample_notation())
    assert parse_header_and_events(Path("illegal.dclog").read_text()) == expected


@pytest.mark.parametrize("create_link", [os.link, os.symlink])
def test_force_never_replaces_a_linked_input(dcverify, create_link):
    create_link("legal.dclog", "link.jsonl")
    run = dcverify("convert", "legal.dclog", "link.jsonl", "--force")
    assert run.code == 2 and "is an input" in run.err
    assert Path("link.jsonl").read_text() == build_sample_notation()


def test_force_never_replaces_another_input_of_the_directory(dcverify):
    write_logs("logs/a.dclog", "logs/b.dclog")
    Path("logs/b.jsonl").write_text(build_sample_log("jsonl"))
    expected = read_tree()
    assert dcverify("convert", "logs", "logs", "--format", "jsonl", "--force").code == 2
    assert read_tree() == expected


@pytest.mark.parametrize("command", ["convert logs out", "audit logs --witness out"])
def test_colliding_output_names_are_numbered(dcverify, command):
    paths = "logs/1/a.dclog", "logs/2/A.dclog", "logs/2/a.txt", "logs/3/a~2.dclog"
    write_logs(*paths)
    assert dcverify(*command.split(), "--force").code == 0
    assert len({path.name.casefold() for path in read_tree("out")}) == len(paths)
    assert len(set(read_tree("out").values())) == len(paths)


def test_file_created_after_the_check_is_not_replaced(tmp_path):
    path = tmp_path / "a.txt"

    def generate_text():
        path.write_text("concurrent")
        yield "new"

    with pytest.raises(InputError, match="already exists"):
        OutputWriter().write_file(path, generate_text())
    assert read_tree(tmp_path) == {path: b"concurrent"}


def test_failed_write_keeps_the_existing_file(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("old")

    def generate_text():
        yield "new"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        OutputWriter(force=True).write_file(path, generate_text())
    assert read_tree(tmp_path) == {path: b"old"}


def test_force_never_replaces_an_output_of_the_same_command(tmp_path):
    (tmp_path / "b.txt").symlink_to("a.txt")
    directory = OutputDirectory(tmp_path, OutputWriter(force=True))
    directory.save_file("a", "txt", "first")
    with pytest.raises(InputError, match="another output"):
        directory.save_file("b", "txt", "second")
    assert (tmp_path / "a.txt").read_text() == "first"
