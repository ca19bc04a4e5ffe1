"""Written questions, rubrics and extra credit, outside the desk."""

import json
import zipfile

import pytest

from grader.course.loading import load_course, load_project
from grader.errors import UserError
from grader.judge.result import Result
from grader.report.gradescope import results_json
from grader.submission.find import read_work
from grader.submission.members import UnreadableSubmission
from grader.submission.notebooks import new_cell, notebook_bytes
from tests.review.fixtures import ANSWER, MODEL_ANSWER, RIGHT, drawn, make_course
from tests.support import edit, graded, grader, snapshot, succeed, write_files


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("    answer: why.md\n", "", "'functions', or 'answer'"),
        ("outlier, points: 3", "outlier, points: 5", "more than the question's 4"),
        ("names, points: 1", "names, points: 3", "no points for the cases"),
        ("Gives an example", "Names the outlier", "same text"),
        ("functions: [stats.mean]", "answer: mean.md", "with cases"),
        ("functions: [stats.mean]", "functions: [stats.mean], answer: mean.md", "`rubric` must"),
        ("answer: why.md", "answer: ../why.md", "like why.md"),
    ],
)
def test_a_slip_in_project_yaml_is_named(tmp_path, old, new, told):
    edit(make_course(tmp_path) / "test_cases/stats/project.yaml", old, new)
    with pytest.raises(UserError, match=told):
        load_project(load_course(tmp_path))


def test_an_answer_reaches_no_worker_and_does_not_hide_misnamed_code(tmp_path):
    project = load_project(load_course(make_course(tmp_path / "course")))
    write_files(tmp_path, {"a/stats.py": RIGHT, "a/Why (1).md": ANSWER, "b/why.md": ANSWER})
    work = read_work(project, tmp_path / "a")
    assert list(work.files) == ["stats.py"] and work.answers == {"why.md": ANSWER.encode()}
    write_files(
        tmp_path, {"b/stats copy.py": RIGHT, "course/student_template/stats/stats.py": RIGHT + "#"}
    )
    with pytest.raises(UnreadableSubmission, match="stats copy.py"):
        read_work(project, tmp_path / "b")


def test_a_graded_notebook_can_hold_an_answer(tmp_path):
    settings = make_course(tmp_path / "course") / "test_cases/stats/project.yaml"
    edit(settings, "[stats.py]", "[stats.ipynb]")
    edit(settings, "why.md", "stats.ipynb")
    notebook = notebook_bytes([new_cell("code", RIGHT), new_cell("markdown", ANSWER)], {})
    write_files(tmp_path, {"a/stats.ipynb": notebook})
    work = read_work(load_project(load_course(tmp_path / "course")), tmp_path / "a")
    assert list(work.files) == ["stats.py"] and work.answers == {"stats.ipynb": notebook}
    assert work.notes == ()


def test_gradescope_counts_only_the_cases_and_says_what_a_person_marks(root):
    result = Result.from_data(json.loads((root / "run/results/ada.json").read_bytes())["result"])
    document = json.loads(results_json(result, result))
    scored = {test["name"][:2]: test["max_score"] for test in document["tests"] if "score" in test}
    assert scored == {"q1": 2, "q3": 2, "q4": 0} and document["score"] == 5
    assert "q2: A person will mark why.md." in document["output"]
    assert "5/4 points, with 1 of extra credit" in document["output"]
    assert "a person can add 5," in document["output"]


@pytest.mark.slow
def test_a_project_of_written_questions_needs_no_code(tmp_path):
    settings = "title: Essay\nquestions: {q1: {title: Why, points: 4, answer: why.md}}\n"
    files = {"course.yaml": "format: 1\ntitle: T\n", "test_cases/essay/project.yaml": settings}
    write_files(course := tmp_path / "course", files)
    succeed("template", cwd=course)
    succeed("handout", "-o", tmp_path / "handout", cwd=course)
    write_files(tmp_path, {"all/a/why.md": ANSWER, "all/b/why.pdf": drawn("PDF"), "all/c/x": ""})
    said = succeed("class", "../all", "-o", "../run", "--jobs", 1, cwd=course).stdout
    assert "2 unmarked, 1 unreadable" in said and "none of why.md" in said


@pytest.mark.slow
def test_from_the_course_to_a_packed_answer(tmp_path):
    course, handout = make_course(tmp_path / "course"), tmp_path / "handout"
    succeed("template", cwd=course)
    assert "(9 points)" in succeed("list", cwd=course).stdout
    succeed("verify", "-q", "q2", "--seeds", 1, "--jobs", 1, cwd=course)
    assert "a person marks why.md" in grader("show", "q2", cwd=course).stderr
    succeed("handout", "-o", handout, cwd=course)
    files = snapshot(handout)
    assert files["why.md"].startswith(b"# q2") and not any("review" in name for name in files)
    assert not any(MODEL_ANSWER.encode() in content for content in files.values())
    no_extra = RIGHT.replace("max(values) - min(values)", "0")
    work = {"stats.py": no_extra, "why.md": "![](plots/a.png)", "plots/a.png": drawn("PNG")}
    work["why.pdf"] = drawn("PDF")
    write_files(handout, work)
    done, result = graded(cwd=handout, launcher="grader.py")
    assert done.returncode == 0 and "A person will mark why.md" in done.stdout
    assert (result["score"], result["max_score"], result["questions"][1]["by_hand"]) == (4, 4, 4)
    succeed("pack", cwd=handout, launcher="grader.py")
    assert set(work) <= set(zipfile.ZipFile(handout / "submission.zip").namelist())
