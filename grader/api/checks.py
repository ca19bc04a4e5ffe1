"""`@check`: a kind of case from one typed function, or from a class that serves calls."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, TypeVar, get_type_hints, overload

from grader.api.comparing import show
from grader.api.fields import PARTS, fields_of, part_schema, reader
from grader.api.kind import Case, Kind
from grader.api.shapes import conform

Target = TypeVar("Target", bound=Callable[..., Any])

DEFAULT_DRIVER = "grader.worker.general.with_inputs"


class Parts(Kind):
    """A case as attributes. Annotate one for each key; `World` and `Expected` say in which part."""

    driver: ClassVar[str] = DEFAULT_DRIVER
    function: ClassVar[str] = ""  # what the default driver calls; otherwise the question's first
    what: ClassVar[str] = "your answer"
    shrinks: ClassVar[bool] = False

    def __init__(self, case: Case) -> None:
        for field in fields_of(type(self)):  # type: ignore[arg-type]
            if field.key in (part := getattr(case, field.part) or {}):
                setattr(self, field.name, reader(field.type)(part[field.key]))
        super().__init__(case)

    def inputs(self) -> dict[str, Any]:
        fields = fields_of(type(self))  # type: ignore[arg-type]
        return {f.key: getattr(self, f.name) for f in fields if f.part == "input"}

    def given(self) -> Any:
        inputs = self.inputs()
        return [self.function, list(inputs.values())] if self.driver == DEFAULT_DRIVER else inputs

    def expect(self, answer: Any) -> Any:
        """Where a case expects one thing, that is the reference's answer."""
        keys = (self.expected_schema or {}).get("required", [])
        return {keys[0]: answer} if len(keys) == 1 else super().expect(answer)

    def drawing(self) -> str:
        shown = {key: value for key, value in self.inputs().items() if value is not None}
        return "\n".join(f"{key} = {show(value)}" for key, value in shown.items())

    def smaller(self) -> Iterator[dict[str, Any]]:
        return super().smaller() if self.shrinks else iter(())


@overload
def check(target: Target, /) -> Target: ...
@overload
def check(
    *, name: str = "", driver: str = "", function: str = "", what: str = "", rank: int = 0
) -> Callable[[Target], Target]: ...
def check(target: Any = None, /, *, name: str = "", **settings: Any) -> Any:
    """Makes `function(case, answer)`, or a subclass of Parts, the kind of its own name."""

    def mark(target: Any) -> Any:
        is_class = isinstance(target, type)
        function = target.check if is_class else target
        hints = get_type_hints(function, include_extras=True)
        case, answer = function.__code__.co_varnames[:2]
        base = target if is_class else hints.get(case)
        if not (isinstance(base, type) and issubclass(base, Parts)):
            raise TypeError(f"the case of {target.__name__} must be a subclass of Parts")
        target.kind = _kind(base, function, hints.get(answer, object), settings)
        target.kind.__name__ = name or snake_case(target.__name__)
        return target

    return mark if target is None else mark(target)


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def _kind(base: Any, function: Any, shape: Any, settings: dict[str, Any]) -> type[Kind]:
    for field in fields_of(base):
        if hasattr(Parts, field.name) or field.name == "case":
            raise TypeError(f"{field.name} is taken; call the field {field.part}_{field.name}")

    def read(self: Parts, answer: Any) -> Any:
        return conform(answer, shape, self.what)

    members = {
        **{f"{part}_schema": part_schema(base, part) for part in PARTS},
        **settings,
        "__module__": function.__module__,
        "check": lambda self, answer: function(self, read(self, answer)),
        "expect": lambda self, answer: base.expect(self, read(self, answer)),
        "pictures": lambda self, answer: base.pictures(
            self, None if answer is None else read(self, answer)
        ),
    }
    return type(base.__name__, (base,), members)
