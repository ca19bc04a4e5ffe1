import json
import re
import shutil

import pytest

from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.student import showing
from tests.student.handouts import edit, student
from tests.support import ROOT, grader, succeed, write_files

MAZE = "%%%%%\n%P  %\n%%%.%\n%%%%%\n"


@pytest.fixture(scope="module")
def search(tmp_path_factory):
    """The search handout, with search.py solved except that q2 returns its plan backwards."""
    folder = tmp_path_factory.mktemp("search")
    succeed("handout", "-p", "search", "-o", folder)
    shutil.copy(ROOT / "reference/search/search.py", folder)
    with (folder / "search.py").open("a", encoding="utf-8") as file:
        file.write(
            "\nright = breadth_first_search\n"
            "def breadth_first_search(problem):\n"
            "    plan = right(problem)\n"
            "    return plan and plan[::-1]\n"
        )
    return folder


def pictures(path):
    found = re.findall('<script type="application/json">(.*?)</script>', path.read_text("utf-8"))
    return [json.loads(text) for text in found]


def plan_of(picture):
    marks = [
        *picture["marks"],
        *(m for one in picture.get("frames", ()) for m in one.get("add", ())),
    ]
    return next(mark["through"] for mark in marks if mark["type"] == "Line")


@pytest.mark.slow
def test_a_case_is_animated_and_opened_in_the_browser(search):
    browser = write_files(search, {"browser": '#!/bin/sh\necho "$1" > opened'}) / "browser"
    browser.chmod(0o755)
    done = student(search, "show", "q3/cheap_detour", env={"BROWSER": str(browser)})
    assert done.returncode == 0, done.stdout + done.stderr
    assert (search / "opened").read_text().strip() == (search / "grader-show.html").as_uri()
    yours, _ = pictures(search / "grader-show.html")
    assert [one["caption"] for one in yours["frames"][:2]] == ["Expansion 1: S", "Expansion 2: A"]
    assert plan_of(yours) == ["S", "A", "G"]


def test_a_question_shows_its_failure_or_else_a_maze(search):
    assert student(search, "show", "q2", "-o", "q2.html").returncode == 1
    assert "FAIL" in (search / "q2.html").read_text("utf-8") and pictures(search / "q2.html")
    assert student(search, "show", "q3", "-o", "q3.html").returncode == 0
    assert pictures(search / "q3.html")[0]["type"] == "Grid"


def test_the_report_draws_each_failure_beside_a_right_answer(search):
    done = student(search, "-q", "q2", "q3", "--html", "report.html", "--json", "report.json")
    assert done.returncode == 1
    cases = json.loads((search / "report.json").read_bytes())["questions"][0]["cases"]
    titles = [picture["title"] for picture in pictures(search / "report.html")]
    assert titles[:2] == ["Your search", "One right plan"]
    assert titles.count("Your search") == sum(case["status"] == "failed" for case in cases)


@pytest.mark.parametrize("saved", [MAZE.encode(), MAZE.replace("\n", "\r\n").encode("utf-8-sig")])
def test_a_maze_of_ones_own_is_drawn_and_not_graded(search, saved):
    write_files(search, {"my maze.txt": saved})
    assert student(search, "show", "q3", "my maze.txt", "-o", "own.html").returncode == 0
    (picture,) = pictures(search / "own.html")
    assert plan_of(picture) == [[1, 2], [2, 2], [3, 2], [3, 1]]
    walk = [mark for one in picture["frames"][-3:] for mark in one["show"] if "cell" in mark]
    assert [actor["cell"] for actor in walk] == plan_of(picture)[1:]
    assert "NOT GRADED" in (search / "own.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["q3", "odd.txt"], "odd.txt: row 2"),
        (["q3", "wide.txt"], "Save it as UTF-8"),
        (["q3", "absent.txt"], "There is no file absent.txt"),
        (["odd.txt"], "Name the question first"),
        (["q3", "-o", "search.py"], "must end in .html"),
    ],
)
def test_what_cannot_be_shown_is_explained(search, arguments, cause):
    write_files(search, {"odd.txt": MAZE.replace("P ", "P?"), "wide.txt": MAZE.encode("utf-16")})
    done = student(search, "show", *arguments)
    assert done.returncode == 2 and cause in done.stderr


@pytest.mark.slow
def test_each_case_is_run_once():
    judge = Judge(project := load_project(load_course(ROOT), "search"))
    question, ran = project.question("q3"), []
    attempt = judge.attempt
    judge.attempt = lambda case, *rest, **more: ran.append(case.id) or attempt(case, *rest, **more)
    with judge:
        cases = judge.cases(question, hidden=False)
        shown = showing.most_telling(judge, question, judge.reference)
        assert sorted(ran) == sorted(case.id for case in cases)
        assert shown.case.pictures and "points" in shown.standing[0]
        ran.clear()
        assert showing.one_case(judge, question, cases[0], judge.reference).case.pictures
        assert sorted(ran) == sorted(case.id for case in cases)


@pytest.mark.slow
def test_a_likely_cause_takes_the_place_of_the_hint(tmp_path):
    path, words = tmp_path / "page.html", ("-p", "search", "--variant", "dfs_takes_the_oldest")
    for what in ("q1", "q1/two_branches"):
        told = grader("show", what, *words, "-o", path).stdout
        for text in (told, path.read_text("utf-8")):
            assert "Likely cause: " in text and "Hint: " not in text
            assert "Rerun" in text and "points (" in text


@pytest.mark.slow
def test_a_case_that_passes_says_when_its_question_earns_too_little(tmp_path):
    words = ("-p", "search", "--variant", "count_of_pieces", "-o", tmp_path / "page.html")
    succeed("show", "q8/larder_1", *words)
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "✓ PASS" in page and ": 1/4 points" in page


def test_a_kind_with_no_picture_says_so(handout):
    edit(handout / "totals.py", "raise NotImplementedError", "return sum(numbers)")
    assert "has no picture. It passes." in student(handout, "show", "q1").stdout
    assert "cannot run on a file" in student(handout, "show", "q1", "README.md").stderr
    for case in handout.glob("test_cases/sums/q1/*.yaml"):
        case.unlink()
    assert "All cases of q1 are hidden" in student(handout, "show", "q1").stderr
