"""One student or group: the files, the failures, comments, adjustments, and what to settle."""

from __future__ import annotations

from collections.abc import Sequence

from flask import Blueprint, Response, abort, render_template, request

from grader.classroom.gradebook.feedback import feedback_page, load_result
from grader.classroom.gradebook.marks import ADJUSTMENT, COMMENT, Comment, as_adjustment
from grader.classroom.run.ledger import Change
from grader.errors import UserError
from grader.files import encoded
from grader.review import changes, settling
from grader.review.evidence import Evidence
from grader.review.files import File, Files
from grader.review.pages.common import (
    desk,
    field,
    marker,
    report_page,
    saved,
    shown,
    state,
    work_in,
)
from grader.review.pages.history import actions
from grader.review.pdf import picture_of
from grader.review.showing import IMAGES, ending, text_of
from grader.review.state import State, Work
from grader.worker.cells import where

pages = Blueprint("student", __name__, url_prefix="/work/<id>")
# More are a click away, so that a page stays quick.
MOST_OPEN_FILES = 8
_INERT = {"Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'"}


@pages.get("")
def page(id: str) -> str:
    now, folder = state(), desk().folder
    work = work_in(now, id)
    files = Files(folder, work)
    asked = [name for question in now.run.questions.values() for name in question.files]
    code = [file for file in files.graded if file.name.endswith(".py")]
    code.sort(key=lambda file: file.name not in asked)
    answers = [
        file for q in now.run.questions.values() if q.answer for file in files.answer(q.answer)
    ]
    answers = list({file.id: file for file in answers}.values())
    # Of work that could not be graded, the staff must compare the candidates.
    code = code or [file for file in files.uploaded if file.name.endswith((".py", ".ipynb"))]
    opened = [*answers, *(file for file in code if file not in answers)][:MOST_OPEN_FILES]
    times = settling.StaffTable(folder, now, "extensions", work.row.id) if now.run.late else None
    mapping = settling.StaffTable(folder, now, "mapping", work.row.label)
    return render_template(
        "student.html",
        work=work,
        files=files,
        evidence=Evidence(folder, work),
        opened=[shown(work, files, file) for file in opened],
        closed=[file for file in (*files.answers, *files.graded) if file not in opened],
        adjustments=[(entry, as_adjustment(entry.value)) for entry in work.live(ADJUSTMENT)],
        comments=work.live(COMMENT),
        times=next(iter(times.rows), {}) if times else None,
        times_seen=settling.rows_seen(times) if times else "",
        owners=[row["student"] for row in mapping.rows if "student" in row],
        owners_seen=settling.rows_seen(mapping),
        history=actions(now, [e for e in now.marks.entries if now.marks.owner(e) == work.key]),
    )


def _file(work: Work, name: str) -> tuple[Files, File]:
    files = Files(desk().folder, work)
    return files, files.by_id.get(name) or abort(404, "No such file was handed in.")


@pages.get("/file")
def file(id: str) -> str:
    work = work_in(state(), id)
    files, found = _file(work, request.args.get("file", ""))
    view = shown(work, files, found, source="source" in request.args)
    return render_template("file.html", work=work, view=view, files=files)


@pages.get("/raw")
def raw(id: str) -> Response:
    """Always a download. A page can show an image in <img>, where not even an SVG runs."""
    _, found = _file(work_in(state(), id), request.args.get("file", ""))
    sort = IMAGES.get(ending(found.name))
    mimetype = f"image/{sort}" if sort else "application/octet-stream"
    response = Response(found.read(), mimetype=mimetype, headers=_INERT)
    name = "".join(c if c.isascii() and c.isalnum() or c in ".-" else "_" for c in found.base)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@pages.get("/pdf")
def pdf(id: str) -> Response:
    _, found = _file(work_in(state(), id), request.args.get("file", ""))
    picture = picture_of(found.read()) or abort(415, "This PDF cannot be drawn.")
    return Response(picture, mimetype="image/png", headers=_INERT)


@pages.get("/feedback/<int:member>")
def feedback(id: str, member: int) -> Response:
    grades = work_in(state(), id).grades
    grade = grades[member] if member < len(grades) else abort(404)
    result = load_result(desk().folder, grade)
    text = feedback_page(state().run, grade, result, personal=not marker().hides_names)
    return report_page(encoded(text))


@pages.post("/comment")
def comment(id: str) -> Response:
    def plan(now: State) -> Sequence[Change]:
        work = work_in(now, id)
        _, found = _file(work, field("file"))
        content, line = found.read(), request.form.get("line", 0, type=int)
        lines, text = (text_of(content) or "").split("\n"), changes.words(field("text"))
        if not text or not 0 < line <= len(lines):
            raise UserError("Write a comment, on a line of the file.")
        place, code = where(found.name, content, line), lines[line - 1].strip()[:200]
        value = Comment(found.id, line, place, code, text)._asdict()
        slot = field("slot") or changes.new_slot()
        return [changes.about(now, work, COMMENT, slot, value, field("seen"))]

    return saved(plan, "Comment saved.")


@pages.post("/adjust")
def adjust(id: str) -> Response:
    def plan(now: State) -> Sequence[Change]:
        work, slot = work_in(now, id), changes.new_slot()
        value = changes.adjustment_value(now, *map(field, ("question", "how", "points", "reason")))
        changes.check_adjustment(now, work, slot, value, work.name(marker().hides_names))
        return [changes.about(now, work, ADJUSTMENT, slot, value, field("seen"))]

    return saved(plan, "Saved.")


@pages.post("/<any(remove, confirm):action>")
def revise(id: str, action: str) -> Response:
    def plan(now: State) -> Sequence[Change]:
        work, kind, slot = work_in(now, id), field("kind"), field("slot")
        entry = work.entries.get((kind, slot))
        if not entry or kind == settling.SETTLED or (action == "confirm" and kind != ADJUSTMENT):
            abort(404, "There is no such entry.")
        value = entry.value if action == "confirm" else None
        return [changes.about(now, work, kind, slot, value, field("seen"))]

    return saved(plan, "Removed." if action == "remove" else "Confirmed.")


@pages.post("/settle/<any(owners, time, files):what>")
def settle(id: str, what: str) -> Response:
    def plan(now: State) -> Sequence[Change]:
        work, folder = work_in(now, id), desk().folder
        changes.about(now, work, "", "", None, field("seen"))
        if what == "owners":
            return [settling.set_owners(folder, now, work, field("students"), field("was"))]
        if what == "time":
            return [settling.set_time(folder, now, work, request.form)]
        chosen = {name: path for name in now.run.files if (path := field(f"file:{name}"))}
        return [settling.set_files(folder, work, chosen)]

    return saved(plan, "Saved." if what == "time" else "Saved. It counts after a regrade.")
