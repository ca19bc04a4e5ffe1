"""Which attempt counts, slip days, partners, GitHub Classroom and the term's table."""

import json
import shutil

import pytest

from tests.classroom.fixtures import (
    DOWNLOADS,
    HALF,
    LATE,
    PROJECT,
    RIGHT,
    ROSTERS,
    grader,
    make_course,
    read_csv,
    scores,
    write_tree,
    zipped,
)

pytestmark = pytest.mark.slow

ROSTER = "username,name\nann,Ann Ito\nbo,=Bo\ncy,Cy Diaz\ndi,Di Oke\n"
TIDIER = RIGHT + "# tidier\n"


class Term:
    """Sums is due on 2 March, and again on 12 March."""

    def __init__(self, root):
        self.root, self.course = root, make_course(root / "course")
        for part in ("reference", "test_cases"):
            shutil.copytree(self.course / part / "sums", self.course / part / "again")

    def policy(self, slip_days=0, **more):
        late = {"again": LATE | {"due": "2026-03-12 23:59"} | more, "sums": LATE | more}
        settings = {"format": 1, "title": "Tiny", "slip_days": slip_days, "late": late}
        write_tree(self.course, {"course.yaml": json.dumps(settings)})

    def grade(self, project, uploads=None, roster=ROSTER):
        download = self.root / f"{project}.zip"
        if uploads:
            write_tree(self.root, {download.name: zipped(uploads), "roster.csv": roster})
        options = ["--roster", self.root / "roster.csv", "-p", project, "--jobs", 1]
        return grader(self.course, "class", download, *options, "-o", self.run(project))

    def run(self, project):
        return self.root / "runs" / project

    def page(self, project, student):
        return (self.run(project) / f"feedback/{student}.html").read_text("utf-8")

    def export(self, project, *options, status=0):
        path = self.root / f"{project}.csv"
        arguments = [self.run(project), "--to", "csv", "-o", path, *options]
        said = grader(self.course, "export", *arguments, status=status)
        return said, {} if status else {row["id"]: row["score"] for row in read_csv(path)}

    def table(self, *options, status=0):
        path, runs = self.root / "term.csv", map(self.run, ("sums", "again"))
        said = grader(self.course, "term", *runs, "-o", path, *options, status=status)
        return said, {} if status else {row["id"]: row for row in read_csv(path)}


@pytest.fixture
def term(tmp_path):
    return Term(tmp_path)


def attempt(student, day, content, name="sums.py"):
    return {f"Sums_{student}_attempt_2026-03-{day:02}-12-00-00_{name}": content}


def packed(source, *partners):
    return zipped({"sums.py": source, "gradewright.json": json.dumps({"partners": partners})})


def test_the_last_attempt_counts_with_a_note_or_the_best_by_choice(term):
    uploads = attempt("ann", 2, RIGHT) | attempt("ann", 5, TIDIER)
    uploads |= attempt("bo", 2, HALF) | attempt("bo", 3, RIGHT)
    uploads |= attempt("cy", 1, RIGHT) | attempt("cy", 2, HALF)
    term.policy()
    assert "an earlier one was on time: ann, bo." in term.grade("sums", uploads)
    assert term.export("sums")[1] == {"ann": "3.5", "bo": "4.5", "cy": "2"}
    assert "was on time, but the last one counts" in term.page("sums", "ann")

    term.policy(count="best")
    assert "was on time" not in term.grade("sums")
    assert term.export("sums")[1] == {"ann": "5", "bo": "4.5", "cy": "5"}
    assert "2026-03-02 12:00:00 counts, as the best" in term.page("sums", "ann")
    assert "3 days late, worth 3.5" in read_csv(term.run("sums") / "grades.csv")[0]["notes"]
    assert (term.run("sums") / "sources/ann/sums.py").read_text() == RIGHT

    write_tree(term.run("sums"), {"extensions.csv": "student,days\nann,3\n"})
    said, exported = term.export("sums")
    assert "ann" not in exported and "2026-03-05 12:00:00 is now the best" in said
    assert "Ran 0 cases" in term.grade("sums")
    assert (term.run("sums") / "sources/ann/sums.py").read_text() == TIDIER
    assert scores(term.run("sums"))["ann"] == "5"


def test_the_best_attempt_is_not_one_that_lacks_the_written_answer(term):
    term.policy(count="best")
    question = "  q3: {title: Why, points: 5, answer: why.md}\n"
    write_tree(term.course, {"test_cases/sums/project.yaml": PROJECT + question})
    uploads = attempt("ann", 2, RIGHT) | attempt("ann", 3, RIGHT)
    term.grade("sums", uploads | attempt("ann", 3, "Because.", "why.md"))
    assert (term.run("sums") / "answers/ann/why.md").read_text() == "Because."
    table = ["term", term.run("sums"), "-o", term.root / "term.csv"]
    assert "a person has yet to mark q3" in grader(term.course, *table)
    row = read_csv(term.root / "term.csv")[0]
    assert (row["sums"], row["total"]) == ("unmarked", "")


