"""Values of numpy, pandas, PyTorch and scipy as plain data, and back with their exact types.

A packed value is a scalar or `[tag, data]`. Rebuilding takes hostile data: names in it are only
looked up in tables, and what costs more memory than its message does is rationed.
"""

from __future__ import annotations

import math
import re
import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from typing import Any

from grader.worker import pandas_values, standard_values
from grader.worker.standard_values import SCALARS, Unsupported, require

_LIBRARIES = ("numpy", "pandas", "torch", "scipy")
_MAX_IMPLIED_ITEMS = 4_000_000
_RAW_DTYPE = r"[<>|]([biufcSUV]\d{1,7}|[mM]8(\[\d{0,4}[A-Za-z]{1,2}\])?)"
_TENSOR_DTYPES = (
    "bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 "
    "bfloat16 float16 float32 float64 complex64 complex128"
)
_SPARSE_FORMATS = ("bsr", "coo", "csc", "csr", "dia", "dok", "lil")


def to_plain(value: Any) -> tuple[str, Any] | None:
    """A tag and plain data; None unless it is a library's value that can be rebuilt whole."""
    if str(type(value).__module__).partition(".")[0] not in _LIBRARIES:
        return None
    try:
        tag, data = _pack(value)
    except (Unsupported, RecursionError):
        return None
    return tag, data


