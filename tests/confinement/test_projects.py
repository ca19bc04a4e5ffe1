"""Every question's driver and reference work confined. benchmarks/confinement.py runs all cases."""

import pytest

from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.submission.model import reference_submission
from tests.confinement import machines
from tests.support import ROOT

pytestmark = machines.needs_linux


@pytest.mark.parametrize("name", load_course(ROOT).project_ids)
def test_the_reference_passes_a_case_of_every_question_confined(name):
    project = load_project(load_course(ROOT), name)
    with Judge(project, confined=True) as judge:
        picked = [judge.cases(question, hidden=False)[0] for question in project.questions]
        result = judge.grade(reference_submission(project), picked=picked)
    assert result.confinement != "none"
    assert [case for case in result.cases if not case.passed] == []
