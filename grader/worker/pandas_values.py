"""The values of pandas, packed for `library_values`."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from grader.worker.standard_values import Pack, Unsupported, pack_zone, read_zone, require

_FREQUENCY = r"-?\d{0,6}[A-Za-z]{1,5}(-[A-Z0-9]{1,4}){0,3}"


def pack(value: Any, inner: Pack) -> list[Any]:
    pandas, kind = sys.modules["pandas"], type(value)
    if value is pandas.NA or value is pandas.NaT:
        return ["pandas.NA" if value is pandas.NA else "pandas.NaT", None]
    if kind is pandas.DataFrame:
        columns = [inner(_values(column)) for _, column in value.items()]
        return ["pandas.DataFrame", [inner(value.index), inner(value.columns), columns]]
    if kind is pandas.Series:
        return ["pandas.Series", [inner(value.index), inner(_values(value)), inner(value.name)]]
    if kind is pandas.RangeIndex:
        steps = [int(value.start), int(value.stop), int(value.step)]
        return ["pandas.RangeIndex", [steps, inner(value.name)]]
    if kind is pandas.MultiIndex:
        parts = (value.levels, value.codes, value.names)
        return ["pandas.MultiIndex", [[inner(item) for item in part] for part in parts]]
    if isinstance(value, pandas.Index):
        frequency = getattr(value, "freqstr", None) or ""
        is_kept = kind is not pandas.PeriodIndex and re.fullmatch(_FREQUENCY, frequency)
        return ["pandas.Index", [inner(_values(value)), inner(value.name), is_kept and frequency]]
    if kind is pandas.Timestamp:
        return ["pandas.Timestamp", [inner(value.asm8), pack_zone(value.tz)]]
    if kind is pandas.Timedelta:
        return ["pandas.Timedelta", inner(value.asm8)]
    if kind is pandas.Period:
        return ["pandas.Period", [int(value.ordinal), value.freqstr]]
    if kind is pandas.Interval:
        return ["pandas.Interval", [inner(value.left), inner(value.right), value.closed]]
    if kind.__name__ == "FrozenList":  # as `index.names` is
        return ["list", [inner(item) for item in value]]
    if kind is pandas.CategoricalDtype and value.categories is None:
        raise Unsupported
    if isinstance(value, pandas.api.extensions.ExtensionDtype):
        return ["pandas.dtype", inner(pandas.array([], dtype=value))]
    if isinstance(value, pandas.api.extensions.ExtensionArray):
        return _pack_array(value, pandas, inner)
    raise Unsupported


def _values(labelled: Any) -> Any:
    is_numpy = isinstance(labelled.dtype, sys.modules["numpy"].dtype)
    return labelled.to_numpy() if is_numpy else labelled.array


def _pack_array(array: Any, pandas: Any, inner: Pack) -> list[Any]:
    dtype, arrays = array.dtype, pandas.arrays
    if isinstance(array, pandas.Categorical):
        return ["pandas.Categorical", [inner(array.codes), inner(array.categories), array.ordered]]
    if isinstance(dtype, pandas.StringDtype):
        texts = array.to_numpy(object, na_value=None).tolist()
        return ["pandas.strings", [texts, dtype.storage == "python", dtype.na_value is pandas.NA]]
    if isinstance(array, arrays.IntegerArray | arrays.FloatingArray | arrays.BooleanArray):
        filled = array.to_numpy(dtype.numpy_dtype, na_value=dtype.type(0))
        return ["pandas.nullable", [inner(filled), inner(array.isna())]]
    if isinstance(dtype, pandas.DatetimeTZDtype):
        return ["pandas.zoned", [inner(array.tz_convert(None).to_numpy()), pack_zone(dtype.tz)]]
    if isinstance(array, arrays.PeriodArray):
        return ["pandas.periods", [inner(array.asi8), array.freqstr]]
    if isinstance(array, arrays.IntervalArray):
        return ["pandas.intervals", [inner(array.left), inner(array.right), array.closed]]
    if isinstance(array, arrays.DatetimeArray | arrays.TimedeltaArray | arrays.NumpyExtensionArray):
        return ["pandas.array", inner(array.to_numpy())]
    raise Unsupported


def _pandas() -> Any:
    return import_module("pandas")


def _column(reader: Any, packed: Any, length: int | None = None) -> Any:
    values = reader.read(packed)
    is_array = isinstance(values, _pandas().api.extensions.ExtensionArray)
    require(is_array or (type(values).__name__ == "ndarray" and values.dtype.kind in "biufcmMOS"))
    require(values.ndim == 1 and length in (None, len(values)))
    return values


def _labels(reader: Any, packed: Any) -> Any:
    index = reader.read(packed)
    require(isinstance(index, _pandas().Index))
    return index


def _frequency(text: Any) -> Any:
    require(re.fullmatch(_FREQUENCY, text))
    return text


def _series(reader: Any, data: Any) -> Any:
    index = _labels(reader, data[0])
    values = _column(reader, data[1], len(index))
    return _pandas().Series(values, index, values.dtype, reader.read(data[2]))


def _frame(reader: Any, data: Any) -> Any:
    pandas = _pandas()
    index, names = _labels(reader, data[0]), _labels(reader, data[1])
    columns = (_column(reader, packed, len(index)) for packed in data[2])
    # Labels come last, or pandas would align by them, and they may repeat.
    frame = pandas.DataFrame(
        {place: pandas.Series(values, dtype=values.dtype) for place, values in enumerate(columns)},
        index=pandas.RangeIndex(len(index)),
    )
    frame.index, frame.columns = index, names
    return frame


def _index(reader: Any, data: Any) -> Any:
    values, name, frequency = _column(reader, data[0]), reader.read(data[1]), data[2]
    index = _pandas().Index(values, dtype=values.dtype, name=name, tupleize_cols=False)
    if frequency:
        require(index.dtype.kind in "mM")
        try:
            return type(index)(index, freq=_frequency(frequency))
        except ValueError:  # a calendar with holidays is more than its name says
            pass
    return index


def _range(reader: Any, data: Any) -> Any:
    steps = range(*data[0])
    reader.spend(len(steps) // 4)
    return _pandas().RangeIndex(steps, name=reader.read(data[1]))


def _levels(reader: Any, data: Any) -> Any:
    levels, codes, names = data
    return _pandas().MultiIndex(
        [_labels(reader, level) for level in levels],
        [reader.array(packed, "i").ravel() for packed in codes],
        names=list(map(reader.read, names)),
        verify_integrity=True,
    )


def _categorical(reader: Any, data: Any) -> Any:
    codes, categories = reader.array(data[0], "i").ravel(), _labels(reader, data[1])
    return _pandas().Categorical.from_codes(codes, categories, bool(data[2]))


def _strings(reader: Any, data: Any) -> Any:
    pandas = _pandas()
    texts, in_python, has_na = data
    require(type(texts) is list and all(text is None or type(text) is str for text in texts))
    missing = {} if has_na else {"na_value": math.nan}
    return pandas.array(texts, pandas.StringDtype("python" if in_python else "pyarrow", **missing))


def _nullable(reader: Any, data: Any) -> Any:
    arrays = _pandas().arrays
    values, mask = reader.array(data[0], "biuf").ravel(), reader.array(data[1], "b").ravel()
    kinds = {"b": arrays.BooleanArray, "f": arrays.FloatingArray}
    return kinds.get(values.dtype.kind, arrays.IntegerArray)(values, mask)


def _zone(packed: Any) -> Any:
    """By its checked name, so that pandas builds the class that it uses: pytz's before 3.0."""
    zone = read_zone(packed)
    return packed if type(packed) is str else zone


