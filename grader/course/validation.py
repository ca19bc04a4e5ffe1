"""Checking a course's files against their schemas, and naming the line and the likely fix."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from grader.api import Kind, record, show
from grader.errors import UserError, short_path, suggestion

if TYPE_CHECKING:
    from jsonschema import ValidationError

_SCHEMAS = Path(__file__).with_name("schemas")
_TYPE_NAMES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "empty",
    "number": "a number",
    "object": "a mapping of keys to values",
    "string": "text",
}


def schema(name: str) -> dict[str, Any]:
    found: dict[str, Any] = json.loads((_SCHEMAS / f"{name}.json").read_bytes())
    if name == "course":
        found["properties"]["late"] = {"$id": "late.json", **schema("late")}
    return found


def kind_schema(kind: type[Kind]) -> dict[str, Any]:
    return {
        "input": kind.input_schema or record(),
        "world": kind.world_schema or record(),
        "expected": {"type": "null"} if kind.expected_schema is None else kind.expected_schema,
    }


@cache
def _validator(source: Any) -> Any:
    from jsonschema import Draft202012Validator  # slow to import, and a handout does without it

    if isinstance(source, str):
        return Draft202012Validator(schema(source))
    return Draft202012Validator({"properties": kind_schema(source)})


def validate(data: Any, against: str | type[Kind], path: Path) -> None:
    """Raise UserError unless the data fits the named schema, or a kind's."""
    errors = list(_validator(cast(Any, against)).iter_errors(data))
    if errors:
        # A mistyped key also makes one go missing; the typo is the one to name.
        error = min(errors, key=lambda error: error.validator != "additionalProperties")
        while deeper := [
            inner
            for inner in error.context or []
            if inner.validator != "type" or inner.relative_path
        ]:
            error = max(deeper, key=lambda inner: len(inner.absolute_path))
        keys, message = _explain(error)
        raise fault(path, keys, message)


def fault(path: Path, keys: Iterable[Any], message: str) -> UserError:
    """A UserError that points at the line where these keys lead."""
    import yaml

    from grader.course.yaml_file import compose

    node, line = (compose(path.read_bytes()) if path.is_file() else None), 0
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            marker = node = node.value[key]
        elif isinstance(node, yaml.MappingNode):
            pairs = [pair for pair in node.value if pair[0].value == str(key)]
            if not pairs:
                break
            marker, node = pairs[0]
        else:
            break
        line = marker.start_mark.line
    return UserError(f"{short_path(path)}, line {line + 1}: {message}")


def _explain(error: ValidationError) -> tuple[list[Any], str]:
    keys = list(error.absolute_path)
    name = "".join(f"[{k}]" if isinstance(k, int) else f".{k}" for k in keys).lstrip(".")
    name = name or "the file"
    value: Any = error.instance
    rule: Any = error.validator_value
    rules: Mapping[str, Any] = error.schema if isinstance(error.schema, Mapping) else {}
    if "propertyNames" in error.absolute_schema_path:
        advice = rules.get("description", "Put quotes around it")
        return [*keys, value], f"{show(value)} cannot be a key of {name}. {advice}."
    if error.validator == "additionalProperties":
        known = rules.get("properties", {})
        key = next(key for key in value if key not in known)
        return [*keys, key], f"unknown key {show(key)} in {name}. {suggestion(key, known)}"
    if error.validator == "required":
        return keys, f"{name} needs the key {next(key for key in rule if key not in value)!r}."
    if error.validator == "enum":
        return keys, f"{name} cannot be {show(value)}. {suggestion(value, map(str, rule))}"
    if error.validator == "type":
        types = [rule] if isinstance(rule, str) else rule
        wanted = " or ".join(_TYPE_NAMES[kind] for kind in types)
        found = "empty" if value is None else show(value)
        return keys, f"{name} should be {wanted}, but is {found}.{_type_fix(value, types)}"
    if error.validator == "pattern" and "description" in rules:
        return keys, f"{name} cannot be {show(value)}. {rules['description']}."
    return keys, f"{name}: {error.message[-300:]}."


def _type_fix(value: Any, types: list[str]) -> str:
    if "string" in types and isinstance(value, int | float):
        return " Put quotes around it."
    if isinstance(value, str) and {"number", "integer"} & set(types):
        return " Write it like 12, 0.5 or 1e-6: no quotes, commas, units or leading zeros."
    if "array" in types and value is not None:
        return " Write it in brackets: [a, b]."
    return ""
