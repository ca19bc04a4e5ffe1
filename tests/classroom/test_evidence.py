"""A grade leaves only while the facts behind it hold."""

import json
import tarfile
from decimal import Decimal

import pytest

from grader.classroom.gradebook.grades import final_grades
from grader.classroom.lms.rosters import read_roster
from grader.classroom.run.folder import ClassRun, Row, RunFolder
from grader.submission.archives import archive_members
from grader.submission.members import Member, UnreadableSubmission
from tests.classroom.fixtures import (
    DOWNLOADS,
    HALF,
    LATE,
    OTHER_HALF,
    PROJECT,
    RIGHT,
    ROSTERS,
    grader,
    make_course,
    run_class,
    scores,
    write_tree,
    zipped,
)
from tests.support import small_course

HELD = "needs attention"
ADJUSTMENTS = "student,question,add,score,reason\n"


@pytest.mark.slow
def test_adjustments_wait_once_the_points_or_the_raw_score_change(tmp_path):
    uploads = {f"{name}/sums.py": HALF for name in ("ana", "ben", "cy", "di")}
    run_class(tmp_path, uploads)
    rows = "ana,,,4,Oral exam\nben,q2,1,,Unfair case\ncy,q1,,1,Style\ndi,,1,,Bonus\n"
    write_tree(tmp_path, {"run/adjustments.csv": ADJUSTMENTS + rows})
    project = PROJECT.replace("points: 3", "points: 98")
    write_tree(tmp_path, {"course/test_cases/sums/project.yaml": project})
    for _ in range(2):
        assert run_class(tmp_path, uploads) == {"ana": HELD, "ben": HELD, "cy": "1", "di": "3"}
    write_tree(tmp_path, {"run/adjustments.csv": ADJUSTMENTS + rows.replace("4,Oral", "80,Oral")})
    assert run_class(tmp_path, uploads)["ana"] == "80"


@pytest.mark.slow
def test_a_newer_upload_outdates_a_replacement_and_a_time(tmp_path):
    uploads = {f"{name}/sums.py": HALF for name in ("ana", "ben", "cy")}
    run_class(tmp_path, uploads, late=LATE)
    times = "student,submitted\nben,2026-03-01 10:00\n"
    write_tree(tmp_path, {"run/replacements/ana/sums.py": OTHER_HALF, "run/extensions.csv": times})
    assert run_class(tmp_path, uploads) == {"ana": "3", "ben": "2", "cy": "2"}
    newer = dict.fromkeys(uploads, RIGHT)
    assert run_class(tmp_path, newer) == {"ana": HELD, "ben": HELD, "cy": "5"}


@pytest.mark.slow
def test_vanished_work_is_held_for_every_partner_and_staff_files_stay(tmp_path):
    roster = "id,group\nana,C++\nben,C++\ncy,C#\ndi,\neve,\n"
    kept = {"di/sums.py": HALF, "C#/sums.py": HALF}
    first = run_class(tmp_path, kept | {"C++/sums.py": RIGHT, "eve.zip": "no zip"}, roster)
    assert first == {"ana": "5", "ben": "5", "cy": "2", "di": "2", "eve": "unreadable"}
    write_tree(tmp_path, {"run/feedback/remarks.txt": "Ours"})
    for _ in range(2):
        held = dict.fromkeys(["ana", "ben", "eve"], HELD)
        assert run_class(tmp_path, kept, roster) == first | held
    assert (tmp_path / "run/feedback/remarks.txt").read_text() == "Ours"


def test_a_page_leads_with_the_final_score_and_replaced_work_is_not_exported(tmp_path):
    run_class(tmp_path, DOWNLOADS["moodle"], ROSTERS["moodle"], LATE)
    page = (tmp_path / "run/feedback/903.html").read_text("utf-8").partition("<h1>")[2]
    assert page.index("2.4") < page.index("Raw score") < page.index("(20% of 3)")
    newer = ROSTERS["moodle"].replace(b"5:00 PM", b"6:00 PM")
    write_tree(tmp_path, {"newer.csv": newer})
    arguments = ["--to", "moodle", "--roster", tmp_path / "newer.csv", "-o", tmp_path / "out.csv"]
    output = grader(tmp_path / "course", "export", tmp_path / "run", *arguments, status=None)
    assert "(901): the work was replaced" in output


def grades_of(tmp_path, rows, late=None, files=()):
    run = ClassRun("sums", "Sums", "", "moodle", {"q1": 2, "q2": 3}, (), late, rows)
    return final_grades(RunFolder(write_tree(tmp_path, dict(files))), run)


