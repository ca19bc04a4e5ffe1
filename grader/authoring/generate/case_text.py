"""Writing case files, and telling what we wrote from what a person did.

Whatever we write carries a comment with a digest of itself. Once that no longer matches, a person
has edited it, and it is theirs.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Set
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

from grader.api.comparing import frozen, unpacked
from grader.course.yaml_file import SCALARS, compose, parse_yaml
from grader.errors import UserError, short_path
from grader.worker.library_views import view

_GENERATED = "# Made by `grader generate`, which will leave it alone once you edit it ({})\n"
_FILLED = "# From the reference; `grader generate` refreshes it until you edit it ({})\n"
_IMPORTED = (
    "# From Berkeley's files; `grader import-berkeley` refreshes it until you edit it ({})\n"
)
_KEY_ORDER = ("kind", "about", "hint", "weight", "corner", "input", "world", "expected", "sweep")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)

    def represent_set(self, data: Any) -> yaml.MappingNode:
        members = [(member, None) for member in sorted(data, key=repr)]
        return self.represent_mapping("tag:yaml.org,2002:set", members)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(frozenset, _Dumper.represent_set)
for _name, _pattern, _first in SCALARS:  # so that text which we would read as a number is quoted
    _Dumper.add_implicit_resolver(
        f"tag:yaml.org,2002:{_name}", re.compile(rf"(?:{_pattern})\Z"), _first
    )


def storable(value: Any, digits: int = 12) -> Any:
    """Plain data as a case file holds it. Rounding hides the last bits, where machines differ."""
    value = unpacked(view(value))
    if isinstance(value, Mapping):
        return {frozen(storable(k, 17)): storable(v, digits) for k, v in value.items()}
    if isinstance(value, list | tuple | range):
        return [storable(item, digits) for item in value]
    if isinstance(value, Set):
        return frozenset(frozen(storable(item, digits)) for item in value)
    if isinstance(value, float):
        return value + 0.0 if value.is_integer() else float(f"{value:.{digits}g}")
    if value is None or type(value) in (bool, int, str, bytes):
        return value
    raise UserError(f"{value!r} is not plain data, so a case cannot hold it")


def dump(data: Mapping[str, Any]) -> str:
    """Top-level keys in their usual order, one after the other."""
    keys = sorted(data, key=lambda key: _KEY_ORDER.index(key) if key in _KEY_ORDER else -1)
    return "".join(
        yaml.dump(
            {key: data[key]},
            Dumper=_Dumper,
            default_flow_style=None if isinstance(data[key], dict | list) else False,
            sort_keys=False,
            allow_unicode=True,
            width=100,
        ).replace("\n...\n", "\n")
        for key in keys
    )


def _stamped(comment: str, text: str) -> str:
    return comment.format(sha256(text.rstrip().encode("utf-8")).hexdigest()[:8]) + text


def _is_intact(comment: str, text: str) -> bool:
    return text.rstrip() == _stamped(comment, text.partition("\n")[2]).rstrip()


def case_text(data: Mapping[str, Any]) -> str:
    """The file of a case whose `expected`, if it has one, came from the reference."""
    text = dump({key: value for key, value in data.items() if key != "expected"})
    if data.get("expected") is None:
        return text
    return text + _stamped(_FILLED, dump({"expected": data["expected"]}))


def generated_text(data: Mapping[str, Any]) -> str:
    return _stamped(_GENERATED, case_text(data))


def is_generated(text: str) -> bool:
    return _is_intact(_GENERATED, text)


def imported_text(data: Mapping[str, Any]) -> str:
    """Its `expected` bears no stamp of ours, so `generate` and `verify` take it as a person's."""
    return _stamped(_IMPORTED, dump(data))


def is_imported(text: str) -> bool:
    return _is_intact(_IMPORTED, text)


def _expected_span(text: str) -> tuple[int, int] | None:
    """The lines of `expected`, with the one above it if that is our stamp."""
    root = compose(text)
    lines = text.split("\n")
    for key, value in root.value if root else []:
        if key.value == "expected":
            start = key.start_mark.line
            while isinstance(value, yaml.CollectionNode) and not value.flow_style:
                last = value.value[-1]  # a block ends only where the next key starts
                value = last[1] if isinstance(last, tuple) else last
            stop = max(start + 1, value.end_mark.line + bool(value.end_mark.column))
            return start - (start > 0 and lines[start - 1].startswith(_FILLED[:40])), stop
    return None


def has_filled_expected(text: str) -> bool:
    span = _expected_span(text)
    return span is not None and _is_intact(_FILLED, "\n".join(text.split("\n")[slice(*span)]))


def with_expected(text: str, expected: Any, path: Path) -> str:
    """The text with `expected` put in, and all else, comments too, as it was."""
    block = _stamped(_FILLED, dump({"expected": expected}))
    lines = text.split("\n")
    if span := _expected_span(text):
        replaced = [] if has_filled_expected(text) else lines[slice(*span)]
        comments = [f"#{line.partition('#')[2]}" for line in replaced if "#" in line]
        lines[slice(*span)] = [*comments, block.removesuffix("\n")]
        changed = "\n".join(lines).removesuffix("\n") + "\n"
    else:
        changed = re.sub(r"(?m)^\.\.\.\s*\Z", "", text).removesuffix("\n") + "\n" + block
    before = {**parse_yaml(text.encode("utf-8"), path), "expected": None}
    try:
        after = {**parse_yaml(changed.encode("utf-8"), path), "expected": None}
    except UserError:
        after = {}
    if dump(after) != dump(before):
        advice = "Start each top-level key at the left margin, and end the file with a new line."
        raise UserError(f"{short_path(path)}: `expected` cannot be added without harm. {advice}")
    return changed
