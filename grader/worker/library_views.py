"""Tables, tensors and sparse matrices as a case file would hold them.

The sender converts them, so that the judge compares them without importing their libraries.
"""

from __future__ import annotations

import datetime as dt
import sys
from collections.abc import Iterable
from typing import Any

from grader.worker.wire import MAX_BYTES, Labelled, WireError


def view(value: Any) -> Any:
    """Lists, `Labelled` and scalars; or the value itself, if it is none of these libraries'."""
    if (torch := sys.modules.get("torch")) and isinstance(value, torch.Tensor):
        _require_room(value.numel())
        return value.detach().to_dense().tolist()
    if torch and isinstance(value, torch.dtype):
        return str(value)
    if (sparse := sys.modules.get("scipy.sparse")) and sparse.issparse(value):
        _require_room(value.shape[0] * value.shape[-1])
        return value.toarray()
    if pandas := sys.modules.get("pandas"):
        return _pandas_view(value, pandas)
    return value


def _require_room(items: int) -> None:
    if items > MAX_BYTES // 2:
        raise WireError(f"it is larger than {MAX_BYTES // 10**6} MB")


def _pandas_view(value: Any, pandas: Any) -> Any:
    def cell(item: Any) -> Any:
        if type(item) is tuple:
            return tuple(map(cell, item))
        if isinstance(item, float) and item != item:  # NaN equals nothing, but a gap equals a gap
            return None
        return str(item) if isinstance(item, dt.date | dt.time) and item == item else scalar(item)

    def scalar(item: Any) -> Any:
        if item is pandas.NA or item is pandas.NaT:
            return None
        return str(item) if isinstance(item, written) else item

    extensions = pandas.api.extensions
    written = (pandas.Timestamp, pandas.Timedelta, pandas.Period, pandas.Interval)
    written += (extensions.ExtensionDtype, sys.modules["numpy"].dtype)  # type: ignore[assignment]
    if isinstance(value, pandas.DataFrame):
        _require_room(value.size)
        rows = list(map(cell, value.index))
        columns = (_labelled(rows, map(cell, column)) for _, column in value.items())
        return _labelled(list(map(cell, value.columns)), columns)
    if isinstance(value, pandas.Series):
        return _labelled(list(map(cell, value.index)), map(cell, value))
    if isinstance(value, pandas.Index | extensions.ExtensionArray):
        _require_room(len(value))
        return list(map(cell, value))
    return scalar(value)


def _labelled(labels: list[Any], values: Iterable[Any]) -> Any:
    """Pairs, where labels repeat and a dict would lose values."""
    pairs = list(zip(labels, values))
    return Labelled(pairs) if len(set(labels)) == len(labels) else pairs
