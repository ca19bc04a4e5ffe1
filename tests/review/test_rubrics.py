"""Marks when their rubric changes."""

import pytest

from grader.classroom.gradebook.rubrics import read_questions
from grader.course.loading import load_course, load_project
from grader.course.model import RubricItem


@pytest.fixture
def with_rubric(ta, root):
    """Gives q2 these items, as a regrade would."""
    project, folder = load_project(load_course(root / "course")), ta.desk.folder

    def change(*items):
        rubric = tuple(RubricItem(*item) for item in items)
        questions = [q._replace(rubric=rubric) if q.id == "q2" else q for q in project.questions]
        run = folder.load()
        read_questions(project._replace(all_questions=questions), folder, folder.load(), run)
        folder.finish(run)
        return ta.grade("ada").known("q2")

    return change


def test_an_item_keeps_its_students_and_no_lookalike_takes_them(ta, with_rubric):
    with_rubric(("Part a is right", 1), ("Part b is right", 2))
    ta.mark("ada", "q2", 1)
    assert with_rubric(("Part b is right", 2), ("Part a is right", 1)) == 1
    assert with_rubric(("Part c is right", 3), ("Part a is right.", 1), ("Part b is right", 2)) == 1
    assert with_rubric(("Part a isn't right.", -1), ("Part b is right", 2)) is None


def test_an_item_that_is_copied_from_the_desk_into_project_yaml_stays_one(ta, with_rubric):
    ta.post("mark/q2/rubric", text="Draws a plot", points="1")
    ta.mark("ada", "q2", 3)
    assert with_rubric(("Names the outlier", 2), ("Draws a plot", 2)) == 2
    assert len(ta.desk.state().marks.rubrics["q2"]) == 2


def test_a_mark_does_not_outlast_the_score_that_it_started_from(ta, with_rubric):
    with_rubric()
    ta.mark("ada", "q2", points="1")
    assert "start from 0" in ta.post("mark/q2/rubric", 400, text="Vague", points="-1")["error"]
    assert with_rubric(("Vague", -1)) is None  # and not 4
    ta.mark("ada", "q2", 1)
    assert ta.grade("ada").known("q2") == 3
    assert with_rubric(("Vague", -1), ("Neat", 1)) is None  # and not 0


def test_a_rubric_of_deductions_that_is_made_at_the_desk_starts_from_full_marks(ta, with_rubric):
    with_rubric()
    ta.post("mark/q2/rubric", text="Vague", points="-1")
    ta.mark("ada", "q2", 1)
    assert ta.grade("ada").known("q2") == 3
