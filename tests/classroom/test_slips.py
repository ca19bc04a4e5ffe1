"""A command in the wrong folder, or a forgotten step, must not lead to wrong grades."""

import shutil
import subprocess

import pytest

from tests.classroom.fixtures import RIGHT, case, grader, make_course, read_csv, write_tree
from tests.support import edit, snapshot

EXPORT = ["export", "run", "--to", "csv", "-o", "scores.csv"]


def grade(course, run="run", status=0):
    write_tree(course, {"download/ann/sums.py": RIGHT})
    return grader(course, "class", "download", "-o", run, "--jobs", 1, status=status)


@pytest.fixture
def course(tmp_path):
    course = make_course(tmp_path / "course")
    grade(course)
    return course


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["class", "download", "-o", "out"], "no course here"),
        (["handout", "-o", "out"], "no course here"),
        (["gradescope"], "no course here"),
        (["pack"], "no handout here"),
        (["update", "new.zip"], "no handout here"),
    ],
)
def test_the_bundled_course_does_not_stand_in_for_ones_own(tmp_path, command, message):
    write_tree(tmp_path, {"download/ann/search.py": "pass"})
    make_course(tmp_path / "mine")
    before = snapshot(tmp_path)
    assert message in grader(tmp_path, *command, status=2)
    assert snapshot(tmp_path) == before


@pytest.mark.slow
def test_the_bundled_course_is_named_where_it_is_used(tmp_path):
    assert "the bundled course" in grader(tmp_path, "handout", "-o", "search.zip")
    assert "the bundled course" not in grader(make_course(tmp_path), "list")


@pytest.mark.slow
def test_only_its_own_course_regrades_a_run(course, tmp_path):
    copy = shutil.copytree(course, tmp_path / "copy")
    before = snapshot(course / "run")
    assert "was graded by the course in" in grade(copy, course / "run", status=2)
    assert snapshot(course / "run") == before
    assert "No score moved" in grade(copy)
    shutil.move(course / "run", tmp_path / "run")
    assert "No score moved" in grade(course.rename(tmp_path / "moved"), tmp_path / "run")


@pytest.mark.slow
@pytest.mark.parametrize("change", ["points", "added", "dropped"])
def test_an_export_waits_for_the_regrade(course, change):
    project = course / "test_cases/sums"
    if change == "points":
        edit(project / "project.yaml", "points: 2", "points: 4")
    elif change == "added":
        write_tree(project, {"q1/more.yaml": case(3, 6)})
    else:
        (project / "q1/hidden/large.yaml").unlink()
    assert "has changed since the run" in grader(course, *EXPORT, status=2)
    grader(course, *EXPORT, "--as-graded")
    assert read_csv(course / "scores.csv")[0]["score"] == "5"
    grade(course)
    grader(course, *EXPORT)
    assert read_csv(course / "scores.csv")[0]["score"] == ("7" if change == "points" else "5")


@pytest.mark.slow
def test_an_export_ignores_rewording_and_says_when_it_scales(course):
    write_tree(course, {"reference/sums/README.md": "# Reworded\n"})
    edit(course / "course.yaml", "Tiny", "Small")
    assert "scaled" not in grader(course, *EXPORT)
    assert "scaled from the project's 5 points" in grader(course, *EXPORT, "--points", 10)


def test_git_leaves_out_a_run(course):
    subprocess.run(["git", "init", "-q"], cwd=course, check=True)
    status = subprocess.check_output(["git", "status", "--short"], cwd=course, text=True)
    assert "course.yaml" in status and "run/" not in status
