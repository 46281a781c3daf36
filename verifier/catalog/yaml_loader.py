"""Load a user's YAML file into a pydantic model, and report each error with its line."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from verifier import limits
from verifier.catalog import effect_schema as lang
from verifier.catalog.cards import FORMAT
from verifier.catalog.name_index import find_closest_name
from verifier.catalog.resources import FileSource, Upload
from verifier.errors import InputError
from verifier.formatting import format_series
from verifier.text_encoding import decode_text

type KeyPath = tuple[str | int, ...]
_OCTAL_PATTERN = re.compile(r"[-+]?0\d+")
_DECIMAL_PATTERN = re.compile(r"[-+]?(0|[1-9]\d*)?(\.\d*([eE][-+]\d+)?)?")
_NUMBER_TAGS = "tag:yaml.org,2002:int", "tag:yaml.org,2002:float"
_resolve_tag: Callable[..., str] = yaml.resolver.Resolver().resolve
_MAX_ERRORS = 50
_PATTERN_MESSAGES = {
    "name": "a name may not contain ?, # or :",
    "id": "an id is lower-case letters, digits and hyphens",
    "set": "a set's id is lower-case letters, digits and hyphens",
}


@dataclass(frozen=True)
class DocumentError:
    """A validation error at one line of a YAML file."""

    source: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: {self.message}"


def build_input_error(errors: Sequence[DocumentError], remainder_prefix: str) -> InputError:
    """Return an `InputError` for `errors[0]`, counting the rest after `remainder_prefix`."""
    suffix = f" ({remainder_prefix} {len(errors) - 1} more)" if len(errors) > 1 else ""
    return InputError(f"{errors[0]}{suffix}", errors[0].line)


def read_document[M: lang.SpecNode](
    path: FileSource, model: type[M], validate: Callable[[M], Iterable[tuple[KeyPath, str]]]
) -> tuple[M | None, list[DocumentError]]:
    """Parse `path` as `model`, then check it with `validate`.

    Return the document and no errors, or None and up to `_MAX_ERRORS` errors sorted by line.
    """
    source = str(path)
    try:
        root, data = _parse_yaml(path, model)
    except InputError as error:
        return None, [DocumentError(source, error.line or 1, str(error))]
    try:
        document = model.model_validate(data)
    except ValidationError as error:
        # Skip `too_short` errors caused by invalid items, which have errors of their own.
        errors = [e for e in error.errors() if not (e["type"] == "too_short" and e["input"])]
        errors = errors or error.errors()
        located_messages = [
            (details["loc"], format_validation_error(details, model))
            for details in errors[:_MAX_ERRORS]
        ]
    else:
        located_messages = list(islice(validate(document), _MAX_ERRORS))
        if not located_messages:
            return document, []
    document_errors = {
        DocumentError(source, _find_line_number(root, key_path), message)
        for key_path, message in located_messages
    }
    return None, sorted(document_errors, key=lambda details: (details.line, details.message))


def _parse_yaml(path: FileSource, model: type[lang.SpecNode]) -> tuple[yaml.Node, Any]:
    """Return the root node and data of `path`. Raise `InputError` if it is malformed."""
    document_kind = model.__name__.lower()
    try:
        with BytesIO(path.content) if isinstance(path, Upload) else Path(path).open("rb") as file:
            content = file.read(limits.PACK_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot open it: {error.strerror}") from None
    if len(content) > limits.PACK_BYTES:
        raise limits.build_limit_error(f"a {document_kind}'s size in bytes", limits.PACK_BYTES)
    text = decode_text(content).replace("\xa0", " ")
    try:
        _validate_yaml_events(text, document_kind)
        loader = yaml.CSafeLoader(text)
        if (root := loader.get_single_node()) is not None:
            _validate_keys(root)
            data = loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting" in str(error.problem):
            raise limits.build_limit_error(
                f"nesting in a {document_kind}", limits.PACK_DEPTH, line
            ) from None
        has_tab = "\t" in "".join(text.splitlines()[line - 1 : line])
        hint = "; indent with spaces, not tabs" if has_tab else ""
        raise InputError(f"not valid YAML: {error.problem}{hint}", line) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise InputError("not valid YAML: this line has a control character", line) from None
    except (yaml.YAMLError, ValueError) as error:
        line = (error.line or 1) if isinstance(error, InputError) else 1
        raise InputError(str(error).splitlines()[0], line) from None
    if root is None or not isinstance(data, dict):
        keys = [f"`{key}`" for key, field in model.model_fields.items() if field.is_required()]
        raise InputError(f"not a {document_kind}: it needs {format_series(keys)}")
    if isinstance(version := data.get("format"), int) and version != FORMAT:
        raise InputError(
            f"this {document_kind} has format {version}; this release reads format {FORMAT}"
        )
    return root, data


def _validate_yaml_events(text: str, document_kind: str) -> None:
    """Reject aliases, tags, octal numbers, multiple documents and deep nesting in `text`.

    This runs before construction, because aliases and nesting let a small file expand greatly.
    """
    depth = document_count = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        elif isinstance(event, yaml.DocumentStartEvent):
            document_count += 1
        elif isinstance(event, yaml.AliasEvent):
            raise InputError(
                f"a {document_kind} may not use YAML aliases; write the value out", line
            )
        if isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent) and event.tag:
            raise InputError(f"a {document_kind} may not use YAML tags", line)
        if isinstance(event, yaml.ScalarEvent) and not event.style:
            _validate_number(event.value, line)
        if document_count > 1:
            raise InputError(
                f"a {document_kind} is one YAML document; put the next in a separate file", line
            )
        if depth > limits.PACK_DEPTH:
            raise limits.build_limit_error(f"nesting in a {document_kind}", limits.PACK_DEPTH, line)


def _validate_number(text: str, line: int) -> None:
    """Reject YAML 1.1's other number formats, in which 0_10 is 8 and 1:0 is 60."""
    if _OCTAL_PATTERN.fullmatch(text):
        raise InputError(f"write {text:.60} without its leading zero", line)
    tag = _resolve_tag(yaml.ScalarNode, text, (True, False))
    if tag in _NUMBER_TAGS and not _DECIMAL_PATTERN.fullmatch(text):
        advice = "write a number in decimal digits only, or put text in quotes"
        raise InputError(f"{text:.60} is not a number: {advice}", line)


