"""What every page needs of the request in hand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

from flask import Response, abort, current_app, g, jsonify, request, url_for

from grader.classroom.gradebook.marks import COMMENT
from grader.classroom.run.ledger import Change, Entry
from grader.review.access import MARKER, Marker
from grader.review.desk import Desk
from grader.review.files import File, Files
from grader.review.showing import Part, parts_of
from grader.review.state import State, Work

DESK = "DESK"
PAGE_ROWS = 100
_STILL = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def desk() -> Desk:
    return cast(Desk, current_app.config[DESK])


def marker() -> Marker:
    return cast(Marker, request.environ[MARKER])


def state() -> State:
    """The same one throughout a page."""
    if "state" not in g:
        g.state = desk().state()
    return cast(State, g.state)


def work_in(now: State, id: str) -> Work:
    return now.works.get(id) or abort(404, "This work is no longer in the run, or has a new owner.")


def field(name: str) -> str:
    return request.form.get(name, "")


def saved(plan: Callable[[State], Sequence[Change]], said: str, go: str = "") -> Response:
    """Saves, and tells the page's script what to say and where to go. Nowhere means a reload."""
    batch = desk().save(marker().name, plan)
    return jsonify(said=said, go=go, undo=url_for("history.undo", batch=batch) if batch else "")


def report_page(content: bytes, scripts: bool = True) -> Response:
    """One of the run's own pages, in an origin of its own. Its policy names the scripts to run."""
    policy = "sandbox allow-scripts" if scripts else _STILL
    return Response(content, headers={"Content-Security-Policy": policy})


class Page(NamedTuple):
    rows: Sequence[Any]
    number: int
    last: int


def page_of(rows: Sequence[Any]) -> Page:
    count = max(1, -(-len(rows) // PAGE_ROWS))
    number = min(max(request.args.get("page", 1, type=int), 1), count)
    return Page(rows[(number - 1) * PAGE_ROWS : number * PAGE_ROWS], number, count)


class Shown(NamedTuple):
    """A file as the template `file` takes it."""

    file: File
    parts: list[Part]
    comments: dict[int, list[Entry]]


def shown(work: Work, files: Files, file: File, question: str = "", source: bool = False) -> Shown:
    def picture(path: str) -> str:
        found = files.picture(path)
        return url_for("student.raw", id=work.id, file=found.id) if found else ""

    comments: dict[int, list[Entry]] = {}
    for entry in work.live(COMMENT):
        if entry.value["file"] == file.id and not state().marks.changed(entry, work.row):
            comments.setdefault(entry.value["line"], []).append(entry)
    return Shown(file, parts_of(file.name, file.read(), picture, question, source), comments)
