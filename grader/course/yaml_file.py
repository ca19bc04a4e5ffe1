"""Reading YAML as its author meant it, within limits."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import yaml

from grader.errors import UserError, short_path

MAX_BYTES = 4_000_000
MAX_DEPTH = 100
MAX_VALUES = 1_000_000

_TAG = "tag:yaml.org,2002:"
_DIGITS = r"[0-9]+(?:_[0-9]+)*"
_WHOLE = r"(?:0|[1-9][0-9]*(?:_[0-9]+)*)"
# YAML 1.2's scalars. PyYAML's own are those of 1.1, where `no` is false and `1e-6` is text.
SCALARS = (
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", list("tTfF")),
    ("int", rf"[-+]?{_WHOLE}", list("-+0123456789")),
    (
        "float",
        rf"[-+]?(?:{_WHOLE}(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})(?:[eE][-+]?[0-9]+)?"
        r"|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)",
        list("-+.0123456789"),
    ),
    ("merge", r"<<", ["<"]),
)
_FIXES_BY_LINE = {
    "\t": "This line has a tab. YAML is indented with spaces.",
    "\xa0": "This line has a no-break space, as pasted text often does. Type a plain one.",
    "```": "Remove the lines of backticks, which are Markdown's.",
}
_FIXES = {
    "mapping values are not allowed": "Put quotes around text that holds a colon, or check the "
    "indentation.",
    "expected ',' or": "A bracket that opens on or before this line is not closed.",
    "unexpected end of stream": "A quote is not closed.",
    "expected key": "Check the indentation: keys of one level line up.",
    "expected ':'": "Write `key: value`, with a space after the colon.",
    "cannot start any token": "Put quotes around text that starts with this character, or write "
    "several lines as a block, after `|`.",
    "nesting depth": f"Nothing may be nested more than {MAX_DEPTH} deep.",
    "another document": "Keep one case in each file, without `---` between them.",
}


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    yaml_implicit_resolvers: dict[str, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key_node, _ in node.value:
            if key_node.tag != f"{_TAG}merge":
                if (key := self._key(key_node)) in seen:
                    advice = f"the key {key!r} is repeated. Remove one of the two"
                    raise yaml.MarkedYAMLError(problem=advice, problem_mark=key_node.start_mark)
                seen.add(key)
        self.flatten_mapping(node)
        return {self._key(key): self.construct_object(value, deep) for key, value in node.value}

    def _key(self, node: yaml.Node) -> Any:
        if isinstance(node, yaml.MappingNode):
            problem = "a mapping cannot be a key. Put quotes around text in braces"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        if isinstance(node, yaml.SequenceNode):
            return tuple(map(self._key, node.value))
        return self.construct_object(node)


for _name, _pattern, _first in SCALARS:
    _Loader.add_implicit_resolver(_TAG + _name, re.compile(rf"(?:{_pattern})\Z"), _first)
_Loader.add_constructor("!tuple", lambda loader, node: tuple(loader.construct_sequence(node, True)))


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {short_path(path)}: {error.strerror}.") from error


def parse_yaml(data: bytes, path: Path) -> Any:
    if len(data) > MAX_BYTES:
        raise UserError(f"{short_path(path)} is larger than the limit of {MAX_BYTES // 10**6} MB.")
    try:
        _check_size(data)
        return yaml.load(data, _Loader)
    except yaml.MarkedYAMLError as error:
        raise UserError(_explain(error, data, path)) from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise UserError(
            f"{short_path(path)}, line {line}: {error.reason}. Save it as UTF-8."
        ) from None
    except (ValueError, KeyError) as error:  # such as `!!int abc`, or thousands of digits
        raise UserError(f"{short_path(path)}: a value cannot be read: {error}") from None


def compose(data: bytes | str) -> yaml.Node | None:
    """The tree of a file that has been read before, with the position of each value."""
    node: yaml.Node | None = yaml.compose(data, _Loader)
    return node


def _check_size(data: bytes) -> None:
    """Refuse before building anything: deep nesting crashes the parser, and aliases multiply."""
    total = 0
    anchors: dict[str | None, tuple[int, int]] = {}  # its number of values, and its height
    open_nodes: list[list[Any]] = []  # anchor, the total before it, the deepest level within it
    for event in yaml.parse(data, _Loader):
        depth, problem = len(open_nodes), ""
        if isinstance(event, yaml.ScalarEvent):
            total += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            total, depth = total + 1, depth + 1
            open_nodes.append([event.anchor, total - 1, depth])
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, deepest = open_nodes.pop()
            anchors[anchor], depth = (total - before, deepest - depth + 1), deepest
        elif isinstance(event, yaml.AliasEvent):
            values, height = anchors.get(event.anchor, (1, 0))
            total, depth = total + values, depth + height
            if any(event.anchor == node[0] for node in open_nodes):
                problem = f"the alias *{event.anchor} lies inside what it stands for"
        if open_nodes and depth > open_nodes[-1][2]:
            open_nodes[-1][2] = depth
        if depth > MAX_DEPTH:
            problem = f"this is nested more than {MAX_DEPTH} deep"
        if total > MAX_VALUES:
            problem = f"with its aliases expanded, the file holds over {MAX_VALUES:,} values"
        if problem:
            mark: Any = event.start_mark
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def _explain(error: yaml.MarkedYAMLError, data: bytes, path: Path) -> str:
    problem = str(error.problem)
    opened_earlier = any(sign in problem for sign in ("expected ',' or", "end of stream", "':'"))
    mark = (opened_earlier and error.context_mark) or error.problem_mark
    number = mark.line if mark else 0
    line = b"".join(data.splitlines()[number : number + 1]).decode("utf-8-sig", "replace")
    fixes = [fix for sign, fix in _FIXES_BY_LINE.items() if sign in line]
    fix = next(iter(fixes + [fix for sign, fix in _FIXES.items() if sign in problem]), "")
    return f"{short_path(path)}, line {number + 1}: {problem}. {fix}".rstrip() + f"\n  {line[:200]}"
