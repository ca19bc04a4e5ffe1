import re
import sqlite3

import pytest

from grader.classroom.gradebook.grades import final_grades
from grader.classroom.gradebook.mistakes import mistakes_in
from grader.classroom.gradebook.reports import refresh_reports
from grader.classroom.run.folder import RunFolder
from grader.errors import UserError
from grader.review.desk import Desk
from tests.classroom.fixtures import SECRET, read_csv, write_tree
from tests.review.fixtures import ANSWER, RIGHT
from tests.support import edit, snapshot


def page(root, name):
    return (root / "run" / name).read_text(encoding="utf-8")


def test_work_is_exported_only_once_every_question_is_marked(ta, exported, root):
    assert exported() == {}
    ta.mark("ada", "q2", 1, 2, comment="Well put.")
    assert exported() == {} and ta.grade("ada").status == "unmarked"
    assert exported("--drop", "q1") == {"ada": "7"}
    ta.mark("ada", "q1", 1, 2)
    assert exported() == {"ada": "9.5"}  # with a point of extra credit
    row = read_csv(root / "out.csv")[0]
    assert (row["q1"], row["q2"], row["out of"], row["section"]) == ("2.5", "4", "9", "A")
    feedback = page(root, "feedback/ada.html")
    assert "Well put." in feedback and "Dead code (-0.5)" in feedback
    assert "will mark" not in feedback and "will mark" in page(root, "feedback/cy.html")


def test_a_group_is_marked_once_and_the_late_penalty_takes_in_marks(ta, exported):
    for student in ("eli", "cy"):
        ta.mark(student, "q1", 1)
        ta.mark(student, "q2", 1)
    assert exported() == {"cy": "6.3", "dee": "7", "eli": "7"}
    assert ta.desk.state().left == {"q1": 6, "q2": 6}


def test_a_score_in_adjustments_csv_marks_a_question_and_the_desk_cannot_set_it_too(
    ta, root, exported
):
    rows = "student,question,score,reason\nada,q2,3,Read on paper\nada,q1,3,Tidy\n"
    write_tree(root, {"run/adjustments.csv": rows})
    assert exported() == {"ada": "9"}
    refusal = ta.act("ada", "adjust", 400, question="q2", how="score", points="1", reason="No")
    assert "adjustments.csv" in refusal["error"]
    ta.act("ada", "adjust", question="q3", how="score", points="1", reason="Slow")
    assert exported() == {"ada": "8"}
    write_tree(root, {"run/adjustments.csv": rows + "ada,q3,2,Fine\n"})
    assert exported() == {} and "keep one" in ta.grade("ada").problem


def test_an_items_points_change_for_everyone_who_got_it_and_undo_brings_them_back(ta):
    ta.mark("ada", "q2", 1, 2)
    ta.mark("cy", "q2", 1)
    ta.mark("fay", "q2", 2)
    form = {"id": ta.desk.state().marks.rubrics["q2"][0].id, "seen": "3 Names the outlier"}
    ta.post("mark/q2/rubric", text="Names the outlier", points="2,5", **form)
    assert [ta.grade(each).known("q2") for each in ("ada", "cy", "fay")] == [3.5, 2.5, 1]
    ta.post("mark/q2/rubric", 409, text="Names the outlier", points="1", **form)
    ta.post("undo")
    assert ta.grade("ada").known("q2") == 4
    ta.post("undo")
    assert ta.grade("fay").known("q2") is None and ta.grade("cy").known("q2") == 3


def test_an_undo_can_be_taken_back(ta):
    ta.mark("ada", "q2", 1, comment="Long.")
    redo = ta.post("undo")["undo"].split("/", 2)[2]
    assert ta.grade("ada").known("q2") is None
    ta.post(redo)
    ta.post(redo, 400)
    assert ta.grade("ada").marked.marks["q2"].comment == "Long."
    ta.post("undo")
    assert ta.grade("ada").known("q2") is None


def test_the_desks_grades_are_those_that_an_export_works_out(ta, root):
    for change in (
        lambda: ta.mark("eli", "q2", 1),
        lambda: ta.act("cy", "adjust", question="", how="score", points="5", reason="Oral"),
        lambda: refresh_reports(ta.desk.folder),
        lambda: write_tree(root, {"run/extensions.csv": "student,days\ncy,3\n"}),
        lambda: ta.post("undo"),
    ):
        change()
        run = ta.desk.state().run
        assert ta.desk.state().grades == final_grades(ta.desk.folder, run)


def test_different_answers_to_a_hidden_case_are_different_mistakes(graded):
    folder = RunFolder(graded / "run")
    result, hidden = folder.read_result("dee").result, folder.read_hidden("dee")
    other = {id: case._replace(yours="1") for id, case in hidden.items()}
    assert mistakes_in(result, hidden)[0].id != mistakes_in(result, other)[0].id


def test_two_markers_get_different_answers_and_neither_overwrites_the_other(ta):
    noor = ta.colleague("Noor")
    paths = {each.get("mark/q2").request.path.rpartition("/")[2] for each in (ta, noor)}
    assert len(paths) == 2
    path = f"mark/q2/{ta.id('ada')}"
    seen = ta.hidden(path)
    saved = noor.mark("ada", "q2", 1)
    assert "Noor" in ta.post(path, 409, seen=seen, points="1")["error"]
    assert ta.grade("ada").known("q2") == 3
    ta.mark("ada", "q2", 2)
    assert "changed this since" in noor.post(saved["undo"].split("/", 2)[2], 409)["error"]
    history = ta.get("history").text
    assert "Noor" in history and f"upload {ta.grade('ada').row.upload[:6]}" in history


