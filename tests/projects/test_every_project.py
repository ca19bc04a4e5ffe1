import pytest

from tests.support import PROJECTS, succeed


@pytest.mark.slow
@pytest.mark.parametrize("project", PROJECTS)
def test_a_course_made_by_init_verifies(project, tmp_path):
    """With new hidden cases. This also grades the reference in its handout, confined.

    No note means that the page of every known mistake keeps the rules too.
    """
    succeed("init", tmp_path, "-p", project, "--jobs", 1)
    succeed("generate", "--renew-hidden", "the same in every test run", "--jobs", 1, cwd=tmp_path)
    report = succeed("verify", "--seeds", 1, "--jobs", 1, cwd=tmp_path).stdout
    assert f"{project}: verified." in report and "note:" not in report, report


@pytest.mark.slow
@pytest.mark.parametrize("project", PROJECTS)
def test_the_bundled_cases_and_template_are_current(project):
    succeed("template", "--check", "-p", project)
    succeed("-p", project, "--reference")