def _validate_keys(node: yaml.Node) -> None:
    """Raise `InputError` for a non-scalar or duplicate key anywhere under `node`."""
    if isinstance(node, yaml.MappingNode):
        seen_keys = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise InputError("a key must be a word", key.start_mark.line + 1)
            if (name := key.value.removeprefix("+")) in seen_keys:  # +2 and 2 are one key.
                raise InputError(f"`{key.value}` is given twice", key.start_mark.line + 1)
            seen_keys.add(name)
    for child in _iter_children(node):
        _validate_keys(child)


def _iter_children(node: yaml.Node) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.CollectionNode):
        yield from (item[1] if isinstance(item, tuple) else item for item in node.value)


def _find_line_number(node: yaml.Node, key_path: KeyPath) -> int:
    """Return the 1-based line number of the deepest existing node on `key_path`."""
    line = node.start_mark.line
    for component in key_path:
        if isinstance(node, yaml.SequenceNode) and isinstance(component, int):
            node = node.value[component]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == str(component):
                    node, line = value, key.start_mark.line
    return int(line) + 1


def format_validation_error(details: ErrorDetails, model: type[lang.SpecNode]) -> str:
    """Return a message for the pydantic error `details`, raised while validating `model`."""
    error_type, input_value = details["type"], details["input"]
    path_keys = (component for component in reversed(details["loc"]) if isinstance(component, str))
    key = next((word for word in path_keys if re.fullmatch(r"[^<\[]*(?<!-int)", word)), "")
    message = details["msg"].removeprefix("Value error, ")
    if error_type == "extra_forbidden":
        return _format_unknown_key(key, details["loc"], model)
    if error_type == "too_long":
        is_cards = details["loc"] == ("cards",)
        limit_name = f"cards in a {model.__name__.lower()}" if is_cards else f"entries in `{key}`"
        return str(limits.build_limit_error(limit_name, details["ctx"]["max_length"]))
    if error_type == "invalid_key":
        return f"`{input_value}` is not a key here"
    if error_type == "missing":
        return f"`{key}` is missing"
    if error_type == "literal_error":
        options = [option.strip("'") for option in re.findall(r"'[^']*'", message)]
        hint = _format_suggestion(str(input_value), options) or f": {message}"
        return f"`{key}` cannot be {input_value!r:.60}{hint}"
    if error_type in ("effect", "ability") and isinstance(input_value, dict) and input_value:
        first_key = str(next(iter(input_value)))
        if first_key in ("then", "else", "do"):
            return f"`{first_key}` belongs to the effect above it: remove its dash"
        valid_keys = lang.STEP_TYPES if error_type == "effect" else lang.ABILITY_TYPES
        hint = _format_suggestion(first_key, valid_keys) or f": {message}"
        return f"`{first_key}` is not an {error_type}{hint}"
    if error_type == "effect":
        return (
            f"{input_value!r:.60} is not an effect: write a verb, colon and space, as in `power: 2`"
        )
    if error_type == "string_pattern_mismatch":
        return _PATTERN_MESSAGES[key]
    if error_type == "tuple_type":
        return f"`{key}` must be a list: put each item after a dash, or in [brackets]"
    if error_type in ("model_type", "dict_type"):
        return f"`{key}` must be keys and values, as in {{from: hand}}"
    if error_type == "string_type" and isinstance(input_value, bool):
        return "YAML reads yes, no, on and off as true and false: put the word in quotes"
    return message if error_type == "value_error" else f"`{key}`: {message}"


def _format_unknown_key(key: str, key_path: KeyPath, model: type[lang.SpecNode]) -> str:
    is_in_tagged_node = len(key_path) > 1 and str(key_path[-2]).startswith("<")
    if key in lang.STEP_TYPES and is_in_tagged_node:
        return f"`{key}` is another effect: start it with a dash of its own"
    root_keys = set(model.model_fields)
    valid_keys = root_keys if len(key_path) == 1 else _collect_all_keys() - root_keys
    return f"`{key}` is not a key here{_format_suggestion(key, valid_keys - {key})}"


def _format_suggestion(word: str, candidates: Iterable[str]) -> str:
    suggestion = find_closest_name(word, sorted(candidates))
    return f"; did you mean `{suggestion}`?" if suggestion else ""


def _iter_subclasses(base: type[lang.SpecNode]) -> Iterator[type[lang.SpecNode]]:
    for model in base.__subclasses__():
        yield model
        yield from _iter_subclasses(model)


def _collect_all_keys() -> set[str]:
    """Return the YAML keys of every loaded `SpecNode` subclass."""
    fields = (
        item for model in _iter_subclasses(lang.SpecNode) for item in model.model_fields.items()
    )
    return {field.alias or name for name, field in fields}


def format_json_schema(model: type[BaseModel]) -> str:
    """Return the JSON Schema of `model` as text, for editors."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | model.model_json_schema(), indent=1) + "\n"