def test_slip_days_follow_the_earlier_run_into_exports_and_the_table(term):
    term.policy(slip_days=3)
    later = attempt("ann", 15, RIGHT) | attempt("bo", 12, RIGHT) | attempt("cy", 13, RIGHT)
    assert "no run of sums lies beside" in term.grade("again", later)
    assert term.export("again")[1] == {"bo": "5"}

    first = attempt("ann", 4, RIGHT) | attempt("bo", 7, RIGHT)
    first |= attempt("cy", 5, b"PK broken", "work.zip")
    assert "Slip days have moved in again, for ann" in term.grade("sums", first)
    said, exported = term.export("again")
    assert exported == {"ann": "4", "bo": "5"} and "run of sums is unsettled" in said
    assert "1 used on this project, 0 left" in term.page("again", "ann")
    said, rows = term.table()
    assert list(rows["ann"].values())[2:8] == ["5", "4", "9", "10", "3", "0"]
    assert (rows["bo"]["name"], rows["bo"]["total"]) == ("'=Bo", "9")
    assert list(rows["cy"].values())[2:7] == ["unreadable", "needs attention", "", "10", "unknown"]
    assert "Scores that the table lacks (4):" in said
    assert rows["di"]["total"] == "" and "Di Oke (di), sums: no submission" in said

    corrections = {
        "extensions.csv": "student,days\nann,2\n",
        "adjustments.csv": "student,score,reason\ncy,4,By hand\n",
    }
    write_tree(term.run("sums"), corrections)
    assert term.export("again")[1] == {"ann": "5", "bo": "5", "cy": "4.5"}
    assert term.table("--zero-missing")[1]["di"]["total"] == "0"

    shutil.copytree(term.run("sums"), term.run("copy"))
    assert term.export("again")[1] == {"bo": "5"}
    write_tree(term.root, {"term.csv": "mine"})
    assert "Choose another name" in term.table(status=2)[0]
    term.policy(slip_days=4)
    assert "slip_days" in term.export("again", status=2)[0]
    assert "slip_days" in term.table(status=2)[0]


def test_slip_days_pass_from_a_moodle_run_to_a_canvas_run(term):
    """Moodle knows Zoë by her address, and Canvas by her login. She is two days late each time."""
    term.policy(slip_days=3, max_slip_days=2)
    term.grade("sums", DOWNLOADS["moodle"], ROSTERS["moodle"])
    times = "student,submitted\nz_pena,2026-03-14 12:00\n"
    write_tree(term.run("again"), {"extensions.csv": times})
    term.grade("again", DOWNLOADS["canvas"], ROSTERS["canvas"])
    rows = term.table("--zero-missing")[1]
    assert {id: list(row.values())[2:8] for id, row in rows.items()} == {
        "slee@example.edu": ["5", "5", "10", "10", "0", "3"],
        "slee2@example.edu": ["2", "2", "4", "10", "0", "3"],
        "z_pena@example.edu": ["3", "2.7", "5.7", "10", "3", "0"],
        "nabara@example.edu": ["0", "0", "0", "10", "0", "3"],
    }


def test_partners_share_the_first_time_and_spend_their_own_slip_days(term):
    term.policy(slip_days=2, count="best")
    first = attempt("ann", 2, HALF) | attempt("ann", 4, RIGHT)
    term.grade("sums", first | attempt("bo", 2, RIGHT) | attempt("bo", 3, TIDIER))
    uploads = attempt("ann", 14, packed(RIGHT, "BO"), "submission.zip")
    term.grade("again", uploads | attempt("bo", 16, packed(RIGHT, "ann"), "submission.zip"))
    assert term.export("again")[1] == {"ann": "4", "bo": "5"}
    assert "Partners: Ann Ito (ann)" in term.page("again", "bo")
    write_tree(term.run("again"), {"extensions.csv": "student,days\nbo,2\n"})
    rows = term.table()[1]
    assert [rows[id]["slip days left"] for id in ("ann", "bo")] == ["0", "2"]
    assert rows["ann"]["total"] == "10"
    (term.course / "test_cases/sums/q1/small.yaml").unlink()
    assert "slip days rest on" in term.export("again", status=2)[0]


def test_a_mapped_upload_keeps_its_own_time(term):
    term.policy()
    mapping = "submission,student\n901,901\n901,903\n903,ignore\n"
    write_tree(term.run("sums"), {"mapping.csv": mapping})
    term.grade("sums", DOWNLOADS["moodle"], ROSTERS["moodle"])
    assert scores(term.run("sums")) == {"901": "5", "902": "2", "903": "5", "904": "no submission"}


def test_github_folders_and_claims_that_do_not_agree(term):
    term.policy()
    users = {"ann": "Ana-Kim", "bo": "kim", "cy": "c", "di": "d", "ed": "e", "fe": "f", "gu": "g"}
    roster = "identifier,github_username\n" + "".join(f"{a},{b}\n" for a, b in users.items())
    uploads = {
        "hw-1-ana-kim/submission.zip": packed(RIGHT, "bo"),
        "hw-1-kim/sums.py": HALF,
        "hw-1-c/submission.zip": packed(RIGHT, "di"),
        "hw-1-e/submission.zip": packed(RIGHT, "f"),
        "hw-1-f/submission.zip": packed(HALF, "ed"),
        "hw-1-g/submission.zip": packed(RIGHT, "nobody"),
    }
    said = term.grade("sums", uploads, roster)
    for cause in ("does not name them back", "handed nothing in", "differ", "'nobody'"):
        assert cause in said
    assert term.export("sums", "--zero-missing")[1] == {"bo": "2"}
    mapping = "hw-1-ana-kim,ann hw-1-c,cy hw-1-c,di hw-1-e,ed hw-1-e,fe hw-1-f,ignore hw-1-g,gu"
    write_tree(
        term.run("sums"), {"mapping.csv": "\n".join(["submission,student", *mapping.split()])}
    )
    term.grade("sums")
    assert scores(term.run("sums")) == dict.fromkeys(users, "5") | {"bo": "2"}
