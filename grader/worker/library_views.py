"""Tables, tensors and sparse matrices as a case file would hold them.

The sender converts them, so that the judge compares them without importing their libraries.
"""

from __future__ import annotations

import datetime as dt
import sys
from collections.abc import Iterable
from typing import Any

_MAX_ITEMS = 8_000_000


def view(value: Any, labelled: type = dict) -> Any:
    """Plain data, or the value itself if it is no such library's. May raise OverflowError."""
    if (torch := sys.modules.get("torch")) and isinstance(value, torch.Tensor):
        _require_room(value.numel())
        return value.detach().to_dense().tolist()
    if torch and isinstance(value, torch.dtype):
        return str(value)
    if (sparse := sys.modules.get("scipy.sparse")) and sparse.issparse(value):
        _require_room(value.shape[0] * value.shape[-1])
        return value.toarray()
    if pandas := sys.modules.get("pandas"):
        return _pandas_view(value, pandas, labelled)
    return value


def _require_room(items: int) -> None:
    if items > _MAX_ITEMS:
        raise OverflowError(f"it has more than {_MAX_ITEMS:,} items")


def _pandas_view(value: Any, pandas: Any, labelled: type) -> Any:
    def by_label(labels: list[Any], values: Iterable[Any]) -> Any:
        """Pairs, where labels repeat and a dict would lose values."""
        pairs = list(zip(labels, values))
        return labelled(pairs) if len(set(labels)) == len(labels) else pairs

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
        columns = (by_label(rows, map(cell, column)) for _, column in value.items())
        return by_label(list(map(cell, value.columns)), columns)
    if isinstance(value, pandas.Series):
        return by_label(list(map(cell, value.index)), map(cell, value))
    if isinstance(value, pandas.Index | extensions.ExtensionArray):
        _require_room(len(value))
        return list(map(cell, value))
    return scalar(value)
