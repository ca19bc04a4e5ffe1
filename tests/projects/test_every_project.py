import pytest

from tests.support import PROJECTS, ROOT, succeed, write_files

SEEDED = f"""
    import sys
    sys.path.insert(0, {str(ROOT)!r})
    from grader.authoring.scaffold import start
    from grader.cli.main import run
    start.fresh_seed = lambda: "the same in every test run"
    run()
"""


@pytest.mark.slow
@pytest.mark.parametrize("project", PROJECTS)
def test_a_course_made_by_init_verifies(project, tmp_path):
    """With new hidden cases. This also grades the reference in its handout, confined.

    No note means that the page of every known mistake keeps the rules too.
    """
    launcher = write_files(tmp_path, {"seeded.py": SEEDED}) / "seeded.py"
    succeed("init", course := tmp_path / "course", "-p", project, "--jobs", 1, launcher=launcher)
    report = succeed("verify", "--seeds", 1, "--jobs", 1, cwd=course).stdout
    assert f"{project}: verified." in report and "note:" not in report, report


@pytest.mark.slow
@pytest.mark.parametrize("project", PROJECTS)
def test_the_bundled_cases_and_template_are_current(project):
    succeed("template", "--check", "-p", project)
    succeed("-p", project, "--reference")
