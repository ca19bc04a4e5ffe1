import pytest

from tests.support import grader, write_files

collect_ignore = ["idioms"]


@pytest.fixture
def bring(tmp_path):
    """Runs `grader new one` on these files, and gives the course and the command's output."""

    def run(files, *arguments, status=0):
        given, course = write_files(tmp_path / "given", files), tmp_path / "course"
        course.mkdir()
        words = [word if word.startswith("--") else given / word for word in arguments]
        done = grader("new", "one", *words, "--jobs", 1, cwd=course)
        assert done.returncode == status, done.stdout + done.stderr
        return course, done.stdout + done.stderr

    return run