@pytest.mark.parametrize(
    ("row", "status"),
    [
        ("q2,3,,Unfair", HELD),
        (",3,,Unfair", HELD),
        ("q2,2,,Unfair", "graded"),
        ("q2,3,,Bonus", "graded"),
    ],
)
def test_only_a_bonus_passes_full_marks(tmp_path, row, status):
    files = {"adjustments.csv": f"{ADJUSTMENTS}ana,{row}"}
    (grade,) = grades_of(tmp_path, [Row("ana", "", scores={"q1": 2, "q2": 1})], files=files)
    assert grade.status == status


def moodle_row(time, status="", due=""):
    status = f"Submitted for grading - {status} -  - "
    row = Row(time, "", submitted=f"2026-03-{time}", lms_status=status, lms_due=due)
    row.marked_late, row.extended_in_lms = " late" in status, "Extension" in status
    return row


DUE, UNTIL = "Monday, 2 March 2026, 11:59 PM", "Extension granted until: 4 March 2026, 11:59 PM"


@pytest.mark.parametrize(
    ("rows", "days"),
    [
        ([("02 10:00", "", DUE), ("06 10:00", "", "Friday, 6 March 2026, 11:59 PM")], [0, 0]),
        ([("04 10:00", UNTIL), ("05 08:00", f"8 hours 1 min late - {UNTIL}")], [0, 1]),
        # The teacher's profile is west of the course, and then east of it.
        ([("02 19:00",), ("02 22:30", "1 hour 31 mins late")], [0, 1]),
        ([("03 04:00",), ("03 07:30", "1 hour 31 mins late")], [0, 1]),
        ([("03 04:00", "", "3 March 2026, 5:59 AM")], [0]),
        ([("03 04:00",)], [HELD]),
    ],
)
def test_moodles_own_deadlines_and_zone(tmp_path, rows, days):
    grades = grades_of(tmp_path, [moodle_row(*row) for row in rows], LATE)
    assert [each.days_late if each.status == "graded" else each.status for each in grades] == days


def test_partners_share_a_deadline(tmp_path):
    rows = [Row(id, "", submission="ana", submitted="2026-03-04 10:00") for id in ("ana", "ben")]
    grades = grades_of(tmp_path, rows, LATE | {"extensions": {"ben": 1}})
    assert [grade.days_late for grade in grades] == [1, 1]


def test_a_student_named_sum_is_no_row_of_sums(tmp_path):
    write_tree(tmp_path, {"roster.csv": "name,id\nAna,1001\nSum,1002\nBen,1003\nTotal,2004\n"})
    students = read_roster(tmp_path / "roster.csv").students
    assert [student.name for student in students] == ["Ana", "Sum", "Ben"]


@pytest.mark.parametrize("points", ["2,000.00", "2.000,00", "2,000"])
def test_thousands_of_points(tmp_path, points):
    roster = ROSTERS["canvas"].replace(b"10.00", f'"{points}"'.encode())
    write_tree(tmp_path, {"roster.csv": roster})
    assert read_roster(tmp_path / "roster.csv").items[1].points == Decimal(2000)


def tar_header(kind, size):
    info = tarfile.TarInfo("x")
    info.type, info.size = kind, size
    return info.tobuf(tarfile.GNU_FORMAT)


@pytest.mark.parametrize(
    "data",
    [
        lambda: tar_header(tarfile.XHDTYPE, 0) * 5000,
        lambda: tar_header(tarfile.XHDTYPE, 1 << 22) + b"1" * (1 << 22),
        lambda: tar_header(tarfile.GNUTYPE_LONGNAME, 1 << 60),
        lambda: tar_header(tarfile.XHDTYPE, 900),
    ],
)
def test_a_tar_with_bad_headers_costs_only_its_author(data):
    content = data()
    with pytest.raises(UnreadableSubmission, match="corrupt"):
        archive_members(Member(("work.tar",), lambda size: content[:size]))


