"""Tables and tensors in YAML cases, and the versions that ship."""

import sys
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from grader.api.comparing import difference
from grader.authoring.generate.case_text import storable
from grader.course.loading import load_course, load_project
from grader.course.versions import VERSIONS, major_minor, version_notes
from grader.packaging.requirements import (
    autograder_requirements,
    student_requirements,
    versions_file,
)
from grader.worker import wire
from tests.support import ROOT, grader, succeed, write_files

SOLUTION = """
    import pandas as pd

    def totals(rows):
        sales = pd.DataFrame(rows, columns=["city", "day", "sold"])
        sales["day"] = pd.to_datetime(sales["day"])
        return sales.groupby(["city", "day"]).mean().sort_values("sold", ascending=False)
"""
CASE = """
    kind: call
    input: {args: [[[Oslo, '2021-01-01', 1], [Rome, '2021-01-02', 5], [Bern, '2021-01-02', null]]]}
"""


@pytest.mark.slow
def test_a_frame_is_stored_readably_and_explained_by_label(tmp_path):
    pytest.importorskip("pandas")
    files = {
        "course.yaml": "{format: 1, title: Shop}",
        "test_cases/shop/project.yaml": "{title: Shop, files: [shop.py], imports: [pandas], "
        "questions: {q1: {title: Totals, points: 1, functions: [shop.totals]}}}",
        "test_cases/shop/q1/three.yaml": CASE,
        "reference/shop/shop.py": SOLUTION,
        "summed/shop.py": SOLUTION.replace("mean", "sum"),
        "rising/shop.py": SOLUTION.replace("False", "True"),
    }
    write_files(tmp_path, files)
    here = {"cwd": tmp_path, "launcher": "-mgrader", "env": {"PYTHONPATH": str(ROOT)}}
    succeed("generate", "--jobs", "1", **here)
    assert (
        "[Rome, '2021-01-02 00:00:00']" in (tmp_path / "test_cases/shop/q1/three.yaml").read_text()
    )
    succeed("--reference", **here)
    summed, rising = (
        grader("--submission", name, "--unconfined", **here) for name in ("summed", "rising")
    )
    assert summed.returncode == rising.returncode == 1
    assert "at ['sold'][('Bern', '2021-01-02 00:00:00')]" in summed.stdout
    assert "labels in the order [('Oslo'" in rising.stdout


def test_a_series_is_compared_by_label_and_order():
    pd = pytest.importorskip("pandas")
    series = wire.copy(pd.Series({"b": 1.0, "a": float("nan")}))
    assert not difference(series, {"b": 1, "a": None})
    assert difference(series, {"b": 2, "a": None}).path == ("b",)
    assert difference(series, {"b": 1}).expected == "no such label"
    assert difference(series, {"b": 1, "c": None}).path == ("c",)
    assert difference(series, {"a": None, "b": 1})
    assert not difference(series, {"a": None, "b": 1}, unordered=True)
    assert difference(series, [1, None])
    assert not difference(wire.copy(pd.Series([4, 5])), [4, 5])
    assert wire.copy(pd.Series([4, 5], ["a", "a"])) == [("a", 4), ("a", 5)]
    assert wire.copy([pd.Index(["a"]), pd.NA, pd.Categorical([1, None])]) == [
        ["a"],
        None,
        [1, None],
    ]
    assert storable(pd.DataFrame({"x": [1]}, ["a"])) == {"x": {"a": 1}}
    assert type(wire.copy(pd.Series([1]).groupby([0]))) is wire.Opaque


def test_a_huge_sparse_matrix_is_not_filled_in():
    sparse = pytest.importorskip("scipy.sparse")
    with pytest.raises(wire.WireError, match="more than"):
        wire.encode(sparse.coo_matrix((10**6, 10**6)))


def test_labelled_values_are_held_to_the_depth_limit():
    with pytest.raises(wire.WireError):
        wire.decode(b'{"labelled":[0,' * 150 + b"0" + b"]}" * 150)


@pytest.mark.parametrize("build", [student_requirements, autograder_requirements])
def test_numpy_is_pinned_only_on_pythons_that_have_our_version(build):
    project = load_project(load_course(ROOT), "tracking")
    lines = map(Requirement, build(project).splitlines())
    (pin,) = (line for line in lines if line.name == "numpy" and line.marker)
    ours = metadata.distribution("numpy")
    assert str(pin.specifier) == f"=={major_minor(ours.version)}.*"
    supported = Requirement("python" + ours.metadata["Requires-Python"]).specifier
    pinned = [n for n in range(10, 30) if pin.marker.evaluate({"python_version": f"3.{n}"})]
    assert sys.version_info[1] in pinned and 29 not in pinned
    assert all(f"3.{minor}" in supported for minor in pinned)


def test_other_versions_are_noted_once(tmp_path):
    course = load_course(ROOT)
    assert not versions_file(load_project(course, "search")) and not version_notes(tmp_path)
    write_files(tmp_path, versions_file(load_project(course, "tracking")))
    assert (tmp_path / VERSIONS).exists() and not version_notes(tmp_path)
    write_files(tmp_path, {VERSIONS: "numpy 1.1\nPyYAML 0.1\nabsent 1.0\nnonsense\n"})
    (note,) = version_notes(tmp_path)
    assert "made with numpy 1.1, PyYAML 0.1, but" in note
    assert f"used numpy {major_minor(metadata.version('numpy'))}," in note
    assert not version_notes(tmp_path)
