"""Rosters, as an LMS writes them and as a spreadsheet saves them again."""

import csv
import io
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.classroom.lms.rosters import read_roster
from grader.classroom.people import id_key
from grader.classroom.run.folder import safe_name
from grader.classroom.tables import Dialect, number, write_table
from grader.errors import UserError
from tests.classroom.fixtures import ROSTERS


def read(folder, content):
    (folder / "roster.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_roster(folder / "roster.csv")


@pytest.mark.parametrize(
    ("lms", "ids", "items"),
    [
        ("canvas", ["501", "502", "503", "504"], {"Quiz": 4, "Sums": 10}),
        ("moodle", ["901", "902", "903", "904"], {"Grade": 10}),
        ("brightspace", ["slee", "slee2", "z_pena", "nabara"], {"Quiz": 4, "Sums": 10}),
        ("blackboard", ["slee", "slee2", "z_pena", "nabara"], {"Quiz": 4, "Sums": 10}),
        ("csv", ["0071", "0072", "0073", "0074"], {}),
    ],
)
def test_each_gradebook_is_recognised(tmp_path, lms, ids, items):
    roster = read(tmp_path, ROSTERS[lms])
    assert roster.lms == lms
    assert [student.id for student in roster.students] == ids
    assert {item.title: item.points for item in roster.items} == items


def test_a_translated_moodle_worksheet_is_known_by_its_shape(tmp_path):
    roster = read(
        tmp_path,
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Änderbar,"
        "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)\n"
        'Teilnehmer/in901,Sam Lee,slee@example.edu,Abgegeben,,"10,00",Ja,-,-\n',
    )
    [item], [student] = roster.items, roster.students
    assert (roster.lms, student.id, item.header, item.points) == ("moodle", "901", "Bewertung", 10)
    assert roster.table.dialect.decimal == ","


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no header row"),
        ("0071,Sam Lee\n", "no header row"),
        ("id,name\n", "lists no students"),
        ("id,name\n071,Sam\n71,Ngozi\n", "line 3: '71' also stands in .*line 2"),
        ("name\nSam Lee\nSam Lee\n", "also stands"),
        ("id,name\n,Sam\n", "line 2: this row has no student id"),
        ("id,name\n1,Lee, Sam\n", "line 2: more cells"),
        ('id,name\n1,"Sam\n2,Ngozi\n', "line 2: check the quotation marks"),
        ("id,name\n4.1E+11,Sam\n", "rounded the id"),
        *(
            (f"id,name\n1,{name}\n".encode(encoding), "line 2: its encoding is ambiguous")
            for name, encoding in [
                ("Łukasz", "cp1250"),
                ("Jiří Dvořák", "cp1250"),
                ("Yılmaz", "cp1254"),
                ("Иван", "cp1251"),
                ("Peña", "mac_roman"),
                ("Zoë", "mac_roman"),
            ]
        ),
        (b"PK\x03\x04", "workbook"),
    ],
)
def test_a_bad_roster_names_its_cause(tmp_path, content, cause):
    with pytest.raises(UserError, match=cause):
        read(tmp_path, content)


NAMES = st.text("abéñ李 ,;'\"=<-", min_size=1, max_size=12).map(str.strip).filter(bool)


@given(
    students=st.dictionaries(st.integers(1, 10**9), NAMES, min_size=1, max_size=6),
    delimiter=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    title=st.sampled_from([[], [["Class list, spring"], []], [["Name", "CS 101"]]]),
    header=st.sampled_from([("id", "name"), ("Student ID", "Full Name"), (" SID ", "NAME")]),
    spelling=st.sampled_from(["{}", "{:010}", "'{:010}", '="{:010}"', "{}.0", " {} "]),
    gaps=st.booleans(),
)
def test_however_it_is_saved_a_roster_lists_the_same_students(
    tmp_path_factory, students, delimiter, encoding, newline, title, header, spelling, gaps
):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator=newline)
    writer.writerows([*title, header])
    for sid, name in students.items():
        writer.writerows([[spelling.format(sid), name], *[["", ""]] * gaps])
    roster = read(tmp_path_factory.getbasetemp(), text.getvalue().encode(encoding))
    assert {int(id_key(each.id)): each.name for each in roster.students} == students


@given(st.binary(max_size=60) | st.text('id,name;"\n\r\t1 (x)', max_size=60).map(str.encode))
def test_junk_gives_students_or_a_message(tmp_path_factory, junk):
    try:
        roster = read(tmp_path_factory.getbasetemp(), junk)
    except UserError as problem:
        assert "roster.csv" in str(problem)
    else:
        assert all(student.id for student in roster.students)


@pytest.mark.parametrize(
    ("cell", "value"),
    [("9,50", "9.5"), ("+2", "2"), ("−1.5", "-1.5"), ("1,000", None), ("NaN", None), ("1e9", None)],
)
def test_numbers(cell, value):
    assert number(cell) == (value and Decimal(value))


@given(st.text(max_size=20))
def test_no_text_is_written_as_a_formula(text):
    written = write_table([[text, Decimal(-1)]], Dialect(encoding="utf-8")).decode("utf-8")
    [[cell, figure]] = csv.reader(io.StringIO(written, newline=""))
    assert not cell.lstrip().startswith(("=", "+", "-", "@")) and figure == "-1"


@given(st.text(max_size=80), st.text(max_size=80))
def test_file_names_are_harmless_and_distinct(one, other):
    assert set(safe_name(one)) <= set("abcdefghijklmnopqrstuvwxyz0123456789_.@+-")
    assert not safe_name(one).startswith(".")
    assert (safe_name(one) == safe_name(other)) == (one == other)


@pytest.mark.parametrize("name", ["Zoë Müller", "Siobhán O’Brien", "Erik Østby", "Éva Lecœur"])
def test_excels_plain_csv_keeps_its_accents(tmp_path, name):
    (student,) = read(tmp_path, f"id;name\r\n1;{name}\r\n".encode("cp1252")).students
    assert student.name == name
