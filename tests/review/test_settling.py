"""Whose work it is, which files count, and when it came."""

from datetime import datetime

import pytest
from openpyxl import Workbook, load_workbook

from tests.classroom.fixtures import read_csv, write_tree
from tests.review.fixtures import FLOORED, RIGHT, ROSTER


def test_a_time_goes_into_extensions_csv_beside_the_staffs_own_rows(ta, root):
    own = "Student;Days;Note\r\nben;1,5;Ill\r\n"
    write_tree(root, {"run/extensions.csv": own})
    ta.settle("cy", "time", 400, submitted="teatime")
    ta.act("unmatched-stranger", "settle/time", 400, was="[]", days="1")  # its id will not last
    ta.settle("cy", "time", days="10")
    assert ta.grade("cy").days_late == 0
    assert (root / "run/extensions.csv").read_bytes().decode("utf-8-sig") == own + "cy;10;\r\n"
    ta.settle("cy", "time", 409, was="[]", days="2")
    ta.post("undo")
    assert ta.grade("cy").days_late == 1


def test_owners_and_files_go_into_the_files_that_own_them(ta, root, exported, capsys):
    refusal = ta.settle("unmatched-stranger", "owners", 400, students="ada")
    assert "another upload" in refusal["error"]
    ta.settle("unmatched-stranger", "owners", students="ivy")
    ta.settle("unmatched-stranger", "owners", 409, students="ignore", was="[]")
    assert "stranger" in ta.settle("ada", "owners", 400, students="ada, ivy")["error"]
    assert read_csv(root / "run/mapping.csv") == [{"submission": "stranger", "student": "ivy"}]
    ta.act("hal", "settle/files", **{"file:stats.py": "final/stats.py", "file:why.md": "why.md"})
    assert (root / "run/replacements/hal/stats.py").read_text() == RIGHT
    assert "waits for a regrade" in ta.get("").text
    assert exported() == {} and "has changed since" in capsys.readouterr().err
    ta.post("undo")
    assert not (root / "run/replacements/hal").exists()


def test_a_workbook_is_edited_in_place_unless_it_has_formulas(ta, root):
    def rows():
        return list(load_workbook(path).active.values)

    book, path = Workbook(), root / "run/extensions.xlsx"
    given = [("Spring", None), ("Student", "Due"), ("ben", datetime(2026, 3, 9, 12, 30))]
    for row in given:
        book.active.append(row)
    book.save(path)
    ta.settle("cy", "time", days="2")
    ta.settle("cy", "time", days="3")
    assert ta.grade("cy").days_late == 0 and [row[:2] for row in rows()[:3]] == given
    assert rows()[1][2] == "days" and rows()[3:] == [("cy", None, "3")]
    ta.post("undo")
    ta.post("undo")
    assert ta.grade("cy").days_late == 1
    book.active["B1"] = "=1+1"
    book.save(path)
    assert "formulas" in ta.settle("cy", "time", 400, days="2")["error"]


@pytest.mark.slow
def test_namesakes_are_graded_and_then_settled_at_the_desk(ta, root, regrade, exported):
    write_tree(root, {"run/roster.csv": ROSTER + "71,Sam Lee,A,,\n72,Sam Lee,B,,\n"})
    write_tree(root / "download", {"Sam Lee/stats.py": RIGHT, "Lee Sam/stats.py": FLOORED})
    write_tree(root, {"run/similar.html": "Of the run before"})
    regrade()
    ta.get("similar", 404)
    cases_only = "--drop", "q1", "--drop", "q2"
    assert "ada" in (scores := exported(*cases_only)) and not {"71", "72"} & set(scores)
    assert ta.grade("71").status == "needs attention" and ta.desk.state().left["q2"] == 10
    assert ">Sam Lee (72)</button>" in ta.get(f"work/{ta.id('unmatched-Sam Lee')}").text
    ta.mark("unmatched-Sam Lee", "q2", 1)
    ta.settle("unmatched-Sam Lee", "owners", students="72")
    ta.settle("unmatched-Lee Sam", "owners", 400, students="72")
    ta.settle("unmatched-Lee Sam", "owners", students="71")
    regrade()
    assert (exported(*cases_only)["71"], exported("--drop", "q1")["72"]) == ("1", "6")