def from_plain(tag: str, data: Any) -> Any:
    """The value that `to_plain` described, or ValueError."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return Reader().read([tag, data])
    except Exception as error:  # each library has errors of its own
        raise ValueError(f"it does not describe a value ({type(error).__name__})") from error


def _pack(value: Any) -> Any:
    if type(value) in SCALARS:
        return value
    library = str(type(value).__module__).partition(".")[0]
    if library == "pandas":
        return pandas_values.pack(value, _pack)
    if library == "numpy":
        return _pack_numpy(value, sys.modules["numpy"])
    if library == "torch":
        return _pack_torch(value, sys.modules["torch"])
    if library == "scipy" and (sparse := sys.modules.get("scipy.sparse")):
        return _pack_sparse(value, sparse)
    return standard_values.pack(value, _pack)


def _pack_numpy(value: Any, numpy: Any) -> list[Any]:
    kind = type(value)
    if isinstance(value, numpy.generic):
        return ["numpy.scalar", _pack(numpy.asarray(value))]
    if isinstance(value, numpy.dtype):
        return ["numpy.dtype", _pack(numpy.empty(0, value))]
    if kind is numpy.matrix:
        return ["numpy.matrix", _pack(numpy.asarray(value))]
    if kind.__name__ == "MaskedArray":
        return ["numpy.masked", [_pack(value.data), _pack(numpy.ma.getmaskarray(value))]]
    if kind is not numpy.ndarray:
        raise Unsupported
    shape, dtype = list(value.shape), value.dtype
    if dtype.names:
        return ["numpy.records", [shape, [[name, _pack(value[name])] for name in dtype.names]]]
    if dtype.kind in "OT":
        return ["numpy.objects", [dtype.kind, shape, [_pack(item) for item in value.flat]]]
    if not re.fullmatch(_RAW_DTYPE, dtype.str):
        raise Unsupported
    return ["numpy.array", [dtype.str, shape, value.tobytes()]]


def _pack_torch(value: Any, torch: Any) -> list[Any]:
    if type(value) is torch.Size:
        return ["torch.Size", list(value)]
    if type(value) is torch.device and value.type == "cpu":
        return ["torch.cpu", None]
    if type(value) is torch.dtype and str(value) in _tensor_dtypes(torch):
        return ["torch.dtype", str(value)]
    if not isinstance(value, torch.Tensor) or str(value.dtype) not in _tensor_dtypes(torch):
        raise Unsupported
    if value.layout != torch.strided or value.is_nested or value.device.type != "cpu":
        raise Unsupported
    flat = torch.empty(value.numel(), dtype=value.dtype).copy_(value.detach().reshape(-1))
    content = flat.view(torch.uint8).numpy().tobytes() if len(flat) else b""
    return ["torch.Tensor", [str(value.dtype), list(value.shape), content]]


def _tensor_dtypes(torch: Any) -> dict[str, Any]:
    return {f"torch.{name}": vars(torch).get(name) for name in _TENSOR_DTYPES.split()}


def _pack_sparse(value: Any, sparse: Any) -> list[Any]:
    if not sparse.issparse(value) or value.ndim != 2:
        raise Unsupported
    entries = value.tocoo()
    parts = [_pack(part) for part in (entries.data, entries.row, entries.col)]
    is_matrix = isinstance(value, sparse.spmatrix)
    return ["scipy.sparse", [value.format, is_matrix, list(map(int, value.shape)), *parts]]


class Reader:
    """Rebuilds one value."""

    def __init__(self) -> None:
        self._room = _MAX_IMPLIED_ITEMS

    def read(self, packed: Any) -> Any:
        if type(packed) in SCALARS:
            return packed
        tag, data = packed
        return _BUILDERS[tag](self, data)

    def array(self, packed: Any, kinds: str = "biufcmMOSUVT") -> Any:
        require(packed[0] in ("numpy.array", "numpy.objects", "numpy.records"))
        array = self.read(packed)
        require(array.dtype.kind in kinds)
        return array

    def spend(self, items: int) -> None:
        """Account for items that the data implies without holding them."""
        self._room -= items
        require(self._room >= 0)

    def shape(self, sides: Any) -> tuple[int, ...]:
        require(len(sides) <= 32 and all(type(n) is int and 0 <= n < 2**62 for n in sides))
        if 0 in sides:  # empty, but perhaps huge as a list
            self.spend(math.prod(sides[: sides.index(0)]))
        return tuple(sides)


def _array(reader: Reader, data: Any) -> Any:
    import numpy

    dtype, shape, content = data
    require(re.fullmatch(_RAW_DTYPE, dtype) and type(content) is bytes)
    array = numpy.frombuffer(bytearray(content), dtype)
    if array.dtype.kind == "U":
        require(numpy.frombuffer(content, f"{dtype[0]}u4").max(initial=0) <= sys.maxunicode)
    if array.dtype.kind == "b":
        array = array.view("u1") != 0
    if array.dtype.kind in "mM":
        require(numpy.datetime_data(array.dtype)[1] > 0)  # numpy would divide by it
    return array.reshape(reader.shape(shape))


def _objects(reader: Reader, data: Any) -> Any:
    import numpy

    kind, shape, items = data
    array = numpy.fromiter(map(reader.read, items), object, len(items))
    if kind != "O":
        require(all(type(item) is str for item in items))
        array = array.astype("T")
    return array.reshape(reader.shape(shape))


def _records(reader: Reader, data: Any) -> Any:
    import numpy

    shape = reader.shape(data[0])
    fields = {name: reader.array(packed) for name, packed in data[1]}
    require(fields and all(field.shape[: len(shape)] == shape for field in fields.values()))
    layout = [(name, field.dtype, field.shape[len(shape) :]) for name, field in fields.items()]
    array = numpy.zeros(shape, layout)
    for name, field in fields.items():
        array[name] = field
    return array


def _scalar(reader: Reader, data: Any) -> Any:
    array = reader.array(data, "biufcmMSUV")
    require(array.ndim == 0)
    return array[()]


def _matrix(reader: Reader, data: Any) -> Any:
    import numpy

    return numpy.matrix(reader.array(data))


def _masked(reader: Reader, data: Any) -> Any:
    import numpy.ma

    return numpy.ma.MaskedArray(reader.array(data[0]), reader.array(data[1], "bV"))


def _torch() -> Any:
    return import_module("torch")


def _tensor(reader: Reader, data: Any) -> Any:
    torch = _torch()
    name, shape, content = data
    dtype = _tensor_dtypes(torch)[name]
    require(type(content) is bytes)
    if not content:
        flat = torch.empty(0, dtype=dtype)
    elif dtype is torch.bool:
        flat = torch.frombuffer(bytearray(content), dtype=torch.uint8) != 0
    else:
        flat = torch.frombuffer(bytearray(content), dtype=dtype)
    return flat.reshape(reader.shape(shape)).clone()


def _sparse(reader: Reader, data: Any) -> Any:
    from scipy import sparse

    form, is_matrix, shape, values, *places = data
    height, width = reader.shape(shape)
    rows, columns = (reader.array(place, "i") for place in places)
    require(form in _SPARSE_FORMATS)
    if form == "dia":
        reader.spend(width * len(set((columns - rows).tolist())))
    reader.spend({"csr": height, "bsr": height, "csc": width, "lil": 20 * height}.get(form, 0))
    # This format alone checks every index, and compiled code trusts those of the others.
    build = sparse.coo_matrix if is_matrix else sparse.coo_array
    entries = build((reader.array(values, "biufc"), (rows, columns)), shape=(height, width))
    return entries.asformat(form)


_BUILDERS: dict[str, Callable[[Reader, Any], Any]] = {
    **standard_values.BUILDERS,
    **pandas_values.BUILDERS,
    "numpy.array": _array,
    "numpy.objects": _objects,
    "numpy.records": _records,
    "numpy.scalar": _scalar,
    "numpy.matrix": _matrix,
    "numpy.masked": _masked,
    "numpy.dtype": lambda reader, data: reader.array(data).dtype,
    "torch.Tensor": _tensor,
    "torch.Size": lambda reader, data: _torch().Size(reader.shape(data)),
    "torch.dtype": lambda reader, data: _tensor_dtypes(_torch())[data],
    "torch.cpu": lambda reader, data: _torch().device("cpu"),
    "scipy.sparse": _sparse,
}