@pytest.mark.slow
def test_work_under_another_name_is_no_zero(tmp_path):
    course = make_course(tmp_path / "course")
    grader(course, "template")
    stub = (course / "student_template/sums/sums.py").read_text()
    on_path = "import os, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), 'lib'))\n"
    at_home = "import getpass, os\nos.chdir(os.path.dirname(__file__))\ngetpass.getuser()\n"
    uploads = {
        "copy/sums.py": stub,
        "copy/sums copy.py": RIGHT,
        "notebook/sums.py": stub,
        "notebook/Untitled.ipynb": json.dumps({"cells": [{"source": RIGHT.splitlines(True)}]}),
        "idle/sums.py": stub,
        "idle/sums copy.py": stub,
        "idle/essay.pdf": "",
        "renamed/sums (1).py": "from util import *\n",
        "renamed/util (1).py": RIGHT,
        "wide/sums.py": RIGHT.encode("utf-16"),
        "folder/sums.py": on_path + "from util import *\n",
        "folder/lib/util.py": RIGHT,
        "home/sums.py": at_home + RIGHT,
        "other/sums.py": HALF,
        "other/gradewright.json": '{"project": "csp"}',
    }
    assert run_class(tmp_path, uploads) == {
        **dict.fromkeys(["copy", "notebook"], "unreadable"),
        **dict.fromkeys(["renamed", "wide", "folder", "home"], "5"),
        "idle": "0",
        "other": HELD,
    }
    assert "essay.pdf" in (tmp_path / "run/feedback/idle.html").read_text("utf-8")


@pytest.mark.slow
def test_another_projects_download_is_no_class_of_zeros(tmp_path):
    course = small_course(tmp_path / "course")
    uploads = {f"{name}/totals.py": "def other(): pass\n" for name in ("ana", "ben")}
    write_tree(tmp_path, {"download.zip": zipped(uploads)})
    grader(
        course,
        "class",
        tmp_path / "download.zip",
        "-p",
        "sums",
        "-o",
        tmp_path / "run",
        status=None,
    )
    assert scores(tmp_path / "run") == {"ana": HELD, "ben": HELD}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["sums.py", "Sums (1).py", "work.zip", "my code/sums.py"])
def test_a_class_of_one_is_named_after_its_folder(tmp_path, name):
    content = zipped({"sums.py": RIGHT}) if name.endswith(".zip") else RIGHT
    roster = "id\nana\n" if "/" in name else None
    assert run_class(tmp_path, {f"ana/{name}": content}, roster) == {"ana": "5"}


def test_brightspace_names_with_ids_or_underscores_tell_namesakes_apart(tmp_path):
    uploads = {
        "3001-88 - 0071 - Sam Lee- 2 March, 2026 926 PM - sums.py": RIGHT,
        "3002-88_-_0072_-_Sam_Lee_-_Mar_2,_2026_926_PM_-_sums.py": "from my_util import *",
        "3002-88_-_0072_-_Sam_Lee_-_Mar_2,_2026_926_PM_-_my_util.py": HALF,
    }
    found = run_class(tmp_path, uploads, ROSTERS["brightspace"])
    assert (found["slee"], found["slee2"]) == ("5", "2")


def test_a_helper_in_a_later_attempt_holds_the_row(tmp_path):
    uploads = {
        "Sums_ana_attempt_2026-03-02-09-56-00_sums.py": "from util import *",
        "Sums_ana_attempt_2026-03-02-09-58-00_util.py": RIGHT,
        "Sums_ben_attempt_2026-03-02-09-56-00_sums.py": HALF,
    }
    assert run_class(tmp_path, uploads) == {"ana": HELD, "ben": "2"}


def test_a_reopened_attempt_is_no_zero(tmp_path):
    roster = ROSTERS["moodle"].replace(b"No submission", b"Reopened")
    assert run_class(tmp_path, DOWNLOADS["moodle"], roster)["904"] == HELD


@pytest.mark.slow
def test_edited_reports_and_exports_are_kept(tmp_path):
    uploads, run = {"ana/sums.py": HALF, "ben/sums.py": HALF}, tmp_path / "run"
    run_class(tmp_path, uploads)
    export = [tmp_path, "export", "run", "--to", "csv", "-o", "out.csv"]
    grader(*export)
    for path in (run / "feedback/ana.html", run / "feedback/ben.html", tmp_path / "out.csv"):
        path.write_bytes(path.read_bytes() + b"Well done")
    write_tree(run, {"adjustments.csv": ADJUSTMENTS + "ana,q2,1.5,,Nearly\n"})
    run_class(tmp_path, uploads)
    (kept,) = run.glob("feedback/ana (edited *).html")
    assert (
        "Well done" in kept.read_text() and "Well done" in (run / "feedback/ben.html").read_text()
    )
    question = (run / "feedback/ana.html").read_text().partition("2/2")[2]
    assert "1.5/3" in question and "q2 +1.5: Nearly" in question
    assert "is edited, or no export" in grader(*export, status=2)