@pytest.mark.parametrize("points", ["five", "5", "nan", "1e999"])
def test_impossible_points_are_refused(ta, points):
    ta.mark("ada", "q2", status=400, points=points)
    assert ta.desk.ledger.last() == 0


def test_one_answer_serves_all_who_fail_alike(ta, root, exported):
    groups = {m.name: (m, ids) for m, ids in ta.desk.state().tally.commonest()}
    assert {name: ids for name, (_, ids) in groups.items() if "Error" not in name} == {
        "On pair: gives 3, not 3.5": ["ben", "cy"],
        "Fails only 1 hidden case: large": ["dee", "eli"],
        "Syntax error in stats.py: expected ':'": ["fay"],  # once, though it costs three questions
    }
    assert sorted(name[:9] for name in groups if "Error" in name) == ["NameError", "TypeError"]
    path = f"mistakes/{groups['On pair: gives 3, not 3.5'][0].id}"
    form = {"work": re.findall(r'name="work" value="([^"]+)"', ta.get(path).text), "question": "q3"}
    assert "past 2" in ta.post(path, 400, points="3", reason="Use /.", **form)["error"]
    ta.post(path, points="1", reason="Use /.", **form)
    assert exported("--drop", "q1", "--drop", "q2")["ben"] == "2"
    assert "Use /." in page(root, "feedback/ben.html") and "Use /." in page(
        root, "feedback/cy.html"
    )
    ta.post("undo")
    assert ta.grade("ben").known("q3") == ta.grade("cy").known("q3") == 0


def test_comments_reach_the_student_and_hidden_cases_only_the_staff(ta, root, exported):
    assert str(SECRET) in ta.get(f"work/{ta.id('dee')}").text
    assert 'class="flag">q3/pair' in ta.get(f"work/{ta.id('gus')}").text
    ta.act("dee", "comment", file="graded/stats.py", line=11, text="Why <99>?")
    ta.act("dee", "adjust", question="q3", how="add", points="", reason="Nearly.")
    exported("--drop", "q1", "--drop", "q2")
    for text in (page(root, "feedback/eli.html"), ta.get(f"work/{ta.id('dee')}/feedback/1").text):
        assert "Why &lt;99&gt;?" in text and "stats.py, line 11" in text and "Nearly." in text
        assert str(SECRET) not in text
    holders = {n.split("/")[0] for n, data in snapshot(root / "run").items() if b"987654" in data}
    assert holders == {"hidden"} and str(SECRET) not in (root / "out.csv").read_text("utf-8")


@pytest.mark.slow
def test_marks_survive_a_regrade_unless_what_they_rest_on_has_changed(ta, root, exported, regrade):
    for student in ("ada", "ben", "cy", "dee", "gus", "unmatched-stranger"):
        ta.mark(student, "q1", 1)
        ta.mark(student, "q2", 2 if student == "gus" else 1)
    ta.act("ben", "adjust", question="", how="add", points="-1", reason="No name")
    ta.act("cy", "comment", file="graded/stats.py", line=11, text="Floored.")
    ta.settle("unmatched-stranger", "owners", students="Ivy Chen")
    refresh_reports(ta.desk.folder)
    opened = ta.hidden(f"mark/q2/{ta.id('cy')}")
    write_tree(root / "download", {"cy/why.md": ANSWER, "cy/stats.py": RIGHT})
    (root / "download/ben.zip").write_bytes((root / "download/ben.zip").read_bytes() + b"\0")
    project = root / "course/test_cases/stats/project.yaml"
    edit(project, "Names the outlier, points: 3", "Names an outlier, points: 2")
    edit(project, "Gives an example", "Draws a plot")
    assert "whoever had 'Names the outlier' now has 'Names an outlier'" in regrade()
    assert exported() == {"ada": "8", "dee": "6", "eli": "6", "ivy": "6"}
    moved = next(row for row in read_csv(root / "run/changes.csv") if row["id"] == "ada")
    assert (moved["before"], moved["after"]) == ("9", "8")
    assert str(SECRET) in ta.get(f"work/{ta.id('dee')}").text  # though that case was not rerun
    assert "the rubric changed" in ta.grade("gus").problem
    assert ta.grade("cy").status == "needs attention"
    assert "the upload changed" in ta.grade("cy").marked.outdated["q2"]
    assert "Floored." not in page(root, "feedback/cy.html")
    ta.post(f"mark/q2/{ta.id('cy')}", 409, seen=opened, points="1")
    for student in ("cy", "ben"):
        ta.mark(student, "q1", 1)
        ta.mark(student, "q2", 1)
    assert "its time was listed" in ta.grade("cy").problem
    ta.settle("cy", "time", submitted="2026-03-04 10:00")
    assert exported()["cy"] == "6.4" and "No name" in ta.grade("ben").problem
    text = ta.get(f"work/{ta.id('ben')}").text
    form = dict(re.findall(r'name="(\w+)" value="([^"]+)"', text.partition("/confirm")[2])[:3])
    ta.act("ben", "confirm", **form)
    assert exported()["ben"] == "5"


def test_lost_or_newer_marks_are_refused_by_name(ta, root, exported, capsys):
    ta.act("ada", "adjust", question="", how="score", points="2", reason="Copied")
    assert exported() == {"ada": "2"}
    with sqlite3.connect(root / "run/marks.sqlite") as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(UserError, match="format 2"):
        Desk(root / "run").state()
    (root / "run/marks.sqlite").unlink()
    assert exported() == {} and "lacks marks" in capsys.readouterr().err
