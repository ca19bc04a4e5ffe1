"""The class: its figures, and the students behind each."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import cache
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, render_template, request, url_for

from grader.classroom.gradebook.grades import Grade
from grader.classroom.gradebook.summary import tenth
from grader.classroom.people import name_key
from grader.classroom.run.folder import GRADED, STATUSES
from grader.review.pages.common import desk, marker, page_of, report_page, state
from grader.review.state import State

pages = Blueprint("everyone", __name__)
Filter = tuple[str, str, Callable[[Grade], object]]  # its argument, its label, and whom it keeps


@pages.get("/")
def table() -> str:
    now, grades = state(), list(state().grades)
    filters = list(_filters(now))
    for _, _, keeps in filters:
        grades = list(filter(keeps, grades))
    order = request.args.get("sort", "name")
    value = _sort_value(now, order.removeprefix("-"))
    valued = [(value(grade), grade) for grade in grades]
    known = [pair for pair in valued if pair[0] is not None]
    known.sort(key=lambda pair: pair[0], reverse=order.startswith("-"))
    grades = [grade for _, grade in known] + [grade for key, grade in valued if key is None]
    graded = [grade for grade in now.grades if grade.status == GRADED]
    scores, counts = [float(g.score) for g in graded], Counter(g.status for g in now.grades)
    return render_template(
        "class.html",
        page=page_of(grades),
        found=len(grades),
        order=order,
        filters=[(name, label) for name, label, _ in filters if label],
        statuses={status: counts[status] for status in STATUSES if counts[status]},
        sections=sorted({s for row in now.run.rows for s in row.section.split(", ") if s}),
        tenths=Counter(map(tenth, graded)),
        mean=statistics.fmean(scores) if scores else None,
        median=statistics.median(scores) if scores else None,
        late=sum(bool(grade.days_late) for grade in now.grades),
        adjusted=sum(bool(grade.adjustments) for grade in now.grades),
        link=_link,
    )


@pages.get("/similar")
def similar() -> Response:
    if marker().hides_names:
        abort(403, "The similarity report names students. Show names to read it.")
    if not desk().has_similar():
        abort(404, "The submissions have not been compared since the last run.")
    return report_page(desk().folder.similar.read_bytes(), scripts=False)


def _link(**changes: object) -> str:
    """This view, with some arguments changed. None removes one."""
    arguments = {**request.args, "page": None, **changes}
    given = {name: value for name, value in arguments.items() if value not in (None, "")}
    return f"{url_for('.table')}?{urlencode(given)}"


def _filters(now: State) -> Iterator[Filter]:
    get, points = request.args.get, now.run.points
    if terms := [key for word in get("q", "").split() if (key := name_key(word))]:
        yield "q", "", lambda grade: all(term in _searched(now, grade) for term in terms)
    if status := get("status"):
        yield "status", status.capitalize(), lambda grade: grade.status == status
    if section := get("section"):
        yield "section", "", lambda grade: section in grade.row.section.split(", ")
    if (part := get("tenth", type=int)) is not None:
        label = "Full marks" if part == 10 else f"From {10 * part}% to under {10 * part + 10}%"
        yield "tenth", label, lambda grade: grade.status == GRADED and tenth(grade) == part
    if (short := get("short", "")) in points:
        most = Decimal(str(points[short]))
        yield (
            "short",
            f"Lost points in {short}",
            lambda g: (s := g.known(short)) is not None and s < most,
        )
    if get("late"):
        yield "late", "Late", lambda grade: grade.days_late
    if get("adjusted"):
        yield "adjusted", "Adjusted", lambda grade: grade.adjustments
    notes = list(now.run.notes.items())
    if 0 <= (number := get("note", -1, type=int)) < len(notes):
        ids = set(notes[number][1])
        yield "note", notes[number][0].partition(":")[0], lambda grade: grade.row.id in ids


def _searched(now: State, grade: Grade) -> str:
    if marker().hides_names:
        return f"submission{now.work_of(grade).id[:5]}"
    return _folded(grade.row.name, grade.row.id, *grade.row.aliases)


@cache
def _folded(*texts: str) -> str:
    return " ".join(map(name_key, texts))


def _sort_value(now: State, column: str) -> Callable[[Grade], Any]:
    if column.removeprefix("q.") in now.run.points:
        return lambda grade: grade.known(column.removeprefix("q."))
    columns: dict[str, Callable[[Grade], Any]] = {
        "section": lambda grade: grade.row.section or None,
        "status": lambda grade: -STATUSES.index(grade.status),
        "score": lambda grade: grade.score if grade.status == GRADED else None,
    }
    return columns.get(column, lambda grade: _searched(now, grade))
