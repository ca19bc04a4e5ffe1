import json
import re
import subprocess
import sys
import tarfile

import pytest

from grader.review import pdf
from grader.review.desk import Desk
from grader.review.files import Files
from grader.review.showing import markdown, parts_of
from tests.classroom.fixtures import read_csv, write_tree, zipped
from tests.review.fixtures import drawn
from tests.review.visitor import HOST, Visitor
from tests.support import ROOT

needs_confinement = pytest.mark.skipif(not pdf.can_draw(), reason="needs Landlock and seccomp")


def listed(ta, query):
    body = ta.get(f"?{query}").text.partition("<tbody>")[2]
    return [name.split()[0] for name in re.findall(r'/work/\w+">([^<]+)', body)]


def test_the_class_is_searched_sorted_and_filtered(ta):
    assert listed(ta, "q=PENA") == ["Fay"]
    assert listed(ta, "section=B&sort=-name") == ["Hal", "Eli", "Dee", "Cy"]
    assert listed(ta, "status=unreadable") == ["Hal"] and listed(ta, "late=1") == ["Cy"]
    assert listed(ta, "short=q4") == ["Fay"] and listed(ta, "sort=-q.q3")[0] == "Ada"
    assert "Cy" not in listed(ta, "note=0") and "Ada" in listed(ta, "note=0")
    assert len(listed(ta, "sort=x&page=99&tenth=x&note=9")) == 10


def test_hidden_names_are_on_no_page_of_marking(ta):
    ta.mark("ada", "q2", 1)
    ta.post("names")
    ta.get("similar", 403)
    id = ta.id("ada")
    for path in (
        "",
        "history",
        "mark/q2/all",
        f"mark/q2/{id}",
        f"work/{id}",
        f"work/{id}/feedback/0",
    ):
        assert not re.search(r"Okafor|\bada\b", ta.get(path).text), path
    assert "Okafor" in ta.colleague("Noor").get("").text


def test_every_request_needs_the_token_the_host_and_the_origin(ta):
    def status(method, path, host=HOST, **headers):
        return ta.client.open(path, f"http://{host}", method=method, headers=headers).status_code

    assert status("GET", ta.base) == 200
    for path in ("/", "/static/desk.js", f"{ta.base[:-2]}/", "/é/"):
        assert status("GET", path) == 403
    assert status("GET", ta.base, host="other.example:8642") == 403
    for origin in ({}, {"Origin": "null"}, {"Origin": "http://localhost:1"}):
        assert status("POST", f"{ta.base}names", **origin) == 403
    noor = ta.colleague("Noor")
    noor.get("markers", 403)
    noor.post("regrade", 403)
    ta.post("markers/remove", name="Noor")
    noor.get("", 403)
    ta.post("markers/renew")
    ta.get("", 403)


def test_a_students_file_is_only_ever_a_download_or_escaped(ta):
    work = f"work/{ta.id('gus')}"
    for name in ("why.md", "plot.svg", "page.html", "notes.ipynb"):
        raw = ta.get(f"{work}/raw?file=upload/{name}")
        assert raw.headers["Content-Disposition"].startswith("attachment")
        assert raw.headers["Content-Security-Policy"].startswith("sandbox;")
        assert "html" not in raw.mimetype
        text = ta.get(f"{work}/file?file=upload/{name}").text.partition("<main>")[2]
        assert not re.search(r'<script|<img src=x|href="javascript|src="/far', text)
    ta.get(f"{work}/raw?file=graded/../../run.json", 404)


@needs_confinement
def test_a_pdf_stands_in_for_markdown_and_is_drawn(ta):
    text = ta.get(f"mark/q2/{ta.id('ben')}").text
    address = re.search(r'src="/[^/]+/([^"]+/pdf[^"]+)"', text)[1]
    assert ta.get(address).data.startswith(b"\x89PNG") and text.count("data-pdf") == 1
    assert "was not found" in ta.get(f"mark/q2/{ta.id('fay')}").text


@needs_confinement
def test_the_process_that_draws_a_pdf_can_neither_read_nor_write(tmp_path):
    code = """
from grader.review.pdf import confine
import sys
confine(sys.argv[1])
for name, mode in ("marks", "r"), ("new", "w"):
    try:
        open(f"{sys.argv[2]}/{name}", mode)
    except PermissionError:
        print("refused", mode)
"""
    write_tree(tmp_path, {"marks": "7"})
    command = [sys.executable, "-c", code, pdf.system_call_filter(), tmp_path]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "refused r\nrefused w\n"