def _zoned(reader: Any, data: Any) -> Any:
    moments = _pandas().array(reader.array(data[0], "M").ravel())
    return moments.tz_localize("UTC").tz_convert(_zone(data[1]))


def _wrapped(reader: Any, data: Any) -> Any:
    values = _column(reader, data)
    return _pandas().Series(values, dtype=values.dtype).array


def _time(reader: Any, packed: Any, kind: str) -> Any:
    value = reader.read(packed)
    require(type(value).__name__ == kind)
    return value


def _timestamp(reader: Any, data: Any) -> Any:
    moment, zone = _pandas().Timestamp(_time(reader, data[0], "datetime64")), _zone(data[1])
    return moment.tz_localize("UTC").tz_convert(zone) if zone else moment


def _periods(reader: Any, data: Any) -> Any:
    pandas = _pandas()
    dtype = pandas.PeriodDtype(_frequency(data[1]))
    return pandas.arrays.PeriodArray(reader.array(data[0], "i").ravel(), dtype=dtype)


BUILDERS: dict[str, Callable[[Any, Any], Any]] = {
    "pandas.NA": lambda reader, data: _pandas().NA,
    "pandas.NaT": lambda reader, data: _pandas().NaT,
    "pandas.DataFrame": _frame,
    "pandas.Series": _series,
    "pandas.Index": _index,
    "pandas.RangeIndex": _range,
    "pandas.MultiIndex": _levels,
    "pandas.Timestamp": _timestamp,
    "pandas.Timedelta": lambda reader, data: _pandas().Timedelta(
        _time(reader, data, "timedelta64")
    ),
    "pandas.Period": lambda reader, data: _pandas().Period(
        ordinal=data[0], freq=_frequency(data[1])
    ),
    "pandas.Interval": lambda reader, data: _pandas().Interval(
        reader.read(data[0]), reader.read(data[1]), data[2]
    ),
    "pandas.dtype": lambda reader, data: _column(reader, data).dtype,
    "pandas.Categorical": _categorical,
    "pandas.strings": _strings,
    "pandas.nullable": _nullable,
    "pandas.zoned": _zoned,
    "pandas.periods": _periods,
    "pandas.intervals": lambda reader, data: _pandas().arrays.IntervalArray.from_arrays(
        _labels(reader, data[0]), _labels(reader, data[1]), data[2]
    ),
    "pandas.array": _wrapped,
}
