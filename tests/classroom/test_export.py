"""From each LMS's download to the exact file that it imports."""

import zipfile

import pytest

from tests.classroom.fixtures import ROSTERS, SECRET, grader, read_csv, write_tree, zipped

EXPECTED = {
    "canvas": (
        'Student,ID,Section,Sums (802)\n"Lee, Sam",501,A,10\n"Lee, Sam",502,A,4\n'
        '"de la Peña, Zoë",503,B,6\n'
    ).encode(),
    "moodle": (
        "Identifier,Grade,Last modified (grade)\n"
        "Participant 901,10,-\nParticipant 902,4,-\nParticipant 903,6,-\n"
    ).encode("utf-8-sig"),
    "brightspace": (
        "OrgDefinedId,Username,Sums Points Grade <Numeric MaxPoints:10 Weight:20>,"
        "End-of-Line Indicator\r\n#0071,#slee,10,#\r\n#0072,#slee2,4,#\r\n#0073,#z_pena,6,#\r\n"
    ).encode("utf-8-sig"),
    "blackboard": (
        '"Last Name"\t"First Name"\t"Username"\t"Sums [Total Pts: 10 Score] |72"\n'
        '"Lee"\t"Sam"\t"slee"\t"10"\n"Lee"\t"Sam"\t"slee2"\t"4"\n'
        '"de la Peña"\t"Zoë"\t"z_pena"\t"6"\n'
    ).encode("utf-16"),
}


def export(run, lms, *options, status=0):
    return grader(run, "export", run, "--to", lms, "-o", "out.csv", *options, status=status)


def canvas_column(run):
    return {row["ID"]: list(row.values())[-1] for row in read_csv(run / "out.csv")}


@pytest.mark.parametrize("lms", EXPECTED)
def test_the_file_has_one_column_and_the_rosters_dialect(run_of, lms):
    run = run_of(lms)
    output = export(run, lms, "--column", "sums")
    assert (run / "out.csv").read_bytes() == EXPECTED[lms]
    assert "Abara" in output and "no submission" in output


def test_moodles_feedback_zip_reuses_the_downloads_names(run_of):
    run = run_of("moodle")
    write_tree(run, {"adjustments.csv": "student,add,reason\n901,1,<script>bonus</script>\n"})
    assert "lowered to the maximum" in export(run, "moodle")
    assert (run / "out.csv").read_bytes() == EXPECTED["moodle"]
    with zipfile.ZipFile(run / "out-feedback.zip") as archive:
        pages = {name: archive.read(name).decode("utf-8") for name in archive.namelist()}
    assert list(pages) == [
        "Sam Lee_901_assignsubmission_file/feedback.html",
        "Sam Lee_902_assignsubmission_file_/feedback.html",
        "Zoë de la Peña_903_assignsubmission_file_feedback.html",
    ]
    assert "&lt;script&gt;bonus" in pages["Sam Lee_901_assignsubmission_file/feedback.html"]
    assert not any(str(SECRET) in page for page in pages.values())


def test_semicolons_and_decimal_commas_come_back(run_of):
    run = run_of("canvas")
    roster = "Student;ID;Section;Sums (802)\r\n Points Possible;;;7,50\r\n=cmd();503;B;\r\n"
    write_tree(run, {"new.csv": roster.encode("utf-8-sig")})
    export(run, "canvas", "--roster", "new.csv")
    expected = "Student;ID;Section;Sums (802)\r\n'=cmd();503;B;4,5\r\n"
    assert (run / "out.csv").read_bytes() == expected.encode("utf-8-sig")


def test_grades_are_overwritten_only_when_asked_and_excuses_never(run_of):
    run = run_of("canvas")
    assert "already has 3.5" in export(run, "canvas", "--column", "Quiz", "--zero-missing")
    assert canvas_column(run) == {"504": "0"}
    assert "(502): excused" in export(run, "canvas", "--column", "801", "--overwrite")
    assert canvas_column(run) == {"501": "4", "503": "2.4"}


def test_a_dropped_question_leaves_the_rest_scaled(run_of):
    run = run_of("canvas")
    export(run, "canvas", "--column", "Sums", "--drop", "q2")
    assert canvas_column(run) == {"501": "10", "502": "10", "503": "0"}


def test_csv_has_a_column_for_each_question(run_of):
    run = run_of("canvas")
    write_tree(run, {"adjustments.csv": "student,question,add,reason\nslee2,q2,0.5,Close\n"})
    export(run, "csv", "--zero-missing")
    assert (run / "out.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "id,name,status,q1,q2,raw score,adjustment,late penalty,score,out of,section",
        '501,"Lee, Sam",graded,2,3,5,0,0,5,5,A',
        '502,"Lee, Sam",graded,2,0,2,0.5,0,2.5,5,A',
        '503,"de la Peña, Zoë",graded,0,3,3,0,0,3,5,B',
        '504,"Abara, Ngozi",no submission,0,0,0,0,0,0,5,B',
    ]


def test_another_lms_is_reached_by_shared_ids(run_of):
    run = run_of("blackboard")
    assert "--roster" in export(run, "canvas", status=2)
    write_tree(run, {"new.csv": ROSTERS["canvas"]})
    export(run, "canvas", "--roster", "new.csv", "--column", "Sums")
    assert (run / "out.csv").read_bytes() == EXPECTED["canvas"]


def test_it_refuses_to_guess_a_column_or_to_replace_the_roster(run_of):
    run = run_of("canvas")
    assert "Sums (802)" in export(run, "canvas", status=2)
    assert "No column is called" in export(run, "canvas", "--column", "Sum", status=2)
    assert not (run / "out.csv").exists()
    write_tree(run, {"out.csv": ROSTERS["canvas"]})
    export(run, "canvas", "--column", "Sums", status=2)
    assert (run / "out.csv").read_bytes() == ROSTERS["canvas"]


@pytest.mark.parametrize("name", ["notes.txt", "grades.csv", "adjustments.csv", "results/501.json"])
def test_it_replaces_no_file_but_an_earlier_export(run_of, name):
    run = write_tree(run_of("canvas"), {"notes.txt": "Mine."})
    before = (run / name).read_bytes()
    assert "Choose another name" in export(run, "csv", "-o", name, status=2)
    assert (run / name).read_bytes() == before


def test_it_replaces_its_own_exports_and_spares_a_zip_of_the_same_name(run_of):
    run = run_of("moodle")
    export(run, "csv")
    write_tree(run, {"out-feedback.zip": zipped({"marked.pdf": ""})})
    assert "out-feedback.zip is edited, or no export" in export(run, "moodle", status=2)
    assert read_csv(run / "out.csv")[0]["q1"] == "2"
    (run / "out-feedback.zip").unlink()
    export(run, "moodle")
    export(run, "moodle", "--drop", "q2")
    assert [row["Grade"] for row in read_csv(run / "out.csv")] == ["10", "10", "0"]
