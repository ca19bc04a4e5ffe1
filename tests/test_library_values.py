import copy
import datetime as dt
import random
import subprocess
import sys
from decimal import Decimal

import numpy as np
import pytest

from grader.worker import wire
from grader.worker.library_values import from_plain, to_plain


def crossed(value):
    back = from_plain(*wire.copy(to_plain(value)))
    assert type(back) is type(value)
    return back


def arrays():
    kinds = ("?", "i1", ">i4", "u8", "f2", "g", "c16", "U", "S", "O")
    mixed = [None, 1, "a", (1, [2]), {"k": {3}}, 1j, Decimal("1.10"), dt.date(2020, 1, 2)]
    return [
        *(np.arange(6).reshape(2, 3).T.astype(t) for t in kinds),
        np.array(["2020-01-01", "NaT"], "M8[D]"),
        np.array([1, 2], "m8[15m]"),
        np.array([(1, "a", [1, 2])], [("n", "i4"), ("s", "U2"), ("v", "f8", 2)]),
        np.fromiter(mixed, object),
        np.zeros((0, 3)),
        np.array(2.5),
        np.ma.masked_array([1, 2], [0, 1]),
        *(np.float32(0.1), np.float64(2), np.int8(3), np.bool_(True), np.str_("é"), np.str_("")),
        *(np.complex64(1j), np.datetime64("2020-01"), np.timedelta64(3, "h"), np.bytes_(b"x")),
    ]


def frames():
    pd = pytest.importorskip("pandas")
    days = pd.date_range("2021-03-27", periods=3, tz="Europe/Paris", name="day")
    frame = pd.DataFrame(
        {
            "int": [1, 2, 2],
            "float": np.array([1, np.nan, 2], "f4"),
            "text": ["a", None, "a"],
            "object": pd.Series(["a", "b", "c"], dtype=object),
            "mixed": [pd.NA, pd.Timestamp("2020-01-01"), dt.time(1, 2)],
            "string": pd.array(["a", None, "c"], "string"),
            "Int": pd.array([1, None, 3], "UInt8"),
            "Float": pd.array([1, None, 3], "Float64"),
            "boolean": pd.array([True, None, False]),
            "category": pd.Categorical(["x", None, "y"], ["y", "x", "z"], ordered=True),
            "bins": pd.cut([1, 5, 9], 2),
            "zoned": days,
            "naive": pd.to_datetime(["2020-01-01", None, "2020-01-03"]),
            "span": days - days[0],
            "month": pd.period_range("2020-01", periods=3, freq="M"),
        }
    )
    return [
        frame,
        frame.iloc[:0],
        frame[[]],
        pd.DataFrame(),
        frame.set_index(days),
        frame[["int", "int"]].set_axis([7, 7, 7]),
        frame.set_index(["int", "text"]),
        frame.groupby("text")[["int", "float"]].agg(["min", "mean"]),
        frame[["int"]].set_index(days).resample("W").sum(),
        *(frame[["int"]].set_index(frame[name]) for name in frame),
    ]


@pytest.mark.parametrize("value", arrays(), ids=lambda value: str(value.dtype))
def test_numpy_values_keep_their_types(value):
    back = crossed(value)
    assert (back.dtype, back.shape, repr(back)) == (value.dtype, value.shape, repr(value))


@pytest.mark.slow
def test_pandas_values_keep_their_types():
    pd = pytest.importorskip("pandas")
    for frame in frames():
        pd.testing.assert_frame_equal(crossed(frame), frame, check_index_type=True)
        pd.testing.assert_index_equal(crossed(frame.index), frame.index, exact=True)
    frame = frames()[0]
    pd.testing.assert_series_equal(crossed(frame.dtypes), frame.dtypes)
    for _, column in frame.items():
        pd.testing.assert_series_equal(crossed(column), column)
        pd.testing.assert_extension_array_equal(crossed(column.array), column.array)
        assert crossed(column.dtype) == column.dtype
    for name in ("bins", "zoned", "naive", "span", "month"):
        assert repr(crossed(frame[name][2])) == repr(frame[name][2])
    assert crossed(pd.NA) is pd.NA and crossed(pd.NaT) is pd.NaT