def test_where_nothing_confines_it_a_pdf_is_left_to_the_browser(ta, monkeypatch):
    monkeypatch.setattr(pdf, "system_call_filter", lambda: "")
    text = ta.get(f"mark/q2/{ta.id('ben')}").text
    assert "data-at-once" in text and "/pdf?" not in text
    assert pdf.picture_of.__wrapped__(drawn("PDF")) is None


def test_markdown_keeps_formulas_as_they_were_typed():
    for text in ("2*3*4", r"$\{a_1\} *b* \\ c$", "V*(s) = Q*(s)*2", "$5 or $6"):
        assert markdown(text, lambda _: "").striptags() == text
    assert markdown("*a* **b**", lambda _: "") == "<p><em>a</em> <strong>b</strong></p>\n"


def test_the_answer_that_is_shown_is_that_of_the_attempt_that_counts(ta):
    work, time = ta.desk.state().work_of(ta.grade("fay")), "2026-03-01 10:00:00"
    files = {"why.pdf": b"last", f"earlier attempt {time}/why.pdf": b"best"}
    (ta.desk.folder.uploads / "fay.zip").write_bytes(zipped(files))
    for work.row.submitted, content in ("", b"last"), (time, b"best"):
        assert [file.read() for file in Files(ta.desk.folder, work).answer("why.md")] == [content]


def test_a_notebook_shows_the_cells_of_the_question():
    def shown(question, *cells):
        cells = [{"cell_type": "markdown", "source": s, "metadata": {"tags": t}} for s, t in cells]
        content = json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells})
        parts = parts_of("hw.ipynb", content.encode(), lambda _: "", question)
        return " ".join(part.content.striptags() for part in parts if part.sort == "prose")

    cells = [(text, []) for text in ("## Q1", "a", "## Q2: Why", "b", "### More", "## Q20", "c")]
    assert shown("q2", *cells) == "Q2: Why b More"
    assert shown("q2", *cells, ("d", ["q2"])) == "d"
    assert shown("q3", *cells[:2]) == "Q1 a"
    assert "damaged" in parts_of("hw.ipynb", b"{", lambda _: "")[0].content


def test_the_similarity_report_is_served_without_scripts_and_only_of_this_run(ta, root):
    assert "/similar" not in ta.get("").text
    write_tree(root, {"run/similar.html": "<p>Ada and Ben</p>"})
    report = ta.get("similar")
    assert "/similar" in ta.get("").text and "Ada and Ben" in report.text
    assert report.headers["Content-Security-Policy"].startswith("sandbox; default-src 'none'")
    write_tree(root, {"run/unfinished": ""})
    ta.get("similar", 404)


def test_a_slip_in_a_staff_file_is_shown_until_it_is_mended(ta, root):
    write_tree(root, {"run/adjustments.csv": "student,add,reason\nnobody,1,x\n"})
    assert "adjustments.csv, line 2" in ta.get("", 400).text
    (root / "run/adjustments.csv").unlink()
    ta.get("")


def test_the_summary_links_every_student_who_has_a_page(graded):
    text = (graded / "run/summary.html").read_text(encoding="utf-8")
    links = set(re.findall(r'href="(feedback/[^"]+)"', text))
    assert links == {f"feedback/{path.name}" for path in graded.glob("run/feedback/*")}
    assert "Ivy Chen" in text and "<b>Lind" not in text and "Section" in text


@pytest.mark.slow
def test_a_run_of_the_first_release_opens_and_takes_an_adjustment(tmp_path):
    with tarfile.open(ROOT / "tests/released/v1.tar.xz") as archive:
        members = [member for member in archive if member.name.lstrip("./").startswith("run/")]
        archive.extractall(tmp_path, members, filter="data")
    desk = Desk(tmp_path / "run")
    ta = Visitor(desk, desk.markers.owner())
    for path in ("", "mark", "mistakes", *(f"work/{id}" for id in desk.state().works)):
        ta.get(path)
    for id in desk.state().tally.mistakes:
        ta.get(f"mistakes/{id}")
    grade = next(each for each in desk.state().grades if each.status == "graded" and each.score > 1)
    ta.act(grade.row.id, "adjust", question="", how="add", points="-1", reason="No name")
    desk.upkeep.close()
    row = next(row for row in read_csv(tmp_path / "run/grades.csv") if row["id"] == grade.row.id)
    assert float(row["adjustment"]) == grade.adjustment - 1 and desk.upkeep.refreshed == ""
