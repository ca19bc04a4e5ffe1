"""Drivers of the general kinds."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from importlib import import_module
from itertools import islice
from operator import attrgetter
from typing import Any

from grader.worker.api import Run, seed_generators
from grader.worker.protocol import NEXT

_MOST_VALUES = 100_000
Given = dict[str, Any]


def _driver(act: Callable[[Run, Given, Any], object]) -> Callable[[Run, Given], object]:
    """`act` gets the student's function or class, within any surroundings that the case has."""

    def drive(run: Run, given: Given) -> object:
        load = partial(run.load, given.get("function", given.get("class")))
        if "surroundings" not in given:
            return act(run, given, load())
        from grader.worker.surroundings import surrounded

        return surrounded(run, given["surroundings"], load, partial(act, run, given))

    return drive


@_driver
def call(run: Run, given: Given, function: Any) -> object:
    value = _apply(function, given)
    if given.get("attributes") and value is not None:
        value = {name: _attribute(run, value, name) for name in given["attributes"]}
    return _with_arguments(value, given)


@_driver
def yields(run: Run, given: Given, function: Any) -> object:
    values = _apply(function, given)
    is_list = isinstance(values, list | tuple | set | frozenset | dict | str)
    return _with_arguments([is_list, _take(run, values, given.get("take", "all"))], given)


@_driver
def raises(run: Run, given: Given, function: Any) -> object:
    return _attempt(partial(_apply, function, given))


@_driver
def methods(run: Run, given: Given, make: Any) -> object:
    instance = _apply(make, given)
    returned = []
    for step in given["calls"]:
        act = partial(_step, run, instance, step)
        value = _attempt(act) if step.get("raises") else act()
        returned.append(deepcopy(value))  # a later call may change it
    return returned


def with_inputs(run: Run, given: list[Any]) -> object:
    """The driver of a check that names none."""
    function, arguments = given
    return run.call(function or None, *arguments)


def sweep(run: Run, order: tuple[list[tuple[str, Any, int]], bool]) -> None:
    members, is_apart = order
    for driver, given, run.seed in members:  # noqa: B020
        if is_apart:
            run.unload()
        module, _, name = driver.rpartition(".")
        seed_generators(run.seed)
        run.ask(NEXT, getattr(sys.modules.get(module) or import_module(module), name)(run, given))


def _apply(function: Any, given: Given) -> Any:
    return function(*given.get("args", []), **given.get("kwargs", {}))


def _with_arguments(value: object, given: Given) -> object:
    return [value, given.get("args", []), given.get("kwargs", {})]


def _step(run: Run, instance: object, step: Given) -> object:
    if "set" in step:
        setattr(instance, step["attribute"], step["set"])
        return None
    if "method" in step:
        value = _apply(getattr(instance, step["method"]), step)
    elif step.get("raises"):
        value = attrgetter(step["attribute"])(instance)
    else:
        value = _attribute(run, instance, step["attribute"])
    if "take" in step:
        value = _take(run, value, step["take"])
    return _with_arguments(value, step) if step.get("in_place") else value


def _attribute(run: Run, owner: object, name: str) -> Any:
    try:
        return attrgetter(name)(owner)
    except AttributeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise  # from within a property, whose line says more
        run.reject("missing_attribute", f"your {type(owner).__name__} has no attribute {name}.")


def _take(run: Run, values: Any, count: int | str) -> list[object]:
    if not isinstance(values, Iterable) and not hasattr(values, "__getitem__"):
        found = "nothing" if values is None else f"a value of type {type(values).__name__}"
        message = f"your code gave back {found}, and not values to loop over."
        run.reject("not_iterable", message, "Hand them out one by one, with `yield`.")
    most = _MOST_VALUES + 1 if isinstance(count, str) else int(count)
    taken = [deepcopy(value) for value in islice(values, most)]
    if count == "all" and len(taken) == most:
        message = f"your code yielded more than {_MOST_VALUES:,} values."
        run.reject("endless", message, "Look for a loop that never ends.")
    return taken


def _attempt(act: Callable[[], object]) -> object:
    try:
        value = act()
    except (NotImplementedError, MemoryError, RecursionError):
        raise  # a stub or a runaway is not the exception that was asked for
    except Exception as error:
        return [[kind.__name__ for kind in type(error).__mro__], None]
    return [[], value]
