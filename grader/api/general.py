"""The general kinds, with which an ordinary assignment needs no Python besides its solution."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from grader.api.comparing import difference, show
from grader.api.kind import Kind, Unsuitable, Wrong
from grader.api.schemas import ANY, BOOLEAN, TEXT, list_of, map_of, record
from grader.api.shapes import conform

_ARGUMENTS = {"args": list_of(ANY), "kwargs": map_of(ANY)}
_COMPARISON = {"tolerance": {"type": "number", "minimum": 0}, "unordered": BOOLEAN}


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


class Call(Kind):
    driver = "grader.worker.general.call"
    input_schema = record(optional={"function": TEXT, **_ARGUMENTS})
    world_schema = record(optional={**_COMPARISON, "may_mutate": BOOLEAN})
    expected_schema = record(returns=ANY, optional={"leaves": record(optional=_ARGUMENTS)})

    def check(self, answer: Any) -> None:
        returned, args, kwargs = conform(answer, tuple[object, list[object], dict[str, object]])
        given, world = self.case.input, self.case.world
        _compare(returned, self.case.expected["returns"], world, "your function")
        if "leaves" in self.case.expected:
            left, wanted = _arguments(args, kwargs), self.case.expected["leaves"]
            if found := difference(left, wanted, world.get("tolerance")):
                message = f"your function left a wrong value in its arguments, at {found.where}."
                raise Wrong("wrong_in_place", message, *found[1:], "Change the argument itself.")
        before = [given.get("args", []), given.get("kwargs", {})]
        # An argument that holds NaN differs even from itself, so nothing can be said of it.
        watched = not world.get("may_mutate") and not difference(before, before)
        if watched and (found := difference([args, kwargs], before, tolerance=0)):
            message = "your function changed an argument that belongs to its caller."
            raise Wrong("mutated_input", message, *found[1:], "Work on a copy.")

    def expect(self, answer: Any) -> Any:
        returned, args, kwargs = answer
        # A function that returns nothing can be judged only by what it does to its arguments.
        if returned is None and self.case.world.get("may_mutate"):
            return {"returns": None, "leaves": _arguments(args, kwargs)}
        return {"returns": returned}

    def drawing(self) -> str:
        return _call_text(self.case.input["function"], self.case.input)


class Methods(Kind):
    driver = "grader.worker.general.methods"
    input_schema = record(
        calls={**list_of(record(method=TEXT, optional=_ARGUMENTS)), "minItems": 1},
        optional={"class": TEXT, **_ARGUMENTS},
    )
    world_schema = record(optional=_COMPARISON)
    expected_schema = record(returns=list_of(ANY))

    def check(self, answer: Any) -> None:
        calls = self.case.input["calls"]
        returned = conform(answer, list[object])
        if len(returned) != len(calls):
            raise Wrong("wrong_type", f"{len(calls)} calls gave {len(returned)} results.")
        steps = zip(calls, returned, self.case.expected["returns"], strict=True)
        for number, (call, yours, expected) in enumerate(steps, 1):
            what = f"call {number}, {_call_text(call['method'], call)},"
            _compare(yours, expected, self.case.world, what)

    def expect(self, answer: Any) -> Any:
        return {"returns": answer}

    def drawing(self) -> str:
        given = self.case.input
        calls = [f"{n}. it.{_call_text(c['method'], c)}" for n, c in enumerate(given["calls"], 1)]
        return "\n".join([f"it = {_call_text(given['class'], given)}", *calls])


class Raises(Kind):
    driver = "grader.worker.general.raises"
    input_schema = Call.input_schema
    world_schema = Call.world_schema  # so that a question's defaults suit both kinds
    expected_schema = record(raises=TEXT)

    def check(self, answer: Any) -> None:
        raised, returned = conform(answer, tuple[list[str], object])
        wanted = self.case.expected["raises"]
        if not raised:
            message = f"your function should raise {wanted}, but it returned."
            raise Wrong("nothing_raised", message, show(returned), wanted)
        if wanted not in raised:
            raise Wrong("wrong_exception", "your function raised another error.", raised[0], wanted)

    def expect(self, answer: Any) -> Any:
        if not answer[0]:
            raise Unsuitable("the reference raises no exception")
        return {"raises": answer[0][0]}

    def drawing(self) -> str:
        return _call_text(self.case.input["function"], self.case.input)


GENERAL_KINDS: dict[str, type[Kind]] = {"call": Call, "methods": Methods, "raises": Raises}
# The key of `input` that names the student's code; a case may leave it to the question.
TARGET_KEYS = {"call": "function", "methods": "class", "raises": "function"}