@pytest.mark.slow
def test_tensors_arrive_detached():
    torch = pytest.importorskip("torch")
    grid = torch.arange(6).reshape(2, 3).T
    kinds = (torch.bool, torch.int64, torch.bfloat16, torch.float32, torch.complex64)
    odd = (torch.tensor(2.0), torch.zeros(0, 2), grid[:1, 1], torch.tensor([1j]).conj())
    for tensor in (*map(grid.to, kinds), *odd):
        torch.testing.assert_close(crossed(tensor), tensor, rtol=0, atol=0)
    weights = from_plain(*to_plain(torch.nn.Parameter(torch.ones(2))))
    assert weights.tolist() == [1, 1] and not weights.requires_grad
    for value in (grid.shape, grid.dtype, grid.device):
        assert crossed(value) == value
    assert to_plain(torch.nn.ReLU()) is None


@pytest.mark.parametrize("form", ["bsr", "coo", "csc", "csr", "dia", "dok", "lil"])
def test_sparse_matrices_keep_their_format(form):
    sparse = pytest.importorskip("scipy.sparse")
    for build in (sparse.coo_matrix, sparse.coo_array):
        back = crossed(build(np.array([[0, 2, 0], [3, 0, 0]], "f4")).asformat(form))
        assert back.dtype == "f4" and back.toarray().tolist() == [[0, 2, 0], [3, 0, 0]]


def test_other_values_are_left_alone():
    loop = np.empty(1, object)
    loop[0] = loop
    for value in (1, [np.int8(1)], object(), np.array([object()]), np.add, np.ndarray, loop):
        assert to_plain(value) is None


def test_packing_imports_no_library():
    code = (
        "import sys; from grader.worker.library_values import to_plain; to_plain(object());"
        "sys.exit(bool({'numpy', 'pandas', 'torch', 'scipy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


ONE = ["numpy.array", ["<i8", [1], (5).to_bytes(8, "little")]]


@pytest.mark.parametrize(
    ("tag", "data"),
    [
        ("os.system", "x"),
        ([], None),
        ("numpy.array", ["|O8", [1], b"12345678"]),
        ("numpy.array", ["<f8", [10**9, 0], b""]),
        ("numpy.array", ["<f8", [1], 10**12]),
        ("numpy.array", ["<U1", [1], b"\xff" * 4]),
        ("numpy.array", ["<M8[0s]", [1], b"12345678"]),
        ("numpy.records", [[10**9], [["a", ONE]]]),
        ("datetime", ["2020-01-01T00:00:00", "../../etc/passwd", 0]),
        ("Decimal", "1e999999999"),
        ("pandas.RangeIndex", [[0, 10**12, 1], None]),
        ("pandas.Series", [["pandas.RangeIndex", [[0, 10**6, 1], None]], ONE, None]),
        ("pandas.Categorical", [ONE, ["pandas.Index", [ONE, None, None]], False]),
        ("scipy.sparse", ["csr", True, [2, 2], ONE, ONE, ONE]),
        ("scipy.sparse", ["csr", True, [10**10, 9], ONE, ONE, ONE]),
    ],
)
def test_malformed_data_is_refused(tag, data):
    with pytest.raises(ValueError):
        from_plain(tag, data)


@pytest.mark.slow
def test_damaged_data_gives_a_value_or_value_error():
    rng, refused = random.Random(0), 0
    packed = [list(to_plain(value)) for value in (*arrays(), *frames())]
    for _ in range(1500):
        part = whole = copy.deepcopy(rng.choice(packed))
        while isinstance(inner := part[at := rng.randrange(len(part))], list) and inner:
            if rng.random() < 0.15:
                break
            part = inner
        part[at] = rng.choice([None, -1, 10**15, "x", b"", [], ONE, 0.5, rng.choice(packed)])
        try:
            from_plain(*whole)
        except ValueError:
            refused += 1
    assert refused > 1000
