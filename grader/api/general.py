"""The general kinds, with which an ordinary assignment needs no Python besides its solution."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from grader.api.comparing import difference, show
from grader.api.general_base import COMPARISON, SURROUNDINGS, WORDS, General, expected_record
from grader.api.kind import Kind, Unsuitable, Wrong
from grader.api.printed import expect_text
from grader.api.schemas import ANY, BOOLEAN, TEXT, list_of, map_of, record
from grader.api.shapes import conform

_ARGUMENTS = {"args": list_of(ANY), "kwargs": map_of(ANY)}
_CALL = {**_ARGUMENTS, **SURROUNDINGS, "prints": BOOLEAN}
_VALUES = {**COMPARISON, "unordered": BOOLEAN}
_COUNT = {"type": "integer", "minimum": 1}
_CALLED = tuple[object, list[object], dict[str, object]]  # the value, and the arguments afterwards
_ATTEMPTED = tuple[list[str], object]  # the exception's classes, or else the value


def _call_text(name: str, call: Mapping[str, Any]) -> str:
    keywords = [f"{key}={show(value)}" for key, value in call.get("kwargs", {}).items()]
    return f"{name.rpartition('.')[2]}({', '.join([*map(show, call.get('args', [])), *keywords])})"


def _arguments(args: list[object], kwargs: dict[str, object]) -> dict[str, object]:
    return {name: given for name, given in [("args", args), ("kwargs", kwargs)] if given}


def _compare(yours: Any, expected: Any, world: Mapping[str, Any], what: str) -> None:
    found = difference(yours, expected, world.get("tolerance"), world.get("unordered", False))
    if not found:
        return
    if yours is None:
        hint = "Does the function print its result instead of returning it?"
        raise Wrong("returned_none", f"{what} returned nothing.", "None", show(expected), hint)
    where = f" at {found.where}" if found.path else ""
    raise Wrong("wrong_value", f"{what} returned a wrong value{where}.", *found[1:])


def _compare_left(left: Any, wanted: Any, world: Mapping[str, Any], what: str) -> None:
    if found := difference(left, wanted, world.get("tolerance")):
        message = f"{what} left a wrong value in its arguments, at {found.where}."
        raise Wrong("wrong_in_place", message, *found[1:], "Change the argument itself.")


def _compare_raised(result: Any, wanted: str, what: str) -> None:
    raised, returned = conform(result, _ATTEMPTED)
    if not raised:
        message = f"{what} should raise {wanted}, but it returned."
        raise Wrong("nothing_raised", message, show(returned), wanted)
    if wanted not in raised:
        raise Wrong("wrong_exception", f"{what} raised another error.", raised[0], wanted)


def _expect_raised(result: Any) -> dict[str, Any]:
    if not result[0]:
        raise Unsuitable("the reference raises no exception")
    return {"raises": result[0][0]}


class Call(General):
    driver = "grader.worker.general.call"
    input_schema = record(
        optional={"function": TEXT, **_CALL, "in_place": BOOLEAN, "attributes": list_of(TEXT)}
    )
    world_schema = record(optional={**_VALUES, "may_mutate": BOOLEAN})
    expected_schema = expected_record("returns", ANY, leaves=record(optional=_ARGUMENTS))

    def check_result(self, result: Any, wanted: Any) -> None:
        returned, args, kwargs = conform(result, _CALLED)
        _compare(returned, wanted, self.case.world, "your function")
        if "leaves" in self.case.expected:
            left = _arguments(args, kwargs)
            _compare_left(left, self.case.expected["leaves"], self.case.world, "your function")
        else:
            self._check_unchanged(args, kwargs)

    def _check_unchanged(self, args: list[object], kwargs: dict[str, object]) -> None:
        before = [self.case.input.get("args", []), self.case.input.get("kwargs", {})]
        # An argument that holds NaN differs even from itself, so nothing can be said of it.
        watched = not self.case.world.get("may_mutate") and not difference(before, before)
        if watched and (found := difference([args, kwargs], before, tolerance=0)):
            message = "your function changed an argument that belongs to its caller."
            raise Wrong("mutated_input", message, *found[1:], "Work on a copy.")

    def expect_result(self, result: Any) -> dict[str, Any]:
        returned, args, kwargs = result
        # A function that returns nothing can be judged only by what it does to its arguments.
        is_silent = returned is None and self.case.world.get("may_mutate")
        if is_silent or self.case.input.get("in_place"):
            return {"returns": returned, "leaves": _arguments(args, kwargs)}
        return {"returns": returned}

    def action(self) -> str:
        return _call_text(self.case.input["function"], self.case.input)


class Yields(Call):
    driver = "grader.worker.general.yields"
    key = "yields"
    input_schema = record(optional={"function": TEXT, **_CALL, "take": _COUNT})
    world_schema = record(optional={**_VALUES, "may_mutate": BOOLEAN, "may_be_list": BOOLEAN})
    expected_schema = expected_record("yields", list_of(ANY))

    def check_result(self, result: Any, wanted: Any) -> None:
        taken, args, kwargs = conform(result, _CALLED)
        is_list, items = conform(taken, tuple[bool, list[object]])
        world = self.case.world
        if is_list and not world.get("may_be_list"):
            message = "your function returned all of its values at once."
            raise Wrong("not_lazy", message, hint="Hand them out one by one, with `yield`.")
        if found := difference(items, wanted, world.get("tolerance"), bool(world.get("unordered"))):
            what = f"a wrong value at {found.where}" if found.path else "the wrong values"
            raise Wrong("wrong_value", f"your function yielded {what}.", *found[1:])
        self._check_unchanged(args, kwargs)

    def expect_result(self, result: Any) -> dict[str, Any]:
        return {"yields": result[0][1]}

    def action(self) -> str:
        count = self.case.input.get("take")
        return super().action() + (f", as far as value {count}" if count else "")


class Raises(General):
    driver = "grader.worker.general.raises"
    key = "raises"
    input_schema = record(optional={"function": TEXT, **_CALL})
    world_schema = Call.world_schema  # so that a question's defaults suit both kinds
    expected_schema = expected_record("raises", TEXT)

    def check_result(self, result: Any, wanted: Any) -> None:
        _compare_raised(result, wanted, "your function")

    def expect_result(self, result: Any) -> dict[str, Any]:
        return _expect_raised(result)

    def action(self) -> str:
        return _call_text(self.case.input["function"], self.case.input)


_TAKE = {"if": TEXT, "then": {"enum": ["all"]}, "else": _COUNT}
_STEP = {
    "if": {"type": "object", "required": ["attribute"]},
    "then": record(attribute=TEXT, optional={"set": ANY, "raises": BOOLEAN, "take": _TAKE}),
    "else": record(
        method=TEXT,
        optional={**_ARGUMENTS, "raises": BOOLEAN, "in_place": BOOLEAN, "take": _TAKE},
    ),
}


class Methods(General):
    driver = "grader.worker.general.methods"
    input_schema = record(
        calls={**list_of(_STEP), "minItems": 1}, optional={"class": TEXT, **_CALL}
    )
    world_schema = record(optional=_VALUES)
    expected_schema = expected_record("returns", list_of(ANY))

    def check_result(self, result: Any, wanted: Any) -> None:
        calls, world = self.case.input["calls"], self.case.world
        returned = conform(result, list[object])
        if len(returned) != len(calls):
            raise Wrong("wrong_type", f"{len(calls)} calls gave {len(returned)} results.")
        for number, (step, yours, due) in enumerate(zip(calls, returned, wanted, strict=True), 1):
            what = f"call {number}, {_step_text(step)},"
            if step.get("raises"):
                _compare_raised(yours, _entry(due, "raises", number), what)
            elif step.get("in_place"):
                value, args, kwargs = conform(yours, _CALLED)
                _compare(value, _entry(due, "returns", number), world, what)
                _compare_left(_arguments(args, kwargs), _entry(due, "leaves", number), world, what)
            elif "attribute" in step and yours is None and due is not None:
                raise Wrong("wrong_value", f"{what} is None.", "None", show(due))
            else:
                _compare(yours, due, world, what)

    def expect_result(self, result: Any) -> dict[str, Any]:
        def expected(step: Mapping[str, Any], value: Any) -> Any:
            if step.get("raises"):
                return _expect_raised(value)
            if step.get("in_place"):
                return {"returns": value[0], "leaves": _arguments(*value[1:])}
            return value

        return {"returns": list(map(expected, self.case.input["calls"], result))}

    def action(self) -> str:
        given = self.case.input
        steps = [f"{n}. it.{_step_text(step)}" for n, step in enumerate(given["calls"], 1)]
        return "\n".join([f"it = {_call_text(given['class'], given)}", *steps])


def _step_text(step: Mapping[str, Any]) -> str:
    if "method" in step:
        return _call_text(step["method"], step)
    return f"{step['attribute']} = {show(step['set'])}" if "set" in step else step["attribute"]


def _entry(due: Any, key: str, number: int) -> Any:
    if not isinstance(due, dict) or key not in due:
        raise ValueError(f"what is expected of call {number} should be a mapping with `{key}`")
    return due[key]


class Script(General):
    driver = "grader.worker.surroundings.script"
    key = "prints"
    input_schema = record(optional={"script": TEXT, "args": WORDS, **SURROUNDINGS})
    world_schema = record(optional=COMPARISON)
    expected_schema = expected_record(
        "prints", TEXT, status={"type": "integer", "minimum": 0, "maximum": 255}
    )

    def given(self) -> Any:
        return {**super().given(), "script": f"{self.case.input['script'].partition('.')[0]}.py"}

    def check(self, answer: Any) -> None:
        super().check(answer)
        status, wanted = conform(self.parts(answer)[0], int), self.case.expected.get("status", 0)
        if status != wanted:
            message = "your program ended with the wrong exit status."
            hint = "sys.exit(n) sets it. A program that runs to its end has status 0."
            raise Wrong("wrong_status", message, show(status), show(wanted), hint)

    def check_result(self, result: Any, wanted: Any) -> None:
        expect_text(result, wanted, self.case.world, "your output")

    def expect_result(self, result: Any) -> dict[str, Any]:
        return {"status": result}

    def action(self) -> str:
        import shlex

        given = self.given()
        return shlex.join(["python", given["script"], *map(str, given.get("args", []))])


GENERAL_KINDS: dict[str, type[Kind]] = {
    "call": Call,
    "methods": Methods,
    "raises": Raises,
    "yields": Yields,
    "script": Script,
}
# The key of `input` that names the student's code; a case may leave it to the question.
TARGET_KEYS = {**dict.fromkeys(GENERAL_KINDS, "function"), "methods": "class", "script": "script"}
