"""Holding an untrusted answer to a shape, so that a check can then rely on it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from grader.api.comparing import frozen, show, unpacked
from grader.api.kind import Wrong
from grader.worker.wire import Opaque

Converter = Callable[[Any], Any]


class _Misfit(Exception):
    def __init__(self, value: Any, wanted: str) -> None:
        self.value, self.wanted, self.where = value, wanted, ""


class Dimensions(NamedTuple):
    """Marks a type as an array of floats."""

    number: int

    @property
    def as_lists(self) -> Any:
        nested: Any = float
        for _ in range(self.number):
            nested = list[nested]
        return nested


def conform(value: Any, shape: Any, what: str = "your answer", length: int | None = None) -> Any:
    """The value in the given shape, such as `list[tuple[str, float]] | None`; or raise Wrong."""
    try:
        conformed = _converter(shape)(value)
    except _Misfit as misfit:
        found = misfit.value
        subject = f"item {misfit.where} of {what}" if misfit.where else what
        message = f"{subject} should be {misfit.wanted}, but is {show(found)}."
        if found is None and not misfit.where:
            hint = "Does every path through the function end in a return?"
            raise Wrong("returned_none", message, hint=hint) from None
        if isinstance(found, float) and found != found:
            hint = "NaN comes from 0/0, inf - inf or 0 * inf, and spreads from there."
            raise Wrong("nan", message, hint=hint) from None
        raise Wrong("wrong_type", message) from None
    except Wrong as wrong:  # about an array, whose converter knew no name for it
        wrong.message = wrong.message.replace("your answer", what, 1)
        raise
    if length is not None and len(conformed) != length:
        message = (
            f"{what} should have {length} item{'s' * (length != 1)}, but has {len(conformed)}."
        )
        raise Wrong("wrong_length", message, yours=show(conformed))
    return conformed


def conform_each(value: Any, shape: Any, names: Sequence[str]) -> list[Any]:
    """One result for each name, such as the call that gave it, and each in the shape."""
    results = conform(value, list[object], "your list of results", len(names))
    return [conform(result, shape, name) for result, name in zip(results, names)]


def conform_array(value: Any, shape: Sequence[int | None], what: str = "your answer") -> Any:
    """The value as a finite float array; None in `shape` allows any length."""
    import numpy

    if not isinstance(value, numpy.ndarray):
        value = conform(value, Dimensions(len(shape)).as_lists, what)
    try:
        array = numpy.asarray(value, dtype=float)
    except ValueError:
        raise Wrong("wrong_shape", f"the rows of {what} differ in length.") from None
    if array.shape == (0,) and len(shape) > 1:
        array = array.reshape([0, *(side or 0 for side in shape[1:])])
    if array.ndim != len(shape) or any(n not in (None, m) for n, m in zip(shape, array.shape)):
        wanted = str(tuple(shape)).replace("None", "any")
        raise Wrong("wrong_shape", f"{what} should have shape {wanted}, but has {array.shape}.")
    if not numpy.isfinite(array).all():
        index = numpy.argwhere(~numpy.isfinite(array))[0].tolist()
        found = array[tuple(index)]
        raise Wrong(
            "nan" if numpy.isnan(found) else "infinite",
            f"item {index} of {what} should be a finite number, but is {found}.",
            hint="Look for a division by zero, log(0), or exp() of a large number.",
        )
    return array


def _number(value: Any) -> float:
    if isinstance(value, int | float) and value == value and not _too_large(value):
        return float(value)
    raise _Misfit(value, "a number")


def _too_large(value: float) -> bool:
    return isinstance(value, int) and value.bit_length() > 1000


def _integer(value: Any) -> int:
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    raise _Misfit(value, "a whole number")


def _boolean(value: Any) -> bool:
    if isinstance(value, int) and value in (0, 1):
        return bool(value)
    raise _Misfit(value, "True or False")


def _hashable(value: Any) -> Any:
    if type(value) in (str, int):
        return value
    value = frozen(value)
    if isinstance(value, tuple):
        for item in value:
            _hashable(item)
    elif isinstance(value, dict | Opaque):
        raise _Misfit(value, "plain hashable data, such as a string, number or tuple")
    return value


def _instance(kind: type, wanted: str) -> Converter:
    def convert(value: Any) -> Any:
        if isinstance(value, kind):
            return value
        raise _Misfit(value, wanted)

    return convert


_SIMPLE: dict[Any, Converter] = {
    float: _number,
    int: _integer,
    bool: _boolean,
    str: _instance(str, "a string"),
    bytes: _instance(bytes, "bytes"),
    None: _instance(type(None), "None"),
    type(None): _instance(type(None), "None"),
    Hashable: _hashable,
    object: lambda value: value,
    Any: lambda value: value,
}


def _converter(shape: Any) -> Converter:
    if simple := _SIMPLE.get(shape):
        return simple
    # `int | float` equals `float | int`, but the order of the options matters here.
    return _cached_converter(shape, repr(shape) if get_origin(shape) else "")


@cache
def _cached_converter(shape: Any, spelling: str) -> Converter:
    origin, arguments = get_origin(shape) or shape, get_args(shape)
    if origin is Annotated:
        if marks := [mark for mark in arguments[1:] if isinstance(mark, Dimensions)]:
            return _array(marks[0].number)
        return _converter(arguments[0])
    if origin is Literal:
        return _one_of(arguments)
    if origin is Hashable:
        return _hashable
    parts = [_converter(part) for part in arguments if part is not ...]
    anything = _SIMPLE[object]
    if origin in (Union, UnionType):
        return _either(parts)
    if origin in (dict, Mapping):
        return _mapping(*(parts or [anything, anything]))
    if origin is tuple and parts and ... not in arguments:
        return _fixed(parts)
    if origin in (list, tuple, Sequence, set, frozenset, Set):
        return _collection({Sequence: list, Set: set}.get(origin, origin), *(parts or [anything]))
    raise TypeError(f"conform() knows no shape {shape!r}")


def _array(dimensions: int) -> Converter:
    def convert(value: Any) -> Any:
        if not (isinstance(value, list | tuple) or hasattr(value, "ndim")):
            raise _Misfit(value, "an array")
        return conform_array(value, [None] * dimensions)

    return convert


def _one_of(choices: Sequence[Any]) -> Converter:
    def convert(value: Any) -> Any:
        if not any(type(value) is type(choice) and value == choice for choice in choices):
            raise _Misfit(value, " or ".join(map(show, choices)))
        return value

    return convert


def _each(keyed: Any) -> list[Any]:
    converted = []
    for key, convert, item in keyed:
        try:
            converted.append(convert(item))
        except _Misfit as misfit:
            misfit.where = f"[{show(key)}]{misfit.where}"
            raise
    return converted


def _collection(kind: type, part: Converter) -> Converter:
    is_set = kind in (set, frozenset)
    accepted = (list, tuple, set, frozenset) if is_set else (list, tuple)

    def convert(value: Any) -> Any:
        value = unpacked(value)
        if not isinstance(value, accepted):
            raise _Misfit(value, f"a {'set' if is_set else kind.__name__}")
        items = _each((index, part, item) for index, item in enumerate(value))
        return kind(map(_hashable, items) if is_set else items)

    return convert


def _fixed(parts: list[Converter]) -> Converter:
    def convert(value: Any) -> Any:
        value = unpacked(value)
        if not isinstance(value, list | tuple) or len(value) != len(parts):
            raise _Misfit(value, f"a tuple of {len(parts)} items")
        return tuple(_each(zip(range(len(parts)), parts, value)))

    return convert


def _mapping(key: Converter, item: Converter) -> Converter:
    def convert(value: Any) -> Any:
        if not isinstance(value, dict):
            raise _Misfit(value, "a dict")
        try:
            keys = [frozen(key(k)) for k in value]
        except _Misfit as misfit:
            raise _Misfit(
                value, f"a dict in whose keys {show(misfit.value)} is {misfit.wanted}"
            ) from None
        return dict(zip(keys, _each((k, item, v) for k, v in value.items())))

    return convert


def _either(options: list[Converter]) -> Converter:
    def convert(value: Any) -> Any:
        misfits = []
        for option in options:
            try:
                return option(value)
            except _Misfit as misfit:
                misfits.append(misfit)
        inner = next((misfit for misfit in misfits if misfit.where), None)
        raise inner or _Misfit(value, " or ".join(misfit.wanted for misfit in misfits))

    return convert
