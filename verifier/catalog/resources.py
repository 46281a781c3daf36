"""The bundled YAML files in spec/, and the types of a user's file."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import yaml


def list_bundled_files(directory: str) -> list[Path]:
    """Return the YAML files in spec/`directory`, in name order."""
    return sorted(Path(*import_module("verifier.spec").__path__, directory).glob("*.yaml"))


def parse_bundled_yaml(content: bytes) -> object:
    return yaml.load(content, yaml.CSafeLoader)


def load_bundled_yaml(directory: str, stop_marker: bytes = b"\0") -> list[object]:
    """Parse each YAML file in spec/`directory`, in name order, up to `stop_marker`."""
    paths = list_bundled_files(directory)
    return [parse_bundled_yaml(path.read_bytes().partition(stop_marker)[0]) for path in paths]


class Upload(NamedTuple):
    """A user's file held in memory."""

    name: str
    content: bytes

    def __str__(self) -> str:
        return self.name


FileSource = str | Path | Upload
