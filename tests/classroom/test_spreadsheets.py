"""Workbooks as rosters and as the staff's own tables."""

import csv
import io
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from tests.classroom.fixtures import (
    DOWNLOADS,
    HALF,
    LATE,
    ROSTERS,
    grader,
    read_csv,
    run_class,
    write_tree,
)


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.slow
def test_a_gradebook_saved_as_a_workbook_exports_like_its_csv(tmp_path):
    rows = csv.reader(io.StringIO(ROSTERS["canvas"].decode()))
    typed = [[float(c) if c.replace(".", "").isdigit() else c for c in row] for row in rows]
    run_class(tmp_path, DOWNLOADS["canvas"], workbook([["Notes"]], typed))
    grader(tmp_path, "export", "run", "--to", "canvas", "--column", "Sums", "-o", "out.csv")
    exported = [(row["Student"], row["Sums (802)"]) for row in read_csv(tmp_path / "out.csv")]
    assert exported == [("Lee, Sam", "10"), ("Lee, Sam", "4"), ("de la Peña, Zoë", "6")]


@pytest.mark.slow
def test_a_date_in_a_workbook_lasts_all_day(tmp_path):
    evening = datetime(2026, 3, 4, 22)
    rows = [["student", "due", "submitted"], ["ana", date(2026, 3, 4), evening]]
    write_tree(tmp_path, {"run/extensions.xlsx": workbook([*rows, ["ben", None, evening]])})
    uploads = {"ana/sums.py": HALF, "ben/sums.py": HALF}
    assert run_class(tmp_path, uploads, late=LATE) == {"ana": "2", "ben": "1.6"}
    write_tree(tmp_path, {"run/adjustments.xlsx": workbook([["student", "add", "reason"]])})
    refusal = grader(tmp_path, "export", "run", "--to", "csv", "-o", "out.csv", status=2)
    assert "both adjustments.csv and adjustments.xlsx" in refusal


def test_two_sheets_of_students_are_ambiguous(tmp_path, course):
    sheets = workbook([["id"], ["ana"]], [["id"], ["ben"]])
    write_tree(tmp_path, {"roster.xlsx": sheets, "download/ana/totals.py": ""})
    arguments = [tmp_path / "download", "--roster", tmp_path / "roster.xlsx", "-o", "run"]
    assert "on the sheets" in grader(course, "class", *arguments, status=2)
