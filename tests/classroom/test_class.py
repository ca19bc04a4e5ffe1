"""`grader class`, through the real command."""

import json
import shutil
import signal
import time

import pytest

from tests.classroom.fixtures import (
    DOWNLOADS,
    HALF,
    LATE,
    OTHER_HALF,
    PROJECT,
    RIGHT,
    ROSTERS,
    SECRET,
    case,
    grader,
    make_course,
    read_csv,
    scores,
    start,
    write_tree,
    zipped,
)
from tests.support import small_course, succeed

COMMAND = ["class", "download", "-p", "sums", "-o", "run"]
THREE = {"ann/sums.py": RIGHT, "bo/sums.py": HALF, "cy/sums.py": OTHER_HALF}


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path)


def grade(course, download=None, *options, roster=None, status=0):
    write_tree(course / "download", download or {})
    if roster:
        write_tree(course, {"roster.csv": roster})
        options = (*options, "--roster", "roster.csv")
    return grader(course, *COMMAND, "--jobs", 1, *options, status=status)


def rows(course):
    return {row["id"]: row for row in read_csv(course / "run/grades.csv")}


def text(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.slow
def test_everyone_gets_a_row_whatever_they_hand_in(course):
    download = {
        "bom/Sums.py": "\ufeff" + RIGHT.replace("\n", "\r\n"),
        "helped.zip": zipped({"p/sums.py": "from lib.work import *", "p/lib/work.py": RIGHT}),
        "syntax/sums.py": "def double(:",
        "corrupt.zip": b"PK\x03\x04 cut short",
        "bomb.zip": zipped({"sums.py": b" " * (8 << 20)}),
        "twice/a/sums.py": RIGHT,
        "twice/b/sums.py": HALF,
        "essay.pdf": b"%PDF",
        "outside.zip": zipped({"../../../sums.py": HALF}),
        "stranger/sums.py": RIGHT,
    }
    ids = ["bom", "helped", "syntax", "corrupt", "bomb", "twice", "essay", "outside", "absent"]
    roster = "id,name\n" + "".join(f"{id},=cmd <script>{id}</script>\n" for id in ids)
    output = grade(course, download, roster=roster + "../../escape,Sam\n")
    assert scores(course / "run") == {
        "bom": "5",
        "helped": "5",
        "syntax": "0",
        "outside": "2",
        **dict.fromkeys(["corrupt", "bomb", "twice", "essay"], "unreadable"),
        **dict.fromkeys(["absent", "../../escape"], "no submission"),
        "unmatched-stranger": "needs attention",
    }
    assert "limit of 4 MB" in output and "different copies" in output
    assert rows(course)["bom"]["name"].startswith("'=cmd")
    assert (course / "run/sources/helped/lib/work.py").is_file()
    for page in (course / "run").rglob("*.html"):
        assert "<script>bo" not in text(page) and str(SECRET) not in text(page)
    summary = text(course / "run/summary.html")
    assert "75%" in summary and "50%" in summary and "syntax" in summary

    export = ["export", "run", "--to", "csv", "-o", "out.csv", "--zero-missing"]
    assert "stranger" in grader(course, *export, status=2)
    mended = {
        "mapping.csv": "submission,student\nstranger,absent\n",
        "replacements/twice/sums.py": RIGHT,
        "adjustments.csv": "student,score,reason\nessay,0,No code\n",
    }
    write_tree(course / "run", mended)
    grade(course)
    grader(course, *export)
    assert {row["id"]: row["score"] for row in read_csv(course / "out.csv")} == {
        "bom": "5",
        "helped": "5",
        "syntax": "0",
        "outside": "2",
        "twice": "5",
        "absent": "5",
        "essay": "0",
        "../../escape": "0",
    }


@pytest.mark.parametrize(
    ("lms", "roster"),
    [("moodle", "moodle"), ("blackboard", "blackboard"), ("gradescope", "csv")],
)
def test_lateness_comes_from_the_download_or_the_worksheet(tmp_path, lms, roster):
    course = make_course(tmp_path, LATE)
    assert f"{lms.title()} download" in grade(course, DOWNLOADS[lms], roster=ROSTERS[roster])
    figures = [(r["raw score"], r["late penalty"], r["score"]) for r in rows(course).values()]
    assert figures == [("5", "0", "5"), ("2", "0", "2"), ("3", "0.6", "2.4"), ("", "", "")]
    assert "0.6, for 2 days" in "".join(map(text, (course / "run/feedback").iterdir()))


@pytest.mark.slow
def test_canvas_has_no_times_and_hides_a_groups_members(tmp_path):
    course = make_course(tmp_path, LATE)
    download = {"team_1_501_7001_sums.py": RIGHT, "delapeñazoë_LATE_503_7004_sums.py": RIGHT}
    assert "carries no times" in grade(course, download, roster=ROSTERS["canvas"])
    assert scores(course / "run")["503"] == "needs attention"
    export = ["export", "run", "--to", "canvas", "--column", "Sums", "-o", "out.csv"]
    assert "mapping.csv" in grader(course, *export, "--zero-missing", status=2)
    files = {
        "mapping.csv": "submission,student\n501,501\n501,502\n",
        "extensions.csv": "student,submitted\nz_pena,2026-03-03 09:00\n",
    }
    write_tree(course / "run", files)
    grade(course)
    assert scores(course / "run") == {"501": "5", "502": "5", "503": "4.5", "504": "no submission"}
    assert sorted(path.name for path in (course / "run/sources").iterdir()) == ["501", "503"]


def test_work_split_over_attempts_is_not_half_graded(course):
    project = PROJECT.replace("[sums.py]", "[sums.py, more.py]")
    write_tree(course, {"test_cases/sums/project.yaml": project, "reference/sums/more.py": ""})
    download = {
        "1-8 - Ann - Mar 1, 2026 900 AM/sums.py": RIGHT,
        "1-8 - Ann - Mar 1, 2026 901 AM/more.py": "",
    }
    assert "only an earlier attempt has sums.py" in grade(course, download)
    assert scores(course / "run") == {"1": "needs attention"}


@pytest.mark.slow
def test_a_regrade_runs_only_what_changed_and_keeps_adjustments(course):
    assert "Ran 9 cases of 3 submissions" in grade(course, THREE)
    saved = json.loads(text(course / "run/results/bo.json"))
    assert saved["format"] == 1 and saved["submission"] and saved["checks"]
    assert saved["result"]["confinement"] != "none" and len(saved["cases"]) == 3

    write_tree(course, {"run/adjustments.csv": "student,add,reason\nbo,0.5,Bonus\n"})
    assert "Ran 0 cases of 0 submissions" in grade(course)

    write_tree(course, {"test_cases/sums/q2/pair.yaml": case([1, 1], 2)})
    assert "Ran 3 cases" in grade(course)
    moved = {"id": "bo", "name": "bo", "before": "2.5", "after": "5.5", "questions": "q2"}
    assert read_csv(course / "run/changes.csv") == [moved]

    (course / "test_cases/sums/q1/hidden/large.yaml").unlink()
    write_tree(course, {"test_cases/sums/project.yaml": PROJECT.replace("points: 2", "points: 4")})
    assert "Ran 0 cases of 3" in grade(course)
    assert scores(course / "run") == {"ann": "7", "bo": "7.5", "cy": "3"}

    write_tree(course, {"run/results/ann.json": '{"format": 1, "subm'})
    assert "Ran 4 cases of 2" in grade(course, {"cy/sums.py": RIGHT})
    write_tree(course, {"test_cases/sums/data/table.txt": "a check may read this"})
    assert "Ran 6 cases of 3" in grade(course)


def test_a_partial_download_does_not_turn_earlier_work_into_zeros(course):
    grade(course, THREE, roster="id\nann\nbo\ncy\n")
    (course / "download/bo/sums.py").unlink()
    assert "an earlier run had a submission" in grade(course)
    assert scores(course / "run") == {"ann": "5", "bo": "needs attention", "cy": "3"}


@pytest.mark.slow
def test_an_export_never_misses_a_change_made_after_the_run(course):
    grade(course, THREE)
    export = ["export", "run", "--to", "csv", "-o", "out.csv"]
    make_course(course, LATE)
    assert "late policy" in grader(course, *export, status=2)
    make_course(course)
    write_tree(course, {"run/mapping.csv": "submission,student\nbo,ignore\n"})
    assert "mapping.csv" in grader(course, *export, status=2)
    assert "In the last run, but not in this one: bo." in grade(course)
    grader(course, *export)
    write_tree(course, {"run/replacements/cy/sums.py": RIGHT})
    assert "replacements/" in grader(course, *export, status=2)


@pytest.mark.slow
def test_work_packed_from_an_old_handout_is_marked(tmp_path):
    course = small_course(tmp_path)
    readme = course / "reference/sums/README.md"
    for student in ("ann", "bo"):
        readme.write_text(f"{text(readme)}\nReissued.\n", encoding="utf-8")
        handout = tmp_path / student
        succeed("handout", "-o", handout, cwd=course)
        for name in ("totals.py", "words.py"):
            shutil.copy(course / "reference/sums" / name, handout)
        packed = course / "download" / f"{student}.zip"
        succeed("pack", "-o", packed, cwd=handout, launcher=handout / "grader.py")
    output = grade(course, {"cy/totals.py": text(course / "reference/sums/totals.py")})
    assert "older handout, and graded as usual: ann." in output
    assert "Lacking a file, so its questions score 0: cy." in output
    assert rows(course)["ann"]["score"] == rows(course)["ann"]["out of"]
    for student, row in rows(course).items():
        page = text(course / f"run/feedback/{student}.html")
        assert ("older handout" in page) == ("older handout" in row["notes"]) == (student == "ann")


def test_a_broken_course_grades_nobody(course):
    write_tree(course, {"test_cases/sums/q2/pair.yaml": case([3, 4], 8)})
    assert "q2/pair" in grade(course, THREE, status=2)
    assert not (course / "run/results").exists()


FRAGILE_KIND = """\
import os
from grader.api.general import GENERAL_KINDS

class Fragile(GENERAL_KINDS["call"]):
    def check(self, answer):
        print("a stray print")
        if "41" in repr(answer):
            raise KeyError("a bug in the check")
        if "42" in repr(answer):
            os._exit(1)
        return super().check(answer)
"""


@pytest.mark.slow
def test_our_faults_are_never_zeros(course):
    project = PROJECT.replace(
        "total], defaults: {kind: call}",
        "total], defaults: {kind: own, input: {function: sums.total}}",
    )
    files = {"project.yaml": f"{project}kinds: {{own: kinds.Fragile}}\n", "kinds.py": FRAGILE_KIND}
    write_tree(course / "test_cases/sums", files)
    answers = {"ann": "41", "bo": "42", "cy": "sum(xs)"}
    download = {f"{id}/sums.py": RIGHT.replace("sum(xs)", code) for id, code in answers.items()}
    grade(course, download)
    assert scores(course / "run") == {"ann": "needs attention", "bo": "needs attention", "cy": "5"}
    export = ["export", "run", "--to", "csv", "-o", "out.csv", "--zero-missing"]
    assert "a bug in the check" in grader(course, *export)
    assert [row["id"] for row in read_csv(course / "out.csv")] == ["cy"]
    grader(course, *export, "--drop", "q2")
    assert [row["id"] for row in read_csv(course / "out.csv")] == ["ann", "cy"]


def wait_for(path, process):
    deadline = time.monotonic() + 120
    while not path.exists():
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.slow
def test_a_wall_clock_time_out_or_a_dead_worker_is_retried_before_it_counts(course):
    marker = course / "stalled-once"
    stall = f"import os, time; os.path.exists({str(marker)!r}) or time.sleep(60); return sum(xs)"
    stalls_once = RIGHT.replace("return sum(xs)", stall)
    sleeps = RIGHT.replace("return sum(xs)", "import time; time.sleep(60)")
    dies = f"import os; os.path.exists({str(marker)!r}) or os._exit(9)"
    dies_once = RIGHT.replace("return sum", f"{dies}; return sum").replace(
        "return 2",
        f"if x > 99: {dies}\n    return 2",  # on the hidden case alone
    )
    # They are unconfined only so that they can see the marker.
    download = {"al/sums.py": dies_once, "ann/sums.py": stalls_once, "bo/sums.py": sleeps}
    write_tree(course / "download", download)
    with start(course, *COMMAND, "--jobs", 1, "--unconfined") as process:
        wait_for(course / "run/results/ann.json", process)
        first = [json.loads(text(course / f"run/results/{id}.json")) for id in ("al", "ann")]
        marker.touch()
        process.communicate(timeout=200)
    assert [(each["result"]["score"], each["settled"]) for each in first] == [
        (0, False),
        (2, False),
    ]
    assert scores(course / "run") == {"al": "5", "ann": "5", "bo": "2"}
    assert "Ran 0 cases" in grade(course, None, "--unconfined")


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_it_resumes_to_the_same_result(course, ending):
    slow = "import time; time.sleep(0.3)\n"
    download = {f"s{n}/sums.py": slow + [RIGHT, HALF][n % 2] for n in range(8)}
    write_tree(course / "download", download)
    with start(course, *COMMAND, "--jobs", 2) as process:
        wait_for(course / "run/results/s0.json", process)
        process.send_signal(getattr(signal, ending))
        # This returns only once every process that shares the output has ended.
        assert "Traceback" not in process.communicate(timeout=100)[0]
    assert "did not finish" in grader(course, "export", "run", "--to", "csv", "-o", "x", status=2)
    left = 8 - len(list((course / "run/results").glob("*.json")))
    assert 0 < left < 8 and f"of {left} submissions" in grade(course)
    assert scores(course / "run") == {f"s{n}": "52"[n % 2] for n in range(8)}


def test_it_keeps_out_of_folders_that_are_not_its_own(course):
    from grader.classroom.run.folder import RunFolder

    write_tree(course, {"run/sources/thesis.txt": "mine"})
    assert "holds other files" in grade(course, THREE, status=2)
    assert text(course / "run/sources/thesis.txt") == "mine"
    with RunFolder(course / "busy").claimed():
        assert "Another run" in grade(course, None, "-o", "busy", status=2)
