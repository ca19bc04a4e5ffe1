import json
import shutil
import zipfile

import pytest

from tests.support import edit, graded, grader, snapshot, succeed, write_files

PROJECT = "test_cases/sums/project.yaml"


@pytest.mark.slow
def test_a_zip_holds_no_secret_and_grades_the_files_beside_it(course, tmp_path):
    for name in ("first.zip", "second.zip"):
        succeed("handout", "-o", tmp_path / name, cwd=course)
    assert (tmp_path / "first.zip").read_bytes() == (tmp_path / "second.zip").read_bytes()
    zipfile.ZipFile(tmp_path / "first.zip").extractall(tmp_path)
    handout = tmp_path / "sums"
    shipped = snapshot(handout)
    assert not [name for name in shipped if "hidden" in name or "staff/" in name]
    seed = (course / "reference/sums/staff/hidden_seed").read_bytes().strip()
    for secret in (b"running_total", b"secretsecret", b"total = number", seed):
        assert not [name for name, content in shipped.items() if secret in content]
    shutil.copy(course / "reference/sums/totals.py", handout)
    shutil.rmtree(course)
    write_files(handout, dict.fromkeys(("random.py", "yaml.py", "json.py"), "raise SystemExit(9)"))
    done, result = graded(cwd=handout, launcher="grader.py")
    assert (done.returncode, result["score"]) == (1, 2)
    assert "Grading sums: your files" in done.stdout


@pytest.mark.parametrize(
    ("source", "target", "words"),
    [
        ("reference/sums/totals.py", "test_cases/sums/oracle.py", "holds a solution region"),
        ("reference/sums/staff/hidden_seed", "test_cases/sums/data/notes.txt", "the seed"),
        ("test_cases/sums/q1/hidden/numbers_2.yaml", "test_cases/sums/q1/oops.yaml", "hidden case"),
    ],
)
def test_a_copied_secret_stops_the_handout(course, source, target, words):
    write_files(course, {target: (course / source).read_bytes()})
    done = grader("handout", "-o", "handout", cwd=course)
    assert done.returncode == 2 and words in done.stderr
    assert not (course / "handout").exists()


def test_solution_text_in_the_assignment_stops_the_handout(course):
    example = "For example:\n\n    return max((len(word) for word in words),default=0)"
    edit(course / "reference/sums/README.md", "Measure the longest word.", example)
    assert "README.md holds solution text" in grader("handout", "-o", "out", cwd=course).stderr


def test_a_link_to_a_secret_stops_the_handout(course):
    (course / "test_cases/sums/data").symlink_to(course / "reference/sums/staff")
    assert "is a link" in grader("handout", "-o", "out", cwd=course).stderr


@pytest.mark.slow
@pytest.mark.parametrize("command", ["handout", "gradescope"])
def test_a_case_that_the_reference_fails_is_not_put_before_students(course, command):
    edit(course / "test_cases/sums/q1/pair.yaml", "returns: 7", "returns: 8")
    done = grader(command, "-o", "out.zip", cwd=course)
    assert done.returncode == 2 and "falls short:\n  q1/pair" in done.stderr
    assert not (course / "out.zip").exists()


@pytest.mark.slow
def test_a_folder_with_work_in_it_is_not_overwritten(course):
    for _ in range(2):
        succeed("handout", "-o", "out", cwd=course)
    write_files(course, {"out/totals.py": "my work"})
    assert grader("handout", "-o", "out", cwd=course).returncode == 2
    assert (course / "out/totals.py").read_text() == "my work"


@pytest.mark.slow
def test_the_handout_follows_points_and_switches(course):
    edit(course / PROJECT, "points: 2", "points: 7")
    edit(course / PROJECT, "points: 3", "points: 3\n    enabled: false")
    succeed("handout", "-o", "out", cwd=course)
    handout = course / "out"
    text = (handout / "README.md").read_text()
    assert "(7 points)" in text and "q2" not in text
    assert not (handout / "test_cases/sums/q2").exists()
    assert "Not assigned" in (handout / "words.py").read_text()
    assert graded(cwd=handout, launcher="grader.py")[1]["max_score"] == 7


@pytest.mark.slow
def test_no_mistaken_code_ships_with_the_diagnoses(course):
    succeed("handout", "-o", "out", cwd=course)
    stored = json.loads((course / "out/test_cases/sums/diagnoses.json").read_bytes())
    assert set(stored["questions"]["q1"]["mistakes"][0]) == {"name", "hint", "fails", "marks"}


@pytest.mark.slow
def test_a_question_with_hidden_cases_only_can_be_handed_out(course, tmp_path):
    for path in course.glob("test_cases/sums/q2/*.yaml"):
        path.unlink()
    succeed("handout", "-o", tmp_path / "handout", cwd=course)
