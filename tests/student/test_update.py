import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.student.merging import merged
from tests.student.handouts import contents, edit, student
from tests.support import graded, small_course, succeed, write_files

STUB = "    # Your code goes here.\n    raise NotImplementedError\n"


@pytest.fixture(scope="module")
def reissued(tmp_path_factory):
    """A course with a new docstring in totals.py and one case renamed; and its new.zip."""
    course = small_course(tmp_path_factory.mktemp("reissued"))
    edit(course / "reference/sums/totals.py", "the numbers.", "the numbers, or 0.")
    cases = course / "test_cases/sums/q1"
    (cases / "pair.yaml").rename(cases / "couple.yaml")
    succeed("handout", "-o", course / "new.zip", cwd=course)
    return course


@pytest.mark.slow
def test_work_is_merged_and_only_the_old_zip_is_marked(handout, reissued):
    def notes():
        assert student(handout, "pack").returncode == 0
        zip_ = handout / "submission.zip"
        done, result = graded("--submission", zip_, "--unconfined", cwd=reissued)
        assert result["score"] == 2 and all(note in done.stdout for note in result["notes"])
        return result["notes"]

    edit(handout / "totals.py", STUB, "    return sum(numbers)\n")
    write_files(handout, {"helper.py": "mine"})
    before = (handout / "totals.py").read_text()
    assert "older handout" in notes()[0]

    assert student(handout, "update", reissued / "new.zip").returncode == 0
    assert (handout / "totals.py").read_text() == before.replace("numbers.", "numbers, or 0.")
    assert (handout / "backup/1/totals.py").read_text() == before
    assert (handout / "helper.py").read_text() == "mine"
    names = {path.stem for path in (handout / "test_cases/sums/q1").iterdir()}
    assert "couple" in names and "pair" not in names
    assert notes() == []
    assert student(handout, "update", reissued / "new.zip").stdout == "Already up to date.\n"


def test_a_collision_leaves_the_work_alone_and_other_edits_are_backed_up(handout, reissued):
    mine = {"totals.py": "total = sum\n", "README.md": "notes", "test_cases/sums/q1/pair.yaml": "#"}
    done = student(write_files(handout, mine), "update", reissued / "new.zip")
    assert "Copy what you need from totals.py.new" in done.stdout
    assert (handout / "totals.py").read_text() == mine.pop("totals.py")
    assert "or 0." in (handout / "totals.py.new").read_text()
    assert contents(handout / "backup/1") == {name: text.encode() for name, text in mine.items()}


@pytest.mark.parametrize("damaged", ["course.yaml", "handout.json"])
@pytest.mark.parametrize("how", ["lost", "garbled"])
def test_doctor_finds_damage_and_update_repairs_it(handout, issued, damaged, how):
    write_files(handout, {"totals.py": "total = sum\n", damaged: "{"})
    if how == "lost":
        (handout / damaged).unlink()
    done = student(handout, "doctor")
    assert done.returncode == 1 and damaged in done.stdout and "grader.py update" in done.stdout
    assert student(handout, "update", issued / "sums.zip").returncode == 0
    done = student(handout, "doctor")
    assert done.returncode == 0 and "A case of sums can be run" in done.stdout
    assert (handout / "totals.py").read_text() == "total = sum\n"


def test_what_is_no_fresh_handout_of_this_project_changes_nothing(handout, issued, tmp_path):
    (tmp_path / "cut.zip").write_bytes((issued / "sums.zip").read_bytes()[:5000])
    write_files(shutil.copytree(issued / "sums", tmp_path / "used"), {"words.py": "theirs"})
    other = shutil.copytree(issued / "sums", tmp_path / "other")
    edit(other / "handout.json", '"project": "sums"', '"project": "search"')
    before = contents(handout)
    for name, cause in [
        ("cut.zip", "not a whole handout zip"),
        ("absent.zip", "Cannot read"),
        ("used", "words.py in"),
        ("other", "is a handout for search, but this is sums"),
    ]:
        done = student(handout, "update", tmp_path / name)
        assert done.returncode == 2 and cause in done.stderr
    assert contents(handout) == before


def test_a_course_is_never_updated_as_a_handout(issued, tmp_path):
    course = small_course(tmp_path)
    shutil.copy(issued / "sums/grader.py", course)
    shutil.copytree(issued / "sums/grader", course / "grader")
    done = student(course, "update", issued / "sums.zip")
    assert done.returncode == 2 and "is not a handout" in done.stderr


OLD = [f"line {n}\n" for n in range(8)]
changes = st.dictionaries(st.integers(0, 7), st.tuples(st.booleans(), st.integers(0, 2)))


def changed(side, edits):
    """At some lines: keep or drop the line, and write some new ones."""
    lines = []
    for n, line in enumerate(OLD):
        keep, count = edits.get(n, (True, 0))
        lines += [line] * keep + [f"{side} {n}.{k}\n" for k in range(count)]
    return lines


@given(changes, changes)
def test_a_merge_keeps_the_changes_of_both_or_declines(mine, theirs):
    yours, new = changed("yours", mine), changed("new", theirs)
    both = merged(*map("".join, (OLD, yours, new)))
    if both is None:
        assert any(abs(a - b) <= 1 for a in mine for b in theirs)
        return
    lines = both.splitlines(keepends=True)
    dropped = set(OLD) - (set(yours) & set(new))
    assert sorted(lines) == sorted({*yours, *new} - dropped)
    for side in (yours, new):
        assert [line for line in lines if line in side] == [x for x in side if x not in dropped]
