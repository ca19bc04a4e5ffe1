"""What all general kinds share: several right answers, typed input, prints and files."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from grader.api.kind import Kind, Unsuitable, Wrong
from grader.api.printed import decoded, expect_file, expect_text, storable_content
from grader.api.schemas import BOOLEAN, TEXT, Schema, list_of, map_of, record
from grader.api.shapes import conform

WORDS = list_of({"type": ["string", "number"]})
_FILE_NAME = {
    **TEXT,
    "pattern": r"^(?!(.*/)?\.\.?(/|$))[^/\\:]+(/[^/\\:]+)*$",
    "description": "Write a name within the case's folder, like notes.txt or out/notes.txt",
}
# Bytes have no JSON type.
_CONTENT = {"if": {"type": ["number", "boolean", "null", "array", "object"]}, "then": TEXT}
_FILES = {**map_of(_CONTENT), "propertyNames": _FILE_NAME}
SURROUNDINGS = {
    "stdin": {**WORDS, "type": ["string", "array"]},
    "files": _FILES,
    "writes": list_of(_FILE_NAME),
}
COMPARISON = {
    "tolerance": {"type": "number", "minimum": 0},
    **dict.fromkeys(("exact", "ignore_case", "ignore_spacing", "ignore_prompts"), BOOLEAN),
}
_SHOWN_LINES = 8


def expected_record(key: str, value: Schema, **optional: Schema) -> Schema:
    """An `expected` with this key, or else with `any_of`: several values for it."""
    several = {**list_of(value), "minItems": 1}
    return {
        **record({"prints": TEXT, "files": _FILES, key: value, "any_of": several, **optional}),
        "if": {"required": ["any_of"]},
        "then": {
            "propertyNames": {"not": {"const": key}, "description": "`any_of` takes its place"}
        },
        "else": {"required": [key]},
    }


class General(Kind):
    """Where a case has surroundings, the answer is [the driver's own, what it printed, files]."""

    key: ClassVar[str] = "returns"  # the part of `expected` that `any_of` may stand for

    def check_result(self, result: Any, wanted: Any) -> None:
        raise NotImplementedError

    def expect_result(self, result: Any) -> dict[str, Any]:
        raise NotImplementedError

    def action(self) -> str:
        """What the case does, as a student would type it."""
        raise NotImplementedError

    def surroundings(self) -> dict[str, Any]:
        """What the worker sets up and watches. Empty for a plain case."""
        given, expected = self.case.input, self.case.expected or {}
        typed = given.get("stdin", "")
        wanted = {
            "stdin": typed if isinstance(typed, str) else "".join(f"{line}\n" for line in typed),
            "files": given.get("files", {}),
            "writes": list(dict.fromkeys([*given.get("writes", []), *expected.get("files", {})])),
            "console": self.key == "prints"
            or bool(given.get("prints") or "stdin" in given or "prints" in expected),
        }
        if not any(wanted.values()):
            return {}
        return {**wanted, "ignore_prompts": self.case.world.get("ignore_prompts", False)}

    def given(self) -> Any:
        around = self.surroundings()
        own = {key: value for key, value in self.case.input.items() if key not in SURROUNDINGS}
        return {**own, "surroundings": around} if around else own

    def parts(self, answer: Any) -> tuple[Any, str, Mapping[str, bytes | None]]:
        if not self.surroundings():
            return answer, "", {}
        result, printed, files = conform(answer, tuple[object, bytes, dict[str, bytes | None]])
        return result, decoded(printed), files

    def check(self, answer: Any) -> None:
        expected, world = self.case.expected, self.case.world
        for asked, part in (("prints", "prints"), ("writes", "files"), ("in_place", "leaves")):
            if self.case.input.get(asked) and part not in expected:
                raise ValueError(f"the case has `{asked}`, so its `expected` needs `{part}`")
        result, printed, files = self.parts(answer)
        self._check_any(printed if self.key == "prints" else result)
        if "prints" in expected and self.key != "prints":
            expect_text(printed, expected["prints"], world, "your output")
        for name, content in expected.get("files", {}).items():
            expect_file(name, files.get(name), content, world)

    def _check_any(self, result: Any) -> None:
        options = self.case.expected.get("any_of") or [self.case.expected[self.key]]
        faults = []
        for wanted in options:
            try:
                return self.check_result(result, wanted)
            except Wrong as wrong:
                faults.append(wrong)
        # A fault in the arguments is found only once the value has matched, so it says more.
        fault = next((f for f in faults if f.reason in _AFTER_THE_VALUE), faults[0])
        if len(options) > 1 and fault.reason not in _AFTER_THE_VALUE:
            fault.message += f" Any of {len(options)} answers is right, and one is shown."
        raise fault

    def expect(self, answer: Any) -> Any:
        result, printed, files = self.parts(answer)
        expected: dict[str, Any] = {}
        if self.key == "prints" or self.case.input.get("prints"):
            expected["prints"] = printed
        for name, content in files.items():
            if content is None:
                raise Unsuitable(f"the reference leaves no file named {name}")
            expected.setdefault("files", {})[name] = storable_content(content)
        return expected | self.expect_result(result)

    def drawing(self) -> str:
        around = self.surroundings()
        texts = {f"{name} holds": text for name, text in around.get("files", {}).items()}
        if around.get("stdin"):
            texts["Typed in"] = around["stdin"]
        return "\n".join([self.action(), *(_quoted(*pair) for pair in texts.items())])


_AFTER_THE_VALUE = ("wrong_in_place", "mutated_input")


def _quoted(title: str, content: str | bytes) -> str:
    if isinstance(content, bytes):
        return f"{title} {len(content)} bytes."
    lines = [line[:100] + "..." * (len(line) > 100) for line in content.splitlines()]
    if len(lines) > _SHOWN_LINES + 1:
        lines[_SHOWN_LINES:] = [f"... and {len(lines) - _SHOWN_LINES} lines more"]
    return "\n".join([f"{title}:" if lines else f"{title} nothing.", *(f"| {s}" for s in lines)])
